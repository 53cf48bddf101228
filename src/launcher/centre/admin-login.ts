import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { Problem } from '../problem.ts';

/** The name and password of the server's administrator. */
export interface AdminLogin {
  name: string;
  password: string;
}

/** From the environment, or else from the terminal. Never from an option, which others could see. */
export async function adminLogin({ env, stdin } = process): Promise<AdminLogin> {
  if (!stdin.isTTY && !(env.COUCHDB_USER && env.COUCHDB_PASSWORD)) {
    throw new Problem(
      'Set COUCHDB_USER and COUCHDB_PASSWORD to the login of CouchDB’s administrator, ' +
        'or run this in a terminal to be asked for it.',
    );
  }
  return {
    name: env.COUCHDB_USER || (await prompt('CouchDB administrator: ', { echo: true })),
    password: env.COUCHDB_PASSWORD || (await prompt('Password: ', { echo: false })),
  };
}

async function prompt(question: string, { echo }: { echo: boolean }): Promise<string> {
  const nowhere = new Writable({ write: (_text, _encoding, done) => done() });
  const output = echo ? process.stderr : nowhere;
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  if (!echo) process.stderr.write(question);
  try {
    return await new Promise<string>((resolve, reject) => {
      lines.on('close', () => reject(new Problem('Stopped. Nothing was changed.')));
      lines.question(question).then(resolve, reject);
    });
  } finally {
    lines.close();
    if (!echo) process.stderr.write('\n');
  }
}
