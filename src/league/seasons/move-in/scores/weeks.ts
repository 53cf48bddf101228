import { phrase, str } from '../../../../language/phrase.ts';
import { roundOf } from '../../calendar.ts';
import { BYE, fixturesOf } from '../../fixtures.ts';
import { matchId } from '../../match.ts';
import { progressOf } from '../../progress.ts';
import {
  bowlsIn,
  isPresent,
  type Card,
  type Line,
  type Round,
  type Ruling,
  type SeasonRecords,
  type SeasonTeam,
} from '../../season.ts';
import { countingCards, withPast, type Past } from '../move-in.ts';
import type { TeamFinder } from '../team-finder.ts';
import { linesOfNight } from './line-ups.ts';
import { pairingsOf, roundFor, type Pair } from './pairings.ts';
import type { Findings, Placed } from './place-cells.ts';

/** What became of a match in which nobody bowled for a team. */
export type Outcome = 'forfeit' | 'later' | 'blinds';

/** A match in which nobody bowled for one team, or for either. */
export interface Gap {
  /** Its `matchId`. */
  id: string;
  week: number;
  missing: SeasonTeam[];
  /** The team that did bowl. */
  against?: SeasonTeam;
  /** Whether the file gives blinds for those that are missing, which could count. */
  hasBlinds: boolean;
  outcome: Outcome;
}

/** What the filling of weeks draws on, besides their boxes. */
interface Setting {
  records: SeasonRecords;
  entering: Past['entering'];
  finder: TeamFinder;
  findings: Findings;
  outcomes: Readonly<Record<string, Outcome>>;
  marksSubstitutes: boolean;
}

type Night = (Line[] | undefined)[];

/** Turns a file's weeks into cards, pairings and rulings. They are added in order, for position rounds. */
export class Weeks {
  readonly gaps: Gap[] = [];
  readonly pairedByFile: number[] = [];
  readonly pairedBySchedule: number[] = [];
  /** The boxes that were not left out. */
  readonly used: Placed[] = [];

  private week = 0;
  private readonly cards: Card[] = [];
  private readonly rulings: Ruling[] = [];
  private readonly rounds = new Map<number, Round>();
  private readonly here: Card[];

  constructor(private readonly setting: Setting) {
    this.here = countingCards(setting.records);
  }

  get past(): Past {
    const { week, cards, rulings, rounds } = this;
    return { week, cards, rulings, rounds, entering: this.setting.entering };
  }

  add(week: number, all: readonly Placed[]): void {
    const { records, finder, findings, marksSubstitutes } = this.setting;
    const { season } = records;
    const here = this.here.filter((card) => card.week === week);
    const isHere = ({ key }: SeasonTeam): boolean => here.some(({ team }) => team === key);
    const boxes = all.filter(({ side, line }) => {
      const why = isHere(side)
        ? phrase(str`${side.name} has scores here already, which are kept, in week ${week}.`)
        : !bowlsIn(side, week) && phrase(str`${side.name} has withdrawn in week ${week}.`);
      if (why) findings.problems.push({ line, message: why });
      return !why;
    });
    if (boxes.length === 0) return;

    const teams = season.teams.filter((team) => bowlsIn(team, week));
    const scheduled = this.scheduled(week);
    const fixed = scheduled.filter((pair) => pair.some(isHere));
    const pairings = pairingsOf({ teams, boxes, fixed, scheduled }, finder, findings);
    (pairings.fromFile ? this.pairedByFile : this.pairedBySchedule).push(week);
    const isScheduled = (pair: Pair): boolean =>
      scheduled.some((one) => pair.every((team) => one.includes(team)));
    const isOther = pairings.lanes.size > 0 || !pairings.pairs.every(isScheduled);
    if (pairings.fromFile && isOther && roundOf(season, week))
      this.rounds.set(week, roundFor(season, pairings));

    const nightOf = (team: SeasonTeam): Night =>
      linesOfNight(
        boxes.filter(({ side }) => side === team),
        season,
        marksSubstitutes,
        findings,
      );
    const nights = new Map(teams.map((team) => [team, nightOf(team)]));
    for (const pair of pairings.pairs) {
      const missing = pair.some(isHere) ? [] : pair.filter((team) => !wasBowled(nights.get(team)));
      const outcome = missing.length > 0 && this.ruleOn(week, pair, missing, nights);
      if (outcome !== 'blinds') for (const team of missing) nights.delete(team);
    }
    for (const [team, night] of nights) {
      const opponent =
        pairings.pairs.find((pair) => pair.includes(team))?.find((one) => one !== team) ?? BYE;
      const own = boxes.filter(({ side }) => side === team);
      if (own[0]) this.addNight(own[0], opponent, night);
      else if (opponent === BYE && !isHere(team) && season.rules.earnLess !== undefined) {
        const message = phrase(
          str`${team.name} had the bye in week ${week} and has no scores, so it earns no points for it.`,
        );
        findings.notices.push({ line: boxes[0]?.line ?? 1, message });
      }
      this.used.push(...own);
    }
    this.week = week;
  }

  private addNight({ side, week, line }: Placed, opponent: SeasonTeam, night: Night): void {
    if (night.includes(undefined)) {
      const message = phrase(
        str`${side.name} has no game ${night.indexOf(undefined) + 1} in week ${week}, so its match stays unfinished.`,
      );
      this.setting.findings.notices.push({ line, message });
    }
    for (const [at, lines] of night.entries()) {
      const slot = { week, team: side.key, game: at + 1 };
      if (lines) this.cards.push({ ...slot, teamName: side.name, opponent: opponent.key, lines });
    }
  }

  private scheduled(week: number): Pair[] {
    const { records } = this.setting;
    const round = roundOf(records.season, week);
    if (round) return fixturesOf(records.season, week, round).map(({ teams }) => teams);
    const { matches = [] } = progressOf(withPast(records, this.past)).weeks[week - 1] ?? {};
    return matches.filter(({ bye }) => !bye).map(({ sides }) => [sides[0].team, sides[1].team]);
  }

  private ruleOn(
    week: number,
    pair: Pair,
    missing: SeasonTeam[],
    nights: ReadonlyMap<SeasonTeam, Night>,
  ): Outcome {
    const teams: Ruling['teams'] = [pair[0].key, pair[1].key];
    const id = matchId(week, teams);
    const against = pair.find((team) => !missing.includes(team));
    const hasBlinds = missing.every((team) => nights.get(team)?.some(Boolean));
    const outcome =
      this.setting.outcomes[id] ?? (hasBlinds ? 'blinds' : against ? 'forfeit' : 'later');
    this.gaps.push({ id, week, missing, against, hasBlinds, outcome });
    if (outcome === 'forfeit')
      this.rulings.push({ week, teams, forfeits: missing.map(({ key }) => key) });
    if (outcome === 'later') this.rulings.push({ week, teams, forfeits: [], postponed: {} });
    return outcome;
  }
}

function wasBowled(night: Night = []): boolean {
  return night.some((lines) => lines?.some(isPresent));
}
