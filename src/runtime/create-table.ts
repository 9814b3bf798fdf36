import { type Field, type Row, type Table, type TableName, tableFields } from '../expr/tables.ts';

export function createTable<Name extends TableName>(name: Name, rows: number): Table<Name> {
  const columns = tableFields[name].map((field) => [field, new Float64Array(rows)]);
  return Object.fromEntries(columns) as Table<Name>;
}

export function tableOf<Name extends TableName>(name: Name, rows: readonly Row<Name>[]): Table<Name> {
  const table = createTable(name, rows.length);
  for (const field of Object.keys(table) as Field<Name>[]) table[field].set(rows.map((row) => row[field]));
  return table;
}
