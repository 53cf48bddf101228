import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { fullName } from '../../../bowling/game.ts';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { collectionOf, titleOf } from '../../../league/centre/centre.ts';
import {
  answerOffers,
  answerEdit,
  $offers,
  keepVersion,
  $toSettle,
  $duplicates,
  $conflicts,
  type LaneOffers,
  type Doc,
} from '../../../storage/centre/index.ts';
import { $waitingGames } from '../../../storage/seasons/index.ts';
import { collectionTitle } from '../../backup/collection-title.ts';
import { editGroup } from '../../roster/admin/uwo-group-form.ts';
import { editPlayer } from '../../roster/admin/uwo-player-form.ts';
import { editTeam } from '../../roster/admin/uwo-team-form.ts';
import { confirm } from '../../ui/ask.ts';
import { Work } from '../../ui/work.ts';
import '../../seasons/admin/uwo-waiting-games.ts';

import { decisionCard, decisionStyles, type DecisionRow } from '../../ui/admin/decision-card.ts';
import './uwo-version-choice.ts';

const MOST_NAMED = 12;

/** All that the desk has to settle. While there is nothing, it takes no room. */
@customElement('uwo-decisions')
export class UwoDecisions extends LitElement {
  private readonly count = new StoreController(this, $toSettle);
  private readonly conflicts = new StoreController(this, $conflicts);
  private readonly duplicates = new StoreController(this, $duplicates);
  private readonly offers = new StoreController(this, $offers);
  private readonly waiting = new StoreController(this, $waitingGames);
  private readonly work = new Work(this);

  static override styles = decisionStyles;

  override render(): unknown {
    if (!this.count.value) return nothing;
    const offers = this.offers.value.value ?? [];
    return html`
      <section class="stack" aria-labelledby="heading">
        <h2 id="heading" class="heading">${msg('To settle')}</h2>
        ${this.work.status()}
        <uwo-waiting-games .games=${this.waiting.value.value ?? []}></uwo-waiting-games>
        ${repeat(
          this.conflicts.value.value ?? [],
          ([first]) => first?._id,
          (versions) => choice(versions, (chosen) => keepVersion(chosen, versions)),
        )}
        ${this.duplicateCards()} ${offers.map((offer) => this.offer(offer))}
        ${repeat(
          offers.flatMap(({ edits }) => edits),
          ({ key }) => key,
          (edit) => choice(edit.versions, (chosen) => answerEdit(edit, chosen)),
        )}
      </section>
    `;
  }

  private duplicateCards(): TemplateResult[] {
    const { players = [], teams = [], groups = [] } = this.duplicates.value.value ?? {};
    const why = msg(
      'They were added on machines that were apart. Edit one here, or delete it from its list.',
    );
    const row = (text: string, edit: () => unknown): DecisionRow => ({
      text,
      action: html`<button class="button" aria-label=${msg(str`Edit ${text}`)} @click=${edit}>
        ${msg('Edit')}
      </button>`,
    });
    return [
      ...players.map((duplicates) =>
        decisionCard(
          msg(str`${duplicates.length} players have the id ${duplicates[0]?.id ?? ''}`),
          why,
          duplicates.map((player) => row(fullName(player), () => editPlayer(player))),
        ),
      ),
      ...teams.map((duplicates) =>
        decisionCard(
          msg(str`${duplicates.length} teams are called ${duplicates[0]?.name ?? ''}`),
          why,
          duplicates.map((team) =>
            row(msg(str`${team.name}, rank ${team.rank}`), () => editTeam(team)),
          ),
        ),
      ),
      ...groups.map((duplicates) =>
        decisionCard(
          msg(str`${duplicates.length} groups are called ${duplicates[0]?.name ?? ''}`),
          why,
          duplicates.map((group) =>
            row(group.guests.map(fullName).join(', '), () => editGroup(group)),
          ),
        ),
      ),
    ];
  }

  private offer({ login, added }: LaneOffers): unknown {
    if (added.length === 0) return nothing;
    const counts = new Map<string, number>();
    for (const name of added.map(({ address }) => collectionOf(address))) {
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const text = [...counts]
      .map(([name, count]) => msg(str`${collectionTitle(name)}: ${count}`))
      .join(', ');
    const names = added.flatMap(({ value }) => nameIn(value.data));
    const note = names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '');
    const answer = (verdict: 'add' | 'leave'): Promise<boolean> =>
      this.work.run(msg('Settling'), () => answerOffers(login, verdict));
    const leave = async (): Promise<unknown> =>
      (await confirm(
        msg('Leave them out?'),
        msg('They stay only on that lane.'),
        msg('Leave out'),
      )) && answer('leave');
    const action = html`
      <button class="button" @click=${leave}>${msg('Leave out')}</button>
      <button class="button primary" @click=${() => answer('add')}>
        ${msg('Add to the league')}
      </button>
    `;
    const why = msg('Only the desk can add them.');
    return decisionCard(msg(str`${titleOf(login)} brought records of its own`), why, [
      { text, note, action },
    ]);
  }
}

function nameIn(data: unknown): string | never[] {
  const { name, firstName, lastName = '' } = Object(data) as Partial<Record<string, string>>;
  return name ?? (firstName ? fullName({ firstName, lastName }) : []);
}

function choice(versions: readonly Doc[], settle: (chosen: Doc) => Promise<void>): TemplateResult {
  return html`<uwo-version-choice .versions=${versions} .settle=${settle}></uwo-version-choice>`;
}
