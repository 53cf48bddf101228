import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';

interface Message {
  readonly id?: number;
  readonly method?: string;
  readonly result?: unknown;
  readonly error?: { message: string };
}

const patience = 60_000;

/**
 * The DevTools protocol over the pipes of `--remote-debugging-pipe`, which, unlike a debugging
 * port, no other program can reach. Emits each of the browser's events under its name.
 */
export class DevTools extends EventEmitter {
  private readonly toBrowser: Writable;
  private readonly waiting = new Map<number, (reply: Message) => void>();
  private lastId = 0;
  private closed = false;

  constructor(toBrowser: Writable, fromBrowser: Readable) {
    super();
    this.toBrowser = toBrowser;
    let unread = '';
    fromBrowser.setEncoding('utf8').on('data', (text: string) => {
      const messages = (unread + text).split('\0');
      unread = messages.pop() ?? '';
      for (const message of messages) this.receive(JSON.parse(message) as Message);
    });
    for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => this.close());
    fromBrowser.on('close', () => this.close());
  }

  /** Sends a command. Rejects if the browser refuses it, has gone, or stays silent. */
  send<Result = void>(method: string, params: object = {}): Promise<Result> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      const settle = ({ result, error }: Message): void => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result as Result);
      };
      const timer = setTimeout(settle, patience, { error: { message: 'no answer' } });
      this.waiting.set(id, settle);
      if (this.closed) this.close();
      else this.toBrowser.write(`${JSON.stringify({ id, method, params })}\0`);
    });
  }

  /** Fails every command that waits for an answer, and every later one. */
  close(): void {
    this.closed = true;
    for (const settle of this.waiting.values()) settle({ error: { message: 'the pipe closed' } });
  }

  private receive(message: Message): void {
    if (message.id) this.waiting.get(message.id)?.(message);
    else if (message.method) this.emit(message.method);
  }
}
