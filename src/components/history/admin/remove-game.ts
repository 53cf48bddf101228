import { fullName } from '../../../bowling/game.ts';
import { listed } from '../../../language/formats.ts';
import { joined, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { GameRecord } from '../../../league/games/game-record.ts';
import { read, refuseIf } from '../../../storage/db/index.ts';
import { eventUses } from '../../../storage/events/index.ts';
import { deleteGame } from '../../../storage/finished-games/index.ts';
import { bankedUseOf, usesOf, whyClosed } from '../../../storage/seasons/index.ts';
import { tournamentUses } from '../../../storage/tournaments/index.ts';
import { whenOf } from '../../ui/wording.ts';
import { confirmDeletion } from '../../ui/admin/confirm.ts';

type Game = Pick<GameRecord, 'date' | 'time' | 'lines'>;

/** “Ann Lee 180, Bo Chen 142”. */
export function scoresOf({ lines }: Game): string {
  return lines.map((line) => `${fullName(line)} ${line.total}`).join(', ');
}

/** Deletes a wrong game, having said whose scores go with it. */
export function removeGame(key: string, game: Game, afterwards?: () => void): Promise<void> {
  return confirmDeletion({
    name: msg(str`the game of ${whenOf(game)}`),
    consequences: async () =>
      joined([
        msg(str`It leaves every history and ranking: ${scoresOf(game)}.`),
        await inSeasons(key),
        await inBank(key),
        await inTournaments(key),
        await inEvents(key, game),
        msg('This cannot be undone.'),
      ]),
    remove: () => deleteGame(key),
    afterwards,
  });
}

/** What a season loses with a match game. Throws if that season is finished. */
async function inSeasons(key: string): Promise<string> {
  const uses = await read((view) => usesOf(view, key));
  if (!uses[0]) return '';
  const { season, card } = uses[0];
  const teams = listed(uses.map((use) => use.card.teamName));
  const { game, week } = card;
  const closed = whyClosed(season);
  refuseIf(
    closed &&
      joined([msg(str`It is game ${game} of ${teams} in week ${week} of ${season.name}.`), closed]),
  );
  return msg(
    str`It is game ${game} of ${teams} in week ${week} of ${season.name}, where it is struck out too, to be bowled or typed again.`,
  );
}

/** What a season loses with a game that was pre-bowled or post-bowled. Throws if it is finished. */
async function inBank(key: string): Promise<string> {
  const use = await read((view) => bankedUseOf(view, key));
  if (!use) return '';
  const { season, banked } = use;
  const { game, week } = banked;
  const closed = whyClosed(season);
  refuseIf(
    closed &&
      joined([msg(str`It is banked as game ${game} of week ${week} of ${season.name}.`), closed]),
  );
  return msg(
    str`It is banked as game ${game} of week ${week} of ${season.name}, where it is removed too.`,
  );
}

/** A tournament has its own copy of a score, which deleting the game leaves as it is. */
async function inTournaments(key: string): Promise<string> {
  const uses = await read((view) => tournamentUses(view, new Set([key])));
  return uses
    .map(({ where, team, entry }) => msg(str`${where}: ${team} keeps ${entry.total}.`))
    .join(' ');
}

/** An event has its own copy too, which also holds its visitors' scores. */
async function inEvents(key: string, { date }: Game): Promise<string> {
  const uses = await read((view) => eventUses(view, [{ key, date }]));
  return uses
    .map(({ progress, game, series, counted }) =>
      msg(
        str`${series.name} keeps ${counted.scratch} in game ${game} of ${progress.event.name}, unless you change it there.`,
      ),
    )
    .join(' ');
}
