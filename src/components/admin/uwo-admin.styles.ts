import { css } from 'lit';

/** The navigation: a sidebar on a wide screen, and a strip of tabs on a narrow one. */
export const adminStyles = css`
  :host {
    display: grid;
    grid-template: 'rail bar' auto 'rail main' 1fr / 15.5rem minmax(0, 1fr);
    min-height: 100dvh;
  }
  header {
    position: sticky;
    top: 0;
    z-index: 2;
    grid-area: bar;
    -webkit-backdrop-filter: blur(0.5rem);
    backdrop-filter: blur(0.5rem);
    --bar-inset: 0.75rem;
  }
  header p {
    --heading-size: 1.1rem;
    container-type: inline-size;
    min-width: 0;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  /* A centre's news can fill the bar. The heading then gives way, and after that the bar wraps. */
  @container (width < 6rem) {
    header p span {
      display: none;
    }
  }
  @media (width >= 700px) {
    header {
      flex-wrap: wrap;
      justify-content: end;
    }
  }
  nav {
    position: sticky;
    top: 0;
    z-index: 3;
    display: flex;
    flex-direction: column;
    grid-area: rail;
    height: 100dvh;
    background: var(--rail-fill);
    color: var(--rail-text);
  }
  nav::before {
    content: '';
    flex: 1 1 0;
    order: 1;
    background: var(--rail-foot);
  }
  nav::after {
    content: '';
    position: absolute;
    inset: 0 0 0 auto;
    width: var(--rail-edge-width);
    background: var(--rail-edge);
    box-shadow: var(--rail-edge-shadow);
  }
  uwo-sign {
    flex: none;
    height: 5.5rem;
    margin: 0.25rem calc(var(--rail-edge-width) + 0.5rem) 0 0.75rem;
  }
  ul {
    display: grid;
    gap: 0.2rem;
    overflow: auto;
    padding: var(--tab-inset);
    padding-block: 0.6rem;
    list-style: none;
    scrollbar-width: thin;
    container-type: scroll-state;
  }
  /* A touch screen shows no scroll bar, so a strip says that there are more tabs below. */
  @container scroll-state(scrollable: bottom) {
    ul::after {
      content: attr(data-more) / '';
      position: sticky;
      bottom: -0.6rem;
      margin-top: -1.7rem;
      border-top: 1px solid var(--line);
      background: var(--surface-raised);
      color: var(--text);
      font-size: 0.8rem;
      line-height: calc(1.5rem - 1px);
      text-align: center;
    }
  }
  a {
    min-height: 3rem;
    gap: 0.6rem;
    padding: 0 0.85rem;
    border: var(--tab-border);
    border-radius: var(--tab-radius);
    background: var(--tab-fill);
    color: inherit;
    font-weight: var(--control-weight);
    text-decoration: none;
  }
  a:hover span:last-child {
    text-decoration: underline;
  }
  a:focus-visible {
    outline-offset: -0.125rem;
  }
  a[aria-current='page'] {
    border: var(--tab-current-border);
    background: var(--tab-current-fill);
    box-shadow: var(--tab-current-shadow);
    color: var(--tab-current-text);
  }
  main {
    display: grid;
    grid-area: main;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.25rem;
    width: 100%;
    max-width: 76rem;
    margin: 0 auto;
    padding: 1.5rem 1.75rem 5rem;
  }
  /* A section with this attribute gets all the room that there is, and lays itself out in it. */
  main:has(> [data-fills-window]):not(:has(uwo-pin-gate)) {
    display: flex;
    flex-direction: column;
    max-width: none;
    padding: 0.5rem 1rem 0.4rem;
  }
  [data-fills-window] {
    flex: 1;
  }
  uwo-pin-gate ~ :not(.told) {
    display: none !important;
  }
  .told {
    position: fixed;
    right: 1rem;
    bottom: 1rem;
    max-width: min(34rem, 100vw - 2rem);
  }
  .told .row {
    justify-content: space-between;
  }

  @media (width < 900px) {
    :host {
      grid-template: 'bar' auto 'rail' auto 'main' 1fr / minmax(0, 1fr);
    }
    nav {
      position: static;
      z-index: auto;
      height: auto;
      box-shadow: 0 1px 0 var(--line);
    }
    nav::before,
    nav::after,
    uwo-sign {
      display: none;
    }
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 0.25rem 0.5rem;
      padding: 0.6rem 0.75rem;
    }
    a {
      white-space: nowrap;
    }
    main {
      padding-inline: 1rem;
    }
  }
  @media (width < 640px) {
    /* One row that scrolls, and fades at its ends to show that it does. */
    ul {
      flex-wrap: nowrap;
      gap: 0.125rem;
      padding: 0.375rem 1rem;
      -webkit-mask-image: linear-gradient(90deg, #0000, #000 1rem calc(100% - 1rem), #0000);
      mask-image: linear-gradient(90deg, #0000, #000 1rem calc(100% - 1rem), #0000);
      scrollbar-width: none;
    }
    a {
      padding: 0 0.6rem;
      font-size: 0.9em;
    }
    a .icon {
      display: none;
    }
    main {
      padding-inline: 0.5rem;
    }
  }
`;
