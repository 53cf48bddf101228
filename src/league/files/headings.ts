import { squash } from './sheet.ts';

/** How many rows that are not empty are searched for the header. */
export const HEADER_ROWS = 50;

/** Each column's headings. Where a file has two of them, the one listed first is read. */
const SPELLINGS = {
  id: 'id, player id, bowler id, member id, league id, identifiant, id joueur, id du joueur, id number, id no, id code, player code, player number, player no, bowler number, bowler no, member number, member no, membership number, numéro de membre, no de membre, n° de membre, numéro de joueur, no de joueur, no joueur, matricule, code',
  firstName:
    'first name, first, given name, given names, given, forename, fname, player first name, bowler first name, prénom, prénoms',
  lastName:
    'last name, last, surname, family name, lname, player last name, bowler last name, nom de famille',
  name: "bowler, player, bowler name, player name, bowler's name, player's name, full name, name, names, member name, member, bowlers, players, last first, first last, last name first name, first name last name, first and last name, nom complet, nom du joueur, nom du quilleur, nom et prénom, prénom et nom, nom prénom, prénom nom, joueur, joueuse, joueurs, quilleur, quilleuse, quilleurs, membre, nom",
  team: "team name, team, teams, nom de l'équipe, nom d'équipe, nom équipe, équipe",
  rank: "team rank, team ranking, rank, ranking, rang de l'équipe, rang, classement",
  date: 'date, game date, date bowled, date played, match date, bowling date, date of game, date time, date and time, timestamp, played on, bowled on, date de la partie, date et heure, date heure, played, when, day, jour',
  time: 'time, start time, game time, time of day, heure',
  score:
    'score, scratch score, scratch, game score, final score, total score, scores, pointage, résultat, result, pinfall, total pins, total, pins, points, quilles',
  kind: 'kind, kind of game, game kind, pin game, type of game, type de jeu, type de quilles, sorte de jeu',
  frames: 'frames, number of frames, no of frames, frame count, carreaux, nombre de carreaux',
  random: 'random, random game, aléatoire, au hasard',
  gameKey: 'game key, clé de partie',
  gameNumber: 'game number, game no, game num, game, gm, numéro de partie, no de partie, partie',
};

/** Headings that may stand over the kind of game, or over something else. */
const LOOSE_KIND = [
  'gametype',
  'type',
  'typedepartie',
  'discipline',
  'variant',
  'format',
  'pintype',
  'game',
  'jeu',
  'pins',
  'quilles',
];

const NUMBERED_GAME =
  /^(?:(?:game|gm|g|score|partie|p|jeu)(?:no)?\d{1,2}(?:score|scratch)?|\d{1,2}(?:st|nd|rd|th|re|ere|e|eme)(?:game|partie))$/;

export type Field = keyof typeof SPELLINGS;

/** Where each field stands in a row, from 0. */
export type Columns = Partial<Record<Field, number>> & {
  /** A league sheet's Game 1, Game 2 and so on, in that order. */
  games: number[];
  looseKinds: number[];
};

const HEADINGS = Object.entries(SPELLINGS).map(
  ([field, list]) => [field as Field, list.split(', ').map(squash)] as const,
);
const KNOWN = new Set(HEADINGS.flatMap(([, spellings]) => spellings));

/** How many of these cells are headings, to tell a header from a title. */
export function knownHeadings(cells: string[]): number {
  return cells.flatMap(keysOf).filter((key) => KNOWN.has(key) || NUMBERED_GAME.test(key)).length;
}

/** The columns that a row would name, were it the header. */
export function columnsOf(cells: string[]): Columns {
  const keys = cells.map(keysOf);
  const placeOf = (spelling: string): number => {
    const exact = keys.findIndex(([key]) => key === spelling);
    return exact >= 0 ? exact : keys.findIndex((readings) => readings.includes(spelling));
  };
  const placesOf = (spellings: string[]): number[] =>
    spellings.map(placeOf).filter((place) => place >= 0);
  const columns: Columns = { games: [], looseKinds: placesOf(LOOSE_KIND) };
  for (const [field, spellings] of HEADINGS) [columns[field]] = placesOf(spellings);

  // Beside Prénom, Nom is the last name; beside Surname, Name is the first.
  const [plainName] = placesOf(['name', 'nom']);
  if (columns.firstName !== undefined) columns.lastName ??= plainName;
  else if (columns.lastName !== undefined) columns.firstName = plainName;

  const matching = (pattern: RegExp): number[] =>
    keys.flatMap(([key = ''], place) => (pattern.test(key) ? [place] : []));
  const numberAt = (place: number): number => Number(keys[place]?.[0]?.replace(/\D/g, ''));
  columns.games = matching(NUMBERED_GAME);
  // Bare numbers are games too, unless they stand beside a score or run to ten, as frames do.
  const bare = matching(/^\d\d?$/);
  if (columns.games.length === 0 && bare.length < 10 && placeOf('score') < 0) columns.games = bare;
  columns.games.sort((a, b) => numberAt(a) - numberAt(b));
  return columns;
}

/** The ways to read a heading: whole, without a note in brackets, or as one of two languages. */
function keysOf(heading: string): string[] {
  if (heading.length > 80) return [];
  // "Team #" is not the team's name, and "Player #" is not the player's.
  const whole = squash(heading.replace(/(?<=\p{L}) ?#$/u, ' no'));
  if (KNOWN.has(whole)) return [whole];
  const bare = heading.replace(/\(.*\)|\[.*\]/g, '');
  // "Score (with handicap)" is not the score.
  if (/handicap|hdcp|hcp|#$/i.test(heading)) return [whole];
  const halves = bare.split('/').map(squash);
  return halves.every((half) => KNOWN.has(half)) ? halves : [squash(bare)];
}
