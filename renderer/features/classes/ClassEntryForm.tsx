import type { ReactElement } from 'react';
import { readWholeNumber } from '@shared/engine/combat/stat-overrides';
import { createLimitOf } from '@shared/engine/party/class-rules';
import { castingEntrySchema, type ClassEntry, classSchema } from '@shared/model/content/class';
import { ABILITIES } from '@shared/model/content/effect';
import { words } from '@shared/model/content/feature';
import { inheritClasses, inheritRaces } from '@shared/model/content/inherit';
import { choicesFor } from '@shared/packs/references';
import { bindFields, parseField, SelectInput, TextInput, TypedInput, WordListInput } from '../../ui/form-inputs';
import type { EntryFormProps } from '../../ui/form-parts';
import { FeatureList } from './FeatureList';
import { CastingFields, ExperienceField } from './level-fields';
import { LikePicker, LimitFields, ScoreFields, withKey } from './shared-fields';

const FIELDS = classSchema.shape;
const GEAR = [
  ['weapon', 'Weapons allowed'],
  ['armor', 'Armour allowed'],
  ['shield', 'Shields allowed'],
] as const;
const NONE = 'none';

/** Stands for the list of a class that casts spells of its own. */
const OWN_LIST = '';

/** Reads "6", "d6" or "1d6". */
function readHitDie(text: string): number | undefined {
  return parseField(FIELDS.hitDie, readWholeNumber(text.replace(/^1?d(?=\d)/i, '')));
}

export function ClassEntryForm({ value, change, setting }: EntryFormProps<ClassEntry>): ReactElement {
  const { content, game } = setting;
  const classes = inheritClasses([...content.classes.filter(({ id }) => id !== value.id), value]);
  const whole = classes.at(-1) ?? value;
  const parent = classes.find(({ id }) => id === whole.like);
  const common = game.classes.find((each) => each.common);
  const races = inheritRaces(content.races).filter(({ houseRule }) => !houseRule);
  const limitOf = createLimitOf(classes, races.find((race) => race.common)?.id ?? '');
  const field = bindFields(FIELDS, value, change);
  const { casting } = whole;

  const tablePicker = (use: 'attacks' | 'saves', label: string): ReactElement => {
    const ids = new Set(classes.map((each) => each[use]));
    const options = content.tables.filter(({ id }) => ids.has(id)).map(({ id, name }) => [id, name] as const);
    return <SelectInput label={label} span={3} options={options} {...field(use)} value={whole[use] ?? common?.[use]} />;
  };
  const castFrom = (list: string | undefined): void => {
    const { slots = [[1]], book, style } = classes.find((each) => each.casting?.list === list)?.casting ?? {};
    const begun = casting ?? { slots, book, style };
    if (list === undefined) change({ casting: parent?.casting ? null : undefined });
    else change({ casting: { ...begun, list: list === OWN_LIST ? undefined : list } });
  };
  const lists = [...choicesFor('spellLists', 'classes', setting).keys()].map((list) => [list, list] as const);
  const itemWords = (kind: string): string[] => {
    const items = content.items.filter((item) => item.kind === kind && !item.table);
    return [NONE, ...items.map(({ id }) => id), ...new Set(items.flatMap(({ tags = [] }) => tags))];
  };
  return (
    <>
      <div className="form-grid">
        <LikePicker among={content.classes} value={value} change={change} />
        <TypedInput
          label="Hit die’s sides"
          span={2}
          placeholder={String(whole.hitDie ?? common?.hitDie)}
          value={value.hitDie}
          onText={(text) => change({ hitDie: text ? readHitDie(text) : undefined })}
        />
        <WordListInput
          label="Prime requisites"
          span={2}
          known={ABILITIES}
          placeholder={(whole.primes ?? common?.primes)?.join(', ')}
          {...field('primes')}
          onValue={(primes) => change({ primes: FIELDS.primes.parse(primes) })}
        />
        <TextInput label="In one line" span={6} placeholder={whole.summary} {...field('summary')} />
        <ExperienceField {...field('experience')} usual={whole.experience ?? common?.experience} />
        {common?.attacks && tablePicker('attacks', 'Attacks on')}
        {common?.saves && tablePicker('saves', 'Saves on')}
        <SelectInput
          label="Casts spells"
          span={2}
          options={[
            [undefined, 'None'],
            ...(parent?.casting ? [] : [[OWN_LIST, 'A list of its own'] as const]),
            ...lists,
          ]}
          value={casting ? (casting.list ?? OWN_LIST) : undefined}
          onValue={castFrom}
        />
        {casting && (
          <CastingFields
            shape={castingEntrySchema.shape}
            value={casting}
            onValue={({ book = 0, spontaneous = false, ...rest }) =>
              change({ casting: { ...rest, book, spontaneous } })
            }
          />
        )}
      </div>
      <div className="form-grid">
        {GEAR.map(([kind, label]) => (
          <WordListInput
            key={kind}
            label={label}
            span={kind === 'weapon' ? 6 : 3}
            placeholder="any"
            known={itemWords(kind)}
            schema={words}
            value={whole.mayUse?.[kind]?.length === 0 ? [NONE] : whole.mayUse?.[kind]}
            onValue={(allowed) =>
              change({
                mayUse:
                  withKey(
                    whole.mayUse,
                    kind,
                    allowed?.filter((each) => each !== NONE),
                  ) ?? {},
              })
            }
          />
        ))}
        <WordListInput
          label="Starts with one of"
          span={3}
          placeholder={whole.weapons?.join(', ')}
          {...field('weapons')}
        />
        <WordListInput label="And is given" span={3} placeholder={whole.kit?.join(', ')} {...field('kit')} />
      </div>
      <ScoreFields label="Least" {...field('minimums')} value={whole.minimums} />
      <LimitFields
        title="Races"
        among={races}
        limitOf={(id) => races.filter((race) => race.id === id).map((race) => limitOf(race, whole))[0]}
        onValue={(limits) => change({ races: limits })}
      />
      <FeatureList value={value} parent={parent} change={change} />
    </>
  );
}
