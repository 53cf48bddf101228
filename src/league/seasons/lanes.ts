import { phrase, str, type Wording } from '../../language/phrase.ts';

const HIGHEST_LANE = 200;

/** Some lanes, lowest first, or why there are none. */
export interface ReadLanes {
  lanes: number[];
  problem?: Wording;
}

const refuse = (problem: Wording): ReadLanes => ({ lanes: [], problem });

/** The pairs of lanes that text such as `1-6, 9-10` names, or why it names none that can be used. */
export function readLanes(typed: string): ReadLanes {
  const read = readAnyLanes(typed);
  const lone = read.lanes.find((lane, at) => at % 2 === 0 && read.lanes[at + 1] !== lane + 1);
  return lone ? refuse(phrase(str`Lane ${lone} has no lane beside it to make a pair.`)) : read;
}

/** As `readLanes`, for lanes that need not make pairs. */
export function readAnyLanes(typed: string): ReadLanes {
  const parts = typed
    .replace(/\s*(?:[-–—]|to|à)\s*/gi, '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (parts.length === 0) return refuse(phrase('Enter the lanes, such as 1-6.'));

  const lanes = new Set<number>();
  for (const part of parts) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from >= 1 && from <= to && to <= HIGHEST_LANE)) {
      return refuse(
        phrase(str`“${part}” is not a lane from 1 to ${HIGHEST_LANE}, or a run such as 1-6.`),
      );
    }
    for (let lane = from; lane <= to; lane++) {
      if (lanes.has(lane)) return refuse(phrase(str`Lane ${lane} is there twice.`));
      lanes.add(lane);
    }
  }
  return { lanes: [...lanes].sort((a, b) => a - b) };
}

/** Lanes as `readLanes` reads them. */
export function writeLanes(lanes: readonly number[]): string {
  const firsts = lanes.filter((lane) => !lanes.includes(lane - 1));
  const lasts = lanes.filter((lane) => !lanes.includes(lane + 1));
  const runs = firsts.map((first, run) =>
    first === lasts[run] ? first : `${first}-${lasts[run]}`,
  );
  return runs.join(', ');
}
