import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { rollCheckFor } from '../engine/combat/checks';
import { type Attempt, attemptSkill, charactersTrying, describeAttempts, skillOf } from '../engine/exploring/skills';
import { opposedBy } from '../engine/party/opposed-skills';
import { characterOf } from '../engine/party/roster';
import { passRounds } from '../engine/time/passing-time';
import { ADVENTURE_FIELDS } from '../model/campaign/adventure';
import { ABILITIES } from '../model/campaign/creature';
import { id, name } from '../model/fields';
import { chanceOnDie } from '../rules/kit/skill-chance';
import { attemptingIds, command, rulingSchema } from './command';
const percent = z.int().min(0, 'A chance is 0 to 100').max(100, 'A chance is 0 to 100');

export const exploringCommands = {
  'explore/leave': command({}, ({ campaign }) => {
    campaign.here = { roomId: null, spot: '' };
    return 'Leave the room';
  }),

  'explore/name-spot': command({ spot: ADVENTURE_FIELDS.here.unwrap().shape.spot }, ({ campaign }, { spot }) => {
    campaign.here.spot = spot;
    return 'Name the spot';
  }),

  'explore/skill': command(
    { skillId: name, ids: attemptingIds, ruling: rulingSchema, opponentLevel: z.int().min(0).max(99).optional() },
    (context, { skillId, ids, ruling, opponentLevel }) => {
      const skill = skillOf(context.rules, skillId);
      attemptSkill(context, opposedBy(skill, opponentLevel), ids, ruling, context.campaign.here);
      // In a fight, time is the rounds' to pass.
      if (skill.rounds && context.campaign.activeFightId === null) passRounds(context, skill.rounds);
      return skill.label;
    },
  ),

  'explore/set-chance': command({ skillId: name, percent }, ({ campaign, rules }, { skillId, percent }) => {
    const { id, label } = skillOf(rules, skillId);
    campaign.skillChances[id] = percent;
    return `Change the chance to ${label.toLowerCase()}`;
  }),

  /** A save or ability check by the whole party, in secret. One who has no such score is passed over. */
  'explore/check': command({ check: name, ruling: rulingSchema }, (context, { check, ruling }) => {
    const party = charactersTrying(context, null);
    const { label } = mustExist(
      party.flatMap((character) => context.rules.combat.checksOf(character)).find(({ id }) => id === check),
      'check',
    );
    const unscored = party.filter(({ abilities }) =>
      ABILITIES.some((ability) => ability === check && !(ability in abilities)),
    );
    const attempts = party
      .filter((character) => !unscored.includes(character))
      .map((character): Attempt => {
        let why = '';
        const passed = rollCheckFor(
          { ...context, log: (event) => (why = event.why ?? why) },
          character,
          check,
          ruling,
          null,
        );
        return { character, passed, why };
      });
    if (attempts.length === 0) throw new InputError(`Nobody has a ${label} score. Scores are typed in Party.`);
    const warning =
      unscored.length > 0 ? `No ${label} score: ${unscored.map(({ name }) => name).join(', ')}.` : undefined;
    context.log({
      kind: 'check',
      success: attempts.some(({ passed }) => passed),
      who: `${label}:`,
      ...describeAttempts(attempts),
      warning,
      secret: true,
    });
    return `${label} for the party`;
  }),

  'explore/knack': command({ id, skillBonus: name, check: name }, (context, { id, skillBonus, check }) => {
    const character = characterOf(context.campaign, id);
    const { ruling } = mustExist(
      context.rules.exploring.skillBonusesOf(character).find(({ name }) => name === skillBonus),
      'skill',
    );
    const log: typeof context.log = (event) =>
      context.log({ ...event, why: `good at ${skillBonus} · ${event.why ?? ''}` });
    rollCheckFor({ ...context, log }, character, check, ruling, null);
    return `A roll for ${character.name}`;
  }),

  /** For whatever no rule covers: the referee names the chance. */
  'explore/percent': command({ percent }, (context, { percent }) => {
    const { passed, why } = chanceOnDie(percent, 100).attempt(context, {});
    context.log({
      kind: 'check',
      success: passed,
      who: `A ${percent}% chance:`,
      did: passed ? 'it works' : 'it fails',
      why,
      secret: true,
    });
    return 'A percentile check';
  }),
};
