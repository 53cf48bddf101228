import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { skinArt } from '../../skins/wear.ts';
import { hasOwnSign } from '../house/house.ts';
import { pinPicture, pinPictureStyles } from '../lane/pin-picture.ts';
import { baseStyles } from '../ui/styles.ts';

/** The UWOBowl sign or the house's own, as the skin draws it. It fills the box that it is given. */
@customElement('uwo-sign')
export class UwoSign extends LitElement {
  static override styles = [
    baseStyles,
    pinPictureStyles,
    css`
      :host {
        display: grid;
        container-type: size;
        place-items: center;
      }
      :where(.sign) {
        position: relative;
        display: flex;
        align-items: center;
        gap: 0.4em;
        font-size: min(100cqw / 9.6, 100cqh / 3.3);
      }
      :where(h1) {
        position: relative;
        font: 400 1em / 1 var(--font-display);
        white-space: nowrap;
      }
      :where(.still-life) {
        position: relative;
        flex: none;
        width: 1.9em;
        height: 2.1em;
      }
      .still-life .picture {
        position: absolute;
        top: 0;
        left: 0.6em;
        height: 1.95em;
      }
      .still-life .picture:nth-child(1) {
        translate: -0.52em 0.05em;
        rotate: -17deg;
        scale: 0.88;
      }
      .still-life .picture:nth-child(2) {
        translate: 0.52em 0.02em;
        rotate: 19deg;
        scale: 0.88;
      }
      :where(.ball) {
        position: absolute;
        bottom: -0.05em;
        left: -0.05em;
        width: 0.95em;
        height: 0.95em;
        border-radius: 50%;
        background:
          radial-gradient(circle at 52% 26%, var(--holes, var(--surface)) 6%, transparent 7.5%),
          radial-gradient(circle at 72% 36%, var(--holes, var(--surface)) 6%, transparent 7.5%),
          radial-gradient(circle at 50% 54%, var(--holes, var(--surface)) 9%, transparent 11%),
          var(--ball, var(--accent));
      }
      @container (aspect-ratio < 1.45) {
        :where(.sign) {
          flex-direction: column;
          font-size: min(100cqw / 6.9, 100cqh / 6.4);
        }
        .still-life {
          font-size: 1.45em;
        }
      }
    `,
    skinArt,
  ];

  override render(): TemplateResult {
    // The code that gives the page its house has defined this element.
    if (hasOwnSign()) return html`<uwo-house-sign></uwo-house-sign>`;
    return html`
      <div class="sign">
        ${stillLife()}
        <h1 aria-label="UWOBowl" translate="no">
          <span class="uwo">UWO</span><span class="bowl">Bowl</span>
        </h1>
      </div>
    `;
  }
}

/** Three pins and a ball, in the sign's styles. */
export function stillLife(): TemplateResult {
  return html`
    <div class="still-life">
      ${pinPicture('tall')} ${pinPicture('tall')} ${pinPicture('tall')}
      <div class="ball"></div>
    </div>
  `;
}
