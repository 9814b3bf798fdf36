import type { Int } from '../subset.ts';
import type { AgentTable } from '../tables.ts';
import { addPair, clearPairs, findPair, type Pair, PairList } from './pair-list.ts';

/** How close an agent has come to anything in a step. */
const CAME_NEAR: Int = 1;
const WAS_HIT: Int = 2;
/** In place of another agent's row: an obstacle, a wall or an edge. */
export const SCENERY: Int = -1;

/** Counts contacts. One starts with a hit, and lasts until the agent is clear of everything. */
export class ContactLog {
  marks: Int32Array = new Int32Array(0);
  /** One for each agent that has come near another in this step. */
  jostles: Int32Array = new Int32Array(0);
  /** While this is false, the three lists stay as they are. */
  listsMeetings = false;
  /** Those that met in the last step. Two agents that meet make a pair each. */
  meetings = new PairList();
  /** Those that have met and not yet parted: as of this step, and as of the one before. */
  touches = new PairList();
  touchesBefore = new PairList();
}

export function beginLog(contactLog: ContactLog): void {
  if (!contactLog.listsMeetings) return;
  const { touches, touchesBefore } = contactLog;
  const { pairs, count } = touches;
  clearPairs(touchesBefore);
  for (let index = 0; index < count; index++) addPair(touchesBefore, pairs[index]!.first, pairs[index]!.second, 0);
  clearPairs(touches);
  clearPairs(contactLog.meetings);
}

/** The agent is all but touching the other in this step, and may have hit it. */
export function noteTouch(contactLog: ContactLog, row: Int, other: Int, hit: boolean): void {
  const { marks, touches } = contactLog;
  if (marks[row] !== WAS_HIT) marks[row] = hit ? WAS_HIT : CAME_NEAR;
  if (!contactLog.listsMeetings || findPair(touches, row, other) >= 0) return;
  const isOld = findPair(contactLog.touchesBefore, row, other) >= 0;
  if (hit && !isOld) addPair(contactLog.meetings, row, other, 0);
  if (hit || isOld) addPair(touches, row, other, 0);
}

export function notePair(contactLog: ContactLog, pair: Pair, hit: boolean): void {
  const { first, second } = pair;
  noteTouch(contactLog, first, second < 0 ? SCENERY : second, hit);
  if (second < 0) return;
  noteTouch(contactLog, second, first, hit);
  contactLog.jostles[first] = 1;
  contactLog.jostles[second] = 1;
}

export function endLog(contactLog: ContactLog, agents: AgentTable, agentCount: Int): void {
  const { marks, jostles } = contactLog;
  const { touching, jostled, contacts } = agents;
  for (let row = 0; row < agentCount; row++) {
    jostled[row] = jostles[row]!;
    if (marks[row] === 0) {
      touching[row] = 0;
      continue;
    }
    if (marks[row] === WAS_HIT && touching[row] === 0) {
      touching[row] = 1;
      contacts[row]!++;
    }
    marks[row] = 0;
    jostles[row] = 0;
  }
}
