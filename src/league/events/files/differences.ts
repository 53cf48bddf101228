import { fullName } from '../../../bowling/game.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import type { EntryInput } from '../entries.ts';
import type { BowlingEvent, EventBowler, EventEntry } from '../event.ts';
import { identityOf } from './pairing.ts';

/** An entry with what a sheet says of it. An empty cell erases nothing, and nobody changes places. */
export function corrected(entry: EventEntry, input: EntryInput): EntryInput {
  const has = (bowlers: readonly EventBowler[], bowler: EventBowler): EventBowler | undefined =>
    bowlers.find((other) => identityOf(other) === identityOf(bowler));
  const newcomers = input.bowlers.filter((bowler) => !has(entry.bowlers, bowler));
  const bowlers = entry.bowlers.map((bowler) => {
    const again = has(input.bowlers, bowler);
    if (again) return { ...again, average: again.average ?? bowler.average };
    return newcomers.shift() ?? bowler;
  });
  const squad = input.squad ?? entry.squad;
  return {
    name: input.name ?? entry.name,
    bowlers,
    division: input.division ?? entry.division,
    squad,
    lane: input.lane ?? (squad === entry.squad ? entry.lane : undefined),
  };
}

/** A sentence for each thing that a correction changes. */
export function changesOf(event: BowlingEvent, entry: EventEntry, after: EntryInput): Wording[] {
  const { name, division = entry.division, squad = entry.squad, lane = entry.lane } = after;
  const [divisionName = '', oldDivision = ''] = [
    event.divisions[division],
    event.divisions[entry.division],
  ];
  const [squadName = '', oldSquad = ''] = [event.squads[squad], event.squads[entry.squad]];
  const sentences = [
    ...entry.bowlers.map((bowler, at) => bowlerChange(bowler, after.bowlers[at] ?? bowler)),
    name !== entry.name && phrase(str`The file calls the entry ${name ?? ''}.`),
    division !== entry.division &&
      phrase(str`The file has the division ${divisionName}, not ${oldDivision}.`),
    squad !== entry.squad && phrase(str`The file has the squad ${squadName}, not ${oldSquad}.`),
    lane !== entry.lane && phrase(str`The file has lane ${lane ?? ''}.`),
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

function bowlerChange(before: EventBowler, after: EventBowler): Wording | undefined {
  const [was, is] = [fullName(before), fullName(after)];
  if (was !== is) return phrase(str`The file has ${is} in place of ${was}.`);
  if (before.playerKey !== after.playerKey) {
    return after.playerKey
      ? phrase(str`The file’s ${is} is a league player who is not entered.`)
      : phrase(str`The file’s ${is} is a visitor.`);
  }
  if (before.average === after.average) return undefined;
  return before.average === undefined
    ? phrase(str`The file gives ${is} an average of ${after.average ?? ''}.`)
    : phrase(
        str`The file gives ${is} an average of ${after.average ?? ''}, not ${before.average}.`,
      );
}
