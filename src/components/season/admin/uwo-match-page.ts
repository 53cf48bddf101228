import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { perfectScore } from '../../../bowling/line.ts';
import { waitingGames } from '../../../league/season/cards.ts';
import { teamsIn, type Match } from '../../../league/season/match.ts';
import { withScores, type TypedMatch } from '../../../league/season/typed-match.ts';
import { matchOf } from '../../../league/season/progress.ts';
import { personOf } from '../../../league/season/season.ts';
import { lanesOf } from '../../../league/season/wording.ts';
import type { PinGame } from '../../../plugins/contracts.ts';
import { $roster } from '../../../storage/roster.ts';
import { typeScores } from '../../../storage/season-scores.ts';
import { whyClosed, type StoredSeason } from '../../../storage/seasons.ts';
import { addressOf, goInstead } from '../../admin/address.ts';
import { tell } from '../../admin/tell.ts';
import '../../admin/uwo-page-header.ts';
import { Work } from '../../admin/work.ts';
import { candidatesFor } from '../bowler-finder.ts';
import { nightOf } from '../dates.ts';
import { addBowlerDialog } from './add-bowler-dialog.ts';
import { cellProblem, gamesOf, gridOf, type GridRow } from './score-grid.ts';
import { scoreTable, scoreTableStyles } from './score-table.ts';
import { seasonStyles } from './season.styles.ts';
import { askAboutUnsaved, unsaved, type Edit } from './unsaved-scores.ts';
import './uwo-ruling-form.ts';
import './uwo-waiting-games.ts';

/** One match at the desk: its scores, typed from paper or corrected, and its ruling. */
@customElement('uwo-match-page')
export class UwoMatchPage extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;
  @property({ attribute: false }) rules?: PinGame;
  @property({ attribute: false }) week = 0;
  @property({ attribute: false }) team = '';

  @state() private edit?: Edit;
  /** The side that a bowler is being added to. */
  @state() private adding?: number;
  private address = '';
  private readonly roster = new StoreController(this, $roster);
  private readonly work = new Work(this);
  private readonly warnOfUnsaved = (event: Event): void => {
    if (this.edit) event.preventDefault();
  };

  static override styles = [seasonStyles, scoreTableStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    this.address = location.hash;
    this.edit ??= unsaved.get(this.address);
    unsaved.delete(this.address);
    addEventListener('beforeunload', this.warnOfUnsaved);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('beforeunload', this.warnOfUnsaved);
    if (this.edit && !this.work.busy) void askAboutUnsaved(this.address, this.edit);
  }

  override render(): TemplateResult {
    const { stored, rules, week } = this;
    const { season } = stored;
    const match = matchOf(stored, week, this.team);
    if (!match) {
      return html`<uwo-page-header heading=${season.name}></uwo-page-header>
        <uwo-notice tone="error">This team has no match in that week.</uwo-notice>`;
    }
    const closed = rules
      ? whyClosed(season)
      : `This season needs the plugin “${season.kind.title}”, which is not installed.`;
    const { seen, grids } = this.edit ?? { seen: match, grids: match.sides.map(gridOf) };
    const most = rules ? perfectScore(rules) : Infinity;
    const shown = this.edit ? withScores(stored, seen, this.typed(seen, grids)) : match;
    const set = (side: number, rows: GridRow[]): void => {
      this.edit = { seen, grids: grids.with(side, rows) };
    };
    const waiting = waitingGames(stored.papers)
      .filter(({ bowled }) => bowled.week === week && teamsIn(match).includes(bowled.team))
      .map((pair) => ({ ...pair, season }));
    const when = match.date ? nightOf(match.date) : 'postponed';
    return html`
      <uwo-page-header
        heading=${match.sides.map(({ name }) => name).join(' v ')}
        detail="${season.name} · week ${week} · ${when} · lanes ${lanesOf(match)}"
      >
        <a class="button" href=${addressOf('seasons', season.key, 'schedule')}>Schedule</a>
      </uwo-page-header>
      <uwo-waiting-games .games=${waiting}></uwo-waiting-games>
      ${
        closed
          ? html`<uwo-notice>${closed}</uwo-notice>`
          : html`<p class="soft">
              Type each score without handicap, or A for absent. A place left empty is vacant. Empty
              a whole game to have it bowled again.
            </p>`
      }
      <div class="cards" @keydown=${this.onKey}>
        ${shown.sides.map((side, at) => {
          const rows = grids[at] ?? [];
          const change = closed ? undefined : (changed: GridRow[]) => set(at, changed);
          return html`
            <section class="panel stack">
              <h2 class="heading">${side.name}</h2>
              ${scoreTable(side, rows, most, change)}
              <div class="actions" ?hidden=${Boolean(closed)}>
                <button
                  class="button"
                  aria-label="Add a substitute to ${side.name}"
                  ?hidden=${season.rules.substitutes === 0}
                  @click=${() => (this.adding = at)}
                >
                  Add a substitute
                </button>
              </div>
            </section>
          `;
        })}
      </div>
      ${this.work.status()}
      ${
        closed || !rules
          ? nothing
          : html`
              <div class="actions">
                <button
                  class="button primary"
                  ?disabled=${!this.edit}
                  @click=${() => this.save(rules)}
                >
                  Save scores
                </button>
                <button class="button" ?disabled=${!this.edit} @click=${this.discard}>
                  Discard changes
                </button>
              </div>
              <uwo-ruling-form .season=${season.key} .match=${match}></uwo-ruling-form>
            `
      }
      ${this.dialog(seen, grids, set)}
    `;
  }

  private dialog(
    match: Match,
    grids: GridRow[][],
    set: (side: number, rows: GridRow[]) => void,
  ): unknown {
    const { adding = -1 } = this;
    const [side, rows = []] = [match.sides[adding], grids[adding]];
    if (!side) return nothing;
    const rivals = (grids[1 - adding] ?? [])
      .filter(({ cells }) => cells.some((cell) => cell.trim()))
      .map(({ person }) => ({ as: 'regular' as const, ...person }));
    const players = this.roster.value.value?.players ?? [];
    const people = candidatesFor(this.stored.season, side.team, players, rivals);
    return addBowlerDialog(
      people.filter(({ key }) => rows.every(({ person }) => person.key !== key)),
      (person) => {
        const cells = side.games.map(() => '');
        if (person) set(adding, [...rows, { person: personOf(person), cells }]);
        this.adding = undefined;
      },
    );
  }

  private typed({ sides }: Match, grids: GridRow[][]): TypedMatch {
    return sides.map((side, at) => gamesOf(this.stored.season, side, grids[at] ?? []));
  }

  /** Enter goes on to the next score, as on a spreadsheet, and from the last one to Save. */
  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const stops = [...this.renderRoot.querySelectorAll<HTMLElement>('input, .primary')];
    stops[stops.indexOf(event.target) + 1]?.focus();
  }

  private discard(): void {
    this.edit = this.work.error = undefined;
  }

  private async save(rules: PinGame): Promise<void> {
    if (!this.edit) return;
    const { seen, grids } = this.edit;
    const { key } = this.stored.season;
    const most = perfectScore(rules);
    const saved = await this.work.run('Saving', async () => {
      const wrong = grids.flat().find(({ cells }) => cells.some((cell) => cellProblem(cell, most)));
      if (wrong) throw new Error(`One of the scores of ${fullName(wrong.person)} is not possible.`);
      await typeScores(key, seen, this.typed(seen, grids), rules);
    });
    if (!saved) return;
    this.edit = undefined;
    goInstead('seasons', key, 'schedule');
    tell(
      `The scores of week ${seen.week} are saved, and the standings, averages and histories follow.`,
    );
  }
}
