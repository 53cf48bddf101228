import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { phrase } from '../../../language/phrase.ts';
import { DESIGN, SETUP_VERSION } from '../../../league/centre/centre.ts';
import { designs } from '../../centre/design.ts';
import { Problem } from '../../problem.ts';
import type { Commits } from './commits.ts';
import type { Documents } from './documents.ts';
import { bodyOf, type Body } from './incoming.ts';
import type { Sqlite } from './sqlite.ts';
import type { Views } from './views.ts';
import { overwrite } from './writes.ts';

const ID = `_design/${DESIGN}`;

/** In milliseconds: for how long a rebuild writes, how long it then rests, and how long after a failure. */
const [TURN, REST, RETRY] = [20, 10, 10_000];

/**
 * Stores this release's design document, which tells the pages the server's version. Nothing that is
 * stored is ever run. Changed views get one turn now, which is all that a small centre needs.
 */
export function installDesign(sqlite: Sqlite, documents: Documents): void {
  const wanted = designs[documents.name] as Body;
  const stored = documents.find(ID);
  const installed = bodyOf((stored && documents.revision(stored)) ?? {});
  if (Number(installed.setup) > SETUP_VERSION) {
    throw new Problem(phrase('A newer version of UWOBowl ran this host. Update UWOBowl first.'));
  }
  documents.views.install();
  if (isDeepStrictEqual(installed, wanted)) return;
  sqlite.transaction(() => {
    overwrite(documents, ID, wanted);
    takeTurn(documents.views);
  });
}

/** Fills the views that an update has changed, between the lanes' writes. It goes on after a kill. */
export async function rebuildViews(
  views: Views,
  commits: Commits,
  closed: AbortSignal,
): Promise<void> {
  while (!closed.aborted && views.needsRebuild) {
    const rest = await commits
      .write(() => takeTurn(views))
      .then(
        () => REST,
        () => RETRY,
      );
    await sleep(rest, undefined, { ref: false });
  }
}

function takeTurn(views: Views): void {
  const until = performance.now() + TURN;
  while (performance.now() < until && views.needsRebuild) views.rebuildSome();
}
