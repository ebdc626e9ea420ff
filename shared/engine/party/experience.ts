import { InputError } from '../../base/errors';
import { grouped, signed } from '../../base/words';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/campaign/creature';
import type { Modifier } from '../../rules/api/combat';
import type { CommandContext } from '../../rules/api/context';
import type { ExplainedRoll } from '../../rules/api/party';
import type { Ruleset } from '../../rules/api/ruleset';
import { livingParty } from '../combat/lineup';
import { careersOf, changeCareer } from './careers';
import { apprenticeshipLeft, className, hasEarnedLevel } from './classes';

/** The experience in what has been taken from hoards since the last award. */
export function treasureWaiting({ experience }: Ruleset, { hoards, lootAwarded, lootOwed }: Campaign): number {
  if (!experience.treasureCoin) return 0;
  return Math.floor(
    Object.values(hoards).reduce((sum, { id, taken }) => sum + taken - (lootAwarded[id] ?? 0), lootOwed),
  );
}

/** A warning for the log, if any of them can now go up a level. */
export function levelsDue({ party }: Ruleset, characters: readonly Character[]): string | undefined {
  const names = characters.filter((character) => hasEarnedLevel(party, character)).map(({ name }) => name);
  return names.length > 0 ? `Ready for a new level: ${names.join(', ')}.` : undefined;
}

/** Gives one character experience. Returns an explanation if the rules changed or redirected the award. */
function earn(rules: Ruleset, character: Character, xp: number): string {
  const { party } = rules;
  const left = apprenticeshipLeft(party, character);
  if (character.apprenticeship && left > 0) {
    const { classId } = character.apprenticeship;
    character.apprenticeship.xp += Math.min(xp, left);
    const towards = `${grouped(Math.min(xp, left))} towards the ${className(party, classId)} class`;
    if (xp < left) return towards;
    return [`${towards}, which can now be taken up`, earn(rules, character, xp - left)].filter(Boolean).join('; ');
  }
  const careers = careersOf(party.classes, character);
  const earned = careers.length > 0 ? party.earn?.(character, careers, xp) : undefined;
  if (!earned) {
    character.xp += xp;
    return '';
  }
  careers.forEach((each, index) => changeCareer(character, each.classId, { xp: each.xp + (earned.gains[index] ?? 0) }));
  return earned.why;
}

/** Awards experience to the living characters who are present. A hireling gets its stated fraction of a share. */
export function shareExperience(
  { campaign, rules, log }: CommandContext,
  total: number,
  divided: boolean,
  why: string,
): void {
  const shareOf = ({ hireling }: Character): number => hireling?.share ?? 1;
  const earners = livingParty(rules, campaign.characters).filter((character) => shareOf(character) > 0);
  if (earners.length === 0) throw new InputError('There is no living character here to award experience to.');
  const shares = rules.party.dividesByHeads
    ? earners.length
    : earners.reduce((sum, character) => sum + shareOf(character), 0);
  const partOf = (share: number): number => Math.floor((total * share) / (divided ? shares : 1));
  const odd = earners.flatMap((character) => {
    const part = partOf(shareOf(character));
    const working = earn(rules, character, part);
    if (working) return `${character.name}: ${working}`;
    return shareOf(character) === 1 ? [] : `${character.name} ${grouped(part)}`;
  });
  log({
    kind: 'experience',
    who: 'Each character',
    did: 'gains',
    what: `${grouped(partOf(1))} XP`,
    why: [divided ? `${why}, among ${shares}` : why, ...odd].join(' · '),
    warning: levelsDue(rules, earners),
  });
}

/** Experience after percentages, with the fraction dropped: "100 +10% prime requisite = 110". `why` is empty without any. */
export function withPercentages(xp: number, percentages: readonly Modifier[]): ExplainedRoll {
  const nonZero = percentages.filter(({ value }) => value !== 0);
  const percent = nonZero.reduce((sum, { value }) => sum + value, 100);
  const total = Math.max(0, Math.floor((xp * percent) / 100));
  const parts = nonZero.map(({ label, value }) => `${signed(value)}% ${label}`);
  return { total, why: parts.length > 0 ? `${grouped(xp)} ${parts.join(' ')} = ${grouped(total)}` : '' };
}
