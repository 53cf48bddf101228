import { gameIn, isGame, isOpen, type Doc } from './doc.ts';

// When two machines change a record apart, CouchDB keeps both revisions and shows the one with more
// edits behind it. For games that is the wrong one: a lane that bowls on would outvote the desk.

/** A record's rival revisions, with the one that counts first. Every machine agrees on the order. */
export function inOrder(rivals: readonly Doc[]): Doc[] {
  return rivals.toSorted((a, b) => {
    const [first, second] = [standing(a), standing(b)];
    const at = first.findIndex((figure, index) => figure !== second[index]);
    if (at >= 0) return Number(second[at]) - Number(first[at]);
    return String(a._rev) < String(b._rev) ? 1 : -1;
  });
}

/** Of rivals in order, those that can go with nobody being asked. */
export function needless(rivals: readonly Doc[]): Doc[] {
  return rivals.filter((doc, place) =>
    rivals.slice(0, place).some((better) => doc.standIn || replaces(better, doc)),
  );
}

/** Of rivals in order, those that somebody must choose between. Fewer than two is no dispute. */
export function disputed(rivals: readonly Doc[]): Doc[] {
  const going = needless(rivals);
  return rivals.filter((doc) => !going.includes(doc));
}

/** Whether two revisions say the same, whoever wrote them. */
export function sayTheSame(one: Pick<Doc, 'record'>, other: Pick<Doc, 'record'>): boolean {
  return JSON.stringify(one.record?.data) === JSON.stringify(other.record?.data);
}

function standing(doc: Doc): number[] {
  const asGame = [doc.record?.deleted, doc.moves, gameIn(doc)?.status === 'finished', !isOpen(doc)];
  const figures = [!doc.standIn, ...(isGame(doc._id) ? asGame : []), parseInt(String(doc._rev))];
  return figures.map((figure) => Number(figure ?? 0));
}

function replaces(better: Doc, doc: Doc): boolean {
  if (sayTheSame(better, doc)) return true;
  if (!isGame(doc._id)) return false;
  const closedSince = isOpen(doc) && doc.lane === better.lane && doc.moves === better.moves;
  return Boolean(better.record?.deleted) || gameIn(doc)?.status === 'playing' || closedSince;
}
