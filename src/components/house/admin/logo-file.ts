// Makes a logo of a file. Only pixels are kept, so nothing else in the file can reach a page.
import { phrase, PhraseError, str } from '../../../language/phrase.ts';
import { LARGEST_LOGO, STORED_LOGO, type Logo } from '../../../league/house/logo.ts';
import { backingOf, inkIn, type Box } from './logo-pixels.ts';

/** The longer side of the drawing that a logo is cut from. */
const WORKING_PIXELS = 1024;

/** The share of its longer side that is left free round a transparent logo, and round an icon. */
const MARGIN = 0.08;

/** Redraws a picture as a logo, or throws the reason why it cannot be one. */
export async function logoFrom(file: File): Promise<Logo> {
  const { name } = file;
  const { megabytes } = LARGEST_LOGO;
  if (file.size > megabytes * 1e6) {
    throw new PhraseError(
      phrase(str`${name} is larger than ${megabytes} MB. Choose a smaller picture.`),
    );
  }
  const drawing = await draw(file);
  const pixels = pixelsOf(drawing, name);
  const ink = inkIn(pixels);
  if (!ink) throw new PhraseError(phrase(str`${name} is blank. Choose another picture.`));

  const { colour, isTransparent } = backingOf(pixels, ink);
  const longer = Math.max(ink.width, ink.height);
  const margins = isTransparent
    ? 2 * MARGIN * Math.sqrt(longer * Math.min(ink.width, ink.height))
    : 0;
  const square = longer * (1 + 2 * MARGIN);
  return {
    picture: framed(drawing, ink, colour, ink.width + margins, ink.height + margins),
    icon: framed(drawing, ink, colour, square, square),
  };
}

function noPicture(name: string): PhraseError {
  return new PhraseError(
    phrase(str`${name} is not a picture that can be read. Choose a PNG, JPEG, WebP or SVG file.`),
  );
}

/** As an image, an SVG runs no script and fetches nothing. */
async function draw(file: File): Promise<HTMLCanvasElement> {
  const { name } = file;
  const image = new Image();
  try {
    // A browser tells every other kind of picture by its bytes, whatever the file is called.
    const isSvg = /^\s*</.test(await file.slice(0, 1024).text());
    image.src = URL.createObjectURL(
      file.slice(0, file.size, isSvg ? 'image/svg+xml' : 'image/png'),
    );
    // Unlike `decode`, this reads only the header, so a huge picture is refused at no cost.
    await new Promise((loaded, failed) =>
      Object.assign(image, { onload: loaded, onerror: failed }),
    );
    const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const { pixels } = LARGEST_LOGO;
    if (!isSvg && Math.max(width, height) > pixels) {
      throw new PhraseError(
        phrase(
          str`${name} is more than ${pixels} {pixel|pixels} wide or high. Choose a smaller picture.`,
        ),
      );
    }
    const scale = WORKING_PIXELS / Math.max(width, height);
    const [canvas, pen] = newCanvas(width * scale, height * scale);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas;
  } catch (error) {
    throw error instanceof PhraseError ? error : noPicture(name);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A browser keeps to itself the pixels of an SVG that holds a web page. */
function pixelsOf(drawing: HTMLCanvasElement, name: string): ImageData {
  try {
    return penOf(drawing).getImageData(0, 0, drawing.width, drawing.height);
  } catch {
    throw noPicture(name);
  }
}

/** The ink in the middle of a filled frame, as the largest PNG that may be stored. */
function framed(
  drawing: HTMLCanvasElement,
  ink: Box,
  colour: string,
  width: number,
  height: number,
): string {
  for (let side = STORED_LOGO.pixels; ; side -= 64) {
    const scale = side / Math.max(width, height);
    const [canvas, pen] = newCanvas(width * scale, height * scale);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.scale(canvas.width / width, canvas.height / height);
    const [x, y] = [(width - ink.width) / 2, (height - ink.height) / 2];
    pen.drawImage(drawing, ink.x, ink.y, ink.width, ink.height, x, y, ink.width, ink.height);
    const png = canvas.toDataURL('image/png');
    if (png.length <= STORED_LOGO.characters) return png;
  }
}

function newCanvas(width: number, height: number): [HTMLCanvasElement, CanvasRenderingContext2D] {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return [canvas, Object.assign(penOf(canvas), { imageSmoothingQuality: 'high' })];
}

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
