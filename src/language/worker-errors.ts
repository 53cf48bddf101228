import { transferHandlers } from 'comlink';
import { PhraseError } from './phrase.ts';

/** In a worker: has a thrown `PhraseError` reach the page with its wording, which Comlink would drop. */
export function keepWordingOfErrors(): void {
  const usual = transferHandlers.get('throw');
  if (!usual) return;
  transferHandlers.set('throw', {
    ...usual,
    serialize(thrown) {
      const [sent, transferred] = usual.serialize(thrown);
      const { value: error } = thrown as { value: unknown };
      const { value: members } = sent as { value: object };
      if (error instanceof PhraseError) Object.assign(members, { wording: error.wording });
      return [sent, transferred];
    },
  });
}
