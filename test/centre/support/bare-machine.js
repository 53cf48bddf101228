// Runs in the browser: a machine's storage and link with no screen, as `window.uwo`.
import { currentReplica } from '../../../src/storage/centre/pouch-store.ts';
import { defineCollection } from '../../../src/storage/db/collection.ts';
import { join, undo } from '../../../src/bowling/steps.ts';
import { currentSeasons } from '../../../src/components/seasons/current-seasons.ts';
import { latestTournaments } from '../../../src/storage/tournaments/tournament-list.ts';
import { deliver } from '../../../src/storage/finished-games/destinations.ts';
import { startLink } from '../../../src/machines/link.ts';
import { chooseStorage } from '../../../src/pages/storage.ts';
import { withBrackets } from '../../../src/plugins/bundled-brackets.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import * as backup from '../../../src/storage/backup/index.ts';
import * as offers from '../../../src/storage/centre/offers.ts';
import * as resolution from '../../../src/storage/centre/resolution.ts';
import * as house from '../../../src/storage/centre/house.ts';
import * as joining from '../../../src/storage/centre/join.ts';
import { $hasOlderCheck } from '../../../src/storage/centre/older-check.ts';
import { $sizes } from '../../../src/storage/centre/sizes.ts';
import * as refused from '../../../src/storage/centre/refused.ts';
import { $status } from '../../../src/storage/centre/status.ts';
import { stayLinked } from '../../../src/storage/centre/stay-linked.ts';
import { $timing } from '../../../src/storage/centre/timing.ts';
import { correctGame } from '../../../src/storage/finished-games/game-correction.ts';
import { allGames } from '../../storage/history/every-game.ts';
import { deleteGame } from '../../../src/storage/finished-games/delete-game.ts';
import { games as gameRecords } from '../../../src/storage/games/collection.ts';
import { historyIn } from '../../../src/storage/history/history-source.ts';
import * as saver from '../../../src/storage/games/saver.ts';
import * as games from '../../../src/storage/games/sessions.ts';
import { leagueStore } from '../../../src/storage/db/generation.ts';
import * as history from '../../../src/storage/history/history.ts';
import * as records from '../../../src/storage/db/records.ts';
import * as roster from '../../../src/storage/roster/roster.ts';
import { TournamentStore } from '../../../src/storage/tournaments/tournament-store.ts';
import * as tournaments from '../../../src/storage/tournaments/tournaments.ts';
import { gameRowPages } from '../../../src/storage/files/export-games.ts';
import * as transfer from '../../../src/storage/files/import-export.ts';
import * as waitingList from '../../../src/storage/waiting-list/index.ts';
import * as visits from '../../../src/storage/visits/index.ts';
import * as eventStorage from '../../../src/storage/events/index.ts';
import * as eventHelpers from '../../storage/events/helpers.ts';
import * as helpers from '../../storage/helpers.ts';
import { storedGames, undoLatest } from '../../storage/files/helpers.ts';
import * as league from '../../storage/league.ts';
import * as mondays from '../../storage/seasons/helpers.ts';
import { textOf } from '../../storage/backup/backup-text.ts';

/** A store's first settled value, or its error. */
async function valueOf(store) {
  await helpers.until(store, () => true);
  const { value, error } = await helpers.until(store, ({ loading }) => !loading);
  if (error) throw error;
  return value;
}

/** Every record that this machine holds, by address. */
async function held(prefix = '') {
  const all = {};
  for await (const page of (await leagueStore()).pagesOf(prefix)) {
    Object.assign(all, Object.fromEntries(page));
  }
  return all;
}

const modules = [backup, offers, resolution, house, joining, refused, games, history, records];
const plugins = withBrackets(new Registry().add('pins', tenPin));
window.uwo = Object.assign(
  {
    textOf,
    $status,
    $timing,
    deleteGame,
    currentReplica,
    leagueStore,
    valueOf,
    held,
    join,
    undo,
    plugins,
  },
  ...modules,
  { $hasOlderCheck, allGames, correctGame, defineCollection },
  { $sizes, currentSeasons, latestTournaments, gameRowPages, historyIn, games: gameRecords },
  saver,
  roster,
  tournaments,
  transfer,
  waitingList,
  visits,
  { storedGames, undoLatest, events: { ...eventStorage, ...eventHelpers } },
  helpers,
  league,
  { mondays, deliver: ({ key, record }) => deliver({ ...record, key }, plugins) },
  { runTournament: (key) => new TournamentStore(key, plugins) },
);
chooseStorage();
stayLinked(startLink);
