import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { MOST_BOWLERS } from '../../bowling/game.ts';
import { joined, phrase, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Booking, KioskActor } from '../../machines/kiosk.ts';
import type { Registry } from '../../plugins/registry.ts';
import { anyRecordIn } from '../../storage/db/index.ts';
import { $saving, type GameSession } from '../../storage/games/index.ts';
import { ActorController } from '../ui/actor-controller.ts';
import { afterPaint } from '../ui/after-paint.ts';
import '../ui/uwo-notice.ts';
import { whileConnected } from '../ui/while-connected.ts';
import './uwo-first-screen.ts';
import type { Bar } from './uwo-first-screen.ts';
import './uwo-place.ts';
import type { Place } from './uwo-place.ts';

type LaterScreens = typeof import('./later-screens.ts');

const DISPLAY: Bar = {
  title: phrase('Display only'),
  detail: phrase('This machine shows scores. Bowl on a lane’s screen.'),
};

const LATER_SCREENS = ['setup', 'game', 'shut'];

/**
 * Shows the screen that the kiosk's statechart is in, and passes it what the screens ask for.
 * A `book` event, from any screen, goes on up to the page.
 *
 * @slot notice - Shown on the first screen, above its tiles.
 */
@customElement('uwo-kiosk')
export class UwoKiosk extends LitElement {
  @property({ attribute: false }) actor!: KioskActor;
  @property({ attribute: false }) plugins!: Registry;
  /** Where the first screen leads, besides a game. */
  @property({ attribute: false }) places: Place[] = [];
  /** Whether a place that has no tile has something to offer now, by its id. */
  @property({ attribute: false }) offered: Record<string, boolean> = {};
  /** The record of the game on the lane. */
  @property({ attribute: false }) session?: GameSession;
  /** Something that the first screen should say. */
  @property({ attribute: false }) problem?: Wording;
  /** Why no game can be started on this lane, if none can. */
  @property({ attribute: false }) bar?: Bar;
  /** Whether this machine only shows scores. */
  @property({ type: Boolean }) readOnly = false;

  @state() private choosingLook = false;
  @state() private later?: LaterScreens;
  @state() private walkInsLoaded = false;
  @state() private mostBowlers = MOST_BOWLERS;

  static override styles = css`
    :host,
    .screen {
      display: block;
      height: 100%;
    }
  `;

  constructor() {
    super();
    new ActorController(this, () => this.actor);
  }

  override render(): TemplateResult {
    const { actor } = this;
    const back = (): void => actor.send({ type: 'back' });
    return html`
      <div
        class="screen"
        @back=${back}
        @leave=${back}
        @bowl=${() => actor.send({ type: 'bowl' })}
        @rebook=${({ detail }: CustomEvent<Booking>) => actor.send({ type: 'bowl', booking: detail })}
        @visit=${({ detail }: CustomEvent<string>) => actor.send({ type: 'visit', place: detail })}
        @look=${this.chooseLook}
        @quit=${this.askToQuit}
      >
        ${this.screen()}
      </div>
      ${
        this.choosingLook
          ? html`<uwo-look-dialog
              .skins=${this.plugins.offered('skins')}
              @dismiss=${() => (this.choosingLook = false)}
            ></uwo-look-dialog>`
          : nothing
      }
    `;
  }

  protected override firstUpdated(): void {
    void onceAnyIn('groups', async () => {
      await import('./uwo-walk-ins.ts');
      this.walkInsLoaded = true;
    });
    void onceAnyIn('house-rules', async () => {
      const { $mostBowlers } = await import('../setup/most-bowlers.ts');
      whileConnected(this, () => $mostBowlers.subscribe((most) => (this.mostBowlers = most)));
    });
  }

  protected override updated(): void {
    const { screen } = this.actor.getSnapshot().value;
    if (this.getAttribute('screen') === screen) return;
    // A skin's backdrop may differ from screen to screen.
    this.setAttribute('screen', screen);
    if (LATER_SCREENS.includes(screen)) void this.loadLaterScreens();
  }

  private async loadLaterScreens(): Promise<LaterScreens | undefined> {
    try {
      this.later = await import('./later-screens.ts');
    } catch {
      this.problem = phrase(
        'The other screens could not be loaded. Start UWOBowl again, and reload.',
      );
      this.actor.send({ type: 'back' });
    }
    return this.later;
  }

  private async chooseLook(): Promise<void> {
    this.choosingLook = Boolean(await this.loadLaterScreens());
  }

  private screen(): unknown {
    const { value, context, children } = this.actor.getSnapshot();
    const { plugins, session } = this;
    const place = this.places.find(({ id }) => id === context.place);
    if (LATER_SCREENS.includes(value.screen) && !this.later) return nothing;
    switch (value.screen) {
      case 'waking':
        return nothing;
      case 'setup':
        return html`<uwo-setup .plugins=${plugins} .from=${context.booking}></uwo-setup>`;
      case 'game':
        return keyed(
          children.game ?? session,
          children.game
            ? html`<uwo-game
                .plugins=${plugins}
                .actor=${children.game}
                .session=${session}
              ></uwo-game>`
            : html`<uwo-watching .plugins=${plugins} .session=${session}></uwo-watching>`,
        );
      case 'shut':
        return html`<uwo-farewell></uwo-farewell>`;
      case 'visiting':
        return place
          ? keyed(place, html`<uwo-place .place=${place}></uwo-place>`)
          : this.firstScreen();
      case 'first':
        return this.firstScreen();
    }
  }

  private firstScreen(): TemplateResult {
    const laneFree = this.actor.getSnapshot().matches({ lane: 'free' });
    const { offered, plugins } = this;
    const bar = this.readOnly ? DISPLAY : laneFree ? this.bar : undefined;
    const hidden: Place[] = plugins
      .all('games')
      .filter((game) => !plugins.offered('games').includes(game));
    return html`
      <uwo-first-screen
        .places=${this.places.filter((place) => !('unlisted' in place) && !hidden.includes(place))}
        .occasions=${this.places.filter(({ id }) => offered[id] === true)}
        .broken=${this.plugins.broken('games', 'file')}
        .gameInPlay=${!laneFree}
        .mostBowlers=${this.mostBowlers}
        .bar=${bar}
      >
        <slot name="notice"></slot>
        ${this.problem ? html`<uwo-notice tone="error">${this.problem}</uwo-notice>` : nothing}
        ${this.walkInsLoaded && laneFree && !bar ? html`<uwo-walk-ins slot="below" .plugins=${this.plugins}></uwo-walk-ins>` : nothing}
      </uwo-first-screen>
    `;
  }

  private async askToQuit(): Promise<void> {
    const { screen, lane } = this.actor.getSnapshot().value;
    const resumes =
      lane === 'inPlay' ? msg('The game in play will be here when it opens again.') : '';
    const fate =
      $saving.get().state === 'failed' ? msg('A game is not saved, and will be lost.') : resumes;
    const toFirstScreen = { label: msg('First screen'), value: 'back' } as const;
    const later = await this.loadLaterScreens();
    const answer = await later?.ask<'back' | 'shut' | undefined>({
      heading: msg('Quit UWOBowl?'),
      message: joined([msg('Quitting closes the kiosk.'), fate]),
      answers: [
        { label: msg('No, stay'), value: undefined },
        ...(screen === 'first' ? [] : [toFirstScreen]),
        { label: msg('Yes, quit'), value: 'shut', look: 'danger' },
      ],
    });
    if (answer) this.actor.send({ type: answer });
  }
}

/** The first screen neither waits for a collection, nor loads its code while it has no records. */
async function onceAnyIn(collection: string, load: () => Promise<void>): Promise<void> {
  await afterPaint();
  const stop = anyRecordIn(collection).listen(({ value }) => {
    if (!value) return;
    stop();
    // The first screen works without it, so a failure to load is not reported.
    load().catch(() => undefined);
  });
}
