// Events for singles, doubles and teams: their entries, their qualifying scores and the cut.
export { CutWouldMove, type Asking } from './after-the-cut.ts';
export { EVENT_SCORES, syncArrivedEventGames } from './arrived-games.ts';
export { closeQualifying, reopenQualifying } from './closing.ts';
export { correctEventScores, eventUses } from './corrections.ts';
export {
  addEntries,
  addEntry,
  drawLanes,
  editEntry,
  removeEntry,
  setEntryStatus,
} from './entries.ts';
export { eventsAwaiting, latestEvents, listEvents, type LatestEvents } from './event-list.ts';
export { fillOtherSquads, moveEntry, swapLanes } from './lane-moves.ts';
export { deleteEvent, previewEventEdit, saveEvent } from './manage.ts';
export { entryIn, eventIn, EVENTS, readEvent } from './reading.ts';
export {
  enterEventGame,
  missRemainingGames,
  takeBackScore,
  typeRollOff,
  typeScore,
} from './scores.ts';
export { importSignUps, previewSignUps } from './sign-ups.ts';
