let coming: Promise<void> | undefined;

/** Settles once the next frame has been painted, or at once if the page is out of sight. */
export function afterPaint(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  // Those that wait for the same frame go on together, and so are drawn in one update.
  return (coming ??= new Promise((painted) => {
    requestAnimationFrame(() => {
      coming = undefined;
      setTimeout(painted);
    });
  }));
}
