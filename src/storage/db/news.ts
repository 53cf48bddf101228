type Listener<Message> = (message: Message, fromThisTab: boolean) => void;

/** One kind of message between the tabs of this machine. */
export interface Topic<Message> {
  /** Tells every tab, this one too. */
  announce(message: Message): void;
  /** Listens until the returned function is called. */
  listen(listener: Listener<Message>): () => void;
}

const channel = new BroadcastChannel('uwobowl');

/** Makes a topic. No two topics may have the same name. */
export function defineTopic<Message extends object>(topic: string): Topic<Message> {
  const listeners = new Set<Listener<Message>>();
  const deliver = (message: Message, fromThisTab: boolean): void => {
    for (const listener of listeners) {
      // A page's faulty listener must not make a write that succeeded look as if it had failed.
      try {
        listener(message, fromThisTab);
      } catch (error) {
        reportError(error);
      }
    }
  };
  channel.addEventListener('message', ({ data }: MessageEvent<Message & { topic: string }>) => {
    if (data.topic === topic) deliver(data, false);
  });
  return {
    announce(message) {
      channel.postMessage({ ...message, topic });
      deliver(message, true);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/**
 * Records of these collections have changed: those at `addresses` alone, if it is given. Without
 * collections, the whole league was replaced.
 */
export const leagueNews = defineTopic<{ collections?: string[]; addresses?: string[] }>('league');
