// The panels of an event's screen on the kiosk.
import left from '@phosphor-icons/core/bold/caret-left-bold.svg?raw';
import right from '@phosphor-icons/core/bold/caret-right-bold.svg?raw';
import { html, nothing, type TemplateResult } from 'lit';
import { listed } from '../../../language/formats.ts';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { bowlersOf, writtenNeeds } from '../../../league/events/board/wording.ts';
import type { EventTask } from '../../../league/events/destination.ts';
import { entryName, type BowlingEvent } from '../../../league/events/event.ts';
import { gamesToBowl, hasScore, type LaneGame } from '../../../league/events/lanes.ts';
import { isSameGame, nextOnLane } from '../../../league/events/next-game.ts';
import { allStandings, type EventProgress } from '../../../league/events/progress.ts';
import type { Standing } from '../../../league/events/ranking.ts';
import { writtenTotal } from '../../../league/events/series.ts';
import { roundButton, textButton } from '../../ui/buttons.ts';
import { moveSigns } from './moves.ts';

/** What can be done with a lane's game. A machine that only shows scores has no `bowl`. */
export interface LaneActions {
  show: (game: LaneGame) => void;
  bowl?: (game: LaneGame) => unknown;
}

/** Every lane of the event as a button, with the game that is next there. */
export function laneList(progress: EventProgress, choose: (lane: number) => void): TemplateResult {
  const { event } = progress;
  // Pairs in one sentence would run together: “Ann & Vi and Bo & Cy”.
  const linesOf = (names: string[]): string[] => (event.entrySize > 1 ? names : [listed(names)]);
  const item = (lane: number): TemplateResult => {
    const next = nextOnLane(progress, lane);
    return html`
      <li>
        <button class="button" ?disabled=${!next} @click=${() => choose(lane)}>
          <span class="row">
            <b>${msg(str`Lane ${lane}`)}</b>
            <span>${next ? gameTitle(event, next) : msg('No game to bowl')}</span>
          </span>
          ${linesOf(next?.entries.map(entryName) ?? []).map((line) => html`<small>${line}</small> `)}
        </button>
      </li>
    `;
  };
  return html`
    <div class="lanes">
      <h2 class="heading">${msg('Which lane bowls at this screen?')}</h2>
      <ul>
        ${event.lanes.map(item)}
      </ul>
    </div>
  `;
}

/** The scores of the game that has just ended, and where its bowlers go. Nothing if it was quit. */
export function lastGamePanel(progress: EventProgress, task: EventTask): unknown {
  const { event } = progress;
  const { entries } = task;
  const scored = rowsOf(progress, entries).filter(({ games }) => games[task.game - 1]);
  if (scored.length === 0) return nothing;
  const title = msg(str`Game ${task.game} is entered`);
  const row = ({ name, games, total, place }: Standing): TemplateResult => html`
    <tr>
      <th scope="row">${name}</th>
      <td class="figures">${games[task.game - 1]?.scratch}</td>
      <td class="figures">${writtenTotal(event, total)}</td>
      <td class="figures">${place ?? '–'}</td>
    </tr>
  `;
  return html`
    <section class="panel stack" aria-label=${title}>
      <h2 class="heading">${title}</h2>
      ${table([msg('Game'), msg('Total'), msg('Place')], scored.map(row))}
      ${moveSigns(progress, { ...task, entries: scored.map(({ entry }) => entry.key) })}
    </section>
  `;
}

/** A lane's game: who bowls it, the button that starts it, and the way to the lane's other games. */
export function nextGamePanel(
  progress: EventProgress,
  shown: LaneGame,
  { show, bowl }: LaneActions,
): TemplateResult {
  const { event } = progress;
  const onLane = gamesToBowl(progress).filter(({ lane }) => lane === shown.lane);
  const at = onLane.findIndex((one) => isSameGame(one, shown));
  const step = (label: string, picture: string, to: LaneGame | undefined): unknown =>
    onLane.length > 1 ? roundButton(label, picture, () => to && show(to), Boolean(to)) : nothing;
  const missed = onLane.slice(0, at).find(({ squad }) => squad === shown.squad);
  const note = missed ? stillToBowl(missed) : notYetIn(progress, shown);
  const title = `${msg(str`Lane ${shown.lane}`)} · ${gameTitle(event, shown)}`;
  return html`
    <section class="panel stack" aria-label=${title}>
      <div class="row">
        <h2 class="heading">${title}</h2>
        ${step(msg('Earlier game'), left, onLane[at - 1])}
        ${step(msg('Later game'), right, onLane[at + 1])}
      </div>
      ${lineUp(progress, shown)} ${note ? html`<p class="soft">${note}</p>` : nothing}
      ${bowl ? textButton(msg(str`Bowl game ${shown.game}`), () => bowl(shown), 'primary') : nothing}
    </section>
  `;
}

/** The entries of a lane's game, with only the figures that this event has at this point. */
function lineUp(progress: EventProgress, { entries, game }: LaneGame): TemplateResult {
  const { event } = progress;
  const keys = entries.map(({ key }) => key);
  const rows = rowsOf(progress, keys);
  const columns: [string, boolean, (row: Standing) => unknown][] = [
    [msg('Handicap'), event.rankedBy === 'handicap', ({ handicap }) => handicap],
    [msg('Average'), event.rankedBy === 'over-average', ({ average }) => average],
    [
      msg('Total'),
      rows.some(({ played }) => played > 0),
      ({ played, total }) => (played > 0 ? writtenTotal(event, total) : '–'),
    ],
    [
      msg('Needs'),
      game === event.games && rows.some(({ needs }) => needs !== undefined),
      (row) => needsOf(event, row),
    ],
  ];
  const shown = columns.filter(([, applies]) => applies);
  const row = (standing: Standing): TemplateResult => {
    const bowlers = bowlersOf(standing.entry);
    return html`
      <tr>
        <th scope="row">
          ${standing.name} ${bowlers ? html`<small class="soft">${bowlers}</small>` : nothing}
        </th>
        ${shown.map(([, , figure]) => html`<td class="figures">${figure(standing)}</td>`)}
      </tr>
    `;
  };
  const headings = shown.map(([heading]) => heading);
  return table(headings, rows.map(row));
}

function needsOf(event: BowlingEvent, row: Standing): unknown {
  const needs = say(writtenNeeds(event, row)) ?? '–';
  return /\d/.test(needs) ? needs : html`<small>${needs}</small>`;
}

function table(headings: string[], rows: TemplateResult[]): TemplateResult {
  return html`
    <div class="rows">
      <table>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${msg('Entry')}</span></th>
            ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
  `;
}

/** The standings of these entries, in the order of the keys. */
function rowsOf(progress: EventProgress, keys: string[]): Standing[] {
  const all = allStandings(progress);
  return keys.flatMap((key) => all.find(({ entry }) => entry.key === key) ?? []);
}

function gameTitle({ squads }: BowlingEvent, { squad, game }: LaneGame): string {
  const title = msg(str`Game ${game}`);
  return squads.length > 1 ? `${title} · ${squads[squad]}` : title;
}

/** Names those whose last game is missing: it may still be on, or wait on another lane's result. */
function notYetIn(progress: EventProgress, { game, entries }: LaneGame): string | undefined {
  const behind = entries.filter(({ key }) => game > 1 && !hasScore(progress, key, game - 1));
  if (behind.length === 0) return undefined;
  return msg(str`Game ${game - 1} has not come in yet for ${behind.map(entryName)}.`);
}

function stillToBowl({ game, entries }: LaneGame): string {
  return msg(str`Game ${game} is still to be bowled here by ${entries.map(entryName)}.`);
}
