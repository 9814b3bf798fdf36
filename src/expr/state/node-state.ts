import { HASH_RANGE } from '../../kernels/arithmetic.ts';
import { hashText } from '../../math/hash.ts';
import type { Self } from '../agent/self.ts';
import type { SensedSet } from '../agent/sensed-set.ts';
import type { Sighting } from '../agent/sightings.ts';
import { agentRow, read, readScene } from '../read.ts';
import { type Bool, Num, type NumLike, num, yes } from '../scalar.ts';
import type { Value } from '../value.ts';
import { Vec } from '../vector.ts';
import { type Diagnostic, type Guide, RouteAhead, RuledOut } from './guide.ts';
import type { Notice } from './notices.ts';

/** What one node has of its own for each agent: its memory and random stream, and what it shows an inspector. */
export class NodeState {
  /** The value that each memory holds after this think. */
  readonly updates = new Map<string, Num>();
  readonly guides: Guide[] = [];
  readonly doubts: Diagnostic[] = [];
  readonly notices: Notice[] = [];
  desired?: Vec;
  /** The set that its values are for each item of, if they are. */
  each?: SensedSet<Sighting>;
  /** False while all that it feeds are states that are not active. It is `yes` itself for a node that always runs. */
  isRunning: Bool = yes;
  private readonly nodeId: string;
  private readonly stream: string;

  constructor(nodeId: string, stream: string) {
    this.nodeId = nodeId;
    this.stream = stream;
  }

  /** A number from 0 up to 1, new at every think. Draws with different names are independent. */
  random(name: string): Num {
    return this.randomAt(name, readScene('step'));
  }

  /** The same, but fixed for the agent and for a whole number from 0 up to 2^32. */
  randomAt(name: string, index: NumLike): Num {
    const streamKey = read('agents', 'key', agentRow).hashedWith(hashText(`${this.stream} ${name}`));
    return streamKey.hashedWith(index).over(HASH_RANGE);
  }

  /** What the last think kept under this name, or zero on the first. */
  recall(name: string): Num {
    return new Num({ op: 'memory', name: `${this.nodeId}.${name}`, args: [] });
  }

  keep(name: string, value: Num): Num {
    this.updates.set(`${this.nodeId}.${name}`, value);
    return value;
  }

  /** What this think keeps under this name. */
  kept(name: string): Num {
    return this.updates.get(`${this.nodeId}.${name}`) ?? this.recall(name);
  }

  /** As `recall`, for a value of the same type as `like`. */
  recallValue(name: string, like: Value): Value {
    return like instanceof Vec ? new Vec(this.recall(`${name}X`), this.recall(`${name}Y`)) : this.recall(name);
  }

  keepValue(name: string, value: Value): Value {
    return value instanceof Vec
      ? new Vec(this.keep(`${name}X`, value.x), this.keep(`${name}Y`, value.y))
      : this.keep(name, value);
  }

  /** The item of a set, for outputs that stand for each of them. */
  forEach<Item extends Sighting>(set: SensedSet<Item>): Item {
    this.each = set;
    return set.item;
  }

  isFirstThink(): Bool {
    this.keep('hasThought', num(1));
    return this.recall('hasThought').equals(0);
  }

  drawRing(centre: Vec, radius: Num, isShown: Bool = yes): void {
    this.guides.push({ kind: 'ring', centre, radius, isShown });
  }

  drawPoint(centre: Vec, isShown: Bool = yes): void {
    this.drawRing(centre, num(0), isShown);
  }

  drawRoute({ position }: Self, slot: Num): void {
    this.guides.push({ kind: 'route', centre: position, points: new RouteAhead(slot) });
  }

  /** `choice` is the result of the kernel that ruled them out. */
  drawRuledOut({ position, maxSpeed, radius }: Self, choice: Num, wanted: Vec, chosen: Vec): void {
    this.guides.push({
      kind: 'velocities',
      centre: position,
      radius,
      maxSpeed,
      ruledOut: new RuledOut(choice),
      wanted,
      chosen,
    });
  }

  drawCone({ position, view }: Self, radius: Num, angle: Num): void {
    this.guides.push({ kind: 'cone', centre: position, heading: view, radius, angle });
  }

  drawSensed<Item extends Sighting>({ position }: Self, set: SensedSet<Item>, weigh?: (item: Item) => Num): void {
    const [x, y] = [set.list(({ offset }) => offset.x), set.list(({ offset }) => offset.y)];
    this.guides.push({
      kind: 'sensed',
      table: set.source.table,
      centre: position,
      x,
      y,
      weight: weigh && set.list(weigh),
    });
  }

  /** Names the velocity that it steers towards, where that is not simply its force plus the present velocity. */
  desire(velocity: Vec): Vec {
    this.desired = velocity;
    return velocity;
  }

  /** Lets other agents know something, from the next step. */
  announce(isSo: Bool, values: Notice['values']): void {
    this.notices.push({ isSo, values });
  }

  /** Adds a diagnostic, which becomes a hint if it holds in many thinks. */
  doubt(isSo: Bool, text: string, ...lengths: Num[]): void {
    this.doubts.push({ isSo, text, lengths });
  }
}
