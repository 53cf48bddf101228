import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, pageLanguage } from '../../../language/say.ts';
import { SCORE_MEANINGS } from '../../../league/files/columns.ts';
import { readScoreRows } from '../../../league/files/index.ts';
import type { FileReading, ReadOptions, ScoreRow } from '../../../league/files/rows.ts';
import type { Matches } from '../../../league/files/import/name-matcher.ts';
import type { Decisions } from '../../../league/files/import/reconcile.ts';
import { unmetNeeds, USUAL_HOUSE_RULES } from '../../../league/roster/house-rules.ts';
import type { Registry } from '../../../plugins/registry.ts';
import {
  importScores,
  previewScores,
  scoreCounts,
  type ImportChoices,
  type ImportOptions,
  type ScorePreview,
} from '../../../storage/files/index.ts';
import { widenOffer } from '../../roster/admin/uwo-widen-offer.ts';
import { choice } from '../../ui/uwo-choice.ts';
import '../../ui/uwo-notice.ts';
import { FileImport, type Checked } from './file-import.ts';
import { findings, inLineOrder } from './findings.ts';
import { ScoreQuestions, type HowToRead } from './score-questions.ts';
import { scoreSummary, scoreTable } from './score-tables.ts';
import './uwo-name-matches.ts';
import './uwo-score-differences.ts';

type Answers = HowToRead & Decisions & Pick<ImportChoices, 'kind'>;

/** Imports past scores. It asks what the file does not say, and previews each answer. */
@customElement('uwo-score-import')
export class UwoScoreImport extends FileImport<ScoreRow, ScorePreview, Answers> {
  @property({ attribute: false }) plugins!: Registry;

  protected readonly heading = phrase('Import past scores');
  protected readonly pickerLabel = phrase('Choose a file of scores');
  protected readonly needs = phrase(
    'The weeks may run down or across the page. You are asked for what it lacks.',
  );
  protected readonly offered = SCORE_MEANINGS;
  protected readonly counts = scoreCounts;

  private readonly questions = new ScoreQuestions();

  protected read(bytes: Uint8Array, options: ReadOptions): Promise<FileReading<ScoreRow>> {
    return this.questions.read(readScoreRows, bytes, this.answers, options);
  }

  /** Each bowler's history may be saved under one name, so an imported one's bowler is asked anew. */
  protected override lasting(answers: Answers, imported: boolean): Partial<Answers> {
    const { firstNight, nightsOff, bowler, matches } = answers;
    return { firstNight, nightsOff, ...(bowler && !imported && { bowler, matches }) };
  }

  protected async plan(
    { rows, problems }: FileReading<ScoreRow>,
    options: ImportOptions,
  ): Promise<ScorePreview> {
    const plan = await previewScores(rows, this.choices, options);
    return { ...plan, problems: inLineOrder(problems, plan.problems) };
  }

  protected asks({ plan }: Checked<ScoreRow, ScorePreview>): boolean {
    return plan.needsKind || plan.needsAnswers || this.questions.waiting(this.answers);
  }

  protected preview({ plan, reading }: Checked<ScoreRow, ScorePreview>): unknown {
    return html`
      ${this.questions.render(this.answers, (answer) => this.readAgain(answer))}
      ${this.kindChoice(plan)}
      ${plan.needsKind || this.questions.holdsRowsBack ? nothing : this.details(plan, reading.blinds)}
    `;
  }

  protected write(rows: ScoreRow[], options: ImportOptions): Promise<ScorePreview> {
    return importScores(rows, this.choices, options);
  }

  /** A file may name a kind that is switched off, as an export of its games does. */
  private get choices(): ImportChoices {
    return { ...this.answers, kinds: this.plugins.all('pins'), plugins: this.plugins };
  }

  private details(plan: ScorePreview, blinds = 0): TemplateResult {
    const match = ({ detail }: CustomEvent<Matches>): void =>
      this.answer({ matches: { ...this.answers.matches, ...detail } });
    return html`
      ${guard([plan, pageLanguage()], () => scoreSummary(plan))}
      ${blinds > 0 ? html`<p>${msg(str`${blinds} {blind|blinds} left out, as nobody bowled {it|them}.`)}</p>` : nothing}
      <uwo-score-differences
        ?hidden=${plan.doubts.length + plan.dropped.length === 0}
        .doubts=${plan.doubts}
        .dropped=${plan.dropped}
        .decisions=${this.answers}
        @decide=${({ detail }: CustomEvent<Decisions>) => this.answer(detail)}
      ></uwo-score-differences>
      ${plan.effects.map((effect) => html`<uwo-notice>${effect}</uwo-notice>`)}
      ${this.widerRules(plan)}
      <h3 ?hidden=${plan.names.length === 0}>${msg('Bowlers')}</h3>
      <uwo-name-matches .names=${plan.names} @match=${match}></uwo-name-matches>
      ${scoreTable(plan.games, this.plugins.all('pins'))} ${findings(plan.problems, plan.notices)}
    `;
  }

  private widerRules({ needs }: ScorePreview): unknown {
    if (!unmetNeeds(USUAL_HOUSE_RULES, needs)) return nothing;
    return html`
      <h3>${msg('Teams')}</h3>
      <p>
        ${msg('The league lacks a team as this file has it, so those games count only for the players. To count them for the team too, first add it to the roster.')}
      </p>
      ${widenOffer(needs)}
    `;
  }

  private kindChoice({ needsKind }: ScorePreview): unknown {
    if (!needsKind && !this.answers.kind) return nothing;
    const options = this.plugins
      .offered('pins')
      .map(({ id, title }) => ({ value: id, label: title }));
    const label = msg('The file does not say which kind of game was bowled. Which was it?');
    return choice(label, options, this.answers.kind, (kind) => this.answer({ kind }));
  }
}
