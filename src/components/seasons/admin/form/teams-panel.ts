import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg, msgParts } from '../../../../language/say.ts';
import { upTo } from '../../../../league/lists.ts';
import { LIMITS } from '../../../../league/seasons/set-up.ts';
import { inNumberOrder, renumbered } from '../../../../league/seasons/setting-up/team-numbers.ts';
import { addressOf } from '../../../ui/admin/address.ts';
import { typedIn } from '../../../ui/admin/form-parts.ts';
import { textButton } from '../../../ui/buttons.ts';
import { fold } from '../../../ui/admin/fold.ts';
import { problemNotices, type FormView } from './form-view.ts';

/** Picks a season's teams and numbers them. Once it has begun, only lists them. */
export function teamsPanel(view: FormView): TemplateResult {
  const { teams } = view.plan;
  return html`
    <section class="panel stack">
      <div class="row spread">
        <h2 class="heading">
          ${view.begun ? msg(str`Teams: ${teams.length}`) : msg(str`Teams: ${teams.length} picked`)}
        </h2>
        ${view.begun ? nothing : allOrNone(view)}
      </div>
      ${view.begun ? fixedTeams(view) : picker(view)} ${problemNotices(view, 'teams')}
      ${
        view.begun || teams.length < 2
          ? nothing
          : fold(view, phrase('Renumber'), msg('The schedule goes by these numbers'), () =>
              numbers(view),
            )
      }
    </section>
  `;
}

function allOrNone(view: FormView): unknown {
  const { teams } = view.plan;
  const all = view.roster.teams.map(({ key }) => key);
  if (teams.length < all.length && all.length <= LIMITS.teams) {
    return textButton(msg('Pick all'), () => pick(view, all));
  }
  const none = (): void => view.form.set({ teams: [], numbered: false });
  return teams.length > 0 ? textButton(msg('Pick none'), none) : nothing;
}

function picker(view: FormView): TemplateResult {
  const { teams } = view.plan;
  const toggle = (key: string): void =>
    pick(view, teams.includes(key) ? teams.filter((one) => one !== key) : [...teams, key]);
  const link = html`<a href=${addressOf('teams')}>${msg('the league’s teams')}</a>`;
  return html`
    <p class="soft">
      ${msgParts(str`${LIMITS.fewestTeams} to ${LIMITS.teams} of ${link}. Of an odd number, one has a bye each week.`)}
    </p>
    <div class="teams" role="group" aria-label=${msg('Teams')}>
      ${inNumberOrder(view.roster.teams).map(({ key, name }) => {
        const number = teams.indexOf(key) + 1;
        return html`
          <button class="button" aria-pressed=${number > 0} @click=${() => toggle(key)}>
            <span class="figures">${number || ''}</span> ${name}
          </button>
        `;
      })}
    </div>
  `;
}

/** Settled numbers keep their order, and the teams that are added follow them. */
function pick({ form, roster }: FormView, keys: readonly string[]): void {
  const { teams, numbered } = form.values;
  const kept = numbered ? teams.filter((key) => keys.includes(key)) : [];
  const added = roster.teams.filter(({ key }) => keys.includes(key) && !kept.includes(key));
  form.set({ teams: [...kept, ...inNumberOrder(added).map(({ key }) => key)] });
}

/** The rows stay where they are while numbers change, so that the next one is where she left it. */
function numbers({ form, plan: { teams }, roster }: FormView): TemplateResult {
  const give = (key: string, event: Event): void =>
    form.set({ teams: renumbered(teams, key, Number(typedIn(event))), numbered: true });
  return html`
    <p class="soft">
      ${msg('Give a team another number, and the team that had it takes the old one.')}
    </p>
    <div class="teams">
      ${inNumberOrder(roster.teams.filter(({ key }) => teams.includes(key))).map(
        ({ key, name }) => html`
          <label class="row">
            <select
              aria-label=${msg(str`Number of ${name}`)}
              @change=${(event: Event) => give(key, event)}
            >
              ${upTo(teams.length).map((number) => html`<option value=${number} .selected=${live(teams[number - 1] === key)}>${number}</option>`)}
            </select>
            ${name}
          </label>
        `,
      )}
    </div>
  `;
}

function fixedTeams({ plan, roster }: FormView): TemplateResult {
  const names = new Map(roster.teams.map(({ key, name }) => [key, name]));
  return html`
    <p class="soft">
      ${msg('The season has begun, so its teams keep their numbers. Withdraw one under Manage.')}
    </p>
    <div class="teams" role="group" aria-label=${msg('Teams')} tabindex="0">
      ${plan.teams.map((key, at) => html`<p class="row"><span class="figures">${at + 1}</span> ${names.get(key)}</p>`)}
    </div>
  `;
}
