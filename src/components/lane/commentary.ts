import { callOutFor } from '../../bowling/call-outs.ts';
import { deckOf } from '../../bowling/deck.ts';
import { lineOf, placings, turnOf, type Game, type Step } from '../../bowling/game.ts';
import { sheetName } from '../../bowling/names.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { listed } from '../../language/formats.ts';
import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import { isOneBowler, sideScores, winningSides, type SideScore } from '../../bowling/sides.ts';
import { ballInWords, latestBall } from './latest-ball.ts';

const PRESENCE = {
  here: (name: string) => msg(str`${name} is back.`),
  skipped: (name: string) => msg(str`${name} is skipped.`),
  left: (name: string) => msg(str`${name} has left.`),
};

const CHEERS: Record<string, Wording> = {
  turkey: phrase('Turkey!'),
  split: phrase('A hard split.'),
};

/** Names the winner of a finished game, or all who tie. Team-mates bowling for a tournament have none. */
export function verdict(rules: PinGame, game: Game, awaited: boolean): string {
  if (game.sides) return teamVerdict(sideScores(rules, game), game);
  const all = placings(rules, game);
  const winners = all.filter(({ place }) => place === 1);
  const names = listed(winners.map(({ bowler }) => sheetName(game, bowler)));
  const best = winners[0]?.total ?? 0;
  if (awaited) return msg(str`High game: ${names}, ${best}`);
  return winners.length > 1
    ? msg(str`${names} tie with ${best}`)
    : msg(str`${names} wins with ${best}`);
}

function teamVerdict(scores: SideScore[], game: Game): string {
  const { sides = [] } = game;
  const [winner, level] = winningSides(scores);
  if (level) return msg(str`A tie at ${level.total}`);
  if (winner) {
    const { name, total } = winner;
    return isOneBowler(game, { name })
      ? msg(str`${name} wins with ${total}`)
      : msg(str`${name} win with ${total}`);
  }
  if (sides.some(({ provisional }) => provisional))
    return msg('A newcomer’s handicap is still to come');
  if (scores.some(({ provisional }) => provisional)) return msg('An absent score is still to come');
  if (sides.some(({ series }) => series?.gamesLeft)) {
    const totals = scores.map(({ name, total }) => `${name} ${total}`).join(', ');
    return msg(str`So far: ${totals}`);
  }
  return listed(
    scores.map(({ name, total }) =>
      isOneBowler(game, { name })
        ? msg(str`${name} scores ${total}`)
        : msg(str`${name} score ${total}`),
    ),
  );
}

/** What a screen reader hears after a step: what happened, then what comes next. */
export function commentary(rules: PinGame, game: Game, undone: boolean, awaited: boolean): string {
  const step = game.steps.at(-1);
  const happened = undone || !step ? msg('Taken back.') : stepInWords(rules, game, step);
  return `${happened} ${whatNext(rules, game, awaited)}`;
}

function stepInWords(rules: PinGame, game: Game, step: Step): string {
  const bowler = game.bowlers[step.bowler];
  if (!bowler) return '';
  const name = sheetName(game, bowler);
  const line = lineOf(rules, game, bowler);
  switch (step.type) {
    case 'join':
      return msg(str`${name} joins.`);
    case 'presence':
      return PRESENCE[bowler.presence](name);
    case 'correction':
      return msg(str`Frame ${step.frame + 1} corrected for ${name}. Total ${line.total}.`);
    case 'ball': {
      const ball = latestBall(rules, game)?.counted;
      const callOut = callOutFor(rules, line);
      const count = ball ? ballInWords(ball) : '';
      const cheer = callOut && CHEERS[callOut.kind];
      return say(joined([msg(str`${name}: ${count}.`), cheer, msg(str`Total ${line.total}.`)]));
    }
  }
}

function whatNext(rules: PinGame, game: Game, awaited: boolean): string {
  const turn = turnOf(rules, game);
  const bowler = turn && game.bowlers[turn.bowler];
  if (!turn || !bowler) return `${verdict(rules, game, awaited)}.`;
  if (turn.balls.length === 0)
    return msg(str`${sheetName(game, bowler)} is up, frame ${turn.frame + 1}.`);

  const leave = lineOf(rules, game, bowler).frames.at(-1)?.balls.at(-1)?.leave;
  const standing = leave ? listed(deckOf(rules).ids(leave)) : undefined;
  const ball = msg(str`${sheetName(game, bowler)}, ball ${turn.balls.length + 1}.`);
  return standing ? `${ball} ${msg(str`Standing: ${standing}.`)}` : ball;
}
