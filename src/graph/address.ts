// An address names one value: BRAIN.NODE.INPUT, or a path under `scene` with ids for list items.
import { definitionOf } from '../nodes/catalogue.ts';
import type { InputSpec } from '../nodes/input.ts';
import { BrainGraph } from './brain-graph.ts';
import { checkFields } from './check-fields.ts';
import { checkInput, sceneNames } from './check-input.ts';
import { checkCounts, throwFirstError } from './check-project.ts';
import { fullScene } from './defaults.ts';
import { isRecord, isVector, own, type Path, valueAt, withValueAt } from './json.ts';
import { ProjectError } from './problem.ts';
import type { Project } from './project.ts';
import { fieldsOf, schemaAt, tupleLength } from './schema-walk.ts';
import { sourceOf } from './wires.ts';
import { quote, suggest } from './wording.ts';

const COMPONENTS = ['x', 'y'];

function refuse(address: string, cause: string): never {
  throw new ProjectError(`Cannot set ${quote(address)}. ${cause}`);
}

function refuseName(address: string, kind: string, word: string, names: readonly string[]): never {
  refuse(address, `There is no ${kind} ${quote(word)}.${suggest(word, names)}`);
}

function idOf(item: unknown): string | undefined {
  return isRecord(item) && typeof item.id === 'string' ? item.id : undefined;
}

/** The place in a list that a word picks: a number, an id, or a vector's component. */
function indexIn(list: readonly unknown[], word: string, address: string): number {
  if (/^\d+$/.test(word)) {
    return Number(word) < list.length ? Number(word) : refuse(address, `That list has no item ${word}.`);
  }
  const names = isVector(list) ? COMPONENTS : list.map(idOf);
  const index = names.indexOf(word);
  const choices = (): string[] => names.filter((name) => name !== undefined);
  return index >= 0 ? index : refuseName(address, 'item', word, choices());
}

function withSceneValue(project: Project, words: readonly string[], address: string, value: unknown): Project {
  const filled = { scene: fullScene(project) };
  let path: Path = ['scene'];
  // A vector that the file leaves out is written whole when one of its components is set.
  const valueOrDefault = (): unknown => valueAt(filled, path) ?? (tupleLength(schemaAt(path)) && [0, 0]);
  let edited = project;
  for (const word of words) {
    const here = valueOrDefault();
    if (Array.isArray(here)) {
      edited = withValueAt(edited, path, valueAt(edited, path) ?? here);
      path = [...path, indexIn(here, word, address)];
    } else {
      const fields = fieldsOf(schemaAt(path));
      if (!fields.includes(word)) refuseName(address, 'field', word, fields);
      path = [...path, word];
    }
  }
  if (path.at(-1) === 'id' || [value].flat().some(isRecord) || fieldsOf(schemaAt(path)).length > 0) {
    refuse(address, 'An address names one value, such as a number or a position, and never an id.');
  }
  const { fatal, mendable } = checkFields(value, path);
  const [fault] = [...fatal, ...mendable];
  if (fault) refuse(address, fault.cause);
  edited = withValueAt(edited, path, value);
  throwFirstError(edited, checkCounts(fullScene(edited)));
  return edited;
}

/** An input's value with one part of it replaced. */
function withPart(
  current: unknown,
  spec: InputSpec,
  words: readonly string[],
  address: string,
  value: unknown,
): unknown {
  const whole = current ?? (spec.kind === 'vector' ? [0, 0] : undefined);
  const path: number[] = [];
  const refuseWire = (part: unknown): void => {
    const from = sourceOf(part);
    if (from) refuse(address, `It is wired from ${quote(from.node)}, so it has no value of its own.`);
  };
  for (const word of words) {
    const part = valueAt(whole, path);
    refuseWire(part);
    if (!Array.isArray(part)) refuse(address, `That value has no part ${quote(word)}.`);
    path.push(indexIn(part, word, address));
  }
  for (const part of [valueAt(whole, path)].flat()) refuseWire(part);
  if ([value].flat().some(isRecord)) refuse(address, 'An address takes a value, not a wire or an object.');
  return withValueAt(whole, path, value);
}

function withInputValue(project: Project, words: readonly string[], address: string, value: unknown): Project {
  const [brainId = '', nodeId, input, ...parts] = words;
  const brains = project.brains ?? [];
  const brainIndex = brains.findIndex(({ id }) => id === brainId);
  const brain = brains[brainIndex] ?? refuseName(address, 'brain', brainId, ['scene', ...brains.map(({ id }) => id)]);
  if (nodeId === undefined || input === undefined) refuse(address, 'An input is addressed as BRAIN.NODE.INPUT.');
  const graph = new BrainGraph(brain);
  const node = graph.node(nodeId) ?? refuseName(address, 'node', nodeId, graph.ids);
  const specs = definitionOf(node.type)?.inputs ?? {};
  const spec = own(specs, input) ?? refuseName(address, 'input', input, Object.keys(specs));

  const path = ['brains', brainIndex, 'nodes', graph.indexOf(nodeId), 'inputs', input];
  const edited = withPart(own(node.inputs, input), spec, parts, address, value);
  const [fault] = checkInput(edited, spec, path, { graph, names: sceneNames(fullScene(project)) });
  if (fault?.severity === 'error') refuse(address, fault.cause);
  return withValueAt(project, path, edited);
}

/** A copy of the project with one value changed. Throws a `ProjectError` for a wrong address or value. */
export function withAddress(project: Project, address: string, value: unknown): Project {
  if (value === undefined) refuse(address, 'No value was given.');
  const words = address.split('.');
  const copy = structuredClone(value);
  return words[0] === 'scene'
    ? withSceneValue(project, words.slice(1), address, copy)
    : withInputValue(project, words, address, copy);
}
