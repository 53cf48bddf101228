import trophy from '@phosphor-icons/core/fill/trophy-fill.svg?raw';
import { html, nothing, type TemplateResult } from 'lit';
import { listed } from '../../../language/formats.ts';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../language/say.ts';
import { nextGames } from '../../../league/events/board/next-games.ts';
import { bowlersOf, legendOf, titleIn } from '../../../league/events/board/wording.ts';
import { entryName, indexesOf } from '../../../league/events/event.ts';
import type { LaneGame } from '../../../league/events/lanes.ts';
import { finalPlaces } from '../../../league/events/places.ts';
import { hasScores, type Division, type EventProgress } from '../../../league/events/progress.ts';
import { CHAMPION } from '../../../league/tournaments/wording.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { pagesOf, type Page } from '../../overhead/paging.ts';
import { slide, tournamentSlide } from '../../overhead/slides.ts';
import { icon } from '../../ui/icon.ts';
import './uwo-places-table.ts';
import './uwo-ranking-table.ts';

/** More rows could not be read from across the room. Fewer are drawn no larger than the least. */
const ROWS = { least: 7, most: 10, mostUpright: 20 };

/** The room for the lane draw: so many cards across, and so many lines of names down. */
const DRAW = { wide: { across: 3, down: 14 }, upright: { across: 2, down: 22 } };

/** A longer name goes on two lines in a lane's card. */
const LONG_NAME = 17;

/** How an event is to be shown. */
export interface Showing {
  plugins: Registry;
  /** Whether the screen is taller than it is wide. */
  upright: boolean;
  /** Whether the first page of a finished event's places is enough, as after its day. */
  inBrief?: boolean;
}

/** An event's slides for the overhead screen: what there is to see at its present stage. */
export function eventSlides(progress: EventProgress, showing: Showing): TemplateResult[] {
  const { stage, divisions } = progress;
  const leaderboard = divisions.flatMap((one) => leaderboardSlides(progress, one, showing));
  // The finals' own name ends in their division, which a long title would cut off.
  const finals = divisions.flatMap(({ finals, name }) =>
    finals
      ? tournamentSlide(
          finals,
          showing.plugins,
          name ? { title: progress.event.name, division: name } : {},
        )
      : [],
  );

  if (stage === 'finished') {
    const places = divisions.map((one) => placesSlides(progress, one));
    if (showing.inBrief) return places.flatMap((pages) => pages.slice(0, 1));
    return [...places.flat(), ...finals];
  }
  if (stage === 'finals') {
    // The finals are what people have come to watch, so they come round again before each page.
    const turns = Math.max(finals.length, leaderboard.length);
    return Array.from({ length: turns }, (_, at) => [finals[at % finals.length], leaderboard[at]])
      .flat()
      .filter((one) => one !== undefined);
  }
  const draw = drawSlides(progress, showing);
  return hasScores(progress) || draw.length === 0 ? [...leaderboard, ...draw] : draw;
}

function leaderboardSlides(
  progress: EventProgress,
  ranking: Division,
  { plugins, upright }: Showing,
): TemplateResult[] {
  const { event } = progress;
  return pagesOf(ranking.standings, upright ? ROWS.mostUpright : ROWS.most).map((page) => {
    const table = html`<uwo-ranking-table
      .progress=${progress}
      .ranking=${ranking}
      .plugins=${plugins}
      .first=${page.first}
      .count=${page.room}
    ></uwo-ranking-table>`;
    const content = sheet(table, page, legendOf(event, ranking, page.shown));
    return slide(event.name, say(titleIn(msg('Leaderboard'), ranking.name)), content);
  });
}

function sheet(table: TemplateResult, page: Page<unknown>, legend: Wording = ''): TemplateResult {
  return html`
    <div class="panel sheet">
      <div class="rows" .style=${`--rows: ${Math.max(ROWS.least, page.room)}`}>${table}</div>
      <footer class="row">
        <span class="soft">${legend}</span>
        ${page.of > 1 ? html`<b>${msg(str`Page ${page.number} of ${page.of}`)}</b>` : nothing}
      </footer>
    </div>
  `;
}

/** Where everyone bowls next. Those who stay on one lane need no reminder once they have begun. */
function drawSlides(progress: EventProgress, { upright }: Showing): TemplateResult[] {
  const { event } = progress;
  const wanted = nextGames(progress).filter(({ game }) => game === 1 || event.move > 0);
  return indexesOf(event.squads).flatMap((squad) => {
    const games = wanted.filter((one) => one.squad === squad);
    const lines = Math.max(1, ...games.map(linesOf));
    const { across, down } = upright ? DRAW.upright : DRAW.wide;
    const mostRows = Math.max(1, Math.floor(down / Math.max(4, lines)));
    return pagesOf(games, across * mostRows).map(({ shown, room }) => {
      // A few cards are drawn larger, two abreast.
      const columns = room <= 2 * Math.min(2, mostRows) ? 2 : across;
      const rows = Math.max(Math.min(mostRows, upright ? 4 : 2), Math.ceil(room / columns));
      const cards = html`
        <ul class="draw" .style=${`--columns: ${columns}; --rows: ${rows}; --lines: ${lines}`}>
          ${shown.map(laneCard)}
        </ul>
      `;
      return slide(event.name, say(titleIn(msg('Lane draw'), event.squads[squad])), cards);
    });
  });
}

/** Two small lines are about a third taller than a large one. */
function linesOf({ entries }: LaneGame): number {
  return entries.length + entries.filter((entry) => entryName(entry).length > LONG_NAME).length / 3;
}

function laneCard({ lane, game, entries }: LaneGame): TemplateResult {
  const number = html`<b class="figures">${lane}</b>`;
  const line = (name: string): TemplateResult =>
    html`<p class=${name.length > LONG_NAME ? 'long' : 'clip'}>${name}</p>`;
  return html`
    <li class="panel">
      <p class="lane">
        ${msgParts(str`Lane ${number}`)} <span class="soft">${msg(str`Game ${game}`)}</span>
      </p>
      <div class="names">${entries.map(entryName).map(line)}</div>
    </li>
  `;
}

function placesSlides({ event }: EventProgress, division: Division): TemplateResult[] {
  const places = finalPlaces(division);
  const winners = places.filter(({ place }) => place === 1).map(({ standing }) => standing);
  const names = listed(winners.map(({ name }) => name));
  const champion = html`
    <div class="panel stack champion">
      ${icon(trophy)}
      <p class="soft">
        ${winners.length > 1 || event.entrySize > 1 ? CHAMPION.several : CHAMPION.one}
      </p>
      <h2 class="heading ${names.length > 30 ? 'long' : ''}">${names}</h2>
      ${winners.map(({ entry }) => html`<p>${bowlersOf(entry)}</p>`)}
    </div>
  `;
  const title = say(titleIn(msg('Final places'), division.name));
  return pagesOf(places, ROWS.most).map((page) => {
    const table = html`<uwo-places-table
      .event=${event}
      .division=${division}
      .places=${page.shown}
      room="19"
    ></uwo-places-table>`;
    return slide(
      event.name,
      title,
      html`<div class="places">${champion} ${sheet(table, page)}</div>`,
    );
  });
}
