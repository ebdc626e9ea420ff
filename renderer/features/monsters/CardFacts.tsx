import { Fragment, type ReactElement, type ReactNode, useMemo } from 'react';
import { formatDice } from '@shared/dice/expression';
import { chanceOfHolding, describeMorale, type Morale, MORALE_SCALES, moraleOn } from '@shared/engine/combat/morale';
import { describeRoutine } from '@shared/engine/combat/routines';
import { findSpell } from '@shared/engine/effects/spells';
import { FACTS_OF_KIND, factsOf, powersOf } from '@shared/engine/monsters/facts';
import { headsLost } from '@shared/engine/monsters/heads';
import { ruleFieldsOf } from '@shared/engine/monsters/rule-fields';
import { STATED } from '@shared/export/fields';
import { notAppliedOf } from '@shared/import/monsters/powers';
import type { Foe } from '@shared/model/campaign/creature';
import { hitPointDice } from '@shared/model/content/hit-dice';
import { useRules } from '../../state/campaign-store';
import { Rollable } from '../../ui/Button';
import { DiceText } from '../../ui/DiceText';
import { namesTreasureType, RollTreasure } from '../items';

function MoraleOdds({ morale }: { morale: Morale }): ReactElement {
  const others = MORALE_SCALES.filter((scale) => scale !== morale.scale && scale !== 'percent');
  const elsewhere = others.map((scale) => describeMorale(moraleOn(scale, morale))).join(' or ');
  return (
    <span className="muted" title={`In a game with other dice: ${elsewhere}`}>
      {morale.scale !== 'percent' && ` · stands firm ${Math.round(100 * chanceOfHolding(morale))}% of the time`}
    </span>
  );
}

function Facts({ lines }: { lines: readonly (readonly [label: string, value: ReactNode])[] }): ReactElement {
  return (
    <dl className="card-facts small">
      {lines.map(([label, value], at) => (
        <Fragment key={at}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function CardFacts({ foe, brief, onMorale }: { foe: Foe; brief: boolean; onMorale: () => void }): ReactElement {
  const { sheet, items } = useRules();
  const { name, monster } = foe;
  const shown = (label: string, text: string): ReactNode => {
    // In "D12 W13" the D stands for death, so it must not become a die.
    if (label === 'Saves as') return text;
    if ((label === 'Treasure' || label === 'Lair treasure') && namesTreasureType(text, items))
      return <RollTreasure inline types={text} name={name} />;
    if (label !== 'Morale' || !monster.morale)
      return <DiceText text={text} label={`${name}, ${label.toLowerCase()}`} />;
    return (
      <>
        <Rollable onClick={onMorale}>{text}</Rollable>
        {!brief && <MoraleOdds morale={monster.morale} />}
      </>
    );
  };
  const lost = headsLost(foe);
  const stated = factsOf(monster)
    .filter(([label]) => !brief || !FACTS_OF_KIND.includes(label))
    .map(
      ([label, text]) =>
        [label, label === 'Heads' && lost > 0 ? `${(monster.heads ?? 0) - lost} left of ${text}` : text] as const,
    );
  const facts = brief
    ? stated
    : [
        ['Hit points', formatDice(hitPointDice(monster))] as const,
        ...stated.filter(([label]) => label !== 'Converted'),
      ];
  const lines = facts.map(([label, text]) => [label, shown(label, text)] as const);

  // A ruleset with no armour class sets these aside, but they still have to be seen to be checked.
  const setAside = !brief && !sheet.figures(foe).some(({ stat }) => stat === 'armorClass');
  const armorClass = STATED.armorClass(monster);
  const written =
    setAside &&
    [armorClass && `AC ${armorClass}`, monster.routines.map(describeRoutine).join(' or ')].filter(Boolean).join('; ');
  return <Facts lines={written ? [...lines, ['In its pack', written]] : lines} />;
}

/** The fields that the rules read, with those that were guessed marked. */
export function CardRuleFields({ foe: { monster } }: { foe: Foe }): ReactElement {
  const lines = ruleFieldsOf(monster).map(({ label, text, isGuessed }) => {
    const shown = (
      <>
        {text}
        {isGuessed && <span className="muted"> (guessed)</span>}
      </>
    );
    return [label, shown] as const;
  });
  return (
    <div className="card-powers">
      <p className="caption">As spells and weapons treat it</p>
      <Facts lines={lines} />
    </div>
  );
}

export function CardPowers({ foe: { name, monster } }: { foe: Foe }): ReactElement {
  const lines = powersOf(monster, useRules().time).map(
    ([label, text]) => [label, <DiceText key={label} text={text} label={`${name}, ${label.toLowerCase()}`} />] as const,
  );
  const rules = useRules();
  const notApplied = useMemo(() => {
    const { once = [], atWill = [] } = monster.spells ?? {};
    const lacking = [...new Set([...once, ...atWill])].filter((spell) => !findSpell(rules, spell));
    const spells = `Spells that ${rules.name} lacks: ${lacking.map((spell) => spell.split('/').at(-1)).join(', ')}`;
    return [...notAppliedOf(monster), ...(monster.finePoints ?? []), ...(lacking.length > 0 ? [spells] : [])];
  }, [monster, rules]);
  return (
    <>
      {lines.length > 0 && (
        <div className="card-powers">
          <p className="caption">Powers that Lanthorn applies</p>
          <Facts lines={lines} />
        </div>
      )}
      {notApplied.length > 0 && (
        <div className="card-powers">
          <p className="caption">Not applied: yours to rule on</p>
          <p className="small">{notApplied.join(' · ')}</p>
        </div>
      )}
    </>
  );
}
