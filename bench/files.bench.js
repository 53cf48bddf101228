// How long a large file of scores takes to read, and the longest that it keeps other tasks waiting.
import { readScores } from '../dist/lib/index.js';
import { strToU8, zipSync } from 'fflate';

const GAMES = 50_000;
const LONGEST_WAIT_MS = 200;

const header = ['Date', 'Time', 'Id', 'Bowler', 'Score', 'Kind', 'Frames', 'Team'];
const rows = Array.from({ length: GAMES }, (_, game) => [
  new Date(Date.UTC(2015, 0, 1 + (game % 3000))).toISOString().slice(0, 10),
  `19:${10 + (game % 50)}`,
  `P${100 + (game % 500)}`,
  'Chloé St. Denis',
  game % 301,
  'ten-pin',
  10,
  'Pin Pals',
]);

function workbook(table) {
  const cell = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = table.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('');
  return zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheet name="Games" r:id="a"/></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8('<Relationship Id="a" Target="games.xml"/>'),
    'xl/games.xml': strToU8(`<sheetData>${sheet}</sheetData>`),
  });
}

const files = { csv: strToU8([header, ...rows].join('\r\n')), xlsx: workbook([header, ...rows]) };

for (const [format, file] of Object.entries(files)) {
  const start = performance.now();
  let last = start;
  let longest = 0;
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const reading = await readScores(file);
  clearInterval(timer);
  const end = performance.now();
  if (reading.rows.length !== GAMES) throw new Error(reading.problems[0]?.message);
  console.log(
    `${GAMES} games as ${format}: ${Math.round(end - start)} ms; longest wait ` +
      `${Math.round(Math.max(longest, end - last))} ms (target: under ${LONGEST_WAIT_MS} ms)`,
  );
}
