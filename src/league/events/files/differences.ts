import { fullName } from '../../../bowling/game.ts';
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
export function changesOf(event: BowlingEvent, entry: EventEntry, after: EntryInput): string[] {
  const { name, division = entry.division, squad = entry.squad, lane = entry.lane } = after;
  const sentences = [
    ...entry.bowlers.map((bowler, at) => bowlerChange(bowler, after.bowlers[at] ?? bowler)),
    name !== entry.name && `The file calls the entry ${name}.`,
    division !== entry.division &&
      `The file has the division ${event.divisions[division]}, not ${event.divisions[entry.division]}.`,
    squad !== entry.squad &&
      `The file has the squad ${event.squads[squad]}, not ${event.squads[entry.squad]}.`,
    lane !== entry.lane && `The file has lane ${lane}.`,
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}

function bowlerChange(before: EventBowler, after: EventBowler): string | undefined {
  const [was, is] = [fullName(before), fullName(after)];
  if (was !== is) return `The file has ${is} in place of ${was}.`;
  if (before.playerKey !== after.playerKey) {
    return after.playerKey
      ? `The file’s ${is} is a league player who is not entered.`
      : `The file’s ${is} is a visitor.`;
  }
  if (before.average === after.average) return undefined;
  return before.average === undefined
    ? `The file gives ${is} an average of ${after.average}.`
    : `The file gives ${is} an average of ${after.average}, not ${before.average}.`;
}
