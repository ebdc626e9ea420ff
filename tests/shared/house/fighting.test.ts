import { describe, expect, it } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { isDead, lineupOf } from '@shared/engine/combat/lineup';
import { phasesOf } from '@shared/engine/combat/round';
import { strike } from '@shared/engine/combat/strike';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { runningFightSetup } from '@shared/simulator/setup';
import { describeTraits } from '@shared/engine/effects/describe';
import { Simulation } from '@shared/simulator/tally';
import { fightUnder, HouseTable, RAIDER } from './playing';

const modifier = (roll: string, value: number, more = {}) => ({ kind: 'modifier', name: 'Zeal', roll, value, ...more });

describe.each(RULESET_IDS)('under %s', (game) => {
  it('a bonus to attacks turns a miss into a hit, and is named', () => {
    const plain = fightUnder(game);
    const short = 20 - Math.round(20 * plain.needed('Maud', 'Raider').chance);
    expect(plain.swing(short).success).toBe(false);
    expect(fightUnder(game, modifier('attack', 1)).swing(short)).toMatchObject({
      success: true,
      why: expect.stringContaining('1 Zeal'),
    });
  });

  it('a modifier applies only to those whom it names, and when it says', () => {
    const gain = (more: object) =>
      Math.round(
        20 *
          (fightUnder(game, modifier('attack', 2, more)).needed('Maud', 'Raider').chance -
            fightUnder(game).needed('Maud', 'Raider').chance),
      );
    expect(
      [{ who: ['Fighter'] }, { who: ['maud'], when: ['raider'] }, { for: 'characters', unless: ['missile'] }].map(gain),
    ).toEqual([2, 2, 2]);
    expect(
      [{ who: ['thief'] }, { when: ['undead'] }, { unless: ['melee'] }, { for: 'monsters' }, { on: false }].map(gain),
    ).toEqual([0, 0, 0, 0, 0]);
  });

  it('a bonus to monsters’ attacks makes them likelier to hit, whoever rolls', () => {
    const { chance } = fightUnder(game, modifier('attack', 2, { for: 'monsters' })).needed('Raider', 'Maud');
    expect(chance - fightUnder(game).needed('Raider', 'Maud').chance).toBeCloseTo(0.1);
  });

  it('a bonus to damage is dealt, and is named', () => {
    const { harm, why } = fightUnder(game, modifier('damage', 3)).swing(19, 4);
    expect(harm).toBe(fightUnder(game).swing(19, 4).harm + 3);
    expect(why).toContain('+ 3 Zeal');
  });

  it('a bonus to armour protects, and is named', () => {
    const [plain, armored] = [[], [modifier('armor', 9, { for: 'monsters' })]].map((own) =>
      fightUnder(game, ...own).swing(16, 5),
    );
    expect(armored.harm ?? 0).toBeLessThan(plain.harm);
    expect(armored.why).toContain('armour +9 Zeal');
  });

  it('a bonus to saves saves, and is named', () => {
    const [plain, lucky] = [[], [modifier('save', 18)]].map((own) => new HouseTable(game, ...own));
    const saveRequest = (table: HouseTable) => table.working(() => table.type('Maud', '5 save', [table.face(3)]));
    expect(saveRequest(plain)).not.toContain('Zeal');
    expect(saveRequest(lucky)).toContain('18 Zeal');
    expect([plain.who('Maud').hp, lucky.who('Maud').hp]).toEqual([15, 20]);
  });

  it('a bonus to checks of one score passes them, and is named', () => {
    const table = new HouseTable(game, modifier('check', 4, { when: ['str'] }));
    table.type('Maud', 'str', [14]);
    expect(table.events('check')).toMatchObject([{ success: true, why: expect.stringContaining('4 Zeal') }]);
    table.type('Maud', 'dex', [14]);
    expect(table.events('check')).toMatchObject([{ success: false }]);
  });

  it('a bonus to initiative wins it, and is named', () => {
    const firstSide = (table: HouseTable, dice: number[]) => {
      const why = table
        .rollInitiative(dice)
        .map((line) => line.why)
        .join();
      return { side: table.turn.side, why };
    };
    const losing = [[2, 5], [5, 2], [15]].find((dice) => firstSide(fightUnder(game), dice).side === 'monsters');
    const { side, why } = firstSide(fightUnder(game, modifier('initiative', 5, { for: 'characters' })), losing);
    expect(side).toBe('party');
    expect(why).toContain('Zeal');
  });

  it.each([
    [{ damage: 'twice-the-dice' }, 3 + 5],
    [{ damage: 'doubled' }, 2 * 3],
    [{ damage: 'maximum' }, 8],
    [{ damage: 'normal', extra: '1d6+1' }, 3 + 5 + 1],
  ])('a critical hit with %j does %i, in place of the game’s own', (how, harm) => {
    const rule = { kind: 'critical', name: 'Mighty blows', from: 19, ...how };
    for (const face of [19, 20])
      expect(fightUnder(game, rule).swing(face, 3, 5)).toMatchObject({
        harm,
        why: expect.stringContaining('critical (Mighty blows)'),
      });
    expect(fightUnder(game, rule).swing(18, 3, 5).harm).toBe(3);
  });

  it('a bonus against any word of a monster’s name applies, and is shown as it was written', () => {
    const hag = { ...RAIDER, name: 'Mire hag of the fen' };
    const chanceWith = (word: string) =>
      new HouseTable(game, modifier('attack', 2, { when: [word] })).against(hag, 9).needed('Maud', hag.name).chance;
    for (const word of ['mire', 'hag', 'fen']) expect(chanceWith(word)).toBeCloseTo(chanceWith('orc') + 0.1);
    const table = fightUnder(game, modifier('attack', 2, { when: ['mire'] }));
    const { traits } = table.played.traitsOf(table.who('Maud')).find(({ label }) => label === 'Zeal');
    expect(describeTraits(traits)).toEqual(['+2 to hit (mire)']);
  });

  it('a critical that always hits does so against any odds', () => {
    const table = fightUnder(game, modifier('attack', -30), {
      kind: 'critical',
      name: 'Luck',
      from: 19,
      alwaysHits: true,
    });
    expect(table.needed('Maud', 'Raider').chance).toBeCloseTo(0.1);
    expect([table.swing(18).success, table.swing(19).success]).toEqual([false, true]);
  });

  it('a fumble misses whatever the bonus, and costs the next round', () => {
    const table = fightUnder(game, modifier('attack', 30), {
      kind: 'fumble',
      name: 'Butterfingers',
      upTo: 2,
      losesRound: true,
    });
    expect(table.swing(3).success).toBe(true);
    expect(table.swing(2)).toMatchObject({ success: false, why: expect.stringContaining('fumble (Butterfingers)') });
    table.endRound();
    expect(table.who('Maud').conditions).toMatchObject([{ name: 'off balance', traits: { cannotAttack: true } }]);
    table.endRound();
    expect(table.who('Maud').conditions).toEqual([]);
  });

  it('individual initiative puts a monster between two characters, afresh each round', () => {
    const table = new HouseTable(game, { kind: 'initiative', name: 'Each alone', die: 10 });
    table.add('Wat, thief 1');
    table.against(RAIDER, 90);
    const order = (dice: number[]) => {
      expect(table.rollInitiative(dice)[0].why).toContain('Each alone');
      const { round } = table.fight;
      const labels = [];
      for (; table.fight.round === round; table.next()) if (table.turn.side) labels.push(table.turn.label);
      return labels;
    };
    expect(order([2, 9, 5])).toEqual(['Wat', 'Raider', 'Maud']);
    expect(order([7, 7, 8])).toEqual(['Raider', 'Maud, Wat']);
  });

  it('initiative that is rolled once stands for the fight, with Dexterity counted once', () => {
    const table = fightUnder(game, { kind: 'initiative', name: 'Each alone', once: true, dexterity: true });
    table.run({ type: 'party/edit', id: table.who('Maud').id, changes: { abilities: { dex: 18 } } });
    table.rollInitiative([3, 4]);
    expect(['Maud', 'Raider'].map((name) => table.fight.seats[table.who(name).id].initiative.count)).toEqual([5, 4]);
    table.endRound();
    const phases = phasesOf(table.played, lineupOf(table.fight, table.campaign.characters));
    expect(phases.filter(({ id, side }) => side ?? id === 'initiative').map(({ label }) => label)).toEqual([
      'Maud',
      'Raider',
    ]);
  });

  it('a character is down until the referee’s threshold, and dead at it', () => {
    const table = new HouseTable(game, { kind: 'death', name: 'Hardy folk', at: -15 });
    table.type('Maud', '34');
    expect([table.who('Maud').hp, isDead(table.played, table.who('Maud'))]).toEqual([-14, false]);
    table.type('Maud', '9');
    expect(table.events('death')).toMatchObject([{ who: 'Maud', why: expect.stringContaining('Hardy folk') }]);
    expect([table.who('Maud').hp, isDead(table.played, table.who('Maud'))]).toEqual([-15, true]);
  });

  it('the odds follow each rule', () => {
    const tallyOf = (...own: object[]) =>
      new Simulation(runningFightSetup(new HouseTable(game, ...own).against(RAIDER, 25).campaign)).run(200);
    const { won } = tallyOf();
    expect(tallyOf(modifier('attack', 8, { for: 'characters' })).won).toBeGreaterThan(won);
    expect(
      tallyOf({ kind: 'critical', name: 'Luck', for: 'characters', from: 5, damage: 'maximum' }).won,
    ).toBeGreaterThan(won);
    expect(tallyOf({ kind: 'fumble', name: 'Slip', for: 'characters', upTo: 17 }).won).toBeLessThan(won);
    // A lone character who loses is lost at any threshold, so it takes a party that wins to show this one.
    const deathsAt = (at: number) => {
      const table = new HouseTable(game, { kind: 'death', name: 'Grit', at });
      table.run({ type: 'party/add', text: 'Bryn, fighter 3, 90 hp, AC 2, 2d8' });
      table.type('Maud', '19');
      return new Simulation(runningFightSetup(table.against(RAIDER, 25, 25).campaign)).run(200).anyDeath;
    };
    expect(deathsAt(-40)).toBeLessThan(deathsAt(0));
    expect(tallyOf({ kind: 'initiative', name: 'Each alone' })).toMatchObject({ fights: 200, undecided: 0 });
  });

  it('the same dice give the same wounds on plain objects with no log', () => {
    const own = [modifier('attack', 2), { kind: 'critical', name: 'Luck', from: 17 }, { kind: 'fumble', name: 'Slip' }];
    const wounds = (log: (() => void) | null, rules: object[]) => {
      const table = fightUnder(game, ...rules);
      const [maud, raider] = structuredClone([table.who('Maud'), table.who('Raider')]);
      const dice = seededDice(4);
      const stage = { rules: table.played, dice, rollerDice: dice, log, clock: 0, fight: null, summon() {} };
      for (let blow = 0; blow < 15; blow++) strike(stage, maud, raider, table.played.sheet.attacksOf(maud)[0], {});
      return 90 - raider.hp;
    };
    expect(wounds(null, own)).toBe(wounds(() => undefined, own));
    expect(wounds(null, own)).not.toBe(wounds(null, []));
  });
});

it('a critical hit in first edition is worked from the dice for a large foe', () => {
  const table = new HouseTable('first-edition', { kind: 'critical', name: 'Carnage', damage: 'maximum' });
  table.run({ type: 'party/add', text: 'Hal, fighter 1, 9 hp, long sword, STR 12' });
  const harm = (sizeClass: string) =>
    table
      .against({ ...RAIDER, sizeClass }, 90)
      .run({ type: 'turn/attack', ids: [table.who('Hal').id] }, [20])
      .find(({ kind }) => kind === 'attack').harm;
  expect([harm('medium'), harm('large')]).toEqual([8, 12]);
});

it('a modifier may name a monster by its whole name or by a whole word of it', () => {
  const faceAgainst = (name: string, ...own: object[]) =>
    new HouseTable('basic', ...own).against({ ...RAIDER, name }, 9).needed('Maud', name).face;
  const gain = (name: string, word: string) =>
    faceAgainst(name) - faceAgainst(name, modifier('attack', 2, { when: [word] }));
  expect([gain('Fen hag', 'fen hag'), gain('Fen hag', 'hag'), gain('Hag chief', 'hag')]).toEqual([2, 2, 2]);
  expect(gain('Haggard fish', 'hag')).toBe(0);
});

it.each(['basic', 'first-quest'] as const)(
  'a modifier named like a score is not shown as that score’s bonus under %s',
  (game) => {
    const toHit = (name: string) => {
      const table = new HouseTable(game, modifier('attack', 2, { name }));
      return table.played.sheet.figures(table.who('Maud')).find(({ stat }) => stat === 'attackBonus').value;
    };
    expect(toHit('Strength in numbers')).toBe(toHit('Zeal'));
  },
);
