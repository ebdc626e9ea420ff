import { systemOf } from '../foundry/documents';
import { type Data, listOf, pick, textAt } from '../records/values';
import type { Doubt } from '../result';
import { itemWords } from './foundry-text';

const SIZES: Data = { tiny: 'Tiny', sm: 'Small', med: 'Medium', lg: 'Large', huge: 'Huge', grg: 'Gargantuan' };
const WEAPON_DAMAGE = /^(?:bludgeoning|piercing|slashing|physical)$/;

/** Unless it is given outright, Foundry works armour class out from what is worn. */
function armourOf(system: unknown, items: readonly unknown[], doubts: Doubt[]): number {
  const armour = pick(pick(system, 'attributes'), 'ac');
  const [way, flat] = [textAt(armour, 'calc'), Number(textAt(armour, 'flat', 'value') || NaN)];
  if (way === 'flat' || (!way && flat > 0)) return flat;
  const bonus = (ability: string): number =>
    Math.floor((Number(textAt(pick(system, 'abilities'), ability) || 10) - 10) / 2);
  const worn = items
    .filter((item) => textAt(item, 'type') === 'equipment')
    .map(systemOf)
    .filter((own) => pick(own, 'equipped') !== false);
  const kindOf = (own: unknown): string => textAt(pick(own, 'armor'), 'type') || textAt(own, 'type');
  const worthOf = (own: unknown): number =>
    Number(textAt(own, 'armor')) + Number(textAt(pick(own, 'armor'), 'magicalbonus'));
  const suit = worn.find((own) => kindOf(own) !== 'shield' && Number(textAt(own, 'armor')) >= 10);
  const shield = worn.find((own) => kindOf(own) === 'shield');
  const mostAgility =
    kindOf(suit) === 'heavy' ? 0 : Math.min(bonus('dex'), Number(textAt(pick(suit, 'armor'), 'dex') || Infinity));
  const ways: Record<string, number> = {
    natural: flat,
    default: (suit ? worthOf(suit) : 10) + mostAgility,
    mage: 13 + bonus('dex'),
    draconic: 13 + bonus('dex'),
    unarmoredMonk: 10 + bonus('dex') + bonus('wis'),
    unarmoredBarb: 10 + bonus('dex') + bonus('con'),
  };
  const terms = textAt(armour, 'formula')
    .split('+')
    .map((term) => {
      const ability = /^\s*@abilities\.(\w+)\.mod\s*$/.exec(term)?.[1];
      return ability ? bonus(ability) : Number(term.trim() || NaN);
    });
  const base = way === 'custom' ? terms.reduce((sum, term) => sum + term, 0) : ways[way || 'default'];
  if (!Number.isFinite(base))
    doubts.push({
      field: 'armorClass',
      message: 'Its armour class is a formula that only Foundry can work out. It is taken from what it wears.',
    });
  return (Number.isFinite(base) ? (base ?? 0) : (ways.default ?? 0)) + (shield ? worthOf(shield) : 0);
}

/** A list of immunities or resistances, in which weapons may count only when they are not magical. */
function defencesIn(trait: unknown): string[] {
  const kinds = listOf(pick(trait, 'value')).map(String);
  const bypasses = listOf(pick(trait, 'bypasses'));
  const isQualified = bypasses.length > 0 || kinds.includes('physical');
  const weapons = isQualified ? kinds.filter((kind) => WEAPON_DAMAGE.test(kind)) : [];
  const qualified = `${weapons.join(', ').replace('physical', 'bludgeoning, piercing, slashing')} from nonmagical attacks${bypasses.includes('sil') ? " that aren't silvered" : ''}`;
  return [
    ...kinds.filter((kind) => !weapons.includes(kind)),
    weapons.length > 0 ? qualified : '',
    textAt(trait, 'custom'),
  ].filter(Boolean);
}

function usageOf(system: unknown): string {
  const uses = pick(system, 'uses');
  const [recovery] = listOf(pick(uses, 'recovery'));
  const period = textAt(recovery, 'period') || textAt(uses, 'per');
  const low = period === 'recharge' ? textAt(recovery, 'formula') || '6' : textAt(system, 'recharge');
  if (low) return `Recharge ${low === '6' ? low : `${low}-6`}`;
  return /^(?:day|lr|sr|dawn|dusk)$/.test(period) && Number(textAt(uses, 'max')) > 0
    ? `${textAt(uses, 'max')}/Day`
    : '';
}

function sectionOf(item: unknown): string {
  const system = systemOf(item);
  const [activity] = Object.values(pick(system, 'activities') ?? {}) as unknown[];
  const activation = textAt(pick(activity, 'activation') ?? pick(system, 'activation'), 'type');
  if (/^(?:legendary|mythic|lair)$/.test(activation) || /^legendary actions/i.test(textAt(item, 'name')))
    return 'legendary';
  if (textAt(item, 'type') === 'weapon' || /^multiattack/i.test(textAt(item, 'name'))) return 'action';
  return /^(?:action|bonus|reaction)$/.test(activation) ? activation : 'trait';
}

/** An actor of Foundry's fifth edition system in the shape of the SRD's JSON; null for one of any other system. */
export function fromFoundry(actor: Data, items: readonly Data[], doubts: Doubt[]): Data | null {
  const system = systemOf(actor);
  const [details, attributes, traits] = [pick(system, 'details'), pick(system, 'attributes'), pick(system, 'traits')];
  if (
    !pick(system, 'abilities') ||
    (pick(details, 'cr') === undefined && (!pick(traits, 'di') || textAt(actor, 'type') !== 'npc'))
  )
    return null;
  const told = items
    .filter((item) => /^(?:weapon|feat)$/.test(textAt(item, 'type')))
    .map((item) => ({
      section: sectionOf(item),
      name: textAt(item, 'name'),
      usage: usageOf(systemOf(item)),
      desc: itemWords(item, actor, items),
    }));
  const section = (wanted: string): Data[] =>
    told
      .filter((item) => item.section === wanted)
      .map(({ name, usage, desc }) => ({ name, ...(usage && { usage }), desc }));
  const type = pick(details, 'type');
  return {
    name: actor.name,
    cr: pick(details, 'cr'),
    ac: armourOf(system, items, doubts),
    hp: pick(pick(attributes, 'hp'), 'max', 'value'),
    size: textAt(SIZES, textAt(traits, 'size')),
    type: textAt(type, 'custom', 'value') || textAt(details, 'type'),
    alignment: textAt(details, 'alignment'),
    speed: pick(attributes, 'movement') ?? textAt(attributes, 'speed'),
    immune: defencesIn(pick(traits, 'di')),
    conditionImmune: defencesIn(pick(traits, 'ci')),
    resist: defencesIn(pick(traits, 'dr')),
    vulnerable: defencesIn(pick(traits, 'dv')),
    ...Object.fromEntries(['trait', 'action', 'bonus', 'reaction', 'legendary'].map((name) => [name, section(name)])),
  };
}
