import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../language/say.ts';
import { scheduleAsICalendar } from '../../../league/seasons/icalendar.ts';
import { realSides, type Match, type Week } from '../../../league/seasons/match.ts';
import { partsOf } from '../../../league/seasons/scoring/parts.ts';
import { numberOf, type SeasonTeam } from '../../../league/seasons/season.ts';
import { saysItsNumber } from '../../../league/seasons/setting-up/team-numbers.ts';
import { byesOf, lanesOf, namesOf, pointsOf } from '../../../league/seasons/wording.ts';
import type { StoredSeason } from '../../../storage/seasons/index.ts';
import { dropDown } from '../../ui/admin/form-parts.ts';
import { $told } from '../../ui/admin/tell.ts';
import { textButton } from '../../ui/buttons.ts';
import { download } from '../../ui/download.ts';
import { nightOf } from '../../../league/seasons/dates.ts';
import { matchAddress } from './match-address.ts';
import './scheduling/uwo-schedule-editor.ts';
import './scheduling/uwo-schedule-import.ts';
import { seasonStyles } from './season.styles.ts';

/** Every week's matches, each of which leads to its scores, and the ways to change or export them. */
@customElement('uwo-season-schedule')
export class UwoSeasonSchedule extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;

  /** The key of the only team that is shown. */
  @state() private team?: string;
  @state() private changing?: 'swapping' | 'importing';

  static override styles = [
    seasonStyles,
    css`
      .cards {
        --least: 24rem;
      }
      h2 {
        --heading-size: 1.15rem;
      }
      .next {
        outline: 0.1875rem solid var(--highlight);
      }
      .list {
        margin-top: 0.5rem;
      }
      .list > li {
        display: grid;
        padding: 0;
      }
      .list > li > * {
        display: grid;
        grid-template-columns: 3.25rem minmax(0, 1fr) auto;
        align-items: center;
        gap: 0.5rem;
        color: inherit;
        text-decoration: none;
      }
      .teams {
        color: var(--accent);
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      .teams small {
        color: var(--text-soft);
        font-size: 0.85em;
        font-weight: 400;
      }
      a:hover .teams {
        text-decoration: underline;
      }
      .figures {
        font-size: calc(1.1em * var(--figures-scale));
      }
    `,
  ];

  override render(): TemplateResult {
    const { stored, changing } = this;
    const { season, latest } = stored;
    const done = (): void => (this.changing = undefined);
    if (changing === 'swapping') {
      return html`<uwo-schedule-editor .stored=${stored} @done=${done}></uwo-schedule-editor>`;
    }
    if (changing === 'importing') {
      return html`<uwo-schedule-import .stored=${stored} @done=${done}></uwo-schedule-import>`;
    }
    const teams = season.teams.map(({ key, name }) => [key, name] as const);
    const weeks = stored.weeks.filter(({ carried }) => !carried);
    const carried = stored.weeks.length - weeks.length;
    // The night at hand and the one before come first, since they are the ones being typed in.
    const from = season.finished ? 0 : Math.max(0, latest - 1 - carried);
    return html`
      <div class="actions">
        ${dropDown(msg('Show'), [[undefined, msg('All teams')], ...teams], this.team, (team) => (this.team = team))}
        <button class="button" @click=${this.saveCalendar}>
          ${msg('Download calendar (.ics)')}
        </button>
        ${
          season.finished
            ? nothing
            : [
                textButton(msg('Swap teams or lanes'), () => this.change('swapping')),
                textButton(msg('Paste or import'), () => this.change('importing')),
              ]
        }
      </div>
      <div class="cards">${weeks.slice(from).map((week) => this.week(week))}</div>
      ${
        from > 0
          ? html`<h2 class="heading">${msg('Earlier weeks')}</h2>
              <div class="cards">${weeks.slice(0, from).map((week) => this.week(week))}</div>`
          : nothing
      }
      ${
        carried > 0
          ? html`<p class="panel">
              ${carried > 1 ? msg(str`Weeks 1 to ${carried} came in as totals when the league moved in, so there are no matches to show.`) : msg('Week 1 came in as totals when the league moved in, so there are no matches to show.')}
            </p>`
          : nothing
      }
    `;
  }

  private week(week: Week): TemplateResult {
    const { team, stored } = this;
    const matches = week.matches.filter(
      ({ sides }) => !team || week.provisional || sides.some((side) => side.team.key === team),
    );
    const hasBye = week.byes.some(({ key }) => !team || week.provisional || key === team);
    const isNext = week.number === stored.latest + 1 && !stored.season.finished;
    return html`
      <section class="panel ${isNext ? 'next' : ''}" aria-label=${msg(str`Week ${week.number}`)}>
        <div class="row spread">
          <h2 class="heading">${msg(str`Week ${week.number}`)}</h2>
          ${this.remarksOn(week).map(tag)}
          <span class="soft">${nightOf(week.date)}</span>
        </div>
        <ul class="list">
          ${matches.map(
            (match) => html`
              <li>
                <a href=${matchAddress(stored.season.key, match)}>
                  <span class="soft">${lanesOf(match)}</span>
                  <span class="teams">${this.meeting(week, match)}</span>
                  ${outcome(match)}
                </a>
              </li>
            `,
          )}
          ${
            hasBye
              ? html`<li>
                  <p><span class="soft">${msg('Bye')}</span> <span>${this.byes(week)}</span></p>
                </li>`
              : nothing
          }
        </ul>
        ${week.rollOff && week.matches.length === 0 ? html`<p class="soft">${msg('One team has won every part, so there is no roll-off.')}</p>` : nothing}
      </section>
    `;
  }

  private remarksOn({ number, positionRound, rollOff }: Week): string[] {
    const parts = partsOf(this.stored.season);
    const begun = parts.filter(({ first }) => first === number && parts.length > 1);
    return [
      ...begun.map(({ name }) => msg(str`${name} begins`)),
      ...(rollOff ? [msg('Roll-off')] : positionRound ? [msg('Position round')] : []),
    ];
  }

  private meeting(week: Week, match: Match): unknown[] {
    const [left, right] = namesOf(week, match).map((name, at) =>
      this.numbered(week, name, match.sides[at]?.team),
    );
    return match.bye ? msgParts(str`${left} bowls its bye`) : msgParts(str`${left} v ${right}`);
  }

  private byes(week: Week): unknown[] {
    return byesOf(week).map((name, at) => [
      at > 0 ? ', ' : '',
      this.numbered(week, name, week.byes[at]),
    ]);
  }

  /** A team's name with its number. A place in the standings, such as “1st place”, has none. */
  private numbered(week: Week, name: Wording, team: SeasonTeam | undefined): TemplateResult {
    const number = team && !week.provisional && numberOf(this.stored.season, team);
    if (!number || saysItsNumber(say(name), number)) return html`${name}`;
    return html`${name}&nbsp;<small>(${number})</small>`;
  }

  /** “The schedule is saved” must not stay on the page while it is being changed again. */
  private change(how: typeof this.changing): void {
    $told.set(undefined);
    this.changing = how;
  }

  private saveCalendar(): void {
    const { season } = this.stored;
    const team = season.teams.find(({ key }) => key === this.team);
    const text = scheduleAsICalendar(this.stored, new Date(), team?.key);
    const name = `${season.name}${team ? `, ${team.name}` : ''}.ics`;
    download(new File([text], name, { type: 'text/calendar' }));
  }
}

function tag(words: string): TemplateResult {
  return html`<span class="tag">${words}</span>`;
}

function outcome(match: Match): unknown {
  const { decided, postponed, date, begun } = match;
  const sides = realSides(match);
  const forfeited = sides.some((side) => side.forfeited);
  if (decided) {
    return html`<span>
      ${forfeited ? tag(msg('Forfeit')) : nothing}
      <span class="figures">${sides.map(({ points }) => pointsOf(points)).join(' – ')}</span>
    </span>`;
  }
  if (postponed) return tag(date ? msg(str`Moved to ${nightOf(date)}`) : msg('Postponed'));
  if (begun) return tag(msg('Unfinished'));
  return forfeited ? tag(msg('Forfeit')) : nothing;
}
