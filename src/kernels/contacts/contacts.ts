import { clamped, fillStart, lesser } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { Clearings, renumberClearings, sift } from './clearings.ts';
import { beginLog, ContactLog, endLog, noteTouch, SCENERY } from './contact-log.ts';
import { Crowd, collideCrowd } from './crowd.ts';
import { clearPairs, renumberPairs } from './pair-list.ts';
import { moveSurface, Surfaces, takeSurfaces } from './surfaces.ts';
import { isNearSurface, Sweeper, sweepBody } from './sweeper.ts';
import { quietSpeedOf, radiusOf, SLOP } from './tolerances.ts';

/** Corrects the mover's step: solid agents push one another, and then surfaces stop everyone. */
export class Contacts {
  surfaces = new Surfaces();
  crowd = new Crowd();
  clearings = new Clearings();
  sweeper = new Sweeper();
  contactLog = new ContactLog();
  agentCount: Int = 0;
  /** For each group, whether it was solid when it was last looked at. */
  wasSolid: Float64Array = new Float64Array(0);
  hasSolidGroup = false;
  rowsAfter: Int32Array = new Int32Array(0);
}

/** Call at the start, and when obstacles or walls have been replaced. */
export function takeLevel(
  contacts: Contacts,
  tables: Tables,
  periodX: number,
  periodY: number,
  hasSolidEdges: boolean,
): void {
  takeSurfaces(contacts.surfaces, tables, periodX, periodY);
  contacts.clearings.hasSolidEdges = hasSolidEdges;
  contacts.clearings.isStale = true;
  // Surfaces have other numbers now.
  clearPairs(contacts.crowd.pressed);
}

export function followObstacle(contacts: Contacts, row: Int, x: number, y: number): void {
  moveSurface(contacts.surfaces, row, x, y);
  contacts.clearings.isStale = true;
}

/** Call at the start, and when a group may have become solid or ceased to be. */
export function takeSolidGroups(contacts: Contacts, tables: Tables): void {
  const { solid } = tables.groups;
  const groupCount = solid.length;
  contacts.wasSolid = grown(contacts.wasSolid, groupCount);
  contacts.hasSolidGroup = false;
  let isChanged = false;
  for (let group = 0; group < groupCount; group++) {
    if (solid[group] !== 0) contacts.hasSolidGroup = true;
    if (solid[group] !== contacts.wasSolid[group]) isChanged = true;
    contacts.wasSolid[group] = solid[group]!;
  }
  if (!isChanged) return;
  fillStart(tables.agents.jostled, contacts.agentCount, 0);
  clearPairs(contacts.crowd.pressed);
}

/** Call at the start, and when agents have come or gone. `rowsBefore` has the row that each had, or -1 for a newcomer. */
export function takeAgents(contacts: Contacts, rowsBefore: Int32Array, count: Int): void {
  const { contactLog, agentCount: countBefore } = contacts;
  contacts.agentCount = count;
  contacts.rowsAfter = grown(contacts.rowsAfter, countBefore);
  contactLog.marks = grown(contactLog.marks, count);
  contactLog.jostles = grown(contactLog.jostles, count);
  renumberClearings(contacts.clearings, rowsBefore, count);
  if (contacts.crowd.pressed.count + contactLog.touches.count === 0) return;
  const { rowsAfter } = contacts;
  for (let row = 0; row < countBefore; row++) rowsAfter[row] = -1;
  for (let row = 0; row < count; row++) {
    if (rowsBefore[row]! >= 0) rowsAfter[rowsBefore[row]!] = row;
  }
  renumberPairs(contacts.crowd.pressed, rowsAfter);
  renumberPairs(contactLog.touches, rowsAfter);
}

function keptInside(coordinate: number, size: number, radius: number): number {
  const margin = lesser(radius, size / 2);
  return clamped(coordinate, margin, size - margin);
}

/** Solid edges are walls, which would as soon keep an agent out as in. Whether the body had to be moved. */
function bringInside(contacts: Contacts, tables: Tables): boolean {
  if (!contacts.clearings.hasSolidEdges) return false;
  const { body } = contacts.sweeper;
  const x = keptInside(body.x, tables.scene.width[0]!, body.radius);
  const y = keptInside(body.y, tables.scene.height[0]!, body.radius);
  if (Math.abs(x - body.x) + Math.abs(y - body.y) <= body.radius * SLOP) return false;
  body.x = x;
  body.y = y;
  return true;
}

/** Moves the sweeper's body over the agent's step. Whether it hit anything. */
function sweepAgent(contacts: Contacts, tables: Tables, row: Int): boolean {
  const { sweeper, surfaces, contactLog } = contacts;
  const { agents } = tables;
  sweeper.body.x = agents.startX[row]!;
  sweeper.body.y = agents.startY[row]!;
  sweeper.body.radius = radiusOf(tables, row);
  const startedOutside = bringInside(contacts, tables);
  const hit = sweepBody(sweeper, surfaces, tables.scene.dt[0]!) || startedOutside;
  if (hit) bringInside(contacts, tables);
  if (hit || (agents.touching[row] !== 0 && isNearSurface(sweeper, surfaces))) noteTouch(contactLog, row, SCENERY, hit);
  return hit;
}

function moveFreeAgent(contacts: Contacts, tables: Tables, row: Int): void {
  const { agents, groups } = tables;
  const { sweeper } = contacts;
  const { body } = sweeper;
  sweeper.bounce = groups.bounce[agents.group[row]! | 0]!;
  sweeper.quietSpeed = sweeper.bounce > 0 ? quietSpeedOf(tables, row) : 0;
  body.velocityX = agents.velocityX[row]!;
  body.velocityY = agents.velocityY[row]!;
  if (!sweepAgent(contacts, tables, row)) return;
  agents.x[row] = body.x;
  agents.y[row] = body.y;
  agents.velocityX[row] = body.velocityX;
  agents.velocityY[row] = body.velocityY;
}

/** The crowd has already settled its velocity. The sweep is the guarantee that it passes through no surface. */
function moveSolidAgent(contacts: Contacts, tables: Tables, row: Int): void {
  const { sweeper } = contacts;
  const { body } = sweeper;
  sweeper.bounce = 0;
  body.velocityX = contacts.crowd.travel.x[row]!;
  body.velocityY = contacts.crowd.travel.y[row]!;
  sweepAgent(contacts, tables, row);
  tables.agents.x[row] = body.x;
  tables.agents.y[row] = body.y;
}

/** False if solid agents are heaped too deeply. Nobody has been swept by then, so all are put back where they started. */
export function resolveContacts(contacts: Contacts, tables: Tables): boolean {
  const { surfaces, clearings, contactLog, agentCount } = contacts;
  const { agents, groups } = tables;
  beginLog(contactLog);
  if (!contacts.hasSolidGroup && surfaces.search.size === 0) {
    // What it touched may have just been taken away.
    fillStart(agents.touching, agentCount, 0);
    return true;
  }
  if (contacts.hasSolidGroup && !collideCrowd(contacts.crowd, surfaces, tables, contactLog, agentCount)) {
    for (let row = 0; row < agentCount; row++) {
      agents.x[row] = agents.startX[row]!;
      agents.y[row] = agents.startY[row]!;
    }
    return false;
  }
  const count = sift(clearings, surfaces, tables, agentCount);
  for (let index = 0; index < count; index++) {
    const row = clearings.sifted[index]!;
    if (groups.solid[agents.group[row]! | 0] === 0) moveFreeAgent(contacts, tables, row);
    else moveSolidAgent(contacts, tables, row);
  }
  endLog(contactLog, agents, agentCount);
  return true;
}
