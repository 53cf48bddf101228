import { html, nothing, type TemplateResult } from 'lit';
import { joined, phrase, str } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { upTo } from '../../../../league/lists.ts';
import { partsOf } from '../../../../league/seasons/scoring/parts.ts';
import { partsProblem, type Plan } from '../../../../league/seasons/set-up.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { tickBox } from '../../../ui/tick-box.ts';
import { fold } from '../../../ui/admin/fold.ts';
import { problemNotices, type FormView } from './form-view.ts';
import { SUMMARIES } from './rule-summaries.ts';
import { hasWeeks } from './season-form.ts';

const COUNTS = [
  [1, phrase('One', { id: 'one-part', desc: 'How many parts a season has' })],
  [2, phrase('Two halves')],
  [3, phrase('Three thirds')],
  [4, phrase('Four quarters')],
] as const;

/** A season's parts and its roll-off. They are laid out in weeks, so they wait for those. */
export function partsFold(view: FormView): TemplateResult {
  const { plan } = view;
  const { title, summary } = SUMMARIES.parts;
  if (!hasWeeks(plan)) return fold(view, title, msg('Enter the weeks first.'), () => nothing);
  return fold(view, title, partsProblem(plan) ?? summary(plan), () => fields(view));
}

function fields(view: FormView): TemplateResult {
  const { form, plan } = view;
  const { weeks, partsEndAfter = [], rollOff = false } = plan;
  const lastEnd = Math.max(weeks - 1 - Number(rollOff), ...partsEndAfter);
  const ends = upTo(lastEnd).map((week) => [week, msg(str`Week ${week}`)] as const);
  const earlier = partsOf({ weeks, partsEndAfter }).slice(0, -1);
  const mended = ['partsEndAfter', 'rollOff'];
  return html`
    <div class="fields">
      ${dropDown<number>(msg('Parts'), COUNTS, form.values.parts, (parts) => form.set({ parts, partsEndAfter: undefined }, mended))}
      ${earlier.map(({ name, index, last }) =>
        dropDown(msg(str`${name} ends after`), ends, last, (week) =>
          form.set({ partsEndAfter: partsEndAfter.with(index, week) }),
        ),
      )}
    </div>
    ${earlier.length > 0 ? tickBox(msg('End with a roll-off week'), rollOff, (on) => form.set({ rollOff: on }, mended)) : nothing}
    ${earlier.length > 0 && !partsProblem(plan) ? html`<p class="worked">${partsLine(plan)}</p>` : nothing}
    ${problemNotices(view, 'partsEndAfter', 'rollOff')}
  `;
}

function partsLine({ partsEndAfter = [], rollOff, weeks }: Plan): string {
  const ends = partsEndAfter.map((week) =>
    msg(str`week ${week}`, {
      id: 'after-week',
      desc: 'In a list that follows “start again after”',
    }),
  );
  return say(
    joined([
      msg(str`Points and pins start again after ${ends}, and averages carry on.`),
      rollOff && msg(str`In week ${weeks} the parts’ winners meet for the championship.`),
    ]),
  );
}
