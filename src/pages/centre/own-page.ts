import { HOME_PAGES, isHosted, type Member } from '../../components/centre/hosted.ts';
import { hostOrigins } from '../../components/centre/join/addresses.ts';
import { withLanguage } from '../../language/address.ts';
import { readMember } from '../../storage/centre/index.ts';

/** This machine's place in a centre, if it has one that can be read. */
export function currentMember(): Promise<Member | undefined> {
  return readMember().catch(() => undefined);
}

/**
 * Keeps a browser that a host serves on its own page: one that has not joined goes to joining, a
 * display to the overhead screen, and only a desk to the admin page. It never settles if it leaves.
 */
export async function keepToOwnPage(): Promise<void> {
  const page = /^\/(kiosk|scoreboard|admin)\.html$/.exec(location.pathname)?.[1];
  const other = page && (await pageInstead(page));
  if (!other) return;
  location.replace(withLanguage(other));
  await new Promise(() => undefined);
}

async function pageInstead(page: string): Promise<string | undefined> {
  const member = await currentMember();
  // An admin page that has not joined holds nothing, and is where a machine joins by its login.
  if (!member) return page !== 'admin' && (await isServedByHost()) ? 'join.html' : undefined;
  if (!isHosted(member) || member.role === 'desk' || page === 'scoreboard') return undefined;
  const home = HOME_PAGES[member.role];
  return home === `${page}.html` ? undefined : home;
}

function isServedByHost(): Promise<boolean> {
  return hostOrigins().then(
    () => true,
    () => false,
  );
}
