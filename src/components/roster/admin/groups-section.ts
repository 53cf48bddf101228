import { html, type TemplateResult } from 'lit';
import { fullName } from '../../../bowling/game.ts';
import { phrase } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Group } from '../../../league/roster/group.ts';
import type { Stored } from '../../../storage/db/index.ts';
import { deleteGroup } from '../../../storage/roster/index.ts';
import { actionsColumn } from '../../ui/admin/buttons.ts';
import { confirmDeletion } from '../../ui/admin/confirm.ts';
import { editGroup } from './uwo-group-form.ts';
import './uwo-roster-list.ts';
import type { RosterList } from './uwo-roster-list.ts';

type Row = Stored<Group>;

const LIST: RosterList<Row> = {
  heading: phrase('Walk-in groups'),
  detail: phrase('Guests who start a game on the kiosk with one touch. Their scores are not kept.'),
  words: { add: phrase('Add a group'), label: phrase('groups'), none: phrase('No groups yet') },
  rowsOf: ({ groups }) => groups,
  columnsFor: () => [
    { title: phrase('Name'), value: ({ name }) => name },
    { title: phrase('Guests'), value: ({ guests }) => guests.map(fullName).join(', ') },
    actionsColumn<Row>({ name: ({ name }) => name, edit: editGroup, remove: removeGroup }),
  ],
  howToBegin: () =>
    msg('Enter a party at the desk, and their names are waiting when they reach the lane.'),
  add: editGroup,
};

/** The list of walk-in groups. */
export function page(): TemplateResult {
  return html`<uwo-roster-list .list=${LIST}></uwo-roster-list>`;
}

function removeGroup(group: Stored<Group>): Promise<void> {
  return confirmDeletion({
    name: group.name,
    consequences: () => msg('The kiosk will no longer offer it. A game that it has begun goes on.'),
    remove: () => deleteGroup(group),
  });
}
