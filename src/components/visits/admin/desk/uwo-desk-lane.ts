import bell from '@phosphor-icons/core/bold/bell-ringing-bold.svg?raw';
import link from '@phosphor-icons/core/bold/link-bold.svg?raw';
import pencil from '@phosphor-icons/core/bold/pencil-simple-line-bold.svg?raw';
import silent from '@phosphor-icons/core/bold/wifi-slash-bold.svg?raw';
import wrench from '@phosphor-icons/core/bold/wrench-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { writeAmount } from '../../../../language/formats.ts';
import { str, type Wording } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { laneNumber } from '../../../../league/visits/lane-number.ts';
import type { FiledStay } from '../../../../league/visits/schemas.ts';
import { rulesOf } from '../../../../plugins/game-rules.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { skinArt } from '../../../../skins/wear.ts';
import type { Lane } from '../../../../storage/visits/index.ts';
import { gameLines, gameLinesStyles, partyOf } from '../../../centre/game-lines.ts';
import { pinPicture, pinPictureStyles } from '../../../lane/pin-picture.ts';
import { icon } from '../../../ui/icon.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { titleOf } from '../../../ui/wording.ts';
import { gamesWords } from './bill-parts.ts';
import { openDialog } from './dialogs.ts';
import { isFree, leftWords, partyOn, progressOf, silenceWords, whenWords } from './lane-words.ts';
import { deskLaneStyles } from './uwo-desk-lane.styles.ts';

const PICTURES: Partial<Record<Lane['state'], string>> = {
  closed: wrench,
  off: silent,
  names: pencil,
};

/** A card has one line for each thing, so a long one is set smaller. */
const lettersIn = (words: Wording): string => `--letters: ${say(words).length}`;

/**
 * One lane on the front desk: its state, its party, how far they are, and what they owe.
 * It fills the box that it is given.
 *
 * @fires dialog - It was touched, and asks for Send bowlers or for the lane's own dialog.
 */
@customElement('uwo-desk-lane')
export class UwoDeskLane extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) lane!: Lane;
  /** The centre's time zone. */
  @property() zone = 'UTC';
  /** Whether there may be room for the bowlers' totals. */
  @property({ type: Boolean }) roomy = false;
  /** Whether Tab stops here. The arrow keys reach the other lanes. */
  @property({ type: Boolean }) current = false;

  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [baseStyles, pinPictureStyles, gameLinesStyles, deskLaneStyles, skinArt];

  override render(): TemplateResult {
    const { lane } = this;
    const number = laneNumber(lane.login);
    const party = partyOn(lane);
    return html`
      <section
        class="panel stack ${lane.state} ${lane.called === undefined ? '' : 'calling'}"
        aria-label=${lane.title}
      >
        <button
          aria-label=${lane.title}
          aria-describedby="party about"
          tabindex=${this.current ? 0 : -1}
          @click=${this.open}
        ></button>
        <header class="row">
          <span class="number" aria-hidden="true">${number ?? '·'}</span>
          <b id="party" class="clip">${number ? party : msg(str`${lane.title}: ${party ?? ''}`)}</b>
          ${this.owing()}
        </header>
        <div id="about" class="about stack">
          ${party ? this.inUse() : this.idle()} ${this.note()}
        </div>
      </section>
    `;
  }

  private open(): void {
    const { lane } = this;
    const type = isFree(lane) && lane.called === undefined ? 'send' : 'lane';
    openDialog(this, { type, lane: lane.login });
  }

  /** A party on several lanes has one bill, which shows on the first of them. */
  private owing(): unknown {
    const { visit, stay } = this.lane;
    if (!visit) return nothing;
    const partOf = (one?: FiledStay): number => one?.terms?.part ?? 0;
    if (visit.stays.some((other) => other.until === undefined && partOf(other) < partOf(stay))) {
      return html`<span class="soft row" role="img" aria-label=${msg('Shares a party')}
        >${icon(link)}</span
      >`;
    }
    if (!visit.bill || visit.bill.cents + visit.paid === 0) return nothing;
    return html`<span class="owing"
      >${visit.owing === 0 ? msg('Paid') : writeAmount(visit.owing)}</span
    >`;
  }

  private idle(): TemplateResult {
    const picture = PICTURES[this.lane.state];
    const pin = pinPicture('tall');
    return html`
      <div class="idle stack">
        ${picture ? icon(picture) : this.roomy ? html`<div class="pins row">${pin}${pin}${pin}</div>` : nothing}
        <p>${progressOf(this.lane, this.plugins).words}</p>
      </div>
    `;
  }

  private inUse(): TemplateResult {
    const { visit, sale, games } = this.lane;
    const { words, share } = progressOf(this.lane, this.plugins);
    const game = this.roomy && games[0]?.record.game;
    const since = visit ? msg(str`Since ${whenWords(visit.from, this.zone)}`) : '';
    const left = sale ? leftWords(sale) : '';
    return html`
      <p class="doing clip" .style=${lettersIn(words)}>${words}</p>
      ${share === undefined ? nothing : html`<div class="bar" .style=${`--share: ${share}`}></div>`}
      <p class="times row" .style=${lettersIn(left || since)}>
        <span class="soft clip">${since}</span>
        ${sale ? html`<b class=${sale.isLow ? 'error' : ''}>${left}</b>` : nothing}
      </p>
      ${game ? gameLines(game, rulesOf(this.plugins, game).rules) : nothing}
      ${this.roomy && !game && visit ? html`<p class="times soft clip">${msg(str`${gamesWords(visit)} so far`)}</p>` : nothing}
    `;
  }

  /** The one thing that the desk most needs to know besides. */
  private note(): unknown {
    const { lane } = this;
    const note = (words: Wording, picture?: string, look = ''): TemplateResult => html`
      <p class="note row ${look}" .style=${lettersIn(words)}>
        ${picture ? icon(picture) : nothing}<span class="clip">${words}</span>
      </p>
    `;
    const [isInUse, next] = [Boolean(partyOn(lane)), lane.games[1]];
    if (lane.called !== undefined) return note(msg('Calls for help'), bell, 'urgent');
    if (lane.state === 'closed') return nothing;
    if (lane.stale) {
      const words = silenceWords(lane, this.zone);
      return isInUse ? note(words, silent, 'urgent') : note(words);
    }
    if (lane.closed) return note(msg('Closes after them'), wrench);
    if (lane.unconfirmed) return note(msg('Telling the lane…'));
    if (next) return note(msg(str`Next: ${partyOf(next.record)}`));
    return lane.kind && !isInUse ? note(titleOf(lane.kind, this.plugins.all('pins'))) : nothing;
  }
}
