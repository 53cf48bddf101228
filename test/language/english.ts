import { expect as expectAsItIs } from 'chai';
import { inEnglish, Phrase } from '../../src/language/phrase.ts';

/** A copy of some data in which each phrase is its English words. */
export function worded(data) {
  if (data instanceof Phrase) return inEnglish(data);
  if (Array.isArray(data)) return data.map(worded);
  if (data instanceof Map) return new Map([...data].map(worded));
  if (data?.constructor !== Object) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, worded(value)]));
}

function holdsPhrase(data, seen = new Set()) {
  if (data instanceof Phrase) return true;
  const isData = Array.isArray(data) || data instanceof Map || data?.constructor === Object;
  if (!isData || seen.has(data)) return false;
  seen.add(data);
  const held = data instanceof Map ? [...data.values()] : Object.values(data);
  return held.some((value) => holdsPhrase(value, seen));
}

/** Chai's `expect`, for a test that compares phrases with their English. */
export const expect = Object.assign(
  (actual, message?: string) =>
    expectAsItIs(holdsPhrase(actual) ? worded(actual) : actual, message),
  { fail: expectAsItIs.fail },
);
