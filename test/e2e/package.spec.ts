import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inProject, manifest, root } from '../../scripts/project.js';
import { startHost } from '../../scripts/start-host.js';
import { HOSTILE_STYLES, openBarePage } from './support/bare-page.ts';
import { expect, startLauncher, test } from './support/fixtures.ts';
import { Kiosk } from './support/kiosk.ts';
import { EXAMPLE, writeFiles } from './support/plugins.ts';

// In one worker, so that they share one tarball.
test.describe.configure({ mode: 'default' });

const env = {
  ...process.env,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** Runs a command as a user would type it. */
const run = (command, cwd) =>
  new Promise((resolve, reject) => {
    exec(command, { cwd, env }, (error, out) =>
      error ? reject(new Error(error.message + out)) : resolve(out),
    );
  });

let scratch, consumer, packed;
const installed = (...path) => join(consumer, 'node_modules/uwobowl', ...path);

test.beforeAll(async () => {
  scratch = realpathSync(mkdtempSync(join(tmpdir(), 'uwobowl-package-')));
  consumer = join(scratch, 'empty folder');
  writeFiles(consumer, { 'package.json': '{ "type": "module" }' });
  [packed] = JSON.parse(await run(`npm pack --json --pack-destination "${scratch}"`, root));
  await run(`npm install --ignore-scripts ../${packed.filename}`, consumer);
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('it holds only what users need, and brings in nothing but SQLite', () => {
  const paths = packed.files.map(({ path }) => path);
  const needed =
    /^(dist\/(pages|lib|launcher)\/|dist\/types\/.*\.d\.ts$|package\.json$|README\.md$|LICENSE$)/;
  expect(paths.filter((path) => !needed.test(path) || path.endsWith('.map'))).toEqual([]);
  const exported = Object.values(manifest.exports).flatMap((to) =>
    to.types ? Object.values(to) : to,
  );
  expect(paths).toEqual(expect.arrayContaining(exported.map((path) => path.slice(2))));
  const { dependencies, optionalDependencies } = manifest;
  expect(Object.keys({ ...dependencies, ...optionalDependencies })).toEqual(['libsql']);
  // A package with an install script might need a compiler.
  const { packages } = JSON.parse(readFileSync(join(consumer, 'package-lock.json'), 'utf8'));
  const scripted = Object.keys(packages).filter((name) => packages[name].hasInstallScript);
  expect(scripted).toEqual([]);
  expect(readFileSync(installed('dist/pages/licences.txt'), 'utf8')).toMatch(
    /## elkjs[^]*## xstate[^]*Open Font License/i,
  );
});

test('its UWOBowl serves all four pages, and a game is bowled', async ({ page }) => {
  expect(await run('npx --offline UWOBowl --version', consumer)).toContain(manifest.version);
  const launcher = await startLauncher({ main: installed(manifest.bin.UWOBowl) });
  try {
    for (const name of ['admin', 'scoreboard', 'statecharts', 'kiosk']) {
      await page.goto(`${launcher.url}${name}.html`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    }
    const kiosk = new Kiosk(page);
    await kiosk.start(['Ann Lee'], 'Four frames');
    await kiosk.bowl(...'XXXXXX');
    await expect(kiosk.total('Ann Lee')).toHaveText('120');
    await expect(kiosk.turn).toBeHidden();
  } finally {
    await launcher.stop();
  }
});

/** Runs the `UWOBowl host` that is installed in a folder, and stores a record in it. */
async function expectToHost(folder) {
  const host = await startHost({
    main: join(folder, 'node_modules/uwobowl', manifest.bin.UWOBowl),
  });
  try {
    expect((await fetch(`${host.origin}/kiosk.html`)).status).toBe(200);
    await host.addLogins('--lane', '1');
    const { body } = await host.ask('GET', 'uwobowl-league/_all_docs');
    expect(body.rows.map(({ id }) => id)).toContain('lanes/lane-1');
  } finally {
    await host.stop();
  }
}

test('its UWOBowl hosts a centre', () => expectToHost(consumer));

test('a TypeScript consumer compiles against it, and the docs’ plugins check', async () => {
  const entries = Object.keys(manifest.exports).filter((name) => manifest.exports[name].types);
  const imports = entries.map((name) => `import 'uwobowl${name.slice(1)}';`).join('\n');
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    noEmit: true,
    checkJs: true,
    types: [],
  };
  writeFiles(join(consumer, 'my-plugins'), EXAMPLE);
  writeFiles(consumer, {
    'tsconfig.json': JSON.stringify({
      compilerOptions,
      files: [
        'use.ts',
        ...['club', 'three-pin', 'who-pays', 'long-words'].map((name) => `my-plugins/${name}.js`),
      ],
    }),
    'server.js': imports,
    'use.ts': `${imports}
      import { fivePin, scoreLine, type Ball } from 'uwobowl';
      import { buildLexicon, legalPlays } from 'uwobowl/words';
      const balls: Ball[] = [{ down: ['C'] }];
      const sheet = document.createElement('uwo-scoreboard');
      sheet.game = fivePin;
      sheet.lines = [{ name: 'Ann', balls }];
      export const total: number = scoreLine(fivePin, balls).total;
      export const scores: number[] = legalPlays(buildLexicon(['AT']), [], 'AT').map((play) => play.score);
      // @ts-expect-error A ball is never text.
      sheet.lines = [{ name: 'Ann', balls: ['X'] }];`,
  });
  await run(`node "${inProject('node_modules/typescript/bin/tsc')}"`, consumer);
  await run('node server.js', consumer);
  await run('node my-plugins/check.test.js', consumer);
});

test('its scoreboard works on a bare page with hostile styles', async ({ page }) => {
  const sheet = '<uwo-scoreboard skin="diner">Ann: X 7/ 9-</uwo-scoreboard>';
  const html = `<style>${HOSTILE_STYLES}</style><script type="module" src="scoreboard.js"></script>${sheet}`;
  await openBarePage(page, html, installed('dist/lib'));
  await expect(page.getByRole('cell', { name: '48', exact: true })).toBeVisible();
});

/** The tools of `npm test`. They are most of what npm would unpack, and a build needs none. */
const CHECKERS = /eslint|oxlint|prettier|playwright|^@web\/|^(axe-core|dependency-cruiser|knip)$/;

test('it installs from a git URL @minutes', async () => {
  const [clone, user] = [join(scratch, 'clone'), join(scratch, 'user')];
  const ignored = [
    '.git',
    ...readFileSync(inProject('.gitignore'), 'utf8')
      .split(/\/?\s+/)
      .filter(Boolean),
  ];
  cpSync(root, clone, {
    recursive: true,
    filter: (path) => !ignored.includes(relative(root, path)),
  });
  const devDependencies = Object.fromEntries(
    Object.entries(manifest.devDependencies).filter(([name]) => !CHECKERS.test(name)),
  );
  writeFiles(clone, { 'package.json': JSON.stringify({ ...manifest, devDependencies }) });
  const author = '-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await run(`git init -q && git add -A && git ${author} commit -q --no-verify -m Test`, clone);
  writeFiles(user, { 'package.json': '{}' });

  await run(`npm install "git+${pathToFileURL(clone)}"`, user);
  expect(await run('npx --offline UWOBowl --version', user)).toContain(manifest.version);
  const filesIn = (folder) =>
    readdirSync(join(folder, 'node_modules/uwobowl'), { recursive: true })
      .filter((path) => !path.includes('assets'))
      .sort();
  expect(filesIn(user)).toEqual(filesIn(consumer));
  await expectToHost(user);
});
