import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { str, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { realSides, type Week } from '../../league/seasons/match.ts';
import { bowlersAfter } from '../../league/seasons/bowlers.ts';
import { byesOf, namesOf, pairName } from '../../league/seasons/wording.ts';
import { SEASONS, type StoredSeason } from '../../storage/seasons/index.ts';
import { leagueStyles } from '../history/league.styles.ts';
import { fact } from '../history/terms.ts';
import { toggleButton } from '../ui/buttons.ts';
import { LiveController } from '../ui/live-controller.ts';
import { send } from '../ui/send.ts';
import { averagesColumns } from './averages-columns.ts';
import { nightOf } from '../../league/seasons/dates.ts';
import { currentSeasons } from './current-seasons.ts';
import './standings/uwo-standings.ts';
import { preBowlButton } from './kiosk/pre-bowl/entry.ts';

/** A season as its bowlers follow it on any day: the standings, the next lanes and the averages. */
@customElement('uwo-season-news')
export class UwoSeasonNews extends LitElement {
  @state() private picked?: string;

  private readonly seasons = new LiveController(this, SEASONS, currentSeasons);

  static override styles = [
    leagueStyles,
    css`
      :host {
        padding-bottom: 0.625rem;
      }
      .row {
        flex-wrap: wrap;
      }
      header {
        justify-content: space-between;
      }
      dd {
        min-height: 0;
        overflow-wrap: anywhere;
      }
    `,
  ];

  override render(): unknown {
    return this.seasons.render((all) => {
      const shown = all.find(({ season }) => season.key === this.picked) ?? all[0];
      if (!shown) return html`<uwo-notice>${msg('No season has been set up.')}</uwo-notice>`;
      const buttons = all.map(({ season }) =>
        toggleButton(season.name, season === shown.season, () => (this.picked = season.key)),
      );
      return html`
        ${all.length > 1 ? html`<div class="row" role="group" aria-label=${msg('Seasons')}>${buttons}</div>` : nothing}
        ${keyed(shown.season.key, news(shown))}
        ${shown.season.finished ? nothing : preBowlButton((to) => send(this, 'visit', { to, key: '' }))}
      `;
    });
  }
}

function news(stored: StoredSeason): TemplateResult {
  const { season, weeks, latest } = stored;
  const stage = latest
    ? msg(str`After week ${latest} of ${season.weeks}`)
    : msg('Before the first night');
  const next = season.finished ? undefined : weeks[latest];

  return html`
    ${part(season.name, season.finished ? msg('Final standings') : stage, html`<uwo-standings .progress=${stored}></uwo-standings>`)}
    ${next ? part(msg(str`Week ${next.number}`), nightOf(next.date), lanes(next)) : nothing}
    ${part(
      msg('Averages'),
      msg('Each handicap is for the next night'),
      html`<uwo-table
        label=${msg('Averages')}
        .rows=${bowlersAfter(stored, season.weeks)}
        .columns=${averagesColumns((player) => season.entering[player])}
      ></uwo-table>`,
    )}
  `;
}

function part(heading: string, detail: Wording, content: TemplateResult): TemplateResult {
  return html`
    <section class="panel stack">
      <header class="row">
        <h2 class="heading">${heading}</h2>
        <p class="soft">${detail}</p>
      </header>
      ${content}
    </section>
  `;
}

function lanes(week: Week): TemplateResult {
  return html`
    <dl>
      ${week.matches.map((match) => {
        const ruling = realSides(match).some(({ forfeited }) => forfeited)
          ? msg('Forfeit')
          : match.postponed && msg('Postponed');
        const [left, right] = namesOf(week, match);
        return fact(ruling || pairName(match), msg(str`${left} v ${right}`));
      })}
      ${byesOf(week).map((name) => fact(msg('Bye'), name))}
    </dl>
  `;
}
