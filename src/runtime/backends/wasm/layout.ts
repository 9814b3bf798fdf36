// How the kernels' data lies in memory. A struct holds its structs in line, and for each array the address of that.

/** An array starts with its length and its capacity. Address 0 is an empty array. */
export const ARRAY_HEADER = 8;
/** The size of an address, an Int or a boolean. */
export const WORD = 4;
/** An array's items are 2 to this power bytes long. */
export const SHIFT = { Float64Array: 3, Int32Array: 2 } as const;

/** The size of two lanes. */
export const SLOT = 16;
/** The addresses at which the running routine may keep values. The empty array comes before them, and the heap after. */
export const SLOTS = { start: SLOT, end: 2 ** 18 };

/** A field's offset, and its type or the name of its struct. Lists of structs are left out. */
export type FieldLayout = readonly [offset: number, type: string];
export type StructLayout = Readonly<Record<string, FieldLayout>>;
