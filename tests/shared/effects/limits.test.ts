import { describe, expect, it } from 'vitest';
import { lineupOf } from '@shared/engine/combat/lineup';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { beatenSide } from '@shared/engine/combat/outcome';
import { findSpell } from '@shared/engine/effects/spells';
import { usablesOf } from '@shared/engine/effects/usables';
import { powersOf } from '@shared/engine/monsters/facts';
import { DAY } from '@shared/engine/time/clock';
import { RULESET_IDS, type RulesetId } from '@shared/model/ruleset-ids';
import { bundledMonsters, bundledMonster } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';
import { castAs, statesOf } from '../../support/casting';
import { migratedCopy } from '../../support/older-copy';
import { homebrew, monster, Table } from '../../support/table';

const SCORES = 'STR 12 DEX 12 CON 12 INT 18 WIS 18 CHA 12';
const party = (game: RulesetId, ...who: string[]) =>
  new Table(
    game,
    who.map((each) => `${each}, 60 hp, ${SCORES}`),
  );
const foes = (game: Table) => Object.values(game.fight.foes).map(({ name }) => name);
const having = (game: Table, state: string) => foes(game).filter((name) => state in statesOf(game, name));
const ones = (count: number) => Array<number>(count).fill(1);
const skip = (game: Table, seconds: number) => game.run({ type: 'clock/set', clock: game.campaign.clock + seconds });
const person = (count: number, more = {}) => homebrew({ kind: 'humanoid', hitDice: { count }, ...more });
/** As a campaign stored it before its durations stated their rounds. */
const older = (id: string) =>
  JSON.parse(JSON.stringify(monster(id), (key, value) => (key === 'roundSeconds' ? undefined : value)));

/** Casts a spell, and plays on until its casting time is over. Returns all that was logged. */
function castAtOnce(game: Table, user: string, key: string, targets: string[], script: number[] = []) {
  const from = game.history.log.length;
  game.cast(user, key, targets, script);
  for (let steps = 0; game.fight?.seats[game.who(user).id].casting && steps < 20; steps++)
    game.runThrough(
      { type: 'turn/next' },
      game.phase === 'surprise' ? [6, 6] : game.phase === 'initiative' ? [6, 1] : script,
    );
  return game.history.log.slice(from);
}

describe('counts and hit dice', () => {
  it.each([
    ['magic-user/charm-monster', 'One monster', 'charmed'],
    ['magic-user/hold-person', 'Just one', 'held'],
    ['magic-user/hold-monster', 'Just one', 'held'],
  ])('the Rat Hack’s %s takes one as “%s”', (spell, option, state) => {
    const game = party('rat-hack', 'Wren, magic-user 12').against(person(4), 9, 9, 9, 9, 9, 9);
    castAs(game, option, 'Wren', spell, foes(game), ones(9));
    expect(game.events('note')[0]).toMatchObject({ about: 'targets', what: 'Raider 1' });
    expect(having(game, state)).toEqual(['Raider 1']);
  });

  it('a lone target of the Rat Hack’s hold is held twice as long, whichever way was chosen', () => {
    const game = party('rat-hack', 'Wren, magic-user 5').against(person(1), 9);
    castAs(game, 'Several', 'Wren', 'magic-user/hold-person', ['Raider'], [1]);
    expect(statesOf(game, 'Raider')).toEqual({ held: 100 });
  });

  it.each(RULESET_IDS)('under %s, a spell for one creature takes only the first that is named', (id) => {
    const game = party(id, 'Odo, cleric 3', 'Ash, fighter 1', 'Cob, fighter 1');
    game.type(['Ash', 'Cob'], '30');
    game.cast('Odo', 'cleric/cure-light-wounds', ['Ash', 'Cob']);
    expect([game.who('Ash').hp > 30, game.who('Cob').hp]).toEqual([true, 30]);
  });

  it.each([
    ['basic', [2, 2], 4],
    ['rat-hack', [1, 1, 1, 1], 4],
  ] as const)('sleep counts half a die as a whole one under %s', (id, dice, count) => {
    const game = party(id, 'Wren, magic-user 1').against(person(0.5), ...ones(10));
    game.cast('Wren', 'magic-user/sleep', foes(game), [...dice]);
    expect(having(game, 'asleep')).toHaveLength(count);
  });

  it('Basic’s bless passes over those who are already in melee', () => {
    const game = party('basic', 'Odo, cleric 4', 'Ash, fighter 1', 'Cob, fighter 1').against(person(1), 90);
    game.run({ type: 'turn/attack', ids: [game.who('Ash').id] });
    game.cast('Odo', 'cleric/bless', ['Ash', 'Cob']);
    expect(['Ash', 'Cob'].filter((name) => 'blessed' in statesOf(game, name))).toEqual(['Cob']);
  });

  it('first edition’s faerie fire takes one creature a level, and snake charm the caster’s hit points', () => {
    const game = party('first-edition', 'Fern, druid 2', 'Odo, cleric 3');
    game.against(homebrew({ traits: { is: ['snake'] } }), 25, 25, 25);
    castAtOnce(game, 'Fern', 'druid/faerie-fire', foes(game));
    castAtOnce(game, 'Odo', 'cleric/snake-charm', foes(game));
    expect([having(game, 'outlined').length, having(game, 'swaying').length]).toEqual([2, 2]);
  });
});

describe('time limits', () => {
  it.each([
    [7, 1],
    [8, -3],
    [100, -3],
  ])('a level 7 Rat Hack cleric raises one who is %i days dead to %i hit points', (days, hp) => {
    const game = party('rat-hack', 'Odo, cleric 7', 'Ash, fighter 1');
    skip(game, 50 * DAY);
    game.type('Ash', '99');
    skip(game, days * DAY);
    game.cast('Odo', 'cleric/raise-dead', ['Ash']);
    expect(game.who('Ash').hp).toBe(hp);
  });

  it.each([
    [['poison'], 30, 1],
    [['poison'], 31, -10],
    [['fire'], 0, -10],
  ])('slow poison at level 3, on one killed by %j %i minutes ago, gives %i hit points', (tags, minutes, hp) => {
    const game = party('first-edition', 'Odo, cleric 3', 'Ash, fighter 1');
    game.run({ type: 'creature/harm', ids: [game.who('Ash').id], amount: '99', tags });
    skip(game, 60 * minutes);
    game.cast('Odo', 'cleric/slow-poison', ['Ash']);
    expect(game.who('Ash').hp).toBe(hp);
  });
});

describe('immunities', () => {
  const olderOoze = migratedCopy({
    ...monster('grey-ooze'),
    traits: { immune: ['fire', 'cold', 'sleep', 'magic missile'] },
  });

  it.each([monster('grey-ooze'), olderOoze])('no spell but lightning touches a First Quest grey ooze', (ooze) => {
    const touching = rulesetOf('first-quest').spells.filter(({ id, classId, targets }) => {
      if (targets !== 'one' && targets !== 'many') return false;
      const game = party('first-quest', `Wren, ${classId} 3`).against(ooze, 90);
      game.cast('Wren', id, ['Grey ooze'], [1, 1]);
      const { hp, conditions } = game.who('Grey ooze');
      return hp < 90 || conditions.length > 0;
    });
    expect(touching.map(({ id }) => id)).toEqual(['wizard/lightning-bolt']);
  });

  it.each([
    ['first-edition', 'wight', 'illusionist', 'illusionist/paralysation'],
    ['first-edition', 'skeleton', 'illusionist', 'illusionist/fear'],
    ['first-edition', 'zombie', 'illusionist', 'illusionist/colour-spray'],
    ['basic', 'skeleton', 'cleric', 'cleric/cause-fear'],
  ] as const)('under %s a %s is proof against the %s’s %s', (id, kind, calling, spell) => {
    const game = party(id, `Wren, ${calling} 9`).against(bundledMonster(kind, id), 9);
    expect(castAtOnce(game, 'Wren', spell, foes(game), ones(3)).map(({ kind }) => kind)).toContain('no-effect');
    expect(game.who(foes(game)[0]).conditions).toEqual([]);
  });

  it('an immunity holds against whatever gives its condition, tagged or not', () => {
    const power = { name: 'Stare', effects: [{ condition: { name: 'paralysed' } }] };
    const game = party('basic', 'Ash, fighter 1').against(
      homebrew({ powers: [power], traits: { immune: ['paralysis'] } }),
      5,
      5,
    );
    game.cast('Raider 1', 'Stare', ['Raider 2']);
    expect(having(game, 'paralysed')).toEqual([]);
  });

  it.each([monster('giant-bat'), migratedCopy({ ...monster('giant-bat'), traits: undefined })])(
    'a bat does not mind the dark',
    (bat) => {
      const game = party('first-quest', 'Wren, wizard 3').against(bat, 5);
      game.cast('Wren', 'wizard/darkness-15-radius', ['Giant bat', 'Wren']);
      expect([having(game, 'in darkness'), 'in darkness' in statesOf(game, 'Wren')]).toEqual([[], true]);
    },
  );

  it('a cleric’s darkness spares monsters that have infravision', () => {
    const game = party('first-quest', 'Odo, cleric 3').against('orc', 5);
    game.cast('Odo', 'cleric/darkness', ['Orc']);
    expect(having(game, 'in darkness')).toEqual([]);
  });
});

describe('levels', () => {
  it.each([
    ['basic', 5, 9, 80],
    ['basic', 9, 5, 100],
    ['first-edition', 5, 9, 42],
    ['first-edition', 9, 5, 70],
  ] as const)('under %s, level %i dispels level %i on %i', (id, dispeller, caster, chance) => {
    const ends = (face: number) => {
      const game = party(id, `Wren, magic-user ${dispeller}`, `Zed, magic-user ${caster}`);
      game.cast('Zed', 'magic-user/shield');
      game.cast('Wren', 'magic-user/dispel-magic', ['Zed'], [face]);
      return game.who('Zed').conditions.length === 0;
    };
    expect([ends(chance), ends(Math.min(100, chance + 1))]).toEqual([true, chance === 100]);
  });

  it('a first edition caster always dispels its own spell', () => {
    const game = party('first-edition', 'Wren, magic-user 5');
    game.cast('Wren', 'magic-user/shield');
    game.cast('Wren', 'magic-user/dispel-magic', ['Wren'], [100]);
    expect(game.who('Wren').conditions).toEqual([]);
  });

  it.each([
    [3, 3, 20, ['unconscious']],
    [3, 4, 1, ['blind']],
    [3, 5, 20, []],
    [3, 6, 1, ['stunned']],
    [7, 6, 20, []],
    [7, 6, 1, ['unconscious']],
  ])('colour spray at level %i, on level %i with a save of %i, leaves %j', (level, rank, save, states) => {
    const game = party('first-edition', `Wren, illusionist ${level}`, `Ash, fighter ${rank}`);
    game.cast('Wren', 'illusionist/colour-spray', ['Ash'], rank > level || rank >= 6 ? [1, save] : [1]);
    expect(Object.keys(statesOf(game, 'Ash'))).toEqual(states);
  });

  it.each([
    ['magic-user/enlarge', 1, 11],
    ['magic-user/enlarge', 4, 14],
    ['magic-user/enlarge', 12, 20],
    ['magic-user/reduce', 10, 5],
    ['magic-user/ray-of-enfeeblement', 3, 7],
    ['magic-user/ray-of-enfeeblement', 15, 6],
  ])('%s at level %i makes a monster’s 10 into %i', (spell, level, damage) => {
    const brute = homebrew({ routines: [[{ name: 'fist', damage: '1d10' }]] });
    const game = party('first-edition', `Wren, magic-user ${level}`).against(brute, 30);
    castAtOnce(game, 'Wren', spell, ['Raider'], [1]);
    game.run({ type: 'turn/attack', ids: [game.who('Raider').id] }, [20, 10]);
    expect(60 - game.who('Wren').hp).toBe(damage);
  });
});

describe('a monster that The Rat Hack borrows', () => {
  const strikes = (game: Table, script: number[]) =>
    game.runThrough({ type: 'turn/attack', ids: [Object.keys(game.fight.foes)[0]] }, script);

  it.each([monster('drow-1-hd'), migratedCopy(older('drow-1-hd'))])('keeps the hours of its poison', (drow) => {
    const game = party('rat-hack', 'Ash, fighter 1').against(drow, 5);
    const routine = drow.routines.find(([{ onHit }]) => onHit);
    game.run({ type: 'creature/edit', id: Object.keys(game.fight.foes)[0], changes: { routine } });
    strikes(game, [19, 1, 20, 4, 4]);
    expect(statesOf(game, 'Ash').unconscious * game.rules.time.roundSeconds).toBe(8 * 3600);
  });

  it('shows its durations in game time', () => {
    expect(powersOf(monster('ghoul'), rulesetOf('rat-hack').time).join()).toContain('paralysed for 1d6+2 minutes');
    expect(powersOf(monster('ghoul'), rulesetOf('first-quest').time).join()).toContain('paralysed for 1d6+2 rounds');
  });

  it('has its hug and its grip soaked by armour', () => {
    const bear = party('rat-hack', 'Ash, fighter 3, armour 3').against('black-bear', 9);
    strikes(bear, [19, 1, 1, 4, 4]);
    expect(bear.who('Ash').hp).toBe(60 - (8 - 3));
    const snake = party('rat-hack', 'Ash, fighter 3, armour 9').against('constrictor-snake', 9);
    strikes(snake, [19, 1, 1]);
    for (let round = 0; round < 3; round++) snake.endRound();
    expect([snake.who('Ash').hp, 'constricted' in statesOf(snake, 'Ash')]).toEqual([60, true]);
  });

  it('is easier to dodge when something hinders its attacks', () => {
    const game = party('rat-hack', 'Ash, fighter 1').against('goblin', 5);
    const dodge = () => rollNeeded(game.rules, game.who('Goblin'), game.who('Ash'), { name: 'spear' }).face;
    const before = dodge();
    game.cast('Goblin', 'Flinch from sunlight');
    expect(dodge()).toBe(before + 1);
  });

  it('spins a web that a STR test breaks', () => {
    const game = party('rat-hack', 'Ash, fighter 3').against('neogi-wizard', 9);
    game.cast('Neogi wizard', 'wizard/web', ['Ash'], [20]);
    expect(statesOf(game, 'Ash')).toEqual({ webbed: 600 });
    game.cast('Ash', 'Break free: webbed', [], [1]);
    expect(statesOf(game, 'Ash')).toEqual({});
  });

  it('keeps every spell, which lasts as long in game time', () => {
    const rules = rulesetOf('rat-hack');
    const listed = bundledMonsters('first-quest').flatMap(({ id }) => {
      const { once = [], atWill = [] } = monster(id).spells ?? {};
      return [...once, ...atWill];
    });
    expect(listed.filter((name) => !findSpell(rules, name))).toEqual([]);
    const game = party('rat-hack', 'Wren, magic-user 3').against('gnome-wizard', 9);
    game.cast('Gnome wizard', 'wizard/mirror-image');
    expect(statesOf(game, 'Gnome wizard')).toEqual({ mirrored: 90 });
    expect(usablesOf(rules, game.who('Wren'), 0).map(({ key }) => key)).not.toContain('wizard/mirror-image');
  });
});

describe('Rat Hack clerics', () => {
  it('banish zombies for 2d4 rounds, and do not beat them by it', () => {
    const game = party('rat-hack', 'Odo, cleric 3').against('zombie', 9);
    game.next([6, 6]);
    game.cast('Odo', 'Banish undead', ['Zombie'], [1, 1, 2]);
    const left = () => game.fight.seats[game.who('Zombie').id].left;
    expect(beatenSide(game.rules, lineupOf(game.fight, game.campaign.characters))).toBeNull();
    const absences = [1, 2, 3].map(() => (game.endRound(), left()));
    expect(absences).toEqual(['fled', 'fled', null]);
    game.cast('Odo', 'Banish undead', ['Zombie'], [1, 1, 2]);
    game.run({ type: 'fight/end' });
    expect(Object.values(game.campaign.victories)).toMatchObject([{ defeated: [], goneMemberIds: [] }]);
  });

  it.each([
    [19, 30],
    [2, 21],
  ])('need a WIS test to cause wounds: a roll of %i leaves %i', (face, hp) => {
    const game = party('rat-hack', 'Odo, cleric 3').against(person(1), 30);
    game.cast('Odo', 'cleric/cause-light-wounds', ['Raider'], [face, 6]);
    expect(game.who('Raider').hp).toBe(hp);
  });
});
