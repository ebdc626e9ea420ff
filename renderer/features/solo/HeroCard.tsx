import { conditionName } from '@shared/engine/effects/conditions';
import { className } from '@shared/engine/party/classes';
import type { ReactElement } from 'react';
import { grouped } from '@shared/base/words';
import { shownName, withCount } from '@shared/engine/items/carrying';
import { formatCoins } from '@shared/engine/items/coins';
import { formatRounds } from '@shared/engine/time/clock';
import { movesOf } from '@shared/solo/moves';
import type { SoloState } from '@shared/solo/play';
import { showParty } from '../../state/party-view';
import { Button } from '../../ui/Button';
import { HitPoints } from '../../ui/HitPoints';
import { Portrait } from '../../ui/Icon';
import { makeMove } from './actions';

export function HeroCard({ state }: { state: SoloState }): ReactElement {
  const { hero, rules } = state;
  const { prepared, cast } = hero.spells;
  const spells = prepared.map((id, index) => ({
    name: rules.spells.find((spell) => spell.id === id)?.name.toLowerCase() ?? id,
    spent: prepared.slice(0, index).filter((each) => each === id).length < cast.filter((each) => each === id).length,
  }));
  const asides = movesOf(state).filter(({ aside }) => aside);
  return (
    <section className="panel" aria-label="Character">
      <div className="scroll stack padded solo-hero" tabIndex={0}>
        <header className="row">
          <Portrait creature={hero} size={34} />
          <div className="grow">
            <h2 className="title">{hero.name}</h2>
            <p className="muted small">
              {className(rules.party, hero.classId)} {hero.level} · {grouped(hero.xp)} XP
            </p>
          </div>
        </header>
        <div className="row">
          <span className="grow">
            {rules.sheet.armorLabel(hero)} · {rules.movement.feetPerRound(hero)} ft a round
          </span>
          <HitPoints creature={hero} />
        </div>
        <div className="wrap">
          {hero.conditions.map(({ name, rounds }, index) => (
            <span key={index} className="chip">
              {conditionName(rules, name)}
              {rounds !== null && `, ${formatRounds(rounds, rules.time)}`}
            </span>
          ))}
        </div>
        {asides.length > 0 && (
          <ul className="solo-asides" aria-label="At hand">
            {asides.map(({ key, label, hint, objection }) => (
              <li key={key}>
                <button type="button" disabled={objection !== undefined} onClick={() => makeMove(key)}>
                  {label} <span className="muted small">{objection ?? hint}</span>
                </button>
              </li>
            ))}
          </ul>
        )}
        {spells.length > 0 && <h3 className="caption">Spells</h3>}
        <ul>
          {spells.map(({ name, spent }, index) => (
            <li key={index}>{spent ? <s className="muted">{name}</s> : name}</li>
          ))}
        </ul>
        <h3 className="caption">Carried</h3>
        <ul>
          {hero.gear.map((item) => (
            <li key={item.id}>
              {withCount(shownName(item), item.count)} {item.worn && <span className="muted small">in use</span>}
            </li>
          ))}
          <li>{formatCoins(hero, rules.items)}</li>
        </ul>
        <Button compact onClick={() => showParty('Sheet', hero.id)}>
          Open the whole sheet
        </Button>
      </div>
    </section>
  );
}
