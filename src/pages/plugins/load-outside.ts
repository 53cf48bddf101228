import { warnOfPlugin } from '../../components/kiosk/uwo-plugin-warning.ts';
import { translateNames } from '../../language/plugin-names.ts';
import { addTranslations } from '../../language/plugin-translations.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import { titleOf } from '../../plugins/checks.ts';
import type { Named, PluginKind, PluginKinds } from '../../plugins/contracts.ts';
import { guarded } from '../../plugins/outside/guard.ts';
import {
  importFile,
  offersIn,
  pluginAddress,
  reasonOf,
  TOO_SLOW,
  type Offer,
} from '../../plugins/outside/module.ts';
import { inOwnWords } from '../../plugins/outside/own-words.ts';
import { tryFile, type Verdict } from '../../plugins/outside/trial.ts';
import { $outsideStrategies } from '../../plugins/outside/word-strategies.ts';
import type { Registry } from '../../plugins/registry.ts';
import { notePluginFault, $pluginFaults, $pluginsOff } from '../../storage/device/index.ts';
import { hostedGame } from './hosted-game.ts';

const MOST_FILES = 32;

interface Loaded extends Verdict {
  file: string;
  offers?: Offer[];
}

/** Adds the plugins of the files that `plugins/index.json` lists. A bad one is only set aside. */
export async function loadOutside(plugins: Registry, list: string): Promise<void> {
  const files = filesIn(list);
  if (!files) {
    // Not translated: it is for whoever wrote the file.
    const reason = `It must be a list of at most ${MOST_FILES} file names in its own folder.`;
    return plugins.refuse({ kind: 'file', title: 'index.json', reason, file: 'index.json' });
  }
  const wanted = files.filter((file) => !$pluginsOff.get().includes(`file/${file}`));
  const loaded = await Promise.all(wanted.map(load));
  // The bundled formats go first, so that none from outside takes an id or becomes the default.
  withBrackets(plugins, loaded.flatMap(formatIdsIn));
  for (const { file, failure, offers = [], problems = [] } of loaded) {
    if (failure) plugins.refuse({ kind: 'file', title: file, reason: failure, file });
    offers.forEach((offer, index) => {
      const reason = problems[index];
      if (reason) plugins.refuse({ kind: offer.kind, title: titleOf(offer.plugin), reason, file });
      else register(plugins, file, offer);
    });
  }
  $pluginsOff.subscribe(() => listStrategies(plugins));
}

function formatIdsIn({ offers = [], problems = [] }: Loaded): string[] {
  return offers.flatMap(({ kind, plugin }, index) =>
    kind === 'brackets' && !problems[index] ? plugin.id : [],
  );
}

function listStrategies(plugins: Registry): void {
  const listed = plugins.all('strategies').map((strategy) => {
    const { id, title, description } = strategy;
    const address = pluginAddress(plugins.fileOf(strategy) ?? '');
    const offered = plugins.offered('strategies').includes(strategy);
    return { id, title, description, address, offered };
  });
  $outsideStrategies.set(listed);
}

function filesIn(list: string): string[] | undefined {
  try {
    const files: unknown = JSON.parse(list);
    const isName = (file: unknown): file is string =>
      typeof file === 'string' && !/^\/|(^|\/)\.\./.test(file);
    return Array.isArray(files) && files.length <= MOST_FILES && files.every(isName)
      ? [...new Set(files)]
      : undefined;
  } catch {
    return undefined;
  }
}

async function load(file: string): Promise<Loaded> {
  const key = `file/${file}`;
  const address = pluginAddress(file);
  const hungBefore = $pluginFaults.get()[key];
  const trial = tryFile(address).then((verdict) => {
    notePluginFault(key, verdict.failure === TOO_SLOW ? TOO_SLOW : undefined);
    return verdict;
  });
  // A file that hung is not waited for again. If it passes now, it is back at the next start.
  if (hungBefore) return { file, failure: hungBefore };

  const verdict = await trial;
  if (verdict.failure) return { file, ...verdict };
  try {
    return { file, ...verdict, offers: offersIn(await importFile(address)) };
  } catch (error) {
    return { file, failure: reasonOf(error) };
  }
}

/** Adds a plugin that has passed its trial, with a guard round a game's own code. */
function register(plugins: Registry, file: string, { kind, plugin }: Offer): void {
  const add = <Kind extends PluginKind>(of: Kind, safe: PluginKinds[Kind]): void => {
    const { translations } = safe;
    if (translations) {
      addTranslations(translations);
      translateNames(safe, (text) => inOwnWords(safe, text));
    }
    plugins.addFrom(file, of, safe);
  };
  if (kind === 'pins') {
    const safe = guarded(plugin, (reason) => {
      if (withdraw(plugins, kind, safe, reason)) warnOfPlugin(safe.title, reason);
    });
    add(kind, safe);
  } else if (kind === 'games') {
    const safe = hostedGame(plugin, (reason) => withdraw(plugins, kind, safe, reason));
    add(kind, safe);
  } else add(kind, plugin);
}

/** Stops offering a plugin that has failed, until the page reloads. False if it had failed before. */
function withdraw(plugins: Registry, kind: PluginKind, plugin: Named, reason: string): boolean {
  if (plugins.broken(kind).some(({ withdrawn }) => withdrawn === plugin)) return false;
  notePluginFault(`${kind}/${plugin.id}`, reason);
  plugins.refuse({ kind, title: plugin.title, reason, withdrawn: plugin });
  return true;
}
