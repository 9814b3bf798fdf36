// The mover, as methods of an export.

import { Self } from '../../expr/agent/self.ts';
import { agentRow, readAgentVector } from '../../expr/read.ts';
import { no } from '../../expr/scalar.ts';
import { headingWrites, moveWrites, settleWrites, traitsOf, turnWrites, wrapWrites } from '../../plan/mover.ts';
import { programOf } from '../../plan/program.ts';
import type { Write } from '../../plan/writes.ts';
import { hasCars } from '../../scene/defaults.ts';
import { oneOrigin } from '../brain/naming.ts';
import { printProgram } from '../brain/print-program.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { copyFromContacts, copyToContacts } from './colliding.ts';
import { AGENT, GROUP } from './parameters.ts';

/** Only where there are cars does a heading depend on the agent's group. */
export function faceCall({ coder, scene }: Subject, group: string): string {
  return coder.run('this.face', 'agent', ...(hasCars(scene) ? [group] : []));
}

export function moverMethods(subject: Subject): Lines {
  const { coder, wraps, contents } = subject;
  const self = new Self(traitsOf(subject.scene));
  const printed = (name: string, writes: readonly Write[]): ReturnType<typeof printProgram> =>
    printProgram(programOf(writes), oneOrigin(name), subject);
  const ofAgent = (name: string, comment: string, writes: readonly Write[], parameters = [AGENT]): Lines =>
    coder.method({ name, access: 'private', parameters, isConst: true, comment: [comment] }, () => {
      const { shared, body } = printed(name, writes);
      return [shared, body];
    });
  /** `around` adds to what is done for each agent. */
  const ofGroup = (name: string, comment: string, writes: readonly Write[], around = (body: Lines) => body): Lines =>
    coder.method({ name, access: 'private', parameters: [GROUP], comment: [comment] }, () => {
      const { shared, body } = printed(name, writes);
      return [shared, coder.each('Agent', 'group.members', around(body))];
    });

  const force = readAgentVector('steering', agentRow).limit(self.maxForce);
  const limiting: Write[] = [
    { to: { memory: 'forceX' }, value: force.x.term },
    { to: { memory: 'forceY' }, value: force.y.term },
  ];
  const afterMove = (): Lines =>
    contents.hasContacts
      ? copyToContacts(subject)
      : [faceCall(subject, 'group'), wraps && coder.run('this.wrap', 'agent')];
  return [
    ofGroup('limit', 'Cuts their steering down to the force that their body has.', limiting),
    ofGroup('move', 'Limits their steering too, and moves them by it.', [...limiting, ...moveWrites(self)], (body) => [
      body,
      afterMove(),
    ]),
    ofAgent(
      'face',
      'Turns its heading to its velocity.',
      headingWrites(self, no),
      self.hasCars ? [AGENT, GROUP] : [AGENT],
    ),
    ofGroup('turn', 'Turns them to where they should look.', turnWrites(self, subject.gazes)),
    contents.hasContacts
      ? ofGroup('settle', 'Ends their step, once contacts have had their say.', settleWrites(self), (body) => [
          copyFromContacts(subject),
          body,
        ])
      : wraps && ofAgent('wrap', 'Brings it in at the other edge.', wrapWrites(self)),
  ];
}
