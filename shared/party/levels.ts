import type { Context } from '../campaign/commands/command';
import type { Ability, Character } from '../campaign/creature';
import type { Spell } from '../effects/schema';
import type { Scene } from '../rules/ruleset';
import { grouped } from '../words';
import { classOf, findClass, objectionsTo, titleOf } from './classes';
import type { ClassRule } from './rules';
import { fitSpells } from './spellbook';

interface Worked {
  readonly total: number;
  readonly why: string;
}

/** The hit points of a character with a die for each of its classes. Never less than 1. */
export function averageOf(rolls: readonly Worked[]): Worked {
  const total = Math.max(1, Math.floor(rolls.reduce((sum, each) => sum + each.total, 0) / rolls.length));
  const why = rolls.map((each) => each.why).join(' and ');
  return { total, why: rolls.length > 1 ? `${why}, averaged to ${total}` : why };
}

/** What the player chooses with a new level. */
export interface Gains {
  readonly ability?: Ability;
  readonly skill?: string;
  readonly spellId?: string;
}

function raiseAbility({ rules, log }: Context, character: Character, ability: Ability): void {
  const score = (character.abilities[ability] ?? 10) + 1;
  const most = rules.party.abilityGainUpTo ?? Infinity;
  character.abilities[ability] = score;
  log({
    who: character.name,
    did: 'gains',
    what: `a point of ${ability.toUpperCase()}, to ${score}`,
    warning: score > most ? `A level raises no score above ${most}.` : undefined,
  });
}

export function gainLevel(context: Context, character: Character, { ability, skill, spellId }: Gains): void {
  const { rules, hand, log } = context;
  const rule = classOf(rules.party.classes, character.classId);
  const needed = rule.experience[character.level] ?? 0;
  character.level++;
  const { total, why } = rules.party.rollHitPoints(hand, character);
  if (character.hp > 0) character.hp += total - character.maxHp;
  character.maxHp = total;
  const title = titleOf(rules.party, character);
  const early = character.xp < needed ? [`Level ${character.level} takes ${grouped(needed)} XP.`] : [];
  log({
    who: character.name,
    did: 'reaches',
    what: `level ${character.level}${title ? ` (${title})` : ''}, with ${total} hit points`,
    why,
    warning: [...early, ...objectionsTo(rules.party, character)].join(' ') || undefined,
  });
  if (ability) raiseAbility(context, character, ability);
  if (skill) {
    character.skills.push(skill);
    log({ who: character.name, did: 'learns', what: skill, why: 'it takes a teacher, and time away from the dungeon' });
  }
  const spell = rules.spells.find(({ id }) => id === spellId);
  if (spell) {
    character.spells.known.push(spell.id);
    log({ who: character.name, did: 'adds', what: `${spell.name} to the spell book` });
  }
  fitSpells(rules.spells, rule, character);
}

/** Experience falls to midway through the level below. One who has no level to spare dies. */
export function dropLevel(
  scene: Scene,
  character: Character,
  game: { classes: readonly ClassRule[]; spells: readonly Spell[]; deadAt: number },
  rollLoss: () => Worked,
): void {
  if (character.level === 1) {
    character.hp = game.deadAt;
    character.xp = 0;
    scene.log?.({ who: character.name, did: 'dies', why: 'drained of the last level' });
    return;
  }
  const rule = findClass(game.classes, character.classId);
  character.level--;
  const [floor, ceiling] = rule?.experience.slice(character.level - 1) ?? [];
  if (floor !== undefined && ceiling !== undefined) character.xp = Math.min(character.xp, (floor + ceiling) / 2);
  const { total, why } = rollLoss();
  const lost = Math.min(total, character.maxHp - 1);
  character.maxHp -= lost;
  character.hp = Math.min(character.hp, character.maxHp);
  fitSpells(game.spells, rule, character);
  scene.log?.({
    who: character.name,
    did: 'is drained',
    what: `to level ${character.level}`,
    why: `${why}: ${lost} hit points lost for good · ${grouped(character.xp)} XP left`,
  });
}
