// A Signal with a tint colours its agent while it is on.
import type { World } from '../../runtime/world.ts';

const ON = 0.5;

/** For each of these agents, its colour as 0xRRGGBB plus one, or zero. Undefined when no signal has a tint. */
export function glowsOf({ groups, tables }: World, rows: Int32Array): Uint32Array | undefined {
  const tinted = groups.map(({ brain, memories }) =>
    brain.signals.flatMap(({ tint, type, memories: [memory = ''] }) =>
      tint && type !== 'vector' && memories.has(memory) ? [{ glow: glowOf(tint), values: memories.get(memory)! }] : [],
    ),
  );
  if (tinted.every(({ length }) => length === 0)) return undefined;
  return Uint32Array.from(rows, (row) => {
    if (row < 0) return 0;
    const group = tables.agents.group[row]!;
    return tinted[group]!.find(({ values }) => values[row - groups[group]!.first]! >= ON)?.glow ?? 0;
  });
}

function glowOf(color: string): number {
  const digits = color.length === 4 ? color.replace(/[^#]/g, '$&$&') : color;
  return Number.parseInt(digits.slice(1), 16) + 1;
}

export function colorOfGlow(glow: number): string {
  return `#${(glow - 1).toString(16).padStart(6, '0')}`;
}
