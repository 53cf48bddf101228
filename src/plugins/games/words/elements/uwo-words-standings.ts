import { StoreController } from '@nanostores/lit';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { figure } from '../../../../language/formats.ts';
import { phrase } from '../../../../language/phrase.ts';
import { msg, sayError } from '../../../../language/say.ts';
import { baseStyles, type Column } from '../../../host.ts';
import { $standings } from '../storage/games.ts';
import type { Standing } from '../rules/standings.ts';
import { forPoints } from './panels.ts';

const columns: Column<Standing & { name: string }>[] = [
  { title: phrase('Player'), value: (row) => row.name },
  { title: phrase('Games'), value: (row) => row.games, look: 'figures' },
  { title: phrase('Wins'), value: (row) => row.wins, look: 'figures' },
  {
    title: phrase('Average'),
    value: (row) => row.average,
    cell: (row) => figure(row.average, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    look: 'figures',
  },
  { title: phrase('Best game'), value: (row) => row.bestGame, look: 'figures', minor: true },
  {
    title: phrase('Best word'),
    value: ({ bestWord }) => bestWord?.score ?? 0,
    cell: ({ bestWord }) => (bestWord ? forPoints(bestWord.word, bestWord.score) : msg('None')),
    look: 'figures',
    minor: true,
  },
];

/** The players' table: each league player's results at Lounge Words. */
@customElement('uwo-words-standings')
export class UwoWordsStandings extends LitElement {
  private readonly standings = new StoreController(this, $standings);

  static override styles = baseStyles;

  override render(): TemplateResult {
    const { value, error } = this.standings.value;
    if (error) return html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>`;
    if (!value) return html`<p class="soft">${msg('Loading…')}</p>`;
    if (value.length === 0) {
      return html`<p>
        ${msg('No results yet. A league player who finishes a game joins the table.')}
      </p>`;
    }
    return html`<uwo-table
      label=${msg('results')}
      pageSize="8"
      .rows=${value}
      .columns=${columns}
    ></uwo-table>`;
  }
}
