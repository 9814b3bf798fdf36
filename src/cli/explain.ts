// What `scurry run --explain` prints: one agent's brain, step by step.

import type { PortReading, Thought } from '../compiler/probe/views.ts';
import { AgentObserver } from '../replay/observers/agent-observer.ts';
import type { ProjectWorld } from '../replay/project-world.ts';
import type { AgentId } from '../runtime/population/population.ts';
import { ProjectError } from '../values/wording.ts';

export interface NamedAgent {
  readonly group: string;
  readonly index: number;
}

function nameOf({ scene }: ProjectWorld, { group, serial }: AgentId): string {
  return `${scene.groups[group]?.id}:${serial}`;
}

function jsonOf({ type, value }: PortReading, world: ProjectWorld): unknown {
  if (type === 'target') return value.exists ? { position: value.position, velocity: value.velocity } : null;
  if (type === 'each') return [...value].sort(([a], [b]) => a - b).map(([, measure]) => measure);
  if (type !== 'neighbours') return value;
  return [...value.keys()].sort((a, b) => a - b).map((row) => nameOf(world, world.population.idAt(row)));
}

function portsOf({ nodes }: Thought): [string, PortReading][] {
  return [...nodes].flatMap(([id, { outputs }]) =>
    [...outputs].map(([name, port]): [string, PortReading] => [`${id}.${name}`, port]),
  );
}

function* thinks(
  world: ProjectWorld,
  steps: number,
  agent: AgentId,
): Generator<{ thought: Thought; state: Record<string, unknown> }> {
  const observer = new AgentObserver(world, agent);
  // It may have yet to come, and then to wait for its turn to think.
  for (observer.note(); !observer.thought && world.steps < steps; observer.note()) world.step();
  if (world.steps >= steps && steps > 0)
    throw new ProjectError(`${nameOf(world, agent)} did not think in this run. It may come later, or never.`);
  for (; observer.thought && world.steps < steps; observer.note()) {
    const { thought } = observer;
    const { x, y, velocityX, velocityY, contacts } = world.tables.agents;
    const row = world.population.find(agent);
    const state = {
      step: world.steps,
      time: world.time,
      thinks: world.isToThink(row),
      position: [x[row], y[row]],
      velocity: [velocityX[row], velocityY[row]],
      contacts: contacts[row],
      steering: thought.steering,
    };
    yield { thought, state };
    world.step();
  }
}

function* jsonLines(world: ProjectWorld, steps: number, agent: AgentId): Generator<string> {
  for (const { thought, state } of thinks(world, steps, agent)) {
    const ports = Object.fromEntries(portsOf(thought).map(([name, port]) => [name, jsonOf(port, world)]));
    yield `${JSON.stringify({ ...state, ports, shares: Object.fromEntries(thought.shares) })}\n`;
  }
}

function cellOf({ type, value }: PortReading): unknown {
  if (type === 'target') return value.exists ? value.position : ['', ''];
  return type === 'neighbours' || type === 'each' ? value.size : value;
}

/** Ids start with a letter and hold no comma or quote, so a heading is always plain text to a spreadsheet. */
function* table(world: ProjectWorld, steps: number, agent: AgentId): Generator<string> {
  let isFirst = true;
  for (const { thought, state } of thinks(world, steps, agent)) {
    const named = [
      ...Object.entries(state),
      ...portsOf(thought).map(([name, port]) => [name, cellOf(port)] as const),
      ...[...thought.shares].map(([id, share]) => [`share of ${id}`, share] as const),
    ];
    const headings = named.flatMap(([name, value]) => (Array.isArray(value) ? [`${name}.x`, `${name}.y`] : name));
    if (isFirst) yield `${headings}\n`;
    isFirst = false;
    yield `${named.flatMap(([, value]) => value)}\n`;
  }
}

export const explainFormats = { json: jsonLines, csv: table };
