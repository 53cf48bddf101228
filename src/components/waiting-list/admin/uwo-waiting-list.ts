import { StoreController } from '@nanostores/lit';
import pencil from '@phosphor-icons/core/bold/pencil-simple-bold.svg?raw';
import plus from '@phosphor-icons/core/bold/plus-bold.svg?raw';
import people from '@phosphor-icons/core/bold/users-bold.svg?raw';
import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { str } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import { minutesBetween } from '../../../league/visits/centre-time.ts';
import type { WaitingParty } from '../../../league/waiting-list/waiting-list.ts';
import { centreNow } from '../../../storage/device/index.ts';
import { callParty, removeParty } from '../../../storage/waiting-list/index.ts';
import { rowButton } from '../../ui/admin/buttons.ts';
import { confirm } from '../../ui/ask.ts';
import { iconButton, roundButton } from '../../ui/buttons.ts';
import { icon } from '../../ui/icon.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import { lengthOfTime } from '../../ui/wording.ts';
import { Work } from '../../ui/work.ts';
import { estimateInWords, $waiting, type Waiting } from '../waiting.ts';
import './uwo-party-dialog.ts';

/**
 * The waiting list as a narrow column of the desk's screen. It fills its box and scrolls inside it.
 * One party has its buttons out: the first, unless another is touched.
 *
 * @fires seat - Seat was pressed. `detail` is the party, which stays until `removeParty` is called.
 */
@customElement('uwo-waiting-list')
export class UwoWaitingList extends LitElement {
  @state() private chosen?: string;
  @state() private dialog?: { party?: WaitingParty };
  private readonly waiting = new StoreController(this, $waiting);
  private readonly work = new Work(this);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        min-height: 0;
      }
      .panel {
        gap: 0.25rem;
        padding: 0.375rem;
      }
      h2 {
        flex: 1;
        padding: 0.2rem 0.375rem;
        --heading-size: 1.05rem;
      }
      p {
        padding: 0 0.375rem 0.25rem;
        font-size: 0.9rem;
      }
      ol {
        overflow: auto;
        list-style: none;
        scrollbar-width: thin;
      }
      li {
        position: relative;
        border-top: 1px solid var(--line-soft);
      }
      li:has([aria-expanded='true']) {
        background: var(--tint);
      }
      li :focus-visible {
        outline-offset: -0.1875rem;
      }
      .party {
        display: grid;
        align-content: center;
        grid-template-columns: minmax(0, 1fr);
        width: 100%;
        min-height: 3rem;
        padding: 0.125rem 0.375rem;
        border: 0;
        background: none;
        line-height: 1.3;
        text-align: start;
        cursor: pointer;
      }
      .party > .row {
        justify-content: space-between;
      }
      .party > .times {
        flex-wrap: wrap;
        row-gap: 0;
      }
      .size {
        flex: none;
        gap: 0.2em;
      }
      .size .icon {
        font-size: 1em;
      }
      small {
        font-size: 0.8rem;
        white-space: nowrap;
      }
      .now {
        color: var(--highlight);
        font-weight: 700;
      }
      .buttons {
        gap: 0.25rem;
        padding: 0 0 0.375rem 0.25rem;
      }
      .buttons .button:not(.round) {
        flex: auto;
        padding: 0;
        font-size: min(1rem, 10.5rem / var(--letters));
      }
      .buttons .round + .round {
        margin-left: -0.25rem;
      }
    `,
  ];

  /** Opens the dialog that adds a party. */
  add(): void {
    this.dialog ??= {};
  }

  override render(): TemplateResult {
    const { value: parties, error } = this.waiting.value;
    const { length = 0 } = parties ?? {};
    const chosen = parties?.find(({ key }) => key === this.chosen) ?? parties?.[0];
    const problem = error ?? this.work.error;
    return html`
      <section class="panel stack" aria-label=${msg('Waiting list')}>
        <div class="row">
          <h2 class="heading">
            ${length > 0 ? msg(str`Waiting: ${length}`) : msg('Waiting list')}
          </h2>
          ${roundButton(msg('Add a party'), plus, () => this.add())}
        </div>
        ${problem ? html`<uwo-notice tone="error">${sayError(problem)}</uwo-notice>` : nothing}
        ${parties && length === 0 ? html`<p class="soft">${msg('Nobody is waiting.')}</p>` : nothing}
        <ol ?hidden=${length === 0}>
          ${repeat(
            parties ?? [],
            ({ key }) => key,
            (party) => this.row(party, party === chosen),
          )}
        </ol>
      </section>
      ${
        this.dialog
          ? html`<uwo-party-dialog
              .party=${this.dialog.party}
              @dismiss=${() => (this.dialog = undefined)}
            ></uwo-party-dialog>`
          : nothing
      }
    `;
  }

  private row(party: Waiting, isChosen: boolean): TemplateResult {
    const { key, name, size, waited, estimate, called } = party;
    const isDue = called !== undefined || estimate === 0;
    return html`
      <li>
        <button class="party" aria-expanded=${isChosen} @click=${() => this.choose(key)}>
          <span class="row">
            <b class="clip" title=${name}>${name}</b>
            <b class="size row"
              >${icon(people)}${size}<span class="unseen">${msg('bowlers')}</span></b
            >
          </span>
          <span class="times row">
            <small class="soft">${msg(str`Waited ${lengthOfTime(waited)}`)}</small>
            <small class=${isDue ? 'now' : ''}>${outlook(party)}</small>
          </span>
        </button>
        ${isChosen ? this.buttons(party) : nothing}
      </li>
    `;
  }

  private buttons(party: Waiting): TemplateResult {
    const { key, name, called } = party;
    const call = (): unknown => this.work.run(msg('Calling'), () => callParty(key));
    const [callWord, seatWord] = [msg('Call'), msg('Seat')];
    const [callLook, seatLook] = called === undefined ? ['primary', ''] : ['', 'primary'];
    return html`
      <div class="buttons row" .style=${`--letters: ${callWord.length + seatWord.length}`}>
        ${rowButton(callWord, msg(str`Call ${name}`), call, callLook)}
        ${rowButton(seatWord, msg(str`Seat ${name}`), () => send(this, 'seat', party), seatLook)}
        ${iconButton(msg(str`Edit ${name}`), pencil, () => (this.dialog = { party }))}
        ${iconButton(msg(str`Remove ${name}`), cross, () => this.takeOff(party))}
      </div>
    `;
  }

  private async choose(key: string): Promise<void> {
    this.chosen = key;
    await this.updateComplete;
    this.renderRoot.querySelector('.buttons')?.scrollIntoView({ block: 'nearest' });
  }

  private async takeOff({ key, name }: Waiting): Promise<void> {
    const what = msg('They lose their place, and their name is erased.');
    if (!(await confirm(msg(str`Take ${name} off the list?`), what, msg('Take off')))) return;
    await this.work.run(msg('Removing'), () => removeParty(key));
    // The button that had the focus has gone with its party.
    this.renderRoot.querySelector('button')?.focus();
  }
}

function outlook({ called, estimate }: Waiting): string {
  if (called === undefined) return estimateInWords(estimate, msg('Room now'));
  const ago = minutesBetween(called, centreNow());
  return ago === 0 ? msg('Called') : msg(str`Called ${lengthOfTime(ago)} ago`);
}
