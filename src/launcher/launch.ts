import { join } from 'node:path';
import { addressOf, defaultPort } from './address.ts';
import { readPort, type Command } from './command-line.ts';
import { filesIn, frontDoor } from './files.ts';
import { listen } from './server.ts';

/** `UWOBowl` with no further word: serves the pages. */
export const launch: Command = {
  words: [],
  help: 'Serves the pages.',
  options: {
    port: { value: 'N', help: `Serve on this port (at first ${defaultPort})` },
    'no-open': { help: 'Only serve the pages' },
  },
  async run(given) {
    const port = typeof given.port === 'string' ? readPort(given.port) : defaultPort;
    await listen(port, [filesIn(join(import.meta.dirname, '../pages')), frontDoor]);
    console.log(`UWOBowl is at ${addressOf(port)}\nPress Ctrl+C to stop.`);
  },
};
