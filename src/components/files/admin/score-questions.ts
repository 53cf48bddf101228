import { html, nothing, type TemplateResult } from 'lit';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Matches } from '../../../league/files/import/name-matcher.ts';
import type {
  FileReading,
  Problem,
  ProblemCode,
  ReadOptions,
  ScoreOptions,
} from '../../../league/files/rows.ts';
import { localTime } from '../../../league/local-time.ts';
import type { Keyed } from '../../../league/problems.ts';
import type { Player } from '../../../league/roster/player.ts';
import { choice, type Option } from '../../ui/uwo-choice.ts';
import './uwo-first-night.ts';
import './uwo-whose-scores.ts';

/** All that the user has said about how to read a file of scores, and who its bowlers are. */
export type HowToRead = Omit<ScoreOptions, 'onProgress' | 'language' | 'today'> & {
  matches?: Matches;
};

type Answer = (answer: HowToRead) => void;
type Chosen = 'dateOrder' | 'keepUnlikelyDates' | 'subMarks';

const CHOICES: { name: Chosen; code: ProblemCode; options: Option<unknown>[] }[] = [
  {
    name: 'dateOrder',
    code: 'date-order',
    options: [
      { value: 'dmy', label: phrase('Day first'), detail: phrase('03/04 is 3 April') },
      { value: 'mdy', label: phrase('Month first'), detail: phrase('03/04 is March 4') },
    ],
  },
  {
    name: 'keepUnlikelyDates',
    code: 'unlikely-date',
    options: [
      {
        value: false,
        label: phrase('Leave those rows out'),
        detail: phrase('Mend the file, and import it again'),
      },
      { value: true, label: phrase('The dates are right') },
    ],
  },
  {
    name: 'subMarks',
    code: 'sub-marks',
    options: [
      {
        value: 'row-bowler',
        label: phrase('The bowler on that row'),
        detail: phrase('As a substitute'),
      },
      {
        value: 'someone-else',
        label: phrase('Someone in their place'),
        detail: phrase('You say who, below'),
      },
    ],
  },
];

/** Asks what a file of scores does not say. An answered question stays, so that it can be changed. */
export class ScoreQuestions {
  private readonly asked = new Map<Chosen, Problem | undefined>();
  private reading?: FileReading<unknown>;

  /** Reads a file with the answers so far, and notes what it asks. */
  async read<Row>(
    reader: (file: Uint8Array, options: ScoreOptions) => Promise<FileReading<Row>>,
    bytes: Uint8Array,
    answers: HowToRead,
    options: ReadOptions,
  ): Promise<FileReading<Row>> {
    const today = localTime(new Date()).date;
    const reading = await reader(bytes, { ...answers, ...options, today });
    // A file that cannot be opened leaves the preview of the one before.
    if (reading.columns.length === 0) return reading;
    this.reading = reading;
    for (const { name, code } of CHOICES) if (!answers[name]) this.asked.set(name, this.open(code));
    return reading;
  }

  /** Whether some question has no answer yet. */
  waiting(answers: HowToRead): boolean {
    const isOpen = (name: Chosen): boolean =>
      Boolean(this.asked.get(name)) && answers[name] === undefined;
    return this.holdsRowsBack || CHOICES.some(({ name }) => isOpen(name));
  }

  /** Whether the rows cannot be read until a question is answered, so that there is no preview. */
  get holdsRowsBack(): boolean {
    return (['first-night', 'whose', 'date-order'] as const).some((code) => this.open(code));
  }

  render(answers: HowToRead, answer: Answer): TemplateResult {
    return html`
      ${this.firstNight(answers, answer)} ${this.whose(answers, answer)}
      ${CHOICES.map(({ name, options }) => {
        const question = this.asked.get(name);
        if (!question) return nothing;
        const label = msg(str`Line ${question.line}: ${question.message}`);
        return choice(label, options, answers[name], (value) => answer({ [name]: value }));
      })}
    `;
  }

  private open(wanted: ProblemCode): Problem | undefined {
    return this.reading?.problems.find(({ code }) => code === wanted);
  }

  private openOrAnswered(wanted: ProblemCode): Problem | undefined {
    return this.open(wanted) ?? this.reading?.answered?.find(({ code }) => code === wanted);
  }

  private firstNight({ firstNight, nightsOff = [] }: HowToRead, answer: Answer): unknown {
    const question = this.openOrAnswered('first-night');
    if (!question) return nothing;
    return html`<uwo-first-night
      .question=${question.message}
      .firstNight=${firstNight}
      .nightsOff=${nightsOff}
      .lastWeek=${this.reading?.lastWeek}
      @nights-change=${({ detail }: CustomEvent<HowToRead>) => answer(detail)}
    ></uwo-first-night>`;
  }

  private whose({ bowler, matches }: HowToRead, answer: Answer): unknown {
    const question = this.openOrAnswered('whose');
    if (!question) return nothing;
    // The match tells the chosen player from a namesake.
    const choose = ({ detail: player }: CustomEvent<Keyed<Player>>): void =>
      answer({ bowler: fullName(player), matches: { ...matches, [fullName(player)]: player.key } });
    return html`<uwo-whose-scores
      .question=${question.message}
      .bowler=${bowler}
      @bowler-change=${choose}
    ></uwo-whose-scores>`;
  }
}
