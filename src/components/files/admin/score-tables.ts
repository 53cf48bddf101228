import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fullName } from '../../../bowling/game.ts';
import { FULL_GAME } from '../../../bowling/line.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { dayOf, figure } from '../../../language/formats.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, pageLanguage } from '../../../language/say.ts';
import type { GameRecord, Line } from '../../../league/games/game-record.ts';
import { teamOfLine } from '../../../league/history/results.ts';
import { datesOf, type ScorePreview } from '../../../storage/files/index.ts';
import { titleOf, whenOf } from '../../ui/wording.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import { countsSentence, firstRows } from './findings.ts';

interface Score {
  game: GameRecord;
  line: Line;
}

/** When a score was bowled, by whom, and what it is. */
export const SCORE_COLUMNS: Column<Score>[] = [
  { title: phrase('Date'), value: ({ game }) => game.date, cell: ({ game }) => whenOf(game) },
  { title: phrase('Player'), value: ({ line }) => fullName(line) },
  { title: phrase('Score'), value: ({ line }) => line.total, look: 'figures' },
];

/** One sentence that counts what is new, corrected, removed and known. */
export function scoreSummary(plan: ScorePreview): TemplateResult {
  const { newScores, knownScores, correctedScores, removedScores, changes } = plan;
  const added = changes
    .map(({ before, after }) =>
      (after?.lines.length ?? 0) > (before?.lines.length ?? 0) ? after : undefined,
    )
    .filter((game) => game !== undefined);
  const [first, last] = newScores > 0 ? [...new Set(datesOf(added))].map((day) => dayOf(day)) : [];
  const span =
    first && last
      ? msg(str`${first} to ${last}`, { id: 'file-dates', desc: 'From one date to another' })
      : first;
  const others = [
    correctedScores > 0 && msg(str`${correctedScores} {correction|corrections}`),
    removedScores > 0 && msg(str`${figure(removedScores)} to remove`),
  ];
  const rest = (span ? ` (${span})` : '') + others.map((one) => (one ? `, ${one}` : '')).join('');
  const counts = html`<b>${msg(str`${newScores} {new score|new scores}`)}</b>${rest}`;
  // A game that is being asked about is in none of the counts.
  const more = plan.needsAnswers ? msg('The rest depends on your answers below.') : '';
  return html`<p>${countsSentence(counts, knownScores)} ${more}</p>`;
}

/** The scores of the games that an import adds or changes. */
export function scoreTable(games: readonly GameRecord[], kinds: readonly PinGame[]): unknown {
  const kindOf = ({ kind, frames }: GameRecord): string => {
    const title = titleOf(kind, kinds);
    return frames === FULL_GAME ? title : msg(str`${title}, ${frames} frames`);
  };
  return guard([games, pageLanguage()], () => {
    const scores: Score[] = [];
    for (const game of games) for (const line of game.lines) scores.push({ game, line });
    const more: Column<Score>[] = [
      { title: msg('Kind'), value: ({ game }) => kindOf(game), minor: true },
    ];
    if (scores.some(teamOf)) more.push({ title: msg('Team'), value: teamOf, minor: true });
    return firstRows(
      msg('As they will be stored'),
      scores,
      SCORE_COLUMNS.toSpliced(-1, 0, ...more),
    );
  });
}

function teamOf({ game, line }: Score): string {
  return teamOfLine(game, line)?.name ?? '';
}
