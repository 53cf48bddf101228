import { inEnglish, phrase, str, type Wording } from '../../../language/phrase.ts';
import { numberInName, teamNumberIn } from '../../files/scores/game-details.ts';
import { squash } from '../../files/sheet.ts';
import type { Season, SeasonTeam } from '../season.ts';

/** The secretary's own choices, by a question's label: a team's key, or null to leave it out. */
export type TeamChoices = Readonly<Record<string, string | null>>;

/** Something in a file whose team is not certain. Null leaves it out, and undefined needs an answer. */
export interface TeamQuestion {
  /** The same in every language. */
  label: string;
  shownAs: Wording;
  team: string | null | undefined;
}

/** Finds a season's teams by what a file calls them, and keeps the questions that this raises. */
export class TeamFinder {
  private readonly asked = new Map<string, TeamQuestion>();
  private readonly byName: Map<string, SeasonTeam>;

  constructor(
    private readonly season: Season,
    private readonly choices: TeamChoices = {},
  ) {
    this.byName = new Map(season.teams.map((team) => [squash(team.name), team]));
  }

  get questions(): TeamQuestion[] {
    return [...this.asked.values()];
  }

  /** The team with this name, also as in "3 - Pin Pals". */
  named(name: string): SeasonTeam | undefined {
    const bare = name.replace(/^((team|[eé]quipe) ?)?#?\d+\W+/i, '');
    return this.byName.get(squash(name)) ?? this.byName.get(squash(bare));
  }

  /** The name decides. A number that stands beside an unknown name only suggests the answer. */
  find(name = '', number?: number): SeasonTeam | undefined {
    const named = name ? this.named(name) : undefined;
    if (named) return named;
    const { teams } = this.season;
    const own = teamNumberIn(name);
    const at = own ?? number ?? 0;
    const numbered = teams.find((team) => numberInName(team.name) === at) ?? teams[at - 1];
    if (numbered && (own !== undefined || !name)) return numbered;
    return this.ask(name || phrase(str`Team ${at}`), numbered);
  }

  /** The team that has been chosen for a label, or until then the likely one. */
  ask(shownAs: Wording, likely?: SeasonTeam): SeasonTeam | undefined {
    const label = inEnglish(shownAs);
    const team = Object.hasOwn(this.choices, label) ? this.choices[label] : likely?.key;
    this.asked.set(label, { label, shownAs, team });
    return this.season.teams.find(({ key }) => key === team);
  }
}
