import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import type { NameMatch } from '../../../league/files/import/name-matcher.ts';
import type { Player } from '../../../league/roster/player.ts';
import type { Keyed } from '../../../league/problems.ts';
import { buttonColumn } from '../../ui/admin/buttons.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';
import '../../ui/table/uwo-table.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import { liveRoster } from '../../roster/admin/live-roster.ts';
import '../../roster/admin/uwo-player-finder.ts';

/**
 * Who each bowler of a file is taken to be, with those who matched nobody first.
 *
 * @fires match - `detail` holds a bowler's label, with a player's key or null for no player.
 */
@customElement('uwo-name-matches')
export class UwoNameMatches extends LitElement {
  @property({ attribute: false }) names: readonly NameMatch[] = [];
  /** The bowlers have signed up for an event, where one who is no league player is a visitor. */
  @property({ type: Boolean }) visitors = false;

  @state() private asking?: NameMatch;

  private rows: NameMatch[] = [];
  /** A bowler stays among these once matched, so that no row moves under the finger. */
  private readonly unmatched = new Set<string>();
  private readonly players = liveRoster(this, ({ players }) => players);
  private readonly scoreCount: Column<NameMatch> = {
    title: 'Scores',
    value: ({ rows }) => rows,
    minor: true,
  };
  private readonly columns: Column<NameMatch>[] = [
    { title: 'In the file', value: ({ label }) => label },
    this.scoreCount,
    {
      title: 'League player',
      value: (name) => this.matchOf(name),
      cell: (name) => html`<span class=${name.problem ? 'error' : ''}>${this.matchOf(name)}</span>`,
    },
    buttonColumn(
      'Choose',
      ({ label }) => `Choose a player for ${label}`,
      (name) => (this.asking = name),
    ),
  ];

  static override styles = baseStyles;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('names')) return;
    for (const { label, problem } of this.names) if (problem) this.unmatched.add(label);
    const place = ({ label }: NameMatch): number => Number(!this.unmatched.has(label));
    this.rows = this.names.toSorted((a, b) => place(a) - place(b));
  }

  override render(): TemplateResult {
    return html`
      <uwo-table
        label="bowlers"
        ?searchable=${this.rows.length > 10}
        .pageSize=${10}
        .rows=${this.rows}
        .columns=${this.visitors ? this.columns.filter((one) => one !== this.scoreCount) : this.columns}
      ></uwo-table>
      ${this.asking ? this.dialog(this.asking) : nothing}
    `;
  }

  private dialog({ label, suggestions }: NameMatch): unknown {
    const answer = (key: string | null): void => {
      this.asking = undefined;
      this.dispatchEvent(new CustomEvent('match', { detail: { [label]: key } }));
    };
    return this.players.render(
      (players) => html`
        <uwo-dialog heading="Who is ${label}?" @dismiss=${() => (this.asking = undefined)}>
          <uwo-player-finder
            autofocus
            .players=${players}
            .likely=${suggestions}
            @pick=${({ detail }: CustomEvent<Keyed<Player>>) => answer(detail.key)}
          ></uwo-player-finder>
          <button slot="actions" class="button" @click=${() => answer(null)}>
            ${this.visitors ? 'Enter as a visitor' : 'Leave these scores out'}
          </button>
        </uwo-dialog>
      `,
    );
  }

  private matchOf({ player, problem }: NameMatch): string {
    if (player) return `${fullName(player)} (${player.id})`;
    return problem ?? (this.visitors ? 'Visitor' : 'Left out');
  }
}
