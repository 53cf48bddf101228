import { LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import type { Seen, Stored } from '../../../../storage/db/index.ts';
import { actionDialog } from '../../../ui/admin/action-dialog.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { tickBoxStyles } from '../../../ui/tick-box.ts';
import { seasonStyles } from '../season.styles.ts';

/**
 * A dialog that changes a few of a season's settings.
 *
 * @fires done - They were saved, or left as they were.
 */
export abstract class SeasonDialog<Values extends object> extends LitElement {
  @property({ attribute: false }) season!: Stored<Season>;

  protected readonly form = new FormController<Values, Stored<Season>>(this, {
    subject: () => this.subject,
    source: () => this.season,
    initial: (season) => this.valuesOf(season),
    conflict: () =>
      msg(
        'Not saved: the season was changed elsewhere in the meantime. Save again to keep what is here.',
      ),
  });

  static override styles: CSSResultGroup = [seasonStyles, tickBoxStyles];

  /** Completes “Your changes to … are not saved”. */
  protected abstract readonly subject: Wording;
  protected abstract heading(): string;
  protected abstract valuesOf(season: Season): Values;
  protected abstract fields(): TemplateResult;
  protected abstract store(values: Values, seen: Seen): Promise<unknown>;

  override render(): TemplateResult {
    const { form } = this;
    const done = (): unknown => this.dispatchEvent(new Event('done'));
    return actionDialog(this.heading(), [this.fields(), form.status()], {
      label: msg('Save'),
      press: async () => (await form.submit((values, seen) => this.store(values, seen))) && done(),
      cancel: () => form.leave(done),
    });
  }
}
