import { defineSetting } from '../device/index.ts';

const USUAL_SIZES = {
  /** A centre with no more records than this is copied before a new desk works. */
  copiedAtOnce: 1000,
  /** One with no more games than this is copied afterwards. */
  copiedLater: 20_000,
  /** Of any larger one, the games and visits of this many days are. */
  recentDays: 30,
  /** How many records of a range are asked for at once. */
  page: 500,
};

/** This device's overrides of how much of a centre it copies. */
export const $sizes = defineSetting<Partial<typeof USUAL_SIZES>>('centre-sizes', {}, (stored) => {
  return typeof stored === 'object' && Object.values(stored ?? {}).every(Number.isFinite);
});

/** The sizes in force. */
export async function sizes(): Promise<typeof USUAL_SIZES> {
  await $sizes.ready;
  return { ...USUAL_SIZES, ...$sizes.get() };
}
