import * as v from 'valibot';
import {
  defineCollection,
  defineDigest,
  envelopeSchema,
  type Draft,
  type Stored,
  type View,
} from '../db/index.ts';

/** Far below the 8 MB that CouchDB takes in one document, even at three bytes a character. */
const PAGE_CHARACTERS = 500_000;

const key = v.string();
const name = v.object({ firstName: v.string(), lastName: v.string() });
const details = v.object({
  memberNumber: v.optional(v.string()),
  awardGroup: v.optional(v.string()),
});
const places = v.object({ rank: v.number(), members: v.array(key) });
/** The date on which scores moved between this game and others, which are undone together. */
const regroupedOn = v.optional(v.string());

const stepSchema = v.variant('did', [
  v.object({ did: v.literal('add-game'), key, regroupedOn }),
  // `before` is in an envelope, so that the games' migrations apply to it. `after` is `contentOf`.
  v.object({
    did: v.literal('change-game'),
    key,
    regroupedOn,
    before: envelopeSchema,
    after: v.optional(v.string()),
  }),
  v.object({ did: v.literal('correct'), key, playerKey: key, from: v.number(), to: v.number() }),
  v.object({ did: v.literal('add-player'), key }),
  v.object({ did: v.literal('rename-player'), key, before: name, after: name }),
  v.object({ did: v.literal('update-player'), key, before: details, after: details }),
  v.object({ did: v.literal('add-team'), key, after: places }),
  v.object({ did: v.literal('change-team'), key, before: places, after: places }),
]);

const importSchema = v.object({
  fileName: v.string(),
  instant: v.number(),
  /** Higher than that of every import before it, since a clock can be set back. */
  number: v.number(),
  /** How many of each thing it stored, by the thing's name in the singular. */
  counts: v.record(v.string(), v.number()),
  /** The first and last date in a file of scores. */
  dates: v.optional(v.tuple([v.string(), v.string()])),
  /** Whether it changed games that were there before it. */
  changedGames: v.boolean(),
  /** Whether an undo could reverse only part of it. Its steps are then the part that remains. */
  partlyUndone: v.boolean(),
});

/** One write of an import, with what it takes to undo it. */
export type Step = v.InferOutput<typeof stepSchema>;

/** The type of the steps with a given `did`. */
export type StepOf<Did extends Step['did']> = Extract<Step, { did: Did }>;

/** An import that can be undone. */
export type PastImport = v.InferOutput<typeof importSchema>;

export const imports = defineCollection({ name: 'imports', schema: importSchema, digested: true });

/** Keyed `IMPORT/PAGE`. */
const stepPages = defineCollection({
  name: 'import-steps',
  schema: v.object({ steps: v.array(stepSchema) }),
  // Format 2 adds the step that updates a player.
  migrations: [(older: object): object => older],
});

/** The imports that can be undone, newest first. */
export const importsIn = defineDigest(imports, (all) =>
  all.sort((a, b) => b.number - a.number || b.instant - a.instant),
);

/** All that an import wrote, and that has not been undone. */
export async function stepsOf(view: View, importKey: string): Promise<Step[]> {
  return (await view.all(stepPages, `${importKey}/`)).flatMap(({ steps }) => steps);
}

/** Filters steps by their `did`. */
export function only<Did extends Step['did']>(
  steps: readonly Step[],
  ...sorts: Did[]
): StepOf<Did>[] {
  return steps.filter((step): step is StepOf<Did> => sorts.some((did) => did === step.did));
}

/** Records an import in the change that makes it. One that wrote nothing leaves no record. */
export async function logImport(
  draft: Draft,
  about: Pick<PastImport, 'counts' | 'dates'> & { fileName?: string },
  steps: readonly Step[],
): Promise<void> {
  if (steps.length === 0) return;
  const [latest] = await importsIn(draft);
  const { key: importKey } = draft.add(imports, {
    ...about,
    // Not translated: only a program imports without a file's name.
    fileName: about.fileName ?? 'A file',
    instant: Date.now(),
    number: (latest?.number ?? 0) + 1,
    changedGames: steps.some(({ did }) => did === 'change-game'),
    partlyUndone: false,
  });
  addPages(draft, importKey, steps);
}

/** Keeps only the steps that an undo had to leave. With none left, the import leaves the list. */
export async function keepSteps(
  draft: Draft,
  past: Stored<PastImport>,
  steps: readonly Step[],
): Promise<void> {
  await draft.removeAll(stepPages, `${past.key}/`);
  addPages(draft, past.key, steps);
  if (steps.length === 0) draft.remove(imports, past);
  else draft.update(imports, { ...past, partlyUndone: true });
}

function addPages(draft: Draft, importKey: string, steps: readonly Step[]): void {
  const pages: Step[][] = [];
  let characters = 0;
  for (const step of steps) {
    (pages[Math.floor(characters / PAGE_CHARACTERS)] ??= []).push(step);
    characters += JSON.stringify(step).length;
  }
  pages.forEach((page, at) => {
    draft.add(stepPages, { steps: page }, `${importKey}/${String(at).padStart(4, '0')}`);
  });
}
