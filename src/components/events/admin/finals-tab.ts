import { html, nothing } from 'lit';
import { translated } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { EventProgress } from '../../../league/events/progress.ts';
import type { Registry } from '../../../plugins/registry.ts';
import '../../tournaments/admin/uwo-desk-bracket.ts';
import { addressOf } from '../../ui/admin/address.ts';
import '../../ui/uwo-notice.ts';

/** Each division's finals, where their scores are typed. It needs `eventStyles`. */
export function finalsTab({ event, divisions }: EventProgress, plugins: Registry): unknown {
  if (event.status === 'qualifying') {
    return html`<uwo-notice>${msg('The finals are drawn when qualifying is closed.')}</uwo-notice>`;
  }
  return divisions.map(({ name, finals, tie }) => {
    const key = finals?.tournament.key;
    const none = tie
      ? msg('These finals wait for the roll-off.')
      : msg('Too few entries qualified for finals, so qualifying decides the places.');
    return html`
      <section class="stack">
        <div class="row spread">
          <h2 class="heading">${name || translated(event.finals?.format.title ?? '')}</h2>
          ${key ? html`<a class="button quiet" href=${addressOf('tournaments', key)}><u>${msg('Print or reopen these finals')}</u></a>` : nothing}
        </div>
        ${
          key
            ? html`<uwo-desk-bracket .key=${key} .plugins=${plugins}></uwo-desk-bracket>`
            : html`<uwo-notice>${none}</uwo-notice>`
        }
      </section>
    `;
  });
}
