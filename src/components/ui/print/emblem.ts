import { html, svg, type TemplateResult } from 'lit';

const PIN =
  'M0 0c5 0 6.5 5 5.5 10C4.5 15 3.5 18 4.5 23 6 30 11 36 11 46c0 8-3 14-5 20H-6c-2-6-5-12-5-20 0-10 5-16 6.5-23 1-5 0-8-1-13C-6.5 5-5 0 0 0z';

/** A ball and two pins, for a masthead. */
export function emblem(): TemplateResult {
  const pin = (place: string): TemplateResult => svg`
    <g transform=${place}>
      <path d=${PIN} fill="#fff" stroke="#14284b" stroke-width="1.6" />
      <path d="M-4 17h8M-4 21.5h8" stroke="#b5202a" stroke-width="2.4" />
    </g>`;
  return html`
    <svg viewBox="0 0 92 72" aria-hidden="true">
      ${pin('translate(75 8) rotate(14) scale(.92)')} ${pin('translate(50 2)')}
      <circle cx="24" cy="49" r="22" fill="#b5202a" stroke="#fff" stroke-width="2" />
      <g fill="#fff">
        <circle cx="21" cy="38" r="2.6" />
        <circle cx="30" cy="40" r="2.6" />
        <circle cx="23" cy="48" r="3.2" />
      </g>
    </svg>
  `;
}
