// A routine's binding in memory: a row of words. `WasmBackend` writes it, and the routine reads it.
import type { Program } from '../../../plan/program.ts';
import { WORD } from './layout.ts';

/** The first three are the addresses of structs. */
export const BINDING = { tables: 0, avoider: WORD, barriers: 2 * WORD, constants: 3 * WORD };

/** The offsets at which its lists start. Each has its items in the order of the program's list. */
export interface BindingLayout {
  readonly memories: number;
  /** For each memory, a word that the routine sets to 1 if it writes it. */
  readonly written: number;
  readonly overheard: number;
  readonly searches: number;
  readonly size: number;
}

export function bindingLayout(program: Program): BindingLayout {
  const memories = BINDING.constants + WORD;
  const written = memories + program.memories.length * WORD;
  const overheard = written + program.memories.length * WORD;
  const searches = overheard + program.overheard.length * WORD;
  return { memories, written, overheard, searches, size: searches + program.sources.length * WORD };
}
