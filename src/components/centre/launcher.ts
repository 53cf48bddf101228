import type { Trouble } from '../../league/centre/trouble.ts';

/** The address that the launcher was given with `--centre`, or ''. Undefined on any other host. */
export async function launcherCentre(): Promise<string | undefined> {
  try {
    const response = await fetch('launcher/centre');
    return ((await response.json()) as { address: string }).address;
  } catch {
    return undefined;
  }
}

/**
 * A page has the content security policy that it was loaded with. If that keeps it from a server
 * which the launcher has allowed since, it loads again. A game in play resumes at the same ball.
 */
export function reloadIfPolicyIsOld(violation: SecurityPolicyViolationEvent): void {
  if (violation.effectiveDirective !== 'connect-src') return;
  void launcherCentre().then((address) => {
    const allowed = violation.originalPolicy.split(/[ ;]/);
    if (address && !allowed.includes(new URL(address).origin)) location.reload();
  });
}

/** Whether the launcher is a centre's server, with its trouble if it is not serving or cannot listen. */
export interface Hosting extends Trouble {
  hosting: boolean;
  /** Whether it starts with the PC. */
  autostart?: boolean;
}

/** Undefined unless the page comes from the launcher's own port. */
export async function launcherHosting(): Promise<Hosting | undefined> {
  if (location.hostname !== '127.0.0.1') return undefined;
  try {
    const answer = (await (await fetch('launcher/host')).json()) as Partial<Hosting>;
    return typeof answer.hosting === 'boolean' ? (answer as Hosting) : undefined;
  } catch {
    return undefined;
  }
}
