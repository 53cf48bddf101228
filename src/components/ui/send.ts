/** Sends an event up through every shadow root. Returns false if a listener cancelled it. */
export function send(from: EventTarget, type: string, detail?: unknown): boolean {
  const options = { detail, bubbles: true, composed: true, cancelable: true };
  return from.dispatchEvent(new CustomEvent(type, options));
}
