import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { str } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import type { Box, Place } from '../../league/tournaments/diagram.ts';
import { slotFor, whyClosed } from '../../league/tournaments/entering.ts';
import type { Side } from '../../league/tournaments/match.ts';
import type { Progress } from '../../league/tournaments/progress.ts';
import { entrantAt, type Slot, type Tournament } from '../../league/tournaments/tournament.ts';
import { nameFit } from '../ui/print/name-fit.ts';
import {
  figureOf,
  occupantOf,
  partsOf,
  rollOffsOf,
  sentenceOf,
  shortNameOf,
  totalOf,
} from '../../league/tournaments/wording.ts';

/** What a layout is drawn from. With `pick`, teams whose score is open are buttons. */
export interface Drawing {
  progress: Progress;
  pick?: (slot: Slot) => void;
  /** A ladder shows seeds, and its rounds' titles do for its matches' numbers. */
  isLadder?: boolean;
}

/** A name that is as large as its cell allows, on up to three lines. */
export function fittedName(name: string): TemplateResult {
  return html`<span class="name"
    ><span class="fitted" .style=${nameFit(name)}>${name}</span></span
  >`;
}

/** A match or a bye, as an item of its round's list. A screen reader gets it as sentences. */
export function matchBox(drawing: Drawing, box: Box): TemplateResult {
  const { tournament, champion } = drawing.progress;
  // Only the matches still to come refer to others by number.
  const isFixed = ['fixed', 'ladder'].includes(tournament.format.layout);
  const numbered = isFixed && !drawing.isLadder && champion === undefined;
  const look = !box.match ? 'to-come' : box.match.winner === undefined ? 'in-play' : '';
  return html`
    <li class="box ${look}" .style=${`--middle: ${box.middle}`}>
      <p class="unseen">${sentenceOf(tournament, box)}</p>
      ${numbered ? html`<span class="number" aria-hidden="true">${box.number}</span>` : nothing}
      ${box.places.map((place) => placeRow(drawing, box, place))}
      ${
        box.places.length === 1
          ? html`<div class="place bye" aria-hidden="true">${fittedName(msg('Bye'))}</div>`
          : nothing
      }
    </li>
  `;
}

function placeRow({ progress, pick, isLadder }: Drawing, box: Box, place: Place): TemplateResult {
  const { match, column: round } = box;
  const { seed } = place;
  const name = say(occupantOf(progress.tournament, place));
  const side = match?.sides.find((one) => one.seed === seed);
  const decided = match?.winner !== undefined;
  const won = decided && match?.winner === seed;
  const slot = side && slotFor(progress, { round, seed: side.seed });
  const open = pick && slot && !whyClosed(progress, slot);
  const awaited = Boolean(open && match?.awaited.includes(slot));
  const classes = classMap({
    place: true,
    unknown: seed === undefined,
    climber: place.from !== undefined,
    won: won && box.places.length > 1,
    lost: decided && !won,
    out: seed !== undefined && box.out === seed,
  });

  const content = [
    isLadder && seed !== undefined ? html`<span class="seed">${seed + 1}</span>` : nothing,
    fittedName(seed === undefined ? name : shortNameOf(entrantAt(progress.tournament, seed))),
    side ? score(progress.tournament, side, awaited) : nothing,
  ];
  if (!open) return html`<div class=${classes} aria-hidden="true">${content}</div>`;
  const asked = slot.attempt > 0 ? msg(str`Roll-off for ${name}`) : msg(str`Score for ${name}`);
  const { title = '' } = progress.rounds[round] ?? {};
  const label = awaited ? asked : msg(str`Correct ${name} in ${title}`);
  return html`
    <button class=${classes} aria-label=${label} @click=${() => pick(slot)}>${content}</button>
  `;
}

function score(tournament: Tournament, side: Side, awaited: boolean): unknown {
  const [game, ...rollOffs] = side.entries;
  if (!game) return awaited ? html`<span class="total"><b class="wanted">+</b></span>` : nothing;
  const figure = totalOf(side);
  if (game.type === 'forfeit' || side.withdrawn)
    return html`<span class="total"><i>${figure}</i></span>`;
  const rollOffAwaited = awaited && side.games.every(Boolean);
  const figures = [...rollOffs.map(figureOf), ...(rollOffAwaited ? ['?'] : [])];
  const note = figures.length > 0 ? rollOffsOf(figures) : partsOf(tournament, side);
  return html`
    <span class="total ${note ? 'noted' : ''}">
      <b>${figure}</b>
      ${note ? html`<small>${note}</small>` : nothing}
    </span>
  `;
}
