import { html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { sayError } from '../../language/say.ts';
import { liveQuery, StorageError, type Live } from '../../storage/db/index.ts';
import './uwo-notice.ts';
import './uwo-out-of-reach.ts';

type Collections = readonly { name: string }[];

/** Reruns an element's query when its subject changes, and when any tab changes the league. */
export class LiveController<Subject, Value> implements ReactiveController {
  private live: Live<Value> = { loading: true };
  private answered = false;
  private latest?: { value: Value };
  private connected = false;
  private watched?: { subject: Subject; stop: () => void };

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly collections: Collections | ((subject: Subject) => Collections),
    private readonly query: (subject: Subject) => Promise<Value>,
    private readonly subject: () => Subject = () => undefined as Subject,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.connected = true;
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const subject = this.subject();
    if (!this.connected || (this.watched && this.watched.subject === subject)) return;
    this.watched?.stop();
    this.live = { loading: true };
    this.answered = false;
    const { collections } = this;
    const followed = typeof collections === 'function' ? collections(subject) : collections;
    const stop = liveQuery(followed, () => this.query(subject)).listen((live) => {
      this.live = live;
      this.answered ||= !live.loading;
      if (!live.loading && !live.error) this.latest = { value: live.value as Value };
      this.host.requestUpdate();
    });
    this.watched = { subject, stop };
  }

  hostDisconnected(): void {
    this.connected = false;
    this.watched?.stop();
    this.watched = undefined;
  }

  /** Draws the answer, or why there is none, or `meanwhile` until the first has come. */
  render(draw: (value: Value) => unknown, meanwhile: unknown = nothing): unknown {
    const { value, error } = this.live;
    if (error instanceof StorageError && error.code === 'out-of-reach') {
      return html`<uwo-out-of-reach .message=${sayError(error)}></uwo-out-of-reach>`;
    }
    if (error) return html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>`;
    return this.answered ? draw(value as Value) : meanwhile;
  }

  /** As `render`, but the last subject's answer stays until the next has come, so nothing jumps. */
  renderLatest(draw: (value: Value) => unknown, meanwhile: unknown = nothing): unknown {
    const { latest } = this;
    return this.render(draw, latest && !this.answered ? draw(latest.value) : meanwhile);
  }
}
