import type { Meaning } from './rows.ts';
import { isGame, scoreHeading } from './score-headings.ts';
import { squash } from './sheet.ts';

/** How many rows that are not empty are searched for the header. */
export const HEADER_ROWS = 50;

/** Each column's headings. Where a file has two of them, the one listed first is read. */
// Not translated: words to look for.
const SPELLINGS = {
  id: 'id, player id, bowler id, member id, league id, matricule, identifiant, id joueur, id du joueur, id number, id no, id code, player code, player number, player no, bowler number, bowler no, member number, member no, membership number, numéro de membre, no de membre, n° de membre, numéro de joueur, no de joueur, no joueur, n° de joueur, n° joueur, numéro du joueur, no du joueur, numéro de quilleur, no de quilleur, no quilleur, n° de quilleur, n° quilleur, code',
  firstName:
    'first name, first, given name, given names, given, forename, fname, player first name, bowler first name, prénom, prénoms, prénom du joueur, prénom du quilleur',
  lastName:
    'last name, last, surname, family name, lname, player last name, bowler last name, nom de famille, nom famille',
  name: "bowler, player, bowler name, player name, bowler's name, player's name, full name, name, names, member name, member, bowlers, players, last first, first last, last name first name, first name last name, first and last name, nom complet, nom du joueur, nom du quilleur, nom et prénom, prénom et nom, nom prénom, prénom nom, joueur, joueuse, joueurs, quilleur, quilleuse, quilleurs, joueuses, quilleuses, joueur(se), joueur/joueuse, quilleur(se), quilleur/quilleuse, nom des joueurs, noms, membre, nom",
  team: "team name, team, teams, nom de l'équipe, nom d'équipe, nom équipe, équipe, équipes, éq",
  rank: "team rank, team ranking, rank, ranking, rang de l'équipe, rang, classement",
  date: 'date, game date, date bowled, date played, match date, bowling date, date of game, date time, date and time, timestamp, played on, bowled on, date de la partie, date et heure, date heure, date de la soirée, soirée, played, when, day, jour',
  week: 'week, wk, week number, week no, week num, wk no, week of, semaine, sem, no de semaine, semaine no, n° de semaine, semaine n°, numéro de semaine, semaine du',
  time: 'time, start time, game time, time of day, heure, heure de début',
  score:
    'score, scratch score, scratch, game score, final score, total score, scores, pointage, pointage sans handicap, pointages, résultat, result, pinfall, total pins, total des quilles, quilles abattues, total, pins, points, quilles',
  kind: 'kind, kind of game, game kind, pin game, type of game, type de jeu, type de quilles, sorte de jeu, sorte de quilles',
  frames: 'frames, number of frames, no of frames, frame count, carreaux, nombre de carreaux',
  random: 'random, random game, aléatoire, au hasard',
  gameKey: 'game key, clé de partie, clé de la partie',
  gameNumber:
    'game number, game no, game num, game, gm, numéro de partie, no de partie, n° de partie, no partie, partie no, partie n°, partie',
  present: 'present, presence, attended, attendance, présente, présences',
} satisfies Partial<Record<Meaning, string>>;

/** Headings that may stand over the kind of game, or over something else. */
const LOOSE_KIND = [
  'gametype',
  'type',
  'typedepartie',
  'sorte',
  'discipline',
  'variant',
  'format',
  'pintype',
  'game',
  'jeu',
  'pins',
  'quilles',
];

const SIGN_BEFORE_FRENCH =
  /^# ?(?=(d['e] ?)?([eé]q|joueur|quilleur|membre|carte|semaine|partie\b))/i;

export type Field = keyof typeof SPELLINGS;

const HEADINGS = Object.entries(SPELLINGS).map(
  ([field, list]) => [field as Field, list.split(', ').map(squash)] as const,
);
const KNOWN = new Set(HEADINGS.flatMap(([, spellings]) => spellings));

/** How many of these cells are headings, to tell a header from a title. */
export function knownHeadings(cells: string[]): number {
  return cells.filter((cell) => {
    const said = scoreHeading(cell);
    return (isGame(said) && !said.bare) || keysOf(cell).some((key) => KNOWN.has(key));
  }).length;
}

/** Whether a heading is one of a field's spellings. */
export function spells(heading: string, field: Field): boolean {
  const keys = keysOf(heading);
  return HEADINGS.some(([name, all]) => name === field && keys.some((key) => all.includes(key)));
}

/** A heading with its number sign as a word: "Team #" is "Team no", and "# équipe" is "no équipe". */
export function withNumberWord(heading: string): string {
  return heading.replace(/(?<=\p{L}) ?#$/u, ' no').replace(SIGN_BEFORE_FRENCH, 'no ');
}

/** The places of the headings that may stand over the kind of game, the likeliest first. */
export function looseKinds(headings: string[]): number[] {
  return placesOf(headings.map(keysOf), LOOSE_KIND);
}

/** What each column means, going by the headings alone. */
export function meaningsOf(headings: string[]): Meaning[] {
  const keys = headings.map(keysOf);
  const places = new Map(HEADINGS.map(([field, all]) => [field, placesOf(keys, all)[0]]));
  const games = gamePlaces(headings, places.get('score'));
  if (games.length > 0) places.delete('score');
  // Among "Second" and "Third", "First" is no first name.
  if (games.includes(places.get('firstName') ?? -1)) places.delete('firstName');

  // Beside Prénom, Nom is the last name; beside Surname, Name is the first.
  const [plainName] = placesOf(keys, ['name', 'nom']);
  const [first, last] = [places.get('firstName'), places.get('lastName')];
  if ((first === undefined) !== (last === undefined)) {
    places.set(first === undefined ? 'firstName' : 'lastName', plainName);
  }

  return headings.map((heading, place) => {
    if (games.includes(place)) return 'score';
    if (scoreHeading(heading)?.absent) return 'absent';
    return [...places].find(([, at]) => at === place)?.[0] ?? 'none';
  });
}

/** Bare numbers are games too, unless they stand beside Score or run to ten, as frames do. */
function gamePlaces(headings: string[], scorePlace: number | undefined): number[] {
  const games = headings.flatMap((heading, place) => {
    const said = scoreHeading(heading);
    return isGame(said) ? [{ place, bare: said.bare }] : [];
  });
  const named = games.filter(({ bare }) => !bare).map(({ place }) => place);
  if (named.length > 0) return named;
  // "First" is a first name, unless "Second" follows it.
  const bare = games
    .map(({ place }) => place)
    .filter(
      (place) => !spells(headings[place] ?? '', 'firstName') || isSecond(headings[place + 1]),
    );
  const score = headings[scorePlace ?? -1];
  if (bare.length >= 10 || keysOf(score ?? '').includes('score')) return [];
  return bare.length === 1 && score !== undefined ? [] : bare;
}

function isSecond(heading = ''): boolean {
  return scoreHeading(heading)?.number === 2;
}

function placesOf(keys: string[][], spellings: string[]): number[] {
  return spellings.flatMap((spelling) => {
    const exact = keys.findIndex(([key]) => key === spelling);
    const place = exact >= 0 ? exact : keys.findIndex((readings) => readings.includes(spelling));
    return place >= 0 ? [place] : [];
  });
}

/** The ways to read a heading: whole, without a note in brackets, or as one of two languages. */
function keysOf(heading: string): string[] {
  if (heading.length > 80) return [];
  // "Team #" is not the team's name, and "Player #" is not the player's.
  const whole = squash(withNumberWord(heading));
  if (KNOWN.has(whole)) return [whole];
  const said = scoreHeading(heading);
  if (said?.series) return [whole];
  if (said?.scratch && !said.total && !said.handicap && !said.number) return ['scratch'];
  const bare = heading.replace(/\(.*\)|\[.*\]/g, '');
  // "Score (with handicap)" is not the score.
  if (/handicap|hdcp|hcp|#$/i.test(heading) || SIGN_BEFORE_FRENCH.test(heading)) return [whole];
  const halves = bare.split('/').map(squash);
  return halves.every((half) => KNOWN.has(half)) ? halves : [squash(bare)];
}
