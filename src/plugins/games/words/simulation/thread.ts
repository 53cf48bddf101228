import { parentPort, workerData } from 'node:worker_threads';
import { unpackDictionary } from '../lexicon/dictionary.ts';
import { playGames, type Runner } from './simulation.ts';

// One core's share of `UWOBowl words simulate`. All threads read one copy of the dictionary.
const dictionary = unpackDictionary(workerData as SharedArrayBuffer);
parentPort?.on('message', (batch: Parameters<Runner>) => {
  parentPort?.postMessage(playGames(dictionary, ...batch));
});
