import { html, nothing } from 'lit';
import { msg } from '../../../../language/say.ts';
import { PRE_BOWL_PLACE } from '../../../../league/seasons/night/banking.ts';
import { defineSetting, $readOnly } from '../../../../storage/device/index.ts';

/** Who is banking games at this screen and, once they have chosen, for which week. */
export interface PreBowler {
  season: string;
  team: string;
  player: string;
  week?: number;
}

/** Kept on the device, so that the screen comes back to its bowler after each game or a reload. */
export const $preBowler = defineSetting<PreBowler | undefined>(
  'pre-bowler',
  undefined,
  (stored) => typeof (stored as Partial<PreBowler> | undefined)?.player === 'string',
);

/** Leads from one of a season's screens to the pre-bowl screen, with nobody chosen. */
export function preBowlButton(visit: (place: string) => unknown): unknown {
  if ($readOnly.get()) return nothing;
  const open = (): void => {
    $preBowler.set(undefined);
    visit(PRE_BOWL_PLACE);
  };
  return html`<button class="button quiet" @click=${open}>
    <u>${msg('Pre-bowl or post-bowl')}</u>
  </button>`;
}
