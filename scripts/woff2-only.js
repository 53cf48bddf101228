/** A PostCSS plugin that drops each font's older WOFF copy. Every browser that runs the app reads WOFF2. */
export const woff2Only = {
  postcssPlugin: 'woff2-only',
  // Before Vite's own plugin, which copies every file that a stylesheet names.
  Once(root) {
    root.walkDecls('src', (source) => {
      source.value = source.value.replace(/,\s*url\([^)]+\.woff['"]?\)\s*format\([^)]+\)/, '');
    });
  },
};
