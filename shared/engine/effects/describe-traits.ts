import { signed } from '../../base/words';
import { NAME_PREFIX, type TraitModifier, type Traits } from '../../model/content/effect';

export const joinParts = (parts: readonly (string | false | 0 | undefined)[], between = ', '): string =>
  parts.filter(Boolean).join(between);
const ROLLS: Record<TraitModifier['on'], string> = {
  attack: 'to hit',
  damage: 'damage',
  armor: 'armour',
  save: 'on saves',
  check: 'on checks',
  skill: 'on skills',
  initiative: 'initiative',
  potency: 'potency',
};

export const inWords = (monsterId: string): string => monsterId.replaceAll('-', ' ');

const listTags = (tags: readonly string[]): string => tags.filter((tag) => !tag.startsWith(NAME_PREFIX)).join(', ');

function describeModifier({ on, value, edge, when, unless }: TraitModifier): string {
  if (on === 'save' && when && !unless && (value ?? 0) >= 20) return `always saves against ${listTags(when)}`;
  const exceptions = unless && `not ${listTags(unless)}`;
  const terms = when ? joinParts([listTags(when), exceptions], ', but ') : exceptions;
  return joinParts([value && signed(value) + (on === 'skill' ? '%' : ''), edge, ROLLS[on], terms && `(${terms})`], ' ');
}

/** Each trait as a short phrase. */
export function describeTraits(traits: Traits): string[] {
  const {
    modifiers = [],
    immune,
    halves,
    hurtOnlyBy,
    lessPerDie,
    magicResistance,
    abilities = {},
    armorClass,
  } = traits;
  const phrases = [
    hurtOnlyBy && `hurt only by ${hurtOnlyBy.join(' or ')}`,
    immune &&
      `immune to ${immune.join(', ')}${traits.immuneUnless ? ` (but not ${traits.immuneUnless.join(' or ')})` : ''}`,
    halves &&
      `half damage from ${halves.join(', ')}${traits.halvesUnless ? ` (but not ${traits.halvesUnless.join(' or ')})` : ''}`,
    traits.needsPlus && `hurt only by weapons of +${traits.needsPlus} or better`,
    traits.doubles && `double damage from ${traits.doubles.join(', ')}`,
    traits.doublesIfFailed && `double damage on a failed save against ${traits.doublesIfFailed.join(', ')}`,
    traits.noneIfSaved && `no damage on a save against ${traits.noneIfSaved.join(', ')}`,
    traits.healedBy && `healed by ${traits.healedBy.tags.join(', ')}${traits.healedBy.perDie ? ', 1 a die' : ''}`,
    lessPerDie &&
      `${Math.abs(lessPerDie.points)} ${lessPerDie.points < 0 ? 'more' : 'less'} a die from ${lessPerDie.tags.join(', ')}`,
    magicResistance && `${magicResistance}% magic resistance`,
    traits.immuneToSpellsUpTo && `immune to spells up to level ${traits.immuneToSpellsUpTo}`,
    traits.reflects &&
      `turns back ${traits.reflects.chance ? `${traits.reflects.chance}% of ` : 'any '}${traits.reflects.tags.join(' or ')}`,
    traits.bars && `cannot be touched by the ${traits.bars.join(' or ')} until it strikes one`,
    traits.barsHitDice && `holds off ${traits.barsHitDice} hit dice at most`,
    traits.doublesSpells &&
      `twice the ${traits.doublesSpells.list} spells of level ${traits.doublesSpells.levels.join(', ')}`,
    ...Object.entries(traits.skillsAtLeast ?? {}).map(([skill, chance]) => `${skill} ${chance}% or better`),
    traits.blowsCountAs && `its blows count as ${traits.blowsCountAs.join(', ')}`,
    traits.form && `in the form of a ${inWords(traits.form.monsterId)}`,
    traits.inside && 'can attack only what it is inside',
    traits.vanishes && 'vanishes when this ends',
    traits.turnsOnFriends && 'attacks its own side',
    ...modifiers.map(describeModifier),
    ...Object.entries(abilities).map(([ability, { add, set, times }]) =>
      joinParts(
        [ability.toUpperCase(), set !== undefined && String(set), times && `× ${times}`, add && signed(add)],
        ' ',
      ),
    ),
    armorClass?.atWorst !== undefined && `AC ${armorClass.atWorst} or better`,
    armorClass?.atBest !== undefined && `AC ${armorClass.atBest} at best`,
    traits.attackRate && (traits.attackRate > 1 ? 'attacks twice over' : 'attacks every other round'),
    traits.damageDice && `damage dice × ${traits.damageDice}`,
    traits.damageShare !== undefined && `deals ${Math.round(traits.damageShare * 100)}% of its damage`,
    traits.speed !== undefined && `movement × ${Number(traits.speed.toFixed(2))}`,
    traits.strides && `moves ${traits.strides} ft a round`,
    traits.attacksAsHitDice && `attacks as ${traits.attacksAsHitDice} hit dice`,
    traits.extraLevels && `attacks and saves at ${signed(traits.extraLevels)} levels`,
    armorClass?.fixed !== undefined && `AC ${armorClass.fixed}, whatever its armour`,
    traits.flies && `flies ${traits.flies} ft a round`,
    traits.infravision && `infravision ${traits.infravision} ft`,
    traits.light && `lights ${traits.light} ft`,
    traits.acts && `acts ${traits.acts}`,
    traits.helpless && 'cannot act',
    traits.hitWithoutRoll && 'is hit without a roll',
    traits.slainBy && `is slain outright by ${traits.slainBy}`,
    traits.outOfFight && (traits.outOfFight === 'fled' ? 'runs from the fight' : 'takes no part in the fight'),
    traits.comesBack && 'comes back afterwards',
    traits.twoActions && 'has two actions a round',
    traits.concentration && 'needs concentration',
    traits.endsWith && `ends with its caster’s “${traits.endsWith}”`,
    traits.endsWithSource && 'ends when its source is out of action',
    traits.cannotAttack && 'cannot attack',
    traits.cannotAttackWith && `cannot attack with its ${traits.cannotAttackWith.join(' or ')}`,
    traits.rusts && `rusts metal${traits.rusts === 'wholly' ? '' : ', and magic a plus at a time'}`,
    traits.aura && `shared with friends within ${traits.aura.feet} ft`,
    traits.cannotCast && 'cannot cast',
    traits.savesToCast && 'must save to cast',
    traits.castingLevels && `casts at ${signed(traits.castingLevels)} levels`,
    traits.berserk && 'attacks whoever is nearest',
    traits.fearsMonsters && 'must save or run as each fight begins',
    traits.endsWithFight && 'ends with the fight',
    traits.cannotHeal && 'cannot be healed by magic',
    traits.delays && `holds off being ${traits.delays.join(', ')}`,
    traits.regenerates &&
      joinParts([
        `regenerates ${traits.regenerates.points} a round`,
        traits.regenerates.unless && `but not ${traits.regenerates.unless.join(' or ')}`,
      ]),
    traits.scarredBy && `is scarred by ${traits.scarredBy.join(' or ')}`,
    traits.healsEachTurn && `heals ${traits.healsEachTurn} a turn`,
  ];
  return phrases.filter((phrase) => typeof phrase === 'string');
}
