import { html, nothing, type TemplateResult } from 'lit';
import { fullName } from '../../../../bowling/game.ts';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { entryName, type BowlingEvent, type EventEntry } from '../../../../league/events/event.ts';
import { hasQuestions, type SignUpPlan } from '../../../../league/events/files/plan.ts';
import { firstRows } from '../../../files/admin/findings.ts';
import type { Column } from '../../../ui/table/uwo-table.ts';
import '../../../ui/uwo-notice.ts';

/** What an import would do, in figures. */
export function summaryOf(plan: SignUpPlan): TemplateResult {
  const { added, changed, known } = plan;
  const unplaced = [...added, ...changed].filter(({ lane }) => lane === undefined).length;

  return html`
    <p>
      ${hasQuestions(plan) ? nothing : html`<b>${msg(str`New entries: ${added.length}.`)}</b>`}
      ${known > 0 ? msg(str`Already in the event: ${known}.`) : nothing}
      ${msg('Nobody is removed, and no score changes.')}
    </p>
    ${
      unplaced > 0
        ? html`<uwo-notice>
            ${msg(str`Entries that find no free lane: ${unplaced}. They are entered without one, until you add lanes or squads.`)}
          </uwo-notice>`
        : nothing
    }
  `;
}

/** The new entries as they will be stored, and the event's own that the sheet does not have. */
export function entryTables(event: BowlingEvent, plan: SignUpPlan): TemplateResult {
  const columns = entryColumns(event);
  return html`
    ${firstRows(msg('New entries'), plan.added, columns)}
    ${firstRows<EventEntry>(msg('Entries that are not in this file, and stay'), plan.notInFile, columns)}
  `;
}

function entryColumns({ divisions, squads }: BowlingEvent): Column<EventEntry>[] {
  const columns: (Column<EventEntry> | false)[] = [
    {
      title: msg('Entry'),
      value: (entry) =>
        entry.name
          ? msg(str`${entry.name}: ${entry.bowlers.map(fullName).join(', ')}`)
          : entryName(entry),
    },
    {
      title: msg('Average'),
      value: ({ bowlers }) => bowlers.map(({ average }) => average ?? '–').join(', '),
    },
    divisions.length > 0 && {
      title: msg('Division'),
      value: ({ division }) => divisions[division] ?? '',
      minor: true,
    },
    squads.length > 0 && {
      title: msg('Squad'),
      value: ({ squad }) => squads[squad] ?? '',
      minor: true,
    },
    { title: msg('Lane'), value: ({ lane }) => lane ?? '–', look: 'figures' },
  ];
  return columns.filter((column) => column !== false);
}
