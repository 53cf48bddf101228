import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fullName } from '../../bowling/game.ts';
import { phrase } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Result } from '../../league/history/results.ts';
import { HISTORY, teamProfile, type TeamProfile } from '../../storage/history/index.ts';
import type { Column } from '../ui/table/uwo-table.ts';
import { link } from './links.ts';
import { LiveController } from '../ui/live-controller.ts';
import { teamParts } from './page-parts.ts';
import { ProfilePage } from './profile-page.ts';
import { fact, figure } from './terms.ts';

/**
 * A team's name, rank, players and games. Give it `key` and `kinds`.
 *
 * @fires visit - A player or a game was touched. See `link`.
 */
@customElement('uwo-team-page')
export class UwoTeamPage extends ProfilePage<TeamProfile> {
  protected readonly profile = new LiveController(this, HISTORY, teamProfile, () => this.key);
  protected readonly who = 'teams';
  protected readonly parts = teamParts;
  protected readonly gone = phrase('This team is no longer in the league.');

  protected nameOf({ name }: TeamProfile): string {
    return name;
  }

  protected facts({ rank, players }: TeamProfile): TemplateResult {
    const links = players.map((player) => link('players', player.key, fullName(player), 'button'));
    return html`${figure(msg('Rank'), rank)} ${fact(msg('Players'), links)}`;
  }

  protected scoreColumns(): Column<Result>[] {
    return [
      { title: phrase('As bowled'), cell: ({ scores }) => scores?.join(', '), minor: true },
      { title: phrase('Total'), value: ({ score }) => score, look: 'figures' },
    ];
  }
}
