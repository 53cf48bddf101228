import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { BowlingEvent } from '../../../../league/events/event.ts';
import { meaningsFor } from '../../../../league/events/files/columns.ts';
import {
  hasQuestions,
  type SignUpAnswers,
  type SignUpPlan,
} from '../../../../league/events/files/plan.ts';
import { readSignUps } from '../../../../league/events/files/read.ts';
import type { SignUp } from '../../../../league/events/files/sign-up.ts';
import type { Matches } from '../../../../league/files/import/name-matcher.ts';
import type { FileReading, Meaning, Meanings, ReadOptions } from '../../../../league/files/rows.ts';
import { importSignUps, previewSignUps, readEvent } from '../../../../storage/events/index.ts';
import { FileImport, type Checked } from '../../../files/admin/file-import.ts';
import { findings, inLineOrder } from '../../../files/admin/findings.ts';
import '../../../files/admin/uwo-name-matches.ts';
import { entryTables, summaryOf } from './sign-up-preview.ts';
import { averageFields, differenceChoices, groupChoices } from './sign-up-questions.ts';

type Answers = SignUpAnswers & { meanings?: Meanings };

/** A plan, with the event that it was made for. */
type Plan = SignUpPlan & { event: BowlingEvent };

/** Imports an event's entries from a sign-up sheet. */
@customElement('uwo-sign-up-import')
export class UwoSignUpImport extends FileImport<SignUp, Plan, Answers> {
  /** The event's key. */
  @property() event = '';

  protected readonly heading = phrase('Import a sign-up sheet');
  protected readonly pickerLabel = phrase('Choose a sign-up sheet');
  protected readonly needs = phrase(
    'It needs each bowler’s name, and may give averages, partners, ids, divisions, squads and lanes.',
  );
  protected offered: readonly Meaning[] = [];

  static override styles = [
    ...FileImport.styles,
    css`
      .difference {
        gap: 0.25rem;
        --option-width: 11rem;
      }
      .averages {
        --least: 13rem;
      }
    `,
  ];

  protected async read(bytes: Uint8Array, options: ReadOptions): Promise<FileReading<SignUp>> {
    const { event } = await readEvent(this.event);
    this.offered = meaningsFor(event);
    return readSignUps(bytes, event, { ...options, meanings: this.answers.meanings });
  }

  protected async plan({ rows, problems }: FileReading<SignUp>): Promise<Plan> {
    const plan = await previewSignUps(this.event, rows, this.answers);
    const { event } = await readEvent(this.event);
    return { ...plan, event, problems: inLineOrder(problems, plan.problems) };
  }

  protected asks({ plan }: Checked<SignUp, Plan>): boolean {
    return hasQuestions(plan);
  }

  protected counts({ added, changed }: Plan): Record<string, number> {
    return { 'sign-up': added.length, correction: changed.length };
  }

  protected async write(rows: SignUp[]): Promise<Plan> {
    const { event } = await readEvent(this.event);
    return { ...(await importSignUps(this.event, rows, this.answers)), event };
  }

  /** Once a sheet is imported, the entries themselves hold the answers. */
  protected override lasting(answers: Answers, imported: boolean): Answers {
    return imported ? {} : answers;
  }

  protected preview({ plan }: Checked<SignUp, Plan>): unknown {
    const { answers } = this;
    const answer = (said: SignUpAnswers): void => this.answer(said);
    return html`
      ${summaryOf(plan)} ${this.names(plan)}
      ${groupChoices(plan.event, plan.groups, answers, answer)}
      ${differenceChoices(plan.differences, answers, answer)}
      ${averageFields(plan.missingAverages, answers, answer)}
      ${findings(plan.problems, inLineOrder(plan.notices))} ${entryTables(plan.event, plan)}
    `;
  }

  /** It comes first, since the other questions about an entry wait until its bowlers are known. */
  private names({ names }: Plan): unknown {
    if (!names.some(({ player, problem, suggestions }) => player ?? problem ?? suggestions[0])) {
      return nothing;
    }
    return html`
      <h3>${msg('League players and visitors')}</h3>
      <uwo-name-matches
        visitors
        .names=${names}
        @match=${({ detail }: CustomEvent<Matches>) =>
          this.answer({ matches: { ...this.answers.matches, ...detail } })}
      ></uwo-name-matches>
    `;
  }
}
