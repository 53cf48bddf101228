import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A press that moves less than this is a tap. */
const SLOP_PX = 7;

/** What a drag needs of the element in which it happens. */
export interface DragRules<Place> {
  allowed(): boolean;
  placeAt(x: number, y: number): Place | undefined;
  drop(id: number, place: Place | undefined): void;
}

/**
 * Drags whatever carries `data-tile`, by finger, pen or mouse. The ghost follows the pointer
 * directly, and the host is redrawn only when the place under it changes.
 */
export class DragController<Place> implements ReactiveController {
  /** The id of the tile being dragged. */
  carried?: number;
  place?: Place;
  private listening?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly rules: DragRules<Place>,
    private readonly ghost: () => HTMLElement,
  ) {
    host.addController(this);
    host.addEventListener('pointerdown', (event) => this.press(event));
  }

  hostDisconnected(): void {
    this.end();
  }

  private press(start: PointerEvent): void {
    const handle = start.composedPath().find((node) => (node as HTMLElement).dataset?.tile);
    if (!handle || start.button !== 0 || this.listening || !this.rules.allowed()) return;
    const id = Number((handle as HTMLElement).dataset.tile);
    const { signal } = (this.listening = new AbortController());
    const on = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      act: (at: PointerEvent) => void,
    ): void =>
      addEventListener(type, (event) => event.pointerId === start.pointerId && act(event), {
        signal,
      });

    on('pointermove', ({ clientX: x, clientY: y }) => {
      const distance = Math.hypot(x - start.clientX, y - start.clientY);
      if (this.carried !== undefined || distance > SLOP_PX) this.carry(id, x, y);
    });
    on('pointerup', ({ clientX: x, clientY: y }) => {
      if (this.carried !== undefined) {
        this.rules.drop(id, this.rules.placeAt(x, y));
        swallowClick();
      }
      this.end();
    });
    on('pointercancel', () => this.end());
  }

  private carry(id: number, x: number, y: number): void {
    this.ghost().style.translate = [x, y].map((length) => `${length}px`).join(' ');
    const place = this.rules.placeAt(x, y);
    if (id === this.carried && JSON.stringify(place) === JSON.stringify(this.place)) return;
    this.carried = id;
    this.place = place;
    this.host.requestUpdate();
  }

  private end(): void {
    this.listening?.abort();
    this.listening = this.carried = this.place = undefined;
    this.host.requestUpdate();
  }
}

/** A short drag is followed by a click, which would pick the tile up again. */
function swallowClick(): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  addEventListener('click', (event) => event.stopPropagation(), options);
  for (const type of ['click', 'pointerdown', 'keydown'])
    addEventListener(type, () => done.abort(), options);
}
