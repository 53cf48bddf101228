import { css } from 'lit';

export const matchStyles = css`
  /* The buttons of a row are equally wide until one's word needs more. */
  .tabs .button,
  .controls .tool {
    min-width: max-content;
  }
  .tabs .button {
    box-shadow: none;
    font-size: 0.95rem;
    white-space: nowrap;
  }
  .news {
    gap: 0.4rem;
    min-height: 3rem;
  }
  .news .tool {
    flex: none;
    width: 3.6rem;
    box-shadow: none;
  }
  .status {
    flex: 1;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .controls .button {
    min-height: 3.4rem;
  }
  .button.tool {
    flex-direction: column;
    gap: 0.15rem;
    padding: 0 0.2rem;
    border-radius: var(--option-radius);
    font-size: 0.8rem;
  }
  .tool .icon {
    font-size: 1.3rem;
  }
  .controls .primary {
    flex: 1.7;
    font-size: 1.2rem;
    white-space: nowrap;
  }
  .unseen-tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.7rem, 1fr));
    gap: 0.45rem 0;
    margin-top: 0.3rem;
  }
  .unseen-tiles li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    font-size: 2rem;
  }
  .count {
    font-size: 0.95rem;
  }
  .ghost {
    position: fixed;
    z-index: 10;
    top: 0;
    left: 0;
    margin: -0.47em;
    font-size: 3.6rem;
    opacity: 0.9;
    pointer-events: none;
    will-change: translate;
  }
  .ghost .tile {
    rotate: -5deg;
  }
  @media (orientation: portrait), (height < 500px) {
    .tabs,
    .scroll {
      order: 1;
    }
  }
  @media (width < 640px) {
    .button.tool {
      font-size: 0.7rem;
    }
    .controls .primary {
      flex: 1.4;
      font-size: 1.05rem;
    }
    .status {
      font-size: 0.9rem;
    }
  }
`;
