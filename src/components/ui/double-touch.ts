const BOUNCE_MS = 250;
const SAME_SPOT_PX = 32;

/**
 * Makes two touches on one spot within a quarter of a second count once, page-wide, so that the
 * second cannot land on whatever the first brought up either. Anything inside an element marked
 * `data-repeats`, such as a keyboard, is left alone.
 */
export function ignoreDoubleTouches(page: Window): void {
  let last: { time: number; x: number; y: number; path: EventTarget[] } | undefined;

  const onClick = (event: MouseEvent): void => {
    const path = event.composedPath();
    const touch = { time: event.timeStamp, x: event.clientX, y: event.clientY, path };
    // A script's own `click()` is nobody's touch. One from `pressOnLift` has a `detail`.
    if (!event.isTrusted && event.detail === 0) return;

    if (last && touch.time - last.time <= BOUNCE_MS && !last.path.some(repeats)) {
      // A click from the keyboard has no position.
      const sameSpot =
        event.detail === 0
          ? path[0] === last.path[0]
          : Math.hypot(touch.x - last.x, touch.y - last.y) <= SAME_SPOT_PX;
      if (sameSpot) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
    }
    last = touch;
  };
  page.addEventListener('click', onClick, { capture: true });
}

function repeats(target: EventTarget): boolean {
  if (!(target instanceof Element)) return false;
  return target.matches('[data-repeats], input, select, textarea, label');
}
