import { isRecord } from '../../../base/is-record';
import { descriptionOf, systemOf } from '../foundry/documents';
import { diceIn } from '../records/attack-line';
import { listOf, pick, textAt, wordsOf } from '../records/values';
import { abilityNamed } from './tags';

/** An item's activities. Before there were any, the item's own fields said the same. */
function activitiesOf(system: unknown): unknown[] {
  const activities = pick(system, 'activities');
  return isRecord(activities) ? Object.values(activities) : listOf(activities);
}

function valueAt(data: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), data);
}

/** One part of some damage, as "2d6 fire": in parts, as a formula, or as the older `["2d6 + @mod", "fire"]`. */
function partWords(part: unknown): string {
  const custom = pick(part, 'custom');
  const [number, sides] = [textAt(part, 'number'), textAt(part, 'denomination')];
  const isCustom = pick(custom, 'enabled') === true;
  const formula = Array.isArray(part)
    ? wordsOf(part[0])
    : isCustom
      ? textAt(custom, 'formula')
      : sides
        ? `${number || 1}d${sides}`
        : textAt(part, 'bonus');
  const amount = diceIn(formula) || (/^\d+/.exec(formula)?.[0] ?? '');
  return amount && `${amount} ${Array.isArray(part) ? wordsOf(part[1]) : textAt(part, 'types')}`.trim();
}

function damageOf(system: unknown, activity: unknown): string {
  const [own, base] = [pick(activity, 'damage'), pick(system, 'damage')];
  const hasBase = !activity || (textAt(activity, 'type') === 'attack' && pick(own, 'includebase') !== false);
  const parts = [
    ...(hasBase ? [pick(base, 'base'), ...listOf(pick(base, 'parts'))] : []),
    ...listOf(pick(own, 'parts')),
  ];
  return parts.map(partWords).filter(Boolean).join(' damage plus ');
}

function attackWords(system: unknown, activity: unknown): string {
  const kind = `${wordsOf(valueAt(activity, 'attack.type.value'))} ${textAt(system, 'actiontype')} ${wordsOf(valueAt(system, 'type.value'))}`;
  const isRanged = !kind.startsWith('melee') && /ranged|r[ws]ak|(?:simple|martial)R/.test(kind);
  return `${isRanged ? 'Ranged' : 'Melee'} Attack:`;
}

/** An item's description with each code written out from the item's own numbers, as Foundry shows it. */
export function itemWords(item: unknown, actor: unknown, items: readonly unknown[]): string {
  const system = systemOf(item);
  const activities = activitiesOf(system);
  const ofType = (type: string): unknown => activities.find((activity) => textAt(activity, 'type') === type);
  const attack = ofType('attack');
  const harming = activities.filter((activity) => damageOf(system, activity));
  let damages = 0;
  const written = (code: string, command: string, settings: string, label = ''): string => {
    const id = /activity=(\w+)/.exec(settings)?.[1];
    const chosen = activities.find((activity) => id !== undefined && textAt(activity, 'id') === id);
    const given = settings.replace(/\b(?:activity|format|average|extended|apply)(?:=\S+)?|\w+=/g, '').trim();
    if (command === 'lookup') {
      const path = /@([\w.]+)/.exec(settings)?.[1] ?? '';
      if (path === 'name')
        return settings.includes('lowercase') ? textAt(actor, 'name').toLowerCase() : textAt(actor, 'name');
      const value =
        path === 'save.dc.value'
          ? /^\d+$/.exec(wordsOf(valueAt(chosen, 'save.dc.formula')))?.[0]
          : valueAt(chosen ?? systemOf(actor), path);
      return wordsOf(value) || label;
    }
    if (command === '/item')
      return (
        label ||
        textAt(
          items.find((other) => `.${textAt(other, 'id')}` === given.split(' ')[0]),
          'name',
        ) ||
        given.replace(/^\.\w{16}/, '')
      );
    if (command === '/attack') return attackWords(system, chosen ?? attack);
    if (command === '/damage') {
      const activity = chosen ?? (given ? undefined : (harming[damages++] ?? harming[0]));
      const damage = given || damageOf(system, activity);
      return settings.includes('extended') ? `Hit: ${damage && `${damage} damage`}` : damage;
    }
    if (command === '/save' && !label) {
      const words = given
        ? given.split(' ').map(abilityNamed).join(' ')
        : abilityNamed(wordsOf(valueAt(chosen ?? ofType('save'), 'save.ability')));
      return `${words}${/long/.test(settings) ? ' saving throw' : ''}`;
    }
    return code;
  };
  const text = textAt(system, 'description').replace(
    /\[\[(lookup|\/\w+) ?([^\]]{0,200})\]\](?:\{([^}]{0,100})\})?/g,
    written,
  );
  const words = descriptionOf(text)
    .replace(/:\. /g, ': ')
    .replace(/\bDC ,/g, 'DC as its own,')
    .replace(/ DC \./g, '');
  const isAttack =
    attack !== undefined ||
    /^[mr][ws]ak$/.test(textAt(system, 'actiontype')) ||
    (textAt(item, 'type') === 'weapon' && activities.length === 0);
  if (!isAttack || /\bhit:/i.test(words)) return words;
  const damage = damageOf(system, attack);
  if (!damage && textAt(item, 'type') !== 'weapon') return words;
  return `${attackWords(system, attack)} Hit: ${damage && `${damage} damage. `}${words.replace(/^(?:melee|ranged) attack:/i, '')}`.trim();
}
