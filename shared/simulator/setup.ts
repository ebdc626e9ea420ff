import { groundOf, openingOf } from '../engine/combat/ground';
import { activeFight, isOnMap, isStanding, lineupOf, livingParty } from '../engine/combat/lineup';
import { traitsOfCondition } from '../engine/effects/traits';
import { feetBetween } from '../engine/map/distance';
import { marchingOrder } from '../engine/party/roster';
import { DAY } from '../engine/time/clock';
import type { Campaign } from '../model/campaign/campaign';
import type { Character, Condition, Foe } from '../model/campaign/creature';
import { type Encounter, foesOf, type Opening } from '../model/campaign/encounter';
import { type Fight, fightSchema, newSeat, type Seat } from '../model/campaign/fight';
import { type RulesChoice, rulesChoiceOf } from '../model/campaign/rules-choice';
import type { Tactics } from '../model/campaign/tactics';
import type { Id, Side } from '../model/fields';
import type { Lineup } from '../rules/api/context';
import type { Ruleset } from '../rules/api/ruleset';
import { rulesOf } from '../rules/registry';
import { hasHarmToCome } from './lasting';

/** A party, with all that affects how it fights. */
export interface PartySetup {
  readonly playedBy: RulesChoice;
  readonly tactics: Tactics;
  readonly clock: number;
  /** In marching order. */
  readonly party: readonly Character[];
  /** The names of those whose poison or bleeding from before has been left out. */
  readonly ailing?: readonly string[];
  /** Set where the fight is running, and its seats already say who stands in which rank. */
  readonly isInRanks?: boolean;
}

/** All that the odds of a fight depend on, as plain data. */
export interface FightSetup extends PartySetup {
  readonly fight: Fight;
  /** The monsters whose hit points are rolled anew for each fight. */
  readonly rolled?: readonly Id[];
}

/** Whether it will hurt or kill within the day that the odds look ahead. */
function isImminent(rules: Ruleset, condition: Condition): boolean {
  const { rounds, eachRound } = condition;
  return hasHarmToCome(rules, condition) && (eachRound !== undefined || (rounds ?? 0) * rules.time.roundSeconds <= DAY);
}

/** Removes the coming damage or death from a character's conditions, and keeps their penalties. */
function withoutImminentHarm(rules: Ruleset, character: Character): Character {
  const conditions = character.conditions.flatMap((condition) => {
    if (!isImminent(rules, condition)) return condition;
    if (Object.keys(traitsOfCondition(rules, condition)).length === 0) return [];
    const harmless = { ...condition, eachRound: undefined, atEnd: undefined, fatal: undefined };
    return hasHarmToCome(rules, harmless) ? { ...harmless, rounds: null } : harmless;
  });
  return { ...character, conditions };
}

/** The party for fights to come. Harm that is already on its way is no part of their danger. */
export function partySetupOf(campaign: Campaign): PartySetup {
  const { tactics, clock, characters } = campaign;
  const rules = rulesOf(campaign);
  const living = livingParty(rules, characters);
  const ailing = living.filter(({ conditions }) => conditions.some((condition) => isImminent(rules, condition)));
  const party = living.map((character) =>
    ailing.includes(character) ? withoutImminentHarm(rules, character) : character,
  );
  return { playedBy: rulesChoiceOf(campaign), tactics, clock, party, ailing: ailing.map(({ name }) => name) };
}

/** A fight that has not yet begun. The monsters are numbered on from the characters, as they are at the table. */
export function setupAgainst(partySetup: PartySetup, monsters: readonly Foe[], opening: Opening): FightSetup {
  const lastId = Math.max(0, ...partySetup.party.map(({ id }) => Number(id)));
  const foes = monsters.map((foe, index) => ({ ...foe, id: String(lastId + 1 + index) }));
  const seated = (creatures: readonly { id: Id }[], side: Side): [Id, Fight['seats'][Id]][] =>
    creatures.map(({ id }) => [id, newSeat(side)]);
  const blank = { id: '0', name: 'Fight', encounterId: null, readAloud: '', notes: '', treasure: '', mapId: null };
  const start = { round: 1, phase: null, surprised: [], initiative: null, pending: [], seats: {}, foes: {} };
  const fight = {
    ...fightSchema.parse({ ...blank, ...start, opening }),
    ...groundOf(rulesOf(partySetup.playedBy), partySetup.tactics, opening),
    seats: Object.fromEntries([...seated(partySetup.party, 'party'), ...seated(foes, 'monsters')]),
    foes: Object.fromEntries(foes.map((foe) => [foe.id, foe])),
  };
  return { ...partySetup, fight };
}

export function fightSetupOf(partySetup: PartySetup, encounter: Pick<Encounter, 'groups' | 'opening'>): FightSetup {
  return setupAgainst(partySetup, foesOf(encounter), encounter.opening);
}

/** A fight on a map as one in ranks, which are as far apart as the nearest two enemies. */
function inRanks(campaign: Campaign, { fight, combatants }: Lineup): Fight {
  const standing = (side: Side): Id[] =>
    combatants.filter((each) => each.seat.side === side && isStanding(each)).map(({ creature }) => creature.id);
  const monsters = standing('monsters');
  const apart = standing('party').flatMap((one) =>
    monsters.flatMap((other) => feetBetween(campaign, one, other) ?? []),
  );
  const encounter = campaign.encounters[fight.encounterId ?? ''];
  const frontage = fight.frontage ?? (encounter && openingOf(campaign, encounter).frontage);
  const feet = apart.length > 0 ? apart.reduce((least, each) => Math.min(least, each)) : undefined;
  const opening = { ...fight.opening, feet, frontage };
  const seats = Object.entries(fight.seats).map(([id, seat]): [Id, Seat] => [id, { ...seat, rank: undefined }]);
  return {
    ...fight,
    ...groundOf(rulesOf(campaign), campaign.tactics, opening),
    opening,
    advanced: undefined,
    seats: Object.fromEntries(seats),
  };
}

/** The running fight, from where it stands. */
export function runningFightSetup(campaign: Campaign): FightSetup | null {
  const fight = activeFight(campaign);
  if (!fight) return null;
  const party = marchingOrder(campaign.characters).filter(({ id }) => id in fight.seats);
  const lineup = lineupOf(fight, campaign.characters);
  const isInRanks = !isOnMap(lineup);
  return {
    ...partySetupOf(campaign),
    party,
    ailing: [],
    isInRanks,
    fight: isInRanks ? fight : inRanks(campaign, lineup),
  };
}
