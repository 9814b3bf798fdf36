import type { PortType } from '../nodes/define-node.ts';
import { type InputSpec, isSceneChoice } from '../nodes/input.ts';
import { isRecord } from './json.ts';
import type { GraphNode } from './project.ts';

export interface OutputRef {
  readonly node: string;
  readonly output: string;
}

export interface InputRef {
  readonly node: string;
  readonly input: string;
  /** Its place in a list input. */
  readonly index?: number;
}

export interface Wire {
  readonly from: OutputRef;
  readonly to: InputRef;
}

const PORT_WORDS: Record<PortType, string> = {
  number: 'a number',
  boolean: 'a yes or no',
  vector: 'a force or other vector',
  target: 'a target',
  neighbours: 'neighbours',
};

/** Where an input's value is wired from, if it is a wire. */
export function sourceOf(value: unknown): OutputRef | undefined {
  if (!isRecord(value) || typeof value.from !== 'string') return undefined;
  const dot = value.from.indexOf('.');
  return dot < 0 ? undefined : { node: value.from.slice(0, dot), output: value.from.slice(dot + 1) };
}

export function wireValue({ node, output }: OutputRef): { from: string } {
  return { from: `${node}.${output}` };
}

export function inputKey({ node, input, index }: InputRef): string {
  return index === undefined ? `${node}.${input}` : `${node}.${input}:${index}`;
}

/** Needs no definition, so that an unknown node keeps its wires. */
export function wiresInto(node: GraphNode): Wire[] {
  const wires: Wire[] = [];
  const add = (value: unknown, to: InputRef): void => {
    const from = sourceOf(value);
    if (from) wires.push({ from, to });
  };
  for (const [input, value] of Object.entries(node.inputs ?? {})) {
    if (!Array.isArray(value)) add(value, { node: node.id, input });
    else for (const [index, item] of value.entries()) add(item, { node: node.id, input, index });
  }
  return wires;
}

/** The type of an input's socket. A choice from the scene has none. */
export function socketType(spec: InputSpec): PortType | undefined {
  if (isSceneChoice(spec.kind) || spec.kind === 'groups') return undefined;
  return spec.kind === 'vectors' ? 'vector' : spec.kind;
}

/** Why an output of this type cannot feed this input, if it cannot. */
export function typeMismatch(given: PortType, spec: InputSpec): string | undefined {
  const wanted = socketType(spec);
  if (wanted === undefined) return `${spec.label} is chosen from the scene, and takes no wire.`;
  const isPlace = (type: PortType): boolean => type === 'vector' || type === 'target';
  if (given === wanted || (given === 'boolean' && wanted === 'number') || (isPlace(given) && isPlace(wanted)))
    return undefined;
  return `${spec.label} takes ${PORT_WORDS[wanted]}, but this wire carries ${PORT_WORDS[given]}.`;
}
