import { html, nothing, type TemplateResult } from 'lit';
import { phrase, str, translated } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { entrySizeName } from '../../../../league/events/board/wording.ts';
import { EVENT_LIMITS, type BowlingEvent } from '../../../../league/events/event.ts';
import type { EventPlan } from '../../../../league/events/set-up.ts';
import { upTo } from '../../../../league/lists.ts';
import { WIDEST_HOUSE_RULES } from '../../../../league/roster/house-rules.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import type { Stored } from '../../../../storage/db/index.ts';
import { fold, type Folds } from '../../../ui/admin/fold.ts';
import type { FormController } from '../../../ui/form-controller.ts';
import { choice, type Option } from '../../../ui/uwo-choice.ts';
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
  { value: 'scratch', label: phrase('Scratch'), detail: phrase('Pins as bowled') },
  { value: 'handicap', label: phrase('Handicap'), detail: phrase('Lower averages get extra pins') },
  {
    value: 'over-average',
    label: phrase('Over average'),
    detail: phrase('Pins above one’s own average'),
  },
];

/** The folds, each with the fields whose problems open it. */
export const FOLDS = {
  handicap: { title: phrase('Handicap'), fields: ['base', 'percent', 'mostHandicap'] },
  groups: { title: phrase('Divisions and squads'), fields: ['divisions', 'squads'] },
  lanes: { title: phrase('Sharing and moving lanes'), fields: ['entriesPerLane', 'move'] },
};

/** What every event needs: its game, entries, lanes, ranking and finals. */
export function mainFields(view: EventFormView): TemplateResult {
  const { form, plan, plugins } = view;
  const kinds = plugins.offered('pins').map(({ id, title }) => [id, title] as const);
  const stored = form.seen?.kind;
  if (stored && !kinds.some(([id]) => id === stored.id))
    kinds.push([stored.id, say(translated(stored.title))]);
  const sizes = upTo(EVENT_LIMITS.entrySize).map(
    (size) => [size, say(entrySizeName(size))] as const,
  );
  const chooseSize = (entrySize: number): void =>
    form.set({
      entrySize,
      entriesPerLane: Math.max(1, Math.floor(USUAL_BOWLERS_ON_A_LANE / entrySize)),
    });
  return html`
    <div class="fields">
      ${listWithProblem(form.problem('kind'), msg('Game', { id: 'kind-of-game', desc: 'A kind of bowling, such as five-pin' }), kinds, plan.kind, (kind) => form.set({ kind }))}
      ${listWithProblem(form.problem('entrySize'), msg('Entries'), sizes, plan.entrySize, chooseSize)}
      ${countList(view, 'games', msg('Qualifying games'), EVENT_LIMITS.games)}
      ${form.field('lanes', { label: msg('Lanes'), hint: roomOf(plan) })}
    </div>
    ${choice(msg('Ranked by'), RANKED_BY, plan.rankedBy, (rankedBy) => form.set({ rankedBy }, ['rankedBy', ...FOLDS.handicap.fields]))}
    ${problemLine(form.problem('rankedBy'))} ${finalsFields(view)}
  `;
}

/** What most events leave as it is, each part behind a line that says how it stands. */
export function foldedFields(view: EventFormView): unknown[] {
  const { form, plan } = view;
  const part = (name: keyof typeof FOLDS, summary: string, fields: () => unknown[]): unknown =>
    fold(view, FOLDS[name].title, summary, () => html`<div class="fields">${fields()}</div>`);
  const figure = (name: keyof EventValues, label: string, hint: string): unknown =>
    form.field(name, { label, hint, keys: 'numeric' });
  const mostOnALane = Math.floor(WIDEST_HOUSE_RULES.laneBowlers / plan.entrySize);
  return [
    plan.rankedBy === 'handicap'
      ? part('handicap', handicapSummary(form.values), () => [
          figure('base', msg('Base'), msg('The average that gets nothing')),
          figure('percent', msg('Percentage'), msg('Of the gap to the base')),
          figure('mostHandicap', msg('Most handicap'), msg('Leave it empty for no limit')),
        ])
      : nothing,
    part('groups', groupsSummary(plan), () => [
      form.field('divisions', {
        label: msg('Divisions'),
        hint: msg('Ranked apart. Such as: Women, Men'),
      }),
      form.field('squads', {
        label: msg('Squads'),
        hint: msg('Bowl in turn. Such as: Morning, Evening'),
      }),
    ]),
    part('lanes', lanesSummary(plan), () => [
      countList(view, 'entriesPerLane', msg('Entries on a lane'), mostOnALane),
      figure(
        'move',
        msg('Lanes to move after each game'),
        msg('To the right. After the last comes the first'),
      ),
    ]),
  ];
}

function finalsFields(view: EventFormView): TemplateResult {
  const { form, plan, plugins } = view;
  const strategies = plugins.offered('brackets');
  const formats = strategies.map(({ id, title }) => [id, title] as const);
  const stored = form.seen?.finals?.format;
  if (stored && !formats.some(([id]) => id === stored.id))
    formats.push([stored.id, say(translated(stored.title))]);
  const choose = (format: string): void => {
    const limits = strategies.find(({ id }) => id === format)?.teams;
    const cut = limits && Math.min(Math.max(plan.cut || USUAL_CUT, limits.least), limits.most);
    form.set({ format, cut: String(cut ?? '') });
  };
  const cutField = plan.finals
    ? {
        label: msg('How many go on'),
        hint: plan.divisions.length > 1 ? msg('In each division') : undefined,
      }
    : { label: msg('Cut line (optional)'), hint: msg('How many places win a prize') };
  return html`
    <div class="fields">
      ${listWithProblem(form.problem('format'), msg('Finals'), [['', msg('No finals')], ...formats], form.values.format, choose)}
      ${form.field('cut', { ...cutField, keys: 'numeric' })}
      ${plan.finals ? countList(view, 'matchGames', msg('Games in a match'), EVENT_LIMITS.matchGames) : nothing}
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
  return room > 1 ? msg(str`Room for ${room} entries`) : msg('Such as 1-8, 11-12');
}

function handicapSummary({ base, percent, mostHandicap }: EventValues): string {
  return mostHandicap.trim()
    ? msg(str`${percent}% of ${base}, and ${mostHandicap} pins a game at most.`)
    : msg(str`${percent}% of ${base}.`);
}

function groupsSummary({ divisions, squads }: EventPlan): string {
  return [
    divisions.length > 0 ? msg(str`Divisions: ${divisions}.`) : msg('Everyone is ranked together.'),
    squads.length > 0 ? msg(str`Squads: ${squads}.`) : msg('Everyone bowls at the same time.'),
  ].join(' ');
}

function lanesSummary({ entriesPerLane, move }: EventPlan): string {
  const sharing =
    entriesPerLane > 1
      ? msg(str`Up to ${entriesPerLane} entries share a lane.`)
      : msg('One entry to a lane.');
  if (!move) return `${sharing} ${msg('Nobody changes lanes.')}`;
  return move === 1
    ? `${sharing} ${msg('Everyone moves one lane after each game.')}`
    : `${sharing} ${msg(str`Everyone moves ${move} lanes after each game.`)}`;
}
