import { fold, squash } from './sheet.ts';

/** No well-known game gives more, so a larger number is a slip or a series. */
export const HIGHEST_SCORE = 450;

/** What people call each game, without spaces and accents. */
const KINDS: [id: string, names: RegExp][] = [
  ['ten-pin', /^((10|ten|dix)(p|pins?|quilles?)?|grosses?(quilles?)?)$/],
  ['five-pin', /^(5|five|cinq)(p|pins?|quilles?)?$/],
  ['candlepin', /^(candle(pins?)?|(quilles?)?chandelles?)$/],
  ['duckpin', /^(duck(pins?)?|petites?quilles?)$/],
  ['no-tap', /^(((9|nine|neuf)(pins?|quilles)?)?notap|abata?(9|neuf)(quilles)?|(9|neuf)abat)$/],
  [
    'current-frame',
    /^(currentframe(scoring)?|world(scoring)?|(pointage(au|par)?)?carreau(encours|courant|actuel))$/,
  ],
];

/** The id of a well-known game, however it is written: `10 pin`, `Tenpin`, `dix quilles`. */
export function knownKind(cell: string): string | undefined {
  const name = squash(cell.replace(/[.,]0+$/, '')).replace('bowling', '');
  return KINDS.find(([, names]) => names.test(name))?.[0];
}

/** Any game's id. One that is not well known may be a plugin's, which only the importer can tell. */
export function kindOf(cell: string): string | undefined {
  const id = fold(cell).replace(/[\s_]+/g, '-');
  return knownKind(cell) ?? (/^(?=.*[a-z])[a-z\d]+(-[a-z\d]+)*$/.test(id) ? id : undefined);
}
