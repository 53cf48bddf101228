import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import { closedGame, type GameRecord } from '../../league/games/game-record.ts';
import type { Keyed } from '../../league/problems.ts';
import { datesOf, tonight } from '../../league/seasons/calendar.ts';
import { cardId, isContested, type CardPair } from '../../league/seasons/cards.ts';
import { placesBowled, whyNotLineUp } from '../../league/seasons/line-up.ts';
import { paperGame, withCard } from '../../league/seasons/match-games.ts';
import { matchesOn, matchOf } from '../../league/seasons/progress.ts';
import type { LineUp, Season } from '../../league/seasons/season.ts';
import {
  filledCard,
  seriesOf,
  whyNotCounted,
  type BlankCard,
  type Series,
} from '../../league/seasons/series.ts';
import { change, newKey, read, Refusal, refuseIf, type Collection } from '../db/index.ts';
import { deletedGame, gameAddress, games, isDeleted, readGameKeys } from '../games/index.ts';
import { historyIn } from '../history/index.ts';
import { syncLaneGames } from './sync-games.ts';
import { bowledCards, lineUps, rulings, seasonIn, SEASONS } from './seasons.ts';
import { seasonsWhere } from './season-list.ts';

// All that a lane does in a season. It writes only line-ups, and its own cards and games.
// Its banked games are in `banked.ts`.

/** The collections that tonight's matches are made from, for `liveQuery`. */
export const TONIGHT: readonly Collection[] = [...SEASONS, lineUps];

/** The matches that can be bowled now, in every running season. */
export function readTonight(now: Date): Promise<Series[]> {
  const dates = tonight(now);
  return read(async (view) => {
    const all: Series[] = [];
    for (const season of await seasonsWhere(view, ({ finished }) => !finished)) {
      const ruled = await view.all(rulings, `${season.key}/`);
      const nights = [...datesOf(season), ...ruled.map(({ postponed }) => postponed?.to)];
      if (!dates.some((date) => nights.includes(date))) continue;

      const progress = await seasonIn(view, season.key);
      const matches = matchesOn(progress, dates);
      const saved: LineUp[] = [];
      for (const week of new Set(matches.map((match) => match.week))) {
        saved.push(...(await view.all(lineUps, `${season.key}/${week}/`)));
      }
      all.push(...matches.map((match) => seriesOf(progress, match, saved)));
    }
    return all;
  });
}

/** The line-ups that have been saved for a week. */
export function readLineUps(key: string, week: number): Promise<LineUp[]> {
  return read((view) => view.all(lineUps, `${key}/${week}/`));
}

/** Enters a game that nobody is left to bowl, since every place is banked, absent or vacant. */
export function recordUnbowled(season: Keyed<Season>, blanks: readonly BlankCard[]): Promise<void> {
  return recordGame(season.key, blanks, { ...paperGame(season, season.start), key: newKey() });
}

/** Saves line-ups for the next game. Rejects with a `Refusal` if the season's rules forbid one. */
export function saveLineUps(key: string, all: readonly LineUp[]): Promise<void> {
  return change(async (draft) => {
    const progress = await seasonIn(draft, key);
    for (const { week, team, places } of all) {
      const opponent = matchOf(progress, week, team)?.sides.find((side) => side.team.key !== team);
      if (!opponent)
        throw new Refusal(phrase(str`This team no longer has a match in week ${week}.`));
      const theirs = await draft.get(lineUps, `${key}/${week}/${opponent.team.key}`);
      const taken = [...(theirs?.places ?? []), ...placesBowled(opponent)];
      refuseIf(whyNotLineUp(progress.season, places, { name: opponent.name, places: taken }));
      await draft.set(lineUps, `${key}/${week}/${team}`, { week, team, places });
    }
  });
}

/**
 * Enters a finished game on its cards and closes it, in one change. A card that another game has
 * filled is kept. Where the scores are stored but do not count, the refusal comes afterwards.
 */
export async function recordGame(
  key: string,
  blanks: readonly BlankCard[],
  game: Keyed<GameRecord>,
): Promise<void> {
  const reasons = await change(async (draft) => {
    const { season, records } = await seasonIn(draft, key);
    refuseIf(whyNotCounted(season, game));
    if (isDeleted(await draft.store.get(gameAddress(game.key)))) throw deletedGame();
    const [held] = await draft.some(games, [game.key]);
    // A centre's desk enters a game for a lane that cannot, and then takes it off that lane itself.
    const isAnotherLanes = held?.game && !(await readGameKeys()).open.includes(game.key);

    const reasons: Wording[] = [];
    const late = phrase(str`${season.name} is finished, so the desk is asked whether it counts.`);
    const pairs: CardPair[] = [];
    let closed = closedGame(game);
    for (const card of blanks.map((blank) => filledCard(blank, game))) {
      const id = cardId(card);
      const [bowled, typed] = [records.bowled, records.typed].map((all) =>
        all.find((other) => cardId(other) === id),
      );
      const struckOut = typed?.lines.length === 0 && typed.gameKey === bowled?.gameKey;
      if (bowled && bowled.gameKey !== game.key && !struckOut) {
        reasons.push(
          phrase(
            str`Game ${card.game} of ${card.teamName} already has scores, which only the desk can change.`,
          ),
        );
        continue;
      }
      if (isContested({ bowled: card, typed })) {
        reasons.push(
          phrase(
            str`Game ${card.game} of ${card.teamName} has other scores from the desk, which is asked to choose.`,
          ),
        );
      } else if (season.unbowled?.includes(id)) {
        reasons.push(late);
      }
      await draft.set(bowledCards, `${key}/${id}`, card);
      closed &&= withCard(season, closed, card);
      if (typed) pairs.push({ bowled: card, typed });
    }
    if (closed && !isAnotherLanes) await draft.set(games, game.key, closed);
    // A centre's lane may not delete the game made from typed scores. The desk does that on
    // arrival.
    if ((await historyIn(draft)).holdsEveryGame) await syncLaneGames(draft, season, pairs);
    return reasons;
  });
  if (reasons.length > 0) refuseIf(joined([...new Set(reasons)]));
}
