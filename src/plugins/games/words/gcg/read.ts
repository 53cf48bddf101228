import { textOf } from '../text-file.ts';
import { along, coordinate, EMPTY, emptyBoard, tileAt, withTiles } from '../rules/board.ts';
import type { Board } from '../rules/board.ts';
import { formPlay, placedTiles, type FormedPlay, type Placement } from '../rules/play.ts';
import { tileSetOf } from '../rules/tiles.ts';
import { readMoveLine, type MoveLine } from './line.ts';

export const LARGEST_RECORD = 1_000_000;
const MOST_STEPS = 1000;

/** One move of a record, with the board on either side of it. */
export interface Step extends Omit<MoveLine, 'nickname'> {
  seat: number;
  before: Board;
  after: Board;
  /** For a placement: its words, and its score as worked out from the board. */
  play?: FormedPlay;
  note?: string;
}

/** A game record, ready to step through. */
export interface GameRecord {
  players: { nickname: string; name: string }[];
  tileSet?: string;
  steps: Step[];
}

/** The placement with a dot for each tile that it plays through, however those were written. */
function withDots(board: Board, placement: Placement): Placement {
  const letters = [...placement.tiles].map((letter, index) => {
    const square = along(placement, placement.direction, index);
    const there = tileAt(board, square)?.toUpperCase();
    if (!there && letter === EMPTY) throw new Error('It plays through an empty square.');
    if (there && letter !== EMPTY && letter.toUpperCase() !== there) {
      throw new Error(`${coordinate(square)} already holds ${there}.`);
    }
    return there ? EMPTY : letter;
  });
  return { ...placement, tiles: letters.join('') };
}

class Reader {
  readonly record: GameRecord = { players: [], steps: [] };
  private declaresPlayers = false;
  /** Whether a line of plain text would go on with a note or a description. */
  private continues: 'note' | 'header' | undefined;

  read(line: string): void {
    if (line.startsWith('#')) this.readPragma(line);
    else if (line.startsWith('>')) this.readMove(line);
    else if (this.continues === 'note') this.addNote(line);
    else if (line && !this.continues) throw new Error('A line must start with # or >.');
  }

  private readPragma(line: string): void {
    const [pragma = '', first = '', ...rest] = line.split(/\s+/);
    this.continues = pragma === '#description' ? 'header' : undefined;
    if (pragma === '#note') {
      this.continues = 'note';
      this.addNote(line.slice(pragma.length).trim());
    } else if (/^#player[1-4]$/.test(pragma)) {
      if (!first) throw new Error('The player has no name.');
      this.record.players.push({ nickname: first, name: rest.join(' ') || first });
      this.declaresPlayers = true;
    } else if (pragma === '#tile-distribution') this.record.tileSet = first;
  }

  private addNote(text: string): void {
    const step = this.record.steps.at(-1);
    if (step && text) step.note = step.note ? `${step.note}\n${text}` : text;
  }

  private seatOf(nickname: string): number {
    const { players } = this.record;
    const seat = players.findIndex((player) => player.nickname === nickname);
    if (seat >= 0) return seat;
    if (this.declaresPlayers) throw new Error(`“${nickname.slice(0, 30)}” is not a player.`);
    return players.push({ nickname, name: nickname }) - 1;
  }

  private readMove(line: string): void {
    const { steps, tileSet } = this.record;
    if (steps.length >= MOST_STEPS) throw new Error(`A record has at most ${MOST_STEPS} moves.`);
    const { nickname, ...move } = readMoveLine(line);
    const last = steps.at(-1);
    const board = last?.after ?? emptyBoard;
    const step: Step = { ...move, seat: this.seatOf(nickname), before: board, after: board };
    if (move.action.kind === 'play') {
      const tiles = placedTiles(withDots(board, move.action.placement));
      step.play = formPlay(board, tiles, tileSetOf(tileSet));
      step.after = withTiles(board, tiles);
    } else if (move.action.kind === 'withdrawn') {
      if (!last?.play || last.seat !== step.seat) throw new Error('There is no play to withdraw.');
      step.after = last.before;
    }
    steps.push(step);
    this.continues = undefined;
  }
}

/** Replays a GCG file without checking its words. Throws an Error that names a bad line. */
export function readRecord(file: Uint8Array): GameRecord {
  if (file.length > LARGEST_RECORD) throw new Error('A game record can be 1 MB at most.');
  const reader = new Reader();
  const lines = textOf(file).split(/\r\n|\r|\n/);
  for (const [index, line] of lines.entries()) {
    try {
      reader.read(line.trim());
    } catch (cause) {
      throw new Error(`Line ${index + 1} cannot be read. ${(cause as Error).message}`, { cause });
    }
  }
  if (reader.record.players.length === 0) throw new Error('The file holds no game.');
  return reader.record;
}

/** Each player's recorded total after so many steps. */
export function totalsAfter({ players, steps }: GameRecord, count = steps.length): number[] {
  const taken = steps.slice(0, count);
  return players.map((_, seat) => taken.findLast((step) => step.seat === seat)?.total ?? 0);
}

/**
 * The players of a GCG file with their final scores, and every placement, withdrawn ones too.
 * A play's `score` is worked out from the board. Throws an Error that names a bad line.
 */
export function readGcg(file: Uint8Array): {
  players: { name: string; score: number }[];
  plays: (FormedPlay & { player: number; recordedScore: number })[];
} {
  if (!ArrayBuffer.isView(file))
    throw new TypeError('Give the bytes of the file, as a Uint8Array.');
  const record = readRecord(file);
  const totals = totalsAfter(record);
  return {
    players: record.players.map(({ name }, seat) => ({ name, score: totals[seat] ?? 0 })),
    plays: record.steps.flatMap(({ play, seat, points }) =>
      play ? [{ ...play, player: seat, recordedScore: points }] : [],
    ),
  };
}
