import { css } from 'lit';
import { seasonStyles } from '../season.styles.ts';

/** What the pages of a season's dues share. */
export const duesStyles = [
  seasonStyles,
  css`
    .fund {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.75rem 2rem;
    }
    .fund > uwo-table {
      flex: 3 1 26rem;
    }
    .fund > .stack {
      flex: 2 1 18rem;
    }
    /* No column of money can be left out on a phone. */
    @media (width < 30rem) {
      uwo-table {
        font-size: 0.8em;
      }
    }
    .cards {
      --least: 22rem;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--least)), 1fr));
    }
    .cards h2 {
      --heading-size: 1.1rem;
    }
    .list {
      list-style: none;
    }
    .owes {
      color: var(--danger);
      font-weight: 600;
    }
  `,
];
