import { recordActors } from '../../components/statechart/recorder.ts';
import { post } from './channel.ts';
import { ownName, whenClosed } from './presence.ts';

const watchers = new Set<string>();
let stop: (() => void) | undefined;

/** Reports this page's actors for as long as any visualiser is open. */
export async function reportTo(watcher: string): Promise<void> {
  const id = await ownName;
  if (watchers.has(watcher)) return;
  watchers.add(watcher);
  whenClosed(watcher, () => {
    watchers.delete(watcher);
    if (watchers.size === 0) stop?.();
  });

  // Starting afresh tells the newcomer where every actor stands.
  stop?.();
  const name = location.pathname.replace(/.*\/|\.html$/g, '');
  stop = recordActors({ id, name }, (steps) => post({ type: 'steps', from: id, steps }));
}
