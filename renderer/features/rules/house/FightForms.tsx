import type { ReactElement } from 'react';
import { RULE_SCHEMAS } from '@shared/model/campaign/own-rules';
import { ABILITIES } from '@shared/model/content/effect';
import { CREATURE_WORDS, HARM_WORDS } from '@shared/packs/presets';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { CRITICAL_DAMAGE, ROLL_NAMES } from '@shared/rules/house/describe';
import { useRules } from '../../../state/campaign-store';
import {
  bindFields,
  CheckboxInput,
  IntegerInput,
  SelectInput,
  TextInput,
  WordListInput,
} from '../../../ui/form-inputs';
import { type FormProps, optionsOf } from './forms';

const WHOSE = optionsOf({ everyone: 'Everyone', characters: 'Characters', monsters: 'Monsters' });
const BLOWS = ['melee', 'missile', 'slashing', 'piercing', 'blunt', 'bow', 'sling', 'silver', 'magic'];

export function ModifierForm({ value, change }: FormProps<'modifier'>): ReactElement {
  const { party, conditions } = useRules();
  const field = bindFields(RULE_SCHEMAS.modifier.shape, value, change);
  const callings = [...party.races, ...party.classes].map(({ id }) => id).filter((id) => !id.includes('/'));
  const bearers = [...new Set([...callings, ...CREATURE_WORDS, 'shield', ...conditions.map(({ id }) => id)])];
  const blows = [...BLOWS, ...CREATURE_WORDS];
  const occasions = {
    attack: blows,
    damage: blows,
    armor: blows,
    save: [...new Set([...HARM_WORDS, 'magic', ...CREATURE_WORDS])],
    check: ABILITIES,
    initiative: null,
  }[value.roll];
  return (
    <div className="form-grid">
      <IntegerInput label="Bonus" {...field('value')} />
      <SelectInput
        label="To"
        options={optionsOf(ROLL_NAMES)}
        value={value.roll}
        onValue={(roll) => change({ roll, ...(roll === 'initiative' && { when: undefined, unless: undefined }) })}
      />
      <SelectInput label="For" options={WHOSE} {...field('for')} />
      <WordListInput
        label="Only those who are, or bear"
        placeholder="dwarf, blessed, shield, a name"
        span={3}
        known={bearers}
        {...field('who')}
      />
      {occasions && (
        <>
          <WordListInput
            label="Only with or against"
            placeholder="anything"
            span={3}
            known={occasions}
            {...field('when')}
          />
          <WordListInput label="But not with or against" span={3} known={occasions} {...field('unless')} />
        </>
      )}
      <p className="muted small form-note">
        A bonus above 0 always helps its bearer, whichever way the game rolls. One word of a list is enough to match,
        and any word of a monster’s name will do.
      </p>
    </div>
  );
}

function RollsUnder({ printed }: { printed: Ruleset }): ReactElement | null {
  if (printed.advantage === 'high') return null;
  return (
    <p className="muted small form-note">
      This game rolls under, so 20 here stands for the attacker’s best face, and 1 for the worst.
    </p>
  );
}

export function CriticalForm({ value, change, printed }: FormProps<'critical'>): ReactElement {
  const field = bindFields(RULE_SCHEMAS.critical.shape, value, change);
  return (
    <div className="form-grid">
      <SelectInput label="Scored by" options={WHOSE} {...field('for')} />
      <IntegerInput label="From a d20 of" {...field('from')} />
      <SelectInput label="It does" span={2} options={optionsOf(CRITICAL_DAMAGE)} {...field('damage')} />
      <TextInput label="And also" placeholder="1d6" {...field('extra')} />
      <CheckboxInput label="Always hits" {...field('alwaysHits')} />
      <RollsUnder printed={printed} />
    </div>
  );
}

export function FumbleForm({ value, change, printed }: FormProps<'fumble'>): ReactElement {
  const field = bindFields(RULE_SCHEMAS.fumble.shape, value, change);
  return (
    <div className="form-grid">
      <SelectInput label="Made by" options={WHOSE} {...field('for')} />
      <IntegerInput label="Up to a d20 of" {...field('upTo')} />
      <CheckboxInput label="Costs the next round’s attacks" span={3} {...field('losesRound')} />
      <p className="muted small form-note">A fumble always misses. Your own words are put in the log with it.</p>
      <RollsUnder printed={printed} />
    </div>
  );
}

export function InitiativeForm({ value, change }: FormProps<'initiative'>): ReactElement {
  const field = bindFields(RULE_SCHEMAS.initiative.shape, value, change);
  return (
    <div className="form-grid">
      <IntegerInput label="Sides of the die" {...field('die')} />
      <SelectInput label="First to act" options={optionsOf({ high: 'Highest', low: 'Lowest' })} {...field('first')} />
      <CheckboxInput label="Dexterity adjusts it" span={2} {...field('dexterity')} />
      <CheckboxInput label="Once for the whole fight" span={2} {...field('once')} />
      <p className="muted small form-note">Dexterity gives −2 at 3, −1 up to 8, +1 from 13 and +2 at 18.</p>
    </div>
  );
}

export function DeathForm({ value, change, printed }: FormProps<'death'>): ReactElement {
  return (
    <div className="form-grid">
      <IntegerInput
        label="Dead at hit points"
        span={2}
        {...bindFields(RULE_SCHEMAS.death.shape, value, change)('at')}
      />
      <p className="muted small form-note">
        {printed.name} has {printed.combat.deadAt}. Those who are already down or dead are judged by the new number.
      </p>
    </div>
  );
}
