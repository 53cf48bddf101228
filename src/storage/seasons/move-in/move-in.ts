import { phrase } from '../../../language/phrase.ts';
import type { ScoreCell } from '../../../league/files/rows.ts';
import type { Keyed } from '../../../league/problems.ts';
import { playerProblems, type Player } from '../../../league/roster/player.ts';
import { madeUpId } from '../../../league/roster/made-up-id.ts';
import { cardId } from '../../../league/seasons/cards.ts';
import {
  handicapId,
  moveInOf,
  rulingId,
  withoutMoveIn,
  withPast,
  type MoveIn,
  type Past,
} from '../../../league/seasons/move-in/move-in.ts';
import {
  planPastScores,
  type ScoresAnswers,
  type ScoresPlan,
} from '../../../league/seasons/move-in/scores/plan.ts';
import { checkTotals } from '../../../league/seasons/move-in/totals/check.ts';
import type { Totals } from '../../../league/seasons/move-in/totals/totals.ts';
import type { SeasonRecords } from '../../../league/seasons/season.ts';
import {
  change,
  encode,
  read,
  refuseIf,
  type Collection,
  type Draft,
  type Seen,
  type Stored,
  type View,
  type WithProgress,
} from '../../db/index.ts';
import { players } from '../../roster/index.ts';
import {
  rulings,
  seasonIn,
  SEASONS,
  seasons,
  setHandicaps,
  typedCards,
  whyClosed,
  type StoredSeasonRecords,
} from '../seasons.ts';
import { syncGamesWithCards } from '../sync-games.ts';
import { replaceImportedGames } from './imported-games.ts';
import { moveIns } from './records.ts';

// Each move-in starts from the season as it would be without the last one, and so replaces it.

/** A season, as moving in sees it. */
export interface Moving {
  records: StoredSeasonRecords;
  moveIn?: MoveIn;
  /** Its records without that move-in. */
  open: SeasonRecords;
  players: Keyed<Player>[];
}

/** The collections that `readMoving` reads, for `liveQuery`. */
export const MOVING: readonly Collection[] = [...SEASONS, moveIns];

/** A season with how it moved in, if it has. */
export function readMoving(key: string): Promise<Moving> {
  return read((view) => movingIn(view, key));
}

/** Moves a league in from its totals. A `Refusal` names each box that cannot be read. */
export function moveInTotals(seen: Seen, totals: Totals, perfect: number): Promise<void> {
  return change(async (draft) => {
    await draft.current(seasons, seen);
    const moving = await movingIn(draft, seen.key);
    const added = addPlayers(draft, totals.newcomers, moving.players);
    const bowlers = Object.entries(totals.bowlers).map(
      ([key, one]) => [added.get(key)?.key ?? key, one] as const,
    );
    const stored = {
      ...totals,
      bowlers: Object.fromEntries(bowlers),
      newcomers: [...added.values()],
    };
    const { past, problems } = checkTotals(moving.open, stored, moving.players, perfect);
    refuseIf(problems);
    await write(draft, moving, past);
  });
}

/** Moves a league in from every score. It is planned again here, in case the preview is out of date. */
export function moveInScores(
  key: string,
  cells: readonly ScoreCell[],
  perfect: number,
  answers: ScoresAnswers,
  options: WithProgress & { fileName?: string } = {},
): Promise<ScoresPlan> {
  return change(async (draft) => {
    const moving = await movingIn(draft, key);
    let plan = planPastScores(moving.open, cells, moving.players, perfect, answers);
    if (plan.needsAnswers) refuseIf(phrase('Some questions about the file have no answer yet.'));
    if (plan.past.week === 0) refuseIf(phrase('The file has no scores that the season can take.'));
    const added = addPlayers(draft, plan.bowlers.newcomers, moving.players);
    if (added.size > 0) {
      const keys = plan.bowlers.names.map(
        ({ label, player }) =>
          [label, player ? (added.get(player.key) ?? player).key : null] as const,
      );
      const everyone = [...moving.players, ...added.values()];
      plan = planPastScores(moving.open, cells, everyone, perfect, {
        ...answers,
        matches: Object.fromEntries(keys),
      });
    }
    await write(draft, moving, plan.past, options.fileName);
    return plan;
  }, options);
}

/** Takes a move-in back. The players that it added stay, and so does all that was bowled here. */
export function undoMoveIn(key: string): Promise<void> {
  return change(async (draft) => write(draft, await movingIn(draft, key)));
}

async function movingIn(view: View, key: string): Promise<Moving> {
  const [{ records }, moveIn] = [await seasonIn(view, key), await view.get(moveIns, key)];
  return {
    records,
    moveIn,
    open: withoutMoveIn(records, moveIn),
    players: await view.all(players),
  };
}

/** Stores newcomers, and gives each by the key that stood for them. */
function addPlayers(
  draft: Draft,
  newcomers: readonly Keyed<Player>[],
  others: readonly Player[],
): Map<string, Stored<Player>> {
  const ids = new Set(others.map(({ id }) => id));
  return new Map(
    newcomers.map(({ key, ...named }) => {
      const player = { ...named, id: ids.has(named.id) ? madeUpId(named, ids) : named.id };
      refuseIf(Object.values(playerProblems(player, others))[0]);
      ids.add(player.id);
      return [key, draft.add(players, player)];
    }),
  );
}

async function write(
  draft: Draft,
  { records, open }: Moving,
  past?: Past,
  fileName?: string,
): Promise<void> {
  const { key, version } = records.season;
  refuseIf(whyClosed(records.season));
  const after = past ? withPast(open, past) : open;
  draft.update(seasons, { ...after.season, key, version });
  replace(draft, typedCards, records.typed, after.typed, (card) => `${key}/${cardId(card)}`);
  replace(draft, rulings, records.rulings, after.rulings, (one) => `${key}/${rulingId(one)}`);
  replace(
    draft,
    setHandicaps,
    records.handicaps,
    after.handicaps ?? [],
    (one) => `${key}/${handicapId(one)}`,
  );
  await draft.set(moveIns, key, past && moveInOf(open.season, past, fileName));
  await replaceImportedGames(draft, records.season, past?.cards ?? []);
  await syncGamesWithCards(draft, key);
}

/** Writes only what differs, since a corrected file changes few of a season's records. */
function replace<Data extends object>(
  draft: Draft,
  collection: Collection<Data>,
  before: readonly Stored<Data>[],
  after: readonly Data[],
  keyOf: (data: Data) => string,
): void {
  const stored = new Map(before.map((record) => [record.key, record]));
  const textOf = (data: Data): string => JSON.stringify(encode(collection, data));
  for (const data of after) {
    const key = keyOf(data);
    const was = stored.get(key);
    stored.delete(key);
    if (!was) draft.add(collection, data, key);
    else if (textOf(was) !== textOf(data))
      draft.update(collection, { ...data, key, version: was.version });
  }
  for (const record of stored.values()) draft.remove(collection, record);
}
