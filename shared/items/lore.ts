import type { Character } from '../campaign/creature';
import type { Effect } from '../effects/schema';
import type { Scene } from '../rules/ruleset';
import { hasTag, identify, isInUse, shownName } from './carrying';
import type { Item } from './schema';
import { spendItemPower } from './worn';

function learn(scene: Scene, reader: Character, item: Item, why: string): void {
  const what =
    item.kind === 'scroll'
      ? `${item.name} (${item.powers?.map(({ name }) => name.toLowerCase()).join(', ') ?? ''})`
      : item.name;
  scene.log?.({ who: `${reader.name}’s ${shownName(item)}`, did: 'is identified:', what, why });
  identify(item);
}

/** Studies unknown things, those in use first. One that baffles its owner does so until the next level. */
export function studyItems(scene: Scene, scholar: Character, chance: number, most: number): void {
  const attempt = `${scholar.id} ${scholar.level}`;
  const unknown = scholar.gear.filter(
    ({ face, baffled, kind }) => face && kind !== 'scroll' && !baffled?.includes(attempt),
  );
  if (unknown.length === 0) {
    const warning = `Give ${scholar.name} the item first. A failure stands until the next level.`;
    scene.log?.({ who: scholar.name, did: 'has nothing new to study', warning });
  }
  for (const item of unknown.toSorted((a, b) => Number(isInUse(b)) - Number(isInUse(a))).slice(0, most)) {
    const face = scene.dice.roll(100);
    const why = `d100 ${face}, needed ${chance} or less`;
    if (face <= chance) learn(scene, scholar, item, why);
    else {
      (item.baffled ??= []).push(attempt);
      scene.log?.({ who: scholar.name, did: 'learns nothing', what: `of the ${shownName(item)}`, why });
    }
  }
}

/** Reads every unread scroll carried. Returns what the cursed ones do to their reader. */
export function decipherScrolls(scene: Scene, reader: Character): Effect[] {
  const classes = reader.classId.split('/');
  return reader.gear
    .filter(({ kind, face }) => kind === 'scroll' && face)
    .flatMap((scroll) => {
      if (scroll.usedBy?.every((classId) => !classes.includes(classId))) {
        scroll.face = scroll.name;
        scene.log?.({ who: reader.name, did: 'can tell only that it is', what: `a ${scroll.name}` });
        return [];
      }
      learn(scene, reader, scroll, 'read by magic');
      if (!hasTag(scroll, 'read-curse')) return [];
      const effects = scroll.powers?.[0]?.effects ?? [];
      spendItemPower(scene, reader, `${scroll.id}/0`);
      return effects;
    });
}
