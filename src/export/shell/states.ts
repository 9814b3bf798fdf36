// What an export tells a game of its agents' states.
import type { BrainPlan } from '../../plan/plan.ts';
import { int } from '../coder.ts';
import type { Lines } from '../lines.ts';
import { capitalised, Names } from '../names.ts';
import type { Subject } from '../subject.ts';
import { AGENT } from './parameters.ts';

const NO_STATE = 'None';

/** Those of the outermost States nodes, each once. */
function exportedStates({ brains }: Subject): string[] {
  return [...new Set(brains.flatMap(({ outermost }) => outermost?.states.map(({ name }) => name) ?? []))];
}

/** The members of the enum, of which the first is for an agent that has no state. Empty if the file has no events. */
export function stateMembers(subject: Subject): string[] {
  const names = new Names([NO_STATE]);
  const members = exportedStates(subject).map((state) => capitalised(names.take(state)));
  return subject.hasEvents ? [NO_STATE, ...members] : [];
}

/** The end of one agent's think. */
export function noteEntering({ coder, memories }: Subject, { outermost }: BrainPlan): Lines {
  const hasBegun = outermost && memories.pathOf(outermost.memories.hasBegun);
  return hasBegun && coder.when(coder.op(hasBegun, '===', 0), coder.run('this.noteEntered', 'agent'));
}

export function stateNumberMethod(subject: Subject): Lines {
  const { coder, brains, memories, scene } = subject;
  const names = exportedStates(subject);
  const give = (state: string): string => coder.give(int(names.indexOf(state) + 1));
  const ofBrain = ({ id, outermost }: BrainPlan): Lines => {
    if (!outermost) return [];
    const [first, ...others] = outermost.states;
    const [isInOne, ...isInOthers] = scene.groups.flatMap(({ brain }, row) =>
      brain === id ? [coder.op('agent.group', '===', int(row))] : [],
    );
    const code = memories.pathOf(outermost.memories.state)!;
    return coder.when(
      coder.op(isInOne!, '||', ...isInOthers),
      others.map((state) => coder.when(coder.op(code, '===', state.code), give(state.name))),
      give(first!.name),
    );
  };
  const parameters = [{ ...AGENT, type: { struct: 'Agent', isConst: true } }];
  const comment = ['A state is kept as a hash of its name.'];
  return (
    subject.hasEvents &&
    coder.method({ name: 'stateNumber', access: 'private', parameters, result: 'Int', isConst: true, comment }, () => [
      brains.map(ofBrain),
      coder.give(int(0)),
    ])
  );
}
