import type { Translations } from '../language/plugin-translations.ts';

/** A look for every page. */
export interface Skin {
  /** Stored in the settings, so it never changes. */
  id: string;
  title: string;
  description?: string;
  translations?: Translations;
  /** CSS for the document, which binds the role tokens on `[data-skin='<id>']`. */
  roles: string;
  /** CSS for the pictures: the backdrop, the sign, the pins and the call-outs. */
  art?: string;
}
