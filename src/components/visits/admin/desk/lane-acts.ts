// The desk's acts that throw something away. Each asks first, and gives nothing if the answer is no.
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Visit } from '../../../../league/visits/visit.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { readHouse, type LaneGame } from '../../../../storage/centre/index.ts';
import { refuseIf } from '../../../../storage/db/index.ts';
import { endVisit, takeOff, type Lane } from '../../../../storage/visits/index.ts';
import { partyOf } from '../../../centre/game-lines.ts';
import { ask, confirm, type Question } from '../../../ui/ask.ts';
import { lanesWords, partyOn } from './lane-words.ts';

/** What to do with bowlers who are sent to a lane that is not free. */
export type Placing = 'replace' | 'next' | 'same-party';

/** Whether a game has balls in it that would be lost with it. */
export function isInPlay({ record }: LaneGame): boolean {
  return record.status === 'playing' && record.game.steps.length > 0;
}

/** Erases a game in play, or closes a finished one. */
export async function askToTakeOff(lane: Lane, game: LaneGame, plugins: Registry): Promise<void> {
  const isFinished = game.record.status === 'finished';
  if (!(await (isFinished ? confirmClosing(lane, game) : confirmEnding(lane, game)))) return;
  if (isFinished && (await gameNow(game))?.version !== game.version) {
    refuseIf(phrase(str`${lane.title} has changed or closed this game in the meantime.`));
  }
  await takeOff(game, plugins);
}

function confirmClosing({ title }: Lane, { record }: LaneGame): Promise<boolean> {
  const party = partyOf(record);
  const what = record.errand
    ? phrase(
        str`The result of ${party} leaves the lane’s screen. League players keep their scores, which are entered in their match.`,
      )
    : phrase(
        str`The result of ${party} leaves the lane’s screen. League players keep their scores, and guests are erased.`,
      );
  return confirm(phrase(str`Close the game on ${title}?`), what, phrase('Close the game'));
}

function confirmEnding({ title }: Lane, { record }: LaneGame): Promise<boolean> {
  const party = partyOf(record);
  const what = phrase(
    str`The game of ${party} is erased, with its names and balls. If the lane is cut off and turns out to have finished it, the scores count.`,
  );
  return confirm(phrase(str`End the game on ${title}?`), what, phrase('End the game'));
}

/** Ends a visit on these of its lanes. `only` leaves it its others. It asks if a game is in play. */
export async function askToEnd(
  visit: Visit,
  lanes: readonly Lane[],
  plugins: Registry,
  only?: string,
): Promise<Visit | undefined> {
  const playing = lanes.filter(({ games }) => games.some(isInPlay)).map(({ login }) => login);
  const what = phrase(
    str`A game is in play on ${lanesWords(playing)}. It is erased, with its names and balls. The frames that were bowled still count in the visit.`,
  );
  if (playing.length > 0 && !(await confirm(msg('End the game too?'), what, msg('End the game'))))
    return;
  return endVisit(visit, plugins, only);
}

/** Asks what is to become of whatever is on some lanes. With `mayWait`, the bowlers need not replace it. */
export function askAboutBusy(
  busy: readonly Lane[],
  mayWait: boolean,
): Promise<Placing | undefined> {
  const [lane] = busy;
  const answers: Question<Placing | undefined>['answers'] = [
    { label: msg('Cancel'), value: undefined },
  ];
  const advice: string[] = [];
  if (mayWait && lane?.visit) {
    answers.push({ label: msg('Same party'), value: 'same-party' });
    advice.push(msg('“Same party” adds this game to their visit.'));
  }
  if (mayWait && lane?.games.length) {
    answers.push({ label: msg('Next in line'), value: 'next' });
    advice.push(msg('“Next in line” starts it once the lane has no game.'));
  }
  answers.push({ label: msg('Replace them'), value: 'replace', look: 'danger' });
  advice.push(
    msg('“Replace them” ends their time there, and erases their names and any game in play.'),
  );
  const where = lanesWords(busy.map(({ login }) => login));
  return ask({
    heading: busy.length > 1 ? msg(str`${where} are not free`) : msg(str`${where} is not free`),
    message: [...busy.map(whatIsOn), ...advice].join(' '),
    answers,
  });
}

/** Ends the visits that were seen on some lanes, and takes off the games that were seen there. */
export async function clearLanes(lanes: readonly Lane[], plugins: Registry): Promise<void> {
  for (const { login, visit, games } of lanes) {
    if (visit) await endVisit(visit, plugins, login);
    for (const seen of games) {
      const game = await gameNow(seen);
      if (game) await takeOff(game, plugins);
    }
  }
}

function whatIsOn(lane: Lane): string {
  const party = partyOn(lane);
  if (!party) return msg(str`Someone is entering names on ${lane.title}.`);
  const waiting = lane.games.slice(1).map(({ record }) => partyOf(record));
  return waiting.length > 0
    ? msg(str`On ${lane.title}: ${party}, and then ${waiting}.`)
    : msg(str`On ${lane.title}: ${party}.`);
}

async function gameNow({ key }: LaneGame): Promise<LaneGame | undefined> {
  return (await readHouse()).flatMap(({ games }) => games).find((game) => game.key === key);
}
