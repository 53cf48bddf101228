import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { BALL_WORDS, markName } from '../../bowling/ball-words.ts';
import { Frame, type CountedBall } from '../../bowling/frame.ts';
import { countLine, type CountedLine } from '../../bowling/line.ts';
import type { Ball, PinGame } from '../../bowling/pin-game.ts';
import { joined, PhraseError, str, type Wording } from '../../language/phrase.ts';
import { msg, pageLanguage, say, sayError } from '../../language/say.ts';
import { nameFit } from '../ui/print/name-fit.ts';

/** One bowler on the sheet. */
export interface SheetLine {
  name: string;
  balls: Ball[];
  /** A ball that may come next. Its figures are laid out unseen, for the sheet's `showComing`. */
  coming?: Ball;
  /** Pins to add. The total then shows both without them and with them. */
  handicap?: number;
  /** A few words under the name, such as "Skipped". */
  note?: Wording;
  /** A score that stands without being bowled here. The reason shows in place of the frames. */
  fixed?: { score: number; reason: Wording };
  /** Why the line could not be read, to show in place of its frames. */
  problem?: Wording;
}

export interface RowOptions {
  /** How many ball boxes each frame has. */
  boxes: number[];
  activeFrame: number | undefined;
  pick: ((frame: number) => void) | undefined;
}

/** How many balls a frame can hold. The last has room for its extra balls. */
export function boxesIn(game: PinGame, isLast: boolean): number {
  const perfect = new Frame(game, isLast);
  perfect.bowlPerfectly();
  const afterSpare = isLast ? 2 + (game.bonusBalls?.spare ?? 1) : 0;
  return Math.max(game.ballsPerFrame, isLast ? 1 + perfect.bonusBalls : 0, afterSpare);
}

/** One bowler's row, or the reason in its place if the balls cannot have been bowled. */
export function sheetRow(game: PinGame, line: SheetLine, options: RowOptions): TemplateResult {
  if (line.fixed) {
    return html`
      <tr class="fixed">
        ${nameCell(line)}
        <td colspan=${options.boxes.length}><span>${line.fixed.reason}</span></td>
        ${totalCell(line, { total: line.fixed.score })}
      </tr>
    `;
  }
  let counted: CountedLine;
  let next: CountedLine | undefined;
  try {
    if (line.problem) throw new PhraseError(line.problem);
    counted = countLine(game, line.balls, options.boxes.length);
    if (line.coming !== undefined) {
      next = countLine(game, [...line.balls, line.coming], options.boxes.length);
    }
  } catch (error) {
    return html`
      <tr class="unread">
        ${nameCell(line)}
        <td class="problem" colspan=${options.boxes.length + 1}>
          <span>${sayError(error)}</span>
        </td>
      </tr>
    `;
  }
  return html`
    <tr class=${options.activeFrame === undefined ? '' : 'up'}>
      ${nameCell(line)}
      ${options.boxes.map((boxes, index) => {
        const frame = counted.frames[index];
        const nextFrame = next?.frames[index] ?? frame;
        const drawn = [
          line.name,
          pageLanguage(),
          boxes,
          !options.pick,
          index === options.activeFrame,
          JSON.stringify([frame, nextFrame]),
        ];
        return guard(drawn, () => frameCell(game, line.name, frame, nextFrame, index, options));
      })}
      ${totalCell(line, counted, next)}
    </tr>
  `;
}

interface Sums {
  total: number;
  penalty?: number;
}

function totalCell(line: SheetLine, now: Sums, next?: Sums): TemplateResult {
  return html`
    <td class="total" part="total">
      <div class="total-box">
        ${next ? html`<div class="next-sums" aria-hidden="true" data-coming>${sums(line, next)}</div>` : nothing}
        <div class="sums">${sums(line, now)}</div>
      </div>
    </td>
  `;
}

function sums({ handicap }: SheetLine, { total, penalty = 0 }: Sums): TemplateResult {
  return html`
    <b>${total}</b>
    ${handicap ? html`<small class="handicap">${`+${handicap}=${total + handicap}`}</small>` : nothing}
    ${penalty > 0 ? html`<small>${msg(str`fouls −${penalty}`)}</small>` : nothing}
  `;
}

function nameCell({ name, note }: SheetLine): TemplateResult {
  return html`
    <th class="name ${note ? 'noted' : ''}" part="name" scope="row">
      ${guard([name], () => html`<span .style=${nameFit(name)}>${name}</span>`)}${note ? html`<small>${note}</small>` : nothing}
    </th>
  `;
}

/** `next` is the frame as the coming ball would leave it. */
function frameCell(
  game: PinGame,
  name: string,
  frame: CountedLine['frames'][number] | undefined,
  next: typeof frame,
  index: number,
  { boxes, activeFrame, pick }: RowOptions,
): TemplateResult {
  const balls = Array.from({ length: boxes[index] ?? 0 }, (_, at) =>
    ballBox(frame?.balls[at], next?.balls[at]),
  );
  const total = frame?.total ?? next?.total ?? undefined;
  const figure = html`<b data-fresh ?data-coming=${total !== frame?.total}>${total}</b>`;
  // The active frame has no button, which also saves drawing one with the ball that closes it.
  const correctable = frame?.closed && index !== activeFrame;
  const said = frame?.balls.map((ball) => spoken(game, ball)).join(', ');
  return html`
    <td class="${frame ? 'begun' : ''} ${index === activeFrame ? 'now' : ''}" part="frame">
      <div class="frame">
        <div class="balls" role=${said ? 'img' : nothing} aria-label=${said || nothing}>
          ${balls}
        </div>
        <div class="running">${total === undefined ? nothing : keyed(total, figure)}</div>
        ${
          pick && correctable
            ? html`<button
                aria-label=${msg(str`Correct frame ${index + 1} for ${name}`)}
                tabindex=${index === 0 ? 0 : -1}
                @click=${() => pick(index)}
              ></button>`
            : nothing
        }
      </div>
    </td>
  `;
}

function ballBox(ball: CountedBall | undefined, next: CountedBall | undefined): TemplateResult {
  const drawn = ball ?? next;
  return html`<span class="box ${ball && isPenalised(ball) ? 'penalised' : ''}"
    >${drawn ? mark(drawn, !ball) : nothing}</span
  >`;
}

function mark({ mark, clearance, split, foul }: CountedBall, isComing: boolean): TemplateResult {
  const looks = [clearance, split && 'split', foul && 'foul', mark.length > 1 && 'wide'];
  return html`<b class="mark ${looks.filter(Boolean).join(' ')}" data-fresh ?data-coming=${isComing}
    >${mark}</b
  >`;
}

/** In five-pin a fouled ball keeps its own mark, so the foul has to be shown beside it. */
function isPenalised({ mark, foul }: CountedBall): boolean {
  return foul && mark !== 'F';
}

function spoken(game: PinGame, ball: CountedBall): string {
  const { split, foul } = BALL_WORDS;
  return say(joined([markName(game, ball.mark), ball.split && split, isPenalised(ball) && foul]));
}
