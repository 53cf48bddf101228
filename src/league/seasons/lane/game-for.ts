import type { Entrant, FixedScore, GameSetup, Side } from '../../../bowling/game.ts';
import { FULL_GAME } from '../../../bowling/line.ts';
import { inEnglish } from '../../../language/phrase.ts';
import { withBanked } from '../scoring/banked.ts';
import { scoreGame } from '../scoring/side.ts';
import { isPresent, personOf, type Counted, type Line } from '../season.ts';
import { nameOf, type BlankCard, type Series } from '../series.ts';

/** The game that fills these cards: always of ten frames, and never random. */
export function gameFor(series: Series, cards: readonly BlankCard[]): GameSetup {
  const teams = cards.map((card) => teamFor(series, card));
  return {
    kind: series.progress.season.kind.id,
    frames: FULL_GAME,
    entry: 'manual',
    bowlers: teams.flatMap(({ bowlers }, side) => bowlers.map((bowler) => ({ ...bowler, side }))),
    sides: teams.map(({ side }) => side),
  };
}

/** The season scores the card as it stands before the first ball, so the lane's totals agree with it. */
function teamFor(series: Series, card: BlankCard): { side: Side; bowlers: Entrant[] } {
  const { rules } = series.progress.season;
  const { lines, scratch, total } = scoreGame(unbowled(series, card), series.averages, rules);
  const [bowlers, fixedScores]: [Entrant[], FixedScore[]] = [[], []];
  lines.forEach(({ line, rating, pins }, place) => {
    const handicap = rules.teamHandicap ? 0 : rating.handicap;
    if (isPresent(line) && !line.banked) {
      const { key: playerKey, firstName, lastName } = line;
      bowlers.push({ playerKey, firstName, lastName, handicap });
    } else {
      const reason = isPresent(line) ? 'pre-bowled' : line.as;
      // The name is stored. `fixedName` words a vacant place's when it is shown.
      fixedScores.push({ place, name: inEnglish(nameOf(line)), reason, score: pins, handicap });
    }
  });
  const side = {
    name: card.teamName,
    fixedScores,
    ...(rules.teamHandicap && { teamHandicap: total - scratch }),
    provisional: rules.percent > 0 && lines.some(({ rating }) => rating.firstNight),
  };
  return { side, bowlers };
}

/** A card on which those who are to bowl have 0, and the banked games stand in their places. */
function unbowled({ progress }: Series, { places, ...card }: BlankCard): Counted {
  const banked = progress.banked.filter(
    ({ week, team, game }) => week === card.week && team === card.team && game === card.game,
  );
  const lines = places.map((place): Line => {
    if (!isPresent(place)) return place;
    const hasBanked = banked.some(({ bowler }) => bowler.key === place.key);
    return hasBanked ? { as: 'absent', ...personOf(place) } : { ...place, score: 0 };
  });
  const blank = { card: { ...card, lines }, typed: false };
  const weeks = withBanked(progress.season, new Map([[card.week, [blank]]]), banked);
  return weeks.get(card.week)?.[0] ?? blank;
}
