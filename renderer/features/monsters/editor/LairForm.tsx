import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { InputError } from '@shared/base/errors';
import { FREQUENCIES, type Leader, monsterSchema, TERRAINS } from '@shared/model/content/monster';
import { Button, IconButton } from '../../../ui/Button';
import {
  bindFields,
  CheckboxInput,
  IntegerInput,
  SelectInput,
  TextInput,
  WordListInput,
} from '../../../ui/form-inputs';
import type { PartProps } from '../../../ui/form-parts';
import { unlessNone } from '../../../ui/lists';
import { ChangesForm } from './ChangesForm';
import type { MonsterDraft } from './draft';

const { shape } = monsterSchema;
const OFTEN = [[undefined, 'Not said'] as const, ...FREQUENCIES.map((each) => [each, each] as const)];
const PLACES = [
  [undefined, 'Anywhere'],
  ['lair', 'In the lair'],
  ['wandering', 'Away from the lair'],
] as const;

function LeaderForm({ value, change, onRemove }: PartProps<Leader> & { onRemove: () => void }): ReactElement {
  const field = bindFields(shape.leaders.unwrap().element.shape, value, change);
  const name = value.name ?? value.monsterId ?? 'leader';
  return (
    <div className="form-row ruled" role="group" aria-label={`Leader: ${name}`}>
      <div className="form-grid grow">
        <TextInput label="Leader or guard" span={2} placeholder={name} {...field('name')} />
        <TextInput label="How many" placeholder="1" {...field('count')} />
        <IntegerInput label="Smallest band" placeholder="any" {...field('from')} />
        <IntegerInput label="Once for every" placeholder="whole band" {...field('per')} />
        <IntegerInput label="Chance, %" placeholder="100" {...field('chance')} />
        <ChangesForm value={value.changes} onValue={(changes) => change({ changes })} />
        <SelectInput label="Met" span={2} options={PLACES} {...field('where')} />
        <CheckboxInput label="A guard or ally, who does not lead" span={4} {...field('follows')} />
      </div>
      <IconButton icon={X} look="quiet" label={`Remove ${name}`} onClick={onRemove} />
    </div>
  );
}

export function LairForm({ value: draft, change }: PartProps<MonsterDraft>): ReactElement {
  const field = bindFields(shape, draft, change);
  const { leaders = [] } = draft;
  const setTerrain = (words: readonly string[] = []): void => {
    const terrain = TERRAINS.filter((each) => words.includes(each));
    if (terrain.length < new Set(words).size) throw new InputError(`Choose among ${TERRAINS.join(', ')}.`);
    change({ terrain: unlessNone(terrain) });
  };
  return (
    <>
      <div className="form-grid">
        <WordListInput
          label="Terrain"
          span={4}
          known={TERRAINS}
          schema={shape.tags}
          value={draft.terrain}
          onValue={setTerrain}
        />
        <SelectInput label="How common" span={2} options={OFTEN} {...field('frequency')} />
        <TextInput label="Number appearing" span={2} placeholder="2d4 (6d10 in a lair)" {...field('numberAppearing')} />
        <IntegerInput label="Met in lair, %" {...field('lairChance')} />
        <TextInput label="Treasure" {...field('treasure')} />
        <TextInput label="Lair treasure" span={2} {...field('lairTreasure')} />
      </div>
      {leaders.map((leader, at) => (
        <LeaderForm
          key={at}
          value={leader}
          change={(changes) => change({ leaders: leaders.with(at, { ...leader, ...changes }) })}
          onRemove={() => change({ leaders: unlessNone(leaders.toSpliced(at, 1)) })}
        />
      ))}
      <div>
        <Button
          compact
          onClick={() => change({ leaders: [...leaders, { name: `${draft.name.slice(0, 190)} leader`.trim() }] })}
        >
          Add a leader
        </Button>
      </div>
    </>
  );
}
