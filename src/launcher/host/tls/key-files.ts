import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { phrase, str } from '../../../language/phrase.ts';
import { writePrivately } from '../../data-folder.ts';
import { codeOf, Problem } from '../../problem.ts';
import type { Scope } from './scope.ts';

/** The centre's certificate authority. Certificates and keys are PEM. */
export interface Authority extends Scope {
  name: string;
  made: number;
  replacesLost?: boolean;
  /** The certificate that tablets trust. */
  root: string;
  /** The certificate, under the root, that signs the server's. */
  signer: string;
  /** The signer's private key. */
  key: string;
}

/** What the server shows to a tablet. */
export interface ServerCertificate {
  hosts: string[];
  issued: number;
  certificate: string;
  key: string;
}

/** An authority, and the latest certificate that it issued. */
export interface Keys {
  authority: Authority;
  server?: ServerCertificate;
}

/**
 * Keeps the keys where only this user can read them. Losing them would mean a visit to every
 * tablet, so there are two copies, each with a checksum.
 */
export class KeyFiles {
  readonly #paths: string[];

  constructor(private readonly folder: string) {
    this.#paths = ['keys.json', 'keys.copy.json'].map((name) => join(folder, name));
  }

  /** Whether keys have ever been saved here. */
  get wereSaved(): boolean {
    return existsSync(this.folder);
  }

  /** The first copy that is whole. Throws if one cannot be read, since that may pass. */
  read(): Keys | undefined {
    return this.#paths.map((path) => keysIn(textOf(path))).find(Boolean);
  }

  /** Writes each copy that is missing or differs. */
  write(keys: Keys): void {
    const text = JSON.stringify({ checksum: checksumOf(keys), keys }, null, 2);
    for (const path of this.#paths) {
      if (textOf(path) !== text) writePrivately(path, text);
      // A folder that was copied back from elsewhere may have become readable to all.
      else chmodSync(path, 0o600);
    }
  }
}

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return '';
    const code = String(codeOf(error));
    throw new Problem(phrase(str`UWOBowl cannot read ${path} (${code}).`));
  }
}

function keysIn(text: string): Keys | undefined {
  try {
    const { checksum, keys } = JSON.parse(text) as { checksum: string; keys: Keys };
    return checksum === checksumOf(keys) ? keys : undefined;
  } catch {
    return undefined;
  }
}

function checksumOf(keys: Keys): string {
  return createHash('sha256').update(JSON.stringify(keys)).digest('hex');
}
