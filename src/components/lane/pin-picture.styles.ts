import { css } from 'lit';

/** A pin in the role colours, for a skin that brings no art of its own. */
export const pinPictureStyles = css`
  :where(.picture) {
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  :where(.halo, .shine) {
    fill: none;
  }
  :where(.shadow, .shade) {
    fill: var(--line-soft);
  }
  :where(.body) {
    fill: var(--surface-raised);
    stroke: var(--text);
    stroke-width: 1.5;
  }
  :where(.stripes) {
    fill: var(--accent);
  }
  :where(.label) {
    fill: var(--text);
    font: 700 19px var(--font-figures);
    text-anchor: middle;
  }
`;
