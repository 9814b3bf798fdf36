// Gives each field of the kernels' structs its place in memory.
import type { Expression, KernelTree, Type } from '../../../src/export/engine/tree.ts';
import { WORD } from '../../../src/runtime/backends/wasm/layout.ts';

const ALIGNMENT = Float64Array.BYTES_PER_ELEMENT;

interface PlacedField {
  readonly name: string;
  readonly type: Type;
  readonly initial?: Expression;
  readonly offset: number;
}

export interface PlacedStruct {
  readonly size: number;
  readonly fields: readonly PlacedField[];
}

export function structOf(type: Type): string | undefined {
  return typeof type === 'object' && 'struct' in type ? type.struct : undefined;
}

const roundedUp = (offset: number, alignment: number): number => Math.ceil(offset / alignment) * alignment;

export function placeStructs({ structs }: KernelTree): Map<string, PlacedStruct> {
  const placed = new Map<string, PlacedStruct>();
  for (const { name, fields } of structs) {
    let end = 0;
    const withOffsets = fields.map((field) => {
      const inner = structOf(field.type);
      const size = inner ? placed.get(inner)!.size : field.type === 'number' ? ALIGNMENT : WORD;
      const offset = roundedUp(end, Math.min(size, ALIGNMENT));
      end = offset + size;
      return { ...field, offset };
    });
    placed.set(name, { size: roundedUp(end, ALIGNMENT), fields: withOffsets });
  }
  return placed;
}
