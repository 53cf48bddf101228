import type { LitElement } from 'lit';
import { phrase, PhraseError, str, wordingOf, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { scoreKey, type StoredEntry } from '../../../../league/events/event.ts';
import type { EventProgress } from '../../../../league/events/progress.ts';
import { seriesOf, type CountedGame } from '../../../../league/events/series.ts';
import { rangeProblem } from '../../../../league/problems.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { entryIn, readEvent, takeBackScore, typeScore } from '../../../../storage/events/index.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';
import { confirm } from '../../../ui/ask.ts';
import { guardForm, type GuardedForm } from '../../../ui/unsaved.ts';
import { whileConnected } from '../../../ui/while-connected.ts';
import { askAboutMoves } from '../ask-about-moves.ts';

/** One bowler's box in one game. `bowler` is their index in the entry. */
export interface Box {
  entry: StoredEntry;
  game: number;
  bowler: number;
}

/** What is typed into one entry's game and not yet saved, by bowler, and why it is not. */
interface Draft {
  box: Box;
  texts: (string | undefined)[];
  problem?: Wording;
}

type Host = LitElement & { progress: EventProgress; plugins: Registry };

/** How a missed game is shown. A hyphen, M or A is read as one too. */
export const MISSED = '–';
const READS_AS_MISSED = /^[-–ma]$/i;

/**
 * What is being typed into an event's scores. An entry's game is saved once each of its bowlers has
 * a score. Saves wait their turn, so typing never waits for them, and a failed one keeps its figures.
 */
export class TypedScores implements GuardedForm {
  readonly subject = phrase('the scores');
  settled: Promise<unknown> = Promise.resolve();

  private readonly drafts = new Map<string, Draft>();

  constructor(private readonly host: Host) {
    whileConnected(host, () => guardForm(this));
    // The browser's Back takes the focus from no box, so leaving the page has to save too.
    whileConnected(host, () => {
      const saveAll = (): void => this.drafts.forEach(({ box }) => this.save(box));
      addEventListener('popstate', saveAll);
      return () => removeEventListener('popstate', saveAll);
    });
  }

  get dirty(): boolean {
    return this.drafts.size > 0;
  }

  /** The games that could not be saved. */
  get faults(): Draft[] {
    return [...this.drafts.values()].filter(({ problem }) => problem);
  }

  discard(): void {
    this.drafts.clear();
    this.host.requestUpdate();
  }

  draftOf({ entry, game }: Box): Draft | undefined {
    return this.drafts.get(scoreKey(entry.key, game));
  }

  /** What a box shows: what was typed into it, or else its stored score. */
  textOf(box: Box, counted: CountedGame | undefined): string {
    return this.draftOf(box)?.texts[box.bowler] ?? written(counted?.scores[box.bowler]);
  }

  /** Whether some text is neither a score, a missed game nor empty. */
  isWrong(text: string): boolean {
    const score = scoreOf(text);
    const { perfect } = this.host.progress.event.kind;
    return typeof score === 'number' && rangeProblem(score, 0, perfect) !== undefined;
  }

  type(box: Box, text: string): void {
    const texts = [...(this.draftOf(box)?.texts ?? [])];
    texts[box.bowler] = text;
    this.drafts.set(scoreKey(box.entry.key, box.game), { box, texts });
    this.host.requestUpdate();
  }

  /** Forgets what was typed into a box's game. */
  forget({ entry, game }: Box): void {
    this.drafts.delete(scoreKey(entry.key, game));
    this.host.requestUpdate();
  }

  /** Saves a box's game if it is whole, and takes it back if all its boxes were emptied. */
  save(box: Box): void {
    const draft = this.draftOf(box);
    if (!draft) return;
    this.settled = this.settled.then(async () => {
      // More may have been typed since, which has a save of its own to come.
      if (this.draftOf(box) !== draft) return;
      try {
        if ((await this.store(draft)) && this.draftOf(box) === draft) this.forget(box);
      } catch (error) {
        draft.problem = wordingOf(error);
        this.host.requestUpdate();
      }
    });
  }

  /** Empties a game's boxes, and saves that. */
  takeBack(box: Box): void {
    box.entry.bowlers.forEach((_, bowler) => this.type({ ...box, bowler }, ''));
    this.save(box);
  }

  /** False while some of the entry's bowlers have no score yet. */
  private async store({ box: { entry, game }, texts }: Draft): Promise<boolean> {
    const { host } = this;
    // The page's own reading can be a save behind, and a partner's score is taken from it.
    const progress = await readEvent(host.progress.event.key);
    const { name, games } = seriesOf(progress, entryIn(progress, entry.key));
    const counted = games[game - 1];
    const typed = entry.bowlers.map((_, at) => texts[at] ?? written(counted?.scores[at]));
    if (typed.some((text) => this.isWrong(text))) {
      const { perfect } = progress.event.kind;
      throw new PhraseError(
        phrase(str`Enter a score from 0 to ${perfect}, or M for a missed game.`),
      );
    }
    const scores = typed.map(scoreOf).filter((score) => score !== undefined);
    if (scores.length > 0 && scores.length < typed.length) return false;
    if (JSON.stringify(scores) === JSON.stringify(counted?.scores ?? [])) return true;

    if (scores.length > 0) {
      await askAboutMoves(host.plugins, (asking) => typeScore(entry.key, game, scores, asking));
    } else if (counted?.typed || (await confirmTakingBack(name, game))) {
      await askAboutMoves(host.plugins, (asking) => takeBackScore(entry.key, game, asking));
    }
    // Otherwise the old score would show for a moment, between the draft and the next reading.
    host.progress = await readEvent(progress.event.key);
    return true;
  }
}

/** A stored score as its box shows it. */
export function written(score: number | null | undefined): string {
  return score === null ? MISSED : String(score ?? '');
}

function scoreOf(typed: string): number | null | undefined {
  const text = typed.trim();
  if (!text) return undefined;
  return READS_AS_MISSED.test(text) ? null : numberOf(text);
}

function confirmTakingBack(name: string, game: number): Promise<boolean> {
  return confirm(
    msg(str`Take back game ${game} of ${name}?`),
    msg('It came from a lane. Without it, the game has to be bowled again, or typed.'),
    msg('Take it back'),
  );
}
