import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fullName } from '../../../bowling/game.ts';
import { FULL_GAME } from '../../../bowling/line.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { dayOf } from '../../../language/formats.ts';
import type { GameRecord, Line } from '../../../league/games/game-record.ts';
import { teamOfLine } from '../../../league/history/results.ts';
import { datesOf, type ScorePreview } from '../../../storage/files/index.ts';
import { counted, titleOf, whenOf } from '../../ui/wording.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import { alreadyKnown, firstRows } from './findings.ts';

interface Score {
  game: GameRecord;
  line: Line;
}

/** When a score was bowled, by whom, and what it is. */
export const SCORE_COLUMNS: Column<Score>[] = [
  { title: 'Date', value: ({ game }) => game.date, cell: ({ game }) => whenOf(game) },
  { title: 'Player', value: ({ line }) => fullName(line) },
  { title: 'Score', value: ({ line }) => line.total, look: 'figures' },
];

/** One sentence that counts what is new, corrected, removed and known. */
export function scoreSummary(plan: ScorePreview): TemplateResult {
  const { newScores, knownScores, correctedScores, removedScores, changes } = plan;
  const added = changes
    .map(({ before, after }) =>
      (after?.lines.length ?? 0) > (before?.lines.length ?? 0) ? after : undefined,
    )
    .filter((game) => game !== undefined);
  const days = newScores > 0 ? [...new Set(datesOf(added))].map((date) => dayOf(date)) : [];
  const span = days.length > 0 ? ` (${days.join(' to ')})` : '';
  const corrections = correctedScores > 0 ? `, ${counted(correctedScores, 'correction')}` : '';
  const removals = removedScores > 0 ? `, ${removedScores.toLocaleString()} to remove` : '';
  const rest = span + corrections + removals + alreadyKnown(knownScores);
  // A game that is being asked about is in none of the counts.
  const more = plan.needsAnswers ? ' The rest depends on your answers below.' : '';
  return html`<p><b>${counted(newScores, 'new score')}</b>${rest}.${more}</p>`;
}

/** The scores of the games that an import adds or changes. */
export function scoreTable(games: readonly GameRecord[], kinds: readonly PinGame[]): unknown {
  const kindOf = ({ kind, frames }: GameRecord): string =>
    titleOf(kind, kinds) + (frames === FULL_GAME ? '' : `, ${frames} frames`);
  return guard([games], () => {
    const scores: Score[] = [];
    for (const game of games) for (const line of game.lines) scores.push({ game, line });
    const more: Column<Score>[] = [
      { title: 'Kind', value: ({ game }) => kindOf(game), minor: true },
    ];
    if (scores.some(teamOf)) more.push({ title: 'Team', value: teamOf, minor: true });
    return firstRows('As they will be stored', scores, SCORE_COLUMNS.toSpliced(-1, 0, ...more));
  });
}

function teamOf({ game, line }: Score): string {
  return teamOfLine(game, line)?.name ?? '';
}
