import { type ReactElement, useState } from 'react';
import { careersOf, changeCareer } from '@shared/engine/party/careers';
import { careersDue, hasEarnedLevel, levelLimit, listsOf, titleOf } from '@shared/engine/party/classes';
import { careerToAdvance } from '@shared/engine/party/levels';
import { moneyText } from '@shared/engine/party/paying';
import { castingsOf, spellPages, studiesOf } from '@shared/engine/party/spellbook';
import { ABILITIES, type Ability, type Character } from '@shared/model/campaign/creature';
import type { ClassCareer } from '@shared/rules/api/classes';
import { useRules } from '../../state/campaign-store';
import { closeOverlay, showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog } from '../../ui/Dialog';
import { Labelled } from '../../ui/Field';
import { Objections, OwnDice, runWithDice, Select, SpellChoice } from './choices';

function Gains({
  character,
  career,
  isFirst,
}: {
  character: Character;
  career: ClassCareer;
  /** The dialog has just opened, so the focus is free to take. */
  isFirst: boolean;
}): ReactElement {
  const rules = useRules();
  const { party, spells } = rules;
  const { classId, rule } = career;
  const next = { ...character };
  changeCareer(next, classId, { level: career.level + 1 });
  const most = party.abilityGainUpTo;
  const scoreOf = (ability: Ability): number => character.abilities[ability] ?? 10;
  const [study] = studiesOf(spells, party.classes, next);
  const learnable = spellPages(spells, party.classes, next)
    .filter(({ casting }) => casting.rule.book && !casting.rule.study && listsOf(rule).includes(casting.rule))
    .toReversed()
    .flatMap(({ lines }) => lines)
    .filter(({ known, spell }) => !known && !spell.reverses && spell.spellLevel > 0)
    .map(({ spell }) => ({ id: spell.id, label: `${spell.name} (level ${spell.spellLevel})` }));
  const [ability, setAbility] = useState(
    most === null ? undefined : [...rule.primes, ...ABILITIES].find((each) => scoreOf(each) < most),
  );
  const [skill, setSkill] = useState('');
  const [spellId, setSpellId] = useState(learnable[0]?.id ?? '');
  const [typed, setTyped] = useState('');
  const [spellIds, setSpellIds] = useState(study?.listed.slice(0, study.chosen).map(({ id }) => id) ?? []);
  const [trains, setTrains] = useState(true);
  const [order, setOrder] = useState({ tutored: true, passesTime: true });
  const terms = party.training?.(character, career, order.tutored);
  const gain = async (): Promise<void> => {
    const gains = {
      ...{ classId, ability, spellIds },
      skill: (!ability && skill.trim()) || undefined,
      spellId: spellId || undefined,
      training: terms && trains ? order : undefined,
    };
    if (await runWithDice({ type: 'party/level-up', id: character.id, gains }, typed)) closeOverlay();
  };
  const title = titleOf(party, { classId, level: career.level + 1 });
  const slots = castingsOf(party.classes, next).flatMap((each) => each.slots.join('/') || []);
  const earned = careersDue(party, character).some((each) => each.classId === classId);
  const limit = levelLimit(party, { ...character, classId }) ?? Infinity;
  const objection =
    career.level >= limit ? `${character.name} stops at level ${limit}` : 'this level has not been earned';
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void gain();
      }}
    >
      <p>
        {party.levelling} {title && `The new title is ${title}.`}{' '}
        {rule.casting && slots.length > 0 && `Spells a day: ${slots.join(' and ')}.`}
      </p>
      {!earned && <p className="next">By the rules, {objection}.</p>}
      {terms && (
        <Checkbox
          checked={trains}
          onChange={setTrains}
          label={`Train for ${terms.weeks} ${terms.weeks === 1 ? 'week' : 'weeks'}, and pay ${moneyText(rules, terms.price)}`}
        />
      )}
      {terms && trains && (
        <div className="stack training">
          <p className="muted small">{terms.why}</p>
          <Checkbox
            checked={order.tutored}
            onChange={(tutored) => setOrder({ ...order, tutored })}
            label="Has a tutor"
          />
          <Checkbox
            checked={order.passesTime}
            onChange={(passesTime) => setOrder({ ...order, passesTime })}
            label="Move the clock on"
          />
          <Objections of={[terms.objection]} />
        </div>
      )}
      {study && (
        <>
          <h3 className="caption">
            Level {study.level} spells: {spellIds.length} of {study.chosen} chosen, {study.chance}% for each other
          </h3>
          <SpellChoice spells={study.listed} chosen={spellIds} onChange={setSpellIds} />
        </>
      )}
      {most !== null && (
        <Select
          label="A point in one stat"
          value={ability ?? ''}
          none="A new skill instead"
          options={ABILITIES.map((id) => ({ id, label: `${id.toUpperCase()} ${scoreOf(id)} to ${scoreOf(id) + 1}` }))}
          onChange={(value) => setAbility(ABILITIES.find((each) => each === value))}
        />
      )}
      {most !== null && !ability && (
        <Labelled text="The new skill">
          <input className="input" required value={skill} onChange={({ target }) => setSkill(target.value)} />
        </Labelled>
      )}
      {learnable.length > 0 && (
        <Select
          label={`A spell for the book${party.booksGrow ? '' : ' (filled in)'}`}
          value={spellId}
          none="None"
          options={learnable}
          onChange={setSpellId}
        />
      )}
      <OwnDice autoFocus={isFirst} value={typed} onChange={setTyped} />
      <div className="actions">
        <Button look="primary" type="submit">
          Gain the level
        </Button>
      </div>
    </form>
  );
}

export function LevelUpDialog({ character }: { character: Character }): ReactElement {
  const { party } = useRules();
  const [classId, setClassId] = useState<string>();
  const careers = careersOf(party.classes, character);
  if (careers.length === 0)
    return <Dialog title="No level to gain">These rules have no class called {character.classId}.</Dialog>;
  const career = careerToAdvance(party, character, classId);
  return (
    <Dialog title={`${character.name} reaches level ${career.level + 1}`}>
      <div className="stack">
        {careers.length > 1 && (
          <Select
            label="In which class"
            value={career.classId}
            options={careers.map(({ rule }) => ({ id: rule.id, label: rule.name }))}
            onChange={setClassId}
          />
        )}
        <Gains key={career.classId} character={character} career={career} isFirst={classId === undefined} />
      </div>
    </Dialog>
  );
}

export function LevelUpButton({ character }: { character: Character }): ReactElement {
  const earned = hasEarnedLevel(useRules().party, character);
  return (
    <Button
      compact
      look={earned ? 'primary' : undefined}
      aria-label={`Level up ${character.name}`}
      onClick={() => showOverlay(LevelUpDialog, { character })}
    >
      Level up
    </Button>
  );
}
