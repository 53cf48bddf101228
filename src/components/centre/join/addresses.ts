import { phrase, PhraseError } from '../../../language/phrase.ts';
import { callHost } from '../../../storage/centre/index.ts';

const MOVED = 'uwobowl-moved-to';

/** The host's address with or without encryption, under the name by which this page came. */
export async function hostOrigins(): Promise<{ plain: string; secure: string }> {
  const { port, securePort } = await callHost<{ port: number; securePort: number }>('join');
  if (!port) throw new PhraseError(phrase('This page does not come from a centre’s host.'));
  const { hostname } = location;
  return { plain: `http://${hostname}:${port}`, secure: `https://${hostname}:${securePort}` };
}

/** The https address that this screen has set out for. It got there if its login here has ended. */
export function movedTo(): string | null {
  return localStorage.getItem(MOVED);
}

/** `undefined` says that the screen belongs at this address again. */
export function noteMove(origin: string | undefined): void {
  if (origin) localStorage.setItem(MOVED, origin);
  else localStorage.removeItem(MOVED);
}
