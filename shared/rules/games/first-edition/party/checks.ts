import { InputError } from '../../../../base/errors';
import { explainModifiers, sumOf } from '../../../../engine/combat/d20';
import { modifiersOn } from '../../../../engine/effects/traits';
import { rolled } from '../../../../engine/party/chance';
import { ABILITIES, isFoe } from '../../../../model/campaign/creature';
import type { Modifier, Ruling } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { GameParts } from '../../../api/game';
import type { Contestant, PartyRules } from '../../../api/party';
import { createAbilityCheck, type RollCheck } from '../../../kit/ability-check';
import { labelOf } from '../house-rules';
import { scoresOf } from './scores';

const RULE = labelOf('2d10-checks');

interface Outcome {
  readonly name: string;
  readonly passed: boolean;
  /** How far under the score it came. */
  readonly margin: number;
  readonly why: string;
}

interface CheckTerms {
  readonly name: string;
  readonly score: number;
  readonly label: string;
  readonly percentile: number;
  readonly bonuses: readonly Modifier[];
}

type Attempt = (context: RollContext, contestant: Contestant, ruling?: Ruling) => Outcome;

function createAttempt({ house, traitsOf }: GameParts): Attempt {
  const termsOf = (contestant: Contestant): CheckTerms => {
    if ('score' in contestant) return { ...contestant, label: '', percentile: 0, bonuses: [] };
    const { character, ability } = contestant;
    const { [ability]: score, percentile } = scoresOf(house, character);
    const label = `${ability.toUpperCase()} `;
    if (score === undefined)
      throw new InputError(`${character.name} has no ${label}score. Characters’ scores are typed in Party.`);
    const bonuses = modifiersOn(traitsOf(character), 'check', [ability]);
    return { name: character.name, score, label, percentile: ability === 'str' ? percentile : 0, bonuses };
  };
  const rollOnce: Attempt = ({ rollerDice }, contestant, { bonus = 0 } = {}) => {
    const { name, score, label, percentile, bonuses } = termsOf(contestant);
    const pair = rolled(rollerDice, '2d10');
    const modifiers = [
      { label: 'for a 20', value: pair.total === 20 ? rollerDice.roll(10) % 10 : 0 },
      ...[...bonuses, { label: 'ruling', value: bonus }].map((each) => ({ ...each, value: -each.value })),
    ];
    const total = pair.total + sumOf(modifiers);
    const why = `${pair.why}${explainModifiers(modifiers)}, needed under ${label}${score}`;
    if (total !== score || percentile === 0) return { name, passed: total < score, margin: score - total, why };
    const face = rollerDice.roll(100);
    return { name, passed: face < percentile, margin: 0, why: `${why}; then d100 ${face}, needed under ${percentile}` };
  };
  return (context, contestant, ruling = {}) => {
    const first = rollOnce(context, contestant, ruling);
    if (!ruling.edge) return first;
    const second = rollOnce(context, contestant, ruling);
    const kept = rankOf(second) > rankOf(first) === (ruling.edge === 'advantage') ? second : first;
    return { ...kept, why: `${first.why}; with ${ruling.edge}, ${second.why}` };
  };
}

/** Ranks an outcome. All failures are equal. */
function rankOf({ passed, margin }: Outcome): number {
  return passed ? margin : -Infinity;
}

export function createAbilityChecks(parts: GameParts): RollCheck {
  const { house, traitsOf } = parts;
  const [byTheBook, attempt] = [createAbilityCheck(traitsOf), createAttempt(parts)];
  return (context, creature, check, ruling) => {
    const ability = ABILITIES.find((each) => each === check);
    if (!house.on('2d10-checks') || !ability || isFoe(creature)) return byTheBook(context, creature, check, ruling);
    const { passed, why } = attempt(context, { character: creature, ability }, ruling);
    context.log?.({
      kind: 'check',
      about: ability,
      success: passed,
      who: creature.name,
      did: passed ? 'passes' : 'fails',
      what: `a ${check.toUpperCase()} check`,
      why: `${why} (${RULE})`,
    });
    return passed;
  };
}

/** The wider margin of success wins. If the margins are equal, or both fail, nobody does. */
export function createContest(parts: GameParts): NonNullable<PartyRules['contest']> {
  const attempt = createAttempt(parts);
  return (context, first, second) => {
    const both = [attempt(context, first), attempt(context, second)] as const;
    const [ours, theirs] = [rankOf(both[0]), rankOf(both[1])];
    context.log?.({
      kind: 'check',
      about: 'contest',
      success: ours > theirs,
      who: ours === theirs ? 'Nobody' : both[ours > theirs ? 0 : 1].name,
      did: 'wins',
      what: 'an opposed check',
      why: `${both.map(({ name, passed, margin, why }) => `${name} ${passed ? `passes by ${margin}` : 'fails'}: ${why}`).join(' · ')} (${RULE})`,
    });
    return ours > theirs;
  };
}
