import type { ReactElement } from 'react';
import { type Traits, traitsSchema } from '@shared/model/content/effect';
import { type Monster, monsterSchema } from '@shared/model/content/monster';
import { HARM_WORDS, VICTIM_WORDS, WEAPON_WORDS } from '@shared/packs/presets';
import { Choice } from '../../ui/Menu';
import { bindFields, CheckboxInput, IntegerInput, WordListInput } from '../../ui/form-inputs';
import { partItems, type PartProps, unlessEmpty } from '../../ui/form-parts';
import { OtherParts } from './OtherParts';
import { DEFENCES } from './TraitsForm';
import { Tags } from './word-inputs';

const WITH_INPUTS = ['immune', 'hurtOnlyBy', 'halves', 'magicResistance'] as const;

export function NatureForm({
  value: { liesInWait, traits = {}, surprise = {}, prefers },
  change,
}: PartProps<Omit<Monster, 'routines'>>): ReactElement {
  const setTraits = (changed: Traits): void => change({ traits: unlessEmpty(changed) });
  const changeTraits = (changes: Traits): void => setTraits({ ...traits, ...changes });
  const trait = bindFields(traitsSchema.shape, traits, changeTraits);
  const wariness = bindFields(monsterSchema.shape.surprise.unwrap().shape, surprise, (changes) => {
    change({ surprise: unlessEmpty({ ...surprise, ...changes }) });
  });
  return (
    <>
      <div className="form-grid">
        <Tags label="Immune to" span={3} known={HARM_WORDS} {...trait('immune')} />
        <Tags label="Hurt only by" span={3} known={WEAPON_WORDS} {...trait('hurtOnlyBy')} />
        <Tags label="Half damage from" span={3} known={HARM_WORDS} {...trait('halves')} />
        <WordListInput
          label="Attacks first"
          span={3}
          known={VICTIM_WORDS}
          schema={monsterSchema.shape.prefers}
          value={prefers}
          onValue={(tags) => change({ prefers: tags ?? [] })}
        />
        <IntegerInput label="Magic resistance, %" span={2} {...trait('magicResistance')} />
        <IntegerInput label="Surprises more, in 10" span={2} {...wariness('ambush')} />
        <IntegerInput label="Is surprised less, in 10" span={2} {...wariness('alert')} />
        <CheckboxInput
          label="Lies in wait, so that its fights open as an ambush"
          span={6}
          value={liesInWait}
          onValue={(on) => change({ liesInWait: on })}
        />
      </div>
      <OtherParts schema={traitsSchema} value={traits} change={changeTraits} omit={WITH_INPUTS} />
      <div className="row">
        <Choice compact text="Another defence" items={() => partItems(DEFENCES, traits, setTraits)} />
      </div>
    </>
  );
}
