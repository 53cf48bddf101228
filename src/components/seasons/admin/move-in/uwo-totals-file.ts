import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg, pageLanguage } from '../../../../language/say.ts';
import { checkFileSize } from '../../../../league/files/limits.ts';
import { BOWLER_FIGURES, TEAM_FIGURES } from '../../../../league/seasons/move-in/totals/figures.ts';
import {
  fillTotals,
  type FilledTotals,
  type TotalsAnswers,
} from '../../../../league/seasons/move-in/totals/from-file.ts';
import type { TotalsMeaning } from '../../../../league/seasons/move-in/totals/headings.ts';
import {
  readTotals,
  type TotalsFile,
  type TotalsTable,
} from '../../../../league/seasons/move-in/totals/tables.ts';
import type { Totals } from '../../../../league/seasons/move-in/totals/totals.ts';
import { partsOf } from '../../../../league/seasons/scoring/parts.ts';
import type { Moving } from '../../../../storage/seasons/index.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import '../../../ui/admin/uwo-file-picker.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { tickBox } from '../../../ui/tick-box.ts';
import { Work } from '../../../ui/work.ts';
import { seasonStyles } from '../season.styles.ts';
import { moveInStyles, whichPlayers, whichTeams } from './questions.ts';

const MEANINGS: Record<TotalsTable['of'], Partial<Record<TotalsMeaning, Wording>>> = {
  teams: {
    none: phrase('Not read'),
    team: phrase('Team'),
    teamNumber: phrase('Team number'),
    ...TEAM_FIGURES,
  },
  bowlers: {
    none: phrase('Not read'),
    name: phrase('Full name'),
    firstName: phrase('First name'),
    lastName: phrase('Last name'),
    id: phrase('Player id'),
    memberNumber: phrase('Member number'),
    ...BOWLER_FIGURES,
  },
};

/**
 * Reads a standings or averages sheet, and asks what it leaves open.
 *
 * @fires fill - `detail` is `totals` with the file's figures in them.
 * @fires reviewing - `detail` says whether a file is being looked at.
 */
@customElement('uwo-totals-file')
export class UwoTotalsFile extends LitElement {
  @property({ attribute: false }) moving!: Moving;
  @property({ attribute: false }) totals!: Totals;

  @state() private file?: TotalsFile & { name: string };

  private readonly reading = new Work(this);
  private readonly form = new FormController<TotalsAnswers>(this, {
    subject: () => phrase(str`the reading of ${this.file?.name ?? ''}`),
    initial: () => ({}),
    onDiscard: () => this.show(undefined),
  });

  static override styles = [seasonStyles, moveInStyles];

  override render(): TemplateResult {
    if (this.file) return this.review(this.file);
    return html`
      <uwo-file-picker
        label=${msg('Choose standings or averages')}
        accept=".csv,.tsv,.txt,.xlsx"
        ?disabled=${this.reading.busy}
        @pick=${this.open}
      >
        ${msg('CSV or xlsx. One file may hold both, or choose one after the other.')}
      </uwo-file-picker>
      ${this.reading.status()}
    `;
  }

  private review(file: TotalsFile & { name: string }): TemplateResult {
    const { form, totals } = this;
    const { open, players } = this.moving;
    const answers = form.values;
    const filled = fillTotals(open.season, totals, file, players, answers);
    const { teams, bowlers, notes } = filled;
    const asks =
      bowlers.names.some(({ problem }) => problem) || teams.some(({ team }) => team === undefined);
    const replaces =
      bowlers.names.length > 0 && Object.values(totals.bowlers).some(({ games }) => games);
    return html`
      <div class="stack">
        <p class="soft">
          ${file.week ? msg(str`${file.name}, after week ${file.week}`) : file.name}
        </p>
        ${file.tables.map((table, at) => this.table(file, table, filled.tables[at]))}
        ${notes.map((note) => html`<uwo-notice>${note}</uwo-notice>`)}
        ${whichTeams(open.season, teams, (chosen) => form.set({ teams: { ...answers.teams, ...chosen } }))}
        ${whichPlayers(bowlers, answers, (answer) => form.set(answer))}
        <div class="actions">
          ${replaces ? tickBox(msg('Keep bowlers it does not list'), answers.keepOthers ?? false, (keepOthers) => form.set({ keepOthers })) : nothing}
          <button class="button primary" ?disabled=${asks} @click=${() => this.fill(filled.totals)}>
            ${asks ? msg('Answer first') : msg('Use these figures')}
          </button>
          <button class="button" @click=${() => form.leave(() => this.show(undefined))}>
            ${msg('Cancel')}
          </button>
        </div>
      </div>
    `;
  }

  private table(
    file: TotalsFile & { name: string },
    table: TotalsTable,
    read?: FilledTotals['tables'][number],
  ): TemplateResult {
    const { of, headings, meanings } = table;
    const change = (changes: Partial<TotalsTable>): void => {
      this.file = {
        ...file,
        tables: file.tables.map((one) => (one === table ? { ...one, ...changes } : one)),
      };
    };
    const mean = (at: number, meaning: TotalsMeaning): void =>
      change({
        meanings: meanings.map((one) => (one === meaning ? 'none' : one)).with(at, meaning),
      });
    const titles = MEANINGS[of];
    const options = Object.entries(titles) as [TotalsMeaning, Wording][];
    const found = meanings.flatMap((one) => (one === 'none' ? [] : (titles[one] ?? [])));
    const parts = partsOf(this.moving.open.season).map(({ index, name }) => [index, name] as const);
    return html`
      <h3>
        ${of === 'teams' ? msg(str`Standings of ${read?.rows ?? 0} {team|teams}`) : msg(str`Averages of ${read?.rows ?? 0} {bowler|bowlers}`)}
      </h3>
      <p>${msg(str`Read: ${found}.`)}</p>
      ${
        of === 'teams' && parts.length > 1
          ? html`<div class="fields">
              ${dropDown<number | 'whole'>(msg('These standings are for'), [...parts, ['whole', msg('The whole season so far')]], read?.part, (part) => change({ part }))}
            </div>`
          : nothing
      }
      <details>
        <summary>${msg('Change columns')}</summary>
        <div class="fields">
          ${headings.map((heading, at) => (heading ? dropDown(heading, options, meanings[at], (meaning) => mean(at, meaning)) : nothing))}
        </div>
      </details>
    `;
  }

  private async open({ detail: file }: CustomEvent<File>): Promise<void> {
    await this.reading.run(msg('Reading'), async () => {
      checkFileSize(file.size);
      this.show({
        name: file.name,
        ...(await readTotals(new Uint8Array(await file.arrayBuffer()), pageLanguage())),
      });
    });
  }

  private fill(totals: Totals): void {
    this.dispatchEvent(new CustomEvent('fill', { detail: totals }));
    this.form.reset();
    this.show(undefined);
  }

  private show(file: UwoTotalsFile['file']): void {
    this.file = file;
    this.dispatchEvent(new CustomEvent('reviewing', { detail: file !== undefined }));
  }
}
