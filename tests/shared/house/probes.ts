import { seededDice } from '@shared/dice/source';
import { attacksInRound, matchupIn, rollNeeded } from '@shared/engine/combat/matchup';
import { situationAcross } from '@shared/engine/combat/battlefield';
import { careersOf } from '@shared/engine/party/careers';
import { characterSchema } from '@shared/model/campaign/creature';
import { specimenOf } from '@shared/model/campaign/encounter';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { homebrew } from '../../support/table';

const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
const HENCHMAN = { role: 'henchman', dailyWage: 0, share: 0.5, fights: true, owed: 0 };
const SAVE_TAGS = ['', 'dodge', 'poison', 'magic', 'illusion', 'charm'];

/** Every creature that some column of some table is about. */
function subjectsOf(game: RulesetId, rules) {
  const all = (score: number) => Object.fromEntries(SCORES.map((ability) => [ability, score]));
  const hero = (fields: object) =>
    characterSchema.parse({
      ...{ id: '1', name: 'Maud', hp: 9, maxHp: 9, conditions: [], stats: {}, classId: 'fighter', race: 'human' },
      ...{ level: 1, xp: 0, abilities: all(10), weapon: { name: 'fists', ranged: false, base: 'fists' } },
      ...fields,
    });
  const classIds = rules.party.classes.map(({ id }) => id).filter((id) => !id.includes('/'));
  const holding = (item: object, more = {}) => hero({ gear: [{ ...item, id: '1', worn: true }], ...more });
  const goods = rules.items.shelves.flatMap(({ things }) => things);
  const arms = goods.filter(({ kind }) => kind === 'weapon');
  const suits = goods.filter(({ kind }) => kind === 'armor' || kind === 'shield');
  const levels = game === 'first-quest' ? [1, 2, 3] : [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15, 17, 19, 21];
  const heroes = [
    hero({ weapon: { name: 'weapon', ranged: false, base: 'weapon' } }),
    ...arms.map((item) => holding(item)),
    ...arms.filter(({ thrownDamage }) => thrownDamage).map((item) => holding({ ...item, grip: 'thrown' })),
    ...arms.map((item) => holding(item, { specialisations: [{ name: item.name, rank: 1 }] })),
    ...suits.flatMap((item) => [holding(item), holding(item, { classId: 'thief', level: 15 })]),
    ...suits.map((item) => holding(item, { coins: { gold: 450 } })),
    ...[350, 450, 650, 850, 1650].map((gold) => hero({ coins: { gold } })),
    ...classIds.flatMap((classId) => levels.map((level) => hero({ classId, level, abilities: all(12) }))),
    ...classIds.flatMap((classId) => [3, 9, 18].map((score) => hero({ classId, level: 9, abilities: all(score) }))),
    ...rules.party.races.flatMap(({ id: race }) => [
      ...classIds.map((classId) => hero({ race, classId, level: 5 })),
      ...[15, 22, 42, 62, 92, 125].map((age) => hero({ race, age, ageing: true, abilities: all(16) })),
    ]),
    ...rules.party.hirelings.map((role) => hero({ hireling: { ...role, objection: undefined, owed: 0 } })),
  ];
  const dice = [[0.5, 0], [1, -1], [1, 0], [1, 1], ...[2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 24].map((n) => [n, 0])];
  const foes = dice.map(([count, bonus]) =>
    specimenOf(homebrew({ hitDice: { count, bonus, stars: 1 }, routines: [[{ name: 'bite', damage: '1d4' }]] })),
  );
  const giant = specimenOf(homebrew({ size: 'large' }));
  return { hero, heroes, foes, giant, goods };
}

/** What a procedure logs and returns, with the same dice each time. */
function logged(rules, act) {
  const lines = [];
  const dice = seededDice(5);
  const result = act({ rules, dice, rollerDice: dice, clock: 0, fight: null, log: (line) => lines.push(line) });
  return [lines, result];
}

/** Questions to put to a game, each for one number or roll, under a pattern for the tables that may bear on it. */
export function probesOf(game: RulesetId, printed): [RegExp, ((rules) => unknown)[]][] {
  const { hero, heroes, foes, giant, goods } = subjectsOf(game, printed);
  const ofEach = (subjects, ask) => subjects.map((subject) => (rules) => ask(rules, subject));
  const armed = heroes.filter(({ gear }) => gear.length > 0);
  const bare = heroes.filter(({ gear }) => gear.length === 0);
  const ofClass = (...ids: string[]) => bare.filter(({ classId, race }) => ids.includes(classId) && race === 'human');
  const effects = [
    ...goods.flatMap(({ powers = [] }) => powers.flatMap((power) => power.effects)),
    { tags: ['poison'], condition: { name: 'poisoned', rounds: '1d20+10', atEnd: '15' } },
  ];
  const rollsNeeded = Array.from({ length: 20 }, (_, at) => 20 - at).flatMap((thac0) =>
    Array.from({ length: 21 }, (_, at) => 10 - at).map((armorClass) => [
      hero({ stats: { thac0 } }),
      hero({ stats: { armorClass } }),
    ]),
  );
  const blows = (rules, each) => {
    const routine = rules.sheet.attacksOf(each);
    const counts = [1, 2].map((round) => attacksInRound(rules, each, routine, round, giant).length);
    const { dice } = matchupIn({ rules }, each, giant, routine[0]).damage;
    return [routine, counts, dice, rollNeeded(rules, each, giant, routine[0], situationAcross(routine[0], 100))];
  };
  const undead = (printed.tables.find(({ id }) => id === 'turn-undead')?.unedited.rows ?? []).map(({ key }) => ({
    ...foes[2],
    monster: { ...foes[2].monster, turnedAs: key },
  }));
  const actions = (rules, each) =>
    [...foes, ...undead].map((foe) =>
      rules.combat.actionsOf(each).map(({ perform }) => {
        const target = { ...structuredClone(foe), monster: { ...foe.monster, tags: ['undead'] } };
        return logged(rules, (context) => perform?.(context, [target]));
      }),
    );
  const growth = (rules, each) => {
    const { party } = rules;
    const careers = careersOf(party.classes, each);
    const young = { ...structuredClone(each), age: undefined };
    return [
      party.rollHitPoints(seededDice(2), each, careers, careers[0] ?? null),
      party.rollHitPoints(seededDice(2), each, careers, null),
      careers.map((career) => [party.training?.(each, career, false), party.earn?.(each, careers, 100)]),
      careers.map(({ rule: { casting } }) => [casting?.bonus?.(each), casting?.study?.(each)]),
      party.options?.offeredTo(each),
      party.options?.begin(seededDice(2), young, careers, []),
      party.creation.languages?.extra(each),
    ];
  };
  return [
    [
      /checks|dangers|armor|weapons|mounts/,
      [
        ({ combat }) => [
          combat.surpriseChances({ ambush: 'monsters', chances: {} }, foes),
          combat.fallDamage,
          combat.deadAt,
        ],
        ({ time, items }) => [time, items.silverBends, items.shelves],
        ({ combat }) => effects.map((effect) => combat.adaptEffect?.(effect, {}) ?? effect),
      ],
    ],
    [/attack-rolls/, ofEach(rollsNeeded, (rules, [one, other]) => rollNeeded(rules, one, other, { name: 'fists' }))],
    [/weapons|missiles|specialist|class-damage/, ofEach([heroes[0], ...armed, ...ofClass('fighter')], blows)],
    [/attack-|attacks-a|monk/, ofEach([...bare, ...foes], blows)],
    [
      /armor|saves|classes|monk|monster/,
      ofEach([...foes, ...heroes], ({ sheet }, each) => [sheet.figures(each), sheet.attacksOf(each)]),
    ],
    [
      /movement|loads|ranges|armor|monk|feats/,
      ofEach(heroes, ({ movement, items }, each) => [movement.feetPerRound(each), items.loadOf(each)]),
    ],
    [/ranges/, [({ movement }) => [6, 61, 121].map(movement.describeDistance)]],
    [
      /skills|checks|movement|feats|abilities|survival/,
      ofEach(heroes, ({ exploring }, each) => exploring.skills.map((skill) => skill.oddsOf(each, 10)?.text)),
    ],
    [
      /save-guide/,
      ofEach(SAVE_TAGS, ({ combat }, tag) =>
        combat.describeSave(hero({}), { name: '', tags: [tag], source: null, bonus: 0 }),
      ),
    ],
    [/mercenaries|specialists|labourers|mounts|vehicles|ships|strongholds|fittings/, [({ party }) => party.markets]],
    [
      /charisma/,
      [({ party }) => party.hirelings[1].objection([hero({}), ...Array(5).fill(hero({ hireling: HENCHMAN }))])],
    ],
    [/level|slots|class-|race-/, [({ party }) => [party.classes, party.races]]],
    [/temple/, [({ party }) => party.locations.map(({ services }) => services.map((each) => each.price?.(hero({}))))]],
    [
      /morale|abilities/,
      ofEach(
        bare.filter(({ hireling, level }) => hireling || level === 1),
        (rules, each) =>
          rules.combat
            .checksOf(each)
            .map(({ id }) => logged(rules, (context) => rules.combat.rollCheck(context, each, id, {}, null))),
      ),
    ],
    [/monster-(?:xp|experience)/, ofEach(foes, ({ experience }, foe) => experience.forMonster(foe))],
    [
      /abilities|strength|dexterity|wisdom|ageing/,
      ofEach(bare, ({ traitsOf, sheet }, each) => [traitsOf(each), sheet.figures(each)]),
    ],
    [/ages|figures|constitution|intelligence|wisdom|proficiencies|abilities|ageing/, ofEach(bare, growth)],
    [
      /^weapons$/,
      ofEach(armed, ({ combat, sheet }, each) =>
        sheet.attacksOf(each).map((attack) => combat.moves.lengthOf?.(each, attack)),
      ),
    ],
    [
      /^npc-magic$/,
      Array.from(
        { length: 13 * 20 },
        (_, at) =>
          ({ party, items }) =>
            party.npcs.encounters.rollMagic(items, seededDice(at), 13 - (at % 13)).map(({ name }) => name),
      ),
    ],
    [/turn-undead/, ofEach(ofClass('cleric'), actions)],
    [/backstab|assassination/, ofEach(ofClass('assassin'), actions)],
  ];
}
