import type { Progress } from '../../tournaments/progress.ts';
import { entrantKind } from '../../tournaments/tournament.ts';
import { detailOf, ENTRANT_HEADINGS } from '../../tournaments/wording.ts';
import type { Content } from '../competition.ts';

/** Who has entered, with each team's bowlers and their handicaps. */
export function teamsPage({ tournament }: Progress): Content {
  const rows = tournament.entrants.map((team) => ({
    cells: [{ text: team.name, note: detailOf(team) || undefined }],
  }));
  const { one, all } = ENTRANT_HEADINGS[entrantKind(tournament)];
  return {
    page: 'teams',
    title: all,
    blocks: [{ type: 'table', title: all, columns: [{ title: one, look: 'name' }], rows }],
  };
}
