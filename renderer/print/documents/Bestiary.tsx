import type { ReactElement } from 'react';
import { counted } from '@shared/base/words';
import type { BestiarySheet } from '@shared/ipc/library';
import { rulesOf } from '@shared/rules/registry';
import { byName, MonsterBlock } from '../MonsterBlock';

export default function Bestiary({
  sheet: { title, credit, playedBy, monsters },
}: {
  sheet: BestiarySheet;
}): ReactElement {
  const rules = rulesOf(playedBy);
  return (
    <article className="sheet">
      <header>
        <h1>{title}</h1>
        <p className="small">
          {counted(monsters.length, 'monster')} for {rules.name}.
        </p>
        {credit && <p className="small prose">{credit}</p>}
      </header>
      <div className="monster-blocks">
        {byName(monsters).map((monster) => (
          <MonsterBlock key={monster.id} rules={rules} monster={monster} />
        ))}
      </div>
    </article>
  );
}
