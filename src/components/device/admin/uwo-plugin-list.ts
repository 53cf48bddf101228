import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, str, type Phrase, type Wording } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import type { PluginKind } from '../../../plugins/contracts.ts';
import { isOptional, type BrokenPlugin, type Registry } from '../../../plugins/registry.ts';
import { notePluginFault, $pluginFaults, $pluginsOff } from '../../../storage/device/index.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-page-header.ts';

const HEADINGS: Record<PluginKind, Phrase> = {
  pins: phrase('Pin games'),
  brackets: phrase('Tournament formats'),
  skins: phrase('Skins'),
  games: phrase('Lounge games'),
  strategies: phrase('Word strategies'),
};

interface Item {
  title: string;
  detail: string;
  problem?: string;
  /** The name of its switch, if it has one. */
  key?: string;
  isLastOn?: boolean;
}

/** Lists the plugins that loaded and those that failed, and switches them on and off. */
@customElement('uwo-plugin-list')
export class UwoPluginList extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  private readonly off = new StoreController(this, $pluginsOff);
  private readonly faults = new StoreController(this, $pluginFaults);
  private readonly files = new Set<string>();

  static override styles = [
    deskStyles,
    css`
      ul {
        margin-top: 0.5rem;
      }
      li {
        min-height: 3.75rem;
        padding: 0.375rem 0;
        border-top: 1px solid var(--line-soft);
      }
      li div {
        flex: 1;
        min-width: 0;
        overflow-wrap: anywhere;
      }
      small {
        display: block;
      }
      [role='switch'] {
        flex: none;
        width: 4.5rem;
      }
      [aria-checked='true'] {
        border: var(--chosen-border);
        background: var(--chosen-fill);
        color: var(--chosen-text);
      }
    `,
  ];

  override render(): TemplateResult {
    const kinds = Object.keys(HEADINGS) as PluginKind[];
    const command = html`<code translate="no">UWOBowl --plugins FOLDER</code>`;
    return html`
      <uwo-page-header
        heading=${msg('Plugins')}
        detail=${msg('One that is off is no longer offered on this machine. Its records stay.')}
      ></uwo-page-header>
      ${this.panel(msg('Files that are not loaded'), this.fileItems())}
      <div class="cards">
        ${kinds.map((kind) => this.panel(HEADINGS[kind], this.pluginItems(kind)))}
      </div>
      <p class="soft">${msgParts(str`To add plugins of your own, start with ${command}.`)}</p>
    `;
  }

  private fileItems(): Item[] {
    const failed = this.plugins.broken('file');
    const off = this.off.value
      .filter((key) => key.startsWith('file/'))
      .map((key) => key.slice('file/'.length));
    // The names are kept, so that a file stays listed when it is switched on again.
    for (const file of [...failed.map(({ title }) => title), ...off]) this.files.add(file);
    return [...this.files].map((file) => ({
      title: file,
      detail: off.includes(file)
        ? msg('Not tried while it is off')
        : msg('Tried again when a page is next opened'),
      problem: failed.find(({ title }) => title === file)?.reason,
      key: file === 'index.json' ? undefined : `file/${file}`,
    }));
  }

  private pluginItems(kind: PluginKind): Item[] {
    const on = this.plugins.offered(kind);
    const loaded = this.plugins.all(kind).map((plugin): Item => {
      const key = `${kind}/${plugin.id}`;
      const fault = this.faults.value[key];
      const isLastOn = !isOptional(kind) && on.length === 1 && on[0] === plugin;
      return {
        title: plugin.title,
        detail: [
          plugin.description,
          this.plugins.fileOf(plugin) ?? msg('Built in'),
          isLastOn && msg('One must stay on'),
        ]
          .filter(Boolean)
          .join(' · '),
        problem: fault && msg(str`Failed in play. ${fault}`),
        key,
        isLastOn,
      };
    });
    const refused = ({ title, reason, file }: BrokenPlugin): Item => ({
      title,
      detail: file ?? msg('Built in'),
      problem: msg(str`Not loaded. ${reason}`),
    });
    return [
      ...loaded,
      ...this.plugins
        .broken(kind)
        .filter(({ withdrawn }) => !withdrawn)
        .map(refused),
    ];
  }

  private panel(heading: Wording, items: Item[]): unknown {
    if (items.length === 0) return nothing;
    return html`
      <section class="panel">
        <h2 class="heading">${heading}</h2>
        <ul>
          ${items.map((item) => this.item(item))}
        </ul>
      </section>
    `;
  }

  private item({ title, detail, problem, key, isLastOn = false }: Item): TemplateResult {
    const isOn = isLastOn || !this.off.value.includes(key ?? '');
    return html`
      <li class="row">
        <div>
          <b>${title}</b> <small class="soft">${detail}</small>
          ${problem ? html`<small class="error">${problem}</small>` : nothing}
        </div>
        ${
          key
            ? html`<button
                class="button"
                role="switch"
                aria-label=${title}
                aria-checked=${isOn}
                ?disabled=${isLastOn}
                @click=${() => this.flip(key, title, !isOn)}
              >
                ${isOn ? msg('On') : msg('Off')}
              </button>`
            : nothing
        }
      </li>
    `;
  }

  private flip(key: string, title: string, on: boolean): void {
    const others = this.off.value.filter((other) => other !== key);
    $pluginsOff.set(on ? others : [...others, key]);
    if (on) notePluginFault(key, undefined);
    tell(on ? msg(str`${title} is on.`) : msg(str`${title} is off.`));
  }
}
