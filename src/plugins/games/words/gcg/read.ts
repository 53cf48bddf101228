import {
  inEnglish,
  phrase,
  PhraseError,
  str,
  wordingOf,
  type Phrase,
  type Wording,
} from '../../../../language/phrase.ts';
import { along, coordinate, EMPTY, emptyBoard, tileAt, withTiles } from '../rules/board.ts';
import type { Board } from '../rules/board.ts';
import { formPlay, placedTiles, type FormedPlay, type Placement } from '../rules/play.ts';
import { RACK_SIZE, tileSetOf } from '../rules/tiles.ts';
import type { Decoder } from '../text-file.ts';
import { decodeRecord, readDeclaration } from './declarations.ts';
import { readMoveLine, type MoveLine } from './line.ts';

export const LARGEST_RECORD = 1_000_000;
const MOST_STEPS = 1000;
const PLAYER = /^#player([1-4])(?:\s|$)/;

/** One move of a record, with the board on either side of it. */
export interface Step extends Omit<MoveLine, 'nickname'> {
  seat: number;
  before: Board;
  after: Board;
  /** For a placement: its words, and its score as worked out from the board. */
  play?: FormedPlay;
  note?: string;
  /** Whether `rack` is all that the player held. Many records give only the tiles played. */
  hasWholeRack?: boolean;
  /** How the recorded points or total differ from what the board and the earlier moves give. */
  warning?: Wording;
}

/** A game record, ready to step through. */
export interface GameRecord {
  /** The file that it was read from. */
  file: Uint8Array;
  players: { nickname: string; name: string }[];
  tileSet?: string;
  steps: Step[];
  /** What is doubtful about the file as a whole. */
  warnings: Wording[];
}

/** The placement with a dot for each tile that it plays through, however those were written. */
function withDots(board: Board, placement: Placement): Placement {
  const letters = [...placement.tiles].map((letter, index) => {
    const square = along(placement, placement.direction, index);
    const there = tileAt(board, square)?.toUpperCase();
    if (!there && letter === EMPTY)
      throw new PhraseError(phrase('It plays through an empty square.'));
    if (there && letter !== EMPTY && letter.toUpperCase() !== there) {
      throw new PhraseError(phrase(str`${coordinate(square)} already holds ${there}.`));
    }
    return there ? EMPTY : letter;
  });
  return { ...placement, tiles: letters.join('') };
}

function scoreWarning({ play, points, total }: Step, earlier = 0): Phrase | undefined {
  if (play && play.score !== points) {
    return phrase(
      str`${play.words[0] ?? ''} is recorded as ${points}, but the board gives ${play.score}.`,
    );
  }
  if (total === earlier + points) return undefined;
  return phrase(str`The total is recorded as ${total}, but the moves give ${earlier + points}.`);
}

/** Racks shrink once the bag is empty, so the tiles are counted to know how many each player held. */
function markWholeRacks({ players, tileSet, steps }: GameRecord): void {
  let counts = {
    bag: tileSetOf(tileSet).tiles.length - RACK_SIZE * players.length,
    racks: players.map(() => RACK_SIZE),
  };
  let beforeLastPlay = counts;
  for (const step of steps) {
    if (step.action.kind === 'withdrawn') counts = beforeLastPlay;
    const held = counts.racks[step.seat] ?? RACK_SIZE;
    step.hasWholeRack = step.rack !== '' && step.rack.length >= held;
    if (!step.play) continue;
    const played = placedTiles(step.play).length;
    const drawn = Math.min(played, counts.bag);
    beforeLastPlay = counts;
    counts = {
      bag: counts.bag - drawn,
      racks: counts.racks.with(step.seat, held - played + drawn),
    };
  }
}

class Reader {
  /** The players that the file declares, by their numbers. */
  private readonly declared = new Map<number, GameRecord['players'][number]>();
  /** Whether a line of plain text would go on with a note or a description. */
  private continues: 'note' | 'header' | undefined;

  constructor(private readonly record: GameRecord) {}

  /** Seats a `#player` by its number, wherever its line stands. Other lines are passed over. */
  readPlayer(line: string): void {
    const number = Number(PLAYER.exec(line)?.[1]);
    if (!number) return;
    const [, nickname, ...name] = line.split(/\s+/);
    if (!nickname) throw new PhraseError(phrase('The player has no name.'));
    if (this.declared.has(number))
      throw new PhraseError(phrase(str`Player ${number} is named twice.`));
    if (this.record.players.some((player) => player.nickname === nickname)) {
      throw new PhraseError(phrase(str`Two players are called “${nickname.slice(0, 30)}”.`));
    }
    this.declared.set(number, { nickname, name: name.join(' ') || nickname });
    this.record.players = [1, 2, 3, 4].flatMap((each) => this.declared.get(each) ?? []);
  }

  read(line: string): void {
    if (line.startsWith('#')) this.readPragma(line);
    else if (line.startsWith('>')) this.readMove(line);
    else if (this.continues === 'note') this.addNote(line);
    else if (line && !this.continues)
      throw new PhraseError(phrase('A line must start with # or >.'));
  }

  private readPragma(line: string): void {
    const [pragma = '', value = ''] = line.split(/\s+/);
    this.continues = pragma === '#description' ? 'header' : undefined;
    if (pragma === '#note') {
      this.continues = 'note';
      this.addNote(line.slice(pragma.length).trim());
    } else if (value) {
      const { tileSet, warning } = readDeclaration(pragma, value);
      if (tileSet) this.record.tileSet = tileSet;
      if (warning) this.record.warnings.push(warning);
    }
  }

  private addNote(text: string): void {
    const step = this.record.steps.at(-1);
    if (step && text) step.note = step.note ? `${step.note}\n${text}` : text;
  }

  private seatOf(nickname: string): number {
    const { players } = this.record;
    const seat = players.findIndex((player) => player.nickname === nickname);
    if (seat >= 0) return seat;
    if (this.declared.size > 0)
      throw new PhraseError(phrase(str`“${nickname.slice(0, 30)}” is not a player.`));
    return players.push({ nickname, name: nickname }) - 1;
  }

  private readMove(line: string): void {
    const { steps, tileSet } = this.record;
    if (steps.length >= MOST_STEPS)
      throw new PhraseError(phrase(str`A record has at most ${MOST_STEPS} moves.`));
    const { nickname, ...move } = readMoveLine(line);
    const last = steps.at(-1);
    const board = last?.after ?? emptyBoard;
    const step: Step = { ...move, seat: this.seatOf(nickname), before: board, after: board };
    if (move.action.kind === 'play') {
      const tiles = placedTiles(withDots(board, move.action.placement));
      step.play = formPlay(board, tiles, tileSetOf(tileSet));
      step.after = withTiles(board, tiles);
    } else if (move.action.kind === 'withdrawn') {
      if (!last?.play || last.seat !== step.seat)
        throw new PhraseError(phrase('There is no play to withdraw.'));
      step.after = last.before;
    }
    step.warning = scoreWarning(step, steps.findLast(({ seat }) => seat === step.seat)?.total);
    steps.push(step);
    this.continues = undefined;
  }
}

function eachLine(text: string, read: (line: string) => void): void {
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    try {
      read(line.trim());
    } catch (cause) {
      throw new PhraseError(phrase(str`Line ${index + 1} cannot be read. ${wordingOf(cause)}`), {
        cause,
      });
    }
  }
}

/** Replays a GCG file without checking its words. Throws an Error that names a bad line. */
export function readRecord(file: Uint8Array, decode: Decoder): GameRecord {
  if (file.length > LARGEST_RECORD)
    throw new PhraseError(phrase('A game record can be 1 MB at most.'));
  const { text, warning } = decodeRecord(file, decode);
  const record: GameRecord = { file, players: [], steps: [], warnings: warning ? [warning] : [] };
  const reader = new Reader(record);
  eachLine(text, (line) => reader.readPlayer(line));
  eachLine(text, (line) => reader.read(line));
  if (record.players.length === 0) throw new PhraseError(phrase('The file holds no game.'));
  markWholeRacks(record);
  return record;
}

/** Each player's recorded total after so many steps. */
export function totalsAfter({ players, steps }: GameRecord, count = steps.length): number[] {
  const taken = steps.slice(0, count);
  return players.map((_, seat) => taken.findLast((step) => step.seat === seat)?.total ?? 0);
}

/** A GCG file's players with their final scores, and every placement, withdrawn ones too. */
export interface GcgSummary {
  players: { name: string; score: number }[];
  /** A play's `score` is worked out from the board. */
  plays: (FormedPlay & { player: number; recordedScore: number })[];
  /** What is doubtful, such as each recorded score that differs from the board's. */
  warnings: string[];
}

/** Reads a GCG file as plain data, for the library. */
export function summariseGcg(file: Uint8Array, decode: Decoder): GcgSummary {
  if (!ArrayBuffer.isView(file))
    throw new TypeError('Give the bytes of the file, as a Uint8Array.');
  const record = readRecord(file, decode);
  const totals = totalsAfter(record);
  const ofMoves = record.steps.flatMap(({ warning }, at) =>
    warning ? phrase(str`Move ${at + 1}: ${warning}`) : [],
  );
  return {
    players: record.players.map(({ name }, seat) => ({ name, score: totals[seat] ?? 0 })),
    plays: record.steps.flatMap(({ play, seat, points }) =>
      play ? [{ ...play, player: seat, recordedScore: points }] : [],
    ),
    warnings: [...record.warnings, ...ofMoves].map((warning) => inEnglish(warning)),
  };
}
