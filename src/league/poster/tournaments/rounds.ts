import { isBye, type Side } from '../../tournaments/match.ts';
import type { PlayedRound, Progress } from '../../tournaments/progress.ts';
import { standingsOf } from '../../tournaments/standings.ts';
import { entrantAt, entrantKind, type Tournament } from '../../tournaments/tournament.ts';
import {
  ENTRANT_HEADINGS,
  figureOf,
  partsOf,
  statusOf,
  totalOf,
} from '../../tournaments/wording.ts';
import { listed } from '../../wording.ts';
import type { Content } from '../competition.ts';
import { noteIf, type Block, type Table } from '../page.ts';

/** The latest round and, on a page apart, those before it. Where all meet, the standings too. */
export function roundPages(progress: Progress): Content[] {
  const { tournament, rounds, champion } = progress;
  const [latest = [], ...earlier] = rounds.map((one) => roundBlocks(tournament, one)).reverse();
  const blocks = [
    ...noteIf(String(statusOf(progress)), champion === undefined ? undefined : 'prize'),
    ...latest,
    ...(tournament.format.layout === 'table' ? [standings(progress)] : []),
  ];
  const first = { page: '', title: 'Latest', blocks };
  if (earlier.length === 0) return [first];
  return [first, { page: 'earlier', title: 'Earlier', blocks: earlier.flat() }];
}

function roundBlocks(tournament: Tournament, { title, matches }: PlayedRound): Block[] {
  const nameOf = (seed: number): string => entrantAt(tournament, seed).name;
  const byes = matches.filter(isBye).map(({ teams }) => nameOf(teams[0]));
  const boxes = matches
    .filter((match) => !isBye(match))
    .map(({ section, sides, winner, ties }) => ({
      label: [section, ties > 0 && winner === undefined && 'Tied, so they roll off']
        .filter(Boolean)
        .join(' · '),
      sides: sides.map((side) => ({
        text: nameOf(side.seed),
        note: noteOn(tournament, side),
        figure: String(totalOf(side) ?? '–'),
        won: side.seed === winner,
      })),
    }));
  return [
    { type: 'matches', title: String(title), matches: boxes },
    ...noteIf(byes.length > 0 && `Bye: ${listed(byes)}`),
  ];
}

function noteOn(tournament: Tournament, side: Side): string | undefined {
  if (side.withdrawn) return undefined;
  const rollOffs = side.entries.slice(1).map(figureOf);
  if (rollOffs.length > 0) return `Roll-off ${rollOffs.join(', ')}`;
  return String(partsOf(tournament, side)) || undefined;
}

function standings(progress: Progress): Table {
  return {
    type: 'table',
    title: 'Standings',
    columns: [
      { title: 'Place' },
      { title: String(ENTRANT_HEADINGS[entrantKind(progress.tournament)].one), look: 'name' },
      { title: 'Won', look: 'main' },
      { title: 'Lost' },
      { title: 'Pins' },
    ],
    rows: standingsOf(progress).map(({ seed, won, lost, pins }, index) => ({
      marked: seed === progress.champion,
      cells: [
        index + 1,
        entrantAt(progress.tournament, seed).name,
        won,
        lost,
        pins.toLocaleString(),
      ],
    })),
  };
}
