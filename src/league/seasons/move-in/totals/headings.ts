import { spells } from '../../../files/headings.ts';
import { squash } from '../../../files/sheet.ts';
import type { Figure } from './figures.ts';

/** What a column of a standings or averages sheet is read as. */
export type TotalsMeaning =
  | Figure
  | 'name'
  | 'firstName'
  | 'lastName'
  | 'id'
  | 'memberNumber'
  | 'team'
  | 'teamNumber'
  | 'none';

/** Whose totals a table holds, and what each of its columns means. */
export interface Headed {
  of: 'teams' | 'bowlers';
  meanings: TotalsMeaning[];
}

/** These two mean different things in different tables. */
type Said = TotalsMeaning | 'points' | 'pinfall';

const HANDICAP = /(with|plus|incl|w|avec)?(handicap|hdcp|hcp|hdc|hdp|hcap|hand)/;
const WITHOUT_HANDICAP = /scr(atch)?|sans(handicap|hdcp|hcp|hand)|brut(es)?/;
const AVERAGE = '(avg|ave|average|moy|moyenne)';
const POINTS = '(points?|pts?)?';
const PINS = '(total(des?)?|tot|team)?(pins|pinfall|quilles|total)(totale?s?|abattues)?';
const NUMBER = '(no?|num|number|numero|id)';
const BEST = '(meilleure?|meill?|(plus)?haute?)';
const HIGH_GAME = `((team)?(high|hi|h|best)(game|gm|g|single)|${BEST}partie|${BEST}?simple|phs|ms)`;
const HIGH_SERIES = `((team)?(high|hi|h|best)(series|sers?|s|triple|3)|${BEST}serie|${BEST}?triple|p?ht|mt)`;

const patterns = (list: [Said, string][]): [Said, RegExp][] =>
  list.map(([said, pattern]) => [said, new RegExp(`^(?:${pattern})$`)]);

const PLAIN = patterns([
  ['won', `(total)?${POINTS}(won|wins?|w|gagnes?|victoires|g|pg|v)${POINTS}`],
  ['lost', `(total)?${POINTS}(lost|loss(es)?|l|perdus?|defaites|p|pp|d)${POINTS}`],
  ['unearned', `${POINTS}(unearned|non(gagnes|merites|attribues|acquis|obtenus))${POINTS}`],
  ['points', '(total(des)?|team)?(points?|pts?)(totaux)?'],
  ['pinfall', PINS],
  [
    'games',
    '(total|noof|numberof|no|nb|nbde|nombrede)?(games|gms?|gp|parties|pj)(bowled|played|jouees)?',
  ],
  [
    'entering',
    `(entering|enter|ent|book|bk|start(ing)?)${AVERAGE}?|${AVERAGE}((de)?depart|initiale|dentree)`,
  ],
  ['average', `(true|current|season)?${AVERAGE}(actuelle)?`],
  ['highGame', HIGH_GAME],
  ['highSeries', HIGH_SERIES],
  ['teamNumber', `(team|tm|equipe)?${NUMBER}|tm|${NUMBER}(d|del)?equipe`],
  [
    'memberNumber',
    `(member(ship)?|card|cert|usbc|ctf)${NUMBER}|usbc|ctf|${NUMBER}(de)?(membre|carte)`,
  ],
]);
const WITH_HANDICAP = patterns([
  ['total', PINS],
  ['highGameWithHandicap', HIGH_GAME],
  ['highSeriesWithHandicap', HIGH_SERIES],
]);
const SCRATCH = patterns([
  ['scratch', `(${PINS})?`],
  ['highGame', HIGH_GAME],
  ['highSeries', HIGH_SERIES],
]);
const INITIALS = patterns([
  ['highGame', 'hsg|hgs'],
  ['highSeries', 'hss'],
  ['highGameWithHandicap', 'hhg|hgh'],
  ['highSeriesWithHandicap', 'hhs|hsh'],
]);
const NAMES = ['firstName', 'lastName', 'name', 'team'] as const;

/** Reads a row as a table's header, if it is one. `above` may hold the first word of each heading. */
export function readHeader(cells: readonly string[], above: readonly string[]): Headed | undefined {
  // HS is a high series, but beside HT, for haut triple, it is a haut simple.
  const hasTriple = cells.some((cell) => squash(cell) === 'ht');
  const said = cells.map((cell, at) =>
    hasTriple && squash(cell) === 'hs'
      ? 'highGame'
      : (saidBy(`${above[at] ?? ''} ${cell}`) ?? saidBy(cell)),
  );
  const has = (...some: Said[]): boolean => some.some((one) => said.includes(one));
  const namesBowlers =
    has('lastName') || cells.some((cell) => spells(cell, 'name') && !/^n(ame|om)$/i.test(cell));
  const hasPoints = has('won', 'points');
  const hasBowlersFigures = has('games') && has('pinfall', 'scratch', 'average');
  const namesBoth = has('name') && has('team') && !has('lost');
  if (hasBowlersFigures && (namesBowlers || namesBoth || (has('name') && !hasPoints))) {
    return { of: 'bowlers', meanings: once(said.map((one) => ofBowlers(one, has))) };
  }
  if (namesBowlers || !hasPoints || !has('name', 'team', 'teamNumber')) return undefined;
  return { of: 'teams', meanings: once(said.map((one) => ofTeams(one, has))) };
}

type Has = (...some: Said[]) => boolean;

function ofBowlers(said: Said | undefined, has: Has): TotalsMeaning {
  if (said === 'scratch' || (said === 'pinfall' && !has('scratch'))) return 'pins';
  // Beside Prénom, Nom is the last name; beside Surname, Name is the first.
  if (said === 'name' && has('firstName') !== has('lastName')) {
    return has('firstName') ? 'lastName' : 'firstName';
  }
  const teams = ['points', 'pinfall', 'won', 'lost', 'unearned', 'total', 'team', 'teamNumber'];
  return !said || teams.includes(said) ? 'none' : (said as TotalsMeaning);
}

function ofTeams(said: Said | undefined, has: Has): TotalsMeaning {
  if (said === 'pinfall') return has('total') ? 'scratch' : 'total';
  // Beside Points, Won and Lost may count games or matches, and the points are what ranks a team.
  if (said === 'points') return 'won';
  if (said === 'won' && has('points')) return 'none';
  if (said === 'name') return 'team';
  if (said === 'team' && has('name')) return 'teamNumber';
  const bowlers = ['games', 'average', 'entering', 'firstName', 'lastName', 'id', 'memberNumber'];
  return !said || bowlers.includes(said) ? 'none' : said;
}

/** Of two columns with one meaning, as where last week's points follow, the first is read. */
function once(meanings: TotalsMeaning[]): TotalsMeaning[] {
  return meanings.map((meaning, at) => (meanings.indexOf(meaning) === at ? meaning : 'none'));
}

function saidBy(heading: string): Said | undefined {
  if (heading.length > 80 || heading.includes('%')) return undefined;
  const key = squash(heading.replace('#', 'no'));
  const among = (list: [Said, RegExp][], text: string): Said | undefined =>
    list.find(([, pattern]) => pattern.test(text))?.[0];
  if (WITHOUT_HANDICAP.test(key)) return among(SCRATCH, key.replace(WITHOUT_HANDICAP, ''));
  if (HANDICAP.test(key)) return among(WITH_HANDICAP, key.replace(HANDICAP, ''));
  if (key === 'id') return 'id';
  return (
    among(INITIALS, key) ??
    among(PLAIN, key) ??
    [...NAMES, 'id' as const].find((field) => spells(heading.trim(), field))
  );
}
