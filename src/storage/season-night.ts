import type { GameRecord } from '../league/game-record.ts';
import type { Keyed } from '../league/problems.ts';
import { datesOf, tonight } from '../league/season/calendar.ts';
import { cardId } from '../league/season/cards.ts';
import { placesBowled, whyNotLineUp } from '../league/season/line-up.ts';
import { matchesOn, matchOf } from '../league/season/progress.ts';
import type { LineUp } from '../league/season/season.ts';
import {
  filledCard,
  seriesOf,
  whyNotCounted,
  type BlankCard,
  type Series,
} from '../league/season/series.ts';
import { Refusal, refuseIf } from './errors.ts';
import { change, read, type Collection } from './records.ts';
import { bowledCards, lineUps, replace, rulings, seasonIn, SEASONS, seasonsIn } from './seasons.ts';

// All that a lane does in a season. It writes only line-ups and its own cards, and reads no game.

/** The collections that tonight's matches are made from, for `liveQuery`. */
export const TONIGHT: readonly Collection[] = [...SEASONS, lineUps];

/** The matches that can be bowled now, in every running season. */
export function readTonight(now: Date): Promise<Series[]> {
  const dates = tonight(now);
  return read(async (view) => {
    const all: Series[] = [];
    for (const season of await seasonsIn(view)) {
      if (season.finished) continue;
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

/** Saves line-ups for the next game. Rejects with a `Refusal` if the season's rules forbid one. */
export function saveLineUps(key: string, all: readonly LineUp[]): Promise<void> {
  return change(async (draft) => {
    const progress = await seasonIn(draft, key);
    for (const { week, team, places } of all) {
      const rival = matchOf(progress, week, team)?.sides.find((side) => side.team.key !== team);
      if (!rival) throw new Refusal(`This team no longer has a match in week ${week}.`);
      const theirs = await draft.get(lineUps, `${key}/${week}/${rival.team.key}`);
      const taken = [...(theirs?.places ?? []), ...placesBowled(rival)];
      refuseIf(whyNotLineUp(progress.season, places, { name: rival.name, places: taken }));
      await replace(draft, lineUps, `${key}/${week}/${team}`, { week, team, places });
    }
  });
}

/**
 * Enters a finished game on its cards. Doing so again with the same game replaces them, so it is
 * safe after a cut. A card that another game has filled is kept, and the refusal says so.
 */
export async function recordGame(
  key: string,
  cards: readonly BlankCard[],
  game: Keyed<GameRecord>,
): Promise<void> {
  const kept = await change(async (draft) => {
    const { season, papers } = await seasonIn(draft, key);
    refuseIf(whyNotCounted(season, game));
    const kept: BlankCard[] = [];
    for (const card of cards) {
      const id = cardId(card);
      const [bowled, typed] = [papers.bowled, papers.typed].map((all) =>
        all.find((other) => cardId(other) === id),
      );
      const struckOut = typed?.lines.length === 0 && typed.gameKey === bowled?.gameKey;
      const taken = bowled && bowled.gameKey !== game.key && !struckOut;
      if (taken || typed?.lines.length) kept.push(card);
      if (!taken) await replace(draft, bowledCards, `${key}/${id}`, filledCard(card, game));
    }
    return kept;
  });
  const names = kept.map(({ teamName }) => teamName).join(' and ');
  if (kept[0]) {
    refuseIf(
      `Game ${kept[0].game} of ${names} already has scores, which only the desk can change.`,
    );
  }
}
