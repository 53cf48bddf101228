import type { LoungeGame } from '../contracts.ts';

/**
 * The part of `plugins/host.ts` that later releases will keep, with Lit. It is written out so that
 * a plugin's author needs none of our packages' types.
 */
export interface LoungeHost {
  LitElement: new () => HTMLElement & { requestUpdate(): void };
  html(strings: TemplateStringsArray, ...values: unknown[]): unknown;
  css(strings: TemplateStringsArray): unknown;
  /** The classes of the kiosk's screens, in the skin that is worn. */
  baseStyles: unknown;
  /** The same, for a section of the admin page. */
  deskStyles: unknown;
  /** Draws the text of an SVG at the size and colour of the text round it. */
  icon(svg: string): unknown;
  /** Asks in a dialog. Gives the chosen answer's value, or nothing if it is dismissed. */
  ask<Answer>(question: {
    heading: string;
    message: string;
    answers: { label: string; value: Answer }[];
  }): Promise<Answer | undefined>;
  /** The tag of the page's language, such as `fr-CA`. */
  language(): string;
  /** English text in the page's language, by the game's `translations`. Call it when drawing. */
  translate(text: string): string;
  /** Sends an event up to the page. `leave` goes back to the first screen. */
  send(from: EventTarget, type: string): boolean;
  /** This machine's own store, which is not backed up. Begin each key with the game's id. */
  device: { get(key: string): Promise<unknown>; set(key: string, value: unknown): Promise<void> };
}

/** A lounge game from outside. It is handed the host, and shown under the kiosk's own bar. */
export interface OutsideGame extends Omit<LoungeGame, 'loadScreen' | 'loadAdmin'> {
  loadScreen(host: LoungeHost): HTMLElement | Promise<HTMLElement>;
  loadAdmin?(host: LoungeHost): HTMLElement | Promise<HTMLElement>;
}
