import type { Wording } from '../../language/phrase.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import {
  contentOf,
  type Correction,
  type GameChanges,
} from '../../league/files/import/game-changes.ts';
import { pairUp } from '../../league/files/import/pairing.ts';
import {
  droppedScores,
  gamesFound,
  gamesOfTheNights,
  isMostlyAlike,
  ownersOf,
  reconcile,
  type Decisions,
  type Reconciled,
} from '../../league/files/import/reconcile.ts';
import type { TimeSlicer } from '../../league/files/time-slicer.ts';
import type { Roster } from '../../league/roster/roster.ts';
import type { Registry } from '../../plugins/registry.ts';
import {
  encode,
  envelope,
  inSlices,
  type Draft,
  type Stored,
  type View,
  type WithProgress,
} from '../db/index.ts';
import { games } from '../games/index.ts';
import { findGame, findGames, historyIn } from '../history/index.ts';
import { correctGamesIn } from '../finished-games/index.ts';
import { importsIn, only, stepsOf, type PastImport, type Step } from './import-log.ts';
import { correctEntries } from '../tournaments/index.ts';

/** What was written, and a sentence for each season and tournament that is affected. */
export interface Written {
  steps: Step[];
  effects: Wording[];
}

/** Compares a file's games with those that the league has. */
export async function compareGames(
  view: View,
  fileGames: readonly GameRecord[],
  roster: Roster,
  decisions: Decisions,
  fileName: string | undefined,
  slicer: TimeSlicer,
): Promise<Reconciled> {
  const [from, to] = datesOf(fileGames) ?? [];
  const dates = [...new Set(fileGames.map(({ date }) => date))];
  const histories = await (
    await historyIn(view)
  ).resultsOf(ownersOf(fileGames), { from, to, dates });
  const nights = await gamesOfTheNights(fileGames, histories, slicer.stage(0, 0));
  const stored = await findGames(view, nights);
  const pairing = await pairUp(fileGames, stored, decisions, slicer.stage(0.2, 0.7));

  const keys = await gamesOfEarlierCopies(view, fileGames, fileName, gamesFound(pairing));
  const earlier = stored.filter(({ key }) => keys.delete(key));
  const elsewhere = await findGames(view, [...keys]);
  const playerKeys = new Set(roster.players.map(({ key }) => key));
  const dropped = droppedScores(pairing, [...earlier, ...elsewhere], playerKeys);
  return reconcile(pairing, dropped, decisions, slicer.stage(0.7, 1));
}

/** The first and last date of some games. */
export function datesOf(records: readonly GameRecord[]): PastImport['dates'] {
  const dates = [...new Set(records.map(({ date }) => date))].sort();
  const [first, last] = [dates[0], dates.at(-1)];
  return first && last ? [first, last] : undefined;
}

/** Changes and removes stored games, and updates the seasons and tournaments that use them. */
export async function changeGames(
  draft: Draft,
  { changes, corrections }: GameChanges,
  plugins: Registry,
): Promise<Written> {
  const keys = changes.flatMap(({ before }) => before?.key ?? []);
  const current = new Map((await findGames(draft, keys)).map((game) => [game.key, game]));
  const steps: Step[] = [];
  const updated: Stored<GameRecord>[] = [];
  for (const { before, after, regrouped } of changes) {
    const seen = before && current.get(before.key);
    if (!seen) continue;
    if (after)
      updated.push(draft.update(games, { ...after, key: seen.key, version: seen.version }));
    else draft.remove(games, seen);
    steps.push({
      did: 'change-game',
      key: seen.key,
      ...(regrouped && { regroupedOn: seen.date }),
      before: envelope(games.format, encode(games, seen), seen.version),
      ...(after && { after: contentOf(after) }),
    });
  }
  for (const { gameKey: key, ...score } of corrections)
    steps.push({ did: 'correct', key, ...score });
  const effects = [
    ...(await correctEntries(draft, updated, plugins)),
    ...(await correctScores(draft, corrections, plugins)),
  ];
  return { steps, effects };
}

/** Adds the games that are new. */
export async function addGames(
  draft: Draft,
  { changes }: GameChanges,
  options: WithProgress,
): Promise<Step[]> {
  const steps: Step[] = [];
  const add = (slice: GameChanges['changes']): void => {
    for (const { before, after, regrouped } of slice) {
      if (before || !after) continue;
      const { key } = draft.add(games, after);
      steps.push({ did: 'add-game', key, ...(regrouped && { regroupedOn: after.date }) });
    }
  };
  await inSlices(changes, add, options);
  return steps;
}

/** Corrects scores as a game's own page does, and describes the effects in sentences. */
export async function correctScores(
  draft: Draft,
  corrections: readonly Correction[],
  plugins: Registry,
): Promise<Wording[]> {
  const effects: Wording[] = [];
  for (const gameKey of new Set(corrections.map((one) => one.gameKey))) {
    // Read one by one, since correcting a season's game may rewrite that season's other games.
    const game = await findGame(draft, gameKey);
    if (!game) continue;
    const ours = corrections.filter((one) => one.gameKey === gameKey);
    const totals = game.lines.map(
      ({ playerKey, total }) => ours.find((one) => one.playerKey === playerKey)?.to ?? total,
    );
    const { key, version } = game;
    effects.push(...(await correctGamesIn(draft, [{ key, version, totals }], plugins)));
  }
  return effects;
}

/**
 * An import is an earlier copy of a file if the file has at least half of its games. One with the
 * same name and about the same size need only be mostly alike, as when all its dates were wrong.
 */
async function gamesOfEarlierCopies(
  view: View,
  fileGames: readonly GameRecord[],
  fileName: string | undefined,
  found: ReadonlySet<string>,
): Promise<Set<string>> {
  const keys = new Set<string>();
  const dates = datesOf(fileGames);
  if (!dates) return keys;
  for (const past of await importsIn(view)) {
    if (!past.dates) continue;
    const overlaps = found.size > 0 && past.dates[0] <= dates[1] && past.dates[1] >= dates[0];
    const hasSameName = past.fileName === fileName;
    if (!overlaps && !hasSameName) continue;
    const added = only(await stepsOf(view, past.key), 'add-game').map(({ key }) => key);
    const isCopy =
      added.filter((key) => found.has(key)).length * 2 >= added.length ||
      (hasSameName && isMostlyAlike(await findGames(view, added), fileGames));
    if (isCopy) for (const key of added) keys.add(key);
  }
  return keys;
}
