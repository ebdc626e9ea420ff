import { hasCondition } from '../../../../engine/effects/conditions';
import { spellsOf } from '../../../../engine/effects/spells';
import { summonCreatures } from '../../../../engine/effects/summoning';
import { usePower } from '../../../../engine/effects/use';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Spell } from '../../../../model/content/effect';
import { type Attack, monsterSchema } from '../../../../model/content/monster';
import type { SpecialAction } from '../../../api/combat';
import type { RulesContext } from '../../../api/context';
import type { House } from '../../../api/game';
import { classLevelOf } from '../numbers';
import { time } from '../time';

interface Servant {
  /** The condition that the spell leaves on its caster. */
  readonly condition: string;
  readonly id: string;
  readonly name: string;
  readonly count: number;
  readonly hitDice: number;
  readonly tags: string[];
  readonly attack: Attack;
  readonly filledIn?: string[];
}

function servantsAt(level: number): Servant[] {
  const filledIn = ['hitDice'];
  return [
    {
      condition: 'commanding snakes',
      id: 'stick-snake',
      name: 'Stick snake',
      count: level,
      hitDice: Math.max(1, Math.floor(level / 2)),
      tags: ['snake'],
      attack: { name: 'bite', damage: String(level), tags: ['piercing'] },
    },
    {
      condition: 'served by an elemental',
      id: 'elemental',
      name: 'Elemental',
      count: 1,
      hitDice: level,
      tags: ['elemental'],
      attack: { name: 'blow' },
      filledIn,
    },
    {
      condition: 'served by an invisible stalker',
      id: 'invisible-stalker',
      name: 'Invisible stalker',
      count: 1,
      hitDice: 8,
      tags: [],
      attack: { name: 'blow' },
      filledIn,
    },
  ];
}

function summonServants(
  context: RulesContext,
  caster: Creature,
  { condition, id, name, count, hitDice, tags, attack, filledIn }: Servant,
): void {
  const monster = monsterSchema.parse({
    id,
    name,
    tags,
    hitDice: { count: hitDice },
    routines: [[attack]],
    filledIn,
  });
  for (const foe of summonCreatures(context, monster, count, caster)) {
    foe.bond = { masterId: caster.id, condition };
    // Hit dice give a monster its damage, unless a number is stated for it.
    if (attack.damage) foe.stats = { damage: attack.damage };
  }
}

function callServants(caster: Creature): SpecialAction[] {
  return servantsAt(classLevelOf(caster))
    .filter(({ condition }) => hasCondition(caster, condition))
    .map((servant) => ({
      power: {
        name: `Conjured ${servant.name.toLowerCase()}${servant.count > 1 ? 's' : ''}`,
        summary: `${servant.count} of ${servant.hitDice} hit dice${servant.filledIn ? ' (filled in)' : ''}, on the caster’s side.`,
        targets: 'none',
        effects: [],
      },
      free: true,
      perform: (context) => summonServants(context, caster, servant),
    }));
}

/** One who knows dispel magic can spend any prepared spell on it, out of turn. The lowest is spent. */
function counterspell(spells: readonly Spell[], caster: Character): SpecialAction[] {
  const { known, prepared, cast } = caster.spells;
  const dispel = spells.find(({ id }) => id === 'magic-user/dispel-magic');
  if (!dispel || !known.includes(dispel.id)) return [];
  const times = (ids: readonly string[], id: string): number => ids.filter((each) => each === id).length;
  const spare = spells.find(({ id }) => times(prepared, id) > times(cast, id));
  if (!spare) return [];
  return [
    {
      power: {
        ...dispel,
        name: 'Counter with dispel magic',
        summary: `Spends ${spare.name.toLowerCase()}, and no action. If the INT test passes, the enemy’s spell fails too.`,
      },
      free: true,
      perform(context, targets) {
        cast.push(spare.id);
        context.log?.({
          kind: 'spells',
          about: spare.id,
          who: caster.name,
          did: 'gives up',
          what: spare.name.toLowerCase(),
        });
        usePower(context, caster, dispel, targets);
      },
    },
  ];
}

/** The actions that a caster's spells open up: calling conjured servants, and countering a spell. */
export function spellActionsOf(house: House, caster: Creature): SpecialAction[] {
  return [...callServants(caster), ...(isFoe(caster) ? [] : counterspell(spellsOf(house, time), caster))];
}
