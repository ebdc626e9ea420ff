import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { activeFight } from '@shared/engine/combat/lineup';
import { conditionRule } from '@shared/engine/effects/conditions';
import { roundsDelayed } from '@shared/engine/effects/ticking';
import { usablesOf } from '@shared/engine/effects/usables';
import { optionsOf, withOption } from '@shared/engine/effects/use';
import { give, isWearable } from '@shared/engine/items/carrying';
import { DAY } from '@shared/engine/time/clock';
import { amountAt, effectsAt } from '@shared/model/content/amount';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { gameContent, rulesetOf } from '@shared/rules/registry';
import { abilitiesOf, isItemApplied, isPowerApplied, works } from '../../support/applied';
import { bestiaryOf, extremesOf } from '../../support/odds';
import { creaturesOf, fitted, named, outcomeOf, Play } from '../../support/stage';
import { homebrew, Table } from '../../support/table';

/* Every bundled spell, item, monster and class is put through the app's own commands. */

const SCORES = 'STR 16 DEX 12 CON 12 INT 18 WIS 18 CHA 12';
/** A power that works only by luck gets this many casts of the dice to show it. */
const TRIES = 240;
/** Who is tried as the target, on the other side (0) or on the user's (1). */
const TARGETS = [
  ['Dummy', 0],
  ['Hero', 0],
  ['Hero', 1],
  ['Dummy', 1],
  ['User', 1],
] as const;
/** No blow hurts these, so that a fight with one is for the referee to end. */
const UNBEATABLE = ['nilbog', 'phantom'];
const MOST_STEPS = 400;
const LONGEST_WAIT = 3 * DAY;
const DUMMY = homebrew({ name: 'Dummy', armorClass: { descending: 9 }, routines: [[{ name: 'club', damage: '1' }]] });

/** Runs `tryOne` on each, and gives what went wrong by name. */
function faultsOf(entries, tryOne): string[] {
  return entries.flatMap((entry) => {
    try {
      tryOne(entry);
      return [];
    } catch (error) {
      return `${entry.id ?? entry.name}: ${error.message.replace(/\s+/g, ' ').slice(0, 300)}`;
    }
  });
}

function tableOf(game, party: string[]): Table {
  const table = new Table(game, party);
  table.run({ type: 'wandering/set', changes: { on: false } });
  table.run({ type: 'turn/who-rolls', app: true });
  return table;
}

/** A fight between a user, a character and a monster, none of whom is surprised. */
function stageOf(game, user?: string) {
  const table = tableOf(game, [
    `Hero, fighter 2, 30 hp, ${SCORES}`,
    ...(user ? [`User, ${user}, 90 hp, ${SCORES}`] : []),
  ]);
  const { id } = table.who('Hero');
  table.run({ type: 'gear/add', id, name: 'chain mail, dagger' });
  table
    .against(DUMMY, 30)
    .run({ type: 'fight/edit', changes: { opening: { ambush: null, chances: { party: 0, monsters: 0 } } } });
  return produce(table.campaign, ({ characters }) => {
    for (const hero of Object.values(characters)) {
      hero.age = 20;
      give(hero, { name: 'unknown draught', kind: 'potion', face: 'flask', tags: ['magic'] });
      give(hero, {
        name: 'unread scroll',
        kind: 'scroll',
        face: 'scroll',
        powers: [{ name: 'Spell', targets: 'one', effects: [] }],
      });
    }
  });
}

/** Lets time pass, and throws if a condition outlasts its duration. */
function waitOut(rules, play: Play): void {
  const timed = creaturesOf(play.campaign).flatMap(({ id, conditions }) =>
    conditions.flatMap(({ name, rounds }) => {
      const isRenewed =
        conditionRule(rules, name)?.onExpiry !== undefined || roundsDelayed({ rules }, { conditions }, { name }) > 0;
      const seconds = rounds * rules.time.roundSeconds;
      return rounds === null || isRenewed || seconds > LONGEST_WAIT ? [] : { id, name, seconds };
    }),
  );
  if (timed.length === 0) return;
  play.run({ type: 'clock/set', clock: play.campaign.clock + Math.max(...timed.map(({ seconds }) => seconds)) });
  const isFed = creaturesOf(play.campaign).some(({ monster }) =>
    monster?.powers?.some(({ trigger }) => trigger?.on === 'round'),
  );
  for (const { id, conditions } of isFed ? [] : creaturesOf(play.campaign))
    for (const { name, rounds } of conditions)
      if (rounds !== null && timed.some((each) => each.id === id && each.name === name))
        throw new Error(`"${name}" outlasts its duration`);
}

describe.each(RULESET_IDS)('%s', (game) => {
  const rules = rulesetOf(game);
  const top = Math.min(20, rules.sheet.topLevel);
  const monsters = bestiaryOf(game);
  const stages = new Map();
  const stageFor = (user?: string) => stages.get(user) ?? stages.set(user, stageOf(game, user)).get(user);

  /**
   * Has `act` done to one fitting target after another, until that changes something. Where no effect works, once is
   * enough. `act` returns the play, and the campaign to compare it with.
   */
  function prove(what: string, stage, { effects, wall, targets }, level: number, act): void {
    const claims = isPowerApplied(rules, { effects, wall });
    const isForItself = targets === 'self';
    const working = effects.filter((effect) => works(rules, effect));
    const { side } = activeFight(stage).seats[named(stage, 'User').id];
    const sides = [side === 'party' ? 'monsters' : 'party', side];
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const effect = working[Math.floor(attempt / TARGETS.length) % working.length] ?? {};
      const [target, at] = TARGETS[attempt % TARGETS.length];
      if (target === 'User' && !isForItself) continue;
      const start = fitted(stage, target, sides[at], effect, level);
      const { play, without = start } = act(start, named(start, 'User').id, named(start, target).id, attempt);
      const isMoved = effect.moves && play.log.some(({ kind }) => kind === 'movement');
      if (claims && !isMoved && outcomeOf(play.campaign) === outcomeOf(without)) continue;
      waitOut(rules, play);
      return play.check();
    }
    throw new Error(`${what} changes nothing`);
  }

  function proveUse(stage, { key, power, level = top }): void {
    for (const option of optionsOf(power).length > 0 ? optionsOf(power) : [undefined]) {
      const { effects: all, wall } = withOption(power, option);
      const effects = effectsAt({ effects: all }, power.level ?? level).filter(
        ({ chance, chanceLess }) => !chanceLess || amountAt(chanceLess, power.level ?? level).constant < chance,
      );
      const use = (start, id, targetId, seed) => {
        const play = new Play(start, seededDice(seed));
        play.run({ type: 'creature/use', id, key, option, targetIds: [targetId], now: true });
        const rounds = power.windUp ?? (play.fight.seats[id].casting?.round ?? 0) - play.fight.round;
        if (rounds > 0) play.run({ type: 'clock/set', clock: start.clock + rounds * rules.time.roundSeconds });
        for (let step = 0; play.fight.seats[id].casting; step++) {
          if (step > MOST_STEPS) throw new Error('The casting never ends');
          play.run({ type: 'turn/next' });
        }
        return { play };
      };
      const what = [power.name, option].filter(Boolean).join(', ');
      prove(what, stage, { ...power, effects, wall }, power.level ?? level, use);
    }
  }

  /** Plays the same commands and dice with a part and, after `strip`, without it. */
  function proveByContrast(what: string, stage, effects, strip, commandsFor): void {
    prove(what, stage, { effects }, top, (fit, id, targetId, seed) => {
      const start = produce(fit, (draft) => {
        const { seats } = activeFight(draft);
        [seats[id].targetId, seats[targetId].targetId] = [targetId, id];
      });
      const playFrom = (campaign) => {
        const dice = seededDice(seed);
        // Hits on a 20 and saves on a 1 are both wanted.
        const loaded = { ...dice, roll: (sides) => (sides === 20 ? (dice.roll(3) > 1 ? 20 : 1) : dice.roll(sides)) };
        return commandsFor(id, targetId).reduce((play, command) => play.run(command), new Play(campaign, loaded));
      };
      return {
        play: playFrom(start),
        without: playFrom(produce(start, (draft) => void strip(named(draft, 'User')))).campaign,
      };
    });
  }

  const attackBy = (id) => [{ type: 'turn/attack', ids: [id], ruling: {} }];

  function proveTrigger(stage, { name, trigger, effects }, strip): void {
    const armed = produce(stage, (draft) => {
      const dummy = named(draft, 'Dummy');
      dummy.routine = [{ ...dummy.routine[0], tags: trigger.by?.slice(0, 1) ?? [] }];
    });
    proveByContrast(name, armed, effects, strip, (id, targetId) => {
      if (trigger.on === 'struck') return attackBy(targetId);
      return [
        trigger.on === 'round'
          ? { type: 'clock/pass-round' }
          : { type: 'creature/harm', ids: [id], amount: '999', tags: [] },
      ];
    });
  }

  test('every spell is cast in each of its ways', () => {
    const faults = faultsOf(rules.spells, (spell) => {
      const caster = rules.party.classes.find(({ casting }) => casting?.list === spell.classId);
      const level = Math.min(top, caster.experience?.length ?? top);
      const stage = produce(stageFor(`${caster.id} ${level}`), (draft) => {
        named(draft, 'User').spells.prepared = [spell.id];
      });
      proveUse(
        stage,
        usablesOf(rules, named(stage, 'User'), 0).find(({ key }) => key === spell.id),
      );
    });
    expect(faults).toEqual([]);
  });

  const { items } = gameContent(game);
  const makesOf = (entry) =>
    (entry.variants ?? [null]).map((each) => rules.items.makeEntry(each ? { ...entry, variants: [each] } : entry));

  function proveItem(thing): void {
    const bare = stageFor(`fighter ${Math.min(9, top)}`);
    const { id } = named(bare, 'User');
    const play = new Play(produce(bare, (draft) => void give(named(draft, 'User'), { ...thing, face: undefined })));
    const held = named(play.campaign, 'User').gear.at(-1);
    if (isWearable(held)) play.run({ type: 'gear/wear', id, itemId: held.id, worn: true });
    const stage = play.campaign;
    const user = named(stage, 'User');
    const isFelt = rules.traitsOf(user).length > rules.traitsOf(named(bare, 'User')).length;
    if (held.traits && !isFelt) throw new Error(`${held.name} gives its owner none of its traits`);
    if (held.kind === 'weapon') play.run(attackBy(id)[0]);
    play.check();
    const strip = (part: string) => (owner) => delete owner.gear.at(-1)[part];
    if (held.onHit && held.kind === 'weapon') proveByContrast('Its hit', stage, held.onHit, strip('onHit'), attackBy);
    for (const power of held.powers ?? []) if (power.trigger) proveTrigger(stage, power, strip('powers'));
    for (const usable of usablesOf(rules, user, 0))
      if (usable.power.itemId === held.id) proveUse(stage, { level: user.level, ...usable });
  }

  test('every item is worn, wielded and used', () => {
    expect(faultsOf(items, (entry) => makesOf(entry).forEach(proveItem))).toEqual([]);
  });

  const alone = (monster) => ({ ...monster, leader: undefined, leaders: undefined });

  test('every power and special attack of every monster does something', () => {
    const proven = new Set<string>();
    const isNew = (part): boolean => proven.size < proven.add(JSON.stringify(part)).size;
    const faults = faultsOf(monsters.flatMap(extremesOf), (monster) => {
      const attacks = monster.routines.flat().filter((attack) => attack.onHit && isNew(attack));
      const powers = (monster.powers ?? []).filter(isNew);
      if (attacks.length + powers.length === 0) return;
      const play = new Play(stageFor()).run({
        type: 'fight/reinforce',
        monster: alone(monster),
        count: '1',
        side: 'monsters',
      });
      const stage = produce(play.campaign, (draft) => {
        Object.assign(creaturesOf(draft).at(-1), { name: 'User', hp: 40, maxHp: 60 });
      });
      for (const attack of attacks) {
        const armed = produce(stage, (draft) => {
          Object.assign(named(draft, 'User'), { routine: Array(4).fill(attack), routineBy: 'referee' });
        });
        const hardy = (user) => (user.routine = user.routine.map((each) => ({ ...each, onHit: undefined })));
        proveByContrast(attack.name, armed, attack.onHit, hardy, attackBy);
      }
      const usables = usablesOf(rules, named(stage, 'User'), 0);
      for (const power of powers) {
        const level = Math.max(1, Math.floor(monster.hitDice.count));
        if (power.trigger) proveTrigger(stage, power, (user) => delete user.monster.powers);
        else proveUse(stage, { level, ...usables.find(({ key }) => key === power.name) });
      }
    });
    expect(faults).toEqual([]);
  });

  test('every monster is fought to the end', () => {
    const heroes = ['Ash', 'Bea'].map((name) => `${name}, fighter ${top}, 90 hp, ${SCORES}, chain mail, long sword +5`);
    const { campaign } = tableOf(game, heroes);
    const faults = faultsOf(monsters.flatMap(extremesOf), (monster) => {
      const play = new Play(campaign).run({ type: 'fight/improvise', monster: alone(monster), count: '1' });
      if (UNBEATABLE.includes(monster.id))
        play.run({ type: 'turn/side-attacks', side: 'party' }).run({ type: 'fight/end' });
      for (let step = 0; play.fight && step < MOST_STEPS; step++) play.run({ type: 'turn/forward', orders: {} });
      if (play.fight) throw new Error(`The fight goes on after ${play.fight.round} rounds`);
      play.check();
    });
    expect(faults).toEqual([]);
  });

  test('every class rises to its top level', () => {
    const faults = faultsOf(rules.party.classes, ({ id: classId, experience }) => {
      const { campaign } = tableOf(game, [`User, ${classId} 1, ${SCORES}`]);
      const play = new Play(campaign);
      const user = () => named(play.campaign, 'User');
      const last = Math.min(top, experience?.length ?? top);
      for (let level = 2; level <= last; level++) {
        const { id, maxHp } = user();
        play.run({ type: 'party/level-up', id, gains: {} });
        expect([user().classId, user().level]).toEqual([classId, level]);
        expect(user().maxHp).toBeGreaterThanOrEqual(maxHp);
      }
      play.check();
    });
    expect(faults).toEqual([]);
  });

  test('most of it is applied by the engine', () => {
    const magic = items.map(makesOf).filter((makes) => makes.some(({ tags }) => tags?.includes('magic')));
    const verdicts = {
      spells: rules.spells.map((spell) => isPowerApplied(rules, spell)),
      'magic items': magic.map((makes) => makes.some((thing) => isItemApplied(rules, thing))),
      'monster powers': monsters.flatMap((monster) => [...abilitiesOf(rules, extremesOf(monster)).values()]),
    };
    for (const [kind, each] of Object.entries(verdicts)) {
      const applied = each.filter(Boolean).length;
      console.log(`${game}, ${kind}: ${applied} applied, ${each.length - applied} left to the referee`);
      expect(applied, kind).toBeGreaterThan(each.length / 3);
    }
  });
});
