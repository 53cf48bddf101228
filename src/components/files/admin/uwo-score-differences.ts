import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dayOf, figure } from '../../../language/formats.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Candidate, Doubt } from '../../../league/files/import/doubts.ts';
import type { Decisions } from '../../../league/files/import/reconcile.ts';
import type { StoredScore } from '../../../league/files/import/stored-scores.ts';
import { baseStyles } from '../../ui/styles.ts';
import { choice, type Option } from '../../ui/uwo-choice.ts';
import { table } from '../../ui/table/uwo-table.ts';
import { SCORE_COLUMNS } from './score-tables.ts';

const FIRST_DOUBTS = 3;
const MORE_DOUBTS = 20;

const FOR_ALL: Option<Decisions['otherwise']>[] = [
  {
    value: 'correction',
    label: phrase('They are corrections'),
    detail: phrase('Of imported scores only'),
  },
  {
    // Not translated: a code.
    value: 'another game',
    label: phrase('They are other games'),
    detail: phrase('Nothing stored changes'),
  },
];

const FOR_DROPPED: Option<Decisions['dropped']>[] = [
  { value: 'remove', label: phrase('Remove them'), detail: phrase('The earlier file was wrong') },
  { value: 'keep', label: phrase('Keep them'), detail: phrase('They were really bowled') },
];

/**
 * Asks what it means that a file and the league differ about a night.
 *
 * @fires decide - `detail` holds the `Decisions` that have changed.
 */
@customElement('uwo-score-differences')
export class UwoScoreDifferences extends LitElement {
  @property({ attribute: false }) doubts: readonly Doubt[] = [];
  @property({ attribute: false }) dropped: readonly StoredScore[] = [];
  @property({ attribute: false }) decisions: Decisions = {};

  @state() private shown = FIRST_DOUBTS;

  static override styles = [
    baseStyles,
    css`
      h3 {
        margin-top: 0.5rem;
        font-size: 1.05em;
      }
      .button {
        align-self: start;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<div class="stack">${this.aboutDoubts()} ${this.aboutDropped()}</div>`;
  }

  private aboutDoubts(): unknown {
    const { doubts, shown } = this;
    if (doubts.length === 0) return nothing;
    const unshown = doubts.slice(shown);
    const forAll = msg(str`One answer for every such game (${figure(doubts.length)})`);
    const open = unshown.filter(({ answer }) => answer === undefined).length;
    return html`
      <h3>${msg('The league has other scores for the same night')}</h3>
      ${
        doubts.length > 1
          ? choice(forAll, FOR_ALL, this.decisions.otherwise, (otherwise) =>
              this.decide({ otherwise, corrects: {} }),
            )
          : nothing
      }
      ${doubts.slice(0, shown).map((doubt) => this.question(doubt))}
      <button
        class="button"
        ?hidden=${unshown.length === 0}
        @click=${() => (this.shown += MORE_DOUBTS)}
      >
        ${open > 0 ? msg(str`Show more (${figure(open)} to answer)`) : msg('Show more')}
      </button>
    `;
  }

  private question({ id, who, date, scores, candidates, answer }: Doubt): TemplateResult {
    const correction = ({ gameKey, scores: stored, imported }: Candidate): Option<string> => ({
      value: gameKey,
      label: msg(str`Replace ${stored.join(', ')}`),
      detail: imported ? msg('From an earlier import') : msg('Bowled here, or typed into a season'),
    });
    const another = { value: null, label: msg('Add as another game'), detail: msg('Both count') };
    const { corrects = {} } = this.decisions;
    const label = msg(str`${who}, ${dayOf(date)}: the file has ${scores.join(', ')}`);
    const chosen = Object.hasOwn(corrects, id) ? corrects[id] : answer;
    return choice(label, [...candidates.map(correction), another], chosen, (gameKey) =>
      this.decide({ corrects: { ...corrects, [id]: gameKey } }),
    );
  }

  private aboutDropped(): unknown {
    if (this.dropped.length === 0) return nothing;
    return html`
      <h3>
        ${msg(str`${this.dropped.length} {score|scores} that an earlier copy of this file had`)}
      </h3>
      ${table(msg('scores that the file no longer has'), this.dropped, SCORE_COLUMNS, 5)}
      ${choice(msg('This file lacks them. What becomes of them?'), FOR_DROPPED, this.decisions.dropped, (dropped) => this.decide({ dropped }))}
    `;
  }

  private decide(detail: Decisions): void {
    this.dispatchEvent(new CustomEvent('decide', { detail }));
  }
}
