import { wavesBy } from '../kernels/life/waves.ts';
import { type FullGroup, type FullScene, type FullSpawner, groupSize } from './defaults.ts';

/** How many agents a spawner brings in so many seconds, if no wave is cut short. */
export function spawnedWithin({ count, start, every, waves }: FullSpawner, seconds: number): number {
  return count > 0 ? count * wavesBy(seconds, start, every, waves) : 0;
}

/** The most agents that a group can have at once in so many seconds, with none added by a game or a player. */
export function peakSize(group: FullGroup, seconds = Infinity): number {
  const spawned = group.spawners.reduce((total, spawner) => total + spawnedWithin(spawner, seconds), 0);
  return Math.max(groupSize(group), Math.min(group.most, groupSize(group) + spawned));
}

export function hasSpawners({ groups }: FullScene): boolean {
  return groups.some(({ spawners }) => spawners.length > 0);
}
