// The mover, as methods of an export.
import { agentRow, read, readAgentVector } from '../../expr/read.ts';
import { no } from '../../expr/scalar.ts';
import { Self } from '../../expr/self.ts';
import { moveWrites, settleWrites } from '../../plan/mover.ts';
import { programOf, type Write } from '../../plan/program.ts';
import { oneOrigin } from '../brain/naming.ts';
import { printProgram } from '../brain/print-program.ts';
import type { Signature } from '../dialect.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { AGENT, GROUP } from './parameters.ts';

/** Of the writes that settle an agent, the first two are of its heading, and any others wrap its position. */
const HEADING_WRITES = 2;

export function moverMethods(subject: Subject): Lines {
  const { coder, wraps, contents } = subject;
  const self = new Self(wraps);
  const printed = (name: string, writes: readonly Write[]): ReturnType<typeof printProgram> =>
    printProgram(programOf(writes), oneOrigin(name), subject);
  const ofAgent = (name: string, comment: string, writes: readonly Write[]): Lines =>
    coder.method({ name, access: 'private', parameters: [AGENT], isConst: true, comment: [comment] }, () => {
      const { shared, body } = printed(name, writes);
      const group = { struct: 'Group', isConst: true };
      return [coder.hasUsed('group') && coder.declare('group', group, 'this.groups[agent.group]'), shared, body];
    });

  const force = readAgentVector('steering', agentRow).limit(self.maxForce);
  const settling = settleWrites(self, no);
  const move: Signature = { name: 'move', access: 'private', parameters: [GROUP] };
  return [
    ofAgent('limit', 'Cuts its steering down to the force that its body has.', [
      { to: { memory: 'forceX' }, value: force.x.term },
      { to: { memory: 'forceY' }, value: force.y.term },
    ]),
    coder.method(move, () => {
      const { shared, body } = printed('move', moveWrites(self));
      const settles = !contents.hasContacts && [
        coder.run('this.face', 'agent'),
        wraps && coder.run('this.wrap', 'agent'),
      ];
      return [shared, coder.each('Agent', 'group.members', body, settles)];
    }),
    ofAgent('face', 'Turns its heading to its velocity.', settling.slice(0, HEADING_WRITES)),
    contents.hasContacts
      ? ofAgent(
          'settle',
          'Ends its step, once contacts have had their say.',
          settleWrites(self, read('agents', 'jostled', agentRow).above(0)),
        )
      : wraps && ofAgent('wrap', 'Brings it in at the other edge.', settling.slice(HEADING_WRITES)),
  ];
}
