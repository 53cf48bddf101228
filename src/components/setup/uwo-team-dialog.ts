import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { StoredRoster } from '../../storage/roster/index.ts';
import '../kiosk/uwo-finder.ts';
import type { Findable } from '../kiosk/uwo-finder.ts';
import '../ui/uwo-dialog.ts';
import { partiesOf, type Party } from './line-ups.ts';

/**
 * Picks a team or a walk-in group to fill the places.
 *
 * @fires line-up - `detail` is the `LineUp`.
 * @fires dismiss - It was closed without one.
 */
@customElement('uwo-team-dialog')
export class UwoTeamDialog extends LitElement {
  @property({ attribute: false }) roster!: StoredRoster;

  static override styles = css`
    uwo-dialog {
      --dialog-width: 50rem;
    }
    uwo-finder {
      max-height: min(40rem, 100dvh - 6rem);
    }
  `;

  override render(): TemplateResult {
    return html`
      <uwo-dialog
        heading=${msg('Pick a team or group')}
        @dismiss=${() => this.dispatchEvent(new Event('dismiss'))}
      >
        <uwo-finder
          label=${msg('Find by name')}
          .items=${partiesOf(this.roster).map(findable)}
          @pick=${this.onPick}
        ></uwo-finder>
      </uwo-dialog>
    `;
  }

  private onPick({ detail: picked }: CustomEvent<string>): void {
    const detail = partiesOf(this.roster).find(({ key }) => key === picked)?.lineUp;
    this.dispatchEvent(new CustomEvent('line-up', { detail }));
  }
}

function findable({ key, name, lineUp }: Party): Findable {
  const names = lineUp.bowlers.map(({ firstName }) => firstName).join(', ');
  return { key, title: name, detail: lineUp.team ? names : msg(str`Walk-in: ${names}`) };
}
