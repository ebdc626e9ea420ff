import { counted, grouped } from '../../base/words';
import type { Campaign } from '../../model/campaign/campaign';
import { type Character, type Foe, isFoe } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { CommandContext, FightContext } from '../../rules/api/context';
import { applyEffect } from '../effects/apply';
import { hasCondition } from '../effects/conditions';
import { endConditions } from '../effects/harm';
import { lethalTagsOf, RISING } from '../effects/regeneration';
import { endLapsed, type FindSource, hasLapsedConditions } from '../effects/sources';
import { hasTrait } from '../effects/traits';
import { useUp } from '../items/carrying';
import { wakeCurses } from '../items/curses';
import { gatherThrown } from '../items/throwing';
import { unseat } from '../map/place-tokens';
import { creaturesInPlay } from '../time/passing-time';
import { resumeWeapon } from './arming';
import { fightContextOf } from './context';
import { activeFight, isHelpless } from './lineup';
import { beatenSide } from './outcome';
import { beginNextRound } from './round';
import { unearnedExperience } from './spoils';

const TERROR: Effect = {
  tags: ['fear'],
  save: 'negates',
  condition: {
    name: 'fleeing in terror',
    traits: { cannotAttack: true, cannotCast: true, endsWithFight: true, outOfFight: 'fled' },
  },
};

/** Triggers a character's cursed items, and any fear of monsters, as a fight begins. */
export function enterFight(context: CommandContext, character: Character): void {
  wakeCurses(context, character);
  const source = Object.values(context.fight?.foes ?? {}).find(({ friendly }) => !friendly);
  if (!source || !hasTrait(context.rules.traitsOf(character), 'fearsMonsters')) return;
  const cause = { name: 'The sight of monsters', level: 1, isSpell: false, rolled: {} };
  applyEffect(context, { source, target: character, effect: TERROR, cause });
}

/** Warns, as a fight ends, of monsters that will get up again and of experience that was not earned. */
export function warnOfLooseEnds(context: FightContext): void {
  const { rules, combatants, log } = context;
  for (const { creature } of combatants.filter(({ creature }) => hasCondition(creature, RISING))) {
    const warning = `It will get up, and so earns no experience. To finish it, undo and give it ${lethalTagsOf(creature, rules).join(' or ')} damage.`;
    log?.({ kind: 'note', about: RISING, who: creature.name, did: 'is not dead', warning });
  }
  const unearned = unearnedExperience(rules, context);
  const warning = `To award the ${grouped(unearned)} XP all the same, type it in Party.`;
  if (unearned > 0)
    log?.({
      kind: 'experience',
      about: 'unearned',
      who: 'No experience',
      did: 'for those who fled',
      why: rules.experience.noneForFled ? 'this game gives none for those who get away' : 'none of their side was hurt',
      warning,
    });
}

/** Ends what lasts only for a fight, and picks up what was thrown in it. */
export function leaveFight(context: CommandContext): void {
  const endingWithFight = context.rules.conditions.filter(({ traits }) => traits?.endsWithFight).map(({ id }) => id);
  const isStuckInside = (id: string): boolean => {
    const character = context.campaign.characters[id];
    return character !== undefined && character.hp > 0 && isHelpless(character, context.rules);
  };
  for (const { seat, creature } of fightContextOf(context).combatants) {
    if (isFoe(creature)) continue;
    // Nobody comes back to a fight that is over.
    delete seat.leftBy;
    endConditions(context, creature, ({ name, traits }) => traits?.endsWithFight ?? endingWithFight.includes(name));
    // A wall or cloud with no place on a map is left behind, unless one of the party is still inside it.
    endConditions(
      context,
      creature,
      ({ zone }) => zone !== undefined && !zone.place && !zone.insideIds.some(isStuckInside),
    );
    gatherThrown(context, creature);
    resumeWeapon({ seat, creature });
  }
}

/** Older conditions do not record their source. It counts as gone once no fight is left. */
function sourcesIn({ characters, fights }: Campaign): FindSource {
  const all = Object.values(fights);
  return (id) => {
    if (id === undefined) return all.length > 0 ? undefined : null;
    return characters[id] ?? all.find(({ foes }) => id in foes)?.foes[id] ?? null;
  };
}

/** Ends the conditions whose source is gone or out of action. `now` is the campaign, or a plain copy of it. */
export function endOrphanedConditions(context: CommandContext, now: Campaign): void {
  const setting = { rules: context.rules, fight: activeFight(now) };
  const find = sourcesIn(now);
  if (creaturesInPlay(now).some((creature) => hasLapsedConditions(setting, creature, find)))
    endLapsed(context, creaturesInPlay(context.campaign), sourcesIn(context.campaign));
}

/** Advances the round count when time passes in the middle of a fight, as it does during a search. */
export function keepRoundsInStep(context: CommandContext, before: Campaign, now: Campaign): void {
  const [was, is] = [activeFight(before), activeFight(now)];
  if (!is || was?.id !== is.id || was.round !== is.round) return;
  const rounds = Math.floor((now.clock - before.clock) / context.rules.time.roundSeconds);
  if (rounds <= 0) return;
  const fightContext = fightContextOf(context);
  fightContext.fight.round += rounds - 1;
  beginNextRound(fightContext);
  const warning = `The fight is still on, and nobody has acted for ${counted(rounds, 'round')}. Undo takes that back.`;
  const fighting = beatenSide(context.rules, fightContext) === null;
  context.log({
    kind: 'round',
    who: `Round ${fightContext.fight.round}`,
    did: 'begins',
    warning: fighting ? warning : undefined,
  });
}

function hasBondEnded({ characters, fights, activeFightId }: Campaign, { bond, hp }: Foe): boolean {
  if (!bond) return false;
  const master = characters[bond.masterId] ?? fights[activeFightId ?? '']?.foes[bond.masterId];
  if (!master) return true;
  if (bond.condition !== undefined) return !hasCondition(master, bond.condition);
  return hp <= 0 || isFoe(master) || !master.gear.some(({ id, thrown }) => id === bond.itemId && thrown);
}

/**
 * Removes conjured creatures whose spell has ended, or whose item has been picked up. If a creature made from an item
 * is slain, the item is lost. `now` is a plain copy of the campaign, which is quicker to read than the draft. Returns
 * whether any were removed.
 */
export function dismissConjured(context: CommandContext, now: Campaign): boolean {
  const { campaign, fight, log } = context;
  const unbound = Object.values(now.fights[now.activeFightId ?? '']?.foes ?? {}).filter((foe) =>
    hasBondEnded(now, foe),
  );
  for (const { id, name, hp, bond } of unbound) {
    const owner = campaign.characters[bond?.masterId ?? ''];
    const item = owner?.gear.find((held) => held.id === bond?.itemId);
    if (owner && item && hp <= 0) {
      useUp(owner, item);
      log({ kind: 'item', who: `${owner.name}’s ${item.name}`, did: 'is destroyed', why: `${name} was slain` });
    } else if (hp > 0)
      log({
        kind: 'departure',
        who: name,
        did: 'is gone',
        why: item ? `it is the ${item.name} again` : 'its magic has ended',
      });
    if (fight) unseat(fight, id);
  }
  return unbound.length > 0;
}
