import { StoreController } from '@nanostores/lit';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  joined,
  phrase,
  PhraseError,
  str,
  wordingOf,
  type Wording,
} from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { confirm, decodeText, deskStyles, tell, Work } from '../../../host.ts';
import { $centreWords, useBundledList, useList } from '../storage/dictionary.ts';
import { checkListSize, type WordList } from '../lexicon/word-list.ts';
import { textOf } from '../text-file.ts';
import { cardStyles } from './card.styles.ts';
import { withEngine } from './with-engine.ts';

function confirmed(heading: string, message: Wording, label: string): Promise<boolean> {
  return confirm(heading, message, label, msg('Cancel'), 'primary');
}

async function read(file: File): Promise<WordList> {
  try {
    checkListSize(file.size);
    const text = textOf(new Uint8Array(await file.arrayBuffer()), decodeText);
    return await withEngine((worker) => worker.ask((engine) => engine.readWordList(text)));
  } catch (cause) {
    const reason = wordingOf(cause);
    throw new PhraseError(
      phrase(str`${file.name} was not loaded, and the old list stays. ${reason}`),
      { cause },
    );
  }
}

/** Shows which word list is in use, and loads another. */
@customElement('uwo-words-list')
export class UwoWordsList extends LitElement {
  private readonly centre = new StoreController(this, $centreWords);
  private readonly work = new Work(this);

  static override styles = [deskStyles, cardStyles];

  override render(): TemplateResult {
    const list = this.centre.value.value?.list;
    return html`
      <section class="panel stack" aria-labelledby="heading">
        <h2 id="heading" class="heading">${msg('Word list')}</h2>
        <p>
          ${
            list
              ? msg(str`In use: ${list.name}, with ${list.count} {word|words}.`)
              : msg('In use: the bundled list, made from SCOWL, without slurs and obscenities.')
          }
        </p>
        <uwo-file-picker
          label=${msg('Load a list')}
          ?disabled=${this.work.busy}
          @pick=${({ detail }: CustomEvent<File>) => this.load(detail)}
        >
          ${msg('A text file with one word a line.')}
        </uwo-file-picker>
        ${this.work.status()}
        <div class="row" ?hidden=${!list}>
          <button class="button" @click=${this.goBack}>${msg('Use the bundled list')}</button>
        </div>
      </section>
    `;
  }

  private async load(file: File): Promise<void> {
    let list: WordList | undefined;
    await this.work.run(msg('Reading'), async () => (list = await read(file)));
    if (!list) return;
    const { words, skipped } = list;
    const count = words.length;
    const message = joined([
      msg(str`${file.name} has ${count} {word|words}.`),
      skipped > 0 && msg(str`${skipped} other {line|lines} cannot be played.`),
      msg('It is not filtered, and the words that you added or removed still apply.'),
    ]);
    if (!(await confirmed(msg('Replace the word list?'), message, msg('Use this list')))) return;
    const use = (): Promise<void> => withEngine((worker) => useList(file.name, words, worker));
    if (await this.work.run(msg('Building'), use)) tell(msg(str`Loaded ${count} {word|words}.`));
  }

  private async goBack(): Promise<void> {
    const message = msg('The list that you loaded is deleted.');
    if (!(await confirmed(msg('Go back to the bundled list?'), message, msg('Go back')))) return;
    if (await this.work.run(msg('Saving'), useBundledList))
      tell(msg('The bundled list is in use.'));
  }
}
