import type { House } from '../api/game';
import type { Market } from '../api/party';

/** Sells each row of a table that has a price. */
export function salesOf(house: House, tableId: string, building?: Market['building']): Market {
  const { table } = house.table(tableId);
  const wares = table.rows.flatMap(({ key, text, cells: { price } = {} }) =>
    typeof price === 'number' ? { id: key, name: text.slice(0, 200), price } : [],
  );
  return { tableId, title: table.name, wares, building };
}

/** Hires out each row of a table at its wage, with the price of any gear. `otherWages` are the columns of other races. */
export function hiringOf(house: House, tableId: string, otherWages: readonly string[] = []): Market {
  const reader = house.table(tableId);
  const { columns, rows, name: title } = reader.table;
  const wares = columns
    .filter(({ key }) => key === 'wage' || otherWages.includes(key))
    .flatMap(({ key: column, name: heading = column }) =>
      rows.flatMap(({ key, text }) => {
        const monthlyWage = reader.cell(key, column);
        if (typeof monthlyWage !== 'number') return [];
        const name = (column === 'wage' ? text : `${text} (${heading.toLowerCase()})`).slice(0, 200);
        return { id: `${key}/${column}`, name, price: reader.number(key, 'gear'), monthlyWage };
      }),
    );
  return { tableId, title, wares };
}
