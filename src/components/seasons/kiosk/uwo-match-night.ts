import { StoreController } from '@nanostores/lit';
import trophy from '@phosphor-icons/core/bold/ranking-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { wordingOf, type Wording } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { MATCH_PLACE } from '../../../league/seasons/destination.ts';
import type { Seat, Series } from '../../../league/seasons/series.ts';
import { weekName } from '../../../league/seasons/wording.ts';
import { newActor } from '../../../machines/actors.ts';
import {
  atTheSeat,
  matchNightMachine,
  type MatchNightActor,
  type MatchNightEffects,
} from '../../../machines/match-night.ts';
import { dismissRefusals, $outbox } from '../../../storage/finished-games/index.ts';
import { readTonight, recordUnbowled, saveLineUps } from '../../../storage/seasons/index.ts';
import { defineSetting } from '../../../storage/device/index.ts';
import { book } from '../../kiosk/book.ts';
import { outboxNotice } from '../../kiosk/outbox-notice.ts';
import { ActorController } from '../../ui/actor-controller.ts';
import { barButton } from '../../ui/buttons.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';
import '../../ui/uwo-notice.ts';
import '../../ui/uwo-screen.ts';
import { whileConnected } from '../../ui/while-connected.ts';
import '../standings/uwo-standings.ts';
import { bookingFor } from './booking.ts';
import { matchList, matchListStyles } from './match-list.ts';
import { preBowlButton } from './pre-bowl/entry.ts';
import { $tonight } from './tonight.ts';
import './uwo-series.ts';

/** The teams that this screen scores. It is the device's own, since each lane has other teams. */
export const $seat = defineSetting<Seat | undefined>('seat', undefined, (stored) =>
  Array.isArray((stored as Partial<Seat> | undefined)?.teams),
);

/**
 * Tonight's match on the kiosk: which one, its line-ups, and its games one after the other.
 *
 * @fires book - A game of the series should start. `detail` is the `Booking`.
 */
@customElement('uwo-match-night')
export class UwoMatchNight extends LitElement {
  @state() private actor?: MatchNightActor;
  @state() private unreadable?: Wording;
  @state() private showingStandings = false;

  private readonly effects: MatchNightEffects = {
    remember: (seat) => $seat.set(seat),
    read: () => readTonight(new Date()),
    saveLineUps,
    book: async (series, cards) => {
      const booking = bookingFor(series, cards);
      if (booking.bowlers.length > 0) await book(this, booking);
      else await recordUnbowled(series.progress.season, cards);
    },
  };

  static override styles = [
    baseStyles,
    matchListStyles,
    css`
      .night {
        gap: 0.5rem;
        min-height: 100%;
      }
      .night > :last-child:not(uwo-notice) {
        flex: 1;
      }
      uwo-dialog {
        --dialog-width: 50rem;
      }
      [slot='tools'] {
        padding: 0 0.75rem;
      }
      @media (width < 640px) {
        .word {
          display: none;
        }
      }
    `,
  ];

  constructor() {
    super();
    new StoreController(this, $outbox);
    new ActorController(this, () => this.actor);
    whileConnected(this, () => this.start());
  }

  private start(): () => void {
    const input = { effects: this.effects, seat: $seat.get() };
    const actor = (this.actor = newActor(matchNightMachine, { input }).start());
    const stopReading = $tonight.subscribe(({ loading, value, error }) => {
      this.unreadable = error && wordingOf(error);
      if (value && !loading) actor.send({ type: 'read', tonight: value });
    });
    return () => {
      stopReading();
      actor.stop();
      dismissRefusals(MATCH_PLACE);
    };
  }

  override render(): unknown {
    const { actor } = this;
    if (!actor) return nothing;
    const snapshot = actor.getSnapshot();
    const { series } = atTheSeat(snapshot.context);
    const inDialog = snapshot.matches({ series: 'changing' });
    const problem = this.unreadable ?? (inDialog ? undefined : snapshot.context.problem);
    const sit = (seat: Seat): void => actor.send({ type: 'sit', seat });
    const preBowl = preBowlButton((place) => send(this, 'visit', place));
    const heading =
      series &&
      `${series.progress.season.name} · ${say(weekName(series.progress.season, series.match.week))}`;
    return html`
      <uwo-screen heading=${heading ?? msg('Tonight’s match')} @back=${this.onBack}>
        ${series ? barButton(msg('Standings'), trophy, () => (this.showingStandings = true), 'tools') : nothing}
        <div class="night stack">
          ${problem ? html`<uwo-notice tone="error">${problem}</uwo-notice>` : nothing}
          ${outboxNotice(MATCH_PLACE)}
          ${series ? html`<uwo-series .actor=${actor}></uwo-series>` : nothing}
          ${snapshot.matches('choosing') ? matchList(snapshot.context.tonight, sit, preBowl) : nothing}
        </div>
      </uwo-screen>
      ${series && this.showingStandings ? this.standings(series) : nothing}
    `;
  }

  private standings({ progress }: Series): TemplateResult {
    return html`
      <uwo-dialog heading=${msg('Standings')} @dismiss=${() => (this.showingStandings = false)}>
        <uwo-standings .progress=${progress}></uwo-standings>
      </uwo-dialog>
    `;
  }

  private onBack(event: Event): void {
    if (!this.actor?.getSnapshot().matches('series')) return;
    event.stopPropagation();
    dismissRefusals(MATCH_PLACE);
    this.actor.send({ type: 'stand' });
  }
}
