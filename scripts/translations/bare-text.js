// Finds English in the source that no translator would see. A walk of the screens cannot reach
// every error, and this reads them all.
import { MARKERS, treeOf, ts } from './sources.js';

/** Paths under `src/`: what only engineers and plugins' authors read, and the wording code itself. */
const STAYS_ENGLISH = [
  'components/statechart/',
  'language/',
  'launcher/',
  'pages/offline/',
  'pages/statecharts',
  'plugins/checks.ts',
  'plugins/commands.ts',
  'plugins/outside/',
];

/** A comment that excuses the statement or property after it or, as a file's first line, the file. */
const EXCUSE = /\/\/ Not translated: /;

const LOOKS_ENGLISH =
  /^[A-Z][a-z]+(?!\w|-[A-Z])|[A-Za-z]{2} [a-z]{2,}\b|¤ [a-z]{2,}\b|\b[A-Za-z]{2,} ¤/;

const READ_ATTRIBUTE =
  /\s(?:(?:aria-)?label|aria-(?:roledescription|description|valuetext)|title|heading|hint|placeholder|alt|detail|note|message|error)="([^"]*)"/dg;

const UNREAD_MARKUP =
  /<(style|code|kbd)\b.*?<\/\1\s*>|<(\w+)\s[^>]*translate="no".*?<\/\2\s*>|<!--.*?-->/gs;

/** Calls whose text is for programs or engineers. */
const TECHNICAL_CALL =
  /(^|\.)(console\.\w+|querySelector(All)?|closest|matches|matchMedia|setProperty|unsafeCSS|includes|startsWith|(Type|Range)?Error)$/;

const TECHNICAL_PROPERTY = /^(look|class(Name)?|style|transform|easing|font|Content-Type|Accept)$/;

/** A template's text, with each expression blanked so that positions stay those of the source. */
function blanked(template) {
  const start = template.getStart();
  const signs = template.getText().split('');
  if (!ts.isTemplateExpression(template)) return signs.join('');
  let before = template.head;
  for (const { literal } of template.templateSpans) {
    signs.fill('¤', before.end - 2 - start, literal.getStart() + 1 - start);
    before = literal;
  }
  return signs.join('');
}

/** The stretches of a Lit template that a user reads. */
function readInMarkup(template) {
  const text = blanked(template).replace(UNREAD_MARKUP, (whole) =>
    '<'.padEnd(whole.length - 1, '_').concat('>'),
  );
  const between = [...text.matchAll(/(?:^`|>)\s*([^<>`]*?)\s*(?=<|`$)/dg)];
  return [...between, ...text.matchAll(READ_ATTRIBUTE)]
    .filter(([, words]) => /[A-Za-z]{2}/.test(words.replace(/&\w+;|UWOBowl/g, '')))
    .map(({ indices: [, [from, to]] }) => [from, to].map((at) => template.getStart() + at));
}

/** Whether a node and all in it is for programs, or has been excused. */
function isTechnical(node) {
  const { parent } = node;
  if (EXCUSE.test(node.getFullText().slice(0, node.getLeadingTriviaWidth()))) return true;
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isTypeNode(node)) {
    return !ts.isExpressionWithTypeArguments(node);
  }
  if (ts.isTaggedTemplateExpression(node)) return node.tag.getText() === 'css';
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    return ts.isCallExpression(node) && node.arguments.some(ts.isFunctionLike)
      ? false
      : TECHNICAL_CALL.test(node.expression.getText());
  }
  if (ts.isPropertyAssignment(node)) return TECHNICAL_PROPERTY.test(node.name.text ?? '');
  if (ts.isTemplateSpan(node)) {
    const before = node.getSourceFile().text.slice(parent.getStart(), node.pos);
    return /\s(class|style|part|d|transform|viewBox|points)=("[^"]*|\$\{)$/.test(before);
  }
  if (!ts.isStringLiteral(node)) return false;
  const isCompared =
    ts.isBinaryExpression(parent) && /^[!=]==$/.test(parent.operatorToken.getText());
  return isCompared || ts.isCaseClause(parent) || parent.name === node;
}

const isMarker = (node) => ts.isCallExpression(node) && MARKERS.includes(node.expression.getText());

/** Whether code runs as its file loads or its element is made, and not each time it is drawn. */
function runsOnce(node) {
  return !ts.findAncestor(node, ts.isFunctionLike);
}

/** Each piece of a file's English that is no message, and each `msg` that is called too early. */
export function bareText(file) {
  const tree = treeOf(file);
  const staysEnglish = STAYS_ENGLISH.some((path) => file.startsWith(`src/${path}`));
  if (staysEnglish || EXCUSE.test(tree.text.split('\n', 1)[0])) return [];
  const found = [];
  const note = (kind, node, [from, to] = [node.getStart(), node.end]) => {
    const line = tree.getLineAndCharacterOfPosition(from).line + 1;
    found.push({ kind, node, from, to, line, text: tree.text.slice(from, to) });
  };
  const visitValues = (template) => template.templateSpans?.forEach(visit);

  function visit(node) {
    if (!ts.isSourceFile(node) && node.pos > 0 && isTechnical(node)) return;
    if (isMarker(node)) {
      if (node.expression.text.startsWith('msg') && runsOnce(node)) note('too early', node);
      visitValues(node.arguments[0].template ?? {});
    } else if (ts.isTaggedTemplateExpression(node) && /^(html|svg)$/.test(node.tag.getText())) {
      for (const range of readInMarkup(node.template)) note('markup', node, range);
      visitValues(node.template);
    } else if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      if (LOOKS_ENGLISH.test(blanked(node).slice(1, -1))) note('string', node);
      visitValues(node);
    } else if (!ts.isImportDeclaration(node)) ts.forEachChild(node, visit);
  }
  visit(tree);
  return found;
}
