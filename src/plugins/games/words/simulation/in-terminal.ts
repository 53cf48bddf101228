// Not translated: the command line stays English.
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import address from 'virtual:words-dictionary';
import { inEnglish } from '../../../../language/phrase.ts';
import type { OutsideStrategy } from '../strategies/outside.ts';
import { watchdog } from '../strategies/watchdog.ts';
import { figures } from './figures.ts';
import { checkSimulation, numberIn, simulate } from './simulation.ts';
import type { Report, Runner, Simulation } from './simulation.ts';
import type { Tally } from './tally.ts';

const MOST_THREADS = 256;

/** The options of the command line, by name. */
type Given = Record<string, string | true | undefined>;

function numberOf(text: Given[string]): number | undefined {
  return text === undefined ? undefined : numberIn(String(text));
}

function readSimulation(given: Given, outside: OutsideStrategy[]): Simulation {
  const simulation = {
    strategies: String(given.strategies ?? 'expert,top-score').split(/\s*,\s*/),
    games: numberOf(given.games) ?? 1000,
    seed: numberOf(given.seed) ?? 1,
    vowelRatio: numberOf(given['vowel-ratio']),
    outside,
  };
  checkSimulation(simulation);
  return simulation;
}

/** The file that the pages load, in memory that threads can share. */
async function sharedDictionary(): Promise<SharedArrayBuffer> {
  // This file is built into dist/launcher.
  const file = await readFile(new URL(`../pages${address}`, import.meta.url)).catch(() => {
    throw new Error('The dictionary is missing. Run npm run build.');
  });
  const shared = new SharedArrayBuffer(file.length);
  new Uint8Array(shared).set(file);
  return shared;
}

function runnerOn(thread: Worker): Runner {
  let finish: (tallies: Tally[]) => void;
  const failure = new Promise<never>((_, reject) => {
    thread.on('error', reject).on('message', watchdog(reject));
  });
  // With fewer batches than threads, a runner may never be asked.
  failure.catch(() => undefined);
  thread.on('message', (message) => Array.isArray(message) && finish(message as Tally[]));
  return (...batch) => {
    thread.postMessage(batch);
    return Promise.race([new Promise<Tally[]>((resolve) => (finish = resolve)), failure]);
  };
}

/** Rewrites one line on a terminal. In a log, writes a line for each tenth. */
function showProgress(total: number): (report: Report) => void {
  const { stderr } = process;
  let tenths = 0;
  return ({ games }) => {
    const text = `${games} of ${total} games (${Math.floor((games * 100) / total)}%)`;
    const reached = Math.floor((games * 10) / total);
    if (stderr.isTTY) stderr.write(`\r${text}${games === total ? '\n' : ''}`);
    else if (reached > tenths) stderr.write(`${text}\n`);
    tenths = reached;
  };
}

function table({ contenders }: Report): string {
  const columns = [
    ['Strategy', ...contenders.map(({ title }) => title)],
    ...figures.map((figure) =>
      [figure.heading, ...contenders.map(figure.show)].map((cell) => inEnglish(cell, 'en')),
    ),
  ].map((cells, column) => {
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (column === 0 ? cell.padEnd(width) : cell.padStart(width)));
  });
  const row = (index: number): string => columns.map((cells) => cells[index]).join('  ');
  return Array.from({ length: contenders.length + 1 }, (_, index) => row(index)).join('\n');
}

/** Runs `UWOBowl words simulate`: progress goes to stderr, and the result to stdout. */
export async function simulateInTerminal(given: Given, outside: OutsideStrategy[]): Promise<void> {
  const simulation = readSimulation(given, outside);
  const length = numberOf(given.threads) ?? Math.min(availableParallelism(), MOST_THREADS);
  if (!Number.isInteger(length) || length < 1 || length > MOST_THREADS) {
    throw new Error(`The number of threads must be a whole number from 1 to ${MOST_THREADS}.`);
  }
  const workerData = await sharedDictionary();
  const script = new URL(/* @vite-ignore */ './words-thread.js', import.meta.url);
  const threads = Array.from({ length }, () => new Worker(script, { workerData }));
  try {
    const onProgress = showProgress(simulation.games);
    const report = await simulate(simulation, threads.map(runnerOn), { onProgress });
    const { seed } = simulation;
    if (given.json) console.log(JSON.stringify({ seed, ...report }));
    else console.log(`${report.games} games from seed ${seed}\n${table(report)}`);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
