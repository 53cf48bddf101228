import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../language/say.ts';
import { doubtAboutDate, isDate } from '../../../league/seasons/calendar.ts';
import {
  realSides,
  rulingOn,
  teamsIn,
  type Decision,
  type Match,
  type Side,
} from '../../../league/seasons/match.ts';
import type { Person, Season } from '../../../league/seasons/season.ts';
import { dropDown } from '../../ui/admin/form-parts.ts';
import { ask } from '../../ui/ask.ts';
import type { FormController } from '../../ui/form-controller.ts';
import { gridOf } from './score-grid.ts';

type Cell = `score/${string}`;

/** A match's sheet as it is filled in. Each score is a value of its own, so a stale save merges. */
export interface MatchForm {
  [cell: Cell]: string;
  /** Those who were added to the sheet here. */
  added: { team: string; person: Person }[];
  /** Each exchanges a place with the next, in one game or in all. Both count from 0. */
  swaps: { team: string; place: number; game?: number }[];
  postponed: boolean;
  date: string;
  /** The forfeiting teams' keys, sorted and parted by a space. */
  forfeits: string;
}

/** Names one bowler's score in one game, which counts from 0. */
export function cellOf({ team }: Side, person: Person, game: number): Cell {
  return `score/${team.key}/${person.key}/${game}`;
}

/** The form of a match as it is stored. */
export function matchFormOf(match: Match | undefined): MatchForm {
  const { postponed, forfeits = [] } = match ? rulingOn(match) : {};
  const form: MatchForm = {
    added: [],
    swaps: [],
    postponed: Boolean(postponed),
    date: postponed?.to ?? '',
    forfeits: forfeits.join(' '),
  };
  for (const side of match?.sides ?? []) {
    for (const { person, cells } of gridOf(side)) {
      cells.forEach((text, game) => (form[cellOf(side, person, game)] = text));
    }
  }
  return form;
}

/** The ruling that a form stands for, or nothing if the match has that one already. */
export function changedRuling(form: MatchForm, match: Match): Decision | undefined {
  const ruling = {
    postponed: form.postponed ? { to: form.date || undefined } : undefined,
    forfeits: form.forfeits.split(' ').filter(Boolean),
  };
  return JSON.stringify(ruling) === JSON.stringify(rulingOn(match)) ? undefined : ruling;
}

/** True if a match's new date is a likely one, or the user says that it is meant. */
export async function isDateMeant(season: Season, date: string): Promise<boolean> {
  const doubt = isDate(date) && doubtAboutDate(season, date);
  if (!doubt) return true;
  const meant = await ask({
    heading: msg('Is the new date right?'),
    message: doubt,
    answers: [
      { label: msg('Change it'), value: false, look: 'primary' },
      { label: msg('Save this date'), value: true },
    ],
  });
  return meant ?? false;
}

/** The fields that postpone a match or have it forfeited. They need `seasonStyles`. */
export function rulingFields(
  form: FormController<MatchForm, Match | undefined>,
  match: Match,
): TemplateResult {
  const { postponed, forfeits } = form.values;
  const teams = [
    ['', match.bye ? msg('Nobody') : msg('Neither team')],
    ...realSides(match).map(({ team, name }) => [team.key, name] as const),
    ...(match.bye ? [] : [[teamsIn(match).sort().join(' '), msg('Both teams')] as const]),
  ] as const;
  const nights = [
    [false, msg('As scheduled')],
    [true, msg('Postponed')],
  ] as const;
  const hint = msg('Empty until one is agreed');
  return html`
    <div class="fields">
      ${dropDown(msg('Night'), nights, postponed, (chosen) => form.set({ postponed: chosen }, ['date']))}
      ${postponed ? form.field('date', { label: msg('New date'), type: 'date', hint }) : nothing}
      ${dropDown<string>(msg('Forfeited by'), teams, forfeits, (keys) => form.set({ forfeits: keys }))}
    </div>
  `;
}
