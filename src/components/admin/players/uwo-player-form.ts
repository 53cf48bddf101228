import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import type { Player } from '../../../league/player.ts';
import type { Stored } from '../../../storage/records.ts';
import { players, savePlayer } from '../../../storage/roster.ts';
import { RecordForm } from '../record-form.ts';

/** A player's names and id. */
@customElement('uwo-player-form')
class UwoPlayerForm extends RecordForm<Player> {
  protected readonly noun = 'player';
  protected readonly collection = players;
  protected readonly store = savePlayer;
  protected readonly nameOf = fullName;

  protected blank(): Player {
    return { firstName: '', lastName: '', id: '' };
  }

  protected describe(player: Player): string {
    return `${fullName(player)}, ${player.id}`;
  }

  protected fields(): TemplateResult {
    const field = (name: keyof Player, label: string, hint?: string): TemplateResult =>
      this.textField({
        name,
        label,
        hint,
        first: name === 'firstName',
        value: this.typed[name],
        set: (value) => this.edit(name, { [name]: value }),
      });
    return html`
      <div class="fields">
        ${field('firstName', 'First name')} ${field('lastName', 'Last name')}
      </div>
      ${field('id', 'Id', 'Exactly 4 letters or digits that no other player has, such as AL07.')}
    `;
  }
}

/** Opens the form on a player, or without one to add one. */
export function editPlayer(player?: Stored<Player>): void {
  new UwoPlayerForm().open(player);
}
