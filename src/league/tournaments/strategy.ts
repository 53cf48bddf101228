import type { Translations } from '../../language/plugin-translations.ts';
import type { Random } from '../../bowling/random.ts';

/** A team's place in the order of rank, from 0 for the best. Equal ranks stay as they were picked. */
export type Seed = number;

/** Two teams that meet, or one that has a bye. */
export interface Pairing {
  teams: [Seed] | [Seed, Seed];
  /** The part of the format that it belongs to, such as “Losers’ side”. */
  section?: string;
}

/** A pairing that has been settled. A bye has a winner and no loser. */
export interface Outcome extends Pairing {
  winner: Seed;
  loser?: Seed;
}

/** The pairings of one round. A team that is in none of them sits it out. */
export interface Round {
  /** “Round 1”, “Round 2” and so on unless set. */
  title?: string;
  pairings: Pairing[];
  /** Set on a round that only some results call for. It is not shown until it is drawn. */
  decider?: boolean;
}

/** What follows a round: another, or the end. */
export type Next = Round | { champion: Seed };

/** All that a strategy may know. It never sees a score, so only a new winner can change a draw. */
export interface Field {
  /** Every team that was entered, best first. */
  seeds: Seed[];
  /** The rounds so far, each in the order in which it was paired. */
  past: Outcome[][];
  /** Gives the same numbers whenever this round of this tournament is drawn. */
  random: Random;
}

/** The most teams that any format may take. */
export const MOST_TEAMS = 32;

/**
 * How a format is drawn. `redrawn`: a bracket whose later rounds are paired afresh. `fixed`: a
 * bracket whose lines are known from the start. `table`: standings, beside a list of matches.
 * `ladder`: one match a round, whose loser is out and whose winner is in the next.
 */
export const LAYOUTS = ['redrawn', 'fixed', 'table', 'ladder'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** A tournament's format: who meets whom, round by round. */
export interface BracketStrategy {
  /** Stored with every tournament, so it never changes. */
  id: string;
  title: string;
  /** A line for the set-up form. */
  description?: string;
  translations?: Translations;
  /** How many teams it can take. */
  teams: { least: number; most: number };
  /** `redrawn` unless set. */
  layout?: Layout;
  /** Must give the same answer whenever it is given the same field. */
  next(field: Field): Next;
}
