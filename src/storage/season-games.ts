import type { GameRecord } from '../league/game-record.ts';
import { cardId, pairsOf, standing, type CardPair } from '../league/season/cards.ts';
import { corrected, paperGame, withCard } from '../league/season/match-games.ts';
import { matchOf } from '../league/season/progress.ts';
import type { Card, Season } from '../league/season/season.ts';
import { encode } from './collection.ts';
import { refuseIf } from './errors.ts';
import { games } from './game-collection.ts';
import type { Draft, Stored, View } from './records.ts';
import { bowledCards, replace, seasonIn, seasons, typedCards, whyClosed } from './seasons.ts';

// The games follow the cards, in the same change, so that history needs to know nothing of seasons.
// The desk's scores go into the lane's game where there is one, and else into a game of their own.

/** One team's scores in a season that a game holds. */
export interface GameUse {
  season: Stored<Season>;
  card: Card;
}

/** Makes the records of games agree with all that the desk has typed in a season. */
export async function followCards(draft: Draft, key: string): Promise<void> {
  const stored = await seasonIn(draft, key);
  const { season, papers } = stored;
  const pairs = pairsOf(papers).filter(({ typed }) => typed);
  const notHere = await followInLaneGames(draft, season, pairs);
  const held = new Set(pairs.filter((pair) => !notHere.includes(pair)).map(({ typed }) => typed));

  const spare = new Map((await draft.all(games, paperPrefix(key))).map((game) => [game.key, game]));
  for (const card of papers.typed) {
    if (card.lines.length === 0 || held.has(card)) continue;
    const gameKey = paperKey(key, card);
    const before = spare.get(gameKey);
    const date = matchOf(stored, card.week, card.team)?.date ?? stored.weeks[card.week - 1]?.date;
    const blank = paperGame(season, date ?? season.start);
    const game = withCard(season, before ? { ...before, date: blank.date } : blank, card);
    if (before) update(draft, before, game);
    else draft.add(games, game, gameKey);
    spare.delete(gameKey);
  }
  for (const game of spare.values()) draft.remove(games, game);
}

/** Puts the standing scores into the lanes' games. Gives the pairs whose game is not here, closed. */
export async function followInLaneGames<Pair extends CardPair>(
  draft: Draft,
  season: Stored<Season>,
  pairs: readonly Pair[],
): Promise<Pair[]> {
  const keys = pairs.flatMap(({ bowled }) => [bowled.gameKey ?? '', paperKey(season.key, bowled)]);
  const found = new Map((await draft.some(games, keys)).map((game) => [game.key, game]));
  const notHere: Pair[] = [];
  for (const pair of pairs) {
    const game = found.get(pair.bowled.gameKey ?? '');
    if (!game || game.game) {
      notHere.push(pair);
      continue;
    }
    const after = corrected(season, game, pair.bowled, standing(pair));
    found.set(game.key, update(draft, game, after));
    const paper = found.get(paperKey(season.key, pair.bowled));
    if (paper) draft.remove(games, paper);
  }
  return notHere;
}

/** The scores that seasons have from a game. It reads every season, so it is for deleting one. */
export async function usesOf(view: View, gameKey: string): Promise<GameUse[]> {
  const uses: GameUse[] = [];
  for (const season of await view.all(seasons)) {
    const bowled = await view.all(bowledCards, `${season.key}/`);
    const typed = await view.all(typedCards, `${season.key}/`);
    const cards = gameKey.startsWith(paperPrefix(season.key))
      ? typed.filter((card) => paperKey(season.key, card) === gameKey)
      : pairsOf({ bowled: bowled.filter((card) => card.gameKey === gameKey), typed }).map(standing);
    uses.push(...cards.filter(({ lines }) => lines.length > 0).map((card) => ({ season, card })));
  }
  return uses;
}

/** Strikes out the scores that seasons have from a game. Refuses if one of them is finished. */
export async function strikeOutGame(draft: Draft, gameKey: string): Promise<void> {
  for (const { season, card } of await usesOf(draft, gameKey)) {
    refuseIf(whyClosed(season));
    const key = `${season.key}/${cardId(card)}`;
    const struck = gameKey === paperKey(season.key, card) ? card.gameKey : gameKey;
    await replace(
      draft,
      typedCards,
      key,
      struck ? { ...card, lines: [], gameKey: struck } : undefined,
    );
  }
}

/** Writes only a game that differs, since most saves change few of a season's. */
function update(draft: Draft, before: Stored<GameRecord>, after: GameRecord): Stored<GameRecord> {
  const [was, is] = [before, after].map((game) => JSON.stringify(encode(games, game)));
  return was === is
    ? before
    : draft.update(games, { ...after, key: before.key, version: before.version });
}

function paperPrefix(season: string): string {
  return `${season}-week-`;
}

/** Every desk arrives at the same key. */
function paperKey(season: string, card: Card): string {
  return paperPrefix(season) + cardId(card).replaceAll('/', '-');
}
