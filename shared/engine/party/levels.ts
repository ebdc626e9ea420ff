import type { RulesContext } from '../../rules/api/context';
import { InputError } from '../../base/errors';
import { counted, grouped } from '../../base/words';
import type { Ability, Character } from '../../model/campaign/creature';
import { NO_LIMIT } from '../../model/content/race';
import type { ClassCareer } from '../../rules/api/classes';
import type { CommandContext } from '../../rules/api/context';
import type { ExplainedRoll, PartyRules } from '../../rules/api/party';
import { careersOf, changeCareer, levelText, setCareers, splitCareers } from './careers';
import { rolled } from './chance';
import { careersDue, className, classOf, nameInSentence, objectionsTo, titleOf } from './classes';
import { trainForDays } from './days';
import { charge } from './paying';
import { fitSpells, studySpells, trimSpells } from './spellbook';

/** The hit points of a character with a die for each of its classes. Never less than 1. */
export function averageOf(rolls: readonly ExplainedRoll[]): ExplainedRoll {
  const total = Math.max(1, Math.floor(rolls.reduce((sum, each) => sum + each.total, 0) / rolls.length));
  const why = rolls.map((each) => each.why).join(' and ');
  return { total, why: rolls.length > 1 ? `${why}, averaged to ${total}` : why };
}

/** What the player chooses with a new level. */
export interface LevelChoices {
  readonly ability?: Ability;
  readonly skill?: string;
  readonly spellId?: string;
  /** The spells chosen for a new spell level. The others are rolled for. */
  readonly spellIds?: readonly string[];
  /** The class to advance, for a character with several. */
  readonly classId?: string;
  /** Left out for a level that is given without training. */
  readonly training?: { readonly tutored: boolean; readonly passesTime: boolean };
}

function raiseAbility({ rules, log }: CommandContext, character: Character, ability: Ability): void {
  const score = (character.abilities[ability] ?? 10) + 1;
  const most = rules.party.abilityGainUpTo ?? Infinity;
  character.abilities[ability] = score;
  log({
    kind: 'level',
    about: ability,
    who: character.name,
    did: 'gains',
    what: `a point of ${ability.toUpperCase()}, to ${score}`,
    warning: score > most ? `A level raises no score above ${most}.` : undefined,
  });
}

/** The class to advance: the one given, or else one that has earned a level, or else the current one. */
export function careerToAdvance(party: PartyRules, character: Character, classId?: string): ClassCareer {
  const careers = careersOf(party.classes, character);
  const likely = [...careersDue(party, character), ...careers.filter(({ former }) => !former)];
  const career = classId === undefined ? likely[0] : careers.find((each) => each.classId === classId);
  if (career) return career;
  classOf(party.classes, classId ?? character.classId);
  throw new InputError(`${character.name} is no ${classId ?? 'member of any class'}.`);
}

function train(
  context: CommandContext,
  character: Character,
  career: ClassCareer,
  training: LevelChoices['training'],
): void {
  const terms = training && context.rules.party.training?.(character, career, training.tutored);
  if (!training || !terms) return;
  const weeks = typeof terms.weeks === 'string' ? rolled(context.dice, terms.weeks) : { total: terms.weeks, why: '' };
  const days = Math.ceil(weeks.total * 7);
  context.log({
    kind: 'service',
    about: 'training',
    who: character.name,
    did: 'trains',
    what: `for ${days % 7 === 0 ? counted(days / 7, 'week') : counted(days, 'day')}`,
    why: [weeks.why, terms.why].filter(Boolean).join(' · '),
    warning: terms.objection,
  });
  charge(context, character, terms.price);
  if (training.passesTime) trainForDays(context, character, days);
}

/** Rolls hit points for the level just gained in one class, and returns the explanation. */
export function rollNewLevel(
  { rules, rollerDice }: Pick<CommandContext, 'rules' | 'rollerDice'>,
  character: Character,
  classId: string,
): string {
  const careers = careersOf(rules.party.classes, character);
  const gained = careers.find((each) => each.classId === classId) ?? null;
  const { total, why } = rules.party.rollHitPoints(rollerDice, character, careers, gained);
  if (character.hp > 0) character.hp += total - character.maxHp;
  character.maxHp = total;
  return why;
}

/** Adds a class to a character. From now on that class earns all of its experience. */
export function addClass(context: CommandContext, character: Character, classId: string, passesTime: boolean): void {
  const { rules, dice, log } = context;
  const { classes, careers: careerRules } = rules.party;
  if (!careerRules) throw new InputError('In this game a character keeps to the class that it began with.');
  const careers = careersOf(classes, character);
  if (careers.some((each) => each.classId === classId))
    throw new InputError(`${character.name} already has that class.`);
  const objections = careerRules.changeObjections(character, careers, classOf(classes, classId));
  if (passesTime) trainForDays(context, character, careerRules.changeDays);
  const all = [...splitCareers(character).map((each) => ({ ...each, former: true })), { classId, level: 1, xp: 0 }];
  character.classId = all.map((each) => each.classId).join('/');
  setCareers(character, all);
  delete character.apprenticeship;
  log({
    kind: 'level',
    about: classId,
    who: character.name,
    did: 'takes up',
    what: `the ${className(rules.party, classId)} class`,
    why: [rollNewLevel(context, character, classId), ...studySpells(dice, rules.spells, classes, character)].join(
      ' · ',
    ),
    warning: [...objections, ...objectionsTo(rules.party, character)].join(' ') || undefined,
  });
  fitSpells(rules.spells, classes, character);
}

export function gainLevel(context: CommandContext, character: Character, gains: LevelChoices): void {
  const { rules, dice, log } = context;
  const { party } = rules;
  const { ability, skill, spellId, spellIds } = gains;
  const career = careerToAdvance(party, character, gains.classId);
  const { classId, rule } = career;
  const level = career.level + 1;
  if (level > NO_LIMIT) throw new InputError(`No level is higher than ${NO_LIMIT}.`);
  const needed = rule.experience[career.level] ?? 0;
  train(context, character, career, gains.training);
  changeCareer(character, classId, { level });
  const why = [
    rollNewLevel(context, character, classId),
    ...studySpells(dice, rules.spells, party.classes, character, spellIds),
    ...(party.options?.advance(character) ?? []),
  ];
  // The ratings are kept while another class is waiting to train on them.
  if (character.ratings && careersDue(party, character).length === 0) character.ratings = [];
  const title = titleOf(party, { classId, level });
  const early = career.xp < needed ? [`Level ${level} takes ${grouped(needed)} XP.`] : [];
  log({
    kind: 'level',
    who: character.name,
    did: 'reaches',
    what: `level ${level}${title ? ` (${title})` : ''}${character.careers ? ` as ${nameInSentence(rule)}` : ''}, with ${counted(character.maxHp, 'hit point')}`,
    why: why.join(' · '),
    warning: [...early, ...objectionsTo(party, character)].join(' ') || undefined,
  });
  if (ability) raiseAbility(context, character, ability);
  if (skill) {
    character.skills.push(skill);
    log({
      kind: 'level',
      about: 'skill',
      who: character.name,
      did: 'learns',
      what: skill,
      why: 'it takes a teacher, and time away from the dungeon',
    });
  }
  const spell = rules.spells.find(({ id }) => id === spellId);
  if (spell) {
    character.spells.known.push(spell.id);
    log({ kind: 'spells', about: spell.id, who: character.name, did: 'adds', what: `${spell.name} to the spell book` });
  }
  fitSpells(rules.spells, party.classes, character);
}

/**
 * Drains a level from the highest class, leaving its experience midway through the level below. A level 1 character
 * dies. The loss is recorded, so that it can be restored; the simulator has no log, and skips that.
 */
export function dropLevel(
  context: RulesContext,
  character: Character,
  rollLoss: (lost: ClassCareer | undefined) => ExplainedRoll,
): void {
  const { party, spells, combat } = context.rules;
  if (character.level === 1) {
    character.hp = combat.deadAt;
    character.xp = 0;
    for (const career of character.careers ?? []) career.xp = 0;
    context.log?.({ kind: 'death', who: character.name, did: 'dies', why: 'drained of the last level' });
    return;
  }
  const [highest] = careersOf(party.classes, character).sort((a, b) => b.level - a.level || b.xp - a.xp);
  const { classId, level, xp } = highest ?? character;
  const [floor, ceiling] = highest?.rule.experience.slice(level - 2) ?? [];
  const midway = floor === undefined || ceiling === undefined ? xp : Math.floor((floor + ceiling) / 2);
  changeCareer(character, classId, { level: level - 1, xp: Math.min(xp, midway) });
  const { total, why } = rollLoss(highest);
  const lost = Math.min(total, character.maxHp - 1);
  character.maxHp -= lost;
  // Wounds stay as they were, but the loss alone fells nobody.
  if (character.hp > 0) character.hp = Math.max(1, Math.min(character.hp - lost, character.maxHp));
  if (context.log)
    character.drained = [...(character.drained ?? []), { classId, level, hitPoints: lost, at: context.clock }];
  trimSpells(spells, party.classes, character);
  context.log?.({
    kind: 'drain',
    who: character.name,
    did: 'is drained',
    what: `to level ${levelText(character)}`,
    why: `${why}: ${counted(lost, 'hit point')} lost for good · ${grouped(character.xp)} XP left`,
  });
}
