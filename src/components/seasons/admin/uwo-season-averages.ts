import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { bowlersAfter, type BowlerRecord } from '../../../league/seasons/bowlers.ts';
import type { Season } from '../../../league/seasons/season.ts';
import type { PinGame } from '../../../plugins/contracts.ts';
import type { StoredSeason } from '../../../storage/seasons/index.ts';
import { textButton } from '../../ui/buttons.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import '../../ui/table/uwo-table.ts';
import { Work } from '../../ui/work.ts';
import { deskAveragesColumns } from '../averages-columns.ts';
import { seasonStyles } from './season.styles.ts';
import { downloadFigures } from './sheet/download-figures.ts';
import './sheet/uwo-season-awards.ts';
import { ViewSwitch } from './sheet/view-switch.ts';
import './uwo-entering-form.ts';

/** Every bowler's figures in a season, with the way to their entering averages; or its awards. */
@customElement('uwo-season-averages')
export class UwoSeasonAverages extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;
  @property({ attribute: false }) rules?: PinGame;

  @state() private editing = false;
  private rows: BowlerRecord[] = [];
  private columns: Column<BowlerRecord>[] = [];
  private readonly view = new ViewSwitch(this, [
    ['averages', phrase('Averages')],
    ['awards', phrase('Awards')],
  ]);
  private readonly work = new Work(this);

  static override styles = [
    seasonStyles,
    css`
      p {
        flex: 1 1 20rem;
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('stored')) return;
    const { season } = this.stored;
    this.rows = bowlersAfter(this.stored, season.weeks);
    this.columns = deskAveragesColumns(season);
  }

  override render(): TemplateResult {
    const { stored, rules, rows } = this;
    if (this.editing && rules) {
      return html`<uwo-entering-form
        .season=${stored.season}
        .rules=${rules}
        .bowlers=${rows.map(({ bowler }) => bowler)}
        @done=${() => (this.editing = false)}
      ></uwo-entering-form>`;
    }
    const save = (): unknown =>
      this.work.run(msg('Writing'), () => downloadFigures(stored, stored.latest, rows));
    return html`
      <div class="row spread">${this.view.buttons()} ${textButton(msg('Download xlsx'), save)}</div>
      ${this.work.status()}
      ${this.view.shown === 'awards' ? html`<uwo-season-awards .stored=${stored}></uwo-season-awards>` : this.averages()}
    `;
  }

  private averages(): TemplateResult {
    const { season } = this.stored;
    return html`
      <section class="panel stack">
        <div class="row spread">
          <p class="soft">${whatCounts(season, this.rows)}</p>
          ${this.rules && !season.finished ? textButton(msg('Entering averages'), () => (this.editing = true)) : nothing}
        </div>
        <uwo-table
          label=${msg('bowlers')}
          searchable
          .rows=${this.rows}
          .columns=${this.columns}
        ></uwo-table>
      </section>
    `;
  }
}

function whatCounts({ carried, rollOff, rules }: Season, rows: readonly BowlerRecord[]): string {
  const most = rules.mostHandicap;
  const eachBowlers =
    most === undefined
      ? msg('Each handicap is for the next night.')
      : msg(str`Each handicap is for the next night, and at most ${most}.`);
  return [
    carried
      ? msg(
          str`The games carried in to week ${carried.week} count, and those of this season’s matches since.`,
        )
      : msg('Only games bowled in this season’s matches count.'),
    rollOff && msg('The roll-off does not.'),
    rules.teamHandicap
      ? msg(
          'Each handicap is the bowler’s own for the next night. A team’s comes from the sum of its averages.',
        )
      : eachBowlers,
    rows.some(({ entering }) => entering !== undefined) &&
      msg('One with a * comes from the entering average.'),
  ]
    .filter(Boolean)
    .join(' ');
}
