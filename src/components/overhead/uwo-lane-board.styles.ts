import { css } from 'lit';

/** Every length follows the board's own box, so it reads the same alone or as one lane of many. */
export const laneBoardStyles = css`
  :host {
    position: relative;
    display: grid;
    container-type: size;
  }
  .board {
    /* A sheet with more rows than this follows the turn, and has a foot that says so. */
    --most-rows: 6;
    --shown: min(var(--rows), var(--most-rows));
    --foot: calc(min(1, var(--rows) - var(--shown)) * 1.2);
    --bowlers: calc(var(--shown) * var(--sheets));
    /* The fewer the bowlers, the more room for the one who is up. */
    --banner: min(max(55cqh - var(--bowlers) * 8cqh, 15cqh), 34cqw);
    --room: calc(100cqh - var(--banner) - 9cqmin);
    /* The sheet's width in ems: its frames, an extra ball, the names and the totals. */
    --across: calc(var(--frames-across) + 11.6);
    /* The ems of height that are not a bowler's row. */
    --heads: calc(var(--sheets) * (2 + var(--foot)));
    --size: min(96cqw / var(--across), var(--room) / (var(--bowlers) * 2.9 + var(--heads)));
    display: grid;
    grid-template: var(--banner) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 2.5cqmin;
    height: 100cqh;
    padding: 2.5cqmin 2cqw;
  }
  uwo-scoreboard {
    align-self: center;
    --uwo-sheet-size: var(--size);
    --uwo-sheet-row: min(
      var(--size) * 5,
      (var(--room) - var(--size) * var(--heads)) / var(--bowlers)
    );
    max-height: calc(var(--shown) * (var(--uwo-sheet-row) + 1px) + (2 + var(--foot)) * var(--size));
  }
  /* Nobody can scroll this screen, so a result shows every row. */
  .board.over {
    --most-rows: var(--rows);
  }
  .match {
    --across: calc(var(--frames-across) + 21);
    --heads: calc(var(--sheets) * (2.2 + var(--foot)));
  }
  .sides {
    display: grid;
    align-content: space-evenly;
    gap: 0.5em;
    font-size: var(--size);
  }
  section {
    display: grid;
    grid-template-columns: max(8.5em, 19%) minmax(0, 1fr);
    gap: 0.5em;
  }
  .team.panel {
    display: grid;
    place-content: center;
    padding: 0 0.4em;
    contain: size;
    text-align: center;
  }
  h3 {
    font-size: 1.15em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .team b,
  .place b {
    color: var(--highlight);
    font-size: calc(2.6em * var(--figures-scale));
    line-height: 1;
  }
  .team p {
    font-size: 0.75em;
  }
  .banner {
    gap: 3cqw;
    padding: 1cqmin 2.5cqw;
    font-size: min(var(--banner) / 6, 3.1cqw);
  }
  .words {
    flex: 1;
    min-width: 0;
    container-type: inline-size;
  }
  .about {
    font-size: clamp(0.55em, 170cqw / var(--letters), 1em);
  }
  .stale {
    flex: none;
  }
  h2 {
    overflow-wrap: anywhere;
    --heading-size: clamp(0.85em, 125cqw / var(--letters), 2.5em);
  }
  .place {
    display: flex;
    gap: 0.9em;
    text-align: center;
  }
  .place b {
    display: block;
  }
  .pins {
    flex: none;
    height: 84%;
    max-width: 22cqw;
    fill: var(--line);
  }
  .lit {
    fill: var(--accent);
  }
  uwo-call-out {
    position: absolute;
    z-index: 2;
    inset: 8cqh 8cqw;
  }
  .missing {
    place-self: center;
    max-width: 85%;
    font-size: 5cqmin;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .missing b {
    font-size: 1.4em;
  }
  @container (height < 700px) {
    .match {
      --most-rows: 4;
    }
  }
  @container (orientation: portrait) {
    .board {
      --across: 22;
    }
    .match {
      --heads: calc(var(--sheets) * (5.8 + var(--foot)));
    }
    section {
      grid-template: 3em auto / minmax(0, 1fr);
    }
    .team.panel {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      padding-inline: 0.75em;
      text-align: start;
    }
    h3 {
      min-width: 0;
      overflow: clip visible;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .team b {
      grid-area: 1 / 2 / span 2;
      font-size: calc(2em * var(--figures-scale));
    }
    .banner {
      font-size: calc(var(--banner) / 8);
    }
    .about {
      flex-wrap: wrap;
      row-gap: 0.15em;
      font-size: clamp(0.7em, 170cqw / var(--letters), 1em);
    }
    .place {
      flex-direction: column;
      gap: 0.2em;
    }
    .place b {
      font-size: calc(1.7em * var(--figures-scale));
    }
  }
`;
