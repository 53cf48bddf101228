import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fullName } from '../../../bowling/game.ts';
import { listed } from '../../../language/formats.ts';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { tournamentName } from '../../../league/tournaments/stored-names.ts';
import {
  entrantKind,
  type Entrant,
  type Tournament,
} from '../../../league/tournaments/tournament.ts';
import { CHAMPION } from '../../../league/tournaments/wording.ts';
import '../../lane/uwo-call-out.ts';

/** What `celebration` needs. */
export const celebrationStyles = css`
  .celebration {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    overflow: hidden;
    padding-bottom: 0.5rem;
  }
  uwo-call-out {
    margin-inline: 6%;
  }
  .celebration .panel {
    z-index: 1;
    justify-self: center;
    padding: 0.6rem 1.5rem;
    font-size: 1.2rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  @media (width < 640px) {
    .celebration .panel {
      padding-inline: 0.5rem;
      font-size: 1rem;
      --heading-size: 1.1rem;
    }
  }
`;

/** Celebrates a tournament's champion, as the skin draws it. */
export function celebration({ name, members }: Entrant, tournament: Tournament): TemplateResult {
  const detail = say(entrantKind(tournament) === 'bowler' ? CHAMPION.one : CHAMPION.several);
  const shout = guard([name, detail], () => ({ kind: 'winner', text: name, detail }));
  const lineUp = listed(members.map(fullName));
  return html`
    <div class="celebration">
      <uwo-call-out .shout=${shout}></uwo-call-out>
      <div class="panel">
        <h2 class="heading">${msg(str`${name} wins ${tournamentName(tournament)}`)}</h2>
        <p ?hidden=${lineUp === name}>${lineUp}</p>
      </div>
    </div>
  `;
}
