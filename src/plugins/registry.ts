import { translateNames } from '../language/plugin-names.ts';
import { problemWith, titleOf } from './checks.ts';
import type { Named, PluginKind, PluginKinds } from './contracts.ts';

/** A plugin that was refused, for the tile that stands in its place. */
export interface BrokenPlugin {
  /** `file` where a whole file failed, so that nobody knows what it holds. */
  kind: PluginKind | 'file';
  title: string;
  reason: string;
  /** The file that it came from, unless it is bundled. */
  file?: string;
  /** Set on one that passed its checks and failed later. */
  withdrawn?: Named;
}

/** Whether every plugin of a kind may be switched off. */
export const isOptional = (kind: PluginKind): boolean => kind === 'games' || kind === 'strategies';

/** Checks plugins as they arrive and finds them again. A broken one never stops the others. */
export class Registry {
  /** Plugins that are not offered, as `kind/id`. They are still found, for what was begun with them. */
  switchedOff: readonly string[] = [];

  private readonly sound: { kind: PluginKind; plugin: Named; file?: string }[] = [];
  private readonly refused: BrokenPlugin[] = [];

  add<Kind extends PluginKind>(kind: Kind, ...plugins: PluginKinds[Kind][]): this {
    for (const plugin of plugins) this.addFrom(undefined, kind, plugin);
    return this;
  }

  addFrom<Kind extends PluginKind>(
    file: string | undefined,
    kind: Kind,
    plugin: PluginKinds[Kind],
  ): void {
    // Not translated: it is for the plugin’s author, as the reasons of checks.ts are.
    const reason =
      problemWith(kind, plugin) ??
      (this.find(kind, plugin.id) && `Another plugin already has the id “${plugin.id}”.`);
    if (reason) this.refuse({ kind, title: titleOf(plugin), reason, ...(file && { file }) });
    else {
      translateNames(plugin);
      this.sound.push({ kind, plugin, file });
    }
  }

  refuse(broken: BrokenPlugin): void {
    this.refused.push(broken);
  }

  /** Every plugin of a kind that passed its checks, in the order in which they came. */
  all<Kind extends PluginKind>(kind: Kind): PluginKinds[Kind][] {
    return this.sound
      .filter((entry) => entry.kind === kind)
      .map((entry) => entry.plugin as PluginKinds[Kind]);
  }

  /** Those to choose from: switched on, and with no fault since. The first is the default. */
  offered<Kind extends PluginKind>(kind: Kind): PluginKinds[Kind][] {
    const working = this.all(kind).filter(
      (plugin) => !this.refused.some(({ withdrawn }) => withdrawn === plugin),
    );
    const on = working.filter(({ id }) => !this.switchedOff.includes(`${kind}/${id}`));
    // The only one left on may since have gone, and a page cannot do without a skin or a pin game.
    return on.length > 0 || isOptional(kind) ? on : working.slice(0, 1);
  }

  /** The file that a plugin came from, unless it is bundled. */
  fileOf(plugin: Named): string | undefined {
    return this.sound.find((entry) => entry.plugin === plugin)?.file;
  }

  find<Kind extends PluginKind>(kind: Kind, id: string): PluginKinds[Kind] | undefined {
    return this.all(kind).find((plugin) => plugin.id === id);
  }

  broken(...kinds: BrokenPlugin['kind'][]): BrokenPlugin[] {
    return this.refused.filter(({ kind }) => kinds.includes(kind));
  }
}
