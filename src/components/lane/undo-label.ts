import type { Game } from '../../bowling/game.ts';

/** Says what Undo would take back, when that is not simply a ball. */
export function undoLabel({ steps, bowlers, correction }: Game): string {
  const step = correction ? undefined : steps.at(-1);
  if (!step || step.type === 'ball') return 'Undo';
  if (step.type !== 'presence') return `Undo ${step.type}`;
  const presence = bowlers[step.bowler]?.presence ?? 'here';
  return `Undo ${{ here: 'return', skipped: 'skip', left: 'leaving' }[presence]}`;
}
