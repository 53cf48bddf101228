import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { listed } from '../../../language/formats.ts';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { unmetNeeds, type HouseRules, type Needs } from '../../../league/roster/house-rules.ts';
import { read } from '../../../storage/db/index.ts';
import { houseRules, houseRulesIn, widenHouseRules } from '../../../storage/roster/index.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { textButton } from '../../ui/buttons.ts';
import { LiveController } from '../../ui/live-controller.ts';
import '../../ui/uwo-notice.ts';
import { Work } from '../../ui/work.ts';

/**
 * Says which house rules stand in the way of a form or an import, and widens them with one touch.
 * It takes no room while the rules meet the needs.
 *
 * @fires widen - The rules have been widened.
 */
@customElement('uwo-widen-offer')
export class UwoWidenOffer extends LitElement {
  @property({ attribute: false }) needs: Needs = {};

  private readonly rules = new LiveController(this, [houseRules], () => read(houseRulesIn));
  private readonly work = new Work(this);
  private isShown = false;

  static override styles = [
    ...deskStyles,
    css`
      :host {
        display: contents;
      }
      .row {
        flex-wrap: wrap;
      }
      p {
        flex: 1 1 12rem;
      }
    `,
  ];

  /** An offer that appears below the edge of a dialog would be missed. */
  protected override updated(): void {
    const notice = this.renderRoot.querySelector('uwo-notice');
    if (notice && !this.isShown)
      requestAnimationFrame(() => notice.scrollIntoView({ block: 'nearest' }));
    this.isShown = notice !== null;
  }

  override render(): unknown {
    return this.rules.render((rules) => {
      const unmet = unmetNeeds(rules, this.needs);
      return unmet ? this.offer(rules, unmet) : nothing;
    });
  }

  private offer(rules: HouseRules, unmet: Needs): TemplateResult {
    const { laneBowlers, teamPlayers, freeNames } = unmet;
    const now = [
      teamPlayers && msg(str`${rules.teamPlayers} players on a team`),
      laneBowlers && msg(str`${rules.laneBowlers} bowlers on a lane`),
      freeNames && msg('only letters and spaces in a name'),
    ];
    const wider = [
      teamPlayers && msg(str`teams of ${teamPlayers}`),
      laneBowlers && msg(str`${laneBowlers} on a lane`),
      freeNames && msg('free names'),
    ];
    const inWords = (parts: unknown[]): string => listed(parts.filter(Boolean).map(String));
    return html`
      <uwo-notice>
        <div class="row">
          <p>${msg(str`The house rules allow ${inWords(now)}.`)}</p>
          ${textButton(msg(str`Allow ${inWords(wider)}`), () => this.widen(unmet))}
        </div>
      </uwo-notice>
      ${this.work.error ? this.work.status() : nothing}
    `;
  }

  private async widen(needs: Needs): Promise<void> {
    const done = await this.work.run(msg('Saving'), () => widenHouseRules(needs));
    if (done) this.dispatchEvent(new Event('widen'));
  }
}

/** The offer to widen the house rules, to draw beside the field that has these needs. */
export function widenOffer(needs: Needs, afterwards?: () => unknown): TemplateResult {
  return html`<uwo-widen-offer .needs=${needs} @widen=${afterwards}></uwo-widen-offer>`;
}
