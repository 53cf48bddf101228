import { LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { titleOf } from '../../../league/centre/centre.ts';
import type { Doc } from '../../../storage/centre/index.ts';
import { read } from '../../../storage/db/index.ts';
import { rowButton } from '../../ui/admin/buttons.ts';
import { tell } from '../../ui/admin/tell.ts';
import { confirm } from '../../ui/ask.ts';
import { Work } from '../../ui/work.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { describeVersions } from './describe.ts';
import { decisionCard, decisionStyles } from '../../ui/admin/decision-card.ts';

/** The versions of a record that was changed on two machines, for the desk to keep one. */
@customElement('uwo-version-choice')
export class UwoVersionChoice extends LitElement {
  @property({ attribute: false }) versions: readonly Doc[] = [];
  /** Stores the desk's choice. */
  @property({ attribute: false }) settle!: (chosen: Doc) => Promise<void>;

  private readonly work = new Work(this);
  private readonly words = new LiveController(
    this,
    [],
    () => read((view) => describeVersions(view, this.versions)),
    () => this.versions.map(({ _rev, record }) => _rev ?? record?.version).join(),
  );

  static override styles = decisionStyles;

  override render(): unknown {
    return this.words.render(({ subject, says }) => {
      const rows = this.versions.map((doc, at) => {
        const [text, source] = [say(says[at] ?? ''), sourceOf(doc)];
        const keep = (): unknown => this.keep(doc, msg(str`${subject}: ${text}`));
        return {
          text,
          note: at === 0 ? msg(str`${source}, and counting for now`) : source,
          action: rowButton(msg('Keep'), msg(str`Keep ${text}`), keep),
        };
      });
      const why = msg(
        'It was entered differently on machines that were apart. Keep the right one.',
      );
      return decisionCard(say(subject), why, rows, this.work.status());
    });
  }

  private async keep(doc: Doc, words: string): Promise<void> {
    // Read before asking, so that a version which arrives while the dialog is open is not erased.
    const { settle } = this;
    const what = msg(str`${words}. What was entered differently is erased on every machine.`);
    if (!(await confirm(msg('Keep this version?'), what, msg('Keep it')))) return;
    if (await this.work.run(msg('Settling'), () => settle(doc))) tell(msg('Settled.'));
  }
}

/** A game is credited to its lane, since the desk may have written its latest revision. */
function sourceOf({ by, lane }: Doc): string {
  return by === 'centre'
    ? msg('In the league')
    : msg(str`From ${titleOf(lane ?? by)}`, {
        id: 'from-screen',
        desc: 'The screen on which a version was entered',
      });
}
