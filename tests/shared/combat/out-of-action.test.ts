import { describe, expect, test } from 'vitest';
import { lineupOf } from '@shared/engine/combat/lineup';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { beatenSide } from '@shared/engine/combat/outcome';
import { canSee } from '@shared/engine/combat/sight';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { Skirmish } from '../../support/games';
import { migratedCopy } from '../../support/older-copy';
import { homebrew, monster } from '../../support/table';

const beaten = (game: Skirmish) => beatenSide(game.rules, lineupOf(game.fight, game.campaign.characters));

/** Returns the names of all who had a part in it. */
function monstersAttack(game: Skirmish) {
  game.runThrough({ type: 'turn/side-attacks', side: 'monsters' });
  return game.events().flatMap(({ who, what }) => [who, what]);
}

function chanceToHit(game: Skirmish, attacker: string, defender: string, ranged = false) {
  return rollNeeded(game.rules, game.who(attacker), game.who(defender), { name: 'blow', damage: '1d6', ranged }).chance;
}

describe.each(RULESET_IDS)('in %s', (rulesetId) => {
  test.each([1, 2, 3])('nobody harms a statue (seed %i)', (seed) => {
    const game = new Skirmish(rulesetId, seed).facing('orc', 6);
    game.type('Bryn', 'petrified');
    game.type('Bryn', '9 fire');
    for (let round = 0; round < 3; round++) {
      expect(monstersAttack(game)).not.toContain('Bryn');
      game.endRound();
    }
    expect(game.who('Bryn').hp).toBe(60);
  });

  test('a statue starts the next fight out of it, and joins when it is flesh again', () => {
    const game = new Skirmish(rulesetId);
    game.type('Bryn', 'petrified');
    game.facing('orc');
    expect(game.seat('Orc').targetId).not.toBe(game.who('Bryn').id);
    game.type('Bryn', '-petrified');
    expect(game.seat('Bryn').left).toBeNull();
  });

  test('the webbed do not attack', () => {
    const game = new Skirmish(rulesetId).facing('orc', 2);
    game.type('Orc 1', 'webbed');
    monstersAttack(game);
    expect([game.seat('Orc 1').acted, game.seat('Orc 2').acted]).toEqual([false, true]);
  });

  test('the invisible are left alone, and are harder to hit, but not for one who sees them', () => {
    const game = new Skirmish(rulesetId).facing('orc', 4);
    const usual = chanceToHit(game, 'Orc 1', 'Mira');
    game.type('Mira', 'invisible');
    expect(chanceToHit(game, 'Orc 1', 'Mira')).toBeLessThan(usual);
    expect(monstersAttack(game)).not.toContain('Mira');
    game.type('Orc 1', 'seeing the invisible');
    expect(canSee(game.rules, game.who('Orc 1'), game.who('Mira'))).toBe(true);
    expect(chanceToHit(game, 'Orc 1', 'Mira')).toBe(usual);
  });

  test('one who is held is hit in melee with no roll, but one who is stunned is not', () => {
    const game = new Skirmish(rulesetId).facing('orc', 2);
    game.type('Orc 1', 'held');
    game.type('Orc 2', 'stunned');
    expect(chanceToHit(game, 'Bryn', 'Orc 1')).toBe(1);
    expect(chanceToHit(game, 'Bryn', 'Orc 1', true)).toBeLessThan(1);
    expect(chanceToHit(game, 'Bryn', 'Orc 2')).toBeLessThan(1);
  });

  test('a party with nobody left to act has lost', () => {
    const game = new Skirmish(rulesetId).facing('orc');
    game.type('Bryn', 'petrified');
    game.type('Mira', 'paralysed');
    expect(beaten(game)).toBeNull();
    game.type('Odo', 'asleep');
    expect(beaten(game)).toBe('party');
    game.run({ type: 'fight/end' });
    expect(game.events('fight')).toMatchObject([{ success: false }]);
  });

  test('the frightened leave the fight, and are back when the fear ends', () => {
    const game = new Skirmish(rulesetId).facing(homebrew({ morale: { score: 12, scale: '2d6' } }), 2);
    game.type('Raider 1', 'afraid 2');
    game.endRound();
    expect(game.seat('Raider 1').left).toBe('fled');
    expect(game.seat('Bryn').targetId).toBe(game.who('Raider 2').id);
    game.endRound();
    expect(game.seat('Raider 1').left).toBeNull();
  });
});

describe.each(['basic', 'first-edition'] as const)('a sleeper in %s', (rulesetId) => {
  function strikeSleeper(attacker: string, kind = 'ogre', name = 'Ogre') {
    const game = new Skirmish(rulesetId).facing(kind, 1, 30);
    game.type(name, 'asleep');
    game.type(attacker, 'attack');
    return game.who(name).hp;
  }

  test('is killed by a blade', () => expect(strikeSleeper('Bryn')).toBe(0));
  test('is only hurt by a mace', () => expect(strikeSleeper('Odo')).toBeGreaterThan(20));
  test('is safe from a blade that cannot hurt it', () => expect(strikeSleeper('Bryn', 'wererat', 'Wererat')).toBe(30));
});

test('in First Quest a sleeper takes ordinary damage during a fight', () => {
  const game = new Skirmish('first-quest').facing('ogre', 1, 30);
  game.type('Ogre', 'asleep');
  game.type('Bryn', 'attack');
  expect(game.who('Ogre').hp).toBeGreaterThan(15);
});

test.each([
  ['a piercer', 'piercer'],
  ['a stored copy of one', migratedCopy({ ...monster('piercer'), routines: [[{ name: 'drop', damage: '1d6' }]] })],
])('%s that misses is killed by the next blow, with no roll', (_, kind) => {
  const game = new Skirmish('first-quest').facing(kind);
  game.type('Piercer', 'attack 1');
  expect(game.has('Piercer')).toEqual(['stranded']);
  game.type('Odo', 'attack 1');
  expect(game.who('Piercer').hp).toBe(0);
});

describe('a fallen troll', () => {
  function felled(damage: string) {
    const game = new Skirmish('first-edition').facing('troll', 1, 30);
    game.type('Troll', damage, [1, 2]);
    return game;
  }
  const after = (game: Skirmish, rounds: number) => {
    for (let round = 0; round < rounds; round++) game.endRound();
    return game.who('Troll').hp;
  };

  test('gets up after 2d6 rounds, and goes on mending', () => {
    const game = felled('30');
    expect([after(game, 2), after(game, 1)]).toEqual([0, 3]);
    game.run({ type: 'clock/pass-round' });
    expect(game.who('Troll').hp).toBe(6);
  });

  test('is not defeated until it is burnt', () => {
    const game = felled('30');
    game.run({ type: 'fight/end' });
    expect(Object.values(game.campaign.victories)).toMatchObject([{ defeated: [] }]);
  });

  test('stays down if fire felled it', () => expect(after(felled('30 fire'), 13)).toBe(0));

  test('stays down if it is burnt where it lies', () => {
    const game = felled('30');
    game.type('Troll', '1 acid');
    expect(after(game, 13)).toBe(0);
  });
});
