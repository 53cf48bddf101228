import type { Wording } from '../../language/phrase.ts';
import type { OpenGame } from '../../league/games/game-record.ts';
import { defineTopic } from '../db/index.ts';

/** An open game has changed. Without a record it has ended, and `taken` says why if the desk did it. */
export const gameNews = defineTopic<{ key: string; record?: OpenGame; taken?: Wording }>('game');

/** The desk has sent a game to this lane. */
export const arrivalNews = defineTopic<{ key: string }>('arrival');
