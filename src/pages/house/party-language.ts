// A party's own language on the kiosk, from its touch on the first screen until it leaves.
import { otherLanguages } from '../../components/house/other-languages.ts';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import { languageName, loadLanguage } from '../../language/languages.ts';
import { phrase } from '../../language/phrase.ts';
import { $saving, type GameSession } from '../../storage/games/index.ts';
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

function startWatching(kiosk: UwoKiosk): () => void {
  const { actor } = kiosk;
  let idle: number | undefined;
  let lastGame = kiosk.session;

  const goBack = (): void => {
    noteLanguage(usualLanguage());
    void showOwnLanguage();
  };
  // A result keeps the lane until someone touches Done, but its party may have walked away.
  const goBackUnlessBowling = (): void => {
    const isFree = actor.getSnapshot().matches({ lane: 'free' });
    if (isFree || kiosk.session?.record.status === 'finished') goBack();
    else look();
  };
  // The language never changes under a party's game, or under a party that is entering its names.
  const look = (): void => {
    clearTimeout(idle);
    const isReplaced = kiosk.session !== lastGame && isAnotherPartys(kiosk.session);
    lastGame = kiosk.session;
    if (!partyLanguage()) return;
    const { screen, lane } = actor.getSnapshot().value;
    if (isReplaced || (hasLeft && lane === 'free' && screen !== 'setup')) return goBack();
    const isVacant = screen === 'first' && lane === 'free' && !$visitId.get();
    idle = window.setTimeout(goBackUnlessBowling, isVacant ? IDLE_MS.vacant : IDLE_MS.inUse);
  };

  $visitId.listen((visit, before) => {
    // A visit that begins during a game or its set-up is that of the party which is at the kiosk.
    const { screen, lane } = actor.getSnapshot().value;
    if (visit && (lane === 'inPlay' || screen === 'setup')) hasLeft = false;
    else if (before) hasLeft = true;
    look();
  });
  actor.subscribe(look);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, look, true);
  return look;
}

/** The desk's game for the next party can reach the lane before the end of this party's visit does. */
function isAnotherPartys(game: GameSession | undefined): boolean {
  const [own, sent] = [$visitId.get(), game?.record.visit];
  return Boolean(own && sent && sent !== own);
}
