// The states and transitions of a States node, and the names of the sockets that they give it.
import type { WrittenInputs } from '../define-node.ts';

export const MOST_STATES = 32;
export const MOST_TRANSITIONS = 128;
/** What a node has that lists no states. */
const ONLY_STATE = 'idle';

/** What sets a transition off: its socket being yes, its socket being no, or time alone. */
export const CUES = ['when', 'unless', 'after'] as const;
export type Cue = (typeof CUES)[number];

/** As a file has it. */
export interface WrittenTransition {
  readonly id: string;
  /** Left out, it leaves every state but the one that it enters. */
  readonly from?: string | readonly string[];
  readonly to: string;
  readonly on?: Cue;
}

export interface Transition {
  readonly id: string;
  readonly from: readonly string[];
  readonly isFromAny: boolean;
  readonly to: string;
  readonly on: Cue;
}

export interface Chart {
  /** An agent starts in the first. */
  readonly states: readonly [string, ...string[]];
  /** They are tried in this order. */
  readonly transitions: readonly Transition[];
}

type StatePart = 'force' | 'speed' | 'active' | 'entered';
type TransitionPart = 'when' | 'after';
export const STATE_PARTS: readonly StatePart[] = ['force', 'speed', 'active', 'entered'];
export const TRANSITION_PARTS: readonly TransitionPart[] = ['when', 'after'];

/** No id has a slash, so these names are all different. */
export function socketOf(id: string, part: StatePart | TransitionPart): string {
  return `${id}/${part}`;
}

/** The input that sets a transition off. */
export function cueSocket({ id, on }: Transition): string {
  return socketOf(id, on === 'after' ? 'after' : 'when');
}

export function writtenTransitions({ transitions }: WrittenInputs): WrittenTransition[] {
  const items: Partial<WrittenTransition>[] = Array.isArray(transitions) ? transitions : [];
  return items.filter((item): item is WrittenTransition => typeof item?.id === 'string' && typeof item.to === 'string');
}

/** It passes over what is wrong, which checking reports. */
export function chartOf(written: WrittenInputs = {}): Chart {
  const listed = Array.isArray(written.states) ? written.states.filter((name) => typeof name === 'string') : [];
  const [first = ONLY_STATE, ...others] = new Set<string>(listed.slice(0, MOST_STATES));
  const states = [first, ...others] as const;
  const transitions = writtenTransitions(written)
    .slice(0, MOST_TRANSITIONS)
    .filter(({ to }) => states.includes(to))
    .map(({ id, from, to, on = 'when' }) => ({
      id,
      from: states.filter((state) => (from === undefined ? state !== to : [from].flat().includes(state))),
      isFromAny: from === undefined,
      to,
      on,
    }));
  return { states, transitions };
}

/** `goHome` reads as "Go home". */
export function stateTitle(id: string): string {
  const words = id.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/[-_]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Such as "Patrol or Search → Chase". */
export function transitionTitle({ from, isFromAny, to }: Transition): string {
  return `${isFromAny ? 'Any' : from.map(stateTitle).join(' or ') || 'None'} → ${stateTitle(to)}`;
}
