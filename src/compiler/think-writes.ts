// What one think writes: each node's memory, the agent's notices and state, the steering and the gaze.

import { isSoDuring, type Num, num } from '../expr/scalar.ts';
import { type NoticeName, noticeMemory, OWN_STATE } from '../expr/state/notices.ts';
import { STATE_MEMORY } from '../nodes/states/machine.ts';
import { type Write, write } from '../plan/writes.ts';
import type { BuiltBrain, BuiltNode } from './build-brain.ts';
import { type Scope, within } from './scopes.ts';

type Update = readonly [memory: string, value: Num];

function updatesOf(nodes: readonly BuiltNode[]): Update[] {
  return nodes.flatMap(({ state }) => [...state.updates]);
}

function noticesOf(nodes: readonly BuiltNode[]): Update[] {
  const notices = new Map<string, Num>();
  for (const { isSo, values } of nodes.flatMap(({ state }) => state.notices)) {
    for (const [name, value] of Object.entries(values)) {
      const memory = noticeMemory(name as NoticeName);
      notices.set(memory, isSo.pick(value, notices.get(memory) ?? 0));
    }
  }
  return [...notices];
}

export function thinkWrites({ nodes, scopes, outermost, steering, gaze }: BuiltBrain): Write[] {
  const byScope = new Map<Scope, BuiltNode[]>();
  for (const built of nodes.values()) {
    const scope = scopes.of(built.node);
    const members = byScope.get(scope) ?? [];
    members.push(built);
    byScope.set(scope, members);
  }
  const inStates = [...byScope].filter(([{ ways }]) => ways.length > 0);
  const [, always = []] = [...byScope].find(([{ ways }]) => ways.length === 0) ?? [];

  const ownState: Update[] = outermost ? [[OWN_STATE, outermost.state.kept(STATE_MEMORY)]] : [];
  const everyThink = [...updatesOf(always), ...noticesOf(always), ...ownState];
  const whileRunning = inStates.flatMap(([{ ways }, members]) =>
    ways.flatMap((way) =>
      [...updatesOf(members), ...noticesOf(members)].map(
        ([memory, value]): Write => ({
          to: { memory },
          value: within(way, value.finite()).term,
          when: [way.holds.term],
        }),
      ),
    ),
  );
  const isChanging = scopes.takesTransition();
  // A node forgets everything as it stops, so that it starts afresh.
  const onStopping = inStates.flatMap(([scope, members]) => {
    const stops = isSoDuring(isChanging, scope.isRunning.and(scopes.staysRunning(scope).not()));
    const when = [isChanging.term, stops.term];
    return [...updatesOf(members), ...noticesOf(members)].map(
      ([memory]): Write => ({ to: { memory }, value: num(0).term, when }),
    );
  });
  return [
    ...everyThink.map(([memory, value]): Write => ({ to: { memory }, value: value.finite().term })),
    ...whileRunning,
    ...onStopping,
    ...write('steeringX', 'steeringY', steering),
    ...(gaze ? write('gazeX', 'gazeY', gaze) : []),
  ];
}
