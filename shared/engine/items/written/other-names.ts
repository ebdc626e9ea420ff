/** What people call things, with the names under which one game or another lists them, the likeliest first. */
const OTHER_NAMES: readonly (readonly [RegExp, ...string[]])[] = [
  [/(?:normal |arming )?sword|long ?sword/, 'long sword', 'sword'],
  [/(?:2|two)[ -]?h(?:and(?:ed)?)?\.? sword|great ?sword/, 'two-handed sword', 'great sword'],
  [/axe?|battle ?ax/, 'battle axe'],
  [/hatchet|hand ?axe?|throwing axe/, 'hand axe', 'hatchet'],
  [/knife|knives|dirk/, 'dagger'],
  [/cudgel/, 'club'],
  [/(?:quarter ?)?staff|stave/, 'staff', 'quarterstaff'],
  [/(?:war ?)?hammer/, 'warhammer'],
  [/footman['’]?s mace/, 'heavy mace', 'mace'],
  [/horseman['’]?s mace/, 'light mace', 'mace'],
  [/footman['’]?s flail/, 'heavy flail'],
  [/horseman['’]?s flail/, 'light flail'],
  [/halberd|glaive|pike|pole ?arm/, 'pole arm', 'halberd'],
  [/(?:long|short) ?bow/, 'bow'],
  [/bow/, 'short bow'],
  [/(?:light|heavy) crossbow/, 'crossbow'],
  [/(?:crossbow )?(?:bolts?|quarrels?)/, 'bolt', 'quarrel', 'light bolt'],
  [/(?:sling )?(?:bullets?)|sling ?stone|stones/, 'sling stone', 'sling bullet', 'bullet'],
  [/plate|plate ?mail|plate armou?r|full plate/, 'plate mail', 'plate and mail'],
  [/chain|mail|chain ?mail|chain armou?r/, 'chain mail'],
  [/el(?:ven|fin) chain(?: ?mail)?/, 'elfin chain'],
  [/scale/, 'scale mail'],
  [/splint(?:ed)?(?: mail)?/, 'splint mail'],
  [/banded/, 'banded mail'],
  [/studded/, 'studded leather'],
  [/leathers|leather jerkin/, 'leather'],
  [/padded(?: armou?r)?|gambeson/, 'padded', 'gambeson'],
  [/robe/, 'robes'],
  [/(?:small |large |wooden |medium )?shield|buckler/, 'shield', 'small shield'],
  [/oil|oil flasks?|flasks?(?: of)? oil|lamp oil/, 'flask of oil', 'pint of oil'],
  [/(?:vials?|flasks?) (?:of )?holy water/, 'holy water'],
  [/(?:iron |standard )?rations?|food/, 'ration', 'standard rations'],
  [/(?:silver |wooden |iron )?holy symbol/, 'holy symbol', 'wooden holy symbol'],
  [/lock ?picks?|thie(?:f['’]?s|ves['’]?) (?:tools|picks)/, 'thieves’ tools', 'lockpick'],
  [/tinder ?box|flint (?:and|&) (?:steel|tinder)/, 'tinder box', 'tinder and flint', 'fire-starting kit'],
  [/wine ?skin/, 'waterskin'],
  [/spikes?/, 'iron spike'],
  [/(?:large |small )?sacks?/, 'sack', 'small sack'],
];

const WHOLE_NAMES = OTHER_NAMES.map(([{ source }, ...names]) => ({
  pattern: new RegExp(`^(?:${source})s?$`, 'i'),
  names,
}));

/** The name as written, and then each other way in which a game might list it. */
export function otherNames(written: string): string[] {
  const name = written
    .trim()
    .replace(/^chain$/i, 'chain mail')
    .replace(/\bsilver(?:ed|[ -]tipped|[ -]headed)\b/i, 'silver')
    .replace(/\bvs\.?(?= )|\bversus\b/i, 'against');
  const listedAs = (words: string): string[] =>
    WHOLE_NAMES.flatMap(({ pattern, names }) => (pattern.test(words) ? names : []));
  const turned = name.replace(/^(.+) \(([a-z]+)\)$/i, '$2 $1');
  return [
    name,
    ...listedAs(name),
    name.replace(/^(.+) (potion|scroll|wand|ring)s?$/i, '$2 of $1'),
    name.replace(/^(potion|scroll|wand|ring)s?(?::| \(| -) ?(.+?)\)?$/i, '$1 of $2'),
    name.replace(/^(\d+) ?(?:['’′]|ft\.?|-? ?f(?:ee|oo)t)(?: of)? (.+)$/i, '$2, $1 ft'),
    name.replace(/^(.+?),? \(?(\d+) ?(?:['’′]|ft\.?|feet)\)?$/i, '$1, $2 ft'),
    name.replace(/^(\+\d) (.+)$/, '$2 $1'),
    name.replace(/^([^,]+), ([a-z]+)$/i, '$2 $1'),
    turned,
    ...listedAs(turned),
  ].filter((each, at, all) => all.indexOf(each) === at);
}
