import { applyPatches } from 'immer';
import { describe, expect, test } from 'vitest';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { pictureOf } from '@shared/model/campaign/pictures';
import { withoutHistory } from '@shared/model/campaign/without-history';
import { bundledMonster } from '@shared/packs/bundled';
import { monsterFields } from '../../../main/storage/migrations/monsters';
import { snapshotBytes } from '../../../main/storage/snapshot';
import { homebrew, Table } from '../../support/table';

const PICTURE = `data:image/png;base64,${'Ab0+'.repeat(10_000)}`;
const timesIn = (value: unknown, words: string) => JSON.stringify(value).split(words).length - 1;

const LORD = {
  id: 'lord',
  name: 'Skeleton lord',
  hitDice: { count: 10, bonus: 0 },
  routines: [[{ name: 'pike', damage: '1d8', range: 15 }]],
  movement: '9',
  picture: PICTURE,
  sourceText: 'Skeleton lord: HD 10',
};

/** A bundled monster as format 1 stored it. */
function olderCopy(id: string, packId: string, ...lacking: string[]) {
  const { tags, ...monster } = bundledMonster(id, packId);
  const added = ['sizeClass', 'speeds', 'saveClasses', 'turnedAs', 'base', 'reachFeet', 'ranges', ...lacking];
  const older = JSON.parse(JSON.stringify(monster, (key, value) => (added.includes(key) ? undefined : value)));
  return { ...older, traits: { ...older.traits, is: tags.slice(1, 2) } };
}

const foeOf = (monster) => ({ monster, routine: monster.routines[0] });

describe('monsters stored in format 1', () => {
  const stored = {
    encounters: { 1: { groups: [{ monster: LORD, members: [{ routine: LORD.routines[0] }] }] } },
    fights: { 2: { foes: { 3: foeOf(LORD), 4: foeOf(LORD) } } },
    panels: [{ content: { kind: 'monster', monster: LORD } }],
    ownTables: { 5: { monsters: [LORD] } },
    wanderers: { bands: [{ monster: LORD }] },
  };
  const migrated = monsterFields.campaign(stored);

  test('gain their fields wherever they are, and keep one picture between them', () => {
    const { encounters, fights, panels, ownTables, wanderers, pictures } = migrated;
    const [group] = encounters[1].groups;
    const holders = [group, fights[2].foes[4], panels[0].content, wanderers.bands[0]];
    for (const monster of [...holders.map((each) => each.monster), ownTables[5].monsters[0]]) {
      expect(monster).toMatchObject({ tags: ['undead', 'skeleton'], turnedAs: 'hit-dice', speeds: { usual: 90 } });
      expect(pictureOf(monster, pictures)).toBe(PICTURE);
    }
    for (const { routine } of [group.members[0], fights[2].foes[3]])
      expect(routine).toMatchObject([{ tags: ['piercing'], reachFeet: 15 }]);
    expect([timesIn(migrated, PICTURE), timesIn(migrated, 'sourceText')]).toEqual([1, 0]);
  });

  test('are left alone by a second run', () => expect(monsterFields.campaign(migrated)).toEqual(migrated));

  test('bring their picture back with them when their deletion is undone', () => {
    const patches = monsterFields.patches([{ op: 'add', path: ['fights', '2'], value: stored.fights[2] }]);
    const { fights, pictures } = applyPatches(monsterFields.campaign({ fights: {} }), patches);
    expect(pictureOf(fights[2].foes[3].monster, pictures)).toBe(PICTURE);
    expect(timesIn(patches, PICTURE)).toBe(1);
  });

  test('that joined a fight together have one picture in the undo history', () => {
    const joining = Array.from({ length: 30 }, (_, id) => ({
      op: 'add',
      path: ['fights', '2', 'foes', `${id}`],
      value: foeOf(LORD),
    }));
    expect(timesIn(monsterFields.patches(joining), PICTURE)).toBe(1);
  });

  test('in a solo adventure keep their own pictures, to be exported with it', () => {
    const { soloBooks } = monsterFields.campaign({ soloBooks: { 1: { adventure: { monsters: [LORD] } } } });
    expect(soloBooks[1].adventure.monsters).toMatchObject([{ picture: PICTURE, turnedAs: 'hit-dice' }]);
  });

  test.each([
    ['ghoul', 'first-quest', ['prefers', 'roundSeconds']],
    ['ghoul', 'basic', ['roundSeconds']],
    ['piercer', 'first-quest', ['missLeavesIt']],
    ['genie', 'first-quest', ['windUp', 'purpose', 'takes']],
    ['troglodyte', 'first-edition', ['purpose', 'takes', 'onceAFight']],
  ])('an old copy of the %s of %s gains what its original has since', (id, packId, lacking) => {
    const { fights } = monsterFields.campaign({
      fights: { 1: { foes: { 2: foeOf(olderCopy(id, packId, ...lacking)) } } },
    });
    expect(fights[1].foes[2]).toEqual(foeOf(bundledMonster(id, packId)));
  });
});

describe('a monster that is brought into a campaign', () => {
  const orc = homebrew({ name: 'Orc', picture: PICTURE, sourceText: 'Orc: HD 1' });

  test('has its picture stored once, however many there are, and no source text', () => {
    const table = new Table('basic', ['Ash, fighter 1']);
    table.run({ type: 'encounter/add-monsters', id: null, monster: orc, count: '20' });
    const [encounterId] = Object.keys(table.campaign.encounters);
    table.run({ type: 'encounter/add-monsters', id: encounterId, monster: orc, count: '10' });
    table.run({ type: 'fight/start', encounterId });
    table.run({ type: 'fight/reinforce', monster: orc, count: '2' });
    table.run({ type: 'screen/add', content: { kind: 'monster', monster: orc } });
    table.run({ type: 'table/add', title: 'Caves', monsters: [orc] });
    const { campaign, undo } = table.history;
    expect(campaign.encounters[encounterId].groups).toHaveLength(1);
    expect([timesIn(campaign, PICTURE), timesIn(undo, PICTURE), timesIn(table.history, 'Orc: HD')]).toEqual([1, 1, 0]);
    expect(pictureOf(table.who('Orc 32').monster, campaignSchema.parse(campaign).pictures)).toBe(PICTURE);
  });

  test('makes the file of a fight with 30 of them larger by two pictures: the campaign’s and its undo history’s', async () => {
    const bytesWith = async (monster) => {
      const table = new Table('basic', ['Ash, fighter 1']);
      table.run({ type: 'fight/improvise', monster, count: '30' });
      return (await snapshotBytes({ history: table.history, sequence: 0 })).length;
    };
    const added = (await bytesWith(orc)) - (await bytesWith({ ...orc, picture: undefined }));
    expect(added / PICTURE.length).toBeCloseTo(2, 0);
  });

  test('leaves no picture in a copy without history, once it is deleted', () => {
    const table = new Table('basic');
    table.run({ type: 'screen/add', content: { kind: 'monster', monster: orc } });
    expect(timesIn(withoutHistory(table.campaign), PICTURE)).toBe(1);
    table.run({ type: 'screen/remove', id: table.campaign.panels.at(-1).id });
    expect(timesIn(withoutHistory(table.campaign), PICTURE)).toBe(0);
  });
});
