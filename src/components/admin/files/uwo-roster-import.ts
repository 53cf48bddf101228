import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { readRosterByLine, type Reading, type RosterRow } from '../../../league/files/index.ts';
import type { PlannedTeam, RosterPlan } from '../../../league/import/roster-plan.ts';
import type { Player } from '../../../league/player.ts';
import type { WithProgress } from '../../../storage/progress.ts';
import { importRoster, previewRoster } from '../../../storage/transfer.ts';
import { counted, tallied } from '../../league/wording.ts';
import '../../ui/uwo-table.ts';
import type { Column } from '../../ui/uwo-table.ts';
import { FileImport } from './file-import.ts';
import { alreadyKnown, findings, inLineOrder, refuseUnreadable } from './findings.ts';

const PLAYER_COLUMNS: Column<Player>[] = [
  { title: 'First name', value: ({ firstName }) => firstName },
  { title: 'Last name', value: ({ lastName }) => lastName },
  { title: 'Id', value: ({ id }) => id },
];

/** A player whom the league has already is not in the plan, and shows by id. */
const teamColumns = (names: Map<string, string>): Column<PlannedTeam>[] => [
  { title: 'Team', value: ({ name }) => name },
  { title: 'Rank', value: ({ rank }) => rank },
  {
    title: 'Players',
    value: ({ memberIds }) => memberIds.map((id) => names.get(id) ?? id).join(', '),
  },
];

/** Imports players and teams. */
@customElement('uwo-roster-import')
export class UwoRosterImport extends FileImport {
  protected readonly heading = 'Import a roster';
  protected readonly pickerLabel = 'Choose a roster';
  protected readonly needs =
    'It needs an id and a name for each player, and may give team and rank.';

  private reading!: Reading<RosterRow>;
  private plan!: RosterPlan;

  protected async read(bytes: Uint8Array, progress: WithProgress): Promise<void> {
    this.reading = await readRosterByLine(bytes, progress);
    refuseUnreadable(this.reading.problems);
    await this.refresh();
  }

  protected async refresh(): Promise<void> {
    const plan = await previewRoster(this.reading.rows);
    this.plan = { ...plan, problems: inLineOrder(this.reading.problems, plan.problems) };
  }

  protected preview(): unknown {
    const { newPlayers, knownPlayers, newTeams, changedTeams, problems, notices } = this.plan;
    const columns = teamColumns(new Map(newPlayers.map((one) => [one.id, fullName(one)])));
    return html`
      <p>
        <b>${counted(newPlayers.length, 'new player')}</b>${alreadyKnown(knownPlayers)}. Nobody is
        renamed, deleted or taken off a team.
      </p>
      ${findings(problems, notices)} ${table('New players', newPlayers, PLAYER_COLUMNS)}
      ${table('New teams', newTeams, columns)} ${table('Teams that change', changedTeams, columns)}
    `;
  }

  protected gain(): string {
    return gainOf(this.plan);
  }

  protected async write(progress: WithProgress): Promise<string> {
    return gainOf(await importRoster(this.reading.rows, progress));
  }
}

function gainOf({ newPlayers, newTeams, changedTeams }: RosterPlan): string {
  return tallied({ player: newPlayers.length, team: newTeams.length + changedTeams.length });
}

function table<Row>(heading: string, rows: readonly Row[], columns: Column<Row>[]): unknown {
  if (rows.length === 0) return nothing;
  return html`
    <h3>${heading}</h3>
    <uwo-table label=${heading} .pageSize=${5} .rows=${rows} .columns=${columns}></uwo-table>
  `;
}
