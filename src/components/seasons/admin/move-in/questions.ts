import { css, html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Matches } from '../../../../league/files/import/name-matcher.ts';
import type {
  BowlerAnswers,
  MatchedBowlers,
} from '../../../../league/seasons/move-in/match-bowlers.ts';
import type { TeamChoices, TeamQuestion } from '../../../../league/seasons/move-in/team-finder.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import '../../../files/admin/uwo-name-matches.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { tickBox, tickBoxStyles } from '../../../ui/tick-box.ts';

/** What both ways of moving in need, beside `deskStyles`. */
export const moveInStyles = [
  tickBoxStyles,
  css`
    h3 {
      margin-top: 0.5rem;
      font-size: 1.05em;
    }
    summary {
      padding: 0.75rem 0;
      font-weight: 600;
      cursor: pointer;
    }
    .fields {
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
      align-items: end;
      overflow-wrap: anywhere;
    }
    .tick {
      max-width: 100%;
    }
  `,
];

/** Asks which of a season's teams the file means, wherever that is not certain. */
export function whichTeams(
  { teams }: Season,
  questions: readonly TeamQuestion[],
  answer: (choices: TeamChoices) => void,
): unknown {
  if (questions.length === 0) return nothing;
  const options = teams.map(({ key, name }) => [key, name] as const);
  return html`
    <h3>${msg('Which team is it?')}</h3>
    <div class="fields">
      ${questions.map(({ label, shownAs, team }) =>
        dropDown<TeamQuestion['team']>(
          shownAs,
          [
            ...(team === undefined ? [[undefined, msg('Choose a team')] as const] : []),
            ...options,
            [null, msg('Leave it out')],
          ],
          team,
          (chosen) => answer({ [label]: chosen ?? null }),
        ),
      )}
    </div>
  `;
}

/** Asks who the bowlers are whom no player matched, and offers to add them. The rest are folded away. */
export function whichPlayers(
  { names, addable }: MatchedBowlers,
  { matches = {}, addUnknown = false }: BowlerAnswers,
  answer: (answers: BowlerAnswers) => void,
): unknown {
  if (names.length === 0) return nothing;
  const asked = names.filter(
    ({ label, problem, player }) =>
      problem ?? (Object.hasOwn(matches, label) || addable.some((one) => one === player)),
  );
  const list = (shown: typeof names): TemplateResult =>
    html`<uwo-name-matches
      .names=${shown}
      @match=${({ detail }: CustomEvent<Matches>) => answer({ matches: { ...matches, ...detail } })}
    ></uwo-name-matches>`;
  const add = msg(str`Add ${addable.length} {new player|new players}`);
  return html`
    ${
      asked.length > 0
        ? html`<h3>${msg('Who are these bowlers?')}</h3>
            <p class="soft">
              ${msg('Choose a player for a name that is spelt differently. The others can be added, on no team.')}
            </p>
            ${list(asked)}`
        : nothing
    }
    ${addable.length > 0 ? html`<div class="actions">${tickBox(add, addUnknown, (on) => answer({ addUnknown: on }))}</div>` : nothing}
    <details ?hidden=${asked.length === names.length}>
      <summary>
        ${msg(str`${names.length - asked.length} {bowler|bowlers} found among the players`)}
      </summary>
      ${list(names.filter((name) => !asked.includes(name)))}
    </details>
  `;
}
