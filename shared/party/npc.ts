import type { Side } from '../campaign/fields';
import type { Dice } from '../dice/source';
import type { Monster } from '../packs/monster';
import type { Ruleset } from '../rules/ruleset';
import { capitalised } from '../words';
import { pick, pickSome } from './chance';
import { classesFor, classOf, slotsAt } from './classes';
import { pickName } from './names';
import type { ClassRule } from './rules';

export interface NpcOrder {
  readonly level: number;
  readonly side: Side;
  /** Class and race are picked to suit the rest, when left out. */
  readonly classId?: string;
  readonly race?: string;
}

/** The day's spells: those that tell in a fight where there are any, and reversed ones only for a villain. */
function pickSpells({ spells }: Ruleset, dice: Dice, rule: ClassRule, { level, side }: NpcOrder): string[] {
  return slotsAt(rule, level).flatMap((slots, index) => {
    const listed = spells.filter(
      ({ classId, spellLevel, reverses }) =>
        classId === rule.casting?.list && spellLevel === index + 1 && (side === 'monsters' || !reverses),
    );
    const favourites = listed.filter(({ id, reverses }) =>
      spells.some(
        (spell) => spell.id === (reverses ?? id) && rule.casting?.favourites.includes(spell.name.toLowerCase()),
      ),
    );
    const useful = favourites.filter(({ effects }) => effects.length > 0);
    const first = pickSome(dice, useful, slots);
    const rest = listed.filter((spell) => !first.includes(spell));
    return [...first, ...pickSome(dice, rest, slots - first.length)].map(({ id }) => id);
  });
}

/** A non-player character is a stat block, so it goes wherever a monster can. */
export function makeNpc(rules: Ruleset, dice: Dice, order: NpcOrder): Monster {
  const { party } = rules;
  const { level, side } = order;
  const classId = order.classId ?? pick(dice, classesFor(party, order.race)).id;
  const rule = classOf(party.classes, classId);
  const open = party.races.filter(({ limits }) => classId in limits);
  const able = open.filter(({ limits }) => (limits[classId] ?? 0) >= level);
  const race = order.race ?? pick(dice, able.length > 0 ? able : open).id;
  const name = pickName(dice, race, []);
  const wicked = party.alignments.filter((alignment) => /evil|^chaotic$/.test(alignment));
  const decent = party.alignments.filter(
    (alignment) => !wicked.includes(alignment) && !party.alignmentObjection({ classId, alignment }),
  );
  const once = pickSpells(rules, dice, rule, order);
  return {
    id: `${name}-${classId}-${level}`.toLowerCase().replace('/', '-'),
    name: `${name} the ${classId}`,
    kind: 'humanoid',
    alignment: capitalised(pick(dice, side === 'monsters' ? wicked : decent)),
    size: 'Man-sized',
    ...party.npcs.numbers(rule, race, level),
    traits: { is: [race, ...classId.split('/')] },
    ...(once.length > 0 ? { spells: { level, once, atWill: [] } } : {}),
    notes: `${capitalised(race)} ${classId} of level ${level}.`,
  };
}
