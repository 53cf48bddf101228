import { css } from 'lit';

/** A lane's card. Its type follows the room that it has, and a low card keeps only three lines. */
export const deskLaneStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: size;
  }
  .panel {
    position: relative;
    gap: 0.15em;
    padding: 0.45em 0.55em;
    border-radius: min(var(--panel-radius), 0.9em);
    font-size: clamp(0.8rem, min(7.4cqw, 17cqh), 1.2rem);
    line-height: 1.25;
    --card-lines: 4;
    --tone: var(--text-soft);
  }
  .panel.free {
    --tone: var(--good);
  }
  .panel:is(.names, .between) {
    --tone: var(--highlight);
  }
  .panel:is(.off, .closed)::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: repeating-linear-gradient(135deg, var(--line) 0 0.1em, transparent 0 0.7em);
    opacity: 0.2;
  }
  .panel.calling {
    box-shadow: 0 0 0 0.2rem var(--danger);
  }
  /* The whole card is the touch target. */
  button {
    position: absolute;
    z-index: 1;
    inset: -0.125rem;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    cursor: pointer;
  }
  button:focus-visible {
    outline-offset: 0;
  }
  header {
    gap: 0.4em;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 1.6em;
    height: 1.5em;
    border: 0.1em solid;
    border-radius: min(var(--control-radius), 0.75em);
    color: var(--tone);
    font-size: 1.25em;
    font-weight: 700;
    line-height: 1;
  }
  .bowling .number {
    border-color: transparent;
    background: var(--chosen-fill);
    color: var(--chosen-text);
  }
  header b {
    flex: 1;
  }
  .owing {
    font-size: 0.9em;
    font-weight: 600;
  }
  .about {
    flex: 1;
    gap: inherit;
    min-height: 0;
  }
  .about > p {
    flex: none;
    justify-content: space-between;
    gap: 0.3em;
    white-space: nowrap;
  }
  .doing {
    font-size: min(1em, 150cqw / var(--letters));
    font-weight: 600;
  }
  .times,
  .note {
    font-size: min(0.85em, 150cqw / var(--letters, 1));
  }
  .about > .note {
    justify-content: start;
    margin-top: auto;
    color: var(--text-soft);
    font-weight: 600;
  }
  .about > .note.urgent {
    margin-inline: -0.3em;
    padding-inline: 0.3em;
    border-radius: 0.3em;
    background: var(--danger);
    color: var(--on-danger);
  }
  .idle {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    min-height: 0;
    color: var(--tone);
    font-size: 1.2em;
    font-weight: 700;
    text-align: center;
  }
  .idle .icon {
    font-size: 2em;
  }
  .pins {
    align-items: end;
    gap: 0;
  }
  .pins .picture {
    width: 12cqh;
    height: 24cqh;
  }
  .pins .picture:nth-child(2) {
    width: 15cqh;
    height: 30cqh;
  }
  .bar {
    flex: none;
    height: 0.3em;
    margin-block: 0.15em;
    border-radius: 0.15em;
    background: linear-gradient(90deg, var(--accent) calc(var(--share) * 100%), var(--line-soft) 0);
  }
  /* A score that may be out of date. */
  .off ul {
    color: var(--text-soft);
    font-style: italic;
  }
  .off li[aria-current='true'] {
    background: none;
    color: inherit;
  }
  .off .bar {
    --accent: var(--line);
  }

  /* A narrow card has room for what is left of a sale, or for the start, and not for both. */
  @container (width < 13rem) {
    .times:has(b) .soft {
      display: none;
    }
  }
  /* Where the foot is empty, the amount leaves the first line to the party's name. */
  @container (height >= 8rem) {
    .panel:not(:has(.note)) .owing {
      position: absolute;
      right: 0.6em;
      bottom: 0.35em;
      font-size: 1em;
      font-weight: 700;
    }
  }
  @container (height >= 15rem) {
    .panel {
      gap: 0.4em;
    }
    .number {
      font-size: 1.5em;
    }
    ul {
      line-height: 1.7;
    }
    li.row {
      font-size: 1.15em;
    }
  }
  @container (height < 11rem) {
    ul {
      display: none;
    }
  }
  @container (height < 8rem) {
    .panel {
      gap: 0;
      padding-block: 0.15em;
    }
    .number {
      height: 1.3em;
      font-size: 1.1em;
    }
    .bar {
      height: 0.2em;
      margin-block: 0.05em;
    }
    .about {
      justify-content: space-evenly;
    }
    .about > .note {
      margin-top: 0;
    }
    .times:has(~ .note),
    .idle > :not(p) {
      display: none;
    }
    /* With the number beside it, the one word can have the card's whole height. */
    .panel:has(.idle) header {
      position: absolute;
    }
  }
`;
