import { fullName } from '../../bowling/game.ts';
import { perfectScore } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { localTime } from '../../league/local-time.ts';
import { problemsOf, rangeProblem, type Problems } from '../../league/problems.ts';
import { isDate } from '../../league/seasons/calendar.ts';
import {
  bankedId,
  nightId,
  whyNotBanked,
  type BowlerNight,
} from '../../league/seasons/night/banking.ts';
import { change, refuseIf, StorageError, type Draft } from '../db/index.ts';
import { newBanked, removeBanked, syncBankedGames } from './banked.ts';
import { bankedGames, seasonIn, setHandicaps, whyClosed, type StoredSeason } from './seasons.ts';

/** What the desk keeps apart for one bowler on one night. */
export interface BowlerEntries {
  /** Set by hand. */
  handicap?: number;
  /** Banked, for each game. */
  scores: (number | undefined)[];
  /** The day of the games that are from paper. */
  date: string;
}

/**
 * Banks, corrects or removes a bowler's games, and sets their handicap or takes it back. Only what
 * differs from `seen` is written. A `Refusal` names `handicap`, `date`, or `game1` and so on.
 */
export function saveBowlerNight(
  key: string,
  night: BowlerNight,
  { seen, wanted }: { seen: BowlerEntries; wanted: BowlerEntries },
  rules: PinGame,
): Promise<void> {
  return change(async (draft) => {
    const stored = await seasonIn(draft, key);
    refuseIf(whyClosed(stored.season));
    await bankFromPaper(draft, stored, { night, seen, wanted }, rules);
    if (wanted.handicap === seen.handicap) return;

    const { week, team, bowler } = night;
    const { handicap } = wanted;
    const address = `${key}/${nightId(night)}`;
    if ((await draft.get(setHandicaps, address))?.handicap !== seen.handicap) throw stale(night);
    const set = handicap === undefined ? undefined : { week, team, player: bowler.key, handicap };
    await draft.set(setHandicaps, address, set);
  });
}

/** The banking of `saveBowlerNight`, as part of a larger change. Without `seen`, it only adds. */
export async function bankFromPaper(
  draft: Draft,
  stored: StoredSeason,
  { night, seen, wanted }: { night: BowlerNight; seen?: BowlerEntries; wanted: BowlerEntries },
  rules: PinGame,
): Promise<void> {
  refuseIf(problemsIn(wanted, perfectScore(rules)));
  for (const [at, score] of wanted.scores.entries()) {
    const [slot, was] = [{ ...night, game: at + 1 }, seen?.scores[at]];
    const address = `${stored.season.key}/${bankedId(slot)}`;
    const before = await draft.get(bankedGames, address);
    const isRedated = was !== undefined && wanted.date !== seen?.date && !before?.gameKey;
    if (score === was && !isRedated) continue;
    if (before?.score !== was) throw stale(night);

    if (score === undefined) {
      if (before) await removeBanked(draft, before);
    } else if (before) {
      draft.update(bankedGames, { ...before, score, date: isRedated ? wanted.date : before.date });
    } else {
      refuseIf(problemsOf({ [`game${slot.game}`]: whyNotBanked(stored, night, slot.game) }));
      draft.add(bankedGames, newBanked(stored, slot, score, wanted.date), address);
    }
  }
  await syncBankedGames(draft, stored.season);
}

function problemsIn({ handicap, scores, date }: BowlerEntries, most: number): Problems {
  const outOfRange = (pins: number | undefined): Wording | undefined =>
    pins === undefined ? undefined : rangeProblem(pins, 0, most);
  const isPast = isDate(date) && date <= localTime(new Date()).date;
  const needsDate = !isPast && scores.some((score) => score !== undefined);
  return problemsOf({
    ...Object.fromEntries(scores.map((score, at) => [`game${at + 1}`, outOfRange(score)])),
    date: needsDate
      ? phrase('Enter the day that the games were bowled: today or earlier.')
      : undefined,
    handicap: outOfRange(handicap),
  });
}

function stale({ bowler }: BowlerNight): StorageError {
  return new StorageError(
    'stale',
    phrase(str`The night of ${fullName(bowler)} was changed elsewhere in the meantime.`),
  );
}
