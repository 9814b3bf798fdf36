// An address names one value: BRAIN.NODE.INPUT, BRAIN.PARAMETER, or a path under `scene` with ids for list items.

import { definitionOf, isParameter } from '../../nodes/catalogue.ts';
import { defaultOf, type InputSpec, STRAIGHT_CURVE } from '../../nodes/input.ts';
import { fullScene } from '../../scene/defaults.ts';
import { isRecord, isVector, own, type Path, valueAt } from '../../values/json.ts';
import { ProjectError, quote, suggest } from '../../values/wording.ts';
import { fieldsOf, schemaAt, tupleLength } from '../file/schema-walk.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import type { Project } from '../model/project.ts';
import { sourceOf } from '../model/wires.ts';
import { linked } from '../subgraphs/link.ts';

export interface Place {
  readonly path: Path;
  /** With its default, if the file leaves it out. */
  readonly value: unknown;
  /** The list that the file leaves out, and must be given, for one of its items to be set. */
  readonly missingList?: Place;
  /** For a node's input, or a part of one. */
  readonly input?: { readonly path: Path; readonly spec: InputSpec; readonly graph: BrainGraph };
}

const COMPONENTS = ['x', 'y'];

export function refuse(address: string, cause: string): never {
  throw new ProjectError(`Cannot set ${quote(address)}. ${cause}`);
}

function refuseName(address: string, kind: string, word: string, names: readonly string[]): never {
  refuse(address, `There is no ${kind} ${quote(word)}.${suggest(word, names)}`);
}

function refuseWire(address: string, value: unknown): void {
  const from = sourceOf(value);
  if (from) refuse(address, `It is wired from ${quote(from.node)}, so it has no value of its own.`);
}

/** The place in a list that a word picks: a number, an id, or a vector's component. */
function indexIn(list: readonly unknown[], word: string, address: string): number {
  if (/^\d+$/.test(word))
    return Number(word) < list.length ? Number(word) : refuse(address, `That list has no item ${word}.`);
  const names = isVector(list) ? COMPONENTS : list.map((item) => (isRecord(item) ? item.id : undefined));
  const index = names.indexOf(word);
  const choices = (): string[] => names.filter((name) => typeof name === 'string');
  return index >= 0 ? index : refuseName(address, 'item', word, choices());
}

function intoList(project: Project, list: Place, word: string, address: string): Place {
  refuseWire(address, list.value);
  if (!Array.isArray(list.value)) refuse(address, `That value has no part ${quote(word)}.`);
  const index = indexIn(list.value, word, address);
  const missingList = list.missingList ?? (valueAt(project, list.path) === undefined ? list : undefined);
  return { ...list, path: [...list.path, index], value: list.value[index], missingList };
}

function resolveInScene(project: Project, words: readonly string[], address: string): Place {
  let place: Place = { path: ['scene'], value: fullScene(project) };
  for (const word of words) {
    const fields = fieldsOf(schemaAt(place.path));
    if (fields.length === 0 && isRecord(place.value)) {
      const value = own(place.value, word) ?? refuseName(address, 'item', word, Object.keys(place.value));
      place = { path: [...place.path, word], value };
    } else if (fields.length === 0) {
      place = intoList(project, place, word, address);
    } else {
      if (!fields.includes(word)) refuseName(address, 'field', word, fields);
      const path = [...place.path, word];
      const zeroVector = tupleLength(schemaAt(path)) ? [0, 0] : undefined;
      place = { path, value: valueAt(place.value, [word]) ?? zeroVector };
    }
  }
  if (place.path.at(-1) === 'id') refuse(address, 'An id cannot be changed by address.');
  if ([place.value].flat().some(isRecord))
    refuse(address, 'An address names one value, such as a number or a position.');
  return place;
}

function inputDefault(spec: InputSpec, project: Project): unknown {
  if (spec.kind === 'number') return defaultOf(spec, project.scene?.scale ?? 1);
  if (spec.kind === 'boolean') return spec.default;
  if (spec.kind === 'choice') return spec.options[0];
  if (spec.kind === 'curve') return STRAIGHT_CURVE;
  return spec.kind === 'vector' ? [0, 0] : undefined;
}

function resolveInBrain(project: Project, words: readonly string[], address: string): Place {
  const [brainId = '', nodeId, inputName, ...parts] = words;
  const { brains = [] } = linked(project);
  const brainIndex = brains.findIndex(({ id }) => id === brainId);
  const brain = brains[brainIndex] ?? refuseName(address, 'brain', brainId, ['scene', ...brains.map(({ id }) => id)]);
  const graph = BrainGraph.of(brain);
  const parameters = graph.nodes.filter(isParameter).map(({ id }) => id);
  const name = inputName ?? (parameters.includes(nodeId ?? '') ? 'value' : undefined);
  if (nodeId === undefined || name === undefined)
    refuse(
      address,
      `An input is addressed as BRAIN.NODE.INPUT, and a parameter as BRAIN.NAME.${suggest(nodeId ?? '', parameters)}`,
    );
  const node = graph.node(nodeId) ?? refuseName(address, 'node', nodeId, graph.ids);
  const nodePath = ['brains', brainIndex, 'nodes', graph.indexOf(nodeId)];
  if (name === 'muted' && parts.length === 0) return { path: [...nodePath, name], value: node.muted ?? false };

  const specs = definitionOf(node)?.inputs ?? refuse(address, `Its node's type, ${quote(node.type)}, is unknown.`);
  const spec = own(specs, name) ?? refuseName(address, 'input', name, [...Object.keys(specs), 'muted']);
  const path = [...nodePath, 'inputs', name];
  const whole: Place = {
    path,
    value: own(node.inputs, name) ?? inputDefault(spec, project),
    input: { path, spec, graph },
  };
  const place = parts.reduce((list, word) => intoList(project, list, word, address), whole);
  for (const part of [place.value].flat()) refuseWire(address, part);
  return place;
}

/** Throws a `ProjectError` when the address names no value. */
export function resolveAddress(project: Project, address: string): Place {
  if (typeof address !== 'string') refuse(address, 'An address is text, such as "scene.groups.mice.maxSpeed".');
  const words = address.split('.');
  return words[0] === 'scene'
    ? resolveInScene(project, words.slice(1), address)
    : resolveInBrain(project, words, address);
}
