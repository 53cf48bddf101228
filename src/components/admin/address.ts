import { atom, onMount } from 'nanostores';

/** What the page keeps with each entry of the browser's history. */
interface Entry {
  /** How many of this page's entries lie behind it. */
  depth?: number;
}

/** The `href` of a place: `addressOf('players', key)`. */
export function addressOf(...path: string[]): string {
  return `#${path.map(encodeURIComponent).join('/')}`;
}

/** The parts of the address. The first is a section's id. */
export const $path = atom<string[]>([]);

let depth = -1;

onMount($path, () => {
  follow();
  addEventListener('hashchange', follow);
  return () => removeEventListener('hashchange', follow);
});

/** Goes to a place, as a link does. */
export function goTo(...path: string[]): void {
  location.hash = addressOf(...path);
}

/** Goes to a place and forgets the present one, as after deleting what it showed. */
export function goInstead(...path: string[]): void {
  history.replaceState({ depth } satisfies Entry, '', addressOf(...path));
  follow();
}

/** Goes to the place before, or else up one level. False if there is neither. */
export function goBack(): boolean {
  const path = $path.get();
  if (depth > 0) history.back();
  else if (path.length > 0) goInstead(...path.slice(0, -1));
  else return false;
  return true;
}

function follow(): void {
  const entry = history.state as Entry | null;
  depth = entry?.depth ?? depth + 1;
  history.replaceState({ ...entry, depth }, '');
  $path.set(location.hash.slice(1).split('/').filter(Boolean).map(decoded));
}

/** A mistyped address leads nowhere, but must not break the page. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
