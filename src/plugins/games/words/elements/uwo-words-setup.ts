import robot from '@phosphor-icons/core/bold/robot-bold.svg?raw';
import person from '@phosphor-icons/core/bold/user-plus-bold.svg?raw';
import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { str, translated } from '../../../../language/phrase.ts';
import { msg, pageLanguage, say, sayError } from '../../../../language/say.ts';
import { $outsideStrategies, baseStyles, decodeText, icon, inform, send } from '../../../host.ts';
import { LARGEST_RECORD, readRecord } from '../gcg/read.ts';
import { plainWord } from '../lexicon/word-list.ts';
import { MOST_PLAYERS, type Seat, type Setup, type Words } from '../rules/game.ts';
import { BLANK, standardTiles, tileSets } from '../rules/tiles.ts';
import { levels, type Level } from '../strategies/levels.ts';
import { tileFace, tileStyles } from './tile.ts';
import './uwo-words-look-up.ts';
import './uwo-words-person.ts';
import { setupStyles } from './uwo-words-setup.styles.ts';

const usualSetup = (): Setup => ({
  seats: [{ name: msg('Guest') }, { name: msg('Rookie'), level: 'level-2' }],
  tileSet: standardTiles.id,
  goingOutBonus: false,
  clockMinutes: 0,
  hints: true,
});
const CLOCK_MINUTES = [0, 10, 15, 25];

/** A computer player, with its `label` in the list to choose from and its `caption` in a seat. */
type Opponent = Omit<Level, 'strategy'> & { label: string; caption: string };

/**
 * Sets up a word game: who plays, in order, and the house rules.
 *
 * @fires setup - A choice was made. `detail` is the `Setup` with it.
 * @fires start - `detail` is the `Setup`.
 * @fires review - A GCG file was opened. `detail` is its `GameRecord`.
 * @fires standings - The players' table was asked for.
 */
@customElement('uwo-words-setup')
export class UwoWordsSetup extends LitElement {
  @property({ attribute: false }) setup?: Setup;
  /** The dictionary in which words are looked up. */
  @property({ attribute: false }) words!: Words;

  /** The dialog that is open. A seat one past the last is a new one. */
  @state() private asking?: { for: 'person' | 'computer'; seat: number } | { for: 'word' };
  @query('input[type=file]') private file!: HTMLInputElement;

  static override styles = [baseStyles, tileStyles, setupStyles];

  private get chosen(): Setup {
    return this.setup ?? usualSetup();
  }

  override render(): TemplateResult {
    const { seats } = this.chosen;
    const add = (
      kind: 'person' | 'computer',
      picture: string,
      label: string,
    ): TemplateResult => html`
      <button
        class="button"
        ?disabled=${seats.length >= MOST_PLAYERS}
        @click=${() => (this.asking = { for: kind, seat: seats.length })}
      >
        ${icon(picture)} ${label}
      </button>
    `;
    return html`
      <section class="panel stack" aria-labelledby="players">
        <h2 id="players" class="heading">${msg('Players')}</h2>
        <ol class="stack">
          ${seats.map((seat, index) => this.seat(seat, index))}
        </ol>
        <slot></slot>
        ${pageLanguage().tag === 'en' ? nothing : html`<p class="soft">${msg('The words are English: the game has no other dictionary.')}</p>`}
        <div class="row even">
          ${add('person', person, msg('Add a person'))}
          ${add('computer', robot, msg('Add a computer'))}
        </div>
      </section>
      <section class="panel stack rules" aria-labelledby="rules">
        <h2 id="rules" class="heading">${msg('House rules')}</h2>
        ${this.rule(
          'clockMinutes',
          msg('Clock for each person'),
          CLOCK_MINUTES.map((value) => [value, value ? msg(str`${value} min`) : msg('None')]),
        )}
        ${this.rule(
          'tileSet',
          msg('Tile values'),
          tileSets.map(({ id, title }) => [id, say(title)]),
        )}
        ${this.rule('goingOutBonus', msg('Going out first'), [
          [false, msg('No bonus')],
          [true, msg('Gains the tiles left')],
        ])}
        ${this.rule('hints', msg('Show me a good play'), [
          [true, msg('Allowed')],
          [false, msg('Switched off')],
        ])}
      </section>
      <div class="row even more">
        <button class="button" @click=${() => send(this, 'standings')}>
          ${msg('Players’ table')}
        </button>
        <button class="button" @click=${() => this.file.click()}>${msg('Open a game')}</button>
        <button class="button" @click=${() => (this.asking = { for: 'word' })}>
          ${msg('Word list')}
        </button>
        <input type="file" accept=".gcg,.txt" hidden @change=${this.openRecord} />
      </div>
      <button
        class="button primary start"
        ?disabled=${seats.length === 0 || seats.some(({ level }) => level && !opponentOf(level))}
        @click=${() => send(this, 'start', this.chosen)}
      >
        ${msg('Start')}
      </button>
      ${this.dialog()}
    `;
  }

  private seat({ name, level, playerKey }: Seat, index: number): TemplateResult {
    const computer = opponentOf(level)?.caption ?? msg('Not available. Touch to choose another');
    const human = playerKey ? msg('League player') : msg('Touch to change the name');
    const initial = /[A-Z]/.exec(plainWord(name))?.[0] ?? BLANK;
    return html`
      <li class="row">
        <button
          class="button seat"
          @click=${() => (this.asking = { for: level ? 'computer' : 'person', seat: index })}
        >
          <span class="initial"
            >${tileFace(initial, standardTiles, level ? 'settled' : 'fresh')}</span
          >
          <span class="clip">
            ${name}
            <small>${level ? computer : human}</small>
          </span>
        </button>
        <button
          class="button quiet round"
          aria-label=${msg(str`Remove ${name}`)}
          @click=${() => this.change({ seats: this.chosen.seats.toSpliced(index, 1) })}
        >
          ${icon(cross)}
        </button>
      </li>
    `;
  }

  private rule<Key extends keyof Setup>(
    key: Key,
    label: string,
    options: [Setup[Key], string][],
  ): TemplateResult {
    return html`
      <uwo-choice
        label=${label}
        .options=${options.map(([value, text]) => ({ value, label: text }))}
        .value=${this.chosen[key]}
        @choose=${({ detail }: CustomEvent<Setup[Key]>) => this.change({ [key]: detail })}
      ></uwo-choice>
    `;
  }

  private dialog(): TemplateResult | typeof nothing {
    const { asking } = this;
    const close = (): void => (this.asking = undefined);
    if (!asking) return nothing;
    if (asking.for === 'word') {
      return html`<uwo-words-look-up .words=${this.words} @dismiss=${close}></uwo-words-look-up>`;
    }
    const others = this.chosen.seats.toSpliced(asking.seat, 1);
    const sit = (seat?: Seat | null): void => {
      if (seat) this.change({ seats: others.toSpliced(asking.seat, 0, seat) });
      close();
    };
    if (asking.for === 'person') {
      return html`
        <uwo-words-person
          .others=${others}
          @seat=${({ detail }: CustomEvent<Seat | null>) => sit(detail)}
        ></uwo-words-person>
      `;
    }
    return html`
      <uwo-dialog heading=${msg('Choose a level')} @dismiss=${close}>
        <div class="stack">
          ${opponents().map(
            ({ id, title, label, description }) => html`
              <button
                class="button seat"
                @click=${() => sit({ name: freeName(title, others), level: id })}
              >
                <span class="clip">${label} <small>${description}</small></span>
              </button>
            `,
          )}
        </div>
      </uwo-dialog>
    `;
  }

  private change(changes: Partial<Setup>): void {
    send(this, 'setup', { ...this.chosen, ...changes });
  }

  private async openRecord(): Promise<void> {
    const [file] = this.file.files ?? [];
    if (!file) return;
    try {
      // One byte past the limit is enough for the reader to refuse it.
      const bytes = await file.slice(0, LARGEST_RECORD + 1).arrayBuffer();
      send(this, 'review', readRecord(new Uint8Array(bytes), decodeText));
    } catch (error) {
      void inform(msg(str`${file.name} cannot be opened`), sayError(error));
    }
    this.file.value = '';
  }
}

/** The levels, and then the outside strategies that are switched on. */
function opponents(): Opponent[] {
  const atLevels = levels.map(inPageLanguage).map((level, rank) => ({
    ...level,
    label: `${rank + 1}. ${level.title}`,
    caption: msg(str`Computer, level ${rank + 1} of ${levels.length}`),
  }));
  const outside = $outsideStrategies
    .get()
    .filter(({ offered }) => offered)
    .map(inPageLanguage)
    .map((strategy) => ({ ...strategy, label: strategy.title, caption: msg('Computer') }));
  return [...atLevels, ...outside];
}

function inPageLanguage<Named extends Pick<Level, 'title' | 'description'>>(named: Named): Named {
  const { title, description = '' } = named;
  return { ...named, title: say(translated(title)), description: say(translated(description)) };
}

function opponentOf(level: string | undefined): Opponent | undefined {
  return opponents().find(({ id }) => id === level);
}

function freeName(title: string, others: Seat[]): string {
  const names = [title, ...others.map((_, index) => `${title} ${index + 2}`)];
  return names.find((name) => !others.some((seat) => seat.name === name)) ?? title;
}
