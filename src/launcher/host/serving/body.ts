import type { IncomingMessage } from 'node:http';
import { refusal } from '../refusal.ts';

/** A request's bytes, or the refusal of one that is too long or pauses for too long. */
export function receive(
  request: IncomingMessage,
  { longest, pause }: { longest: number; pause: number },
): Promise<Buffer | Response> {
  const tooLong = (): Response =>
    refusal(413, 'too_large', `The request is longer than ${longest} bytes.`);
  if (Number(request.headers['content-length']) > longest) return Promise.resolve(tooLong());

  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const finish = (outcome: Buffer | Response): void => {
      clearTimeout(timer);
      request.off('data', take).off('end', end).off('close', giveUp);
      resolve(outcome);
    };
    const take = (chunk: Buffer): void => {
      timer.refresh();
      length += chunk.length;
      if (length > longest) finish(tooLong());
      else chunks.push(chunk);
    };
    const end = (): void => finish(Buffer.concat(chunks));
    const giveUp = (): void =>
      finish(refusal(408, 'timeout', 'The request did not arrive.', { Connection: 'close' }));
    const timer = setTimeout(giveUp, pause);
    request.on('data', take).on('end', end).on('close', giveUp);
    if (request.destroyed) giveUp();
  });
}

/** The JSON in a body, or its refusal. */
export function parse(bytes: Buffer, deepest: number): { body: unknown } | Response {
  if (bytes.length === 0) return { body: undefined };
  if (nestsDeeperThan(deepest, bytes)) {
    return refusal(400, 'bad_request', `The request nests more than ${deepest} levels deep.`);
  }
  try {
    return { body: JSON.parse(bytes.toString()) as unknown };
  } catch {
    return refusal(400, 'bad_request', 'The request is not JSON.');
  }
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Counted before parsing, so that nothing ever has to build or walk such a value. */
function nestsDeeperThan(deepest: number, bytes: Buffer): boolean {
  let depth = 0;
  let inText = false;
  for (let at = 0; at < bytes.length && depth <= deepest; at++) {
    const byte = bytes[at];
    if (byte === BACKSLASH) at++;
    else if (byte === QUOTE) inText = !inText;
    else if (inText) continue;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
  }
  return depth > deepest;
}
