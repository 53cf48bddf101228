import { expect } from 'chai';
import { printedPage } from '../../../src/components/tournaments/printed-page.ts';
import { pageAsFile } from '../../../src/components/ui/print/printing.ts';
import { random } from '../../../src/plugins/brackets/random/index.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import { Evening } from '../../league/tournaments/evening.ts';

describe('a tournament’s saved page', () => {
  it('keeps names as text', async () => {
    const names = ['<b>Bold</b> & <!-- Co', '--></head><i>$& Sons'];
    const evening = new Evening(random, 2, 1, names);
    evening.tournament.name = '</title></head><u>Cup';
    const file = pageAsFile(printedPage(evening.progress, new Registry()));
    const paper = new DOMParser().parseFromString(await file.text(), 'text/html');
    expect(paper.title).to.equal('</title></head><u>Cup');
    const shown = [...paper.querySelectorAll('.fitted')].map(({ textContent }) => textContent);
    expect(shown).to.include.members(names);
    expect(paper.querySelectorAll('u, i, .fitted b')).to.have.length(0);
  });
});
