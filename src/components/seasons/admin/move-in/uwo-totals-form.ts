import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../../bowling/game.ts';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { localTime } from '../../../../league/local-time.ts';
import { withPast } from '../../../../league/seasons/move-in/move-in.ts';
import {
  checkTotals,
  type CheckedTotals,
} from '../../../../league/seasons/move-in/totals/check.ts';
import { HIGHS, type Figure } from '../../../../league/seasons/move-in/totals/figures.ts';
import {
  fieldOf,
  partsBegun,
  totalsOf,
  type Totals,
} from '../../../../league/seasons/move-in/totals/totals.ts';
import { progressOf } from '../../../../league/seasons/progress.ts';
import type { Person, Season } from '../../../../league/seasons/season.ts';
import type { Stored } from '../../../../storage/db/index.ts';
import { moveInTotals, type Moving } from '../../../../storage/seasons/index.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { table } from '../../../ui/table/uwo-table.ts';
import { choice } from '../../../ui/uwo-choice.ts';
import { addBowlerDialog } from '../add-bowler-dialog.ts';
import { seasonStyles } from '../season.styles.ts';
import { figureGrid, figureGridStyles, type GridRow } from './figure-grid.ts';
import { wouldBe } from './preview.ts';
import { moveInStyles } from './questions.ts';
import './uwo-totals-file.ts';
import { weeksUpTo } from './weeks.ts';

const HIGH_FIGURES = Object.keys(HIGHS) as Figure[];
const TEAM_FIGURES: Figure[] = ['won', 'lost', 'unearned', 'total', 'scratch'];
const BOWLER_FIGURES: Figure[] = ['games', 'pins', 'entering'];
const BOXES = [
  { value: false, label: phrase('Totals') },
  { value: true, label: phrase('Highs') },
];

/**
 * A league's totals, typed or filled from files, with the standings that they give.
 *
 * @fires moved - They are stored. `detail` is their last week.
 */
@customElement('uwo-totals-form')
export class UwoTotalsForm extends LitElement {
  @property({ attribute: false }) moving!: Moving;
  /** The best possible game. */
  @property({ type: Number }) perfect = 0;

  @state() private reviewing = false;
  @state() private showsHighs = false;
  @state() private adding = false;

  private readonly form = new FormController<Totals, Stored<Season>>(this, {
    subject: phrase('the totals'),
    source: () => this.moving.records.season,
    initial: (season) =>
      totalsOf(season, this.moving.open, localTime(new Date()).date, (value) => say(value)),
    conflict: () =>
      msg(
        'Not stored: the season was changed elsewhere in the meantime. Check the standings, and move in again.',
      ),
  });

  static override styles = [seasonStyles, moveInStyles, figureGridStyles];

  override render(): TemplateResult {
    const { form, moving } = this;
    const totals = form.values;
    const checked = checkTotals(moving.open, totals, moving.players, this.perfect);
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('Totals')}</h2>
        <uwo-totals-file
          .moving=${moving}
          .totals=${totals}
          @fill=${({ detail }: CustomEvent<Totals>) => form.set(detail)}
          @reviewing=${({ detail }: CustomEvent<boolean>) => (this.reviewing = detail)}
        ></uwo-totals-file>
        ${this.reviewing ? nothing : this.boxes(totals, checked)}
      </section>
      ${this.reviewing ? nothing : this.outcome(checked)}
      ${this.adding ? this.addDialog(totals) : nothing}
    `;
  }

  private boxes(totals: Totals, checked: CheckedTotals): TemplateResult {
    return html`
      <div class="fields">
        <uwo-field
          label=${msg('The totals are after week')}
          keys="numeric"
          .value=${totals.week}
          .error=${checked.problems.week}
          @input=${({ target }: Event) => this.form.set({ week: (target as HTMLInputElement).value })}
        ></uwo-field>
      </div>
      <details>
        <summary>${msg('Type or change the teams’ figures')}</summary>
        <div class="stack">
          ${this.boxChoice()} ${this.teamGrids(totals, checked)}
          <p class="soft">
            ${msg('Type a half as .5. If Lost is empty, it is the rest of the weeks’ points.')}
          </p>
        </div>
      </details>
      <details>
        <summary>${msg('Type or change the bowlers’ figures')}</summary>
        <div class="stack">
          ${this.boxChoice()} ${this.bowlerGrids(totals, checked)}
          <div class="actions">
            ${textButton(msg('Add a substitute'), () => (this.adding = true))}
          </div>
        </div>
      </details>
    `;
  }

  private boxChoice(): TemplateResult {
    return choice(msg('Show'), BOXES, this.showsHighs, (highs) => (this.showsHighs = highs));
  }

  private teamGrids({ parts }: Totals, { past, problems }: CheckedTotals): TemplateResult[] {
    const { season } = this.moving.open;
    return partsBegun(season, past.week).map(({ index, name: title }) => {
      const rows = season.teams.map(({ key, name }): GridRow => ({
        name,
        figures: parts[index]?.[key] ?? {},
        isWrong: (figure) => fieldOf(index, key, figure) in problems,
        set: (figures) => {
          const now = this.form.values.parts;
          this.form.set({ parts: now.with(index, { ...now[index], [key]: figures }) });
        },
      }));
      return figureGrid(title, this.showsHighs ? HIGH_FIGURES : TEAM_FIGURES, rows);
    });
  }

  private bowlerGrids(
    { bowlers, newcomers }: Totals,
    { problems }: CheckedTotals,
  ): TemplateResult[] {
    const { open, players } = this.moving;
    const { teams } = open.season;
    const members = new Set(teams.flatMap((team) => team.members.map(({ key }) => key)));
    const others = [...players, ...newcomers].filter(
      ({ key }) => key in bowlers && !members.has(key),
    );
    const rowOf = (person: Person): GridRow => ({
      name: fullName(person),
      figures: bowlers[person.key] ?? {},
      isWrong: (figure) => fieldOf('bowlers', person.key, figure) in problems,
      set: (figures) =>
        this.form.set({ bowlers: { ...this.form.values.bowlers, [person.key]: figures } }),
    });
    return [...teams, { name: msg('Substitutes'), members: others }]
      .filter((group) => group.members.length > 0)
      .map((group) =>
        figureGrid(
          group.name,
          this.showsHighs ? HIGH_FIGURES : BOWLER_FIGURES,
          group.members.map(rowOf),
        ),
      );
  }

  private outcome({ past, problems, doubts }: CheckedTotals): unknown {
    const { open } = this.moving;
    const wrong = Object.values(problems);
    const given = [...(past.carried?.parts ?? []), past.carried?.bowlers ?? {}];
    if (
      given.every((some) => Object.keys(some).length === 0) &&
      wrong.length === Number('week' in problems)
    )
      return nothing;
    const list = (label: string, said: Wording[]): TemplateResult =>
      table(label, said, [{ title: msg('What was found'), cell: (one) => one }], 6);
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('Hold this against your old sheet')}</h2>
        ${
          wrong.length > 0
            ? html`<h3 class="error">${msg(str`${wrong.length} {figure|figures} to correct`)}</h3>
                ${list(msg('problems'), wrong)}`
            : nothing
        }
        ${
          doubts.length > 0
            ? html`<h3>${msg('Worth checking')}</h3>
                ${list(msg('notes'), doubts)}`
            : nothing
        }
        ${problems.week ? nothing : wouldBe(progressOf(withPast(open, past)), past.week)}
        ${this.form.status()}
        <div class="actions">
          <button
            class="button primary"
            ?disabled=${wrong.length > 0 || this.form.busy}
            @click=${() => this.save(past.week)}
          >
            ${wrong.length > 0 ? msg('Correct the figures first') : msg(str`Move in with ${weeksUpTo(past.week)}`)}
          </button>
          <button class="button" ?disabled=${!this.form.dirty} @click=${() => this.form.leave()}>
            ${msg('Start again')}
          </button>
        </div>
      </section>
    `;
  }

  private addDialog({ bowlers }: Totals): TemplateResult {
    const others = this.moving.players.filter(({ key }) => !(key in bowlers));
    return addBowlerDialog(
      others.map((one) => ({ ...one, title: fullName(one), detail: one.id })),
      (person) => {
        if (person) this.form.set({ bowlers: { ...bowlers, [person.key]: {} } });
        this.adding = false;
      },
    );
  }

  private async save(week: number): Promise<void> {
    const saved = await this.form.submit((totals, seen) =>
      moveInTotals(seen, totals, this.perfect),
    );
    if (saved) this.dispatchEvent(new CustomEvent('moved', { detail: week }));
  }
}
