import plus from '@phosphor-icons/core/bold/plus-bold.svg?raw';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { describePlayer, type Player } from '../../../league/roster/player.ts';
import type { Stored } from '../../../storage/db/index.ts';
import { players, savePlayer } from '../../../storage/roster/index.ts';
import { RecordForm, type RecordWords } from '../../ui/admin/record-form.ts';
import { pictureButton } from '../../ui/buttons.ts';
import { liveRoster } from './live-roster.ts';

const GROUPS_NAMED = 4;

/** A player's names and id and, in a league that uses them, their member number and award group. */
@customElement('uwo-player-form')
class UwoPlayerForm extends RecordForm<Player> {
  protected readonly words: RecordWords = {
    subject: phrase('this player'),
    add: phrase('Add a player'),
    edit: phrase('Edit player'),
    changed: (now) =>
      phrase(str`Not saved: this player was changed elsewhere, and now reads “${now}”.`),
    deleted: phrase('Not saved: this player was deleted elsewhere. Save again to add a new one.'),
  };
  protected readonly collection = players;
  protected readonly store = savePlayer;
  protected readonly nameOf = fullName;
  protected readonly describe = describePlayer;

  @state() private detailsAsked = false;
  private readonly league = liveRoster(this, ({ players }) => ({
    hasDetails: players.some(({ memberNumber, awardGroup }) => memberNumber ?? awardGroup),
    groups: [...new Set(players.flatMap(({ awardGroup }) => awardGroup ?? []))],
  }));

  protected blank(): Player {
    return { firstName: '', lastName: '', id: '' };
  }

  protected fields(): TemplateResult {
    const { form } = this;
    const hint = msg(
      'Exactly 4 letters or digits, such as AL07. Leave it empty to have one made up.',
    );
    return html`
      <div class="fields">
        ${form.field('firstName', { label: msg('First name'), autofocus: true })}
        ${form.field('lastName', { label: msg('Last name') })}
      </div>
      ${form.field('id', { label: msg('Id'), hint })}
      ${this.league.render(({ hasDetails, groups }) =>
        hasDetails || this.detailsAsked ? this.details(groups) : this.detailsButton(),
      )}
    `;
  }

  private details(groups: string[]): TemplateResult {
    const { form } = this;
    const examples =
      groups.length > 0
        ? groups.slice(0, GROUPS_NAMED)
        : [msg('Women'), msg('Men'), msg('Juniors')];
    // An emptied field is no change to a player who never had it.
    const field = (name: keyof Player, label: string, hint: string): TemplateResult =>
      form.field(name, { label, hint, set: (text) => form.set({ [name]: text || undefined }) });
    return html`
      <div class="fields details">
        ${field('memberNumber', msg('Member number (optional)'), msg('Such as 1234-56700.'))}
        ${field('awardGroup', msg('Award group (optional)'), msg(str`Such as ${examples.join(', ')}.`))}
      </div>
    `;
  }

  private detailsButton(): TemplateResult {
    const ask = async (): Promise<void> => {
      this.detailsAsked = true;
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>('.details uwo-field')?.focus();
    };
    return html`
      <div class="actions">
        ${pictureButton(msg('Member number, award group'), plus, ask, 'quiet')}
      </div>
    `;
  }
}

/** Opens the form on a player, or without one to add one. */
export function editPlayer(player?: Stored<Player>): void {
  new UwoPlayerForm().open(player);
}
