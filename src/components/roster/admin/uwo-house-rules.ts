import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { needsFreeNames } from '../../../league/roster/free-names.ts';
import {
  USUAL_HOUSE_RULES,
  WIDEST_HOUSE_RULES,
  type HouseRules,
  type Limit,
} from '../../../league/roster/house-rules.ts';
import { setHouseRules, type StoredRoster } from '../../../storage/roster/index.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-page-header.ts';
import { choice } from '../../ui/uwo-choice.ts';
import { Work } from '../../ui/work.ts';
import { liveRoster } from './live-roster.ts';

const NAMES = [
  { value: false, label: phrase('Letters and spaces'), detail: phrase('Night Owls') },
  { value: true, label: phrase('Free names'), detail: phrase('Team 7, Bob’s Auto') },
];

/** The three house rules. Each is saved as it is chosen. */
@customElement('uwo-house-rules')
export class UwoHouseRules extends LitElement {
  private readonly roster = liveRoster(this, (roster) => roster);
  private readonly work = new Work(this);

  static override styles = [
    ...deskStyles,
    css`
      .panel {
        gap: 1.25rem;
      }
      .rule {
        gap: 0.4rem;
        max-width: 36rem;
      }
      .limit {
        --option-width: 3rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <uwo-page-header
        heading=${msg('House rules')}
        detail=${msg('For the whole league, on every lane. Narrowing a rule changes nothing that is stored.')}
      ></uwo-page-header>
      ${this.work.error ? this.work.status() : nothing}
      ${this.roster.render((roster) => this.rules(roster))}
    `;
  }

  private rules({ houseRules: rules, teams, groups }: StoredRoster): TemplateResult {
    const largeGroups = groups.filter(({ guests }) => guests.length > rules.laneBowlers);
    const largeTeams = teams.filter(({ members }) => members.length > rules.teamPlayers);
    const named = teams.filter(({ name }) => !rules.freeNames && needsFreeNames(name));
    return html`
      <div class="panel stack">
        <div class="rule stack limit">
          ${this.limit(msg('Bowlers on a lane'), 'laneBowlers', rules)}
          ${kept(largeGroups, (count) => msg(str`Kept as before: ${count} {walk-in group|walk-in groups} with more guests.`))}
        </div>
        <div class="rule stack limit">
          ${this.limit(msg('Players on a team'), 'teamPlayers', rules)}
          ${kept(largeTeams, (count) => msg(str`Kept as before: ${count} {team|teams} with more players.`))}
        </div>
        <div class="rule stack">
          ${choice(msg('Names of teams and tournaments'), NAMES, rules.freeNames, (freeNames) => this.set({ freeNames }))}
          ${kept(named, (count) => msg(str`Kept as before: ${count} {team|teams} with a free name.`))}
        </div>
      </div>
    `;
  }

  private limit(label: string, limit: Limit, rules: HouseRules): TemplateResult {
    const least = USUAL_HOUSE_RULES[limit];
    const options = Array.from({ length: WIDEST_HOUSE_RULES[limit] - least + 1 }, (_, step) => ({
      value: least + step,
      label: String(least + step),
    }));
    return choice(label, options, rules[limit], (most) => this.set({ [limit]: most }));
  }

  private async set(changes: Partial<HouseRules>): Promise<void> {
    if (await this.work.run(msg('Saving'), () => setHouseRules(changes)))
      tell(msg('Saved the house rules.'));
  }
}

/** Says that the records which a rule would now refuse are kept. */
function kept(records: readonly unknown[], words: (count: number) => string): unknown {
  if (records.length === 0) return nothing;
  return html`<p class="soft">${words(records.length)}</p>`;
}
