import { css, html, nothing, type TemplateResult } from 'lit';
import { joined, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { laneNumber } from '../../../../league/visits/lane-number.ts';
import type { Lane } from '../../../../storage/visits/index.ts';

/** The styles that `lanePicker` needs, beside `baseStyles`. */
export const lanePickerStyles = css`
  .picker {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3rem, 1fr));
    gap: 0.3rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .picker legend {
    padding: 0 0 0.3rem;
    font-weight: 600;
  }
  .picker .button {
    flex-direction: column;
    gap: 0;
    padding: 0;
    border-radius: min(var(--option-radius), 0.75rem);
  }
  .picker .button:has(small):not([aria-pressed='true']) {
    border: 1px dashed var(--line);
    background: none;
    box-shadow: none;
    color: var(--text-soft);
  }
  .picker small {
    font-size: 0.7em;
    font-weight: 400;
  }
`;

/** A button for each lane, which says so if the lane is not free. */
export function lanePicker(
  legend: Wording,
  lanes: readonly Lane[],
  how: {
    chosen: readonly string[];
    mayChoose: (lane: Lane) => boolean;
    press: (login: string) => void;
  },
): TemplateResult {
  const button = (lane: Lane): unknown => {
    const [number, word] = [laneNumber(lane.login), wordFor(lane)];
    const isChosen = how.chosen.includes(lane.login);
    if (!number) return nothing;
    return html`
      <button
        class="button"
        aria-label=${joined([lane.title, word], ', ')}
        aria-pressed=${isChosen}
        ?disabled=${!isChosen && !how.mayChoose(lane)}
        @click=${() => how.press(lane.login)}
      >
        ${number} ${word ? html`<small>${word}</small>` : nothing}
      </button>
    `;
  };
  return html`<fieldset class="picker">
    <legend>${legend}</legend>
    ${lanes.map(button)}
  </fieldset>`;
}

function wordFor({ closed, activity, stale }: Lane): string | undefined {
  if (closed) return msg('closed', { id: 'lane-closed', desc: 'Under a lane’s number' });
  if (activity !== 'free') return msg('busy', { id: 'lane-busy', desc: 'Under a lane’s number' });
  return stale
    ? msg('off', { id: 'lane-off', desc: 'Under the number of a lane that is switched off' })
    : undefined;
}
