import pencil from '@phosphor-icons/core/bold/pencil-simple-bold.svg?raw';
import plus from '@phosphor-icons/core/bold/plus-bold.svg?raw';
import trash from '@phosphor-icons/core/bold/trash-bold.svg?raw';
import { html, nothing, type TemplateResult } from 'lit';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { iconButton, pictureButton, type Press } from '../buttons.ts';
import type { Column } from '../table/uwo-table.ts';

/** The main button of a list's page. */
export function addButton(label: Wording, press: Press): TemplateResult {
  return pictureButton(label, plus, press, 'primary');
}

/** One of many buttons with the same word. `label` tells it from the others, for a screen reader. */
export function rowButton(word: unknown, label: Wording, press: Press, look = ''): TemplateResult {
  return html`<button class="button ${look}" aria-label=${label} @click=${press}>${word}</button>`;
}

/** One underlined word to press, as the last column of a table. */
export function buttonColumn<Row>(
  word: Wording,
  label: (row: Row) => Wording,
  press: (row: Row) => unknown,
): Column<Row> {
  return {
    title: phrase('Actions'),
    look: 'actions',
    cell: (row) => rowButton(html`<u>${word}</u>`, label(row), () => press(row), 'quiet'),
  };
}

/** Edit and Delete, for the header of one record's page. */
export function recordButtons(actions: { edit?: Press; remove: Press }): TemplateResult {
  const { edit, remove } = actions;
  return html`
    ${edit ? pictureButton(msg('Edit'), pencil, edit) : nothing}
    ${pictureButton(msg('Delete'), trash, remove)}
  `;
}

/** Edit and Delete, as the last column of a table. */
export function actionsColumn<Row>(actions: {
  name: (row: Row) => Wording;
  edit?: (row: Row) => unknown;
  remove: (row: Row) => unknown;
}): Column<Row> {
  const { name, edit, remove } = actions;
  return {
    title: phrase('Actions'),
    look: 'actions',
    cell: (row) => [
      edit ? iconButton(msg(str`Edit ${name(row)}`), pencil, () => edit(row)) : nothing,
      iconButton(msg(str`Delete ${name(row)}`), trash, () => remove(row)),
    ],
  };
}
