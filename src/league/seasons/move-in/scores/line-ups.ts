import { fullName } from '../../../../bowling/game.ts';
import { phrase, str } from '../../../../language/phrase.ts';
import { append, upTo } from '../../../lists.ts';
import { personOf, type Line, type Person, type Season, type SeasonTeam } from '../../season.ts';
import type { Findings, Placed } from './place-cells.ts';

/** One bowler's boxes of a night by game, or those of one place that names nobody. */
type Row = Map<number, Placed>;

/**
 * A team's lines in each game of a night, in the file's order. A game that the file lacks has none.
 * `marksSubstitutes` says that the file marks them all, so that anyone else was then a regular.
 */
export function linesOfNight(
  boxes: readonly Placed[],
  season: Season,
  marksSubstitutes: boolean,
  findings: Findings,
): (Line[] | undefined)[] {
  const [first] = boxes;
  if (!first) return [];
  const { side: team, week, line } = first;
  const rows = rowsOf(boxes, findings);
  const games = upTo(season.games).map((game) => rows.filter((row) => row.has(game)));
  const room = Math.min(season.places, Math.max(...games.map(({ length }) => length)));
  // Those who bowled most hold the places, and whoever came on later takes one that is free.
  const most = rows.toSorted((a, b) => bowledIn(b) - bowledIn(a)).slice(0, room);
  const holders = rows.filter((row) => most.includes(row));

  const unlisted = team.members.filter(
    ({ key }) => !boxes.some(({ person }) => person?.key === key),
  );
  const absentees = new Map<Row, Person | undefined>();
  for (const [place, row] of holders.entries()) {
    const boxesOfRow = [...row.values()];
    if (!boxesOfRow.some(({ person, status }) => !person && status === 'absent')) continue;
    const at = unlisted.findIndex((member) => member === team.members[place]);
    absentees.set(row, unlisted.splice(Math.max(0, at), 1)[0]);
  }
  const fillers = upTo(season.places - room).map((count) => unlisted[count - 1]);
  if (fillers.length > 0) {
    const absent = fillers.flatMap((one) =>
      one ? phrase(str`${fullName(one)} counts as absent`) : [],
    );
    const empty = fillers.length - absent.length;
    const clauses = empty > 0 ? [...absent, phrase(str`${empty} {is|are} vacant`)] : absent;
    const message = phrase(
      str`${team.name} has rows for ${room} of ${season.places} places in week ${week}, so ${clauses}.`,
    );
    findings.notices.push({ line, message });
  }

  return games.map((listed, index) => {
    if (listed.length === 0) return undefined;
    const game = index + 1;
    const waiting = listed.filter(
      (row) => !holders.includes(row) && row.get(game)?.status === 'bowled',
    );
    const lines = holders.map((holder): Line => {
      const own = holder.get(game);
      const box = own?.status === 'bowled' ? own : (waiting.shift()?.get(game) ?? own);
      if (box?.status === 'bowled') return bowledLine(box, marksSubstitutes);
      const [{ person = absentees.get(holder) } = {}] = holder.values();
      return blindLine(box?.status === 'vacant' ? undefined : person);
    });
    for (const box of waiting.flatMap((row) => row.get(game) ?? [])) {
      const message = phrase(
        str`${team.name} has more than ${season.places} bowlers in week ${week}.`,
      );
      findings.problems.push({ line: box.line, message });
    }
    for (const person of fillers)
      lines.splice(placeOf(team, person) ?? lines.length, 0, blindLine(person));
    return lines;
  });
}

function rowsOf(boxes: readonly Placed[], { problems }: Findings): Row[] {
  const rows = new Map<string, Row>();
  const nameless = new Map<number, Placed[]>();
  for (const box of boxes.toSorted((a, b) => a.row - b.row)) {
    const { person, game, line, week } = box;
    if (!person) append(nameless, game, box);
    const id = person?.key ?? String(nameless.get(game)?.length);
    const row = rows.get(id) ?? new Map<number, Placed>();
    rows.set(id, row);
    if (!row.has(game)) row.set(game, box);
    else
      problems.push({
        line,
        message: phrase(str`${box.bowler} has games in week ${week} on an earlier line.`),
      });
  }
  return [...rows.values()];
}

function bowledIn(row: Row): number {
  return [...row.values()].filter(({ status }) => status === 'bowled').length;
}

function bowledLine(
  { person, side, substitute, score = 0 }: Placed,
  marksSubstitutes: boolean,
): Line {
  if (!person) return { as: 'vacant' };
  const isRegular = placeOf(side, person) !== undefined || (marksSubstitutes && !substitute);
  return { as: isRegular ? 'regular' : 'substitute', ...personOf(person), score };
}

function blindLine(person: Person | undefined): Line {
  return person ? { as: 'absent', ...personOf(person) } : { as: 'vacant' };
}

function placeOf({ members }: SeasonTeam, person: Person | undefined): number | undefined {
  const at = members.findIndex(({ key }) => key === person?.key);
  return at < 0 ? undefined : at;
}
