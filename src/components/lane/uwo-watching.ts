import { StoreController } from '@nanostores/lit';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { rowsOf } from '../../bowling/sides.ts';
import { joined } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { rulesOf } from '../../plugins/game-rules.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $wornSkin } from '../../skins/wear.ts';
import type { GameSession } from '../../storage/games/index.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-notice.ts';
import '../ui/uwo-screen.ts';
import { whileConnected } from '../ui/while-connected.ts';
import { gameLayoutStyles } from './game-layout.styles.ts';
import { gameSheet } from './game-sheet.ts';

/** The live sheet of a game that another window is scoring. */
@customElement('uwo-watching')
export class UwoWatching extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) session!: GameSession;

  private readonly skin = new StoreController(this, $wornSkin);

  static override styles = [baseStyles, gameLayoutStyles];

  constructor() {
    super();
    whileConnected(this, () => this.session.$record.listen(() => this.requestUpdate()));
  }

  override render(): TemplateResult {
    const { game } = this.session.record;
    const { rules, problem } = rulesOf(this.plugins, game);
    return html`
      <uwo-screen heading=${msg('Watching')}>
        <div class="game" .style=${`--rows: ${rowsOf(game).length}; --beside-sheet: 5rem`}>
          <uwo-notice>
            ${msg('Another window is scoring this game. If it closes, this one takes over.')}
          </uwo-notice>
          ${rules ? gameSheet(rules, game, this.skin.value) : html`<uwo-notice tone="error">${joined([msg('This game cannot be shown.'), problem])}</uwo-notice>`}
        </div>
      </uwo-screen>
    `;
  }
}
