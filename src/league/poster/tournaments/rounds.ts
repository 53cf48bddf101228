import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asFigure } from '../../../language/values.ts';
import { isBye, type Side } from '../../tournaments/match.ts';
import type { PlayedRound, Progress } from '../../tournaments/progress.ts';
import { standingsOf } from '../../tournaments/standings.ts';
import { drawnName } from '../../tournaments/stored-names.ts';
import { entrantAt, entrantKind, type Tournament } from '../../tournaments/tournament.ts';
import {
  ENTRANT_HEADINGS,
  figureOf,
  partsOf,
  rollOffsOf,
  statusOf,
  totalOf,
} from '../../tournaments/wording.ts';
import type { Content } from '../competition.ts';
import { noteIf, type Block, type Table } from '../page.ts';

/** The latest round and, on a page apart, those before it. Where all meet, the standings too. */
export function roundPages(progress: Progress): Content[] {
  const { tournament, rounds, champion } = progress;
  const [latest = [], ...earlier] = rounds.map((one) => roundBlocks(tournament, one)).reverse();
  const blocks = [
    ...noteIf(statusOf(progress), champion === undefined ? undefined : 'prize'),
    ...latest,
    ...(tournament.format.layout === 'table' ? [standings(progress)] : []),
  ];
  const first = { page: '', title: phrase('Latest'), blocks };
  if (earlier.length === 0) return [first];
  return [
    first,
    {
      page: 'earlier',
      title: phrase('Earlier', {
        id: 'earlier-rounds',
        desc: 'A tab: the rounds before the latest',
      }),
      blocks: earlier.flat(),
    },
  ];
}

function roundBlocks(tournament: Tournament, { title, matches }: PlayedRound): Block[] {
  const nameOf = (seed: number): string => entrantAt(tournament, seed).name;
  const byes = matches.filter(isBye).map(({ teams }) => nameOf(teams[0]));
  const boxes = matches
    .filter((match) => !isBye(match))
    .map(({ section, sides, winner, ties }) => ({
      label: joined(
        [
          section && drawnName(section),
          ties > 0 && winner === undefined && phrase('Tied, so they roll off'),
        ],
        ' · ',
      ),
      sides: sides.map((side) => ({
        text: nameOf(side.seed),
        note: noteOn(tournament, side),
        figure: totalOf(side) ?? '–',
        won: side.seed === winner,
      })),
    }));
  return [
    { type: 'matches', title, matches: boxes },
    ...noteIf(byes.length > 0 && phrase(str`Bye: ${byes}`)),
  ];
}

function noteOn(tournament: Tournament, side: Side): Wording | undefined {
  if (side.withdrawn) return undefined;
  const rollOffs = side.entries.slice(1).map(figureOf);
  if (rollOffs.length > 0) return rollOffsOf(rollOffs);
  return partsOf(tournament, side) || undefined;
}

function standings(progress: Progress): Table {
  return {
    type: 'table',
    title: phrase('Standings'),
    columns: [
      { title: phrase('Place') },
      { title: ENTRANT_HEADINGS[entrantKind(progress.tournament)].one, look: 'name' },
      { title: phrase('Won'), look: 'main' },
      { title: phrase('Lost') },
      { title: phrase('Pins') },
    ],
    rows: standingsOf(progress).map(({ seed, won, lost, pins }, index) => ({
      marked: seed === progress.champion,
      cells: [index + 1, entrantAt(progress.tournament, seed).name, won, lost, asFigure(pins)],
    })),
  };
}
