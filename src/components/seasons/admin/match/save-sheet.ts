import { fullName } from '../../../../bowling/game.ts';
import { perfectScore } from '../../../../bowling/line.ts';
import type { PinGame } from '../../../../bowling/pin-game.ts';
import { phrase, PhraseError, str } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { localTime } from '../../../../league/local-time.ts';
import { sameLines } from '../../../../league/seasons/cards.ts';
import type { Decision, Match } from '../../../../league/seasons/match.ts';
import type { PlacedGame } from '../../../../league/seasons/night/placing.ts';
import { nameOf } from '../../../../league/seasons/series.ts';
import { scoresOf, type TypedMatch } from '../../../../league/seasons/typed-match.ts';
import { ruleOn, typeScores, type SheetExtras } from '../../../../storage/seasons/index.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';
import { ask } from '../../../ui/ask.ts';
import { cellProblem } from '../score-grid.ts';
import type { TeamSheet } from './team-sheet.ts';

/** What becomes of a game in which only some of a team have scores. */
type Partly = 'bank' | 'vacant';

/** The games of a sheet. One that only some have bowled is left out, unless the rest are vacant. */
export function typedOn(sheets: readonly TeamSheet[], partly: Partly = 'bank'): TypedMatch {
  return sheets.map(({ games }) =>
    games.map((game) => (partly === 'bank' && isPartial(game) ? undefined : game.lines)),
  );
}

/** Asks what the empty boxes mean, if it matters. Gives nothing if the user goes back to the sheet. */
export async function askAboutEmpty(sheets: readonly TeamSheet[]): Promise<Partly | undefined> {
  const awaited = sheets.flatMap(({ games }) => games.flatMap((game) => game.awaited));
  const names = [...new Set(awaited.map((place) => say(nameOf(place))))];
  if (names.length === 0) return 'vacant';
  return ask<Partly | undefined>({
    heading: msg('Have the others yet to bowl?'),
    message: msg(
      str`There is no score for ${names} in a game where a team-mate has one. If they have yet to bowl, the scores that you typed in that game are banked as pre-bowled or post-bowled, and the team’s night stays open.`,
    ),
    answers: [
      { label: msg('Keep typing'), value: undefined },
      { label: msg('Their places are vacant'), value: 'vacant' },
      { label: msg('Bank the scores'), value: 'bank', look: 'primary' },
    ],
  });
}

/** Saves a match's sheet with its ruling, and gives the words that say so. */
export async function saveSheet(
  { key, seen, rules }: { key: string; seen: Match; rules: PinGame },
  sheets: readonly TeamSheet[],
  partly: Partly,
  ruling: Decision | undefined,
): Promise<string> {
  const wrong = sheets
    .flatMap(({ rows }) => rows)
    .find(({ cells }) => cells.some((cell) => cellProblem(cell, perfectScore(rules))));
  if (wrong) {
    const name = fullName(wrong.person);
    throw new PhraseError(phrase(str`One of the scores of ${name} is not possible.`));
  }

  const { week } = seen;
  const [typed, before] = [typedOn(sheets, partly), scoresOf(seen).flat()];
  const toBank = partly === 'bank' ? sheets.flatMap((sheet) => scoresToBank(sheet, week)) : [];
  const reordered = sheets.flatMap(({ side, reordered: places }) =>
    places ? { week, team: side.team.key, places } : [],
  );
  const sameGames = typed.flat().every((lines, at) => sameLines(lines, before[at]));
  if (ruling && sameGames && toBank.length + reordered.length === 0) {
    await ruleOn(key, seen, ruling);
    return msg('The ruling is saved.');
  }
  await typeScores(key, seen, typed, rules, ruling, { reordered, toBank });
  if (toBank.length > 0) {
    const names = toBank.map(({ night }) => fullName(night.bowler));
    return msg(str`The scores of ${names} are banked for week ${week}, as bowled today.`);
  }
  if (sameGames && reordered.length > 0) return msg(str`The order for week ${week} is saved.`);
  return ruling
    ? msg(
        str`The scores and the ruling of week ${week} are saved, and the standings, averages and histories follow.`,
      )
    : msg(
        str`The scores of week ${week} are saved, and the standings, averages and histories follow.`,
      );
}

function isPartial(game: PlacedGame | undefined): boolean {
  return Boolean(game?.awaited.length);
}

function scoresToBank(
  { side, rows, games }: TeamSheet,
  week: number,
): NonNullable<SheetExtras['toBank']> {
  const { date } = localTime(new Date());
  return rows.flatMap(({ person, cells }) => {
    const scores = cells
      .map(numberOf)
      .map((score, at) => (isPartial(games[at]) && !Number.isNaN(score) ? score : undefined));
    if (scores.every((score) => score === undefined)) return [];
    return { night: { week, team: side.team.key, bowler: person }, wanted: { scores, date } };
  });
}
