import { fullName } from '../../bowling/game.ts';
import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import { isImported } from '../../league/history/results.ts';
import { cardId, sameLines } from '../../league/seasons/cards.ts';
import { isPresent, personOf, type Line } from '../../league/seasons/season.ts';
import type { Draft, Stored, View } from '../db/index.ts';
import { bankedUseOf, type BankedUse } from './banked.ts';
import { syncGamesWithCards } from './sync-games.ts';
import { usesOf, type GameUse } from './strike-out.ts';
import { bankedGames, typedCards, whyClosed } from './seasons.ts';

/** Why a game cannot be corrected, if it counts in a finished season. */
export async function whySeasonKeeps(
  view: View,
  game: Stored<GameRecord>,
): Promise<Wording | undefined> {
  const [use] = await seasonUses(view, game);
  const inBank = await bankedUse(view, game);
  const [season, slot] = use ? [use.season, use.card] : [inBank?.season, inBank?.banked];
  const closed = season && whyClosed(season);
  if (!closed || !slot) return undefined;
  return joined([phrase(str`This game counts in week ${slot.week} of ${season.name}.`), closed]);
}

/** Types a corrected game's scores onto its season cards, as the desk would, and says what changed. */
export async function correctCards(
  draft: Draft,
  before: Stored<GameRecord>,
  after: GameRecord,
): Promise<Wording[]> {
  const effects = await correctBanked(draft, before, after);
  const changedSeasons = new Set<string>();
  for (const { season, card } of await seasonUses(draft, before)) {
    const lines = card.lines.map((line) => correctedLine(line, before, after));
    if (sameLines(lines, card.lines)) continue;
    const isBowled = lines.some(isPresent);
    const key = `${season.key}/${cardId(card)}`;
    await draft.set(typedCards, key, { ...card, lines: isBowled ? lines : [] });
    changedSeasons.add(season.key);

    const { week, game, teamName } = card;
    const absent = lines.flatMap((line, at) =>
      line.as === 'absent' && line !== card.lines[at]
        ? phrase(str`${fullName(line)} counts as absent.`)
        : [],
    );
    effects.push(
      isBowled
        ? joined([
            phrase(
              str`${season.name}, week ${week}: game ${game} of ${teamName} changes, and the points, averages and handicaps follow.`,
            ),
            ...absent,
          ])
        : phrase(
            str`${season.name}, week ${week}: game ${game} of ${teamName} is struck out, to be bowled or typed again.`,
          ),
    );
  }
  for (const key of changedSeasons) await syncGamesWithCards(draft, key);
  return effects;
}

async function correctBanked(
  draft: Draft,
  before: Stored<GameRecord>,
  after: GameRecord,
): Promise<Wording[]> {
  const use = await bankedUse(draft, before);
  if (!use) return [];
  const { season, banked } = use;
  const score = after.lines.find(({ playerKey }) => playerKey === banked.bowler.key)?.total;
  if (score === banked.score) return [];
  const [{ week, game }, name] = [banked, fullName(banked.bowler)];
  if (score === undefined) {
    draft.remove(bankedGames, banked);
    return [phrase(str`${season.name}, week ${week}: banked game ${game} of ${name} is removed.`)];
  }
  draft.update(bankedGames, { ...banked, score });
  return [
    phrase(
      str`${season.name}, week ${week}: banked game ${game} of ${name} changes, and the points, averages and handicaps follow.`,
    ),
  ];
}

/** An imported game is in no season, so an import need not look for one. */
async function seasonUses(view: View, game: Stored<GameRecord>): Promise<GameUse[]> {
  return isImported(game) ? [] : usesOf(view, game.key);
}

async function bankedUse(view: View, game: Stored<GameRecord>): Promise<BankedUse | undefined> {
  return isImported(game) ? undefined : bankedUseOf(view, game.key);
}

/** A bowler whose line is removed counts as absent, as one who leaves a game does. */
function correctedLine(line: Line, before: GameRecord, after: GameRecord): Line {
  if (!isPresent(line)) return line;
  const [was, score] = [before, after].map(
    ({ lines }) => lines.find(({ playerKey }) => playerKey === line.key)?.total,
  );
  if (score === was) return line;
  return score === undefined ? { as: 'absent', ...personOf(line) } : { ...line, score };
}
