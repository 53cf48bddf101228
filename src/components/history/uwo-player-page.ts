import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fullName } from '../../bowling/game.ts';
import { phrase } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Result } from '../../league/history/results.ts';
import { HISTORY, playerProfile, type PlayerProfile } from '../../storage/history/index.ts';
import type { Column } from '../ui/table/uwo-table.ts';
import { link } from './links.ts';
import { LiveController } from '../ui/live-controller.ts';
import { playerParts } from './page-parts.ts';
import { ProfilePage } from './profile-page.ts';
import { fact, figure } from './terms.ts';

/**
 * A player's names, id, teams and games. Give it `key` and `kinds`.
 *
 * @fires visit - A team or a game was touched. See `link`.
 */
@customElement('uwo-player-page')
export class UwoPlayerPage extends ProfilePage<PlayerProfile> {
  protected readonly profile = new LiveController(this, HISTORY, playerProfile, () => this.key);
  protected readonly who = 'players';
  protected readonly parts = playerParts;
  protected readonly gone = phrase('This player is no longer in the league.');

  protected nameOf(player: PlayerProfile): string {
    return fullName(player);
  }

  protected facts({ id, memberNumber, awardGroup, teams }: PlayerProfile): TemplateResult {
    const links = teams.map(({ key, name }) => link('teams', key, name, 'button'));
    return html`
      ${figure(msg('Id'), id)} ${memberNumber ? fact(msg('Member number'), memberNumber) : nothing}
      ${awardGroup ? fact(msg('Award group'), awardGroup) : nothing}
      ${fact(msg('Teams'), links.length > 0 ? links : msg('On no team'))}
    `;
  }

  protected scoreColumns(): Column<Result>[] {
    return [
      { title: phrase('For team'), value: ({ team = '' }) => team, minor: true },
      { title: phrase('Score'), value: ({ score }) => score, look: 'figures' },
    ];
  }
}
