import { css } from 'lit';

/** The turn card, the deck and the controls: side by side, or stacked on an upright screen. */
export const laneStyles = css`
  :host {
    display: grid;
    grid-template: 'turn deck controls' minmax(0, 1fr) / 17.5rem minmax(0, 1fr) 17.5rem;
    gap: 0.625rem 0.75rem;
    min-height: 16rem;
    /* The browser can then reuse its last paint while only the sheet changes. */
    isolation: isolate;
  }
  /* On layers of their own, they change without the skin's backdrop being drawn again. */
  uwo-turn-card,
  uwo-pin-deck,
  .controls {
    will-change: opacity;
  }
  /* A button springs back in the frame that shows its ball, and so must need no painting either. */
  .controls .button {
    will-change: translate;
  }
  .controls .button:not(:active) {
    translate: 0 0;
  }
  uwo-turn-card {
    grid-area: turn;
  }
  uwo-pin-deck,
  uwo-call-out,
  .refusal {
    grid-area: deck;
  }
  uwo-call-out,
  .refusal {
    z-index: 1;
  }
  .refusal {
    align-self: start;
  }
  .controls {
    grid-area: controls;
    display: grid;
    grid-template:
      'main main' minmax(3rem, 1.5fr)
      'enter enter' minmax(3rem, 1fr)
      'miss foul' minmax(3rem, 1fr)
      'undo other' minmax(3rem, 0.8fr) / 1fr 1fr;
    gap: 0.5rem;
    contain: strict;
    overflow-clip-margin: 1rem;
  }
  .controls.random {
    grid-template:
      'main main' minmax(3rem, 3fr)
      'undo foul' minmax(3rem, 1fr) / 1fr 1fr;
  }
  .controls.random:has(.redo) {
    grid-template:
      'main main' minmax(3rem, 2fr)
      'enter enter' minmax(3rem, 1fr)
      'undo foul' minmax(3rem, 1fr) / 1fr 1fr;
  }
  .button {
    min-width: 0;
    padding: 0 0.4rem;
    font-size: 1.15rem;
  }
  .main {
    grid-area: main;
    font-size: 2rem;
  }
  .random .main {
    flex-wrap: wrap;
    align-content: center;
    gap: 0.25rem 1rem;
    padding-inline: 3.5rem;
  }
  .random .main .icon {
    font-size: 2.2em;
  }
  .enter {
    grid-area: enter;
  }
  .redo {
    gap: 0.3em;
    font-size: 1rem;
  }
  .enter[aria-disabled='true'] {
    border: 0.125rem dashed var(--line);
    background: var(--surface);
    color: var(--text-soft);
    font-size: 1rem;
    opacity: 1;
  }
  .miss {
    grid-area: miss;
  }
  .foul {
    grid-area: foul;
  }
  .undo {
    grid-area: undo;
  }
  .other {
    grid-area: other;
  }
  .undo,
  .other {
    font-size: 1rem;
  }
  :host([narrow]) {
    grid-template: 'turn' 5.25rem 'deck' minmax(0, 1fr) 'controls' 11rem / minmax(0, 1fr);
  }
  :host([narrow]) .controls {
    grid-template:
      'main enter' 1.5fr
      'miss foul' 1fr
      'undo other' 1fr / 1fr 1fr;
  }
  @media (orientation: portrait) {
    :host {
      grid-template: 'turn' 6.5rem 'deck' minmax(15rem, 1fr) 'controls' 9.5rem / minmax(0, 1fr);
    }
    .controls {
      grid-template:
        'main main enter enter' 1.4fr
        'miss foul undo other' minmax(3rem, 1fr) / 1fr 1fr 1fr 1fr;
    }
    .controls.random {
      grid-template: 'main main' 1.4fr 'undo foul' minmax(3rem, 1fr) / 1fr 1fr;
    }
    .controls.random:has(.redo) {
      grid-template: 'main enter' 1.4fr 'undo foul' minmax(3rem, 1fr) / 1fr 1fr;
    }
    .random:has(.redo) .main {
      padding-inline: 0.4rem;
    }
    .random:has(.redo) .main .icon {
      display: none;
    }
    .redo {
      flex-wrap: wrap;
      align-content: center;
      row-gap: 0;
    }
  }
  @media (orientation: portrait) and (width < 640px) {
    :host {
      grid-template-rows: 4.75rem minmax(15rem, 1fr) 7.5rem;
      gap: 0.5rem;
    }
    .controls {
      gap: 0.375rem;
    }
    .button {
      font-size: 1rem;
    }
    .main {
      font-size: 1.6rem;
    }
    :is(.undo, .other) {
      font-size: 0.9rem;
    }
    :is(.undo, .other) .icon {
      display: none;
    }
  }
  @media (orientation: landscape) and (width < 900px) {
    :host {
      grid-template-columns: 13rem minmax(0, 1fr) 14rem;
    }
  }
`;
