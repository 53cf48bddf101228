import { fold } from './sheet.ts';

/** What a heading says of the figures or marks below it. */
export interface ScoreHeading {
  /** Which game of the night. */
  number?: number;
  /** It is only a number, such as "2" or "2nd", and so could stand over a frame as well. */
  bare: boolean;
  scratch: boolean;
  handicap: boolean;
  series: boolean;
  total: boolean;
  absent: boolean;
}

const WORDS = {
  game: /^(games?|gms?|g|parties?|p|jeux?|strings?|scores?|pins|pinfall|pointages?|quilles|simple)$/,
  scratch: /^(scratch|scr|s|actual|raw|brut)$/,
  handicap: /^(handicap(s|ped)?|hdcp|hcp|hdc|hdp|hcap|hand|hc|h)$/,
  series: /^(series?|ser|ss|hs|triples?)$/,
  total: /^(totals?|tot|sum|somme)$/,
  absent: /^(absent(e|s|ees?)?|absence|abs|blind|vacant)$/,
  link: /^(no|num|with|w|incl?|including|plus|avec|is|was|n|numero|de|des|la)$/,
};

const NUMBER_WORDS = [
  /^(first|one|i|premiere?)$/,
  /^(seconde?|two|ii|deuxieme)$/,
  /^(third|three|iii|troisieme)$/,
  /^(fourth|four|iv|quatrieme)$/,
  /^(fifth|five|cinquieme)$/,
  /^(sixth|six|sixieme)$/,
];

const WITHOUT_HANDICAP =
  /\b(without|w\/o|no|sans|before|less|excl\w*)\W+(handicap|hand|hdcp|hcp)\b/;
const TELLING_NOTE = /handicap|hdcp|hcp|scratch|series/;
const ABOUT_ABSENCE =
  /(?<=absent|blind|vacant)\W+(y(es)?\W+no?|o(ui)?\W+n(on)?|bowler|player|flag)\b/;

/** Reads headings such as "Gm2", "First game", "Game 1 + hdcp" or "Scratch series". */
export function scoreHeading(heading: string): ScoreHeading | undefined {
  if (heading.length > 80) return undefined;
  const words =
    fold(heading.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' '))
      .replace(/\(.*\)|\[.*\]/g, (note) => (TELLING_NOTE.test(note) ? note : ''))
      .replace(WITHOUT_HANDICAP, 'scratch')
      .replace(ABOUT_ABSENCE, '')
      .replace(/(?<=\d)(st|nd|rd|th|ere?|re|i?eme|e)(?=\b|_|game|partie)/g, ' ')
      .replace(/(?<=game|score|partie)no/, '')
      .match(/\d+|\p{L}+/gu) ?? [];
  const numbers = new Set(words.flatMap((word) => numberOf(word) ?? []));
  const rest = words.filter((word) => numberOf(word) === undefined);
  const known = rest.every((word) => Object.values(WORDS).some((sort) => sort.test(word)));
  if (!known || numbers.size > 1 || words.every((word) => WORDS.link.test(word))) return undefined;
  const has = (sort: RegExp): boolean => rest.some((word) => sort.test(word));
  return {
    number: [...numbers][0],
    bare: rest.length === 0,
    scratch: has(WORDS.scratch),
    handicap: has(WORDS.handicap),
    series: has(WORDS.series),
    total: has(WORDS.total),
    absent: has(WORDS.absent),
  };
}

/** Whether a heading stands over one numbered game's own score. */
export function isGame(said: ScoreHeading | undefined): said is ScoreHeading {
  return said?.number !== undefined && !(said.handicap || said.series || said.total || said.absent);
}

function numberOf(word: string): number | undefined {
  if (/^\d\d?$/.test(word)) return Number(word);
  return NUMBER_WORDS.findIndex((number) => number.test(word)) + 1 || undefined;
}
