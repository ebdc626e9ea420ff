import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { give } from '@shared/engine/items/carrying';
import { cashOf, receive } from '@shared/engine/items/coins';
import { barterable } from '@shared/engine/party/paying';
import { Table } from '../../support/table';

/** A party in town, each with the same purse. Ash is the customer. */
class Town extends Table {
  constructor(rulesetId, party: string[], purse: number, seed = 1) {
    super(rulesetId, party, seed);
    for (const { name } of Object.values(this.campaign.characters))
      this.set(name, (each) => receive(each, purse, this.rules.items));
  }

  get ash() {
    return this.who('Ash');
  }

  set(name: string, change) {
    const { id } = this.who(name);
    this.history.campaign = produce(this.campaign, (draft) => void change(draft.characters[id]));
  }

  cash(name = 'Ash') {
    return cashOf(this.who(name), this.rules.items);
  }

  buy(serviceId: string, script: number[] = [], more = {}) {
    return this.run({ type: 'party/service', id: this.ash.id, serviceId, ...more }, script);
  }
}

describe('First Quest', () => {
  const recover = { type: 'party/respite', respiteId: 'recover' } as const;

  test.each([
    [7, 6, 9],
    [8, 7, 10],
  ])('raised with Constitution %i and 10 hit points: %i and %i', (con, after, hp) => {
    const town = new Town('first-quest', [`Ash, fighter 1, -10/10 hp, CON ${con}`, 'Bryn, thief 1, 5 hp'], 600);
    town.buy('raise');
    expect(town.ash).toMatchObject({ hp, maxHp: hp, abilities: { con: after } });
    expect([town.cash(), town.cash('Bryn')]).toEqual([0, 200]);
  });

  test('an elf cannot be raised, unless the referee overrules it; nor can the living', () => {
    const town = new Town('first-quest', ['Ash, elf fighter/wizard 1, -10/6 hp'], 2000);
    expect(() => town.buy('raise')).toThrow('Elves cannot be raised.');
    town.buy('raise', [], { overrule: true });
    expect(() => town.buy('raise')).toThrow('Ash is not dead.');
    expect(town.cash()).toBe(1000);
  });

  test('what the party cannot pay is owed', () => {
    const town = new Town('first-quest', ['Ash, fighter 1, 2/10 hp'], 30.5);
    town.buy('heal');
    expect(town.ash).toMatchObject({ hp: 10, debt: 69.5 });
    town.set('Ash', (ash) => receive(ash, 70, town.rules.items));
    town.run({ type: 'party/pay-debt', id: town.ash.id });
    expect([town.cash(), town.ash.debt]).toEqual([0.5, 0]);
  });

  test('a disease costs 250 gold to cure, and a giant rat’s 500', () => {
    const town = new Town('first-quest', ['Ash, fighter 1, 10 hp, AC 9'], 1000);
    town.type('Ash', 'diseased');
    town.buy('disease');
    expect(town.cash()).toBe(750);
    town.against('giant-rat', 2).runThrough({ type: 'turn/side-attacks', side: 'monsters' }, [19, 1, 1, 1]);
    town.buy('disease');
    expect([town.cash(), town.ash.conditions]).toEqual([250, []]);
  });

  test('the wizard identifies one item, and takes another in place of gold', () => {
    const town = new Town('first-quest', ['Ash, fighter 1, 10 hp'], 50);
    town.set('Ash', (ash) => {
      give(ash, { ...town.rules.items.make('dagger +1'), face: 'dagger' });
      give(ash, town.rules.items.make('potion of healing'));
    });
    const [dagger, potion] = barterable(town.campaign.characters).map(({ id }) => id);
    expect(() => town.buy('identify', [], { subject: dagger, itemId: dagger })).toThrow(/other item/);
    town.buy('identify', [], { subject: dagger, itemId: potion });
    expect(town.ash.gear.map(({ name, face }) => face ?? name)).toEqual(['dagger +1']);
    expect(town.cash()).toBe(50);
  });

  test('the town heals everybody but the dead and the diseased, gives back spells, and lets monsters heal', () => {
    const party = ['Ash, cleric 1, -7/8 hp', 'Bryn, thief 1, 1/5 hp', 'Col, fighter 1, -10/9 hp'];
    const town = new Town('first-quest', party, 0);
    town.type('Bryn', 'diseased');
    town.set('Ash', ({ spells }) => spells.cast.push(spells.prepared[0]));
    town.against('orc', 6).type('Orc', '4');
    town.run({ type: 'fight/resume', id: null });
    town.run(recover);
    expect(Object.values(town.campaign.characters).map(({ hp }) => hp)).toEqual([8, 1, -10]);
    expect(town.ash.spells.cast).toEqual([]);
    expect(Object.values(Object.values(town.campaign.fights)[0].foes)[0].hp).toBe(6);
  });

  test.each([
    [7, ['lycanthrope']],
    [8, []],
  ])('7 points of werewolf bites, and a roll of %i back in town', (face, caught) => {
    const town = new Town('first-quest', ['Ash, fighter 1, 10 hp'], 0);
    town.set('Ash', (ash) => ash.conditions.push({ name: 'werewolf bite', rounds: null, pool: 'tally', points: 7 }));
    town.run(recover, [face]);
    expect(town.ash.conditions.map(({ name }) => name)).toEqual(caught);
  });
});

describe('The Rat Hack', () => {
  const reveller = (purse = 1000, seed = 1) =>
    new Town('rat-hack', ['Ash, fighter 1, 8 hp, STR 10 CON 10 CHA 10', 'Bryn, thief 1, 5 hp'], purse, seed);

  test('research for 600 silver is 300 XP, and a 30% chance of a question', () => {
    const town = reveller();
    town.buy('research', [6]);
    expect([town.cash(), town.ash.xp, town.ash.research]).toEqual([400, 300, 30]);
    expect(town.buy('question', [30])).toMatchObject([{ who: 'Ash', success: true }]);
    expect(() => town.buy('question')).toThrow(/no research/);
  });

  test.each([
    ['village', 11, false],
    ['village', 12, true],
    ['town', 9, false],
    ['town', 10, true],
  ])('carousing in a %s with CON 10, testing %i: trouble is %s', (place, face, trouble) => {
    const town = reveller();
    town.buy(`carouse-${place}`, [3, face, 8]);
    expect([town.cash(), town.ash.xp, town.ash.notes !== '']).toEqual([700, 300, trouble]);
  });

  test('a night out stops at the bottom of the purse', () => {
    const town = reveller(150);
    town.buy('carouse-city', [20, 8]);
    expect([town.cash(), town.ash.xp, town.cash('Bryn')]).toEqual([0, 150, 150]);
    expect(() => town.buy('carouse-city')).toThrow(/no silver/);
  });

  test.each<[number[], (town: Town) => unknown, unknown]>([
    [[1, 5], ({ ash }) => ash.gear.map(({ name }) => name), ['riding horse']],
    [[2], ({ ash }) => ash.present, false],
    [[5, 4], (town) => town.cash(), 900],
    [[6, 4], (town) => [town.cash(), town.ash.debt], [100, 0]],
    [[6, 6], (town) => [town.cash(), town.ash.debt], [0, 700]],
    [[7, 4], ({ ash }) => ash.notes, 'After a night out, wakes beside Bryn.'],
    [[9, 2, 3], ({ ash }) => ash.debt, 300],
    [[10, 3], ({ ash }) => ash.abilities.str, 9],
    [[11, 4], ({ ash }) => ash.gear[0].name, 'cat'],
    [[15, 2, 3], ({ campaign }) => Object.values(campaign.encounters)[0].groups[0].members.length, 3],
    [[16], (town) => town.cash(), 0],
    [[17, 10, 6], ({ ash }) => ash.conditions[0].name, 'diseased'],
    [[17, 9], ({ ash }) => ash.conditions, []],
  ])('the carousing table applies %j to a purse of 500', (script, read, expected) => {
    const town = reveller(600);
    town.buy('carouse-city', [1, ...script]);
    expect(read(town)).toEqual(expected);
  });

  test('each of the 20 results has an outcome of its own', () => {
    for (let seed = 1; seed <= 6; seed++) {
      const notes = Array.from({ length: 20 }, (_, index) => {
        const town = reveller(1000, seed);
        town.buy('carouse-city', [1, index + 1]);
        return town.ash.notes;
      });
      expect(new Set(notes).size).toBe(20);
    }
  });

  test('a funeral buys the dead’s experience for the living, and no more than there was', () => {
    const town = new Town(
      'rat-hack',
      ['Ash, fighter 1, 8 hp', 'Bryn, thief 1, 5 hp', 'Col, cleric 1, -3/6 hp, 700 xp'],
      500,
    );
    town.buy('funeral', [], { subject: town.who('Col').id, price: 400 });
    town.buy('funeral', [], { subject: town.who('Col').id });
    expect(Object.values(town.campaign.characters).map(({ xp }) => xp)).toEqual([350, 350, 0]);
    expect([town.cash(), town.cash('Bryn')]).toEqual([0, 300]);
  });

  test('a rest heals one hit die a day, and the night counts for one who had none', () => {
    const town = new Town('rat-hack', ['Ash, fighter 3, 1/30 hp'], 0);
    town.run({ type: 'party/respite', respiteId: 'rest' }, [9]);
    expect(() => town.run({ type: 'party/respite', respiteId: 'rest' })).toThrow(/once a day/);
    town.run({ type: 'party/respite', respiteId: 'sleep' });
    expect(town.ash.hp).toBe(10);
    town.run({ type: 'party/respite', respiteId: 'sleep' }, [4]);
    expect(town.ash.hp).toBe(14);
  });

  test('wages fall due on hiring and at each dawn, and move into the hireling’s purse', () => {
    const town = new Town('rat-hack', ['Ash, fighter 1, 8 hp'], 2);
    town.run({ type: 'party/hire', role: 'torchbearer' });
    town.run({ type: 'party/respite', respiteId: 'sleep' });
    const { id, name } = Object.values(town.campaign.characters)[1];
    town.run({ type: 'party/pay-wages', id });
    expect([town.cash(), town.cash(name), town.who(name).hireling.owed]).toEqual([1.5, 0.5, 0]);
  });
});
