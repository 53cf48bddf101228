import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, render, unsafeCSS, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { sizeOf, type Logo } from '../../league/house/logo.ts';
import { letterings } from '../../skins/letterings.ts';
import { $wornSkin } from '../../skins/wear.ts';
import { stillLife, UwoSign } from '../kiosk/uwo-sign.ts';
import { watchSize, whileConnected } from '../ui/while-connected.ts';
import { $shownHouse, houseName } from './house.ts';
import { waysToSet } from './name-lines.ts';

const MOST_LINES = 4;

/** The size of type, in pixels, at which each layout is measured. */
const TRIAL_SIZE = 100;

/** A skin's glow and frame reach past the sign's box, by about this many ems in all. */
const MARGIN = { across: 1.1, down: 0.45 };

/** A skin may tilt the sign, and so add this share of its width to its height. */
const TILT = 0.04;

/** A name of up to so many letters gets a smaller picture, which would otherwise dwarf it. */
const SHORT_NAME = 6;

/** A layout with more lines, or with the logo on top, must be this much larger to be taken. */
const WORTH_A_CHANGE = 1.12;

interface Layout {
  lines: string[];
  isStacked: boolean;
}

/**
 * The house's name and logo, as the skin draws a sign. It has `uwo-sign`'s classes, so an outside
 * skin's art dresses it too. It tries each layout, and keeps the one that fills its box best.
 */
@customElement('uwo-house-sign')
export class UwoHouseSign extends LitElement {
  @query('.box') private box?: HTMLElement;

  private readonly skin = new StoreController(this, $wornSkin);
  /** All that the present layout depends on but the fonts. */
  private fitted?: unknown[];

  static override styles = [
    UwoSign.styles,
    css`
      :host {
        position: relative;
        place-self: stretch;
      }
      .box {
        position: absolute;
        inset: 0;
        display: grid;
        place-content: center;
      }
      /* The first screen has buttons in its upper corners. */
      @container (height > 12rem) {
        .box {
          inset: 1rem 0.5rem 0;
        }
      }
      .box .sign {
        flex-direction: row;
        width: max-content;
      }
      .box .stacked {
        flex-direction: column;
      }
      .box .still-life {
        font-size: var(--picture-size);
      }
      h1 {
        text-align: center;
      }
      .box .bowl {
        display: block;
        line-height: 1.15;
      }
      img {
        position: relative;
        box-sizing: content-box;
        flex: none;
        width: calc(var(--picture-size) * var(--width));
        height: calc(var(--picture-size) * var(--height));
        border-radius: 0.12em;
      }
    `,
    unsafeCSS(letterings),
  ];

  constructor() {
    super();
    watchSize(this, () => this.fit());
    whileConnected(this, () => {
      const fitAgain = (): void => {
        this.fitted = undefined;
        this.fit();
      };
      document.fonts.addEventListener('loadingdone', fitAgain);
      return () => document.fonts.removeEventListener('loadingdone', fitAgain);
    });
  }

  override render(): TemplateResult {
    return html`<div class="box" data-lettering=${this.skin.value ?? nothing}></div>`;
  }

  protected override updated(): void {
    this.fit();
  }

  private fit(): void {
    const { box } = this;
    if (!box) return;
    const { clientWidth, clientHeight } = box;
    const house = $shownHouse.get();
    const given = [house, this.skin.value, clientWidth, clientHeight];
    if (given.every((each, at) => each === this.fitted?.[at])) return;
    this.fitted = given;

    const sizeWith = (layout: Layout): number => {
      render(sign(layout, house.logo, TRIAL_SIZE), box);
      const { offsetWidth, offsetHeight } = box.firstElementChild as HTMLElement;
      const across = offsetWidth / TRIAL_SIZE + MARGIN.across;
      const down = offsetHeight / TRIAL_SIZE + MARGIN.down + across * TILT;
      return Math.min(clientWidth / across, clientHeight / down);
    };
    const { layout, size } = (house.name ? waysToSet(house.name, MOST_LINES) : [[]])
      .flatMap((lines) => [false, true].map((isStacked) => ({ lines, isStacked })))
      .map((each) => ({ layout: each, size: sizeWith(each) }))
      .reduce((best, next) => (next.size > best.size * WORTH_A_CHANGE ? next : best));
    render(sign(layout, house.logo, size), box);
  }
}

function sign({ lines, isStacked }: Layout, logo: Logo | undefined, size: number): TemplateResult {
  const isShort = lines.length === 1 && lines.join('').length <= SHORT_NAME;
  // The picture keeps up with a name of several lines.
  const pictureSize =
    (isShort ? 0.7 : 1) + 0.25 * Math.max(0, lines.length - 1) + (isStacked ? 0.3 : 0);
  return html`
    <div
      class="sign ${isStacked ? 'stacked' : ''} ${lines.length > 0 ? '' : 'nameless'}"
      .style=${`font-size: ${size}px; --picture-size: ${pictureSize}em`}
    >
      ${logo ? picture(logo) : stillLife()}
      <h1 translate="no" aria-label=${houseName()} class=${lines.length > 0 ? '' : 'unseen'}>
        ${lines.length > 0 ? lines.map((line) => html`<span class="bowl">${line}</span> `) : houseName()}
      </h1>
    </div>
  `;
}

/** Wide and tall logos get about the same area as a square one. */
function picture({ picture: address }: Logo): TemplateResult {
  const [width, height] = sizeOf(address);
  const scale = Math.min(2 / Math.sqrt(width * height), 4.5 / width, 2.5 / height);
  const size = `--width: ${width * scale}; --height: ${height * scale}`;
  return html`<img src=${address} alt="" .style=${size} />`;
}
