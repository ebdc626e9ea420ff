import { groundOf } from '../engine/combat/ground';
import { activeFight, livingParty } from '../engine/combat/lineup';
import { traitsOfCondition } from '../engine/effects/traits';
import { asRanks, type MapInRanks } from '../engine/map/as-ranks';
import { sceneOf } from '../engine/map/scene';
import { marchingOrder } from '../engine/party/roster';
import { DAY } from '../engine/time/clock';
import type { Campaign } from '../model/campaign/campaign';
import type { Character, Condition, Foe } from '../model/campaign/creature';
import { type Encounter, foesOf, type Opening } from '../model/campaign/encounter';
import { type Fight, fightSchema, newSeat, type Seat } from '../model/campaign/fight';
import { type RulesChoice, rulesChoiceOf } from '../model/campaign/rules-choice';
import type { Tactics } from '../model/campaign/tactics';
import type { Id, Side } from '../model/fields';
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
  /** Set where it is running on a map: those who are beside an enemy, and those who cannot see for the dark. */
  readonly inMelee?: readonly Id[];
  readonly inTheDark?: readonly Id[];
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

/** A fight on a map as one in ranks. Those who are in melee are in front. */
function inRanks(fight: Fight, { feet, frontage, inMelee }: MapInRanks): Fight {
  const opening = { ...fight.opening, feet, frontage };
  const seats = Object.entries(fight.seats).map(([id, seat]): [Id, Seat] => [
    id,
    { ...seat, rank: inMelee.includes(id) ? 'front' : undefined },
  ]);
  return { ...fight, gap: feet, frontage, opening, advanced: undefined, seats: Object.fromEntries(seats) };
}

/** The running fight, from where it stands. */
export function runningFightSetup(campaign: Campaign): FightSetup | null {
  const fight = activeFight(campaign);
  if (!fight) return null;
  const party = marchingOrder(campaign.characters).filter(({ id }) => id in fight.seats);
  const setup = { ...partySetupOf(campaign), party, ailing: [] };
  const scene = sceneOf(rulesOf(campaign), campaign);
  const map = scene && asRanks(scene);
  if (!map) return { ...setup, isInRanks: true, fight };
  return { ...setup, inMelee: map.inMelee, inTheDark: map.inTheDark, fight: inRanks(fight, map) };
}
