import { html, nothing, type TemplateResult } from 'lit';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Problems } from '../../../../league/problems.ts';
import { ruleProblems, type PlanField } from '../../../../league/seasons/set-up.ts';
import { POINTS } from '../../../../league/seasons/setting-up/presets.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { textButton } from '../../../ui/buttons.ts';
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
const POINTS_FIELDS: readonly RuleField[] = [...POINTS, 'byePoints'];
/** The fields on the two sides of each either-or, whose problems end when the side changes. */
const SIDES = {
  handicapFor: ['mostHandicap'],
  absentBy: ['absentLess', 'absentPercent'],
  oppositeBlind: ['oppositeBlindLess'],
  byes: ['earnLess', 'byePoints'],
};
const NOT_YET = phrase('A figure is missing or out of range.');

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
      <h2 class="heading">${msg('Rules')}</h2>
      ${presets} ${worked(view, POINTS, () => worthOf(plan))}
      <div class="fields">
        ${field(view, 'percent', msg('Handicap: per cent'))}
        ${field(view, 'base', msg('Of the gap to'))}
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
      ${either(view, 'oppositeBlind', msg('A place opposite a blind'), {
        average: msg('Must bowl near its average'),
        blind: msg('Must beat the blind’s score'),
      })}
      ${form.values.oppositeBlind === 'average' ? field(view, 'oppositeBlindLess', msg('Its average less')) : nothing}
    </div>
    ${worked(view, [...HANDICAP, 'oppositeBlindLess', 'vacantScore'], () => bowlersPointsLine(plan, example))}
  `;
  return html`
    <div class="fields">
      ${field(view, 'gamePoints', msg('For each game'))}
      ${field(view, 'totalPoints', msg('For the total'))}
      ${field(view, 'bowlerGamePoints', msg('For a bowler’s game'))}
      ${field(view, 'bowlerTotalPoints', msg('For a bowler’s series'))}
    </div>
    ${worked(view, POINTS, () => joined([worthOf(plan), msg(str`A tie splits the points, and halves can be typed as ${0.5}.`)]))}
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
      ${either(view, 'handicapFor', msg('Handicap is for'), { bowler: msg('Each bowler'), team: msg('The team as a whole') })}
      ${field(view, 'mostHandicap', msg('Most handicap a game'), msg('Empty for no limit'))}
      ${form.field('enteringGames', {
        label: msg('Entering average stands for'),
        hint: msg('Games, counted before the night'),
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
                ${msg(str`This season counts ${enteringWeeks} {week|weeks} that the bowler bowls, as it always has, until you change this rule. Counting games can change the handicaps of those who missed part of a night.`)}
              </p>
              ${textButton(msg('Count games instead'), () => countGames())}
            </div>
          </uwo-notice>`
    }
  `;
}

function missing(view: RulesView): TemplateResult {
  const inPins = view.form.values.absentBy === 'pins';
  return html`
    <div class="fields">
      ${either(view, 'absentBy', msg('An absent bowler scores'), { pins: msg('Average less pins'), percent: msg('Average less a percentage') })}
      ${inPins ? field(view, 'absentLess', msg('Pins less')) : field(view, 'absentPercent', msg('Per cent less'))}
      ${field(view, 'vacantScore', msg('A vacant place scores'))}
      ${field(view, 'substitutes', msg('Most substitutes'), msg('In a game. 0 allows none'))}
    </div>
    ${worked(view, [...HANDICAP, 'absentLess', 'absentPercent', 'vacantScore'], () => missingLine(view.plan, view.example))}
  `;
}

function byes(view: RulesView): TemplateResult {
  const earned = view.form.values.byes === 'earned';
  return html`
    <div class="fields">
      ${either(view, 'byes', msg('Their points are'), { earned: msg('Earned by bowling'), given: msg('Given') })}
      ${earned ? field(view, 'earnLess', msg('Averages less'), msg('Pins a bowler')) : field(view, 'byePoints', msg('For a bye'))}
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
  const keys = POINTS_FIELDS.includes(name) ? 'decimal' : 'numeric';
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
function worked(view: RulesView, needs: readonly PlanField[], line: () => Wording): TemplateResult {
  const fault = firstFault(view, needs);
  return fault
    ? html`<p class="worked soft">${NOT_YET} ${fault}</p>`
    : html`<p class="worked">${line()}</p>`;
}

function firstFault({ faults }: RulesView, fields: readonly PlanField[]): Wording | undefined {
  return fields.map((name) => faults[name]).find(Boolean);
}
