import { readdirSync } from 'node:fs';
import { extname, relative } from 'node:path';
import { build } from 'vite';
import { leanLocalforage } from './lean-localforage.js';
import { inProject, root } from './project.js';
import { translations } from './translations/vite-plugin.js';
import { wordsDictionary } from './words/dictionary.js';

const fromRoot = (path) => relative(root, path).replaceAll('\\', '/');

const filesIn = (folder, ending) =>
  readdirSync(inProject(folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => inProject(folder, name));

/** The modules that a test may import by address into another tab. See `openTab`. */
const tabModules = () => [...filesIn('src/storage', '.ts'), ...filesIn('test', '-page.ts')];

/** Builds the test files, and gives the text of every built file by its address. */
async function bundle(testFiles) {
  // Lit checks how it is used only in its development build, which Vite picks by this variable.
  process.env.NODE_ENV = 'development';
  const entries = [...testFiles, ...tabModules()];
  const { output } = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [wordsDictionary(), translations(), leanLocalforage],
    worker: { format: 'es' },
    build: {
      write: false,
      target: 'esnext',
      minify: false,
      sourcemap: true,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: Object.fromEntries(entries.map((path) => [fromRoot(path), path])),
        external: ['/__web-dev-server__web-socket.js'],
        preserveEntrySignatures: 'allow-extension',
        treeshake: false,
        output: {
          entryFileNames: '[name]',
          sourcemapExcludeSources: true,
          // The files are served from the root, and not from the output folder.
          sourcemapPathTransform: (path) => path.replace(/^\.\.[/\\]/, ''),
          // A request costs far more than a few unused functions, so the source is one file. Each
          // module in it still runs only when a test imports it.
          strictExecutionOrder: true,
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [{ name: 'source', test: (id) => /^src\/|\.svg\?raw$/.test(fromRoot(id)) }],
          },
        },
      },
    },
  });
  return new Map(
    output.map((file) => [`/${file.fileName}`, file.code ?? Buffer.from(file.source)]),
  );
}

/**
 * Serves Web Test Runner's files from one Vite build, where a development server would send
 * hundreds of modules to every page. Only a reporter is told which files are to be run.
 */
export function bundledTests() {
  let testFiles, built;
  const reporter = {
    start: (run) => (testFiles = run.testFiles),
    onTestRunStarted: () => (built = undefined),
  };
  async function middleware(context, next) {
    const file = (await (built ??= bundle(testFiles))).get(context.path);
    if (!file) return next();
    context.type = extname(context.path).replace('.ts', '.js');
    // The name of an asset holds a hash of its content.
    if (context.path.startsWith('/assets/')) context.set('Cache-Control', 'max-age=86400');
    context.body = file;
  }
  return { reporter, middleware };
}
