/**
 * Has the buttons inside an element answer as the finger lifts. Left to itself, Chromium first acts
 * the touch out as a mouse, and lays out and paints the page once more before the click.
 */
export function pressOnLift(area: HTMLElement): void {
  let pressed: HTMLButtonElement | null = null;

  area.addEventListener('pointerdown', ({ isPrimary, target }) => {
    pressed = isPrimary ? (target as Element).closest('button') : null;
  });
  // The browser cancels a finger that slides away.
  area.addEventListener('pointercancel', () => (pressed = null));
  area.addEventListener('touchend', (event) => {
    const [button, finger] = [pressed, event.changedTouches[0]];
    pressed = null;
    if (!button || !finger || !event.cancelable || event.touches.length > 0) return;
    event.preventDefault();
    button.dispatchEvent(clickOf(finger, event.timeStamp));
  });
}

/** It has the touch's own place and time, by which a double touch is known. */
function clickOf({ clientX, clientY }: Touch, time: number): MouseEvent {
  const click = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX, clientY };
  return Object.defineProperty(new MouseEvent('click', click), 'timeStamp', { value: time });
}
