import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { languageName, LANGUAGES, supportedLanguage } from '../../../language/languages.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import { LONGEST_HOUSE_NAME, type House } from '../../../league/house/house.ts';
import { LARGEST_LOGO } from '../../../league/house/logo.ts';
import { changeHouse, renameHouse, $storedHouse } from '../../../storage/house/index.ts';
import '../../kiosk/uwo-sign.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell, $told } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-file-picker.ts';
import '../../ui/admin/uwo-page-header.ts';
import { confirm } from '../../ui/ask.ts';
import { textButton } from '../../ui/buttons.ts';
import { FormController } from '../../ui/form-controller.ts';
import { choice } from '../../ui/uwo-choice.ts';
import { Work } from '../../ui/work.ts';
import { logoFrom } from './logo-file.ts';

/**
 * The centre's language, name and logo. The language comes first and is saved as it is chosen, so
 * that an owner who reads no English can read the rest.
 */
@customElement('uwo-house')
export class UwoHouse extends LitElement {
  private readonly stored = new StoreController(this, $storedHouse);
  private readonly languageWork = new Work(this);
  /** What has been chosen and is not yet read back, so that no button jumps back meanwhile. */
  private chosen: House = {};
  private readonly logoWork = new Work(this);
  private readonly form = new FormController<{ name: string }, House>(this, {
    subject: phrase('the centre’s name'),
    source: () => this.house,
    initial: ({ name = '' }) => ({ name }),
  });

  static override styles = [
    ...deskStyles,
    css`
      uwo-sign {
        height: 11rem;
      }
      .preview.panel {
        padding: 0.25rem;
        background: var(--backdrop);
      }
      .cards {
        --least: 18rem;
      }
    `,
  ];

  private get house(): House {
    return this.stored.value.value ?? {};
  }

  protected override willUpdate(): void {
    if (!this.languageWork.busy && !this.stored.value.loading) this.chosen = {};
  }

  override render(): TemplateResult {
    const { loading, value, error } = this.stored.value;
    const isFirstRead = loading && !value && !this.renderRoot.querySelector('.panel');
    return html`
      <uwo-page-header
        heading=${msg('Name, language')}
        detail=${msg('For the whole centre: on every screen, on phones and on paper.')}
      ></uwo-page-header>
      ${error ? html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>` : nothing}
      ${error || isFirstRead ? nothing : this.panels()}
    `;
  }

  private panels(): TemplateResult {
    return html`
      ${this.languagePanel()}
      <div class="cards">${this.namePanel()} ${this.logoPanel()}</div>
      <div class="preview panel" aria-hidden="true"><uwo-sign></uwo-sign></div>
    `;
  }

  private languagePanel(): TemplateResult {
    const [house, work] = [{ ...this.house, ...this.chosen }, this.languageWork];
    const languages = LANGUAGES.map((tag) => ({
      value: tag,
      label: '',
      picture: html`<span lang=${tag}>${languageName(tag)}</span>`,
    }));
    const switches = [
      { value: false, label: msg('Offered') },
      { value: true, label: msg('Not offered') },
    ];
    const set = (changes: House): void => {
      if (!work.busy) this.chosen = changes;
      void work.run(phrase('Saving'), () => changeHouse(changes));
    };
    return html`
      <div class="panel stack">
        <div class="cards">
          ${choice(msg('The centre’s language'), languages, supportedLanguage(house.language) ?? 'en', (language) => set({ language }))}
          ${choice(msg('Language button on the kiosk'), switches, house.hidesSwitch ?? false, (hidesSwitch) => set({ hidesSwitch }))}
        </div>
        <p class="soft">${msg('With the button, a party can switch language until it leaves.')}</p>
        ${work.error ? work.status() : nothing}
      </div>
    `;
  }

  private namePanel(): TemplateResult {
    const { form } = this;
    const hint = msg(
      str`Up to ${LONGEST_HOUSE_NAME} characters. With none, the sign says UWOBowl.`,
    );
    return html`
      <div class="panel stack" @enter=${this.saveName}>
        <h2 class="heading">${msg('Name')}</h2>
        ${form.field('name', { label: msg('The centre’s name'), hint })} ${form.status()}
        <div class="actions">
          ${textButton(msg('Save the name'), () => this.saveName(), 'primary')}
        </div>
      </div>
    `;
  }

  private logoPanel(): TemplateResult {
    const { logo } = this.house;
    const { megabytes } = LARGEST_LOGO;
    return html`
      <div class="panel stack">
        <h2 class="heading">${msg('Logo')}</h2>
        <uwo-file-picker
          label=${logo ? msg('Choose another logo') : msg('Choose a logo')}
          accept="image/*"
          ?disabled=${this.logoWork.busy}
          @pick=${({ detail }: CustomEvent<File>) => this.saveLogo(detail)}
        >
          ${msg(str`A PNG, JPEG, WebP or SVG picture of up to ${megabytes} MB.`)}
        </uwo-file-picker>
        ${this.logoWork.status()}
        ${logo ? html`<div class="actions">${textButton(msg('Remove the logo'), () => this.removeLogo())}</div>` : nothing}
      </div>
    `;
  }

  private async saveName(): Promise<void> {
    // Word of the last save must not stand beside this one's failure.
    $told.set(undefined);
    const isSaved = await this.form.submit(({ name }, seen) => renameHouse(name, seen.name));
    if (isSaved) tell(phrase('Saved the name.'));
  }

  private async saveLogo(file: File): Promise<void> {
    $told.set(undefined);
    const save = async (): Promise<void> => changeHouse({ logo: await logoFrom(file) });
    if (await this.logoWork.run(phrase('Saving'), save)) tell(phrase('Saved the logo.'));
  }

  private async removeLogo(): Promise<void> {
    const message = phrase('It goes from every screen, and from what is printed.');
    if (!(await confirm(phrase('Remove the logo?'), message, phrase('Remove')))) return;
    const remove = (): Promise<void> => changeHouse({ logo: undefined });
    if (await this.logoWork.run(phrase('Removing'), remove)) tell(phrase('Removed the logo.'));
  }
}
