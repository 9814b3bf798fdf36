// What brains remember, as the fields of an exported agent. An agent has one brain, so brains can share a field.
import type { BrainPlan } from '../../plan/plan.ts';
import { Names } from '../names.ts';

function wordsFor(memory: string, { signals }: BrainPlan): string[] {
  const signal = signals.find(({ memories }) => memories.includes(memory));
  if (!signal) return [memory];
  const axis = signal.type === 'vector' ? [['x', 'y'][signal.memories.indexOf(memory)]!] : [];
  return [signal.name, 'signal', ...axis];
}

export class Memories {
  /** The fields that hold a list of numbers. */
  readonly lists: string[] = [];
  /** The memories that agents read of one another. */
  readonly overheard: readonly string[];
  private readonly fields = new Map<string, string>();
  private readonly names = new Names();

  constructor(brains: readonly BrainPlan[]) {
    this.overheard = [...new Set(brains.flatMap(({ think }) => think.overheard))];
    for (const brain of brains)
      for (const memory of brain.think.memories)
        if (!this.fields.has(memory)) this.fields.set(memory, this.names.take(...wordsFor(memory, brain)));
  }

  /** The fields that hold a number. */
  get numbers(): string[] {
    return [...this.fields.values()];
  }

  /** Undefined for a memory that no brain has, as of a node that is not wired. */
  pathOf(memory: string): string | undefined {
    const field = this.fields.get(memory);
    return field && `agent.${field}`;
  }

  /** Gives the new field's path. */
  addList(...words: readonly string[]): string {
    this.lists.push(this.names.take(...words));
    return `agent.${this.lists.at(-1)}`;
  }
}
