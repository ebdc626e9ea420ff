import { bareHands } from '@shared/engine/items/carrying';
import type { ReactElement, ReactNode } from 'react';
import { grouped, signed } from '@shared/base/words';
import { levelText } from '@shared/engine/party/careers';
import { className, combinationsOf, objectionsTo, raceName } from '@shared/engine/party/classes';
import { currentScore, scoreText } from '@shared/engine/party/scores';
import { ABILITIES, type Ability, type Character } from '@shared/model/campaign/creature';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { useRules } from '../../state/campaign-store';
import { run, sendRoll } from '../../state/requests';
import { asNumber, Field } from '../../ui/Field';
import { Figures } from '../../ui/Figures';
import { MaximumField } from '../../ui/MaximumField';
import { Menu, type MenuItem } from '../../ui/Menu';
import { PortraitPicker } from '../../ui/PortraitPicker';
import { classes } from '../../ui/classes';
import { AttackText } from '../monsters';
import { LevelAndExperience } from './Careers';
import { editCharacter } from './actions';
import { describeRole } from './describe';
import './party.css';

function warningsFor({ sheet, party, items }: Ruleset, character: Character): string[] {
  return [...objectionsTo(party, character), ...sheet.warnings(character), ...items.warnings(character)];
}

/** Shows the score as it now stands. Typing over it moves the character's own score by as much. */
function Score({ character, ability }: { character: Character; ability: Ability }): ReactElement {
  const { id, abilities } = character;
  const label = ability.toUpperCase();
  const own = abilities[ability];
  const rules = useRules();
  const now = currentScore(rules, character, ability);
  const change = (now ?? 0) - (own ?? 0);
  return (
    <div title={change === 0 ? undefined : `${label} is ${String(own)} without age, magic or affliction`}>
      <Field
        className={classes('inline snug value', change > 0 && 'health', change < 0 && 'harm')}
        label={label}
        placeholder="–"
        value={scoreText(rules, character, ability)}
        onCommit={(text) => {
          const percentile = ability === 'str' && rules.party.options && /^18\/(\d\d|100)$/.exec(text.trim())?.[1];
          const set = (score: number, more: Partial<Character> = {}): Promise<unknown> =>
            editCharacter(character, { abilities: { ...abilities, [ability]: score - change }, ...more });
          return percentile ? set(18, { exceptionalStrength: Number(percentile) || 100 }) : asNumber(set)(text);
        }}
      />
      <button
        type="button"
        className="roll label"
        aria-label={`Roll ${label}`}
        onClick={() => sendRoll({ type: 'creature/check', ids: [id], check: ability })}
      >
        {label}
        {change !== 0 && signed(change)}
      </button>
    </div>
  );
}

export function CharacterCard({ character, children }: { character: Character; children?: ReactNode }): ReactElement {
  const rules = useRules();
  const { id, name } = character;
  const edit = (changes: Partial<Character>): Promise<unknown> => editCharacter(character, changes);
  const check = (checkId: string): void => sendRoll({ type: 'creature/check', ids: [id], check: checkId });
  const routine = rules.sheet.attacksOf(character);
  const classAndRaceItems = (): MenuItem[] => [
    ...[...rules.party.classes.map((each) => each.id), ...combinationsOf(rules.party, character.race)].map(
      (classId) => ({
        label: className(rules.party, classId),
        checked: classId === character.classId,
        act: () => void edit({ classId }),
      }),
    ),
    'line',
    ...rules.party.races.map(({ id: race }) => ({
      label: raceName(rules.party, race),
      checked: race === character.race,
      act: () => void edit({ race }),
    })),
  ];
  const weapons = (): MenuItem[] => {
    const all = [...rules.sheet.weapons, bareHands()];
    const held =
      all.find((each) => each.name === character.weapon.name) ?? all.find(({ base }) => base === character.weapon.base);
    return all.map((weapon) => ({
      label: weapon.name,
      checked: weapon === held,
      act: () => void run({ type: 'party/arm', id, weapon: weapon.name }),
    }));
  };
  return (
    <article className="stack" aria-label={`${name}’s sheet`}>
      <header className="card-head row">
        <PortraitPicker character={character} size={38} />
        <div className="grow">
          <Field
            className="inline title"
            label="Name"
            value={name}
            onCommit={(text) => run({ type: 'creature/edit', id, changes: { name: text } })}
          />
          <p className="muted small">
            <Menu items={classAndRaceItems}>
              <button type="button" title="Change class or race">
                {describeRole(rules, character)}
              </button>
            </Menu>
            {character.careers ? (
              <>
                {' '}
                {levelText(character)} · {grouped(character.xp)} XP
              </>
            ) : (
              <LevelAndExperience career={character} onChange={edit} />
            )}
          </p>
        </div>
      </header>
      <Figures
        figures={rules.sheet.figures(character)}
        onCheck={check}
        onTypeOver={(stat, text) => run({ type: 'creature/type-over', id, stat, text })}
      >
        <MaximumField creature={character} />
      </Figures>
      <div className="figures abilities">
        {ABILITIES.map((ability) => (
          <Score key={ability} character={character} ability={ability} />
        ))}
      </div>
      <p className="row" style={{ gap: 4 }}>
        <span className="clip">
          <AttackText routine={routine} who={name} />
        </span>
        <Menu items={weapons}>
          <button type="button" className="muted small" style={{ flex: 'none' }} aria-label="Change weapon">
            · change
          </button>
        </Menu>
        <span className="grow" />
        {!rules.sheet.figures(character).some(({ stat }) => stat === 'damage') && (
          <label className="muted small" style={{ flex: 'none' }}>
            damage die
            <Field
              className="inline snug"
              label="Damage"
              value={routine[0]?.damage ?? ''}
              onCommit={(text) => run({ type: 'creature/type-over', id, stat: 'damage', text })}
            />
          </label>
        )}
      </p>
      {warningsFor(rules, character).map((warning) => (
        <p key={warning} className="next small">
          {warning}
        </p>
      ))}
      {children}
    </article>
  );
}
