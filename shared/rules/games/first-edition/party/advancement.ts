import { grouped } from '../../../../base/words';
import { hasProcedure, nameInSentence, thresholdOf } from '../../../../engine/party/classes';
import { withPercentages } from '../../../../engine/party/experience';
import type { Character } from '../../../../model/campaign/creature';
import type { ClassCareer } from '../../../api/classes';
import type { Modifier } from '../../../api/combat';
import type { GameParts } from '../../../api/game';
import type { PartyRules } from '../../../api/party';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { scoresOf } from './scores';

const HIGH_SCORE = 16;

export function createEarning(
  { house, index }: FirstEditionParts,
  party: () => PartyRules,
): NonNullable<PartyRules['earn']> {
  const percentagesFor = (character: Character, { rule }: ClassCareer): Modifier[] => {
    const own = scoresOf(house, character, true);
    const isHigh = rule.primes.map((each) => (own[each] ?? 0) >= HIGH_SCORE);
    const count = isHigh.filter(Boolean).length;
    const bonuses = { first: isHigh[0] ? 10 : 0, all: count === isHigh.length ? 10 : 0, each: 5 * count, none: 0 };
    return [
      { label: 'prime requisite', value: bonuses[rule.primeBonus ?? 'all'] },
      ...index.featuresOf(character).filter(({ procedure }) => procedure === 'more-experience'),
      { label: labelOf('deities'), value: hasProcedure(rule, 'deity') ? -(character.tithe ?? 0) : 0 },
    ];
  };
  return (character, careers, xp) => {
    const followed = careers.filter(({ former }) => !former);
    const rising = followed.filter((career) => thresholdOf(party(), character, career) !== null);
    const sharingRule = (['multi-class-experience', 'open-multi-classing'] as const).find((id) => house.on(id));
    const sharing = sharingRule || rising.length === 0 ? followed : rising;
    const share = Math.floor(xp / sharing.length);
    const parts = careers.map((career) => {
      if (!sharing.includes(career)) return { gain: 0, why: '' };
      const { total, why } = withPercentages(share, percentagesFor(character, career));
      const next = thresholdOf(party(), character, career);
      const gain =
        next !== null && house.on('performance-ratings') ? Math.min(total, Math.max(0, next - career.xp)) : total;
      const notes = [
        gain < total && `, of which ${grouped(gain)} counts until trained (${labelOf('performance-ratings')})`,
        next === null && sharing.length > 1 && sharingRule && `, though at its limit (${labelOf(sharingRule)})`,
      ].filter(Boolean);
      const explained = `${why || grouped(total)}${notes.join('')}`;
      if (careers.length > 1) return { gain, why: `${nameInSentence(career.rule)} ${explained}` };
      return { gain, why: why || notes.length > 0 ? explained : '' };
    });
    return { gains: parts.map(({ gain }) => gain), why: parts.flatMap(({ why }) => why || []).join('; ') };
  };
}

export const RATINGS = ['excellent', 'superior', 'fair', 'poor'];
const WEEKLY = 1500;

export function createTraining({ house }: GameParts): NonNullable<PartyRules['training']> {
  return ({ ratings = [] }, { rule, level }, tutored) => {
    const { aloneFrom = 1, weekly: weeklyAlone = WEEKLY } = rule.training ?? {};
    const untaught = !tutored && level < aloneFrom;
    const needsTutor = `A tutor of the same class is needed below level ${aloneFrom}`;
    if (!house.on('performance-ratings')) {
      const objection = untaught ? `${needsTutor}.` : undefined;
      return { weeks: '1d3', price: WEEKLY * level, why: `${grouped(WEEKLY)} gp × level ${level}`, objection };
    }
    const average = ratings.length === 0 ? 1 : ratings.reduce((sum, each) => sum + each) / ratings.length;
    const weeks = Math.round(average * (untaught ? 2 : 1) * 100) / 100;

    const weekly = level < aloneFrom ? WEEKLY : weeklyAlone;
    const rated = ratings.length === 0 ? 'unrated, so 1' : `the average of ${ratings.join(', ')}`;
    return {
      weeks,
      price: Math.round(weeks * weekly * level),
      why: `weeks: ${rated}${untaught ? ', doubled with no tutor' : ''} · ${grouped(weekly)} gp a week × level ${level} (${labelOf('performance-ratings')})`,
      objection: untaught && average >= 2 ? `${needsTutor}, unless the rating is better than 2.` : undefined,
    };
  };
}
