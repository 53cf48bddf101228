import type { ReactiveElement } from 'lit';

/** Tells an element whenever its size changes, for as long as it is on the page. */
export function watchSize(host: ReactiveElement, resized: () => void): void {
  const watcher = new ResizeObserver(resized);
  host.addController({
    hostConnected: () => watcher.observe(host),
    hostDisconnected: () => watcher.disconnect(),
  });
}
