import { css, LitElement } from 'lit';
import { customElement } from 'lit/decorators.js';
import { baseStyles } from '../ui/styles.ts';
import { hasOwnSign } from './house.ts';
import { houseMark, houseMarkStyles } from './mark.ts';

/** The house's logo and name across the top of the overhead screen. `page.css` makes room for it. */
@customElement('uwo-house-strip')
export class UwoHouseStrip extends LitElement {
  static override styles = [
    baseStyles,
    houseMarkStyles,
    css`
      .house-mark {
        height: 100%;
        --mark-padding: 0 1rem;
        --mark-height: 1.6rem;
        --heading-size: 1.2rem;
      }
    `,
  ];

  override render(): unknown {
    this.hidden = !hasOwnSign();
    return houseMark();
  }
}
