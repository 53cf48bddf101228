// A CouchDB gives its reasons in English only, and a machine stores them as they came. So they are
// codes, like any phrase's: the write check's of every release, the host's, and CouchDB's own.
import { inEnglish, phrase, str, type Wording } from '../../language/phrase.ts';

const REASONS = [
  phrase('A display only reads.'),
  phrase('A lane writes only under its own name.'),
  phrase('A lane stores no attachments.'),
  phrase('Only games belong here.'),
  phrase('Only the desk can delete a game.'),
  phrase('Only the desk deletes a game.'),
  phrase('This game belongs to another lane.'),
  phrase('A game says how often it was moved.'),
  phrase('The desk has deleted this game.'),
  phrase('Only the desk erases a record.'),
  phrase('The host stores no attachments.'),
  phrase('You are not a db or server admin.'),
  phrase('Name or password is incorrect.'),
  phrase('Account is temporarily locked due to multiple authentication failures.'),
];

/** Each makes its phrase of what the pattern finds: the names of collections and fields, or a count. */
const WITH_VALUES: [RegExp, (...found: string[]) => Wording][] = [
  [/^A lane may not add (\S+)\.$/, (name) => phrase(str`A lane may not add ${name}.`)],
  [/^A lane may not edit (\S+)\.$/, (name) => phrase(str`A lane may not edit ${name}.`)],
  [/^A lane may not remove (\S+)\.$/, (name) => phrase(str`A lane may not remove ${name}.`)],
  [
    /^A lane may not edit this one of the (\S+)\.$/,
    (name) => phrase(str`A lane may not edit this one of the ${name}.`),
  ],
  [
    /^A lane may not remove this one of the (\S+)\.$/,
    (name) => phrase(str`A lane may not remove this one of the ${name}.`),
  ],
  [
    /^A lane may not add this one of the (\S+)\.$/,
    (name) => phrase(str`A lane may not add this one of the ${name}.`),
  ],
  [
    /^A lane may only set the (\S+) of (\S+) to (\S+)\.$/,
    (field, name, value) => phrase(str`A lane may only set the ${field} of ${name} to ${value}.`),
  ],
  [
    /^A record has at most (\d+) conflicting versions\.$/,
    (most) => phrase(str`A record has at most ${most} conflicting versions.`),
  ],
];

/** The phrase for a server's reason. One that is not known is shown as it came. */
export function serverReason(reason: string): Wording {
  for (const [pattern, word] of WITH_VALUES) {
    const found = pattern.exec(reason);
    if (found) return word(...found.slice(1));
  }
  return REASONS.find((known) => inEnglish(known) === reason) ?? reason;
}
