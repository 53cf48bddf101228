// Loaded on demand, as one chunk.
export { followHouse } from './follow.ts';
export { switchLanguage, watchParty } from './party-language.ts';
