import { phrase, str, type Phrase, type Wording } from '../../language/phrase.ts';
import {
  quoteHeading,
  ROSTER_MEANINGS,
  type Columns,
  type Evidence,
  type TableSchema,
} from './columns.ts';
import { knownHeadings } from './headings.ts';
import { hasName } from './names.ts';
import type { FileColumn } from './rows.ts';
import { reviewLeagueColumns } from './scores/league-columns.ts';
import { squash } from './sheet.ts';
import { isBlank } from './values.ts';

const GENDER = /^(gender|sex|sexe|genre|mf|mw|hf)$/;

/** The headings of an award group, the likeliest first. */
const AWARD_GROUP = [
  /^(awards?|prize)(group|category|division|class)$|^(groupe|categorie)(de|pourles)?(prix|bourses)$/,
  GENDER,
  /^(category|categorie|division|div|class|classe|group|groupe|agegroup|groupedage)$/,
];

const GENDERS = {
  men: { name: phrase('Men'), marks: /^(m|male|m[ae]n|h|hommes?|masculin)$/ },
  women: { name: phrase('Women'), marks: /^(f|w|female|wom[ae]n|femmes?|dames?|feminin)$/ },
  boys: { name: phrase('Boys'), marks: /^(b|boys?|garcons?)$/ },
  girls: { name: phrase('Girls'), marks: /^(g|girls?|filles?)$/ },
};

/** How a roster's columns are found. */
export const ROSTER: TableSchema = {
  meanings: ROSTER_MEANINGS,
  lacking,
  review,
  // A roster needs only names, so a title such as "Players" would pass for its header.
  isTitle: ({ cells }) => knownHeadings(cells) < 2,
};

/** The group that a mark such as F or “homme” stands for. */
export function genderOf(mark: string): Phrase | undefined {
  return Object.values(GENDERS).find(({ marks }) => marks.test(squash(mark)))?.name;
}

/** Makes the reader of a column of award groups. Under a heading such as Gender, F is Women. */
export function awardGroupReader(
  heading: string,
  cells: readonly string[],
): (cell: string) => Wording {
  if (!GENDER.test(squash(heading))) return (cell) => cell;
  // In French, G is for garçon, and F beside it for fille.
  const areYouths =
    /^(sexe|genre)$/.test(squash(heading)) && cells.some((cell) => /^g$/i.test(cell));
  const youths = new Map(
    areYouths
      ? [
          ['g', GENDERS.boys.name],
          ['f', GENDERS.girls.name],
        ]
      : [],
  );
  return (cell) => youths.get(squash(cell)) ?? genderOf(cell) ?? cell;
}

function lacking(columns: Columns): Wording[] {
  if (hasName(columns)) return [];
  return [
    ...(columns.firstName === undefined ? [phrase('First name')] : []),
    ...(columns.lastName === undefined ? [phrase('Last name')] : []),
  ];
}

function review(columns: FileColumn[], headings: string[], evidence: Evidence): void {
  reviewLeagueColumns(columns, headings, evidence, ROSTER_MEANINGS);
  const unread = (heading: RegExp): FileColumn | undefined =>
    columns.find(
      ({ meaning }, at) => meaning === 'none' && heading.test(squash(headings[at] ?? '')),
    );
  const group = AWARD_GROUP.map(unread).find(Boolean);
  if (group) group.meaning = 'awardGroup';
  doubtCountedIds(columns, evidence);
}

/** A league program may number its bowlers 1, 2, 3, which is also what is left of 0001, 0002, 0003. */
function doubtCountedIds(columns: FileColumn[], { sample }: Evidence): void {
  const place = columns.findIndex(({ meaning }) => meaning === 'id');
  const column = columns[place];
  const cells = sample.map((row) => row[place] ?? '').filter((cell) => !isBlank(cell));
  if (!column || cells.length < 2 || !cells.every((cell) => /^\d{1,3}$/.test(cell))) return;
  const hasNumbers = columns.some(({ meaning }) => meaning === 'memberNumber');
  column.meaning = hasNumbers ? 'none' : 'memberNumber';
  column.doubt = phrase(
    str`${quoteHeading(column)} holds numbers too short for ids, so ids will be made up. If a spreadsheet dropped their leading zeros, format the column as Text and type them again instead.`,
  );
}
