import up from '@phosphor-icons/core/bold/arrow-up-bold.svg?raw';
import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Player } from '../../../league/roster/player.ts';
import { nameHint, needsFreeNames } from '../../../league/roster/free-names.ts';
import { USUAL_HOUSE_RULES, type HouseRules } from '../../../league/roster/house-rules.ts';
import {
  membersOf,
  RANKS,
  rulesForEditing,
  teamProblems,
  type Team,
} from '../../../league/roster/team.ts';
import type { Stored } from '../../../storage/db/index.ts';
import { saveTeam, teams } from '../../../storage/roster/index.ts';
import { iconButton } from '../../ui/buttons.ts';
import { choice } from '../../ui/uwo-choice.ts';
import { liveRoster } from './live-roster.ts';
import { RecordForm, type RecordWords } from '../../ui/admin/record-form.ts';
import './uwo-player-finder.ts';
import { widenOffer } from './uwo-widen-offer.ts';

const RANK_OPTIONS = RANKS.map((rank) => ({ value: rank, label: String(rank) }));

/** A team's name, its rank, and its players in bowling order. */
@customElement('uwo-team-form')
class UwoTeamForm extends RecordForm<Team> {
  protected readonly words: RecordWords = {
    subject: phrase('this team'),
    add: phrase('Add a team'),
    edit: phrase('Edit team'),
    changed: (now) =>
      phrase(str`Not saved: this team was changed elsewhere, and now reads “${now}”.`),
    deleted: phrase('Not saved: this team was deleted elsewhere. Save again to add a new one.'),
  };
  protected readonly collection = teams;
  protected readonly store = saveTeam;

  private players: Stored<Player>[] = [];
  private house = USUAL_HOUSE_RULES;
  private readonly roster = liveRoster(this, ({ players, houseRules }) => {
    this.players = players;
    this.house = houseRules;
  });
  /** The player who was picked when the team was full, and joins it if the rule is widened. */
  private waiting?: string;

  static override styles = [
    ...RecordForm.styles,
    css`
      uwo-choice {
        --option-width: 3rem;
      }
      li {
        border-bottom: 1px solid var(--line-soft);
      }
      li .clip {
        flex: 1;
      }
    `,
  ];

  /** The house rules, or wider ones for a stored team that keeps its name or its size. */
  private get rules(): HouseRules {
    const { seen, values } = this.form;
    return seen ? rulesForEditing(seen, values, this.house) : this.house;
  }

  protected blank(): Team {
    return { name: '', rank: 0, members: [] };
  }

  protected nameOf({ name }: Team): string {
    return name;
  }

  protected describe(team: Team): string {
    const names = membersOf(team, this.players).map(fullName);
    return msg(str`${team.name}, rank ${team.rank}: ${names.join(', ')}`);
  }

  protected fields(): TemplateResult {
    const { form } = this;
    const rankProblem = form.problem('rank');
    const freeNames = !this.rules.freeNames && needsFreeNames(form.values.name);
    return html`
      ${form.field('name', { label: msg('Team name'), hint: nameHint(this.house.freeNames), autofocus: true })}
      ${widenOffer({ freeNames }, () => form.setProblems({ name: undefined }))}
      ${choice(msg('Rank (1 is best)'), RANK_OPTIONS, form.values.rank, (rank) => form.set({ rank }))}
      ${rankProblem ? html`<p class="error" role="alert">${rankProblem}</p>` : nothing}
      ${this.roster.render(() => this.members())}
    `;
  }

  private members(): TemplateResult {
    const { members } = this.form.values;
    const problem = this.form.problem('members');
    return html`
      <ol aria-label=${msg('Players in bowling order')} ?hidden=${members.length === 0}>
        ${members.map((key, place) => this.member(key, place))}
      </ol>
      ${problem ? this.sizeOffer() : nothing}
      <uwo-player-finder
        ?data-at-fault=${!!problem}
        .players=${this.players}
        .picked=${members}
        .error=${problem}
        @pick=${({ detail }: CustomEvent<Stored<Player>>) => this.pick(detail)}
      ></uwo-player-finder>
    `;
  }

  private sizeOffer(): unknown {
    const members = this.form.values.members.concat(this.waiting ?? []);
    if (members.length <= this.rules.teamPlayers) return nothing;
    return widenOffer({ teamPlayers: members.length }, () => this.arrange(members));
  }

  private arrange(members: string[]): void {
    this.waiting = undefined;
    this.form.set({ members });
  }

  private member(key: string, place: number): TemplateResult {
    const player = this.players.find((each) => each.key === key);
    const name = player ? fullName(player) : msg('A player who has left the league');
    const others = this.form.values.members.toSpliced(place, 1);
    const arrange = (members: string[]) => () => this.arrange(members);
    const earlier = arrange(others.toSpliced(place - 1, 0, key));
    return html`
      <li class="row">
        <span class="figures soft">${place + 1}</span>
        <span class="clip">${name} <small class="soft">${player?.id}</small></span>
        ${place > 0 ? iconButton(msg(str`Move ${name} up`), up, earlier) : nothing}
        ${iconButton(msg(str`Take ${name} off the team`), cross, arrange(others))}
      </li>
    `;
  }

  private pick({ key }: Stored<Player>): void {
    const { values } = this.form;
    const members = [...values.members, key];
    const problem = teamProblems({ ...values, members }, [], this.players, this.rules).members;
    this.waiting = values.members.includes(key) ? undefined : key;
    if (problem) this.form.setProblems({ members: problem });
    else this.arrange(members);
  }
}

/** Opens the form on a team, or without one to add one. */
export function editTeam(team?: Stored<Team>): void {
  new UwoTeamForm().open(team);
}
