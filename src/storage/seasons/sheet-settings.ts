import { phrase } from '../../language/phrase.ts';
import { problemsOf, rangeProblem } from '../../league/problems.ts';
import { scheduledGames, type AwardRules } from '../../league/seasons/awards/rules.ts';
import type { Season } from '../../league/seasons/season.ts';
import {
  noteProblem,
  SECTIONS,
  tidyNote,
  type Section,
} from '../../league/seasons/sheet/settings.ts';
import { change, refuseIf, type Seen } from '../db/index.ts';
import { seasons, whyClosed } from './seasons.ts';

/** Sets a running season's award rules. A `Refusal` names the field at fault. */
export function saveAwardRules(seen: Seen, awardRules: AwardRules): Promise<unknown> {
  return amend(seen, (season) => {
    refuseIf(whyClosed(season));
    const leastGames = rangeProblem(awardRules.leastGames ?? 0, 0, scheduledGames(season));
    refuseIf(problemsOf({ leastGames }));
    return { awardRules };
  });
}

/** Chooses the sections that a season's weekly sheets leave out. */
export function saveSheetSections(seen: Seen, leftOut: readonly Section[]): Promise<unknown> {
  return amend(seen, () => {
    const sheetLeavesOut = SECTIONS.filter((section) => leftOut.includes(section));
    if (sheetLeavesOut.length === SECTIONS.length) refuseIf(phrase('Tick at least one section.'));
    return { sheetLeavesOut };
  });
}

/** Keeps the secretary's note for one week's sheet. An empty one takes it away. */
export function saveSheetNote(seen: Seen, week: number, typed: string): Promise<unknown> {
  return amend(seen, (season) => {
    const note = tidyNote(typed);
    refuseIf(problemsOf({ note: noteProblem(note) }));
    const notes = Object.entries<string>({ ...season.notes, [week]: note }).filter(
      ([, text]) => text,
    );
    return { notes: Object.fromEntries(notes) };
  });
}

function amend(seen: Seen, changesTo: (season: Season) => Partial<Season>): Promise<unknown> {
  return change(async (draft) => {
    const season = await draft.current(seasons, seen);
    return draft.update(seasons, { ...season, ...changesTo(season) });
  });
}
