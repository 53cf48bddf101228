import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../language/say.ts';
import type { VisitActor } from '../../../machines/visit.ts';
import { baseStyles } from '../../ui/styles.ts';
import { followVisit } from './lane-visit.ts';
import { confirmLeaving } from './visit-buttons.ts';
import { visitWords } from './visit-words.ts';

/** On the first screen between games: how far the visit has come, and the party's way to end it. */
@customElement('uwo-visit-notice')
export class UwoVisitNotice extends LitElement {
  private readonly visit = followVisit(this);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      .panel {
        align-self: center;
        gap: 1rem;
        max-width: 100%;
        padding: 0.375rem 0.375rem 0.375rem 1rem;
      }
      p {
        min-width: 0;
        overflow-wrap: anywhere;
      }
      .button {
        flex: none;
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { actor, snapshot } = this.visit.value ?? {};
    const words =
      snapshot?.matches({ party: { underWay: 'betweenGames' } }) && visitWords(snapshot);
    if (!actor || !words) return nothing;
    return html`
      <div class="panel row">
        <p>${words}</p>
        <button class="button" @click=${() => leave(actor)}>${msg('End our visit')}</button>
      </div>
    `;
  }
}

async function leave(actor: VisitActor): Promise<void> {
  if (await confirmLeaving()) actor.send({ type: 'leave' });
}
