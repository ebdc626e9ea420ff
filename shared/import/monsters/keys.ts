import { type Field, fieldLabelled } from './labels';

/** What a column or key can be taken for. "other" goes to the notes under its own name. */
export type Meaning = Field | 'notes' | 'ignore';

/** Names that head a column or key, but would be ordinary words in a stat block. Squashed like the labels. */
const PLAIN: Partial<Record<Meaning, string>> = {
  name: 'monster monsters creature creatures beast foe enemy npc nom nombre nome',
  kind: 'category',
  armorClass: 'armorclassvalue acvalue',
  ascendingArmorClass: 'acasc acascending ascac ascending armorclassascending armourclassascending',
  descendingArmorClass: 'acdesc acdescending descac descending armorclassdescending armourclassdescending',
  hitDice: 'hds monsterhd',
  hitPoints: 'avghp averagehp hpavg maxhp hpmax maxhitpoints health',
  attackBonus: 'bba fa thaacb atkbonus hitbonus attackmodifier thac0bonus',
  attacks: 'attk attackroutine weapon weapons noatks noatts attackcount natt',
  damage: 'damagedice damageroll',
  save: 'jds',
  morale: 'moral moralerating',
  xp: 'xpaward xpreward',
  movement: 'mov mvmt',
  numberAppearing: 'number no num nbr appearing nadungeon encwild noencounter',
  treasure: 'treas loot',
  alignment: 'alignement',
  specialAttacks: 'specials abilities traits features powers actionsandspecials specialqualities',
  specialDefenses: 'defenses defences immunities',
  notes: 'notes note description desc biography flavor flavour text comments comment lore summary',
  other: 'source page book',
  ignore:
    'id slug index key url img image picture token icon layout statblock columns forcecolumns obsidianuimode ' +
    'cssclass cssclasses tags aliases',
};

/** Other languages' names and loose synonyms, which are shown as guesses. */
const LIKELY: Partial<Record<Meaning, string>> = {
  name: 'title label species race',
  armorClass: 'rk rustungsklasse ca classedarmure clasedearmadura classearmatura defense defence def',
  hitDice: 'tw trefferwurfel dv desdevie dadosdegolpe dadivita',
  hitPoints: 'tp trefferpunkte pv pg hits',
  attacks: 'angriff angriffe attaque attaques ataque ataques attacchi actions',
  damage: 'schaden degats dano danni',
  morale: 'mw',
  xp: 'ep px',
  movement: 'bewegung bw mouvement deplacement movimiento',
};

/** Words that make a key something else than the field that it mentions, as in "roll_morale". */
const ASIDE = /^(?:roll|mod|modifier|bonus|notes?|desc|description|type|source|per|lair|is|has|min|current|temp|id)$/;
const MENTIONED: readonly Meaning[] = [
  'name',
  'armorClass',
  'hitDice',
  'hitPoints',
  'thac0',
  'attacks',
  'damage',
  'morale',
  'xp',
  'movement',
  'specialAttacks',
];

const byName = (table: typeof PLAIN): Map<string, Meaning> =>
  new Map(Object.entries(table).flatMap(([meaning, all]) => all.split(' ').map((name) => [name, meaning as Meaning])));
const [PLAIN_NAMES, LIKELY_NAMES] = [byName(PLAIN), byName(LIKELY)];

export function squash(key: string): string {
  return key
    .slice(0, 80)
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('#', 'no')
    .replace(/[^a-z0-9]/g, '');
}

/** The meaning of a name that leaves no doubt, such as "Hit Dice", "hit_dice" or "H.D.". */
export function plainMeaning(key: string): Meaning | undefined {
  const squashed = squash(key);
  return fieldLabelled(squashed) ?? PLAIN_NAMES.get(squashed);
}

/** The meaning of a name such as "RK", "Base morale" or "Damage 2". */
export function likelyMeaning(key: string): Meaning | undefined {
  const known = LIKELY_NAMES.get(squash(key));
  const words = key
    .slice(0, 80)
    .replace(/([a-z])(?=[A-Z]|[1-9]\d*$)/g, '$1 ')
    .toLowerCase()
    .match(/[\p{L}\d#]+/gu);
  if (known || !words || words.length > 5) return known;
  if (words.some((word) => /^(?:ac|armou?r)$/.test(word))) {
    if (words.some((word) => word.startsWith('asc'))) return 'ascendingArmorClass';
    if (words.some((word) => /^desc(?:ending)?$/.test(word))) return 'descendingArmorClass';
  }
  // "Actions and notes" holds attacks and abilities together.
  if (words.length > 2 && /^(?:actions|aktionen|acciones)$/.test(words[0])) return 'specialAttacks';
  if (words.some((word) => ASIDE.test(word))) return undefined;
  const phrases = [...words.slice(1).map((word, i) => `${words[i] ?? ''}${word}`), ...words];
  return phrases
    .filter((phrase) => phrase.length > 1 && !/^(?:at|monsters?|creatures?)$/.test(phrase))
    .map(plainMeaning)
    .find((meaning) => meaning && MENTIONED.includes(meaning));
}

/** Whether these names could be those of one monster's numbers. */
export function describeMonster(meanings: readonly (Meaning | undefined)[]): boolean {
  const has = (...wanted: Meaning[]): boolean => wanted.some((meaning) => meanings.includes(meaning));
  const armour = has('armorClass', 'ascendingArmorClass', 'descendingArmorClass');
  const fights = has('attacks', 'damage', 'morale');
  if (has('hitDice')) return armour || fights || has('name', 'specialAttacks');
  return has('hitPoints') ? armour || (fights && has('name')) : armour && fights;
}
