import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { wordingOf, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Slot } from '../../../league/tournaments/tournament.ts';
import { slotTitle } from '../../../league/tournaments/wording.ts';
import { newActor } from '../../../machines/actors.ts';
import { tournamentMachine } from '../../../machines/tournament.ts';
import { withBrackets } from '../../../plugins/bundled-brackets.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { liveQuery } from '../../../storage/db/index.ts';
import { TournamentStore, TOURNAMENTS } from '../../../storage/tournaments/index.ts';
import { ActorController } from '../../ui/actor-controller.ts';
import { textButton } from '../../ui/buttons.ts';
import { baseStyles } from '../../ui/styles.ts';
import { mayLeave } from '../../ui/unsaved.ts';
import '../../ui/uwo-dialog.ts';
import '../../ui/uwo-notice.ts';
import { scorePad, type Running } from '../scores/score-pad.ts';
import '../uwo-tournament-layout.ts';

/** A tournament's layout at the desk, kept up to date. Touching a name opens its score to type. */
@customElement('uwo-desk-bracket')
export class UwoDeskBracket extends LitElement {
  /** The tournament's key. */
  @property() key = '';
  @property({ attribute: false }) plugins!: Registry;

  @state() private running?: Running;
  @state() private unreadable?: Wording;

  private stopReading?: () => void;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.75rem;
        --dialog-width: 54rem;
      }
      .next {
        justify-self: start;
      }
    `,
  ];

  constructor() {
    super();
    new ActorController(this, () => this.running?.actor);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('key')) this.stop();
    if (this.isConnected) this.stopReading ??= this.follow();
  }

  override render(): unknown {
    const { running, unreadable } = this;
    if (unreadable) return html`<uwo-notice tone="error">${unreadable}</uwo-notice>`;
    if (!running) return nothing;
    const { actor, plugins } = running;
    const { reading, slot, problem } = actor.getSnapshot().context;
    return html`
      ${problem && !slot ? html`<uwo-notice tone="error">${problem}</uwo-notice>` : nothing}
      <uwo-tournament-layout
        .progress=${reading}
        .plugins=${plugins}
        enterable
        @pick=${this.onPick}
      ></uwo-tournament-layout>
      ${this.action(running)} ${slot ? this.dialog(running, slot) : nothing}
    `;
  }

  private action({ actor }: Running): unknown {
    const snapshot = actor.getSnapshot();
    if (snapshot.matches({ play: 'stuck' })) {
      return textButton(msg('Try the draw again'), () => actor.send({ type: 'retry' }), 'next');
    }
    const { round } = snapshot.children;
    if (!round) return nothing;
    const next = (): void => round.send({ type: 'next' });
    return html`<button class="button primary next" @click=${next}>
      ${msg('Type the next score')}
    </button>`;
  }

  private dialog(running: Running, slot: Slot): TemplateResult {
    const { actor } = running;
    const dismiss = async (): Promise<void> => {
      if (await mayLeave()) actor.send({ type: 'cancel' });
    };
    return html`
      <uwo-dialog
        heading=${slotTitle(actor.getSnapshot().context.reading, slot)}
        @pick=${this.onPick}
        @dismiss=${dismiss}
        >${scorePad(running, slot, true)}</uwo-dialog
      >
    `;
  }

  private onPick({ detail: slot }: CustomEvent<Slot>): void {
    this.running?.actor.send({ type: 'pick', slot });
  }

  /** Runs the tournament's statechart on each new reading, until the returned function is called. */
  private follow(): () => void {
    const plugins = withBrackets(this.plugins);
    const store = new TournamentStore(this.key, plugins);
    return liveQuery(TOURNAMENTS, () => store.read()).listen(({ value: reading, error }) => {
      this.unreadable = error && wordingOf(error);
      if (!reading) return;
      if (this.running) return this.running.actor.send({ type: 'read', reading });
      const actor = newActor(tournamentMachine, { input: { effects: store, reading } }).start();
      this.running = { actor, store, plugins };
    });
  }

  private stop(): void {
    this.stopReading?.();
    this.running?.actor.stop();
    this.stopReading = this.running = undefined;
  }
}
