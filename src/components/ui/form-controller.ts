import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { joined, phrase, PhraseError, type Wording } from '../../language/phrase.ts';
import { say } from '../../language/say.ts';
import type { Problems } from '../../league/problems.ts';
import { Refusal, StorageError } from '../../storage/db/index.ts';
import { Work, type Progress } from './work.ts';
import { guardForm, mayLeave, type GuardedForm } from './unsaved.ts';
import './uwo-field.ts';
import type { UwoField } from './uwo-field.ts';
import './uwo-notice.ts';
import { whileConnected } from './while-connected.ts';

/** What a form edits. `Source` is the stored record behind it, if there is one. */
export interface FormOptions<Values, Source> {
  /** Completes “Your changes to … are not saved”. */
  subject: Wording | (() => Wording);
  /** The values before any change. They are compared as JSON. */
  initial: (source: Source) => Values;
  /** The record as it is stored now. The form follows it until the first change. */
  source?: () => Source;
  /** Reads the record again after a stale save, where `source` does not keep up by itself. */
  reread?: (seen: Source) => Promise<Source>;
  /** What to say of a stale save, given the record as it is now. */
  conflict?: (latest: Source) => Wording;
  /** Whether something is unsaved that the values do not hold, such as a chosen file. */
  dirty?: () => boolean;
  /** The user has agreed to lose the changes. */
  onDiscard?: () => void;
}

/** How a text field looks. `value` and `set` are for one that is not simply `values[name]`. */
export interface FieldOptions extends Partial<Pick<UwoField, 'hint' | 'type' | 'keys'>> {
  label: Wording;
  autofocus?: boolean;
  value?: string;
  set?: (text: string) => void;
}

/**
 * A form's values, the problems beside its fields, its save, and the guard that asks before its
 * changes are lost. Changes are laid over the record as it was at the first of them. After a stale
 * save they are laid over the newer record, so saving again keeps what the user did not change.
 */
export class FormController<Values extends object, Source = undefined>
  implements ReactiveController, GuardedForm
{
  settled: Promise<unknown> = Promise.resolve();

  private edit?: { seen: Source; changes: Partial<Values> };
  private problems: Problems = {};
  private readonly drawnProblems = new Set<string>();
  private readonly work: Work;

  constructor(
    private readonly host: LitElement,
    private readonly options: FormOptions<Values, Source>,
  ) {
    this.work = new Work(host);
    host.addController(this);
    whileConnected(host, () => guardForm(this));
  }

  hostUpdate(): void {
    this.drawnProblems.clear();
  }

  /** The record that the values are based on, which a save must name. */
  get seen(): Source {
    return this.edit ? this.edit.seen : (this.options.source?.() as Source);
  }

  get values(): Values {
    return { ...this.options.initial(this.seen), ...this.edit?.changes };
  }

  get dirty(): boolean {
    return Object.keys(this.edit?.changes ?? {}).length > 0 || Boolean(this.options.dirty?.());
  }

  get busy(): boolean {
    return this.work.busy;
  }

  get subject(): string {
    const { subject } = this.options;
    return say(typeof subject === 'function' ? subject() : subject);
  }

  /** Changes some values, and clears the problems of the fields named, by default the same ones. */
  set(change: Partial<Values>, fields = Object.keys(change)): void {
    const { seen } = this;
    const initial = this.options.initial(seen);
    const changes = Object.entries({ ...this.edit?.changes, ...change }).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(initial[name as keyof Values]),
    );
    const edit = { seen, changes: Object.fromEntries(changes) as Partial<Values> };
    this.edit = changes.length > 0 ? edit : undefined;
    this.setProblems(Object.fromEntries(fields.map((name) => [name, undefined])));
  }

  /** What is wrong with a field, for the caller to draw beside it. */
  problem(name: string): string | undefined {
    this.drawnProblems.add(name);
    return say(this.problems[name]);
  }

  /** Shows problems that are found before a save. */
  setProblems(problems: Problems): void {
    this.problems = { ...this.problems, ...problems };
    this.host.requestUpdate();
  }

  /** A text field with its problem. */
  field(name: string, options: FieldOptions): TemplateResult {
    const { label, hint, type = 'text', keys = 'text', autofocus, value } = options;
    const { set = (text: string) => this.set({ [name]: text } as Partial<Values>) } = options;
    const problem = this.problem(name);
    return html`<uwo-field
      label=${label}
      type=${type}
      keys=${keys}
      ?autofocus=${autofocus}
      ?data-at-fault=${Boolean(problem)}
      .hint=${hint}
      .error=${problem}
      .value=${value ?? (this.values as Partial<Record<string, string>>)[name] ?? ''}
      @input=${({ target }: Event) => set((target as UwoField).value)}
    ></uwo-field>`;
  }

  /** A save's progress or failure, and the problems that no field has drawn. Draw it after them. */
  status(): unknown {
    const { error } = this.work;
    const byField = error instanceof Refusal && Object.keys(error.fields).length > 0;
    const others = Object.entries(this.problems).flatMap(([name, why]) =>
      why && !this.drawnProblems.has(name) ? why : [],
    );
    if (others.length > 0) return html`<uwo-notice tone="error">${joined(others)}</uwo-notice>`;
    return byField ? nothing : this.work.status();
  }

  /**
   * Saves, one save at a time. If `save` returns, the form is reset and this gives true; if it
   * returns false, as after a question that was declined, the form stays as it is. A `Refusal` goes
   * beside its fields, and the first element marked `data-at-fault` takes the focus.
   */
  async submit(
    save: (values: Values, seen: Source, progress: Progress) => Promise<unknown>,
    doing: Wording = phrase('Saving'),
  ): Promise<boolean> {
    if (this.busy) return false;
    let saved = false;
    this.problems = {};
    this.settled = this.work.run(doing, async (progress) => {
      try {
        saved = (await save(this.values, this.seen, progress)) !== false;
      } catch (error) {
        throw await this.explain(error);
      }
      if (saved) this.reset();
    });
    await this.settled;
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('[data-at-fault]')?.focus();
    return saved;
  }

  /** Forgets the changes and the problems, without asking. */
  reset(): void {
    this.edit = this.work.error = undefined;
    this.problems = {};
    this.host.requestUpdate();
  }

  discard(): void {
    this.reset();
    this.options.onDiscard?.();
  }

  /** For Cancel or a dialog's dismissal: runs `close`, having asked first if there are changes. */
  async leave(close?: () => void): Promise<void> {
    if (!(await mayLeave([this]))) return;
    this.reset();
    close?.();
  }

  private async explain(error: unknown): Promise<unknown> {
    if (error instanceof Refusal) this.problems = error.fields;
    if (!(error instanceof StorageError) || !['stale', 'gone'].includes(error.code)) return error;
    const { source, reread = source, conflict } = this.options;
    if (!reread) return error;
    const seen = await reread(this.seen);
    this.edit = { seen, changes: this.edit?.changes ?? {} };
    return conflict ? new PhraseError(conflict(seen), { cause: error }) : error;
  }
}
