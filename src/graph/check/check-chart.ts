// What is wrong with the states and the transitions of a States node.
import { CUES, chartOf, MOST_STATES, MOST_TRANSITIONS } from '../../nodes/states/chart.ts';
import { isRecord, type Path } from '../../values/json.ts';
import { quote, suggest } from '../../values/wording.ts';
import { idRefusal } from '../edit/rename.ts';
import { error, type Finding, warning } from '../model/problem.ts';
import type { GraphNode } from '../model/project.ts';

const TRANSITION_FIELDS = ['id', 'from', 'to', 'on'];
const TRANSITION_EXAMPLE = '{ "id": "spots", "from": ["patrol"], "to": "chase" }';

/** Gives a function that says why the next id of a list cannot be, if it cannot. */
function idChecker(): (id: unknown) => string | undefined {
  const taken: { id: string }[] = [];
  return (id) => {
    if (typeof id !== 'string') return `It needs an id in quotes, not ${quote(id)}.`;
    const refusal = idRefusal(id, taken);
    taken.push({ id });
    return refusal;
  };
}

function* checkTransition(
  transition: Record<string, unknown>,
  states: readonly string[],
  path: Path,
): Generator<Finding> {
  const { from, to, on = 'when' } = transition;
  const left: unknown[] = from === undefined ? [] : [from].flat();
  const whyNot = (state: unknown): string => `There is no state ${quote(state)}.${suggest(String(state), states)}`;
  for (const state of left.filter((name) => !states.includes(name as string))) {
    const meansAny = /^(any|\*)$/i.test(String(state));
    yield error([...path, 'from'], meansAny ? 'To leave any state, leave "from" out.' : whyNot(state));
  }
  if (from !== undefined && left.length === 0)
    yield warning([...path, 'from'], 'It leaves no state, so it is never taken.');
  if (to === undefined) yield error(path, 'It needs "to", the state that it enters.');
  else if (!states.includes(to as string)) yield error([...path, 'to'], whyNot(to));
  if (!CUES.some((cue) => cue === on))
    yield error([...path, 'on'], `It cannot be ${quote(on)}.${suggest(String(on), CUES)}`);
  for (const field of Object.keys(transition)) {
    if (TRANSITION_FIELDS.includes(field)) continue;
    const advice = CUES.some((cue) => cue === field)
      ? ` Write "on": "${field}" here, and its value as the input "${transition.id}/${field === 'after' ? field : 'when'}".`
      : suggest(field, TRANSITION_FIELDS);
    yield warning([...path, field], `A transition has no field ${quote(field)}, so it has no effect.${advice}`);
  }
}

/** `name` is that of the input, which is either list. */
export function* checkChart({ inputs = {} }: GraphNode, name: string, path: Path): Generator<Finding> {
  const list = inputs[name];
  const most = name === 'states' ? MOST_STATES : MOST_TRANSITIONS;
  if (!Array.isArray(list)) return yield error(path, `It must be a list in [ ], not ${quote(list)}.`);
  if (list.length > most) return yield error(path, `A States node has at most ${most} ${name}.`);
  const { states } = chartOf(inputs);
  if (name === 'states' && list.length === 0)
    yield warning(path, `It lists no state, so it has only ${quote(states[0])}.`);
  const faultOfId = idChecker();
  for (const [index, item] of list.entries()) {
    if (name === 'states') {
      const fault = faultOfId(item);
      if (fault) yield error([...path, index], fault);
    } else if (isRecord(item)) {
      const fault = faultOfId(item.id);
      if (fault) yield error([...path, index, 'id'], fault);
      yield* checkTransition(item, states, [...path, index]);
    } else {
      yield error([...path, index], `A transition is written ${TRANSITION_EXAMPLE}, not ${quote(item)}.`);
    }
  }
}
