/** Quoted text, which stays as it is, a comment, or spaces with any sign that needs none round it. */
const LOOSE_CSS =
  /('[^'\n]*'|"[^"\n]*"|\$\{[^}]*\}\s?)|\s*\/\*.*?\*\/\s*|;?\s*([{}])\s*|([:;,])\s+|\s+/gs;

const tightCss = (styles) =>
  styles.replace(LOOSE_CSS, (_, kept, brace, sign) => kept ?? brace ?? sign ?? ' ');

/** A minifier leaves Lit's templates as they are written, with their comments and indentation. */
export const tightTemplates = {
  name: 'tight-templates',
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: /\b(css|html)`/ },
    // A line break stays, so that markup keeps the spaces between its words.
    handler: (code) => code.replace(/(?<![\w.`])css`[^`]*`/g, tightCss).replace(/\n\s+/g, '\n'),
  },
};
