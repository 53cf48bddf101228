import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { read, type Collection, type Seen, type Stored } from '../../../storage/db/index.ts';
import { FormController } from '../form-controller.ts';
import '../uwo-dialog.ts';
import '../uwo-notice.ts';
import { deskStyles } from './desk-styles.ts';
import { tell } from './tell.ts';

/** What a form says of its kind of record. */
export interface RecordWords {
  /** Completes “Your changes to … are not saved”. */
  subject: Wording;
  /** The headings. */
  add: Wording;
  edit: Wording;
  /** Why a save failed, when someone else has made the record read as `now`, or has deleted it. */
  changed: (now: Wording) => Wording;
  deleted: Wording;
}

/**
 * A dialog that adds or edits one record. The rules are storage's: a refusal comes back beside its
 * field, and what was typed stays. It lives outside the page, which may change under it.
 */
export abstract class RecordForm<Data extends object> extends LitElement {
  @state() private added?: string;
  private record?: Stored<Data>;
  /** A record that was deleted elsewhere while it was being edited. Saving adds it anew. */
  private deleted?: Data;

  protected readonly form = new FormController<Data, Stored<Data> | undefined>(this, {
    subject: () => this.words.subject,
    source: () => this.record,
    initial: (record) => record ?? this.deleted ?? this.blank(),
    reread: async (seen) => {
      this.record = seen && (await read((view) => view.get(this.collection, seen.key)));
      if (!this.record) this.deleted = seen;
      return this.record;
    },
    conflict: (latest) =>
      latest
        ? joined([
            this.words.changed(this.describe(latest)),
            phrase('Save again to make your changes to that.'),
          ])
        : this.words.deleted,
    onDiscard: () => this.remove(),
  });

  static override styles = [
    ...deskStyles,
    css`
      /* Only the fields scroll, so that Save and whatever it answers stay in sight. */
      .form {
        max-height: calc(100dvh - 10.5rem);
      }
      /* On a phone the buttons take two rows. */
      @media (width < 480px) {
        .form {
          max-height: calc(100dvh - 14rem);
        }
      }
      .typing {
        overflow: auto;
        margin: -0.4rem;
        padding: 0.4rem;
      }
    `,
  ];

  protected abstract readonly words: RecordWords;
  protected abstract readonly collection: Collection<Data>;
  protected abstract blank(): Data;
  protected abstract fields(): TemplateResult;
  protected abstract store(typed: Data, seen?: Seen): Promise<Stored<Data>>;
  protected abstract nameOf(record: Data): string;
  /** All of a record in a line, to show what someone else has made of it. */
  protected abstract describe(record: Data): Wording;

  /** Opens the form, empty or on the record to edit. */
  open(record?: Stored<Data>): void {
    this.record = record;
    document.body.append(this);
  }

  override render(): TemplateResult {
    const { form, record } = this;
    const close = (): Promise<void> => form.leave(() => this.remove());
    return html`
      <uwo-dialog
        heading=${record ? this.words.edit : this.words.add}
        .style=${'--dialog-width: 38rem'}
        @dismiss=${close}
        @enter=${() => this.save()}
      >
        <div class="form stack">
          ${this.added ? html`<uwo-notice tone="done">${msg(str`Added ${this.added}.`)}</uwo-notice>` : nothing}
          <div class="typing stack">${this.fields()}</div>
          ${form.busy ? nothing : form.status()}
        </div>
        <button slot="actions" class="button quiet" @click=${close}>
          ${this.added ? msg('Done') : msg('Cancel')}
        </button>
        <button slot="actions" class="button" ?hidden=${!!record} @click=${() => this.save(true)}>
          ${msg('Save and add another')}
        </button>
        <button slot="actions" class="button primary" @click=${() => this.save()}>
          ${msg('Save')}
        </button>
      </uwo-dialog>
    `;
  }

  private async save(another = false): Promise<void> {
    const saved = await this.form.submit(async (typed, seen) => {
      this.added = undefined;
      const name = this.nameOf(await this.store(typed, seen));
      this.deleted = undefined;
      if (another) this.added = name;
      else {
        this.remove();
        tell(seen ? phrase(str`Saved ${name}.`) : phrase(str`Added ${name}.`));
      }
    });
    if (saved && another) this.renderRoot.querySelector<HTMLElement>('[autofocus]')?.focus();
  }
}
