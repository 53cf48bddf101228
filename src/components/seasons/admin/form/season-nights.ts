import { css, html, type TemplateResult } from 'lit';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { addDays, datesOf } from '../../../../league/seasons/calendar.ts';
import type { Plan } from '../../../../league/seasons/set-up.ts';
import { typedIn } from '../../../ui/admin/form-parts.ts';
import { shortDate } from '../../../../league/seasons/dates.ts';

type Exceptions = Pick<Plan, 'holidays' | 'positionRounds'>;

/** What `seasonNights` needs. */
export const seasonNightsStyles = css`
  .nights {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.25rem, 1fr));
    gap: 0.5rem;
  }
  .nights label {
    display: grid;
    font-size: 0.9em;
  }
  .nights select {
    min-width: 0;
    padding: 0 0.4rem;
  }
  .holiday {
    border-style: dashed;
    color: var(--text-soft);
  }
  .position {
    border-color: var(--highlight);
    color: var(--highlight);
  }
`;

/** A season's nights, each of which is a league night, a position round or a holiday. */
export function seasonNights(plan: Plan, set: (changed: Exceptions) => void): TemplateResult {
  const dates = datesOf(plan);
  const nights: TemplateResult[] = [];
  for (let date = plan.start; date <= (dates.at(-1) ?? ''); date = addDays(date, 7)) {
    // A holiday has no week, and so is week 0.
    const week = dates.indexOf(date) + 1;
    const sort =
      week === 0 ? 'holiday' : plan.positionRounds.includes(week) ? 'position' : 'league';
    const isRollOff = plan.rollOff && week === plan.weeks;
    nights.push(html`
      <label>
        <span>${week > 0 ? html`<b>${msg(str`Week ${week}`)}</b> · ` : ''}${shortDate(date)}</span>
        <select
          class=${sort}
          @change=${(event: Event) => set(withNight(plan, date, week, typedIn(event)))}
        >
          <option value="league" .selected=${sort === 'league'}>
            ${isRollOff ? msg('Roll-off') : msg('League night')}
          </option>
          <option
            value="position"
            .selected=${sort === 'position'}
            ?disabled=${week < 2 || isRollOff}
          >
            ${msg('Position round')}
          </option>
          <option value="holiday" .selected=${sort === 'holiday'}>${msg('Holiday')}</option>
        </select>
      </label>
    `);
  }
  return html`<div class="nights">${nights}</div>`;
}

function withNight(plan: Plan, date: string, week: number, sort: string): Exceptions {
  const holidays = plan.holidays.filter((other) => other !== date);
  let { positionRounds } = plan;
  // A position round whose night becomes a holiday moves back with its week.
  if (sort === 'holiday') holidays.push(date);
  else positionRounds = positionRounds.filter((other) => other !== week);
  if (sort === 'position') positionRounds = [...positionRounds, week];
  return { holidays, positionRounds };
}
