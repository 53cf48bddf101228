import { StoreController } from '@nanostores/lit';
import back from '@phosphor-icons/core/bold/arrow-left-bold.svg?raw';
import lock from '@phosphor-icons/core/bold/lock-key-bold.svg?raw';
import palette from '@phosphor-icons/core/bold/palette-bold.svg?raw';
import power from '@phosphor-icons/core/bold/power-bold.svg?raw';
import piece from '@phosphor-icons/core/bold/puzzle-piece-bold.svg?raw';
import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { str } from '../../language/phrase.ts';
import { msg, sayError } from '../../language/say.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $wornSkin } from '../../skins/wear.ts';
import { $adminSkin } from '../../storage/device/index.ts';
import { $shownHouse } from '../house/house.ts';
import '../kiosk/uwo-sign.ts';
import { barButton, iconButton } from '../ui/buttons.ts';
import { icon } from '../ui/icon.ts';
import { send } from '../ui/send.ts';
import { barStyles, baseStyles } from '../ui/styles.ts';
import { hasUnsavedChanges } from '../ui/unsaved.ts';
import '../ui/uwo-dialog.ts';
import '../ui/uwo-notice.ts';
import '../ui/uwo-skin-picker.ts';
import { $path, addressOf, goBack } from '../ui/admin/address.ts';
import { $lockable, $locked, $resetFailure } from '../device/admin/lock.ts';
import '../device/admin/uwo-pin-gate.ts';
import '../history/uwo-indexing.ts';
import { whileConnected } from '../ui/while-connected.ts';
import type { AdminSection, Visit } from './section.ts';
import { $told } from '../ui/admin/tell.ts';
import { adminStyles } from './uwo-admin.styles.ts';
import '../ui/admin/uwo-empty.ts';
import '../ui/admin/uwo-page-header.ts';

/** The height of the strip that lies over the foot of the tabs while there are more below. */
const MORE_STRIP_PX = 24;

type Page = (visit: Visit) => unknown;

/**
 * The admin page's frame: the bar, the navigation, and the section that the address names.
 *
 * @fires quit - Quit was pressed, or Back where there is nothing to go back to.
 */
@customElement('uwo-admin')
export class UwoAdmin extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** The first is shown where the address names none. */
  @property({ attribute: false }) sections: AdminSection[] = [];

  @state() private choosingLook = false;
  @query('main') private main?: HTMLElement;

  private readonly path = new StoreController(this, $path);
  private readonly told = new StoreController(this, $told);
  private readonly skin = new StoreController(this, $wornSkin);
  private readonly lockable = new StoreController(this, $lockable);
  private readonly locked = new StoreController(this, $locked);
  private readonly resetFailure = new StoreController(this, $resetFailure);
  private readonly pages = new Map<AdminSection, Page>();

  static override styles = [baseStyles, barStyles, adminStyles];

  constructor() {
    super();
    whileConnected(this, () => $path.listen(() => this.arrive()));
    whileConnected(this, () => {
      const stops = this.sections.map(({ shown }) => shown?.listen(() => this.requestUpdate()));
      return () => stops.forEach((stop) => stop?.());
    });
  }

  override render(): TemplateResult {
    const [id, ...path] = this.path.value;
    const section = id ? this.sections.find((each) => each.id === id) : this.sections[0];
    const locked = this.locked.value;
    const resetFailure = this.resetFailure.value;
    const content = (): unknown => (section ? this.pageOf(section, path) : nowhere());
    // While locked, a page stays mounted but hidden only if it has unsaved changes.
    const page =
      locked && !hasUnsavedChanges() ? nothing : keyed(this.path.value.join('/'), content());
    return html`
      <header class="row">
        ${barButton(msg('Back'), back, () => goBack() || send(this, 'quit'))}
        <p class="heading ${$shownHouse.get().name ? 'clip' : ''}">
          <span>${$shownHouse.get().name ?? msg('League office')}</span>
        </p>
        <uwo-lane-calls></uwo-lane-calls>
        <uwo-host-news></uwo-host-news>
        <uwo-to-settle></uwo-to-settle>
        <uwo-centre-state></uwo-centre-state>
        ${barButton(msg('Look'), palette, () => (this.choosingLook = true))}
        ${this.lockable.value && !locked ? barButton(msg('Lock'), lock, () => $locked.set(true)) : nothing}
        ${barButton(msg('Quit'), power, () => send(this, 'quit'))}
      </header>
      <nav aria-label=${msg('Sections')}>
        <uwo-sign aria-hidden="true"></uwo-sign>
        <ul ?hidden=${locked} data-more=${msg('More below')}>
          ${this.sections.map((each) => (each.shown?.get() === false ? nothing : tab(each, each === section)))}
        </ul>
      </nav>
      <main tabindex="-1">
        ${resetFailure ? html`<uwo-notice tone="error">${resetFailure}</uwo-notice>` : nothing}
        <uwo-indexing></uwo-indexing>
        ${locked ? html`<uwo-pin-gate></uwo-pin-gate>` : nothing} ${page}
        <div class="told" aria-live="polite">${this.toldNotice()}</div>
      </main>
      ${this.choosingLook ? this.lookDialog() : nothing}
    `;
  }

  /** The tabs scroll on a phone and on a low screen, and the open one is kept in sight. */
  protected override updated(): void {
    const tab = this.renderRoot.querySelector<HTMLElement>('[aria-current="page"]');
    const tabs = tab?.closest('ul');
    if (!tab || !tabs) return;
    tabs.scrollLeft = tab.offsetLeft + (tab.offsetWidth - tabs.clientWidth) / 2;
    const [its, rail] = [tab.getBoundingClientRect(), tabs.getBoundingClientRect()];
    const below = its.bottom + MORE_STRIP_PX - rail.bottom;
    tabs.scrollTop += Math.max(0, below) - Math.max(0, rail.top - its.top);
  }

  /** A section that fails shows why in its own place, and costs the others nothing. */
  private pageOf(section: AdminSection, path: string[]): unknown {
    if (!this.pages.has(section)) void this.load(section);
    try {
      return this.pages.get(section)?.({ path, plugins: this.plugins });
    } catch (error) {
      return failure(section, error);
    }
  }

  private async load(section: AdminSection): Promise<void> {
    this.pages.set(section, () => nothing);
    try {
      this.pages.set(section, (await section.load()).page);
    } catch (error) {
      this.pages.set(section, () => failure(section, error));
    }
    this.requestUpdate();
  }

  private arrive(): void {
    $told.set(undefined);
    $resetFailure.set(undefined);
    scrollTo(0, 0);
    this.main?.focus({ preventScroll: true });
  }

  private toldNotice(): unknown {
    if (!this.told.value) return nothing;
    return html`
      <uwo-notice tone="done">
        <span class="row">
          ${this.told.value} ${iconButton(msg('Dismiss'), cross, () => $told.set(undefined))}
        </span>
      </uwo-notice>
    `;
  }

  private lookDialog(): TemplateResult {
    return html`
      <uwo-dialog
        heading=${msg('Look')}
        .style=${'--dialog-width: 42rem'}
        @dismiss=${() => (this.choosingLook = false)}
      >
        <uwo-skin-picker
          .skins=${this.plugins.offered('skins')}
          .value=${this.skin.value}
          @choose=${({ detail }: CustomEvent<string>) => $adminSkin.set(detail)}
        ></uwo-skin-picker>
      </uwo-dialog>
    `;
  }
}

function tab({ id, title, icon: picture }: AdminSection, current: boolean): TemplateResult {
  // On a phone the tabs scroll out of sight, and axe takes a bare `#…` link there for a skip link.
  const { href } = new URL(addressOf(id), location.href);
  return html`
    <li>
      <a class="row" href=${href} aria-current=${current ? 'page' : 'false'}>
        ${icon(picture ?? piece)}<span>${title}</span>
      </a>
    </li>
  `;
}

function nowhere(): TemplateResult {
  return html`
    <uwo-page-header heading=${msg('Not found')}></uwo-page-header>
    <uwo-empty heading=${msg('Gutter ball')}>${msg('There is nothing at this address.')}</uwo-empty>
  `;
}

function failure({ title }: AdminSection, error: unknown): TemplateResult {
  const reason = sayError(error);
  return html`
    <uwo-page-header heading=${title}></uwo-page-header>
    <uwo-notice tone="error">${msg(str`${title} could not be opened: ${reason}`)}</uwo-notice>
  `;
}
