import { inSentence, listed, plural } from '../base/words';
import { disablementOf } from '../engine/combat/absence';
import { hasMissiles } from '../engine/combat/arming';
import { isBehind } from '../engine/combat/ranks';
import { lethalTagsOf } from '../engine/effects/regeneration';
import { isFoe } from '../model/campaign/creature';
import type { Fight } from '../model/campaign/fight';
import { ARMS_LENGTH } from '../model/content/monster';
import { CreaturePool } from './creature-pool';
import type { FightSetup } from './setup';

/** Where the sides begin, in a sentence. */
export function describeGround({ gap, frontage }: Pick<Fight, 'gap' | 'frontage'>): string {
  const start =
    gap === undefined || gap <= ARMS_LENGTH ? 'The sides begin in melee' : `The sides begin ${gap} ft apart`;
  if (frontage !== undefined) return `${start}, and ${frontage} of each can fight abreast.`;
  return gap === undefined ? `${start}.` : `${start}, in the open.`;
}

/** What the tactics come to for this party, in sentences. */
export function assumptionsOf(setup: FightSetup): string[] {
  const { tactics, clock, fight, ailing = [], inTheDark = [] } = setup;
  const { party: everyone, rules } = new CreaturePool(setup);
  const disabled = everyone.flatMap(({ creature }) => {
    const state = disablementOf(rules, creature);
    return state ? `${creature.name} (${state.name})` : [];
  });
  const party = everyone.filter(({ creature }) => !disablementOf(rules, creature));
  const inBackRank = party
    .filter(({ creature, inBackRank }) => {
      const seat = fight.seats[creature.id];
      return inBackRank || (seat !== undefined && isBehind(seat));
    })
    .map(({ creature }) => creature);
  const archers = inBackRank.filter((creature) => hasMissiles(rules, creature));
  const uses = party.flatMap(({ creature }) => {
    const powers = rules.derived
      .repertoire(creature, clock)
      .powers.filter(({ costly }) => !costly || tactics.magic === 'spend');
    const names = new Set(
      powers.map(({ usable }) => inSentence(usable.key.startsWith('item/') ? usable.origin : usable.power.name)),
    );
    return names.size > 0 && !isFoe(creature)
      ? `${creature.name} uses these when they help: ${[...names].join(', ')}.`
      : [];
  });
  const blind = [...setup.party, ...Object.values(fight.foes)].filter(({ id }) => inTheDark.includes(id));
  const names = (creatures: readonly { name: string }[]): string => listed(creatures.map(({ name }) => name));
  return [
    disabled.length > 0 && `Unable to fight as it begins: ${disabled.join(', ')}.`,
    describeGround(fight),
    (fight.gap ?? 0) > ARMS_LENGTH && 'Whoever cannot strike yet shoots if it can, and otherwise closes.',
    inBackRank.length > 0
      ? `In the back rank until there is a gap: ${names(inBackRank)}.`
      : 'Nobody in the party keeps back.',
    archers.length > 0 && `Shooting from there: ${names(archers)}.`,
    ailing.length > 0 && `Poison or bleeding from before this fight is left out for ${listed(ailing)}.`,
    ...uses,
    blind.length > 0 &&
      `Fighting in the dark throughout: ${[...new Set(blind.map((each) => (isFoe(each) ? plural(each.monster.name) : each.name)))].join(', ')}.`,
    'Once the sides have met, an area catches friends in melee too.',
    'Silver or magic is drawn where it is needed.',
    tactics.run !== 'never' && 'A party that runs gets away, with its fallen.',
    Object.values(fight.foes).some((foe) => lethalTagsOf(foe, rules).length > 0) &&
      'What would rise again is finished off after a win.',
    'Afterwards the hurt are tended and poison runs its course. Those left to the monsters die.',
  ].filter((sentence) => typeof sentence === 'string');
}
