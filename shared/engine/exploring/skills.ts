import { InputError, mustExist } from '../../base/errors';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/campaign/creature';
import type { Id } from '../../model/fields';
import type { Ruling } from '../../rules/api/combat';
import type { CommandContext } from '../../rules/api/context';
import type { Skill, SkillChance } from '../../rules/api/exploring';
import type { Ruleset } from '../../rules/api/ruleset';
import { livingParty } from '../combat/lineup';
import { hasTrait } from '../effects/traits';
import { characterOf } from '../party/roster';

export interface Attempt {
  readonly character: Character;
  readonly passed: boolean;
  readonly why: string;
}

/** The characters who are present, above 0 hit points and not helpless. */
export function ableParty(characters: Campaign['characters'], rules: Ruleset): Character[] {
  return livingParty(rules, characters).filter(
    (character) => character.hp > 0 && !hasTrait(rules.traitsOf(character), 'helpless'),
  );
}

export function skillOf(rules: Ruleset, skillId: string): Skill {
  return mustExist(
    rules.exploring.skills.find(({ id }) => id === skillId),
    'skill',
  );
}

/** A game can have a separate skill for traps with a given tag. Its id ends in the tag, as in `find-traps-spell`. */
export function skillAgainst(rules: Ruleset, skillId: string, { tags }: { readonly tags: readonly string[] }): Skill {
  const special = tags.flatMap((tag) => rules.exploring.skills.filter(({ id }) => id === `${skillId}-${tag}`));
  return special[0] ?? skillOf(rules, skillId);
}

export function oddsFor(
  { skillChances }: Pick<Campaign, 'skillChances'>,
  skill: Skill,
  character: Character,
): SkillChance | null {
  return skill.oddsOf(character, skillChances[skill.id] ?? skill.filledIn ?? 0);
}

/** The key under which an attempt is remembered. Null when the skill can be retried freely, or no place is set. */
function tryKey({ roomId, spot }: Campaign['here'], skill: Skill, character: Character): string | null {
  if (!skill.once || (roomId === null && spot === '')) return null;
  return [character.id, skill.id, roomId ?? '', spot.toLowerCase()].join(' ');
}

export function hasTried(
  { tries }: Pick<Campaign, 'tries'>,
  place: Campaign['here'],
  skill: Skill,
  character: Character,
): boolean {
  const level = tries[tryKey(place, skill, character) ?? ''];
  return level !== undefined && (skill.once === 'ever' || level >= character.level);
}

/** Summarises a group's roll for the log: who succeeded, and every die. */
export function describeAttempts(attempts: readonly Attempt[]): { did: string; why: string } {
  const winners = attempts.filter(({ passed }) => passed).map(({ character }) => character.name);
  const [only] = attempts;
  if (only && attempts.length === 1)
    return { did: `${only.character.name} ${only.passed ? 'succeeds' : 'fails'}`, why: only.why };
  const why = attempts.map((attempt) => `${attempt.character.name} ${attempt.why}`).join(' · ');
  if (winners.length === attempts.length) return { did: 'all succeed', why };
  if (winners.length === 0) return { did: 'all fail', why };
  return { did: `only ${winners.join(', ')} ${winners.length === 1 ? 'succeeds' : 'succeed'}`, why };
}

/** The characters with these ids, or everyone who is able when there are none. */
export function charactersTrying({ campaign, rules }: CommandContext, ids: readonly Id[] | null): Character[] {
  const triers = ids?.map((id) => characterOf(campaign, id)) ?? ableParty(campaign.characters, rules);
  if (triers.length === 0) throw new InputError('Nobody in the party is up and able to try.');
  return triers;
}

/** Rolls for each who has the skill, and says whether anyone succeeded. One who has tried before is rolled with a warning. */
export function attemptSkill(
  context: CommandContext,
  skill: Skill,
  ids: readonly Id[] | null,
  ruling: Ruling,
  place: Campaign['here'],
): boolean {
  const { campaign, log } = context;
  const repeaters: string[] = [];
  const attempts = charactersTrying(context, ids).flatMap((character): Attempt[] => {
    const odds = oddsFor(campaign, skill, character);
    if (!odds) return [];
    if (hasTried(campaign, place, skill, character)) repeaters.push(character.name);
    const key = tryKey(place, skill, character);
    if (key !== null) campaign.tries[key] = character.level;
    return [{ character, ...odds.attempt(context, ruling) }];
  });
  if (attempts.length === 0) throw new InputError(`Nobody here has the skill to ${skill.label.toLowerCase()}.`);
  const limit = skill.once === 'ever' ? 'one try at each place' : 'one try at each place until the next level';
  const warning =
    repeaters.length > 0 ? `${repeaters.join(', ')} tried here before: the rules allow ${limit}.` : undefined;
  const success = attempts.some(({ passed }) => passed);
  log({
    kind: 'check',
    success,
    about: skill.id,
    who: `${skill.label}:`,
    ...describeAttempts(attempts),
    warning,
    secret: skill.secret || undefined,
  });
  return success;
}
