import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Booking } from '../../../machines/kiosk.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { sendGame, type HouseLane } from '../../../storage/centre/house.ts';
import type { StoredRoster } from '../../../storage/roster.ts';
import { deskStyles } from '../../admin/desk-styles.ts';
import { liveRoster } from '../../admin/live-roster.ts';
import { tell } from '../../admin/tell.ts';
import { Work } from '../../admin/work.ts';
import { houseBooking } from '../../setup/house-game.ts';
import { groupLineUp, teamLineUp, type LineUp } from '../../setup/line-ups.ts';
import { send } from '../../ui/send.ts';
import '../../ui/uwo-dialog.ts';
import { select, selectStyles } from './select.ts';

interface Party {
  key: string;
  name: string;
  label: string;
  lineUp: () => LineUp;
}

const LENGTHS = [
  ['10', 'Ten frames'],
  ['4', 'Four frames'],
] as const;

/**
 * Sends a team or a walk-in group to a lane.
 *
 * @fires dismiss - It was sent, or the desk thought better of it.
 */
@customElement('uwo-send-dialog')
export class UwoSendDialog extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) lane!: HouseLane;

  @state() private party?: string;
  @state() private choices: Partial<Booking> = {};
  private readonly parties = liveRoster(this, partiesOf);
  private readonly work = new Work(this);

  static override styles = [deskStyles, selectStyles];

  override render(): unknown {
    return this.parties.render((parties) => {
      const party = parties.find(({ key }) => key === this.party) ?? parties[0];
      const booking = { ...houseBooking(this.plugins), ...this.choices };
      return html`
        <uwo-dialog heading="Send to ${this.lane.title}" @dismiss=${() => send(this, 'dismiss')}>
          <div class="stack">
            ${
              party
                ? this.fields(parties, party, booking)
                : html`<p>Add a team or a walk-in group first.</p>`
            }
            ${this.work.status()}
          </div>
          <button slot="actions" class="button" @click=${() => send(this, 'dismiss')}>
            Cancel
          </button>
          <button
            slot="actions"
            class="button primary"
            ?disabled=${!party}
            @click=${() => party && this.send(party, booking)}
          >
            Send
          </button>
        </uwo-dialog>
      `;
    });
  }

  private fields(parties: Party[], party: Party, { kind, frames }: Booking): TemplateResult {
    const choose = (choice: Partial<Booking>): unknown =>
      (this.choices = { ...this.choices, ...choice });
    const who = parties.map(({ key, label }) => [key, label] as const);
    const kinds = this.plugins.offered('pins').map(({ id, title }) => [id, title] as const);
    return html`
      ${select('Team or group', who, party.key, (key) => (this.party = key))}
      <div class="fields">
        ${select('Game', kinds, kind, (id) => choose({ kind: id }))}
        ${select('Length', LENGTHS, String(frames), (length) => choose({ frames: Number(length) }))}
      </div>
      <p class="soft">
        It starts ${this.lane.games.length > 0 ? 'when the lane is free' : 'at once'}.
      </p>
    `;
  }

  private async send({ name, lineUp }: Party, booking: Booking): Promise<void> {
    const { login, title } = this.lane;
    if (!(await this.work.run('Sending', () => sendGame(login, { ...booking, ...lineUp() }))))
      return;
    tell(`Sent ${name} to ${title}.`);
    send(this, 'dismiss');
  }
}

function partiesOf({ teams, groups, players }: StoredRoster): Party[] {
  return [
    ...groups.map((group) => ({
      ...group,
      label: `${group.name} (walk-in)`,
      lineUp: () => groupLineUp(group),
    })),
    ...teams.map((team) => ({
      ...team,
      label: team.name,
      lineUp: () => teamLineUp(team, players),
    })),
  ];
}
