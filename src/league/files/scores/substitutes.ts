const WORD = '(?:sub|substitute|substitut|spare|rempla[cç]ante?|rempl|subst|suppl[eé]ante?)';
const MARK = `[([]?(?:s|${WORD})\\.?[)\\]]?`;
const ON_SCORE = new RegExp(`^${MARK}[ :-]*(\\d{1,3})$|^(\\d{1,3})[ -]*${MARK}$`, 'i');
const ON_NAME = new RegExp(
  ` ?[([](?:s|${WORD})\\.?(?: (?:for|pour|de) [^)\\]]+)?[)\\]]|(?: -|,) ${WORD}\\.?$|^${WORD}(?: ?[:-] ?)(?=\\p{L})`,
  'iu',
);
const ALONE = new RegExp(`^(?:s|${WORD}\\.?(?: ?\\d+)?)$`, 'i');

/** The figure of a score that is marked as a substitute's: `s150`, `150 (sub)`. */
export function substituteScore(cell: string): string | undefined {
  const found = ON_SCORE.exec(cell);
  return found ? (found[1] ?? found[2]) : undefined;
}

/** A name without a mark such as "(sub)" or "Sub:". */
export function withoutSubMark(name: string): string {
  return name.replace(ON_NAME, '');
}

/** Whether a cell is just a word such as "Sub". */
export function saysSubstitute(cell: string): boolean {
  return ALONE.test(cell);
}
