import { phrase } from '../../language/phrase.ts';
import { BackupDecoder } from './backup-decoder.ts';
import {
  BackupProblem,
  LARGEST_BACKUP_MB,
  LARGEST_PACKED_MB,
  tooLarge,
  type BackupEntry,
  type Checksum,
} from './backup-file.ts';
import { BackupParser, cutShort, damaged } from './backup-parser.ts';

/** A browser unpacks all that it is handed at once, and gzip can grow a thousandfold. */
const PACKED_PIECE = 16_384;

/** A league unpacks to about ten times its size. Past an allowance, a hundred times is no league. */
const MOST_GROWTH = 100;
const ALLOWANCE = 10e6;

/** This much is unpacked before any is read, so that a bomb is refused before its records are stored. */
const LOOK_AHEAD = 20e6;

type Bytes = Uint8Array<ArrayBuffer>;

/** Reads a backup of any format, gzipped or plain, in memory that does not grow with the file. */
export class BackupReader {
  /** How far into the file the records so far reach, about. */
  bytesRead = 0;
  private taken = 0;
  private readonly held: [bytes: Bytes, taken: number][] = [];
  private readonly parser = new BackupParser();

  /** `file` gives the bytes in pieces, the first of at least four bytes. `size` is their total. */
  constructor(
    private readonly file: AsyncIterable<Bytes>,
    private readonly size: number,
  ) {}

  /** When the backup was made. It is certain to be known once `pages` has ended. */
  get made(): Date | undefined {
    return this.parser.made;
  }

  /** The count and checksum of the records so far. */
  get found(): Checksum {
    return this.parser.found;
  }

  /**
   * The records in the file's order. Of two with one address, the later counts. The file is known to
   * be whole only when this ends without throwing a `BackupProblem`.
   */
  async *pages(): AsyncGenerator<BackupEntry[]> {
    const decoder = new BackupDecoder();
    for await (const bytes of this.withinLimits()) {
      const entries = this.parser.push(decoder.decode(bytes));
      if (entries.length > 0) yield entries;
    }
    this.parser.end();
  }

  private async *withinLimits(): AsyncGenerator<Bytes> {
    let unpacked = 0;
    for await (const bytes of this.unpacked()) {
      unpacked += bytes.length;
      if (unpacked > LARGEST_BACKUP_MB * 1e6) throw tooLarge('file');
      if (unpacked > ALLOWANCE + this.taken * MOST_GROWTH) {
        const why = phrase(
          'This file unpacks to far more than any backup of its size, and was not read.',
        );
        throw new BackupProblem('too-large', why);
      }
      this.held.push([bytes, this.taken]);
      if (unpacked > LOOK_AHEAD) yield* this.release();
    }
    yield* this.release();
  }

  private *release(): Generator<Bytes> {
    for (const [bytes, taken] of this.held.splice(0)) {
      this.bytesRead = taken;
      yield bytes;
    }
  }

  private async *unpacked(): AsyncGenerator<Bytes> {
    const pieces = this.pieces();
    try {
      const first = await pieces.next();
      if (first.done) throw new BackupProblem('not-a-backup', phrase('This file is empty.'));
      const start = String.fromCharCode(...first.value.subarray(0, 4));
      if (start === 'PK\x03\x04') {
        const why = phrase(
          'This file is not a UWOBowl backup. If it is a zip with one inside, unzip it.',
        );
        throw new BackupProblem('not-a-backup', why);
      }
      const isPacked = start.startsWith('\x1f\x8b');
      const limit = isPacked ? LARGEST_PACKED_MB : LARGEST_BACKUP_MB;
      if (this.size > limit * 1e6) throw tooLarge('file');
      const all = startingWith(first.value, pieces);
      yield* isPacked ? gunzip(all) : all;
    } finally {
      await pieces.return(undefined);
    }
  }

  private async *pieces(): AsyncGenerator<Bytes> {
    for await (const bytes of this.file) {
      for (let at = 0; at < bytes.length; at += PACKED_PIECE) {
        const piece = bytes.subarray(at, at + PACKED_PIECE);
        this.taken += piece.length;
        yield piece;
      }
    }
  }
}

async function* startingWith(first: Bytes, rest: AsyncIterable<Bytes>): AsyncGenerator<Bytes> {
  yield first;
  yield* rest;
}

/** Feeds the stream by hand, because Node's takes a piped source in whole. */
async function* gunzip(packed: AsyncIterable<Bytes>): AsyncGenerator<Bytes> {
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  // What a failure of the stream means depends on how far the feeding has come.
  let failure: unknown = damaged();
  const feed = async (): Promise<void> => {
    for await (const piece of packed) {
      if (
        await writer.write(piece).then(
          () => false,
          () => true,
        )
      )
        return;
    }
    failure = cutShort();
    await writer.close().catch(() => undefined);
  };
  void feed().catch((unreadable: unknown) => {
    failure = unreadable;
    return writer.abort().catch(() => undefined);
  });
  try {
    for (;;) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        // Node accepts bytes before it unpacks them, but names what went wrong.
        throw (error as { code?: unknown }).code === 'Z_DATA_ERROR' ? damaged() : failure;
      });
      if (done) return;
      yield value;
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}
