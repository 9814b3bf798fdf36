import { wavesBy } from '../kernels/life/waves.ts';
import { type FullGroup, type FullScene, type FullSpawner, groupSize } from './defaults.ts';
import type { Group } from './scene.ts';

/** How many agents a spawner brings in so many seconds, if no wave is cut short. */
function spawnedWithin({ count, start, every, waves }: FullSpawner, seconds: number): number {
  return count > 0 ? count * wavesBy(seconds, start, every, waves) : 0;
}

/** How many agents a group can have had in all after so many seconds, counting those that it starts with. */
export function bornWithin(group: FullGroup, seconds: number): number {
  return group.spawners.reduce((total, spawner) => total + spawnedWithin(spawner, seconds), groupSize(group));
}

/** The most agents that a group can have at once in so many seconds, with none added by a game or a player. */
export function peakSize(group: FullGroup, seconds = Infinity): number {
  return Math.max(groupSize(group), Math.min(group.most, bornWithin(group, seconds)));
}

export function peakAgentCount({ groups }: FullScene, seconds = Infinity): number {
  return groups.reduce((total, group) => total + peakSize(group, seconds), 0);
}

/** Whether a wave is due after one time and up to another. */
export function isWaveDue(groups: readonly FullGroup[], after: number, until: number): boolean {
  return groups.some((group) => bornWithin(group, until) > bornWithin(group, after));
}

/** Whether its agents are things that stay where they are put, such as food. A player can place those. */
export function isPlaceable({ brain, maxSpeed }: FullGroup): boolean {
  return brain === undefined || maxSpeed === 0;
}

/** The group at a place in the list, or if that has no brain the first that has one. */
export function steeringGroupFor(groups: readonly Pick<Group, 'brain'>[], index: number): number {
  const first = groups.findIndex(({ brain }) => brain !== undefined);
  return groups[index]?.brain === undefined && first >= 0 ? first : index;
}

/** The last serial number that an agent of a group can have. */
export function lastSerialOf(group: FullGroup): number {
  return (isPlaceable(group) ? Infinity : bornWithin(group, Infinity)) - 1;
}

export function hasSpawners({ groups }: FullScene): boolean {
  return groups.some(({ spawners }) => spawners.length > 0);
}
