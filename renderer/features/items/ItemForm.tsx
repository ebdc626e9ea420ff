import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { isArms } from '@shared/engine/items/variants';
import type { Content } from '@shared/model/content/content';
import { ITEM_KINDS, ITEM_TAGS } from '@shared/model/content/item';
import { type ItemEntry, itemEntrySchema } from '@shared/model/content/item-entry';
import { plainEntries, plainEntryOf } from '@shared/packs/item-entries';
import { HIT_PRESETS } from '@shared/packs/presets';
import { IconButton } from '../../ui/Button';
import type { EntryFormProps, PartProps } from '../../ui/form-parts';
import { unlessNone } from '../../ui/lists';
import { Choice, Menu } from '../../ui/Menu';
import {
  bindFields,
  IntegerInput,
  parseField,
  SelectInput,
  TextInput,
  TypedInput,
  WordListInput,
} from '../../ui/form-inputs';
import { Effects, OtherNames, TraitsForm } from '../effects';
import { ItemPowers } from './ItemPowers';
import { Amount, Numbers } from './entry-inputs';

type Props = PartProps<ItemEntry> & { readonly content: Content };

const FIELDS = itemEntrySchema.shape;
const KINDS = ITEM_KINDS.map((kind) => [kind, capitalised(kind.replace('armor', 'armour'))] as const);
/** No table has this id. */
const NEVER = '';
const CURSES = [
  [undefined, 'None'],
  ['worn', 'Strikes when it is put on'],
  ['fighting', 'Strikes in its first fight'],
] as const;

function BaseInput({ value: { id, base }, change, content }: Props): ReactElement {
  const plain = plainEntries(content.items).filter((entry) => entry.id !== id || entry.id === base);
  const options = plain.map((entry): [ItemEntry['base'], string] => [entry.id, capitalised(entry.name)]);
  options.sort(([, a], [, b]) => a.localeCompare(b));
  if (base !== undefined && !plain.some((entry) => entry.id === base))
    options.unshift([base, typeof base === 'string' ? base : `One of ${new Set(base).size}, rolled`]);
  return (
    <SelectInput
      label="Counts as"
      span={2}
      options={[[undefined, 'Nothing else'], ...options]}
      value={base}
      onValue={(chosen) => change({ base: chosen })}
    />
  );
}

/** Where it is sold, and where it is found. */
function Sources({ value, change, content }: Props): ReactElement {
  const field = bindFields(FIELDS, value, change);
  const shelves = [...new Set(content.items.flatMap(({ shelf }) => shelf ?? []))];
  const tables = content.treasure.filter(({ lines, rolledOn }) => !lines && rolledOn === undefined);
  const labelOf = ({ id, name }: (typeof tables)[0]): string =>
    capitalised(tables.find((each) => each.name === name)?.id === id ? name : id);
  const table = tables.find(({ id }) => id === value.table);
  const others = [
    ...(table?.rows ?? []),
    ...content.items.filter((each) => table && each.table === table.id && each.id !== value.id),
  ];
  const faces = others.reduce((sum, { share = 1 }) => sum + share, value.share ?? 1);
  return (
    <div className="form-grid">
      <TypedInput
        label="Store section"
        placeholder="not sold"
        span={2}
        value={value.shelf}
        onText={(text) => change({ shelf: parseField(FIELDS.shelf, text || undefined) })}
      >
        <Menu items={() => shelves.map((shelf) => ({ label: shelf, act: () => change({ shelf }) }))}>
          <IconButton icon={Plus} look="quiet" label="Choose a section" />
        </Menu>
      </TypedInput>
      <Amount label="Price" {...field('price')} />
      <SelectInput
        label="Found in treasure among"
        span={2}
        options={[
          [undefined, 'Its kind, if magic or valuable'],
          [NEVER, 'Never found'],
          ...tables.map((each) => [each.id, labelOf(each)] as const),
        ]}
        value={value.neverFound ? NEVER : value.table}
        onValue={(id) => change({ table: id === NEVER ? undefined : id, neverFound: id === NEVER || undefined })}
      />
      {table && <IntegerInput label={`Chances in ${faces}`} placeholder="1" {...field('share')} />}
    </div>
  );
}

/** The one form for an item, be it in a pack or among a campaign's own rules. */
export function ItemForm(props: Props): ReactElement {
  const { value, change, content } = props;
  const field = bindFields(FIELDS, value, change);
  const plain = plainEntryOf(content.items, [value.base ?? []].flat()[0]);
  const kind = value.kind ?? plain?.kind ?? 'gear';
  const { onHit = [], curse } = value;
  const hasSpeeds = content.items.some(({ largeDamage }) => largeDamage);
  const ammunition = plainEntries(content.items).filter((entry) => entry.kind === 'ammunition');
  return (
    <>
      <div className="form-grid">
        <BaseInput {...props} />
        <SelectInput label="Kind" options={KINDS} {...field('kind')} value={kind} />
        <OtherNames {...field('aliases')} />
      </div>
      <Sources {...props} />
      <div className="form-grid">
        <TextInput label="Looks like, until identified" placeholder="what it is" span={2} {...field('face')} />
        <Amount label="How many" placeholder={String(plain?.count ?? 1)} {...field('count')} />
        <Amount label="Weight of one" placeholder={plain?.weight?.toString()} {...field('weight')} />
        <Amount label="Charges" placeholder="or dice" {...field('charges')} />
        {isArms({ kind }) && <Numbers label="Enchantment" {...field('bonus')} />}
        {kind === 'weapon' && (
          <>
            <TextInput label="Damage" placeholder={plain?.damage} {...field('damage')} />
            <TextInput label="Thrown" placeholder={plain?.thrownDamage} {...field('thrownDamage')} />
            {hasSpeeds && (
              <TextInput label="Against large" placeholder={plain?.largeDamage} {...field('largeDamage')} />
            )}
            {hasSpeeds && <IntegerInput label="Speed" placeholder={plain?.speed?.toString()} {...field('speed')} />}
            <SelectInput
              label="Shoots"
              span={2}
              options={[[undefined, 'Nothing'], ...ammunition.map(({ id, name }) => [id, capitalised(name)] as const)]}
              {...field('fires')}
              value={value.fires ?? plain?.fires}
            />
          </>
        )}
        {(kind === 'armor' || kind === 'shield') && (
          <IntegerInput label="Protection" placeholder={plain?.protection?.toString()} {...field('protection')} />
        )}
      </div>
      <div className="form-grid">
        <WordListInput
          label="Tags"
          placeholder={plain?.tags?.join(', ')}
          span={2}
          known={Object.keys(ITEM_TAGS)}
          {...field('tags')}
        />
        <WordListInput
          label="Only for"
          placeholder="any class"
          span={2}
          known={content.classes.map(({ id }) => id)}
          {...field('usedBy')}
        />
        <SelectInput
          label="Curse"
          span={2}
          options={CURSES}
          value={curse?.wakes}
          onValue={(wakes) => change({ curse: wakes && { ...curse, wakes } })}
        />
      </div>
      {kind === 'weapon' && (
        <>
          <Effects effects={onHit} onEffects={(effects) => change({ onHit: unlessNone(effects) })} />
          <div className="row">
            <Choice
              compact
              text="On a hit"
              items={() =>
                Object.entries(HIT_PRESETS).map(([label, effect]) => ({
                  label,
                  act: () => change({ onHit: [...onHit, effect] }),
                }))
              }
            />
          </div>
        </>
      )}
      <TraitsForm title="While worn or wielded" traits={value.traits} onTraits={(traits) => change({ traits })} />
      {curse && (
        <TraitsForm
          title="Once its curse has struck"
          traits={curse.traits}
          onTraits={(traits) => change({ curse: { ...curse, traits } })}
        />
      )}
      <ItemPowers
        itemName={value.name}
        powers={value.powers}
        spells={content.spells}
        onPowers={(powers) => change({ powers })}
      />
    </>
  );
}

/** The same, with its notes. A house rule has a field of its own for those. */
export function ItemEntryForm(props: EntryFormProps<ItemEntry>): ReactElement {
  const { value, change, setting } = props;
  return (
    <>
      <ItemForm value={value} change={change} content={setting.content} />
      <div className="form-grid">
        <TextInput label="Notes" long span={6} {...bindFields(FIELDS, value, change)('notes')} />
      </div>
    </>
  );
}
