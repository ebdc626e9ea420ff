import { sharesTag, tagsOf } from '../../../../engine/effects/traits';
import { classIndexOf } from '../../../../engine/party/class-index';
import { ABILITIES, type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Ruling, SaveRequest } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { GameParts } from '../../../api/game';
import { wholeHitDice } from '../numbers';
import { rollForMonster, rollTest, termsOf, type AbilityTest, rollUnderTarget } from './ability-test';

/** The first line that fits gives the row of the table that says which stat saves. Harm that fits none cannot be dodged. */
const SAVE_GUIDE: readonly (readonly [row: string, kinds: readonly string[]])[] = [
  ['charm', ['charm']],
  ['illusion', ['illusion']],
  ['poison', ['poison', 'disease', 'death', 'paralysis', 'drain']],
  ['dodge', ['dodge']],
  ['spell', ['magic', 'sleep', 'fear']],
  ['dodge', ['fire', 'cold', 'acid', 'electricity', 'web', 'fall']],
];

function saveTest(
  parts: GameParts,
  character: Character,
  { name, tags, source, bonus }: SaveRequest,
  ruling: Ruling,
): AbilityTest {
  const [row = 'force'] = SAVE_GUIDE.find(([, kinds]) => sharesTag(kinds, tags)) ?? [];
  const facing = [...tags, ...(source ? tagsOf(parts.traitsOf(source), source) : [])];
  return {
    character,
    ability: ABILITIES.find((ability) => ability === parts.house.table('save-guide').cell(row, 'ability')) ?? 'str',
    against: source && isFoe(source) ? source : null,
    ruling,
    on: 'save',
    tags: facing,
    bonuses: [{ label: name.toLowerCase(), value: bonus }],
  };
}

/** One who knows a whole list of spells, as a cleric does, casts by Wisdom. */
function castsByWisdom({ house }: GameParts, caster: Character): boolean {
  return classIndexOf(house)
    .careersOf(caster)
    .some(({ rule }) => rule.casting?.book === null);
}

/** Where a monster would save, or magic is to be dispelled, the character who causes it tests instead. */
function castersTest(
  parts: GameParts,
  target: Creature,
  { name, tags, source, bonus }: SaveRequest,
  ruling: Ruling,
): AbilityTest | null {
  if (!source || isFoe(source) || !(isFoe(target) || tags.includes('dispel'))) return null;
  return {
    character: source,
    ability: castsByWisdom(parts, source) ? 'wis' : 'int',
    against: isFoe(target) ? target : null,
    ruling,
    bonuses: [{ label: name.toLowerCase(), value: -bonus }],
  };
}

const describeTest = (parts: GameParts, test: AbilityTest): string =>
  `${test.ability.toUpperCase()} under ${rollUnderTarget(test.character, termsOf(parts, test))}`;

export function describeSave(parts: GameParts, creature: Creature, saveRequest: SaveRequest): string {
  if (isFoe(creature)) return 'the caster tests';
  const casters = castersTest(parts, creature, saveRequest, {});
  return casters
    ? `${casters.character.name}’s ${describeTest(parts, casters)}`
    : describeTest(parts, saveTest(parts, creature, saveRequest, {}));
}

function withstands(
  parts: GameParts,
  context: RollContext,
  creature: Creature,
  saveRequest: SaveRequest,
  ruling: Ruling,
): { passed: boolean; why: string } {
  const casters = castersTest(parts, creature, saveRequest, ruling);
  if (casters) {
    const { passed, why } = rollTest(parts, context, casters);
    return { passed: !passed, why: `${casters.character.name}: ${why}` };
  }
  return isFoe(creature)
    ? rollForMonster(context, wholeHitDice(creature) + saveRequest.bonus)
    : rollTest(parts, context, saveTest(parts, creature, saveRequest, ruling));
}

export function rollSave(
  parts: GameParts,
  context: RollContext,
  creature: Creature,
  saveRequest: SaveRequest,
  ruling: Ruling,
): boolean {
  const { passed, why } = withstands(parts, context, creature, saveRequest, ruling);
  context.log?.({
    kind: 'save',
    success: passed,
    who: creature.name,
    did: passed ? 'withstands' : 'succumbs to',
    what: saveRequest.name.toLowerCase(),
    why,
  });
  return passed;
}
