import type { Wording } from '../../language/phrase.ts';
import { favourite } from './draw.ts';
import { isBye, type Match } from './match.ts';
import { titleOf, type Progress } from './progress.ts';
import type { Pairing, Round, Seed } from './strategy.ts';

/** One of the places in a box. */
export interface Place {
  /** Missing until it is known who takes it. */
  seed?: Seed;
  /** The match that its team comes from, where that is settled. */
  from?: { box: Box; as: 'winner' | 'loser' };
}

/** A match, a bye or the champion, drawn or still to come. */
export interface Box {
  column: number;
  /** The middle of the box, in rows from the top. A box is less than one row high. */
  middle: number;
  /** Matches are numbered from 1 as they are paired. A bye has no number. */
  number?: number;
  section?: string;
  places: Place[];
  /** Missing while its round is still to come. */
  match?: Match;
  /** Its loser, if they have no match left. */
  out?: Seed;
}

/** A round's boxes from the top down. */
export interface Column {
  title: Wording;
  boxes: Box[];
  /** Its teams will come out of a draw that has not been made, so no line leads into it. */
  undrawn: boolean;
}

/** A tournament laid out in columns and rows. */
export interface Diagram {
  columns: Column[];
  champion: Box;
  rows: number;
  /** Where each section, such as the losers’ side, begins. `title` is as the draw has it. */
  bands: { title: string; top: number; column: number }[];
  /** Each column has one match, which stands a step higher than the one before. */
  isLadder?: true;
}

/** The room for a section's title, in rows. */
const BAND_TITLE = 0.3;

/** A ladder's measures, in rows. A long one has lower steps, so that it still fits a screen. */
const LADDER = { height: 2, highestStep: 0.55, lowestStep: 0.22, foot: 0.8 };

/**
 * Lays out the rounds so far and those to come. Each box is put level with the boxes that its
 * teams won, and those are stacked in its own order, so no two lines can cross.
 */
export function diagramOf(progress: Progress, toCome: readonly Round[]): Diagram {
  const { layout } = progress.tournament.format;
  const latest = new Map<Seed, { box: Box; winner: Seed }>();
  let numbered = 0;

  function placeOf(seed: Seed, drawn: boolean): Place {
    const last = latest.get(seed);
    if (!last) return { seed };
    const { box, winner } = last;
    const settled = drawn || layout === 'table' || box.match?.winner !== undefined;
    return { ...(settled && { seed }), from: { box, as: winner === seed ? 'winner' : 'loser' } };
  }

  function boxOf(pairing: Pairing, column: number, undrawn: boolean, match?: Match): Box {
    const places = pairing.teams.map((seed) => (undrawn ? {} : placeOf(seed, Boolean(match))));
    const number = isBye(pairing) ? undefined : ++numbered;
    const box = { column, middle: 0, number, section: pairing.section, places, match };
    const winner = match?.winner ?? favourite(pairing.teams);
    for (const seed of pairing.teams) latest.set(seed, { box, winner });
    return box;
  }

  const columns: Column[] = progress.rounds.map(({ title, matches, index }) => ({
    title,
    undrawn: false,
    boxes: matches.map((match) => boxOf(match, index, false, match)),
  }));
  for (const round of toCome) {
    const index = columns.length;
    // When two teams are left, there is only one way to pair them.
    const undrawn = layout === 'redrawn' && round.pairings.length > 1;
    const boxes = round.pairings.map((pairing) => boxOf(pairing, index, undrawn));
    columns.push({ title: titleOf(round, index), boxes, undrawn });
  }

  const [final, ...others] = columns.at(-1)?.boxes ?? [];
  const from = final && others.length === 0 ? ({ box: final, as: 'winner' } as const) : undefined;
  const champion = {
    column: columns.length,
    middle: 0,
    places: [{ seed: progress.champion, from }],
  };
  if (layout === 'table') return { columns, champion, rows: 0, bands: [] };

  for (const [seed, { box, winner }] of latest) {
    if (box.match?.winner !== undefined && seed !== winner) box.out = seed;
  }
  const place = layout === 'ladder' && columns.every(isStep) ? arrangeLadder : arrange;
  return { columns, champion, ...place(columns, champion) };
}

/** Whether a round is one match, between someone new and the winner of the round before. */
function isStep({ boxes: [box, other] }: Column, index: number): boolean {
  if (!box || other || box.places.length < 2) return false;
  const sources = box.places.flatMap(({ from }) => from ?? []);
  const climbed = sources.every((from) => from.as === 'winner' && from.box.column === index - 1);
  return climbed && sources.length === Math.min(index, 1);
}

/** Puts each match a step above the one before, and the champion at the top. */
function arrangeLadder(columns: Column[], champion: Box): Omit<Diagram, 'columns' | 'champion'> {
  const { height, highestStep, lowestStep, foot } = LADDER;
  const step = Math.min(highestStep, Math.max(lowestStep, height / columns.length));
  for (const box of [...columns.flatMap(({ boxes }) => boxes), champion]) {
    box.middle = 0.55 + step * (columns.length - box.column);
  }
  return { rows: 1 + step * columns.length + foot, bands: [], isLadder: true };
}

/** The boxes whose winners come to a box, each of which has a line to it. */
export function feedersOf({ places }: Box): Box[] {
  return places.flatMap(({ from }) => (from?.as === 'winner' ? from.box : []));
}

/** Gives every box its height on the page. */
function arrange(columns: Column[], champion: Box): Pick<Diagram, 'rows' | 'bands'> {
  const firstUndrawn = columns.findIndex((column) => column.undrawn);
  const joined = firstUndrawn < 0 ? columns : columns.slice(0, firstUndrawn);
  const placed = new Set<Box>();
  const bands: Diagram['bands'] = [];
  let rows = 0;

  function stack(box: Box): void {
    if (placed.has(box)) return;
    placed.add(box);
    feedersOf(box).forEach(stack);
    box.middle = middleOf(feedersOf(box)) ?? newRow(box);
  }

  function newRow({ section, column }: Box): number {
    if (section && section !== bands.at(-1)?.title) {
      bands.push({ title: section, top: rows, column });
      rows += BAND_TITLE;
    }
    return rows++ + 0.5;
  }

  for (const { boxes } of joined.toReversed()) boxes.forEach(stack);

  const loose = [...columns.slice(joined.length).map(({ boxes }) => boxes), [champion]];
  rows = Math.max(rows, ...loose.map((boxes) => boxes.length));
  for (const boxes of loose) {
    boxes.forEach((box, index) => {
      box.middle = middleOf(feedersOf(box)) ?? ((index + 0.5) * rows) / boxes.length;
    });
  }
  for (const { boxes } of columns) boxes.sort((a, b) => a.middle - b.middle);
  return { rows, bands };
}

function middleOf(boxes: readonly Box[]): number | undefined {
  if (boxes.length === 0) return undefined;
  return boxes.reduce((sum, box) => sum + box.middle, 0) / boxes.length;
}
