import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '@shared/engine/items/coins';
import { readCoins } from '@shared/engine/parsing/sums';
import type { Holdings } from '@shared/model/content/item';
import type { Id } from '@shared/model/fields';
import { useRules } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { commitWith, Field } from '../../ui/Field';

/** A character's or a hoard's coins, to type over. */
export function Purse({ holder, children }: { holder: Holdings & { id: Id }; children?: ReactNode }): ReactElement {
  const { coins } = useRules().items;

  return (
    <div className="wrap purse">
      {coins.map(({ name, short }) => (
        <label key={name} className="row" title={`${name}: type a number, or +20 or -5`}>
          <Field
            label={`Coins of ${name}`}
            value={formatCount(holder.coins[name] ?? 0)}
            onCommit={commitWith(
              (text) => readCoins(text, holder.coins[name] ?? 0),
              (count) => run({ type: 'gear/coins', id: holder.id, coin: name, count }),
            )}
          />
          <span className="muted">{short}</span>
        </label>
      ))}
      <span className="grow" />
      {children}
    </div>
  );
}
