import { StoreController } from '@nanostores/lit';
import gear from '@phosphor-icons/core/bold/gear-six-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, queryAll, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { phrase, type Wording } from '../../../../language/phrase.ts';
import { msg, sayError } from '../../../../language/say.ts';
import type { WaitingParty } from '../../../../league/waiting-list/waiting-list.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import {
  answerCall,
  $lanes,
  $visitRules,
  $visits,
  type Lane,
} from '../../../../storage/visits/index.ts';
import { addressOf } from '../../../ui/admin/address.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import '../../../ui/admin/uwo-empty.ts';
import '../../../ui/admin/uwo-page-header.ts';
import { textButton } from '../../../ui/buttons.ts';
import { icon } from '../../../ui/icon.ts';
import { isAnyDialogOpen } from '../../../ui/uwo-dialog.ts';
import { whileConnected } from '../../../ui/while-connected.ts';
import { Work } from '../../../ui/work.ts';
import '../../../waiting-list/admin/uwo-waiting-list.ts';
import type { UwoWaitingList } from '../../../waiting-list/admin/uwo-waiting-list.ts';
import type { DeskDialog } from './dialogs.ts';
import { LaneKeys } from './lane-keys.ts';
import { houseWords } from './lane-words.ts';
import { callList, unpaidList } from './side-lists.ts';
import './uwo-bill-dialog.ts';
import './uwo-desk-lane.ts';
import { frontDeskStyles } from './uwo-front-desk.styles.ts';
import './uwo-lane-dialog.ts';
import './uwo-move-dialog.ts';
import './uwo-sell-dialog.ts';
import './uwo-send-dialog.ts';

/** With more lanes than this, a card has no room for its bowlers. */
const MOST_ROOMY = 16;

const KEYS = phrase(
  'Type a lane’s number or use the arrows, then Enter · Alt+S sends bowlers · Alt+W adds to the waiting list',
);

/** The front desk's one screen: every lane, the calls for help, who is waiting, and what is unpaid. */
@customElement('uwo-front-desk')
export class UwoFrontDesk extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  @state() private dialog?: DeskDialog;
  /** What was last done. It is said at the foot, where it covers nothing. */
  @state() private done: Wording = '';
  /** The place of the lane that last had the focus. */
  @state() private current = 0;
  @queryAll('uwo-desk-lane') private cards!: NodeListOf<HTMLElement>;
  @query('uwo-waiting-list') private waitingList?: UwoWaitingList;

  private readonly lanes = new StoreController(this, $lanes);
  private readonly rules = new StoreController(this, $visitRules);
  private readonly work = new Work(this);
  private readonly keys = new LaneKeys();

  static override styles = [deskStyles, frontDeskStyles];

  constructor() {
    super();
    this.addEventListener('dialog', (event) =>
      this.show((event as CustomEvent<DeskDialog>).detail),
    );
    this.addEventListener('done', (event) => {
      this.dialog = undefined;
      this.done = (event as CustomEvent<Wording>).detail;
    });
    whileConnected(this, () => {
      const onKey = (event: KeyboardEvent): void => this.onKey(event);
      addEventListener('keydown', onKey);
      return () => removeEventListener('keydown', onKey);
    });
  }

  override render(): TemplateResult {
    const { value: lanes, error } = this.lanes.value;
    const failure = error ?? this.work.error;
    return html`
      <uwo-page-header heading=${msg('Front desk')}>
        ${lanes?.length ? this.tools(lanes) : nothing}
        <a
          class="button round"
          href=${addressOf('desk', 'settings')}
          aria-label=${msg('Desk settings')}
          title=${msg('Desk settings')}
        >
          ${icon(gear)}
        </a>
      </uwo-page-header>
      ${failure ? html`<uwo-notice tone="error">${sayError(failure)}</uwo-notice>` : nothing}
      ${lanes?.length ? this.floor(lanes) : lanes ? noLanes() : nothing}
      <div class="dialog">${this.dialog && this.draw(this.dialog, lanes ?? [])}</div>
    `;
  }

  private tools(lanes: Lane[]): TemplateResult {
    const hasPrices = Boolean(this.rules.value.value?.prices);
    return html`
      <span class="count">${houseWords(lanes)}</span>
      ${textButton(msg('Send bowlers'), () => this.show({ type: 'send' }), 'primary')}
      ${hasPrices ? html`<a class="button" href=${addressOf('desk', 'bills')}>${msg('Bills')}</a>` : nothing}
    `;
  }

  private floor(lanes: Lane[]): TemplateResult {
    const zone = this.rules.value.value?.zone ?? 'UTC';
    const roomy = lanes.length <= MOST_ROOMY;
    const current = Math.min(this.current, lanes.length - 1);
    const answer = ({ login }: Lane): unknown =>
      this.work.run(msg('Answering'), () => answerCall(login));
    return html`
      <div class="floor" .style=${gridOf(lanes.length)}>
        <div class="lanes ${roomy ? 'roomy' : ''}" role="group" aria-label=${msg('Lanes')}>
          ${repeat(
            lanes,
            ({ login }) => login,
            (lane, place) => html`
              <uwo-desk-lane
                .plugins=${this.plugins}
                .lane=${lane}
                .zone=${zone}
                .roomy=${roomy}
                .current=${place === current}
                @focusin=${() => (this.current = place)}
              ></uwo-desk-lane>
            `,
          )}
        </div>
        <div class="side stack">
          ${callList(lanes, zone, answer)}
          <uwo-waiting-list
            @seat=${({ detail }: CustomEvent<WaitingParty>) => this.show({ type: 'send', waiting: detail })}
          ></uwo-waiting-list>
          ${unpaidList($visits.get().value ?? [], zone, (visit) => this.show({ type: 'bill', visit }))}
        </div>
      </div>
      <p class="foot">
        <b role="status">${this.done}</b>
        <span class="keys soft" ?hidden=${Boolean(this.done)}>${KEYS}</span>
      </p>
    `;
  }

  private show(dialog: DeskDialog): void {
    this.dialog = dialog;
    this.done = '';
  }

  private draw(dialog: DeskDialog, lanes: Lane[]): unknown {
    if (dialog.type === 'bill') {
      return html`<uwo-bill-dialog .visit=${dialog.visit}></uwo-bill-dialog>`;
    }
    if (dialog.type === 'send') {
      return html`<uwo-send-dialog
        .plugins=${this.plugins}
        .lanes=${lanes}
        .touched=${dialog.lane}
        .waiting=${dialog.waiting}
      ></uwo-send-dialog>`;
    }
    const lane = lanes.find(({ login }) => login === dialog.lane);
    if (!lane) return nothing;
    if (dialog.type === 'move') {
      return html`<uwo-move-dialog
        .lane=${lane}
        .lanes=${lanes}
        .queued=${dialog.queued}
      ></uwo-move-dialog>`;
    }
    return dialog.type === 'sell'
      ? html`<uwo-sell-dialog .lane=${lane}></uwo-sell-dialog>`
      : html`<uwo-lane-dialog
          .plugins=${this.plugins}
          .lane=${lane}
          .lanes=${lanes}
        ></uwo-lane-dialog>`;
  }

  private onKey(event: KeyboardEvent): void {
    const cards = [...this.cards];
    const [first] = cards;
    if (!first || isAnyDialogOpen() || event.ctrlKey || event.metaKey) return;
    if (event.altKey) {
      if (event.code === 'KeyS') this.show({ type: 'send' });
      else if (event.code === 'KeyW') this.waitingList?.add();
      else return;
      return event.preventDefault();
    }
    const logins = this.lanes.value.value?.map(({ login }) => login) ?? [];
    const across = cards.filter(({ offsetTop }) => offsetTop === first.offsetTop).length;
    const place = this.keys.placeFor(event, logins, this.current, across);
    if (place === undefined) return;
    event.preventDefault();
    cards[place]?.focus();
  }
}

/** The columns and rows for a narrow window and a wide one. An even number keeps pairs together. */
function gridOf(count: number): string {
  const across = { narrow: count <= 8 ? 2 : 3, wide: count <= 4 ? 2 : count <= 32 ? 4 : 6 };
  return Object.entries(across)
    .map(
      ([width, lanes]) =>
        `--across-${width}: ${lanes}; --rows-${width}: ${Math.ceil(count / lanes)}`,
    )
    .join('; ');
}

function noLanes(): TemplateResult {
  return html`
    <uwo-empty heading=${msg('No lanes yet')}>
      ${msg('A lane shows here once its screen has been let in, or given a login.')}
      <a slot="actions" class="button" href=${addressOf('centre')}>${msg('Add screens')}</a>
    </uwo-empty>
  `;
}
