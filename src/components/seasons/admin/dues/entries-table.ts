import { html, nothing, type TemplateResult } from 'lit';
import { writeMoney } from '../../../../language/formats.ts';
import { joined } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { localTime } from '../../../../league/local-time.ts';
import type { Dues } from '../../../../league/seasons/dues/dues.ts';
import { ENTRY_NAMES, type TracedEntry } from '../../../../league/seasons/dues/entries.ts';
import { payerName, remarkOnEntry } from '../../../../league/seasons/dues/tables.ts';
import '../../../ui/table/uwo-table.ts';
import type { Column } from '../../../ui/table/uwo-table.ts';
import { whenOf } from '../../../ui/wording.ts';

/** When an entry was made, by the centre's clock. */
export function whenMade({ made }: TracedEntry): string {
  return say(whenOf(localTime(new Date(made))));
}

/** An entry's amount, struck through if it no longer counts. */
export function amountOf({ cents, state }: TracedEntry): TemplateResult {
  return state === 'counts' ? html`${writeMoney(cents)}` : html`<s>${writeMoney(cents)}</s>`;
}

/** An entry's kind, with what has become of it. It needs `tagStyles`. */
export function kindOf(entry: TracedEntry): TemplateResult {
  const remark = remarkOnEntry(entry);
  return html`${ENTRY_NAMES[entry.kind]}
  ${remark ? html`<span class="tag">${remark}</span>` : nothing}`;
}

/** Every entry of a season, the latest first. */
export function entriesTable(dues: Dues): TemplateResult {
  if (dues.entries.length === 0)
    return html`<p class="soft">${msg('Nothing has been paid yet.')}</p>`;
  const columns: Column<TracedEntry>[] = [
    {
      title: msg('Entered', {
        id: 'entered-on',
        desc: 'Heads the dates on which payments were entered',
      }),
      value: ({ made }) => made,
      cell: whenMade,
      minor: true,
    },
    { title: msg('Week'), value: ({ week }) => week, look: 'figures' },
    { title: msg('Who'), value: (entry) => say(payerName(dues, entry)) },
    {
      title: msg('Entry', {
        id: 'dues-entry',
        desc: 'A payment, refund or other line in the dues',
      }),
      value: (entry) => say(joined([ENTRY_NAMES[entry.kind], remarkOnEntry(entry)])),
      cell: kindOf,
    },
    { title: msg('Amount'), value: ({ cents }) => cents / 100, cell: amountOf, look: 'figures' },
    { title: msg('Note'), value: ({ note = '' }) => note, minor: true },
  ];
  const rows = dues.entries.toReversed();
  return html`<uwo-table
    label=${msg('payments')}
    searchable
    .rows=${rows}
    .columns=${columns}
  ></uwo-table>`;
}
