// A routine's binding in memory: a row of words. `WasmBackend` writes it, and the routine reads it.
import type { Program } from '../../../plan/program.ts';
import { WORD } from './layout.ts';

/** The first three are the addresses of structs. `asksGame` is 1 while the game has a ray cast. */
export const BINDING = { tables: 0, avoider: WORD, barriers: 2 * WORD, asksGame: 3 * WORD, constants: 4 * WORD };

/** The offsets at which its three lists start. They follow the program's own. */
export function bindingLayout({
  memories,
  overheard,
  sources,
}: Program): Record<'memories' | 'overheard' | 'searches' | 'size', number> {
  const start = BINDING.constants + WORD;
  const afterMemories = start + memories.length * WORD;
  const afterOverheard = afterMemories + overheard.length * WORD;
  return {
    memories: start,
    overheard: afterMemories,
    searches: afterOverheard,
    size: afterOverheard + sources.length * WORD,
  };
}
