import type { ReactElement } from 'react';
import { grouped, plural } from '@shared/base/words';
import { describeRoutine } from '@shared/engine/combat/routines';
import { describeOtherRounds, FACTS_OF_KIND, factsOf, joinRemarks } from '@shared/engine/monsters/facts';
import type { Foe } from '@shared/model/campaign/creature';
import { foesOfGroup, type Group, specimenOf } from '@shared/model/campaign/encounter';
import { hasPicture } from '@shared/model/campaign/pictures';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { Portrait } from '../ui/Icon';
import { classes } from '../ui/classes';

const BOXES_TOGETHER = 5;
const MOST_BOXES = 400;
const BOXES_IN_HALF_A_ROW = 15;
const FEW_CREATURES = 16;
const LONGEST_NAME_BESIDE_BOXES = 30;
/** A longer description follows the block, where it may run over a page. */
const LONGEST_NOTE_IN_BLOCK = 600;

export function Boxes({ count }: { count: number }): ReactElement {
  const boxes = Math.min(count, MOST_BOXES);
  return (
    <div className="boxes">
      {Array.from({ length: Math.ceil(boxes / BOXES_TOGETHER) }, (_, run) => (
        <span key={run}>
          {Array.from({ length: Math.min(BOXES_TOGETHER, boxes - run * BOXES_TOGETHER) }, (_, box) => (
            <i key={box} />
          ))}
        </span>
      ))}
      {count > boxes && `and ${grouped(count - boxes)} more`}
    </div>
  );
}

/** Its figures and attack as short phrases. */
function traitsOf({ sheet }: Ruleset, foe: Foe): string[] {
  return [...sheet.figures(foe).map(({ label, value }) => `${label} ${value}`), describeRoutine(sheet.attacksOf(foe))];
}

/** One kind's stat block, and a row of hit point boxes for each creature of it. */
export function KindBlock({ rules, group }: { rules: Ruleset; group: Group }): ReactElement {
  const { monster } = group;
  const foes = foesOfGroup(group);
  const usual = { ...specimenOf(monster), routine: foes.at(-1)?.routine ?? null };
  const usualTraits = traitsOf(rules, usual);
  const attacks = rules.sheet.attacksOf(usual);
  const effects = monster.specialAttacks ?? [...new Set(attacks.flatMap(({ effect }) => effect ?? []))].join('; ');
  // Experience may go by hit points, so that the creatures of one kind differ.
  const worths = foes.map((foe) => rules.experience.forMonster(foe));
  const xp = Math.max(...worths);
  const worth = [...new Set([Math.min(...worths), xp])].map((each) => grouped(each)).join(' to ');
  const facts = factsOf(monster).filter(([label]) => !['Morale', 'Filled in', ...FACTS_OF_KIND].includes(label));
  const stated = factsOf(monster).find(([label]) => label === 'Morale')?.[1];
  const morale = stated ?? rules.combat.unstatedMorale?.(monster);
  const notes = monster.notes && <p className="prose small">{monster.notes}</p>;
  const notesFit = (monster.notes?.length ?? 0) <= LONGEST_NOTE_IN_BLOCK;
  return (
    <>
      <section className={foes.length <= FEW_CREATURES ? 'kind short' : 'kind'}>
        <div className="stat-block">
          <header>
            <Portrait creature={usual} size={hasPicture(monster) ? 56 : 22} />
            <p className="name">
              {foes.length > 1 && `${grouped(foes.length)} `}
              <bdi>{foes.length > 1 ? plural(monster.name) : monster.name}</bdi>
            </p>
            <p className="small">
              {[monster.size, monster.alignment, xp > 0 && `${worth} XP${foes.length > 1 ? ' each' : ''}`]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </header>
          <p className="figures">
            {rules.sheet.figures(usual).map(({ label, value }) => (
              <span key={label}>
                {label} <b>{value}</b>
              </span>
            ))}
            <span>
              <b>{describeRoutine(attacks)}</b>
            </span>
          </p>
          {(effects || monster.specialDefenses) && (
            <p>
              <b>Special</b> {joinRemarks([effects, monster.specialDefenses, describeOtherRounds(monster, rules.time)])}
            </p>
          )}
          {morale && (
            <p>
              <b>Morale</b> {morale}
            </p>
          )}
          {monster.behaviour && (
            <p>
              <b>Behaviour</b> {monster.behaviour}
            </p>
          )}
          {facts.length > 0 && <p className="small">{facts.map((fact) => fact.join(' ')).join(' · ')}</p>}
          {notesFit && notes}
        </div>
        <div className="creatures">
          {foes.map((foe) => {
            const differences = traitsOf(rules, foe).filter((trait) => !usualTraits.includes(trait));
            return (
              <div
                key={foe.id}
                className={classes(
                  'creature',
                  (foe.hp > BOXES_IN_HALF_A_ROW || differences.length > 0) && 'long',
                  foe.name.length > LONGEST_NAME_BESIDE_BOXES && 'long long-named',
                )}
              >
                <p>
                  <bdi>{foe.name}</bdi>, <b>{foe.hp} hp</b>
                </p>
                <Boxes count={foe.hp} />
                <span className="small">{differences.join(' · ')}</span>
              </div>
            );
          })}
        </div>
      </section>
      {!notesFit && notes}
    </>
  );
}
