import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import '../../ui/uwo-notice.ts';

const PARTS = {
  averages: () => import('./uwo-season-averages.ts'),
  form: () => import('./uwo-season-form.ts'),
  manage: () => import('./uwo-season-manage.ts'),
  match: () => import('./uwo-match-page.ts'),
  schedule: () => import('./uwo-season-schedule.ts'),
  sheet: () => import('./uwo-sheet-page.ts'),
  waiting: () => import('./uwo-waiting-games.ts'),
};

/** Draws a part of the section once its code has come, so that the standings wait for none of it. */
export function onceLoaded(part: keyof typeof PARTS, content: TemplateResult): unknown {
  const drawn = PARTS[part]().then(
    () => content,
    () =>
      html`<uwo-notice tone="error"
        >This could not be loaded. Start UWOBowl again, and reload.</uwo-notice
      >`,
  );
  return keyed(part, until(drawn));
}
