import pencil from '@phosphor-icons/core/bold/pencil-simple-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import type { Line } from '../../../league/games/game-record.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { findGame, gameProfile, type GameProfile } from '../../../storage/history/index.ts';
import {
  correctGame,
  previewCorrection,
  whyNotCorrected,
} from '../../../storage/finished-games/index.ts';
import { read } from '../../../storage/db/index.ts';
import { numberOf } from '../../ui/admin/form-parts.ts';
import { confirm, inform } from '../../ui/ask.ts';
import { pictureButton } from '../../ui/buttons.ts';
import { FormController } from '../../ui/form-controller.ts';
import '../../ui/uwo-dialog.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import { scoresOf } from './remove-game.ts';

/** What is typed for each line, by its `lineId`. Null marks a line to remove. */
type Typed = Record<string, string | null>;

/** The button on a game's page, and the dialog in which its scores are corrected or removed. */
@customElement('uwo-game-correction')
export class UwoGameCorrection extends LitElement {
  @property({ attribute: false }) game!: GameProfile;
  @property({ attribute: false }) plugins!: Registry;

  @state() private open = false;

  private readonly form = new FormController<Typed, GameProfile>(this, {
    subject: phrase('this game’s scores'),
    source: () => this.game,
    initial: ({ lines }) =>
      Object.fromEntries(lines.map((line, at) => [lineId(line, at), String(line.total)])),
    reread: async (seen) => (await gameProfile(seen.key)) ?? seen,
    conflict: (latest) =>
      msg(
        str`Not saved: this game, or a season or tournament that uses it, was changed elsewhere. It now reads “${scoresOf(latest)}”. Save again to make your changes to that.`,
      ),
    onDiscard: () => this.close(),
  });

  static override styles = [
    deskStyles,
    css`
      :host {
        display: contents;
      }
      .lines {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
        align-items: start;
        gap: 0.75rem 1.5rem;
        overflow: auto;
        margin: -0.4rem;
        padding: 0.4rem;
      }
      .form {
        max-height: calc(100dvh - 10.5rem);
      }
      .line {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        grid-template-rows: 1fr auto auto;
        gap: 0.2rem 0.5rem;
        overflow-wrap: anywhere;
      }
      /* The name, the score and its error take a row each, so the button stays beside the score. */
      .line > :first-child {
        display: grid;
        grid-row: 1 / 4;
        grid-template-rows: subgrid;
        align-items: end;
      }
      .line > button {
        grid-area: 2 / 2;
      }
      .removed span {
        align-self: center;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      ${pictureButton(msg('Correct scores'), pencil, () => this.begin())}
      ${this.open ? this.dialog() : nothing}
    `;
  }

  private dialog(): TemplateResult {
    const { form } = this;
    const cancel = (): Promise<void> => form.leave(() => this.close());
    return html`
      <uwo-dialog
        heading=${msg('Correct scores')}
        .style=${'--dialog-width: 40rem'}
        @dismiss=${cancel}
        @enter=${this.save}
      >
        <div class="form stack">
          <div class="lines">${form.seen.lines.map((line, at) => this.line(line, at))}</div>
          ${form.status()}
        </div>
        <button slot="actions" class="button quiet" @click=${cancel}>${msg('Cancel')}</button>
        <button slot="actions" class="button primary" @click=${this.save}>${msg('Save')}</button>
      </uwo-dialog>
    `;
  }

  private line(line: Line, at: number): TemplateResult {
    const { form } = this;
    const [id, name] = [lineId(line, at), fullName(line)];
    const value = form.values[id] ?? null;
    const set = (text: string | null): void => form.set({ [id]: text }, [String(at)]);
    const [verb, label, toggled] =
      value === null
        ? [msg('Keep'), msg(str`Keep the score of ${name}`), String(line.total)]
        : [msg('Remove'), msg(str`Remove the score of ${name}`), null];
    return html`
      <div class="line">
        ${
          value === null
            ? html`<p class="removed">
                <b>${name}</b> <span class="error">${msg(str`${line.total} will be removed`)}</span>
              </p>`
            : form.field(String(at), { label: name, keys: 'numeric', autofocus: !at, value, set })
        }
        <button
          class="button"
          aria-label=${label}
          ?hidden=${form.seen.lines.length === 1}
          @click=${() => set(toggled)}
        >
          ${verb}
        </button>
      </div>
    `;
  }

  /** Opens the dialog, or says why the game cannot be corrected before anything is typed. */
  private async begin(): Promise<void> {
    const message = await read(async (view) => {
      const game = await findGame(view, this.game.key);
      return game && whyNotCorrected(view, game);
    }).catch(sayError);
    if (message) await inform(msg('Cannot be corrected'), message);
    else this.open = true;
  }

  private async save(): Promise<void> {
    if (!this.form.dirty) return this.close();
    const saved = await this.form.submit(async (typed, { key, version, lines }) => {
      const texts = lines.map((line, at) => typed[lineId(line, at)] ?? null);
      const totals = texts.map((text) => (text === null ? null : numberOf(text)));
      const correction = { key, version, totals };
      const effects = await previewCorrection(correction, this.plugins);
      const removals = lines.flatMap((line, at) =>
        totals[at] === null ? msg(str`${fullName(line)}’s ${line.total} is removed for good.`) : [],
      );
      const message = [...removals, ...effects].join(' ');
      if (message && !(await confirm(msg('Save this correction?'), message, msg('Correct'))))
        return false;
      return correctGame(correction, this.plugins, effects);
    });
    if (!saved) return;
    this.close();
    tell(msg('Corrected the game.'));
  }

  private close(): void {
    this.open = false;
    this.form.reset();
  }
}

/** Names a line by its bowler, so that what is typed stays theirs if another line is removed elsewhere. */
function lineId({ playerKey }: Line, at: number): string {
  return playerKey ?? `line-${at}`;
}
