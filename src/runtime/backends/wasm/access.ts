// How a routine gets at its binding: columns, searches and kernels.
import type { Source } from '../../../expr/term.ts';
import type { Program } from '../../../plan/program.ts';
import type { Destination } from '../../../plan/writes.ts';
import { numbered } from '../numbered.ts';
import { BINDING, type BindingLayout, bindingLayout } from './binding-layout.ts';
import { type Code, call, get, type ImportedFunction, i32, select } from './encoding.ts';
import { LAYOUTS, SIGNATURES } from './kernels.generated.ts';
import { SHIFT, type StructLayout, WORD } from './layout.ts';
import type { Registers } from './registers.ts';

/** As those of `Routine`, but that the binding is an address, and `rows` one too, or 0. */
export const PARAMETERS = { binding: 0, group: 1, firstRow: 2, first: 3, end: 4, rows: 5 };

export const IMPORTS: readonly ImportedFunction[] = Object.entries(SIGNATURES).map(([name, signature]) => ({
  name,
  ...signature,
}));
export type Imported = keyof typeof SIGNATURES;

export function callImport(name: Imported, ...args: Code[]): Code {
  return call(
    IMPORTS.findIndex((imported) => imported.name === name),
    args,
  );
}

/** Of a field, or of a field of a field. */
export function offsetOf(struct: string, ...path: string[]): number {
  const [field, ...rest] = path;
  if (field === undefined) return 0;
  const [offset, type] = (LAYOUTS as Record<string, StructLayout>)[struct]![field]!;
  return offset + offsetOf(type, ...rest);
}

/** From a row to its place in a column. */
export function bytesTo(row: Code): Code {
  return i32.shiftLeft(row, i32.constant(SHIFT.Float64Array));
}

/** A row that the column does not have becomes its first. What is read there is never used, but reading must not trap. */
export function bytesWithin(column: Code, row: Code): Code {
  return bytesTo(select(row, i32.constant(0), i32.lessUnsigned(row, i32.load(column))));
}

/** Each method gives an address, which is fetched once at the top of the routine. */
export class Access {
  private readonly program: Program;
  private readonly registers: Registers;
  private readonly lists: BindingLayout;
  private readonly memories: ReadonlyMap<string, number>;

  constructor(program: Program, registers: Registers) {
    this.program = program;
    this.registers = registers;
    this.lists = bindingLayout(program);
    this.memories = numbered(program.memories);
  }

  part(name: keyof typeof BINDING): Code {
    return this.word(BINDING[name]);
  }

  column(table: string, field: string): Code {
    return this.registers.address(`${table} ${field}`, () =>
      i32.load(this.part('tables'), offsetOf('Tables', table, field)),
    );
  }

  /** It is read by row, as a column is, though it starts at the group's first. */
  memory(name: string): Code {
    const start = (): Code => this.word(this.lists.memories + this.memories.get(name)! * WORD);
    return this.registers.address(`memory ${name}`, () => i32.subtract(start(), bytesTo(get(PARAMETERS.firstRow))));
  }

  destination(to: Destination): Code {
    if ('tap' in to) throw new Error('A probe runs as JavaScript.');
    return 'field' in to ? this.column('agents', to.field) : this.memory(to.memory);
  }

  /** Gives code, and not an address. */
  noteWritten(memory: string): Code {
    return i32.store(get(PARAMETERS.binding), i32.constant(1), this.lists.written + this.memories.get(memory)! * WORD);
  }

  overheard(name: string): Code {
    return this.word(this.lists.overheard + this.program.overheard.indexOf(name) * WORD);
  }

  search(source: Source): Code {
    return this.word(this.lists.searches + this.program.sources.indexOf(source) * WORD);
  }

  private word(offset: number): Code {
    return this.registers.address(`word ${offset}`, () => i32.load(get(PARAMETERS.binding), offset));
  }
}
