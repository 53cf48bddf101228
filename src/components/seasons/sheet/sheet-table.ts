import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../../language/phrase.ts';
import { say } from '../../../language/say.ts';
import { saysItsNumber } from '../../../league/seasons/setting-up/team-numbers.ts';
import { MARKS, type Mark } from '../../../league/seasons/sheet/week-games.ts';

/** A small table of the weekly sheet. The first of its `columns` is its title, over the names. */
export function sheetTable(label: string, columns: unknown[], rows: unknown): TemplateResult {
  return html`
    <table aria-label=${label}>
      <thead>
        <tr>
          ${columns.map((title, at) => html`<th scope="col" class=${at === 0 ? 'who title' : ''}>${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  `;
}

/** A team's name, after its number unless the name gives that. */
export function numbered(name: Wording, number: number | undefined): unknown {
  if (!number || saysItsNumber(say(name), number)) return name;
  return html`<span class="number">${number}</span> ${name}`;
}

/** A figure or a name with the letter of its mark, if it has one. */
export function marked(shown: unknown, mark: Mark | false | undefined): unknown {
  return mark ? html`<abbr title=${MARKS[mark]}>${mark}</abbr>${shown}` : shown;
}

/** What some marks mean. */
export function keyTo(marks: readonly Mark[]): unknown {
  return marks.map(
    (mark) => html`<span class="key">${marked(nothing, mark)} ${MARKS[mark]}</span> `,
  );
}
