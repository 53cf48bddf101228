import { StoreController } from '@nanostores/lit';
import bell from '@phosphor-icons/core/bold/bell-ringing-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { computed } from 'nanostores';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { $lanes } from '../../../../storage/visits/index.ts';
import { barLinkStyles } from '../../../centre/admin/uwo-to-settle.ts';
import { addressOf } from '../../../ui/admin/address.ts';
import { icon } from '../../../ui/icon.ts';
import { lanesWords } from './lane-words.ts';

/** Their logins as one text, so that a ball on some lane is no change. */
const $calling = computed($lanes, ({ value = [] }) =>
  value.flatMap(({ login, called }) => (called === undefined ? [] : login)).join(' '),
);

/** Who calls, in short for the button and in full for its label. */
function callWords(logins: readonly string[]): [short: string, full: string] {
  const { length } = logins;
  if (length === 0) return ['', ''];
  if (length > 2) return [msg(str`${length} lanes call`), msg(str`${length} lanes call for help`)];
  const lanes = lanesWords(logins);
  return length > 1
    ? [msg(str`${lanes} call`), msg(str`${lanes} call for help`)]
    : [msg(str`${lanes} calls`), msg(str`${lanes} calls for help`)];
}

/** In the admin page's bar, says on any page that a lane calls for help. Defined only on a desk. */
@customElement('uwo-lane-calls')
export class UwoLaneCalls extends LitElement {
  private readonly calling = new StoreController(this, $calling);

  static override styles = [
    barLinkStyles,
    css`
      /* Two short lines leave the page's title its room. */
      @media (width < 1200px) {
        a.button {
          padding: 0 0.5rem;
        }
        .word {
          max-width: 5.5em;
          font-size: 0.8rem;
          line-height: 1.1;
          white-space: normal;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const [words, label] = callWords(this.calling.value.split(' ').filter(Boolean));
    const link = html`
      <a class="button primary" href=${addressOf('desk')} aria-label=${label}>
        ${icon(bell)}<span class="word">${words}</span>
      </a>
    `;
    return html`<span class="unseen" aria-live="assertive">${words}</span
      >${words ? link : nothing}`;
  }
}
