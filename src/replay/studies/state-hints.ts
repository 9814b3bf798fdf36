// What a run says of a States node: a state that is never entered or never left, and two that flicker.
import { ownerOf } from '../../graph/subgraphs/expand.ts';
import { stateTitle } from '../../nodes/states/chart.ts';
import type { Machine } from '../../plan/plan.ts';
import { stateIn } from '../../runtime/states.ts';
import type { World } from '../../runtime/world.ts';
import { quote } from '../../values/wording.ts';

/** A stay of fewer seconds than this is a flicker, if the agent then goes straight back. So many are worth a hint. */
const FLICKER_SECONDS = 0.2;
const MANY_FLICKERS = 8;
/** One that entered a state less than this share of the run ago may be about to leave it. */
const LONG_SHARE = 0.5;

interface Visit {
  readonly state: number;
  readonly cameFrom: number;
  readonly since: number;
}

/** Follows one States node, for all the agents of its brain. */
export class StateTally {
  readonly brain: string;
  private readonly machine: Machine;
  private readonly world: World;
  /** By the agent's handle. */
  private readonly visits = new Map<number, Visit>();
  private readonly entered = new Set<number>();
  private readonly left = new Set<number>();
  /** By the two states' titles. */
  private readonly flickers = new Map<string, number>();

  constructor(world: World, brain: string, machine: Machine) {
    this.world = world;
    this.brain = brain;
    this.machine = machine;
  }

  /** Call after each step. */
  note(): void {
    const { groups, population, life } = this.world;
    // One that has gone is not stuck in its last state.
    for (const { type, agent } of life.events) if (type !== 'spawned') this.visits.delete(population.handleOf(agent));
    for (const group of groups.filter(({ brain }) => brain.id === this.brain)) {
      for (let row = group.first; row < group.end; row++)
        this.noteAgent(population.handleAt(row), stateIn(group, this.machine, row - group.first));
    }
  }

  /** With `mayWait`, a player or a game could set off what this run did not. */
  hints(mayWait: boolean): { readonly node: string; readonly text: string }[] {
    const { id, states } = this.machine;
    const longStays = [...this.visits.values()].filter(({ since }) => since <= this.world.time * (1 - LONG_SHARE));
    const isTrap = (index: number): boolean => !this.left.has(index) && longStays.some(({ state }) => state === index);
    const neverEntered =
      this.entered.size === 0 ? [] : states.flatMap((_, index) => (this.entered.has(index) ? [] : [index]));
    const texts = [
      ...neverEntered
        .filter((index) => !mayWait || !states[index]!.hasWayIn)
        .map(
          (index) =>
            `No agent ever enters ${this.titleOf(index)}. ${states[index]!.hasWayIn ? 'Check the conditions of the transitions to it, and those that are tried before them.' : 'No transition leads to it.'}`,
        ),
      ...states
        .flatMap(({ hasWayOut }, index) =>
          states.length > 1 && isTrap(index) && (!mayWait || !hasWayOut) ? [index] : [],
        )
        .map(
          (index) =>
            `No agent ever leaves ${this.titleOf(index)}. ${states[index]!.hasWayOut ? 'Check the conditions of the transitions from it.' : 'No transition leads out of it.'}`,
        ),
      ...[...this.flickers]
        .filter(([, count]) => count >= MANY_FLICKERS)
        .map(
          ([pair]) =>
            `${pair} flicker. Give one of the transitions between them a least time, or conditions that are farther apart.`,
        ),
    ];
    return texts.map((text) => ({ node: ownerOf(id), text }));
  }

  private titleOf(index: number): string {
    return quote(stateTitle(this.machine.states[index]!.name));
  }

  private noteAgent(agent: number, state: number): void {
    const { time } = this.world;
    // Even one that leaves at its first think has been in the first state.
    const last = this.visits.get(agent) ?? { state: state < 0 ? -1 : 0, cameFrom: -1, since: time };
    if (state >= 0) this.entered.add(0).add(state);
    this.visits.set(agent, state === last.state ? last : { state, cameFrom: last.state, since: time });
    if (state === last.state || last.state < 0) return;
    this.left.add(last.state);
    if (state < 0 || state !== last.cameFrom || time - last.since >= FLICKER_SECONDS) return;
    const pair = [Math.min(state, last.state), Math.max(state, last.state)]
      .map((index) => this.titleOf(index))
      .join(' and ');
    this.flickers.set(pair, (this.flickers.get(pair) ?? 0) + 1);
  }
}
