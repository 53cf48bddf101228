import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { writeAmount } from '../../../../language/formats.ts';
import { str, type Wording } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { dayOf as businessDay } from '../../../../league/visits/centre-time.ts';
import { clockTime } from '../../../../league/visits/report/wording.ts';
import type { Visit } from '../../../../league/visits/visit.ts';
import { read } from '../../../../storage/db/index.ts';
import { centreNow } from '../../../../storage/device/index.ts';
import { $visitRules, VISITS, visitsBetween } from '../../../../storage/visits/index.ts';
import { buttonColumn } from '../../../ui/admin/buttons.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { typedIn } from '../../../ui/admin/form-parts.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { LiveController } from '../../../ui/live-controller.ts';
import '../../../ui/table/uwo-table.ts';
import type { Column } from '../../../ui/table/uwo-table.ts';
import '../../../ui/uwo-field.ts';
import { gamesWords, lanesOf } from './bill-parts.ts';
import './uwo-bill-dialog.ts';

/** One day's bills, paid or not, the latest first. A mistake is mended by opening one. */
@customElement('uwo-bills')
export class UwoBills extends LitElement {
  @state() private chosenDay?: string;
  /** The id of the visit whose bill is open. */
  @state() private opened?: string;

  private readonly rules = new StoreController(this, $visitRules);
  private readonly visits = new LiveController(
    this,
    VISITS,
    async (day) => (day ? read((view) => visitsBetween(view, day, day)) : []),
    () => this.day,
  );

  static override styles = [
    deskStyles,
    css`
      uwo-field {
        max-width: 13rem;
      }
      uwo-bill-dialog {
        position: absolute;
      }
    `,
  ];

  private get zone(): string {
    return this.rules.value.value?.zone ?? 'UTC';
  }

  private get day(): string {
    return this.chosenDay ?? businessDay(centreNow(), this.zone);
  }

  override render(): TemplateResult {
    return html`
      <div class="panel stack">
        <uwo-field
          label=${msg('Day')}
          type="date"
          .value=${this.day}
          @input=${(event: Event) => (this.chosenDay = typedIn(event))}
        ></uwo-field>
        ${this.visits.render((visits) => this.list(visits.filter(({ bill }) => bill).reverse()))}
      </div>
    `;
  }

  private list(visits: Visit[]): TemplateResult {
    if (visits.length === 0)
      return html`<p class="soft">${msg('There are no bills on this day.')}</p>`;
    const opened = visits.find(({ id }) => id === this.opened);
    const close = ({ detail: done }: CustomEvent<Wording>): void => {
      this.opened = undefined;
      if (done) tell(done);
    };
    return html`
      <uwo-table label=${msg('bills')} .rows=${visits} .columns=${this.columns()}></uwo-table>
      ${opened ? html`<uwo-bill-dialog .visit=${opened} @done=${close}></uwo-bill-dialog>` : nothing}
    `;
  }

  private columns(): Column<Visit>[] {
    const began = ({ from }: Visit): string => say(clockTime(from, this.zone));
    const where = (visit: Visit): TemplateResult =>
      html`${lanesOf(visit)}
        <p class="narrow soft">${began(visit)}</p>`;
    const cents = ({ bill }: Visit): number => bill?.cents ?? 0;
    return [
      { title: msg('Began'), value: ({ from }) => from, cell: began, minor: true },
      { title: msg('Where'), value: (visit) => say(lanesOf(visit)), cell: where },
      { title: msg('Bowled'), cell: gamesWords, minor: true },
      {
        title: msg('Bill'),
        look: 'figures',
        value: cents,
        cell: (visit) => writeAmount(cents(visit)),
      },
      { title: msg('State'), value: stateWords },
      buttonColumn(
        msg('Open'),
        (visit) => msg(str`Open the bill of ${lanesOf(visit)} from ${began(visit)}`),
        ({ id }) => (this.opened = id),
      ),
    ];
  }
}

function stateWords({ until, owing, paid }: Visit): string {
  if (until === undefined) return msg('Under way');
  if (owing < 0) return msg(str`${writeAmount(-owing)} to give back`);
  if (owing > 0) return paid > 0 ? msg(str`${writeAmount(owing)} unpaid`) : msg('Unpaid');
  return paid > 0 ? msg('Paid') : msg('No charge');
}
