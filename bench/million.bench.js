// Restores a million games into the host, backs them up again, and times a new desk on them.
// MILLION_GAMES sets another size. MILLION_HOME names a new data folder to use and keep.
import assert from 'node:assert/strict';
import { createReadStream, createWriteStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { startHost } from '../scripts/start-host.js';
import { gameAfter } from '../test/host/store/kills.js';
import { askBackups, backupStatus, restoreFile } from '../test/host/store/restores.js';
import { bundle } from './support/bundle.js';
import { largeLeague } from './support/large-league.js';
import { putHouseInUse, timeNewDesk } from './support/new-desk.js';
import { percentile } from './support/touch-time.js';

const games = Number(process.env.MILLION_GAMES ?? 1_000_000);
const { BackupReader, BackupWriter, forAutomaticBackup } = new Function(
  `${await bundle('million-work.js')}; return work;`,
)();

const megabytes = (bytes) => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;

/** Writes the league as a host's backup has it, and gives its count and checksum. */
async function writeLeague(path) {
  const writer = new BackupWriter();
  function* text() {
    let piece = writer.head(new Date());
    for (const entry of largeLeague({ games })) {
      if (forAutomaticBackup(...entry)) piece += writer.records([entry]);
      if (piece.length < 1e6) continue;
      yield piece;
      piece = '';
    }
    yield piece + writer.tail();
  }
  await pipeline(text, createGzip({ level: 1, chunkSize: 2 ** 18 }), createWriteStream(path));
  return { count: writer.written.count, checksum: writer.written.checksum };
}

/** Counts and sums a file's records afresh. */
async function readLeague(path) {
  const reader = new BackupReader(createReadStream(path), statSync(path).size);
  let found = 0;
  for await (const page of reader.pages()) {
    found += page.filter(([address]) => address.startsWith('games/')).length;
  }
  assert.equal(found, games);
  return { count: reader.found.count, checksum: reader.found.checksum };
}

/** Times some work, while a lane sends ten balls a second. */
async function timed(name, host, lane, work) {
  const times = [];
  let isOver = false;
  const bowl = async () => {
    for (let ball = 0, isQuit = true; !(isOver && isQuit); ball++) {
      const id = `games/${lane.login}.${name}-${Math.floor(ball / 80)}`;
      const game = gameAfter(1 + (ball % 80), id, lane.login, { game: {} });
      // Each game is quit in the end, so that the league stays as the file has it.
      isQuit = isOver || ball % 80 === 79;
      const docs = [isQuit ? { ...game, record: undefined, _deleted: true } : game];
      const sent = performance.now();
      const body = { docs, new_edits: false };
      const answer = await host.ask('POST', 'uwobowl-games/_bulk_docs', body, lane);
      assert.deepEqual(answer, { status: 201, body: [] });
      times.push(performance.now() - sent);
      await sleep(100);
    }
  };
  const started = performance.now();
  const working = work().finally(() => (isOver = true));
  await Promise.all([working, bowl()]);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const [median, p95, most] = [50, 95, 100].map((rank) => Math.round(percentile(times, rank)));
  console.log(`${name}: ${seconds} s.`);
  console.log(`  ${times.length} balls meanwhile: median ${median} ms, p95 ${p95}, most ${most}.`);
}

const host = await startHost({ home: process.env.MILLION_HOME });
try {
  const lane = (await host.addLogins('--lane', '64'))['lane-64'];
  const source = join(host.home, 'league.json.gz');
  const written = await writeLeague(source);
  console.log(`${games.toLocaleString('en')} games, among ${written.count} records`);

  await timed('Restore', host, lane, () => restoreFile(host, source));
  const stored = readdirSync(host.folder).reduce(
    (sum, name) => sum + statSync(join(host.folder, name)).size,
    0,
  );
  console.log(`  The store: ${megabytes(stored)}, or ${Math.round(stored / games)} bytes a game.`);

  await timed('Backup', host, lane, () => askBackups(host, 'host'));
  const { folder, files, problem } = await backupStatus(host);
  assert.equal(problem, undefined);
  assert.deepEqual(await readLeague(join(folder, files[0].name)), written);
  console.log(`  The file: ${megabytes(files[0].bytes)}, with the same count and checksum.`);
  if (process.platform === 'linux') {
    const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${host.pid()}/status`, 'utf8'));
    console.log(`The host held at most ${megabytes(peak * 1024)}.`);
  }

  await host.kill();
  const started = performance.now();
  await host.start();
  console.log(`It starts again after a kill in ${Math.round(performance.now() - started)} ms.`);
  await putHouseInUse(host);
  for (let desk = 0; desk < 3; desk++) {
    const time = Math.round(await timeNewDesk(host));
    console.log(`A new desk is working in ${time} ms (target: 5,000).`);
  }
} finally {
  await host.stop();
}
