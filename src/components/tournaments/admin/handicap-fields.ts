import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { fullName } from '../../../bowling/game.ts';
import { FULL_GAME, perfectScore } from '../../../bowling/line.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import type { Player } from '../../../league/roster/player.ts';
import { problemsOf, rangeProblem, type Keyed, type Problems } from '../../../league/problems.ts';
import { handicap, USUAL_HANDICAP } from '../../../league/seasons/handicap.ts';
import type { Plan } from '../../../league/tournaments/set-up.ts';
import { refuseIf } from '../../../storage/db/index.ts';
import { averagesOf } from '../../../storage/tournaments/index.ts';
import { numberOf } from '../../ui/admin/form-parts.ts';
import type { FormController } from '../../ui/form-controller.ts';

/** The part of the set-up form's values that these fields edit. */
export interface HandicapValues {
  base: string;
  percent: string;
  /** The averages that were typed, by `averageId`, so that each kind of game keeps its own. */
  averages: Record<string, string>;
}

/** What the fields start with. */
export const USUAL_VALUES: HandicapValues = {
  base: String(USUAL_HANDICAP.base),
  percent: String(USUAL_HANDICAP.percent),
  averages: {},
};

type Form = Pick<FormController<HandicapValues>, 'values' | 'set' | 'field' | 'setProblems'>;

/** Who is entered, and at which game. */
export interface Entered {
  players: readonly Keyed<Player>[];
  rules: PinGame;
}

/** A tournament's handicap rule, and each player's average: as the records have it, or as typed. */
export class HandicapFields {
  /** The averages in the records, by `averageId`. */
  private readonly known = new Map<string, number>();
  private asked = '';
  private looking: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly form: Form,
  ) {}

  /** The rule and everyone's pins. Rejects with a `Refusal` that names the fields at fault. */
  async settled(entered: Entered): Promise<Plan['handicap']> {
    await this.looking;
    refuseIf(this.problems(entered));
    const pins = new Map(entered.players.map((one) => [one.key, this.pins(one, entered) ?? 0]));
    return { ...this.rule, pins };
  }

  render(entered: Entered): TemplateResult {
    this.lookUp(entered);
    const field = (name: 'base' | 'percent', label: string, hint: string): TemplateResult =>
      this.form.field(name, {
        label,
        hint,
        keys: 'numeric',
        set: (text) => this.change(name, { [name]: text }, entered),
      });
    return html`
      <div class="fields">
        ${field('base', msg('Base'), msg('The average that gets nothing'))}
        ${field('percent', msg('Percentage'), msg('Of the gap to the base'))}
      </div>
      <p>
        ${msg('Each player’s average is fixed now, for the whole tournament. Change any that is wrong.')}
      </p>
      <div class="fields">${entered.players.map((player) => this.average(player, entered))}</div>
    `;
  }

  private get rule(): { base: number; percent: number } {
    const { base, percent } = this.form.values;
    return { base: Number(base), percent: Number(percent) };
  }

  private lookUp({ players, rules }: Entered): void {
    const keys = players.map(({ key }) => key);
    const asked = [rules.id, ...keys].join();
    if (asked === this.asked) return;
    this.asked = asked;
    this.looking = averagesOf(keys, rules.id).then(
      (averages) => {
        for (const [key, average] of averages) this.known.set(averageId({ key }, rules), average);
        this.host.requestUpdate();
      },
      // If the records cannot be read, the averages can still be typed.
      () => undefined,
    );
  }

  private average(player: Keyed<Player>, entered: Entered): TemplateResult {
    const [id, pins] = [averageId(player, entered.rules), this.pins(player, entered)];
    return this.form.field(id, {
      label: fullName(player),
      hint: pins === undefined ? msg('No average, so no handicap') : msg(str`Handicap ${pins}`),
      keys: 'numeric',
      value: this.textOf(id),
      set: (text) =>
        this.change(id, { averages: { ...this.form.values.averages, [id]: text } }, entered),
    });
  }

  /** A wrong number is marked as it is typed. */
  private change(field: string, values: Partial<HandicapValues>, entered: Entered): void {
    this.form.set(values);
    this.form.setProblems({ [field]: this.problems(entered)[field] });
  }

  private textOf(id: string): string {
    return (this.form.values.averages[id] ?? String(this.known.get(id) ?? '')).trim();
  }

  private problems({ players, rules }: Entered): Problems {
    const { base, percent } = this.form.values;
    const best = perfectScore(rules, FULL_GAME);
    const problems: Problems = { base: problemOf(base, best), percent: problemOf(percent, 100) };
    for (const id of players.map((player) => averageId(player, rules))) {
      if (this.textOf(id)) problems[id] = problemOf(this.textOf(id), best);
    }
    return problemsOf(problems);
  }

  private pins(player: Keyed<Player>, { rules }: Entered): number | undefined {
    const text = this.textOf(averageId(player, rules));
    const isSound = Object.keys(this.problems({ players: [player], rules })).length === 0;
    return text && isSound ? handicap(Number(text), this.rule) : undefined;
  }
}

function averageId({ key }: { key: string }, rules: PinGame): string {
  return `${rules.id}/${key}`;
}

function problemOf(text: string, most: number): Wording | undefined {
  return say(rangeProblem(numberOf(text), 0, most));
}
