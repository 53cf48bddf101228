import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import { phrase } from '../../language/phrase.ts';
import { loadHouse } from '../house/open.ts';

/** Answers the first screen's language button, and takes up a party's language after a reload. */
export function offerLanguages(kiosk: UwoKiosk): void {
  const run = (job: 'switchLanguage' | 'watchParty'): void =>
    void loadHouse()
      .then((code) => code[job](kiosk))
      .catch(() => {
        kiosk.problem = phrase(
          'The language could not be loaded. Start UWOBowl again, and reload.',
        );
      });
  kiosk.addEventListener('language', () => run('switchLanguage'));
  if (location.search.includes('party-lang=')) run('watchParty');
}
