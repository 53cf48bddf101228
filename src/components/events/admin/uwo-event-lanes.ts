import shuffle from '@phosphor-icons/core/bold/shuffle-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import { entryName, indexesOf, type StoredEntry } from '../../../league/events/event.ts';
import { freeStart, laneIn, type Start } from '../../../league/events/lanes.ts';
import { hasScores, type EventProgress } from '../../../league/events/progress.ts';
import { upTo } from '../../../league/lists.ts';
import { drawLanes, fillOtherSquads, moveEntry, swapLanes } from '../../../storage/events/index.ts';
import { tell } from '../../ui/admin/tell.ts';
import { confirm, inform } from '../../ui/ask.ts';
import { pictureButton, textButton } from '../../ui/buttons.ts';
import { eventHref } from './address.ts';
import { eventStyles } from './event.styles.ts';

/** An event's lane draw. Touching a name, and then another or a free place, moves it there. */
@customElement('uwo-event-lanes')
export class UwoEventLanes extends LitElement {
  @property({ attribute: false }) progress!: EventProgress;

  @state() private pickedKey?: string;

  static override styles = [
    eventStyles,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 10.5rem), 1fr));
        gap: 1rem 0.75rem;
        list-style: none;
      }
      li.stack {
        gap: 0.375rem;
      }
      h3 {
        font-size: 1.1rem;
      }
      h3 small {
        display: block;
        font-size: 0.75em;
        font-weight: 400;
      }
      li .button {
        justify-content: start;
        padding: 0.25rem 0.75rem;
        border-radius: var(--option-radius);
        text-align: start;
        overflow-wrap: anywhere;
      }
      li .button.entry:disabled {
        opacity: 1;
      }
      li .button.free {
        border: 0.125rem dashed var(--line);
      }
    `,
  ];

  private get present(): StoredEntry[] {
    return this.progress.entries.filter(({ status }) => status === 'in');
  }

  private get picked(): StoredEntry | undefined {
    return this.present.find(({ key }) => key === this.pickedKey);
  }

  override render(): unknown {
    const { event } = this.progress;
    const isOpen = event.status === 'qualifying';
    return [
      isOpen && this.present.length > 0 ? this.tools() : nothing,
      isOpen ? this.waiting() : nothing,
      indexesOf(event.squads).map(
        (squad) => html`
          <section class="panel stack">
            <h2 class="heading">${event.squads[squad] ?? msg('Starting lanes')}</h2>
            <ul>
              ${event.lanes.map((lane) => this.lane({ squad, lane }))}
            </ul>
          </section>
        `,
      ),
    ];
  }

  private tools(): TemplateResult {
    const { picked } = this;
    const help = picked
      ? msg(str`Now touch a free place for ${entryName(picked)}, or a name to swap with.`)
      : msg('To move an entry, touch its name, and then a free place or another name.');
    return html`
      <div class="row spread">
        <p role="status">${help}</p>
        ${hasScores(this.progress) ? nothing : pictureButton(msg('Draw at random'), shuffle, () => this.drawAtRandom())}
      </div>
    `;
  }

  private waiting(): unknown {
    const waiting = this.present.filter(({ lane }) => lane === undefined);
    if (waiting.length === 0) return nothing;
    return html`
      <section class="panel stack">
        <div class="row spread">
          <h2 class="heading">${msg('Without a lane')}</h2>
          ${this.remedy(waiting)}
        </div>
        <ul>
          ${waiting.map((entry) => html`<li class="stack">${this.entry(entry)}</li>`)}
        </ul>
      </section>
    `;
  }

  /** The least disruptive way to find room for those who wait. */
  private remedy(waiting: StoredEntry[]): TemplateResult {
    const { event, entries } = this.progress;
    const fill = (label: string, save: (key: string) => Promise<void>): TemplateResult =>
      textButton(label, () =>
        this.change(() => save(event.key), msg('The free places are filled.')),
      );
    if (waiting.some(({ squad }) => freeStart(event, entries, { squad }).lane)) {
      return fill(msg('Fill the free places'), drawLanes);
    }
    if (freeStart(event, entries).lane)
      return fill(msg('Move to a squad with room'), fillOtherSquads);
    return html`<a class="button" href=${eventHref(event.key, 'edit')}
      >${msg('Add lanes or a squad')}</a
    >`;
  }

  private lane(start: Start & { lane: number }): TemplateResult {
    const { event } = this.progress;
    const { picked } = this;
    const isHere = ({ squad, lane }: Start): boolean =>
      squad === start.squad && lane === start.lane;
    const here = this.present.filter(isHere);
    const later = upTo(event.move ? event.games : 1)
      .slice(1)
      .map((game) => laneIn(event, start, game));
    const move = (entry: StoredEntry): Promise<void> =>
      this.change(
        () => moveEntry(entry.key, start),
        msg(str`${entryName(entry)} starts on lane ${start.lane}.`),
      );
    const free = html`
      <button
        class="button quiet free"
        aria-label=${msg(str`Free place on lane ${start.lane}`)}
        ?disabled=${!picked || isHere(picked)}
        @click=${() => picked && move(picked)}
      >
        ${msg('Free place')}
      </button>
    `;
    return html`
      <li class="stack">
        <h3>
          ${msg(str`Lane ${start.lane}`)}
          ${later.length > 0 ? html`<small class="soft">${msg(str`Then ${later.join(', ')}`)}</small>` : nothing}
        </h3>
        ${here.map((entry) => this.entry(entry))}
        ${here.length < event.entriesPerLane && event.status === 'qualifying' ? free : nothing}
      </li>
    `;
  }

  private entry(entry: StoredEntry): TemplateResult {
    return html`
      <button
        class="button entry"
        aria-pressed=${entry.key === this.pickedKey}
        ?disabled=${this.progress.event.status === 'closed'}
        @click=${() => this.touch(entry)}
      >
        ${entryName(entry)}
      </button>
    `;
  }

  private async touch(entry: StoredEntry): Promise<void> {
    const { picked } = this;
    if (picked === entry) this.pickedKey = undefined;
    // Those on one lane have no places to swap.
    else if (!picked || (picked.squad === entry.squad && picked.lane === entry.lane)) {
      this.pickedKey = entry.key;
    } else {
      const done = msg(str`${entryName(picked)} and ${entryName(entry)} have changed places.`);
      await this.change(() => swapLanes(picked.key, entry.key), done);
    }
  }

  private async drawAtRandom(): Promise<void> {
    const message = msg(
      'Every entry gets a new lane within its squad. A printed draw will be wrong.',
    );
    if (
      !(await confirm(
        msg('Draw the lanes at random?'),
        message,
        msg('Draw', { id: 'draw-lanes', desc: 'The button that draws the lanes' }),
        msg('Cancel'),
        'primary',
      ))
    )
      return;
    await this.change(
      () => drawLanes(this.progress.event.key, Math.random),
      msg('The lanes are drawn.'),
    );
  }

  private async change(save: () => Promise<void>, done: string): Promise<void> {
    this.pickedKey = undefined;
    try {
      await save();
      tell(done);
    } catch (error) {
      await inform(msg('Not changed'), sayError(error));
    }
  }
}
