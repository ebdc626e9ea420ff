import type { RulesContext } from '../../rules/api/context';
import type { Character } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { Item } from '../../model/content/item';
import type { RollContext } from '../../rules/api/context';
import { hasTag, identify, isInUse, shownName } from './carrying';
import { stopWithItem } from './stopping';
import { spendItemPower } from './worn';

function identifyAndLog(context: RollContext, reader: Character, item: Item, why: string): void {
  const what =
    item.kind === 'scroll'
      ? `${item.name} (${item.powers?.map(({ name }) => name.toLowerCase()).join(', ') ?? ''})`
      : item.name;
  context.log?.({
    kind: 'item',
    about: 'identify',
    success: true,
    who: `${reader.name}’s ${shownName(item)}`,
    did: 'is identified:',
    what,
    why,
  });
  identify(item);
}

/** Tries to identify unknown items, starting with those in use. A failure cannot be retried until the next level. */
export function studyItems(context: RollContext, scholar: Character, chance: number, most: number): void {
  const attempt = `${scholar.id} ${scholar.level}`;
  const unknown = scholar.gear.filter(
    ({ face, baffled, kind }) => face && kind !== 'scroll' && !baffled?.includes(attempt),
  );
  if (unknown.length === 0) {
    const warning = `Give ${scholar.name} the item first. A failure stands until the next level.`;
    context.log?.({ kind: 'no-effect', who: scholar.name, did: 'has nothing new to study', warning });
  }
  for (const item of unknown.toSorted((a, b) => Number(isInUse(b)) - Number(isInUse(a))).slice(0, most)) {
    const face = context.dice.roll(100);
    const why = `d100 ${face}, needed ${chance} or less`;
    if (face <= chance) identifyAndLog(context, scholar, item, why);
    else {
      (item.baffled ??= []).push(attempt);
      context.log?.({
        kind: 'item',
        about: 'identify',
        success: false,
        who: scholar.name,
        did: 'learns nothing',
        what: `of the ${shownName(item)}`,
        why,
      });
    }
  }
}

/** Reads every unread scroll carried. Returns what the cursed ones do to their reader. */
export function decipherScrolls(context: RulesContext, reader: Character): Effect[] {
  return reader.gear
    .filter(({ kind, face }) => kind === 'scroll' && face)
    .flatMap((scroll) => {
      if (!context.rules.party.index.isAmongUsers(reader, scroll.usedBy)) {
        scroll.face = scroll.name;
        context.log?.({
          kind: 'item',
          about: 'identify',
          success: false,
          who: reader.name,
          did: 'can tell only that it is',
          what: `a ${scroll.name}`,
        });
        return [];
      }
      identifyAndLog(context, reader, scroll, 'read by magic');
      if (!hasTag(scroll, 'read-curse')) return [];
      const [curse] = scroll.powers ?? [];
      spendItemPower(context, reader, `${scroll.id}/0`);
      return curse && !stopWithItem(context, reader, curse, false) ? curse.effects : [];
    });
}
