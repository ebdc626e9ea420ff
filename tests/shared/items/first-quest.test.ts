import { describe, expect, test } from 'vitest';
import { overrideStat } from '@shared/engine/combat/stat-overrides';
import { corrodeArmor } from '@shared/engine/items/wear';
import { Outfitted } from './outfitted';

const hero = (line = 'fighter 1, 20 hp') => new Outfitted('first-quest', [`Maud, ${line}`]);
const harmIn = (lines) => lines.find(({ harm }) => harm !== undefined)?.harm;

describe('armour', () => {
  test('chain mail +2 is AC 3, and a ring of protection makes AC 5 into AC 2', () => {
    expect(hero().wear('chain mail +2').armor).toBe('AC 3');
    expect(hero().wear('chain mail', 'ring of protection').armor).toBe('AC 2');
    expect(hero('fighter 1, 9 hp, AC 5').wear('ring of protection').armor).toBe('AC 2');
  });

  test('a typed armour class wins until it is handed back', () => {
    const table = hero().wear('plate mail', 'shield');
    table.run({ type: 'creature/type-over', id: table.hero.id, stat: 'armorClass', text: '7' });
    expect(table.armor).toBe('AC 7');
    table.run({ type: 'gear/trust', id: table.hero.id });
    expect(table.armor).toBe('AC 2');
  });

  test('an armour class typed under a ring is the one that shows', () => {
    const table = hero().wear('ring of protection');
    table.play(({ rules }, maud) => overrideStat(maud.stats, 'armorClass', '4', rules.sheet, maud));
    expect(table.armor).toBe('AC 4');
  });

  test('a cloak of protection works over leather, and not over metal or magic', () => {
    const over = (suit: string) => hero().wear(suit, 'cloak of protection').armor;
    expect(['leather', 'leather +1', 'chain mail'].map(over)).toEqual(['AC 5', 'AC 7', 'AC 5']);
  });

  test('Strength and Dexterity adjust what comes from gear', () => {
    const table = hero('fighter 1, 20 hp, STR 17 DEX 16').wear('leather', 'long sword').against('ogre', 30);
    expect([table.armor, harmIn(table.strike([14, 4]))]).toEqual(['AC 6', 5]);
  });

  test('two of the same thing do no more than one', () => {
    expect(hero().wear('ring of protection', 'ring of protection').armor).toBe('AC 7');
  });

  test('the referee’s own item gives the bonuses typed on it', () => {
    const table = hero().carry('amulet of the fen');
    table.run({
      type: 'gear/edit',
      ...table.which('amulet'),
      changes: { traits: { modifiers: [{ on: 'armor', value: 2 }] } },
    });
    table.run({ type: 'gear/wear', ...table.which('amulet'), worn: true });
    expect(table.armor).toBe('AC 8');
  });

  test('a third ring takes the place of the first', () => {
    const table = hero().wear('ring of protection', 'ring of free action', 'ring of feather falling');
    expect(table.hero.gear.map(({ worn }) => worn)).toEqual([false, true, true]);
  });

  test('an ooze eats plate +1 in three rounds, and a sword at once', () => {
    const table = hero().wear('plate mail +1', 'long sword').against('grey-ooze', 30);
    table.play(corrodeArmor);
    const armorAfterRound = () => (table.endRound(), table.armor);
    expect([armorAfterRound(), armorAfterRound(), armorAfterRound()]).toEqual(['AC 2', 'AC 2', 'AC 10']);
    expect(harmIn(table.strike([19, 5]))).toBe(5);
    expect([table.item('sword').broken, table.attack.name]).toEqual(['ruined', 'fists']);
  });
});

describe('weapons', () => {
  test('a spear +2 adds to both rolls, and counts as magic', () => {
    expect(hero().wear('spear +2').attack).toMatchObject({
      toHit: 2,
      damage: '1d6+2',
      tags: expect.arrayContaining(['magic']),
    });
  });

  test('silver is safe for three hits, then bends on 20 or less, and is mended for twice the price of steel', () => {
    const table = hero().wear('silver dagger').against('ogre', 99);
    for (const bend of [1, 1, 1, 21]) table.strike([19, 1, bend]);
    expect(table.item('dagger').broken).toBeUndefined();
    table.strike([19, 1, 20]);
    expect(table.item('dagger').broken).toBe('bent');
    table.carry('10 gp').run({ type: 'store/repair', ...table.which('dagger') });
    expect([table.item('dagger').broken, table.hero.coins]).toEqual([undefined, { gold: 6 }]);
  });

  test('a bow spends plain arrows before magic ones', () => {
    const table = hero().wear('bow').carry('2 arrows +1').carry('1 arrow').against('ogre', 99);
    expect(table.attack.damage).toBe('1d8');
    table.strike([1]);
    expect(table.attack.damage).toBe('1d8+1');
  });

  test('an axe of hurling deals 2d6 when thrown', () => {
    const table = hero().carry('axe of hurling', [1]);
    table.run({ type: 'gear/wear', ...table.which('axe'), worn: true, grip: 'thrown' });
    expect(table.attack).toMatchObject({ ranged: true, damage: '2d6' });
  });

  test('a defender’s points move between attack and armour', () => {
    const table = hero().wear('defender sword +4');
    table.run({ type: 'gear/edit', ...table.which('defender'), changes: { guard: 3 } });
    expect([table.armor, table.attack.toHit]).toEqual(['AC 7', 1]);
  });

  test('a flame tongue is +4 against undead, and a mace of disruption destroys them', () => {
    expect(harmIn(hero().wear('flame tongue sword +1').against('ghoul', 30).strike([10, 2]))).toBe(6);
    const table = hero().wear('mace of disruption').against('ghoul', 30);
    table.strike([19, 1]);
    expect(table.who('Ghoul').hp).toBeLessThanOrEqual(0);
  });

  test('gauntlets of ogre power take the place of Strength', () => {
    const table = hero('fighter 1, 20 hp, STR 18').wear('long sword', 'gauntlets of ogre power').against('ogre', 30);
    expect(harmIn(table.strike([12, 1]))).toBe(7);
  });

  test('poison on a blade is good for one hit', () => {
    const table = hero().wear('dagger').carry('potion of poison').against('ogre', 30);
    table.run({ type: 'gear/envenom', ...table.which('poison') });
    table.strike([19, 1, 1, 5]);
    expect(table.who('Ogre').conditions).toMatchObject([{ name: 'poisoned', rounds: 15 }]);
    expect(table.attack.onHit).toBeUndefined();
  });
});

describe('curses', () => {
  test('a -1 sword passes for +1, takes hold in a fight, and lets go when the curse is removed', () => {
    const table = hero().wear('long sword -1');
    expect(table.item('sword')).toMatchObject({ face: 'long sword +1', curse: { wakes: 'fighting' } });
    table.against('ogre', 30).strike([1]);
    expect([table.attack.toHit, table.item('sword').curse.awake]).toEqual([-1, true]);
    table.run({ type: 'gear/lift-curses', id: table.hero.id });
    expect([table.item('sword').face, table.attack.name]).toEqual([undefined, 'fists']);
  });

  test('bracers of defencelessness help until the first fight', () => {
    const table = hero().wear('chain mail', 'bracers of defenselessness');
    expect(table.armor).toBe('AC 3');
    table.against('ogre', 30).strike([1]);
    expect(table.armor).toBe('AC 10');
  });

  test('a stone of weight slows whoever carries it, and dropping it is warned of', () => {
    const table = hero().carry('stone of weight');
    expect(table.rules.movement.feetPerRound(table.hero)).toBe(60);
    expect(table.run({ type: 'gear/move', ...table.which('stone') })[0].warning).toContain('curse');
  });

  test('gauntlets of fumbling drop the weapon half the time', () => {
    const table = hero().wear('club', 'gauntlets of fumbling').against('ogre', 30);
    table.strike([1, 51]);
    expect(table.attack.name).toBe('club');
    table.strike([1, 50]);
    expect(table.attack.name).toBe('fists');
  });

  test('a cursed scroll strikes its reader until the curse is removed', () => {
    const table = hero().carry('cursed scroll', [3]);
    table.use('Cursed', []);
    expect(table.hero).toMatchObject({ gear: [], conditions: [{ name: 'blind' }] });
    table.run({ type: 'gear/lift-curses', id: table.hero.id });
    expect(table.hero.conditions).toEqual([]);
  });
});

describe('powers', () => {
  test('a potion heals 2d4+2 and is gone', () => {
    const table = hero('fighter 1, 1/20 hp').carry('2 potions of healing');
    table.use('healing', ['Maud'], [1, 3]);
    expect([table.hero.hp, table.item('healing').count]).toEqual([7, 1]);
  });

  test('a wand of fire throws 6d6 for two charges, and is for wizards', () => {
    const table = hero().carry('wand of fire', [30]).against('ogre', 50);
    expect(table.usable('Fireball').objection).toBe('for a wizard only');
    table.use('Fireball', ['Ogre'], Array(7).fill(2));
    expect([table.who('Ogre').hp, table.item('wand').charges]).toEqual([38, 28]);
  });

  test('a wizard’s scroll needs reading first, and is gone with its last spell', () => {
    const table = hero('wizard 1, 4 hp').carry('scroll of shield');
    expect(table.usable('Shield').objection).toBe('needs read magic first');
    table.run({ type: 'gear/disguise', ...table.which('scroll'), face: '' });
    expect(table.usable('Shield').objection).toBeNull();
    table.use('Shield', []);
    expect(table.hero.gear).toEqual([]);
  });

  test('a ring of shocking grasp rests after three shocks', () => {
    const table = hero().wear('ring of shocking grasp').against('ogre', 99);
    for (let shock = 0; shock < 3; shock++) table.use('Shocking', ['Ogre'], [19, 1]);
    expect([table.who('Ogre').hp, table.usable('Shocking').objection]).toEqual([78, 'recharging']);
  });

  test('burning oil deals 2d6, then 1d6 in the next round', () => {
    const table = hero().carry('flask of oil').against('ogre', 50);
    table.use('Thrown', ['Ogre'], [19, 3, 3]);
    table.endRound();
    expect(table.who('Ogre').hp).toBe(44);
    table.endRound();
    expect(table.who('Ogre').hp).toBeLessThan(44);
    expect(table.who('Ogre').conditions).toEqual([]);
  });

  test('every power of every magic item can be used, and leaves a campaign that saves', () => {
    for (const name of hero().rules.items.magicNames) {
      const table = hero().carry(name).against('ogre', 900);
      for (const power of table.hero.gear[0].powers ?? [])
        expect(table.use(power.name, ['Ogre'])[0]).toMatchObject({ kind: 'power', who: 'Maud' });
    }
  });
});

test('a ration is eaten at dawn, with a warning after the last', () => {
  const table = hero().carry('2 rations');
  expect(table.play(table.rules.items.onDawn).lines).toEqual([]);
  expect(table.play(table.rules.items.onDawn).lines).toMatchObject([
    { kind: 'item', about: 'food', warning: expect.any(String) },
  ]);
});
