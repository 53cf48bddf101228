import { append } from '../lists.ts';
import type { Card, Papers } from './season.ts';

/** A card that counts, and whether the desk typed it. */
export interface Counted {
  card: Card;
  typed: boolean;
}

/** Names one team's game within its season. */
export function cardId({ week, team, game }: Pick<Card, 'week' | 'team' | 'game'>): string {
  return `${week}/${team}/${game}`;
}

/** The cards that count, by week: the desk's, and the lanes' that it has not overruled. */
export function cardsByWeek({ season, bowled, typed }: Papers): Map<number, Counted[]> {
  const weeks = new Map<number, Counted[]>();
  const count = (card: Card, typed: boolean): void => {
    if (card.lines.length > 0 && card.game <= season.games)
      append(weeks, card.week, { card, typed });
  };
  const overruling = new Map(typed.map((card) => [cardId(card), card]));
  for (const card of bowled) {
    const desk = overruling.size > 0 ? overruling.get(cardId(card)) : undefined;
    // Striking out names its game, so that the one bowled in its place counts.
    if (!desk || (desk.lines.length === 0 && desk.gameKey !== card.gameKey)) count(card, false);
  }
  for (const card of typed) count(card, true);
  return weeks;
}
