import { sharesTag, tagsOf } from '../../../../engine/effects/traits';
import { type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import { countsAs } from '../../../../model/content/monster';
import type { ClassIndex, GainedFeature } from '../../../api/classes';
import type { SaveRequest } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import { type FiveSaves, fiveSaves, type SaveRule } from '../../../kit/five-saves';
import type { FirstEditionParts } from '../parts';
import { createAbilityChecks } from '../party/checks';

const SAVE_KINDS: SaveRule['kinds'] = [
  {
    id: 'poison',
    label: 'paralysis, poison or death',
    short: 'Poison',
    tags: ['poison', 'paralysis', 'death', 'disease'],
  },
  {
    id: 'petrify',
    label: 'petrifaction or polymorph',
    short: 'Stone',
    tags: ['petrification', 'petrify', 'stone', 'polymorph', 'dodge'],
  },
  { id: 'wand', label: 'rod, staff or wand', short: 'Wand', tags: ['wand', 'rod', 'staff'], countsAs: 'magic' },
  { id: 'breath', label: 'breath', short: 'Breath', tags: ['breath'] },
  { id: 'spell', label: 'spells', short: 'Spell', tags: ['spell', 'magic'], countsAs: 'magic' },
];

/** The features of the race that a monster is tagged with. */
function racialFeaturesOf(
  index: ClassIndex,
  { monster }: Foe,
): Pick<GainedFeature, 'procedure' | 'tags' | 'label' | 'value'>[] {
  const race = index.races.find(({ id }) => countsAs(monster, id));
  return (
    race?.features.map(({ procedure, tags = [], name = race.name, value = 0 }) => ({
      procedure,
      tags,
      label: name,
      value,
    })) ?? []
  );
}

/** Rolls a creature's best percent chance to resist an effect before any save, as an elf resists sleep. */
export function rollResistance(
  index: ClassIndex,
  { dice, log }: RollContext,
  creature: Creature,
  tags: readonly string[],
): boolean {
  const features = isFoe(creature) ? racialFeaturesOf(index, creature) : index.featuresOf(creature);
  const [best] = features
    .filter((feature) => feature.procedure === 'resist' && sharesTag(feature.tags, tags))
    .sort((a, b) => b.value - a.value);
  const { label = '', value: chance = 0 } = best ?? {};
  if (chance === 0) return false;
  const face = dice.roll(100);
  const why = `d100 ${face}, ${label} resists on ${chance} or less`;
  log?.({
    kind: 'check',
    about: 'resist',
    success: face <= chance,
    who: creature.name,
    did: face <= chance ? 'resists' : 'fails to resist',
    why,
  });
  return face <= chance;
}

/** Whether a character is proof against the charms of whoever casts this one, as a druid is against the fey. */
function isCharmProof(
  { index, traitsOf }: FirstEditionParts,
  { log }: RollContext,
  creature: Creature,
  { tags, source }: SaveRequest,
): boolean {
  const proof = source && tags.includes('charm') ? index.feature(creature, 'charm-proof') : undefined;
  if (!source || !proof || !sharesTag(proof.tags, tagsOf(traitsOf(source), source))) return false;
  const why = `a ${proof.label} of this level is proof against ${proof.tags.join(' and ')} charms`;
  log?.({ kind: 'check', about: 'resist', success: true, who: creature.name, did: 'resists', why });
  return true;
}

export function createSaves(parts: FirstEditionParts): FiveSaves {
  const { traitsOf, numbers, index } = parts;
  const saves = fiveSaves(
    traitsOf,
    {
      kinds: SAVE_KINDS,
      precedence: ['wand', 'breath', 'poison', 'petrify', 'spell'],
      targetOf: (creature, _column, key) => numbers.saveOf(creature, key),
      noteOf: (creature) => (creature.stats.save === undefined ? numbers.saveNote(creature) : ''),
    },
    createAbilityChecks(parts),
  );

  return {
    ...saves,
    rollSave: (context, creature, saveRequest, ruling) =>
      isCharmProof(parts, context, creature, saveRequest) ||
      rollResistance(index, context, creature, saveRequest.tags) ||
      saves.rollSave(context, creature, saveRequest, ruling),
  };
}
