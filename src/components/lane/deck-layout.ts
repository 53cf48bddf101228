import { spacingOf } from '../../bowling/deck.ts';
import type { Pin } from '../../bowling/pin-game.ts';

/** Where the pins stand, in pin spacings from the back left. The shape is the real deck's. */
export interface DeckLayout {
  width: number;
  depth: number;
  spots: { pin: Pin; left: number; top: number }[];
}

/** Lays out a deck as the bowler sees it, the head pin nearest. */
export function deckLayout(pins: readonly Pin[]): DeckLayout {
  const spacing = spacingOf(pins);
  const leftmost = Math.min(...pins.map((pin) => pin.x));
  const back = Math.max(...pins.map((pin) => pin.y));
  const spots = pins.map((pin) => ({
    pin,
    left: (pin.x - leftmost) / spacing,
    top: (back - pin.y) / spacing,
  }));
  return {
    width: Math.max(...spots.map((spot) => spot.left)),
    depth: Math.max(...spots.map((spot) => spot.top)),
    spots,
  };
}
