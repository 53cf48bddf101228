import { css } from 'lit';
import { deskStyles } from '../../ui/admin/desk-styles.ts';

/** What the parts of an event's page share. */
export const eventStyles = [
  deskStyles,
  css`
    h2,
    h3 {
      overflow-wrap: anywhere;
    }
    .spread {
      flex-wrap: wrap;
      justify-content: space-between;
    }
    .spread > :first-child {
      flex: 1 1 16rem;
      min-width: 0;
    }
  `,
];
