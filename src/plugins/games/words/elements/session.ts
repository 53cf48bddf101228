import { withLock } from '../../../../storage/locks.ts';
import { Saver } from '../../../../storage/saver.ts';
import { twoLetterWords } from '../engine/advice.ts';
import { RemoteEngine } from '../engine/remote-engine.ts';
import { bundledDictionary, centreDictionary, centreWords } from '../kept/dictionary.ts';
import { savedGame, saveGame } from '../kept/games.ts';
import type { Opened } from '../machines/lounge-machine.ts';
import type { Move } from '../rules/game.ts';

/** Time for a tab that is reloading to let go of the game. */
const PATIENCE_MS = 2500;

/** Shared, so that a write which an earlier visit is still retrying gives way to a newer one. */
const saver = new Saver();

/** One visit to Lounge Words: its worker, its dictionary, and this tab's hold on the game. */
export class Session {
  readonly saver = saver;
  worker = new RemoteEngine();
  twoLetterWords: string[] = [];

  private release = (): void => undefined;
  private readonly closed = new Promise<void>((resolve) => (this.release = resolve));
  private readonly owned = new Promise<void>((granted) => {
    void withLock('words', () => {
      granted();
      return this.closed;
    });
  });
  private saved = Promise.resolve();

  /** Loads the dictionary and any game that was cut off. Without storage, play still goes on. */
  async open(): Promise<Opened> {
    if (this.worker.hasFailed) this.worker = new RemoteEngine();
    const { worker } = this;
    let warning: string | undefined;
    const warn = (what: string) => (error: Error) => void (warning = `${what} ${error.message}`);
    const [bundled, centre, saved] = await Promise.all([
      bundledDictionary(),
      centreWords().catch(warn('The centre’s own words could not be read.')),
      this.own().then(() => savedGame().catch(warn('An earlier game could not be looked up.'))),
    ]);

    const dictionary = centre ? await centreDictionary(bundled, centre, worker) : bundled;
    await worker.ask((engine) => engine.use(dictionary));
    this.twoLetterWords = twoLetterWords(dictionary.all);
    return {
      saved,
      warning,
      means: {
        words: dictionary.all,
        random: () => Math.random(),
        now: () => performance.now(),
        think: (level, sight) => worker.ask<Move>((engine) => engine.chooseMove(level, sight)),
        suggest: async (sight) => (await worker.ask((engine) => engine.topPlays([sight])))[0],
        save: (game, spent) => void (this.saved = this.saver.save(() => saveGame(game, spent))),
      },
    };
  }

  /** Forgets the game in play. */
  async discard(): Promise<void> {
    await this.saved;
    await this.saver.save(() => saveGame(undefined));
  }

  /** Stops the worker, and lets another tab have the game once it is saved. */
  close(): void {
    this.worker.close();
    void this.saved.then(this.release);
  }

  private own(): Promise<void> {
    return new Promise((resolve, reject) => {
      void this.owned.then(resolve);
      setTimeout(() => reject(new Error('It is open in another tab or window.')), PATIENCE_MS);
    });
  }
}
