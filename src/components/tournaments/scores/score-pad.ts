import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Entry, Slot } from '../../../league/tournaments/tournament.ts';
import type { TournamentActor } from '../../../machines/tournament.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { missingPlugin, type TournamentStore } from '../../../storage/tournaments/index.ts';
import '../../ui/uwo-notice.ts';
import './uwo-score-entry.ts';

/** What a screen that runs a tournament has. */
export interface Running {
  actor: TournamentActor;
  store: TournamentStore;
  plugins: Registry;
}

/** The entry of the slot that a tournament's actor has open. The desk has no lane to bowl on. */
export function scorePad({ actor, store, plugins }: Running, slot: Slot, atDesk = false): unknown {
  const { reading, problem } = actor.getSnapshot().context;
  const { kind } = reading.tournament;
  const rules = plugins.find('pins', kind.id);
  if (!rules) {
    return html`<uwo-notice tone="error">${missingPlugin(kind.title).wording}</uwo-notice>`;
  }
  return keyed(
    `${slot.round}/${slot.seed}`,
    html`<uwo-score-entry
      .store=${store}
      .progress=${reading}
      .rules=${rules}
      .at=${slot}
      .problem=${problem}
      .atDesk=${atDesk}
      @save=${({ detail }: CustomEvent<Entry | null>) =>
        actor.send({ type: 'save', entry: detail ?? undefined })}
    ></uwo-score-entry>`,
  );
}
