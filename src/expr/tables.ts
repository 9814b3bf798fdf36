// The tables of the kernels, by name.
import { Tables } from '../kernels/tables.ts';

export type { Tables };
export type TableName = keyof Tables;
export type Table<Name extends TableName> = Tables[Name];
export type Field<Name extends TableName> = keyof Tables[Name] & string;
export type Row<Name extends TableName> = Readonly<Record<Field<Name>, number>>;

const EMPTY = new Tables();

export function fieldsOf<Name extends TableName>(name: Name): Field<Name>[] {
  return Object.keys(EMPTY[name]) as Field<Name>[];
}

function tableWith<Name extends TableName>(name: Name, columnOf: (field: Field<Name>) => Float64Array): Table<Name> {
  return Object.fromEntries(fieldsOf(name).map((field) => [field, columnOf(field)])) as unknown as Table<Name>;
}

export function createTable<Name extends TableName>(name: Name, rows = 0): Table<Name> {
  return tableWith(name, () => new Float64Array(rows));
}

export function tableOf<Name extends TableName>(name: Name, rows: readonly Row<Name>[]): Table<Name> {
  return tableWith(name, (field) => new Float64Array(rows.map((row) => row[field])));
}
