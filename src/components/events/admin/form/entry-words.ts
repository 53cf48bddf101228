import { phrase, str } from '../../../../language/phrase.ts';
import type { RecordWords } from '../../../ui/admin/record-form.ts';

const BOWLER: RecordWords = {
  subject: phrase('this bowler'),
  add: phrase('Add a bowler'),
  edit: phrase('Edit bowler'),
  changed: (now) =>
    phrase(str`Not saved: this bowler was changed elsewhere, and now reads “${now}”.`),
  deleted: phrase('Not saved: this bowler was deleted elsewhere. Save again to add a new one.'),
};

const PAIR: RecordWords = {
  subject: phrase('this pair'),
  add: phrase('Add a pair'),
  edit: phrase('Edit pair'),
  changed: (now) =>
    phrase(str`Not saved: this pair was changed elsewhere, and now reads “${now}”.`),
  deleted: phrase('Not saved: this pair was deleted elsewhere. Save again to add a new one.'),
};

const TEAM: RecordWords = {
  subject: phrase('this team'),
  add: phrase('Add a team'),
  edit: phrase('Edit team'),
  changed: (now) =>
    phrase(str`Not saved: this team was changed elsewhere, and now reads “${now}”.`),
  deleted: phrase('Not saved: this team was deleted elsewhere. Save again to add a new one.'),
};

/** What the entry form says, by how many bowlers an entry has. */
export function entryWords(size: number): RecordWords {
  return [BOWLER, PAIR][size - 1] ?? TEAM;
}
