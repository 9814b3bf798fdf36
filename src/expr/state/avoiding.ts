// A node's dealings with the kernel that keeps agents clear of one another.
import {
  CLEAR_CROWDING,
  CLEAR_DETOUR,
  CLEAR_IS_CHANGED,
  CLEAR_LEAN,
  CLEAR_SIGHT,
  CLEAR_WAITING,
  CLEAR_X,
  CLEAR_Y,
} from '../../kernels/avoidance/keep-clear.ts';
import type { Self } from '../agent/self.ts';
import { agentRow } from '../read.ts';
import { type Bool, Num, num } from '../scalar.ts';
import type { GroupChoice } from '../term.ts';
import { Vec } from '../vector.ts';
import type { NodeState } from './node-state.ts';

/** In the order in which the kernel takes them. */
const KEPT = {
  lean: CLEAR_LEAN,
  detour: CLEAR_DETOUR,
  waiting: CLEAR_WAITING,
  crowding: CLEAR_CROWDING,
  sight: CLEAR_SIGHT,
};

interface ClearVelocity {
  readonly velocity: Vec;
  /** Whether that is another than `next`. */
  readonly isChanged: Bool;
}

/** `next` is the velocity that the brain's force would give by the next think, and `wish` the one that it is after. */
export function clearVelocity(self: Self, state: NodeState, groups: GroupChoice, next: Vec, wish: Vec): ClearVelocity {
  const slot = num(self.takeSlot());
  const kept = Object.keys(KEPT).map((name) => state.recall(name));
  const choice = new Num({
    op: 'keepClear',
    searched: [{ table: 'agents', groups }, { table: 'obstacles' }, { table: 'walls' }],
    args: [agentRow, slot, next.x, next.y, wish.x, wish.y, ...kept].map(({ term }) => term),
  });
  const partOf = (part: number): Num => new Num({ op: 'clearPart', searched: [], args: [choice.term, num(part).term] });
  for (const [name, part] of Object.entries(KEPT)) state.keep(name, partOf(part));
  const velocity = new Vec(partOf(CLEAR_X), partOf(CLEAR_Y));
  state.drawRuledOut(self, choice, wish, velocity);
  return { velocity, isChanged: partOf(CLEAR_IS_CHANGED).above(0) };
}
