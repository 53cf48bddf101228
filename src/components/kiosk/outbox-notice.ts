import { html, nothing } from 'lit';
import { dismissRefusals, outboxOf } from '../../storage/finished-games/index.ts';
import { outboxWords } from '../lane/outbox-words.ts';
import { textButton } from '../ui/buttons.ts';
import '../ui/uwo-notice.ts';

/** A place's games that are not entered. A retry's notice goes by itself; a refusal's stays until OK. */
export function outboxNotice(place: string): unknown {
  const items = outboxOf(place);
  const words = outboxWords(items);
  if (!words) return nothing;
  const isRefused = items.some(({ state }) => state === 'refused');
  return html`
    <uwo-notice tone="error">
      <div class="row">
        <p .style=${'flex: 1'}>${words}</p>
        ${isRefused ? textButton('OK', () => dismissRefusals(place)) : nothing}
      </div>
    </uwo-notice>
  `;
}
