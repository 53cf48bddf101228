import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { awardsAfter, listsOf, type AwardList } from '../../../../league/seasons/awards/awards.ts';
import { FIRST_GAMES } from '../../../../league/seasons/awards/bowler-awards.ts';
import type { Award, Leader } from '../../../../league/seasons/awards/ranking.ts';
import {
  awardFigure,
  awardName,
  awardsHeading,
  twoPlaces,
  whoQualifies,
} from '../../../../league/seasons/awards/wording.ts';
import type { StoredSeason } from '../../../../storage/seasons/index.ts';
import { textButton } from '../../../ui/buttons.ts';
import '../../../ui/uwo-notice.ts';
import { seasonStyles } from '../season.styles.ts';
import './uwo-award-rules.ts';

/** More bowlers than this are counted, not named. */
const MOST_NAMED = 5;

/** A season's awards, group by group, and the way to their rules. */
@customElement('uwo-season-awards')
export class UwoSeasonAwards extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;

  @state() private editing = false;

  static override styles = [
    seasonStyles,
    css`
      .spread > div {
        flex: 1 1 20rem;
      }
      .awards {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, max(14.5rem, 30%)), 1fr));
        align-items: start;
        gap: 1.25rem 1.75rem;
      }
      table {
        width: 100%;
        border-collapse: collapse;
      }
      caption {
        padding-bottom: 0.25rem;
        font-weight: 700;
        text-align: left;
      }
      tr {
        border-top: 1px solid var(--line-soft);
      }
      th,
      td {
        padding: 0.3rem 0;
        font-weight: 400;
        white-space: nowrap;
      }
      th {
        width: 100%;
        padding-inline: 0.6rem;
        text-align: left;
        white-space: normal;
        overflow-wrap: anywhere;
      }
      small {
        white-space: nowrap;
      }
      .figures {
        text-align: right;
      }
      .winner :is(th, .figures) {
        color: var(--highlight);
        font-weight: 700;
      }
    `,
  ];

  override render(): TemplateResult {
    const { season, latest } = this.stored;
    const awards = awardsAfter(this.stored, latest);
    return html`
      <section class="panel stack">
        <div class="row spread">
          <div>
            <h2 class="heading">${awardsHeading(awards)}</h2>
            <p class="soft">
              ${latest > 0 ? whoQualifies(season, awards) : msg('They begin with the first night’s scores.')}
              ${latest > 0 && awards.groups.length === 0 ? msg('Nobody has that many.') : ''}
            </p>
          </div>
          ${season.finished ? nothing : textButton(msg('Award rules'), () => (this.editing = true))}
        </div>
        ${unmeasured(awards.unmeasured)}
      </section>
      ${listsOf(awards).map(panel)}
      ${
        this.editing
          ? html`<uwo-award-rules
              .season=${season}
              @done=${() => (this.editing = false)}
            ></uwo-award-rules>`
          : nothing
      }
    `;
  }
}

function unmeasured(names: readonly string[]): unknown {
  if (names.length === 0) return nothing;
  const note =
    names.length > MOST_NAMED
      ? msg(
          str`${names.length} bowlers cannot be most improved without an entering average, since their first ${FIRST_GAMES} games were carried in as part of a total.`,
        )
      : msg(
          str`${names} cannot be most improved without an entering average, since their first ${FIRST_GAMES} games were carried in as part of a total.`,
        );
  return html`<uwo-notice>${note}</uwo-notice>`;
}

function panel({ name, awards }: AwardList): TemplateResult {
  return html`
    <section class="panel stack" aria-label=${name}>
      <h3 class="heading">${name}</h3>
      <div class="awards">${awards.map(leaders)}</div>
    </section>
  `;
}

function leaders(award: Award): TemplateResult {
  return html`
    <table>
      <caption>
        ${awardName(award)}
      </caption>
      <tbody>
        ${award.leaders.map(
          (leader) => html`
            <tr class=${leader.place === 1 ? 'winner' : ''}>
              <td class="soft">${leader.place}</td>
              <th scope="row">${leader.name} <small class="soft">${detailOf(leader)}</small></th>
              <td class="figures">${awardFigure(award, leader.figure)}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}

function detailOf({ week, from }: Leader): string {
  if (from !== undefined)
    return msg(str`from ${twoPlaces(from)}`, {
      id: 'improved-from',
      desc: 'The average that a bowler has improved on',
    });
  return week ? msg(str`week ${week}`) : '';
}
