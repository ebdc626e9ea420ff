import { type Ability, type Character, type Creature, isFoe } from '../../campaign/creature';
import { sharesTag, tagsOf } from '../../effects/traits';
import type { Peril, Ruling, Scene } from '../ruleset';
import { wholeHitDice } from './numbers';
import { rollForMonster, rollTest, termsOf, type Test } from './test';
import { traitsOf } from './traits';

/** The first line that fits gives the stat. Harm that fits none cannot be dodged, and tests STR. */
const SAVE_GUIDE: readonly (readonly [Ability, readonly string[]])[] = [
  ['cha', ['charm']],
  ['wis', ['illusion']],
  ['con', ['poison', 'disease', 'death', 'paralysis', 'drain']],
  ['dex', ['dodge']],
  ['int', ['magic', 'sleep', 'fear']],
  ['dex', ['fire', 'cold', 'acid', 'electricity', 'web', 'fall']],
];

function saveTest(character: Character, { name, tags, source, bonus }: Peril, ruling: Ruling): Test {
  const [ability = 'str'] = SAVE_GUIDE.find(([, kinds]) => sharesTag(kinds, tags)) ?? [];
  const facing = [...tags, ...(source ? tagsOf(traitsOf(source), source) : [])];
  return {
    character,
    ability,
    against: source && isFoe(source) ? source : null,
    ruling,
    on: 'save',
    tags: facing,
    bonuses: [{ label: name.toLowerCase(), value: bonus }],
  };
}

export function describeSave(creature: Creature, peril: Peril): string {
  if (isFoe(creature)) return 'the caster tests';
  const test = saveTest(creature, peril, {});
  return `${test.ability.toUpperCase()} under ${termsOf(test).under}`;
}

/** Where a monster would save, whoever threatens it tests to overcome it. */
function monsterResists(
  scene: Scene,
  foe: Extract<Creature, { monster: unknown }>,
  { name, source, bonus }: Peril,
  ruling: Ruling,
): { passed: boolean; why: string } {
  if (!source || isFoe(source)) return rollForMonster(scene, wholeHitDice(foe) + bonus);
  const ability = source.classId === 'cleric' ? 'wis' : 'int';
  const { passed, why } = rollTest(scene, {
    character: source,
    ability,
    against: foe,
    ruling,
    bonuses: [{ label: name.toLowerCase(), value: -bonus }],
  });
  return { passed: !passed, why: `${source.name}: ${why}` };
}

export function rollSave(scene: Scene, creature: Creature, peril: Peril, ruling: Ruling): boolean {
  const { passed, why } = isFoe(creature)
    ? monsterResists(scene, creature, peril, ruling)
    : rollTest(scene, saveTest(creature, peril, ruling));
  scene.log?.({ who: creature.name, did: passed ? 'withstands' : 'succumbs to', what: peril.name.toLowerCase(), why });
  return passed;
}
