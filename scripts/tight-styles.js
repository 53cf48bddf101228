/**
 * A Vite plugin that drops the comments and layout of Lit's `css` templates, which a minifier
 * takes for ordinary text. A template with anything interpolated is left as it is.
 */
export function tightStyles() {
  const tighten = (styles) =>
    styles
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/([{};])\s*\n\s*/g, '$1')
      .replace(/\s*\n\s*/g, ' ');
  return {
    name: 'tight-styles',
    apply: 'build',
    transform: {
      filter: { id: /src.*\.ts$/, code: 'css`' },
      handler: (code) => ({ code: code.replace(/\bcss`[^`$]*`/g, tighten), map: null }),
    },
  };
}
