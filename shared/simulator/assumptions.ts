import { listed } from '../base/words';
import { shoots } from '../engine/combat/targets';
import { lethalTagsOf } from '../engine/effects/regeneration';
import { isFoe } from '../model/campaign/creature';
import { CreaturePool } from './creature-pool';
import { ABREAST } from './ranks';
import type { FightSetup } from './setup';

/** What the tactics come to for this party, in sentences. */
export function assumptionsOf(setup: FightSetup): string[] {
  const { tactics, clock, fight, ailing = [] } = setup;
  const { party, rules } = new CreaturePool(setup);
  const inBackRank = party.filter((member) => member.inBackRank).map(({ creature }) => creature);
  const archers = inBackRank.filter((creature) => shoots(creature, rules));
  const uses = party.flatMap(({ creature }) => {
    const powers = rules.derived
      .repertoire(creature, clock)
      .powers.filter(({ costly }) => !costly || tactics.magic === 'spend');
    const names = new Set(
      powers.map(({ usable }) => (usable.key.startsWith('item/') ? usable.origin : usable.power.name).toLowerCase()),
    );
    return names.size > 0 && !isFoe(creature) ? `${creature.name} may use ${[...names].join(', ')}.` : [];
  });
  const names = (creatures: readonly { name: string }[]): string => listed(creatures.map(({ name }) => name));
  return [
    inBackRank.length > 0
      ? `In the back rank until there is a gap: ${names(inBackRank)}.`
      : 'The whole party is in melee.',
    archers.length > 0 && `Shooting from there: ${names(archers)}.`,
    tactics.ground === 'passage' && `${ABREAST} monsters fight abreast.`,
    ailing.length > 0 && `Poison or bleeding from before this fight is left out for ${listed(ailing)}.`,
    ...uses,
    Object.values(fight.seats).some(({ token }) => token) && 'Places on the map are ignored.',
    'Once the sides have met, an area catches friends in melee too.',
    'Silver or magic is drawn where it is needed.',
    tactics.run !== 'never' && 'A party that runs gets away, with its fallen.',
    Object.values(fight.foes).some((foe) => lethalTagsOf(foe, rules).length > 0) &&
      'What would rise again is finished off after a win.',
    'Afterwards the hurt are tended and poison runs its course. Those left to the monsters die.',
  ].filter((sentence) => typeof sentence === 'string');
}
