import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../../../language/phrase.ts';
import type { Problems } from '../../../../league/problems.ts';
import { ruleProblems, type PlanField } from '../../../../league/seasons/set-up.ts';
import { POINTS } from '../../../../league/seasons/setting-up/presets.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { textButton } from '../../../ui/buttons.ts';
import { counted } from '../../../ui/wording.ts';
import { fold } from '../../../ui/admin/fold.ts';
import type { FormView } from './form-view.ts';
import { SUMMARIES, worthOf, type Topic } from './rule-summaries.ts';
import { ruleText, type RuleField, type RuleValues } from './rule-values.ts';
import {
  bowlersPointsLine,
  byeLine,
  enteringLine,
  handicapLine,
  missingLine,
  type Example,
} from './worked-lines.ts';

interface RulesView extends FormView {
  example: Example;
  /** What is wrong as she types, which decides only what can be worked out. */
  faults: Problems<PlanField>;
}

const HANDICAP = ['percent', 'base', 'mostHandicap'] as const;
/** The fields on the two sides of each either-or, whose problems end when the side changes. */
const SIDES = {
  handicapFor: ['mostHandicap'],
  absentBy: ['absentLess', 'absentPercent'],
  oppositeBlind: ['oppositeBlindLess'],
  byes: ['earnLess', 'byePoints'],
};
const NOT_YET = 'A figure is missing or out of range.';

/** A season's rules: the presets and the handicap's figures, and the rest on request. */
export function rulesPanel(form: FormView, example: Example, presets: unknown): TemplateResult {
  const { plan } = form;
  const view = { ...form, example, faults: ruleProblems(plan) };
  const topic = (
    { title, fields, summary }: Topic,
    content: (view: RulesView) => unknown,
  ): unknown =>
    fold(view, title, firstFault(view, fields) ? NOT_YET : summary(plan), () => content(view));
  return html`
    <section class="panel stack">
      <h2 class="heading">Rules</h2>
      ${presets} ${worked(view, POINTS, () => worthOf(plan))}
      <div class="fields">
        ${field(view, 'percent', 'Handicap: per cent')} ${field(view, 'base', 'Of the gap to')}
      </div>
      ${worked(view, HANDICAP, () => handicapLine(plan, example))}
      ${topic(SUMMARIES.points, points)} ${topic(SUMMARIES.handicap, handicap)}
      ${topic(SUMMARIES.missing, missing)} ${topic(SUMMARIES.byes, byes)}
    </section>
  `;
}

function points(view: RulesView): TemplateResult {
  const { plan, form, example } = view;
  const forBowlers = plan.rules.bowlerGamePoints > 0 || plan.rules.bowlerTotalPoints > 0;
  const blind = (): TemplateResult => html`
    <div class="fields">
      ${either(view, 'oppositeBlind', 'A place opposite a blind', {
        average: 'Must bowl near its average',
        blind: 'Must beat the blind’s score',
      })}
      ${form.values.oppositeBlind === 'average' ? field(view, 'oppositeBlindLess', 'Its average less') : nothing}
    </div>
    ${worked(view, [...HANDICAP, 'oppositeBlindLess', 'vacantScore'], () => bowlersPointsLine(plan, example))}
  `;
  return html`
    <div class="fields">
      ${field(view, 'gamePoints', 'For each game')} ${field(view, 'totalPoints', 'For the total')}
      ${field(view, 'bowlerGamePoints', 'For a bowler’s game')}
      ${field(view, 'bowlerTotalPoints', 'For a bowler’s series')}
    </div>
    ${worked(view, POINTS, () => `${worthOf(plan)} A tie splits the points, and halves can be typed as 0.5.`)}
    ${forBowlers ? blind() : nothing}
  `;
}

function handicap(view: RulesView): TemplateResult {
  const { plan, form, example } = view;
  const { enteringWeeks, enteringGames } = form.values;
  const countGames = (text = enteringGames): void =>
    form.set({ enteringGames: text, enteringWeeks: undefined });
  return html`
    <div class="fields">
      ${either(view, 'handicapFor', 'Handicap is for', { bowler: 'Each bowler', team: 'The team as a whole' })}
      ${field(view, 'mostHandicap', 'Most handicap a game', 'Empty for no limit')}
      ${form.field('enteringGames', {
        label: 'Entering average stands for',
        hint: 'Games, counted before the night',
        keys: 'numeric',
        set: countGames,
      })}
    </div>
    ${worked(view, HANDICAP, () => handicapLine(plan, example))}
    ${worked(view, ['enteringGames'], () => enteringLine(plan, example))}
    ${
      enteringWeeks === undefined
        ? nothing
        : html`<uwo-notice>
            <div class="row spread">
              <p>
                This season counts ${counted(enteringWeeks, 'week')} that the bowler bowls, as it
                always has, until you change this rule. Counting games can change the handicaps of
                those who missed part of a night.
              </p>
              ${textButton('Count games instead', () => countGames())}
            </div>
          </uwo-notice>`
    }
  `;
}

function missing(view: RulesView): TemplateResult {
  const inPins = view.form.values.absentBy === 'pins';
  return html`
    <div class="fields">
      ${either(view, 'absentBy', 'An absent bowler scores', { pins: 'Average less pins', percent: 'Average less a percentage' })}
      ${inPins ? field(view, 'absentLess', 'Pins less') : field(view, 'absentPercent', 'Per cent less')}
      ${field(view, 'vacantScore', 'A vacant place scores')}
      ${field(view, 'substitutes', 'Most substitutes', 'In a game. 0 allows none')}
    </div>
    ${worked(view, [...HANDICAP, 'absentLess', 'absentPercent', 'vacantScore'], () => missingLine(view.plan, view.example))}
  `;
}

function byes(view: RulesView): TemplateResult {
  const earned = view.form.values.byes === 'earned';
  return html`
    <div class="fields">
      ${either(view, 'byes', 'Their points are', { earned: 'Earned by bowling', given: 'Given' })}
      ${earned ? field(view, 'earnLess', 'Averages less', 'Pins a bowler') : field(view, 'byePoints', 'For a bye')}
    </div>
    ${worked(view, [...POINTS, 'earnLess', 'byePoints'], () => byeLine(view.plan, view.example))}
  `;
}

function field(
  { form, plan }: RulesView,
  name: RuleField,
  label: string,
  hint?: string,
): TemplateResult {
  const keys = name.endsWith('Points') ? 'decimal' : 'numeric';
  return form.field(name, { label, hint, keys, value: ruleText(form.values, name, plan.kind) });
}

function either<Name extends keyof typeof SIDES>(
  { form }: RulesView,
  name: Name,
  label: string,
  sides: Record<RuleValues[Name], string>,
): TemplateResult {
  return dropDown<string>(label, Object.entries<string>(sides), form.values[name], (side) =>
    form.set({ [name]: side }, SIDES[name]),
  );
}

/** A worked line, or what stands in its way. It is made only from sound figures. */
function worked(view: RulesView, needs: readonly PlanField[], line: () => string): TemplateResult {
  const fault = firstFault(view, needs);
  return fault
    ? html`<p class="worked soft">${NOT_YET} ${fault}</p>`
    : html`<p class="worked">${line()}</p>`;
}

function firstFault({ faults }: RulesView, fields: readonly PlanField[]): Wording | undefined {
  return fields.map((name) => faults[name]).find(Boolean);
}
