import { css, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { say } from '../../language/say.ts';
import type { PosterPage } from '../../league/poster/page.ts';
import { withHouseName } from '../house/house.ts';
import { baseStyles } from '../ui/styles.ts';
import { pageStyles } from './page.styles.ts';
import { drawPage, type AddressOf } from './page.ts';

/** One of the league's public pages, on a phone. */
@customElement('uwo-poster-page')
export class UwoPosterPage extends LitElement {
  @property({ attribute: false }) page!: PosterPage;
  @property({ attribute: false }) addressOf!: AddressOf;

  static override styles = [
    baseStyles,
    pageStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 1rem;
        outline: none;
      }
    `,
  ];

  override render(): TemplateResult {
    return drawPage(this.page, this.addressOf);
  }

  protected override updated(): void {
    document.title = withHouseName(say(this.page.title));
  }
}
