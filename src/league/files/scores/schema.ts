import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import type { Columns, TableSchema } from '../columns.ts';
import { HEADINGS } from '../export-words.ts';
import { Refusal } from '../limits.ts';
import { hasName } from '../names.ts';
import type { Meaning } from '../rows.ts';
import { scoreHeading } from '../score-headings.ts';
import type { Header, Sheet } from '../sheet.ts';
import { quote } from '../values.ts';
import { fromGamesDown } from './games-down.ts';
import { reviewLeagueColumns } from './league-columns.ts';
import { notesAbove, onlyNotes, withTabNotes } from './notes.ts';
import { ADDED_SHOWN_AS } from './plain-table.ts';
import { reviewScoreColumns } from './score-columns.ts';
import { fromWeeksAcross } from './weeks-across.ts';

/** How the table in a file of scores is found, given what its columns may mean. */
export function scoreSchema(meanings: readonly Meaning[]): TableSchema {
  return {
    meanings,
    lacking,
    async reshape(sheets, slicer) {
      const plain: Sheet[] = [];
      for (const sheet of withTabNotes(sheets)) {
        const rows =
          (await fromGamesDown(sheet.rows, slicer)) ?? (await fromWeeksAcross(sheet.rows, slicer));
        plain.push(rows ? { ...sheet, rows, shownAs: ADDED_SHOWN_AS } : sheet);
        await slicer.pause(0);
      }
      return plain;
    },
    isTitle: (row) => onlyNotes(row) !== undefined,
    review(columns, headings, evidence) {
      reviewScoreColumns(columns, headings, evidence);
      reviewLeagueColumns(columns, headings, evidence, meanings);
    },
    refusal(header, columns) {
      const [first] = lacking(columns, header);
      return first === HEADINGS.score ? noGameScores(header) : undefined;
    },
  };
}

/** Whether some column says whose each row is. */
export function namesBowlers(columns: Columns): boolean {
  const { id, memberNumber, firstName, lastName } = columns;
  return hasName(columns) || (id ?? memberNumber ?? firstName ?? lastName) !== undefined;
}

/** A table of dates and scores alone is one bowler's history, and the reader then asks whose. */
function lacking(columns: Columns, above: Pick<Header, 'sheet' | 'titles'>): Wording[] {
  const { date, week, score, games } = columns;
  const notes = notesAbove(above);
  const hasNights = (date ?? week) !== undefined;
  const hasScores = score !== undefined || games.length > 0;
  return [
    ...(namesBowlers(columns) || (hasNights && hasScores) ? [] : [HEADINGS.bowler]),
    ...(hasNights || (notes.date ?? notes.week) ? [] : [HEADINGS.date]),
    ...(hasScores ? [] : [HEADINGS.score]),
  ];
}

function noGameScores({ headings, line, sheet }: Header): Refusal | undefined {
  const telling = headings.find((heading) => scoreHeading(heading)?.series);
  const added = headings.find((heading) => {
    const said = scoreHeading(heading);
    return said?.handicap && /\W|\d/.test(heading);
  });
  const shown = (heading: string): Wording => quote(sheet.shownAs?.get(heading) ?? heading);
  const cause = telling
    ? phrase(
        str`${shown(telling)} adds up several games, and no column gives each game's own score.`,
      )
    : added &&
      phrase(str`${shown(added)} includes handicap, and no column gives each game's own score.`);
  if (!cause) return undefined;
  const cure = phrase('Add the scratch scores, or say which columns hold them.');
  return new Refusal('no-header', joined([cause, cure]), line);
}
