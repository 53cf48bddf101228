import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Problems } from '../../league/problems.ts';
import { Refusal, StorageError } from '../../storage/errors.ts';
import { read, type Collection, type Seen, type Stored } from '../../storage/records.ts';
import '../ui/uwo-dialog.ts';
import '../ui/uwo-field.ts';
import type { UwoField } from '../ui/uwo-field.ts';
import '../ui/uwo-notice.ts';
import { deskStyles } from './desk-styles.ts';
import { tell } from './tell.ts';
import { Work } from './work.ts';

/** A text field of a `RecordForm`. */
export interface TextField {
  /** The name under which storage reports its problem. */
  name: string;
  label: string;
  value: string;
  hint?: string;
  first?: boolean;
  set: (value: string) => void;
}

/**
 * A dialog that adds or edits one record. The rules are storage's: a refusal comes back beside its
 * field, and what was typed stays. It lives outside the page, which may change under it.
 */
export abstract class RecordForm<Data extends object> extends LitElement {
  @state() protected typed!: Data;
  @state() protected problems: Problems = {};
  @state() private seen?: Stored<Data>;
  @state() private added?: string;

  private readonly work = new Work(this);

  static override styles = [
    ...deskStyles,
    css`
      /* Only the fields scroll, so that Save and whatever it answers stay in sight. */
      .form {
        max-height: calc(100dvh - 10.5rem);
      }
      .typing {
        overflow: auto;
        margin: -0.4rem;
        padding: 0.4rem;
      }
    `,
  ];

  /** “player”. */
  protected abstract readonly noun: string;
  protected abstract readonly collection: Collection<Data>;
  protected abstract blank(): Data;
  protected abstract fields(): TemplateResult;
  protected abstract store(typed: Data, seen?: Seen): Promise<Stored<Data>>;
  protected abstract nameOf(record: Data): string;
  /** All of a record in a line, to show what someone else has made of it. */
  protected abstract describe(record: Data): string;

  /** Opens the form, empty or on the record to edit. */
  open(record?: Stored<Data>): void {
    this.seen = record;
    this.typed = record ?? this.blank();
    document.body.append(this);
  }

  override render(): TemplateResult {
    const { error } = this.work;
    const besideFields = error instanceof Refusal && Object.keys(error.fields).length > 0;
    return html`
      <uwo-dialog
        heading="${this.seen ? 'Edit' : 'Add a'} ${this.noun}"
        .style=${'--dialog-width: 38rem'}
        @dismiss=${this.remove}
        @enter=${() => this.save()}
      >
        <div class="form stack">
          ${this.added ? html`<uwo-notice tone="done">Added ${this.added}.</uwo-notice>` : nothing}
          <div class="typing stack">${this.fields()}</div>
          ${error && !besideFields ? this.work.status() : nothing}
        </div>
        <button slot="actions" class="button quiet" @click=${this.remove}>
          ${this.added ? 'Done' : 'Cancel'}
        </button>
        <button
          slot="actions"
          class="button"
          ?hidden=${!!this.seen}
          @click=${() => this.save(true)}
        >
          Save and add another
        </button>
        <button slot="actions" class="button primary" @click=${() => this.save()}>Save</button>
      </uwo-dialog>
    `;
  }

  /** Changes some of what is typed, and takes away the problem of the field that it was about. */
  protected edit(field: string, change: Partial<Data>): void {
    this.typed = { ...this.typed, ...change };
    this.problems = { ...this.problems, [field]: undefined };
  }

  protected textField({ name, label, value, hint, first, set }: TextField): TemplateResult {
    return html`
      <uwo-field
        label=${label}
        ?autofocus=${first}
        ?data-at-fault=${!!this.problems[name]}
        .value=${value}
        .hint=${hint}
        .error=${this.problems[name]}
        @input=${({ target }: Event) => set((target as UwoField).value)}
      ></uwo-field>
    `;
  }

  private async save(another = false): Promise<void> {
    await this.work.run('Saving', async () => {
      this.added = undefined;
      this.problems = {};
      const name = this.nameOf(await this.store(this.typed, this.seen).catch(this.refused));
      if (another) {
        this.added = name;
        this.typed = this.blank();
      } else {
        this.remove();
        tell(`${this.seen ? 'Saved' : 'Added'} ${name}.`);
      }
    });
    await this.updateComplete;
    const next = this.added ? '[autofocus]' : '[data-at-fault]';
    this.renderRoot.querySelector<HTMLElement>(next)?.focus();
  }

  /** A stale form says what is stored now. Having been told, the user may save over that. */
  private readonly refused = async (error: unknown): Promise<never> => {
    if (error instanceof Refusal) this.problems = error.fields;
    const stale = error instanceof StorageError && ['stale', 'gone'].includes(error.code);
    const key = this.seen?.key;
    if (!stale || !key) throw error;
    this.seen = await read((view) => view.get(this.collection, key));
    throw new Error(
      this.seen
        ? `Not saved: this ${this.noun} was changed elsewhere, and now reads “${this.describe(this.seen)}”. Save again to replace that.`
        : `Not saved: this ${this.noun} was deleted elsewhere. Save again to add a new one.`,
    );
  };
}
