import { defineSetting } from '../device/index.ts';

/** The house as this device last saw it, so that a page can open without the league. Unchecked. */
export const $houseCopy = defineSetting<unknown>('house', undefined, Boolean);
