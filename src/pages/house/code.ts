// Loaded on demand, as one chunk.
export { showHouse } from './follow.ts';
export { switchLanguage, watchParty } from './party-language.ts';
