import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { FIRST_GAMES } from '../../../../league/seasons/awards/bowler-awards.ts';
import {
  awardRulesOf,
  scheduledGames,
  usualLeastGames,
  type AwardRules,
} from '../../../../league/seasons/awards/rules.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import type { Seen } from '../../../../storage/db/index.ts';
import { saveAwardRules } from '../../../../storage/seasons/index.ts';
import { dropDown, numberOf } from '../../../ui/admin/form-parts.ts';
import { tickBox } from '../../../ui/tick-box.ts';
import { SeasonDialog } from './season-dialog.ts';

type Values = Omit<AwardRules, 'leastGames'> & { leastGames: string };

const STARTS = [
  ['entering', phrase(str`The entering average, or else the first ${FIRST_GAMES} games`)],
  // Not translated: the first of the pair is what a season stores.
  ['first games', phrase(str`The first ${FIRST_GAMES} games, for everyone`)],
] as const;

/** Sets who can win a season's awards. */
@customElement('uwo-award-rules')
export class UwoAwardRules extends SeasonDialog<Values> {
  protected readonly subject = phrase('the award rules');

  protected heading(): string {
    return msg('Award rules');
  }

  protected valuesOf(season: Season): Values {
    const rules = awardRulesOf(season);
    return { ...rules, leastGames: String(rules.leastGames ?? '') };
  }

  protected fields(): TemplateResult {
    const { form, season } = this;
    const { oneEach, improvedFrom } = form.values;
    return html`
      ${form.field('leastGames', {
        label: msg('Least number of games'),
        keys: 'numeric',
        hint: msg(
          str`Left empty it is ${usualLeastGames(season)}, two thirds of the season’s ${scheduledGames(season)}.`,
        ),
      })}
      ${dropDown(msg('Most improved, since'), STARTS, improvedFrom, (from) => form.set({ improvedFrom: from }))}
      ${tickBox(msg('Only one award a bowler'), oneEach, (on) => form.set({ oneEach: on }))}
      <p class="soft" ?hidden=${!oneEach}>
        ${msg('A bowler keeps the first that they win, in this order: high average, series and game scratch, the same three with handicap, most improved, and series and game over average.')}
      </p>
    `;
  }

  protected store({ leastGames, ...rules }: Values, seen: Seen): Promise<unknown> {
    const least = leastGames.trim() ? numberOf(leastGames) : undefined;
    return saveAwardRules(seen, { ...rules, leastGames: least });
  }
}
