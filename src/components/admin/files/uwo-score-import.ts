import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { readScores } from '../../../league/files/index.ts';
import type { DateOrder, Problem, Reading, ScoreRow } from '../../../league/files/rows.ts';
import type { Matches } from '../../../league/import/name-matcher.ts';
import type { ScoreChoices } from '../../../league/import/score-plan.ts';
import type { WithProgress } from '../../../storage/progress.ts';
import { importScores, previewScores, type ScorePreview } from '../../../storage/transfer.ts';
import { counted, dayOf, tallied } from '../../league/wording.ts';
import '../../ui/uwo-choice.ts';
import { FileImport } from './file-import.ts';
import { alreadyKnown, findings, inLineOrder, refuseUnreadable } from './findings.ts';
import './uwo-name-matches.ts';

const DATE_ORDERS = [
  { value: 'dmy', label: 'Day first', detail: '03/04 is 3 April' },
  { value: 'mdy', label: 'Month first', detail: '03/04 is March 4' },
];

/** Imports past scores. It asks what the file does not say, and previews each answer. */
@customElement('uwo-score-import')
export class UwoScoreImport extends FileImport {
  @property({ attribute: false }) kinds: readonly PinGame[] = [];

  protected readonly heading = 'Import past scores';
  protected readonly pickerLabel = 'Choose a file of scores';
  protected readonly needs = 'It needs a bowler, a date, and a score or a column for each game.';

  private bytes: Uint8Array = new Uint8Array();
  private reading!: Reading<ScoreRow>;
  private dateQuestion?: Problem;
  private dateOrder?: DateOrder;
  private choices!: ScoreChoices;
  private plan!: ScorePreview;

  protected async read(bytes: Uint8Array, progress: WithProgress): Promise<void> {
    this.bytes = bytes;
    this.choices = { kinds: this.kinds };
    await this.readDates(undefined, progress);
    this.dateQuestion = this.reading.problems.find(({ code }) => code === 'date-order');
  }

  protected refresh(): Promise<void> {
    return this.replan(this.reading, this.choices);
  }

  protected preview(): unknown {
    const { names, problems, notices } = this.plan;
    const match = ({ detail }: CustomEvent<Matches>): unknown =>
      this.choose({ matches: { ...this.choices.matches, ...detail } });
    return html`
      ${this.dateChoice()} ${this.kindChoice()}
      ${
        this.undecided()
          ? nothing
          : html`
              ${this.summary()}
              <h3 ?hidden=${names.length === 0}>Bowlers</h3>
              <uwo-name-matches .names=${names} @match=${match}></uwo-name-matches>
              ${findings(problems, notices)}
            `
      }
    `;
  }

  protected gain(): string {
    return this.undecided() ? '' : gainOf(this.plan);
  }

  protected async write(progress: WithProgress): Promise<string> {
    return gainOf(await importScores(this.reading.rows, this.choices, progress));
  }

  protected override undecided = (): boolean =>
    this.plan.needsKind || (this.dateQuestion !== undefined && !this.dateOrder);

  private summary(): TemplateResult {
    const { newScores, knownScores, games } = this.plan;
    const dates = [...new Set(games.map(({ date }) => date))].sort();
    const span = [...new Set([dates[0], dates.at(-1)])].flatMap((date) =>
      date ? dayOf(date) : [],
    );
    return html`
      <p>
        <b>${counted(newScores, 'new score')}</b
        >${span.length > 0 ? ` (${span.join(' to ')})` : ''}${alreadyKnown(knownScores)}.
      </p>
    `;
  }

  private dateChoice(): unknown {
    if (!this.dateQuestion) return nothing;
    const answer = ({ detail }: CustomEvent<DateOrder>): unknown =>
      this.work.run('Reading', (progress) => this.readDates(detail, progress));
    return html`
      <uwo-choice
        label="Line ${this.dateQuestion.line}: ${this.dateQuestion.message}"
        .options=${DATE_ORDERS}
        .value=${this.dateOrder}
        @choose=${answer}
      ></uwo-choice>
    `;
  }

  private kindChoice(): unknown {
    if (!this.plan.needsKind && !this.choices.kind) return nothing;
    return html`
      <uwo-choice
        label="The file does not say which kind of game was bowled. Which was it?"
        .options=${this.kinds.map(({ id, title }) => ({ value: id, label: title }))}
        .value=${this.choices.kind}
        @choose=${({ detail }: CustomEvent<string>) => this.choose({ kind: detail })}
      ></uwo-choice>
    `;
  }

  private async readDates(dateOrder: DateOrder | undefined, progress: WithProgress): Promise<void> {
    const reading = await readScores(this.bytes, { ...progress, dateOrder });
    refuseUnreadable(reading.problems);
    await this.replan(reading, this.choices);
    this.dateOrder = dateOrder;
  }

  private choose(choice: Partial<ScoreChoices>): Promise<boolean> {
    return this.work.run('Checking', () =>
      this.replan(this.reading, { ...this.choices, ...choice }),
    );
  }

  /** What would be imported changes only together with the preview of it. */
  private async replan(reading: Reading<ScoreRow>, choices: ScoreChoices): Promise<void> {
    const plan = await previewScores(reading.rows, choices);
    this.reading = reading;
    this.choices = choices;
    this.plan = { ...plan, problems: inLineOrder(reading.problems, plan.problems) };
  }
}

function gainOf({ newScores, newTeamGames }: ScorePreview): string {
  return tallied({ score: newScores, 'team game': newTeamGames });
}
