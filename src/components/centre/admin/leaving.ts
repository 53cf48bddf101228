import { atom, onMount } from 'nanostores';
import { Work } from '../../ui/work.ts';

/**
 * The work of leaving the centre, or of stopping its host. It can take minutes, in which the desk
 * goes to other sections, so it outlasts the elements that show it.
 */
export const $leaving = atom<Work>(new Work({ requestUpdate: () => $leaving.notify() }));

// How it ended has been seen once the Centre section is left.
onMount($leaving, () => () => $leaving.value?.forgetOutcome());
