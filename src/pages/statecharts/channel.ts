import type { Step } from '../../components/statechart/steps.ts';

/**
 * What pages and visualisers say. A page that opens says `anyone`, and a visualiser says `watching`.
 * The sender of `watching` or `steps` holds the lock named in `from` for as long as it is open.
 */
export type Message =
  | { type: 'anyone' }
  | { type: 'watching'; from: string }
  | { type: 'steps'; from: string; steps: Step[] };

const channel = new BroadcastChannel('uwobowl-statecharts');

/** Tells the other windows. */
export function post(message: Message): void {
  channel.postMessage(message);
}

/** Calls back for each message of a type. */
export function hear<Type extends Message['type']>(
  type: Type,
  listener: (message: Message & { type: Type }) => void,
): void {
  channel.addEventListener('message', ({ data }: MessageEvent<Message & { type: Type }>) => {
    if (data.type === type) listener(data);
  });
}
