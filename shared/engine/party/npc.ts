import { capitalised } from '../../base/words';
import type { Dice } from '../../dice/source';
import type { Monster } from '../../model/content/monster';
import type { Side } from '../../model/fields';
import type { CastingRule } from '../../rules/api/party';
import type { Ruleset } from '../../rules/api/ruleset';
import { pick, pickSome } from './chance';
import { callingText, classesFor, classOf, listsOf, slotsOn } from './classes';
import { pickName } from './names';

export interface NpcOrder {
  readonly level: number;
  readonly side: Side;
  /** Class and race are picked to suit the rest, when left out. */
  readonly classId?: string;
  readonly race?: string;
}

/** The day's spells: those that tell in a fight where there are any, and reversed ones only for a villain. */
function pickSpells({ spells }: Ruleset, dice: Dice, casting: CastingRule, { level, side }: NpcOrder): string[] {
  return slotsOn(casting, level).flatMap((slots, index) => {
    const listed = spells.filter(
      ({ classId, spellLevel, reverses }) =>
        classId === casting.list && spellLevel === index + 1 && (side === 'monsters' || !reverses),
    );
    const favourites = listed.filter(({ id, reverses }) =>
      spells.some((spell) => spell.id === (reverses ?? id) && casting.favourites.includes(spell.name.toLowerCase())),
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
  const isWicked = (alignment: string): boolean => /evil|^chaotic$/.test(alignment);
  const allowed = party.alignments.filter((alignment) => !party.alignmentObjection({ classId, alignment }));
  const decent = allowed.filter((alignment) => !isWicked(alignment));
  const wicked = (allowed.some(isWicked) ? allowed : party.alignments).filter(isWicked);
  const fitting = side === 'monsters' ? wicked : decent;
  const once = listsOf(rule).flatMap((casting) => pickSpells(rules, dice, casting, order));
  const alignment = pick(dice, fitting.length > 0 ? fitting : allowed);
  return {
    id: `${name}-${classId}-${level}`.toLowerCase().replace('/', '-'),
    name: `${name} the ${classId}`,
    kind: 'humanoid',
    alignment: capitalised(alignment),
    size: 'Man-sized',
    sizeClass: 'medium',
    ...party.npcs.numbers(rule, race, level),
    tags: [...new Set([race, ...classId.split('/'), 'humanoid', 'person', ...alignment.split(' ')])],
    ...(once.length > 0
      ? { spells: { level: Math.max(1, level - (rule.casting?.behind ?? 0)), once, atWill: [] } }
      : {}),
    notes: `${capitalised(callingText({ race, classId }))} of level ${level}.`,
  };
}
