import { html, nothing, type TemplateResult } from 'lit';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { readLanes } from '../../../../league/seasons/lanes.ts';
import { losesOwnSchedule } from '../../../../league/seasons/scheduling/rounds.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import { LIMITS, type Plan } from '../../../../league/seasons/set-up.ts';
import { shortDate } from '../../../../league/seasons/dates.ts';
import { fold } from '../../../ui/admin/fold.ts';
import { problemNotices, type FormView } from './form-view.ts';
import { partsFold } from './parts-fold.ts';
import { balanceOf, hasCalendar, holidayChanges, textOf, type TextField } from './season-form.ts';
import { seasonNights } from './season-nights.ts';

/** When and where a season is bowled. `earlier` is the season whose schedule it would keep. */
export function calendarPanel(view: FormView, earlier?: Season): TemplateResult {
  const { form, plan } = view;
  const field = (name: TextField, label: string, hint?: string): TemplateResult =>
    form.field(name, {
      label,
      hint,
      type: name === 'start' ? 'date' : 'text',
      keys: name === 'weeks' ? 'numeric' : 'text',
      value: textOf(form.values, name),
    });
  const nights = (): unknown =>
    hasCalendar(plan)
      ? seasonNights(plan, (changed) => form.set({ ...changed, holidaysFrom: plan.start }))
      : html`<p class="soft">
          ${msg(str`Enter the first night, and 1 to ${LIMITS.weeks} weeks.`)}
        </p>`;
  const notes = [
    holidayChanges(form.values),
    byeLanes(plan),
    earlier && !view.begun && lostSchedule(earlier, plan),
  ];
  return html`
    <section class="panel stack">
      <h2 class="heading">${msg('Nights and lanes')}</h2>
      <div class="fields">
        ${field('start', msg('First night'))}
        ${field('time', msg('Time'), msg('On the 24-hour clock'))}
        ${field('weeks', msg('Weeks'), plan.rollOff ? msg('With the roll-off') : msg('Holidays aside'))}
        ${field('lanes', msg('Lanes'), msg('Such as 1-6, 9-10'))}
      </div>
      <p aria-live="polite">${balanceOf(plan)}</p>
      ${notes.map((note) => (note ? html`<uwo-notice>${note}</uwo-notice>` : nothing))}
      ${fold(view, phrase('Special nights'), specialNights(plan), nights)}
      ${problemNotices(view, 'holidays', 'positionRounds')} ${partsFold(view)}
    </section>
  `;
}

function specialNights({ holidays, positionRounds }: Plan): string {
  const weeks = positionRounds.toSorted((a, b) => a - b).map(String);
  const dates = holidays.toSorted().map((date) => shortDate(date));
  const off = dates.length > 0 ? msg(str`No bowling on ${dates}`) : msg('No holidays');
  const rounds =
    weeks.length > 0
      ? msg(str`{a position round in week|position rounds in weeks} ${weeks}`)
      : msg('no position rounds');
  return `${off}; ${rounds}`;
}

function byeLanes({ teams, lanes, rules }: Plan): string | undefined {
  const { length } = readLanes(lanes).lanes;
  if (rules.earnLess === undefined || length === 0 || length !== teams.length - 1) return undefined;
  return msg(
    str`The team with the bye bowls to earn its points, and these ${length} {lane|lanes} leave it no pair. Without two more, it bowls on whichever pair is free that night.`,
  );
}

function lostSchedule(earlier: Season, { teams }: Plan): string | undefined {
  if (!losesOwnSchedule(earlier, teams.length)) return undefined;
  return msg(
    str`The league’s own schedule is for ${earlier.teams.length} teams. With ${teams.length}, a new one is drawn in its place.`,
  );
}
