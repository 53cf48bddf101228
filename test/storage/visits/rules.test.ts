import { read } from '../../../src/storage/db/index.ts';
import { savePrices, setDeskOnly, visitRulesIn } from '../../../src/storage/visits/index.ts';
import { expect } from '../../language/english.ts';
import { emptyStorage } from '../helpers.ts';

const pricesAt = (game) => ({ zone: 'America/Toronto', by: 'game', game, rates: [] });

describe('saving the prices', () => {
  beforeEach(emptyStorage);

  it('does not overwrite what another desk saved meanwhile', async () => {
    const seen = await read(visitRulesIn);
    await setDeskOnly(true);
    await savePrices(pricesAt(550), seen);
    const error = await savePrices(pricesAt(600), seen).catch((thrown) => thrown);
    expect(error.code).to.equal('stale');
    const { deskOnly, prices } = await read(visitRulesIn);
    expect([deskOnly, prices.game]).to.eql([true, 550]);
  });
});
