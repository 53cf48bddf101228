import { html, type TemplateResult } from 'lit';
import { writeMoney } from '../../../../language/formats.ts';
import { str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';

/** How an account stands, in a few words. */
function balanceInWords(behind: number): string {
  if (behind === 0) return msg('Paid up');
  return behind > 0 ? msg(str`Owes ${writeMoney(behind)}`) : msg(str`${writeMoney(-behind)} ahead`);
}

/** Whose an account is and how it stands, for a screen reader. */
export function balanceOf(name: Wording, behind: number): string {
  if (behind === 0) return msg(str`${name}, paid up`);
  const amount = writeMoney(Math.abs(behind));
  return behind > 0 ? msg(str`${name}, owes ${amount}`) : msg(str`${name}, ${amount} ahead`);
}

/** How an account stands, with a debt set off. It needs `duesStyles`. */
export function balance(behind: number): TemplateResult {
  return html`<span class=${behind > 0 ? 'owes' : 'soft'}>${balanceInWords(behind)}</span>`;
}
