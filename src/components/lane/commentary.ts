import { callOutFor } from '../../bowling/call-outs.ts';
import { deckOf } from '../../bowling/deck.ts';
import { lineOf, placings, turnOf, type Game, type Step } from '../../bowling/game.ts';
import { sheetName } from '../../bowling/names.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { listed } from '../ui/wording.ts';
import { isOneBowler, sideScores, winningSides, type SideScore } from '../../bowling/sides.ts';
import { ballInWords, latestBall } from './latest-ball.ts';

const PRESENCE = { here: 'is back', skipped: 'is skipped', left: 'has left' };

/** Names the winner of a finished game, or all who tie. Team-mates bowling for a tournament have none. */
export function verdict(rules: PinGame, game: Game, awaited: boolean): string {
  if (game.sides) return teamVerdict(sideScores(rules, game), game);
  const all = placings(rules, game);
  const winners = all.filter(({ place }) => place === 1);
  const names = listed(winners.map(({ bowler }) => sheetName(game, bowler)));
  const best = winners[0]?.total ?? 0;
  if (awaited) return `High game: ${names}, ${best}`;
  return `${names} ${winners.length > 1 ? 'tie' : 'wins'} with ${best}`;
}

function teamVerdict(scores: SideScore[], game: Game): string {
  const { sides = [] } = game;
  const [winner, level] = winningSides(scores);
  if (level) return `A tie at ${level.total}`;
  if (winner) {
    const { name, total } = winner;
    return isOneBowler(game, { name }) ? `${name} wins with ${total}` : `${name} win with ${total}`;
  }
  if (sides.some(({ provisional }) => provisional)) return 'A newcomer’s handicap is still to come';
  if (scores.some(({ provisional }) => provisional)) return 'An absent score is still to come';
  if (sides.some(({ series }) => series?.gamesLeft)) {
    return `So far: ${scores.map(({ name, total }) => `${name} ${total}`).join(', ')}`;
  }
  return listed(
    scores.map(({ name, total }) =>
      isOneBowler(game, { name }) ? `${name} scores ${total}` : `${name} score ${total}`,
    ),
  );
}

/** What a screen reader hears after a step: what happened, then what comes next. */
export function commentary(rules: PinGame, game: Game, undone: boolean, awaited: boolean): string {
  const step = game.steps.at(-1);
  const happened = undone || !step ? 'Taken back.' : stepInWords(rules, game, step);
  return `${happened} ${whatNext(rules, game, awaited)}`;
}

function stepInWords(rules: PinGame, game: Game, step: Step): string {
  const bowler = game.bowlers[step.bowler];
  if (!bowler) return '';
  const name = sheetName(game, bowler);
  const line = lineOf(rules, game, bowler);
  switch (step.type) {
    case 'join':
      return `${name} joins.`;
    case 'presence':
      return `${name} ${PRESENCE[bowler.presence]}.`;
    case 'correction':
      return `Frame ${step.frame + 1} corrected for ${name}. Total ${line.total}.`;
    case 'ball': {
      const ball = latestBall(rules, game)?.counted;
      const callOut = callOutFor(rules, line);
      const cheer =
        callOut?.kind === 'turkey' ? ' Turkey!' : callOut?.kind === 'split' ? ' A hard split.' : '';
      return `${name}: ${ball ? ballInWords(ball) : ''}.${cheer} Total ${line.total}.`;
    }
  }
}

function whatNext(rules: PinGame, game: Game, awaited: boolean): string {
  const turn = turnOf(rules, game);
  const bowler = turn && game.bowlers[turn.bowler];
  if (!turn || !bowler) return `${verdict(rules, game, awaited)}.`;
  if (turn.balls.length === 0) return `${sheetName(game, bowler)} is up, frame ${turn.frame + 1}.`;

  const leave = lineOf(rules, game, bowler).frames.at(-1)?.balls.at(-1)?.leave;
  const standing = leave ? listed(deckOf(rules).ids(leave)) : undefined;
  const ball = `${sheetName(game, bowler)}, ball ${turn.balls.length + 1}.`;
  return standing ? `${ball} Standing: ${standing}.` : ball;
}
