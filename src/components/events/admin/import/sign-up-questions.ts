import { html, nothing } from 'lit';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { entryName, type BowlingEvent } from '../../../../league/events/event.ts';
import type {
  Difference,
  MissingAverage,
  SignUpAnswers,
  UnknownGroup,
  Verdict,
} from '../../../../league/events/files/plan.ts';
import { quote } from '../../../../league/files/values.ts';
import { firstRows } from '../../../files/admin/findings.ts';
import { typedIn } from '../../../ui/admin/form-parts.ts';
import { choice } from '../../../ui/uwo-choice.ts';
import '../../../ui/uwo-field.ts';

type Answer = (said: SignUpAnswers) => void;

const VERDICTS: Record<Verdict, Wording> = {
  correct: phrase('Correct the entry'),
  keep: phrase('Keep it as it is'),
  another: phrase('Someone else: enter both'),
};

/** Asks which of the event's divisions or squads each unknown one stands for. */
export function groupChoices(
  event: BowlingEvent,
  unknown: readonly UnknownGroup[],
  { groups }: SignUpAnswers,
  answer: Answer,
): unknown {
  return unknown.map((group) =>
    choice(
      questionOf(group),
      event[`${group.grouping}s`].map((label, value) => ({ label, value })),
      groups?.[group.id],
      (index) => answer({ groups: { ...groups, [group.id]: index } }),
    ),
  );
}

function questionOf({ grouping, written }: UnknownGroup): string {
  if (!written) return msg('Which division is for those who name none?');
  return grouping === 'division'
    ? msg(str`Which division is ${quote(written)}?`)
    : msg(str`Which squad is ${quote(written)}?`);
}

/** Asks what to do about each entry of which the sheet says something else. */
export function differenceChoices(
  differences: readonly Difference[],
  { verdicts }: SignUpAnswers,
  answer: Answer,
): unknown {
  const cell = ({ id, entry, changes, offered, verdict }: Difference): unknown => html`
    <div class="stack difference">
      ${choice(
        joined([`${entryName(entry)}.`, ...changes]),
        offered.map((value) => ({ value, label: VERDICTS[value] })),
        verdicts?.[id] ?? verdict,
        (said) => answer({ verdicts: { ...verdicts, [id]: said } }),
      )}
    </div>
  `;
  return firstRows(msg('Entries that differ'), differences, [{ title: msg('Entry'), cell }]);
}

/** A field for each average that is missing. */
export function averageFields(
  missing: readonly MissingAverage[],
  { averages }: SignUpAnswers,
  answer: Answer,
): unknown {
  if (missing.length === 0) return nothing;
  return html`
    <h3>${msg('Averages to type')}</h3>
    <div class="fields averages">
      ${missing.map(
        ({ label, shownAs, line, written }) => html`
          <uwo-field
            label=${shownAs ?? label}
            keys="numeric"
            .hint=${written ? msg(str`Line ${line} has ${quote(written)}`) : msg(str`Line ${line} has none`)}
            .value=${averages?.[label] ?? ''}
            @input=${(event: Event) => answer({ averages: { ...averages, [label]: typedIn(event) } })}
          ></uwo-field>
        `,
      )}
    </div>
  `;
}
