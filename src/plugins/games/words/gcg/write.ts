// Not translated: the GCG format has English keywords.
import { coordinate } from '../rules/board.ts';
import type { Adjustment } from '../rules/ending.ts';
import { tilesSpent, type Game, type Seat, type Turn } from '../rules/game.ts';
import { sorted, tileSetOf } from '../rules/tiles.ts';

const oneLine = (name: string): string => name.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** One word a player, with no colon, and no two alike. */
function nicknames(seats: readonly Seat[]): string[] {
  const taken: string[] = [];
  for (const [seat, { name }] of seats.entries()) {
    let nickname = oneLine(name).replace(/[ :]/g, '_') || 'Player';
    while (taken.includes(nickname)) nickname += `_${seat + 1}`;
    taken.push(nickname);
  }
  return taken;
}

function turnText({ rack, move, play }: Turn, isOver: boolean): string {
  const spent = sorted(tilesSpent(move));
  const action = play
    ? `${coordinate(play, play.direction)} ${play.tiles} +${play.score}`
    : `-${isOver ? spent : spent.length || ''} +0`;
  return `${isOver ? sorted(rack) : play ? spent : ''} ${action}`;
}

function adjustmentText({ reason, tiles, points }: Adjustment): string {
  if (reason === 'going-out') return ` (${sorted(tiles)}) +${points}`;
  return reason === 'overtime' ? ` (time) ${points}` : `${tiles} (${tiles}) -${Math.abs(points)}`;
}

/** A game as a GCG file in UTF-8. Until it is over, it tells only of tiles that all have seen. */
export function writeGcg({ setup, turns, ending }: Game): Uint8Array<ArrayBuffer> {
  const names = nicknames(setup.seats);
  const totals = names.map(() => 0);
  const moveLine = (seat: number, text: string, points: number): string => {
    totals[seat] = (totals[seat] ?? 0) + points;
    return `>${names[seat]}: ${text} ${totals[seat]}`;
  };
  const lines = [
    '#character-encoding UTF-8',
    '#description Lounge Words',
    `#tile-distribution ${tileSetOf(setup.tileSet).id}`,
    ...setup.seats.map(({ name }, seat) => `#player${seat + 1} ${names[seat]} ${oneLine(name)}`),
    ...turns.map((turn) => moveLine(turn.seat, turnText(turn, !!ending), turn.play?.score ?? 0)),
    ...(ending ?? []).map((change) => moveLine(change.seat, adjustmentText(change), change.points)),
  ];
  return new TextEncoder().encode(`${lines.join('\n')}\n`);
}
