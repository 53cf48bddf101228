import { scoreHeading } from '../score-headings.ts';
import { cellOf, isSumLabel, startsAsSum, type Entry } from '../table.ts';
import { remembering } from './remembering.ts';

const SUM_WORD = /hcp|hdcp|handicap|serie|total/i;
const OTHER_FIGURE =
  /^(high (game|series)|(team )?points( won)?|(games )?won|games|team \d+|.+ (totals?|average|avg)|(plus )?(haut|meilleure?) (simple|triple|s[eé]rie)|points gagn[eé]s|parties|[eé]quipe \d+)$/i;

/** A row's name as it is written, in one cell or two. */
export function writtenName(entry: Entry): string {
  return (
    cellOf(entry, 'name') || `${cellOf(entry, 'firstName')} ${cellOf(entry, 'lastName')}`.trim()
  );
}

/** Makes the test of whether a row adds up or averages others, and so holds nobody's games. */
export function sumFinder(): (entry: Entry) => boolean {
  const isLabel = remembering(namesSum);
  return (entry) => {
    const [date, week] = [cellOf(entry, 'date'), cellOf(entry, 'week')];
    // With a row for each game or week, a sum says so in place of the game's or the week's number.
    if (isLabel(cellOf(entry, 'gameNumber')) || isLabel(week)) return true;
    if (/\d/.test(date) && cellOf(entry, 'id')) return false;
    const name = writtenName(entry);
    if (!name) return startsAsSum(entry);
    if (isLabel(name) || isLabel(date)) return true;
    // "Average Joe" is a bowler as long as he has a night, on his row or above the header.
    return !date && !/\d/.test(week) && startsAsSum(entry);
  };
}

/** Whether a cell is a label such as "Team total" or "With handicap". */
function namesSum(cell: string): boolean {
  if (isSumLabel(cell) || OTHER_FIGURE.test(cell)) return true;
  return SUM_WORD.test(cell) && scoreHeading(cell) !== undefined;
}
