import { html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { upTo } from '../../../../league/lists.ts';
import { LIMITS } from '../../../../league/seasons/set-up.ts';
import { hasFivePins } from '../../../../league/seasons/setting-up/defaults.ts';
import { presetOf, PRESETS, type Preset } from '../../../../league/seasons/setting-up/presets.ts';
import type { PinGame } from '../../../../plugins/contracts.ts';
import { widenOffer } from '../../../roster/admin/uwo-widen-offer.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { choice } from '../../../ui/uwo-choice.ts';
import { problemNotices, type FormView } from './form-view.ts';
import { presetChanges, type SeasonForm } from './season-form.ts';

/** What a season is played at, by how many, and over how many games a night. */
export function shapeFields(view: FormView, kinds: readonly PinGame[]): TemplateResult {
  const { form, plan } = view;
  const { places, games, kind } = plan;
  const titles = kinds.map(({ id, title }) => [id, title] as const);
  const sizes = (most: number): [number, string][] => upTo(most).map((n) => [n, String(n)]);
  const needs = { laneBowlers: places, teamPlayers: places };
  return html`
    <div class="fields">
      ${dropDown(msg('Game', { id: 'kind-of-game', desc: 'A kind of bowling, such as five-pin' }), titles, kind.id, (id) => form.set({ kind: id }))}
      ${dropDown(msg('Bowlers in a line-up'), sizes(LIMITS.places), places, (size) => form.set({ places: size }))}
      ${dropDown(msg('Games a night'), sizes(LIMITS.games), games, (count) => form.set({ games: count }))}
    </div>
    ${problemNotices(view, 'kind', 'places', 'games')}
    ${widenOffer(needs, () => form.setProblems({ places: undefined }))} ${shortTeams(view)}
  `;
}

/** The presets that these games allow. Those that a season which has begun cannot take are off. */
export function presetChoice(
  { form, plan, begun }: FormView,
  kinds: readonly PinGame[],
  initial: SeasonForm,
): TemplateResult {
  const kindFor = ({ fivePins }: Preset): PinGame | undefined =>
    [plan.kind, ...kinds].find((kind) => hasFivePins(kind) === fivePins);
  const fits = (preset: Preset): boolean =>
    kindFor(preset)?.id === initial.kind &&
    preset.games === initial.games &&
    (preset.places ?? initial.places) === initial.places;
  const options = PRESETS.filter(kindFor).map((preset) => ({
    value: preset,
    label: preset.name,
    detail: preset.detail,
    disabled: begun && !fits(preset),
  }));
  const matched = presetOf(plan);
  const label = matched ? msg('Preset') : msg('Preset: none matches these rules');
  return choice(label, options, matched, (preset) =>
    form.set(presetChanges(preset, kindFor(preset) ?? plan.kind, { plan, initial })),
  );
}

function shortTeams({ plan: { teams, places }, roster }: FormView): unknown {
  const short = roster.teams.filter(
    ({ key, members }) => teams.includes(key) && members.length < places,
  );
  if (!short[0]) return nothing;
  const note =
    short.length === 1
      ? msg(
          str`${short[0].name} has fewer than ${places} players, and so a vacant place unless a substitute bowls.`,
        )
      : msg(
          str`${short.length} teams have fewer than ${places} players, and so a vacant place unless a substitute bowls.`,
        );
  return html`<p class="soft">${note}</p>`;
}
