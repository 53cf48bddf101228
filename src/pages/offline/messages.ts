// One version's pages say these to the next version's worker, so they never change.

/** A page asks the waiting worker to take over. */
export const TAKE_OVER = 'take over';

/** The worker asks a page whether a reload would interrupt nobody. It answers on the given port. */
export const AT_REST = 'at rest?';
