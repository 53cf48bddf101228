import ELK, { type ElkExtendedEdge, type ElkNode } from 'elkjs/lib/elk.bundled.js';
import type { Chart, ChartState, Row } from './chart.ts';
import { NAME_SIZE, ROW_SIZE, sizeOf, widthOf } from './lettering.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A state, its starting dot, or the note that holds what is true anywhere inside it. */
export interface Shape extends Box {
  role: 'state' | 'start' | 'note';
  state: ChartState;
  isRegion: boolean;
}

export interface Line {
  points: { x: number; y: number }[];
  rows: Row[];
  label?: Box;
}

/** A chart with a place for everything. Shapes come outermost first. */
export interface Layout {
  name: string;
  width: number;
  height: number;
  shapes: Shape[];
  lines: Line[];
}

export const PADDING = 10;
export const HEADER = 34;

const ROOM_FOR_AN_ARROW = 11;

/** The shape of the screen or page that a diagram should fill. */
const BEST_ASPECT = 1.4;

const SPACING = {
  'elk.padding': `[top=${HEADER + 4},left=16,bottom=16,right=16]`,
  'elk.spacing.nodeNode': '28',
  'elk.spacing.edgeNode': '18',
  'elk.spacing.edgeEdge': '14',
  'elk.layered.spacing.nodeNodeBetweenLayers': '20',
  'elk.layered.spacing.edgeNodeBetweenLayers': '16',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

/** The heading of a state's note. */
export const noteTitle = (state: ChartState): string => `anywhere in ${state.name}`;

/** Lays a chart out downwards or across, whichever fills a screen better. */
export async function layOut(chart: Chart): Promise<Layout> {
  const down = await layOutTowards('DOWN', chart);
  const across = await layOutTowards('RIGHT', chart);
  const span = ({ width, height }: Layout): number => Math.max(width, height * BEST_ASPECT);
  return span(down) <= span(across) ? down : across;
}

async function layOutTowards(direction: string, { root, arrows }: Chart): Promise<Layout> {
  const parts = new Map<string, Omit<Shape, keyof Box>>();
  const edges: (ElkExtendedEdge & { rows: Row[] })[] = [];
  const connect = (from: string, to: string, rows: Row[] = []): void => {
    const { width, height } = sizeOf(rows);
    const layoutOptions = { 'elk.edgeLabels.inline': 'true' };
    const label = { text: 'label', width: width + PADDING, height: height + 6, layoutOptions };
    const labels = rows.length > 0 ? [label] : [];
    edges.push({ id: `line ${edges.length}`, sources: [from], targets: [to], labels, rows });
  };

  function nodeOf(state: ChartState, isRegion = false): ElkNode {
    const part = (role: Shape['role']): string => {
      const id = role === 'state' ? state.id : `${role} ${state.id}`;
      parts.set(id, { role, state, isRegion });
      return id;
    };
    const id = part('state');
    const leaving = arrows.filter(({ from }) => from === id);
    const inwards = leaving.filter(({ to }) => contains(state, to));
    const children = state.children.map((child) => nodeOf(child, state.type === 'parallel'));

    if (state.initial) {
      children.unshift({ id: part('start'), width: 12, height: 12 });
      connect(`start ${id}`, state.initial);
    }
    if (children.length > 0 && state.rows.length + inwards.length > 0) {
      children.push({
        id: part('note'),
        ...boxFor(widthOf(noteTitle(state), ROW_SIZE), state.rows),
      });
    }
    for (const arrow of leaving) {
      connect(inwards.includes(arrow) ? `note ${id}` : id, arrow.to, arrow.rows);
    }
    if (children.length > 0) return { id, children, layoutOptions: SPACING };

    const box = boxFor(widthOf(state.name, NAME_SIZE, true), state.rows);
    // Arrows may all meet one side, and their heads must not run together.
    const side = direction === 'DOWN' ? 'width' : 'height';
    const ends = arrows.filter(({ from, to }) => from === id || to === id).length;
    return { id, ...box, [side]: Math.max(box[side], ends * ROOM_FOR_AN_ARROW) };
  }

  const graph = await new ELK().layout<ElkNode>({
    id: 'whole chart',
    children: [nodeOf(root)],
    edges,
    layoutOptions: {
      ...SPACING,
      'elk.padding': '[top=8,left=8,bottom=8,right=8]',
      'elk.direction': direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  });

  const shapesIn = (node: ElkNode): Shape[] => {
    const part = parts.get(node.id);
    return [
      ...(part ? [{ ...part, ...boxOf(node) }] : []),
      ...(node.children ?? []).flatMap(shapesIn),
    ];
  };
  const lines = (graph.edges ?? []).map(({ sections = [], labels = [] }, index) => ({
    points: sections
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
    rows: edges[index]?.rows ?? [],
    label: labels[0] && boxOf(labels[0]),
  }));
  const { width, height } = boxOf(graph);
  return { name: root.name, width, height, shapes: shapesIn(graph), lines };
}

function contains(state: ChartState, id: string): boolean {
  return state.children.some((child) => child.id === id || contains(child, id));
}

function boxFor(titleWidth: number, rows: Row[]): { width: number; height: number } {
  const { width, height } = sizeOf(rows);
  return {
    width: Math.max(titleWidth + PADDING, width, 56) + 2 * PADDING,
    height: HEADER + 4 + (height && height + 6),
  };
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box {
  return {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(width),
    height: Math.round(height),
  };
}
