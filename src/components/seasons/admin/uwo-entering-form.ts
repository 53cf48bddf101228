import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str, translated, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { alphabetically } from '../../../league/problems.ts';
import { averageOf } from '../../../league/seasons/handicap.ts';
import type { Person, Season } from '../../../league/seasons/season.ts';
import type { PinGame } from '../../../plugins/contracts.ts';
import { read, type Stored } from '../../../storage/db/index.ts';
import { $roster } from '../../../storage/roster/index.ts';
import { currentAverages, importedAverages, saveEntering } from '../../../storage/seasons/index.ts';
import { numberOf } from '../../ui/admin/form-parts.ts';
import { tell } from '../../ui/admin/tell.ts';
import { textButton } from '../../ui/buttons.ts';
import { Work } from '../../ui/work.ts';
import { FormController } from '../../ui/form-controller.ts';
import { addBowlerDialog } from './add-bowler-dialog.ts';
import { seasonStyles } from './season.styles.ts';

/**
 * Entering averages: typed, or taken from imported scores or an earlier season.
 *
 * @fires done - They were saved, or left as they were.
 */
@customElement('uwo-entering-form')
export class UwoEnteringForm extends LitElement {
  @property({ attribute: false }) season!: Stored<Season>;
  @property({ attribute: false }) rules!: PinGame;
  @property({ attribute: false }) bowlers: Person[] = [];

  @state() private adding = false;
  @state() private filled?: Wording;
  private readonly roster = new StoreController(this, $roster);
  private readonly filling = new Work(this);
  /** Its values are the averages as text, by player. */
  private readonly form = new FormController<Record<string, string>, Stored<Season>>(this, {
    subject: phrase('the entering averages'),
    source: () => this.season,
    initial: ({ entering }) => {
      const keys = [...this.bowlers.map(({ key }) => key), ...Object.keys(entering)];
      return Object.fromEntries(keys.map((key) => [key, String(entering[key] ?? '')]));
    },
    conflict: () =>
      msg(
        'Not saved: the season was changed elsewhere in the meantime. These are its averages now, with your changes over them. Check them, and save again.',
      ),
  });

  static override styles = [
    seasonStyles,
    css`
      .fields {
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 9.5rem), 1fr));
        align-items: end;
        overflow-wrap: anywhere;
      }
    `,
  ];

  override render(): TemplateResult {
    const { season, form } = this;
    const { values } = form;
    const people = this.people();
    const keys = people.map(({ key }) => key);
    const others = this.players.filter(({ key }) => !keys.includes(key));
    const imported = (): Promise<Map<string, number>> => importedAverages(keys, season.kind.id);
    const earlier = (): Promise<Map<string, number>> =>
      read((view) => currentAverages(view, season.kind.id, season.key));
    const game = translated(this.rules.title);
    const noneImported = phrase(
      str`Nobody with an empty field has ${game} games in imported scores.`,
    );
    const noneEarlier = phrase(
      str`Nobody with an empty field has ${game} games in another season.`,
    );
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('Entering averages')}</h2>
        <p class="soft">
          ${whenItStands(season)}
          ${msg('Most improved is measured from it too. A bowler without one gets a handicap from their own games. Add the substitutes before you fill.')}
        </p>
        <div class="actions">
          ${textButton(msg('Fill from imported scores'), () => this.fill(imported, noneImported))}
          ${textButton(msg('Fill from other seasons'), () => this.fill(earlier, noneEarlier))}
          ${textButton(msg('Add a substitute'), () => (this.adding = true))}
        </div>
        ${this.filled ? html`<uwo-notice>${this.filled}</uwo-notice>` : nothing}
        <div class="fields">
          ${people.map((person) => form.field(person.key, { label: fullName(person), keys: 'numeric', value: values[person.key], hint: carriedHint(season, person) }))}
        </div>
        ${this.filling.status()} ${form.status()}
        <div class="actions">
          <button class="button primary" @click=${this.save}>${msg('Save')}</button>
          <button class="button" @click=${() => form.leave(() => this.done())}>
            ${msg('Cancel')}
          </button>
        </div>
      </section>
      ${
        this.adding
          ? addBowlerDialog(
              others.map((one) => ({ ...one, title: fullName(one), detail: one.id })),
              (person) => {
                if (person) form.set({ [person.key]: '' });
                this.adding = false;
              },
            )
          : nothing
      }
    `;
  }

  private get players(): Stored<Person & { id: string }>[] {
    return this.roster.value.value?.players ?? [];
  }

  private people(): Person[] {
    const texts = this.form.values;
    const all = [...this.bowlers, ...this.players.filter(({ key }) => key in texts)];
    return [...new Map(all.map((one) => [one.key, one])).values()].sort((a, b) =>
      alphabetically(fullName(a), fullName(b)),
    );
  }

  /** Fills only the empty fields, so that nothing typed is lost. */
  private fill(source: () => Promise<Map<string, number>>, ifNone: Wording): Promise<boolean> {
    return this.filling.run(msg('Looking'), async () => {
      const [found, texts] = [await source(), this.form.values];
      const empty = this.people().filter(({ key }) => !texts[key]?.trim() && found.has(key));
      this.form.set(Object.fromEntries(empty.map(({ key }) => [key, String(found.get(key))])));
      this.filled =
        empty.length > 0
          ? phrase(str`${empty.length} {average|averages} filled in. Save to keep them.`)
          : ifNone;
    });
  }

  private async save(): Promise<void> {
    const saved = await this.form.submit((texts, seen) => {
      const given = Object.entries(texts).filter(([, text]) => text.trim());
      const entering = Object.fromEntries(given.map(([key, text]) => [key, numberOf(text)]));
      return saveEntering(seen, entering, this.rules);
    });
    if (!saved) return;
    tell(msg('The entering averages are saved.'));
    this.done();
  }

  private done(): void {
    this.dispatchEvent(new Event('done'));
  }
}

function whenItStands({ rules: { enteringWeeks, enteringGames }, carried }: Season): string {
  if ((enteringWeeks ?? enteringGames) === 0) {
    return msg('A bowler’s handicap comes from this average only until they have bowled a night.');
  }
  if (enteringWeeks !== undefined) {
    return msg(
      str`A bowler’s handicap comes from this average for their first ${enteringWeeks} {week|weeks}.`,
    );
  }
  return carried
    ? msg(
        str`A bowler’s handicap comes from this average until they begin a night with ${enteringGames} {game|games} bowled, carried games included.`,
      )
    : msg(
        str`A bowler’s handicap comes from this average until they begin a night with ${enteringGames} {game|games} bowled.`,
      );
}

/** In a league that moved in, every field has a hint, so that they stay in line. */
function carriedHint({ carried }: Season, { key }: Person): string | undefined {
  if (!carried) return undefined;
  const { games = 0, pins = 0 } = carried.bowlers[key] ?? {};
  const average = averageOf(pins, games);
  return average === undefined ? msg('None carried') : msg(str`${games} carried at ${average}`);
}
