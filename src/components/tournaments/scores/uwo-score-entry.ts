import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { fullName, type GameSetup } from '../../../bowling/game.ts';
import { FULL_GAME, perfectScore } from '../../../bowling/line.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import {
  bestRollOff,
  entryIn,
  placesIn,
  typedEntry,
} from '../../../league/tournaments/entering.ts';
import { matchOf } from '../../../league/tournaments/progress.ts';
import type { Seed } from '../../../league/tournaments/strategy.ts';
import {
  entrantAt,
  gameSlot,
  slotId,
  type Entrant,
  type Entry,
  type Slot,
} from '../../../league/tournaments/tournament.ts';
import { read } from '../../../storage/db/index.ts';
import { houseRulesIn } from '../../../storage/roster/index.ts';
import { isGameInPlay } from '../../../storage/games/index.ts';
import { $readOnly } from '../../../storage/device/index.ts';
import type { StoredProgress, TournamentStore } from '../../../storage/tournaments/index.ts';
import { confirm } from '../../ui/ask.ts';
import { textButton, toggleButton } from '../../ui/buttons.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import { mayLeave } from '../../ui/unsaved.ts';
import { choice, type Option } from '../../ui/uwo-choice.ts';
import '../../ui/uwo-notice.ts';
import { bookingFor } from './booking.ts';
import { erasureOf } from './erasure.ts';
import './uwo-saved-games.ts';
import { scoreEntryStyles } from './uwo-score-entry.styles.ts';
import './uwo-score-form.ts';
import { figureOf, rollOffTitle } from '../../../league/tournaments/wording.ts';

type Way = 'typed' | 'saved' | 'lane';

const WAYS = {
  typed: phrase('Type scores'),
  saved: phrase('Saved game'),
  lane: phrase('Bowl this now'),
};
const LENGTHS = [
  { value: FULL_GAME, label: phrase('Ten frames') },
  { value: 4, label: phrase('Four frames') },
];
const ENTRIES: Option<GameSetup['entry']>[] = [
  { value: 'manual', label: phrase('Manual') },
  { value: 'random', label: phrase('Random') },
];

/**
 * One team's score in one match: typed, picked from its saved games, or bowled on the lane.
 *
 * @fires save - `detail` is the `Entry`, or null to take back the one that is there.
 * @fires pick - Another of this team's scores in the match was chosen. `detail` is its `Slot`.
 * @fires book - The team will bowl now.
 */
@customElement('uwo-score-entry')
export class UwoScoreEntry extends LitElement {
  @property({ attribute: false }) store!: TournamentStore;
  @property({ attribute: false }) progress!: StoredProgress;
  @property({ attribute: false }) rules!: PinGame;
  @property({ attribute: false }) at!: Slot;
  @property({ attribute: false }) problem?: Wording;
  /** Whether it is on the admin page, where no game can be bowled. */
  @property({ type: Boolean, reflect: true, attribute: 'at-desk' }) atDesk = false;

  @state() private way: Way = 'typed';
  @state() private chosenFrames?: number;
  @state() private throwing: GameSetup['entry'] = 'manual';
  /** Whether a finalist bowls here without the opponent, who has another lane's screen. */
  @state() private alone = false;

  static override styles = [baseStyles, scoreEntryStyles];

  private get team(): Entrant {
    return entrantAt(this.progress.tournament, this.at.seed);
  }

  /** An event's finalist has no saved games as a team, and always bowls ten frames. */
  private get isFinalist(): boolean {
    return this.progress.tournament.event !== undefined;
  }

  /** The ways in which a game's score can come. */
  private get ways(): Way[] {
    const ways: Way[] = this.isFinalist ? ['typed'] : ['typed', 'saved'];
    return this.entered || this.atDesk || $readOnly.get() ? ways : [...ways, 'lane'];
  }

  /** A finalist's opponent, if they too have this game still to bowl. */
  private get alsoToBowl(): Seed | undefined {
    const { at } = this;
    const awaited = this.isFinalist ? matchOf(this.progress, at)?.awaited : [];
    return awaited?.find(({ seed, game }) => seed !== at.seed && game === at.game)?.seed;
  }

  private get entered(): Entry | undefined {
    return entryIn(this.progress, this.at);
  }

  /** The length that is chosen, or else that of the game which is already entered. */
  private get frames(): number {
    const { entered } = this;
    return this.chosenFrames ?? (entered?.type === 'game' ? entered.frames : FULL_GAME);
  }

  override render(): TemplateResult {
    const { at, entered, ways } = this;
    const way = ways.includes(this.way) ? this.way : 'typed';
    return html`
      <div class="ways row">
        ${this.games()} ${this.attempts()}
        ${at.attempt === 0 && ways.length > 1 ? ways.map((one) => this.wayButton(one, way)) : nothing}
        ${entered?.type === 'forfeit' ? nothing : html`<button class="button" @click=${this.forfeit}>${msg('Forfeit')}</button>`}
        ${entered ? html`<button class="button" @click=${this.takeBack}>${msg('Take back')}</button>` : nothing}
      </div>
      ${this.problem ? html`<uwo-notice tone="error">${this.problem}</uwo-notice>` : nothing}
      ${keyed(slotId(at), at.attempt > 0 ? this.rollOff() : this[way]())}
    `;
  }

  /** In a match of several games, a button for each. */
  private games(): unknown {
    const { at } = this;
    const { matchGames = 1 } = this.progress.tournament;
    if (matchGames === 1) return nothing;
    const buttons = Array.from({ length: matchGames }, (_, game) => {
      const slot = gameSlot(at, game);
      return toggleButton(msg(str`Game ${game + 1}`), slotId(slot) === slotId(at), () =>
        this.pick(slot),
      );
    });
    return html`<div class="games row" role="group" aria-label=${msg('Games')}>${buttons}</div>`;
  }

  private async pick(slot: Slot): Promise<void> {
    if (slotId(slot) !== slotId(this.at) && (await mayLeave())) send(this, 'pick', slot);
  }

  /** After a tie, the team has its game and each roll-off to choose between. */
  private attempts(): unknown {
    const ties = matchOf(this.progress, this.at)?.ties ?? 0;
    const { matchGames = 1 } = this.progress.tournament;
    return Array.from({ length: ties + 1 }, (_, attempt) => {
      if (attempt === this.at.attempt || (attempt === 0 && matchGames > 1)) return nothing;
      const label =
        attempt === 0 ? msg('The tied game') : rollOffTitle(ties > 1 ? attempt : undefined);
      return textButton(label, () => this.pick({ ...gameSlot(this.at), attempt }));
    });
  }

  private wayButton(way: Way, shown: Way): TemplateResult {
    return toggleButton(WAYS[way], way === shown, async () => {
      if (way !== shown && (await mayLeave())) this.way = way;
    });
  }

  private opponent(): string {
    const other = matchOf(this.progress, this.at)?.sides.find(({ seed }) => seed !== this.at.seed);
    if (!other) return '';
    const score = entryIn(this.progress, { ...this.at, seed: other.seed });
    const { name } = entrantAt(this.progress.tournament, other.seed);
    return score ? msg(str`Against ${name}: ${figureOf(score)}`) : msg(str`Against ${name}`);
  }

  private typed(): TemplateResult {
    const { team, frames, entered } = this;
    const places = placesIn(this.progress.tournament, team);
    const lengths = this.isFinalist ? [] : LENGTHS;
    const before = entered?.type === 'game' ? entered.bowlers : [];
    const asked = team.members.map((member, index) => {
      const name = fullName(member);
      // A saved game may have been bowled in another order.
      const scored = [before[index], ...before].find((bowler) => bowler?.name === name);
      return { name, handicap: member.handicap, score: scored?.score };
    });
    return html`
      <uwo-score-form
        .asked=${asked}
        .frames=${frames}
        .places=${places}
        .finalist=${this.isFinalist}
        .best=${perfectScore(this.rules, frames)}
        .changed=${entered?.type === 'game' && entered.frames !== frames}
        @discard=${() => (this.chosenFrames = undefined)}
        @scores=${({ detail }: CustomEvent<number[]>) => this.save(typedEntry(team, detail, frames, places))}
      >
        <div class="lengths row">
          <p class="context">${this.opponent()}</p>
          ${lengths.map(({ value, label }) => toggleButton(label, value === frames, () => (this.chosenFrames = value)))}
        </div>
      </uwo-score-form>
    `;
  }

  private saved(): TemplateResult {
    return html`
      <uwo-saved-games
        .store=${this.store}
        .progress=${this.progress}
        .seed=${this.at.seed}
        @game=${({ detail }: CustomEvent<Entry>) => this.useSaved(detail)}
      ></uwo-saved-games>
    `;
  }

  private lane(): TemplateResult {
    return html`
      <div class="lane panel stack">
        ${
          this.isFinalist
            ? this.finalists()
            : html`<p>
                  ${msg(str`${this.team.name} bowls on this screen. The score comes back here when it is done.`)}
                </p>
                ${choice(msg('Length'), LENGTHS, this.frames, (frames) => (this.chosenFrames = frames))}`
        }
        ${choice(msg('Scoring'), ENTRIES, this.throwing, (entry) => (this.throwing = entry))}
        <button class="button primary" @click=${this.book}>${msg('Start')}</button>
      </div>
    `;
  }

  private finalists(): TemplateResult {
    const { team, alsoToBowl } = this;
    const about = html`<p>${msg('The scores come back here when the game is done.')}</p>`;
    if (alsoToBowl === undefined) return about;
    const opponent = entrantAt(this.progress.tournament, alsoToBowl);
    const options = [
      { value: 'both', label: msg(str`${team.name} against ${opponent.name}`) },
      { value: 'alone', label: msg(str`Only ${team.name}`) },
    ];
    const chosen = this.alone ? 'alone' : 'both';
    return html`${about}
    ${choice(msg('On this screen'), options, chosen, (who) => (this.alone = who === 'alone'))}`;
  }

  private rollOff(): TemplateResult {
    const { entered, at, team } = this;
    const side = matchOf(this.progress, at)?.sides.find(({ seed }) => seed === at.seed);
    const level = side?.entries[at.attempt - 1];
    const rule = this.isFinalist
      ? msg('Enter the score of the roll-off. The higher one wins the match.')
      : msg('Enter the whole team’s score. The higher one wins the match.');
    const score = entered?.type === 'roll-off' ? entered.total : undefined;
    return html`
      <uwo-score-form
        .asked=${[{ name: msg('Roll-off score'), score }]}
        .best=${bestRollOff(this.rules, placesIn(this.progress.tournament, team))}
        @scores=${({ detail: [total] }: CustomEvent<[number]>) => this.save({ type: 'roll-off', total })}
      >
        <h2 class="heading context">
          ${level ? msg(str`Tied at ${figureOf(level)}`) : rollOffTitle()}
        </h2>
        <p class="context">${rule}</p>
        <p class="context">${this.opponent()}</p>
      </uwo-score-form>
    `;
  }

  private async book(): Promise<void> {
    const { name, members } = this.team;
    const { laneBowlers } = await read(houseRulesIn);
    if (members.length > laneBowlers) {
      this.problem = phrase(
        str`${name} has ${members.length} players, and the house rules allow ${laneBowlers} on a lane. Ask at the desk, or type the scores.`,
      );
    } else if (await isGameInPlay()) {
      this.problem = phrase(
        'Another game is on this lane. Finish or quit it first, from the first screen.',
      );
    } else {
      const { frames, throwing: entry } = this;
      const opponent = this.alone ? undefined : this.alsoToBowl;
      send(this, 'book', bookingFor(this.progress, this.at, { frames, entry }, opponent));
    }
  }

  private async useSaved(game: Entry): Promise<void> {
    const message = this.withLoss(
      phrase(str`${this.team.name} gets ${figureOf(game)} from the saved game.`),
    );
    if (
      !this.entered ||
      (await confirm(msg('Replace the score?'), message, msg('Yes, replace it'), msg('No')))
    )
      this.save(game);
  }

  private withLoss(sentence: Wording): Wording {
    return joined([sentence, erasureOf(this.progress, this.at)]);
  }

  private async forfeit(): Promise<void> {
    const message = this.withLoss(phrase(str`${this.team.name} loses this match without a score.`));
    if (await confirm(msg('Forfeit the match?'), message, msg('Yes, forfeit'), msg('No')))
      this.save({ type: 'forfeit' });
  }

  private async takeBack(): Promise<void> {
    const message = this.withLoss(
      phrase(str`${this.team.name} will be waiting for this score again.`),
    );
    if (await confirm(msg('Take it back?'), message, msg('Yes, take it back'), msg('No')))
      this.save(null);
  }

  private save(entry: Entry | null): void {
    send(this, 'save', entry);
  }
}
