import type { Campaign } from '../../model/campaign/campaign';
import type { Foe } from '../../model/campaign/creature';
import { type Encounter, foesOf } from '../../model/campaign/encounter';
import type { Fight } from '../../model/campaign/fight';
import type { CommandContext } from '../../rules/api/context';
import { valuesOf } from '../effects/traits';
import { rolled } from '../party/chance';

/** The encounter's creatures that are still hurt from an earlier fight, with the hit points that they have left. */
export function woundedIn({ wounded }: Pick<Campaign, 'wounded'>, encounter: Pick<Encounter, 'groups'>): Foe[] {
  return foesOf(encounter).flatMap((foe) => {
    const hp = wounded[foe.id] ?? foe.maxHp;
    return hp < foe.maxHp ? { ...foe, hp } : [];
  });
}

function forgetWound({ wounded, nightsRested }: Campaign, id: string): void {
  delete wounded[id];
  delete nightsRested[id];
}

export function forgetWounds(campaign: Campaign, encounter: Encounter): void {
  for (const { id } of foesOf(encounter)) forgetWound(campaign, id);
}

/** Keeps the wounds of a room's monsters as their fight ends. */
export function rememberWounds(campaign: Campaign, { encounterId, foes }: Fight): void {
  const inRoom = Object.values(campaign.rooms).some((room) => room.encounterId === encounterId);
  for (const { id, memberId, hp, maxHp } of Object.values(foes)) {
    forgetWound(campaign, id);
    if (memberId === undefined) continue;
    forgetWound(campaign, memberId);
    if (inRoom && encounterId !== null && hp > 0 && hp < maxHp) campaign.wounded[memberId] = hp;
  }
}

/** Gives the monsters of a fight that has just begun the wounds that they still have. */
export function restoreWounds({ campaign, fight, log }: CommandContext): void {
  for (const foe of Object.values(fight?.foes ?? {})) {
    const hp = campaign.wounded[foe.memberId ?? ''];
    if (hp === undefined) continue;
    forgetWound(campaign, foe.memberId ?? '');
    if (hp >= foe.maxHp) continue;
    foe.hp = hp;
    log({ kind: 'note', who: foe.name, did: 'is still hurt', why: `${hp} of ${foe.maxHp} hit points` });
  }
}

function rollHealing({ campaign, rules, dice }: CommandContext, foe: Foe, rounds: number, dawns: boolean): number {
  const [regeneration] = valuesOf(rules.traitsOf(foe), 'regenerates');
  const regrown = (regeneration?.points ?? 0) * rounds;
  if (!dawns) return regrown;
  const { eachNight = '0', wholeAfterNights = Infinity } = rules.exploring.monsterHealing;
  const nights = (campaign.nightsRested[foe.id] ?? 0) + 1;
  campaign.nightsRested[foe.id] = nights;
  return nights >= wholeAfterNights ? foe.maxHp : regrown + rolled(dice, eachNight).total;
}

function heal(context: CommandContext, foe: Foe, place: string, rounds: number, dawns: boolean): void {
  const healed = Math.min(foe.maxHp - foe.hp, rollHealing(context, foe, rounds, dawns));
  if (healed === 0) return;
  foe.hp += healed;
  if (foe.hp < foe.maxHp) return;
  forgetWound(context.campaign, foe.id);
  context.log({ kind: 'healing', who: foe.name, did: 'is whole again', why: place });
}

/** Heals the monsters that the party has left behind, in rooms and paused fights, over rounds that may end at dawn. */
export function healAbsentMonsters(context: CommandContext, rounds: number, dawns: boolean): void {
  const { campaign } = context;
  for (const fightId of Object.keys(campaign.fights)) {
    const fight = fightId === campaign.activeFightId ? undefined : campaign.fights[fightId];
    for (const foe of Object.values(fight?.foes ?? {}))
      if (foe.hp > 0 && foe.hp < foe.maxHp) heal(context, foe, fight?.name ?? '', rounds, dawns);
  }
  const waiting = new Set(Object.keys(campaign.wounded));
  for (const encounter of waiting.size > 0 ? Object.values(campaign.encounters) : []) {
    for (const foe of woundedIn(campaign, encounter)) {
      waiting.delete(foe.id);
      heal(context, foe, encounter.name, rounds, dawns);
      if (foe.hp < foe.maxHp) campaign.wounded[foe.id] = foe.hp;
    }
  }
  // These have since been taken out of their encounters.
  for (const id of waiting) forgetWound(campaign, id);
}
