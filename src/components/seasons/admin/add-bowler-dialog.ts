import { html, type TemplateResult } from 'lit';
import { msg } from '../../../language/say.ts';
import type { Person } from '../../../league/seasons/season.ts';
import type { Findable } from '../../kiosk/uwo-finder.ts';
import '../../kiosk/uwo-finder.ts';
import '../../ui/uwo-dialog.ts';

/** Asks for one of these people. `answer` gets nobody if the dialog is closed. */
export function addBowlerDialog(
  people: (Findable & Person)[],
  answer: (person: Person | undefined) => void,
): TemplateResult {
  return html`
    <uwo-dialog
      heading=${msg('Add a bowler')}
      .style=${'--dialog-width: 52rem'}
      @dismiss=${() => answer(undefined)}
    >
      <uwo-finder
        label=${msg('Find a player')}
        .style=${'height: min(32rem, 100dvh - 7rem)'}
        .items=${people}
        @pick=${({ detail }: CustomEvent<string>) => answer(people.find(({ key }) => key === detail))}
      ></uwo-finder>
    </uwo-dialog>
  `;
}
