import { counted } from '../../base/words';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { Side } from '../../model/fields';
import type { Modifier, Phase } from '../../rules/api/combat';
import type { Combatant, FightContext, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { adjustedScore, modifiersOn, valuesOf } from '../effects/traits';
import { explainModifiers, sumOf } from './d20';
import { isStanding } from './lineup';

const UNROLLED: Phase = { id: 'turns', label: 'Each in turn', hint: 'In the order of their initiative.' };
const ALWAYS = { first: 1000, last: -1000 };
/** A creature that joined after the roll acts after everybody. */
const NEWCOMER = -2000;

function dexterityBonus(score: number): number {
  if (score <= 8) return score <= 3 ? -2 : -1;
  return score >= 18 ? 2 : Number(score >= 13);
}

/**
 * Lists a round in which each creature has its own initiative. The game's phases before and after the turns are kept.
 */
export function individualPhases(rules: Ruleset, rule: RuleOf<'initiative'>, lineup: Lineup): readonly Phase[] {
  const { traitsOf } = rules;
  const { fight, combatants } = lineup;
  const better = rule.first === 'high' ? 1 : -1;

  function bonusesOf(creature: Creature): Modifier[] {
    const sources = traitsOf(creature);
    const usual = modifiersOn(sources, 'initiative');
    const all = rule.dexterity ? modifiersOn(sources, 'initiative', ['individual']) : usual;
    // A game may have its own adjustment for those who roll alone.
    const score =
      rule.dexterity && !isFoe(creature) && all.length === usual.length ? creature.abilities.dex : undefined;
    const fromDexterity = score === undefined ? 0 : dexterityBonus(adjustedScore(sources, 'dex', score));
    const bonuses = [{ label: 'DEX', value: fromDexterity }, ...all];
    return bonuses.map(({ label, value }) => ({ label, value: better * value }));
  }

  function make({ combatants, fight: { round }, rollerDice, dice, log }: FightContext): void {
    const rolls = combatants.filter(isStanding).map(({ seat, creature }) => {
      const face = (isFoe(creature) ? dice : rollerDice).roll(rule.die);
      const bonuses = bonusesOf(creature);
      seat.initiative = { round, count: face + sumOf(bonuses) };
      return { name: creature.name, face, bonuses, count: seat.initiative.count };
    });
    rolls.sort((a, b) => better * (b.count - a.count));
    log?.({
      kind: 'initiative',
      who: `Round ${round}:`,
      did: 'initiative',
      what: rolls.map(({ name, count }) => `${name} (${count})`).join(', '),
      why: [
        `${rule.name}: d${rule.die} each, ${rule.first} first`,
        ...rolls.flatMap(({ name, face, bonuses }) =>
          sumOf(bonuses) ? `${name} ${face}${explainModifiers(bonuses)}` : [],
        ),
      ].join(' · '),
    });
  }

  const initiative: Phase = {
    id: 'initiative',
    label: 'Initiative',
    hint: `A d${rule.die} each; the ${rule.first}est goes first.`,
    roll: { label: 'Roll initiative', dice: `each player’s d${rule.die}`, make },
  };

  /** A higher rank acts sooner. */
  function rankOf({ seat, creature }: Combatant, round: number): number {
    if (!seat.initiative || (!rule.once && seat.initiative.round !== round)) return NEWCOMER;
    const [pace] = valuesOf(traitsOf(creature), 'acts');
    return better * seat.initiative.count + (pace ? ALWAYS[pace] : 0);
  }

  /**
   * The party wins ties. Consecutive monsters share a turn. The fallen keep their places, so that no turn changes its
   * id.
   */
  function turnsOf(acting: ReadonlySet<Side | undefined>): Phase[] {
    const order = combatants
      .filter(({ seat }) => acting.has(seat.side))
      .map((combatant) => ({ combatant, side: combatant.seat.side, rank: rankOf(combatant, fight.round) }))
      .sort((a, b) => b.rank - a.rank || Number(b.side === 'party') - Number(a.side === 'party'));
    const turns: { side: Side; rank: number; members: Combatant[] }[] = [];
    for (const { combatant, side, rank } of order) {
      const last = turns.at(-1);
      if (last?.side === side && (side === 'monsters' || last.rank === rank)) last.members.push(combatant);
      else turns.push({ side, rank, members: [combatant] });
    }
    return turns.flatMap(({ side, rank, members }): Phase[] => {
      const id = `turn-${side}-${rank}`;
      const standing = members.filter(isStanding);
      if (standing.length === 0 && fight.phase !== id) return [];
      const names = (standing.length > 0 ? standing : members).map(({ creature }) => creature.name);
      const label = side === 'party' || names.length === 1 ? names.join(', ') : counted(names.length, 'monster');
      const includes = ({ creature }: Combatant): boolean => members.some((each) => each.creature.id === creature.id);
      return [{ id, label, hint: names.join(', '), side, includes }];
    });
  }

  const usual = rules.combat.phases(rules, lineup);
  const from = [usual.findIndex(({ id }) => id === initiative.id), usual.findIndex(({ side }) => side)].find(
    (at) => at >= 0,
  );
  if (from === undefined) return usual;
  const later = usual.slice(from).filter(({ id }) => id !== initiative.id);
  const rolledIn = Math.max(0, ...combatants.map(({ seat }) => seat.initiative?.round ?? 0));
  const stands = rule.once === true && rolledIn > 0 && rolledIn < fight.round;
  const turns = stands || rolledIn === fight.round ? turnsOf(new Set(later.map(({ side }) => side))) : [];
  const last = turns.pop() ?? UNROLLED;
  // What the game does as each side's turn ends is done after the last creature's.
  const after = (context: FightContext): void => later.forEach((phase) => phase.side && phase.after?.(context));
  return [
    ...usual.slice(0, from),
    ...(stands ? [] : [initiative]),
    ...turns,
    { ...last, after },
    ...later.filter(({ side }) => !side),
  ];
}
