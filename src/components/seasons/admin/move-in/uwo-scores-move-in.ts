import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg, msgParts } from '../../../../language/say.ts';
import {
  CELL_MEANINGS,
  readScoreCells,
  type FileReading,
  type ScoreCell,
} from '../../../../league/files/index.ts';
import type { ReadOptions } from '../../../../league/files/rows.ts';
import { sumOf } from '../../../../league/lists.ts';
import type { OtherHandicap } from '../../../../league/seasons/move-in/scores/file-figures.ts';
import {
  planPastScores,
  type ScoresAnswers,
  type ScoresPlan,
} from '../../../../league/seasons/move-in/scores/plan.ts';
import type { Gap, Outcome } from '../../../../league/seasons/move-in/scores/weeks.ts';
import { isPresent } from '../../../../league/seasons/season.ts';
import type { ImportOptions } from '../../../../storage/files/index.ts';
import { moveInScores, readMoving } from '../../../../storage/seasons/index.ts';
import { FileImport, type Checked } from '../../../files/admin/file-import.ts';
import { findings, inLineOrder } from '../../../files/admin/findings.ts';
import { ScoreQuestions, type HowToRead } from '../../../files/admin/score-questions.ts';
import { addressOf } from '../../../ui/admin/address.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { table, type Column } from '../../../ui/table/uwo-table.ts';
import { choice } from '../../../ui/uwo-choice.ts';
import { wouldBe } from './preview.ts';
import { moveInStyles, whichPlayers, whichTeams } from './questions.ts';
import { weeksIn } from './weeks.ts';

type Answers = HowToRead & ScoresAnswers;

const OUTCOMES: [Outcome, Wording][] = [
  ['forfeit', phrase('Forfeited')],
  ['later', phrase('Postponed')],
  ['blinds', phrase('Count the blinds')],
];

const ENTERING = [
  { value: true, label: phrase('Take them from the file') },
  { value: false, label: phrase('Leave the season’s as they are') },
];

const HANDICAPS = [
  { value: true, label: phrase('Keep the file’s'), detail: phrase('As handicaps set by hand') },
  { value: false, label: phrase('Use the season’s rules') },
];

const HANDICAP_COLUMNS: Column<OtherHandicap>[] = [
  { title: phrase('Week'), value: ({ week }) => week },
  { title: phrase('Bowler'), value: ({ name }) => name },
  { title: phrase('File'), value: ({ handicap }) => handicap, look: 'figures' },
  { title: phrase('Rules'), value: ({ byRule }) => byRule, look: 'figures' },
];

/**
 * Fills a season's past weeks from a file of every score.
 *
 * @fires moved - They are stored. `detail` is the last week.
 */
@customElement('uwo-scores-move-in')
export class UwoScoresMoveIn extends FileImport<ScoreCell, ScoresPlan, Answers> {
  /** The season's key. */
  @property() key = '';
  /** The best possible game. */
  @property({ type: Number }) perfect = 0;

  protected readonly heading = phrase('Every score');
  protected readonly pickerLabel = phrase('Choose a file of scores');
  protected readonly needs = phrase(
    'It needs a week or a date, a bowler, and the games. Team, opponent, lane and handicap are used if it has them.',
  );
  protected readonly offered = CELL_MEANINGS;

  private readonly questions = new ScoreQuestions();

  static override styles = [...FileImport.styles, ...moveInStyles];

  protected read(bytes: Uint8Array, options: ReadOptions): Promise<FileReading<ScoreCell>> {
    return this.questions.read(readScoreCells, bytes, this.answers, options);
  }

  protected async plan({ rows }: FileReading<ScoreCell>): Promise<ScoresPlan> {
    const { open, players } = await readMoving(this.key);
    return planPastScores(open, rows, players, this.perfect, this.answers);
  }

  protected asks({ plan }: Checked<ScoreCell, ScoresPlan>): boolean {
    return this.questions.waiting(this.answers) || plan.needsAnswers;
  }

  protected counts({ past: { cards = [] } }: ScoresPlan): Record<string, number> {
    return {
      week: new Set(cards.map(({ week }) => week)).size,
      score: sumOf(cards, ({ lines }) => lines.filter(isPresent).length),
    };
  }

  protected async write(rows: ScoreCell[], options: ImportOptions): Promise<ScoresPlan> {
    const plan = await moveInScores(this.key, rows, this.perfect, this.answers, options);
    this.dispatchEvent(new CustomEvent('moved', { detail: plan.past.week }));
    return plan;
  }

  protected preview(checked: Checked<ScoreCell, ScoresPlan>): unknown {
    return html`
      ${this.questions.render(this.answers, (answer) => this.readAgain(answer))}
      ${this.questions.holdsRowsBack ? nothing : this.details(checked)}
    `;
  }

  private details({ plan, reading }: Checked<ScoreCell, ScoresPlan>): TemplateResult {
    const { answers } = this;
    const { progress, past, emptyWeeks } = plan;
    const empty = msg(
      str`The file has no scores for ${weeksIn(emptyWeeks)}. If the league did not bowl then, add the holiday to the season first.`,
    );
    return html`
      ${this.pairings(plan)}
      ${emptyWeeks.length > 0 ? html`<uwo-notice>${empty}</uwo-notice>` : nothing}
      ${whichPlayers(plan.bowlers, answers, (answer) => this.answer(answer))}
      ${whichTeams(progress.season, plan.teams, (teams) => this.answer({ teams: { ...answers.teams, ...teams } }))}
      ${this.gaps(plan.gaps)} ${this.figures(plan)}
      ${findings(inLineOrder(reading.problems, plan.problems), inLineOrder(plan.notices))}
      ${past.week > 0 ? wouldBe(progress, past.week) : nothing}
    `;
  }

  private pairings({ pairedByFile, pairedBySchedule }: ScoresPlan): TemplateResult {
    const address = addressOf('seasons', this.key, 'schedule');
    const schedule = html`<a href=${address}>${msg('the season’s schedule')}</a>`;
    return html`
      ${pairedByFile.length > 0 ? html`<p>${msg(str`Who met whom in ${weeksIn(pairedByFile)} is taken from the file.`)}</p>` : nothing}
      ${
        pairedBySchedule.length > 0
          ? html`<uwo-notice>
              ${msgParts(str`The file does not say who met whom in ${weeksIn(pairedBySchedule)}, so that is taken from ${schedule}. If your league bowled another, put it there first.`)}
            </uwo-notice>`
          : nothing
      }
    `;
  }

  private gaps(gaps: readonly Gap[]): unknown {
    if (gaps.length === 0) return nothing;
    return html`
      <h3>${msg('Teams for which nobody bowled')}</h3>
      <div class="fields">
        ${gaps.map(({ id, hasBlinds, outcome, ...gap }) =>
          dropDown(
            matchOf(gap),
            OUTCOMES.filter(([one]) => hasBlinds || one !== 'blinds'),
            outcome,
            (chosen) => this.answer({ outcomes: { ...this.answers.outcomes, [id]: chosen } }),
          ),
        )}
      </div>
    `;
  }

  private figures({ enteringOffered, otherHandicaps }: ScoresPlan): TemplateResult {
    const { takeEntering, keepHandicaps } = this.answers;
    const entering = msg(
      str`The file has ${enteringOffered} {entering average|entering averages} that the season does not.`,
    );
    const handicaps = msg(
      str`The file has ${otherHandicaps.length} {handicap|handicaps} that the rules do not give.`,
    );
    return html`
      ${enteringOffered > 0 ? choice(entering, ENTERING, takeEntering, (take) => this.answer({ takeEntering: take })) : nothing}
      ${
        otherHandicaps.length > 0
          ? html`${choice(handicaps, HANDICAPS, keepHandicaps, (keep) => this.answer({ keepHandicaps: keep }))}
            ${table(msg('handicaps that differ'), otherHandicaps, HANDICAP_COLUMNS, 5)}`
          : nothing
      }
    `;
  }
}

function matchOf({ week, missing, against }: Pick<Gap, 'week' | 'missing' | 'against'>): string {
  const teams = missing.map(({ name }) => name);
  return against
    ? msg(str`Week ${week}: ${teams}, against ${against.name}`)
    : msg(str`Week ${week}: ${teams}`);
}
