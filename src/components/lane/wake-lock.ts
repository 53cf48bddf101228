import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Keeps the screen awake while its element is on the page, where the browser allows it. */
export class WakeLock implements ReactiveController {
  private held: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.request();
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener('visibilitychange', this.request);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.request);
    void this.held?.then((lock) => lock?.release());
  }

  private readonly request = (): void => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    // A refusal, as on a low battery, only means that the screen may dim.
    this.held = navigator.wakeLock.request('screen').catch(() => undefined);
  };
}
