// Reads agents' states out of their memories. `index` is an agent's place in its group.
import { isTurnOf, strideAt } from '../kernels/search/turns.ts';
import { type BrainPlan, type Machine, stateIndex } from '../plan/plan.ts';
import type { RunningGroup } from './running-group.ts';
import type { World } from './world.ts';

export function machineMemory(
  { memories }: RunningGroup,
  machine: Machine,
  part: keyof Machine['memories'],
  index: number,
): number {
  return memories.get(machine.memories[part])?.[index] ?? 0;
}

/** The place of its state in the machine's list, or -1 while that is nested in a state that is not active. */
export function stateIn(group: RunningGroup, machine: Machine, index: number): number {
  const code = machineMemory(group, machine, 'state', index);
  return code === 0 && machine !== group.brain.outermost ? -1 : stateIndex(machine, code);
}

/** An agent's state in its brain's outermost States node, if the brain has one. */
export function stateName(group: RunningGroup, index: number): string | undefined {
  const { outermost } = group.brain;
  return outermost?.states[stateIn(group, outermost, index)]?.name;
}

/** Whether any States node of its brain has it in a state of this name. */
export function isInState(group: RunningGroup, index: number, name: string): boolean {
  return group.brain.machines.some((machine) => machine.states[stateIn(group, machine, index)]?.name === name);
}

/** By States node of a brain: how many of that brain's agents are in each state. */
export function stateCountsOf({ groups }: World, brain: BrainPlan): Map<string, number[]> {
  const driven = groups.filter((group) => group.brain.id === brain.id);
  const countsIn = (machine: Machine): number[] => {
    const counts = machine.states.map(() => 0);
    for (const group of driven) {
      for (let index = 0; index < group.end - group.first; index++) {
        const state = stateIn(group, machine, index);
        if (state >= 0) counts[state]!++;
      }
    }
    return counts;
  };
  return new Map(brain.machines.map((machine) => [machine.id, countsIn(machine)]));
}

/** Whether it took a transition in the step that has just ended. */
export function hasJustEntered(
  { steps, tables }: World,
  group: RunningGroup,
  machine: Machine,
  index: number,
): boolean {
  const stride = strideAt(steps - 1, tables.groups.thinkEvery[group.binding.group]!);
  const hasThought = isTurnOf(tables.agents.serial[group.first + index]!, steps - 1, stride);
  return hasThought && machineMemory(group, machine, 'hasBegun', index) === 0 && stateIn(group, machine, index) >= 0;
}
