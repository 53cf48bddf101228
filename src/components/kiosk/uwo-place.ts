import { css, html, LitElement, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str, type Wording } from '../../language/phrase.ts';
import { msg, sayError } from '../../language/say.ts';
import type { LoungeGame } from '../../plugins/contracts.ts';
import '../ui/uwo-notice.ts';
import '../ui/uwo-screen.ts';

/** A tile of the first screen, and what it leads to. Any lounge game is one. */
export interface Place extends Pick<LoungeGame, 'id' | 'icon' | 'loadScreen'> {
  title: Wording;
  description?: Wording;
  /** A game that was bowled for this place has ended, and the next screen should open on its task. */
  openOn?(task: string): void;
  /** It has no tile, and is reached from another place or offered only at times. */
  unlisted?: true;
}

/** Loads and shows the screen of a place, such as a lounge game, or says why it cannot. */
@customElement('uwo-place')
export class UwoPlace extends LitElement {
  @property({ attribute: false }) place!: Place;

  @state() private screen?: HTMLElement;
  @state() private problem?: string;

  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      height: 100%;
    }
  `;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('place')) void this.load();
  }

  override render(): unknown {
    if (this.screen) return this.screen;
    const { title } = this.place;
    return html`
      <uwo-screen heading=${title}>
        ${
          this.problem === undefined
            ? html`<uwo-notice>${msg('Opening…')}</uwo-notice>`
            : html`<uwo-notice tone="error"
                >${msg(str`${title} could not be opened: ${this.problem}`)}</uwo-notice
              >`
        }
      </uwo-screen>
    `;
  }

  private async load(): Promise<void> {
    this.screen = this.problem = undefined;
    try {
      const screen: unknown = await this.place.loadScreen();
      if (!(screen instanceof HTMLElement)) throw new Error('its screen is not an element.');
      this.screen = screen;
    } catch (error) {
      this.problem = sayError(error);
    }
  }
}
