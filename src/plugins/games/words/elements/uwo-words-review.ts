import previous from '@phosphor-icons/core/bold/caret-left-bold.svg?raw';
import next from '@phosphor-icons/core/bold/caret-right-bold.svg?raw';
import warning from '@phosphor-icons/core/bold/warning-bold.svg?raw';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { joined, str } from '../../../../language/phrase.ts';
import { msg, say, sayError } from '../../../../language/say.ts';
import { baseStyles, icon } from '../../../host.ts';
import { totalsAfter, type GameRecord, type Step } from '../gcg/read.ts';
import { emptyBoard, withTiles } from '../rules/board.ts';
import { placedTiles, type FormedPlay } from '../rules/play.ts';
import { tileSetOf } from '../rules/tiles.ts';
import { playText, scoreStrip } from './panels.ts';
import type { Session } from './session.ts';
import { tableStyles } from './table.styles.ts';
import { tileFace, tileStyles } from './tile.ts';
import './uwo-words-board.ts';

const TURNS = ['play', 'exchange', 'pass'];

function stepText({ action, play, points, rack }: Step): string {
  switch (action.kind) {
    case 'play':
      return play ? playText(play) : '';
    case 'exchange':
      return msg(str`Exchanged ${action.tiles}`);
    case 'ending':
      // A lone blank is worth nothing either way, and then only the rack tells who went out.
      return points > 0 || (points === 0 && !rack)
        ? msg(str`Going-out bonus for ${action.tiles}`)
        : msg(str`Left with ${action.tiles}`);
    default:
      return {
        pass: msg('Passed'),
        withdrawn: msg('Withdrawn', { id: 'word-withdrawn' }),
        challenge: msg('Challenge'),
        time: msg('Over the clock'),
      }[action.kind];
  }
}

/** Whether the best play of a move can be known. */
const canBeJudged = (step: Step): boolean =>
  TURNS.includes(step.action.kind) && !!step.hasWholeRack;

function rackLabel(step: Step | undefined): string {
  if (!step?.rack) return msg('Rack: not recorded');
  return step.hasWholeRack
    ? msg(str`Rack: ${step.rack}`)
    : msg(str`Part of the rack: ${step.rack}`);
}

/** What is doubtful about the record as a whole, and about the move on show. */
function doubts({ warnings, steps }: GameRecord, step: Step | undefined): string {
  const count = steps.filter((each) => each.warning).length;
  const ofMoves = count
    ? msg(str`The recorded score is in doubt for ${count} {marked move|marked moves}.`)
    : '';
  return say(joined([...warnings, step?.warning ?? ofMoves]));
}

/** Steps through a game, and sets each play beside the highest-scoring one that its rack had. */
@customElement('uwo-words-review')
export class UwoWordsReview extends LitElement {
  @property({ attribute: false }) record!: GameRecord;
  @property({ attribute: false }) session!: Session;

  @state() private index = 0;
  @state() private showingBest = false;
  @state() private best: (FormedPlay | undefined)[] = [];
  @state() private problem?: string;

  static override styles = [
    baseStyles,
    tableStyles,
    tileStyles,
    css`
      .scroll {
        padding-inline: 0.4rem;
      }
      table {
        table-layout: fixed;
        font-size: 0.9rem;
      }
      thead th:first-child {
        width: 22%;
      }
      td {
        padding: 0.1rem;
      }
      td .button {
        justify-content: space-between;
        width: 100%;
        padding: 0 0.5rem;
        border-radius: var(--field-radius);
        font-weight: inherit;
        text-align: left;
        overflow-wrap: anywhere;
      }
      .button b {
        flex: none;
        font-size: calc(1.15em * var(--figures-scale));
      }
      .verdict {
        padding-left: 0.7rem;
      }
      .found {
        color: var(--good);
      }
      .note .icon,
      b .icon {
        font-size: 1em;
        vertical-align: -0.15em;
      }
      .note {
        max-height: 4rem;
        overflow: auto;
        font-size: 0.9rem;
        white-space: pre-line;
      }
      .held {
        flex: 1;
        justify-content: center;
        gap: 0;
        font-size: min(2.7rem, 8.5vw);
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('record')) void this.findBest();
  }

  override render(): TemplateResult {
    const { record, index } = this;
    const step = record.steps[index];
    const tileSet = tileSetOf(record.tileSet);
    const best = this.showingBest ? this.best[index] : undefined;
    const board = step && best ? withTiles(step.before, placedTiles(best)) : step?.after;
    const doubt = doubts(record, step);
    const note = this.problem ?? (step ? step.note : msg('This record has no moves.'));
    return html`
      <div class="room">
        <div class="table">
          ${scoreStrip(record.players, totalsAfter(record, index + 1), step ? [step.seat] : [])}
          <uwo-words-board
            .board=${board ?? emptyBoard}
            .tileSet=${tileSet}
            .latest=${best ?? step?.play}
            .scored=${best ?? step?.play}
          ></uwo-words-board>
          <div class="side">
            <section class="panel scroll" aria-label=${msg('Moves')}>
              <table>
                <thead>
                  <tr>
                    <th scope="col">${msg('Player')}</th>
                    <th scope="col">${msg('Played', { id: 'word-played' })}</th>
                    <th scope="col">${msg('Top score')}</th>
                  </tr>
                </thead>
                <tbody>
                  ${record.steps.map((each, at) => this.row(each, at))}
                </tbody>
              </table>
            </section>
            ${doubt ? html`<p class="note error" role="status" tabindex="0">${icon(warning)} ${doubt}</p>` : nothing}
            ${note ? html`<p class="note" role="note" tabindex="0">${note}</p>` : nothing}
            <div class="row">
              ${this.stepper(msg('Previous move'), previous, index - 1)}
              <div class="row held" role="img" aria-label=${rackLabel(step)}>
                ${[...(step?.rack ?? '')].map((tile) => tileFace(tile, tileSet, 'fresh'))}
              </div>
              ${this.stepper(msg('Next move'), next, index + 1)}
            </div>
          </div>
        </div>
      </div>
    `;
  }

  protected override updated(): void {
    this.renderRoot.querySelector('td [aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }

  private row(step: Step, index: number): TemplateResult {
    const best = this.best[index];
    const choice = (text: string, points: number, isBest: boolean): TemplateResult => html`
      <td>
        <button
          class="button quiet"
          aria-pressed=${index === this.index && isBest === this.showingBest}
          @click=${() => this.show(index, isBest)}
        >
          ${text}
          <b class="figures">
            ${step.warning && !isBest ? html`${icon(warning)}<span class="unseen">${msg('In doubt:')}</span>` : nothing}
            ${points}
          </b>
        </button>
      </td>
    `;
    const unjudged =
      TURNS.includes(step.action.kind) && !step.hasWholeRack ? msg('Rack not recorded') : '';
    const stood = this.record.steps[index + 1]?.action.kind !== 'withdrawn';
    const found = best && stood && step.play && step.play.score >= best.score;
    return html`
      <tr>
        <th scope="row" class="clip soft">${this.record.players[step.seat]?.name}</th>
        ${choice(stepText(step), step.points, false)}
        ${
          best && !found
            ? choice(playText(best), best.score, true)
            : html`<td class="verdict ${found ? 'found' : 'soft'}">
                ${found ? msg('Found it') : unjudged}
              </td>`
        }
      </tr>
    `;
  }

  private stepper(label: string, picture: string, to: number): TemplateResult {
    return html`
      <button
        class="button"
        aria-label=${label}
        aria-disabled=${!this.record.steps[to]}
        data-repeats
        @click=${() => this.record.steps[to] && this.show(to, false)}
      >
        ${icon(picture)}
      </button>
    `;
  }

  private show(index: number, best: boolean): void {
    this.index = index;
    this.showingBest = best;
  }

  private async findBest(): Promise<void> {
    const { steps, tileSet } = this.record;
    const racks = steps.map((step) => {
      return { board: step.before, tileSet, rack: canBeJudged(step) ? step.rack : '' };
    });
    try {
      this.best = await this.session.worker.ask((engine) => engine.topPlays(racks));
    } catch (error) {
      this.problem = sayError(error);
    }
  }
}
