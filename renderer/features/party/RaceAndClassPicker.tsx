import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { featuresOf } from '@shared/engine/party/class-abilities';
import {
  classesIn,
  className,
  combinationsOf,
  findClass,
  findRace,
  levelLimit,
  shortfalls,
  usualRaceOf,
} from '@shared/engine/party/classes';
import type { Character } from '@shared/model/campaign/creature';
import { NO_LIMIT } from '@shared/model/content/race';
import type { ClassRule } from '@shared/rules/api/classes';
import { useRules } from '../../state/campaign-store';
import { Button } from '../../ui/Button';
import { toggled } from '../../ui/lists';
import { Choice } from '../../ui/Menu';

interface Props {
  readonly character: Character;
  /** An empty class leaves the choice to the scores. */
  readonly onChange: (changes: { race?: string; classId: string }) => void;
}

/** More classes than this stand in two columns, without their summaries. */
const FEW = 7;

/** The race and classes of a character in the making, each with what stands in its way. */
export function RaceAndClassPicker({ character, onChange }: Props): ReactElement {
  const { party } = useRules();
  const { race, classId, abilities } = character;
  const taken = classesIn(party, classId).map(({ id }) => id);
  const many = party.classes.length > FEW;
  // Where a race is a class, choosing either chooses both.
  const raceFor = (id: string): string => {
    const isRaceClass = (rule?: ClassRule): boolean => rule?.is.some((tag) => findRace(party, tag)) ?? false;
    const mustChange = isRaceClass(findClass(party.classes, id)) || isRaceClass(findClass(party.classes, classId));
    return mustChange && !findRace(party, race)?.limits[id] ? usualRaceOf(party, id) : race;
  };
  const availabilityOf = ({ id, minimums }: ClassRule): { open: boolean; text: string } => {
    const limit = levelLimit(party, { race: raceFor(id), classId: id, abilities });
    const [short] = shortfalls(minimums, abilities);
    if (!limit) return { open: false, text: 'barred' };
    if (short) return { open: false, text: `needs ${short}` };
    return { open: true, text: limit < NO_LIMIT ? `to level ${limit}` : 'no limit' };
  };
  return (
    <>
      <div className="wrap" role="group" aria-label="Race">
        {party.races.map(({ id, name }) => (
          <Button
            key={id}
            compact={many}
            aria-pressed={id === race}
            onClick={() => onChange({ race: id, classId: '' })}
          >
            {name}
          </Button>
        ))}
      </div>
      <div role="radiogroup" aria-label="Class" className={many ? 'class-grid' : undefined}>
        {party.classes.map((rule) => {
          const { id, summary } = rule;
          const { open, text } = availabilityOf(rule);
          return (
            <label key={id} className="row class-choice" title={many ? summary : undefined}>
              <input
                type="radio"
                name="class"
                checked={id === taken[0]}
                onChange={() => onChange({ race: raceFor(id), classId: id })}
              />
              <span className={open ? 'grow' : 'grow muted'}>
                <b className={taken.length > 1 && taken.includes(id) ? 'next' : undefined}>{rule.name}</b>{' '}
                {!many && <span className="muted small">{summary}</span>}
              </span>
              <span className="muted small">{text}</span>
            </label>
          );
        })}
      </div>
      {party.careers && (
        <div className="wrap" role="group" aria-label="Several classes">
          {combinationsOf(party, race).map((each) => (
            <Button key={each} compact aria-pressed={each === classId} onClick={() => onChange({ classId: each })}>
              {capitalised(className(party, each))}
            </Button>
          ))}
          <Choice
            compact
            text={taken.length > 1 ? `Classes: ${className(party, classId)}` : 'Add a class'}
            items={() =>
              party.classes.map((rule) => ({
                label: rule.name,
                hint: availabilityOf(rule).text,
                checked: taken.includes(rule.id),
                act: () => onChange({ classId: toggled(taken, rule.id).join('/') }),
              }))
            }
          />
        </div>
      )}
      <ul className="features small" tabIndex={0} aria-label="Features">
        {featuresOf(party, character).map((feature) => (
          <li key={feature}>{feature}</li>
        ))}
      </ul>
    </>
  );
}
