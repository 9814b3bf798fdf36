// The parameters that many of an export's methods take.
import type { Parameter } from '../dialect.ts';

export const AGENT: Parameter = { name: 'agent', type: { struct: 'Agent' } };
export const GROUP: Parameter = { name: 'group', type: { struct: 'Group' } };
export const ID: Parameter = { name: 'id', type: 'string' };
export const POINTS: Parameter = { name: 'points', type: 'ArrayLike' };

export function numbers(...names: readonly string[]): Parameter[] {
  return names.map((name) => ({ name, type: 'number' }));
}

/** The fields of an agent that `place` takes, and that a contact may change. */
export const MOTION = ['x', 'y', 'velocityX', 'velocityY'] as const;
