import type { ComponentType, ReactElement } from 'react';
import { capitalised, signed } from '@shared/base/words';
import { describeArea, describeEffect, describeTraits } from '@shared/engine/effects/describe';
import { amountSchema } from '@shared/model/content/amount';
import { areaSchema, type Effect, effectSchema, type Traits, traitsSchema } from '@shared/model/content/effect';
import { type FeatureEntry, featureSchema, type LevelLimit, limitSchema } from '@shared/model/content/feature';
import { formatRange, formatSpan, rangeSchema, readRange, readSpan, spanSchema } from '@shared/model/content/measures';
import { TypedInput } from '../form-inputs';
import { amountInWords } from './amount-words';
import type { FieldProps, KnownPart } from './context';

/** A measure that is typed and shown in words, and stored as numbers. */
function inWords<Value>(
  read: (text: string) => Value,
  describe: (value: Value) => string,
  example: string,
): Omit<KnownPart, 'schema'> {
  function Input({ label, value, onValue }: FieldProps<Value | undefined>): ReactElement {
    return (
      <TypedInput
        label={label}
        placeholder={example}
        value={value && describe(value)}
        onText={(text) => onValue(text ? read(text) : undefined)}
      />
    );
  }
  return { Input: Input as ComponentType<FieldProps>, describe, isNarrow: true };
}

/** `describeEffect` describes one level only, so an effect that grows with level is shown field by field. */
function describeUnlessLevelled(effect: Effect): string {
  return JSON.stringify(effect).includes('{L') || effect.atLevels ? '' : capitalised(describeEffect(effect));
}

/** A feature with powers, or with figures that only its procedure can explain, is shown field by field. */
function describeFeature(feature: FeatureEntry): string {
  const { name, text, level = 1, procedure, skill, traits, levelOffset, value, byLevel, tags } = feature;
  if (feature.powers ?? feature.points ?? feature.table ?? feature.column) return '';
  const rule = procedure?.replaceAll('-', ' ');
  const title = capitalised(name ?? skill?.label ?? rule ?? '');
  const figures = byLevel ? `${byLevel.join(', ')} by level` : value?.toString();
  const parts = [
    name && rule && name.toLowerCase() !== rule && `works as “${rule}”`,
    level > 1 && `from level ${level}`,
    levelOffset && `at its level ${signed(levelOffset)}`,
    skill ? `passes on a d${skill.die ?? 100} at or under ${figures ?? '?'}` : figures,
    tags?.join(', '),
    ...(traits ? describeTraits(traits) : []),
    feature.houseRule && `with the house rule “${feature.houseRule}”`,
    feature.unlessHouseRule && `without the house rule “${feature.unlessHouseRule}”`,
    text,
  ].filter(Boolean);
  return capitalised([title, parts.join('; ')].filter(Boolean).join(': '));
}

function describeLimit(limit: LevelLimit): string {
  return limit === true ? 'any level' : `up to level ${[limit].flat().join(', ')}`;
}

/** Better inputs and words for the parts of an entry, wherever their schemas occur. */
export const KNOWN_PARTS: readonly KnownPart[] = [
  { schema: rangeSchema, ...inWords(readRange, formatRange, '60 ft, touch') },
  { schema: spanSchema, ...inWords(readSpan, formatSpan, '2 rounds a level') },
  { schema: featureSchema, describe: describeFeature },
  { schema: amountSchema, describe: (amount: string) => (amount.includes('{L') ? amountInWords(amount) : '') },
  { schema: limitSchema, describe: describeLimit },
  { schema: areaSchema, describe: describeArea },
  { schema: effectSchema, describe: describeUnlessLevelled, usual: ['damage', 'heal', 'save', 'tags'] },
  { schema: traitsSchema, describe: (traits: Traits) => capitalised(describeTraits(traits).join('; ')) },
];
