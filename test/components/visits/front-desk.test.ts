import { expect } from 'chai';
import { MINUTE } from '../../../src/league/visits/centre-time.ts';
import { fivePin } from '../../../src/plugins/pins/five-pin/index.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import { readHouse } from '../../../src/storage/centre/house.ts';
import { read } from '../../../src/storage/db/records.ts';
import { setHouseRules } from '../../../src/storage/roster/index.ts';
import { $visits, savePrices, setUpLane, visitRulesIn } from '../../../src/storage/visits/index.ts';
import { addPlayer, addTeam } from '../../storage/league.ts';
import { closeAdmin, fill as pick, openAdminWith } from '../admin/desk.ts';
import { all, controls, counts, fill, reads, sees, soon, texts, touch } from '../screen.ts';
import { wordsOf } from '../shown.ts';
import { laneSays, leaveHouse, openHouse, partyOn } from './house.ts';

const PRICES = { zone: 'UTC', by: 'game', game: 550, hour: 3000, rates: [] };
const plugins = new Registry().add('pins', tenPin, fivePin);

const cards = () => all('uwo-desk-lane').map(wordsOf);
const cardReads = (number, words) => soon(() => expect(cards()[number - 1]).to.match(words));
const noDialog = () => counts(() => all('dialog'), 0);
const gamesOnLanes = async () =>
  (await readHouse()).map(({ games }) =>
    games
      .map(({ record }) => record.game.bowlers.map(({ firstName }) => firstName).join(''))
      .join(' '),
  );
const key = (key, more = {}) => dispatchEvent(new KeyboardEvent('keydown', { key, ...more }));
const focused = () => all('button:focus')[0]?.ariaLabel;

async function openDesk(lanes, ...path) {
  await openHouse(lanes);
  openAdminWith(plugins, 'desk', ...path);
  if (path.length === 0) await reads(cards, Array(lanes).fill(/^\d+ Free$/));
}

describe('the front desk', () => {
  afterEach(closeAdmin);
  after(leaveHouse);

  it('has a tab only on a centre’s desk', async () => {
    await leaveHouse();
    openAdminWith(plugins, 'desk');
    await sees('This machine is not a centre’s desk');
    expect(controls('Front desk')).to.eql([]);
    await openHouse(1);
    await counts(() => controls('Front desk'), 1);
  });

  it('tells each lane’s true state, and says nothing of money without prices', async () => {
    await openDesk(6);
    const silent = { written: Date.now() - 2 * MINUTE };
    await laneSays(1, silent);
    await laneSays(2, { enteringNames: true });
    await partyOn(3, { frames: 20, names: ['Ann', 'Bob'] });
    await partyOn(4, { names: ['Cy'], ...silent });
    await touch('Lane 5', 'Close Lane 5');
    await laneSays(6, { called: Date.now() });
    await reads(cards, [
      /^1 Off Last heard /,
      '2 Entering names',
      /^3 Ann, Bob Game 2 · Frame 1 Since .* Ann 2 Bob 0$/,
      /^4 Cy .* Cy 2 Last heard /,
      '5 Closed',
      '6 Free Calls for help',
    ]);
    await touch('Answer Lane 6', 'Lane 5', 'Reopen the lane');
    await reads(() => cards().slice(4), ['5 Free', '6 Free']);

    await touch('Lane 3');
    await sees('2.0 games');
    expect(wordsOf(document.body)).not.to.match(/\$|bill|pay|paid|sell|price/i);
    await touch('End the visit', 'End the game');
    await sees('The visit on Lane 3 is over: 2.0 games.');
    await cardReads(3, /^3 Free/);
  });

  it('ends, bills and settles a visit in three touches, and lets a mistake be mended', async () => {
    await openDesk(2);
    await savePrices(PRICES);
    await partyOn(1, { frames: 60 });
    await cardReads(1, /\$33\.00 Between games/);
    await touch('Lane 1', 'End and bill', 'Mark paid');
    await sees('Lane 1 paid $33.00.');

    await touch('Bills');
    // In the hours after a day of business turns, the visit began on the day before.
    const day = new Date($visits.get().value[0].from - 240 * MINUTE).toISOString().slice(0, 10);
    await fill({ Day: day });
    await touch(/^Open the bill of Lane 1/, 'By the hour');
    await reads(
      () => all('dl', 'div').map(wordsOf),
      ['90 minutes at $30.00 an hour $45.00', 'Paid $33.00', 'Left to pay $12.00'],
    );
    await touch('No charge');
    await sees('To give back');
    await touch('By the game');
    await counts(() => controls('Done'), 1);
    await touch('Mark unpaid', 'Later', 'To the lanes');
    await reads(() => texts('section[aria-label=Unpaid]', 'li'), [/^Lane 1 .* \$33\.00$/]);
  });

  it('opens a lane in three touches with an hour sold, and sells more', async () => {
    await openDesk(2);
    await savePrices(PRICES);
    await touch('Lane 2', 'Minutes', 'Open Lane 2');
    await cardReads(2, /\$30\.00 Opened .* 60 min left/);
    await touch('Lane 2', 'Sell');
    await fill({ 'Minutes in all': 'lots' });
    await touch('Save');
    await sees('Enter a whole number from 1 to 720.');
    await fill({ 'Minutes in all': '60' });
    await touch('Add 30 minutes', 'Save');
    await cardReads(2, /\$45\.00 Opened .* 90 min left/);
  });

  it('spreads twenty over five lanes, with one ranking and one bill', async () => {
    await openDesk(8);
    await savePrices(PRICES);
    await partyOn(2, { names: ['Zed'] });
    await cardReads(2, /Zed/);
    await touch('Send bowlers');
    await fill({ Names: [...'ABCDEFGHIJKLMNOPQRST'].join(', '), 'Party’s name': 'Acme' });
    await touch('Games', '$220.00 paid now', 'Send');
    await sees('Sent 20 bowlers to Lanes 3–7.');
    expect(await gamesOnLanes()).to.eql(['', 'Zed', 'ABCD', 'EFGH', 'IJKL', 'MNOP', 'QRST', '']);
    await cardReads(3, /^3 Acme Paid Game 1 .* 8\.0 games left/);

    await touch('Lane 4', 'Sell', 'Add a game each', 'The same on each of Lanes 3–7', 'Save');
    await cardReads(3, /^3 Acme \$110\.00 /);
    await touch('Lane 3', 'Pay now', 'Mark paid');
    await noDialog();

    await touch('Lane 5');
    await counts(() => all('ol[aria-label=Ranking]', 'li'), 20);
    await touch('End and bill');
    await sees('The visit on Lanes 3–7 is over, and paid');
    expect((await gamesOnLanes()).join('')).to.equal('Zed');
  });

  it('adds a game to a spread party, prints its sheets, and frees one of its lanes', async () => {
    await openDesk(2);
    await touch('Send bowlers');
    await fill({ Names: 'A, B, C, D, E, F', 'Party’s name': 'Acme' });
    await touch('Send');
    await noDialog();
    await touch('Lane 2', 'Send bowlers');
    await fill({ Names: 'G' });
    await touch('Send', 'Same party');
    await noDialog();
    expect(await gamesOnLanes()).to.eql(['ABC', 'DEF G']);
    expect((await readHouse())[1].games[1].record.group).to.equal('Acme');

    await touch('Lane 2', 'Print sheets');
    const paper = document.querySelector('iframe[title=Acme]');
    const printed = [...paper.contentDocument.querySelectorAll('.sheet tbody th')];
    expect(printed.map(wordsOf).join('')).to.equal('ABCDEFG');
    paper.remove();

    await touch('Free this lane');
    await sees('Lane 2 is free.');
    await reads(cards, [/^1 Acme /, /^2 Free/]);
    expect(await gamesOnLanes()).to.eql(['ABC', '']);
  });

  it('answers a lane’s call by moving its party', async () => {
    await openDesk(2);
    await partyOn(1, { frames: 10, called: Date.now() });
    await cardReads(1, /Calls for help/);
    await touch('Lane 1', 'Move', 'Move and close Lane 1');
    await cardReads(1, /^1 Closed$/);
  });

  it('asks before bowlers take a lane that is not free', async () => {
    await openDesk(2);
    await savePrices(PRICES);
    await partyOn(1, { frames: 10, names: ['Ann'] });
    await cardReads(1, /Ann/);
    const send = async (names, ...answers) => {
      await touch('Lane 1', 'Send bowlers');
      await fill({ Names: names });
      await touch('Send', ...answers);
    };
    await send('Bob', 'Cancel');
    expect(await gamesOnLanes()).to.eql(['Ann', '']);
    await touch('Send', 'Next in line');
    await noDialog();
    expect(await gamesOnLanes()).to.eql(['Ann Bob', '']);

    await send('Cy');
    await sees('On Lane 1: Ann, and then Bob.');
    await touch('Replace them');
    await noDialog();
    expect(await gamesOnLanes()).to.eql(['Cy', '']);
    await reads(() => texts('section[aria-label=Unpaid]', 'li'), [/\$5\.50$/]);
  });

  it('keeps and guards typed names, says what is wrong, and sends the lane’s usual game', async () => {
    await openDesk(1);
    await setUpLane('lane-1', { kind: fivePin.id });
    await cardReads(1, /Five-pin/);
    await touch('Lane 1');
    await fill({ Names: 'Sam\nsam' });
    await touch('Send');
    await sees('sam: There is already a Sam. Add an initial.');
    await touch('Cancel', 'Keep editing');
    await fill({ Names: 'Sam\nSam B' });
    await touch('Send');
    await noDialog();
    expect((await readHouse())[0].games.map(({ record }) => record.kind)).to.eql([fivePin.id]);
  });

  it('sends no more bowlers than a lane allows, and offers to widen the rule', async () => {
    await openDesk(1);
    await setHouseRules({ teamPlayers: 5 });
    const members = [];
    for (const letter of 'ABCDE') members.push(await addPlayer(`${letter}001`, letter));
    await addTeam('Owls', ...members);
    await touch('Lane 1');
    await pick({ 'Team or group': 'Owls' });
    await touch('Send');
    await sees('5 bowlers need 2 lanes, at 4 to a lane.');
    await touch('Allow 5 on a lane');
    await counts(() => all('dl.shares'), 1);
    await touch('Send');
    await cardReads(1, /^1 Owls Game 1/);
    expect((await readHouse())[0].games[0].record.team.name).to.equal('Owls');
  });

  it('finds a lane by its number or the arrows', async () => {
    await openDesk(12);
    key('1');
    key('2');
    expect(focused()).to.equal('Lane 12');
    key('ArrowRight');
    key('ArrowLeft');
    expect(focused()).to.equal('Lane 11');
    key('3');
    expect(focused()).to.equal('Lane 3');
    key('s', { code: 'KeyS', altKey: true });
    await sees('Send bowlers to Lane 1');
  });

  it('takes prices with a rate, works an example, and sets up the lanes', async () => {
    await openDesk(2, 'settings');
    await touch('Set prices', 'By the hour', 'Add a rate', 'Save the prices');
    await sees('Enter the usual price of an hour.');
    await sees('Enter this rate’s price.');
    await fill({ 'An hour': '$30', 'An hour then': '40' });
    await sees(
      'A lane for 90 minutes costs $50.00: 60 minutes at $30.00 an hour and 30 minutes at $40.00 an hour.',
    );
    await touch('Save the prices');
    await sees('Saved the prices.');
    await touch(/^Only from the desk/);
    await sees('Saved the lanes’ settings.');
    expect(JSON.parse(JSON.stringify(await read(visitRulesIn)))).to.deep.nested.include({
      deskOnly: true,
      'prices.hour': 3000,
      'prices.rates': [{ days: [5, 6], from: '18:00', until: '00:00', hour: 4000 }],
    });
    await pick({ 'Every lane': 'Five-pin' });
    await touch('Stop charging', 'Erase the prices');
    await sees('With none set');
    await touch('To the lanes');
    await reads(cards, ['1 Free Five-pin', '2 Free Five-pin']);
  });
});
