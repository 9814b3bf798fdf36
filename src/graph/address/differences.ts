import { dequal } from 'dequal';
import { definitionOf } from '../../nodes/catalogue.ts';
import type { InputSpec } from '../../nodes/input.ts';
import { isRecord, own, type Path, valueAt } from '../../values/json.ts';
import { fieldsOf, schemaAt } from '../file/schema-walk.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { sourceOf, unwiredValue } from '../model/wires.ts';

/** A value that has an address, and is not the same in two projects. Either side may leave it out. */
export interface Difference {
  readonly address: string;
  /** In the edited project. */
  readonly path: Path;
  readonly base: unknown;
  readonly edited: unknown;
}

function holdsObjects(value: unknown): boolean {
  return [value].flat().some(isRecord);
}

function within(outer: Difference, word: string, key: string | number, base: unknown): Difference {
  return {
    address: `${outer.address}.${word}`,
    path: [...outer.path, key],
    base,
    edited: valueAt(outer.edited, [key]),
  };
}

/** Items are matched by id, or by their place if the list kept its length. The rest were added or removed. */
function* matchedItems(list: Difference): Generator<Difference> {
  const { base, edited } = list;
  if (!Array.isArray(base) || !Array.isArray(edited)) return;
  const byId = new Map<unknown, unknown>(base.map((item) => [valueAt(item, ['id']), item]));
  for (const [index, item] of edited.entries()) {
    const id = valueAt(item, ['id']);
    const match = typeof id === 'string' ? byId.get(id) : base.length === edited.length ? base[index] : undefined;
    if (match !== undefined && match !== item) yield within(list, String(id ?? index), index, match);
  }
}

function* inScene(here: Difference): Generator<Difference> {
  if (here.base === here.edited) return;
  const fields = fieldsOf(schemaAt(here.path));
  if (fields.length > 0) {
    for (const field of fields) yield* inScene(within(here, field, field, valueAt(here.base, [field])));
  } else if (holdsObjects(here.base) || holdsObjects(here.edited)) {
    for (const item of matchedItems(here)) yield* inScene(item);
  } else if (!dequal(here.base ?? [], here.edited ?? [])) {
    yield here;
  }
}

function behindWires({ address, path, base, edited }: Difference): Difference {
  return { address, path: [...path, 'unwired'], base: unwiredValue(base), edited: unwiredValue(edited) };
}

/** Wires belong to Base, so only constants count: whole, or item by item in a list that has wires too. */
function* inInput(input: Difference): Generator<Difference> {
  const hasWiredItems = [input.base, input.edited].some((value) => Array.isArray(value) && holdsObjects(value));
  const parts = hasWiredItems ? matchedItems(input) : [input];
  for (const part of parts) {
    const isWired = sourceOf(part.base) !== undefined && sourceOf(part.edited) !== undefined;
    const constants = isWired ? behindWires(part) : part;
    if (![constants.base, constants.edited].some(holdsObjects) && !dequal(constants.base, constants.edited))
      yield constants;
  }
}

/** What changes a node's sockets belongs to Base, as wires do. */
function tunableInputs(base: GraphNode, edited: GraphNode): string[] {
  const [before = {}, after = {}] = [definitionOf(base)?.inputs, definitionOf(edited)?.inputs];
  const hasSameSockets = dequal(Object.keys(before).sort(), Object.keys(after).sort());
  const decidesSockets = (name: string, { kind }: InputSpec): boolean =>
    kind === 'formula' ? !hasSameSockets : kind === 'chart' || (kind === 'choice' && name === 'type');
  return Object.entries(after)
    .filter(([name, spec]) => own(before, name)?.kind === spec.kind && !decidesSockets(name, spec))
    .map(([name]) => name);
}

function* inBrain(base: Brain, edited: Brain, path: Path): Generator<Difference> {
  for (const node of matchedItems({
    address: edited.id,
    path: [...path, 'nodes'],
    base: base.nodes,
    edited: edited.nodes,
  })) {
    yield* inInput(within(node, 'muted', 'muted', valueAt(node.base, ['muted'])));
    const inputs = { ...within(node, 'inputs', 'inputs', valueAt(node.base, ['inputs'])), address: node.address };
    for (const name of tunableInputs(node.base as GraphNode, node.edited as GraphNode)) {
      yield* inInput(within(inputs, name, name, valueAt(inputs.base, [name])));
    }
  }
}

export function* differences(base: Project, edited: Project): Generator<Difference> {
  for (const [index, brain] of (edited.brains ?? []).entries()) {
    const before = base.brains?.find(({ id }) => id === brain.id);
    if (before && before !== brain) yield* inBrain(before, brain, ['brains', index]);
  }
  yield* inScene({ address: 'scene', path: ['scene'], base: base.scene, edited: edited.scene });
}
