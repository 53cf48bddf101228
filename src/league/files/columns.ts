import { phrase, str, type Wording } from '../../language/phrase.ts';
import { knownHeadings, meaningsOf } from './headings.ts';
import { Refusal } from './limits.ts';
import type { FileColumn, Meaning, Meanings, Problem } from './rows.ts';
import { scoreHeading } from './score-headings.ts';
import type { Header, Sheet, SheetRow } from './sheet.ts';
import type { TimeSlicer } from './time-slicer.ts';
import { quote } from './values.ts';

const NAMES = ['name', 'firstName', 'lastName', 'id', 'team'] as const;

/** What a roster's columns can mean, in the order in which they are offered. */
export const ROSTER_MEANINGS: readonly Meaning[] = [
  'none',
  ...NAMES,
  'teamNumber',
  'rank',
  'memberNumber',
  'awardGroup',
];

/** What the columns of a file of scores can mean, in the order in which they are offered. */
export const SCORE_MEANINGS: readonly Meaning[] = [
  'none',
  'score',
  'date',
  'week',
  ...NAMES,
  'teamNumber',
  'memberNumber',
  'absent',
  'present',
  'substitute',
  'substituteName',
  'gameNumber',
  'time',
  'kind',
  'frames',
  'random',
  'gameKey',
];

/** The same, for a file that fills a season, which also has use for a row's own figures. */
export const CELL_MEANINGS: readonly Meaning[] = [
  ...SCORE_MEANINGS,
  'average',
  'handicap',
  'entering',
  'opponent',
  'lane',
  'match',
];

/** A meaning that at most one column has. */
export type SingleMeaning = Exclude<Meaning, 'none' | 'score' | 'absent'>;

const SAMPLES_SHOWN = 3;

/** A column's place in a row, from 0, and the game that its heading names. */
interface GameColumn {
  place: number;
  number?: number;
}

/** Where each field stands in a row, from 0. `score` is set only where a row is one game. */
export type Columns = Partial<Record<SingleMeaning | 'score', number>> & {
  /** A league sheet's Game 1, Game 2 and so on, in that order. */
  games: GameColumn[];
  /** The columns that mark a bowler absent. `headed` ones say so in their heading. */
  absences: (GameColumn & { headed: boolean })[];
};

/** The cells below a header: all of them, and the first rows that are not totals. */
export interface Evidence {
  rows: string[][];
  sample: string[][];
}

/** What differs between the sorts of file while their columns are worked out. */
export interface TableSchema {
  meanings: readonly Meaning[];
  /** What each heading means, for a sort of file that has headings of its own. */
  readHeadings?: (headings: string[]) => Meaning[];
  /** The names of the columns that are needed and missing. */
  lacking: (columns: Columns, above: Pick<Header, 'sheet' | 'titles'>) => Wording[];
  /** Turns sheets that are laid out in another way into plain tables. */
  reshape?: (sheets: Sheet[], slicer: TimeSlicer) => Promise<Sheet[]>;
  /** Whether a row such as "Week, 5" only looks like a header. */
  isTitle?: (row: SheetRow) => boolean;
  /** Corrects or doubts the meanings that the headings gave, going by the cells. */
  review?: (columns: FileColumn[], headings: string[], evidence: Evidence) => void;
  /** Why the file cannot be read, where there is more to say than that a column is missing. */
  refusal?: (header: Header, columns: Columns, rows: string[][]) => Refusal | undefined;
}

/** Whether several columns can have this meaning at once. */
export function isRepeatable(meaning: Meaning): meaning is 'none' | 'score' | 'absent' {
  return meaning === 'none' || meaning === 'score' || meaning === 'absent';
}

/** Whether saying what a column means may answer this problem. */
export function asksAboutColumns({ code }: Problem): boolean {
  return code === 'no-header' || code === 'column-meaning';
}

/** A column's heading as a message quotes it. */
export function quoteHeading({ heading, shownAs }: FileColumn): Wording {
  return quote(shownAs ?? heading);
}

/** Each column with the meaning that its heading and its cells suggest. */
export function guessed(
  { headings, labels, names }: Header,
  evidence: Evidence,
  schema: TableSchema,
): FileColumn[] {
  const { readHeadings = meaningsOf } = schema;
  const columns = readHeadings(headings).map((meaning, place): FileColumn => {
    const cells = new Set(evidence.sample.flatMap((row) => row[place] || []));
    return {
      heading: labels[place] ?? '',
      ...(names[place] !== labels[place] && { shownAs: names[place] }),
      samples: [...cells].slice(0, SAMPLES_SHOWN),
      meaning: schema.meanings.includes(meaning) ? meaning : 'none',
    };
  });
  schema.review?.(columns, headings, evidence);
  return columns;
}

/** The columns with the user's choices made. A chosen column takes its meaning from any other. */
export function chosen(
  columns: FileColumn[],
  meanings: Meanings,
  schema: TableSchema,
): FileColumn[] {
  const choices = columns.map(({ heading }) =>
    schema.meanings.find((meaning) => meaning === meanings[heading]),
  );
  return columns.map((column, place) => {
    const choice = choices[place];
    const meaning = choice ?? column.meaning;
    const taken = !isRepeatable(meaning) && ![-1, place].includes(choices.indexOf(meaning));
    if (!choice && !taken) return column;
    const { reason: _reason, doubt: _doubt, ...rest } = column;
    return { ...rest, meaning: taken ? 'none' : meaning };
  });
}

/** Where the fields stand, given each column's meaning. */
export function columnsOf(headings: string[], meanings: Meaning[]): Columns {
  const columns: Columns = { games: [], absences: [] };
  for (const [place, meaning] of meanings.entries()) {
    if (!isRepeatable(meaning)) columns[meaning] = place;
    else if (meaning !== 'none') {
      const said = scoreHeading(headings[place] ?? '');
      const column = { place, number: said?.number };
      if (meaning === 'score') columns.games.push(column);
      else columns.absences.push({ ...column, headed: said?.absent ?? false });
    }
  }
  const { games, absences } = columns;
  const numbers = new Set(games.flatMap(({ number }) => number ?? []));
  if (numbers.size === games.length) games.sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  else if (games.length === 1) columns.score = games.pop()?.place;
  else for (const [index, game] of games.entries()) game.number = index + 1;
  // Where a column of marks follows each game, it is about that game alone.
  const before = absences.map(({ place }) => games.find((game) => game.place === place - 1));
  if (absences.length > 1 && before.every(Boolean)) {
    for (const [index, absence] of absences.entries()) absence.number ??= before[index]?.number;
  }
  return columns;
}

/** Refuses to go on while a column is missing or in doubt. */
export function checkColumns(
  header: Header,
  all: FileColumn[],
  rows: string[][],
  schema: TableSchema,
): void {
  const { headings, line } = header;
  const columns = columnsOf(
    headings,
    all.map(({ meaning }) => meaning),
  );
  const refusal = schema.refusal?.(header, columns, rows);
  if (refusal) throw refusal;
  const doubt = all.find((column) => column.doubt)?.doubt;
  if (doubt) throw new Refusal('column-meaning', doubt, line);
  const names = schema.lacking(columns, header);
  if (names.length === 0) return;
  throw new Refusal(
    'no-header',
    knownHeadings(headings) === 0
      ? phrase(
          str`No header was found that names ${names}. Say which column holds what, or add a row of headings.`,
        )
      : phrase(
          str`The header lacks ${names}. Say which column holds what is missing, or add it to the file.`,
        ),
    line,
  );
}
