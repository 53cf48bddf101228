import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fullName } from '../../../../bowling/game.ts';
import type { PinGame } from '../../../../bowling/pin-game.ts';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { localTime } from '../../../../league/local-time.ts';
import { Averages } from '../../../../league/seasons/averages.ts';
import {
  bankedOn,
  gamesToBank,
  type BowlerNight,
} from '../../../../league/seasons/night/banking.ts';
import {
  readSeason,
  saveBowlerNight,
  type BowlerEntries,
  type StoredSeason,
} from '../../../../storage/seasons/index.ts';
import { actionDialog } from '../../../ui/admin/action-dialog.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { confirm } from '../../../ui/ask.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';

interface NightForm {
  [game: `game${number}`]: string;
  date: string;
  handicap: string;
}

/**
 * One bowler's night at the desk: games that were bowled apart from the team, and a handicap by hand.
 *
 * @fires dismiss - It has been saved, or closed.
 */
@customElement('uwo-bowler-night')
export class UwoBowlerNight extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;
  @property({ attribute: false }) night!: BowlerNight;
  @property({ attribute: false }) rules!: PinGame;

  private readonly form = new FormController<NightForm, BowlerEntries>(this, {
    subject: () => msg(str`the night of ${fullName(this.night.bowler)}`),
    source: () => entriesIn(this.stored, this.night),
    reread: async () => entriesIn(await readSeason(this.stored.season.key), this.night),
    initial: ({ handicap, scores, date }) => ({
      ...Object.fromEntries(scores.map((score, at) => [`game${at + 1}`, String(score ?? '')])),
      date,
      handicap: String(handicap ?? ''),
    }),
  });

  static override styles = [
    deskStyles,
    css`
      :host {
        display: contents;
      }
      uwo-dialog {
        --dialog-width: 40rem;
      }
      .games {
        --least: 5rem;
      }
      .actions {
        align-items: center;
      }
    `,
  ];

  override render(): TemplateResult {
    const { form, night } = this;
    const content = html`${this.bankedFields()} ${this.handicapField()} ${form.status()}`;
    return actionDialog(msg(str`${fullName(night.bowler)}, week ${night.week}`), content, {
      label: msg('Save'),
      press: form.dirty ? () => this.save() : undefined,
      cancel: () => form.leave(() => this.close()),
    });
  }

  private bankedFields(): TemplateResult {
    const { form, stored, night } = this;
    const banked = bankedOn(stored, night);
    const open = gamesToBank(stored, night);
    const games = banked.flatMap((one, at) => (one || open.includes(at + 1) ? at + 1 : []));
    const fromPaper = open.length > 0 || banked.some((one) => one && !one.gameKey);
    return html`
      <h3 class="heading">${msg('Pre-bowled or post-bowled')}</h3>
      <p class="soft">
        ${
          games.length > 0
            ? msg(
                'These stand in the bowler’s place while the others bowl. Empty a box to remove its game.',
              )
            : msg('Every game of this night has its score, or has no place left.')
        }
      </p>
      <div class="fields games">
        ${games.map((game) =>
          form.field(`game${game}`, {
            label: msg(str`Game ${game}`),
            hint: banked[game - 1]?.gameKey && msg('From a lane'),
          }),
        )}
      </div>
      ${fromPaper ? form.field('date', { label: msg('Bowled on'), type: 'date' }) : nothing}
    `;
  }

  private handicapField(): TemplateResult {
    const { form, stored, night } = this;
    const place = { as: 'regular', ...night.bowler } as const;
    const rating = Averages.inWeek(stored, night.week).rate(place, night.team);
    const hint =
      rating.average === undefined
        ? msg('If it is empty, the handicap comes from this night’s games')
        : msg(str`If it is empty, the rule gives ${rating.byRule ?? rating.handicap}`);
    return html`
      <h3 class="heading">${msg('Handicap')}</h3>
      <div class="actions">
        ${form.field('handicap', { label: msg('Set by hand, for this night only'), hint })}
        ${form.values.handicap ? textButton(msg('Take it back'), () => form.set({ handicap: '' })) : nothing}
      </div>
    `;
  }

  private async save(): Promise<void> {
    const { stored, night, rules } = this;
    const name = fullName(night.bowler);
    const saved = await this.form.submit(async (values, seen) => {
      const optional = (text = ''): number | undefined =>
        text.trim() ? numberOf(text) : undefined;
      const scores = seen.scores.map((_, at) => optional(values[`game${at + 1}`]));
      const removes = seen.scores.some((was, at) => was !== undefined && scores[at] === undefined);
      const effect = msg(
        str`What you emptied leaves week ${night.week}, and the history of ${name}.`,
      );
      if (removes && !(await confirm(msg('Remove banked scores?'), effect, msg('Remove'))))
        return false;
      const wanted = { scores, date: values.date, handicap: optional(values.handicap) };
      return saveBowlerNight(stored.season.key, night, { seen, wanted }, rules);
    });
    if (!saved) return;
    tell(msg(str`Saved for ${name} in week ${night.week}.`));
    this.close();
  }

  private close(): void {
    this.dispatchEvent(new Event('dismiss'));
  }
}

function entriesIn(stored: StoredSeason, night: BowlerNight): BowlerEntries {
  const banked = bankedOn(stored, night);
  const set = stored.handicaps.find(
    ({ week, team, player }) =>
      week === night.week && team === night.team && player === night.bowler.key,
  );
  return {
    handicap: set?.handicap,
    scores: banked.map((one) => one?.score),
    date: banked.find((one) => one && !one.gameKey)?.date ?? localTime(new Date()).date,
  };
}
