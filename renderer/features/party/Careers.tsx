import { apprenticeshipLeft, className, nameInSentence, thresholdOf, titleOf } from '@shared/engine/party/classes';
import type { ReactElement } from 'react';
import { grouped } from '@shared/base/words';
import { careersOf } from '@shared/engine/party/careers';
import type { Character } from '@shared/model/campaign/creature';
import type { ClassProgress } from '@shared/model/campaign/party';
import type { ClassCareer } from '@shared/rules/api/classes';
import { useRules } from '../../state/campaign-store';
import { run, sendRoll } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { asNumber, Field } from '../../ui/Field';
import { ContestDialog } from './ContestDialog';
import { LevelUpButton } from './LevelUp';
import { NewClassDialog } from './NewClassDialog';
import { changeOptions, exportCharacters } from './actions';

type Progress = Pick<ClassProgress, 'level' | 'xp'>;

interface FieldsProps {
  readonly career: Progress;
  /** Which of several classes. */
  readonly of?: string;
  readonly onChange: (changes: Partial<Progress>) => unknown;
}

export function LevelAndExperience({ career, of, onChange }: FieldsProps): ReactElement {
  const field = (key: keyof Progress, label: string): ReactElement => (
    <Field
      className="inline snug"
      style={{ minWidth: 0 }}
      label={of ? `${label} as ${of}` : label}
      value={grouped(career[key])}
      onCommit={asNumber((value) => onChange({ [key]: value }))}
    />
  );
  return (
    <>
      {field('level', 'Level')}·{field('xp', 'Experience')}XP
    </>
  );
}

function CareerLine({ character, career }: { character: Character; career: ClassCareer }): ReactElement {
  const { party } = useRules();
  const { classId, former, xp } = career;
  const next = thresholdOf(party, character, career);
  const edit = (changes: Partial<Progress> & { resume?: true }): Promise<unknown> =>
    run({ type: 'party/edit-career', id: character.id, classId, ...changes });
  const ahead = next === null ? 'At the highest level' : `Next level at ${grouped(next)} XP`;
  return (
    <div className="stack" style={{ gap: 3 }}>
      <p className="wrap" style={{ rowGap: 0 }}>
        {character.careers ? (
          <span className="grow" style={{ flexBasis: 'auto' }}>
            <b style={{ marginRight: 4 }}>{career.rule.name}</b>
            <LevelAndExperience career={career} of={nameInSentence(career.rule)} onChange={edit} />{' '}
            <span className="muted small">{titleOf(party, career)}</span>
          </span>
        ) : (
          <b className="grow">{titleOf(party, career)}</b>
        )}
        {former && party.careers?.resumes ? (
          <Button
            compact
            aria-label={`Take up ${nameInSentence(career.rule)} again`}
            onClick={() => void edit({ resume: true })}
          >
            Take it up again
          </Button>
        ) : (
          <span className="muted small">{former ? 'Laid aside' : ahead}</span>
        )}
      </p>
      {next !== null && (
        <progress className="experience-bar" aria-label="Towards the next level" value={xp} max={next} />
      )}
    </div>
  );
}

export function CareerSummary({ character }: { character: Character }): ReactElement {
  const { party } = useRules();
  const { id } = character;
  const left = apprenticeshipLeft(party, character);
  return (
    <>
      {careersOf(party.classes, character).map((career) => (
        <CareerLine key={career.classId} character={character} career={career} />
      ))}
      {character.apprenticeship && (
        <p className="row small">
          <span className="grow next">
            Working towards {className(party, character.apprenticeship.classId)}:{' '}
            {left > 0 ? `${grouped(left)} XP to go` : 'ready to dual-class'}
          </span>
          <Button compact look="quiet" onClick={() => void changeOptions(character, { apprenticeship: undefined })}>
            Give it up
          </Button>
        </p>
      )}
      <div className="wrap">
        <LevelUpButton character={character} />
        <Button compact onClick={() => sendRoll({ type: 'party/lose-level', id })}>
          Drain a level
        </Button>
        {party.careers && (
          <Button compact onClick={() => showOverlay(NewClassDialog, { character })}>
            Dual-class…
          </Button>
        )}
        {party.contest && (
          <Button compact onClick={() => showOverlay(ContestDialog, { character })}>
            Opposed check…
          </Button>
        )}
        <Button compact onClick={() => void exportCharacters([id])}>
          Export PDF
        </Button>
      </div>
    </>
  );
}
