import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg, say } from '../../../language/say.ts';
import { dropRefused, $refused, type RefusedWrite } from '../../../storage/centre/index.ts';
import { read } from '../../../storage/db/index.ts';
import { confirm } from '../../ui/ask.ts';
import { textButton } from '../../ui/buttons.ts';
import { Work } from '../../ui/work.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { OLDER_CHECK } from '../status-words.ts';
import { describeVersions } from './describe.ts';
import { decisionCard, decisionStyles } from '../../ui/admin/decision-card.ts';

/** The changes that the server has refused, each with its reason. With none, it takes no room. */
@customElement('uwo-refused-writes')
export class UwoRefusedWrites extends LitElement {
  private readonly refused = new StoreController(this, $refused);
  private readonly work = new Work(this);
  private readonly described = new LiveController(
    this,
    [],
    () =>
      read((view) =>
        Promise.all(
          this.writes.map(async (write) => ({
            write,
            ...(await describeVersions(view, [write.doc])),
          })),
        ),
      ),
    () => JSON.stringify(this.writes),
  );

  static override styles = decisionStyles;

  private get writes(): RefusedWrite[] {
    return this.refused.value.value ?? [];
  }

  override render(): unknown {
    if (this.writes.length === 0) return nothing;
    return html`
      <section class="stack" aria-labelledby="heading">
        <h2 id="heading" class="heading">${msg('Refused by the centre')}</h2>
        <p>
          ${msg('These changes are on this machine only. It keeps offering them until they are dropped.')}
          ${OLDER_CHECK}
        </p>
        ${this.work.status()}
        ${this.described.render((all) =>
          all.map(({ write, subject, says }) => {
            const action = textButton(
              msg('Drop', {
                id: 'drop-change',
                desc: 'Gives up a change that the centre has refused',
              }),
              () => this.drop(write),
            );
            return decisionCard(say(subject), say(write.reason), [{ text: say(says), action }]);
          }),
        )}
      </section>
    `;
  }

  private async drop(write: RefusedWrite): Promise<void> {
    const what = msg('This machine forgets it, and shows what the centre has.');
    if (
      await confirm(
        msg('Drop this change?'),
        what,
        msg('Drop', { id: 'drop-change', desc: 'Gives up a change that the centre has refused' }),
      )
    ) {
      await this.work.run(msg('Dropping'), () => dropRefused(write));
    }
  }
}
