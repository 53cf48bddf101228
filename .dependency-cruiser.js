// The rules between files. Type-only imports and `await import()` count like any other.

/** Forbids the files under one path to import those under another. */
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Forbids a layer to import the layers above it. */
const layer = (folder, above) =>
  forbid(
    `${folder.replace('/', '-')}-imports-upward`,
    `${folder} may not import ${above.join(', ')}.`,
    { path: `^src/${folder}/` },
    { path: `^src/(${above.join('|')})/` },
  );

const top = ['pages', 'launcher'];

export default {
  forbidden: [
    forbid('circle', 'No files import each other in a circle.', {}, { circular: true }),

    layer('language', [
      ...top,
      'components',
      'machines',
      'storage',
      'plugins',
      'league',
      'bowling',
    ]),
    layer('bowling', [...top, 'components', 'machines', 'storage', 'plugins', 'league']),
    layer('league', [...top, 'components', 'machines', 'storage', 'plugins']),
    layer('machines', [...top, 'components', 'storage']),
    layer('storage', [...top, 'components', 'machines']),
    layer('skins', [...top, 'components', 'machines', 'storage']),
    layer('components', top),
    layer('components/scoreboard', ['machines', 'storage', 'plugins', 'league']),
    layer('pages', ['launcher']),
    layer('launcher', ['pages', 'components', 'storage']),

    forbid(
      'past-an-entry-file',
      'From outside storage, import a feature through its index.ts.',
      { pathNot: '^src/storage/' },
      { path: '^src/storage/', pathNot: '^src/storage/[^/]+/index\\.ts$' },
    ),
    forbid(
      'past-a-neighbours-entry-file',
      'One storage feature imports another through its index.ts.',
      { path: '^src/storage/([^/]+)/' },
      { path: '^src/storage/', pathNot: ['^src/storage/$1/', '^src/storage/[^/]+/index\\.ts$'] },
    ),
    forbid(
      'db-knows-a-feature',
      'storage/db knows no feature.',
      { path: '^src/storage/db/' },
      { path: '^src/(storage|league)/[^/]+/', pathNot: '^src/storage/db/' },
    ),
    forbid(
      'admin-code-in-the-kiosk',
      'Only a file in an admin folder imports from one. Shared parts go beside it, or in ui/.',
      { path: '^src/components/', pathNot: '/admin/' },
      { path: '^src/components/.*admin/' },
    ),
    forbid(
      'storage-on-a-phone',
      'A phone holds no copy of the league, so its page reaches no storage and no machine.',
      { path: '^src/pages/live\\.ts$' },
      { path: '^src/(storage|machines)/', reachable: true },
    ),
    forbid(
      'names-a-plugin',
      'Only plugins/ and the library exports may name a plugin. Ask the registry.',
      { path: '^src/[^/]+/', pathNot: '^src/plugins/' },
      { path: '^src/plugins/(pins|brackets|games)/' },
    ),
    forbid(
      'past-the-host',
      'Of the core, a lounge game imports only plugins/host.ts and language/.',
      { path: '^src/plugins/games/([^/]+)/' },
      {
        path: '^src/',
        pathNot: ['^src/plugins/games/$1/', '^src/plugins/host\\.ts$', '^src/language/'],
      },
    ),
    forbid(
      'engine-needs-a-page',
      'The host needs a page. Only a game’s screens and storage may reach it, however indirectly.',
      { path: '^src/plugins/games/[^/]+/(?!elements/|admin/|storage/|index\\.ts)' },
      { path: '^src/plugins/host\\.ts$', reachable: true },
    ),
    forbid(
      'words-before-the-edge',
      'Rules, machines and storage give phrases. Only elements and pages put words on them.',
      { path: '^src/(bowling|league|machines|storage)/' },
      { path: '^src/language/(say|formats|page)\\.ts$' },
    ),
    forbid(
      'impure-rules',
      'Rules are pure functions: no elements, actors or stores.',
      { path: '^src/(bowling|league)/' },
      { path: '(^|node_modules/)(lit|xstate|nanostores|localforage)(/|$)' },
    ),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
