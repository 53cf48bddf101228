// Written by scripts/translations/vite-plugin.js, from the XLIFF files.
declare module 'virtual:catalogues' {
  import type { LocaleModule } from '@lit/localize';

  /** What loads the messages of each language but English, by its tag. */
  export const catalogues: Record<string, () => Promise<LocaleModule>>;
}

declare module 'virtual:inline-catalogues' {
  /** The messages of each language but English, by its tag and then by their ids or codes. */
  export const catalogues: Record<string, Record<string, string>>;
}
