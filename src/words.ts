export { legalPlays } from './plugins/games/words/engine/legal-plays.ts';
export { readGcg } from './plugins/games/words/gcg/read.ts';
export { buildLexicon, type Lexicon } from './plugins/games/words/lexicon/lexicon.ts';
export type { Play } from './plugins/games/words/rules/play.ts';
