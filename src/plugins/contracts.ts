import type { PinGame } from '../bowling/pin-game.ts';
import type { Translations } from '../language/plugin-translations.ts';
import type { BracketStrategy } from '../league/tournaments/strategy.ts';
import type { Strategy as WordStrategy } from './games/words/strategies/strategy.ts';
import type { Skin } from './skin.ts';

export type { BracketStrategy, PinGame, Skin, WordStrategy };

/** What every plugin has. The id is stored in records and settings, so it never changes. */
export interface Named {
  id: string;
  title: string;
  description?: string;
  translations?: Translations;
}

/**
 * A whole other game, offered on the kiosk's first screen. Its screen is an element that fills
 * the kiosk, and that sends a bubbling, composed `leave` event to go back to the first screen.
 */
export interface LoungeGame extends Named {
  /** A picture for its tile, as the text of an SVG that is drawn in one colour. */
  icon?: string;
  /** Called when the game is opened, so that none of it loads before. */
  loadScreen(): Promise<HTMLElement>;
  /** Gives the game a section of the admin page. Its element should begin with an `h1`. */
  loadAdmin?(): Promise<HTMLElement>;
}

/** The kinds of plugin, and the contract of each. */
export interface PluginKinds {
  pins: PinGame;
  brackets: BracketStrategy;
  games: LoungeGame;
  skins: Skin;
  strategies: WordStrategy;
}

export type PluginKind = keyof PluginKinds;
