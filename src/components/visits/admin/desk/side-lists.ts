// The lists beside the lanes. Each takes room only while it holds something.
import { html, nothing, type TemplateResult } from 'lit';
import { writeAmount } from '../../../../language/formats.ts';
import { str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Visit } from '../../../../league/visits/visit.ts';
import type { Lane } from '../../../../storage/visits/index.ts';
import { rowButton } from '../../../ui/admin/buttons.ts';
import { lanesOf } from './bill-parts.ts';
import { whenWords } from './lane-words.ts';

/** The lanes that call for help, the longest first. */
export function callList(
  lanes: readonly Lane[],
  zone: string,
  answer: (lane: Lane) => unknown,
): unknown {
  const calling = lanes.filter(({ called }) => called !== undefined);
  const rows = calling
    .sort((a, b) => Number(a.called) - Number(b.called))
    .map((lane) => {
      const time = whenWords(Number(lane.called), zone);
      const words = twoLines(lane.title, msg(str`since ${time}`), msg('Answer'));
      return rowButton(words, msg(str`Answer ${lane.title}`), () => answer(lane), 'danger');
    });
  return sideList(msg('Calls for help'), rows);
}

/** The visits that are over and not settled, the latest first. */
export function unpaidList(
  visits: readonly Visit[],
  zone: string,
  open: (visit: Visit) => unknown,
): unknown {
  const unpaid = visits.filter(({ until, owing }) => until !== undefined && owing !== 0);
  const rows = unpaid
    .sort((a, b) => Number(b.until) - Number(a.until))
    .map((visit) => {
      const time = whenWords(Number(visit.until), zone);
      const ended = msg(str`ended ${time}`);
      return html`<button class="button" @click=${() => open(visit)}>
        ${twoLines(lanesOf(visit), ended, writeAmount(visit.owing))}
      </button>`;
    });
  return sideList(msg('Unpaid'), rows);
}

function twoLines(first: Wording, second: Wording, beside: string): TemplateResult {
  return html`<span class="clip">${first} <small>${second}</small></span> <b>${beside}</b>`;
}

function sideList(heading: string, rows: readonly TemplateResult[]): unknown {
  if (rows.length === 0) return nothing;
  return html`
    <section class="panel stack" aria-label=${heading}>
      <h2 class="heading">${heading}${rows.length > 1 ? ` (${rows.length})` : ''}</h2>
      <ul>
        ${rows.map((row) => html`<li>${row}</li>`)}
      </ul>
    </section>
  `;
}
