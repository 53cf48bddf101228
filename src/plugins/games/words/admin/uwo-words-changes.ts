import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { phrase, str, type Phrase } from '../../../../language/phrase.ts';
import { msg, say, sayError } from '../../../../language/say.ts';
import { deskStyles, FormController, tell, Work, type Column } from '../../../host.ts';
import { $centreWords, changeWords, type CentreWords } from '../storage/dictionary.ts';
import { isPlayable, type Lexicon } from '../lexicon/lexicon.ts';
import { plainWord } from '../lexicon/word-list.ts';
import { cardStyles } from './card.styles.ts';
import { currentDictionary } from './with-engine.ts';

const MOST_AT_ONCE = 500;
const PAGE = 5;

interface Change {
  word: string;
  what: Phrase;
}

function problemWith(words: string[]): string | undefined {
  const unplayable = words.find((word) => !isPlayable(word));
  if (words.length === 0) return msg('Enter a word.');
  if (words.length > MOST_AT_ONCE)
    return msg(str`Enter ${MOST_AT_ONCE} words or fewer, or load a list.`);
  return unplayable && msg(str`“${unplayable.slice(0, 30)}” is not a word of 2 to 15 letters.`);
}

/** Looks words up, adds and removes them, and lists the changes made. */
@customElement('uwo-words-changes')
export class UwoWordsChanges extends LitElement {
  @state() private typed = '';
  @state() private lexicon?: Lexicon;

  private readonly centre = new StoreController(this, $centreWords);
  private readonly work = new Work(this);
  private readonly form = new FormController(this, {
    subject: phrase('the dictionary'),
    initial: () => ({}),
    // One word that the dictionary has is only being looked up.
    dirty: () => this.words.length > 1 || this.words.some((word) => !this.lexicon?.has(word)),
    onDiscard: () => (this.typed = ''),
  });
  private loadedFor?: CentreWords;
  private changes: Change[] = [];
  private readonly columns: Column<Change>[] = [
    { title: phrase('Word'), value: (row) => row.word },
    { title: phrase('Change', { id: 'word-change' }), value: (row) => say(row.what) },
    {
      title: phrase('Undo', { id: 'word-undo' }),
      look: 'actions',
      cell: ({ word }) => html`
        <button
          class="button quiet"
          aria-label=${msg(str`Undo ${word}`, { id: 'word-undo-named' })}
          @click=${() => this.work.run(msg('Saving'), () => changeWords([word], undefined))}
        >
          ${msg('Undo', { id: 'word-undo' })}
        </button>
      `,
    },
  ];

  static override styles = [deskStyles, cardStyles];

  private get words(): string[] {
    const entries = this.typed.split(/[\s,;]+/).filter(Boolean);
    return [...new Set(entries.map(plainWord))];
  }

  protected override willUpdate(): void {
    const centre = this.centre.value.value;
    if (!centre || centre === this.loadedFor) return;
    this.loadedFor = centre;
    this.lexicon = undefined;
    this.changes = [
      ...centre.added.map((word) => ({ word, what: phrase('Added', { id: 'word-was-added' }) })),
      ...centre.removed.map((word) => ({
        word,
        what: phrase('Removed', { id: 'word-was-removed' }),
      })),
    ];
    // Only looking up needs the dictionary, so words can be changed even if it does not load.
    currentDictionary().then(
      ({ all }) => centre === this.loadedFor && (this.lexicon = all),
      () => undefined,
    );
  }

  override render(): TemplateResult {
    const { changes } = this;
    return html`
      <section class="panel stack" aria-labelledby="heading">
        <h2 id="heading" class="heading">${msg('Add and remove words')}</h2>
        ${this.form.field('words', {
          label: msg('Words'),
          hint: this.centre.value.error ? sayError(this.centre.value.error) : this.lookUp(),
          value: this.typed,
          set: (text) => this.type(text),
        })}
        <div class="row">
          <button class="button primary" @click=${() => this.change(true)}>${msg('Add')}</button>
          <button class="button" @click=${() => this.change(false)}>${msg('Remove')}</button>
        </div>
        ${this.form.status()} ${this.work.status()}
        ${
          changes.length > 0
            ? html`<uwo-table
                label=${msg('changes')}
                .pageSize=${PAGE}
                ?searchable=${changes.length > PAGE}
                .rows=${changes}
                .columns=${this.columns}
              ></uwo-table>`
            : nothing
        }
      </section>
    `;
  }

  private lookUp(): string {
    const { words, lexicon } = this;
    if (!lexicon || problemWith(words))
      return msg('Type a word to look it up, or several with spaces between.');
    const known = words.filter((word) => lexicon.has(word)).length;
    if (words.length > 1)
      return msg(str`The dictionary has ${known} of these ${words.length} words.`);
    const [word = ''] = words;
    return known
      ? msg(str`${word} is in the dictionary.`)
      : msg(str`${word} is not in the dictionary.`);
  }

  private type(text: string): void {
    this.typed = text;
    this.form.setProblems({ words: undefined });
  }

  private async change(allowed: boolean): Promise<void> {
    const { words, form } = this;
    const problem = problemWith(words);
    form.setProblems({ words: problem });
    if (problem || !(await form.submit(() => changeWords(words, allowed)))) return;
    this.typed = '';
    const [word = ''] = words;
    const count = words.length;
    if (count > 1)
      tell(allowed ? msg(str`Added ${count} words.`) : msg(str`Removed ${count} words.`));
    else
      tell(
        allowed
          ? msg(str`Added ${word}.`, { id: 'word-added' })
          : msg(str`Removed ${word}.`, { id: 'word-removed' }),
      );
  }
}
