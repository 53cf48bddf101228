// Visits: what the lanes count, what the desk sells and bills, and the days that they are filed in.
export { chargeBy, markPaid } from './bills.ts';
export { VISITS } from './collections.ts';
export { fileInDays } from './days.ts';
export {
  answerCall,
  endVisit,
  moveParty,
  openLanes,
  sell,
  sendNext,
  setUpLane,
  takeOff,
  type LaneOpening,
} from './desk.ts';
export { fileVisits } from './filing.ts';
export { keepVisitsFiled } from './keep-filed.ts';
export { $lanes, $now, partySheets, $sheets, $visits, type Lane } from './lanes.ts';
export { readReport, readVisits } from './report.ts';
export { savePrices, setDeskOnly, $visitRules, visitRulesIn } from './rules.ts';
export { countingNews, OwnLog, $ownOrders } from './this-lane.ts';
export { visitsBetween } from './visits.ts';
export { $visitId } from './visit-id.ts';
