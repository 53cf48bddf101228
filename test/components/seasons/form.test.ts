import { expect } from 'chai';
import { worthOf } from '../../../src/components/seasons/admin/form/rule-summaries.ts';
import {
  formOf,
  planOf,
  presetChanges,
} from '../../../src/components/seasons/admin/form/season-form.ts';
import * as lines from '../../../src/components/seasons/admin/form/worked-lines.ts';
import { ENGLISH, setPageLanguage } from '../../../src/language/say.ts';
import { languageOf } from '../../../src/language/wording.ts';
import { presetOf, PRESETS } from '../../../src/league/seasons/setting-up/presets.ts';
import { fivePin } from '../../../src/plugins/pins/five-pin/index.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { change, read } from '../../../src/storage/db/records.ts';
import { readSeason, seasons, seasonsIn } from '../../../src/storage/seasons/seasons.ts';
import { Book, rosterOf } from '../../league/seasons/support.ts';
import {
  annsMatch,
  line,
  players,
  season,
  setUp,
  teams,
  type,
} from '../../storage/seasons/helpers.ts';
import { closeAdmin, fill, find, openAdmin, press, says } from '../admin/desk.ts';

const roster = rosterOf(5);
const initial = { ...formOf(undefined, tenPin.id), teams: roster.teams.map(({ key }) => key) };
const planWith = (changes, kind = tenPin) => planOf({ ...initial, ...changes }, kind, roster);
const example = (average) => ({
  bowler: { name: 'Ann', average },
  team: { name: 'Aces', averages: Array(5).fill(average) },
});

describe('a season’s form', () => {
  it('follows the teams, and gives the bye a pair of lanes only where it is earned', () => {
    expect(planWith({})).to.include({ places: 2, lanes: '1-6', weeks: 10 });
    expect(planWith({ byes: 'given', places: 3 })).to.include({ places: 3, lanes: '1-4' });
    expect(planWith({ parts: 2, rollOff: true })).to.deep.include({
      weeks: 11,
      partsEndAfter: [5],
    });
    expect(planWith({}, fivePin).rules).to.include({ base: 250, vacantScore: 150 });
  });

  it('matches each preset that it is given, from any other, and keeps the league’s base', () => {
    const kindOf = ({ fivePins }) => (fivePins ? fivePin : tenPin);
    const apply = (form, from, to) => ({
      ...form,
      ...presetChanges(to, kindOf(to), { plan: planWith(form, kindOf(from)), initial }),
    });
    for (const first of PRESETS) {
      for (const second of PRESETS) {
        const form = apply(apply({ base: '220' }, PRESETS[0], first), first, second);
        const plan = planWith(form, kindOf(second));
        expect([presetOf(plan), plan.rules.base, plan.places]).to.eql([
          second,
          220,
          second.places ?? 2,
        ]);
      }
    }
    expect(worthOf(planWith(apply({}, PRESETS[0], PRESETS[1])))).to.include('worth 30 points');
    expect(presetOf(planWith({ totalPoints: '2' }))).to.equal(undefined);
  });

  it('gives back the rules that it was made from', () => {
    const unusual = { teamHandicap: true, mostHandicap: 200, absentPercent: 5, enteringWeeks: 3 };
    for (const rules of [
      { earnLess: 0 },
      { ...unusual, gamePoints: 0.5, oppositeBlindLess: undefined },
    ]) {
      const { season } = new Book(5, { rules });
      const plan = planOf(formOf(season, ''), tenPin, roster);
      expect(plan.rules).to.eql(JSON.parse(JSON.stringify(season.rules)));
    }
  });

  it('reads half points as people type them, and overlooks a slip that it no longer shows', () => {
    const read = (gamePoints) => planWith({ gamePoints }).rules.gamePoints;
    expect(['0.5', ',5', '½', '1½', '1 1/2', '1/2', '', '-1', '11/2'].map(read)).to.eql([
      0.5,
      0.5,
      0.5,
      1.5,
      1.5,
      0.5,
      NaN,
      NaN,
      NaN,
    ]);
    expect(planWith({ byePoints: 'x' }).rules.byePoints).to.equal(0);
  });

  it('shows points and the time as French writes them, and reads them back', () => {
    const { season } = new Book(5, { rules: { gamePoints: 1.5 } });
    setPageLanguage(languageOf('fr-CA'));
    try {
      const form = formOf({ ...season, time: '09:30' }, '');
      expect(form.gamePoints).to.equal('1,5');
      expect(form.time).to.match(/^0?9\sh\s30$/);
      expect(planOf(form, tenPin, roster)).to.nested.include({
        time: '09:30',
        'rules.gamePoints': 1.5,
      });
    } finally {
      setPageLanguage(ENGLISH);
    }
  });

  it('reads a time in either language, and leaves anything else to be refused', () => {
    const read = (time) => planWith({ time }).time;
    expect(['9:05', ' 19:30 ', '19h30', '19 H', '19:', '19:5', '7 pm'].map(read)).to.eql([
      '09:05',
      '19:30',
      '19:30',
      '19:00',
      '19:',
      '19:5',
      '7 pm',
    ]);
  });

  it('works each rule through in the league’s numbers', () => {
    const said = (which, changes, average = 150) =>
      lines[which](planWith({ base: '220', places: 5, ...changes }), example(average));
    expect(said('handicapLine', {}, 154)).to.include('90% of (220 − 154): 59 pins');
    expect(said('handicapLine', { mostHandicap: '50' }, 154)).to.include('the most, 50');
    expect(said('handicapLine', {}, 230)).to.include('no handicap');
    expect(said('handicapLine', { handicapFor: 'team' })).to.include('750): 315 pins');
    expect(said('byeLine', {})).to.include('needs 700 without handicap');
    expect(said('missingLine', { absentBy: 'percent' })).to.include('135, or 198');
    expect(said('bowlersPointsLine', {})).to.include('needs 140');
    expect(said('bowlersPointsLine', { oppositeBlind: 'blind' })).to.include('needs 148');
    expect(said('enteringLine', { enteringGames: '10' })).to.include('for 4 nights');
  });
});

describe('the season’s form at the desk', () => {
  beforeEach(async () => {
    await setUp();
    for (const game of [1, 2]) {
      await type(await annsMatch(), game, [line(players[0], 150 + game)]);
      await type(await annsMatch(), game, [line(players[3], 100)], 1);
    }
  });
  afterEach(closeAdmin);

  it('says what a change does to the standings, and counts weeks until told otherwise', async () => {
    const rules = { ...season.rules, enteringWeeks: 3 };
    await change((draft) => draft.update(seasons, { ...season, rules }));
    const savedRules = async () => (await readSeason(season.key)).season.rules;
    openAdmin('seasons', season.key, 'edit');
    await fill({ 'Handicap: per cent': '0' });
    await says('which changes the standings for 2 teams');
    await press('Save');
    await says('Mondays is saved.');
    expect(await savedRules()).to.eql({ ...rules, percent: 0 });

    await press('Manage', 'Edit', 'Handicap and averages');
    await says('This season counts 3 weeks');
    await fill({ 'Entering average stands for': 'many' });
    await press('Handicap and averages', 'Save');
    await find('input', ({ value, ariaInvalid }) => value === 'many' && ariaInvalid === 'true');
    await fill({ 'Entering average stands for': '12' });
    await press('Save');
    await find('uwo-season-page', ({ path }) => path.length === 0);
    expect(await savedRules()).to.eql({ ...season.rules, percent: 0, enteringGames: 12 });
  });

  it('copies a season, renumbered and for five a side once the house allows it', async () => {
    openAdmin('seasons', 'new');
    await press('Mondays');
    await says('Ann Lee, averaging 151');
    await press('Renumber');
    await fill({ 'Number of Dans': '1', 'Bowlers in a line-up': '5' });
    await press('Create season');
    await says('needs a wider house rule');
    await press('Allow teams of 5 and 5 on a lane');
    await find('uwo-season-form', ({ shadowRoot }) => !shadowRoot.querySelector('[data-at-fault]'));
    await press('Create season');
    await says('Mondays 2 is saved.');
    const copy = (await read(seasonsIn)).find(({ key }) => key !== season.key);
    expect(copy.teams.map(({ key }) => key)).to.eql([3, 1, 2, 0].map((at) => teams[at].key));
    expect(copy.entering).to.eql({ [players[0].key]: 151, [players[3].key]: 100 });
  });
});
