import type { ReactElement, ReactNode } from 'react';
import { inReadingOrder } from '@shared/base/words';
import { formatDice } from '@shared/dice/expression';
import { describeRoutine } from '@shared/engine/combat/routines';
import { describeExperience, factsOf, powersOf, joinRemarks, workedOut } from '@shared/engine/monsters/facts';
import { specimenOf } from '@shared/model/campaign/encounter';
import { hasPicture } from '@shared/model/campaign/pictures';
import { hitPointDice } from '@shared/model/content/hit-dice';
import type { Monster } from '@shared/model/content/monster';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { Portrait } from '../ui/Icon';
import './monster-block.css';

export function byName(monsters: readonly Monster[]): Monster[] {
  return monsters.toSorted((a, b) => inReadingOrder(a.name, b.name));
}

interface Props {
  readonly rules: Ruleset;
  readonly monster: Monster;
  readonly id?: string;
  /** Its name's rank among the bookmarks. */
  readonly heading?: 'h2' | 'h3';
  readonly children?: ReactNode;
}

/** A kind of monster in full. */
export function MonsterBlock({
  rules: { sheet, experience, time },
  monster,
  id,
  heading: Heading = 'h2',
  children,
}: Props): ReactElement {
  const foe = specimenOf(monster);
  const xp = experience.forMonster(foe);
  const routines = (monster.routines.length > 0 ? monster.routines : [null]).map((routine) =>
    sheet.attacksOf({ ...foe, routine }),
  );
  const effects = routines.flat().flatMap(({ effect, onHit }) => (onHit ? [] : (effect ?? [])));
  const lines = [
    ['Attacks', [...new Set(routines.map(describeRoutine))].join(' or ')],
    ...powersOf(monster, time),
    ['Special', joinRemarks([monster.specialAttacks ?? [...new Set(effects)].join('; '), monster.specialDefenses])],
  ];
  const facts = [['Hit points', formatDice(hitPointDice(monster))], ...factsOf(monster)];
  const derived = workedOut(sheet.figures(foe), xp, monster);
  const worth = describeExperience(xp, monster, ' XP');
  return (
    <section className="monster-block" id={id}>
      <div className="whole">
        <header>
          <Portrait creature={foe} size={hasPicture(monster) ? 64 : 28} />
          <div>
            <Heading className="name">{monster.name}</Heading>
            <p className="small">
              {[monster.kind, monster.size, monster.alignment, worth].filter(Boolean).join(' · ')}
            </p>
          </div>
        </header>
        <p className="figures">
          {sheet.figures(foe).map(({ label, value }) => (
            <span key={label}>
              {label} <b>{value}</b>
            </span>
          ))}
        </p>
        {lines.map(
          ([label, text], at) =>
            text && (
              <p key={at}>
                <b>{label}</b> {text}
              </p>
            ),
        )}
        <p className="small">{facts.map((fact) => fact.join(' ')).join(' · ')}</p>
        {derived.length > 0 && <p className="small">Worked out for this game: {derived.join(', ')}.</p>}
      </div>
      {(monster.behaviour ?? monster.notes) && (
        <p className="prose story">{[monster.behaviour, monster.notes].filter(Boolean).join(' ')}</p>
      )}
      {children}
    </section>
  );
}
