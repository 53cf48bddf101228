import { StoreController } from '@nanostores/lit';
import people from '@phosphor-icons/core/bold/users-three-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { wordingOf, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { readEventTask } from '../../../league/events/destination.ts';
import {
  readSlotTask,
  TOURNAMENT_PLACE as PLACE,
} from '../../../league/tournaments/destination.ts';
import { slotId } from '../../../league/tournaments/tournament.ts';
import { newActor } from '../../../machines/actors.ts';
import { tournamentMachine, type TournamentActor } from '../../../machines/tournament.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { liveQuery } from '../../../storage/db/index.ts';
import {
  dismissRefusals,
  $outbox,
  outboxOf,
  type OutboxItem,
} from '../../../storage/finished-games/index.ts';
import {
  TournamentStore,
  TOURNAMENTS,
  type StoredProgress,
} from '../../../storage/tournaments/index.ts';
import { eventAddress } from '../../events/kiosk/address.ts';
import '../../events/kiosk/uwo-event-day.ts';
import { outboxWords } from '../../lane/outbox-words.ts';
import { pictureButton } from '../../ui/buttons.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';
import '../../ui/uwo-screen.ts';
import '../uwo-tournament-list.ts';
import './uwo-tournament.ts';

/** Marks an address that this screen wrote, which tells a reload from a link. */
const STILL_HERE = 'in-tournament';

/**
 * Tournament mode: the list, and the tournament or event that was picked from it, which the address
 * keeps over a reload.
 *
 * @fires visit - The league's lists were asked for.
 */
@customElement('uwo-tournament-mode')
export class UwoTournamentMode extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** The key of the tournament that a game has just been bowled for, which opens at once. */
  @property({ attribute: false }) returningTo?: string;

  /** The event that shows, as `eventAddress` writes it, or as the task of its game that has just ended. */
  @property({ attribute: false }) event?: string;
  /** Whether the event was opened from the first screen, to which Back then leads. */
  @property({ attribute: false }) isShortCut = false;

  @state() private store?: TournamentStore;
  @state() private actor?: TournamentActor;
  @state() private problem?: Wording;

  private stopReading?: () => void;
  private reading?: StoredProgress;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      .league {
        align-self: start;
      }
    `,
  ];

  constructor() {
    super();
    new StoreController(this, $outbox);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const [place, ...path] = location.hash.slice(1).split('/');
    const [key] = path;
    if (this.event) this.openEvent(this.event);
    else if (this.returningTo) this.open(this.returningTo);
    else if (place === PLACE && readEventTask(path.join('/'))) this.openEvent(path.join('/'));
    else if (place === PLACE && key) {
      if (history.state === STILL_HERE) this.open(key);
      else void this.arrive(key);
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leave();
    dismissRefusals(PLACE);
  }

  override render(): unknown {
    const { actor, store, event } = this;
    if (event) {
      return html`<uwo-event-day
        task=${event}
        .plugins=${this.plugins}
        @finals=${({ detail }: CustomEvent<string>) => this.openFinals(detail)}
        @back=${this.onBack}
      ></uwo-event-day>`;
    }
    if (!store) return this.list();
    if (!actor)
      return html`<uwo-screen heading=${msg('Tournament')} @back=${this.onBack}></uwo-screen>`;
    return keyed(
      actor,
      html`<uwo-tournament
        .actor=${actor}
        .store=${store}
        .plugins=${this.plugins}
        .problem=${outboxWords(this.unsent(store.key))}
        @back=${this.onBack}
      ></uwo-tournament>`,
    );
  }

  /** The games of one tournament that it does not have. */
  private unsent(key: string): OutboxItem[] {
    return outboxOf(PLACE).filter(({ task }) => readSlotTask(task).tournament === key);
  }

  private list(): TemplateResult {
    const problem = this.problem ?? outboxWords(outboxOf(PLACE));
    return html`
      <uwo-screen heading=${msg('Tournaments')}>
        <div class="stack">
          ${problem ? html`<uwo-notice tone="error">${problem}</uwo-notice>` : nothing}
          ${pictureButton(msg('Teams, players and top threes'), people, () => send(this, 'visit', 'league'), 'league')}
          <uwo-tournament-list
            @open=${({ detail }: CustomEvent<string>) => this.arrive(detail)}
            @open-event=${({ detail }: CustomEvent<string>) => this.openEvent(eventAddress(detail))}
          >
            ${msg('There is no tournament yet. The administrator sets one up on the admin page.')}
          </uwo-tournament-list>
        </div>
      </uwo-screen>
    `;
  }

  /** Opens a tournament, and closes it first if the window was shut on its champion's screen. */
  private async arrive(key: string): Promise<void> {
    const store = new TournamentStore(key, this.plugins);
    try {
      const { champion, tournament } = await store.read();
      if (champion !== undefined && tournament.status === 'open') await store.close();
      this.problem = undefined;
      if (this.isConnected) this.open(key);
    } catch (error) {
      this.problem = wordingOf(error);
    }
  }

  private openEvent(task: string): void {
    this.event = task;
    this.problem = undefined;
    history.replaceState(null, '', `#${PLACE}/${task}`);
  }

  private async openFinals(key: string): Promise<void> {
    await this.arrive(key);
    this.event = undefined;
    this.isShortCut = false;
  }

  private open(key: string): void {
    this.leave();
    const store = (this.store = new TournamentStore(key, this.plugins));
    history.replaceState(STILL_HERE, '', `#${PLACE}/${key}`);
    const $reading = liveQuery(TOURNAMENTS, () => store.read());
    this.stopReading = $reading.listen(({ loading, value, error }) => {
      if (loading) return;
      if (value) this.show(store, value);
      else this.showList(error && wordingOf(error));
    });
  }

  private show(store: TournamentStore, reading: StoredProgress): void {
    const before = this.reading;
    this.reading = reading;
    // A refusal is dismissed once its team's score has been entered in some other way.
    const isSettled = ({ task }: OutboxItem): boolean => {
      const id = slotId(readSlotTask(task).slot);
      return before !== undefined && before.versions.get(id) !== reading.versions.get(id);
    };
    if (this.unsent(store.key).some(isSettled)) dismissRefusals(PLACE);

    if (this.actor) return this.actor.send({ type: 'read', reading });
    this.actor = newActor(tournamentMachine, { input: { effects: store, reading } }).start();
    this.actor.subscribe(({ context }) => context.slot && dismissRefusals(PLACE));
  }

  private showList(problem?: Wording): void {
    this.leave();
    this.event = undefined;
    this.problem = problem;
    history.replaceState(null, '', `#${PLACE}`);
  }

  private leave(): void {
    if (this.actor) dismissRefusals(PLACE);
    this.stopReading?.();
    this.actor?.send({ type: 'leave' });
    this.actor?.stop();
    this.actor = this.store = this.reading = this.stopReading = undefined;
  }

  private onBack(event: Event): void {
    if (this.isShortCut) return;
    event.stopPropagation();
    this.showList();
  }
}
