import { ABILITIES, type Ability, type Character } from '@shared/campaign/creature';
import { parseFaces } from '@shared/dice/source';
import { findClass, hasEarnedLevel, slotsAt, titleOf } from '@shared/party/classes';
import { spellPages } from '@shared/party/spellbook';
import { type ReactElement, useState } from 'react';
import { useRules } from '../state/mirror';
import { warn } from '../state/notices';
import { run } from '../state/requests';
import { closeOverlay, showOverlay } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Labelled } from '../ui/Field';
import { Select } from './choices';

export function LevelUpDialog({ character }: { character: Character }): ReactElement {
  const { party, spells } = useRules();
  const next = { ...character, level: character.level + 1 };
  const rule = findClass(party.classes, character.classId);
  const most = party.abilityGainUpTo;
  const scoreOf = (ability: Ability): number => character.abilities[ability] ?? 10;
  const learnable = (rule?.casting?.book ? spellPages(spells, rule, next).toReversed() : [])
    .flatMap(({ lines }) => lines)
    .filter(({ known, spell }) => !known && !spell.reverses)
    .map(({ spell }) => ({ id: spell.id, label: `${spell.name} (level ${spell.spellLevel})` }));
  const [ability, setAbility] = useState(
    most === null ? undefined : [...(rule?.primes ?? []), ...ABILITIES].find((each) => scoreOf(each) < most),
  );
  const [skill, setSkill] = useState('');
  const [spellId, setSpellId] = useState(learnable[0]?.id ?? '');
  const [typed, setTyped] = useState('');
  const gain = async (): Promise<void> => {
    const faces = parseFaces(typed);
    const gains = { ability, skill: (!ability && skill.trim()) || undefined, spellId: spellId || undefined };
    if (!faces) warn('Type real dice as their faces, such as 6 3.');
    else if (await run({ type: 'party/level-up', id: character.id, gains }, faces)) closeOverlay();
  };
  const title = titleOf(party, next);
  const slots = slotsAt(rule, next.level);
  return (
    <Dialog title={`${character.name} reaches level ${next.level}`}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void gain();
        }}
      >
        <p>
          {party.levelling} {title && `The new title is ${title}.`}{' '}
          {slots.length > 0 && `Spells a day: ${slots.join('/')}.`}
        </p>
        {!hasEarnedLevel(party, character) && <p className="next">By the rules, this level has not been earned.</p>}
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
            label="A spell for the book (filled in)"
            value={spellId}
            none="None"
            options={learnable}
            onChange={setSpellId}
          />
        )}
        <Labelled text="The player’s own hit dice">
          <input
            className="input"
            placeholder="Leave empty to roll them here"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Labelled>
        <div className="actions">
          <Button look="primary" type="submit">
            Gain the level
          </Button>
        </div>
      </form>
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
