import { CastingFields, ExperienceField } from '../../classes';
import type { ReactElement } from 'react';
import { castingSchema, RULE_SCHEMAS } from '@shared/model/campaign/own-rules';
import { ABILITIES } from '@shared/model/content/effect';
import { classIdOf } from '@shared/rules/house/own-classes';
import { singleClasses, spellLists } from '@shared/rules/house/faults';
import { useCampaign } from '../../../state/campaign-store';
import { bindFields, IntegerInput, parseField, SelectInput, TypedInput, WordListInput } from '../../../ui/form-inputs';
import { Powers } from './AdditionForms';
import { type FormProps, numbersOf } from './forms';

const FIELDS = RULE_SCHEMAS.class.shape;
const PRIMES = [[undefined, 'As that class'] as const, ...ABILITIES.map((id) => [id, id.toUpperCase()] as const)];

export function ClassForm({ value, change, printed }: FormProps<'class'>): ReactElement {
  const own = useCampaign(({ ownRules }) => ownRules.rules);
  const field = bindFields(FIELDS, value, change);
  const { casting, experience, features = [] } = value;
  const lists = new Set([...spellLists(printed, own), ...(value.name ? [classIdOf(value)] : [])]);
  const castFrom = (list: string | undefined): void => {
    const usual = printed.party.classes.find((rule) => rule.casting?.list === list)?.casting;
    const slots = (usual?.slots ?? [[1]]).slice(0, experience.length).map((day) => [...day]);
    const begun = casting ?? { slots, ...(usual?.book ? { book: usual.book } : {}) };
    change({ casting: list === undefined ? undefined : { ...begun, list } });
  };
  return (
    <>
      <div className="form-grid">
        <SelectInput
          label="Fights and saves as"
          span={2}
          options={singleClasses(printed).map((id) => [id, id])}
          value={value.like}
          onValue={(like = value.like) => {
            const { hitDie, experience: usual } = numbersOf(printed, value.like);
            // Numbers that the referee has typed are kept.
            change(hitDie === value.hitDie && usual.join() === experience.join() ? numbersOf(printed, like) : { like });
          }}
        />
        <IntegerInput label="Hit die’s sides" {...field('hitDie')} />
        <SelectInput label="Prime score" options={PRIMES} {...field('prime')} />
        <WordListInput
          label="Open to"
          placeholder="as that class"
          span={2}
          known={printed.party.races.map(({ id }) => id)}
          {...field('races')}
        />
        <ExperienceField
          schema={FIELDS.experience}
          value={experience}
          onValue={(levels) => change({ experience: levels })}
        />
        <SelectInput
          label="Casts the spells of"
          span={2}
          options={[[undefined, 'Nobody'], ...[...lists].map((list) => [list, list] as const)]}
          value={casting?.list}
          onValue={castFrom}
        />
        {casting && (
          <CastingFields
            shape={castingSchema.shape}
            value={casting}
            onValue={(changed) => change({ casting: changed })}
          />
        )}
        <TypedInput
          label="Features for its sheet, one to a line"
          span={6}
          long
          value={features.join('\n')}
          onText={(text) => change({ features: parseField(FIELDS.features, text.split(/\s*\n\s*/).filter(Boolean)) })}
        />
        <p className="muted small form-note">
          It also has the abilities of the class that it fights as. For a bonus of its own, add a modifier for those who
          are of this class.
        </p>
      </div>
      <Powers powers={value.powers} onPowers={(powers) => change({ powers })} />
    </>
  );
}
