import plus from '@phosphor-icons/core/bold/plus-bold.svg?raw';
import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Group } from '../../../league/roster/group.ts';
import { WIDEST_HOUSE_RULES } from '../../../league/roster/house-rules.ts';
import type { Stored } from '../../../storage/db/index.ts';
import { groups, saveGroup } from '../../../storage/roster/index.ts';
import { iconButton, pictureButton } from '../../ui/buttons.ts';
import { RecordForm, type RecordWords } from '../../ui/admin/record-form.ts';
import { widenOffer } from './uwo-widen-offer.ts';

type Guest = Group['guests'][number];

const NOBODY: Guest = { firstName: '', lastName: '' };

/** A walk-in group's name and guests. */
@customElement('uwo-group-form')
class UwoGroupForm extends RecordForm<Group> {
  protected readonly words: RecordWords = {
    subject: phrase('this walk-in group'),
    add: phrase('Add a walk-in group'),
    edit: phrase('Edit walk-in group'),
    changed: (now) =>
      phrase(str`Not saved: this walk-in group was changed elsewhere, and now reads “${now}”.`),
    deleted: phrase(
      'Not saved: this walk-in group was deleted elsewhere. Save again to add a new one.',
    ),
  };
  protected readonly collection = groups;
  protected readonly store = saveGroup;

  static override styles = [
    ...RecordForm.styles,
    css`
      .guest {
        align-items: start;
      }
      .guest .fields {
        flex: 1;
      }
      .guest .button {
        margin-top: 1.5rem;
      }
    `,
  ];

  protected blank(): Group {
    return { name: '', guests: [NOBODY] };
  }

  protected nameOf({ name }: Group): string {
    return name;
  }

  protected describe({ name, guests }: Group): string {
    const names = guests.map(fullName).join(', ');
    return msg(str`${name}: ${names}`);
  }

  protected fields(): TemplateResult {
    const { guests } = this.form.values;
    const hasGrown = guests.length > (this.form.seen?.guests.length ?? 0);
    return html`
      ${this.form.field('name', {
        label: msg('Group name'),
        hint: msg('As the kiosk will show it, such as Maya’s party.'),
        autofocus: true,
      })}
      ${guests.map((guest, place) => this.guest(guest, place))}
      ${widenOffer(hasGrown ? { laneBowlers: guests.length } : {}, () => this.form.setProblems({ guests: undefined }))}
      <div class="actions" ?hidden=${guests.length >= WIDEST_HOUSE_RULES.laneBowlers}>
        ${pictureButton(msg('Add a guest'), plus, () => this.addGuest())}
      </div>
    `;
  }

  private guest(guest: Guest, place: number): TemplateResult {
    const { form } = this;
    const { guests } = form.values;
    const field = (part: keyof Guest, label: string): TemplateResult => {
      const name = `guests.${place}.${part}`;
      const set = (value: string): void =>
        form.set({ guests: form.values.guests.with(place, { ...guest, [part]: value }) }, [name]);
      return form.field(name, { label, value: guest[part], set });
    };
    // The guests' problems go by place, and removing one moves the places.
    const fields = guests.flatMap((_, at) =>
      Object.keys(NOBODY).map((part) => `guests.${at}.${part}`),
    );
    const remove = (): void =>
      form.set({ guests: guests.toSpliced(place, 1) }, ['guests', ...fields]);
    return html`
      <div class="guest row" role="group" aria-label=${msg(str`Guest ${place + 1}`)}>
        <div class="fields">
          ${field('firstName', msg('First name'))} ${field('lastName', msg('Last name (optional)'))}
        </div>
        ${guests.length > 1 ? iconButton(msg(str`Remove guest ${place + 1}`), cross, remove) : nothing}
      </div>
    `;
  }

  private async addGuest(): Promise<void> {
    this.form.set({ guests: [...this.form.values.guests, NOBODY] });
    await this.updateComplete;
    const rows = [...this.renderRoot.querySelectorAll('.guest')];
    rows.at(-1)?.querySelector<HTMLElement>('uwo-field')?.focus();
  }
}

/** Opens the form on a walk-in group, or without one to add one. */
export function editGroup(group?: Stored<Group>): void {
  new UwoGroupForm().open(group);
}
