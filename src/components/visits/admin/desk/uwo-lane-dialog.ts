import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg, msgParts } from '../../../../language/say.ts';
import { minutesBetween } from '../../../../league/visits/centre-time.ts';
import type { Sale } from '../../../../league/visits/schemas.ts';
import type { Visit } from '../../../../league/visits/visit.ts';
import { rulesOf } from '../../../../plugins/game-rules.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import type { LaneGame } from '../../../../storage/centre/index.ts';
import { centreNow } from '../../../../storage/device/index.ts';
import { answerCall, setUpLane, $visitRules, type Lane } from '../../../../storage/visits/index.ts';
import { gameLines, gameLinesStyles, partyOf } from '../../../centre/game-lines.ts';
import '../../../phones/admin/uwo-print-party.ts';
import { rowButton } from '../../../ui/admin/buttons.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { textButton, type Press } from '../../../ui/buttons.ts';
import '../../../ui/uwo-dialog.ts';
import { lengthOfTime } from '../../../ui/wording.ts';
import { Work } from '../../../ui/work.ts';
import '../../uwo-party-ranking.ts';
import { billLines, billRow, billStyles, gamesWords } from './bill-parts.ts';
import { closeDialog, openDialog } from './dialogs.ts';
import { askToEnd, askToTakeOff } from './lane-acts.ts';
import {
  lanesWords,
  leftWords,
  partyOn,
  progressOf,
  silenceWords,
  whenWords,
} from './lane-words.ts';

/**
 * All about one lane: its game, its party's visit and ranking, and what the desk can do there.
 *
 * @fires dialog - Another dialog is to follow it.
 * @fires done - It is to close.
 */
@customElement('uwo-lane-dialog')
export class UwoLaneDialog extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) lane!: Lane;
  /** The whole house. */
  @property({ attribute: false }) lanes: readonly Lane[] = [];

  private readonly work = new Work(this);

  static override styles = [
    deskStyles,
    billStyles,
    gameLinesStyles,
    css`
      .cards {
        gap: 1rem 2rem;
        --least: 17rem;
      }
      section.stack {
        gap: 0.5rem;
        min-width: 0;
      }
      h3 {
        padding-bottom: 0.25rem;
        border-bottom: 1px solid var(--line);
        font-size: 1rem;
      }
      ul {
        line-height: 1.6;
      }
      .call,
      .next {
        justify-content: space-between;
      }
      .next span {
        flex: 1;
      }
      uwo-party-ranking {
        overflow: auto;
        max-height: 9.75rem;
        padding-right: 0.5rem;
      }
    `,
  ];

  private get zone(): string {
    return $visitRules.get().value?.zone ?? 'UTC';
  }

  /** The lanes that this lane's party has. */
  private get partyLanes(): Lane[] {
    return this.lanes.filter(({ visit }) => visit && visit.id === this.lane.visit?.id);
  }

  override render(): TemplateResult {
    const { title, visit } = this.lane;
    const party = partyOn(this.lane);
    return html`
      <uwo-dialog
        heading=${joined([title, party], ' · ')}
        .style=${`--dialog-width: ${visit ? 60 : 38}rem`}
        @dismiss=${() => closeDialog(this)}
      >
        <div class="stack">
          ${this.notices()}
          <div class="cards">${this.games()} ${visit ? this.account(visit) : nothing}</div>
          ${visit ? this.ranking(visit) : nothing} ${this.work.error ? this.work.status() : nothing}
        </div>
        ${this.actions()}
      </uwo-dialog>
    `;
  }

  private notices(): unknown {
    const { lane, zone } = this;
    const answer = (): unknown =>
      this.act(() => answerCall(lane.login), phrase(str`Answered ${lane.title}.`));
    const silence = partyOn(lane) ? msg('Its scores and its count may be out of date.') : '';
    return [
      lane.called === undefined
        ? nothing
        : html`<uwo-notice tone="error">
            <span class="call row">
              ${msg(str`It has called for help since ${whenWords(lane.called, zone)}.`)}
              <button class="button danger" autofocus @click=${answer}>${msg('Answer')}</button>
            </span>
          </uwo-notice>`,
      lane.stale
        ? html`<uwo-notice tone=${silence ? 'error' : 'info'}>
            ${silenceWords(lane, zone)}. ${silence}
            ${msg('What you do here reaches it when it is back.')}
          </uwo-notice>`
        : nothing,
      lane.closed
        ? html`<uwo-notice>${msg('This lane is closed, and takes no new party.')}</uwo-notice>`
        : nothing,
    ];
  }

  private games(): unknown {
    const { lane, plugins } = this;
    const [game, ...queued] = lane.games;
    if (lane.state === 'closed') return nothing;
    const { rules, problem } = game ? rulesOf(plugins, game.record.game) : {};
    const heading = joined([progressOf(lane, plugins).words, rules?.title], ' · ');
    const send = (): void => openDialog(this, { type: 'send', lane: lane.login });
    return html`
      <section class="stack">
        <h3>${heading}</h3>
        ${game ? gameLines(game.record.game, rules) : html`<p class="soft">${msg('No game is on the lane.')}</p>`}
        ${problem ? html`<p class="error">${msg('No totals.')} ${problem}</p>` : nothing}
        ${queued.map((next) => this.queued(next))}
        <div class="actions">
          ${game ? textButton(game.record.status === 'finished' ? msg('Close the result') : msg('End this game'), () => this.takeOff(game)) : nothing}
          ${lane.closed ? nothing : textButton(msg('Send bowlers'), send)}
          <uwo-print-party .visit=${lane.visit} .plugins=${plugins}></uwo-print-party>
        </div>
      </section>
    `;
  }

  private queued(game: LaneGame): TemplateResult {
    const party = partyOf(game.record);
    const name = html`<b>${party}</b>`;
    const move = (): void =>
      openDialog(this, { type: 'move', lane: this.lane.login, queued: game });
    return html`
      <div class="next row">
        <span class="clip">${msgParts(str`Next: ${name}`)}</span>
        ${rowButton(msg('Move'), msg(str`Move ${party}`), move)}
        ${rowButton(msg('End', { id: 'end-game', desc: 'A button that ends a game' }), msg(str`End ${party}`), () => this.takeOff(game))}
      </div>
    `;
  }

  private account(visit: Visit): TemplateResult {
    const { login, sale } = this.lane;
    const lanes = this.partyLanes.map((lane) => lane.login);
    const length = lengthOfTime(minutesBetween(visit.from, centreNow()));
    const limit = sale && limitWords(sale.sold);
    return html`
      <section class="stack">
        <h3>
          ${lanes.length > 1 ? msg(str`One party on ${lanesWords(lanes)}`) : msg('The visit')}
        </h3>
        <dl class="bill">
          ${billRow(msg(str`Since ${whenWords(visit.from, this.zone)}`), length)}
          ${billRow(msg('Bowled'), gamesWords(visit))}
          ${sale && limit ? billRow(limit, leftWords(sale), sale.isLow ? 'error' : '') : nothing}
          ${billLines(visit)}
        </dl>
        <div class="actions">
          ${textButton(visit.bill ? msg('Sell') : msg('Set a limit'), () => openDialog(this, { type: 'sell', lane: login }))}
          ${visit.bill ? textButton(visit.owing > 0 ? msg('Pay now') : msg('The bill'), () => openDialog(this, { type: 'bill', visit })) : nothing}
          ${lanes.length > 1 ? textButton(msg('Free this lane'), () => this.end(visit, login)) : nothing}
        </div>
      </section>
    `;
  }

  private ranking({ id, stays }: Visit): unknown {
    if (stays.every(({ terms }) => terms?.part === undefined)) return nothing;
    return html`
      <section class="stack">
        <h3>${msg('The party’s ranking, by all its games')}</h3>
        <uwo-party-ranking
          .plugins=${this.plugins}
          .visit=${id}
          tabindex="0"
          role="group"
          aria-label=${msg('The party’s ranking')}
        ></uwo-party-ranking>
      </section>
    `;
  }

  private actions(): unknown {
    const { login, title, closed, visit, games, called } = this.lane;
    const action = (label: string, press: Press, isMain = false): TemplateResult => html`
      <button
        slot="actions"
        class="button ${isMain ? 'primary' : ''}"
        ?autofocus=${isMain && called === undefined}
        @click=${press}
      >
        ${label}
      </button>
    `;
    const setClosed = (): unknown =>
      this.act(
        () => setUpLane(login, { closed: !closed }),
        closed ? phrase(str`${title} is back in use.`) : phrase(str`${title} is closed.`),
      );
    const move = (): void => openDialog(this, { type: 'move', lane: login });
    return [
      action(closed ? msg('Reopen the lane') : msg('Close the lane'), setClosed, closed && !visit),
      visit || games.length > 0 ? action(msg('Move'), move) : nothing,
      visit
        ? action(
            visit.bill ? msg('End and bill') : msg('End the visit'),
            () => this.end(visit),
            true,
          )
        : nothing,
    ];
  }

  private async act(job: () => Promise<unknown>, done: Wording): Promise<void> {
    if (await this.work.run(msg('Saving'), job)) closeDialog(this, done);
  }

  private takeOff(game: LaneGame): Promise<boolean> {
    return this.work.run(msg('Ending'), () => askToTakeOff(this.lane, game, this.plugins));
  }

  private end(visit: Visit, only?: string): Promise<boolean> {
    const lanes = only ? [this.lane] : this.partyLanes;
    const where = lanesWords(lanes.map(({ login }) => login));
    return this.work.run(msg('Ending'), async () => {
      const ended = await askToEnd(visit, lanes, this.plugins, only);
      if (!ended) return;
      if (ended.until === undefined) closeDialog(this, phrase(str`${where} is free.`));
      else if (ended.owing !== 0) openDialog(this, { type: 'bill', visit: ended });
      else {
        const games = gamesWords(ended);
        closeDialog(
          this,
          ended.paid > 0
            ? phrase(str`The visit on ${where} is over, and paid: ${games}.`)
            : phrase(str`The visit on ${where} is over: ${games}.`),
        );
      }
    });
  }
}

function limitWords({ unit, amount }: Sale): string {
  return unit === 'games'
    ? msg(str`${amount} {game|games} on this lane`)
    : msg(str`${amount} {minute|minutes} on this lane`);
}
