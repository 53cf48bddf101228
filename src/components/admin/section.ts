import type { ReadableAtom } from 'nanostores';
import type { Wording } from '../../language/phrase.ts';
import type { Registry } from '../../plugins/registry.ts';

/** What a section is told each time it is drawn. */
export interface Visit {
  /** The address after the section's id: `#players/abc` gives `['abc']`. */
  path: string[];
  plugins: Registry;
}

/** One entry of the admin page's navigation, at the address `#id`. */
export interface AdminSection {
  id: string;
  title: Wording;
  /** The text of an SVG that is drawn in one colour. */
  icon?: string;
  /** While this is false the section has no tab, but its address still opens it. */
  shown?: ReadableAtom<boolean>;
  /** Called when the section is first opened. `page` gives a Lit template or an element. */
  load(): Promise<{ page(visit: Visit): unknown }>;
}
