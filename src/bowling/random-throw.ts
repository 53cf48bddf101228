import { spacingOf } from './deck.ts';
import type { Pin, PinGame } from './pin-game.ts';
import type { Random } from './random.ts';

const TEN_PIN_SPACING = 12;

// Lengths are in pin spacings, so one model serves every deck. The figures are tuned to bowl like
// a club player.
const POCKET = 0.2;
const STEADY_SPREAD = 0.36;
const WILD_SPREAD = 1.3;
const WILD_CHANCE = 0.16;
const BALL_REACH = 0.56;
const BALL_DEFLECTION = 0.17;
const PIN_REACH = { least: 0.3, most: 0.68 };
const PIN_DEFLECTION = 0.9;
const PIN_RANGE = 2.6;
/** A pin that comes back off the side wall can take any other, so no leave is impossible. */
const MESSENGER_CHANCE = 0.035;

/** The ball or a flying pin. `heading` is in radians, 0 being straight down the lane. */
interface Mover {
  x: number;
  y: number;
  heading: number;
  /** How near it must pass to a pin to hit it. */
  reach: number;
  /** How far it travels. */
  range: number;
  /** How much a hit turns it aside. */
  deflection: number;
}

/** Throws a ball at the standing pins and returns those that fall. Pins take others with them. */
export function randomThrow(game: PinGame, standing: readonly string[], random: Random): string[] {
  // On a wider deck the ball is smaller against the gaps, though the pins also fly further.
  const spacing = Math.sqrt(spacingOf(game.pins) * TEN_PIN_SPACING);
  const upright = new Set(
    game.pins
      .filter((pin) => standing.includes(pin.id))
      .map((pin) => ({ ...pin, x: pin.x / spacing, y: pin.y / spacing })),
  );

  const movers = [release([...upright], random)];
  for (const mover of movers) {
    const hit = firstHit(mover, upright);
    if (!hit) continue;
    upright.delete(hit.pin);
    const { x, y } = hit.pin;
    const cut = Math.asin(hit.offset / mover.reach);
    const reach = PIN_REACH.least + random() * (PIN_REACH.most - PIN_REACH.least);
    const heading = mover.heading + cut + 0.12 * bellCurve(random);
    movers.push(
      { x, y, heading, reach, range: PIN_RANGE, deflection: PIN_DEFLECTION },
      glanceOff(mover, hit),
    );
  }

  const anyFell = upright.size < standing.length;
  const left = [...upright].filter(() => !anyFell || random() >= MESSENGER_CHANCE);
  return standing.filter((id) => !left.some((pin) => pin.id === id));
}

/** Aims at the front pin, a little to the side where more pins stand. */
function release(pins: readonly Pin[], random: Random): Mover {
  const front = pins.toSorted((a, b) => a.y - b.y)[0]?.x ?? 0;
  const lean = pins.reduce((sum, pin) => sum + pin.x - front, 0);
  const pocket = pins.length > 1 ? POCKET * (Math.sign(lean) || (random() < 0.5 ? -1 : 1)) : 0;
  const spread = random() < WILD_CHANCE ? WILD_SPREAD : STEADY_SPREAD;
  const x = front + pocket + spread * bellCurve(random);
  return { x, y: -1, heading: 0, reach: BALL_REACH, range: Infinity, deflection: BALL_DEFLECTION };
}

/** `distance` is along the mover's path, and `offset` is how far to its right the pin stands. */
interface Hit {
  pin: Pin;
  distance: number;
  offset: number;
}

function firstHit({ x, y, heading, reach, range }: Mover, pins: Iterable<Pin>): Hit | undefined {
  const [across, down] = [Math.sin(heading), Math.cos(heading)];
  return [...pins]
    .map((pin) => ({
      pin,
      distance: (pin.x - x) * across + (pin.y - y) * down,
      offset: (pin.x - x) * down - (pin.y - y) * across,
    }))
    .filter(({ distance, offset }) => distance > 0 && distance < range && Math.abs(offset) < reach)
    .sort((a, b) => a.distance - b.distance)[0];
}

function glanceOff(mover: Mover, { distance, offset }: Hit): Mover {
  const fullness = 1 - Math.abs(offset) / mover.reach;
  return {
    ...mover,
    x: mover.x + distance * Math.sin(mover.heading),
    y: mover.y + distance * Math.cos(mover.heading),
    heading: mover.heading - Math.sign(offset) * mover.deflection * fullness,
    range: mover.range - distance,
  };
}

/** Close to a standard normal draw. */
function bellCurve(random: Random): number {
  return (random() + random() + random() - 1.5) * 2;
}
