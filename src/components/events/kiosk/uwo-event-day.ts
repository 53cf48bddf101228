import { StoreController } from '@nanostores/lit';
import ranking from '@phosphor-icons/core/bold/ranking-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str, wordingOf, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { readEventTask, type EventTask } from '../../../league/events/destination.ts';
import { gamesToBowl, hasScore, laneIn, type LaneGame } from '../../../league/events/lanes.ts';
import { isSameGame, movesAfter, nextOnLane } from '../../../league/events/next-game.ts';
import type { Division, EventProgress } from '../../../league/events/progress.ts';
import { TOURNAMENT_PLACE } from '../../../league/tournaments/destination.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { $readOnly } from '../../../storage/device/index.ts';
import { EVENTS, readEvent } from '../../../storage/events/index.ts';
import { dismissRefusals, $outbox } from '../../../storage/finished-games/index.ts';
import { book } from '../../kiosk/book.ts';
import { outboxNotice } from '../../kiosk/outbox-notice.ts';
import { barButton, textButton } from '../../ui/buttons.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';
import '../../ui/uwo-screen.ts';
import { whileConnected } from '../../ui/while-connected.ts';
import '../board/uwo-leaderboard.ts';
import { bookingFor } from './booking.ts';
import { laneList, lastGamePanel, nextGamePanel } from './lane-panels.ts';
import { moveStyles } from './moves.ts';
import { waitingWords } from './waiting-words.ts';
import { ownLane } from './today.ts';
import { eventDayStyles } from './uwo-event-day.styles.ts';

/** A lane, and one of its games unless it is to show whichever is next. */
type Choice = Pick<LaneGame, 'lane'> & Partial<Pick<LaneGame, 'squad' | 'game'>>;

/** An event, and this machine's lane if the event uses it. */
interface Reading {
  progress: EventProgress;
  own?: number;
}

/**
 * An event on the kiosk: the next game of a lane, where the last game's bowlers go, the leaderboard,
 * and the way to the finals. A centre's lane shows its own games, and any other machine asks which.
 *
 * @fires book - A game should start. `detail` is the `Booking`.
 * @fires finals - A division's finals were asked for. `detail` is their tournament's key.
 */
@customElement('uwo-event-day')
export class UwoEventDay extends LitElement {
  /** What `eventAddress` gives, or the task of the game that has just ended here. */
  @property() task = '';
  @property({ attribute: false }) plugins!: Registry;

  /** What was asked for in place of the lane's next game. */
  @state() private showing?: 'lanes' | 'leaderboard';
  @state() private chosen?: Choice;
  @state() private problem?: Wording;

  private readonly readOnly = new StoreController(this, $readOnly);
  private readonly reading = new LiveController(this, EVENTS, readHere, () => this.last?.event);

  static override styles = [baseStyles, moveStyles, eventDayStyles];

  constructor() {
    super();
    new StoreController(this, $outbox);
    whileConnected(this, () => () => dismissRefusals(TOURNAMENT_PLACE));
  }

  private get last(): EventTask | undefined {
    return readEventTask(this.task);
  }

  override render(): TemplateResult {
    let [heading, isBowling] = [msg('Event'), false];
    const content = this.reading.render((reading) => {
      heading = reading.progress.event.name;
      isBowling = gamesToBowl(reading.progress).length > 0 && this.showing !== 'leaderboard';
      return isBowling ? this.lanes(reading) : this.leaderboard(reading.progress);
    });
    return html`
      <uwo-screen heading=${heading} @back=${this.onBack}>
        ${isBowling ? barButton(msg('Leaderboard'), ranking, () => (this.showing = 'leaderboard'), 'tools') : nothing}
        <div class="day stack">
          ${this.problem ? html`<uwo-notice tone="error">${this.problem}</uwo-notice>` : nothing}
          ${outboxNotice(TOURNAMENT_PLACE)} ${content}
        </div>
      </uwo-screen>
    `;
  }

  private lanes(reading: Reading): TemplateResult {
    const { progress } = reading;
    const choice = this.chosen ?? usualChoice(reading, this.last);
    if (!choice || this.showing === 'lanes') {
      return laneList(progress, (lane) => this.choose({ lane }));
    }
    const { lane } = choice;
    const wanted = { squad: 0, game: 0, ...choice };
    const game =
      gamesToBowl(progress).find((one) => isSameGame(one, wanted)) ?? nextOnLane(progress, lane);
    const actions = {
      show: (other: LaneGame) => this.choose(other),
      bowl: this.readOnly.value ? undefined : (one: LaneGame) => this.bowl(progress, one),
    };
    return html`
      <div class="panels">
        ${this.last ? lastGamePanel(progress, this.last) : nothing}
        ${game ? nextGamePanel(progress, game, actions) : idlePanel(lane)}
      </div>
      <div class="foot row">
        <p class="panel">
          ${game ? msg('Somebody missing? Start the game, then touch Bowlers to skip them or take them off.') : msg('Other lanes are still bowling.')}
        </p>
        ${progress.event.lanes.length > 1 ? textButton(msg('All lanes'), () => (this.showing = 'lanes')) : nothing}
      </div>
    `;
  }

  private leaderboard(progress: EventProgress): TemplateResult {
    const finalsButton = ({ name, finals }: Division): unknown => {
      if (!finals) return nothing;
      const open = (): boolean =>
        this.dispatchEvent(new CustomEvent('finals', { detail: finals.tournament.key }));
      return textButton(name ? msg(str`Finals: ${name}`) : msg('Finals'), open, 'primary');
    };
    const isAsked = gamesToBowl(progress).length > 0;
    return html`
      <div class="foot row">
        <p class="panel" role="status">${waitingWords(progress)}</p>
        ${progress.divisions.map(finalsButton)}
        ${isAsked ? textButton(msg('Back to the lane'), () => (this.showing = undefined), 'primary') : nothing}
      </div>
      <uwo-leaderboard
        with-places
        .event=${progress.event.key}
        .plugins=${this.plugins}
      ></uwo-leaderboard>
    `;
  }

  private choose(choice: Choice): void {
    this.chosen = choice;
    this.showing = this.problem = undefined;
  }

  private async bowl(progress: EventProgress, game: LaneGame): Promise<void> {
    this.problem = undefined;
    await book(this, bookingFor(progress, game)).catch(
      (error: unknown) => (this.problem = wordingOf(error)),
    );
  }

  /** Takes back what was asked for, and leaves only when nothing was. */
  private onBack(event: Event): void {
    if (!this.showing && !this.chosen) return;
    event.stopPropagation();
    this.problem = undefined;
    if (this.showing) this.showing = undefined;
    else this.chosen = undefined;
  }
}

async function readHere(key = ''): Promise<Reading> {
  const [progress, lane] = await Promise.all([readEvent(key), ownLane()]);
  return { progress, own: progress.event.lanes.find((one) => one === lane) };
}

/**
 * What shows until somebody chooses. A lane of the event keeps to its own games. Any other machine
 * follows the bowlers who last used it: to their next game or, if they quit, to the same one again.
 */
function usualChoice({ progress, own }: Reading, last: EventTask | undefined): Choice | undefined {
  const { event, entries } = progress;
  if (own !== undefined) return { lane: own };
  const entry = entries.find(({ key }) => last?.entries.includes(key));
  const lane = last && entry && laneIn(event, entry, last.game);
  if (last && entry && lane) {
    const isEntered = last.entries.some((key) => hasScore(progress, key, last.game));
    if (!isEntered) return { lane, squad: entry.squad, game: last.game };
    return movesAfter(progress, last)[0] ?? { lane };
  }
  const [only, second] = event.lanes;
  return only !== undefined && second === undefined ? { lane: only } : undefined;
}

function idlePanel(lane: number): TemplateResult {
  return html`
    <section class="panel stack idle" aria-label=${msg(str`Lane ${lane}`)}>
      <h2 class="heading">${msg(str`Lane ${lane}`)}</h2>
      <p>${msg('No game is left to bowl on this lane.')}</p>
    </section>
  `;
}
