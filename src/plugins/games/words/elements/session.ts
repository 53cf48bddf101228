import {
  joined,
  phrase,
  PhraseError,
  str,
  wordingOf,
  type Phrase,
  type Wording,
} from '../../../../language/phrase.ts';
import { $outsideStrategies, withLock } from '../../../host.ts';
import { twoLetterWords } from '../engine/advice.ts';
import { RemoteEngine } from '../engine/remote-engine.ts';
import { bundledDictionary, centreDictionary, centreWords } from '../storage/dictionary.ts';
import { GameSaver } from '../storage/game-saver.ts';
import { savedReview } from '../storage/review.ts';
import type { Dictionary } from '../lexicon/dictionary.ts';
import type { Opened } from '../machines/lounge-machine.ts';
import type { Move } from '../rules/game.ts';
import { levels } from '../strategies/levels.ts';
import type { VisibleState } from '../strategies/visible-state.ts';

/** Time for a tab that is reloading to release its lock. */
const LOCK_WAIT_MS = 2500;

/** Shared, so that a visit carries on from whatever an earlier one could not store. */
const saver = new GameSaver();

/** One visit to Lounge Words: its worker, its dictionary, and this tab's lock on the game. */
export class Session {
  readonly saver = saver;
  twoLetterWords: string[] = [];

  private engine = new RemoteEngine();
  private dictionary?: Dictionary;
  private release = (): void => undefined;
  private readonly closed = new Promise<void>((resolve) => (this.release = resolve));
  /** Settles once no other tab has the game. */
  readonly owned = new Promise<void>((granted) => {
    void withLock('words', () => {
      granted();
      return this.closed;
    });
  });
  private saved = Promise.resolve();

  /** The engine. One that has stopped is replaced, so that trying again can work. */
  get worker(): RemoteEngine {
    if (this.engine.hasFailed) {
      this.engine = new RemoteEngine();
      this.sendDictionary();
    }
    return this.engine;
  }

  /** Loads the dictionary and any interrupted game. Without storage, play still goes on. */
  async open(): Promise<Opened> {
    let warning: Wording | undefined;
    const warn = (what: Phrase) => (error: Error) =>
      void (warning = joined([what, wordingOf(error)]));
    const [bundled, centre, saved, review] = await Promise.all([
      bundledDictionary(),
      centreWords().catch(warn(phrase('The centre’s own words could not be read.'))),
      this.own().then(() =>
        saver.load().catch(warn(phrase('An earlier game could not be looked up.'))),
      ),
      savedReview(),
    ]);

    const dictionary = centre ? await centreDictionary(bundled, centre, this.worker) : bundled;
    this.dictionary = dictionary;
    this.sendDictionary();
    this.twoLetterWords = twoLetterWords(dictionary.all);
    return {
      saved,
      // A game in play comes before a review.
      record: saved && !saved.game.ending ? undefined : review,
      warning,
      services: {
        words: dictionary.all,
        random: () => Math.random(),
        now: () => performance.now(),
        think: (level, visible) => this.think(level, visible),
        suggest: async (visible) =>
          (await this.worker.ask((engine) => engine.topPlays([visible])))[0],
        save: (game, spent) => void (this.saved = saver.save({ game, spent })),
      },
    };
  }

  /** Forgets the game in play. */
  async discard(): Promise<void> {
    await (this.saved = saver.save(undefined));
  }

  /** Stops the worker, and lets another tab have the game once it is saved. */
  close(): void {
    this.engine.close();
    void this.saved.then(this.release);
  }

  private async think(level: string, visible: VisibleState): Promise<Move> {
    if (levels.some(({ id }) => id === level)) {
      return this.worker.ask<Move>((engine) => engine.chooseMove(level, visible));
    }
    const outside = $outsideStrategies.get().find(({ id }) => id === level);
    if (!outside)
      throw new PhraseError(
        phrase(str`This player needs the plugin “${level}”, which is not loaded.`),
      );
    return this.worker.ask<Move>((engine) => engine.chooseOutsideMove(outside, visible));
  }

  /** Not awaited: later calls queue behind this one, and fail if the worker has. */
  private sendDictionary(): void {
    const { dictionary } = this;
    if (dictionary) this.engine.ask((engine) => engine.use(dictionary)).catch(() => undefined);
  }

  private own(): Promise<void> {
    return new Promise((resolve, reject) => {
      void this.owned.then(resolve);
      setTimeout(
        () => reject(new PhraseError(phrase('It is open in another tab or window.'))),
        LOCK_WAIT_MS,
      );
    });
  }
}
