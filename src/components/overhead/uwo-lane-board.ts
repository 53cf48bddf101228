import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { joined, str, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import type { OpenGame } from '../../league/games/game-record.ts';
import { callOutFor } from '../../bowling/call-outs.ts';
import { replayFrame } from '../../bowling/frame.ts';
import { fullName, lineOf, turnOf, type Game } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { mostRows, sideScores } from '../../bowling/sides.ts';
import { rulesOf, type GameRules } from '../../plugins/game-rules.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $wornSkin } from '../../skins/wear.ts';
import { verdict } from '../lane/commentary.ts';
import { deckDots } from '../lane/deck-layout.ts';
import { blindNote, seriesNote } from '../lane/match-sheets.ts';
import { gameSheet } from '../lane/game-sheet.ts';
import { latestBall } from '../lane/latest-ball.ts';
import '../lane/uwo-call-out.ts';
import type { Shout } from '../lane/uwo-call-out.ts';
import { baseStyles } from '../ui/styles.ts';
import { staleMark, staleMarkStyles } from './stale-mark.ts';
import { laneBoardStyles } from './uwo-lane-board.styles.ts';

/** A game, wherever it is bowled. `name` tells lanes apart when a screen shows several. */
export interface LaneInPlay {
  name?: string;
  record: OpenGame;
}

/** Longer than on the kiosk, as people have to look up first. */
const CALL_OUT_MS = 3500;

/** One lane's game, to be read from afar. It fills the box that it is given, and reads no storage. */
@customElement('uwo-lane-board')
export class UwoLaneBoard extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) lane!: LaneInPlay;
  /** Says that the score is not live. */
  @property({ attribute: false }) staleNote?: Wording;

  @state() private shout?: Shout;
  private shoutTimer?: number;
  private found!: GameRules;
  private readonly skin = new StoreController(this, $wornSkin);

  static override styles = [baseStyles, staleMarkStyles, laneBoardStyles];

  /** Only a ball that has just been added is called out: not an undo, nor the game as first found. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const { game, instant } = this.lane.record;
    const { rules } = (this.found = rulesOf(this.plugins, game));
    const before = changed.get('lane')?.record;
    if (!rules || !before) return;
    const isSameGame = before.instant === instant;
    if (isSameGame && before.game.steps.length === game.steps.length) return;

    const added = isSameGame && game.steps.length > before.game.steps.length;
    const ball = added && game.steps.at(-1)?.type === 'ball' ? latestBall(rules, game) : undefined;
    const callOut = ball && callOutFor(rules, lineOf(rules, game, ball.bowler));
    this.shout = callOut && {
      ...callOut,
      detail: [fullName(ball.bowler), callOut.detail].filter(Boolean).join(' · '),
    };
    clearTimeout(this.shoutTimer);
    this.shoutTimer = window.setTimeout(() => (this.shout = undefined), CALL_OUT_MS);
  }

  override render(): TemplateResult {
    const { rules, problem } = this.found;
    // A frame that is being corrected counts for nothing until it is whole.
    const game = { ...this.lane.record.game, correction: undefined };
    if (!rules) return this.stuck(say(problem));
    const across = game.frames * Math.max(3, rules.ballsPerFrame * 1.15);
    const sheets = game.sides?.length ?? 1;
    return html`
      <div
        class="board ${game.sides ? 'match' : ''} ${turnOf(rules, game) ? '' : 'over'}"
        .style=${`--rows: ${mostRows(game)}; --sheets: ${sheets}; --frames-across: ${across}`}
      >
        ${this.banner(rules, game)}
        ${game.sides ? this.teams(rules, game) : gameSheet(rules, game, this.skin.value)}
      </div>
      <uwo-call-out .shout=${this.shout}></uwo-call-out>
    `;
  }

  private stuck(problem: string): TemplateResult {
    const { name } = this.lane;
    return html`
      <div class="panel stack missing" role="status">
        <b
          >${name ? msg(str`The game on ${name} cannot be shown`) : msg('This game cannot be shown')}</b
        >
        <p>${problem}</p>
        <p class="soft">${msg('Put the plugin back as it was, or end the game on the kiosk.')}</p>
      </div>
    `;
  }

  /** A league match has a sheet for each team, beside the totals that decide it. */
  private teams(rules: PinGame, game: Game): TemplateResult {
    return html`
      <div class="sides">
        ${sideScores(rules, game).map(
          ({ name, scratch, blind, handicap, series, total }, side) => html`
            <section aria-label=${name}>
              <div class="team panel">
                <h3>${name}</h3>
                <b class="figures">${total}</b>
                <p class="soft" ?hidden=${handicap + blind === 0 && !series?.pins}>
                  ${scratch}${blindNote(blind)}${handicap > 0 ? ` + ${msg(str`${handicap} handicap`)}` : ''}${seriesNote(series)}
                </p>
              </div>
              ${gameSheet(rules, game, this.skin.value, { side })}
            </section>
          `,
        )}
      </div>
    `;
  }

  private banner(rules: PinGame, game: Game): TemplateResult {
    const { name, record } = this.lane;
    const about = [
      name,
      record.team?.name ?? record.group,
      rules.title,
      record.random && msg('Random'),
    ];
    const letters = say(joined([this.staleNote, ...about], ' · ')).length;
    const turn = turnOf(rules, game);
    const bowler = turn && game.bowlers[turn.bowler];
    const headline = bowler ? fullName(bowler) : verdict(rules, game, Boolean(record.errand));
    return html`
      <div class="banner panel row" role="status">
        <div class="words">
          <div class="about row" .style=${`--letters: ${letters}`}>
            ${staleMark(this.staleNote)}
            <p class="clip soft">${joined(about, ' · ')}</p>
          </div>
          <h2 class="heading" .style=${`--letters: ${headline.length}`}>${headline}</h2>
        </div>
        ${
          turn
            ? html`
                <p class="place">
                  <span>${msg('Frame')} <b class="figures">${turn.frame + 1}</b></span>
                  <span>${msg('Ball')} <b class="figures">${turn.balls.length + 1}</b></span>
                </p>
                ${pinMap(rules, replayFrame(rules, turn.frame === game.frames - 1, turn.balls).standing)}
              `
            : nothing
        }
      </div>
    `;
  }
}

/** The deck from above, with a lamp lit for each pin that stands. */
function pinMap({ pins }: PinGame, standing: readonly string[]): TemplateResult {
  return deckDots(pins, {
    look: 'pins',
    label: msg(str`Standing: ${standing.join(', ')}`),
    lookOf: (pin) => (standing.includes(pin) ? 'lit' : ''),
    radius: (pin) => (standing.includes(pin) ? 0.4 : 0.14),
  });
}
