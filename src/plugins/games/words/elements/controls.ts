import recall from '@phosphor-icons/core/bold/arrow-u-down-left-bold.svg?raw';
import exchange from '@phosphor-icons/core/bold/arrows-down-up-bold.svg?raw';
import zoomOut from '@phosphor-icons/core/bold/magnifying-glass-minus-bold.svg?raw';
import hide from '@phosphor-icons/core/bold/eye-slash-bold.svg?raw';
import shuffle from '@phosphor-icons/core/bold/shuffle-bold.svg?raw';
import pass from '@phosphor-icons/core/bold/skip-forward-bold.svg?raw';
import { html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { confirm, icon } from '../../../host.ts';
import { handOf } from '../machines/match-context.ts';
import type { MatchActor } from '../machines/match-machine.ts';
import { tilesDown } from '../rules/hand.ts';
import { idleTurns, MOST_IDLE_TURNS } from '../rules/game.ts';

type Answer = 'take' | 'retry' | 'skip' | 'cancel' | 'confirm';

async function askToPass(actor: MatchActor): Promise<void> {
  const isLast = idleTurns(actor.getSnapshot().context.game) === MOST_IDLE_TURNS - 1;
  const message = isLast
    ? msg('This pass ends the game.')
    : msg('You score nothing and keep your tiles.');
  const sure = await confirm(
    msg('Pass this turn?'),
    message,
    msg('Yes, pass'),
    msg('No'),
    'primary',
  );
  if (sure) actor.send({ type: 'pass' });
}

/** A picture over a word. One that waits is not `disabled`, which would drop the keyboard's focus. */
function tool(
  word: string,
  picture: string,
  act: () => unknown,
  able: boolean,
  label?: string,
): TemplateResult {
  return html`
    <button
      class="button tool"
      aria-label=${label ?? nothing}
      aria-disabled=${!able}
      @click=${() => able && act()}
    >
      ${icon(picture)}${word}
    </button>
  `;
}

/** The button that turns a rack face down again, while that can be done. */
export function hideButton(actor: MatchActor): TemplateResult | typeof nothing {
  if (!actor.getSnapshot().can({ type: 'hide' })) return nothing;
  return tool(msg('Hide'), hide, () => actor.send({ type: 'hide' }), true, msg('Hide my tiles'));
}

/** The button that shows the whole of a board that is zoomed in. */
export function zoomOutButton(act: () => void): TemplateResult {
  return tool(msg('Board', { id: 'word-board' }), zoomOut, act, true, msg('Show the whole board'));
}

/** The row of buttons under the rack, for the state that the match is in. */
export function controls(actor: MatchActor, score: number | undefined): TemplateResult {
  const snapshot = actor.getSnapshot();
  const { game } = snapshot.context;
  const hand = handOf(snapshot.context);
  const button = (label: string, type: Answer, look = ''): TemplateResult =>
    html`<button class="button ${look}" @click=${() => actor.send({ type })}>
      <span class="clip">${label}</span>
    </button>`;

  if (snapshot.matches('handingOver')) {
    const name = game.setup.seats[game.toMove]?.name ?? '';
    return button(
      msg(str`Show ${name}’s tiles`),
      'take',
      // Not translated: these are classes.
      'primary take',
    );
  }
  if (snapshot.matches({ computer: 'stuck' })) {
    return html`${button(msg('Skip its turn'), 'skip')}
    ${button(msg('Try again'), 'retry', 'primary')}`;
  }
  if (snapshot.matches({ person: 'exchanging' })) {
    const marked = hand.filter((tile) => tile.marked).length;
    const label = msg(str`Exchange ${marked} {tile|tiles}`);
    return html`${button(msg('Cancel'), 'cancel')} ${button(label, 'confirm', 'primary')}`;
  }

  const ready = snapshot.matches('person');
  const anyDown = ready && tilesDown(hand).length > 0;
  return html`
    ${tool(msg('Shuffle'), shuffle, () => actor.send({ type: 'shuffle' }), ready)}
    ${tool(msg('Recall'), recall, () => actor.send({ type: 'recall' }), anyDown)}
    ${tool(msg('Exchange'), exchange, () => actor.send({ type: 'exchange' }), ready)}
    ${tool(msg('Pass'), pass, () => askToPass(actor), ready)}
    <button
      class="button primary"
      aria-disabled=${!anyDown}
      @click=${() => actor.send({ type: 'play' })}
    >
      ${score === undefined ? msg('Play') : msg(str`Play ${score}`)}
    </button>
  `;
}
