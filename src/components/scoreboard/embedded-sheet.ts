import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { FULL_GAME } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { str } from '../../language/phrase.ts';
import { msg, pageLanguage, setPageLanguage } from '../../language/say.ts';
import { intl } from '../../language/wording.ts';
import { ScoreSheet } from './score-sheet.ts';
import { lineAtTurn } from './line-at-turn.ts';
import { languageAround, withHosts } from './sheet-language.ts';
import { writtenLines } from './written-lines.ts';

const MOST_FRAMES = 100;

/** The score sheet on someone else's page: it also reads plain HTML, and says what is wrong with it. */
export abstract class EmbeddedSheet extends ScoreSheet {
  @property({ attribute: 'game' }) gameId: string | null = null;

  /** The games that can be named. The first is the default. */
  protected abstract games: PinGame[];
  private linesRead = this.lines;
  private problem?: string;
  private readonly watcher = new MutationObserver(() => this.requestUpdate());

  static override styles = [
    ...ScoreSheet.styles,
    css`
      /* A container has no width of its own, so in a flex row it would vanish. */
      :host {
        width: 100%;
      }
      /* The page can restyle the host, but not this. */
      .container {
        all: initial;
        display: flex;
        flex-direction: column;
        align-self: stretch;
        min-height: 0;
        container-type: inline-size;
        font-size: var(--uwo-sheet-size, 14px);
        visibility: inherit;
        --ring: initial;
      }
      /* A game in play stays within the window, but always has room for six bowlers. */
      @media screen {
        .in-play .sheet {
          max-height: max(100vh - 2em, 6 * var(--uwo-sheet-row, 3em) + 2.8em);
        }
      }
      td.problem span {
        position: sticky;
        left: calc(var(--name-width) + 0.6em);
      }
      .sheet.problem {
        height: auto;
        padding: 0.6em;
        color: var(--alarm);
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.watcher.observe(this, { childList: true, characterData: true, subtree: true });
    for (const element of withHosts(this)) {
      this.watcher.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.watcher.disconnect();
  }

  /** Each sheet has its own language, which stands in for the page's while the sheet is drawn. */
  protected override performUpdate(): void {
    const before = pageLanguage();
    setPageLanguage(languageAround(this));
    try {
      super.performUpdate();
    } finally {
      setPageLanguage(before);
    }
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // Frameworks set a property where HTML has an attribute, so the property may be an id too.
    const given: unknown = this.game;
    if (typeof given === 'string') this.gameId = given;
    if (typeof given === 'string' || !given || changed.get('gameId') !== undefined) {
      this.game = this.games.find(({ id }) => id === (this.gameId?.trim().toLowerCase() ?? id));
    }
    this.frames = Number(this.frames ?? FULL_GAME);
    this.lines ??= this.linesRead;
    this.problem = this.findProblem();
    // Lines that were set as a property win over those in the text.
    if (this.game && !this.problem && this.lines === this.linesRead) {
      this.lines = this.linesRead = writtenLines(this, this.game, this.frames);
    }
    this.followed =
      this.game && !this.problem ? lineAtTurn(this.game, this.lines, this.frames) : undefined;
  }

  override render(): TemplateResult {
    const problem = html`<div class="sheet problem" part="sheet" role="alert">
      ${this.problem}
    </div>`;
    return html`<div
      class="container ${this.followed === undefined ? '' : 'in-play'}"
      lang=${pageLanguage().tag}
    >
      ${this.problem ? problem : super.render()}
    </div>`;
  }

  private findProblem(): string | undefined {
    const { game, frames, lines } = this;
    if (!game) {
      const either = intl<Intl.ListFormat>(pageLanguage(), 'ListFormat', { type: 'disjunction' });
      const [asked, known] = [String(this.gameId), either.format(this.games.map(({ id }) => id))];
      return msg(str`There is no game “${asked}”. Use ${known}.`);
    }
    if (!Array.isArray(game.pins)) return msg('The game has no pins.');
    if (!Number.isInteger(frames) || frames < 1 || frames > MOST_FRAMES) {
      return msg(str`The frames must be a whole number from 1 to ${MOST_FRAMES}.`);
    }
    const isList = Array.isArray(lines) && lines.every((line) => Array.isArray(line?.balls));
    // Not translated: these are the names in a program.
    const shape = '{ name, balls }';
    return isList ? undefined : msg(str`The lines must be a list of ${shape}.`);
  }
}
