import { str } from '../../../language/phrase.ts';
import { msg, pageLanguage } from '../../../language/say.ts';

/** One page to print or save: its title, its style sheet, and what draws it into a body. */
export interface PrintedPage {
  title: string;
  styles: string;
  drawInto(body: HTMLElement): void;
}

/** Styles that number the pages, in browsers that can. */
export function pageNumbers(): string {
  // Each counter closes the string that the message stands in, and opens it again.
  const [page, pages] = ['" counter(page) "', '" counter(pages) "'];
  const content = msg(str`${page} of ${pages}`);
  return `@page { @bottom-right { content: "${content}"; font: 7.5pt Arial, sans-serif } }`;
}

/** The page as an HTML file that needs nothing else. Names are text in it, never markup. */
export function pageAsFile(page: PrintedPage): File {
  const saved = document.implementation.createHTMLDocument(page.title);
  saved.documentElement.lang = pageLanguage().tag;
  // Not translated: markup.
  saved.head.insertAdjacentHTML('afterbegin', '<meta charset="utf-8">');
  page.drawInto(saved.body);
  removeComments(saved);
  // The styles go in as text, since the content security policy forbids even a detached element.
  const markup = saved.documentElement.outerHTML.replace(
    '</head>',
    () => `<style>${page.styles}</style></head>`,
  );
  // Not translated: markup.
  return new File([`<!doctype html>\n${markup}\n`], `${page.title}.html`, { type: 'text/html' });
}

let lastFrame: HTMLIFrameElement | undefined;

/** Opens the browser's print dialog on the page, from a frame that stays until the next time. */
export function printPage(page: PrintedPage): void {
  lastFrame?.remove();
  lastFrame = Object.assign(document.createElement('iframe'), { title: page.title, inert: true });
  lastFrame.style.cssText = 'position: fixed; width: 0; height: 0; border: 0';
  document.body.append(lastFrame);

  const paper = lastFrame.contentWindow as typeof window;
  // An empty frame is in quirks mode until it is given a doctype.
  // Not translated: markup.
  paper.document.write('<!doctype html><body>');
  paper.document.close();
  paper.document.documentElement.lang = pageLanguage().tag;
  const sheet = new paper.CSSStyleSheet();
  sheet.replaceSync(page.styles);
  paper.document.adoptedStyleSheets = [sheet];
  paper.document.title = page.title;
  page.drawInto(paper.document.body);
  // A logo that has yet to be decoded would be missing from the paper.
  const pictures = [...paper.document.images].map((picture) => picture.decode());
  if (pictures.length === 0) paper.print();
  else void Promise.allSettled(pictures).then(() => paper.print());
}

/** Lit leaves comments as its markers. They go as nodes, since a name may hold `<!--` too. */
function removeComments(page: Document): void {
  const comments = page.createNodeIterator(page, NodeFilter.SHOW_COMMENT);
  for (let comment = comments.nextNode(); comment; comment = comments.nextNode()) {
    (comment as Comment).remove();
  }
}
