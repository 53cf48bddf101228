import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { ROSTER_MEANINGS } from '../../../league/files/columns.ts';
import { readRosterByLine } from '../../../league/files/index.ts';
import type { FileReading, Meanings, ReadOptions, RosterRow } from '../../../league/files/rows.ts';
import type { PlannedTeam, RosterPlan } from '../../../league/files/import/roster-plan.ts';
import type { OtherName } from '../../../league/files/import/roster-players.ts';
import type { Player } from '../../../league/roster/player.ts';
import {
  importRoster,
  previewRoster,
  rosterCounts,
  type ImportOptions,
} from '../../../storage/files/index.ts';
import { detailColumns } from '../../roster/admin/detail-columns.ts';
import { widenOffer } from '../../roster/admin/uwo-widen-offer.ts';
import { choice } from '../../ui/uwo-choice.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import { FileImport, type Checked } from './file-import.ts';
import { countsSentence, findings, firstRows, inLineOrder } from './findings.ts';

interface Answers {
  meanings?: Meanings;
  /** The ids whose names the file corrects. */
  renames?: string[];
}

const playerColumns = (players: Player[]): Column<Player>[] => [
  { title: msg('First name'), value: ({ firstName }) => firstName },
  { title: msg('Last name'), value: ({ lastName }) => lastName },
  { title: msg('Id'), value: ({ id }) => id },
  ...detailColumns(players),
];

/** A player whom the league has already is not in the plan, and shows by id. */
const teamColumns = (names: Map<string, string>): Column<PlannedTeam>[] => [
  { title: msg('Team'), value: ({ name }) => name },
  { title: msg('Rank'), value: ({ rank }) => rank },
  {
    title: msg('Players'),
    value: ({ memberIds }) => memberIds.map((id) => names.get(id) ?? id).join(', '),
  },
];

/** Imports players and teams. */
@customElement('uwo-roster-import')
export class UwoRosterImport extends FileImport<RosterRow, RosterPlan, Answers> {
  protected readonly heading = phrase('Import a roster');
  protected readonly pickerLabel = phrase('Choose a roster');
  protected readonly needs = phrase(
    'It needs each player’s name, and may give id, team, rank, member number and award group.',
  );
  protected readonly offered = ROSTER_MEANINGS;
  protected readonly counts = rosterCounts;

  protected read(bytes: Uint8Array, options: ReadOptions): Promise<FileReading<RosterRow>> {
    return readRosterByLine(bytes, { ...options, meanings: this.answers.meanings });
  }

  protected async plan({ rows, problems }: FileReading<RosterRow>): Promise<RosterPlan> {
    const plan = await previewRoster(rows, this.answers.renames);
    return { ...plan, problems: inLineOrder(problems, plan.problems) };
  }

  /** A row with another name for an id is left out unless told otherwise, so nothing has to wait. */
  protected asks(): boolean {
    return false;
  }

  protected preview({ plan }: Checked<RosterRow, RosterPlan>): unknown {
    const { newPlayers, knownPlayers, updatedPlayers, otherNames, newTeams, changedTeams, needs } =
      plan;
    const columns = teamColumns(new Map(newPlayers.map((one) => [one.id, fullName(one)])));
    return html`
      ${needs ? widenOffer(needs) : nothing}
      <p>
        ${countsSentence(html`<b>${msg(str`${newPlayers.length} {new player|new players}`)}</b>`, knownPlayers)}
        ${msg('Nobody is deleted or taken off a team.')}
      </p>
      ${firstRows(msg('Names that differ'), otherNames, [{ title: msg('The file has another name'), cell: (other) => this.nameChoice(other) }])}
      ${findings(plan.problems, plan.notices)}
      ${firstRows(msg('New players'), newPlayers, playerColumns(newPlayers))}
      ${firstRows(msg('Players who are updated'), updatedPlayers, playerColumns(updatedPlayers))}
      ${firstRows(msg('New teams'), newTeams, columns)}
      ${firstRows(msg('Teams that change'), changedTeams, columns)}
    `;
  }

  protected write(rows: RosterRow[], options: ImportOptions): Promise<RosterPlan> {
    return importRoster(rows, { ...options, renames: this.answers.renames });
  }

  private nameChoice({ inLeague, inFile }: OtherName): unknown {
    const { renames = [] } = this.answers;
    const others = renames.filter((id) => id !== inFile.id);
    const options = [
      {
        value: false,
        label: msg(str`Keep ${fullName(inLeague)}`),
        detail: msg('The row is left out'),
      },
      {
        value: true,
        label: msg(str`Rename to ${fullName(inFile)}`),
        detail: msg('Their games stay theirs'),
      },
    ];
    const { id, memberNumber } = inFile;
    const question =
      memberNumber && memberNumber === inLeague.memberNumber
        ? msg(str`Who has the id ${id} and the member number ${memberNumber}?`)
        : msg(str`Who has the id ${id}?`);
    return choice(question, options, renames.includes(inFile.id), (rename) =>
      this.answer({ renames: rename ? [...others, inFile.id] : others }),
    );
  }
}
