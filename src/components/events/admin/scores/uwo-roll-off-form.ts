import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { scoreKey } from '../../../../league/events/event.ts';
import type { Division, EventProgress } from '../../../../league/events/progress.ts';
import type { RollOff, Standing } from '../../../../league/events/ranking.ts';
import { rollOffTitle } from '../../../../league/tournaments/wording.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { typeRollOff } from '../../../../storage/events/index.ts';
import { actionDialog } from '../../../ui/admin/action-dialog.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { askAboutMoves } from '../ask-about-moves.ts';
import { eventStyles } from '../event.styles.ts';

/** The scores of one roll-off across the cut, to type or to correct. */
@customElement('uwo-roll-off-form')
class UwoRollOffForm extends LitElement {
  private readonly form = new FormController<Record<string, string>>(this, {
    subject: phrase('the roll-off'),
    initial: () =>
      Object.fromEntries(this.rows.map((row) => [row.entry.key, this.storedScore(row)])),
    onDiscard: () => this.remove(),
  });

  static override styles = eventStyles;

  constructor(
    private readonly progress: EventProgress,
    private readonly division: Division,
    private readonly rollOff: RollOff,
    private readonly plugins: Registry,
  ) {
    super();
  }

  private get rows(): Standing[] {
    return this.division.standings.filter(({ entry }) => this.rollOff.entries.includes(entry.key));
  }

  override render(): TemplateResult {
    const { form, rollOff } = this;
    const { rankedBy } = this.progress.event;
    const through =
      rollOff.places === 1
        ? msg('The highest score makes the cut.')
        : msg(str`The highest ${rollOff.places} scores make the cut.`);
    const content = html`
      <p>
        ${through} ${msg('If the roll-off counts a handicap, add it first. It changes no total.')}
      </p>
      <div class="stack" @enter=${() => this.onEnter()}>
        ${this.rows.map(({ entry, name, handicap }, at) =>
          form.field(entry.key, {
            label: name,
            hint: rankedBy === 'handicap' ? msg(str`Handicap ${handicap} a game`) : undefined,
            keys: 'numeric',
            autofocus: at === 0,
          }),
        )}
      </div>
      ${form.busy ? nothing : form.status()}
    `;
    return actionDialog(titleOf(this.division, rollOff), content, {
      label: msg('Save'),
      press: () => this.save(),
      cancel: () => form.leave(() => this.remove()),
    });
  }

  private storedScore({ entry }: Standing): string {
    if (this.rollOff === this.division.tie) return '';
    return String(this.progress.rollOffs.get(scoreKey(entry.key, this.rollOff.attempt))?.score);
  }

  /** Goes to a score that is still to be typed, and saves once there is none. */
  private onEnter(): void {
    const empty = [...this.renderRoot.querySelectorAll('uwo-field')].find(
      (field) => !(field as HTMLInputElement).value,
    );
    if (empty instanceof HTMLElement) empty.focus();
    else void this.save();
  }

  private save(): Promise<unknown> {
    const { progress, division, rollOff } = this;
    return this.form.submit(async (values) => {
      const scores = Object.fromEntries(
        Object.entries(values).map(([key, text]) => [key, numberOf(text)]),
      );
      const saved = await askAboutMoves(this.plugins, (asking) =>
        typeRollOff(progress.event.key, division.division, rollOff.attempt, scores, asking),
      );
      if (saved) {
        this.remove();
        tell(msg('The roll-off is saved.'));
      }
      return saved;
    });
  }
}

/** Opens the form on the roll-off that is due, or on one that has been bowled. */
export function openRollOff(...subject: ConstructorParameters<typeof UwoRollOffForm>): void {
  document.body.append(new UwoRollOffForm(...subject));
}

/** The roll-offs that have been bowled, each with a button to correct it. It needs `eventStyles`. */
export function pastRollOffs(progress: EventProgress, plugins: Registry): unknown[] {
  return progress.divisions.flatMap((division) =>
    division.rollOffs.map((rollOff) => {
      const scores = division.standings
        .filter(({ entry }) => rollOff.entries.includes(entry.key))
        .map(({ name, rollOffs }) => `${name} ${rollOffs[rollOff.attempt - 1]}`);
      return html`
        <div class="panel row spread">
          <p><b>${titleOf(division, rollOff)}</b><br />${scores.join(' · ')}</p>
          ${textButton(msg('Correct the roll-off'), () => openRollOff(progress, division, rollOff, plugins))}
        </div>
      `;
    }),
  );
}

function titleOf({ name }: Division, { attempt }: RollOff): Wording {
  return joined([name, rollOffTitle(attempt > 1 ? attempt : undefined)], ' · ');
}
