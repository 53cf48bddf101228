import { html, LitElement } from 'lit';
import { LiveController } from '../../../src/components/ui/live-controller.ts';
import { StorageError } from '../../../src/storage/db/errors.ts';
import { reads } from '../screen.ts';
import { show, wordsOf } from '../shown.ts';

class Part extends LitElement {
  live = new LiveController(this, [], () =>
    Promise.reject(new StorageError('out-of-reach', 'The server is away.')),
  );

  override render() {
    return html`${this.live.render(() => 'Answered', 'Waiting')}`;
  }
}
customElements.define('test-unreachable-part', Part);

describe('a page with several parts that are out of reach', () => {
  it('says so once, for as long as any of them is there', async () => {
    const page = show('div');
    page.append(new Part(), new Part(), new Part());
    const words = () => [wordsOf(page)];
    await reads(words, ['The server is away.']);
    for (const part of [...page.children].slice(0, 2)) part.remove();
    await reads(words, ['The server is away.']);
    page.remove();
  });
});
