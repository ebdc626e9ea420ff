import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '@shared/base/errors';
import { formatCount, readCoins } from '@shared/engine/items/coins';
import type { Holdings } from '@shared/model/content/item';
import type { Id } from '@shared/model/fields';
import { useRules } from '../../state/campaign-store';
import { showError } from '../../state/notices';
import { run } from '../../state/requests';
import { Field } from '../../ui/Field';

/** A character's or a hoard's coins, to type over. */
export function Purse({ holder, children }: { holder: Holdings & { id: Id }; children?: ReactNode }): ReactElement {
  const { coins } = useRules().items;
  const count = (coin: string, text: string): Promise<unknown> | undefined => {
    try {
      return run({ type: 'gear/coins', id: holder.id, coin, count: readCoins(text, holder.coins[coin] ?? 0) });
    } catch (error) {
      showError(messageOf(error));
      return undefined;
    }
  };
  return (
    <div className="wrap purse">
      {coins.map(({ name, short }) => (
        <label key={name} className="row" title={`${name}: type a number, or +20 or -5`}>
          <Field
            label={`Coins of ${name}`}
            value={formatCount(holder.coins[name] ?? 0)}
            onCommit={(text) => count(name, text)}
          />
          <span className="muted">{short}</span>
        </label>
      ))}
      <span className="grow" />
      {children}
    </div>
  );
}
