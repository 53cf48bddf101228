const POLICY = 'Content-Security-Policy';

/** What the launcher was told with `--centre`: an address, or none. Undefined on any other host. */
export async function launcherCentre(): Promise<{ address: string; policy: string } | undefined> {
  try {
    const response = await fetch('launcher/centre');
    const { address } = (await response.json()) as { address: string };
    return { address, policy: response.headers.get(POLICY) ?? '' };
  } catch {
    return undefined;
  }
}

/**
 * A page has the content security policy that it was loaded or cached with. If that keeps it from a
 * server which the launcher now allows, it loads again. A game in play resumes at the same ball.
 */
export async function reloadIfPolicyIsOld(violation: SecurityPolicyViolationEvent): Promise<void> {
  if (violation.effectiveDirective !== 'connect-src') return;
  const { address, policy = '' } = (await launcherCentre()) ?? {};
  if (!address || violation.originalPolicy.split(/[ ;]/).includes(new URL(address).origin)) return;
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of (await cache.keys()).filter(({ url }) => url.endsWith('.html'))) {
      const kept = await cache.match(request);
      const page = new Response(await kept?.blob(), kept);
      page.headers.set(POLICY, policy);
      await cache.put(request, page);
    }
  }
  location.reload();
}
