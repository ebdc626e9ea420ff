import { gatherTraits, tagsOf, valuesOf } from '../../../engine/effects/traits';
import { classIndexOf } from '../../../engine/party/class-index';
import { strengthRank } from '../../../engine/tables/reader';
import { type Foe, isFoe } from '../../../model/campaign/creature';
import type { TraitModifier, TraitSource } from '../../../model/content/effect';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { hardiness } from '../../kit/features';
import { labelOf } from './house-rules';
import { armorOf } from './party/allowed-weapons';
import { lapsedClassOf } from './party/oaths';
import { favouredOf, scoresOf, stageOfLife } from './party/scores';

const SPELL_USER: TraitSource = { label: 'spells', traits: { is: ['spell user'] } };

function toSources(label: string, modifiers: (TraitModifier | false)[]): TraitSource[] {
  const nonZero = modifiers.filter((each) => each !== false).filter(({ value }) => value !== 0);
  return nonZero.length > 0 ? [{ label, traits: { modifiers: nonZero } }] : [];
}

/** Adds what a character's scores, race, class and age give. A number that is typed on the sheet is taken to include them. */
export function createTraits(house: House): TraitsOf {
  const [strength, dexterity, wisdom] = [house.table('strength'), house.table('dexterity'), house.table('wisdom')];
  const index = classIndexOf(house);
  const gathered = gatherTraits(house, (character) => {
    const { stats, ageing } = character;
    const { str = 10, dex = 10, wis = 10, con, percentile } = scoresOf(house, character);
    const fightsOpenHanded = index.levelFor(character, 'open-hand') > 0;
    const forStrength = (column: string): number =>
      fightsOpenHanded ? 0 : strength.number(strengthRank(str, percentile), column);
    const dodging = -dexterity.number(dex, 'armor');
    const addsToHit = stats.attackBonus === undefined;
    const stage = ageing ? stageOfLife(house, character) : null;
    const lapsed = lapsedClassOf(house, character);
    const lost = lapsed
      ? index.featuresOf(character).flatMap(({ from, traits, label }) => (from === lapsed && traits ? label : []))
      : [];
    const sources = [
      ...(stage ? [stage] : []),
      ...toSources(`Strength${strength.note}`, [
        addsToHit && { on: 'attack', value: forStrength('hit'), when: ['melee'] },
        stats.damage === undefined && { on: 'damage', value: forStrength('damage'), when: ['melee', 'thrown'] },
      ]),
      ...toSources(`Dexterity${dexterity.note}`, [
        addsToHit && { on: 'attack', value: dexterity.number(dex, 'reaction'), when: ['missile'] },
        !fightsOpenHanded &&
          stats.armorClass === undefined && {
            on: 'armor',
            value: dodging,
            ...(dodging > 0 && { unless: ['ignores-dexterity'] }),
          },
      ]),
      ...toSources(`Wisdom${wisdom.note}`, [
        { on: 'save', value: wisdom.number(wis, 'saves'), when: ['charm', 'fear', 'illusion', 'mental'] },
      ]),
      ...hardiness(index, character, con),
      ...index.traitsOf(character).filter(({ label }) => !lost.includes(label)),
    ];
    if (house.on('favoured-abilities')) {
      const { chosen, bonus } = favouredOf(house, character);
      sources.push(...toSources(labelOf('favoured-abilities'), [{ on: 'check', value: bonus, when: chosen }]));
    }
    const hindered = index.careersOf(character).length === 1 && index.feature(character, 'no-spells-in-armour');
    if (hindered && armorOf(character)) sources.push({ label: hindered.label, traits: { cannotCast: true } });
    return sources;
  });
  return (creature) =>
    isFoe(creature) && creature.monster.spells ? [...gathered(creature), SPELL_USER] : gathered(creature);
}

/** Undead that are immune to sleep, charm and hold count as mindless, so fear and other mental spells fail too. */
export function mindlessImmunities(traitsOf: TraitsOf, foe: Foe): readonly string[] {
  const sources = traitsOf(foe);
  const immune = valuesOf(sources, 'immune').flat();
  const mindless =
    tagsOf(sources, foe).includes('undead') && ['sleep', 'charm', 'hold'].every((tag) => immune.includes(tag));
  return mindless ? ['fear', 'mental'] : [];
}
