import { html, type TemplateResult } from 'lit';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import { whyNotDeleteTeam } from '../../../league/roster/hold.ts';
import type { Team } from '../../../league/roster/team.ts';
import { read, refuseIf, type Stored } from '../../../storage/db/index.ts';
import type { TeamProfile } from '../../../storage/history/index.ts';
import { deleteTeam, holds, type StoredRoster } from '../../../storage/roster/index.ts';
import type { Visit } from '../../admin/section.ts';
import { link } from '../../history/links.ts';
import '../../history/uwo-team-page.ts';
import { goInstead } from '../../ui/admin/address.ts';
import { actionsColumn, recordButtons } from '../../ui/admin/buttons.ts';
import { confirmDeletion } from '../../ui/admin/confirm.ts';
import '../../ui/admin/uwo-page-header.ts';
import { editTeam } from './uwo-team-form.ts';
import './uwo-roster-list.ts';
import type { RosterList } from './uwo-roster-list.ts';

type Row = Stored<Team> & { players: string };

const LIST: RosterList<Row> = {
  heading: phrase('Teams'),
  detail: phrase('A player may be on several.'),
  words: { add: phrase('Add a team'), label: phrase('teams'), none: phrase('No teams yet') },
  rowsOf,
  columnsFor: () => [
    {
      title: phrase('Name'),
      value: ({ name }) => name,
      cell: ({ key, name }) => link('teams', key, name),
    },
    { title: phrase('Rank'), value: ({ rank }) => rank },
    { title: phrase('Players'), value: ({ players }) => players, minor: true },
    actionsColumn<Row>({ name: ({ name }) => name, edit: editTeam, remove: removeTeam }),
  ],
  howToBegin: () => {
    const players = html`<a href="#players">${msg('league players')}</a>`;
    const rules = html`<a href="#house-rules">${msg('house rules')}</a>`;
    return msgParts(
      str`A team is one to four ${players}, or more if the ${rules} allow. A roster that names teams brings them in too.`,
    );
  },
  add: editTeam,
};

/** The list of teams, or one team's page. */
export function page({ path: [key], plugins }: Visit): TemplateResult {
  if (!key) return html`<uwo-roster-list .list=${LIST}></uwo-roster-list>`;
  return html`
    <uwo-team-page .key=${key} .kinds=${plugins.all('pins')} .header=${header}></uwo-team-page>
  `;
}

function header(team: TeamProfile | undefined): TemplateResult {
  if (!team) return html`<uwo-page-header heading=${msg('Team')}></uwo-page-header>`;
  const buttons = recordButtons({
    edit: () => editTeam(team),
    remove: () => removeTeam(team, () => goInstead('teams')),
  });
  return html`<uwo-page-header heading=${team.name}>${buttons}</uwo-page-header>`;
}

function rowsOf({ players, teams }: StoredRoster): Row[] {
  const names = new Map(players.map((player) => [player.key, fullName(player)]));
  return teams.map((team) => ({
    ...team,
    players: team.members.flatMap((key) => names.get(key) ?? []).join(', '),
  }));
}

/** Deletes a team, having asked. */
function removeTeam(team: Stored<Team>, afterwards?: () => void): Promise<void> {
  const consequences = async (): Promise<string> => {
    refuseIf(whyNotDeleteTeam(team, await read((view) => view.all(holds))));
    return msg(
      'Its players stay, with their own scores. The team’s totals leave the rankings. This cannot be undone.',
    );
  };
  const remove = (): Promise<void> => deleteTeam(team);
  return confirmDeletion({ name: team.name, consequences, remove, afterwards });
}
