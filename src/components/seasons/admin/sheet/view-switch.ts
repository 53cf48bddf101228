import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { toggleButton } from '../../../ui/buttons.ts';
import { recall, remember } from '../../../ui/history-state.ts';

type Titled<View> = readonly [view: View, title: Wording];

/** The choice between the views that share a tab. It outlasts Back and a reload. */
export class ViewSwitch<View extends string> {
  shown: View;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly views: readonly [Titled<View>, ...Titled<View>[]],
  ) {
    [this.shown] = views.find(([view]) => view === recall('season-view')) ?? views[0];
  }

  /** A button for each view. */
  buttons(): TemplateResult {
    const show = (view: View): void => {
      this.shown = view;
      remember('season-view', view);
      this.host.requestUpdate();
    };
    return html`
      <div class="actions" role="group" aria-label=${msg('Show')}>
        ${this.views.map(([view, title]) => toggleButton(title, view === this.shown, () => show(view)))}
      </div>
    `;
  }
}
