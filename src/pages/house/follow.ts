// Keeps a page in the house's language and under its name, as the league or the host has them.
import { houseLanguage } from '../../components/house/house-language.ts';
import { $shownHouse } from '../../components/house/house.ts';
import '../../components/house/uwo-house-sign.ts';
import { supportedLanguage } from '../../language/languages.ts';
import { languageInAddress, redraw, showLanguage } from '../../language/page.ts';
import { checkedHouse, type House } from '../../league/house/house.ts';
import { $houseCopy, $storedHouse } from '../../storage/house/index.ts';
import { askServer } from '../offline/served.ts';
import { reloadFor, type RestCheck } from '../offline/without-worker.ts';
import { askHost, keepLooking } from './ask-host.ts';
import { dressHead, PAGE } from './head.ts';

/** Holds a party's language in the kiosk's address, where it outlasts a reload. */
export const PARTY_LANGUAGE = 'party-lang';

const isOnLauncher = location.hostname === '127.0.0.1';

let following: Promise<void> | undefined;
/** Whether the host may know the house when this device's league does not, as before it has joined. */
let mayAskHost = !isOnLauncher;
let isLanguageMissing = false;

/** The language of the page when no party has chosen one. */
export function usualLanguage(): string {
  return languageInAddress() ?? houseLanguage();
}

/** The language that a party has chosen on this kiosk, if one has. */
export function partyLanguage(): string | undefined {
  return supportedLanguage(new URLSearchParams(location.search).get(PARTY_LANGUAGE));
}

/** Puts the page into the language that it should be in. If that cannot be fetched, it stays as it is. */
export async function showOwnLanguage(): Promise<void> {
  isLanguageMissing = await showLanguage(partyLanguage() ?? usualLanguage()).then(
    () => false,
    () => true,
  );
  dressHead();
}

/** Shows the device's copy of the house, and then follows the league. Safe to repeat. */
export function showHouse(isAtRest: RestCheck = () => false): Promise<void> {
  // The visualiser is for engineers, and stays as it is.
  return (following ??= PAGE === 'statecharts' ? Promise.resolve() : start(isAtRest));
}

/** For a page that a tablet opens before it has joined: asks the host before anything is drawn. */
export async function meetHost(): Promise<void> {
  mayAskHost = true;
  if (!$houseCopy.get()) keep(await askHost());
  await showHouse();
  await show();
}

async function start(isAtRest: RestCheck): Promise<void> {
  await show();
  $houseCopy.listen(() => void show());
  $storedHouse.subscribe(() => void takeLatest());
  keepLooking(async () => {
    await takeLatest();
    // Chrome never tries a failed module again, so only a reload can bring the language.
    if (isLanguageMissing && (await askServer()) && isAtRest()) reloadFor('language');
  });
}

async function takeLatest(): Promise<void> {
  const answer = $storedHouse.get();
  // While the league cannot be read, the copy is the best that there is.
  if (answer.loading || answer.error) return;
  const house = answer.value ?? (mayAskHost ? await askHost() : null);
  if (answer === $storedHouse.get()) keep(house);
}

/** `null` is a house that has set nothing, and `undefined` is no news. */
function keep(latest: House | null | undefined): void {
  if (latest === undefined) return;
  const house = checkedHouse(latest);
  if (!isSame(house, $houseCopy.get())) $houseCopy.set(house);
}

async function show(): Promise<void> {
  const house = checkedHouse($houseCopy.get()) ?? {};
  if (!isSame(house, $shownHouse.get())) {
    $shownHouse.set(house);
    redraw(document);
    if (isOnLauncher) tellLauncher(house);
  }
  await showOwnLanguage();
}

/** The launcher cannot read a browser's league, and needs the house for the installed app. */
function tellLauncher(house: House): void {
  fetch('launcher/house', { method: 'POST', body: JSON.stringify(house) }).catch(() => undefined);
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
