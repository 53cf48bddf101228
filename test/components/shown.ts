/** The wait between two looks at a page. Each look walks all of it, and takes time from what is awaited. */
export const pause = () => new Promise((later) => setTimeout(later, 30));

/** Every element under a root, through shadow roots. */
export function everyElement(root) {
  const found = [];
  const addUnder = (parent) => {
    if (parent.shadowRoot) addUnder(parent.shadowRoot);
    for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
      found.push(element);
      addUnder(element);
    }
  };
  addUnder(root);
  return found;
}

/** A node's children, with those of its shadow root first. A `NodeList` is far slower to spread. */
export function childrenOf(node) {
  const children = node.shadowRoot ? childrenOf(node.shadowRoot) : [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The words under a node, through shadow roots. */
export function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim().replace(/\s+/g, ' ');
  return childrenOf(node).map(wordsOf).filter(Boolean).join(' ');
}

/** Waits until an element shows some words, and gives all that it then shows. */
export async function showing(element, words) {
  while (element.isConnected && !wordsOf(element).includes(words)) await pause();
  return wordsOf(element);
}

/** Puts an element on the page, in place of the last one. */
export function show(tag, properties) {
  document.querySelector('#shown')?.remove();
  const element = Object.assign(document.createElement(tag), properties, { id: 'shown' });
  return document.body.appendChild(element);
}
