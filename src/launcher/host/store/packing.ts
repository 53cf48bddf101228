import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Body } from './incoming.ts';

/** JSON as it is stored: plain, or deflated. */
export type StoredJson = string | Buffer;

/** Gives deflate a game's field names in advance. Stored bodies depend on it, so it never changes. */
const dictionary = Buffer.from(
  '{"by":"desk-server","record":{"format":3,"version":"","data":{"status":"finished","date":"20' +
    '","time":"","instant":1,"kind":"ten-pin","frames":10,"random":false,"team":{"key":"","name":"' +
    '"},"lines":[{"firstName":"","lastName":"","playerKey":"","total":1,"forTeam":true,"balls":"' +
    '"}]}},"lane":"lane-","moves":0,"results":[["players/",{"gameKey":"","date":"20","time":"",' +
    '"instant":1,"kind":"ten-pin","frames":10,"random":false,"hasBalls":true,"inMatch":true,' +
    '"score":1,"scaled":1,"team":""}],["teams/",{"scores":[',
);

/** zlib's usual buffers take longer to set up than a game takes to pack. */
const SMALL = { dictionary, windowBits: 12, memLevel: 5, level: 1, chunkSize: 4000 };

/** The collections, besides games, that grow with the years. None of them names a guest. */
const HISTORY =
  /^(season-|tournament-|event-(typed-)?scores\/|import-steps\/|visit-days\/|word-results\/)/;

/** Whether a body is there to stay. Any other may name a guest, who must be erased without trace. */
export function isHistory(id: string, { record, results }: Body): boolean {
  const { data, deleted } = Object(record) as { data?: { game?: unknown }; deleted?: unknown };
  if (!data) return Boolean(deleted);
  return id.startsWith('games/') ? Boolean(results) && !data.game : HISTORY.test(id);
}

/** JSON in about a fifth of the room. */
export function packed(json: string): Buffer {
  return deflateRawSync(json, SMALL);
}

/** Reads JSON, whether or not it was packed. */
export function parsed<Value>(stored: StoredJson): Value {
  const json = typeof stored === 'string' ? stored : inflateRawSync(stored, SMALL).toString();
  return JSON.parse(json) as Value;
}
