import { str } from '../../language/phrase.ts';
import { msg, pageLanguage } from '../../language/say.ts';
import type { LoungeGame } from '../../plugins/contracts.ts';
import type { LoungeHost, OutsideGame } from '../../plugins/outside/lounge-game.ts';
import { inTime, reasonOf } from '../../plugins/outside/module.ts';
import { inOwnWords } from '../../plugins/outside/own-words.ts';

/** An outside game under the kiosk's own bar, so that Back works however the game fails. */
export function hostedGame(game: OutsideGame, onFault: (reason: string) => void): LoungeGame {
  const { loadAdmin } = game;
  const translate = (text: string): string => inOwnWords(game, text);
  const loadHost = async (): Promise<LoungeHost> => ({
    ...(await import('../../plugins/host.ts')),
    language: () => pageLanguage().tag,
    translate,
  });

  async function loadScreen(): Promise<HTMLElement> {
    const host = await loadHost();
    const title = translate(game.title);
    const frame = Object.assign(document.createElement('uwo-screen'), { heading: title });
    const fail = (error: unknown): void => {
      onFault(reasonOf(error));
      const textContent = msg(str`${title} could not be opened: ${reasonOf(error)}`);
      const notice = document.createElement('uwo-notice');
      frame.replaceChildren(Object.assign(notice, { tone: 'error', textContent }));
    };
    try {
      const screen: unknown = await inTime(game.loadScreen(host));
      if (!(screen instanceof HTMLElement)) throw new Error('Its screen is not an element.');
      frame.append(screen);
      // A Lit element first renders once it is on the page, and reports a failure here.
      (screen as { updateComplete?: Promise<unknown> }).updateComplete?.catch(fail);
    } catch (error) {
      fail(error);
    }
    return frame;
  }

  return {
    ...game,
    loadScreen,
    loadAdmin: loadAdmin && (async () => inTime(loadAdmin.call(game, await loadHost()))),
  };
}
