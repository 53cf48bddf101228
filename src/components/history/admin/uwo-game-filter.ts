import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { textOrder } from '../../../language/formats.ts';
import { msg } from '../../../language/say.ts';
import type { GameFilter } from '../../../league/history/game-filter.ts';
import { gameCatalogue, HISTORY } from '../../../storage/history/index.ts';
import { dropDown, typedIn } from '../../ui/admin/form-parts.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { titleOf } from '../../ui/wording.ts';
import '../../ui/uwo-field.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';

type Choice = 'player' | 'team' | 'kind';
/** Each field's choices in order, as keys and names. */
type Choices = Record<Choice, [string, string][]>;

/**
 * The fields that narrow the list of games. It offers only the players, teams and kinds that occur in
 * it, and leaves out a field that would offer no choice.
 *
 * @fires filter - `detail` is the new `GameFilter`.
 */
@customElement('uwo-game-filter')
export class UwoGameFilter extends LitElement {
  @property({ attribute: false }) kinds: readonly PinGame[] = [];
  @property({ attribute: false }) value: GameFilter = {};

  private readonly choices = new LiveController(this, HISTORY, () => readChoices(this.kinds));

  static override styles = [
    deskStyles,
    css`
      .fields {
        display: flex;
        flex-wrap: wrap;
        padding-block: 0.25rem 0.5rem;
      }
      uwo-field {
        flex: 1 1 9.5rem;
      }
      label {
        flex: 2 1 6.5rem;
      }
      select {
        text-overflow: ellipsis;
      }
    `,
  ];

  override render(): TemplateResult {
    const { from, to } = this.value;
    const backwards = from && to && to < from ? msg('This is before the first date.') : undefined;
    return html`
      <div class="fields" role="group" aria-label=${msg('Filter')}>
        ${this.date('from', msg('From', { id: 'first-date', desc: 'The first date of a span' }))}
        ${this.date('to', msg('To', { id: 'last-date', desc: 'The last date of a span' }), backwards)}
        ${this.choices.render(({ player, team, kind }) => [
          this.select('player', msg('Player'), player, 2),
          this.select('team', msg('Team'), team, 1),
          this.select(
            'kind',
            msg('Game', { id: 'kind-of-game', desc: 'A kind of bowling, such as five-pin' }),
            kind,
            2,
          ),
        ])}
      </div>
    `;
  }

  private date(part: 'from' | 'to', label: string, error?: string): TemplateResult {
    return html`<uwo-field
      type="date"
      label=${label}
      .value=${this.value[part] ?? ''}
      .error=${error}
      @input=${(event: Event) => this.change(part, typedIn(event))}
    ></uwo-field>`;
  }

  private select(part: Choice, label: string, choices: Choices[Choice], least: number): unknown {
    const chosen = this.value[part] ?? '';
    if (!chosen && choices.length < least) return nothing;
    const options: Choices[Choice] = [
      ['', msg('Any', { id: 'any-in-filter', desc: 'Any player, team or game' })],
      ...choices,
    ];
    // The last game of whoever was chosen may have been deleted since.
    if (!options.some(([key]) => key === chosen))
      options.push([
        chosen,
        msg('No games left', {
          id: 'no-games-on-record',
          desc: 'Of a player or team whose games were all deleted',
        }),
      ]);
    return dropDown(label, options, chosen, (key) => this.change(part, key));
  }

  private change(part: keyof GameFilter, text: string): void {
    this.dispatchEvent(new CustomEvent('filter', { detail: { ...this.value, [part]: text } }));
  }
}

async function readChoices(installed: readonly PinGame[]): Promise<Choices> {
  const { names, kinds } = await gameCatalogue();
  const inOrder = (choices: Choices[Choice]): Choices[Choice] =>
    choices.sort(([, a], [, b]) => textOrder()(a, b));
  const named = (prefix: string): Choices[Choice] =>
    [...names]
      .filter(([who]) => who.startsWith(prefix))
      .map(([who, all]) => [who.slice(prefix.length), all.at(-1) ?? '']);
  return {
    player: inOrder(named('players/')),
    team: inOrder(named('teams/')),
    kind: inOrder(kinds.map((kind) => [kind, titleOf(kind, installed)])),
  };
}
