import { translatable } from '../../../language/phrase.ts';
import type { Outcome, Round, Seed } from '../../../league/tournaments/strategy.ts';
import type { BracketStrategy } from '../../contracts.ts';
import { pairingOf, seededPlaces, twos } from '../knock-out.ts';

const WINNERS = translatable('Winners’ side');
const LOSERS = translatable('Losers’ side');

/** A place in the bracket. It is empty where a bye left nobody to fill it. */
type Place = Seed | undefined;

/** The whole tournament as a script: it yields each round, and is told how that round went. */
type Script<Result> = Generator<Round, Result, Outcome[]>;

/** A seeded bracket in which a team is out only when it has lost twice. */
export const doubleElimination: BracketStrategy = {
  id: 'double-elimination',
  title: translatable('Double elimination'),
  description: translatable('Out after two losses'),
  teams: { least: 3, most: 32 },
  layout: 'fixed',
  next({ seeds, past }) {
    const script = tournament(seeds.length);
    const step = past.reduce((_, outcomes) => script.next(outcomes), script.next());
    return step.done ? { champion: step.value } : step.value;
  },
};

function* tournament(teams: number): Script<Seed> {
  const opening = twos(seededPlaces(teams));
  const first = yield {
    pairings: opening.map((two) => ({ ...pairingOf(...two), section: WINNERS })),
  };
  let unbeaten: Place[] = first.map(({ winner }) => winner);
  let beaten: Place[] = first.map(({ loser }) => loser);

  for (let turn = 0; unbeaten.length > 1; turn++) {
    const [upper, lower] = [twos(unbeaten), twos(beaten)];
    const played = yield* play(upper, lower);
    unbeaten = upper.map((two) => winnerOf(two, played));

    // Those who drop down come in from alternate ends, which puts off a second meeting.
    const dropped = upper.map((two) => loserOf(two, played));
    if (turn % 2 === 0) dropped.reverse();
    const mixed = lower.map((two, index) => [dropped[index], winnerOf(two, played)]);
    const replayed = yield* play([], mixed);
    beaten = mixed.map((two) => winnerOf(two, replayed));
  }

  const pairings = [pairingOf(...unbeaten, ...beaten)];
  let [final] = yield { title: translatable('Final'), pairings };
  // The unbeaten team, too, must lose twice.
  if (final?.winner !== unbeaten[0])
    [final] = yield { title: translatable('Decider'), pairings, decider: true };
  if (!final) throw new Error('The final has no result.');
  return final.winner;
}

/** Plays the matches that have two teams. Where there is none, there is no round. */
function* play(upper: Place[][], lower: Place[][]): Script<Outcome[]> {
  const pairings = [
    ...upper.filter(isMatch).map((two) => ({ ...pairingOf(...two), section: WINNERS })),
    ...lower.filter(isMatch).map((two) => ({ ...pairingOf(...two), section: LOSERS })),
  ];
  return pairings.length > 0 ? yield { pairings } : [];
}

function isMatch(two: Place[]): boolean {
  return !two.includes(undefined);
}

function winnerOf(two: Place[], outcomes: Outcome[]): Place {
  return outcomes.find(({ winner }) => two.includes(winner))?.winner ?? two[0] ?? two[1];
}

function loserOf(two: Place[], outcomes: Outcome[]): Place {
  return outcomes.find(({ winner }) => two.includes(winner))?.loser;
}
