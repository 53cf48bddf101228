import type { PinGame } from '../../bowling/pin-game.ts';
import { phrase } from '../../language/phrase.ts';
import type { Roster } from '../../league/roster/roster.ts';
import { sampleLeague } from '../../league/sample/sample-league.ts';
import { sampleSeason } from '../../league/sample/sample-season.ts';
import { cardId } from '../../league/seasons/cards.ts';
import { change, newKey, refuseIf, type Draft } from '../db/index.ts';
import { games } from '../games/index.ts';
import {
  groups,
  players,
  removePlayers,
  removeTeams,
  rosterIn,
  teams,
  type StoredRoster,
} from '../roster/index.ts';
import { addSampleTournaments } from './sample-tournaments.ts';
import {
  removeSeason,
  seasons,
  holdTeams,
  syncGamesWithCards,
  typedCards,
} from '../seasons/index.ts';
import { removeTournament, tournaments } from '../tournaments/index.ts';

/** Begins the key of every sample record. */
const SAMPLE = 'sample-';

/** Whether there is no player, team or group, so that the sample league may be loaded. */
export function isEmpty(roster: StoredRoster): boolean {
  return everyone(roster).length === 0;
}

/** Whether any of the sample league is there. */
export function hasSample(roster: StoredRoster): boolean {
  return everyone(roster).some(({ key }) => key.startsWith(SAMPLE));
}

/** Loads the sample league, with games of these kinds, into an empty installation. */
export function loadSample(kinds: readonly PinGame[], today = new Date()): Promise<void> {
  return change(async (draft) => {
    if (!isEmpty(await rosterIn(draft)))
      refuseIf(phrase('The sample league loads only into an empty league.'));
    // New keys each time, so that a second sample inherits no game bowled with the first.
    const prefix = `${SAMPLE}${newKey()}-`;
    const sample = sampleLeague(kinds, today, prefix);
    for (const player of sample.players) draft.add(players, player, player.key);
    for (const team of sample.teams) draft.add(teams, team, team.key);
    for (const group of sample.groups) draft.add(groups, group, group.key);
    for (const game of sample.games) draft.add(games, game, game.key);
    const [rules] = kinds;
    if (!rules) return;
    await addSampleTournaments(draft, { teams: sample.teams, rules, today, prefix });
    await addSampleSeason(draft, `${prefix}season`, rules, sample, today);
  });
}

/** Deletes what `loadSample` added, by the usual rules, and leaves what was added since. */
export function removeSample(): Promise<void> {
  return change(async (draft) => {
    for (const { key } of await draft.all(tournaments, SAMPLE)) await removeTournament(draft, key);
    for (const season of await draft.all(seasons, SAMPLE)) await removeSeason(draft, season);
    await removeTeams(draft, await draft.all(teams, SAMPLE));
    await removePlayers(draft, await draft.all(players, SAMPLE));
    await draft.removeAll(groups, SAMPLE);
    await draft.removeAll(games, SAMPLE);
  });
}

/** Adds the sample league's running season under a key. Its scores are as if typed from paper. */
async function addSampleSeason(
  draft: Draft,
  key: string,
  rules: PinGame,
  roster: Pick<Roster, 'teams' | 'players'>,
  today: Date,
): Promise<void> {
  // One team stays out, so that there are substitutes, and someone who can be deleted.
  const entered = roster.teams.filter(({ name }) => name !== 'Spare Parts');
  const { season, cards } = sampleSeason(rules, { ...roster, teams: entered }, today);
  await holdTeams(draft, draft.add(seasons, season, key));
  for (const card of cards) draft.add(typedCards, card, `${key}/${cardId(card)}`);
  await syncGamesWithCards(draft, key);
}

function everyone(roster: StoredRoster): { key: string }[] {
  return [...roster.players, ...roster.teams, ...roster.groups];
}
