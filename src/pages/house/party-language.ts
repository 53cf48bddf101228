// A party's own language on the kiosk, from its touch on the first screen until it leaves.
import { otherLanguages } from '../../components/house/other-languages.ts';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import { languageName, loadLanguage } from '../../language/languages.ts';
import { phrase } from '../../language/phrase.ts';
import { $saving } from '../../storage/games/index.ts';
import { $visitId } from '../../storage/visits/index.ts';
import { askServer } from '../offline/served.ts';
import { PARTY_LANGUAGE, partyLanguage, showOwnLanguage, usualLanguage } from './follow.ts';

/** How long an untouched kiosk keeps the language: on a vacant lane's first screen, and otherwise. */
const IDLE_MS = { vacant: 2 * 60_000, inUse: 30 * 60_000 };

const NOT_LOADED = phrase('The language could not be loaded. Touch its button to try again.');

let lookAtParty: (() => void) | undefined;
/** Whether the visit that had the language is over. */
let hasLeft = false;

/** Goes to the other language, or asks which if there are several. */
export async function switchLanguage(kiosk: UwoKiosk): Promise<void> {
  const tag = await chooseLanguage();
  if (!tag) return;
  try {
    await loadLanguage(tag);
  } catch {
    return tryByReload(kiosk, tag);
  }
  if (kiosk.problem === NOT_LOADED) kiosk.problem = undefined;
  hasLeft = false;
  noteLanguage(tag);
  watchParty(kiosk);
  await showOwnLanguage();
}

async function chooseLanguage(): Promise<string | undefined> {
  const others = otherLanguages();
  if (others.length === 1) return others[0];
  const { ask } = await import('../../components/ui/ask.ts');
  const answers = others.map((tag) => ({ label: languageName(tag), value: tag }));
  const message = phrase('It lasts until you leave.');
  return ask({ heading: phrase('Language'), message, answers });
}

/** Chrome never tries a failed module again, so a second touch reloads, if the server is back. */
async function tryByReload(kiosk: UwoKiosk, tag: string): Promise<void> {
  const isSecondTouch = kiosk.problem === NOT_LOADED;
  kiosk.problem = NOT_LOADED;
  if (!isSecondTouch || !(await askServer()) || $saving.get().state !== 'saved') return;
  noteLanguage(tag);
  location.reload();
}

function noteLanguage(tag: string): void {
  const address = new URL(location.href);
  if (tag === usualLanguage()) address.searchParams.delete(PARTY_LANGUAGE);
  else address.searchParams.set(PARTY_LANGUAGE, tag);
  history.replaceState(history.state, '', address);
}

/** Goes back to the house's language when the party's visit ends or the kiosk is left idle. */
export function watchParty(kiosk: UwoKiosk): void {
  lookAtParty ??= startWatching(kiosk);
  lookAtParty();
}

function startWatching({ actor }: UwoKiosk): () => void {
  let idle: number | undefined;

  const goBack = (): void => {
    noteLanguage(usualLanguage());
    void showOwnLanguage();
  };
  // The language never changes under a game, or under a party that is entering its names.
  const look = (): void => {
    clearTimeout(idle);
    const { screen, lane } = actor.getSnapshot().value;
    if (!partyLanguage() || lane !== 'free') return;
    if (hasLeft && screen !== 'setup') return goBack();
    const isVacant = screen === 'first' && !$visitId.get();
    idle = window.setTimeout(goBack, isVacant ? IDLE_MS.vacant : IDLE_MS.inUse);
  };

  $visitId.listen((visit, before) => {
    // A visit that begins with a game is that of the party which set the game up in this language.
    if (visit && actor.getSnapshot().matches({ lane: 'inPlay' })) hasLeft = false;
    else if (before) hasLeft = true;
    look();
  });
  actor.subscribe(look);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, look, true);
  return look;
}
