import type { OutputType, PortType } from '../../nodes/define-node.ts';
import { type InputSpec, isSceneChoice } from '../../nodes/input.ts';
import { isRecord, valueAt } from '../../values/json.ts';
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

export const PORT_WORDS: Record<OutputType, string> = {
  value: 'a number or a vector',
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

export function outputKey({ node, output }: OutputRef): string {
  return `${node}.${output}`;
}

export function wireValue(source: OutputRef): { from: string } {
  return { from: outputKey(source) };
}

/**
 * The wire that takes the place of what an input has. It holds the input's constant as `unwired`, to give it back when
 * it is removed. Null there stands for the default.
 */
export function wireInPlaceOf(present: unknown, source: OutputRef): Record<string, unknown> {
  const unwired = isRecord(present) ? present.unwired : present;
  return { ...wireValue(source), ...(unwired !== undefined && { unwired }) };
}

/** What an input goes back to when this wire is removed. */
export function unwiredValue(wire: unknown): unknown {
  return valueAt(wire, ['unwired']) ?? undefined;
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

/** The type of an input's socket. A setting, such as a choice from the scene, has none. */
export function socketType(spec: InputSpec): OutputType | undefined {
  switch (spec.kind) {
    case 'number':
      return spec.isFixed ? undefined : spec.orVector ? 'value' : 'number';
    case 'vectors':
      return 'vector';
    case 'anything':
      return 'value';
    case 'boolean':
    case 'vector':
    case 'target':
    case 'neighbours':
      return spec.kind;
    default:
      return undefined;
  }
}

/** What each type of socket takes. */
const ACCEPTED: Record<OutputType, readonly PortType[]> = {
  number: ['number', 'boolean'],
  boolean: ['boolean'],
  vector: ['vector', 'target'],
  target: ['vector', 'target'],
  neighbours: ['neighbours'],
  value: ['number', 'boolean', 'vector', 'target'],
};

/** Why an output of this type cannot feed this input, if it cannot. One whose type is still open may yet fit. */
export function typeMismatch(given: OutputType, spec: InputSpec): string | undefined {
  const wanted = socketType(spec);
  if (wanted === undefined)
    return `${spec.label} is ${isSceneChoice(spec.kind) || spec.kind === 'groups' ? 'chosen from the scene' : 'a setting'}, and takes no wire.`;
  if (spec.kind === 'boolean' && spec.orTarget && given === 'target') return undefined;
  if (spec.kind === 'anything' || (given === 'value' ? wanted !== 'neighbours' : ACCEPTED[wanted].includes(given)))
    return undefined;
  const advice = given === 'number' && wanted === 'boolean' ? ' A Compare turns one into the other.' : '';
  return `${spec.label} takes ${PORT_WORDS[wanted]}, but this wire carries ${PORT_WORDS[given]}.${advice}`;
}
