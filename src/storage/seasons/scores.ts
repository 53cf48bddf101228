import { phrase, str, type Wording } from '../../language/phrase.ts';
import { rangeProblem } from '../../league/problems.ts';
import { fullName } from '../../bowling/game.ts';
import { perfectScore } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { isDate } from '../../league/seasons/calendar.ts';
import { cardId, isContested, sameLines, type CardPair } from '../../league/seasons/cards.ts';
import { whyNotLineUp } from '../../league/seasons/line-up.ts';
import {
  matchId,
  rulingOn,
  teamsIn,
  type Decision,
  type Match,
} from '../../league/seasons/match.ts';
import { scoresOf, type TypedMatch } from '../../league/seasons/typed-match.ts';
import { matchOf } from '../../league/seasons/progress.ts';
import type { BowlerNight } from '../../league/seasons/night/banking.ts';
import { withoutBanked } from '../../league/seasons/scoring/banked.ts';
import { isPresent, type Card, type Line, type LineUp } from '../../league/seasons/season.ts';
import { change, refuseIf, StorageError, type Draft, type Stored } from '../db/index.ts';
import { bankFromPaper, type BowlerEntries } from './bowler-night.ts';
import { syncGamesWithCards } from './sync-games.ts';
import {
  bowledCards,
  lineUps,
  rulings,
  seasonIn,
  typedCards,
  whyClosed,
  type StoredSeason,
} from './seasons.ts';

/** What else a match's sheet can hold. */
export interface SheetExtras {
  /** Line-ups whose order was changed. */
  reordered?: LineUp[];
  /** The scores of bowlers whose teams have yet to bowl. */
  toBank?: { night: BowlerNight; wanted: BowlerEntries }[];
}

/**
 * Enters or corrects a match's scores. Only the games that differ from `seen` are written, so a
 * game that a lane sends meanwhile is kept, and one that was changed meanwhile is refused. A
 * `ruling` and the extras are saved with them, or nothing is.
 */
export function typeScores(
  key: string,
  seen: Match,
  typed: TypedMatch,
  rules: PinGame,
  ruling?: Decision,
  { reordered = [], toBank = [] }: SheetExtras = {},
): Promise<void> {
  return change(async (draft) => {
    const { stored, match } = await matchNow(draft, key, seen);
    if (ruling) await putRuling(draft, key, { seen, match }, ruling);
    for (const one of reordered) await draft.set(lineUps, `${key}/${one.week}/${one.team}`, one);
    for (const one of toBank) await bankFromPaper(draft, stored, one, rules);
    const [before, now] = [scoresOf(seen), scoresOf(match)];
    const sideNow = (side: number): number =>
      teamsIn(match).indexOf(seen.sides[side]?.team.key ?? '');
    const edits = typed.flatMap((games, side) =>
      games.flatMap((lines, at) =>
        sameLines(lines, before[side]?.[at])
          ? []
          : { side: sideNow(side), was: before[side]?.[at], at, lines },
      ),
    );

    for (const { side, at, lines, was } of edits) {
      const games = now[side] ?? [];
      if (!sameLines(games[at], was)) {
        const name = match.sides[side]?.name ?? '';
        throw new StorageError(
          'stale',
          phrase(str`Game ${at + 1} of ${name} was changed elsewhere in the meantime.`),
        );
      }
      games[at] = lines;
    }
    const written = new Set<string>();
    for (const { side, at, lines } of edits) {
      const [own, opponent] = side === 0 ? match.sides : [match.sides[1], match.sides[0]];
      const places = (now[1 - side] ?? []).flatMap((game) => game ?? []);
      const why =
        lines &&
        (whyNotLineUp(stored.season, lines, { name: opponent.name, places }) ??
          whyImpossible(lines, perfectScore(rules)));
      refuseIf(why && phrase(str`${own.name}, game ${at + 1}: ${why}`));

      const slot = { week: match.week, team: own.team.key, game: at + 1 };
      const kept = lines?.map(withoutBanked) ?? [];
      const card = { ...slot, teamName: own.name, opponent: opponent.team.key, lines: kept };
      await typeCard(draft, `${key}/${cardId(slot)}`, card);
      written.add(cardId(slot));
    }
    await syncGamesWithCards(draft, key, (card) => written.has(cardId(card)));
  });
}

/** Resolves a waiting game: either the lane's scores count, or the season stays as it is. */
export function settleGame(
  key: string,
  seen: CardPair<Stored<Card>>,
  count: boolean,
): Promise<void> {
  return change(async (draft) => {
    const bowled = await draft.current(bowledCards, seen.bowled);
    const typed = seen.typed && (await draft.current(typedCards, seen.typed));
    const kept = { ...(typed ?? { ...bowled, lines: [] }), gameKey: bowled.gameKey };
    if (typed) draft.remove(typedCards, typed);
    draft.add(typedCards, count ? bowled : kept, bowled.key);
    await syncGamesWithCards(draft, key);
  });
}

/** Postpones a match or has it forfeited. It is refused if the ruling has changed since `seen`. */
export function ruleOn(key: string, seen: Match, ruling: Decision): Promise<void> {
  return change(async (draft) => {
    const { match } = await matchNow(draft, key, seen);
    await putRuling(draft, key, { seen, match }, ruling);
    await syncGamesWithCards(draft, key);
  });
}

async function putRuling(
  draft: Draft,
  key: string,
  { seen, match }: { seen: Match; match: Match },
  { postponed, forfeits }: Decision,
): Promise<void> {
  if (JSON.stringify(rulingOn(seen)) !== JSON.stringify(rulingOn(match))) {
    throw new StorageError(
      'stale',
      phrase('This match’s postponement or forfeit was changed elsewhere in the meantime.'),
    );
  }
  if (postponed?.to !== undefined && !isDate(postponed.to)) {
    refuseIf({ date: phrase('Enter a date, or leave it empty until one is agreed.') });
  }
  const [week, teams] = [match.week, teamsIn(match)];
  const ruling =
    postponed || forfeits.length > 0 ? { week, teams, postponed, forfeits } : undefined;
  await draft.set(rulings, `${key}/${matchId(week, teams)}`, ruling);
}

/**
 * Stores a typed card, with the key of the lane's game that it overrides unless that is contested.
 */
async function typeCard(draft: Draft, key: string, card: Card): Promise<void> {
  const [bowled, typed] = [await draft.get(bowledCards, key), await draft.get(typedCards, key)];
  const gameKey = (bowled && !isContested({ bowled, typed }) ? bowled : typed)?.gameKey;
  const saysAnything = card.lines.length > 0 || gameKey !== undefined;
  await draft.set(
    typedCards,
    key,
    saysAnything ? { ...card, ...(gameKey && { gameKey }) } : undefined,
  );
}

async function matchNow(
  draft: Draft,
  key: string,
  seen: Match,
): Promise<{ stored: StoredSeason; match: Match }> {
  const stored = await seasonIn(draft, key);
  refuseIf(whyClosed(stored.season));
  const [left, right] = teamsIn(seen);
  const match = matchOf(stored, seen.week, left);
  if (match && teamsIn(match).includes(right)) return { stored, match };
  throw new StorageError('stale', phrase(str`These teams no longer meet in week ${seen.week}.`));
}

function whyImpossible(lines: readonly Line[], most: number): Wording | undefined {
  const wrong = lines.filter(isPresent).find(({ score }) => rangeProblem(score, 0, most));
  return wrong && phrase(str`${fullName(wrong)} needs a score from 0 to ${most}.`);
}
