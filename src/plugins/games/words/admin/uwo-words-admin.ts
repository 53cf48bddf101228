import { StoreController } from '@nanostores/lit';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../../language/say.ts';
import { confirm, deskStyles, tell, Work } from '../../../host.ts';
import '../elements/uwo-words-standings.ts';
import { $standings, clearStandings } from '../storage/games.ts';
import './uwo-words-changes.ts';
import './uwo-words-list.ts';
import './uwo-words-simulation.ts';

/** Lounge Words on the admin page: its dictionary, simulations and the players' table. */
@customElement('uwo-words-admin')
export class UwoWordsAdmin extends LitElement {
  private readonly standings = new StoreController(this, $standings);
  private readonly work = new Work(this);

  static override styles = deskStyles;

  override render(): TemplateResult {
    return html`
      <uwo-page-header
        heading=${msg('Lounge Words')}
        detail=${msg('Changes to the dictionary apply when the game is next opened at the kiosk.')}
      ></uwo-page-header>
      <div class="cards">
        <uwo-words-changes></uwo-words-changes>
        <uwo-words-list></uwo-words-list>
      </div>
      <uwo-words-simulation></uwo-words-simulation>
      <section class="panel stack" aria-labelledby="table">
        <h2 id="table" class="heading">${msg('Players’ table')}</h2>
        <uwo-words-standings></uwo-words-standings>
        ${this.work.status()}
        <div class="actions" ?hidden=${!this.standings.value.value?.length}>
          <button class="button" @click=${this.clear}>${msg('Clear the table')}</button>
        </div>
      </section>
    `;
  }

  private async clear(): Promise<void> {
    const message = msg('Every result at Lounge Words is deleted. Bowling scores stay.');
    const sure = await confirm(
      msg('Clear the players’ table?'),
      message,
      msg('Yes, clear it'),
      msg('No, keep it'),
    );
    if (sure && (await this.work.run(msg('Clearing'), clearStandings)))
      tell(msg('The table is cleared.'));
  }
}
