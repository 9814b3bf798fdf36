// An export's contacts. The kernel works on the tables, so each agent is copied there and back.

import { int } from '../coder.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { MOTION } from './parameters.ts';

/** A bounce depends on how hard the agent is pushing in this very step. */
const THOUGHT = ['steeringX', 'steeringY'];
const COUNTED = ['touching', 'contacts', 'jostled'];
const MEETINGS = 'this.collisions.contactLog.meetings';

const column = (name: string): string => `agentTable.${name}[agent.row]`;

/** For a driven agent that has moved. */
export function copyToContacts({ coder }: Subject): Lines {
  return [...MOTION, ...THOUGHT].map((name) => coder.set(column(name), `agent.${name}`));
}

export function copyFromContacts({ coder }: Subject, names = [...MOTION, ...COUNTED]): Lines {
  return names.map((name) => coder.set(`agent.${name}`, column(name)));
}

export function collideMethod(subject: Subject): Lines {
  const { coder, scene } = subject;
  const comment = ['Agents that are only sensed take part, but stay where the game has put them.'];
  return coder.method({ name: 'collide', access: 'private', parameters: [], comment }, () => [
    scene.tiles.rows.length > 0 && coder.run('unburyAgents', 'this.tiles', 'this.tables', 'this.collisions.agentCount'),
    coder.run('takeSolidGroups', 'this.collisions', 'this.tables'),
    coder.set('this.tooPacked', coder.not(coder.call('resolveContacts', 'this.collisions', 'this.tables'))),
    coder.each(
      'Group',
      'this.groups',
      coder.when('group.isDriven', coder.run('this.settle', 'group')),
      coder.when(coder.not('group.isDriven'), coder.each('Agent', 'group.members', copyFromContacts(subject, COUNTED))),
    ),
    coder.count(
      'index',
      int(0),
      `${MEETINGS}.count`,
      coder.run('this.noteContact', `${MEETINGS}.pairs[index].first`, `${MEETINGS}.pairs[index].second`),
    ),
  ]);
}
