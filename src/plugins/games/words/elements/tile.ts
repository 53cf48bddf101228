import { css, html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { BLANK, faceValue, isBlank, type TileSet } from '../rules/tiles.ts';
import looks from './looks.css?inline';

const tokens = new CSSStyleSheet();
tokens.replaceSync(looks);
document.adoptedStyleSheets.push(tokens);

/** `fresh` is a player's own tile, `latest` one from the last play, and `back` one face down. */
export type TileLook = 'settled' | 'fresh' | 'latest' | 'back';

/** A tile, one em square. */
export function tileFace(letter: string, tileSet: TileSet, look: TileLook): TemplateResult {
  if (look === 'back') return html`<span class="tile back"></span>`;
  const lean = (letter.charCodeAt(0) % 5) - 2;
  return html`
    <span class="tile ${look}" .style=${`--lean: ${lean}`} aria-hidden="true">
      <b class=${isBlank(letter) ? 'blank' : ''}>${letter === BLANK ? '' : letter.toUpperCase()}</b>
      ${isBlank(letter) ? nothing : html`<small>${faceValue(letter, tileSet)}</small>`}
    </span>
  `;
}

/** A tile, as it is read out. */
export function tileName(letter: string, tileSet: TileSet): string {
  if (isBlank(letter))
    return letter === BLANK ? msg('Blank') : msg(str`Blank as ${letter.toUpperCase()}`);
  return msg(str`${letter}, worth ${faceValue(letter, tileSet)}`);
}

export const tileStyles = css`
  .tile {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 0.94em;
    height: 0.94em;
    border-radius: var(--words-tile-radius);
    background: var(--words-tile-fill);
    box-shadow: var(--words-tile-shadow);
    color: var(--words-tile-text);
    rotate: calc(var(--lean, 0) * var(--words-tile-tilt));
  }
  .tile b {
    font: var(--words-tile-font);
    translate: -0.07em var(--words-tile-nudge);
  }
  .tile .blank {
    text-decoration: underline 0.06em;
    text-underline-offset: 0.08em;
    translate: 0 -0.04em;
  }
  .tile:not(.fresh) .blank {
    color: var(--words-blank-text);
  }
  .tile small {
    position: absolute;
    right: 0.32em;
    bottom: 0.2em;
    font:
      700 0.25em / 1 system-ui,
      sans-serif;
    letter-spacing: -0.08em;
  }
  .tile.fresh {
    background: var(--words-fresh-fill);
    box-shadow: var(--words-fresh-shadow);
    color: var(--words-fresh-text);
  }
  .tile.latest {
    background: var(--words-latest-fill);
    box-shadow: var(--words-latest-shadow);
    animation: land 0.35s calc(var(--order, 0) * 60ms) backwards;
  }
  .tile.back {
    background: var(--words-back-fill);
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 1.7;
    }
  }
  @media (forced-colors: active) {
    .tile {
      border: 0.06em solid;
    }
    .tile.fresh {
      border-color: Highlight;
    }
  }
`;
