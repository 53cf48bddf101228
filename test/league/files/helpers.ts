import { readRoster, readScores } from '../../../src/league/files/library.ts';
import { expect, worded } from '../../language/english.ts';

export const utf8 = (text) => new TextEncoder().encode(text);

/** One byte for each character, for spelling out the older encodings. */
export const bytes = (text) => Uint8Array.from(text, (sign) => sign.charCodeAt(0));

export const roster = (...lines) => readRoster(utf8(lines.join('\n')));
export const scores = (...lines) => readScores(utf8(lines.join('\n')));

export async function fixture(name) {
  const response = await fetch(`/test/league/files/fixtures/${name}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The rows of a reading that must have no problem. */
export async function clean(reading) {
  const { rows, problems } = await reading;
  expect(problems).to.eql([]);
  return rows;
}

/** The one problem that a reading must have. */
export async function onlyProblem(reading) {
  const { problems } = await reading;
  expect(problems).to.have.length(1);
  return worded(problems[0]);
}
