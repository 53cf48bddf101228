import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { phrase, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import { SECTIONS, type Section } from '../../../../league/seasons/sheet/settings.ts';
import type { Seen } from '../../../../storage/db/index.ts';
import { saveSheetSections } from '../../../../storage/seasons/index.ts';
import { tickBox } from '../../../ui/tick-box.ts';
import { SeasonDialog } from './season-dialog.ts';

const TITLES: Record<Section, Wording> = {
  standings: phrase('Standings'),
  results: phrase('Teams’ results'),
  lanes: phrase('Next week’s lanes'),
  holidays: phrase('Holidays ahead'),
  awards: phrase('Awards'),
  games: phrase('Bowlers’ games'),
  averages: phrase('Averages'),
};

type Ticks = Partial<Record<Section, boolean>>;

/** Chooses the sections of a season's weekly sheets. */
@customElement('uwo-sheet-sections')
export class UwoSheetSections extends SeasonDialog<Ticks> {
  protected readonly subject = phrase('the sheet’s sections');

  static override styles = [
    SeasonDialog.styles,
    css`
      .fields {
        --least: 13rem;
      }
      .tick {
        justify-content: start;
      }
    `,
  ];

  protected heading(): string {
    return msg('Sections of the sheet');
  }

  protected valuesOf({ sheetLeavesOut = [] }: Season): Ticks {
    return Object.fromEntries(SECTIONS.map((one) => [one, !sheetLeavesOut.includes(one)]));
  }

  protected fields(): TemplateResult {
    const { form } = this;
    return html`
      <p class="soft">${msg('The choice is kept for every week of this season.')}</p>
      <div class="fields">
        ${SECTIONS.map((one) => tickBox(TITLES[one], form.values[one] ?? true, (on) => form.set({ [one]: on })))}
      </div>
    `;
  }

  protected store(ticks: Ticks, seen: Seen): Promise<unknown> {
    return saveSheetSections(
      seen,
      SECTIONS.filter((one) => !ticks[one]),
    );
  }
}
