import { css, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { readEventTask } from '../../../league/events/destination.ts';
import { EVENTS, readEvent } from '../../../storage/events/index.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { baseStyles } from '../../ui/styles.ts';
import { moveSigns, moveStyles } from './moves.ts';

/** On the result of a game of qualifying: where its bowlers go next. */
@customElement('uwo-next-lane')
export class UwoNextLane extends LitElement {
  /** The task of the game's destination. */
  @property() task = '';

  private readonly progress = new LiveController(
    this,
    EVENTS,
    readEvent,
    () => readEventTask(this.task)?.event ?? '',
  );

  static override styles = [
    baseStyles,
    moveStyles,
    css`
      :host {
        display: grid;
        z-index: 1;
        justify-self: center;
        gap: 0.25rem;
      }
    `,
  ];

  override render(): unknown {
    const task = readEventTask(this.task);
    return task ? this.progress.render((progress) => moveSigns(progress, task)) : nothing;
  }
}
