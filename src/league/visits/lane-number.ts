/** The `3` of `lane-3`. A machine that is no lane, but has a game, has none. */
export function laneNumber(login: string): string | undefined {
  return /^lane-(\d+)$/.exec(login)?.[1];
}
