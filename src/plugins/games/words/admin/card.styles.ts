import { css } from 'lit';

/** For an element that is one panel, as tall as the one beside it. */
export const cardStyles = css`
  :host {
    align-content: stretch;
  }
`;
