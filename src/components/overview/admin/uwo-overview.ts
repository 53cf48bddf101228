import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { figure } from '../../../language/formats.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { ListedSeason } from '../../../league/seasons/records/listing.ts';
import { $damaged, read } from '../../../storage/db/index.ts';
import type { StoredRoster } from '../../../storage/roster/index.ts';
import { hasSample, isEmpty, loadSample, removeSample } from '../../../storage/sample/index.ts';
import { listSeasons, SEASONS } from '../../../storage/seasons/index.ts';
import { languageLink } from '../../house/admin/overview-link.ts';
import { confirm } from '../../ui/ask.ts';
import { LiveController } from '../../ui/live-controller.ts';
import '../../history/uwo-top-threes.ts';
import { stageOf } from '../../seasons/admin/recall-season.ts';
import '../../ui/uwo-notice.ts';
import { addressOf } from '../../ui/admin/address.ts';
import { backupAge } from '../../backup/backup-age.ts';
import { BackupState } from '../../backup/admin/backup-state.ts';
import '../../backup/admin/uwo-latest-backup.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { liveRoster } from '../../roster/admin/live-roster.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-empty.ts';
import '../../ui/admin/uwo-page-header.ts';
import { Work } from '../../ui/work.ts';

const FIRST_STEPS = [
  [
    'files',
    phrase('Import'),
    phrase('Bring in a roster and past scores from a spreadsheet.'),
    phrase('Import a roster'),
  ],
  [
    'players',
    phrase('Type', { id: 'type-by-hand', desc: 'To enter players on the keyboard' }),
    phrase('Add your players by hand, then make teams of them.'),
    phrase('Add players'),
  ],
  [
    'backup',
    phrase('Restore'),
    phrase('Move a league here from another machine.'),
    phrase('Restore a backup'),
  ],
];

/** The league at a glance or, for a newcomer, the ways to begin one. */
@customElement('uwo-overview')
export class UwoOverview extends LitElement {
  @property({ attribute: false }) kinds: readonly PinGame[] = [];

  private readonly roster = liveRoster(this, (roster) => roster);
  private readonly seasons = new LiveController(this, SEASONS, () => read(listSeasons));
  private readonly backups = new BackupState(this);
  private readonly damaged = new StoreController(this, $damaged);
  private readonly work = new Work(this);

  static override styles = [
    ...deskStyles,
    css`
      .cards {
        --least: 13rem;
      }
      .tallies {
        gap: 1rem;
        --least: 9rem;
      }
      a.panel {
        justify-content: space-between;
        gap: 0;
        padding: 0.6rem 1rem;
        text-decoration: none;
      }
      a.panel:hover .soft {
        text-decoration: underline;
      }
      .figures {
        color: var(--highlight);
        font-size: calc(2rem * var(--figures-scale));
        line-height: 1.1;
      }
      .age {
        font-size: calc(1.35rem * var(--figures-scale));
      }
      uwo-notice span span {
        flex: 1 1 12rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const damaged = this.damaged.value.value?.length;
    return html`
      <uwo-page-header heading=${msg('Overview')}
        >${languageLink()}<a class="button" href="#report"
          >${msg('Day’s report')}</a
        ></uwo-page-header
      >
      ${
        damaged
          ? html`<uwo-notice tone="error">
              ${msg(str`${damaged} {damaged record|damaged records} had to be set aside.`)}
              <a href="#backup">${msg('See the details')}</a>.
            </uwo-notice>`
          : nothing
      }
      ${this.backups.warning(html`<a href="#backup">${msg('Go to Backup')}</a>.`)}
      ${this.work.status()}
      ${this.roster.render((roster) => (isEmpty(roster) ? this.welcome() : this.league(roster)))}
    `;
  }

  private welcome(): TemplateResult {
    const load = (): unknown => this.work.run(msg('Loading'), () => loadSample(this.kinds));
    return html`
      <uwo-latest-backup></uwo-latest-backup>
      <uwo-empty heading=${msg('Welcome to your league')}>
        ${msg('It is empty so far. To look round first, load a made-up league with players, teams and games. One button removes it again.')}
        <button slot="actions" class="button primary" @click=${load}>
          ${msg('Load the sample league')}
        </button>
      </uwo-empty>
      <div class="cards">
        ${FIRST_STEPS.map(
          ([id, heading, words, label]) => html`
            <div class="panel stack">
              <h2 class="heading">${heading}</h2>
              <p>${words}</p>
              <div class="actions"><a class="button" href="#${id}">${label}</a></div>
            </div>
          `,
        )}
      </div>
    `;
  }

  private league(roster: StoredRoster): TemplateResult {
    return html`
      ${hasSample(roster) ? this.sampleNotice() : nothing}
      <div class="cards tallies">
        ${tally('players', msg('Players'), roster.players.length)}
        ${tally('teams', msg('Teams'), roster.teams.length)}
        ${tally('groups', msg('Walk-in groups'), roster.groups.length)} ${this.backupTally()}
      </div>
      ${this.seasons.render((all) => all.filter(({ finished }) => !finished).map(seasonLink))}
      <uwo-top-threes .kinds=${this.kinds}></uwo-top-threes>
    `;
  }

  private backupTally(): TemplateResult {
    const { isLane, last, automatic } = this.backups;
    if (isLane) return tally('backup', msg('Backups'), msg('at the desk'), 'age');
    if (automatic && !last) return tally('backup', msg('First backup'), msg('tonight'), 'age');
    return tally('backup', msg('Last backup'), backupAge(last), 'age');
  }

  private sampleNotice(): TemplateResult {
    return html`
      <uwo-notice>
        <span class="actions">
          <span>${msg('This is the sample league. Its people and scores are made up.')}</span>
          <button class="button" @click=${this.removeSample}>
            ${msg('Remove the sample league')}
          </button>
        </span>
      </uwo-notice>
    `;
  }

  private async removeSample(): Promise<void> {
    const message = msg(
      'Its players, teams, groups and games go. What you have added yourself stays.',
    );
    if (!(await confirm(msg('Remove the sample league?'), message, msg('Remove')))) return;
    if (await this.work.run(msg('Removing'), removeSample)) tell(msg('Removed the sample league.'));
  }
}

function seasonLink({ key, name }: ListedSeason): TemplateResult {
  return html`
    <a class="panel stack" href=${addressOf('seasons', key)}>
      <span class="soft">${msg('Running season: standings, scores and the weekly sheet')}</span>
      <span class="figures age clip">${name}</span>
      <span>${until(stageOf(key), msg('Running'))}</span>
    </a>
  `;
}

function tally(id: string, label: string, value: number | Wording, look = ''): TemplateResult {
  return html`
    <a class="panel stack" href="#${id}">
      <span class="soft">${label}</span>
      <span class="figures ${look}">${typeof value === 'number' ? figure(value) : value}</span>
    </a>
  `;
}
