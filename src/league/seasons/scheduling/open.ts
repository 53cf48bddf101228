import { phrase, PhraseError, str } from '../../../language/phrase.ts';
import { openSheets } from '../../files/open.ts';
import { TimeSlicer } from '../../files/time-slicer.ts';
import { faultsIn, type Field } from './faults.ts';
import { readSchedule } from './read.ts';

const LARGEST_MB = 5;

/** A CSV, xlsx or text file as text that `readSchedule` reads. Of a workbook, the likeliest sheet. */
export async function scheduleTextOf(file: Blob, field: Field): Promise<string> {
  if (file.size > LARGEST_MB * 1e6) {
    throw new PhraseError(
      phrase(str`This file is larger than ${LARGEST_MB} MB, so it is no schedule.`),
    );
  }
  const sheets = await openSheets(new Uint8Array(await file.arrayBuffer()), new TimeSlicer());
  const texts = sheets.map(({ rows }) => rows.map(({ cells }) => cells.join('\t')).join('\n'));
  const read = texts.map((text) => readSchedule(text, field));
  const sound = read.map(
    ({ rows }) => rows.filter(({ numbers }) => faultsIn(numbers, field).length === 0).length,
  );
  const best = sound.indexOf(Math.max(...sound));
  const refusal = texts[best] ? read[best]?.refusal : phrase('This file is empty.');
  if (refusal) throw new PhraseError(refusal);
  return texts[best] ?? '';
}
