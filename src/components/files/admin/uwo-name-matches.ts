import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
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
    title: phrase('Scores'),
    value: ({ rows }) => rows,
    minor: true,
  };
  private readonly columns: Column<NameMatch>[] = [
    { title: phrase('In the file'), value: nameInFile },
    this.scoreCount,
    {
      title: phrase('League player'),
      value: (name) => this.matchOf(name),
      cell: (name) => html`<span class=${name.problem ? 'error' : ''}>${this.matchOf(name)}</span>`,
    },
    buttonColumn(
      phrase('Choose'),
      (name) => msg(str`Choose a player for ${nameInFile(name)}`),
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
        label=${msg('bowlers')}
        ?searchable=${this.rows.length > 10}
        .pageSize=${10}
        .rows=${this.rows}
        .columns=${this.visitors ? this.columns.filter((one) => one !== this.scoreCount) : this.columns}
      ></uwo-table>
      ${this.asking ? this.dialog(this.asking) : nothing}
    `;
  }

  private dialog({ label, shownAs = label, suggestions }: NameMatch): unknown {
    const answer = (key: string | null): void => {
      this.asking = undefined;
      this.dispatchEvent(new CustomEvent('match', { detail: { [label]: key } }));
    };
    return this.players.render(
      (players) => html`
        <uwo-dialog
          heading=${msg(str`Who is ${shownAs}?`)}
          @dismiss=${() => (this.asking = undefined)}
        >
          <uwo-player-finder
            autofocus
            .players=${players}
            .likely=${suggestions}
            @pick=${({ detail }: CustomEvent<Keyed<Player>>) => answer(detail.key)}
          ></uwo-player-finder>
          <button slot="actions" class="button" @click=${() => answer(null)}>
            ${this.visitors ? msg('Enter as a visitor') : msg('Leave these scores out')}
          </button>
        </uwo-dialog>
      `,
    );
  }

  private matchOf({ player, problem }: NameMatch): string {
    if (player) return `${fullName(player)} (${player.id})`;
    return say(problem) ?? (this.visitors ? msg('Visitor') : msg('Left out'));
  }
}

function nameInFile({ label, shownAs }: NameMatch): string {
  return say(shownAs ?? label);
}
