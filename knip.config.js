// `npm run lint:unused` finds the files, exports and packages that nothing uses.
export default {
  entry: [
    // The pages and the library's exports.
    'src/pages/{admin,backup,join,kiosk,live,scoreboard,statecharts,trust}.ts',
    'src/*.ts',
    // Built on their own by scripts/.
    'src/launcher/main.ts',
    'src/launcher/host/{backups,poster}/thread.ts',
    'src/pages/offline/service-worker.ts',
    'src/plugins/games/words/simulation/thread.ts',
    // Loaded by their paths.
    'src/pages/statecharts/diagrams.ts',
    'src/plugins/games/words/{lexicon/dictionary,strategies/expert,strategies/leave}.ts',
    'src/storage/device/settings.ts',
    'bench/{*-work,support/simulated-house,support/league-records}.js',
    'test/centre/support/bare-machine.js',
    'test/language/untranslated-example.ts',
    'test/pages/kiosk-page.ts',
    'test/storage/released/app-page.ts',
    // Run by hand, or found by a runner.
    'scripts/words/{make-word-list,train-expert}.js',
    'scripts/pictures/*.{pictures,config}.ts',
    'scripts/released-data/*.js',
    'bench/*.bench.js',
    'test/**/*.{test,spec}.ts',
    'test/browsers/*.{browsers,config}.ts',
    '*.config.js',
  ],
  project: ['{src,scripts,bench,test}/**/*.{ts,js}'],
  // These run inside a released commit, and import its files.
  ignoreIssues: { 'scripts/released-data/*.js': ['unresolved'] },
  // A type in an exported signature is part of that export.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Stylesheets import the fonts, tests read axe-core and MDN's data as files, and PouchDB imports `events`.
  ignoreDependencies: [/^@fontsource/, 'axe-core', '@mdn/browser-compat-data', 'events'],
  // Tests fill a host's disk with the first, and open real windows on the others.
  ignoreBinaries: ['prlimit', 'Xvfb', 'openbox', 'WebKitWebDriver'],
};
