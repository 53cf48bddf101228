// Rows to export, with the names and ids that are most easily mistaken for something else.
import fc from 'fast-check';

const id = fc.oneof(
  fc.stringMatching(/^[A-Z0-9]{4}$/),
  fc.constantFrom('0042', '0000', '1E10', 'MAR1', 'TRUE', 'TEAM'),
);
const name = fc.constantFrom(
  'Al',
  'Zoë',
  "O'Neil",
  'St. Denis',
  'Nguyễn',
  '李',
  'Mary Ann',
  'Total',
  'Name',
  'Count',
  'Nom',
  'Côté',
);
const team = fc.constantFrom(
  'Aces',
  'Total',
  'Average Joes',
  'Équipe',
  'Team',
  'Équipe 7',
  'Moyenne',
);
const awkward = fc.oneof(
  fc.stringMatching(/^[=+@'";,<>&a-]{0,6}z$/),
  fc.constantFrom('_x0041_', '=1+1', '🎳', 'constructor'),
);
const two = (max) => fc.nat(max).map((number) => String(number).padStart(2, '0'));

export const players = fc
  .uniqueArray(fc.tuple(id, name, name, fc.uniqueArray(team)), {
    selector: ([id]) => id,
    minLength: 1,
  })
  .map((list) =>
    list.flatMap(([id, firstName, lastName, teams]) =>
      teams.length
        ? teams.map((team) => ({ id, firstName, lastName, team, rank: (team.length % 5) + 1 }))
        : [{ id, firstName, lastName }],
    ),
  );

export const game = fc.record(
  {
    id,
    bowler: fc.tuple(name, name).map((names) => names.join(' ')),
    date: fc.nat(30_000).map((day) => new Date(day * 86_400_000).toISOString().slice(0, 10)),
    score: fc.nat(450),
    time: fc.tuple(two(23), two(59), two(59)).map((parts) => parts.join(':').replace(/:00$/, '')),
    kind: fc.constantFrom(
      'ten-pin',
      'five-pin',
      'candlepin',
      'duckpin',
      'no-tap',
      'current-frame',
      'skittles-9',
    ),
    frames: fc.constantFrom(4, 10),
    team: fc.oneof(team, awkward),
    random: fc.boolean(),
    gameKey: fc.oneof(fc.uuid(), awkward),
  },
  { requiredKeys: ['id', 'bowler', 'date', 'score'] },
);
export const games = fc.array(game, { minLength: 1 });
