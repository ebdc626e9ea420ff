import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { isRanged } from '@shared/engine/items/carrying';
import { type Item, ITEM_TAGS } from '@shared/model/content/item';
import { ARMS_LENGTH } from '@shared/model/content/monster';
import { useRules } from '../../state/campaign-store';
import { asNumber, Field, Labelled } from '../../ui/Field';
import { toggled } from '../../ui/lists';
import { Choice, type MenuItem } from '../../ui/Menu';

/** A base that no entry has. */
const NOTHING_LISTED = 'unlisted';

interface Props {
  readonly item: Item;
  readonly edit: (changes: Partial<Pick<Item, 'base' | 'tags' | 'reachFeet' | 'ranges'>>) => unknown;
}

/** Edits the fields that the rules read: an item's base, tags, reach and ranges. */
export function CountsAs({ item, edit }: Props): ReactElement {
  const { items } = useRules();
  const entry = items.entryOf(item.base);
  const { tags = [], reachFeet = entry?.reachFeet ?? ARMS_LENGTH, ranges = entry?.ranges } = item;
  const bases = (): MenuItem[] => {
    const choice = (id: string, label: string): MenuItem => ({
      label,
      checked: id === (entry?.id ?? NOTHING_LISTED),
      act: () => void edit({ base: id }),
    });
    const shelves = Map.groupBy(items.plainEntries, ({ shelf = 'Found' }) => shelf);
    return [
      choice(NOTHING_LISTED, 'Nothing listed'),
      ...[...shelves].flatMap(([heading, entries]) => [
        { heading },
        ...entries.map(({ id, name }) => choice(id, capitalised(name))),
      ]),
    ];
  };
  const meanings: Readonly<Record<string, string>> = ITEM_TAGS;
  const tagChoices = (): MenuItem[] =>
    [...new Set([...tags, ...Object.keys(meanings)])].map((tag) => ({
      label: tag,
      hint: meanings[tag],
      checked: tags.includes(tag),
      act: () => void edit({ tags: toggled(tags, tag) }),
    }));
  return (
    <div className="wrap">
      <Choice compact text={`Counts as: ${entry?.name ?? 'nothing listed'}`} items={bases} />
      <Choice compact text={`Tags: ${tags.join(', ') || 'none'}`} items={tagChoices} />
      {item.kind === 'weapon' && item.fires === undefined && (
        <Labelled text="Reach, ft">
          <Field
            className="input number"
            label="Reach"
            value={reachFeet}
            onCommit={asNumber((feet) => edit({ reachFeet: feet }))}
          />
        </Labelled>
      )}
      {item.kind === 'weapon' && (isRanged(item) || item.thrownDamage !== undefined) && (
        <Labelled text="Ranges, ft">
          <Field
            label="Ranges"
            value={ranges?.join(', ') ?? ''}
            onCommit={(text) => edit({ ranges: text.match(/\d+/g)?.map(Number) ?? [] })}
          />
        </Labelled>
      )}
    </div>
  );
}
