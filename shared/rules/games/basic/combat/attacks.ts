import { hasCondition, removeCondition, setCondition } from '../../../../engine/effects/conditions';
import type { Creature } from '../../../../model/campaign/creature';
import type { CreatureState } from '../../../../model/campaign/creature-state';
import type { Attack } from '../../../../model/content/monster';
import type { HitResult } from '../../../api/combat';
import { classicCombat, type ClassicRule, modifiersToHit } from '../../../kit/classic-combat';
import { damageTerms, tagsFacing } from '../../../kit/damage';
import { exposedArmor, termsIn } from '../../../kit/situation';
import type { BasicParts } from '../parts';
import { DARKNESS } from '../lion-castle/house-rules';
import { cannotSee, lionCastleModifiers } from '../lion-castle/modifiers';
import { ASCENDING_FROM } from '../numbers';
import { ASCENDING } from '../house-rules';
import { SITUATIONS } from './moves';

const DIVED = 'has dived';
const DIVING_BONUS = 2;

function isFirstDive(attacker: CreatureState, { tags }: Attack): boolean {
  return tags !== undefined && tags.includes('diving') && !hasCondition(attacker, DIVED);
}

/** Names the condition, from a scroll of protection, that keeps this attacker from hitting in melee. */
function wardAgainst(blow: readonly string[], { conditions }: Creature): string | undefined {
  return blow.includes('melee')
    ? conditions.find(({ traits }) => blow.some((tag) => traits?.is?.includes(`warded from ${tag}`)))?.name
    : undefined;
}

/** While the defender has mirror images, each attack destroys one and is not rolled. */
function strikeImage(defender: Creature): HitResult | null {
  if (defender.conditions.length === 0) return null;
  const images = defender.conditions.find(({ pool, points }) => pool === 'decoy' && points);
  if (!images?.points) return null;
  const left = --images.points;
  if (left === 0) removeCondition(defender, images.name);
  return { hit: false, why: `an image vanishes, leaving ${left}` };
}

export function createAttacks({ house, traitsOf, ascending, numbers }: BasicParts): ReturnType<typeof classicCombat> {
  const rolls = house.table('attack-rolls');
  /** The table is capped at 2 and 20, so modifiers apply to THAC0 less armour class, unless the cell has been edited. */
  function rollNeeded(thac0: number, armorClass: number): number {
    const [tabled, plain] = [rolls.cell(String(thac0), String(armorClass)), thac0 - armorClass];
    return typeof tabled === 'number' && tabled !== Math.min(20, Math.max(2, plain)) ? tabled : plain;
  }
  const aimOf: ClassicRule['aimOf'] = (attacker, defender, attack, situation) => {
    const facing = tagsFacing(attack, attacker);
    const thac0 = numbers.thac0Of(attacker.creature);
    // The solo rule for darkness takes the place of the usual one.
    const isSoloDark = house.on(DARKNESS.id) && cannotSee(traitsOf, attacker.creature);
    const terms = termsIn(SITUATIONS, attacker, defender, attack, situation).filter(
      (term) => term !== SITUATIONS.dark || !isSoloDark,
    );
    const { armorClass, note } = exposedArmor(terms, facing, (tags) => numbers.armorClassOf(defender.creature, tags));
    const ward = wardAgainst(facing, defender.creature);
    const notes = [
      ward,
      note,
      ascending ? ASCENDING.label : '',
      numbers.thac0Note(attacker.creature).slice(2, -1),
      rolls.noteOn(String(thac0), String(armorClass)).slice(2, -1),
    ];
    return {
      target: rollNeeded(thac0, armorClass) + (ascending ? ASCENDING_FROM - thac0 : 0),
      modifiers: [
        { label: 'attack bonus', value: ascending ? ASCENDING_FROM - thac0 : 0 },
        ...modifiersToHit(attacker, defender, attack, [
          { label: 'first attack', value: isFirstDive(attacker.creature, attack) ? DIVING_BONUS : 0 },
          ...terms,
        ]),
        ...lionCastleModifiers({ house, traitsOf }, attacker.creature, defender.creature, attack),
      ],
      ...(ward ? { leastFace: 21 } : { leastFace: 2, sureFace: 20 }),
      note: notes.filter(Boolean).join('; '),
    };
  };
  const classic = classicCombat({
    aimOf,
    damageOf: (attacker, defender, attack) =>
      damageTerms(attacker, defender, attack, {
        doubledBy: !attack.ranged && hasCondition(attacker.creature, 'grown') ? 'for growth' : undefined,
      }),
    backstabMultiplies: 'the total',
  });
  return {
    ...classic,
    rollToHit(context, attacker, defender, matchup, ruling) {
      const hitResult = strikeImage(defender) ?? classic.rollToHit(context, attacker, defender, matchup, ruling);
      if (isFirstDive(attacker, matchup.attack)) setCondition(attacker, { name: DIVED, rounds: null });
      return hitResult;
    },
  };
}
