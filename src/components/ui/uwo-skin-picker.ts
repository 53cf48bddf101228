import check from '@phosphor-icons/core/bold/check-circle-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../language/say.ts';
import type { Skin } from '../../plugins/contracts.ts';
import { skinRoles } from '../../skins/wear.ts';
import { icon } from './icon.ts';
import { baseStyles, hiddenRadioStyles } from './styles.ts';

/**
 * Offers the skins, each drawn in its own look.
 *
 * @fires choose - `detail` is the id of the chosen skin.
 */
@customElement('uwo-skin-picker')
export class UwoSkinPicker extends LitElement {
  @property({ attribute: false }) skins: Skin[] = [];
  @property() value?: string;

  static override styles = [
    baseStyles,
    hiddenRadioStyles,
    skinRoles,
    css`
      fieldset {
        grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
        gap: 0.75rem;
      }
      label {
        position: relative;
        display: grid;
        border-radius: 0.75rem;
        cursor: pointer;
      }
      label:has(:checked) {
        box-shadow: 0 0 0 0.25rem var(--accent);
      }
      label:has(:focus-visible) {
        outline: 0.1875rem solid var(--focus);
        outline-offset: 0.3rem;
      }
      [data-skin] {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: 0.25rem;
        min-height: 7.5rem;
        padding: 0.75rem;
        border: 1px solid var(--line);
        border-radius: inherit;
        background: var(--swatch);
        color: var(--text);
        font-family: var(--font-body);
        text-align: center;
      }
      .icon {
        position: absolute;
        top: 0.5rem;
        right: 0.5rem;
        color: var(--accent);
        pointer-events: none;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <fieldset aria-label=${msg('Skin')}>
        ${this.skins.map(
          ({ id, title, description }) => html`
            <label>
              <input
                type="radio"
                name="skin"
                .checked=${id === this.value}
                @change=${() => this.dispatchEvent(new CustomEvent('choose', { detail: id }))}
              />
              <span data-skin=${id}>
                <span class="heading">${title}</span>
                <small>${description}</small>
                ${id === this.value ? icon(check) : nothing}
              </span>
            </label>
          `,
        )}
      </fieldset>
    `;
  }
}
