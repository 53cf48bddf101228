import { alphabetically } from '../../problems.ts';

/** “Team 7”, “Équipe 7”, “#7”, “7” and “7 - Bob's Auto”, but not “3 Amigos”. */
const NUMBERED =
  /^(?:(?:team|[eé]quipe)\s*(?:#|n[o°º]\.?)?|#)\s*(\d+)\b|^(\d+)(?:$|\s*[.:)–]|\s+-)/i;

/**
 * Teams in the order of the numbers that they get unless told otherwise. Those that are named for a
 * number keep that order, and get that number where they can. The rest fill the gaps alphabetically.
 */
export function inNumberOrder<Team extends { name: string }>(teams: readonly Team[]): Team[] {
  const byName = teams.toSorted((a, b) => alphabetically(a.name, b.name));
  const others = byName.filter((team) => numberIn(team) === 0);
  const numbered = byName.filter(numberIn).sort((a, b) => numberIn(a) - numberIn(b));
  const ordered: Team[] = [];
  for (const team of numbered) {
    const gap = numberIn(team) - 1 - ordered.length;
    ordered.push(...others.splice(0, Math.max(0, gap)), team);
  }
  return [...ordered, ...others];
}

/** Gives a team another number. The team that had it takes the old one. */
export function renumbered(keys: readonly string[], key: string, number: number): string[] {
  const other = keys[number - 1] ?? key;
  return keys.map((one) => (one === key ? other : one === other ? key : one));
}

/** Whether a name already gives a team's number, which then need not be written beside it. */
export function saysItsNumber(name: string, number: number | undefined): boolean {
  return numberIn({ name }) === number;
}

/** A team as a heading: “3. Owls”, but “Team 3”. */
export function numberedName(name: string, number: number): string {
  return saysItsNumber(name, number) ? name : `${number}. ${name}`;
}

function numberIn({ name }: { name: string }): number {
  const [, afterWord, alone] = NUMBERED.exec(name) ?? [];
  return Number(afterWord ?? alone ?? 0);
}
