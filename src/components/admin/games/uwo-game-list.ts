import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { scoringTeams } from '../../../league/results.ts';
import { games } from '../../../storage/game-collection.ts';
import { allGames, type ListedGame } from '../../../storage/game-list.ts';
import { gameColumns } from '../../league/game-columns.ts';
import { LiveController } from '../../league/live-controller.ts';
import { listed, whenOf } from '../../league/wording.ts';
import type { Column } from '../../ui/uwo-table.ts';
import { actionsColumn } from '../buttons.ts';
import { deskStyles } from '../desk-styles.ts';
import { listPanel } from '../list-panel.ts';
import '../uwo-page-header.ts';
import { removeGame, scoresOf } from './remove-game.ts';

const HOW_TO_BEGIN = html`A game appears here when league players finish it on the kiosk. You can
  also <a href="#files">import past scores</a>.`;

/** Every game in the records. */
@customElement('uwo-game-list')
export class UwoGameList extends LitElement {
  @property({ attribute: false }) kinds: readonly PinGame[] = [];

  private readonly games = new LiveController(this, [games], () => undefined, allGames);
  private columns: Column<ListedGame>[] = [];

  static override styles = deskStyles;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('kinds')) return;
    this.columns = [
      ...gameColumns(this.kinds).map((column) => ({ ...column, minor: column.title === 'Frames' })),
      { title: 'Team', value: teamOf, minor: true },
      { title: 'Scores', value: scoresOf },
      actionsColumn<ListedGame>({
        name: (game) => `the game of ${whenOf(game)}`,
        remove: (game) => removeGame(game.gameKey, game),
      }),
    ];
  }

  override render(): TemplateResult {
    return html`
      <uwo-page-header
        heading="Games"
        detail="Open one to see its sheet, or delete one that is wrong."
      ></uwo-page-header>
      ${this.games.render(
        (rows) => listPanel('games', rows, this.columns, HOW_TO_BEGIN),
        html`<label class="row">Reading the games… <progress></progress></label>`,
      )}
    `;
  }
}

/** A game that a member left has no team score, so it is not the team's. */
function teamOf(game: ListedGame): string {
  return listed(scoringTeams(game).map(({ name }) => name));
}
