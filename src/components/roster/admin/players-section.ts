import { html, type TemplateResult } from 'lit';
import { fullName } from '../../../bowling/game.ts';
import { listed } from '../../../language/formats.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import { append } from '../../../league/lists.ts';
import { whyNotDeletePlayer } from '../../../league/roster/hold.ts';
import type { Player } from '../../../league/roster/player.ts';
import { teamsWithout } from '../../../league/roster/team.ts';
import { read, refuseIf, type Stored } from '../../../storage/db/index.ts';
import { eventsAwaiting } from '../../../storage/events/index.ts';
import type { PlayerProfile } from '../../../storage/history/index.ts';
import { deletePlayer, rosterIn, type StoredRoster } from '../../../storage/roster/index.ts';
import type { Visit } from '../../admin/section.ts';
import { link } from '../../history/links.ts';
import '../../history/uwo-player-page.ts';
import { goInstead } from '../../ui/admin/address.ts';
import { actionsColumn, recordButtons } from '../../ui/admin/buttons.ts';
import { confirmDeletion } from '../../ui/admin/confirm.ts';
import '../../ui/admin/uwo-page-header.ts';
import { detailColumns } from './detail-columns.ts';
import { editPlayer } from './uwo-player-form.ts';
import './uwo-roster-list.ts';
import type { RosterList } from './uwo-roster-list.ts';

type Row = Stored<Player> & { teams: string };

const LIST: RosterList<Row> = {
  heading: phrase('Players'),
  detail: phrase('League players, whose scores are kept.'),
  words: { add: phrase('Add a player'), label: phrase('players'), none: phrase('No players yet') },
  rowsOf,
  columnsFor: (players) => [
    {
      title: phrase('Name'),
      value: ({ firstName, lastName }) => `${lastName}, ${firstName}`,
      cell: (player) => link('players', player.key, fullName(player)),
    },
    { title: phrase('Id'), value: ({ id }) => id },
    ...detailColumns(players),
    { title: phrase('Teams'), value: ({ teams }) => teams, minor: true },
    actionsColumn<Row>({ name: fullName, edit: editPlayer, remove: removePlayer }),
  ],
  howToBegin: () => {
    const roster = html`<a href="#files">${msg('import a roster')}</a>`;
    return msgParts(str`Add them one by one, or ${roster} from a spreadsheet.`);
  },
  add: editPlayer,
};

/** The list of players, or one player's page. */
export function page({ path: [key], plugins }: Visit): TemplateResult {
  if (!key) return html`<uwo-roster-list .list=${LIST}></uwo-roster-list>`;
  return html`
    <uwo-player-page .key=${key} .kinds=${plugins.all('pins')} .header=${header}></uwo-player-page>
  `;
}

function header(player: PlayerProfile | undefined): TemplateResult {
  if (!player) return html`<uwo-page-header heading=${msg('Player')}></uwo-page-header>`;
  const buttons = recordButtons({
    edit: () => editPlayer(player),
    remove: () => removePlayer(player, () => goInstead('players')),
  });
  return html`<uwo-page-header heading=${fullName(player)}>${buttons}</uwo-page-header>`;
}

function rowsOf({ players, teams }: StoredRoster): Row[] {
  const teamNames = new Map<string, string[]>();
  for (const { name, members } of teams) members.forEach((key) => append(teamNames, key, name));
  return players.map((player) => ({
    ...player,
    teams: teamNames.get(player.key)?.join(', ') ?? '',
  }));
}

/** Deletes a player, having said what that does to their teams. */
function removePlayer(player: Stored<Player>, afterwards?: () => void): Promise<void> {
  return confirmDeletion({
    name: fullName(player),
    consequences: () => consequences(player),
    remove: () => deletePlayer(player),
    afterwards,
  });
}

async function consequences(player: Stored<Player>): Promise<string> {
  const { teams, holds } = await read(rosterIn);
  refuseIf(whyNotDeletePlayer(player, teams, holds));
  const { smaller, emptied } = teamsWithout([player.key], teams);
  const events = await read((view) => eventsAwaiting(view, player.key));
  const names = (some: { name: string }[]): string => listed(some.map(({ name }) => name));
  return [
    smaller.length > 0 && msg(str`${player.firstName} will leave ${names(smaller)}.`),
    emptied.length > 0 &&
      msg(str`${names(emptied)} will be left with no players, and deleted too.`),
    events.length > 0 && msg(str`${player.firstName} will stay in ${names(events)} as a visitor.`),
    msg('Their scores leave the rankings. This cannot be undone.'),
  ]
    .filter(Boolean)
    .join(' ');
}
