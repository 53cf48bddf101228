import bell from '@phosphor-icons/core/bold/call-bell-bold.svg?raw';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../../language/say.ts';
import type { VisitActor } from '../../../machines/visit.ts';
import { confirm } from '../../ui/ask.ts';
import { icon } from '../../ui/icon.ts';

/** A dialog's button that calls the desk, or takes the call back. */
export function callButton(actor: VisitActor): TemplateResult {
  const isCalling = actor.getSnapshot().matches({ help: 'calling' });
  return html`
    <button
      slot="actions"
      class="button ${isCalling ? '' : 'primary'}"
      @click=${() => actor.send({ type: isCalling ? 'cancelCall' : 'call' })}
    >
      ${icon(bell)} ${isCalling ? msg('Cancel the call') : msg('Call the desk')}
    </button>
  `;
}

/** Asks whether the party is leaving. */
export function confirmLeaving(): Promise<boolean> {
  const what = msg(
    'The lane is freed for the next party, and guests’ names and scores are erased.',
  );
  return confirm(msg('End your visit?'), what, msg('Yes, end it'), msg('No, stay'));
}
