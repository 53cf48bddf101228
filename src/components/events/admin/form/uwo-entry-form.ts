import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { fullName } from '../../../../bowling/game.ts';
import { phrase, PhraseError, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import {
  entryName,
  type EventBowler,
  type EventEntry,
  type StoredEntry,
} from '../../../../league/events/event.ts';
import { hasScores, type EventProgress } from '../../../../league/events/progress.ts';
import { eventEntries } from '../../../../league/events/records.ts';
import { upTo } from '../../../../league/lists.ts';
import { comparable, type Keyed } from '../../../../league/problems.ts';
import type { Player } from '../../../../league/roster/player.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import type { Seen } from '../../../../storage/db/index.ts';
import { addEntry, editEntry, entryIn, readEvent } from '../../../../storage/events/index.ts';
import { averagesOf } from '../../../../storage/tournaments/index.ts';
import { liveRoster } from '../../../roster/admin/live-roster.ts';
import '../../../roster/admin/uwo-player-finder.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { RecordForm, type RecordWords } from '../../../ui/admin/record-form.ts';
import { iconButton, textButton } from '../../../ui/buttons.ts';
import { askAboutMoves } from '../ask-about-moves.ts';
import { listWithProblem, problemLine } from './choice-problems.ts';
import { entryWords } from './entry-words.ts';
import { optionalNumber } from './event-values.ts';

const NOBODY: EventBowler = { firstName: '', lastName: '' };
/** A new entry's squad while it is left to whichever has room. */
const ANY_SQUAD = -1;

/** One entry: its bowlers, typed as visitors or picked from the league, its division and its squad. */
@customElement('uwo-entry-form')
class UwoEntryForm extends RecordForm<EventEntry> {
  protected readonly words: RecordWords;
  protected readonly collection = eventEntries;

  @state() private firstGame = 1;
  /** What was typed as each bowler's average, to show where it is no number. */
  private readonly typedAverages: string[] = [];
  /** Entries are often typed a division or a squad at a time, so the next starts with the last one's. */
  private last = { division: 0, squad: ANY_SQUAD };
  private readonly players = liveRoster(this, ({ players }) => players);

  static override styles = [
    ...RecordForm.styles,
    css`
      .bowler {
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 6.5rem;
        gap: 0.5rem;
      }
      .picked {
        grid-column: span 2;
        align-self: start;
        min-width: 0;
        padding-top: 1.5rem;
      }
      .picked p {
        flex: 1;
        line-height: 1.2;
      }
      .picked small {
        display: block;
      }
      .namesake {
        grid-column: 1 / -1;
      }
      .fields:not(:has(*)) {
        display: none;
      }
    `,
  ];

  constructor(
    private progress: EventProgress,
    private readonly plugins: Registry,
  ) {
    super();
    this.words = entryWords(progress.event.entrySize);
  }

  protected blank(): EventEntry {
    const bowlers = upTo(this.progress.event.entrySize).map(() => NOBODY);
    return { name: '', bowlers, ...this.last, status: 'in' };
  }

  protected nameOf(entry: EventEntry): string {
    return entryName(entry);
  }

  protected describe({ name, bowlers }: EventEntry): string {
    const people = bowlers.map((one) => `${fullName(one)} ${one.average ?? ''}`.trim());
    return [name, ...people].filter(Boolean).join(', ');
  }

  protected async store(typed: EventEntry, seen?: Seen): Promise<StoredEntry> {
    const { name, bowlers, division, squad } = typed;
    const input = { name, bowlers, division, squad: squad === ANY_SQUAD ? undefined : squad };
    const eventKey = this.progress.event.key;
    if (seen && !(await askAboutMoves(this.plugins, (asking) => editEntry(seen, input, asking)))) {
      throw new PhraseError(phrase('Not saved. Nothing was changed.'));
    }
    const { key } = seen ?? (await addEntry(eventKey, input, this.firstGame));
    this.last = { division, squad };
    this.progress = await readEvent(eventKey);
    return entryIn(this.progress, key);
  }

  protected fields(): TemplateResult {
    const { form } = this;
    const { bowlers } = form.values;
    const free = bowlers.findIndex((one) => !one.playerKey && !fullName(one).trim());
    return html`
      ${bowlers.map((bowler, at) => this.bowler(bowler, at))}
      <div class="fields">
        ${bowlers.length > 1 ? form.field('name', { label: msg('Name of the entry (optional)') }) : nothing}
        ${this.placing()}
      </div>
      ${free < 0 ? nothing : this.players.render((players) => this.finder(players, free))}
    `;
  }

  private bowler(bowler: EventBowler, at: number): TemplateResult {
    const { form } = this;
    const nameField = (part: 'firstName' | 'lastName', label: string): unknown =>
      form.field(`${part}${at}`, {
        label,
        autofocus: at === 0 && part === 'firstName',
        value: bowler[part],
        set: (text) => this.setBowler(at, { ...bowler, [part]: text }),
      });
    const picked = (): unknown => html`
      <div class="picked">
        <div class="row">
          <p><b>${fullName(bowler)}</b> <small class="soft">${msg('League player')}</small></p>
          ${iconButton(msg(str`Take out ${fullName(bowler)}`), cross, () => this.setBowler(at, NOBODY))}
        </div>
        ${problemLine(form.problem(`firstName${at}`))}
      </div>
    `;
    return html`
      <div class="bowler" role="group" aria-label=${msg(str`Bowler ${at + 1}`)}>
        ${bowler.playerKey ? picked() : [nameField('firstName', msg('First name')), nameField('lastName', msg('Last name'))]}
        ${form.field(`average${at}`, {
          label: msg('Average'),
          keys: 'numeric',
          value: Number.isNaN(bowler.average) ? this.typedAverages[at] : `${bowler.average ?? ''}`,
          set: (text) => {
            this.typedAverages[at] = text;
            this.setBowler(at, { ...bowler, average: optionalNumber(text) });
          },
        })}
        ${bowler.playerKey ? nothing : this.players.render((players) => this.namesakes(players, at))}
      </div>
    `;
  }

  /** A league player who is typed in as a visitor would lose the games from their history. */
  private namesakes(players: readonly Keyed<Player>[], at: number): unknown[] {
    const typed = comparable(fullName(this.form.values.bowlers[at] ?? NOBODY));
    return this.notEntered(players)
      .filter((player) => comparable(fullName(player)) === typed)
      .map((player) =>
        textButton(
          msg(str`This is the league’s ${fullName(player)} (${player.id})`),
          () => this.pick(player, at),
          'namesake',
        ),
      );
  }

  private finder(players: readonly Keyed<Player>[], at: number): unknown {
    const left = this.notEntered(players);
    if (left.length === 0) return nothing;
    return html`
      <p class="soft">${msg('Type a visitor’s name above, or pick a league player.')}</p>
      <uwo-player-finder
        .players=${left}
        @pick=${({ detail }: CustomEvent<Keyed<Player>>) => this.pick(detail, at)}
      ></uwo-player-finder>
    `;
  }

  private notEntered(players: readonly Keyed<Player>[]): Keyed<Player>[] {
    const { seen, values } = this.form;
    const others = this.progress.entries.filter(({ key }) => key !== seen?.key);
    const bowlers = [...others, values].flatMap((entry) => entry.bowlers);
    const taken = new Set(bowlers.map(({ playerKey }) => playerKey));
    return players.filter(({ key }) => !taken.has(key));
  }

  private placing(): unknown[] {
    const { form, progress } = this;
    const { divisions, squads, games } = progress.event;
    const isNew = !form.seen;
    const list = (name: 'division' | 'squad', label: string, all: [number, string][]): unknown =>
      listWithProblem(form.problem(name), label, all, form.values[name], (index) =>
        form.set({ [name]: index }),
      );
    const anySquad: [number, string][] = isNew ? [[ANY_SQUAD, msg('Any with room')]] : [];
    const starts = upTo(games).map((game): [number, string] => [
      game,
      game === 1 ? msg(str`Game ${game}`) : msg(str`Game ${game}, with 0 for any before it`),
    ]);
    return [
      divisions.length > 1 ? list('division', msg('Division'), [...divisions.entries()]) : nothing,
      squads.length > 1 ? list('squad', msg('Squad'), [...anySquad, ...squads.entries()]) : nothing,
      isNew && games > 1 && hasScores(progress)
        ? dropDown(msg('Starts with'), starts, this.firstGame, (game) => (this.firstGame = game))
        : nothing,
    ];
  }

  private setBowler(at: number, bowler: EventBowler): void {
    const fields = ['firstName', 'lastName', 'average'].map((part) => `${part}${at}`);
    this.form.set({ bowlers: this.form.values.bowlers.with(at, bowler) }, fields);
  }

  /** The average comes from the league's records, unless one was typed. It can be typed over. */
  private async pick({ key, firstName, lastName }: Keyed<Player>, at: number): Promise<void> {
    const { average } = this.form.values.bowlers[at] ?? NOBODY;
    this.setBowler(at, { firstName, lastName, playerKey: key, average });
    // If the records cannot be read, the average can still be typed.
    const known = await averagesOf([key], this.progress.event.kind.id).catch(() => undefined);
    const now = this.form.values.bowlers[at];
    if (now?.playerKey !== key) return;
    this.setBowler(at, { ...now, average: now.average ?? known?.get(key) });
    await this.updateComplete;
    // The finder goes once the entry is full, and would take the focus with it.
    if (this.shadowRoot?.activeElement) return;
    const row = this.renderRoot.querySelectorAll('.bowler')[at];
    row?.querySelector<HTMLElement>('uwo-field')?.focus();
  }
}

/** Opens the form on one of an event's entries, or without one to add one. */
export function openEntryForm(
  progress: EventProgress,
  plugins: Registry,
  entry?: StoredEntry,
): void {
  new UwoEntryForm(progress, plugins).open(entry);
}
