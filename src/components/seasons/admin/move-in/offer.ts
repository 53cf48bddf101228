import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../../language/say.ts';
import { localTime } from '../../../../league/local-time.ts';
import { awaitsMoveIn } from '../../../../league/seasons/move-in/move-in.ts';
import type { StoredSeason } from '../../../../storage/seasons/index.ts';
import { addressOf } from '../../../ui/admin/address.ts';

/** Offers to move in, where a season seems to have begun elsewhere. */
export function moveInOffer({ season, records }: StoredSeason): unknown {
  if (!awaitsMoveIn(records, localTime(new Date()).date)) return nothing;
  const words = html`<b>${msg('Has this league begun already?')}</b>
    ${msg('Bring its standings and averages along.')}`;
  return panel(season.key, words, 'primary');
}

/** The quiet way to the same page, for any running season. */
export function moveInLink({ season }: StoredSeason): unknown {
  if (season.finished) return nothing;
  return panel(
    season.key,
    msg('Bring in weeks that were bowled elsewhere, or correct or undo that.'),
  );
}

function panel(key: string, words: unknown, look = ''): TemplateResult {
  return html`
    <section class="panel row spread">
      <p>${words}</p>
      <a class="button ${look}" href=${addressOf('seasons', key, 'move-in')}>${msg('Move in')}</a>
    </section>
  `;
}
