import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { fullName } from '../../../../bowling/game.ts';
import { str } from '../../../../language/phrase.ts';
import { msg, pageLanguage } from '../../../../language/say.ts';
import { handicapIn, type EventBowler, type StoredEntry } from '../../../../league/events/event.ts';
import { laneIn } from '../../../../league/events/lanes.ts';
import type { EventProgress } from '../../../../league/events/progress.ts';
import {
  seriesOf,
  writtenTotal,
  type CountedGame,
  type Series,
} from '../../../../league/events/series.ts';
import { upTo } from '../../../../league/lists.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { numberPad, type PadKey } from '../../../tournaments/scores/number-pad.ts';
import { rowButton } from '../../../ui/admin/buttons.ts';
import { dropDown, typedIn } from '../../../ui/admin/form-parts.ts';
import { recall, remember } from '../../../ui/history-state.ts';
import '../../../ui/uwo-field.ts';
import '../../../ui/uwo-notice.ts';
import { scorePages } from './score-pages.ts';
import { MISSED, TypedScores, written, type Box } from './typed-scores.ts';
import { eventScoresStyles } from './uwo-event-scores.styles.ts';

// Not translated: it is a key in the browser's history.
const MEMORY_KEY = 'page of scores';
/** A shorter list needs no search. */
const LEAST_TO_SEARCH = 13;
/** With more games the table may scroll sideways, under its names. */
const GAMES_IN_SIGHT = 3;
const LONGEST_SCORE = 4;
const STEPS: Partial<Record<string, number>> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/**
 * An event's qualifying scores, to type and correct by keyboard or on a number pad. Enter goes down
 * a game and Tab along a series. Leaving a box saves it.
 */
@customElement('uwo-event-scores')
export class UwoEventScores extends LitElement {
  @property({ attribute: false }) progress!: EventProgress;
  @property({ attribute: false }) plugins!: Registry;

  @state() private sought = '';
  @state() private page = Number(recall(MEMORY_KEY) ?? 0);
  /** The id of the box that has the focus, or had it last. */
  @state() private currentId?: string;

  private readonly typed = new TypedScores(this);
  /** The boxes that are drawn, a game at a time. */
  private boxes: Box[] = [];

  static override styles = eventScoresStyles;

  private get current(): Box | undefined {
    return this.boxes.find((box) => idOf(box) === this.currentId);
  }

  override render(): TemplateResult {
    const { progress, sought } = this;
    const pages = scorePages(progress, sought);
    const shown = Math.min(this.page, pages.length - 1);
    const entries = pages[shown]?.entries ?? [];
    const games = upTo(progress.event.games);
    this.boxes = games.flatMap((game) =>
      entries.flatMap((entry) => entry.bowlers.map((_, bowler) => ({ entry, game, bowler }))),
    );
    // A key changes one entry's draft, so the other rows are left as they are.
    const rowsOf = (entry: StoredEntry): unknown => {
      const drafts = games.map((game) => this.typed.draftOf({ entry, game, bowler: 0 }));
      return guard([progress, pageLanguage(), ...drafts], () =>
        this.rows(seriesOf(progress, entry)),
      );
    };
    const titles = pages.map(({ title }, at) => [at, title] as const);
    const none = sought
      ? msg(str`No entry matches “${sought}”.`)
      : msg('There are no entries yet.');
    return html`
      <div class="panel stack">
        <div
          class="fields"
          ?hidden=${progress.entries.length < LEAST_TO_SEARCH && pages.length < 2}
        >
          <uwo-field
            type="search"
            label=${msg('Find an entry')}
            .value=${sought}
            @input=${(event: Event) => (this.sought = typedIn(event))}
            @enter=${() => this.goTo(this.firstEmpty())}
          ></uwo-field>
          ${pages.length > 1 ? dropDown(msg('Show'), titles, shown, (page) => remember(MEMORY_KEY, (this.page = page))) : nothing}
        </div>
        ${entries.length === 0 ? html`<p class="soft">${none}</p>` : nothing}
        <div class="sheet" ?hidden=${entries.length === 0}>
          <div class="scroller">
            <table aria-label=${msg('Scores')} class=${games.length > GAMES_IN_SIGHT ? 'wide' : ''}>
              <thead>
                <tr>
                  <th scope="col">${msg('Bowler')}</th>
                  ${games.map((game) => html`<th scope="col">${msg(str`Game ${game}`)}</th>`)}
                  <th scope="col">${msg('Total')}</th>
                </tr>
              </thead>
              ${repeat(entries, ({ key }) => key, rowsOf)}
            </table>
          </div>
          ${this.side()}
        </div>
      </div>
    `;
  }

  private rows({ entry, games, played, total }: Series): TemplateResult {
    const { event } = this.progress;
    const sum = html`<td class="figures" rowspan=${entry.bowlers.length}>
      ${played > 0 ? writtenTotal(event, total) : nothing}
    </td>`;
    const notes = (bowler: EventBowler): string =>
      [entry.name, event.rankedBy === 'handicap' && msg(str`Handicap ${handicapIn(event, bowler)}`)]
        .filter(Boolean)
        .join(' · ');
    const tag =
      entry.status === 'withdrawn'
        ? html`<span class="tag"
            >${msg('Withdrawn', { id: 'entry-withdrawn', desc: 'An entry that left an event' })}</span
          >`
        : nothing;
    return html`
      <tbody>
        ${entry.bowlers.map(
          (one, bowler) => html`
            <tr>
              <th scope="row">${fullName(one)} ${tag} <small class="soft">${notes(one)}</small></th>
              ${games.map((counted, at) => html`<td>${this.box({ entry, game: at + 1, bowler }, counted)}</td>`)}
              ${bowler === 0 ? sum : nothing}
            </tr>
          `,
        )}
      </tbody>
    `;
  }

  private box(box: Box, counted?: CountedGame): TemplateResult {
    const { typed } = this;
    const [text, draft] = [typed.textOf(box, counted), typed.draftOf(box)];
    const lane = box.entry.status === 'in' && laneIn(this.progress.event, box.entry, box.game);
    const isCorrected = counted?.typed && counted.asBowled;
    return html`<input
      id=${idOf(box)}
      class="${draft ? 'unsaved' : ''} ${isCorrected ? 'corrected' : ''}"
      aria-label=${labelOf(box)}
      aria-invalid=${typed.isWrong(text)}
      placeholder=${lane ? msg(str`Lane ${lane}`) : ''}
      inputmode="none"
      autocomplete="off"
      maxlength=${LONGEST_SCORE}
      .value=${live(text)}
      @focus=${(event: Event) => this.arrive(box, event)}
      @click=${(event: Event) => this.arrive(box, event)}
      @input=${(event: Event) => typed.type(box, typedIn(event))}
      @keydown=${(event: KeyboardEvent) => this.onKey(box, event)}
      @blur=${(event: Event) => this.leave(box, event)}
    />`;
  }

  private side(): TemplateResult {
    const { current, typed } = this;
    const counted = current && this.countedIn(current);
    const keepFocus = (event: Event): void => event.preventDefault();
    const miss = (box: Box): void => {
      typed.type(box, MISSED);
      this.step(box, 1);
    };
    return html`
      <div class="side stack">
        ${numberPad((key) => this.press(key), true)}
        <div class="actions" @mousedown=${keepFocus}>
          <button class="button" ?disabled=${!current} @click=${() => current && miss(current)}>
            ${msg('Missed')}
          </button>
          <button
            class="button"
            ?disabled=${!counted}
            @click=${() => current && typed.takeBack(current)}
          >
            ${msg('Take back')}
          </button>
        </div>
        ${typed.faults.map(
          ({ box, texts, problem }) => html`
            <uwo-notice tone="error">
              <b>${labelOf(box)}</b><br />${problem}<br />
              ${texts.some((text = '') => typed.isWrong(text)) ? nothing : rowButton(html`<u>${msg('Try again')}</u>`, msg(str`Try again: ${labelOf(box)}`), () => typed.save(box), 'quiet')}
              ${rowButton(html`<u>${msg('Discard it')}</u>`, msg(str`Discard it: ${labelOf(box)}`), () => typed.forget(box), 'quiet')}
            </uwo-notice>
          `,
        )}
        ${current ? html`<p class="current"><b>${labelOf(current)}</b></p>` : nothing}
        <p class="help soft">${this.help(current, counted)}</p>
      </div>
    `;
  }

  private help(box?: Box, counted?: CountedGame): string {
    if (box && counted?.typed && counted.asBowled) {
      const sent = counted.asBowled.map(written).join(', ');
      return msg(str`Corrected here. The lane sent ${sent}.`);
    }
    if (counted && !counted.typed) return msg('This came from a lane. Type over it to correct it.');
    return this.progress.event.entrySize > 1
      ? msg('Type pins as bowled. A game is saved once each bowler of the entry has a score.')
      : msg('Type pins as bowled. Enter or Next saves, and goes down.');
  }

  private countedIn({ entry, game }: Box): CountedGame | undefined {
    return seriesOf(this.progress, entry).games[game - 1];
  }

  private firstEmpty(): Box | undefined {
    const isEmpty = (box: Box): boolean => box.entry.status === 'in' && !this.countedIn(box);
    return this.boxes.find(isEmpty) ?? this.boxes[0];
  }

  private goTo(box?: Box): HTMLInputElement | undefined {
    const input = box && this.shadowRoot?.getElementById(idOf(box));
    if (!(input instanceof HTMLInputElement)) return undefined;
    input.focus();
    return input;
  }

  private arrive(box: Box, { target }: Event): void {
    this.currentId = idOf(box);
    const input = target as HTMLInputElement;
    input.select();
    // The browser takes a box for visible even when it lies under the pad or the names.
    input.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** A box also loses the focus to another window, in the middle of a score. */
  private leave(box: Box, { target }: Event): void {
    if (this.shadowRoot?.activeElement !== target) this.typed.save(box);
  }

  private onKey(box: Box, event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.key === 'Escape') this.typed.forget(box);
    if (!step) return;
    event.preventDefault();
    this.step(box, event.shiftKey ? -step : step);
  }

  /** Saves a box, and goes down or up its game. A score that cannot be right keeps the focus. */
  private step(box: Box, by: number): void {
    this.typed.save(box);
    const isWrong = this.typed.isWrong(this.typed.textOf(box, undefined));
    const open = this.boxes.filter((one) => one.entry.status === 'in' || one.entry === box.entry);
    const next = open[open.findIndex((one) => idOf(one) === idOf(box)) + by];
    this.goTo(isWrong || !next ? box : next)?.select();
  }

  /** The pad types into the last box that had the focus, or else into the first empty one. */
  private press(key: PadKey): void {
    const { current } = this;
    const box = current ?? this.firstEmpty();
    const input = this.goTo(box);
    if (!box || !input) return;
    if (key === 'next') return current && this.step(box, 1);
    const kept = input.selectionStart === input.selectionEnd ? input.value : '';
    input.value = key === 'erase' ? kept.slice(0, -1) : (kept + key).slice(0, LONGEST_SCORE);
    input.setSelectionRange(input.value.length, input.value.length);
    this.typed.type(box, input.value);
  }
}

function idOf({ entry, game, bowler }: Box): string {
  return `${entry.key}/${game}/${bowler}`;
}

function labelOf({ entry, game, bowler }: Box): string {
  const one = entry.bowlers[bowler];
  const name = one ? fullName(one) : '';
  return msg(str`${name}, game ${game}`);
}
