import * as v from 'valibot';
import { translatable } from '../../language/phrase.ts';
import type { Card } from './season.ts';

const isText = (value: unknown): boolean => typeof value === 'string';
const isWhole = (value: unknown, least: number): boolean =>
  Number.isInteger(value) && (value as number) >= least;

function isLine(stored: unknown): boolean {
  const { as, key, firstName, lastName, score } = (stored ?? {}) as Record<string, unknown>;
  if (as === 'vacant') return true;
  const scored = (as === 'regular' || as === 'substitute') && isWhole(score, 0);
  return (scored || as === 'absent') && isText(key) && isText(firstName) && isText(lastName);
}

/**
 * The stored shape of a card, from a lane or from the desk. It is checked in place, since a season
 * has thousands, and a schema that copies each of their lines holds up the standings.
 */
export const cardSchema = v.custom<Card>((stored) => {
  const card = (stored ?? {}) as Record<keyof Card, unknown>;
  return (
    isWhole(card.week, 1) &&
    isWhole(card.game, 1) &&
    [card.team, card.teamName, card.opponent, card.gameKey ?? ''].every(isText) &&
    Array.isArray(card.lines) &&
    card.lines.every(isLine)
  );
}, translatable('It is not a team’s scores in one game'));
