import { joined, phrase, str } from '../../../language/phrase.ts';
import type { Problem, ScoreRow } from '../rows.ts';
import { remembering } from '../scores/remembering.ts';
import type { TimeSlicer } from '../time-slicer.ts';
import { append } from '../../lists.ts';
import { comparable } from '../../problems.ts';

/** A row, and whose it is: a player's key, or else anything that tells bowlers apart. */
export interface Bowled {
  row: ScoreRow;
  /** Its own, or else those that were chosen or are usual. */
  kind: string;
  frames: number;
  who: string;
}

/** A row's team as its file gives it: a name, or else a number. */
export function writtenTeam({ team, teamNumber }: ScoreRow): string | undefined {
  return team ?? teamNumber?.toString();
}

/** The rows of each game, and a notice for each night whose rows could not be put together. */
export async function gather<Entry extends Bowled>(
  entries: readonly Entry[],
  slicer: TimeSlicer,
): Promise<{ games: Entry[][]; notices: Problem[] }> {
  const compared = remembering(comparable);
  const occasions = new Map<string | number, Entry[]>();
  await slicer.stage(0, 0.7).each(entries, (entry, index) => {
    const { row, kind, frames } = entry;
    const team = writtenTeam(row);
    const party = row.gameKey ?? (team && compared(team));
    if (!party) return append(occasions, index, entry);
    const occasion = [party, row.date, row.time, kind, frames, Boolean(row.random), row.gameNumber];
    append(occasions, occasion.join('\n'), entry);
  });

  const notices = new Map<string, Problem>();
  const games: Entry[][] = [];
  await slicer.stage(0.7, 1).each([...occasions.values()], (together) => {
    const rounds = together.length > 1 ? inRounds(together) : [together];
    const [first] = together;
    const even = rounds.every((round) => round.length === rounds[0]?.length);
    if (even || !first || first.row.gameKey) {
      for (const round of rounds) games.push(round);
      return;
    }
    // Someone missed a game, and pairing the rest in order could make up a team's score.
    const notice = unevenNight(first.row);
    notices.set(JSON.stringify(notice.message), notice);
    for (const entry of together) games.push([entry]);
  });
  return { games, notices: [...notices.values()] };
}

/** A bowler's second score belongs to the second game. */
function inRounds<Entry extends Bowled>(entries: readonly Entry[]): Entry[][] {
  const rounds: Entry[][] = [];
  const bowled = new Map<string, number>();
  for (const entry of entries) {
    const earlier = bowled.get(entry.who) ?? 0;
    bowled.set(entry.who, earlier + 1);
    (rounds[earlier] ??= []).push(entry);
  }
  return rounds;
}

function unevenNight(row: ScoreRow): Problem {
  const { line, date, team, teamNumber = 0 } = row;
  const cause = team
    ? phrase(
        str`On ${date} some bowlers of ${team} have more games than others, so it is not clear which were bowled together.`,
      )
    : phrase(
        str`On ${date} some bowlers of team ${teamNumber} have more games than others, so it is not clear which were bowled together.`,
      );
  const cure = phrase('Number the games in a Game column to count them for the team.');
  return { line, message: joined([cause, cure]) };
}
