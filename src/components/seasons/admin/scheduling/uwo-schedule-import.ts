import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import {
  likelyStart,
  planSchedule,
  type SchedulePlan,
} from '../../../../league/seasons/scheduling/plan.ts';
import { readSchedule, type ReadSchedule } from '../../../../league/seasons/scheduling/read.ts';
import { scheduledWeeks } from '../../../../league/seasons/scheduling/rounds.ts';
import { saveRounds, type StoredSeason } from '../../../../storage/seasons/index.ts';
import { dropDown, typedIn } from '../../../ui/admin/form-parts.ts';
import { tell } from '../../../ui/admin/tell.ts';
import '../../../ui/admin/uwo-file-picker.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { Work } from '../../../ui/work.ts';
import { seasonStyles } from '../season.styles.ts';
import { schedulePreview } from './schedule-preview.ts';

const MOST_SHOWN = 6;

const REST: [boolean, Wording][] = [
  [true, phrase('Go round the rows again')],
  [false, phrase('Keep them as they are')],
];

const ORDERS: [boolean, Wording][] = [
  [false, phrase('2 January was 1-2')],
  [true, phrase('2 January was 2-1')],
];

interface Values {
  text: string;
  from?: number;
  repeat: boolean;
  dayFirst: boolean;
}

/**
 * Takes a schedule that is pasted or in a file, and shows what it would make of every week.
 *
 * @fires done - It has been saved or cancelled.
 */
@customElement('uwo-schedule-import')
export class UwoScheduleImport extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;

  private readonly opening = new Work(this);
  private readonly form = new FormController<Values>(this, {
    subject: phrase('the schedule'),
    initial: () => ({ text: '', repeat: true, dayFirst: false }),
  });

  static override styles = [
    seasonStyles,
    css`
      textarea {
        padding-block: 0.5rem;
        resize: vertical;
        white-space: pre;
        -webkit-user-select: text;
        user-select: text;
      }
      ol {
        columns: 12rem;
        list-style: none;
        overflow-wrap: anywhere;
      }
      ol b {
        display: inline-block;
        min-width: 1.6em;
      }
      .fields {
        --least: 14rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { form } = this;
    const { season, records } = this.stored;
    const { text, repeat, dayFirst } = form.values;
    const read = readSchedule(text, season, dayFirst);
    const from = form.values.from ?? likelyStart(records, read.rows);
    const plan = planSchedule(records, read.rows, { from, repeat });
    const errors = errorsOf(text, read, plan);
    const isReady = read.rows.length > 0 && errors.length === 0;
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('Paste or import a schedule')}</h2>
        <ol aria-label=${msg('Team numbers')}>
          ${season.teams.map(({ name }, at) => html`<li><b>${at + 1}</b> ${name}</li>`)}
          ${season.teams.length % 2 ? html`<li class="soft"><b>${season.teams.length + 1}</b> ${msg('Bye')}</li>` : nothing}
        </ol>
        <div class="cards">
          <label class="field">
            ${msg('Team numbers in lane order, one row a week')}
            <textarea
              rows="6"
              spellcheck="false"
              placeholder="1-2 3-4 5-6"
              .value=${live(text)}
              @input=${(event: Event) => form.set({ text: typedIn(event) })}
            ></textarea>
          </label>
          <uwo-file-picker
            label=${msg('Choose a schedule')}
            accept=".csv,.tsv,.txt,.xlsx"
            @pick=${({ detail }: CustomEvent<File>) => this.open(detail)}
            >${msg('It can be CSV, xlsx or text.')}</uwo-file-picker
          >
        </div>
        ${this.opening.status()} ${read.rows.length > 0 ? this.choices(read, plan, from) : nothing}
        ${errors.map((error) => html`<uwo-notice tone="error">${error}</uwo-notice>`)}
        ${isReady ? html`<uwo-notice>${notesOn(read, plan).join(' ')}</uwo-notice>` : nothing}
        ${form.status()}
        <div class="actions">
          <button class="button primary" ?disabled=${!isReady} @click=${() => this.save(plan)}>
            ${msg('Save the schedule')}
          </button>
          ${textButton(msg('Cancel'), () => form.leave(() => this.done()))}
        </div>
        ${isReady ? schedulePreview(records, plan.rounds, from) : nothing}
      </section>
    `;
  }

  private choices(
    { hasDates }: ReadSchedule,
    { restFrom }: SchedulePlan,
    from: number,
  ): TemplateResult {
    const { form } = this;
    const { repeat, dayFirst } = form.values;
    const weeks = scheduledWeeks(this.stored.season).map(
      (week) => [week, msg(str`Week ${week}`)] as const,
    );
    return html`
      <div class="fields">
        ${dropDown(msg('The first row is for'), weeks, from, (week) => form.set({ from: week }))}
        ${restFrom ? dropDown(msg(str`The weeks from ${restFrom} on`), REST, repeat, (repeat) => form.set({ repeat })) : nothing}
        ${hasDates ? dropDown(msg('Pairs that became dates'), ORDERS, dayFirst, (dayFirst) => form.set({ dayFirst })) : nothing}
      </div>
    `;
  }

  /** The file's rows go into the text field, where a slip can be mended. */
  private async open(file: File): Promise<void> {
    await this.opening.run(msg('Reading'), async () => {
      const { scheduleTextOf } = await import('../../../../league/seasons/scheduling/open.ts');
      this.form.set({ text: await scheduleTextOf(file, this.stored.season), from: undefined });
    });
  }

  private async save({ rounds }: SchedulePlan): Promise<void> {
    if (!(await this.form.submit(() => saveRounds(this.stored.season, rounds)))) return;
    this.done();
    tell(msg('The schedule is saved.'));
  }

  private done(): void {
    this.dispatchEvent(new Event('done'));
  }
}

function errorsOf(
  text: string,
  { rows, refusal }: ReadSchedule,
  { faults }: SchedulePlan,
): Wording[] {
  if (refusal) return [refusal];
  if (rows.length === 0 && text.trim())
    return [msg('No row here holds team numbers, such as 1-2 3-4 5-6.')];
  const more = faults.length - MOST_SHOWN;
  return more > 0
    ? [...faults.slice(0, MOST_SHOWN), msg(str`And ${more} more {week|weeks}.`)]
    : faults;
}

function notesOn({ rows, skipped }: ReadSchedule, plan: SchedulePlan): string[] {
  const { kept, surplus, renumbered } = plan;
  const quoted = skipped.slice(0, MOST_SHOWN).map((line) => msg(str`“${line.slice(0, 40)}”`));
  const weeksKept = kept.map(String);
  return [
    msg(str`${rows.length} {row|rows} read.`),
    skipped.length > 0 &&
      (skipped.length > MOST_SHOWN
        ? msg(str`Passed over, for having no teams: ${quoted} and more.`)
        : msg(str`Passed over, for having no teams: ${quoted}.`)),
    surplus === 1 && msg('The season has no week for the last one.'),
    surplus > 1 && msg(str`The season has no week for the last ${surplus}.`),
    renumbered &&
      msg(
        str`The row numbered ${renumbered.written} becomes week ${renumbered.week}: rows go to the weeks in order, and a position round takes none.`,
      ),
    kept.length > 0 &&
      msg(str`Left alone, for having scores or a ruling: {week|weeks} ${weeksKept}.`),
  ].filter((note) => typeof note === 'string');
}
