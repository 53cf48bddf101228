// What the lobby's screen shows of the waiting list.
import { css, html, nothing, type TemplateResult } from 'lit';
import { phrase, str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { pageOf } from '../overhead/paging.ts';
import { lengthOfTime } from '../ui/wording.ts';
import { estimateInWords, type Waiting } from './waiting.ts';

/** For how many milliseconds a call has the screen to itself. It then stays at the top of the list. */
const CALL_SHOWS = 20_000;
const MOST_CALLS = 3;
const COME = phrase('Please come to the desk');

/** What `waitingRows` and `callBanner` need. */
export const waitingStyles = css`
  .parties li {
    gap: 0.55rem;
    height: 3rem;
    padding-inline: 0.35rem;
    line-height: 1.2;
  }
  .parties li + li {
    border-top: 1px solid var(--line-soft);
  }
  .parties .place {
    min-width: 1.4rem;
    font-size: calc(1.4rem * var(--figures-scale));
    text-align: center;
  }
  .parties .who {
    flex: 1;
    min-width: 0;
  }
  .parties .who .row {
    justify-content: space-between;
    align-items: baseline;
  }
  .parties .name {
    font-size: 1.25rem;
  }
  .parties small {
    font-size: 0.8rem;
    white-space: nowrap;
  }
  .parties .estimate {
    color: var(--highlight);
    font-size: 0.9rem;
    font-weight: 700;
  }
  .parties li.called {
    border-radius: 0.4rem;
    background: var(--chosen-fill);
    color: var(--chosen-text);
  }
  .call {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 5vmin;
    background: var(--scrim);
  }
  .call .panel {
    justify-content: center;
    gap: 3cqh;
    padding: 2vmin 4vmin;
    container-type: size;
    text-align: center;
    animation: call 0.6s ease-out;
  }
  .call .heading {
    overflow-wrap: anywhere;
    --heading-size: min(24cqh / var(--calls), max(110cqw / var(--letters), 6cqw));
  }
  .call .come {
    align-self: center;
    margin-top: 4cqh;
    padding: 0.3em 1em;
    border: var(--chosen-border);
    border-radius: var(--control-radius);
    background: var(--chosen-fill);
    color: var(--chosen-text);
    font-size: min(9cqh, 5.5cqw);
    font-weight: 700;
    animation: beckon 1s ease-in-out infinite alternate;
  }
  .call .ready {
    font-size: min(8cqh, 6cqw);
    font-weight: 600;
  }
  @keyframes call {
    from {
      scale: 0.6;
    }
  }
  @keyframes beckon {
    to {
      scale: 1.06;
    }
  }
`;

/** The parties that have been called, and then the others, a page at a time. */
export function waitingRows(
  parties: readonly Waiting[],
  { rows, turn }: { rows: number; turn: number },
): TemplateResult {
  const inOrder = parties.toSorted((a, b) => Number(!a.called) - Number(!b.called));
  const { shown, first } = pageOf(inOrder, rows, turn);
  return html`
    <ol class="parties">
      ${shown.map(
        (party, at) => html`
          <li class="row ${party.called ? 'called' : ''}">
            <b class="place figures">${first + at + 1}</b>
            <div class="who">
              <p class="row">
                <b class="name clip">${party.name}</b>
                <small>${msg(str`${party.size} {bowler|bowlers}`)}</small>
              </p>
              <p class="row">
                ${party.called ? html`<small><b>${COME}</b></small>` : outlook(party)}
              </p>
            </div>
          </li>
        `,
      )}
    </ol>
  `;
}

function outlook({ estimate, waited }: Waiting): TemplateResult {
  return html`
    <small class="estimate">${estimateInWords(estimate, msg('any moment'))}</small>
    <small class="clip soft">${msg(str`waited ${lengthOfTime(waited)}`)}</small>
  `;
}

/** The parties that have just been called, over the whole screen. */
export function callBanner(parties: readonly Waiting[], now: number): unknown {
  const calls = parties
    .filter(({ called = 0 }) => now - called < CALL_SHOWS)
    .sort((a, b) => Number(a.called) - Number(b.called))
    .slice(-MOST_CALLS);
  if (calls.length === 0) return nothing;
  return html`
    <div class="call" role="alert" .style=${`--calls: ${calls.length}`}>
      <div class="panel stack">
        <p class="ready">${msg('Time to bowl!')}</p>
        ${calls.map(
          ({ name }) => html`<p class="heading" .style=${`--letters: ${name.length}`}>${name}</p>`,
        )}
        <p class="come">${COME}</p>
      </div>
    </div>
  `;
}
