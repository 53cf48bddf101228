import people from '@phosphor-icons/core/bold/users-three-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { newActor } from '../../machines/actors.ts';
import { tournamentMachine, type TournamentActor } from '../../machines/tournament.ts';
import type { Registry } from '../../plugins/registry.ts';
import { liveQuery } from '../../storage/live.ts';
import { TournamentDesk } from '../../storage/tournament-desk.ts';
import { TOURNAMENTS, type StoredProgress } from '../../storage/tournaments.ts';
import { icon } from '../ui/icon.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-notice.ts';
import '../ui/uwo-screen.ts';
import { $homecoming, PLACE } from './errand.ts';
import './uwo-tournament-list.ts';
import './uwo-tournament.ts';

/** Marks an address that this screen wrote, which tells a reload from a link. */
const STILL_HERE = 'in-tournament';

/**
 * Tournament mode: the list, and the tournament that was picked from it, which the address keeps
 * over a reload.
 *
 * @fires visit - The league's lists were asked for.
 */
@customElement('uwo-tournament-mode')
export class UwoTournamentMode extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  @state() private desk?: TournamentDesk;
  @state() private actor?: TournamentActor;
  @state() private problem?: string;

  private stopReading?: () => void;
  private stopWaiting?: () => void;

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

  override connectedCallback(): void {
    super.connectedCallback();
    const [place, key] = location.hash.slice(1).split('/');
    if (place === PLACE && key) {
      if (history.state === STILL_HERE) this.open(key);
      else void this.arrive(key);
    }
    this.stopWaiting = $homecoming.subscribe((home) => {
      if (!home) return;
      if (home.key !== this.desk?.key) this.open(home.key);
      this.problem = home.problem;
      $homecoming.set(undefined);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWaiting?.();
    this.leave();
  }

  override render(): unknown {
    const { actor, desk } = this;
    if (!desk) return this.list();
    if (!actor) return html`<uwo-screen heading="Tournament" @back=${this.onBack}></uwo-screen>`;
    return keyed(
      actor,
      html`<uwo-tournament
        .actor=${actor}
        .desk=${desk}
        .plugins=${this.plugins}
        .problem=${this.problem}
        @pick=${() => (this.problem = undefined)}
        @back=${this.onBack}
      ></uwo-tournament>`,
    );
  }

  private list(): TemplateResult {
    return html`
      <uwo-screen heading="Tournaments">
        <div class="stack">
          ${this.problem ? html`<uwo-notice tone="error">${this.problem}</uwo-notice>` : nothing}
          <button class="button league" @click=${() => send(this, 'visit', 'league')}>
            ${icon(people)} Teams, players and top threes
          </button>
          <uwo-tournament-list @open=${({ detail }: CustomEvent<string>) => this.arrive(detail)}>
            There is no tournament yet. The administrator sets one up on the admin page.
          </uwo-tournament-list>
        </div>
      </uwo-screen>
    `;
  }

  /** A champion's screen that was left by closing the window has been left all the same. */
  private async arrive(key: string): Promise<void> {
    const desk = new TournamentDesk(key, this.plugins);
    try {
      const { champion, tournament } = await desk.read();
      if (champion !== undefined && tournament.status === 'open') await desk.close();
      this.problem = undefined;
      if (this.isConnected) this.open(key);
    } catch (error) {
      this.problem = (error as Error).message;
    }
  }

  private open(key: string): void {
    this.leave();
    const desk = (this.desk = new TournamentDesk(key, this.plugins));
    history.replaceState(STILL_HERE, '', `#${PLACE}/${key}`);
    const $reading = liveQuery(TOURNAMENTS, () => desk.read());
    this.stopReading = $reading.listen(({ loading, value, error }) => {
      if (loading) return;
      if (value) this.show(desk, value);
      else this.showList(error?.message);
    });
  }

  private show(desk: TournamentDesk, reading: StoredProgress): void {
    if (this.actor) this.actor.send({ type: 'read', reading });
    else this.actor = newActor(tournamentMachine, { input: { desk, reading } }).start();
  }

  private showList(problem?: string): void {
    this.leave();
    this.problem = problem;
    history.replaceState(null, '', `#${PLACE}`);
  }

  private leave(): void {
    this.stopReading?.();
    this.actor?.send({ type: 'leave' });
    this.actor?.stop();
    this.actor = this.desk = this.stopReading = undefined;
  }

  private onBack(event: Event): void {
    event.stopPropagation();
    this.showList();
  }
}
