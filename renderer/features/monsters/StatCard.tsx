import { Fragment, type ReactElement, type ReactNode } from 'react';
import { describeRoutine, groupAttacks } from '@shared/engine/combat/routines';
import { describeOtherRounds, describeExperience, workedOut } from '@shared/engine/monsters/facts';
import { withLivingHeads } from '@shared/engine/monsters/heads';
import type { Foe } from '@shared/model/campaign/creature';
import { hasPicture } from '@shared/model/campaign/pictures';
import type { Routine } from '@shared/model/content/monster';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { useRules } from '../../state/campaign-store';
import { run, send, sendRoll } from '../../state/requests';
import { DiceText } from '../../ui/DiceText';
import { Field } from '../../ui/Field';
import { Figures } from '../../ui/Figures';
import { Portrait } from '../../ui/Icon';
import { MaximumField } from '../../ui/MaximumField';
import { Menu, type MenuItem } from '../../ui/Menu';
import { CardFacts, CardPowers, CardRuleFields } from './CardFacts';
import './monsters.css';

export function AttackText({ routine, who }: { routine: Routine; who: string }): ReactElement[] {
  return groupAttacks(routine).map(({ attack, times }, index) => (
    <Fragment key={index}>
      {index > 0 && ', '}
      <b>
        {times > 1 && `${times} × `}
        {attack.name}
      </b>{' '}
      <DiceText text={attack.damage ?? ''} label={`${who}, ${attack.name}`} />
    </Fragment>
  ));
}

export function weaponItems(rules: Ruleset, foe: Foe, arm: (routine: Routine) => void): MenuItem[] {
  const carried = describeRoutine(rules.sheet.attacksOf(foe));
  return rules.sheet.routinesOf(foe).map((routine) => ({
    label: describeRoutine(routine),
    hint: routine[0]?.ranged ? 'missile' : undefined,
    checked: describeRoutine(routine) === carried,
    act: () => arm(routine),
  }));
}

function Attacks({ foe, inFight }: { foe: Foe; inFight: boolean }): ReactElement {
  const rules = useRules();
  const own = inFight || foe.monster.routines.length === 0 ? [foe.routine] : foe.monster.routines;
  const routines = own
    .map((routine) => withLivingHeads(foe, rules.sheet.attacksOf({ ...foe, routine })))
    .filter((routine) => routine.length > 0);
  const effects = new Set(
    foe.monster.specialAttacks ? [] : routines.flat().flatMap(({ effect, onHit }) => (onHit ? [] : (effect ?? []))),
  );
  const arm = (routine: Routine): void => send({ type: 'creature/edit', id: foe.id, changes: { routine } });
  return (
    <p>
      {routines.length === 0 && <span className="muted">No attack</span>}
      {routines.map((routine, index) => (
        <Fragment key={index}>
          {index > 0 && <span className="muted"> or </span>}
          <AttackText routine={routine} who={foe.name} />
        </Fragment>
      ))}
      {effects.size > 0 && (
        <span className="muted">
          {' '}
          (<DiceText text={[...effects].join('; ')} label={foe.name} />)
        </span>
      )}{' '}
      {inFight && rules.sheet.routinesOf(foe).length > 1 && (
        <Menu items={() => weaponItems(rules, foe, arm)}>
          <button type="button" className="muted small">
            · change
          </button>
        </Menu>
      )}
    </p>
  );
}

/** A monster under the campaign's rules. `inFight`, it is one creature, whose numbers can be typed over. */
export function StatCard({
  foe,
  inFight = false,
  pinned = false,
  children,
}: {
  foe: Foe;
  inFight?: boolean;
  /** On the DM screen, which has no room for what only an editor of the monster needs. */
  pinned?: boolean;
  children?: ReactNode;
}): ReactElement {
  const rules = useRules();
  const { id, name, monster } = foe;
  const xp = rules.experience.forMonster(foe);
  const worth = describeExperience(xp, monster, ' XP');
  const figures = rules.sheet.figures(foe);
  const derived = workedOut(figures, xp, monster);
  const onCheck = (check: string): void =>
    sendRoll(inFight ? { type: 'creature/check', ids: [id], check } : { type: 'roll/monster-check', monster, check });
  const paragraph = (text: string | undefined, className = 'prose'): ReactNode =>
    text && (
      <p className={className}>
        <DiceText text={text} label={name} />
      </p>
    );
  return (
    <article className="stack" aria-label={`${name} stat card`}>
      <header className="card-head row">
        <Portrait creature={foe} size={hasPicture(monster) && !inFight ? 72 : 38} />
        <div className="grow">
          {inFight ? (
            <Field
              className="inline title"
              label="Name"
              value={name}
              onCommit={(text) => run({ type: 'creature/edit', id, changes: { name: text } })}
            />
          ) : (
            <h2 className="title prose">{name}</h2>
          )}
          <p className="muted small">
            {[inFight ? monster.size?.split(',')[0] : monster.size, monster.alignment, worth]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        {monster.convertedFrom && !inFight && <span className="chip">Converted from {monster.convertedFrom}</span>}
      </header>
      <Figures
        figures={figures}
        onCheck={onCheck}
        onTypeOver={inFight ? (stat, text) => run({ type: 'creature/type-over', id, stat, text }) : undefined}
      >
        {inFight && <MaximumField creature={foe} />}
      </Figures>
      <Attacks foe={foe} inFight={inFight} />
      {children}
      {paragraph(monster.specialAttacks)}
      {paragraph(describeOtherRounds(monster, rules.time), 'muted small')}
      {paragraph(monster.specialDefenses)}
      {paragraph(monster.behaviour, 'prose muted')}
      <CardFacts foe={foe} brief={inFight} onMorale={() => onCheck('morale')} />
      <CardPowers foe={foe} />
      {paragraph(monster.notes, 'prose muted')}
      {!pinned && <CardRuleFields foe={foe} />}
      {!inFight && derived.length > 0 && (
        <p className="muted small">
          Not in its stat block, so worked out for {rules.name}: {derived.join(', ')}.
        </p>
      )}
    </article>
  );
}
