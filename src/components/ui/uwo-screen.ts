import back from '@phosphor-icons/core/bold/arrow-left-bold.svg?raw';
import palette from '@phosphor-icons/core/bold/palette-bold.svg?raw';
import power from '@phosphor-icons/core/bold/power-bold.svg?raw';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { msg } from '../../language/say.ts';
import { barButton } from './buttons.ts';
import { send } from './send.ts';
import { barStyles, baseStyles } from './styles.ts';

/** A smaller heading that may wrap once, and makes the bar no taller. */
const twoLines = css`
  display: -webkit-box;
  padding-block: 0.125rem;
  line-height: 1.375rem;
  white-space: normal;
  text-wrap: balance;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  --heading-size: 1rem;
`;

/**
 * The frame of every kiosk screen: a bar with Back, the heading, Look and Quit, over the content.
 * Unless a screen stops them, the kiosk answers its events.
 *
 * @slot - The content. It fills the rest of the screen, and scrolls if it must.
 * @slot tools - More buttons for the bar.
 * @fires back - The kiosk goes to its first screen.
 * @fires look - The kiosk offers its skins and sound.
 * @fires quit - The kiosk asks whether to quit.
 */
@customElement('uwo-screen')
export class UwoScreen extends LitElement {
  @property() heading = '';

  @query('h1') private headline!: HTMLElement;

  static override styles = [
    baseStyles,
    barStyles,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        height: 100%;
      }
      header {
        isolation: isolate;
      }
      /* After a failed save the centre's status is hidden, since it would be misleading. */
      uwo-saving[state='failed'] + uwo-centre-state,
      :not(:defined) {
        display: none;
      }
      /* What is left of a sale takes the room of the buttons' words, and not of the party's name. */
      uwo-lane-visit[sold] ~ * {
        --bar-words: none;
      }
      header:has(uwo-lane-visit[sold]) h1.clip {
        ${twoLines}
      }
      @media (width >= 640px) {
        .word {
          display: var(--bar-words, inline);
        }
      }
      main {
        position: relative;
        overflow: auto;
        padding: 0.625rem 0.75rem;
      }
      @media (orientation: portrait) {
        /* A centre's lane has more buttons, which must leave the heading some room. */
        header:has(uwo-centre-state[state]) {
          gap: 0;
        }
        uwo-centre-state[state] ~ .button .word {
          display: none;
        }
        h1.clip {
          ${twoLines}
        }
      }
      @media (width < 640px) {
        h1 {
          padding-inline: 0.25rem;
          --heading-size: 1rem;
        }
        /* The bar has no room to say that all is well. */
        uwo-centre-state:is([state='saved'], [state='sending']) {
          display: none;
        }
        main {
          padding: 0.5rem;
        }
      }
      /* On a phone, those buttons and a sale fill the bar, so the heading has a line of its own. */
      @media (width < 480px) {
        header:has(uwo-lane-visit[sold]) {
          flex-wrap: wrap;
          justify-content: space-between;
        }
        header:has(uwo-lane-visit[sold]) h1 {
          flex-basis: 100%;
          order: 1;
          text-align: center;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <header class="row">
        ${barButton(msg('Back'), back, () => send(this, 'back'))}
        <h1 class="heading clip" tabindex="-1">${this.heading}</h1>
        <uwo-saving></uwo-saving>
        <uwo-centre-state></uwo-centre-state>
        <uwo-lane-visit></uwo-lane-visit>
        <slot name="tools"></slot>
        ${barButton(msg('Look'), palette, () => send(this, 'look'))}
        ${barButton(msg('Quit'), power, () => send(this, 'quit'))}
      </header>
      <main><slot></slot></main>
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    // A new screen says its name, and the keyboard starts from its top.
    if (changed.has('heading')) this.headline.focus();
  }
}
