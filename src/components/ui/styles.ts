import { css } from 'lit';

/**
 * What every element starts from. Classes: `button` (with `primary`, `danger`, `quiet`, `round`),
 * `panel`, `heading`, `figures`, `soft`, `row`, `stack`, `clip`, `error`, `unseen`. An accented
 * capital rises above its line in some typefaces, so neither `clip` nor a field cuts at the top.
 */
export const baseStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :where(h1, h2, h3, p, ul, ol, dl, dd, figure) {
    margin: 0;
    padding: 0;
  }
  :where(button, input, select, textarea) {
    font: inherit;
    color: inherit;
  }
  :where(a) {
    color: var(--accent);
  }
  :focus-visible {
    outline: 0.1875rem solid var(--focus);
    outline-offset: 0.125rem;
  }
  [tabindex='-1']:where(h1, h2, main, div, section):focus-visible {
    outline: none;
  }

  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: 3rem;
    min-height: 3rem;
    padding: 0 1rem;
    border: var(--control-border);
    border-radius: var(--control-radius);
    background: var(--control-fill);
    box-shadow: var(--control-shadow);
    color: var(--control-text);
    font-weight: var(--control-weight);
    line-height: 1.1;
    text-decoration: none;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  .button:active {
    translate: 0 0.08rem;
  }
  .button.primary {
    border: var(--primary-border);
    background: var(--primary-fill);
    box-shadow: var(--primary-shadow);
    color: var(--primary-text);
  }
  .button.danger {
    border-color: var(--danger);
    background: var(--danger);
    box-shadow: none;
    color: var(--on-danger);
  }
  .button.quiet {
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: inherit;
  }
  .button.round {
    padding: 0;
  }
  .button[aria-pressed='true'],
  .button[aria-current]:not([aria-current='false']),
  .button:has(> :checked) {
    border: var(--chosen-border);
    background: var(--chosen-fill);
    color: var(--chosen-text);
  }
  .button:is(:disabled, [aria-disabled='true']) {
    box-shadow: none;
    opacity: 0.42;
    translate: none;
    cursor: default;
  }

  :where(input:not([type='radio'], [type='checkbox']), select, textarea) {
    min-height: 3rem;
    padding: 0 0.75rem;
    border: var(--field-border);
    border-radius: var(--field-radius);
    background: var(--surface-sunken);
    color: var(--text);
  }
  :where(input) {
    line-height: 1.6;
    accent-color: var(--accent);
  }
  ::placeholder {
    color: var(--text-soft);
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
  }

  .panel {
    padding: 1rem;
    border: var(--panel-border);
    border-radius: var(--panel-radius);
    background: var(--panel-fill);
    box-shadow: var(--panel-shadow);
    color: var(--text);
  }
  .heading {
    color: var(--heading-text);
    font: var(--heading-weight) calc(var(--heading-size, 1.35rem) * var(--heading-scale)) / 1.2
      var(--font-heading);
    letter-spacing: var(--heading-spacing);
    text-shadow: var(--heading-shadow);
    text-transform: var(--heading-case);
  }
  .figures {
    font-family: var(--font-figures);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
  .soft {
    color: var(--text-soft);
  }
  .error {
    color: var(--danger);
    font-weight: 600;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
  }
  .clip {
    min-width: 0;
    overflow: clip visible;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .icon {
    display: inline-flex;
    flex: none;
    font-size: 1.25em;
  }
  .icon svg {
    width: 1em;
    height: 1em;
    fill: currentColor;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    .button[aria-pressed='true'],
    .button:has(> :checked) {
      outline: 0.1875rem solid Highlight;
    }
  }
`;

/** A grid of radio buttons. Each lies unseen over its label, which is drawn in its place. */
export const hiddenRadioStyles = css`
  fieldset {
    display: grid;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }
`;

/** The class `tag`: a word or two in a frame, such as “Withdrawn”. */
export const tagStyles = css`
  .tag {
    padding: 0.1em 0.5em;
    border: 1px solid;
    border-radius: var(--field-radius);
    color: var(--highlight);
    font-size: 0.8em;
    white-space: nowrap;
  }
`;

/** A page's top bar: a `header` that holds a heading and `barButton`s. */
export const barStyles = css`
  header {
    padding: 0.125rem var(--bar-inset, 0.5rem) 0.375rem;
    background: var(--bar-fill);
    box-shadow: var(--bar-shadow);
    color: var(--bar-text);
    --focus: var(--bar-text);
  }
  :where(header .heading) {
    flex: 1;
    padding: 0.25rem 0.5rem;
    --heading-text: var(--bar-heading);
  }
  header .button {
    padding: 0 0.75rem;
  }
  @media (width < 640px) {
    header {
      padding-inline: 0.125rem;
    }
    .word {
      display: none;
    }
  }
`;
