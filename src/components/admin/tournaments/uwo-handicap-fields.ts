import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { FULL_GAME } from '../../../bowling/line.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import type { Player } from '../../../league/player.ts';
import type { Keyed } from '../../../league/problems.ts';
import { handicap, USUAL_HANDICAP } from '../../../league/season/handicap.ts';
import { bestScore, scoreProblem } from '../../../league/tournament/entering.ts';
import type { Plan } from '../../../league/tournament/set-up.ts';
import { averagesOf } from '../../../storage/tournament-averages.ts';
import '../../ui/uwo-field.ts';
import type { UwoField } from '../../ui/uwo-field.ts';
import { deskStyles } from '../desk-styles.ts';

/** A tournament's handicap rule, and each player's average: as the records have it, or as typed. */
@customElement('uwo-handicap-fields')
export class UwoHandicapFields extends LitElement {
  @property({ attribute: false }) players: readonly Keyed<Player>[] = [];
  @property({ attribute: false }) rules!: PinGame;

  @state() private base = String(USUAL_HANDICAP.base);
  @state() private percent = String(USUAL_HANDICAP.percent);
  @state() private known = new Map<string, number>();
  @state() private typed = new Map<string, string>();

  private asked = '';
  private looking: Promise<unknown> = Promise.resolve();

  static override styles = deskStyles;

  /** The rule and everyone's pins. If a field is at fault it takes the focus, and there are none. */
  async settled(): Promise<Plan['handicap']> {
    await this.looking;
    await this.updateComplete;
    const fields = [...this.renderRoot.querySelectorAll<UwoField>('uwo-field')];
    const faulty = fields.find((field) => field.error);
    faulty?.focus();
    if (faulty) return undefined;
    const pins = new Map(this.players.map(({ key }) => [key, this.pinsFor(key) ?? 0]));
    return { base: Number(this.base), percent: Number(this.percent), pins };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('rules')) this.typed = new Map();
    const keys = this.players.map(({ key }) => key);
    const asked = [this.rules.id, ...keys].join();
    if (asked === this.asked) return;
    this.asked = asked;
    // If the records cannot be read, the averages can still be typed.
    this.looking = averagesOf(keys, this.rules.id)
      .catch(() => new Map<string, number>())
      .then((known) => asked === this.asked && (this.known = known));
  }

  override render(): TemplateResult {
    const { base, percent } = this.ruleProblems();
    return html`
      <div class="fields">
        ${field('Base', this.base, (text) => (this.base = text), base, 'The average that gets nothing')}
        ${field('Percentage', this.percent, (text) => (this.percent = text), percent, 'Of the gap to the base')}
      </div>
      <p>Each player’s average is fixed now, for the whole tournament. Change any that is wrong.</p>
      <div class="fields">${this.players.map((player) => this.average(player))}</div>
    `;
  }

  private average(player: Keyed<Player>): TemplateResult {
    const { key } = player;
    const pins = this.pinsFor(key);
    const type = (text: string): unknown => (this.typed = new Map(this.typed).set(key, text));
    const hint = pins === undefined ? 'No average, so no handicap' : `Handicap ${pins}`;
    return field(fullName(player), this.textOf(key), type, this.averageProblem(key), hint);
  }

  private textOf(key: string): string {
    return (this.typed.get(key) ?? String(this.known.get(key) ?? '')).trim();
  }

  private averageProblem(key: string): string | undefined {
    return this.textOf(key) ? problemOf(this.textOf(key), this.best) : undefined;
  }

  private ruleProblems(): { base?: string; percent?: string } {
    return { base: problemOf(this.base, this.best), percent: problemOf(this.percent, 100) };
  }

  private pinsFor(key: string): number | undefined {
    const { base, percent } = this.ruleProblems();
    if (base || percent || !this.textOf(key) || this.averageProblem(key)) return undefined;
    const rule = { base: Number(this.base), percent: Number(this.percent) };
    return handicap(Number(this.textOf(key)), rule);
  }

  private get best(): number {
    return bestScore(this.rules, FULL_GAME);
  }
}

function problemOf(text: string, most: number): string | undefined {
  return scoreProblem(text, most) && `Enter a whole number from 0 to ${most}.`;
}

function field(
  label: string,
  value: string,
  type: (text: string) => unknown,
  error: string | undefined,
  hint: string,
): TemplateResult {
  return html`<uwo-field
    label=${label}
    keys="numeric"
    .value=${value}
    .error=${error}
    .hint=${hint}
    @input=${(event: Event) => type((event.target as UwoField).value)}
  ></uwo-field>`;
}
