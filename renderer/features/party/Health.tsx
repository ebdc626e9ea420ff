import type { ReactElement, ReactNode } from 'react';
import { fateOf } from '@shared/engine/combat/lineup';
import type { Character } from '@shared/model/campaign/creature';
import { useRules } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { Conditions } from '../../ui/Conditions';
import { asNumber, Field } from '../../ui/Field';

export function Health({ character, children }: { character: Character; children?: ReactNode }): ReactElement {
  return (
    <div className="wrap">
      <label className="row">
        <span className="muted">Hit points</span>
        <Field
          className="input number"
          label="Hit points now"
          value={character.hp}
          onCommit={asNumber((hp) => run({ type: 'creature/set-hit-points', ids: [character.id], hp }))}
        />
      </label>
      <span className="harm">{fateOf(useRules(), character)}</span>
      <Conditions creature={character} />
      <span className="grow" />
      {children}
    </div>
  );
}
