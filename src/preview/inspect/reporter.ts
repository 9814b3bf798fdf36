import type { Thought } from '../../compiler/probe/views.ts';
import { inspectedAgent, inspectedPrefix } from '../../state/inspection.ts';
import { usePlayback } from '../../state/playback.ts';
import { clock, useReadout } from '../../state/readout.ts';
import type { PreviewSession } from '../session/session.ts';
import { drawnPlace } from './drawn-place.ts';
import { describeAbsence, nameOf } from './lives.ts';

/** Numbers that changed with every frame could not be read, and would cost a render each. */
const PLAYING_PAUSE = 100;

/** The thought as it is seen from inside the use of a subgraph. */
function within(thought: Thought, prefix: string): Thought {
  const inside = <Value>(map: ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map(
      [...map].flatMap(([id, value]): [string, Value][] =>
        id.startsWith(prefix) ? [[id.slice(prefix.length), value]] : [],
      ),
    );
  return prefix === ''
    ? thought
    : {
        ...thought,
        nodes: inside(thought.nodes),
        census: thought.census && inside(thought.census),
        gains: new Map(),
        inputGains: new Map(),
        shares: new Map(),
      };
}

/** Passes what a session has read on to the stores. */
export class Reporter {
  private readonly session: PreviewSession;
  private reportedAt = 0;
  private sources: unknown[] = [];

  constructor(session: PreviewSession) {
    this.session = session;
  }

  /** Call for each frame. The values of a brain that only stands in for the one on the canvas are not passed on. */
  report(isFallback: boolean): void {
    const { feed, picture } = this.session;
    const isOpen = inspectedAgent() !== undefined;
    const time = isOpen ? feed.time : 0;
    if (clock.getState().time !== time) clock.setState({ time });
    const prefix = isFallback ? undefined : inspectedPrefix();
    const past = isOpen ? feed.past : undefined;
    const isBeforeEdit = Math.round(time * (picture?.scene.stepsPerSecond ?? 0)) < (past?.edits.at(-1) ?? 0);
    const absence = this.absence();
    const sources = [prefix === undefined ? undefined : feed.thought, prefix, past, isBeforeEdit, absence];
    if (sources.every((source, index) => source === this.sources[index])) return;
    if (usePlayback.getState().playing && performance.now() - this.reportedAt < PLAYING_PAUSE) return;
    this.reportedAt = performance.now();
    this.sources = sources;
    const thought = feed.thought && prefix !== undefined ? within(feed.thought, prefix) : undefined;
    useReadout.setState({ thought, past, isBeforeEdit, absence });
  }

  private absence(): string | undefined {
    const { feed, picture } = this.session;
    const agent = inspectedAgent();
    if (!agent || !picture || !feed.past || feed.thought) return undefined;
    const { scene } = picture;
    const known = describeAbsence(scene, agent, feed.past.lives, Math.round(feed.time * scene.stepsPerSecond));
    if (known || drawnPlace(this.session, agent.group, agent.serial)) return known;
    return `There is no ${nameOf(scene, agent)} at this moment.`;
  }
}
