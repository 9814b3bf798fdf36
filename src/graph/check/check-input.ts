import { definitionOf } from '../../nodes/catalogue.ts';
import { type InputSpec, MOST_CURVE_POINTS, type NumberInput } from '../../nodes/input.ts';
import { isRecord, isVector, own, type Path } from '../../values/json.ts';
import { quote, suggest } from '../../values/wording.ts';
import { color } from '../file/schema.ts';
import type { BrainGraph } from '../model/brain-graph.ts';
import { isInnerState, signalNames, stateNames } from '../model/minds.ts';
import { PortTypes } from '../model/port-types.ts';
import { error, type Finding, warning } from '../model/problem.ts';
import type { Project } from '../model/project.ts';
import { sourceOf, typeMismatch } from '../model/wires.ts';
import { namesAmong, type SceneNames } from './known-names.ts';

const WIRE_EXAMPLE = '{ "from": "node.output" }';

/** What a node's inputs may refer to. */
export interface Surroundings {
  readonly graph: BrainGraph;
  readonly names: SceneNames;
}

function heardStateFault(project: Project, state: unknown): string | undefined {
  if (isInnerState(project, String(state)))
    return `Others can tell only an agent's outermost state, and ${quote(state)} is not one.`;
  return namesAmong('state', stateNames(project)).fault(state);
}

function wireFault(value: Record<string, unknown>, spec: InputSpec, graph: BrainGraph): string | undefined {
  const from = sourceOf(value);
  if (!from) return `A wire is written ${WIRE_EXAMPLE}, not ${quote(value)}.`;
  const source = graph.node(from.node);
  if (!source)
    return `It is wired from ${quote(from.node)}, but there is no such node.${suggest(from.node, graph.ids)}`;
  const outputs = definitionOf(source)?.outputs;
  // An unknown node is reported once, on itself.
  if (!outputs) return undefined;
  const type = own(outputs, from.output);
  if (type) return typeMismatch((type === 'value' && PortTypes.of(graph).ofOutput(from)) || type, spec);
  return `The node ${quote(from.node)} has no output ${quote(from.output)}.${suggest(from.output, Object.keys(outputs))}`;
}

function numberFault(value: unknown, { min, max }: NumberInput): string | undefined {
  if (typeof value !== 'number' || !Number.isFinite(value)) return `It must be a number, not ${quote(value)}.`;
  if (min !== undefined && value < min) return `It must be at least ${min}, not ${value}.`;
  if (max !== undefined && value > max) return `It must be at most ${max}, not ${value}.`;
  return undefined;
}

function curveFault(points: unknown): string | undefined {
  if (!Array.isArray(points) || points.length < 2 || points.length > MOST_CURVE_POINTS || !points.every(isVector))
    return `It must be a list of 2 to ${MOST_CURVE_POINTS} points, each [x, y], not ${quote(points)}.`;
  if (points.flat().some((part) => part < 0 || part > 1)) return 'Each x and y must be from 0 to 1.';
  return points.some(([x], index) => x < (points[index - 1]?.[0] ?? 0))
    ? 'Its points must go from left to right.'
    : undefined;
}

function constantFault(value: unknown, spec: InputSpec, names: SceneNames): string | undefined {
  switch (spec.kind) {
    case 'number':
      return spec.orVector && isVector(value) ? undefined : numberFault(value, spec);
    case 'boolean':
      return typeof value === 'boolean' ? undefined : `It must be true or false, not ${quote(value)}.`;
    case 'choice':
      return spec.options.includes(value as string)
        ? undefined
        : `It cannot be ${quote(value)}.${suggest(String(value), spec.options)}`;
    case 'chart':
      return 'States and transitions decide the sockets of their node, so they have no address.';
    case 'stateName':
    case 'signalName':
    case 'formula':
      return typeof value === 'string' ? undefined : `It must be text in quotes, not ${quote(value)}.`;
    case 'color':
      return color.safeParse(value).success ? undefined : `It must be a colour such as "#d55e00", not ${quote(value)}.`;
    case 'curve':
      return curveFault(value);
    case 'vector':
    case 'vectors':
    case 'target':
      return isVector(value) ? undefined : `It must be [x, y] or a wire, ${WIRE_EXAMPLE}, not ${quote(value)}.`;
    case 'anything':
    case 'neighbours':
      return `It must be a wire, ${WIRE_EXAMPLE}, not ${quote(value)}.`;
    case 'targetName':
      return names.targets.fault(value);
    case 'path':
      return names.paths.fault(value);
    case 'field':
      return names.fields.fault(value);
    case 'groups': {
      const ids: unknown[] = value === '*' ? [] : [value].flat();
      return ids.map((id) => names.groups.fault(id)).find((fault) => fault !== undefined);
    }
  }
}

function* checkItem(value: unknown, spec: InputSpec, path: Path, { graph, names }: Surroundings): Generator<Finding> {
  const fault = isRecord(value) ? wireFault(value, spec, graph) : constantFault(value, spec, names);
  if (fault !== undefined) {
    yield error(path, fault);
  } else if (spec.kind === 'stateName' || spec.kind === 'signalName') {
    // It only matches nobody, so the run can go on.
    const stranger =
      spec.kind === 'stateName'
        ? heardStateFault(names.project, value)
        : namesAmong('signal', signalNames(names.project)).fault(value);
    if (stranger) yield warning(path, stranger);
  } else if (isRecord(value)) {
    for (const key of Object.keys(value)) {
      if (key !== 'from' && key !== 'unwired')
        yield warning([...path, key], `A wire has no field ${quote(key)}, so it has no effect.`);
    }
  }
}

export function* checkInput(value: unknown, spec: InputSpec, path: Path, around: Surroundings): Generator<Finding> {
  if (spec.kind !== 'vectors') {
    yield* checkItem(value, spec, path, around);
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* checkItem(item, spec, [...path, index], around);
  } else {
    yield error(path, `It must be a list in [ ], not ${quote(value)}.`);
  }
}
