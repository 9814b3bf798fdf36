// Puts an agent's birth and death into words.
import { dequal } from 'dequal/lite';
import type { LifeEvent } from '../../runtime/population/life.ts';
import type { AgentId } from '../../runtime/population/population.ts';
import type { FullScene } from '../../scene/defaults.ts';

export function nameOf({ groups }: FullScene, { group, serial }: AgentId): string {
  return `${groups[group]?.id} ${serial}`;
}

export function describeLifeEvent(scene: FullScene, { type, agent, catcher, step }: LifeEvent): string {
  const what = catcher ? `was caught by ${nameOf(scene, catcher)}` : type === 'left' ? 'left' : 'comes';
  return `${nameOf(scene, agent)} ${what} at ${(step / scene.stepsPerSecond).toFixed(2)} s`;
}

/** Undefined unless its birth or its death shows that it is not there at a step. `lives` may have lost the oldest events. */
export function describeAbsence(
  scene: FullScene,
  agent: AgentId,
  lives: readonly LifeEvent[],
  step: number,
): string | undefined {
  const own = lives.filter((event) => dequal(event.agent, agent));
  const birth = own.find((event) => event.type === 'spawned' && event.step > step);
  const death = own.find((event) => event.type !== 'spawned' && event.step <= step);
  if (birth) return `Not here yet: ${describeLifeEvent(scene, birth)}.`;
  return death && `Gone: ${describeLifeEvent(scene, death)}.`;
}
