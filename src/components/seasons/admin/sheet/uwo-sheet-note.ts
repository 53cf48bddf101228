import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import type { Seen } from '../../../../storage/db/index.ts';
import { saveSheetNote } from '../../../../storage/seasons/index.ts';
import { typedIn } from '../../../ui/admin/form-parts.ts';
import { SeasonDialog } from './season-dialog.ts';

/** The secretary's note on one week's sheet. */
@customElement('uwo-sheet-note')
export class UwoSheetNote extends SeasonDialog<{ note: string }> {
  @property({ type: Number }) week = 0;

  protected readonly subject = phrase('the note');

  static override styles = [
    SeasonDialog.styles,
    css`
      textarea {
        padding-block: 0.5rem;
        resize: vertical;
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  protected heading(): string {
    return this.week > 0 ? msg(str`Note for week ${this.week}`) : msg('Note for opening night');
  }

  protected valuesOf({ notes }: Season): { note: string } {
    return { note: notes?.[this.week] ?? '' };
  }

  protected fields(): TemplateResult {
    const { form } = this;
    const problem = form.problem('note');
    return html`
      <label class="field">
        ${msg('From the secretary')}
        <textarea
          rows="5"
          autofocus
          aria-describedby="hint"
          aria-invalid=${problem ? 'true' : 'false'}
          ?data-at-fault=${Boolean(problem)}
          .value=${live(form.values.note)}
          @input=${(event: Event) => form.set({ note: typedIn(event) })}
        ></textarea>
      </label>
      <p id="hint" class=${problem ? 'error' : 'soft'} aria-live="polite">
        ${problem ?? msg('It prints at the top of this week’s sheet. Empty it to take it off.')}
      </p>
    `;
  }

  protected store({ note }: { note: string }, seen: Seen): Promise<unknown> {
    return saveSheetNote(seen, this.week, note);
  }
}
