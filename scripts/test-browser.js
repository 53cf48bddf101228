/** The Chromium that tests and benchmarks drive. */
export function testBrowserPath() {
  return process.env.CHROME_PATH ?? '/usr/bin/chromium';
}

/** Flags that keep the test browser off the network. */
export const quietFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];
