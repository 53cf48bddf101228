import pencil from '@phosphor-icons/core/bold/pencil-simple-bold.svg?raw';
import trash from '@phosphor-icons/core/bold/trash-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import { bowlersOf } from '../../../league/events/board/wording.ts';
import type { EventEntry } from '../../../league/events/event.ts';
import { hasScores, type EventProgress } from '../../../league/events/progress.ts';
import { seriesOf, type Series } from '../../../league/events/series.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { removeEntry, setEntryStatus } from '../../../storage/events/index.ts';
import { addButton, rowButton } from '../../ui/admin/buttons.ts';
import { confirmDeletion } from '../../ui/admin/confirm.ts';
import { tell } from '../../ui/admin/tell.ts';
import { inform } from '../../ui/ask.ts';
import { iconButton } from '../../ui/buttons.ts';
import '../../ui/table/uwo-table.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import { eventHref } from './address.ts';
import { askAboutMoves } from './ask-about-moves.ts';
import { eventStyles } from './event.styles.ts';
import { openEntryForm } from './form/uwo-entry-form.ts';

type Status = EventEntry['status'];

/** For each status: its tag, the button that gives it, and what is said once it is given. */
const STATUSES = {
  in: {
    tag: '',
    word: phrase('Bring back'),
    label: (name: string) => msg(str`Bring back ${name}`),
    done: (name: string) => msg(str`${name} is back in.`),
  },
  'no-show': {
    tag: phrase('No-show'),
    word: phrase('Mark no-show'),
    label: (name: string) => msg(str`Mark no-show: ${name}`),
    done: (name: string) => msg(str`${name} is a no-show. Bring back undoes it.`),
  },
  withdrawn: {
    tag: phrase('Withdrawn', { id: 'entry-withdrawn', desc: 'An entry that left an event' }),
    word: phrase('Withdraw', {
      id: 'withdraw-entry',
      desc: 'Notes that an entry has left an event',
    }),
    label: (name: string) =>
      msg(str`Withdraw ${name}`, {
        id: 'withdraw-named-entry',
        desc: 'Notes that an entry has left an event',
      }),
    done: (name: string) => msg(str`${name} has withdrawn. Bring back undoes it.`),
  },
};

/** An event's entries, to add, edit and delete, and to mark as no-shows or withdrawn. */
@customElement('uwo-event-entries')
export class UwoEventEntries extends LitElement {
  @property({ attribute: false }) progress!: EventProgress;
  @property({ attribute: false }) plugins!: Registry;

  static override styles = eventStyles;

  override render(): TemplateResult {
    const { progress, plugins } = this;
    const { event, entries } = progress;
    const add = hasScores(progress) ? msg('Add a late entry') : msg('Add an entry');
    const buttons = html`
      <div class="actions">
        ${addButton(add, () => openEntryForm(progress, plugins))}
        <a class="button" href=${eventHref(event.key, 'import')}>${msg('Import sign-ups')}</a>
      </div>
    `;
    return html`
      <div class="panel stack">
        ${event.status === 'closed' ? nothing : buttons}
        ${
          entries.length === 0
            ? html`<p class="soft">${msg('Nobody has entered yet.')}</p>`
            : html`<uwo-table
                searchable
                remember
                label=${msg('entries')}
                .rows=${entries.map((entry) => seriesOf(progress, entry))}
                .columns=${this.columns()}
              ></uwo-table>`
        }
      </div>
    `;
  }

  private columns(): Column<Series>[] {
    const { divisions, squads, rankedBy } = this.progress.event;
    const hasAverages = this.progress.entries.some(({ bowlers }) =>
      bowlers.some(({ average }) => average),
    );
    const columns: (Column<Series> | false)[] = [
      {
        title: msg('Entry'),
        value: (row) => `${row.name} ${bowlersOf(row.entry) ?? ''}`,
        cell: nameCell,
      },
      divisions.length > 1 && {
        title: msg('Division'),
        minor: true,
        value: ({ entry }) => divisions[entry.division] ?? '',
      },
      squads.length > 1 && {
        title: msg('Squad'),
        minor: true,
        value: ({ entry }) => squads[entry.squad] ?? '',
      },
      hasAverages && {
        title: msg('Average'),
        look: 'figures',
        minor: true,
        value: ({ average }) => average,
        cell: ({ entry }) => entry.bowlers.map(({ average }) => average ?? '–').join(', '),
      },
      rankedBy === 'handicap' &&
        divisions.length + squads.length === 0 && {
          title: msg('Handicap'),
          look: 'figures',
          minor: true,
          value: ({ handicap }) => handicap,
        },
      {
        title: msg('Lane'),
        look: 'figures',
        minor: true,
        value: ({ entry }) => entry.lane ?? 0,
        cell: ({ entry }) => (entry.status === 'in' && entry.lane) || '–',
      },
      { title: msg('Actions'), look: 'actions', cell: (row) => this.statusButton(row) },
      { title: msg('Edit or delete'), look: 'actions', cell: (row) => this.recordButtons(row) },
    ];
    return columns.filter((column) => column !== false);
  }

  private statusButton(row: Series): unknown {
    const leaving = row.played > 0 ? 'withdrawn' : 'no-show';
    const status = row.entry.status === 'in' ? leaving : 'in';
    const { word, label } = STATUSES[status];
    const press = (): Promise<void> => this.setStatus(row, status);
    return rowButton(html`<u>${word}</u>`, label(row.name), press, 'quiet');
  }

  private recordButtons({ entry, name, scratch }: Series): unknown[] {
    const remove = (): Promise<void> =>
      confirmDeletion({
        name,
        consequences: () => msg('The entry leaves this event. Nobody else changes lanes.'),
        remove: () => removeEntry(entry.key),
      });
    return [
      iconButton(msg(str`Edit ${name}`), pencil, () =>
        openEntryForm(this.progress, this.plugins, entry),
      ),
      scratch > 0 ? nothing : iconButton(msg(str`Delete ${name}`), trash, remove),
    ];
  }

  /** A refusal comes in a dialog, since the top of a long list is out of sight. */
  private async setStatus({ entry, name }: Series, status: Status): Promise<void> {
    try {
      const done = await askAboutMoves(this.plugins, (asking) =>
        setEntryStatus(entry.key, status, asking),
      );
      if (done) tell(STATUSES[status].done(name));
    } catch (error) {
      await inform(msg('Not changed'), sayError(error));
    }
  }
}

function nameCell(row: Series): TemplateResult {
  const [{ tag }, bowlers] = [STATUSES[row.entry.status], bowlersOf(row.entry)];
  return html`
    <b class=${tag ? 'soft' : ''}>${row.name}</b>
    ${tag ? html`<span class="tag">${tag}</span>` : nothing}
    ${bowlers ? html`<br /><small class="soft">${bowlers}</small>` : nothing}
  `;
}
