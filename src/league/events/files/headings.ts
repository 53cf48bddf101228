// Not translated: these are words to look for.
// A sign-up sheet's headings are often a web form's questions, so they are read word by word.

import type { BowlerField, Meaning } from '../../files/rows.ts';
import { fold } from '../../files/sheet.ts';

/** The fields that each bowler of an entry has. */
export const BOWLER_FIELDS: readonly BowlerField[] = [
  'name',
  'firstName',
  'lastName',
  'id',
  'average',
];

/** What one heading says. `bowler` counts from 1, and is there only if the heading tells. */
interface Heading {
  field?: Meaning;
  bowler?: number;
  words: string;
}

const LONGEST_HEADING = 200;
const PERSON =
  'bowlers?|players?|members?|participants?|entrants?|captain|(?:joueu|quilleu)(?:r|se)s?|membres?|participantes?|capitaine';
const PARTNER = 'partners?|team ?mates?|partenaires?|coequipiere?s?';
const AVERAGE = 'avg|ave|average|averages|moy|moyennes?';
const ORDINALS = [
  'first|1 st|premiere?|1 er|1 re',
  'second|2 nd|deuxieme|2 e',
  'third|3 rd|troisieme|3 e',
  'fourth|4 th|quatrieme|4 e',
  'fifth|5 th|cinquieme|5 e',
  'sixth|6 th|sixieme|6 e',
];

const anyOf = (words: string): RegExp => new RegExp(`\\b(${words})\\b`);
const only = (words: string): RegExp => new RegExp(`^(${words})$`);

const NAME_WORD = `${PERSON}|${PARTNER}|names?|first|last|(sur|fore|first|last|full)name|noms?|prenom`;
const FILLER =
  'full|given|family|and|your|s|what|who|is|the|of|please|enter|doubles|bowling|team|de|du|famille|votre|complet|et|quel|qui|est|vos|des|la|le|l|double|equipe|[a-fp1-6]';
const NAME = new RegExp(`^((${NAME_WORD}|${FILLER}|${ORDINALS.join('|')}) )+$`);
const HAS_NAME_WORD = anyOf(NAME_WORD);
const FIRST_NAME = anyOf(`first(?! (${PERSON}))|firstname|given|forename|prenom`);
const LAST_NAME = anyOf('last|lastname|surname|family|famille|nom et|et nom|nom prenom|prenom nom');
const NUMBERED = new RegExp(
  `\\b(?:${PERSON}|${PARTNER}|${AVERAGE}|name|(?:pre)?nom|famille|matricule|id|p|b) ([1-6])\\b`,
);
const LETTERED = /\b(?:bowler|player|joueur|quilleur) ([a-f])\b/;
const IN_ORDER = ORDINALS.map((ordinal) => anyOf(`(${ordinal}) (${PERSON})`));
const OF_PARTNER = anyOf(PARTNER);

/** The first that fits counts. `none` is a heading that is known, and of no use. */
const FIELDS: [Meaning, RegExp][] = [
  ['email', anyOf('e ?mail|courriel|messagerie|username')],
  [
    'date',
    only(
      'timestamp|horodateur|completion time|heure de fin|date d inscription|submi\\w+( \\w+)?|(entry )?date( \\w+ed)?',
    ),
  ],
  [
    'none',
    anyOf(
      `(team|pair|combined|total) (${AVERAGE})|(${AVERAGE}) (d |de l )?(equipe|combinee|totale)`,
    ),
  ],
  ['average', anyOf(AVERAGE)],
  ['division', anyOf('division|div|category|categorie|class|classe|flight|age group|groupe d age')],
  ['squad', anyOf('squad|shift|session|time slot|escouade|releve|plage horaire|seance')],
  [
    'lane',
    only(
      '(start(ing)? |first )?(lanes?|allees?|piste)( no| number| de depart)?|(no?|numero) d allee',
    ),
  ],
  [
    'teamNumber',
    only('(team|pair|doubles|equipe) (no?|number|numero|num|id)|(no?|numero) (d |de l )?equipe'),
  ],
  [
    'team',
    only(
      '(what is )?(your )?(doubles )?(team|pair|entry)( s)?( name)?|(quel est le )?(nom (de l |d |de votre )?)?equipe',
    ),
  ],
  ['none', anyOf('phone|telephone|mobile|address|paid|fee|notes?|comments?|handicap|hdcp|status')],
  ['none', anyOf('cellulaire|adresse|payee?|paiement|frais|commentaires?|remarques?|statut')],
  ['none', anyOf('(response|respondent|submission|entry|order|transaction) id')],
  [
    'id',
    anyOf(
      'id|usbc|ctf|matricule|licen[cs]e|(member|membership|card) (no|number)|(no?|numero) (de )?(membre|carte)',
    ),
  ],
];

/** The meaning of a bowler's field. Bowlers count from 1. */
export function fieldOf(
  field: BowlerField,
  bowler: number,
): Exclude<Meaning, 'none' | 'score' | 'absent'> {
  return bowler === 1 ? field : (`${field}${bowler}` as `${BowlerField}2`);
}

/** How many of these cells are headings of a sign-up sheet. */
export function countHeadings(cells: string[]): number {
  return cells.filter((cell) => readHeading(cell).field).length;
}

/**
 * What each column means. A heading that names no bowler is about the first, and when it comes
 * again, as in “Name, Avg, Name, Avg”, about the next.
 */
export function signUpMeanings(written: string[]): Meaning[] {
  const headings = written.map(readHeading);
  const names = headings.filter(({ field }) => /name$/i.test(field ?? ''));
  // Under “Partner 1, Partner 2” nobody comes before the first partner.
  const shift = names.length > 0 && names.every(({ bowler = 1 }) => bowler > 1) ? 1 : 0;
  const meanings: Meaning[] = headings.map(() => 'none');
  const give = (place: number, meaning: Meaning): void => {
    if (!meanings.includes(meaning)) meanings[place] = meaning;
  };

  for (const [place, { field, bowler }] of headings.entries()) {
    if (!isBowlerField(field)) give(place, field ?? 'none');
    else if (bowler && bowler <= 6) give(place, fieldOf(field, Math.max(1, bowler - shift)));
  }
  for (const [place, { field, bowler, words }] of headings.entries()) {
    if (!isBowlerField(field) || bowler) continue;
    const times = headings.slice(0, place + 1).filter((other) => other.words === words).length;
    if (times <= 6) give(place, fieldOf(field, times));
  }
  for (let bowler = 1; bowler <= 6; bowler++) completeName(meanings, headings, bowler);
  return meanings;
}

/** Beside Prénom, Nom is the last name; beside Surname, Name is the first. */
function completeName(meanings: Meaning[], headings: Heading[], bowler: number): void {
  const whole = meanings.indexOf(fieldOf('name', bowler));
  const [lacking, ...others] = [fieldOf('firstName', bowler), fieldOf('lastName', bowler)].filter(
    (part) => !meanings.includes(part),
  );
  const isPlain = /(?<!full )\b(name|nom)\b/.test(headings[whole]?.words ?? '');
  if (isPlain && lacking && others.length === 0) meanings[whole] = lacking;
}

function isBowlerField(field: Meaning | undefined): field is BowlerField {
  return BOWLER_FIELDS.some((one) => one === field);
}

function readHeading(heading: string): Heading {
  if (heading.length > LONGEST_HEADING) return { words: '' };
  const text = fold(heading)
    .replace(/\((first|last|bowler \d|partner)\)/, ' $1')
    .replace(/\(.*\)|\[.*\]/g, '')
    .replace(/#\s*$/, ' no')
    .replace(/^#\s*(?=equipe|membre)/, 'no ')
    .replace(/\b(no|n°)\W*(?=\d)/, '');
  const words = (text.match(/\p{L}+|\d+/gu) ?? []).join(' ');
  const field = FIELDS.find(([, pattern]) => pattern.test(words))?.[0] ?? nameField(words);
  return { field, bowler: bowlerOf(words), words };
}

function nameField(words: string): BowlerField | undefined {
  if (!NAME.test(`${words} `) || !HAS_NAME_WORD.test(words)) return undefined;
  const [isFirst, isLast] = [FIRST_NAME.test(words), LAST_NAME.test(words)];
  if (isFirst === isLast) return 'name';
  return isFirst ? 'firstName' : 'lastName';
}

function bowlerOf(words: string): number | undefined {
  const letter = LETTERED.exec(words)?.[1];
  const number =
    Number(NUMBERED.exec(words)?.[1] ?? 0) ||
    IN_ORDER.findIndex((ordinal) => ordinal.test(words)) + 1 ||
    (letter && 'abcdef'.indexOf(letter) + 1);
  if (OF_PARTNER.test(words)) return (number || 1) + 1;
  return number || undefined;
}
