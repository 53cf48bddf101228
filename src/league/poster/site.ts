import { joined, phrase, type Wording } from '../../language/phrase.ts';
import type { Reader } from '../records.ts';
import type { Competition, PageName, Report } from './competition.ts';
import { eventCompetitions } from './events/competitions.ts';
import { HOME, noteIf, type Links, type PosterPage } from './page.ts';
import { seasonCompetitions } from './seasons/competitions.ts';
import { tournamentCompetitions } from './tournaments/competitions.ts';

/** Each lists the competitions of one kind. */
const KINDS = [eventCompetitions, seasonCompetitions, tournamentCompetitions];

const HEADING = phrase('Scores and standings');

/** Gives the report that `work` gives, or the same one as before. `id` differs after any edit of its record. */
export type Recall = (id: string, work: (reader: Reader) => Promise<Report>) => Promise<Report>;

/** Every event, season and tournament, none of them worked out yet. */
export async function competitionsIn(reader: Reader): Promise<Competition[]> {
  const found: Competition[] = [];
  for (const list of KINDS) found.push(...(await list(reader)));
  return found;
}

/** The public pages of some competitions, beginning with the one that lists them. */
export async function pagesOf(
  competitions: readonly Competition[],
  recall: Recall,
): Promise<PosterPage[]> {
  const taken = new Set<string>();
  const shown: Shown[] = [];
  for (const competition of competitions) {
    const { name, key, version } = competition.record;
    const first = freeName(`${competition.kind} ${name}`, taken);
    // No first page has two hyphens in a row, so none can take the name of another's later page.
    const at: PageName = (page) => (page ? `${first}--${page}` : first);
    const id = `${first}/${key}/${version}`;
    shown.push({ name, at, ...(await recall(id, (reader) => competition.report(reader, at))) });
  }
  return [homePage(shown), ...shown.flatMap(ownPages)];
}

interface Shown extends Report {
  name: string;
  at: PageName;
}

function homePage(shown: readonly Shown[]): PosterPage {
  const list = (title: Wording, finished: boolean): Links => ({
    type: 'links',
    title,
    look: 'cards',
    links: shown
      .filter((one) => one.finished === finished)
      .map(({ name, status, at }) => ({ text: name, note: status, to: at('') })),
  });
  const over = phrase('Finished', {
    id: 'finished-tournaments',
    desc: 'The heading over those that are over',
  });
  const lists = [list(phrase('Under way'), false), list(over, true)];
  const empty = phrase(
    'Nothing here yet. Standings will appear once a season or a tournament is set up.',
  );
  return {
    name: HOME,
    title: HEADING,
    heading: HEADING,
    tabs: [],
    blocks: [...lists.filter(({ links }) => links.length > 0), ...noteIf(!shown.length && empty)],
  };
}

function ownPages({ name, at, summary, contents }: Shown): PosterPage[] {
  const tabs = contents.filter(({ under }) => under === undefined);
  return contents.map(({ page, title, under = page, blocks }) => ({
    name: at(page),
    title: joined([title, name], ' · '),
    heading: name,
    footer: summary,
    tabs: tabs.map((tab) => ({ text: tab.title, to: at(tab.page), current: tab.page === under })),
    blocks,
  }));
}

/** Some words as a page's name, which is then taken. */
function freeName(words: string, taken: Set<string>): string {
  const plain = words
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const wanted = (plain.match(/[a-z\d]+/g) ?? []).join('-');
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
  taken.add(name);
  return name;
}
