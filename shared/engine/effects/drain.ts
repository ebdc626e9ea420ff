import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import type { Foe } from '../../model/campaign/creature';
import { formatHitDice, hitPointDice } from '../../model/content/hit-dice';
import type { Monster } from '../../model/content/monster';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { classesTagged } from '../party/class-index';
import { slotsAt } from '../party/classes';

/** A non-player character's numbers and spells at the level below. Null for a monster of no class. */
function lesserNpc({ party, spells }: Ruleset, monster: Monster): Monster | null {
  const { tags = [] } = monster;
  const race = party.races.find(({ id }) => tags.includes(id));
  const [rule] = classesTagged(party.classes, tags);
  if (!rule || !race) return null;
  const levels = Array.from({ length: party.npcs.topLevel }, (_, at) => party.npcs.numbers(rule, race, at + 1));
  const level = levels.findIndex(({ hitDice }) => formatHitDice(hitDice) === formatHitDice(monster.hitDice));
  const below = levels[level - 1];
  if (!below) return null;
  const slots = [...slotsAt(rule, level)];
  const kept = (id: string): boolean => {
    const at = (spells.find((spell) => spell.id === id)?.spellLevel ?? 0) - 1;
    return at < 0 || (slots[at] = (slots[at] ?? 0) - 1) >= 0;
  };
  const { hitDice, hitPoints, thac0, save, saveAs, saveClasses } = below;
  const cast = monster.spells && { ...monster.spells, level, once: monster.spells.once.filter(kept) };
  return { ...monster, hitDice, hitPoints, thac0, save, saveAs, saveClasses, spells: cast };
}

/** A monster with one hit die fewer. Its stated attack and save are dropped, so that they follow from its hit dice. */
function lesserMonster(monster: Monster): Monster | null {
  const { hitDice, spells } = monster;
  if (hitDice.count < 2) return null;
  return {
    ...monster,
    hitDice: { ...hitDice, count: hitDice.count - 1 },
    thac0: undefined,
    attackBonus: undefined,
    save: undefined,
    spells: spells && { ...spells, level: Math.max(1, spells.level - 1) },
  };
}

/** Takes a level from a non-player character, or a hit die from a monster. One that has none to spare dies. */
export function drainFoe(context: RulesContext, foe: Foe): void {
  const { rules, dice, log } = context;
  const lesser = lesserNpc(rules, foe.monster) ?? lesserMonster(foe.monster);
  if (!lesser) {
    log?.({ kind: 'death', about: 'drain', who: foe.name, did: 'is drained to nothing', why: 'no level to spare' });
    rules.combat.harm(context, foe, foe.hp);
    return;
  }
  const lost = roll(plainDice(1, hitPointDice(foe.monster).terms[0]?.sides ?? 8), dice);
  const hitPoints = Math.min(lost.total, foe.maxHp - 1);
  if (log) foe.drained = [...(foe.drained ?? []), { monster: foe.monster, hitPoints, at: context.clock }];
  foe.monster = lesser;
  foe.maxHp -= hitPoints;
  foe.hp = Math.max(1, foe.hp - lost.total);
  log?.({
    kind: 'drain',
    who: foe.name,
    did: 'is drained',
    what: `to ${formatHitDice(lesser.hitDice)} hit dice`,
    why: `${explainRoll(lost)} hit points lost`,
  });
}
