import { counted, withArticle } from '../../base/words';
import { parseDice } from '../../dice/parse';
import { totalOf } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import type { Wanderers } from '../../model/campaign/adventure';
import type { Monster } from '../../model/content/monster';
import type { Encounters } from '../../model/content/table';
import type { NpcPartyRule, NpcPlan } from '../../rules/api/party';
import type { Ruleset } from '../../rules/api/ruleset';
import { findMonster } from '../combat/find-monster';
import type { WantedNpcs } from '../parsing/npcs';
import { countNamesakes, givenName } from '../parsing/person-names';
import { allowedAlignments } from './alignments';
import { pick } from './chance';
import { classOf, classesFor, levelLimit, nameInSentence } from './classes';
import { isEvil, makeNpc, type NpcRequest } from './npc';
import { equipNpc } from './npc-gear';

const MOST_OF_A_CLASS = 50;

type Place = Partial<Pick<Encounters, 'kind' | 'dungeonLevel'>>;

/** Non-player characters who were rolled together. */
export interface NpcGroup {
  /** A party's name. */
  readonly title?: string;
  /** What stands for them in a table's result. */
  readonly words: string;
  readonly alignment?: string;
  readonly bands: Wanderers['bands'];
  /** A line of the log for each. */
  readonly roster: readonly { readonly who: string; readonly what: string }[];
}

/** One of the alignments that the most of them are allowed. */
function rollAlignment({ party }: Ruleset, dice: Dice, plans: readonly NpcPlan[]): string {
  const allowed = plans.flatMap(({ classId }) => allowedAlignments(party, classId));
  const support = (alignment: string): number => allowed.filter((each) => each === alignment).length;
  const most = Math.max(...party.alignments.map(support));
  return pick(
    dice,
    party.alignments.filter((alignment) => support(alignment) === most),
  );
}

/** The rolled race if it can reach this level in the class. Otherwise it is the first that can. */
function rollRace({ party }: Ruleset, dice: Dice, { classId, level }: NpcPlan, place: Place): string | undefined {
  const rolled = party.npcs.encounters?.rollRace?.(dice, place.kind === 'town');
  const races = [...(rolled === undefined ? [] : [rolled]), ...party.races.map(({ id }) => id)];
  return races.find((race) => (levelLimit(party, { race, classId }) ?? 0) >= level);
}

function makeMember(
  rules: Ruleset,
  dice: Dice,
  plan: NpcPlan & Pick<NpcRequest, 'race'>,
  shared: string,
  companions: readonly Monster[],
): Monster {
  const { party, items } = rules;
  const { encounters } = party.npcs;
  const allowed = allowedAlignments(party, plan.classId);
  const alignment = allowed.includes(shared) ? shared : undefined;
  const names = companions.map(({ name }) => name);
  const taken = names.map(givenName);
  const made = makeNpc(rules, dice, { ...plan, side: isEvil(shared) ? 'monsters' : 'party', alignment, taken });
  // A race has only so many names, and a fight tells kinds apart by id and name.
  const twins = countNamesakes(names, made.name);
  const npc = twins > 0 ? { ...made, id: `${made.id}-${twins + 1}`, name: `${made.name} ${twins + 1}` } : made;
  if (!encounters) return npc;
  const rule = classOf(party.classes, plan.classId);
  const armor = encounters.armorOf(rule, plan.level).map((entry) => items.makeEntry(entry));
  return equipNpc(rules, npc, rule, armor, plan.poor ? [] : encounters.rollMagic(items, dice, plan.level));
}

function partyFor(dice: Dice, parties: readonly NpcPartyRule[], { dungeonLevel }: Place): NpcPartyRule {
  const fitting = parties.findLast(({ fromLevel = 1 }) => dungeonLevel !== undefined && fromLevel <= dungeonLevel);
  return fitting ?? pick(dice, parties);
}

/** Rolls a party, or some of one class. They take the alignment of any who were met `before`, where they may. */
export function meetNpcs(
  rules: Ruleset,
  dice: Dice,
  wanted: WantedNpcs,
  place: Place,
  before: readonly NpcGroup[],
): NpcGroup {
  const { party } = rules;
  const total = (text: string): number => totalOf(parseDice(text), dice);
  const rule = 'parties' in wanted ? partyFor(dice, wanted.parties, place) : undefined;
  const { members = [], followers, mounted } = rule?.roll(dice, place.kind === 'wilderness') ?? {};
  const plans: readonly NpcPlan[] =
    'parties' in wanted
      ? members
      : Array.from({ length: Math.min(MOST_OF_A_CLASS, total(wanted.count)) }, () => ({
          classId: wanted.classId ?? pick(dice, classesFor(party)).id,
          level: total(wanted.level),
        }));
  const alignment = before.find((group) => group.alignment)?.alignment ?? rollAlignment(rules, dice, plans);
  const earlier = before.flatMap(({ bands }) => bands.map(({ monster }) => monster));
  const npcs: Monster[] = [];
  for (const { level, ...rest } of plans) {
    const plan = { ...rest, level: Math.max(1, Math.min(party.npcs.topLevel, level)) };
    const race = rollRace(rules, dice, plan, place);
    npcs.push(makeMember(rules, dice, { ...plan, race }, alignment, [...earlier, ...npcs]));
  }
  const treasure = rule && party.npcs.encounters?.treasure;
  const hired = followers?.count ? [{ monster: findMonster(rules, followers.id), count: followers.count }] : [];
  const bands = [
    ...npcs.map((npc, at) => ({ monster: at === 0 && treasure ? { ...npc, treasure } : npc, count: 1 })),
    ...hired,
  ];
  const roster = npcs.map(({ name, notes = '' }) => ({ who: name, what: notes }));
  if (rule) {
    const facts = [
      `${npcs.length + (followers?.count ?? 0)} in all`,
      ...hired.map(({ monster, count }) => `counting ${counted(count, monster.name.toLowerCase())}`),
      alignment,
      ...(mounted ? ['mounted'] : []),
    ];
    return { title: rule.name, words: `${rule.name} (${facts.join(', ')})`, alignment, bands, roster };
  }
  const classId = 'classId' in wanted ? wanted.classId : undefined;
  const kind = classId === undefined ? 'adventurer' : nameInSentence(classOf(party.classes, classId));
  const words = npcs.length === 1 ? withArticle(kind) : counted(npcs.length, kind).replace(/^0/, 'no');
  return { words, bands, roster, ...(npcs.length > 0 && { alignment }) };
}
