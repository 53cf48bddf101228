import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { phrase, str } from '../../../language/phrase.ts';
import { writePrivately } from '../../data-folder.ts';
import { codeOf, Problem } from '../../problem.ts';
import { newHash } from './incoming.ts';

const name = v.pipe(v.string(), v.regex(/^records[\w-]*\.\w+$/));
const pointerSchema = v.object({ current: name, discard: v.array(name) });

type Pointer = v.InferOutput<typeof pointerSchema>;

/**
 * Which file in the host's folder is its store. A restore fills a new one, and then names it in
 * `records.json` with one write, so a kill at any moment leaves the centre whole.
 */
export class StoreFiles {
  private readonly pointer: string;

  constructor(private readonly folder: string) {
    this.pointer = join(folder, 'records.json');
  }

  get current(): string {
    return this.pathOf(this.read().current);
  }

  pathOf(file: string): string {
    return join(this.folder, file);
  }

  /** The name for a new file, which `discardOthers` will delete unless it has become current. */
  draft(extension: string): string {
    const [{ current, discard }, file] = [this.read(), `records-${newHash().slice(0, 8)}`];
    this.write({ current, discard: [...discard, `${file}.${extension}`] });
    return `${file}.${extension}`;
  }

  makeCurrent(file: string): void {
    const { current, discard } = this.read();
    this.write({ current: file, discard: [...discard.filter((one) => one !== file), current] });
  }

  /** Deletes the drafts and the earlier store. One that is held open is left for the next time. */
  async discardOthers(): Promise<void> {
    for (const file of this.read().discard) {
      const paths = ['-wal', '-shm', '-journal', ''].map((ending) => this.pathOf(file + ending));
      try {
        for (const path of paths) await rm(path, { force: true });
        const { current, discard } = this.read();
        this.write({ current, discard: discard.filter((one) => one !== file) });
      } catch {
        continue;
      }
    }
  }

  private read(): Pointer {
    if (!existsSync(this.pointer)) return { current: 'records.sqlite', discard: [] };
    try {
      return v.parse(pointerSchema, JSON.parse(readFileSync(this.pointer, 'utf8')));
    } catch (error) {
      const why = codeOf(error) ?? phrase('it is damaged');
      throw new Problem(
        phrase(
          str`${this.pointer} cannot be read (${why}). Delete it, and rename the .sqlite file beside it, with any -wal file, to records.sqlite.`,
        ),
      );
    }
  }

  private write(pointer: Pointer): void {
    writePrivately(this.pointer, JSON.stringify(pointer));
  }
}
