import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../language/say.ts';
import type { GameProfile } from '../../../storage/history/index.ts';
import { describeGame } from '../uwo-past-game.ts';
import { whenOf } from '../../ui/wording.ts';
import { goInstead } from '../../ui/admin/address.ts';
import { recordButtons } from '../../ui/admin/buttons.ts';
import type { Visit } from '../../admin/section.ts';
import '../../ui/admin/uwo-page-header.ts';
import { removeGame } from './remove-game.ts';
import './uwo-game-correction.ts';
import './uwo-game-list.ts';

/** The list of games, or one game's sheet. */
export function page({ path: [key], plugins }: Visit): TemplateResult {
  const kinds = plugins.all('pins');
  if (!key) return html`<uwo-game-list .kinds=${kinds}></uwo-game-list>`;

  const buttons = (game: GameProfile): TemplateResult => html`
    <uwo-game-correction .game=${game} .plugins=${plugins}></uwo-game-correction>
    ${recordButtons({ remove: () => removeGame(key, game, () => goInstead('games')) })}
  `;
  const header = (game: GameProfile | undefined): TemplateResult => html`
    <uwo-page-header
      heading=${game ? whenOf(game) : msg('Game')}
      .detail=${game && describeGame(game, kinds)}
    >
      ${game ? buttons(game) : nothing}
    </uwo-page-header>
  `;
  return html`<uwo-past-game .key=${key} .kinds=${kinds} .header=${header}></uwo-past-game>`;
}
