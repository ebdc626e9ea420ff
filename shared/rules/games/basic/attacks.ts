import { recalled } from '../../../engine/combat/recall';
import { hasCondition, removeCondition, setCondition } from '../../../engine/effects/conditions';
import { modifiersOn } from '../../../engine/effects/traits';
import type { Creature } from '../../../model/campaign/creature';
import type { Attack } from '../../../model/content/monster';
import type { CombatRules, HitResult } from '../../api/combat';
import { type AimOf, rollingHigh } from '../../kit/attack-roll';
import { leastOne, rollBlow, tagsFacing } from '../../kit/damage';
import { ASCENDING_FROM, type Book } from './book';
import { lionCastleModifiers } from './lion-castle/blows';
import type { BasicNumbers } from './numbers';
import { ASCENDING } from './switches';

const DIVED = 'has dived';
const DIVING_BONUS = 2;

const isGrown = recalled((creature) => hasCondition(creature, 'grown'));

function dives(attacker: Creature, { tags }: Attack): boolean {
  return tags !== undefined && tags.includes('diving') && !hasCondition(attacker, DIVED);
}

/** A scroll of protection keeps its kind of monster out of reach. */
function wardAgainst(blow: readonly string[], { conditions }: Creature): string | undefined {
  return blow.includes('melee')
    ? conditions.find(({ traits }) => blow.some((tag) => traits?.is?.includes(`warded from ${tag}`)))?.name
    : undefined;
}

/** Every attack takes a mirror image, with no roll, for as long as there is one. */
function strikeImage(defender: Creature): HitResult | null {
  if (defender.conditions.length === 0) return null;
  const images = defender.conditions.find(({ pool, points }) => pool === 'decoy' && points);
  if (!images?.points) return null;
  const left = --images.points;
  if (left === 0) removeCondition(defender, images.name);
  return { hit: false, why: `an image vanishes, leaving ${left}` };
}

export function attacksIn(
  { house, traitsOf, ascending }: Book,
  numbers: BasicNumbers,
): Pick<CombatRules, 'needed' | 'rollToHit' | 'rollDamage'> {
  const rolls = house.table('attack-rolls');
  /** The table stops at 2 and at 20. Modifiers count from the plain difference, unless a cell says otherwise. */
  function rollNeeded(thac0: number, armorClass: number): number {
    const [tabled, plain] = [rolls.cell(String(thac0), String(armorClass)), thac0 - armorClass];
    return typeof tabled === 'number' && tabled !== Math.min(20, Math.max(2, plain)) ? tabled : plain;
  }
  const aimOf: AimOf = (attacker, defender, attack) => {
    const thac0 = numbers.thac0Of(attacker);
    const armorClass = numbers.armorClassOf(defender, tagsFacing(traitsOf, attack, attacker));
    const ward = wardAgainst(tagsFacing(traitsOf, attack, attacker), defender);
    const notes = [
      ward,
      ascending ? ASCENDING.label : '',
      numbers.thac0Note(attacker).slice(2, -1),
      rolls.noteOn(String(thac0), String(armorClass)).slice(2, -1),
    ];
    return {
      target: rollNeeded(thac0, armorClass) + (ascending ? ASCENDING_FROM - thac0 : 0),
      modifiers: [
        { label: 'attack bonus', value: ascending ? ASCENDING_FROM - thac0 : 0 },
        { label: 'bonus', value: attacker.stats.attackBonus ?? 0 },
        { label: attack.name, value: attack.toHit ?? 0 },
        { label: 'first attack', value: dives(attacker, attack) ? DIVING_BONUS : 0 },
        ...modifiersOn(traitsOf(attacker), 'attack', tagsFacing(traitsOf, attack, defender)),
        ...lionCastleModifiers({ house, traitsOf }, attacker, defender, attack),
      ],
      ...(ward ? { leastFace: 21 } : { leastFace: 2, sureFace: 20 }),
      note: notes.filter(Boolean).join('; '),
    };
  };
  const plain = rollingHigh(traitsOf, aimOf);
  return {
    needed: plain.needed,
    rollToHit(context, attacker, defender, attack, ruling) {
      const hitResult = strikeImage(defender) ?? plain.rollToHit(context, attacker, defender, attack, ruling);
      if (dives(attacker, attack)) setCondition(attacker, { name: DIVED, rounds: null });
      return hitResult;
    },
    rollDamage(context, attacker, defender, attack, _contact, { backstab }) {
      const doubledBy = !attack.ranged && isGrown(attacker) ? 'for growth' : undefined;
      const blow = rollBlow(traitsOf, context.rollerDice, { attacker, defender, attack, doubledBy });
      return leastOne(blow, backstab);
    },
  };
}
