/** Each field's labels, squashed: lower case, without spaces or punctuation, `#` as "no". */
const LABELS = {
  name: 'name monstername creaturename',
  kind: 'type kind monstertype creaturetype',
  armorClass: 'ac armorclass armourclass armor armour armorcl acaac armorclassac armourclassac',
  ascendingArmorClass: 'aac ascendingac ascendingarmorclass ascendingarmourclass',
  descendingArmorClass: 'dac descendingac descendingarmorclass descendingarmourclass',
  hitDice: 'hd hitdice hitdie hitdicehd hitdicelevel levelhitdice hdhp',
  /** A character's level, which stands for hit dice where there are none. */
  level: 'level lvl lv classlevel classandlevel',
  hitPoints: 'hp hitpoints hitpts',
  thac0: 'thac0 thaco thac0ab thac0attackbonus tohitac0',
  attackBonus: 'ab bab bhb attackbonus tohit tohitbonus baseattackbonus basehitbonus',
  attacks:
    'attacks attack att atts atk atks attk at noofattacks noattacks numberofattacks numattacks noat noatt noatk noofatt ' +
    'attacksperround attacksround attacksdamage',
  damage: 'damage dmg dam dg d damageattack damageattacks damageperattack damageatt dmgattack dmgatt attackdamage',
  save: 'save saves sv sav st savingthrow savingthrows saveas savesas',
  morale: 'morale ml mor moralescore',
  xp: 'xp exp xpv xpvalue experience experiencepoints experiencevalue experiencepointvalue expvalue',
  levelAndXp: 'challengelevelxp clxp levelxp levelxpvalue hdexp challengexp',
  movement: 'movement move mv movementrate moverate speed',
  numberAppearing:
    'na noappearing numberappearing numappearing noapp noenc noencountered numberencountered appearing ' +
    'dungeonenc wildernessenc wanderinggroup lairgroup',
  treasure: 'treasure treasuretype tt hoardclass hoard hc',
  alignment: 'alignment align al',
  size: 'size sz',
  intelligence: 'intelligence int',
  specialAttacks: 'specialattacks specialattack sa sp special specialabilities specialability',
  specialDefenses: 'specialdefenses specialdefense specialdefences specialdefence sd',
  /** Known to belong to a stat block, and kept in the notes. */
  other:
    'climateterrain climate terrain habitat environment frequency organization organisation activitycycle diet ' +
    'inlair lairprobability lairtreasure magicresistance mr psionicability psionics attackdefensemodes attackdefencemodes ' +
    'challengelevel cl load languages init initiative act equipment gear possessions',
} as const;

export type Field = keyof typeof LABELS;

const FIELDS = new Map(
  Object.entries(LABELS).flatMap(([field, labels]) => labels.split(' ').map((label) => [label, field as Field])),
);
const BEGINNINGS = new Set([...FIELDS.keys()].flatMap((label) => Array.from(label, (_, i) => label.slice(0, i + 1))));
const LONGEST_LABEL = 40;

export function fieldLabelled(squashed: string): Field | undefined {
  return FIELDS.get(squashed);
}

/** The longest label that starts at a place in a text, and where it ends. */
export function labelAt(text: string, start: number): { field: Field; end: number } | null {
  let found = null;
  let squashed = '';
  for (let at = start; at < Math.min(text.length, start + LONGEST_LABEL); at++) {
    const character = text.charAt(at).toLowerCase();
    if (at === start ? character === '%' : ' ./-_()[]'.includes(character)) continue;
    squashed += character === '#' ? 'no' : character;
    if (!BEGINNINGS.has(squashed)) break;
    const field = FIELDS.get(squashed);
    // The V of "XP V/250" is a level, and no part of the label "XPV".
    if (!field || /^(?:\p{L}|\/\d)/u.test(text.slice(at + 1, at + 3))) continue;
    found = { field, end: at + (/[.)\]]/.test(text.charAt(at + 1)) ? 2 : 1) };
  }
  return found;
}
