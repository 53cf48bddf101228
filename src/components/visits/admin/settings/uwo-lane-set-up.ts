import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { laneNumber } from '../../../../league/visits/lane-number.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import {
  $lanes,
  setDeskOnly,
  setUpLane,
  $visitRules,
  type Lane,
} from '../../../../storage/visits/index.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { choice, type Option } from '../../../ui/uwo-choice.ts';
import { Work } from '../../../ui/work.ts';

const OPENINGS: Option<boolean>[] = [
  {
    value: false,
    label: phrase('At any free lane'),
    detail: phrase('Bowlers start by themselves'),
  },
  { value: true, label: phrase('Only from the desk'), detail: phrase('You open a lane first') },
];

/** Stands for lanes whose usual games differ. No plugin's id has a space. */
// Not translated: it is never shown.
const MIXED = 'they differ';

/** Who may start a game, and each lane's usual pin game. Each is saved as it is chosen. */
@customElement('uwo-lane-set-up')
export class UwoLaneSetUp extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  private readonly lanes = new StoreController(this, $lanes);
  private readonly rules = new StoreController(this, $visitRules);
  private readonly work = new Work(this);

  static override styles = [
    deskStyles,
    css`
      uwo-choice {
        max-width: 36rem;
        --option-width: 12rem;
      }
      h3 {
        margin-top: 0.5rem;
        font-size: 1.05rem;
      }
      .fields {
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 11rem), 1fr));
      }
    `,
  ];

  override render(): unknown {
    const rules = this.rules.value.value;
    const lanes = this.lanes.value.value?.filter(({ login }) => laneNumber(login));
    if (!rules || !lanes) return nothing;
    return html`
      <section class="panel stack" aria-label=${msg('Lanes')}>
        <h2 class="heading">${msg('Lanes')}</h2>
        ${this.work.error ? this.work.status() : nothing}
        ${choice(msg('Open play begins'), OPENINGS, rules.deskOnly, (on) => this.save(() => setDeskOnly(on)))}
        <p class="soft">${msg('A lane that cannot reach the server is never locked.')}</p>
        ${lanes.length > 0 ? this.usualGames(lanes) : nothing}
      </section>
    `;
  }

  private usualGames(lanes: readonly Lane[]): TemplateResult {
    const kinds = [
      ['', msg('The last one played')] as const,
      ...this.plugins.offered('pins').map(({ id, title }) => [id, title] as const),
    ];
    const list = (label: Wording, some: readonly Lane[]): TemplateResult => {
      const [kind, ...others] = new Set(some.map((lane) => lane.kind ?? ''));
      const set = async (id: string): Promise<void> => {
        for (const { login } of some) await setUpLane(login, { kind: id || undefined });
      };
      const isMixed = others.length > 0;
      const options = isMixed ? [[MIXED, msg('They differ')] as const, ...kinds] : kinds;
      return dropDown(
        label,
        options,
        isMixed ? MIXED : kind,
        (id) => void this.save(() => set(id)),
      );
    };
    return html`
      <h3>${msg('Usual pin game')}</h3>
      <div class="fields">
        ${list(msg('Every lane'), lanes)} ${lanes.map((lane) => list(lane.title, [lane]))}
      </div>
    `;
  }

  private async save(job: () => Promise<void>): Promise<void> {
    if (await this.work.run(msg('Saving'), job)) tell(msg('Saved the lanes’ settings.'));
  }
}
