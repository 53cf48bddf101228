import { fullName } from '../../../bowling/game.ts';
import { inEnglish, phrase, str } from '../../../language/phrase.ts';
import { NameMatcher, type Matches, type NameMatch } from '../../files/import/name-matcher.ts';
import { append } from '../../lists.ts';
import { searchable, type Keyed } from '../../problems.ts';
import { comparableNumber, type Player } from '../../roster/player.ts';
import type { EventBowler, EventEntry } from '../event.ts';
import type { SignedBowler, SignUp } from './sign-up.ts';

/**
 * Who each bowler of a sign-up sheet is. One with neither a `player` nor a `problem` is a visitor.
 * It never guesses between namesakes, unless the event's entries show how that was settled before.
 */
export function identify(
  signUps: readonly SignUp[],
  players: readonly Keyed<Player>[],
  entries: readonly EventEntry[],
  choices: Matches = {},
): Map<SignedBowler, NameMatch> {
  const all = signUps.flatMap(({ line, bowlers }) =>
    bowlers.map((signed) => ({ line, signed, ...asMatched(signed) })),
  );
  const matcher = new NameMatcher(players, {}, all);
  const found = all.map((one) => ({ ...one, match: matcher.match(one) }));
  const byKey = new Map(players.map((player) => [player.key, player]));
  const inLeague = byName(players);
  const inEvent = byName(entries.flatMap(({ bowlers }) => bowlers));

  const decide = ({ signed, match, line }: (typeof found)[number]): NameMatch => {
    const isRepeated = match.rows > 1;
    const shownAs = isRepeated ? phrase(str`${match.label}, line ${line}`) : undefined;
    const label = inEnglish(shownAs ?? match.label);
    const name = searchable(fullName(signed));
    const namesakes = inLeague.get(name) ?? [];
    const suggestions = [...new Set([...namesakes, ...match.suggestions])];
    const as = (key?: string | null): NameMatch => ({
      label,
      ...(shownAs && { shownAs }),
      rows: 1,
      suggestions,
      player: byKey.get(key ?? ''),
    });

    if (Object.hasOwn(choices, label)) return as(choices[label]);
    if (match.player && hasNumber(match.player, signed)) return as(match.player.key);
    const mayBeOther = isRepeated || namesakes.length > 1;
    const [entered, ...others] = (inEvent.get(name) ?? []).filter(
      ({ average }) => !mayBeOther || (signed.average ?? average) === average,
    );
    if (entered && others.length === 0) return as(entered.playerKey);
    if (isRepeated && namesakes.length > 0) {
      return { ...as(), problem: phrase(str`${match.label} is in the file more than once.`) };
    }
    if (match.player) return as(match.player.key);
    const isInDoubt =
      !name || namesakes.length > 0 || suggestions.some((one) => hasNumber(one, signed));
    return isInDoubt ? { ...as(), problem: match.problem } : as();
  };
  return new Map(found.map((one) => [one.signed, decide(one)]));
}

function asMatched(signed: SignedBowler): { bowler: string; id?: string; memberNumber?: string } {
  const { number } = signed;
  const bowler = fullName(signed) || (number ?? '');
  return number?.length === 4 ? { bowler, id: number } : { bowler, memberNumber: number };
}

function hasNumber({ id, memberNumber = '' }: Player, { number }: SignedBowler): boolean {
  return (
    number !== undefined &&
    (id === number || comparableNumber(memberNumber) === comparableNumber(number))
  );
}

function byName<Named extends Player | EventBowler>(all: readonly Named[]): Map<string, Named[]> {
  const named = new Map<string, Named[]>();
  for (const one of all) append(named, searchable(fullName(one)), one);
  return named;
}
