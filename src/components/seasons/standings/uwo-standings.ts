import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { standingsOf, type Progress } from '../../../league/seasons/progress.ts';
import { partOf, partsOf } from '../../../league/seasons/scoring/parts.ts';
import { championsOf } from '../../../league/seasons/scoring/roll-off.ts';
import { numberOf } from '../../../league/seasons/season.ts';
import { saysItsNumber } from '../../../league/seasons/setting-up/team-numbers.ts';
import type { Standing } from '../../../league/seasons/standings.ts';
import { afterLoading } from '../../ui/after-loading.ts';
import { toggleButton } from '../../ui/buttons.ts';
import { baseStyles } from '../../ui/styles.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';
import { opener, TITLES, written, type Figure } from './columns.ts';

const WHOLE = 'whole';
const MINOR: Figure[] = ['matches', 'scratch', 'unearned'];

/** A season's standings, on the kiosk and the admin page alike. Each figure opens how it was reached. */
@customElement('uwo-standings')
export class UwoStandings extends LitElement {
  @property({ attribute: false }) progress!: Progress;

  @state() private chosen?: number | typeof WHOLE;
  @state() private opened?: { team: string; figure: Figure };

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.5rem;
      }
      .row {
        flex-wrap: wrap;
      }
      .champion {
        color: var(--highlight);
        overflow-wrap: anywhere;
      }
    `,
  ];

  override render(): TemplateResult {
    const { progress, shownPart: part } = this;
    const rows = standingsOf(progress, part);
    return html`
      ${this.champion()} ${this.parts()}
      ${table(msg('Standings'), rows, this.columns(rows), rows.length)}
      ${progress.latest > 0 ? html`<p class="soft">${msg('Touch a figure to see how it was reached.')}</p>` : nothing}
      ${this.reasons()}
    `;
  }

  /** The index of the part that is shown, or nothing for the whole season. */
  private get shownPart(): number | undefined {
    const { season, latest } = this.progress;
    if (this.chosen === WHOLE || season.partsEndAfter.length === 0) return undefined;
    return Math.min(this.chosen ?? Infinity, partOf(season, latest));
  }

  private champion(): unknown {
    const names = championsOf(this.progress.season, this.progress.weeks).map(({ name }) => name);
    if (names.length === 0) return nothing;
    const title =
      names.length > 1 ? msg(str`Joint champions: ${names}`) : msg(str`Champion: ${names}`);
    return html`<p class="heading champion">${title}</p>`;
  }

  private parts(): unknown {
    const { season, latest } = this.progress;
    if (season.partsEndAfter.length === 0) return nothing;
    const begun = partsOf(season).slice(0, partOf(season, latest) + 1);
    if (begun.length === 1) return html`<p class="soft">${begun[0]?.name}</p>`;
    return html`
      <div class="row" role="group" aria-label=${msg('Part of the season')}>
        ${begun.map(({ name, index }) => toggleButton(name, index === this.shownPart, () => (this.chosen = index)))}
        ${toggleButton(msg('Whole season'), this.shownPart === undefined, () => (this.chosen = WHOLE))}
      </div>
    `;
  }

  private columns(rows: readonly Standing[]): Column<Standing>[] {
    const { season, latest } = this.progress;
    const column = (figure: Figure): Column<Standing> => ({
      title: TITLES[figure],
      look: figure === 'place' ? undefined : 'figures',
      minor: MINOR.includes(figure),
      cell: (row) => {
        const value = row[figure];
        if (value === undefined) return html`<span class="tag">${msg('Withdrawn')}</span>`;
        const shown = written(figure, value);
        if (latest === 0) return shown;
        const open = (): unknown => (this.opened = { team: row.team.key, figure });
        return opener(shown, `${say(TITLES[figure])} ${shown}, ${row.team.name}`, open);
      },
    });
    const figures: (Figure | false)[] = [
      // Carried totals do not say how many matches they cover.
      !season.carried && 'matches',
      'won',
      'lost',
      rows.some(({ unearned }) => unearned > 0) && 'unearned',
      this.hasScratch && 'scratch',
      'total',
    ];
    const number: Column<Standing> = {
      title: msg('No.'),
      cell: ({ team }) => numberOf(season, team),
      minor: true,
    };
    return [
      column('place'),
      ...(season.teams.every(({ name }, at) => saysItsNumber(name, at + 1)) ? [] : [number]),
      { title: msg('Team'), cell: ({ team }) => html`<b>${team.name}</b>` },
      ...figures.flatMap((figure) => (figure ? column(figure) : [])),
    ];
  }

  /** Whether scratch pins are known for all that is shown. A league may have moved in without them. */
  private get hasScratch(): boolean {
    const carried = this.progress.season.carried?.parts ?? [];
    return carried
      .filter((_, index) => index === (this.shownPart ?? index))
      .flatMap((teams) => Object.values(teams))
      .every(({ scratch }) => scratch !== undefined);
  }

  private reasons(): unknown {
    if (!this.opened) return nothing;
    return afterLoading(
      import('./uwo-figure-reasons.ts'),
      html`<uwo-figure-reasons
        .progress=${this.progress}
        .seasonPart=${this.shownPart}
        .team=${this.opened.team}
        .figure=${this.opened.figure}
        @dismiss=${() => (this.opened = undefined)}
      ></uwo-figure-reasons>`,
    );
  }
}
