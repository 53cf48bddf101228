import trophy from '@phosphor-icons/core/fill/trophy-fill.svg?raw';
import next from '@phosphor-icons/core/bold/caret-right-bold.svg?raw';
import house from '@phosphor-icons/core/bold/house-bold.svg?raw';
import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import {
  HOME,
  type Block,
  type Label,
  type Link,
  type Links,
  type Matches,
  type PosterPage,
  type Table,
} from '../../league/poster/page.ts';
import { icon } from '../ui/icon.ts';

/** Gives the `href` of the page with a name. */
export type AddressOf = (page: string) => string;

/** A public page below its heading, for a phone and for the exported folder alike. It needs `pageStyles`. */
export function drawPage(
  { tabs, blocks, footer }: PosterPage,
  addressOf: AddressOf,
): TemplateResult {
  const home = html`
    <a class="button round" href=${addressOf(HOME)} aria-label=${msg('All seasons and tournaments')}
      >${icon(house)}</a
    >
  `;
  return html`
    ${tabs.length > 0 ? html`<nav class="tabs" aria-label=${msg('Pages')}>${home} ${tabs.map((tab) => button(tab, addressOf))}</nav>` : nothing}
    ${blocks.map((block) => drawBlock(block, addressOf))}
    ${footer ? html`<p class="footer soft">${say(footer)}</p>` : nothing}
  `;
}

function drawBlock(block: Block, addressOf: AddressOf): TemplateResult {
  switch (block.type) {
    case 'table':
      return html`<section class="panel">${heading(block)} ${table(block, addressOf)}</section>`;
    case 'matches':
      return html`<section class="panel">${heading(block)} ${matches(block, addressOf)}</section>`;
    case 'links':
      return html`<section>
        ${block.title ? heading({ title: block.title }) : nothing} ${links(block, addressOf)}
      </section>`;
    case 'note':
      return block.look === 'prize'
        ? html`<p class="panel note prize">${icon(trophy)} ${say(block.text)}</p>`
        : html`<p class="panel note">${say(block.text)}</p>`;
  }
}

function heading({ title, note }: { title: Wording; note?: Wording }): TemplateResult {
  return html`
    <div class="title">
      <h2 class="heading">${say(title)}</h2>
      ${say(note) ? html`<p class="soft">${say(note)}</p>` : nothing}
    </div>
  `;
}

function words({ text, note }: Label): TemplateResult {
  return html`<span>${say(text)}</span> ${say(note) ? html`<small>${say(note)}</small>` : nothing}`;
}

function label(one: Label, addressOf: AddressOf): TemplateResult {
  return one.to
    ? html`<a class="label" href=${addressOf(one.to)}>${words(one)}</a>`
    : html`<span class="label">${words(one)}</span>`;
}

function button(link: Link, addressOf: AddressOf): TemplateResult {
  const current = link.current ? 'page' : nothing;
  return html`<a class="button" href=${addressOf(link.to)} aria-current=${current}
    >${words(link)}</a
  >`;
}

function table({ title, columns, rows }: Table, addressOf: AddressOf): TemplateResult {
  const cell = (value: Table['rows'][number]['cells'][number], at: number): TemplateResult => {
    const look = columns[at]?.look;
    const isLabel = value && typeof value === 'object' && 'text' in value;
    const own = isLabel ? value : { text: say(value ?? '–') };
    return look === 'name'
      ? html`<th scope="row" class="name">${label(own, addressOf)}</th>`
      : html`<td class="figures ${look ?? ''}">${isLabel ? label(own, addressOf) : own.text}</td>`;
  };
  const line = (text: Wording): TemplateResult =>
    html`<tr class="line">
      <td colspan=${columns.length}><span>${say(text)}</span></td>
    </tr>`;
  return html`
    <table aria-label=${say(title)}>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col" class=${column.look ?? nothing}>${say(column.title)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ cells, marked, lineUnder }) =>
            html`<tr class=${marked ? 'marked' : nothing}>
                ${cells.map(cell)}
              </tr>
              ${lineUnder ? line(lineUnder) : nothing}`,
        )}
      </tbody>
    </table>
  `;
}

function matches(block: Matches, addressOf: AddressOf): TemplateResult {
  const side = (one: Matches['matches'][number]['sides'][number]): TemplateResult => html`
    <div class="side ${one.won ? 'won' : ''}">
      ${label(one, addressOf)}
      ${one.won ? html`<span class="unseen">${msg('wins with')}</span>` : nothing}
      <span class="figures">${say(one.figure)}</span>
    </div>
  `;
  return html`
    <ul class="matches">
      ${block.matches.map(
        (match) =>
          html`<li>
            ${say(match.label) ? html`<p class="where">${say(match.label)}</p>` : nothing}
            ${match.sides.map(side)}
          </li>`,
      )}
    </ul>
  `;
}

function links(block: Links, addressOf: AddressOf): TemplateResult {
  const card = (link: Link): TemplateResult => html`
    <a class="panel" href=${addressOf(link.to)}
      ><span class="label">${words(link)}</span>${icon(next)}</a
    >
  `;
  return html`
    <ul class=${block.look}>
      ${block.links.map((link) => html`<li>${block.look === 'cards' ? card(link) : button(link, addressOf)}</li>`)}
    </ul>
  `;
}
