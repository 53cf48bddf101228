import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../../language/say.ts';
import { withBrackets } from '../../../plugins/bundled-brackets.ts';
import '../uwo-tournament-list.ts';
import { goTo } from '../../ui/admin/address.ts';
import { addButton } from '../../ui/admin/buttons.ts';
import type { Visit } from '../../admin/section.ts';
import '../../ui/admin/uwo-page-header.ts';
import { afterLoading } from '../../ui/after-loading.ts';
import './uwo-admin-tournament.ts';
import './uwo-tournament-form.ts';

/**
 * `#tournaments` lists them, `#tournaments/new` sets one up and `#tournaments/KEY` shows one.
 * Events are under `#tournaments/events`.
 */
export function page({ path: [key, ...rest], plugins }: Visit): unknown {
  withBrackets(plugins);
  if (key === 'events') {
    return afterLoading(
      import('../../events/admin/uwo-admin-event.ts'),
      html`<uwo-admin-event .path=${rest} .plugins=${plugins}></uwo-admin-event>`,
    );
  }
  if (key === 'new') return html`<uwo-tournament-form .plugins=${plugins}></uwo-tournament-form>`;
  if (key) {
    return keyed(
      key,
      html`<uwo-admin-tournament .key=${key} .plugins=${plugins}></uwo-admin-tournament>`,
    );
  }
  return html`
    <div class="stack">
      <uwo-page-header heading=${msg('Tournaments')}>
        ${addButton(msg('Set up a tournament'), () => goTo('tournaments', 'new'))}
        ${addButton(msg('Set up an event'), () => goTo('tournaments', 'events', 'new'))}
      </uwo-page-header>
      <uwo-tournament-list
        @open=${({ detail }: CustomEvent<string>) => goTo('tournaments', detail)}
        @open-event=${({ detail }: CustomEvent<string>) => goTo('tournaments', 'events', detail)}
      >
        ${msg('There is no tournament yet. Set one up here, then enter its scores on the kiosk. For singles, doubles or visitors, set up an event.')}
      </uwo-tournament-list>
    </div>
  `;
}
