import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { joined, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { numberOf, type SeasonTeam } from '../../../league/seasons/season.ts';
import { effectOfWithdrawal } from '../../../league/seasons/withdrawal.ts';
import {
  deleteSeason,
  readFee,
  setFinished,
  withdrawTeam,
  type StoredSeason,
} from '../../../storage/seasons/index.ts';
import { addressOf, goInstead } from '../../ui/admin/address.ts';
import { tell } from '../../ui/admin/tell.ts';
import { textButton } from '../../ui/buttons.ts';
import { Work } from '../../ui/work.ts';
import { confirm } from '../../ui/ask.ts';
import { pointsMoved } from './form/effect-notice.ts';
import { SUMMARIES, worthOf } from './form/rule-summaries.ts';
import { seasonStyles } from './season.styles.ts';
import './uwo-withdrawal.ts';

/** Lists a season's rules and teams, withdraws teams, and edits, copies, finishes or deletes it. */
@customElement('uwo-season-manage')
export class UwoSeasonManage extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;

  @state() private withdrawing?: SeasonTeam;
  private readonly work = new Work(this);

  static override styles = [
    seasonStyles,
    css`
      dl {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        gap: 0.4rem 1rem;
      }
      dt {
        max-width: 35vw;
        font-weight: 600;
      }
      .list b {
        overflow-wrap: anywhere;
      }
      .number {
        display: inline-block;
        min-width: 2.5ch;
      }
    `,
  ];

  override render(): TemplateResult {
    const { season } = this.stored;
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('The season')}</h2>
        <p>
          ${
            season.finished
              ? msg('It is finished, so nothing in it changes, and its teams can be deleted.')
              : msg(
                  'Its rules, holidays and position rounds can be edited. Finishing it keeps it as it is, and frees its teams.',
                )
          }
        </p>
        <div class="actions">
          ${season.finished ? nothing : html`<a class="button" href=${addressOf('seasons', season.key, 'edit')}>${msg('Edit')}</a>`}
          <a class="button" href=${addressOf('seasons', 'new', season.key)}
            >${msg('Copy to a new season')}</a
          >
          ${textButton(season.finished ? msg('Reopen season') : msg('Finish season'), () => this.finishOrReopen())}
          <button class="button danger" @click=${this.askToDelete}>${msg('Delete season')}</button>
          <slot name="more"></slot>
        </div>
      </section>
      ${this.work.status()}
      <section class="panel stack">
        <h2 class="heading">${msg('Rules')}</h2>
        <p>${worthOf(season)}</p>
        <dl>
          ${Object.values(SUMMARIES).map(
            ({ title, summary }) =>
              html`<dt>${title}</dt>
                <dd>${summary(season)}</dd>`,
          )}
        </dl>
      </section>
      <section class="panel stack">
        <h2 class="heading">${msg('Teams')}</h2>
        <p class="soft">
          ${msg('A team’s name and members are changed on its own page, and the season follows.')}
        </p>
        <ul class="list">
          ${season.teams.map((team) => this.team(team))}
        </ul>
      </section>
      ${this.withdrawing ? this.withdrawal(this.withdrawing) : nothing}
    `;
  }

  private team(team: SeasonTeam): TemplateResult {
    const { season } = this.stored;
    const { name, withdrawnFrom } = team;
    const action = withdrawnFrom ? msg('Bring back') : msg('Withdraw');
    const label = withdrawnFrom ? msg(str`Bring back ${name}`) : msg(str`Withdraw ${name}`);
    const act = (): unknown => (withdrawnFrom ? this.bringBack(team) : (this.withdrawing = team));
    return html`
      <li class="row spread">
        <b><span class="number figures soft">${numberOf(season, team)}</span> ${name}</b>
        <span class="row">
          ${withdrawnFrom ? html`<span class="tag">${msg(str`Withdrawn from week ${withdrawnFrom}`)}</span>` : nothing}
          ${
            season.finished
              ? nothing
              : html`<button class="button" aria-label=${label} @click=${act}>${action}</button>`
          }
        </span>
      </li>
    `;
  }

  private withdrawal(team: SeasonTeam): TemplateResult {
    const { season, records } = this.stored;
    const answer = async ({ detail: from }: CustomEvent<number | null>): Promise<void> => {
      this.withdrawing = undefined;
      if (from) await this.work.run(msg('Saving'), () => withdrawTeam(season, team.key, from));
    };
    return html`<uwo-withdrawal
      .records=${records}
      .team=${team}
      @answer=${answer}
    ></uwo-withdrawal>`;
  }

  private async bringBack({ key, name }: SeasonTeam): Promise<void> {
    const { season, records } = this.stored;
    const { points } = effectOfWithdrawal(records, key);
    const message = joined([
      msg(
        'The byes that it left become its matches again, and count once it has bowled or forfeited them.',
      ),
      ...points.map(pointsMoved),
    ]);
    if (
      points.length > 0 &&
      !(await confirm(msg(str`Bring back ${name}?`), message, msg('Yes, bring back')))
    ) {
      return;
    }
    await this.work.run(msg('Saving'), () => withdrawTeam(season, key, undefined));
  }

  private async finishOrReopen(): Promise<void> {
    const { season, weeks } = this.stored;
    const open = weeks.filter(({ matches }) => matches.some(({ decided }) => !decided));
    if (open[0] && !season.finished) {
      const message = msg(
        str`It has ${open.length} {week|weeks} with matches still to bowl, beginning with week ${open[0].number}. The kiosk will no longer offer them, and the standings become final. You can reopen the season.`,
      );
      if (!(await confirm(msg(str`Finish ${season.name}?`), message, msg('Finish it now')))) return;
    }
    await this.work.run(msg('Saving'), () => setFinished(season, !season.finished));
  }

  private async askToDelete(): Promise<void> {
    const { season } = this.stored;
    const dues = await readFee(season.key).catch(() => undefined);
    const message = dues
      ? msg('Its schedule, scores, standings and dues are erased. Its teams and players stay.')
      : msg('Its schedule, scores and standings are erased. Its teams and players stay.');
    const sure = await confirm(
      msg(str`Delete ${season.name}?`),
      message,
      msg('Yes, delete'),
      msg('No, keep it'),
    );
    if (!sure || !(await this.work.run(msg('Deleting'), () => deleteSeason(season)))) return;
    goInstead('seasons');
    tell(msg(str`${season.name} is deleted.`));
  }
}
