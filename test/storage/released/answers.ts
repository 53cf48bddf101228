/** The first night of the fixture's seasons. */
const TONIGHT = new Date(2026, 0, 5, 19);

const firstAnswer = ($live) =>
  new Promise((resolve, reject) => {
    const stop = $live.subscribe(({ loading, value, error }) => {
      if (loading) return;
      queueMicrotask(() => stop());
      if (error) reject(error);
      else resolve(value);
    });
  });

/** Sets and maps become arrays, and a phrase its words. A version is random, so it is left out. */
function asJson(name, value) {
  if (name === 'version' || name === 'versions') return undefined;
  if (value?.constructor?.name === 'Phrase') return String(value);
  return value instanceof Set || value instanceof Map ? [...value] : value;
}

function summaryOf({ week, date, decided, sides }) {
  const scores = sides.map(({ name, lane, scratch, total, won }) => [
    name,
    lane,
    scratch,
    total,
    won,
  ]);
  return { week, date, decided, scores };
}

/**
 * What the screens' queries give, as JSON. `app` holds the queries, so that the same questions can
 * be put to a released version and to this one.
 */
export async function answersOf(app) {
  const each = (records, query) => Promise.all(records.map(({ key }) => query(key)));
  const roster = await app.read(app.rosterIn);
  const games = await app.allGames();
  const seasons = await each(await app.read(app.seasonsIn), app.readSeason);
  const tournaments = await app.read((view) => view.all(app.tournaments));

  const answers = {
    roster,
    games,
    topThrees: await app.topThrees(['ten-pin', 'five-pin']),
    playerPages: await each(roster.players, app.playerProfile),
    teamPages: await each(roster.teams, app.teamProfile),
    // Each sheet is long, and the balls of every game are in `games` already.
    gamePages: await each(
      games.filter((_, at) => at % 10 === 0),
      app.gameProfile,
    ),
    exportedRoster: await app.exportRoster(),
    exportedGames: await app.exportGames(),
    seasons: seasons.map((progress) => {
      const { season, weeks, latest } = progress;
      const standings = app.standingsAfter(season, weeks.slice(0, latest));
      const matches = weeks.flatMap((week) => week.matches).map(summaryOf);
      return { season, matches, standings, bowlers: app.bowlersAfter(progress, season.weeks) };
    }),
    tonight: (await app.readTonight(TONIGHT)).map(({ match, lineUps }) => ({ match, lineUps })),
    tournaments: await each(tournaments, (key) => app.read((view) => app.tournamentIn(view, key))),
    wordGame: await app.savedGame(),
    wordTable: await firstAnswer(app.$standings),
    wordList: await app.centreWords(),
  };
  return JSON.parse(JSON.stringify(answers, asJson));
}
