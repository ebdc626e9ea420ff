import { type ReactElement, useState } from 'react';
import { InputError } from '@shared/base/errors';
import { type Morale, MORALE_SCALES, moraleOn } from '@shared/engine/combat/morale';
import { readWholeNumber } from '@shared/engine/combat/stat-overrides';
import { FLIGHT_CUES } from '@shared/engine/monsters/facts';
import { readArmorClass } from '@shared/import/monsters/fields/armor-class';
import { readHitDice } from '@shared/import/monsters/fields/hit-dice';
import { tidyValue } from '@shared/import/monsters/tidy';
import { formatHitDice } from '@shared/model/content/hit-dice';
import { monsterSchema } from '@shared/model/content/monster';
import {
  bindFields,
  IntegerInput,
  parseField,
  SelectInput,
  TextInput,
  TypedInput,
  WordListInput,
} from '../../../ui/form-inputs';
import { type PartProps, unlessEmpty } from '../../../ui/form-parts';
import type { MonsterDraft } from './draft';

const { shape } = monsterSchema;
const BASES = [
  [20, '20'],
  [19, '19'],
] as const;
const SCALES = MORALE_SCALES.map((scale) => [scale, scale] as const);
const CUES = [
  [undefined, 'Only on failing morale'],
  ...shape.flees.unwrap().shape.when.options.map((when) => [when, FLIGHT_CUES[when]] as const),
] as const;

export function NumbersForm({ value: draft, change }: PartProps<MonsterDraft>): ReactElement {
  const field = bindFields(shape, draft, change);
  const { armorClass = {}, morale, flees } = draft;
  const armor = bindFields(shape.armorClass.unwrap().shape, armorClass, (changes) => {
    const { descending, ascending, base = 20 } = { ...armorClass, ...changes };
    // Where both directions are stated, they move together.
    const both = descending !== undefined && ascending !== undefined;
    const twin = both && ('ascending' in changes ? { descending: base - ascending } : { ascending: base - descending });
    change({ armorClass: unlessEmpty({ ...armorClass, ...changes, ...twin }) });
  });
  // Either box takes both directions, as stat blocks and the import preview show them: "5 [14]" or "[14]".
  const readArmour = (direction: 'descending' | 'ascending', text: string): void => {
    const { schema, onValue } = armor(direction);
    if (!/[[(/]/.test(text)) {
      onValue(parseField(schema, text ? readWholeNumber(text) : undefined));
      return;
    }
    const alone = /^\[ ?(\d{1,2}) ?\]$/.exec(text)?.[1];
    const { descending, ascending, base } = alone
      ? { ascending: Number(alone), base: armorClass.base, descending: undefined }
      : (readArmorClass(tidyValue(text)) ?? {});
    if (ascending === undefined) throw new InputError('Such as 5, 5 [14] or [14].');
    change({ armorClass: { ...armorClass, descending, ascending, base } });
  };
  const [scale, setScale] = useState<Morale['scale']>(morale?.scale ?? '2d6');
  const readDice = (text: string): void => {
    const read = readHitDice(tidyValue(text));
    if (!read) throw new InputError('Such as 3, 1-1, 4+1* or 1/2.');
    change({ hitDice: read.hitDice, ...(read.hitPoints && { hitPoints: read.hitPoints }) });
  };
  return (
    <div className="form-grid">
      <TypedInput label="Hit dice" value={formatHitDice(draft.hitDice)} onText={readDice} />
      <TextInput label="Hit points" placeholder="by hit dice" {...field('hitPoints')} />
      <TypedInput
        label="Armour class"
        value={armorClass.descending}
        onText={(text) => readArmour('descending', text)}
      />
      <TypedInput label="Ascending AC" value={armorClass.ascending} onText={(text) => readArmour('ascending', text)} />
      <SelectInput label="Both ACs total" options={BASES} {...armor('base')} value={armorClass.base ?? 20} />
      <TextInput label="Armour worn" {...armor('note')} />
      <IntegerInput label="THAC0" placeholder="derived" {...field('thac0')} />
      <IntegerInput label="Attack bonus" {...field('attackBonus')} />
      <IntegerInput label="Saving throw" placeholder="derived" {...field('save')} />
      <IntegerInput label="Experience" placeholder="derived" {...field('xp')} />
      <IntegerInput label="Attacks as HD" placeholder="its own" {...field('attacksAs')} />
      <IntegerInput label="Hit points a die" placeholder="rolled" {...field('hitPointsPerDie')} />
      <IntegerInput label="Heads" placeholder="1" {...field('heads')} />
      <IntegerInput
        label="Morale"
        schema={shape.morale.unwrap().shape.score.optional()}
        value={morale?.score}
        onValue={(score) => change({ morale: score === undefined ? undefined : { score, scale } })}
      />
      <SelectInput
        label="Rolled on"
        options={SCALES}
        value={scale}
        onValue={(chosen = scale) => {
          setScale(chosen);
          change({ morale: morale && moraleOn(chosen, morale) });
        }}
      />
      <SelectInput
        label="Flees, in a game with no morale rule"
        span={3}
        options={CUES}
        value={flees?.when}
        onValue={(when) => change({ flees: when && { ...flees, when } })}
      />
      {flees && (
        <IntegerInput
          label="Chance, %"
          placeholder="100"
          schema={shape.flees.unwrap().shape.chance}
          value={flees.chance}
          onValue={(chance) => change({ flees: { ...flees, chance } })}
        />
      )}
    </div>
  );
}

export function DetailsForm({ value: draft, change }: PartProps<MonsterDraft>): ReactElement {
  const field = bindFields(shape, draft, change);
  return (
    <div className="form-grid">
      <TextInput label="Movement" span={2} {...field('movement')} />
      <TextInput label="Saves as" span={2} {...field('saveAs')} />
      <WordListInput label="Other names" span={2} {...field('aliases')} />
      <TextInput label="Size" span={2} {...field('size')} />
      <TextInput label="Alignment" span={2} {...field('alignment')} />
      <TextInput label="Intelligence" span={2} {...field('intelligence')} />
      <TextInput label="Special attacks" long span={3} {...field('specialAttacks')} />
      <TextInput label="Special defences" long span={3} {...field('specialDefenses')} />
      <TypedInput
        label="Not applied, with semicolons between"
        span={6}
        value={draft.notApplied?.join('; ')}
        onText={(text) => change({ notApplied: parseField(shape.notApplied, text.split(/\s*;\s*/).filter(Boolean)) })}
      />
      <TypedInput
        label="Fine points: not applied, and too slight to decide a fight"
        span={6}
        value={draft.finePoints?.join('; ')}
        onText={(text) => change({ finePoints: parseField(shape.finePoints, text.split(/\s*;\s*/).filter(Boolean)) })}
      />
      <TextInput label="When it fights, talks or runs" long span={6} {...field('behaviour')} />
      <TextInput label="Description" long span={6} {...field('notes')} />
    </div>
  );
}
