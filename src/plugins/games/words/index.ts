import { translatable } from '../../../language/phrase.ts';
import type { LoungeGame } from '../../host.ts';
import icon from './icon.svg?raw';

/** The crossword tile game. Only this much of it loads before it is opened. */
export const loungeWords: LoungeGame = {
  id: 'words',
  title: translatable('Lounge Words'),
  description: translatable('A word game while you wait'),
  icon,
  loadScreen: async () => new (await import('./elements/uwo-words.ts')).UwoWords(),
  loadAdmin: async () => new (await import('./admin/uwo-words-admin.ts')).UwoWordsAdmin(),
};
