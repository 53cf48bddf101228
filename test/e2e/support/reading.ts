/** What a user can read on a page, and what of it cannot be seen whole. */
export interface Reading {
  /** Each piece of text, with what only a screen reader hears. */
  texts: string[];
  clipped: string[];
}

/** Runs in the page, so it uses nothing from outside itself. */
export function readPage(): Reading {
  const under = (node) =>
    [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap((child) => [
      child,
      ...under(child),
    ]);
  const drawnIn = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const boxOf = (node) =>
    getComputedStyle(node).display === 'contents' ? boxOf(drawnIn(node)) : node;
  const isShown = (element) => boxOf(element).checkVisibility({ visibilityProperty: true });
  const isForeign = (element) =>
    element !== document.documentElement &&
    (element.matches('[lang], [translate=no], style, script') || isForeign(drawnIn(element)));

  /** Why a line of text cannot be seen whole, if it cannot. */
  function cutOff(line: DOMRect, parent: Element): string | undefined {
    // A font's own box is taller than its letters.
    const slack = line.height * 0.35;
    const isWider = (box) => line.left < box.left - 1.5 || line.right > box.right + 1.5;
    const isTaller = (box) => line.top < box.top - slack || line.bottom > box.bottom + slack;
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let element = parent; element !== document.body; element = drawnIn(element)) {
      const { overflowX, overflowY, display, position } = getComputedStyle(element);
      if (display === 'contents' || display === 'inline') continue;
      const box = element.getBoundingClientRect();
      // Text for a screen reader alone.
      if (box.width <= 1 && overflowX !== 'visible') return undefined;
      scrollsAcross ||= /auto|scroll/.test(overflowX);
      scrollsDown ||= /auto|scroll/.test(overflowY);
      const holds = element.matches('button, td, th');
      const cutsAcross = !scrollsAcross && (holds || overflowX !== 'visible') && isWider(box);
      const cutsDown = !scrollsDown && (holds || overflowY !== 'visible') && isTaller(box);
      if (cutsAcross || cutsDown) return `${element.localName}.${element.classList}`;
      if (position === 'fixed' || element.matches('dialog:modal')) break;
    }
    return !scrollsAcross && isWider({ left: 0, right: innerWidth }) ? 'the window' : undefined;
  }

  /** A placeholder is no text node, so it is measured in its own font. */
  function isPlaceholderCut(field: HTMLInputElement): boolean {
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, '::placeholder');
    const font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return pen.measureText(field.placeholder).width > room + 1.5;
  }

  const texts = [document.title];
  const clipped = [];
  for (const node of under(document.body)) {
    if (node instanceof Element && isShown(node) && !isForeign(node)) {
      const names = [
        'aria-label',
        'aria-description',
        'aria-valuetext',
        'title',
        'placeholder',
        'alt',
      ];
      texts.push(...names.flatMap((name) => node.getAttribute(name) ?? []));
      if (node instanceof HTMLInputElement && node.placeholder && isPlaceholderCut(node)) {
        clipped.push(`${node.placeholder} (by its field)`);
      }
      if (node instanceof HTMLSelectElement)
        texts.push(...[...node.options].map(({ text }) => text));
    }
    if (!(node instanceof Text) || !node.data.trim()) continue;
    const parent = drawnIn(node);
    const range = new Range();
    range.selectNode(node);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    if (lines.length === 0 || !isShown(parent)) continue;
    const text = node.data.trim().replace(/\s+/g, ' ');
    if (!isForeign(parent)) texts.push(text);
    const by = lines.map((line) => cutOff(line, parent)).find(Boolean);
    if (by) clipped.push(`${text} (by ${by})`);
  }
  return { texts, clipped };
}
