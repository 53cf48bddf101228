import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { joined } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { isFinished } from '../../../league/tournaments/progress.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { read } from '../../../storage/db/index.ts';
import {
  deleteTournament,
  setStatus,
  tournamentIn,
  tournaments,
  TOURNAMENTS,
  type StoredProgress,
} from '../../../storage/tournaments/index.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { fact } from '../../history/terms.ts';
import { printButtons } from '../print-buttons.ts';
import { tournamentName } from '../../../league/tournaments/stored-names.ts';
import { entrantKind } from '../../../league/tournaments/tournament.ts';
import {
  detailOf,
  ENTRANT_HEADINGS,
  seedingOf,
  statusOf,
  summaryOf,
} from '../../../league/tournaments/wording.ts';
import '../../ui/uwo-notice.ts';
import { addressOf, goInstead } from '../../ui/admin/address.ts';
import { recordButtons } from '../../ui/admin/buttons.ts';
import { confirmDeletion } from '../../ui/admin/confirm.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-page-header.ts';
import { Work } from '../../ui/work.ts';
import './uwo-desk-bracket.ts';

function find(key: string): Promise<StoredProgress | undefined> {
  return read(async (view) => (await view.get(tournaments, key)) && tournamentIn(view, key));
}

/** One tournament for the administrator: its layout and teams, to score, print, reopen or delete. */
@customElement('uwo-admin-tournament')
export class UwoAdminTournament extends LitElement {
  @property() key = '';
  @property({ attribute: false }) plugins!: Registry;

  private readonly found = new LiveController(this, TOURNAMENTS, find, () => this.key);
  private readonly work = new Work(this);

  static override styles = deskStyles;

  override render(): unknown {
    return this.found.render((progress) =>
      progress
        ? this.page(progress)
        : html`<uwo-page-header heading=${msg('Tournament')}></uwo-page-header>
            <uwo-notice>${msg('This tournament has been deleted.')}</uwo-notice>`,
    );
  }

  private page(progress: StoredProgress): TemplateResult {
    const { tournament } = progress;
    // An event's finals are deleted with the event, or by reopening its qualifying.
    const { event } = tournament;
    const entrants = event
      ? ENTRANT_HEADINGS[entrantKind(tournament)].all
      : msg('Teams, as they were entered');
    return html`
      <uwo-page-header heading=${tournamentName(tournament)} detail=${summaryOf(tournament)}>
        ${printButtons(progress, this.plugins)} ${this.reopening(progress)}
        ${event ? html`<a class="button" href=${addressOf('tournaments', 'events', event)}>${msg('Go to the event')}</a>` : recordButtons({ remove: () => this.askToDelete(progress) })}
      </uwo-page-header>
      ${this.work.error ? this.work.status() : nothing}
      <uwo-notice tone=${isFinished(progress) ? 'done' : 'info'}>
        ${statusOf(progress)}.
        ${isFinished(progress) ? nothing : msg('Touch a name to type its score, or use Tournaments on the kiosk.')}
      </uwo-notice>
      <uwo-desk-bracket .key=${this.key} .plugins=${this.plugins}></uwo-desk-bracket>
      <div class="panel stack">
        <h2 class="heading">${entrants}</h2>
        <dl class="fields">
          ${tournament.entrants.map((team) => fact(html`<p><b>${team.name}</b>, ${seedingOf(tournament, team)}</p>`, html`<p class="soft">${detailOf(team)}</p>`))}
        </dl>
      </div>
    `;
  }

  private reopening(progress: StoredProgress): unknown {
    if (progress.champion === undefined) return nothing;
    const [label, status, done] = isFinished(progress)
      ? ([msg('Reopen'), 'reopened', msg('Its last scores can now be corrected.')] as const)
      : ([msg('Close again'), 'closed', msg('It is finished again.')] as const);
    const press = async (): Promise<void> => {
      if (await this.work.run(msg('Saving'), () => setStatus(this.key, status))) tell(done);
    };
    return html`<button class="button" @click=${press}>${label}</button>`;
  }

  private askToDelete(progress: StoredProgress): Promise<void> {
    const running = !isFinished(progress) && msg('It is still running.');
    return confirmDeletion({
      name: tournamentName(progress.tournament),
      consequences: () =>
        joined([
          running,
          msg('Its rounds and scores are erased. Its teams and their saved games stay.'),
        ]),
      remove: () => deleteTournament(this.key),
      afterwards: () => goInstead('tournaments'),
    });
  }
}
