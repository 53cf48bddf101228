import { expect } from 'chai';
import { noTap, fivePin, tenPin } from '../../src/index.ts';
import { bundledPlugins } from '../../src/plugins/bundled.ts';
import { Registry } from '../../src/plugins/registry.ts';

describe('the registry', () => {
  it('takes the bundled games and outside ones on the same terms', () => {
    const outside = { ...noTap, id: 'eight-pin-no-tap' };
    const registry = bundledPlugins().add('pins', outside);
    expect(registry.broken('pins')).to.eql([]);
    expect(registry.all('pins')[0]).to.equal(tenPin);
    expect(registry.find('pins', outside.id)).to.equal(outside);
  });

  const throwing = () => {
    throw new Error('Out of pins');
  };
  for (const [change, reason] of [
    [{ id: 'Odd Id' }, 'lower-case'],
    [{ id: 'five-pin' }, 'already has the id'],
    [{ pins: undefined }, '2 to 30 pins'],
    [{ pins: [tenPin.pins[0], tenPin.pins[0]] }, 'share an id'],
    [{ ballsPerFrame: 0 }, 'ballsPerFrame'],
    [{ foul: 'none' }, 'foul must be'],
    [{ scoreFrame: () => 'lots' }, 'whole number'],
    [{ isSplit: throwing }, 'Out of pins'],
  ]) {
    it(`sets aside only the broken plugin, saying “${reason}”`, () => {
      const registry = new Registry().add('pins', fivePin, { ...noTap, ...change }, tenPin);
      expect(registry.all('pins')).to.eql([fivePin, tenPin]);
      expect(registry.broken('pins')).to.have.length(1);
      expect(registry.broken('pins')[0].reason).to.include(reason);
    });
  }
});
