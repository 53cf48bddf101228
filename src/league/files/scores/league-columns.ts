// The columns that a league's sheet has beside its names and scores.

import { phrase, str } from '../../../language/phrase.ts';
import { quoteHeading, type Evidence } from '../columns.ts';
import { isDate, lacksYear } from '../dates.ts';
import { withNumberWord } from '../headings.ts';
import { isId, isMemberNumber } from '../ids.ts';
import type { FileColumn, Meaning } from '../rows.ts';
import { squash } from '../sheet.ts';
import { isBlank, quote, yesOrNo } from '../values.ts';
import { splitWeek } from './notes.ts';
import { saysSubstitute } from './substitutes.ts';

const NUMBER = '(no?|num|number|numero|id)';
const AVERAGE = '(avg|ave|average|moy|moyenne)';
const MEMBER = new RegExp(
  `^((member(ship)?|card|cert(ification)?|sanction|national|association|registration|licen[cs]e)${NUMBER}|(usbc|ctf|c5|btba|tba)(member|card)?${NUMBER}?|(no?|numero)(de)?(membre|licence|carte)|(membre|carte)(no?|numero)|cartedemembre)$`,
);

const HEADINGS: [Meaning, RegExp][] = [
  ['memberNumber', MEMBER],
  ['teamNumber', new RegExp(`^((team|tm|equipe)${NUMBER}|(no?|numero)(d|del)?eq(uipe)?)$`)],
  [
    'substitute',
    /^(is)?(sub|subst|substitut(e|ing|s)?|subbing|spare|remplacante?|remplace)(for|pour|de|yn|on|name)?$/,
  ],
  [
    'entering',
    new RegExp(
      `^(entering|ent|book|start(ing)?)${AVERAGE}$|^${AVERAGE}((de)?depart|initiale|dentree)$`,
    ),
  ],
  [
    'opponent',
    new RegExp(
      `^(opponents?|opp|opposing|vs|versus|against|adversaires?|equipeadverse|contre)(team)?(name|${NUMBER})?$`,
    ),
  ],
  ['lane', new RegExp(`^((start(ing)?)?lanes?(pair)?|pair|(paired)?allees?|pistes?)${NUMBER}?$`)],
  ['match', new RegExp(`^(match(up)?|rencontre)${NUMBER}?$`)],
  ['average', new RegExp(`^${AVERAGE}$`)],
  ['handicap', /^(\d\d0?)?(handicap|hdcp|hcp|hdc|hdp|hcap|hand|hc)(\d\d+(of\d+)?)?$/],
];

/** Gives their meanings, of those offered, to columns of weeks, numbers, substitutes and averages. */
export function reviewLeagueColumns(
  columns: FileColumn[],
  headings: string[],
  { rows, sample }: Evidence,
  offered: readonly Meaning[],
): void {
  const has = (meaning: Meaning): boolean => columns.some((other) => other.meaning === meaning);
  const keys = headings.map((heading) => squash(withNumberWord(heading)));
  const cellsAt = (place: number, from = sample): string[] =>
    from.map((row) => row[place] ?? '').filter((cell) => !isBlank(cell));

  for (const [place, column] of columns.entries()) {
    const cells = cellsAt(place);
    const most = (test: (cell: string) => unknown): boolean =>
      cells.filter(test).length > cells.length / 2;
    const { meaning } = column;
    if (meaning === 'week' && most(isNight)) column.meaning = has('date') ? 'none' : 'date';
    if (meaning === 'date' && !has('week') && most((cell) => splitWeek(cell)?.rest === '')) {
      column.meaning = 'week';
    }
    if (meaning === 'id' && !has('memberNumber')) {
      const isHeadedSo = MEMBER.test(keys[place] ?? '');
      const areLong = cells.length > 0 && cells.every(isMemberNumber);
      if (areLong || (isHeadedSo && !cells.every(isId))) column.meaning = 'memberNumber';
    }
  }

  // Under Opponent or Lane, "Bye" and "Vacant" do not say that the row's own bowler was absent.
  for (const [place, column] of columns.entries()) {
    const [meaning = 'none'] =
      HEADINGS.find(([, heading]) => heading.test(keys[place] ?? '')) ?? [];
    if (column.meaning !== 'absent' || !['opponent', 'lane', 'match'].includes(meaning)) continue;
    column.meaning = 'none';
    delete column.doubt;
  }

  for (const [meaning, heading] of HEADINGS) {
    const place = columns.findIndex(
      (column, at) => column.meaning === 'none' && !column.doubt && heading.test(keys[at] ?? ''),
    );
    const column = columns[place];
    if (!column || has(meaning) || !offered.includes(meaning)) continue;
    // "Spare" is also what Canadian leagues call a substitute, but a count of spares is no mark.
    if (keys[place] === 'spare' && cellsAt(place).some((cell) => /\d/.test(cell))) continue;
    column.meaning = meaning;
    delete column.reason;
    if (meaning === 'substitute' && !/(for|pour|de|remplace)$/.test(keys[place] ?? '')) {
      askAboutNames(column, cellsAt(place, rows));
    }
  }
}

/** Under Week, “3 févr.” is a date, though “3/10” may be week 3 of 10. */
function isNight(cell: string): boolean {
  return isDate(cell) || (/\p{L}/u.test(cell) && lacksYear(cell));
}

/** A name under "Sub" may be who bowled, or who was replaced. */
function askAboutNames(column: FileColumn, cells: string[]): void {
  const name = cells.find(
    (cell) => /\p{L}{2}/u.test(cell) && yesOrNo(cell) === undefined && !saysSubstitute(cell),
  );
  if (!name) return;
  column.meaning = 'substituteName';
  column.doubt = phrase(
    str`${quoteHeading(column)} holds names, such as ${quote(name)}. Did they bowl the scores on their rows?`,
  );
}
