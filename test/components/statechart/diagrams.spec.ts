import { expect, test } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { diagramFiles, diagramFolder } from '../../../scripts/diagrams.js';
import { inProject, readIfThere } from '../../../scripts/project.js';

test('the docs show the machines as they are', async () => {
  const files = await diagramFiles();
  const committed = readdirSync(inProject(diagramFolder)).map((name) => `${diagramFolder}/${name}`);
  const stale = [...new Set([...files.keys(), ...committed])].filter(
    (path) => readIfThere(inProject(path))?.replaceAll('\r\n', '\n') !== files.get(path),
  );
  expect(stale, 'Stale diagrams. Run `npm run diagrams` and commit the result.').toEqual([]);
});
