import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { fullName } from '../../../../bowling/game.ts';
import { FULL_GAME } from '../../../../bowling/line.ts';
import { str, wordingOf, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import {
  bankDestination,
  bankedOn,
  bankedWhen,
  gamesToBank,
  PRE_BOWL_PLACE,
  type BowlerNight,
} from '../../../../league/seasons/night/banking.ts';
import { matchOf } from '../../../../league/seasons/progress.ts';
import { weekName } from '../../../../league/seasons/wording.ts';
import { dismissRefusals, $outbox } from '../../../../storage/finished-games/index.ts';
import { SEASONS, type StoredSeason } from '../../../../storage/seasons/index.ts';
import { book } from '../../../kiosk/book.ts';
import { outboxNotice } from '../../../kiosk/outbox-notice.ts';
import '../../../kiosk/uwo-finder.ts';
import { textButton } from '../../../ui/buttons.ts';
import { LiveController } from '../../../ui/live-controller.ts';
import { send } from '../../../ui/send.ts';
import { baseStyles } from '../../../ui/styles.ts';
import '../../../ui/uwo-screen.ts';
import { whileConnected } from '../../../ui/while-connected.ts';
import { currentSeasons } from '../../current-seasons.ts';
import { bowlerChoices, weekChoices, type Choice } from './choices.ts';
import { $preBowler } from './entry.ts';

/**
 * One bowler banks a night's games on the lane: who, for which week, and then game after game.
 *
 * @fires book - A game should start. `detail` is the `Booking`.
 * @fires leave - Done was pressed.
 */
@customElement('uwo-pre-bowl')
export class UwoPreBowl extends LitElement {
  @state() private problem?: Wording;

  private readonly chosen = new StoreController(this, $preBowler);
  private readonly seasons = new LiveController(this, SEASONS, currentSeasons);

  static override styles = [
    baseStyles,
    css`
      .page {
        gap: 0.5rem;
        height: 100%;
      }
      h2 {
        text-align: center;
        overflow-wrap: anywhere;
      }
      uwo-finder {
        flex: 1;
      }
      .night {
        width: min(100%, 50rem);
        margin: auto;
        padding: 1rem;
        text-align: center;
      }
      .night .row {
        flex-wrap: wrap;
        justify-content: center;
      }
      .night ol {
        align-items: start;
        padding: 0;
      }
      li {
        display: grid;
        flex: 1 1 5rem;
        max-width: 10rem;
      }
      li .figures {
        color: var(--highlight);
        font-size: calc(2rem * var(--figures-scale));
      }
      .night .button {
        flex: 0 1 14rem;
        min-height: 3.5rem;
        font-size: 1.25rem;
      }
    `,
  ];

  constructor() {
    super();
    new StoreController(this, $outbox);
    whileConnected(this, () => () => dismissRefusals(PRE_BOWL_PLACE));
  }

  override render(): TemplateResult {
    return html`
      <uwo-screen heading=${msg('Pre-bowl or post-bowl')} @back=${this.onBack}>
        <div class="page stack">
          ${this.problem ? html`<uwo-notice tone="error">${this.problem}</uwo-notice>` : nothing}
          ${outboxNotice(PRE_BOWL_PLACE)}
          ${this.seasons.render((all) => this.step(all.filter(({ season }) => !season.finished)))}
        </div>
      </uwo-screen>
    `;
  }

  private step(running: StoredSeason[]): unknown {
    const who = this.chosen.value;
    const stored = running.find(({ season }) => season.key === who?.season);
    const team = stored?.season.teams.find(({ key }) => key === who?.team);
    const bowler = team?.members.find(({ key }) => key === who?.player);
    if (!who || !stored || !bowler) {
      return choose(msg('Who is bowling?'), msg('Find your name'), bowlerChoices(running));
    }
    if (who.week) return this.night(stored, { week: who.week, team: who.team, bowler });
    const weeks = weekChoices(stored, who, bowler);
    return choose(
      msg(str`Which week is it for, ${bowler.firstName}?`),
      msg('Find the week'),
      weeks,
    );
  }

  private night(stored: StoredSeason, night: BowlerNight): TemplateResult {
    const { season } = stored;
    const match = matchOf(stored, night.week, night.team);
    const open = gamesToBank(stored, night);
    const [next] = open;
    const done = (): void => {
      $preBowler.set(undefined);
      send(this, 'leave');
    };
    return html`
      <section class="night panel stack">
        <h2 class="heading">${fullName(night.bowler)}</h2>
        <p>${season.name} · ${weekName(season, night.week)}</p>
        <ol class="row">
          ${bankedOn(stored, night).map((banked, at) => {
            const state = open.includes(at + 1) ? msg('To bowl') : msg('Cannot be banked');
            return html`
              <li>
                ${msg(str`Game ${at + 1}`)} <b class="figures">${banked?.score ?? '–'}</b>
                <small class="soft"> ${banked && match ? bankedWhen(banked, match) : state} </small>
              </li>
            `;
          })}
        </ol>
        <p class="soft">
          ${msg('Each game is banked for that week, and stands in your place on the team.')}
        </p>
        <div class="row">
          ${next ? textButton(msg(str`Bowl game ${next}`), () => this.bowl(stored, night, next), 'primary') : nothing}
          ${textButton(msg('Done'), done, next ? '' : 'primary')}
        </div>
      </section>
    `;
  }

  private async bowl({ season }: StoredSeason, night: BowlerNight, game: number): Promise<void> {
    const { key: playerKey, firstName, lastName } = night.bowler;
    this.problem = undefined;
    await book(this, {
      kind: season.kind.id,
      frames: FULL_GAME,
      entry: 'manual',
      bowlers: [{ playerKey, firstName, lastName }],
      errand: bankDestination({ season: season.key, ...night, game }),
    }).catch((error: unknown) => (this.problem = wordingOf(error)));
  }

  /** Takes back the latest choice, and leaves only when there is none. */
  private onBack(event: Event): void {
    const who = this.chosen.value;
    if (!who) return;
    event.stopPropagation();
    this.problem = undefined;
    $preBowler.set(who.week ? { ...who, week: undefined } : undefined);
  }
}

function choose(question: string, label: string, choices: Choice[]): unknown {
  const pick = ({ detail }: CustomEvent<string>): void =>
    $preBowler.set(choices.find(({ key }) => key === detail)?.chosen);
  if (choices.length === 0)
    return html`<uwo-notice>${msg('There is no game left to bank.')}</uwo-notice>`;
  return keyed(
    label,
    html`<h2 class="heading">${question}</h2>
      <uwo-finder label=${label} .items=${choices} @pick=${pick}></uwo-finder>`,
  );
}
