// The methods by which a game names a parameter, a signal or a target. One that is not wired to anything is passed over.
import { ownMemory } from '../../expr/state/own-places.ts';
import type { Parameter as BrainParameter, BrainPlan } from '../../plan/plan.ts';
import { type Code, whole } from '../code.ts';
import type { Value } from '../coder.ts';
import type { Parameter, Signature } from '../dialect.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { AGENT, ID, numbers } from './parameters.ts';

const NAME: Parameter = { name: 'name', type: 'string' };
const AXES = ['x', 'y'];

/** What a method does for one name. With a brain, it does so only for that brain's agents. */
interface NamedCase {
  readonly name: string;
  readonly brain?: BrainPlan;
  readonly lines?: Lines;
  readonly result?: Value;
}

/** The statements that go by the text in the parameter `key`, and fail if it is none of the names. */
export function byName(
  subject: Subject,
  key: string,
  noun: string,
  cases: readonly NamedCase[],
  gives?: 'number',
): Lines {
  const { coder } = subject;
  const testFor = ({ name, brain }: NamedCase): Code => {
    const isNamed = coder.op(key, '===', whole(`"${name}"`));
    const hasBrain = brain && subject.hasBrain('agent.group', brain);
    return hasBrain ? coder.op(isNamed, '&&', hasBrain) : isNamed;
  };
  const isOfAgent = subject.brains.length > 1 && cases.some(({ brain }) => brain);
  return [
    cases.map((one) => coder.when(testFor(one), one.lines, coder.give(one.result))),
    coder.dialect.fail(
      isOfAgent ? `This agent's brain has no ${noun}` : `There is no ${noun}`,
      coder.code(key).text,
      gives,
    ),
  ];
}

function signature(name: string, parameters: readonly Parameter[], comment: string): Signature {
  return { name, access: 'public', parameters, comment: [comment], isConst: parameters[0]?.name === 'agent' };
}

function parametersOf({ brains }: Subject): (BrainParameter & { readonly brain: BrainPlan })[] {
  return brains.flatMap((brain) => brain.parameters.map((parameter) => ({ ...parameter, brain })));
}

/** `values` are the names of the method's last parameters: one for a number, and two for a vector. */
function parameterSetters(subject: Subject, kind: '' | 'Vector', values: readonly string[]): Lines {
  const { coder, settings } = subject;
  const noun = kind ? 'vector parameter' : 'number parameter';
  const parameters = parametersOf(subject).filter(({ isVector }) => isVector === Boolean(kind));
  const given = (part: number): Code => coder.as('widen', values[part]!);
  const setShared = ({ brain, name }: (typeof parameters)[number]): Lines =>
    values.map((_, part) => {
      const path = settings.pathOf(brain.id, { node: name, input: 'value', within: kind ? [part] : [] });
      return path && coder.set(path, given(part));
    });
  const setOwn = ({ own, hasOwn }: BrainParameter): Lines =>
    subject.memories.pathOf(hasOwn) &&
    subject.remember({ ...Object.fromEntries(own.map((memory, part) => [memory, given(part)])), [hasOwn]: 1 });
  const isWired = ({ brain, name }: (typeof parameters)[number]): boolean =>
    brain.nodes.some((node) => node.id === name && node.wired.includes('value'));
  const names = [...new Set(parameters.filter((one) => !isWired(one)).map(({ name }) => name))];
  return [
    coder.method(
      signature(`set${kind}Parameter`, [NAME, ...numbers(...values)], 'For every agent that has no value of its own.'),
      () => {
        const cases = names.map((name) => ({
          name,
          lines: parameters.filter((one) => one.name === name).map(setShared),
        }));
        return byName(subject, 'name', parameters.some(isWired) ? `unwired ${noun}` : noun, cases);
      },
    ),
    coder.method(signature(`setOwn${kind}Parameter`, [AGENT, NAME, ...numbers(...values)], 'For one agent.'), () =>
      byName(
        subject,
        'name',
        noun,
        parameters.map((one) => ({ ...one, lines: setOwn(one) })),
      ),
    ),
  ];
}

function readSignalMethod(subject: Subject): Lines {
  const { coder, brains, memories } = subject;
  const cases = brains.flatMap((brain) =>
    brain.signals.flatMap((signal) =>
      signal.memories.map((memory, part) => ({
        name: signal.type === 'vector' ? `${signal.name}.${AXES[part]}` : signal.name,
        brain,
        result: (brain.think.memories.includes(memory) && memories.pathOf(memory)) || 0,
      })),
    ),
  );
  const agent: Parameter = { ...AGENT, type: { struct: 'Agent', isConst: true } };
  const comment = 'A yes or no is 1 or 0. Read a vector as "NAME.x" and "NAME.y".';
  return coder.method({ ...signature('readSignal', [agent, NAME], comment), result: 'number' }, () =>
    byName(
      subject,
      'name',
      cases.some(({ name }) => name.includes('.')) ? 'signal, or part of a vector signal, called' : 'signal',
      cases,
      'number',
    ),
  );
}

function ownTargetMethods(subject: Subject): Lines {
  const { coder, scene, memories } = subject;
  const forTargets = (isOwn: number, place: (axis: string) => Value): Lines => {
    const cases = scene.targets.map(({ id }) => {
      const memory = (part: 'isOwn' | 'x' | 'y'): string => ownMemory('target', id, part);
      const lines = (['x', 'y'] as const).map(
        (axis) => memories.pathOf(memory(axis)) && subject.remember({ [memory(axis)]: place(axis) }),
      );
      return { name: id, lines: [subject.remember({ [memory('isOwn')]: isOwn }), lines] };
    });
    return byName(subject, 'id', 'target', cases);
  };
  return [
    coder.method(
      signature('setOwnTarget', [AGENT, ID, ...numbers(...AXES)], 'Gives one agent its own place for a target.'),
      () => forTargets(1, (axis) => coder.as('widen', axis)),
    ),
    coder.method(signature('clearOwnTarget', [AGENT, ID], 'It goes by the shared target again.'), () =>
      forTargets(0, () => 0),
    ),
  ];
}

function triggerMethod(subject: Subject): Lines {
  const cases = (): NamedCase[] =>
    subject.brains.flatMap((brain) =>
      Array.from(brain.triggers, ([name, memory]) => ({ name, brain, lines: subject.remember({ [memory]: 1 }) })),
    );
  const fires = signature('trigger', [AGENT, NAME], "Fires a Trigger node, for that agent's next think.");
  const hasTriggers = subject.brains.some(({ triggers }) => triggers.size > 0);
  return hasTriggers && subject.coder.method(fires, () => byName(subject, 'name', 'trigger', cases()));
}

export function byNameMethods(subject: Subject): Lines {
  const cleared = (): NamedCase[] =>
    parametersOf(subject).map((one) => ({ ...one, lines: subject.remember({ [one.hasOwn]: 0 }) }));
  return [
    ownTargetMethods(subject),
    parameterSetters(subject, '', ['value']),
    parameterSetters(subject, 'Vector', AXES),
    subject.coder.method(signature('clearOwnParameter', [AGENT, NAME], "It goes by the brain's value again."), () =>
      byName(subject, 'name', 'parameter', cleared()),
    ),
    readSignalMethod(subject),
    triggerMethod(subject),
  ];
}
