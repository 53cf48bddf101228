import { atom } from 'nanostores';

/** On a kiosk: the id of the visit on its lane, from its opening or its first game to its end. */
export const $visitId = atom<string | undefined>();
