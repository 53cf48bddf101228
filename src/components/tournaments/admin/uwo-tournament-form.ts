import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import { localTime } from '../../../league/local-time.ts';
import { TEAM_PLACES } from '../../../league/games/team-total.ts';
import { nameHint, needsFreeNames } from '../../../league/roster/free-names.ts';
import { membersOf } from '../../../league/roster/team.ts';
import {
  newTournament,
  planProblems,
  preview,
  type Plan,
} from '../../../league/tournaments/set-up.ts';
import type { Named } from '../../../plugins/contracts.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { $roster, type StoredRoster } from '../../../storage/roster/index.ts';
import { createTournament } from '../../../storage/tournaments/index.ts';
import { widenOffer } from '../../roster/admin/uwo-widen-offer.ts';
import { choice } from '../../ui/uwo-choice.ts';
import '../uwo-tournament-layout.ts';
import { FormController } from '../../ui/form-controller.ts';
import '../../ui/uwo-notice.ts';
import { addressOf, goInstead } from '../../ui/admin/address.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-empty.ts';
import '../../ui/admin/uwo-page-header.ts';
import {
  HandicapFields,
  USUAL_VALUES,
  type Entered,
  type HandicapValues,
} from './handicap-fields.ts';
import './uwo-entrant-picker.ts';

type Choice = 'kind' | 'format' | 'scoring';

/** A choice that has not been made is the first on offer. */
interface Values extends HandicapValues, Partial<Record<Choice, string>> {
  name: string;
  /** The teams' keys, in the order in which they were picked. */
  teams: string[];
}

const scorings = (): Named[] => [
  { id: 'scratch', title: msg('Scratch'), description: msg('Scores count as bowled') },
  { id: 'handicap', title: msg('Handicap'), description: msg('Lower averages get extra pins') },
];

/** Sets up a tournament, and shows its first round before anything is stored. */
@customElement('uwo-tournament-form')
export class UwoTournamentForm extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  private readonly roster = new StoreController(this, $roster);
  private readonly form = new FormController<Values>(this, {
    subject: phrase('the new tournament'),
    initial: () => ({ name: '', teams: [], scoring: 'scratch', ...USUAL_VALUES }),
  });
  private readonly handicaps = new HandicapFields(this, this.form);
  private readonly drawSeed = Math.floor(Math.random() * 2 ** 31);

  static override styles = [
    deskStyles,
    css`
      .panel {
        gap: 1rem;
      }
      .name {
        max-width: 30rem;
      }
      uwo-choice {
        --option-width: 9.5rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<uwo-page-header heading=${msg('Set up a tournament')}></uwo-page-header
      >${this.content()}`;
  }

  private content(): unknown {
    const { value: roster, error } = this.roster.value;
    if (error) return html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>`;
    const plan = roster && this.plan(roster);
    if (!roster || !plan) return nothing;
    if (roster.teams.length >= 2) return this.fields(plan, roster);
    return html`
      <uwo-empty heading=${msg('Teams come first')}>
        ${msg('A tournament needs at least two teams.')}
        <a slot="actions" class="button primary" href=${addressOf('teams')}
          >${msg('Go to Teams')}</a
        >
      </uwo-empty>
    `;
  }

  /** A team that is deleted meanwhile drops out of the plan. */
  private plan(roster: StoredRoster): Plan | undefined {
    const rules = this.chosen('kind', this.plugins.offered('pins'));
    const strategy = this.chosen('format', this.plugins.offered('brackets'));
    const teams = this.form.values.teams.filter((key) =>
      roster.teams.some((team) => team.key === key),
    );
    const { name } = this.form.values;
    return rules && strategy && { name, rules, strategy, teams, drawSeed: this.drawSeed };
  }

  private chosen<Item extends Named>(what: Choice, among: Item[]): Item | undefined {
    return among.find(({ id }) => id === this.form.values[what]) ?? among[0];
  }

  private fields(plan: Plan, roster: StoredRoster): TemplateResult {
    const { form } = this;
    const { least, most } = plan.strategy.teams;
    const teamsProblem = planProblems(plan, [], roster).teams;
    const refused = form.problem('teams');
    const error = refused ?? (plan.teams.length > most ? teamsProblem : undefined);
    const create = (): Promise<unknown> => this.create(plan, roster);
    return html`
      <div class="panel stack">
        <div class="name" @enter=${create}>
          ${form.field('name', { label: msg('Name'), hint: nameHint(roster.houseRules.freeNames) })}
        </div>
        ${widenOffer({ freeNames: needsFreeNames(plan.name) }, () => form.setProblems({ name: undefined }))}
        ${this.choices('kind', msg('Game', { id: 'kind-of-game', desc: 'A kind of bowling, such as five-pin' }), this.plugins.offered('pins'))}
        ${this.choices('format', msg('Pairing'), this.plugins.offered('brackets'))}
        ${this.plugins
          .broken('brackets')
          .map(
            ({ title, reason }) =>
              html`<uwo-notice tone="error"
                >${msg(str`${title} is not available.`)}
                <span lang="en">${reason}</span></uwo-notice
              >`,
          )}
        <uwo-entrant-picker
          .teams=${roster.teams}
          .picked=${plan.teams}
          hint=${msg(str`${plan.teams.length} picked, of ${least} to ${most}. Of equal ranks, the earlier pick counts as the better.`)}
          .error=${error}
          ?data-at-fault=${Boolean(refused)}
          @change=${({ detail }: CustomEvent<string[]>) => form.set({ teams: detail })}
        ></uwo-entrant-picker>
        ${plan.teams.length < form.values.teams.length ? html`<uwo-notice>${msg('A team that you picked has been deleted, and is left out.')}</uwo-notice>` : nothing}
        ${largeTeamsNote(plan, roster)} ${this.choices('scoring', msg('Scoring'), scorings())}
        ${this.hasHandicap ? this.handicaps.render(enteredIn(plan, roster)) : nothing}
      </div>
      ${teamsProblem ? nothing : this.firstRound(plan, roster)} ${form.status()}
      <div class="actions">
        <button class="button primary" @click=${create}>${msg('Create')}</button>
        <a class="button" href=${addressOf('tournaments')}>${msg('Cancel')}</a>
      </div>
    `;
  }

  private choices(what: Choice, label: string, among: Named[]): TemplateResult {
    const options = among.map(({ id, title, description }) => ({
      value: id,
      label: title,
      detail: description,
    }));
    return choice(label, options, this.chosen(what, among)?.id, (id) => this.choose(what, id));
  }

  /** Another choice may lift a limit or take fields away, so the problems found so far are dropped. */
  private choose(what: Choice, id: string): void {
    const { averages } = this.form.values;
    this.form.set({ [what]: id }, ['teams', 'base', 'percent', ...Object.keys(averages)]);
  }

  private get hasHandicap(): boolean {
    return this.form.values.scoring === 'handicap';
  }

  private firstRound(plan: Plan, roster: StoredRoster): TemplateResult {
    try {
      const tournament = newTournament(plan, roster, localTime(new Date()).date);
      const progress = preview({ ...tournament, name: '' }, plan.strategy);
      return html`
        <h2 class="heading">${msg('Preview')}</h2>
        <uwo-tournament-layout
          .progress=${progress}
          .plugins=${this.plugins}
        ></uwo-tournament-layout>
      `;
    } catch (error) {
      return html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>`;
    }
  }

  private create(plan: Plan, roster: StoredRoster): Promise<unknown> {
    return this.form.submit(async () => {
      const handicap = this.hasHandicap
        ? await this.handicaps.settled(enteredIn(plan, roster))
        : undefined;
      const { tournament } = await createTournament({ ...plan, handicap });
      goInstead('tournaments', tournament.key);
      tell(msg(str`${tournament.name} is set up, and its first round is made.`));
    }, msg('Creating'));
  }
}

/** What teams of more than four mean for the smaller ones, and for bowling on the kiosk. */
function largeTeamsNote({ teams }: Plan, roster: StoredRoster): unknown {
  const picked = roster.teams.filter(({ key }) => teams.includes(key));
  const sizes = picked.map(({ members }) => members.length);
  const largest = Math.max(...sizes);
  if (largest <= TEAM_PLACES) return nothing;
  const filling = html`<p class="soft">
    ${msg(str`Every total is of ${largest} places. A smaller team’s empty places get its average.`)}
  </p>`;
  return [Math.min(...sizes) < largest ? filling : nothing, widenOffer({ laneBowlers: largest })];
}

function enteredIn({ teams, rules }: Plan, roster: StoredRoster): Entered {
  const picked = roster.teams.filter(({ key }) => teams.includes(key));
  return {
    players: [...new Set(picked.flatMap((team) => membersOf(team, roster.players)))],
    rules,
  };
}
