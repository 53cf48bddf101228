import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Week } from '../../../../league/seasons/match.ts';
import type { LineUp } from '../../../../league/seasons/season.ts';
import { recapsOf } from '../../../../league/seasons/sheet/recap.ts';
import { read } from '../../../../storage/db/index.ts';
import { lineUps, type StoredSeason } from '../../../../storage/seasons/index.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { textButton } from '../../../ui/buttons.ts';
import { LiveController } from '../../../ui/live-controller.ts';
import { printPage } from '../../../ui/print/printing.ts';
import { nightOf } from '../../../../league/seasons/dates.ts';
import { recapPage, recapsOnPaper, takesHalfAPage } from '../../sheet/recap-page.ts';
import { recapStyles } from '../../sheet/recap.styles.ts';
import { previewStyles } from './preview.styles.ts';

/** Blank recap sheets for the lane pairs of a week, as they will print. */
@customElement('uwo-recap-sheets')
export class UwoRecapSheets extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;

  @state() private picked?: number;
  private readonly saved = new LiveController(
    this,
    [lineUps],
    (season) => read((view) => view.all(lineUps, `${season}/`)),
    () => this.stored.season.key,
  );

  static override styles = [previewStyles, recapStyles];

  override render(): unknown {
    const { weeks, latest } = this.stored;
    const offered = weeks.filter(({ carried }) => !carried);
    const wanted = this.picked ?? latest + 1;
    const week = offered.find(({ number }) => number === wanted) ?? offered.at(-1);
    if (!week) return html`<uwo-notice>${msg('Every week was carried in as totals.')}</uwo-notice>`;
    return this.saved.render((saved) => this.sheets(offered, week, saved));
  }

  private sheets(offered: readonly Week[], week: Week, saved: readonly LineUp[]): TemplateResult {
    const { stored } = this;
    const itsOwn = saved.filter((lineUp) => lineUp.week === week.number);
    const recaps = recapsOf(stored, week, itsOwn);
    const choices = offered.map(
      ({ number, date }) => [number, msg(str`Week ${number}, ${nightOf(date)}`)] as const,
    );
    const choice = dropDown(
      msg('Recap sheets for'),
      choices,
      week.number,
      (one) => (this.picked = one),
    );
    if (recaps.pairs.length === 0) {
      return html`<div class="actions">${choice}</div>
        <uwo-notice>${msg(str`Nobody bowls in week ${week.number}.`)}</uwo-notice>`;
    }
    return html`
      <div class="actions">
        ${choice} ${textButton(msg('Print'), () => printPage(recapPage(recaps)), 'primary')}
        <p class="soft">
          ${takesHalfAPage(stored.season) ? msg('Two lane pairs to a page.') : msg('One lane pair to a page.')}
        </p>
      </div>
      ${caution(stored, week)} ${recapsOnPaper(recaps)}
    `;
  }
}

function caution({ latest }: StoredSeason, { number, provisional }: Week): unknown {
  if (!provisional && number <= latest + 1) return nothing;
  return html`
    <uwo-notice>
      ${
        provisional
          ? msg(
              str`Who meets in week ${number} depends on matches still to be bowled, so these have no names.`,
            )
          : msg(
              str`These averages and handicaps will change with the scores of the weeks before week ${number}.`,
            )
      }
    </uwo-notice>
  `;
}
