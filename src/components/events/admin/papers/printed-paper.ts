import { html, render } from 'lit';
import { dayOf } from '../../../../language/formats.ts';
import { str, translated } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { asMoment } from '../../../../language/values.ts';
import type { BowlingEvent } from '../../../../league/events/event.ts';
import { PAPER_TITLES, paperName, type Paper } from '../../../../league/events/files/papers.ts';
import type { EventProgress } from '../../../../league/events/progress.ts';
import { printedLogo, printedName } from '../../../house/letterhead.ts';
import { paperStyles } from '../../../seasons/sheet/paper.styles.ts';
import { emblem } from '../../../ui/print/emblem.ts';
import { pageNumbers, type PrintedPage } from '../../../ui/print/printing.ts';
import { finalPlacesOnPaper, laneDrawOnPaper, leaderboardOnPaper } from './paper-tables.ts';
import { eventPaperStyles } from './printed-paper.styles.ts';

/** A name longer than this is set smaller. */
const SHORT_NAME = 22;

/** With more games than this, the leaderboard would leave names too little of an upright page. */
const MOST_GAMES_UPRIGHT = { singles: 8, teams: 5 };

const PARTS: Record<Paper, (progress: EventProgress) => unknown> = {
  'lane-draw': laneDrawOnPaper,
  leaderboard: leaderboardOnPaper,
  'final-places': finalPlacesOnPaper,
};

/** One of an event's papers as pages to print. */
export function printedPaper(progress: EventProgress, paper: Paper): PrintedPage {
  const { event } = progress;
  const printed = asMoment(Date.now(), { dateStyle: 'medium', timeStyle: 'short' });
  const page = html`
    <main class="paper">
      <div class="masthead">
        ${printedLogo(17) ?? emblem()}
        <div>
          ${printedName()}
          <h1 class="name ${event.name.length > SHORT_NAME ? 'long' : ''}">${event.name}</h1>
          <p>${dayOf(event.date)} · ${translated(event.kind.title)} · ${rankingRule(event)}</p>
        </div>
        <p class="which"><b>${PAPER_TITLES[paper]}</b> ${msg(str`Printed ${printed}`)}</p>
      </div>
      ${PARTS[paper](progress)}
    </main>
  `;
  const mostGames = MOST_GAMES_UPRIGHT[event.entrySize > 1 ? 'teams' : 'singles'];
  const isWide = paper === 'leaderboard' && event.games > mostGames;
  const turned = isWide ? '@page { size: landscape }' : '';
  return {
    title: say(paperName(event, paper)),
    styles: [paperStyles.cssText, eventPaperStyles.cssText, pageNumbers(), turned].join(' '),
    drawInto: (body) => void render(page, body),
  };
}

function rankingRule({ rankedBy, handicap }: BowlingEvent): string {
  if (rankedBy !== 'handicap')
    return rankedBy === 'scratch' ? msg('Scratch') : msg('Pins over average');
  const { percent, base, mostHandicap } = handicap;
  return mostHandicap === undefined
    ? msg(str`Handicap ${percent}% of ${base}`)
    : msg(str`Handicap ${percent}% of ${base}, at most ${mostHandicap}`);
}
