import { problemWith } from './checks.ts';
import type { Named, PluginKind, PluginKinds } from './contracts.ts';

/** A plugin that was refused, for the tile that stands in its place. */
export interface BrokenPlugin {
  kind: PluginKind;
  title: string;
  reason: string;
}

/** Checks plugins as they arrive and finds them again. A broken one never stops the others. */
export class Registry {
  private readonly sound: { kind: PluginKind; plugin: Named }[] = [];
  private readonly refused: BrokenPlugin[] = [];

  add<Kind extends PluginKind>(kind: Kind, ...plugins: PluginKinds[Kind][]): this {
    for (const plugin of plugins) {
      const reason =
        problemWith(kind, plugin) ??
        (this.find(kind, plugin.id) && `Another plugin already has the id “${plugin.id}”.`);
      if (reason) this.refused.push({ kind, title: titleOf(plugin), reason });
      else this.sound.push({ kind, plugin });
    }
    return this;
  }

  /** The working plugins of a kind, in the order in which they came. The first is the default. */
  all<Kind extends PluginKind>(kind: Kind): PluginKinds[Kind][] {
    return this.sound
      .filter((entry) => entry.kind === kind)
      .map((entry) => entry.plugin as PluginKinds[Kind]);
  }

  find<Kind extends PluginKind>(kind: Kind, id: string): PluginKinds[Kind] | undefined {
    return this.all(kind).find((plugin) => plugin.id === id);
  }

  broken(kind: PluginKind): BrokenPlugin[] {
    return this.refused.filter((entry) => entry.kind === kind);
  }
}

function titleOf(plugin: Partial<Named> | undefined): string {
  return String(plugin?.title || plugin?.id || 'Unnamed plugin');
}
