import { inEnglish, phrase, wordingOf } from '../../language/phrase.ts';
import { wordingHeaders } from '../../league/centre/wording-header.ts';
import { packLeague } from '../backup/index.ts';
import { readMember } from '../centre/index.ts';
import { readPointer } from '../db/index.ts';
import { backupStatus, post, refreshStatus } from './launcher.ts';

/** How long Quit waits for its backup. */
const LONGEST_QUIT = 10_000;

/** The launcher takes no longer a reason than 1,024 bytes. */
const LONGEST_REASON = 300;

/** Hands the launcher this browser's league, or tells it why not. Never fails. */
export async function sendLeague(): Promise<void> {
  try {
    // A lane holds only its own games, and a file of those would pass for the whole league.
    if ((await readMember())?.role === 'lane') await post('no-league');
    else {
      const { current } = await readPointer();
      await post('league', await packLeague(), { 'UWOBowl-League': current });
    }
  } catch (error) {
    const reason = wordingOf(error) || phrase('The league could not be read.');
    const english = inEnglish(reason).slice(0, LONGEST_REASON);
    await post('no-league', english, wordingHeaders(reason)).catch(() => undefined);
  }
}

/** Has the launcher write a backup: a host's of the centre, any other's of this browser's league. */
export async function backUpNow(): Promise<void> {
  const wasOfCentre: unknown = await (await post('host')).json();
  if (!wasOfCentre) await sendLeague();
  await refreshStatus();
}

/** Has backups go to a folder of this PC from now on. An empty path means the usual one. */
export async function chooseFolder(path: string): Promise<void> {
  await post('folder', path);
  await refreshStatus();
}

/** Backs up before Quit closes the page, unless the launcher can do that afterwards. Never fails. */
export async function backUpBeforeQuit(): Promise<void> {
  const backUp = async (): Promise<void> => {
    const status = await backupStatus();
    if (status && !status.ownBrowser) await backUpNow();
  };
  const tooLong = new Promise((done) => setTimeout(done, LONGEST_QUIT));
  await Promise.race([backUp().catch(() => undefined), tooLong]);
}
