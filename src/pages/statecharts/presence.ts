// A lock is let go however its window ends, even in a crash, which no farewell message would be.

/** This window's name, once it holds the lock of that name. */
export const ownName = new Promise<string>((resolve) => {
  const name = `uwobowl-window-${Math.random().toString(36).slice(2)}`;
  const holding = navigator.locks?.request(name, () => new Promise(() => resolve(name)));
  void (holding ?? Promise.resolve()).catch(() => undefined).then(() => resolve(name));
});

/** Calls back when the window of that name has closed. Without Web Locks, it never does. */
export function whenClosed(name: string, closed: () => void): void {
  navigator.locks?.request(name, { mode: 'shared' }, closed).catch(() => undefined);
}
