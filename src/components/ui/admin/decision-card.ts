import { css, html, type TemplateResult } from 'lit';
import type { Wording } from '../../../language/phrase.ts';
import { deskStyles } from './desk-styles.ts';

/** The host has no box of its own, so it takes no room while there is nothing to decide. */
export const decisionStyles = [
  deskStyles,
  css`
    :host {
      display: contents;
    }
    .decision {
      gap: 0.25rem;
    }
    h3 {
      font-size: 1.1rem;
      overflow-wrap: anywhere;
    }
    li {
      flex-wrap: wrap;
      padding-block: 0.5rem;
    }
    li + li {
      border-top: 0.0625rem solid var(--line-soft);
    }
    li p {
      flex: 1 1 12rem;
    }
    small {
      display: block;
    }
  `,
];

/** One row of a decision card, with its buttons. */
export interface DecisionRow {
  text: Wording;
  note?: Wording;
  action: unknown;
}

/** A card for something that a person must decide. It needs `decisionStyles`. */
export function decisionCard(
  heading: Wording,
  why: Wording,
  rows: readonly DecisionRow[],
  foot?: unknown,
): TemplateResult {
  return html`
    <div class="panel stack decision">
      <h3>${heading}</h3>
      <p class="soft">${why}</p>
      <ul>
        ${rows.map(
          ({ text, note, action }) => html`
            <li class="row">
              <p>${text}<small class="soft">${note}</small></p>
              ${action}
            </li>
          `,
        )}
      </ul>
      ${foot}
    </div>
  `;
}
