import { expect, test } from 'vitest';
import { monsterSchema } from '@shared/model/content/monster';
import { newPack } from '@shared/model/content/pack';
import { withGuesses } from '@shared/packs/guess/monster';
import { editBetween, edited, reversed } from '@shared/packs/pack-edit';
import { addPage, emptyIndex, indexPage, searchMonsters, spliceIndex } from '@shared/packs/search';
import fc from 'fast-check';

const WORDS = ['bog', 'imp', 'hag', 'wolves'];
const monsters = fc.array(
  fc
    .shuffledSubarray(WORDS, { minLength: 1 })
    .map((words) => monsterSchema.parse({ id: words.join('-'), name: words.join(' '), hitDice: { count: 1 } }))
    .map(withGuesses),
  { maxLength: 6 },
);

test('an edit leads from one pack to the other and back, and the search index follows it', () => {
  const property = fc.property(monsters, monsters, monsters, monsters, (head, removed, added, tail) => {
    const [before, after] = [removed, added].map((middle) => newPack('Fen', [...head, ...middle, ...tail]));
    const edit = editBetween(before, after);
    expect([edited(before, edit), edited(after, reversed(edit))]).toEqual([after, before]);
    const [followed, fresh] = [before, after].map((pack) => addPage(emptyIndex(), indexPage(pack.monsters)));
    spliceIndex(followed, edit.at, indexPage(edit.before.monsters), indexPage(edit.after.monsters));
    const found = (index, word) => searchMonsters([{ entries: [...after.monsters.keys()], index }], word).sort();
    for (const word of WORDS) expect(found(followed, word)).toEqual(found(fresh, word));
  });
  fc.assert(property, { seed: 1 });
});
