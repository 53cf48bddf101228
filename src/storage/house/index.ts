// The centre's name, logo and language.
export { $houseCopy } from './copy.ts';
export { changeHouse, renameHouse, $storedHouse } from './house.ts';
