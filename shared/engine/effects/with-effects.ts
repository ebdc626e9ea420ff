import type { Creature } from '../../model/campaign/creature';
import type { Ruleset } from '../../rules/api/ruleset';
import { enchantedAttacks } from './enchanted-attacks';
import { traitsOfCondition } from './traits';
import { react } from './triggers';

function feetWithFlight(game: Omit<Ruleset, 'derived' | 'react'>, creature: Creature): number {
  const given = creature.conditions.map((condition) => traitsOfCondition(game, condition));
  const flight = given.reduce((feet, { speed = 1 }) => feet * speed, Math.max(...given.map(({ flies = 0 }) => flies)));
  return Math.max(flight, game.movement.feetPerRound(creature));
}

/** Adds to a game's rules the parts of the effect vocabulary that work alike in every game. */
export function withEffects(game: Omit<Ruleset, 'derived' | 'react'>): Omit<Ruleset, 'derived'> {
  const { sheet, movement } = game;
  return {
    ...game,
    react,
    movement: {
      ...movement,
      feetPerRound: (creature) =>
        creature.conditions.length === 0 ? movement.feetPerRound(creature) : feetWithFlight(game, creature),
    },
    sheet: {
      ...sheet,
      attacksOf: (creature) =>
        creature.conditions.length === 0 ? sheet.attacksOf(creature) : enchantedAttacks(game, creature),
    },
  };
}
