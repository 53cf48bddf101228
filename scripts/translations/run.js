// `npm run translations [-- TAG]` brings the XLIFF files up to date with the source, and begins
// one for a new language. With `--check` it changes nothing, and fails if any is incomplete.
import { bareText } from './bare-text.js';
import { Localizer, translatedLanguages } from './localizer.js';
import { faultsOf, staleIn } from './faults.js';
import { sourceFiles } from './sources.js';

const [asked] = process.argv.slice(2);
const isCheck = asked === '--check';
const added = asked && !isCheck ? Intl.getCanonicalLocales(asked) : [];
const localizer = new Localizer({ languages: [...new Set([...translatedLanguages(), ...added])] });

const ADVICE = {
  markup: 'is not in a message',
  string: 'is not in a message',
  'too early': 'is worded only once; use phrase() or call it when drawing',
};

const faults = [
  ...faultsOf(localizer),
  ...(isCheck ? staleIn(localizer) : []),
  ...sourceFiles().flatMap((file) =>
    bareText(file).map(({ line, text, kind }) => `${file}:${line}: ${text} ${ADVICE[kind]}.`),
  ),
];

if (!isCheck) await localizer.writeInterchangeFiles();
for (const fault of faults) console.log(fault);
if (isCheck && faults.length > 0) {
  console.log('Run npm run translations, and see docs/develop/languages.md.');
  process.exitCode = 1;
}
