import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { upTo } from '../../../league/lists.ts';
import { datesOf } from '../../../league/seasons/calendar.ts';
import type { SeasonRecords, SeasonTeam } from '../../../league/seasons/season.ts';
import {
  earliestWithdrawal,
  effectOfWithdrawal,
  hasResult,
  suggestedWithdrawal,
} from '../../../league/seasons/withdrawal.ts';
import { dropDown } from '../../ui/admin/form-parts.ts';
import '../../ui/uwo-dialog.ts';
import '../../ui/uwo-notice.ts';
import { nightOf } from '../../../league/seasons/dates.ts';
import { pointsMoved } from './form/effect-notice.ts';
import { seasonStyles } from './season.styles.ts';

/**
 * Asks from which week a team withdraws, and says what each choice would change.
 *
 * @fires answer - `detail` is the week, or null if the team stays.
 */
@customElement('uwo-withdrawal')
export class UwoWithdrawal extends LitElement {
  @property({ attribute: false }) records!: SeasonRecords;
  @property({ attribute: false }) team!: SeasonTeam;

  @state() private chosen?: number;

  static override styles = seasonStyles;

  override render(): TemplateResult {
    const { records, team } = this;
    const earliest = earliestWithdrawal(records, team.key);
    const from = Math.max(earliest, this.chosen ?? suggestedWithdrawal(records, team.key));
    const dates = datesOf(records.season);
    const weeks = upTo(dates.length + 1).map((week) => {
      const date = dates[week - 1];
      return [
        week,
        date ? msg(str`Week ${week} · ${nightOf(date)}`) : msg('After the last week'),
      ] as const;
    });
    const answer = (detail: number | null) => () =>
      this.dispatchEvent(new CustomEvent('answer', { detail }));
    return html`
      <uwo-dialog heading=${msg(str`Withdraw ${team.name}?`)} @dismiss=${answer(null)}>
        <div class="stack">
          ${dropDown(msg('Withdraw from'), weeks.slice(earliest - 1), from, (week) => (this.chosen = week))}
          <div class="stack" aria-live="polite">${this.effect(from)}</div>
        </div>
        <button slot="actions" class="button" autofocus @click=${answer(null)}>
          ${msg('No, keep it')}
        </button>
        <button slot="actions" class="button danger" @click=${answer(from)}>
          ${msg('Yes, withdraw')}
        </button>
      </uwo-dialog>
    `;
  }

  private effect(from: number): TemplateResult {
    const { records, team } = this;
    const { matches, bankedWeeks, points } = effectOfWithdrawal(records, team.key, from);
    const areEarned = records.season.rules.earnLess !== undefined && matches.length > 0;
    const losses = [
      ...matches
        .filter(hasResult)
        .map(({ week }) => msg(str`The forfeit in week ${week} no longer counts.`)),
      ...bankedWeeks.map((week) =>
        msg(str`Its pre-bowled games for week ${week} will have no match.`),
      ),
      ...points.map(pointsMoved),
    ];
    return html`
      <p>
        ${byesFor(matches.length)} ${areEarned ? msg('A bye’s points are earned by bowling.') : ''}
        ${from > 1 ? msg('Earlier weeks stand.') : ''}
        ${points.length === 0 ? msg('No team’s points change.') : ''}
      </p>
      ${losses.length > 0 ? html`<uwo-notice tone="error">${losses.join(' ')}</uwo-notice>` : nothing}
    `;
  }
}

function byesFor(matches: number): string {
  if (matches === 0) return msg('It has no match from then on.');
  if (matches === 1) return msg('Its last match becomes a bye for its opponent.');
  return msg(str`Its ${matches} matches from then on become byes for its opponents.`);
}
