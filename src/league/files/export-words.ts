// The headings and the cell words of the exports that import again. The readers know them in English
// and in French. A file in any other language is put into English first, by that language's messages.
import { inEnglish, phrase, str, type Phrase, type Wording } from '../../language/phrase.ts';
import { wordsOf, type Language } from '../../language/wording.ts';
import { upTo } from '../lists.ts';
import { squash, type Sheet } from './sheet.ts';

/** The headings of the players', teams' and games' files. */
export const HEADINGS = {
  id: phrase('Id', { id: 'heading-id', desc: 'Heads a file’s column of players’ ids' }),
  firstName: phrase('First name'),
  lastName: phrase('Last name'),
  memberNumber: phrase('Member number'),
  awardGroup: phrase('Award group'),
  team: phrase('Team'),
  rank: phrase('Rank'),
  date: phrase('Date'),
  time: phrase('Time', { id: 'heading-time', desc: 'Heads a file’s column of times of day' }),
  bowler: phrase('Bowler'),
  score: phrase('Score', { id: 'heading-score', desc: 'Heads a file’s column of games’ scores' }),
  kind: phrase('Kind', { id: 'heading-kind', desc: 'Heads a file’s column of kinds of game' }),
  frames: phrase('Frames'),
  random: phrase('Random', { id: 'heading-random', desc: 'Heads a file’s column of yes or no' }),
  gameKey: phrase('Game key'),
};

/** What a cell says for true. */
export const YES = phrase('yes', { id: 'cell-yes', desc: 'In a file’s cell' });

/** What a cell says for false. */
export const NO = phrase('no', { id: 'cell-no', desc: 'In a file’s cell' });

/** In English each is its game's id. */
const KINDS = [
  phrase('ten-pin', { id: 'cell-ten-pin', desc: 'A kind of game, in a file’s cell' }),
  phrase('five-pin', { id: 'cell-five-pin', desc: 'A kind of game, in a file’s cell' }),
  phrase('candlepin', { id: 'cell-candlepin', desc: 'A kind of game, in a file’s cell' }),
  phrase('duckpin', { id: 'cell-duckpin', desc: 'A kind of game, in a file’s cell' }),
  phrase('no-tap', { id: 'cell-no-tap', desc: 'A kind of game, in a file’s cell' }),
  phrase('current-frame', { id: 'cell-current-frame', desc: 'A kind of game, in a file’s cell' }),
];

/** The headings of an event's lane draw, and of a season's standings and averages. */
const OTHER_HEADINGS = [
  ...[phrase('Squad'), phrase('Lane'), phrase('Division'), phrase('Average')],
  ...upTo(6).flatMap((number) => [phrase(str`Bowler ${number}`), phrase(str`Average ${number}`)]),
  ...[phrase('Place'), phrase('Team number'), phrase('Points won'), phrase('Points lost')],
  ...[phrase('Unearned'), phrase('Scratch pins'), phrase('Total pins'), phrase('Games')],
  ...[phrase('Pins'), phrase('Entering average'), phrase('High game'), phrase('High series')],
];

const KNOWN_TO_READERS = /^(en|fr(-\w+)?)$/;

/** A weekly sheet has its last header within this many rows. */
const ROWS_WITH_HEADERS = 500;

/** What a cell says for a kind of game. An outside plugin's is its id. */
export function kindWord(id: string): Wording {
  return KINDS.find(({ code }) => code === id) ?? id;
}

/** Sheets that the readers can read, if they were exported in this language. */
export function inKnownWords(sheets: Sheet[], language: Language | undefined): Sheet[] {
  if (!language || KNOWN_TO_READERS.test(language.tag)) return sheets;
  const byWords = (all: Phrase[]): Map<string, Phrase> =>
    new Map(all.toReversed().map((one) => [squash(wordsOf(one, language)), one]));
  const headings = byWords([...Object.values(HEADINGS), ...OTHER_HEADINGS]);
  const cellWords = byWords([YES, NO, ...KINDS]);

  return sheets.map((sheet) => {
    const shownAs = new Map<string, Wording>();
    let header: (Phrase | undefined)[] = [];
    const rows = sheet.rows.map((row, index) => {
      const said =
        index < ROWS_WITH_HEADERS ? row.cells.map((cell) => headings.get(squash(cell))) : [];
      const isHeader =
        said.filter(Boolean).length > Math.max(1, row.cells.filter(Boolean).length / 3);
      if (isHeader) header = said;
      const cells = row.cells.map((cell, place) => {
        const heading = header[place];
        if (isHeader && heading) shownAs.set(inEnglish(heading), cell);
        const hasWords = heading === HEADINGS.kind || heading === HEADINGS.random;
        const word = isHeader ? heading : hasWords ? cellWords.get(squash(cell)) : undefined;
        return inEnglish(word ?? cell);
      });
      return { ...row, cells };
    });
    return { ...sheet, rows, shownAs };
  });
}
