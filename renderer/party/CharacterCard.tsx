import './party.css';
import { ABILITIES, type Character } from '@shared/campaign/creature';
import type { Ruleset } from '@shared/rules/ruleset';
import type { ReactElement, ReactNode } from 'react';
import { AttackText } from '../monsters/StatCard';
import { useRules } from '../state/mirror';
import { run, sendRoll } from '../state/requests';
import { asNumber, Field } from '../ui/Field';
import { Figures } from '../ui/Figures';
import { Portrait } from '../ui/Icon';
import { Menu, type MenuItem } from '../ui/Menu';
import { describeClass } from './describe';
import { MaximumField } from './MaximumField';

function warningsFor({ sheet, name }: Ruleset, character: Character): string[] {
  const beyond = character.level > sheet.topLevel ? [`${name} ends at level ${sheet.topLevel}.`] : [];
  return [...beyond, ...sheet.warnings(character)];
}

export function CharacterCard({ character, children }: { character: Character; children?: ReactNode }): ReactElement {
  const rules = useRules();
  const { id, name, abilities } = character;
  const edit = (changes: Partial<Character>): Promise<unknown> => run({ type: 'party/edit', id, changes });
  const check = (checkId: string): void => sendRoll({ type: 'creature/check', ids: [id], check: checkId });
  const routine = rules.sheet.attacksOf(character);
  const callings = (): MenuItem[] => [
    ...rules.sheet.classes.map(({ id: classId }) => ({
      label: classId,
      checked: classId === character.classId,
      act: () => void edit({ classId }),
    })),
    'line',
    ...rules.sheet.races.map((race) => ({
      label: race,
      checked: race === character.race,
      act: () => void edit({ race }),
    })),
  ];
  const weapons = (): MenuItem[] =>
    [...rules.sheet.weapons, { name: 'fists' }].map((weapon) => ({
      label: weapon.name,
      checked: weapon.name === character.weapon.name,
      act: () => void run({ type: 'party/arm', id, weapon: weapon.name }),
    }));
  return (
    <article className="stack" aria-label={`${name}’s sheet`}>
      <header className="card-head row">
        <Portrait creature={character} size={38} />
        <div className="grow">
          <Field
            className="inline title"
            label="Name"
            value={name}
            onCommit={(text) => run({ type: 'creature/edit', id, changes: { name: text } })}
          />
          <p className="muted small">
            <Menu items={callings}>
              <button type="button" title="Change class or race">
                {describeClass(character).replace(/ \d+$/, '')}
              </button>
            </Menu>
            <Field
              className="inline snug"
              style={{ minWidth: 0 }}
              label="Level"
              value={character.level}
              onCommit={asNumber((level) => edit({ level }))}
            />
            ·
            <Field
              className="inline snug"
              style={{ minWidth: 0 }}
              label="Experience"
              value={character.xp}
              onCommit={asNumber((xp) => edit({ xp }))}
            />
            XP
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
          <div key={ability}>
            <Field
              className="inline snug value"
              label={ability.toUpperCase()}
              placeholder="–"
              value={abilities[ability] ?? ''}
              onCommit={asNumber((score) => edit({ abilities: { ...abilities, [ability]: score } }))}
            />
            <button
              type="button"
              className="roll label"
              aria-label={`Roll ${ability.toUpperCase()}`}
              onClick={() => check(ability)}
            >
              {ability.toUpperCase()}
            </button>
          </div>
        ))}
      </div>
      <p className="row" style={{ gap: 4 }}>
        <span className="clip">
          <AttackText routine={routine} who={name} />
        </span>
        <Menu items={weapons}>
          <button type="button" className="muted small" aria-label="Change weapon">
            · change
          </button>
        </Menu>
        <span className="grow" />
        {!rules.sheet.figures(character).some(({ stat }) => stat === 'damage') && (
          <label className="muted small" style={{ flex: 'none' }}>
            deals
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
