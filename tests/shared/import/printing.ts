import fc from 'fast-check';

/** Random monsters, and the many ways in which people print them. */

const dice = fc.record({
  count: fc.integer({ min: 1, max: 4 }),
  sides: fc.constantFrom(3, 4, 6, 8, 10, 12),
  bonus: fc.constantFrom(0, 0, 0, 1, 2),
});
const attacks = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom('claw', 'bite', 'tail', 'horn', 'rake', 'great club', 'tentacle', 'kick'),
    times: fc.constantFrom(1, 1, 2, 4),
    dice,
  }),
  { minLength: 1, maxLength: 3, selector: ({ name }) => name },
);
export const monsters = fc.uniqueArray(
  fc.record({
    name: fc
      .tuple(fc.constantFrom('Bog', 'Ash', 'Treasure', 'Attack', 'Dire'), fc.constantFrom('Newt', 'Dog', 'Wyrm', 'Hob'))
      .map((words) => words.join(' ')),
    armorClass: fc.integer({ min: -3, max: 7 }),
    count: fc.integer({ min: 1, max: 16 }),
    bonus: fc.constantFrom(0, 0, 1, 3),
    attacks,
    morale: fc.integer({ min: 2, max: 12 }),
    xp: fc.integer({ min: 5, max: 9000 }),
    xpPerHp: fc.constantFrom(undefined, undefined, 3, 12),
  }),
  { minLength: 1, maxLength: 3, selector: ({ name }) => name },
);
export type Printed = (typeof monsters extends fc.Arbitrary<infer T> ? T : never)[number];
type Attack = Printed['attacks'][number];
type Roll = (dice: Attack['dice']) => string;

export const asDice: Roll = ({ count, sides, bonus }) => `${count}d${sides}${bonus ? `+${bonus}` : ''}`;
/** A range has one reading only where its dice have no bonus and it starts at 1. */
const asRange: Roll = (one) => (one.count === 1 && !one.bonus ? `1-${one.sides}` : asDice(one));
const counted = ({ name, times }: Attack): string => (times > 1 ? `${times} ${name}s` : name);
const rolls = (all: Attack[], roll: Roll): string =>
  all.flatMap((one) => Array(one.times).fill(roll(one.dice))).join('/');
const total = (all: Attack[]): number => all.reduce((sum, { times }) => sum + times, 0);
const each =
  (spell: (one: Attack, roll: string) => string, between: string) =>
  (all: Attack[], roll: Roll): [string, string] => [all.map((one) => spell(one, roll(one.dice))).join(between), ''];

/** Each gives an attacks line and a damage line. */
const ATTACK_STYLES: ((all: Attack[], roll: Roll) => [string, string])[] = [
  (all, roll) => [String(total(all)), rolls(all, roll)],
  (all, roll) => ['', rolls(all, roll)],
  (all, roll) => [all.map(counted).join('/'), rolls(all, roll)],
  (all, roll) => [all.map(counted).join(', '), all.map((one) => `${roll(one.dice)} ${one.name}`).join(', ')],
  (all, roll) => [`${total(all)} (${all.map(counted).join(', ')})`, rolls(all, roll)],
  (all, roll) => [`${total(all)} (${rolls(all, roll)})`, ''],
  (all, roll) => [`${all.map(counted).join(' and ')} (${rolls(all, roll)})`, ''],
  ...[', ', ' and ', ' + ', ' ', ' / ', ' & ', ' plus '].flatMap((between) => [
    each((one, roll) => `${one.times} × ${one.name} (${roll})`, between),
    each((one, roll) => `${one.times > 1 ? `${one.times}x ` : ''}${one.name} (${roll})`, between),
    each((one, roll) => `${counted(one)} (${roll}${one.times > 1 ? ' each' : ''})`, between),
    each((one, roll) => `${counted(one)} ${roll}${one.times > 1 ? ' each' : ''}`, between),
    each((one, roll) => `${one.name}${one.times > 1 ? ` x${one.times}` : ''} (${roll})`, between),
  ]),
  each((one, roll) => `${one.times > 1 ? `${one.times}×` : ''}${one.name}(${roll})`, '+'),
];

const LABELS = [
  ['AC', 'HD', 'Att', 'Dmg', 'ML', 'XP'],
  ['AC', 'HD', '#AT', 'D', 'ML', 'XP'],
  ['Armor Class', 'Hit Dice', 'Attacks', 'Damage', 'Morale', 'Experience'],
  ['ARMOUR CLASS', 'HIT DICE', 'NO. OF ATTACKS', 'DAMAGE/ATTACK', 'MORALE', 'XP VALUE'],
];

export type Pairs = [label: string, value: string][];
type Block = { name: string; pairs: Pairs };

const filled = (pairs: Pairs): Pairs => pairs.filter(([, value]) => value !== '');
const blocks =
  (head: (name: string) => string, pair: (label: string, value: string) => string, between: string, apart = '\n\n') =>
  (all: Block[]): string =>
    all
      .map(
        ({ name, pairs }) =>
          head(name) +
          filled(pairs)
            .map(([label, value]) => pair(label, value))
            .join(between),
      )
      .join(apart);
const rowsOf = (all: Block[]): string[][] => [
  ['Name', ...all[0].pairs.map(([label]) => label)],
  ...all.map(({ name, pairs }) => [name, ...pairs.map(([, value]) => value)]),
];
const turned = (rows: string[][]): string[][] => rows[0].map((_, i) => rows.map((cells) => cells[i]));
const markdown = ([head, ...body]: string[][]): string =>
  [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const html = (rows: string[][]): string =>
  `<table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('\n')}</table>`;
const records = (all: Block[]) => all.map(({ name, pairs }) => ({ name, ...Object.fromEntries(filled(pairs)) }));

const LAYOUTS: Record<string, (all: Block[]) => string> = {
  labelled: blocks(
    (name) => `${name}\n`,
    (label, value) => `${label}: ${value}`,
    '\n',
  ),
  tabbed: blocks(
    (name) => `${name}\n\n`,
    (label, value) => `${label}\t${value}`,
    '\n',
  ),
  'double-spaced': blocks(
    (name) => `${name}\n\n`,
    (label, value) => `${label}: ${value}`,
    '\n\n',
  ),
  subtitled: blocks(
    (name) => `${name}\nLarge beast, neutral\n`,
    (label, value) => `${label}: ${value}`,
    '\n',
  ),
  bulleted: blocks(
    (name) => `## ${name}\nIt sulks.\n\n`,
    (label, value) => `- **${label}:** ${value}`,
    '\n',
  ),
  'a table each': blocks(
    (name) => `# ${name}\n\n`,
    (label, value) => `| ${label} | ${value} |`,
    '\n',
  ),
  'a web page': blocks(
    (name) => `<h2>${name}</h2>`,
    (label, value) => `<p><b>${label}:</b> ${value}</p>`,
    '\n',
  ),
  semicolons: blocks(
    (name) => `${name}: `,
    (label, value) => `${label} ${value}`,
    '; ',
    '\n',
  ),
  commas: blocks(
    (name) => `${name}: `,
    (label, value) => `${label} ${value}`,
    ', ',
  ),
  spaces: blocks(
    (name) => `**${name}** `,
    (label, value) => `${label} ${value}`,
    ' ',
  ),
  tight: blocks(
    (name) => `**${name}**: `,
    (label, value) => label + (/^\d/.test(value) && label.length < 3 && label !== 'D' ? '' : ' ') + value,
    ',',
    '\n',
  ),
  'below a name': blocks(
    (name) => `${name}\n`,
    (label, value) => `${label}: ${value}`,
    ' | ',
  ),
  CSV: (all) =>
    rowsOf(all)
      .map((cells) => cells.map((cell) => `"${cell}"`).join(','))
      .join('\n'),
  TSV: (all) =>
    rowsOf(all)
      .map((cells) => cells.join('\t'))
      .join('\n'),
  'Markdown rows': (all) => markdown(rowsOf(all)),
  'Markdown columns': (all) => markdown(turned(rowsOf(all))),
  'HTML rows': (all) => html(rowsOf(all)),
  JSON: (all) => JSON.stringify(records(all)),
  YAML: (all) =>
    records(all)
      .map(
        (one) =>
          `- ${Object.entries(one)
            .map((pair) => pair.map((word) => `"${word}"`).join(': '))
            .join('\n  ')}`,
      )
      .join('\n'),
};

export const styles = fc.record({
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  labels: fc.constantFrom(...LABELS),
  attacks: fc.nat(ATTACK_STYLES.length - 1),
  ranges: fc.boolean(),
  bothArmours: fc.boolean(),
  thousands: fc.boolean(),
  order: fc.constantFrom([0, 1, 2, 3, 4, 5], [1, 0, 2, 3, 4, 5], [0, 1, 4, 5, 2, 3], [1, 2, 3, 0, 5, 4]),
});
export type Style = typeof styles extends fc.Arbitrary<infer T> ? T : never;

/** `spoil` may change each monster's labels and values, which it gets in the order of `LABELS`. */
export function print(all: Printed[], style: Style, spoil = (pairs: Pairs): Pairs => pairs): string {
  const printed = all.map(({ name, armorClass, count, bonus, attacks, morale, xp, xpPerHp }): Block => {
    const values = [
      style.bothArmours ? `${armorClass} [${19 - armorClass}]` : String(armorClass),
      `${count}${bonus ? `+${bonus}` : ''}`,
      ...ATTACK_STYLES[style.attacks](attacks, style.ranges ? asRange : asDice),
      String(morale),
      (style.thousands ? xp.toLocaleString('en') : xp) + (xpPerHp ? ` + ${xpPerHp}/hp` : ''),
    ];
    const pairs = spoil(values.map((value, i) => [style.labels[i], value]));
    return { name, pairs: [...style.order.map((i) => pairs[i]), ...pairs.slice(style.order.length)] };
  });
  return LAYOUTS[style.layout](printed);
}
