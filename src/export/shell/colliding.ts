// An export's contacts. The kernel works on the tables, so each agent is copied there and back.
import { int } from '../coder.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';

const MOVED = ['x', 'y', 'velocityX', 'velocityY'];
/** A bounce depends on how hard the agent is pushing in this very step. */
const THOUGHT = ['steeringX', 'steeringY'];
const COUNTED = ['touching', 'contacts', 'jostled'];
const SCENE_FIELDS = ['dt', 'width', 'height'];
const MEETINGS = 'this.collisions.contactLog.meetings';

export function collideMethod({ coder }: Subject): Lines {
  const comment = ['Agents that are only sensed take part, but stay where the game has put them.'];
  const column = (name: string): string => `agentTable.${name}[agent.row]`;
  const forDriven = (...body: Lines[]): Lines =>
    coder.each('Group', 'this.groups', coder.when('group.isDriven', coder.each('Agent', 'group.members', body)));
  return coder.method({ name: 'collide', access: 'private', parameters: [], comment }, () => [
    SCENE_FIELDS.map((name) => [
      coder.resize('resized', `sceneTable.${name}`, int(1)),
      coder.set(`sceneTable.${name}[0]`, `this.${name}`),
    ]),
    forDriven([...MOVED, ...THOUGHT].map((name) => coder.set(column(name), `agent.${name}`))),
    coder.run('takeSolidGroups', 'this.collisions', 'this.tables'),
    coder.set('this.tooPacked', coder.not(coder.call('resolveContacts', 'this.collisions', 'this.tables'))),
    coder.each(
      'Group',
      'this.groups',
      coder.each(
        'Agent',
        'group.members',
        COUNTED.map((name) => coder.set(`agent.${name}`, column(name))),
        coder.when(
          'group.isDriven',
          MOVED.map((name) => coder.set(`agent.${name}`, column(name))),
          coder.run('this.settle', 'agent'),
        ),
      ),
    ),
    coder.count(
      'index',
      int(0),
      `${MEETINGS}.count`,
      coder.run('this.noteContact', `${MEETINGS}.pairs[index].first`, `${MEETINGS}.pairs[index].second`),
    ),
  ]);
}
