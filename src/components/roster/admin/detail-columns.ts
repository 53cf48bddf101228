import { phrase } from '../../../language/phrase.ts';
import type { Player } from '../../../league/roster/player.ts';
import type { Column } from '../../ui/table/uwo-table.ts';

const COLUMNS: Column<Player>[] = [
  { title: phrase('Member number'), value: ({ memberNumber = '' }) => memberNumber, minor: true },
  { title: phrase('Award group'), value: ({ awardGroup = '' }) => awardGroup, minor: true },
];

/** The columns for member numbers and award groups, each only if one of these players has one. */
export function detailColumns(players: readonly Player[]): Column<Player>[] {
  return COLUMNS.filter(({ value }) => players.some((player) => value?.(player)));
}
