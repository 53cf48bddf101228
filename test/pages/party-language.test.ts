import { expect } from 'chai';
import { turnOf } from '../../src/bowling/game.ts';
import { PARTY_LANGUAGE, partyLanguage } from '../../src/pages/house/follow.ts';
import { watchParty } from '../../src/pages/house/party-language.ts';
import { tenPin } from '../../src/plugins/pins/ten-pin/index.ts';
import { $visitId } from '../../src/storage/visits/index.ts';
import { emptyStorage, guest } from '../storage/helpers.ts';
import { flushWrites, openKiosk } from './kiosk-page.ts';

const HALF_AN_HOUR = 30 * 60_000;

describe('a party’s language', () => {
  const { setTimeout } = window;
  let [kiosk, whenIdle] = [];

  const game = () => kiosk.actor.getSnapshot().children.game;
  const book = (visit?: string) => {
    const detail = { kind: tenPin.id, frames: 4, entry: 'manual', bowlers: [guest('Ann')], visit };
    kiosk.dispatchEvent(new CustomEvent('book', { detail }));
  };
  const miss = () =>
    game()
      .getSnapshot()
      .children.turn.send({ type: 'enter', ball: { down: [] } });
  const bowlOut = () => {
    while (turnOf(tenPin, kiosk.session.record.game)) miss();
  };
  const closeResult = () => game().send({ type: 'close' });

  before(async () => {
    await emptyStorage();
    kiosk = await openKiosk();
    window.setTimeout = (work, wait) =>
      wait === HALF_AN_HOUR ? void (whenIdle = work) : setTimeout(work, wait);
  });
  beforeEach(() => {
    $visitId.set('theirs');
    const address = new URL(location.href);
    address.searchParams.set(PARTY_LANGUAGE, 'fr-CA');
    history.replaceState(null, '', address);
    watchParty(kiosk);
  });
  after(async () => {
    window.setTimeout = setTimeout;
    await flushWrites();
  });

  it('outlasts a pause in a game, but not a result that nobody touches', () => {
    book();
    miss();
    whenIdle();
    expect(partyLanguage()).to.equal('fr-CA');
    bowlOut();
    whenIdle();
    expect(partyLanguage()).to.equal(undefined);
    closeResult();
  });

  it('goes on into a game that the desk sends to its visit, but not into another party’s', () => {
    book('theirs');
    bowlOut();
    closeResult();
    expect(partyLanguage()).to.equal('fr-CA');
    book('next');
    expect(partyLanguage()).to.equal(undefined);
    bowlOut();
    closeResult();
  });

  it('goes on into a visit that the desk opens while the party enters its names', () => {
    kiosk.actor.send({ type: 'bowl' });
    $visitId.set('opened');
    book();
    bowlOut();
    closeResult();
    expect(partyLanguage()).to.equal('fr-CA');
    $visitId.set(undefined);
    expect(partyLanguage()).to.equal(undefined);
  });
});
