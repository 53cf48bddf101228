// What a logo's pixels say of how to frame it.

/** A part of a picture, in pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Out of 255. A fainter pixel counts as empty. */
const LEAST_OPACITY = 24;

/** Out of 255. Ink that is lighter is lost on white, and ink that is darker on near-black. */
const [PALE, DEEP] = [190, 70];

const [LIGHT_BACKING, DARK_BACKING] = ['#ffffff', '#17171f'];

const hasInk = ({ data, width }: ImageData, x: number, y: number): boolean =>
  (data[(y * width + x) * 4 + 3] ?? 0) >= LEAST_OPACITY;

const colourAt = ({ data, width }: ImageData, x: number, y: number): number[] => [
  ...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3),
];

/** The least box that holds all that is drawn. A wholly transparent picture has none. */
export function inkIn(pixels: ImageData): Box | undefined {
  let [left, top, right, bottom] = [pixels.width, pixels.height, -1, -1];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!hasInk(pixels, x, y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0
    ? undefined
    : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/**
 * The colour to put behind a logo, so that it reads in every skin and on paper. A solid picture goes
 * on with its corner's colour. A transparent one gets the backing on which less of its outline is lost.
 */
export function backingOf(pixels: ImageData, ink: Box): { colour: string; isTransparent: boolean } {
  let [outline, pale, deep] = [0, 0, 0];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!hasInk(pixels, x, y) || !isBesideGap(pixels, x, y)) continue;
      const [red = 0, green = 0, blue = 0] = colourAt(pixels, x, y);
      const lightness = 0.3 * red + 0.59 * green + 0.11 * blue;
      outline++;
      if (lightness > PALE) pale++;
      if (lightness < DEEP) deep++;
    }
  }
  if (outline === 0) {
    return { colour: `rgb(${colourAt(pixels, ink.x, ink.y).join(' ')})`, isTransparent: false };
  }
  return { colour: pale > deep ? DARK_BACKING : LIGHT_BACKING, isTransparent: true };
}

function isBesideGap(pixels: ImageData, x: number, y: number): boolean {
  return (
    (x > 0 && !hasInk(pixels, x - 1, y)) ||
    (y > 0 && !hasInk(pixels, x, y - 1)) ||
    (x + 1 < pixels.width && !hasInk(pixels, x + 1, y)) ||
    (y + 1 < pixels.height && !hasInk(pixels, x, y + 1))
  );
}
