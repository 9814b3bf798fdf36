// An export's brains, each as a method that makes a group think.
import type { BrainPlan } from '../../plan/plan.ts';
import { namingOf } from '../brain/naming.ts';
import { printProgram } from '../brain/print-program.ts';
import { int } from '../coder.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { GROUP } from './parameters.ts';
import { noteEntering } from './states.ts';

export interface Think {
  readonly brain: BrainPlan;
  readonly name: string;
  readonly lines: Lines;
}

/** The agents whose turn it is, in the order that suits the searches if there are any. */
function forEachDue({ coder, periods, searchesAnything }: Subject, body: Lines): Lines {
  if (!searchesAnything) {
    const isDue = coder.call('isTurnOf', 'agent.serial', 'this.steps', 'stride');
    return coder.each(
      'Agent',
      'group.members',
      coder.when(coder.not(isDue), coder.dialect.statement('continue')),
      body,
    );
  }
  const turns = ['groupState.turns', 'agentTable'];
  const rows = ['groupState.first', 'groupState.end'];
  const agent = coder.element('this.agents', 'groupState.turns.due[turn]');
  return [
    coder.declare('dueCount', 'Int', coder.call('listTurns', ...turns, ...rows, 'this.steps', 'stride')),
    coder.run('orderTurns', ...turns, 'dueCount', 'stride', 'group.radius', ...periods),
    coder.count('turn', int(0), 'dueCount', coder.declare('agent', { struct: 'Agent' }, agent), body),
  ];
}

function thinkBody(subject: Subject, brain: BrainPlan): Lines {
  const { coder, periods } = subject;
  const { shared, body } = printProgram(brain.think, namingOf(brain), subject);
  const sensesOwn = brain.think.sources.some((source) => source.table === 'agents' && source.groups === 'own');
  return [
    coder.declare('stride', 'number', coder.call('strideAt', 'this.steps', 'group.thinkEvery')),
    coder.set('group.sinceThink', coder.op(coder.call('stepsSinceThink', 'this.steps', 'stride'), '*', 'this.dt')),
    sensesOwn && [
      coder.run('clearPoints', 'groupState.mates', ...periods),
      coder.run('addPoints', 'groupState.mates', 'groupState.first', 'groupState.end'),
    ],
    shared,
    '',
    forEachDue(subject, [body, noteEntering(subject, brain)]),
  ];
}

export function thinksOf(subject: Subject): Think[] {
  const { coder, brains } = subject;
  return brains.map((brain) => {
    const name = brains.length > 1 ? coder.takeName('think', brain.id) : 'think';
    const comment = [
      `The brain "${brain.id}". All think on the first step, and after that a group's agents take turns.`,
    ];
    const write = (): Lines => thinkBody(subject, brain);
    return { brain, name, lines: coder.method({ name, access: 'private', parameters: [GROUP], comment }, write) };
  });
}
