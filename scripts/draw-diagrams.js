// `npm run diagrams`: draws the docs' statecharts afresh from the machines.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { diagramFiles, diagramFolder } from './diagrams.js';
import { inProject } from './project.js';

const files = await diagramFiles();
rmSync(inProject(diagramFolder), { recursive: true, force: true });
mkdirSync(inProject(diagramFolder));
for (const [path, text] of files) writeFileSync(inProject(path), text);
console.log(`Wrote ${[...files.keys()].join(', ')}`);
