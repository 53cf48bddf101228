import { html, nothing, type TemplateResult } from 'lit';
import { figure } from '../../../language/formats.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { CentrePreview } from '../../../league/backup/automatic.ts';
import { SET_ASIDE } from '../../../storage/db/index.ts';
import { actionDialog } from '../../ui/admin/action-dialog.ts';
import '../../ui/uwo-notice.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';
import { momentOf } from '../backup-age.ts';
import { collectionTitle } from '../collection-title.ts';

interface Row {
  name: string;
  current: number;
  incoming: number;
}

const COLUMNS: Column<Row>[] = [
  {
    title: phrase('Records', { id: 'stored-records', desc: 'Items of stored data' }),
    cell: ({ name }) => collectionTitle(name),
  },
  {
    title: phrase('Now', { id: 'count-now', desc: 'Heads the counts before a restore' }),
    cell: ({ current }) => figure(current),
    look: 'figures',
  },
  { title: phrase('Afterwards'), cell: ({ incoming }) => figure(incoming), look: 'figures' },
];

/** Records that only serve others, and would mean nothing to the reader. */
const UNLISTED = [
  SET_ASIDE,
  'event-roll-offs',
  'event-typed-scores',
  'holds',
  'import-steps',
  'season-move-ins',
  'season-replaced-games',
  'lane-logs',
];

const REPLACES = phrase(
  'It takes the place of the whole league. The league that it replaces is kept, so you can go back.',
);

/** Shows what a restore would do, and asks. */
export function restoreDialog(
  { made, current, incoming, damaged }: Omit<CentrePreview, 'made'> & { made: Date },
  answer: (restore: boolean) => unknown,
  outcome: unknown = REPLACES,
): TemplateResult {
  const rows = Object.keys({ ...current, ...incoming })
    .filter((name) => !UNLISTED.includes(name))
    .map((name) => ({
      name,
      current: current[name] ?? 0,
      incoming: incoming[name] ?? 0,
    }));
  const content = html`
    <p>${msg(str`It was made on ${momentOf(made)}.`)} ${outcome}</p>
    ${table(msg('records'), rows, COLUMNS, rowsThatFit())}
    ${
      damaged > 0
        ? html`<uwo-notice tone="error">
            ${msg(str`${damaged} {damaged record|damaged records} in the file will be set aside.`)}
          </uwo-notice>`
        : nothing
    }
  `;
  return actionDialog(msg('Restore this backup?'), content, {
    label: msg('Restore'),
    press: () => answer(true),
    cancel: () => answer(false),
    dangerous: true,
  });
}

/** A longer table would push the dialog's buttons off a low screen. */
function rowsThatFit(): number {
  return innerHeight < 900 ? 4 : 9;
}
