import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { withLanguage } from '../../../language/address.ts';
import { joined, str, translated } from '../../../language/phrase.ts';
import { msg, say, sayError } from '../../../language/say.ts';
import { asDay } from '../../../language/values.ts';
import type { Paper } from '../../../league/events/files/papers.ts';
import { hasScores, type EventProgress } from '../../../league/events/progress.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { deleteEvent, EVENTS, readEvent } from '../../../storage/events/index.ts';
import { goInstead, goTo } from '../../ui/admin/address.ts';
import { recordButtons } from '../../ui/admin/buttons.ts';
import { confirmDeletion } from '../../ui/admin/confirm.ts';
import '../../ui/admin/uwo-page-header.ts';
import { afterLoading } from '../../ui/after-loading.ts';
import { inform } from '../../ui/ask.ts';
import { textButton } from '../../ui/buttons.ts';
import { LiveController } from '../../ui/live-controller.ts';
import '../board/uwo-leaderboard.ts';
import './papers/uwo-event-papers.ts';
import { eventHref, eventPath, TABS, type Tab } from './address.ts';
import { askToClose, askToReopen } from './closing.ts';
import { eventStyles } from './event.styles.ts';
import { finalsTab } from './finals-tab.ts';
import './form/uwo-event-form.ts';
import { nextStep, type NextStep } from './next-step.ts';
import './scores/uwo-event-scores.ts';
import { openRollOff, pastRollOffs } from './scores/uwo-roll-off-form.ts';
import './uwo-event-entries.ts';
import './uwo-event-lanes.ts';

/** An event at the desk: what to do next, and the tab that the address names. */
@customElement('uwo-admin-event')
export class UwoAdminEvent extends LitElement {
  /** The event's key or `new`, and then a tab, `edit` or `import`. */
  @property({ attribute: false }) path: string[] = [];
  @property({ attribute: false }) plugins!: Registry;

  private readonly live = new LiveController(this, EVENTS, readEvent, () => this.path[0] ?? '');
  /** The tab where the address names none. It is chosen once, so no score can take it away. */
  private opening?: Tab;

  static override styles = [
    eventStyles,
    css`
      :host {
        gap: 1rem;
      }
      nav .button {
        flex: 1 1 auto;
        padding-inline: 0.5rem;
      }
      .panel.next {
        gap: 0.5rem 1rem;
        padding-block: 0.625rem;
        border-left: 0.375rem solid var(--accent);
      }
      /* Its words change as scores are typed, and must not move the number pad under a finger. */
      .next:has(~ uwo-event-scores) p {
        min-height: 2.9em;
      }
      .next h2 {
        font-size: 1.2rem;
      }
    `,
  ];

  override render(): unknown {
    const [key, part] = this.path;
    const { plugins } = this;
    if (key === 'new') return html`<uwo-event-form .plugins=${plugins}></uwo-event-form>`;
    return this.live.render((progress) => {
      if (part === 'import') return importPage(progress);
      if (part !== 'edit') return this.page(progress, part);
      return html`<uwo-event-form .plugins=${plugins} .stored=${progress.event}></uwo-event-form>`;
    });
  }

  private page(progress: EventProgress, part?: string): TemplateResult {
    const { event, stage } = progress;
    const step = nextStep(progress);
    this.opening ??= hasScores(progress) ? step.tab : 'entries';
    const all = Object.keys(TABS) as Tab[];
    const tab = all.find((one) => one === part) ?? this.opening;
    const due: Partial<Record<Tab, boolean>> = {
      finals: Boolean(event.finals) && stage !== 'qualifying',
      places: stage === 'finished',
    };
    const link = (one: Tab): unknown => html`
      <a
        class="button"
        href=${eventHref(event.key, one)}
        aria-current=${one === tab ? 'page' : nothing}
      >
        ${TABS[one]}
      </a>
    `;
    return html`
      <uwo-page-header heading=${event.name} detail=${summaryOf(progress)}>
        ${recordButtons({
          edit: () => goTo(...eventPath(event.key, 'edit')),
          remove: () => askToDelete(progress),
        })}
      </uwo-page-header>
      <section class="panel next row spread" aria-label=${msg('What to do next')}>
        <div>
          <h2>${step.heading}</h2>
          <p>${step.detail}</p>
        </div>
        ${this.stepButton(progress, step, tab)}
      </section>
      <nav class="actions" aria-label=${msg('Event')}>
        ${all.filter((one) => one === tab || (due[one] ?? true)).map(link)}
      </nav>
      ${this.tab(progress, tab)}
      ${tab === 'scores' || tab === 'leaderboard' || tab === 'finals' ? this.closing(progress, step) : nothing}
    `;
  }

  private stepButton(progress: EventProgress, step: NextStep, tab: Tab): unknown {
    const { action } = step;
    if (action === 'close') return this.closeButton(progress, msg('Close qualifying'), 'primary');
    if (action) {
      const open = (): void => openRollOff(progress, action.division, action.tie, this.plugins);
      return textButton(msg('Type the roll-off'), open, 'primary');
    }
    if (step.tab === tab) return nothing;
    return html`<a class="button" href=${eventHref(progress.event.key, step.tab)}>${step.link}</a>`;
  }

  private tab(progress: EventProgress, tab: Tab): unknown {
    const { plugins } = this;
    const { key } = progress.event;
    const papers = (paper: Paper): unknown =>
      html`<uwo-event-papers .event=${key} .paper=${paper}></uwo-event-papers>`;
    switch (tab) {
      case 'entries':
        return html`<uwo-event-entries
          .progress=${progress}
          .plugins=${plugins}
        ></uwo-event-entries>`;
      case 'lanes':
        return html`${papers('lane-draw')}
          <uwo-event-lanes .progress=${progress}></uwo-event-lanes>`;
      case 'scores':
        return html`
          <uwo-event-scores .progress=${progress} .plugins=${plugins}></uwo-event-scores>
          ${pastRollOffs(progress, plugins)}
        `;
      case 'leaderboard':
        return html`
          <div class="row spread">
            ${papers('leaderboard')}
            <a
              class="button"
              target="_blank"
              href=${withLanguage(`scoreboard.html?event=${encodeURIComponent(key)}`)}
            >
              ${msg('Show on this screen')}
            </a>
          </div>
          <uwo-leaderboard .event=${key} .plugins=${plugins}></uwo-leaderboard>
        `;
      case 'finals':
        return finalsTab(progress, plugins);
      case 'places':
        return html`
          ${papers('final-places')}
          <uwo-leaderboard with-places .event=${key} .plugins=${plugins}></uwo-leaderboard>
        `;
    }
  }

  /** The ways to close and reopen that are never the next step. */
  private closing(progress: EventProgress, { action }: NextStep): unknown {
    const reopen = (): Promise<void> => orSayWhy(msg('Not reopened'), askToReopen(progress));
    const isClosed = progress.event.status === 'closed';
    if (!isClosed && (action || !hasScores(progress))) return nothing;
    return html`
      <div class="actions">
        ${isClosed ? textButton(msg('Reopen qualifying'), reopen) : this.closeButton(progress, msg('End qualifying early'))}
      </div>
    `;
  }

  private closeButton({ event }: EventProgress, label: string, look?: string): unknown {
    const close = (): Promise<void> =>
      orSayWhy(msg('Not closed'), askToClose(event.key, this.plugins));
    return textButton(label, close, look);
  }
}

function importPage({ event }: EventProgress): TemplateResult {
  return html`
    <uwo-page-header heading=${event.name}>
      <a class="button" href=${eventHref(event.key, 'entries')}>${msg('Back to the entries')}</a>
    </uwo-page-header>
    ${afterLoading(
      import('./import/uwo-sign-up-import.ts'),
      html`<uwo-sign-up-import .event=${event.key}></uwo-sign-up-import>`,
    )}
  `;
}

function summaryOf({ event, entries }: EventProgress): string {
  const { length } = entries.filter(({ status }) => status === 'in');
  const count = msg(str`${length} {entry|entries}`);
  return say(joined([asDay(event.date), translated(event.kind.title), count], ' · '));
}

function askToDelete({ event, stage }: EventProgress): Promise<void> {
  const running = stage !== 'finished' && msg('It is not over yet.');
  return confirmDeletion({
    name: event.name,
    consequences: () =>
      joined([
        running,
        msg('Its entries, scores and finals are erased. League players keep their games.'),
      ]),
    remove: () => deleteEvent(event.key),
    afterwards: () => goInstead('tournaments'),
  });
}

function orSayWhy(heading: string, job: Promise<void>): Promise<void> {
  return job.catch((error: unknown) => inform(heading, sayError(error)));
}
