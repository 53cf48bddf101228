import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { nameOf } from '../../../league/seasons/series.ts';
import { isPresent, type Card } from '../../../league/seasons/season.ts';
import { settleGame, type WaitingGame } from '../../../storage/seasons/index.ts';
import { confirm } from '../../ui/ask.ts';
import { Work } from '../../ui/work.ts';
import { decisionCard, decisionStyles } from '../../ui/admin/decision-card.ts';

/** The scores that an answer erases, and the question that is asked first. */
interface Erasing {
  card: Card;
  question: string;
}

/** Asks the desk about each game that a lane sent after scores were typed, or after the finish. */
@customElement('uwo-waiting-games')
export class UwoWaitingGames extends LitElement {
  @property({ attribute: false }) games: WaitingGame[] = [];

  private readonly work = new Work(this);

  static override styles = decisionStyles;

  override render(): TemplateResult {
    // Keyed, so that each game has new buttons and a double touch cannot answer the next one.
    const questions = repeat(
      this.games,
      ({ bowled }) => bowled.key,
      (game) => this.question(game),
    );
    return html`${questions} ${this.work.status()}`;
  }

  private question(game: WaitingGame): TemplateResult {
    const { season, bowled, typed } = game;
    const heading = msg(
      str`Game ${bowled.game} of ${bowled.teamName}, in week ${bowled.week} of ${season.name}`,
    );
    const button = (label: string, count: boolean, erasing?: Erasing): TemplateResult => {
      const settle = async (): Promise<void> => {
        if (erasing && !(await mayErase(erasing))) return;
        await this.work.run(msg('Settling'), () => settleGame(season.key, game, count));
      };
      return html`<button class="button" @click=${settle}>${label}</button>`;
    };
    const lanes = { text: scoresOn(bowled), note: msg('From the lane') };
    if (!typed?.lines.length) {
      const why = msg('A lane sent it after the season was finished, so it does not count yet.');
      const erasing = { card: bowled, question: msg('Strike it out?') };
      const action = [button(msg('Strike it out'), false, erasing), button(msg('Count it'), true)];
      return decisionCard(heading, why, [{ ...lanes, action }]);
    }
    return decisionCard(
      heading,
      msg('A lane has sent other scores than were typed. The typed ones count for now.'),
      [
        {
          text: scoresOn(typed),
          note: msg('Typed at the desk'),
          action: button(msg('Keep the desk’s'), false),
        },
        {
          ...lanes,
          action: button(msg('Use the lane’s'), true, {
            card: typed,
            question: msg('Use the lane’s?'),
          }),
        },
      ],
    );
  }
}

function mayErase({ card, question }: Erasing): Promise<boolean> {
  return confirm(
    question,
    msg(str`These scores are erased: ${scoresOn(card)}.`),
    msg('Erase them'),
  );
}

function scoresOn({ lines }: Card): string {
  return lines
    .filter(({ as }) => as !== 'vacant')
    .map((line) =>
      isPresent(line) ? `${say(nameOf(line))} ${line.score}` : msg(str`${nameOf(line)} absent`),
    )
    .join(', ');
}
