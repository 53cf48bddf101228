import printer from '@phosphor-icons/core/bold/printer-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import type { LinkChanges, PosterLink } from '../../../league/poster/link.ts';
import { callHostSignedIn } from '../../../storage/centre/index.ts';
import { qrCode } from '../../centre/qr-code.ts';
import { inPageLanguage } from '../../phones/link-language.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { dropDown } from '../../ui/admin/form-parts.ts';
import { tell } from '../../ui/admin/tell.ts';
import { confirm } from '../../ui/ask.ts';
import { pictureButton, textButton } from '../../ui/buttons.ts';
import { printPage } from '../../ui/print/printing.ts';
import { Work } from '../../ui/work.ts';
import { printedPoster } from './printed-poster.ts';
import { skinChoice } from './skin-choice.ts';

/** The switch for the league's link on phones, with its poster. For a desk whose server is the host. */
@customElement('uwo-poster-link')
export class UwoPosterLink extends LitElement {
  @state() private link?: PosterLink;
  /** The index of the host's address that the code is for. */
  @state() private chosen = 0;
  private readonly work = new Work(this);

  static override styles = [
    deskStyles,
    css`
      section {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 1rem 1.5rem;
      }
      .stack {
        flex: 1 1 17rem;
        min-width: 0;
      }
      label {
        max-width: 24rem;
      }
      img {
        align-self: start;
        width: 12rem;
        aspect-ratio: 1;
        border-radius: 0.25rem;
      }
    `,
  ];

  private get address(): string | undefined {
    const chosen = this.link?.links[this.chosen] ?? this.link?.links[0];
    return chosen && inPageLanguage(chosen);
  }

  override render(): TemplateResult {
    const { link, address } = this;
    return html`
      <section class="panel">
        <div class="stack">
          <h2 class="heading">${msg('The league on phones')}</h2>
          ${link?.on ? this.whileOn(link, address) : this.whileOff()}
          ${this.work.error ? this.work.status() : nothing}
        </div>
        ${address ? html`<img alt=${msg('QR code of the league’s link')} src=${qrCode(address)} />` : nothing}
      </section>
    `;
  }

  protected override firstUpdated(): void {
    void this.change({});
  }

  private whileOff(): TemplateResult {
    const act = this.link
      ? textButton(msg('Switch the link on'), () => this.change({ on: true }))
      : this.work.error && textButton(msg('Ask again'), () => this.change({}));
    return html`
      <p>
        ${msg('A link, with a poster for the wall, can show standings, schedule, averages and tournaments to anyone on your Wi-Fi. It shows names and scores, and no id, member number or money.')}
      </p>
      <div class="actions">${act}</div>
    `;
  }

  private whileOn({ skin, links }: PosterLink, address: string | undefined): TemplateResult {
    const anchor = html`<a href=${address ?? ''} target="_blank" translate="no">${address}</a>`;
    const choices = links.map((one, at) => [at, new URL(one).host] as const);
    return html`
      ${
        address
          ? html`<p>${msgParts(str`The link is on: ${anchor}`)}</p>`
          : html`<p>
              ${msg('The link is on, but this PC is on no network, so no phone can reach it.')}
            </p>`
      }
      ${links.length > 1 ? dropDown(msg('If it does not open, try this PC’s other address'), choices, this.chosen, (at) => (this.chosen = at)) : nothing}
      ${skinChoice(skin, (id) => void this.change({ skin: id }))}
      <div class="actions">
        ${address ? pictureButton(msg('Print the poster'), printer, () => this.print()) : nothing}
        ${textButton(msg('New link'), () => this.renew())}
        ${textButton(msg('Switch it off'), () => this.change({ on: false }))}
      </div>
    `;
  }

  private change(changes: LinkChanges): Promise<boolean> {
    return this.work.run(msg('Asking'), async () => {
      this.link = await callHostSignedIn<PosterLink>('poster/link', changes);
    });
  }

  /** It asks the host first, since another desk may have replaced the link. */
  private async print(): Promise<void> {
    if (!(await this.change({}))) return;
    if (this.address) printPage(printedPoster(this.address));
  }

  private async renew(): Promise<void> {
    const what = msg('The present link ends at once, and every poster must be printed again.');
    if (!(await confirm(msg('Make a new link?'), what, msg('Make a new link')))) return;
    if (await this.change({ renew: true }))
      tell(msg('The old link has ended. Print the new poster.'));
  }
}
