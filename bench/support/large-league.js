const letters = (n) => [...String(n)].map((digit) => 'abcdefghij'[digit]).join('');

/** A backup of any size: teams of four, whose games take their balls from a backup of the sample. */
export function largeLeague(sample, playerCount, gameCount) {
  const all = (collection) =>
    Object.entries(sample.records).flatMap(([address, record]) =>
      address.startsWith(`${collection}/`) ? record : [],
    );
  const [players, [team]] = [all('players'), all('teams')];
  const games = all('games').filter(({ data }) => data.lines.length === 4 && data.lines[0].balls);
  const records = {};
  const add = (address, like, change) => {
    records[address] = { ...like, data: { ...like.data, ...change } };
  };
  const side = (n) => ({ key: `t${n}`, name: `Team ${letters(n)}` });
  const membersOf = (n) => [0, 1, 2, 3].map((place) => `p${4 * n + place}`);

  for (let n = 0; n < playerCount; n++) {
    add(`players/p${n}`, players[n % players.length], { id: String(n).padStart(4, '0') });
  }
  for (let n = 0; n < playerCount / 4; n++) {
    add(`teams/t${n}`, team, { name: side(n).name, members: membersOf(n) });
  }
  for (let n = 0; n < gameCount; n++) {
    const [game, number] = [games[n % games.length], n % (playerCount / 4)];
    const lines = game.data.lines.map((line, at) => ({
      ...line,
      playerKey: membersOf(number)[at],
    }));
    add(`games/g${n}`, game, { team: side(number), lines });
  }
  return JSON.stringify({ ...sample, records });
}
