import * as v from 'valibot';

/** The largest picture that can be chosen: as a file, and in pixels a side. */
export const LARGEST_LOGO = { megabytes: 5, pixels: 8000 };

/** The most that is stored of one picture: pixels a side, and characters of its `data:` address. */
export const STORED_LOGO = { pixels: 512, characters: 200_000 };

/** A logo as it was redrawn. Both are PNGs at `data:` addresses, on a background of their own. */
export interface Logo {
  picture: string;
  /** The same on a square, for the installed app and the browser's tab. */
  icon: string;
}

const PREFIX = 'data:image/png;base64,';

/** Every PNG begins with the same sixteen bytes, and then gives its width and height. */
const PNG = /^data:image\/png;base64,iVBORw0KGgoAAAANSUhEU[A-Za-z\d+/]{11,}={0,2}$/;

/** The file that a stored picture is. */
export function bytesOf(picture: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(picture.slice(PREFIX.length)), (byte) => byte.charCodeAt(0));
}

/** The width and height of a stored picture, from its header. */
export function sizeOf(picture: string): [width: number, height: number] {
  const numbers = new DataView(bytesOf(picture.slice(0, PREFIX.length + 32)).buffer);
  return [numbers.getUint32(16), numbers.getUint32(20)];
}

function isSmallPng(picture: string): boolean {
  const isWhole = (picture.length - PREFIX.length) % 4 === 0;
  if (picture.length > STORED_LOGO.characters || !isWhole || !PNG.test(picture)) return false;
  return sizeOf(picture).every((side) => side > 0 && side <= STORED_LOGO.pixels);
}

const png = v.pipe(v.string(), v.check(isSmallPng));

/** The stored shape. It admits no SVG and no address, whoever wrote the record. */
export const logoSchema: v.GenericSchema<Logo> = v.object({ picture: png, icon: png });
