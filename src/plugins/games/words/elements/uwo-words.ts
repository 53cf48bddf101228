import save from '@phosphor-icons/core/bold/download-simple-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { joined, str } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { ActorController, baseStyles, confirm, icon, newActor, send } from '../../../host.ts';
import type { GameRecord } from '../gcg/read.ts';
import { saveReview } from '../storage/review.ts';
import { loungeMachine, type LoungeActor } from '../machines/lounge-machine.ts';
import type { MatchActor } from '../machines/match-machine.ts';
import type { Game, Setup } from '../rules/game.ts';
import { saveRecord } from './save-record.ts';
import { Session } from './session.ts';
import './uwo-words-match.ts';
import './uwo-words-result.ts';
import './uwo-words-review.ts';
import './uwo-words-setup.ts';
import './uwo-words-standings.ts';

/**
 * Lounge Words at the kiosk. It shows the screen that its statechart is in.
 *
 * @fires leave - The kiosk should go back to its first screen.
 */
@customElement('uwo-words')
export class UwoWords extends LitElement {
  private session!: Session;
  private actor!: LoungeActor;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        height: 100%;
      }
      .middle {
        max-width: 52rem;
        margin-inline: auto;
      }
      .middle .button {
        align-self: start;
      }
      [slot='tools'].button {
        padding: 0 0.75rem;
      }
    `,
  ];

  constructor() {
    super();
    new ActorController(this, () => this.actor);
    new ActorController(
      this,
      () => this.match,
      (snapshot) => snapshot.context.game,
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const session = (this.session = new Session());
    const input = {
      open: () => session.open(),
      discard: () => session.discard(),
      saveReview,
      leave: () => void send(this, 'leave'),
    };
    this.actor = newActor(loungeMachine, { input }).start();
    void session.owned.then(() => this.isConnected && this.actor.send({ type: 'retry' }));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.actor.stop();
    this.session.close();
  }

  private get match(): MatchActor | undefined {
    return this.actor.getSnapshot().children.match;
  }

  private get gameInPlay(): Game | undefined {
    const game = this.match?.getSnapshot().context.game;
    return game?.ending ? undefined : game;
  }

  override render(): TemplateResult {
    const { actor, gameInPlay } = this;
    const [heading, content] = this.screen();
    return html`
      <uwo-screen
        heading=${heading}
        @back=${this.onBack}
        @quit=${this.onQuit}
        @new=${({ detail }: CustomEvent<Game>) => actor.send({ type: 'new', finished: detail })}
        @setup=${({ detail }: CustomEvent<Setup>) => actor.send({ type: 'choose', setup: detail })}
        @standings=${() => actor.send({ type: 'standings' })}
        @start=${({ detail }: CustomEvent<Setup>) => actor.send({ type: 'start', setup: detail })}
        @review=${({ detail }: CustomEvent<GameRecord>) => actor.send({ type: 'review', record: detail })}
      >
        ${
          gameInPlay
            ? html`
                <button
                  slot="tools"
                  class="button quiet"
                  aria-label=${msg('Save game', { id: 'word-save-game' })}
                  @click=${() => saveRecord(gameInPlay)}
                >
                  ${icon(save)}
                </button>
              `
            : nothing
        }
        ${content}
      </uwo-screen>
    `;
  }

  private screen(): [heading: string, content: unknown] {
    const snapshot = this.actor.getSnapshot();
    const { services, record, setup, warning, failure = '' } = snapshot.context;
    const { match, session } = this;
    const title = msg('Lounge Words');
    if (snapshot.matches('reviewing') || snapshot.matches({ playing: 'reviewing' })) {
      return [
        msg('Review', { id: 'word-review' }),
        html`<uwo-words-review .record=${record} .session=${session}></uwo-words-review>`,
      ];
    }
    if (snapshot.matches('standings')) {
      return [
        msg('Players’ table'),
        html`<div class="panel middle"><uwo-words-standings></uwo-words-standings></div>`,
      ];
    }
    if (snapshot.matches('settingUp')) {
      const notice = warning
        ? html`<uwo-notice tone="error">${say(warning)}</uwo-notice>`
        : nothing;
      return [
        title,
        html`<uwo-words-setup .setup=${setup} .words=${services?.words}
          >${notice}</uwo-words-setup
        >`,
      ];
    }
    if (match) {
      const screen = this.gameInPlay
        ? html`<uwo-words-match .actor=${match} .session=${session}></uwo-words-match>`
        : html`<uwo-words-result .game=${match.getSnapshot().context.game}></uwo-words-result>`;
      return [title, keyed(match, screen)];
    }
    if (snapshot.matches('failed')) {
      const problem = html`
        <div class="stack middle">
          <uwo-notice tone="error">${msg(str`${title} cannot open. ${failure}`)}</uwo-notice>
          <button class="button primary" @click=${() => this.actor.send({ type: 'retry' })}>
            ${msg('Try again')}
          </button>
        </div>
      `;
      return [title, problem];
    }
    return [
      title,
      snapshot.matches('opening') ? html`<uwo-notice>${msg('Opening…')}</uwo-notice>` : nothing,
    ];
  }

  private onBack(event: Event): void {
    event.stopPropagation();
    this.actor.send({ type: 'back' });
  }

  /** With no game in play, the kiosk handles Quit. */
  private async onQuit(event: Event): Promise<void> {
    if (!this.gameInPlay) return;
    event.stopPropagation();
    const canKeep = this.session.saver.$saving.get().state !== 'failed';
    const message = joined([
      msg('It will be lost, and counts for nobody.'),
      canKeep && msg('To keep it for later, use Back instead.'),
    ]);
    if (await confirm(msg('Quit this game?'), message, msg('Yes'), msg('No')))
      this.actor.send({ type: 'quit' });
  }
}
