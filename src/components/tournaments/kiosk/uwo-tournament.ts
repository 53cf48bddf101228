import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import type { PlayedRound } from '../../../league/tournaments/progress.ts';
import { tournamentName } from '../../../league/tournaments/stored-names.ts';
import { entrantAt, type Slot } from '../../../league/tournaments/tournament.ts';
import { nextSlot, type RoundActor } from '../../../machines/round.ts';
import type { TournamentActor } from '../../../machines/tournament.ts';
import type { Registry } from '../../../plugins/registry.ts';
import type { StoredProgress, TournamentStore } from '../../../storage/tournaments/index.ts';
import { ActorController } from '../../ui/actor-controller.ts';
import { textButton } from '../../ui/buttons.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';
import '../../ui/uwo-screen.ts';
import { layOut } from '../lay-out.ts';
import { printButtons } from '../print-buttons.ts';
import { celebration, celebrationStyles } from './celebration.ts';
import { scorePad } from '../scores/score-pad.ts';
import '../uwo-tournament-layout.ts';
import { slotTitle, statusOf } from '../../../league/tournaments/wording.ts';

/** How many rows or columns of a bracket fit a screen that is on its side, and one that is upright. */
const FITS = { wide: 4, upright: 2 };

/** One tournament on the kiosk: whichever of its layout, number pad and champion its actor is at. */
@customElement('uwo-tournament')
export class UwoTournament extends LitElement {
  @property({ attribute: false }) actor!: TournamentActor;
  @property({ attribute: false }) store!: TournamentStore;
  @property({ attribute: false }) plugins!: Registry;
  /** Something to say besides what the actor has to. */
  @property({ attribute: false }) problem?: Wording;

  /** The champion whose celebration has been dismissed. */
  @state() private cheered?: number;
  @state() private whole = false;

  static override styles = [
    baseStyles,
    celebrationStyles,
    css`
      .overview {
        gap: 0.375rem;
        height: 100%;
      }
      uwo-tournament-layout,
      .celebration {
        flex: 1;
        min-height: 0;
      }
      .foot {
        flex-wrap: wrap;
        justify-content: end;
      }
      .foot p {
        flex: 1 1 12rem;
        align-content: center;
        min-height: 3rem;
        padding: 0 0.9rem;
        font-size: 1.05rem;
        line-height: 1.1;
        overflow-wrap: anywhere;
      }
      @media (orientation: landscape) {
        .upright-only {
          display: none;
        }
      }
      @media (width < 640px) {
        .foot > .button:not(.primary) {
          padding: 0 0.5rem;
        }
      }
      @media (orientation: portrait) {
        .foot p {
          flex-basis: 100%;
          padding-block: 0.4rem;
        }
        .foot > .button {
          flex: 1 1 auto;
        }
      }
    `,
  ];

  constructor() {
    super();
    new ActorController(this, () => this.actor);
    new ActorController(this, () => this.actor.getSnapshot().children.round);
  }

  private get progress(): StoredProgress {
    // The actor's effects are a `TournamentStore`, so what it has read is always stored progress.
    return this.actor.getSnapshot().context.reading as StoredProgress;
  }

  override render(): unknown {
    const { slot, problem } = this.actor.getSnapshot().context;
    const pick = ({ detail }: CustomEvent<Slot>): void =>
      this.actor.send({ type: 'pick', slot: detail });
    const heading = slot
      ? slotTitle(this.progress, slot)
      : tournamentName(this.progress.tournament);
    return html`
      <uwo-screen heading=${heading} @pick=${pick} @back=${this.onBack}>
        ${slot ? scorePad(this, slot) : this.overview(problem ?? this.problem)}
      </uwo-screen>
    `;
  }

  private overview(problem: Wording | undefined): TemplateResult {
    const { progress, plugins } = this;
    const { tournament, champion } = progress;
    const snapshot = this.actor.getSnapshot();
    const cheering = snapshot.matches({ play: 'crowned' }) && this.cheered !== champion;
    return html`
      <div class="overview stack">
        ${problem ? html`<uwo-notice tone="error">${problem}</uwo-notice>` : nothing}
        ${
          cheering && champion !== undefined
            ? celebration(entrantAt(tournament, champion), tournament)
            : html`<uwo-tournament-layout
                .progress=${progress}
                .plugins=${plugins}
                sizing=${this.whole ? 'whole' : 'screen'}
                ?enterable=${!this.whole}
              ></uwo-tournament-layout>`
        }
        <div class="foot row">
          <p class="panel" role="status">${this.prompt()}</p>
          ${cheering ? nothing : this.zoom()} ${printButtons(progress, plugins)}
          ${cheering ? textButton(msg('See the results'), () => (this.cheered = champion), 'primary') : this.action()}
        </div>
      </div>
    `;
  }

  private prompt(): string {
    const snapshot = this.actor.getSnapshot();
    const round = snapshot.children.round?.getSnapshot();
    const status = say(statusOf(this.progress));
    if (snapshot.matches({ play: 'crowned' })) {
      return `${status}. ${msg('The last scores can be corrected until you leave.')}`;
    }
    if (round?.matches('drawn')) {
      return this.progress.tournament.event
        ? `${status}. ${msg('Touch a name to begin.')}`
        : `${status}. ${msg('Touch a team to enter its score.')}`;
    }
    return round?.matches('rollOff') ? this.tie(round.context.round) : status;
  }

  private tie({ matches, title }: PlayedRound): string {
    const tied = matches.filter(({ ties, winner }) => ties > 0 && winner === undefined);
    if (tied.length > 1) return msg(str`${title}: ${tied.length} ties. Roll off!`);
    const { teams = [] } = tied[0] ?? {};
    const names = teams.map((seed) => entrantAt(this.progress.tournament, seed).name);
    return msg(str`${names} are tied. Roll off!`);
  }

  private action(): unknown {
    const snapshot = this.actor.getSnapshot();
    if (snapshot.matches({ play: 'stuck' })) {
      return textButton(
        msg('Try the draw again'),
        () => this.actor.send({ type: 'retry' }),
        'primary',
      );
    }
    const round: RoundActor | undefined = snapshot.children.round;
    if (!round || !nextSlot(round.getSnapshot().context.round)) return nothing;
    const label = round.getSnapshot().matches('rollOff')
      ? msg('Enter the roll-off')
      : msg('Next score');
    return textButton(label, () => round.send({ type: 'next' }), 'primary');
  }

  private zoom(): unknown {
    const { rows, columns } = layOut(this.progress, this.plugins);
    const size = Math.max(rows, columns.length + 1);
    if (rows === 0 || size <= FITS.upright) return nothing;
    const look = size <= FITS.wide && !this.whole ? 'upright-only' : '';
    return html`
      <button
        class="button ${look}"
        aria-pressed=${this.whole}
        @click=${() => (this.whole = !this.whole)}
      >
        ${msg('Show all')}
      </button>
    `;
  }

  /** From the number pad, Back leads to the layout. From there it goes on up. */
  private onBack(event: Event): void {
    if (this.actor.getSnapshot().matches({ pad: 'away' })) return;
    event.stopPropagation();
    this.actor.send({ type: 'cancel' });
  }
}
