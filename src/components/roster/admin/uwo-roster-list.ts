import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Wording } from '../../../language/phrase.ts';
import type { StoredRoster } from '../../../storage/roster/index.ts';
import { addButton } from '../../ui/admin/buttons.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { listPanel } from '../../ui/admin/list-panel.ts';
import '../../ui/admin/uwo-page-header.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import { liveRoster } from './live-roster.ts';

/** What tells the lists of players, teams and groups apart. */
export interface RosterList<Row> {
  heading: Wording;
  detail: Wording;
  /** The button that adds one, the table's label, and the heading of an empty list. */
  words: { add: Wording; label: Wording; none: Wording };
  rowsOf: (roster: StoredRoster) => Row[];
  columnsFor: (rows: Row[]) => Column<Row>[];
  howToBegin: () => unknown;
  add: () => void;
}

/** The page that lists one part of the roster. */
@customElement('uwo-roster-list')
export class UwoRosterList<Row> extends LitElement {
  @property({ attribute: false }) list!: RosterList<Row>;

  private readonly table = liveRoster(this, (roster) => {
    const rows = this.list.rowsOf(roster);
    return { rows, columns: this.list.columnsFor(rows) };
  });

  static override styles = deskStyles;

  override render(): TemplateResult {
    const { heading, detail, words, howToBegin, add } = this.list;
    return html`
      <uwo-page-header heading=${heading} detail=${detail}>
        ${addButton(words.add, () => add())}
      </uwo-page-header>
      ${this.table.render(({ rows, columns }) => listPanel(words, rows, columns, howToBegin()))}
    `;
  }
}
