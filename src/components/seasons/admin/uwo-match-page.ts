import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { perfectScore } from '../../../bowling/line.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { waitingGames } from '../../../league/seasons/cards.ts';
import { teamsIn, type Match } from '../../../league/seasons/match.ts';
import { withScores } from '../../../league/seasons/typed-match.ts';
import { matchOf } from '../../../league/seasons/progress.ts';
import { personOf, type LineUp, type Person } from '../../../league/seasons/season.ts';
import { seriesOf, type Series } from '../../../league/seasons/series.ts';
import type { PinGame } from '../../../plugins/contracts.ts';
import { $roster } from '../../../storage/roster/index.ts';
import {
  lineUps,
  readLineUps,
  readSeason,
  whyClosed,
  type StoredSeason,
} from '../../../storage/seasons/index.ts';
import { addressOf, goInstead } from '../../ui/admin/address.ts';
import { rowButton } from '../../ui/admin/buttons.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-page-header.ts';
import { FormController } from '../../ui/form-controller.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { candidatesFor } from '../bowler-finder.ts';
import { addBowlerDialog } from './add-bowler-dialog.ts';
import {
  cellOf,
  changedRuling,
  isDateMeant,
  matchFormOf,
  rulingFields,
  type MatchForm,
} from './match-form.ts';
import { forfeitRule, matchDetail, matchHeading, matchNote } from './match/match-words.ts';
import { orderDialog, orderStyles } from './match/order-dialog.ts';
import { askAboutEmpty, saveSheet, typedOn } from './match/save-sheet.ts';
import { sheetsOf, type TeamSheet } from './match/team-sheet.ts';
import './match/uwo-bowler-night.ts';
import { scoreTable, scoreTableStyles } from './score-table.ts';
import { seasonStyles } from './season.styles.ts';
import './uwo-waiting-games.ts';

/** The dialog that is open, for one of the sides. */
type Dialog = { side: number } & (
  { to: 'add' } | { to: 'order'; game?: number } | { to: 'open'; bowler: Person }
);

/** One match at the desk: its scores, typed from paper or corrected, and its ruling. */
@customElement('uwo-match-page')
export class UwoMatchPage extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;
  @property({ attribute: false }) rules?: PinGame;
  @property({ attribute: false }) week = 0;
  @property({ attribute: false }) team = '';

  @state() private dialog?: Dialog;
  private readonly lineUps = new LiveController(
    this,
    [lineUps],
    () => readLineUps(this.stored.season.key, this.week),
    () => `${this.stored.season.key}/${this.week}`,
  );
  private readonly roster = new StoreController(this, $roster);
  private readonly form = new FormController<MatchForm, Match | undefined>(this, {
    subject: phrase('this match'),
    source: () => matchOf(this.stored, this.week, this.team),
    initial: matchFormOf,
    reread: async () => matchOf(await readSeason(this.stored.season.key), this.week, this.team),
    conflict: () =>
      msg(
        'Not saved: this match was changed elsewhere in the meantime. The sheet now shows that, with your changes over it. Check it, and save again.',
      ),
  });

  static override styles = [seasonStyles, scoreTableStyles, orderStyles];

  override render(): TemplateResult {
    const { stored, week } = this;
    const { season } = stored;
    const match = matchOf(stored, week, this.team);
    if (!match) {
      return html`<uwo-page-header heading=${season.name}></uwo-page-header>
        <uwo-notice tone="error">${msg('This team has no match in that week.')}</uwo-notice>`;
    }
    const waiting = waitingGames(stored.records)
      .filter(({ bowled }) => bowled.week === week && teamsIn(match).includes(bowled.team))
      .map((pair) => ({ ...pair, season }));
    return html`
      <uwo-page-header heading=${matchHeading(match)} detail=${matchDetail(season, match)}>
        <a class="button" href=${addressOf('seasons', season.key, 'schedule')}
          >${msg('Schedule')}</a
        >
      </uwo-page-header>
      <uwo-waiting-games .games=${waiting}></uwo-waiting-games>
      ${this.lineUps.render((saved) => this.sheet(match, saved))}
    `;
  }

  private sheet(match: Match, saved: LineUp[]): TemplateResult {
    const { stored, rules, form } = this;
    const { season } = stored;
    const closed = rules
      ? whyClosed(season)
      : msg(str`This season needs the plugin “${season.kind.title}”, which is not installed.`);
    const { values, seen = match } = form;
    const series = seriesOf(stored, seen, saved);
    const sheets = sheetsOf(values, series);
    const forfeits = changedRuling(values, seen)?.forfeits;
    const shown = form.dirty ? withScores(stored, seen, typedOn(sheets), forfeits) : match;
    const note = matchNote(stored, shown);
    return html`
      ${note ? html`<uwo-notice>${note}</uwo-notice>` : nothing}
      ${
        closed
          ? html`<uwo-notice>${closed}</uwo-notice>`
          : html`<p class="soft">
              ${msg('Type each score without handicap, or A for absent. Empty a whole game to have it bowled again. Press a name to enter pre-bowled or post-bowled games, or to set a handicap.')}
            </p>`
      }
      <div class="cards" @keydown=${this.onKey}>
        ${sheets.map((sheet, at) => this.panel({ ...series, match: shown }, sheet, at, !closed))}
      </div>
      ${closed || !rules ? form.status() : [this.controls(seen, sheets, rules), this.openDialog(sheets)]}
    `;
  }

  private panel(series: Series, sheet: TeamSheet, at: number, editable: boolean): TemplateResult {
    const { season } = this.stored;
    const side = series.match.sides[at] ?? sheet.side;
    const most = this.rules ? perfectScore(this.rules) : Infinity;
    const editing = {
      type: (person: Person, game: number, text: string) =>
        this.form.set({ [cellOf(side, person, game)]: text }),
      open: (bowler: Person) => (this.dialog = { side: at, to: 'open', bowler }),
    };
    const button = (words: string, label: string, to: 'add' | 'order'): TemplateResult =>
      rowButton(words, label, () => (this.dialog = { side: at, to }));
    return html`
      <section class="panel stack">
        <h2 class="heading">${side.name}</h2>
        ${scoreTable(sheet, { series, side, most, editing: editable ? editing : undefined })}
        <div class="actions" ?hidden=${!editable}>
          ${season.rules.substitutes > 0 ? button(msg('Add a substitute'), msg(str`Add a substitute to ${side.name}`), 'add') : nothing}
          ${season.places > 1 ? button(msg('Change the order'), msg(str`Change the order of ${side.name}`), 'order') : nothing}
        </div>
      </section>
    `;
  }

  /** Either button saves the whole sheet. */
  private controls(match: Match, sheets: TeamSheet[], rules: PinGame): TemplateResult {
    const { form } = this;
    const fields = rulingFields(form, match);
    const button = (label: string, press: () => unknown, look = ''): TemplateResult =>
      html`<button class="button ${look}" ?disabled=${!form.dirty} @click=${press}>
        ${label}
      </button>`;
    return html`
      ${form.status()}
      <div class="actions">
        ${button(msg('Save scores'), () => this.save(sheets, rules, true), 'primary')}
        ${button(msg('Discard changes'), () => form.leave())}
      </div>
      <section class="panel stack">
        <h2 class="heading">${msg('Postponement or forfeit')}</h2>
        <p class="soft">
          ${msg('The kiosk offers a postponed match on its new date.')}
          ${forfeitRule(this.stored.season)}
        </p>
        ${fields}
        <div class="actions">
          ${button(msg('Save ruling'), () => this.save(sheets, rules, false))}
        </div>
      </section>
    `;
  }

  private openDialog(sheets: TeamSheet[]): unknown {
    const { dialog, form, stored, week } = this;
    const sheet = sheets[dialog?.side ?? -1];
    if (!dialog || !sheet) return nothing;
    const team = sheet.side.team.key;
    const close = (): void => (this.dialog = undefined);
    if (dialog.to === 'open') {
      return html`<uwo-bowler-night
        .stored=${stored}
        .night=${{ week, team, bowler: dialog.bowler }}
        .rules=${this.rules}
        @dismiss=${close}
      ></uwo-bowler-night>`;
    }
    if (dialog.to === 'order') {
      const { game } = dialog;
      return orderDialog(sheet, {
        game,
        pickGame: (picked) => (this.dialog = { ...dialog, game: picked }),
        swap: (place) => form.set({ swaps: [...form.values.swaps, { team, place, game }] }),
        close,
      });
    }
    const opponents = (sheets[1 - dialog.side]?.rows ?? [])
      .filter(({ cells, banked }) => cells.some((cell) => cell.trim()) || banked?.some(Boolean))
      .map(({ person }) => ({ as: 'regular' as const, ...person }));
    const players = this.roster.value.value?.players ?? [];
    const people = candidatesFor(stored.season, sheet.side.team, players, opponents);
    return addBowlerDialog(
      people.filter(({ key }) => sheet.rows.every(({ person }) => person.key !== key)),
      (person) => {
        if (person) form.set({ added: [...form.values.added, { team, person: personOf(person) }] });
        close();
      },
    );
  }

  /** Enter goes on to the next score, as on a spreadsheet, and from the last one to Save. */
  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const stops = [...this.renderRoot.querySelectorAll<HTMLElement>('input, .primary')];
    stops[stops.indexOf(event.target) + 1]?.focus();
  }

  private async save(sheets: TeamSheet[], rules: PinGame, thenLeave: boolean): Promise<void> {
    const { season } = this.stored;
    const { values, seen } = this.form;
    if (!seen) return;
    const isMoved = values.postponed && values.date !== seen.date;
    if (isMoved && !(await isDateMeant(season, values.date))) return;
    const partly = await askAboutEmpty(sheets);
    if (!partly) return;
    await this.form.submit(async () => {
      const match = { key: season.key, seen, rules };
      const words = await saveSheet(match, sheets, partly, changedRuling(values, seen));
      if (thenLeave) goInstead('seasons', season.key, 'schedule');
      tell(words);
    });
  }
}
