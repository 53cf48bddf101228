import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { absenceIn, isBlind, presenceIn, saysAbsent } from './blinds.ts';
import { quoteHeading, type Evidence } from '../columns.ts';
import { looseKinds, spells } from '../headings.ts';
import { HIGHEST_SCORE, knownKind } from '../kinds.ts';
import type { FileColumn, Meaning } from '../rows.ts';
import { scoreHeading, type ScoreHeading } from '../score-headings.ts';
import { squash } from '../sheet.ts';
import { isBlank, quote, wholeNumber } from '../values.ts';

/** A column under review, with its sample of cells. */
interface Candidate {
  column: FileColumn;
  written: string;
  said?: ScoreHeading;
  /** The cells that are not blank. */
  cells: string[];
  /** Each row's number. A blind counts, as it does in a league's totals. */
  figures: (number | undefined)[];
}

const PERFECT_GAME = 300;
const BEST_FRAME = 45;
const MOST_GAMES = 12;
const REMARKS =
  /^((score|bowler|player)?(status|statut|type)|(notes?|comments?|remarks?|commentaires?|remarques?|etat))$/;
/** Headings that are about attendance only if all their cells say yes or no. */
const YES_OR_NO: [RegExp, Meaning][] = [
  [/^(missed|missing|away|noshow|manquee?)$/, 'absent'],
  [/^(bowled|played|here|a?joue)$/, 'present'],
];

/** Checks the meanings that the headings gave against the cells. What stays unsure gets a doubt. */
export function reviewScoreColumns(
  columns: FileColumn[],
  headings: string[],
  { rows, sample }: Evidence,
): void {
  const all = columns.map((column, place): Candidate => {
    const written = headings[place] ?? '';
    const cells = sample.map((row) => row[place] ?? '');
    return {
      column,
      written,
      said: scoreHeading(written),
      cells: cells.filter((cell) => !isBlank(cell)),
      figures: cells.map((cell) => wholeNumber(isBlind(cell) ? cell.replace(/\D/g, '') : cell)),
    };
  });
  findKind(all);
  passOverLetters(all);
  for (const [place, candidate] of all.entries()) {
    reviewAbsences(candidate, (test) => rows.map((row) => row[place] ?? '').find(test));
  }
  const scores = meaning(all, 'score');
  const [only] = scores;
  if (only && scores.length === 1 && only.said?.number === undefined) {
    reviewLoneScore(preferScratch(only, all), all);
  } else reviewGames(scores, all);
  if (!columns.some(({ doubt }) => doubt)) findUnreadGames(all);
  for (const { column, said } of meaning(all, 'none')) {
    if (said?.handicap) column.reason = phrase('Scores are kept without handicap');
    else if (said?.series || said?.total) column.reason = phrase('A total, not one game');
  }
}

function meaning(all: Candidate[], ...wanted: Meaning[]): Candidate[] {
  return all.filter(({ column }) => wanted.includes(column.meaning));
}

function suggest(candidates: Candidate[], suggested: Meaning, doubt: Wording): void {
  for (const { column } of candidates) Object.assign(column, { meaning: suggested, doubt });
}

function named(candidates: Candidate[]): Wording[] {
  return candidates.map(({ column }) => quoteHeading(column));
}

function numbersOf({ figures }: Candidate): number[] {
  return figures.filter((figure) => figure !== undefined);
}

/** "Type" may say League or Practice, and "Game" 1, 2 or 3, so the cells must show it is the kind. */
function findKind(all: Candidate[]): void {
  if (meaning(all, 'kind').length > 0) return;
  const found = looseKinds(all.map(({ written }) => written))
    .flatMap((place) => all[place] ?? [])
    .find(({ column, written, cells }) => {
      const counts = ['game', 'jeu'].includes(squash(written));
      const kinds = cells.filter((cell) => knownKind(cell) && !(counts && wholeNumber(cell)));
      return column.meaning !== 'score' && kinds.length > cells.length / 2;
    });
  if (found) found.column.meaning = 'kind';
}

/** "Code" is one heading for ids, but single letters under it mark absences or substitutes. */
function passOverLetters(all: Candidate[]): void {
  const [id] = meaning(all, 'id');
  if (id?.cells.length && id.cells.every((cell) => /^\p{L}$/u.test(cell)))
    id.column.meaning = 'none';
}

/** `find` searches the whole column, since its only absence may be far down. */
function reviewAbsences(
  candidate: Candidate,
  find: (test: (cell: string) => boolean) => string | undefined,
): void {
  const { column, written, cells } = candidate;
  const name = quoteHeading(column);
  if (column.meaning === 'absent' || column.meaning === 'present') {
    const read = column.meaning === 'absent' ? absenceIn : presenceIn;
    if (column.meaning === 'present' && !find(Boolean)) column.meaning = 'none';
    if (cells.length === 0 || cells.some((cell) => read(cell) !== undefined)) return;
    suggest(
      [candidate],
      'none',
      phrase(str`${name} does not say yes or no. Does it mark absent bowlers?`),
    );
  } else if (column.meaning === 'none') {
    const asked = YES_OR_NO.find(([heading]) => heading.test(squash(written)));
    if (asked && cells.length > 0 && cells.every((cell) => absenceIn(cell) !== undefined)) {
      return suggest([candidate], asked[1], phrase(str`Does ${name} say who was there to bowl?`));
    }
    const isRemarks = REMARKS.test(squash(written));
    // Under Status, "A" may be absent or active.
    const lettered = /^(statu[st]|ap|pa|(score)?(type|code))$/.test(squash(written));
    const mark = find(saysAbsent) ?? (lettered ? find(isBlind) : undefined);
    if (mark === undefined || candidate.said) return;
    if (isRemarks && saysAbsent(mark)) column.meaning = 'absent';
    // A column that no heading names a game, but with scores in it, is left to the check of sums.
    else if (!numbersOf(candidate).some((figure) => figure > BEST_FRAME)) {
      suggest(
        [candidate],
        'absent',
        phrase(
          str`${name} says ${quote(mark)} on some rows. Does it mark scores that were not bowled?`,
        ),
      );
    }
  }
}

/** Beside a Scratch column that is never higher, "Score" includes the handicap. */
function preferScratch(score: Candidate, all: Candidate[]): Candidate {
  const scratch = meaning(all, 'none').find(
    (other) =>
      other.said?.scratch &&
      spells(other.written, 'score') &&
      numbersOf(other).length >= numbersOf(score).length &&
      other.figures.every((figure = 0, row) => figure <= (score.figures[row] ?? Infinity)),
  );
  if (!scratch || score.said?.scratch) return score;
  Object.assign(score.column, {
    meaning: 'none',
    reason: phrase('The scratch score is read instead'),
  });
  scratch.column.meaning = 'score';
  return scratch;
}

/** One column of scores may really be a series, include handicap, or be one of several games. */
function reviewLoneScore(score: Candidate, all: Candidate[]): void {
  const name = quoteHeading(score.column);
  const twins = all.filter(({ written }) => squash(written) === squash(score.written));
  if (twins.length > 1) return askAboutRepeats(twins, all);
  const parts = partsOf(score, all);
  if (parts) {
    const games = parts.filter(({ said }) => !said?.handicap);
    const doubt = phrase(
      str`${name} is the sum of ${named(parts)}. Which columns hold the score of one game?`,
    );
    suggest([score], 'none', doubt);
    return suggest(games, 'score', doubt);
  }
  const doubt = whyNoGame(score, all);
  if (doubt)
    suggest([score], 'score', joined([doubt, phrase('Is it the scratch score of one game?')]));
}

function whyNoGame(score: Candidate, all: Candidate[]): Wording | undefined {
  const name = quoteHeading(score.column);
  const figures = numbersOf(score);
  const others = meaning(all, 'none');
  const count = others.find(({ written }) =>
    /^(games|gms|(nbde|nb|nombrede)?parties|pj)(bowled|played|jouees)?$/.test(squash(written)),
  );
  if (
    count &&
    !/^(score|pointage)$/.test(squash(score.written)) &&
    numbersOf(count).some((games) => games > 1)
  ) {
    return phrase(
      str`${name} may add up several games, as ${quoteHeading(count.column)} counts more than one.`,
    );
  }
  const isTotal = score.said?.total ?? false;
  const high = figures.filter((figure) => figure > (isTotal ? PERFECT_GAME : HIGHEST_SCORE));
  const manyHigh = high.length > (isTotal ? 0 : Math.max(1, figures.length / 2));
  if (manyHigh && meaning(all, 'kind').length === 0)
    return phrase(str`${name} holds ${high[0] ?? 0}, which looks like a series.`);
  if (isTotal && !score.said?.scratch && others.some(({ said }) => said?.handicap && !said.total)) {
    return phrase(str`${name} may include the handicap.`);
  }
  const isLow = figures.length > 0 && figures.every((figure) => figure <= BEST_FRAME);
  return isLow && /^(points|result)/.test(squash(score.written))
    ? phrase(str`${name} holds only small numbers, like points won.`)
    : undefined;
}

/** The passed-over columns that add up to this one on every row: a run, or one and its handicap. */
function partsOf(total: Candidate, all: Candidate[]): Candidate[] | undefined {
  const spare = meaning(all, 'none').filter((other) => numbersOf(other).some(Boolean));
  const handicaps = spare.filter(({ said }) => said?.handicap);
  const games = spare.filter(couldBeGame);
  const runs = games.flatMap((_, from) =>
    games.slice(from, from + MOST_GAMES).map((_, more) => games.slice(from, from + more + 1)),
  );
  const [handicap] = handicaps;
  return [...runs, ...(handicap ? runs.map((run) => [...run, handicap]) : [])].find((parts) =>
    addsUp(parts, total),
  );
}

function couldBeGame(candidate: Candidate): boolean {
  return !candidate.said?.handicap && numbersOf(candidate).some((figure) => figure > BEST_FRAME);
}

/** Most rows are enough, since a few slips in the adding do not make a total a single game. */
function addsUp(parts: Candidate[], total: Candidate): boolean {
  const right = total.figures.filter(
    (sum, row) => sum && sum === parts.reduce((pins, { figures }) => pins + (figures[row] ?? 0), 0),
  );
  return parts.length > 1 && right.length > total.figures.filter(Boolean).length / 2;
}

/** A game whose heading is missing or misspelt shows by where it stands, or by the row's total. */
function findUnreadGames(all: Candidate[]): void {
  const scores = meaning(all, 'score');
  const totals = meaning(all, 'none').filter(({ said }) => said?.series || said?.total);
  const found: Candidate[] = [];
  for (const [place, candidate] of all.entries()) {
    const known = [...scores, ...found];
    const [before, after] = [all[place - 1], all[place + 1]];
    if (!before || !known.includes(before) || candidate.column.meaning !== 'none') continue;
    if (candidate.said || !couldBeGame(candidate) || addsUp(known, candidate)) continue;
    const fillsGap = (after?.said?.number ?? 0) - (before.said?.number ?? Infinity) === 2;
    const counted = totals.some((total) => addsUp([...known, candidate], total));
    // A stray cell or two beyond the last heading is a fault of those rows alone.
    const unheaded = !candidate.written && candidate.cells.length > before.cells.length / 2;
    if (unheaded || fillsGap || counted) found.push(candidate);
  }
  suggest(
    found,
    'score',
    phrase(str`${named(found)} may hold scores too. Which columns are games?`),
  );
}

/** Numbered games are in doubt where a number is used twice, or the figures are those of frames. */
function reviewGames(games: Candidate[], all: Candidate[]): void {
  const numbers = (some: Candidate[]): number[] => some.flatMap(({ said }) => said?.number ?? []);
  const scratch = games.filter(({ said }) => said?.scratch);
  for (const { column, said } of games) {
    if (said?.scratch || !numbers(scratch).includes(said?.number ?? -1)) continue;
    Object.assign(column, { meaning: 'none', reason: phrase('The scratch score is read instead') });
  }
  const kept = meaning(games, 'score');
  if (new Set(numbers(kept)).size < kept.length) return askAboutRepeats(kept, all);
  // "Handicap" typed over the middle of its group, and not merged across it, starts a column late.
  const added = all.filter(({ said }) => said?.handicap && said.number !== undefined);
  if (numbers(added).some((number, index, list) => number < (list[index - 1] ?? 0))) {
    return suggest(
      kept,
      'score',
      phrase('It is not clear which games include handicap. Which are scratch?'),
    );
  }
  const figures = kept.flatMap(numbersOf);
  const isLow = figures.length > 0 && figures.every((figure) => figure <= BEST_FRAME);
  if (isLow && kept.every(({ said }) => said?.bare)) {
    suggest(
      kept,
      'score',
      phrase(str`${named(kept)} hold only small numbers, like frames. Are they games?`),
    );
  }
}

function askAboutRepeats(scores: Candidate[], all: Candidate[]): void {
  const firstOf = ({ said }: Candidate): Candidate | undefined =>
    scores.find((other) => other.said?.number === said?.number);
  const repeats = scores.filter((score) => firstOf(score) !== score);
  const [bowler] = meaning(all, 'name', 'lastName');
  const sideBySide = all.some((other) => other !== bowler && other.written === bowler?.written);
  const alike = scores.filter(({ said }) => said?.number === repeats[0]?.said?.number);
  const doubt = sideBySide
    ? phrase(
        'This file has tables side by side, and only one is read at a time. Which columns are wanted?',
      )
    : phrase(
        str`${named(alike)} may be the same game. Which columns hold scratch scores, without handicap?`,
      );
  suggest(scores, 'score', doubt);
  if (sideBySide || repeats[0]?.said?.number !== undefined) suggest(repeats, 'none', doubt);
}
