import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { inEnglish, joined, phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { BowlingEvent } from '../../../../league/events/event.ts';
import { readEventLanes, type EventPlan } from '../../../../league/events/set-up.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { Refusal, type Stored } from '../../../../storage/db/index.ts';
import { previewEventEdit, readEvent, saveEvent } from '../../../../storage/events/index.ts';
import { addressOf, goInstead } from '../../../ui/admin/address.ts';
import { foldStyles } from '../../../ui/admin/fold.ts';
import { tell } from '../../../ui/admin/tell.ts';
import '../../../ui/admin/uwo-page-header.ts';
import { confirm } from '../../../ui/ask.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import '../../../ui/uwo-notice.ts';
import { eventHref, eventPath } from '../address.ts';
import { eventStyles } from '../event.styles.ts';
import { foldedFields, FOLDS, mainFields, type EventFormView } from './event-fields.ts';
import { planFrom, valuesOf, type EventValues } from './event-values.ts';

/** Sets up an event, or edits one. */
@customElement('uwo-event-form')
export class UwoEventForm extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) stored?: Stored<BowlingEvent>;

  @state() private open: ReadonlySet<string> = new Set();

  private readonly form = new FormController<EventValues, Stored<BowlingEvent> | undefined>(this, {
    subject: () => this.stored?.name ?? phrase('the new event'),
    source: () => this.stored,
    initial: (event) => valuesOf(event, this.plugins),
    reread: async (seen) => seen && (await readEvent(seen.key)).event,
    conflict: () =>
      msg(
        'Not saved: this event was changed elsewhere. Check it, and save again to make your changes to that.',
      ),
  });

  static override styles = [
    eventStyles,
    foldStyles,
    css`
      .panel {
        gap: 1rem;
      }
      .fields {
        --least: 9.5rem;
      }
      .name {
        flex-wrap: wrap;
        align-items: start;
        gap: 0.75rem;
      }
      .name > * {
        flex: 1 1 10rem;
      }
      .name > :first-child {
        flex: 3 1 16rem;
      }
      uwo-choice {
        --option-width: 9.5rem;
        --option-height: 4rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { form, stored, plugins, open } = this;
    const toggle = (title: string): void => {
      const others = [...open].filter((one) => one !== title);
      this.open = new Set(open.has(title) ? others : [...others, title]);
    };
    const view: EventFormView = { form, plan: planFrom(form.values), plugins, open, toggle };
    const save = (): Promise<unknown> => this.save();
    return html`
      <uwo-page-header
        heading=${stored ? msg('Edit the event') : msg('Set up an event')}
        detail=${stored?.name ?? msg('For singles, doubles or teams. The entries come next.')}
      ></uwo-page-header>
      <div class="panel stack" @enter=${save}>
        <div class="name row">
          ${form.field('name', { label: msg('Name') })}
          ${form.field('date', { label: msg('Date'), type: 'date' })}
        </div>
        ${
          stored?.status === 'closed'
            ? html`<uwo-notice
                >${msg('To change anything else, reopen qualifying first.')}</uwo-notice
              >`
            : [mainFields(view), foldedFields(view)]
        }
      </div>
      ${form.busy ? nothing : form.status()}
      <div class="actions">
        ${textButton(stored ? msg('Save') : msg('Create'), save, 'primary')}
        <a class="button" href=${stored ? eventHref(stored.key) : addressOf('tournaments')}>
          ${msg('Cancel')}
        </a>
      </div>
    `;
  }

  private save(): Promise<unknown> {
    return this.form.submit(async (values, seen) => {
      try {
        const plan = planFrom(values);
        if (seen && !(await this.isAgreed(seen.key, plan))) return false;
        const { key, name } = await saveEvent(plan, this.plugins, seen);
        goInstead(...eventPath(key));
        tell(seen ? msg(str`Saved ${name}.`) : msg(str`${name} is set up.`));
        return true;
      } catch (error) {
        throw error instanceof Refusal ? this.shown(error, values) : error;
      }
    });
  }

  /** Asks first if the edit would change totals or lanes in mid-event. */
  private async isAgreed(key: string, plan: EventPlan): Promise<boolean> {
    const effects = await previewEventEdit(key, plan, this.plugins);
    if (effects.length === 0) return true;
    return confirm(
      msg('Change this after bowling has begun?'),
      joined(effects, '\n'),
      msg('Change it', { id: 'change-event', desc: 'Agrees to a change to an event' }),
    );
  }

  /** Opens the folds that hide a field at fault. Lanes that cannot be read reach storage as none. */
  private shown(refusal: Refusal, values: EventValues): Refusal {
    const atFault = Object.values(FOLDS).flatMap(({ title, fields }) =>
      fields.some((field) => refusal.fields[field]) ? inEnglish(title) : [],
    );
    this.open = new Set([...this.open, ...atFault]);
    const lanes = readEventLanes(values.lanes).problem;
    return lanes ? new Refusal(lanes, { ...refusal.fields, lanes }) : refusal;
  }
}
