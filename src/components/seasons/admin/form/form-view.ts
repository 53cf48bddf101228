import { html, nothing } from 'lit';
import type { Roster } from '../../../../league/roster/roster.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import type { Plan, PlanField } from '../../../../league/seasons/set-up.ts';
import type { Stored } from '../../../../storage/db/index.ts';
import type { Folds } from '../../../ui/admin/fold.ts';
import type { FormController } from '../../../ui/form-controller.ts';
import '../../../ui/uwo-notice.ts';
import type { SeasonForm } from './season-form.ts';

/** What each panel of the season's form is drawn from. */
export interface FormView extends Folds {
  form: FormController<SeasonForm, Stored<Season> | undefined>;
  plan: Plan;
  roster: Roster;
  /** Whether the season has scores or rulings, which fix its teams and its shape. */
  begun: boolean;
}

/** The problems of fields that have no text box to show them under. */
export function problemNotices({ form }: FormView, ...fields: PlanField[]): unknown[] {
  return fields.map((field) => {
    const problem = form.problem(field);
    return problem
      ? html`<uwo-notice tone="error" tabindex="-1" data-at-fault>${problem}</uwo-notice>`
      : nothing;
  });
}
