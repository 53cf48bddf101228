import { placings, turnOf } from '../../bowling/game.ts';
import { sheetName } from '../../bowling/names.ts';
import { sideScores, winningSides } from '../../bowling/sides.ts';
import { joined, str, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import { asMoment } from '../../language/values.ts';
import { titleOf } from '../../league/centre/centre.ts';
import type { PartyGame, ScoredGame } from '../../league/phones/party.ts';

/** “Lane 3 · Game 2”. */
export function gameTitle({ lane, number }: PartyGame): string {
  return say(joined([lane && titleOf(lane), msg(str`Game ${number}`)], ' · '));
}

/** Who won a finished game: several after a tie, and nobody while a match is undecided. */
function winnersOf({ rules, game }: ScoredGame): Wording[] {
  if (game.sides) return winningSides(sideScores(rules, game)).map(({ name }) => name);
  const first = placings(rules, game).filter(({ place }) => place === 1);
  return first.map(({ bowler }) => sheetName(game, bowler));
}

/** Who is up, or who has won. */
export function standingOf(scored: ScoredGame): string {
  const { rules, game } = scored;
  const up = game.bowlers[turnOf(rules, game)?.bowler ?? -1];
  if (up) return msg(str`${sheetName(game, up)} is up`);
  const winners = winnersOf(scored);
  if (winners.length === 0 || game.bowlers.length === 1) return msg('Well bowled!');
  return msg(str`${winners} {wins|tie}!`);
}

/** Today as the reader writes it. A party's sheets are never older than its visit. */
export function today(): string {
  return say(asMoment(Date.now(), { dateStyle: 'long' }));
}
