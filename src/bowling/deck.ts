import type { Pin, PinGame } from './pin-game.ts';

/** Some of a game's pins, a bit for each, in the order in which the game lists them. */
export type PinSet = number;

/** The most pins that a `PinSet` holds. */
export const MOST_PINS = 30;

/** The pins that a first ball left, as the sheet marks them. */
export interface Leave {
  mark: string | undefined;
  split: boolean;
}

/** A pin's place in a set, and its value. */
interface Spot {
  bit: PinSet;
  value: number;
}

/** What can be known of a game's pins before a ball is bowled. */
export class Deck {
  readonly all: PinSet;
  readonly value: number;
  /** What every pin is worth, in a game where they are all worth the same. */
  readonly pinValue: number | undefined;
  /** The two outer pins of the back row. */
  readonly corners: PinSet;

  // Not a Map, which is slower at ids that look like numbers.
  private readonly spots = Object.create(null) as Record<string, Spot>;
  private readonly leaves = new Map<PinSet, Leave>();

  constructor(private readonly game: PinGame) {
    const { pins } = game;
    pins.forEach(({ id, value }, index) => (this.spots[id] = { bit: 1 << index, value }));
    this.all = this.setOf(pins);
    this.value = pins.reduce((sum, pin) => sum + pin.value, 0);
    this.pinValue = pins.every((pin) => pin.value === pins[0]?.value) ? pins[0]?.value : undefined;

    const back = Math.max(...pins.map((pin) => pin.y));
    const backRow = pins.filter((pin) => pin.y === back).sort((a, b) => a.x - b.x);
    this.corners = this.setOf(backRow.filter((_, at) => at === 0 || at === backRow.length - 1));
  }

  /** Nothing if the game has no such pin. */
  spot(id: string): Spot | undefined {
    return this.spots[id];
  }

  ids(set: PinSet): string[] {
    return this.game.pins.filter((_, index) => set & (1 << index)).map((pin) => pin.id);
  }

  /** Asks the game once for each leave, since the same few come up again and again. */
  leave(standing: PinSet): Leave {
    let leave = this.leaves.get(standing);
    if (!leave) {
      const ids = this.ids(standing);
      leave = { mark: this.game.markLeave?.(ids), split: this.game.isSplit?.(ids) ?? false };
      this.leaves.set(standing, leave);
    }
    return leave;
  }

  private setOf(pins: readonly Pin[]): PinSet {
    return pins.reduce((set, pin) => set | (this.spot(pin.id)?.bit ?? 0), 0);
  }
}

const decks = new WeakMap<PinGame, Deck>();

/** The deck of a game, worked out once. */
export function deckOf(game: PinGame): Deck {
  let deck = decks.get(game);
  if (!deck) {
    deck = new Deck(game);
    decks.set(game, deck);
  }
  return deck;
}

/** The distance between the two nearest pins. */
export function spacingOf(pins: readonly Pin[]): number {
  const gaps = pins.flatMap((a) => pins.map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  return Math.min(...gaps.filter((gap) => gap > 0));
}
