// Tournaments, with their draws and scores.
export { averagesOf } from './averages.ts';
export { correctEntries, tournamentUses } from './corrections.ts';
export { addFinals, enterFinalsGame, setWithdrawn } from './finals.ts';
export { latestTournaments, listTournaments, type LatestTournaments } from './tournament-list.ts';
export { TournamentStore, type SavedGame } from './tournament-store.ts';
export {
  addTournament,
  createTournament,
  deleteTournament,
  missingPlugin,
  removeTournament,
  setStatus,
  syncHolds,
  tournamentIn,
  tournaments,
  TOURNAMENTS,
  type StoredProgress,
} from './tournaments.ts';
