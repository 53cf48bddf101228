import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { inEnglish, str } from '../../../../language/phrase.ts';
import { msg, pageLanguage, sayError } from '../../../../language/say.ts';
import { localTime } from '../../../../league/local-time.ts';
import type { Roster } from '../../../../league/roster/roster.ts';
import { changeProblems, hasBegun } from '../../../../league/seasons/changes.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import {
  houseProblem,
  planProblems,
  seasonOf,
  type Plan,
} from '../../../../league/seasons/set-up.ts';
import { finalAverages } from '../../../../league/seasons/setting-up/copy.ts';
import { effectOfChange } from '../../../../league/seasons/setting-up/effect.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { read, refuseIf, type Stored } from '../../../../storage/db/index.ts';
import { $roster, houseRulesIn } from '../../../../storage/roster/index.ts';
import { saveSeason, type StoredSeason } from '../../../../storage/seasons/index.ts';
import { addressOf, goInstead } from '../../../ui/admin/address.ts';
import { tell } from '../../../ui/admin/tell.ts';
import '../../../ui/admin/uwo-page-header.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { calendarPanel } from './calendar-panel.ts';
import { effectNotice } from './effect-notice.ts';
import { averagesInForce, ExampleAverages } from './example-averages.ts';
import type { FormView } from './form-view.ts';
import { SUMMARIES, type Topic } from './rule-summaries.ts';
import { rulesPanel } from './rules-panel.ts';
import { formAfter, formOf, planOf, type SeasonForm } from './season-form.ts';
import { presetChoice, shapeFields } from './shape-fields.ts';
import { teamsPanel } from './teams-panel.ts';
import { seasonFormStyles } from './uwo-season-form.styles.ts';
import { exampleOf } from './worked-lines.ts';

/**
 * Sets up a season, or changes one.
 *
 * @slot - What goes between the heading and the fields.
 */
@customElement('uwo-season-form')
export class UwoSeasonForm extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** The season to change. */
  @property({ attribute: false }) stored?: StoredSeason;
  /** The season that a new one is a copy of. */
  @property({ attribute: false }) last?: StoredSeason;

  @state() private open: ReadonlySet<string> = new Set();
  private begun = false;
  private ownAverages: ReadonlyMap<string, number> = new Map();

  private readonly roster = new StoreController(this, $roster);
  private readonly form = new FormController<SeasonForm, Stored<Season> | undefined>(this, {
    subject: () => this.stored?.season.name ?? msg('the new season'),
    source: () => this.stored?.season,
    initial: (season) => this.initial(season),
    conflict: () =>
      msg(
        'Not saved: the season was changed elsewhere in the meantime. The form now shows that, with your changes over it. Check it, and save again.',
      ),
  });
  private readonly examples: ExampleAverages = new ExampleAverages(this, () => {
    const { kind, teams } = this.form.values;
    const first = this.roster.value.value?.teams.find(({ key }) => key === teams[0]);
    return { kind, players: this.ownAverages.size > 0 ? [] : (first?.members ?? []) };
  });

  static override styles = seasonFormStyles;

  protected override willUpdate(changed: PropertyValues): void {
    const earlier = this.stored ?? this.last;
    if (earlier && (changed.has('stored') || changed.has('last'))) {
      this.begun = this.stored !== undefined && hasBegun(earlier.records);
      this.ownAverages = this.stored ? averagesInForce(earlier) : finalAverages(earlier);
    }
    // A refusal opens the folds that hold its fields, and they stay open once those are mended.
    for (const { title, fields } of Object.values<Topic>(SUMMARIES)) {
      if (fields.some((field) => this.form.problem(field)))
        this.open = new Set(this.open).add(inEnglish(title));
    }
  }

  override render(): TemplateResult {
    const { stored, last } = this;
    const { value: roster, error } = this.roster.value;
    const kind = this.plugins.find('pins', this.form.values.kind);
    const { title = '' } = (stored ?? last)?.season.kind ?? {};
    const why = kind
      ? error && sayError(error)
      : msg(str`This season needs the plugin “${title}”, which is not installed.`);
    return html`
      <uwo-page-header
        heading=${stored ? msg(str`Edit ${stored.season.name}`) : msg('New season')}
      ></uwo-page-header>
      ${why ? html`<uwo-notice tone="error">${why}</uwo-notice>` : nothing}
      ${kind && roster ? this.panels(planOf(this.form.values, kind, roster), roster) : nothing}
    `;
  }

  private panels(plan: Plan, roster: Roster): TemplateResult {
    const { form, stored, last, begun, open } = this;
    const view: FormView = {
      form,
      plan,
      roster,
      begun,
      open,
      toggle: (title) => this.toggle(title),
    };
    const kinds = this.plugins.all('pins');
    const averages = this.ownAverages.size > 0 ? this.ownAverages : this.examples.averages;
    const opening = html`${presetChoice(view, kinds, this.initial(form.seen))}
    ${shapeFields(view, kinds)}`;
    return html`
      <slot></slot>
      ${last ? this.copied(last.season, plan) : nothing}
      <section class="panel">${form.field('name', { label: msg('Name') })}</section>
      ${teamsPanel(view)} ${rulesPanel(view, exampleOf(plan, roster, averages), opening)}
      ${calendarPanel(view, (stored ?? last)?.season)}
      ${guard([stored, form.dirty, pageLanguage(), JSON.stringify({ ...plan, name: '' })], () => this.effect(plan, roster))}
      ${form.status()}
      <div class="actions">
        ${textButton(stored ? msg('Save') : msg('Create season'), () => this.save(plan, roster), 'primary')}
        <a
          class="button"
          href=${stored ? addressOf('seasons', stored.season.key) : addressOf('seasons')}
        >
          ${msg('Cancel')}
        </a>
      </div>
    `;
  }

  private initial(season: Season | undefined): SeasonForm {
    const { last, plugins } = this;
    if (!last) return formOf(season, plugins.all('pins')[0]?.id ?? '');
    return formAfter(
      last.season,
      this.roster.value.value ?? { teams: [] },
      localTime(new Date()).date,
    );
  }

  private copied({ name, kind, finished }: Season, plan: Plan): TemplateResult {
    const { size } = this.ownAverages;
    const carriedOver = finished
      ? msg(str`Its final averages become the entering ones, for ${size} {bowler|bowlers}.`)
      : msg(str`Its present averages become the entering ones, for ${size} {bowler|bowlers}.`);
    const averages =
      kind.id === plan.kind.id
        ? carriedOver
        : msg('Its averages are of another game, so they are not copied.');
    return html`<uwo-notice>
      ${msg(str`A copy of ${name}, with its rules and the teams that stayed.`)}
      ${size > 0 ? averages : ''} ${msg('Check the first night, and mark the holidays.')}
    </uwo-notice>`;
  }

  /** What the changes would do to the standings, once they are ones that can be saved. */
  private effect(plan: Plan, roster: Roster): unknown {
    const { stored } = this;
    if (!stored || stored.latest === 0 || !this.form.dirty) return nothing;
    // A name that is still to be mended hides nothing.
    const named = { ...plan, name: stored.season.name };
    if (Object.keys(planProblems(named, [], roster)).length > 0) return nothing;
    const season = seasonOf(named, roster, stored.season);
    if (Object.keys(changeProblems(stored.records, season)).length > 0) return nothing;
    return effectNotice(effectOfChange(stored, season), season);
  }

  private toggle(title: string): void {
    const open = new Set(this.open);
    if (!open.delete(title)) open.add(title);
    this.open = open;
  }

  private async save(plan: Plan, roster: Roster): Promise<void> {
    await this.form.submit(async (_, seen) => {
      const rules = await read(houseRulesIn);
      const places = plan.places === seen?.places ? undefined : houseProblem(plan, rules);
      if (places) refuseIf({ ...planProblems(plan, [], roster), places });
      const { key, name } = await saveSeason({ ...plan, copyOf: this.last?.season.key }, seen);
      goInstead('seasons', key, ...(seen ? [] : ['schedule']));
      tell(msg(str`${name} is saved.`));
    });
  }
}
