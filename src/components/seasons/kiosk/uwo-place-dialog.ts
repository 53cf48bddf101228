import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { placeFor, swapped, withPlace } from '../../../league/seasons/line-up.ts';
import { bankedFor } from '../../../league/seasons/scoring/banked.ts';
import { personOf, type LineUp, type Place } from '../../../league/seasons/season.ts';
import { nameOf, type Series } from '../../../league/seasons/series.ts';
import { $roster } from '../../../storage/roster/index.ts';
import { textButton } from '../../ui/buttons.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';
import '../../ui/uwo-notice.ts';
import { candidatesFor } from '../bowler-finder.ts';

/**
 * Changes one place of a line-up: absent, back, vacant, someone else, or moved in the order.
 *
 * @fires line-up - `detail` is the `LineUp` with the change.
 * @fires dismiss - It was closed with no change.
 */
@customElement('uwo-place-dialog')
export class UwoPlaceDialog extends LitElement {
  @property({ attribute: false }) series!: Series;
  @property({ attribute: false }) side = 0;
  @property({ attribute: false }) place = 0;
  /** Why the latest change was refused. */
  @property({ attribute: false }) problem?: Wording;

  private readonly roster = new StoreController(this, $roster);

  static override styles = [
    baseStyles,
    css`
      uwo-dialog {
        --dialog-width: 60rem;
      }
      .stack {
        gap: 0.5rem;
        height: min(44rem, 100dvh - 6rem);
      }
      .row {
        flex-wrap: wrap;
      }
      .row .button,
      uwo-finder {
        flex: 1;
      }
    `,
  ];

  override render(): unknown {
    const { match, lineUps, progress } = this.series;
    const [side, places = []] = [match.sides[this.side], lineUps[this.side]];
    const place = places[this.place];
    if (!side || !place) return nothing;
    const { team } = side;

    const choose = (changed: Place[]): void => {
      const detail: LineUp = { week: match.week, team: team.key, places: changed };
      this.dispatchEvent(new CustomEvent('line-up', { detail }));
    };
    const put = (taker: Place): void => choose(withPlace(places, this.place, taker));
    const button = (label: string, taker: Place): unknown => textButton(label, () => put(taker));
    const move = (label: string, to: number): unknown =>
      places[to] ? textButton(label, () => choose(swapped(places, this.place, to))) : nothing;
    const next = { week: match.week, team: team.key, game: side.games.indexOf(undefined) + 1 };
    const banked = 'key' in place && bankedFor(progress.banked, next, place.key);
    const players = this.roster.value.value?.players ?? [];
    const people = candidatesFor(progress.season, team, players, lineUps[1 - this.side] ?? []);
    const pick = ({ detail }: CustomEvent<string>): void => {
      const person = people.find(({ key }) => key === detail);
      if (person) put(placeFor(team, person));
    };
    return html`
      <uwo-dialog
        heading=${msg(str`Place ${this.place + 1}: ${nameOf(place)}`)}
        @dismiss=${() => this.dispatchEvent(new Event('dismiss'))}
      >
        <div class="stack">
          <div class="row">
            ${
              place.as === 'vacant' || banked
                ? nothing
                : [
                    place.as === 'absent'
                      ? button(msg('Here after all'), placeFor(team, place))
                      : button(msg('Absent'), { as: 'absent', ...personOf(place) }),
                    button(msg('Leave vacant'), { as: 'vacant' }),
                  ]
            }
            ${move(msg('Move up'), this.place - 1)} ${move(msg('Move down'), this.place + 1)}
          </div>
          ${
            banked
              ? html`<uwo-notice>
                  ${msg(str`A banked game of ${banked.score} stands here. To bowl after all, have the desk remove it.`)}
                </uwo-notice>`
              : nothing
          }
          ${this.problem ? html`<uwo-notice tone="error">${this.problem}</uwo-notice>` : nothing}
          <uwo-finder
            label=${place.as === 'vacant' ? msg('Find who bowls in this place') : msg('Or find who bowls in this place')}
            .items=${people}
            @pick=${pick}
          ></uwo-finder>
        </div>
      </uwo-dialog>
    `;
  }
}
