import tree from '@phosphor-icons/core/bold/tree-structure-bold.svg?raw';
import medal from '@phosphor-icons/core/bold/medal-bold.svg?raw';
import trophy from '@phosphor-icons/core/fill/trophy-fill.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { joined, phrase, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { asDay } from '../../language/values.ts';
import { entrySizeName } from '../../league/events/board/wording.ts';
import { tournamentName } from '../../league/tournaments/stored-names.ts';
import { EVENTS, latestEvents, type LatestEvents } from '../../storage/events/index.ts';
import {
  latestTournaments,
  type LatestTournaments,
  type StoredProgress,
} from '../../storage/tournaments/index.ts';
import { recall, remember } from '../ui/history-state.ts';
import { icon } from '../ui/icon.ts';
import { LiveController } from '../ui/live-controller.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-notice.ts';
import { statusOf, summaryOf } from '../../league/tournaments/wording.ts';
import { olderButton } from './older-button.ts';

const FINISHED_AT_ONCE = 6;
// Not translated: it is a key in the browser's history.
const MEMORY_KEY = 'finished tournaments';

const STAGES = {
  qualifying: phrase('Qualifying'),
  finals: phrase('Finals'),
  finished: phrase('Final places'),
};

/** A tournament or an event, as the list shows it. `opens` is the event that choosing it fires. */
interface Item {
  opens: 'open' | 'open-event';
  key: string;
  date: string;
  picture: string;
  name: Wording;
  status: Wording;
  summary: Wording;
}

/**
 * The running tournaments and events and the latest finished ones, kept up to date. A button shows
 * older ones.
 *
 * @slot - What to say when there is none.
 * @fires open - A tournament was chosen. `detail` is its key.
 * @fires open-event - Likewise, an event.
 */
@customElement('uwo-tournament-list')
export class UwoTournamentList extends LitElement {
  /** How many finished ones show. It is kept over a visit to one of them. */
  @state() private most = Number(recall(MEMORY_KEY) ?? FINISHED_AT_ONCE);

  private readonly latest = new LiveController(
    this,
    EVENTS,
    (most) => Promise.all([latestEvents(most), latestTournaments(most)]),
    () => this.most,
  );

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        gap: 0.625rem;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
        gap: 0.75rem;
        margin-bottom: 0.5rem;
        list-style: none;
      }
      .more {
        justify-self: start;
      }
      li .button {
        justify-content: start;
        gap: 0.9rem;
        width: 100%;
        height: 100%;
        padding: 0.75rem 1rem;
        border-radius: var(--option-radius);
        font-weight: 400;
        line-height: 1.3;
        text-align: start;
        overflow-wrap: anywhere;
      }
      .icon {
        color: var(--highlight);
        font-size: 2.25rem;
      }
      .button div > * {
        display: block;
      }
      b {
        font-size: 1.4rem;
      }
    `,
  ];

  override render(): unknown {
    return this.latest.renderLatest(
      (latest) => this.groups(latest),
      html`<uwo-notice>${msg('Looking for tournaments…')}</uwo-notice>`,
    );
  }

  private groups([events, tournaments]: [LatestEvents, LatestTournaments]): unknown {
    const [running = [], finished = []] = (['running', 'finished'] as const).map((group) =>
      [
        ...events[group].map(eventItem),
        ...tournaments[group].map((one) =>
          tournamentItem(one, group === 'running' ? tree : trophy),
        ),
      ].sort((a, b) => b.date.localeCompare(a.date)),
    );
    if (running.length + finished.length === 0) return html`<uwo-notice><slot></slot></uwo-notice>`;
    const older = events.older + tournaments.older + Math.max(0, finished.length - this.most);
    return [
      this.group(msg('Running'), running),
      this.group(
        msg('Finished', {
          id: 'finished-tournaments',
          desc: 'The heading over those that are over',
        }),
        finished.slice(0, this.most),
      ),
      olderButton(older, (more) => remember(MEMORY_KEY, (this.most += more))),
    ];
  }

  private group(title: string, items: Item[]): unknown {
    if (items.length === 0) return nothing;
    return html`
      <h2 class="heading">${title}</h2>
      <ul aria-label=${title}>
        ${items.map((item) => this.item(item))}
      </ul>
    `;
  }

  private item({ opens, key, picture, name, status, summary }: Item): TemplateResult {
    const open = (): boolean => this.dispatchEvent(new CustomEvent(opens, { detail: key }));
    return html`
      <li>
        <button class="button" @click=${open}>
          ${icon(picture)}
          <div>
            <b>${name}</b> <span>${status}</span>
            <small>${summary}</small>
          </div>
        </button>
      </li>
    `;
  }
}

function tournamentItem(progress: StoredProgress, picture: string): Item {
  const { tournament } = progress;
  const { key, date } = tournament;
  const [name, status, summary] = [
    tournamentName(tournament),
    statusOf(progress),
    summaryOf(tournament),
  ];
  return { opens: 'open', key, date, picture, name, status, summary };
}

function eventItem({ key, date, name, stage, entrySize }: LatestEvents['running'][number]): Item {
  const summary = joined([entrySizeName(entrySize), asDay(date)], ' · ');
  return { opens: 'open-event', key, date, picture: medal, name, status: STAGES[stage], summary };
}
