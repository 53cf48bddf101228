import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Week } from '../../../../league/seasons/match.ts';
import {
  fixedWeeks,
  lanePairsOf,
  scheduledWeeks,
  swapPairs,
  swapTeams,
} from '../../../../league/seasons/scheduling/rounds.ts';
import { bowlsIn, type Round, type Season } from '../../../../league/seasons/season.ts';
import type { Stored } from '../../../../storage/db/index.ts';
import { saveRounds, type StoredSeason } from '../../../../storage/seasons/index.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { nightOf } from '../../../../league/seasons/dates.ts';
import { seasonStyles } from '../season.styles.ts';

/** A team or a lane pair of one round, by their indexes. */
interface Seat {
  round: number;
  what: 'team' | 'pair';
  index: number;
}

/**
 * Changes the schedule by touch: two teams of a week, or two of its lane pairs, change places.
 *
 * @fires done - It has been saved or cancelled.
 */
@customElement('uwo-schedule-editor')
export class UwoScheduleEditor extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;

  @state() private picked?: Seat;

  // Each round is a value of its own, so that a stale save keeps another desk's other weeks.
  private readonly form = new FormController<Record<number, Round>, Stored<Season>>(this, {
    subject: phrase('the schedule'),
    source: () => this.stored.season,
    initial: ({ rounds }) => Object.fromEntries(rounds.entries()),
  });

  static override styles = [
    seasonStyles,
    css`
      .bar {
        position: sticky;
        /* Just below the admin page's own bar. */
        top: 3.5rem;
        z-index: 1;
        padding-block: 0.625rem;
        background: var(--surface-raised);
      }
      .bar p {
        flex: 1 1 16rem;
      }
      .cards {
        --least: 24rem;
      }
      h2 {
        --heading-size: 1.15rem;
      }
      .seats {
        display: grid;
        grid-template-columns: auto repeat(2, minmax(0, 1fr));
        align-items: center;
        gap: 0.4rem;
      }
      .seats .button {
        align-self: stretch;
        padding: 0.25rem 0.6rem;
      }
      .team {
        justify-content: start;
        text-align: start;
        overflow-wrap: anywhere;
      }
      .team b {
        flex: none;
      }
      .seats > span {
        text-align: center;
      }
    `,
  ];

  override render(): TemplateResult {
    const { form, stored } = this;
    const fixed = fixedWeeks(stored.records);
    const cards = scheduledWeeks(stored.season).flatMap((number, at) => {
      const week = stored.weeks[number - 1];
      const isChanged = String(form.values[at]) !== String(form.seen.rounds[at]);
      // A week that gets scores while it is being changed stays in sight, to be put back.
      const isOpen = week && !week.carried && (!fixed.has(number) || isChanged);
      return isOpen ? this.card(week, at, isChanged) : [];
    });
    return html`
      <section class="panel bar stack">
        <div class="actions">
          <p aria-live="polite">
            ${cards.length > 0 ? this.hint() : msg('No week is left to change.')}
          </p>
          ${textButton(msg('Cancel'), () => form.leave(() => this.done()))}
          ${textButton(msg('Save the schedule'), () => this.save(), 'primary')}
        </div>
        ${form.status()}
      </section>
      <div class="cards">${cards}</div>
      <p class="soft">
        ${msg('Weeks with scores or a ruling cannot change, and the standings pair a position round.')}
      </p>
    `;
  }

  private hint(): string {
    const { picked } = this;
    if (!picked)
      return msg(
        'Touch two teams of a week to swap them, or two lane pairs to swap their matches.',
      );
    if (picked.what === 'pair') return msg('Now touch the lane pair to swap with.');
    const name = this.stored.season.teams[picked.index]?.name ?? '';
    return msg(str`Now touch the team to swap ${name} with.`);
  }

  private card(week: Week, at: number, isChanged: boolean): TemplateResult {
    const { teams, lanes } = this.stored.season;
    const round = this.form.values[at] ?? [];
    const seat = (index: number | null): TemplateResult => {
      const team = teams[index ?? -1];
      if (index === null || !team) return html`<span class="soft">${msg('Bye')}</span>`;
      const name = bowlsIn(team, week.number) ? team.name : msg(str`${team.name} (withdrawn)`);
      return this.pickable({ round: at, what: 'team', index }, html`<b>${index + 1}</b> ${name}`);
    };
    const pairs = lanePairsOf(round).map((pair, index) => [
      this.pickable(
        { round: at, what: 'pair', index },
        html`<span class="unseen">${msg('Lanes')}</span>
          ${lanes[2 * index]}–${lanes[2 * index + 1]}`,
      ),
      pair.some((team) => team !== null)
        ? pair.map(seat)
        : html`<span class="soft"
              >${msg('Free', { id: 'pair-is-free', desc: 'A pair of lanes with no match' })}</span
            ><span></span>`,
    ]);
    const byes = [...teams.keys()].filter((index) => !round.includes(index));
    const putBack = (): void => this.form.set({ [at]: this.form.seen.rounds[at] });
    return html`
      <section class="panel stack" aria-label=${msg(str`Week ${week.number}`)}>
        <div class="row spread">
          <h2 class="heading">${msg(str`Week ${week.number}`)}</h2>
          <span class="soft">${nightOf(week.date)}</span>
        </div>
        <div class="seats">
          ${pairs} ${byes.map((index) => html`<span></span>${seat(index)}${seat(null)}`)}
        </div>
        ${isChanged ? textButton(msg(str`Put week ${week.number} back as it was`), putBack) : nothing}
      </section>
    `;
  }

  private pickable(pick: Seat, label: TemplateResult): TemplateResult {
    const isPicked = JSON.stringify(pick) === JSON.stringify(this.picked);
    return html`
      <button class="button ${pick.what}" aria-pressed=${isPicked} @click=${() => this.pick(pick)}>
        ${label}
      </button>
    `;
  }

  private pick(pick: Seat): void {
    const { picked, form } = this;
    const completes = picked?.round === pick.round && picked.what === pick.what;
    this.picked = completes ? undefined : pick;
    if (!completes) return;
    const swap = pick.what === 'team' ? swapTeams : swapPairs;
    form.set({ [pick.round]: swap(form.values[pick.round] ?? [], picked.index, pick.index) });
  }

  private async save(): Promise<void> {
    if (!this.form.dirty) return this.done();
    if (!(await this.form.submit((rounds, seen) => saveRounds(seen, Object.values(rounds)))))
      return;
    this.done();
    tell(msg('The schedule is saved.'));
  }

  private done(): void {
    this.dispatchEvent(new Event('done'));
  }
}
