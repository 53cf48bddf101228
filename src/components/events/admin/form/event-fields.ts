import { html, nothing, type TemplateResult } from 'lit';
import { EVENT_LIMITS, type BowlingEvent } from '../../../../league/events/event.ts';
import type { EventPlan } from '../../../../league/events/set-up.ts';
import { upTo } from '../../../../league/lists.ts';
import { WIDEST_HOUSE_RULES } from '../../../../league/roster/house-rules.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import type { Stored } from '../../../../storage/db/index.ts';
import { fold, type Folds } from '../../../ui/admin/fold.ts';
import type { FormController } from '../../../ui/form-controller.ts';
import { choice, type Option } from '../../../ui/uwo-choice.ts';
import { listed } from '../../../ui/wording.ts';
import { listWithProblem, problemLine } from './choice-problems.ts';
import type { EventValues } from './event-values.ts';

/** What the fields of an event's form are drawn from. */
export interface EventFormView extends Folds {
  form: FormController<EventValues, Stored<BowlingEvent> | undefined>;
  plan: EventPlan;
  plugins: Registry;
}

const USUAL_CUT = 5;
const USUAL_BOWLERS_ON_A_LANE = 4;

const RANKED_BY: Option<EventPlan['rankedBy']>[] = [
  { value: 'scratch', label: 'Scratch', detail: 'Pins as bowled' },
  { value: 'handicap', label: 'Handicap', detail: 'Lower averages get extra pins' },
  { value: 'over-average', label: 'Over average', detail: 'Pins above one’s own average' },
];

/** The folds, each with the fields whose problems open it. */
export const FOLDS = {
  Handicap: ['base', 'percent', 'mostHandicap'],
  'Divisions and squads': ['divisions', 'squads'],
  'Sharing and moving lanes': ['entriesPerLane', 'move'],
};

/** What every event needs: its game, entries, lanes, ranking and finals. */
export function mainFields(view: EventFormView): TemplateResult {
  const { form, plan, plugins } = view;
  const kinds = plugins.offered('pins').map(({ id, title }) => [id, title] as const);
  const stored = form.seen?.kind;
  if (stored && !kinds.some(([id]) => id === stored.id)) kinds.push([stored.id, stored.title]);
  const sizes = upTo(EVENT_LIMITS.entrySize).map(
    (size) => [size, ['Singles', 'Doubles'][size - 1] ?? `Teams of ${size}`] as const,
  );
  const chooseSize = (entrySize: number): void =>
    form.set({
      entrySize,
      entriesPerLane: Math.max(1, Math.floor(USUAL_BOWLERS_ON_A_LANE / entrySize)),
    });
  return html`
    <div class="fields">
      ${listWithProblem(form.problem('kind'), 'Game', kinds, plan.kind, (kind) => form.set({ kind }))}
      ${listWithProblem(form.problem('entrySize'), 'Entries', sizes, plan.entrySize, chooseSize)}
      ${countList(view, 'games', 'Qualifying games', EVENT_LIMITS.games)}
      ${form.field('lanes', { label: 'Lanes', hint: roomOf(plan) })}
    </div>
    ${choice('Ranked by', RANKED_BY, plan.rankedBy, (rankedBy) => form.set({ rankedBy }, ['rankedBy', ...FOLDS.Handicap]))}
    ${problemLine(form.problem('rankedBy'))} ${finalsFields(view)}
  `;
}

/** What most events leave as it is, each part behind a line that says how it stands. */
export function foldedFields(view: EventFormView): unknown[] {
  const { form, plan } = view;
  const part = (title: keyof typeof FOLDS, summary: string, fields: () => unknown[]): unknown =>
    fold(view, title, summary, () => html`<div class="fields">${fields()}</div>`);
  const figure = (name: keyof EventValues, label: string, hint: string): unknown =>
    form.field(name, { label, hint, keys: 'numeric' });
  const mostOnALane = Math.floor(WIDEST_HOUSE_RULES.laneBowlers / plan.entrySize);
  return [
    plan.rankedBy === 'handicap'
      ? part('Handicap', handicapSummary(form.values), () => [
          figure('base', 'Base', 'The average that gets nothing'),
          figure('percent', 'Percentage', 'Of the gap to the base'),
          figure('mostHandicap', 'Most handicap', 'Leave it empty for no limit'),
        ])
      : nothing,
    part('Divisions and squads', groupsSummary(plan), () => [
      form.field('divisions', { label: 'Divisions', hint: 'Ranked apart. Such as: Women, Men' }),
      form.field('squads', { label: 'Squads', hint: 'Bowl in turn. Such as: Morning, Evening' }),
    ]),
    part('Sharing and moving lanes', lanesSummary(plan), () => [
      countList(view, 'entriesPerLane', 'Entries on a lane', mostOnALane),
      figure(
        'move',
        'Lanes to move after each game',
        'To the right. After the last comes the first',
      ),
    ]),
  ];
}

function finalsFields(view: EventFormView): TemplateResult {
  const { form, plan, plugins } = view;
  const strategies = plugins.offered('brackets');
  const formats = strategies.map(({ id, title }) => [id, title] as const);
  const stored = form.seen?.finals?.format;
  if (stored && !formats.some(([id]) => id === stored.id)) formats.push([stored.id, stored.title]);
  const choose = (format: string): void => {
    const limits = strategies.find(({ id }) => id === format)?.teams;
    const cut = limits && Math.min(Math.max(plan.cut || USUAL_CUT, limits.least), limits.most);
    form.set({ format, cut: String(cut ?? '') });
  };
  const cutField = plan.finals
    ? { label: 'How many go on', hint: plan.divisions.length > 1 ? 'In each division' : undefined }
    : { label: 'Cut line (optional)', hint: 'How many places win a prize' };
  return html`
    <div class="fields">
      ${listWithProblem(form.problem('format'), 'Finals', [['', 'No finals'], ...formats], form.values.format, choose)}
      ${form.field('cut', { ...cutField, keys: 'numeric' })}
      ${plan.finals ? countList(view, 'matchGames', 'Games in a match', EVENT_LIMITS.matchGames) : nothing}
    </div>
  `;
}

function countList(
  { form }: EventFormView,
  name: 'games' | 'matchGames' | 'entriesPerLane',
  label: string,
  most: number,
): TemplateResult {
  const counts = upTo(most).map((count) => [count, String(count)] as const);
  return listWithProblem(form.problem(name), label, counts, form.values[name], (count) =>
    form.set({ [name]: count }),
  );
}

function roomOf({ lanes, entriesPerLane }: EventPlan): string {
  const room = lanes.length * entriesPerLane;
  return room > 1 ? `Room for ${room} entries` : 'Such as 1-8, 11-12';
}

function handicapSummary({ base, percent, mostHandicap }: EventValues): string {
  return mostHandicap.trim()
    ? `${percent}% of ${base}, and ${mostHandicap} pins a game at most.`
    : `${percent}% of ${base}.`;
}

function groupsSummary({ divisions, squads }: EventPlan): string {
  return [
    divisions.length > 0 ? `Divisions: ${listed(divisions)}.` : 'Everyone is ranked together.',
    squads.length > 0 ? `Squads: ${listed(squads)}.` : 'Everyone bowls at the same time.',
  ].join(' ');
}

function lanesSummary({ entriesPerLane, move }: EventPlan): string {
  const sharing =
    entriesPerLane > 1 ? `Up to ${entriesPerLane} entries share a lane.` : 'One entry to a lane.';
  if (!move) return `${sharing} Nobody changes lanes.`;
  return move === 1
    ? `${sharing} Everyone moves one lane after each game.`
    : `${sharing} Everyone moves ${move} lanes after each game.`;
}
