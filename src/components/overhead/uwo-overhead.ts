import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { EventProgress } from '../../league/events/progress.ts';
import type { Registry } from '../../plugins/registry.ts';
import { liveQuery } from '../../storage/db/index.ts';
import { HISTORY, topThrees } from '../../storage/history/index.ts';
import { SEASONS } from '../../storage/seasons/index.ts';
import { latestTournaments, TOURNAMENTS } from '../../storage/tournaments/index.ts';
import { keepAwake } from '../device/wake-lock.ts';
import { $shownEvents, isOn } from '../events/board/shown-events.ts';
import { eventSlideStyles } from '../events/board/slides.styles.ts';
import { eventSlides } from '../events/board/slides.ts';
import { currentSeasons } from '../seasons/current-seasons.ts';
import { baseStyles } from '../ui/styles.ts';
import { leagueSlides, signSlide, slideStyles } from './slides.ts';
import { standingsSlides, standingsStyles } from './standings-slides.ts';
import './uwo-lane-board.ts';
import type { LaneInPlay } from './uwo-lane-board.ts';

const SLIDE_MS = 12_000;
/** How long a result, and a game in which nobody bowls, keep the screen to themselves. */
const RESULT_MS = 45_000;
const PAUSE_MS = 5 * 60_000;

/** The overhead screen: the games in play and, between games, the league's news in turn. */
@customElement('uwo-overhead')
export class UwoOverhead extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** The lanes that have a game. Several share the screen. */
  @property({ attribute: false }) lanes: readonly LaneInPlay[] = [];
  /** For each lane that has gone silent, by its name, what to say of its score. */
  @property({ attribute: false }) staleNotes?: ReadonlyMap<string | undefined, Wording | undefined>;
  /** If given, the screen is these events' alone. */
  @property({ attribute: false }) only?: readonly EventProgress[];
  /** Why they could not be read. */
  @property({ attribute: false }) problem?: Wording;

  /** How many slides have shown since the last ball. Undefined while a game is being shown. */
  @state() private turns?: number = 0;
  private timer?: number;
  private readonly tournaments = new StoreController(
    this,
    liveQuery(TOURNAMENTS, () => latestTournaments(0)),
  );
  private readonly events = new StoreController(this, $shownEvents);
  private readonly seasons = new StoreController(this, liveQuery(SEASONS, currentSeasons));
  private readonly tops = new StoreController(
    this,
    liveQuery(HISTORY, () => topThrees(this.plugins.all('pins').map(({ id }) => id))),
  );

  static override styles = [
    baseStyles,
    slideStyles,
    standingsStyles,
    eventSlideStyles,
    css`
      :host,
      main {
        display: block;
        height: 100%;
        cursor: none;
      }
      .lanes {
        display: grid;
        grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
        grid-auto-rows: minmax(0, 1fr);
        height: 100%;
      }
    `,
  ];

  constructor() {
    super();
    keepAwake(this);
  }

  /** A centre's page moves it into its lobby, and the slides must go on there. */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.turns !== undefined) this.turnAfter(SLIDE_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('lanes')) return;
    const { lanes } = this;
    const isPlaying = lanes.some(({ record }) => record.status === 'playing');
    this.turns = lanes.length > 0 ? undefined : 0;
    this.turnAfter(lanes.length === 0 ? SLIDE_MS : isPlaying ? PAUSE_MS : RESULT_MS);
  }

  override render(): TemplateResult {
    return html`<main>${this.turns === undefined ? this.boards() : this.slide(this.turns)}</main>`;
  }

  private turnAfter(wait: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.turns = (this.turns ?? -1) + 1;
      this.turnAfter(SLIDE_MS);
    }, wait);
  }

  /** An idle game is shown among the slides, in place of the welcome sign, until its next ball. */
  private slide(turns: number): unknown {
    const [{ plugins, only }, upright] = [this, innerHeight >= innerWidth];
    if (only) {
      const slides = only.flatMap((event) => eventSlides(event, { plugins, upright }));
      const at = turns % slides.length;
      if (slides.length > 0) return keyed(at, slides[at]);
      return signSlide(this.problem ?? msg('Nobody has entered yet.'));
    }
    const news = [
      ...(this.events.value.value ?? []).flatMap((event) =>
        eventSlides(event, { plugins, upright, inBrief: !isOn(event, []) }),
      ),
      ...leagueSlides(plugins, this.tops.value.value, this.tournaments.value.value?.running),
      ...standingsSlides(this.seasons.value.value),
    ];
    const at = turns % (news.length + 1);
    if (at < news.length) return keyed(at, news[at]);
    return this.lanes.length > 0 ? this.boards() : signSlide(msg('Start a game at the kiosk'));
  }

  private boards(): TemplateResult {
    return html`
      <h1 class="unseen">${msg('In play')}</h1>
      <div class="lanes" .style=${`--columns: ${Math.ceil(Math.sqrt(this.lanes.length))}`}>
        ${repeat(
          this.lanes,
          ({ name }) => name,
          (lane) =>
            html`<uwo-lane-board
              .lane=${lane}
              .plugins=${this.plugins}
              .staleNote=${this.staleNotes?.get(lane.name)}
            ></uwo-lane-board>`,
        )}
      </div>
    `;
  }
}
