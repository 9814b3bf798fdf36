import { type Table, type TableName, tableFields } from '../expr/tables.ts';

export function createTable<Name extends TableName>(name: Name, rows: number): Table<Name> {
  const columns = tableFields[name].map((field) => [field, new Float64Array(rows)]);
  return Object.fromEntries(columns) as Table<Name>;
}

/** A table with a row for each item. */
export function tableOf<Name extends TableName>(
  name: Name,
  items: readonly Readonly<Record<keyof Table<Name>, number>>[],
): Table<Name> {
  const table = createTable(name, items.length);
  for (const field of Object.keys(table) as (keyof Table<Name>)[]) {
    table[field].set(items.map((item) => item[field]));
  }
  return table;
}
