// What a leaderboard says, on a screen and on a phone alike.
import { fullName } from '../../../bowling/game.ts';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { rollOffsOf } from '../../tournaments/wording.ts';
import type { BowlingEvent, EventEntry } from '../event.ts';
import { namesIn, type Ranking, type Standing } from '../ranking.ts';
import { writtenTotal } from '../series.ts';

const RANKED_BY = {
  scratch: phrase('Ranked by scratch pins.'),
  handicap: phrase('Ranked by pins with handicap.'),
  'over-average': phrase('Ranked by pins over average.'),
};

/** “Singles”, “Doubles”, “Teams of 4”. */
export function entrySizeName(size: number): Wording {
  return [phrase('Singles'), phrase('Doubles')][size - 1] ?? phrase(str`Teams of ${size}`);
}

/** A table's title, with its division's or squad's name if there is one. */
export function titleIn(title: Wording, part: Wording | undefined): Wording {
  return part ? joined([title, part], ', ') : title;
}

/** The bowlers of an entry that has a name of its own. */
export function bowlersOf({ name, bowlers }: EventEntry): string | undefined {
  return name ? bowlers.map(fullName).join(', ') : undefined;
}

/** What an entry needs in the last game: a score, or that it has the cut, or cannot get there. */
export function writtenNeeds(event: BowlingEvent, { needs }: Standing): Wording | undefined {
  if (needs === undefined) return undefined;
  if (needs > event.kind.perfect * event.entrySize) return phrase('Too far');
  return needs === 0 ? phrase('Reached') : String(needs);
}

/** Whether any of these rows is told what it needs. */
export function hasNeeds(rows: readonly Standing[]): boolean {
  return rows.some(({ needs }) => needs !== undefined);
}

/** What sets a row apart: a withdrawal, or a roll-off that is due or was bowled. */
export function remarkOn({ tie }: Ranking, { entry, rollOffs }: Standing): Wording | undefined {
  if (entry.status === 'withdrawn')
    return phrase('Withdrawn', { id: 'entry-withdrawn', desc: 'An entry that left an event' });
  if (tie?.entries.includes(entry.key)) return phrase('Roll-off to come');
  return rollOffs.length > 0 ? rollOffsOf(rollOffs.map(String)) : undefined;
}

/** The sentences that explain a leaderboard, or those of its rows that are shown. */
export function legendOf(
  event: BowlingEvent,
  ranking: Ranking,
  shown: readonly Standing[] = ranking.standings,
): Wording {
  const { cutLine, cutTotal, tie, standings } = ranking;
  const sentences = [RANKED_BY[event.rankedBy]];
  if (tie) {
    const level = namesIn(tie, standings);
    sentences.push(
      level.length > 3
        ? phrase(str`${level.length} entries are level across the cut, so they roll off.`)
        : phrase(str`${level} are level across the cut, so they roll off.`),
    );
  } else if (cutLine !== undefined && cutTotal !== undefined) {
    sentences.push(
      phrase(str`The cut, for the top ${cutLine}, is at ${writtenTotal(event, cutTotal)}.`),
    );
  }
  if (hasNeeds(shown)) {
    sentences.push(
      phrase(
        str`Needs is the score to bowl in game ${event.games} to reach the cut at its present pace. The cut can still move.`,
      ),
    );
  }
  return joined(sentences);
}
