// The brain "mouse" of "The piper".
// Exported by Scurry. Change the project and export again, instead of editing this file.
//
// x is to the right and y is down, in px. Nothing here stops at a wall or an obstacle: that is the game's work.
//
//   const brain = new MouseBrain();
//   const agent = brain.addAgent('mice', 480, 270); // or brain.loadScene()
//   brain.step(); // once for each step of the game
//   console.log(agent.x, agent.y);

/** The brain's numbers. Change them at any time. */
export class Settings {
  // Radius (px): How far it sees, from centre to centre.
  catRadius = Infinity;
  // View (°): The whole width of the view cone. 360 sees all round.
  catAngle = 360;
  // "Follow the cheese". Slow radius (px): It starts to slow this far from the target.
  arriveSlowRadius = 60;
  // Value: What every agent has, unless a game gives it its own.
  greedValue = 1;
  // Spread: How much agents differ from the value, either way.
  greedSpread = 0.2;
  // Min: The least.
  greedMin = 0;
  // Max: The most.
  greedMax = 2;
  // "Run from the cat". Radius (px): It ignores a target that is farther than this.
  evadeRadius = 70;
  // "Run from the cat". Look ahead (s): The farthest into the future that it guesses.
  evadeMaxPrediction = 0.3;
  // Weight: 1 leaves the force as it is, 0 turns it off, and a negative weight reverses it.
  evadeWeight = 2;
  // Distance (px): Neighbours nearer than this push it away.
  separationDistance = 30;
  // Weight: 1 leaves the force as it is, 0 turns it off, and a negative weight reverses it.
  separationWeight = 1.5;
  // Distance (px): How far ahead it looks, from surface to surface.
  avoidDistance = 90;
  // View (°): The whole width of the view cone.
  avoidAngle = 180;
  // Weight: 1 leaves the force as it is, 0 turns it off, and a negative weight reverses it.
  avoidWeight = 5;
  // Jitter (°): How far the point typically drifts round the circle in one second. With a lot, the turns cancel out.
  wanderJitter = 90;
  // Distance (px): How far ahead the circle is. Farther gives gentler turns.
  wanderDistance = 60;
  // Radius (px): The size of the circle. Larger gives sharper turns.
  wanderRadius = 30;
  // Weight: 1 leaves the force as it is, 0 turns it off, and a negative weight reverses it.
  wanderWeight = 0.25;
}

export class Agent {
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  headingX = 1;
  headingY = 0;
  /** What its brain last asked for, and the same limited to its max force. */
  steeringX = 0;
  steeringY = 0;
  forceX = 0;
  forceY = 0;
  /** For the game to set, if the brain has a Touching node. */
  touching = 0;
  contacts = 0;
  /** The rest is the brain's own. */
  group = 0;
  row = 0;
  serial = 0;
  key = 0;
  scaredSignal = 0;
  wanderAngle = 0;
  targetCheeseIsOwn = 0;
  targetCheeseX = 0;
  targetCheeseY = 0;
  greedHasOwn = 0;
  greedOwn = 0;
}

/** Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them. */
export class Group {
  readonly members: Agent[] = [];
  readonly id: string;
  readonly isDriven: boolean;
  readonly key: number;
  maxSpeed: number;
  maxForce: number;
  mass: number;
  radius: number;
  influence: number;
  maxTurnRate: number;
  thinkEvery: number;
  sinceThink = 0;
  added = 0;

  constructor(id: string, isDriven: boolean, body: [number, number, number, number, number, number, number, number]) {
    this.id = id;
    this.isDriven = isDriven;
    [this.key, this.maxSpeed, this.maxForce, this.mass, this.radius, this.influence, this.maxTurnRate, this.thinkEvery] = body;
  }
}

interface Point {
  x: number;
  y: number;
}

export interface Obstacle extends Point {
  radius: number;
  row: number;
}

/** A straight piece: its middle, half its length as the radius, and its direction. */
interface Wall extends Obstacle {
  alongX: number;
  alongY: number;
  solid: number;
}

/** A point of a path, with the leg that leaves it and its distance from the path's start. */
interface Waypoint extends Point {
  alongX: number;
  alongY: number;
  length: number;
  start: number;
  row: number;
}

interface Path {
  id: string;
  closed: boolean;
  points: Waypoint[];
  first: number;
  count: number;
}

export class MouseBrain {
  /** The length of a step in the project, in seconds. */
  static readonly STEP = 1 / 60;
  readonly settings = new Settings();
  readonly groups = [
    new Group('mice', true, [247528030, 150, 600, 1, 7, 1, Infinity, 1]),
    new Group('cats', false, [184971289, 70, 400, 1, 14, 1, Infinity, 1]),
  ];
  readonly targets: (Point & { id: string })[] = [
    { id: 'cheese', x: 160, y: 270 },
  ];
  /** Each can be moved or resized in place. */
  obstacles: Obstacle[] = [];
  /** The player's direction, from -1 to 1 on each axis. */
  keysX = 0;
  keysY = 0;
  time = 0;
  steps = 0;
  dt = MouseBrain.STEP;
  readonly scale = 1;
  width = 0;
  height = 0;
  private drift = 0;
  private agents: Agent[] = [];
  private walls: Wall[] = [];
  private edges: Wall[] = [];
  private allWalls: Wall[] = [];
  private waypoints: Waypoint[] = [];
  private readonly paths: Path[] = [
  ];
  private readonly catGrid = new Grid<Agent>();
  private readonly separationGrid = new Grid<Agent>();
  private readonly avoidGrid = new Grid<Obstacle>();

  /** It starts with the project's size, targets and paths, and with no agent, obstacle or wall. */
  constructor() {
    this.setSize(960, 540);
  }

  /** Adds the project's own obstacles, walls and agents. */
  loadScene(): void {
    this.setObstacles([
      330, 150, 40,
      380, 360, 48,
      700, 110, 34,
      690, 420, 38,
      430, 240, 22,
    ]);
    this.addAgents("mice", [
      196.8248050659895, 366.34946207515895, 0, 0,
      106.05361480265856, 301.64203404448926, 0, 0,
      180.18669452518225, 348.6982954945415, 0, 0,
      86.98652628809214, 280.0434621796012, 0, 0,
      54.88962784409523, 352.11595728062093, 0, 0,
      196.86898171901703, 282.93106842786074, 0, 0,
      188.44316437840462, 326.91935662180185, 0, 0,
      159.03052672743797, 276.89728362485766, 0, 0,
      165.1329166814685, 292.8256117552519, 0, 0,
      192.1112436428666, 285.2882777620107, 0, 0,
      193.2033110037446, 185.42830653488636, 0, 0,
      91.67160362005234, 302.64082805253565, 0, 0,
    ]);
    this.addAgents("cats", [600, 60, 0, 0]);
  }

  addAgent(groupId: string, x: number, y: number, velocityX = 0, velocityY = 0): Agent {
    const group = named(this.groups, groupId);
    const agent = new Agent();
    agent.group = this.groups.indexOf(group);
    agent.serial = group.added++;
    agent.key = hash(group.key, agent.serial);
    group.members.push(agent);
    this.place(agent, x, y, velocityX, velocityY);
    return agent;
  }

  /** x, y and the velocity's x and y for each. */
  addAgents(groupId: string, starts: readonly number[]): void {
    for (let at = 0; at + 3 < starts.length; at += 4) this.addAgent(groupId, starts[at]!, starts[at + 1]!, starts[at + 2], starts[at + 3]);
  }

  removeAgent(agent: Agent): void {
    const { members } = this.groups[agent.group]!;
    if (members.includes(agent)) members.splice(members.indexOf(agent), 1);
  }

  /** Tells it where the game has put an agent. */
  place(agent: Agent, x: number, y: number, velocityX: number, velocityY: number): void {
    Object.assign(agent, { x, y, velocityX, velocityY });
    this.face(agent);
  }

  setTarget(id: string, x: number, y: number): void {
    Object.assign(named(this.targets, id), { x, y });
  }

  /** x, y and the radius for each. */
  setObstacles(circles: readonly number[]): void {
    this.obstacles = Array.from({ length: circles.length / 3 }, (_, row) => ({ x: circles[3 * row]!, y: circles[3 * row + 1]!, radius: circles[3 * row + 2]!, row }));
  }

  /** x and y for each point. */
  addWall(points: readonly number[], closed = false): void {
    this.cut(points, closed, 1, this.walls);
  }

  clearWalls(): void {
    this.walls = [];
  }

  /** The scene's edges count as walls to avoid. */
  setSize(width: number, height: number): void {
    Object.assign(this, { width, height, edges: [] });
    this.cut([0, 0, width, 0, width, height, 0, height], true, 1, this.edges);
  }

  /** x and y for each point. */
  setPath(id: string, points: readonly number[]): void {
    const changed = named(this.paths, id);
    changed.points = legsOf(points, changed.closed);
    this.waypoints = [];
    for (const path of this.paths) {
      Object.assign(path, { first: this.waypoints.length, count: path.points.length });
      for (const point of path.points) point.row = this.waypoints.push(point) - 1;
    }
  }

  setParameter(name: string, value: number): void {
    if (name === "greed") {
      this.settings.greedValue = value;
      return;
    }
    throw new RangeError(`There is no parameter "${name}" to set to ${value}.`);
  }

  setOwnParameter(agent: Agent, name: string, value: number): void {
    if (name === "greed") {
      agent.greedOwn = value;
      agent.greedHasOwn = 1;
      return;
    }
    throw new RangeError(`Agent ${agent.serial} has no parameter "${name}" to set to ${value}.`);
  }

  /** A yes or no is 1 or 0. */
  readSignal(agent: Agent, name: string): number {
    if (name === "scared") {
      return agent.scaredSignal;
    }
    throw new RangeError(`Agent ${agent.serial} has no signal "${name}".`);
  }

  /** The driven agents think and move. */
  step(seconds = MouseBrain.STEP): void {
    this.steer(seconds);
    for (const group of this.groups) if (group.isDriven) this.move(group);
  }

  /** They think, and none moves. The game applies each one's force, and calls place before the next. */
  steer(seconds = MouseBrain.STEP): void {
    this.dt = seconds;
    this.time = this.steps * MouseBrain.STEP + this.drift;
    this.agents = this.groups.flatMap(({ members }) => members);
    this.allWalls = [...this.walls, ...this.edges];
    for (const items of [this.agents, this.obstacles, this.allWalls]) for (const [row, item] of items.entries()) item.row = row;
    for (const group of this.groups) if (group.isDriven) this.think(group);
    this.drift += seconds - MouseBrain.STEP;
    this.steps++;
  }

  /** All think on the first step. After that a group's agents take turns. */
  private think(group: Group): void {
    const stride = this.steps === 0 ? 1 : group.thinkEvery;
    group.sinceThink = Math.min(stride, Math.max(1, this.steps)) * this.dt;
    this.catGrid.reset(this.membersOf([1]), 0, 0, 0);
    this.separationGrid.reset(group.members, 0, 0, 0);
    this.avoidGrid.reset(this.obstacles, widest(this.obstacles), 0, 0);
    // Nearest (cat)
    const catPart = cosine(this.settings.catAngle / 2) - 1e-12;
    const catTest = this.settings.catAngle >= 360;

    // Separation (separation)
    const separationPart = 50 * this.scale;
    const separationPart2 = 360;
    const separationPart3 = cosine(separationPart2 / 2) - 1e-12;
    const separationTest = separationPart2 >= 360;

    // Avoid obstacles (avoid)
    const avoidPart = this.settings.avoidDistance + group.radius;
    const avoidPart2 = group.radius * 2;
    const avoidPart3 = cosine(this.settings.avoidAngle / 2) - 1e-12;
    const avoidTest = this.settings.avoidAngle >= 360;

    // Wander (wander)
    const wanderPart = this.settings.wanderJitter * Math.sqrt(group.sinceThink * 12);

    for (const agent of group.members) {
      if (stride > 1 && (agent.serial - this.steps) % stride !== 0) continue;

      // Nearest (cat)
      let catRow = -1;
      let catLeast = Infinity;
      const catReach = this.settings.catRadius;
      let catNear = group.radius * 4;
      while (true) {
        for (const other of this.catGrid.find(agent.x, agent.y, lesser(catNear, catReach))) {
          const catTest2 = other.row === agent.row;
          const catTest3 = !catTest2;
          if (!catTest3) {
            continue;
          }
          const catOffsetX = other.x - agent.x;
          const catPart2 = catOffsetX * catOffsetX;
          const catOffsetY = other.y - agent.y;
          const catPart3 = catOffsetY * catOffsetY;
          const catPart4 = catPart2 + catPart3;
          const catLength = Math.sqrt(catPart4);
          if (!(catLength <= this.settings.catRadius)) {
            continue;
          }
          let catTest4 = false;
          if (catTest) {
            catTest4 = true;
          } else {
            const catPart5 = catOffsetX * agent.headingX;
            const catPart6 = catOffsetY * agent.headingY;
            const catPart7 = catPart5 + catPart6;
            catTest4 = catPart * catLength <= catPart7;
          }
          if (!catTest4) {
            continue;
          }
          const catMeasure = catLength;
          if (catMeasure < catLeast || (catMeasure === catLeast && other.row < catRow)) {
            catLeast = catMeasure;
            catRow = other.row;
          }
        }
        if (catLeast <= catNear || !(catNear < catReach) || this.catGrid.foundAll) {
          break;
        }
        catNear *= 4;
      }
      const catTargetExists = catRow >= 0;
      const catPart8 = greater(catRow, 0);
      const catTargetPositionX = this.agentAt(catPart8).x;
      const catTargetPositionY = this.agentAt(catPart8).y;

      // Distance (catDistance)
      const catDistanceOffsetX = catTargetPositionX - agent.x;
      const catDistanceOffsetY = catTargetPositionY - agent.y;
      let catDistanceDistance = 0;
      if (catTargetExists) {
        const catDistanceOffsetX2 = catTargetExists ? catDistanceOffsetX : 0;
        const catDistanceOffsetY2 = catTargetExists ? catDistanceOffsetY : 0;
        const catDistancePart = catDistanceOffsetX2 * catDistanceOffsetX2 + catDistanceOffsetY2 * catDistanceOffsetY2;
        catDistanceDistance = Math.sqrt(catDistancePart);
      } else {
        catDistanceDistance = 1000000000;
      }

      // Formula (isNear)
      const isNearResult = catDistanceDistance < 70;

      // Signal (scared)
      const scaredValue = isNearResult ? 1 : 0;

      // Target (cheese)
      const cheeseTest = agent.targetCheeseIsOwn > 0;
      const cheeseTargetPositionX = cheeseTest ? agent.targetCheeseX : this.targets[0]!.x;
      const cheeseTargetPositionY = cheeseTest ? agent.targetCheeseY : this.targets[0]!.y;

      // Arrive (arrive): Follow the cheese
      const arriveOffsetX = cheeseTargetPositionX - agent.x;
      const arriveOffsetY = cheeseTargetPositionY - agent.y;
      const arrivePart = greater(Math.sqrt(arriveOffsetX * arriveOffsetX + arriveOffsetY * arriveOffsetY), this.settings.arriveSlowRadius);
      const arriveForceX = divide(arriveOffsetX, arrivePart) * group.maxSpeed - agent.velocityX;
      const arriveForceY = divide(arriveOffsetY, arrivePart) * group.maxSpeed - agent.velocityY;

      // Parameter (greed)
      let greedPart2 = 0;
      if (agent.greedHasOwn > 0) {
        greedPart2 = agent.greedOwn;
      } else {
        const greedPart = (hash(hash(agent.key, 2157419061), 0) / 4294967296 * 2 - 1) * this.settings.greedSpread;
        greedPart2 = this.settings.greedValue + greedPart;
      }
      const greedValue = lesser(greater(greedPart2, this.settings.greedMin), this.settings.greedMax);

      // Weight (arriveWeight)
      const arriveWeightForceX = arriveForceX * greedValue;
      const arriveWeightForceY = arriveForceY * greedValue;

      // Evade (evade): Run from the cat
      const evadePart = catDistanceOffsetX * catDistanceOffsetX + catDistanceOffsetY * catDistanceOffsetY;
      const evadeLength = Math.sqrt(evadePart);
      const evadeTest = catTargetExists && evadeLength <= this.settings.evadeRadius;
      let evadeForceX = 0;
      let evadeForceY = 0;
      if (evadeTest) {
        const catTargetVelocityX = this.agentAt(catPart8).velocityX;
        const catTargetVelocityY = this.agentAt(catPart8).velocityY;
        const evadePart2 = catTargetVelocityX * catTargetVelocityX + catTargetVelocityY * catTargetVelocityY;
        const evadePart3 = lesser(divide(evadeLength, group.maxSpeed + Math.sqrt(evadePart2)), this.settings.evadeMaxPrediction);
        const evadePart4 = catDistanceOffsetX + catTargetVelocityX * evadePart3;
        const evadePart5 = catDistanceOffsetY + catTargetVelocityY * evadePart3;
        const evadeTest2 = Math.sqrt(evadePart4 * evadePart4 + evadePart5 * evadePart5) > 0;
        const evadePart6 = evadeTest2 ? evadePart4 * -1 : agent.headingX;
        const evadePart7 = evadeTest2 ? evadePart5 * -1 : agent.headingY;
        const evadeLength2 = Math.sqrt(evadePart6 * evadePart6 + evadePart7 * evadePart7);
        evadeForceX = divide(evadePart6, evadeLength2) * group.maxSpeed - agent.velocityX;
        evadeForceY = divide(evadePart7, evadeLength2) * group.maxSpeed - agent.velocityY;
      } else {
        evadeForceX = 0;
        evadeForceY = 0;
      }

      // Weight (evadeWeight)
      const evadeWeightForceX = evadeForceX * this.settings.evadeWeight;
      const evadeWeightForceY = evadeForceY * this.settings.evadeWeight;

      // Separation (separation)
      const separationPart4 = Math.floor(agent.key / 65536);
      const separationPart5 = agent.key - separationPart4 * 65536;
      let separationSum = 0;
      let separationSum2 = 0;
      for (const other of this.separationGrid.find(agent.x, agent.y, separationPart)) {
        const otherTest = other.row === agent.row;
        const otherTest2 = !otherTest;
        if (!otherTest2) {
          continue;
        }
        const otherOffsetX = other.x - agent.x;
        const otherPart = otherOffsetX * otherOffsetX;
        const otherOffsetY = other.y - agent.y;
        const otherPart2 = otherOffsetY * otherOffsetY;
        const otherPart3 = otherPart + otherPart2;
        const otherLength = Math.sqrt(otherPart3);
        if (!(otherLength <= separationPart)) {
          continue;
        }
        let separationTest2 = false;
        if (separationTest) {
          separationTest2 = true;
        } else {
          const otherPart4 = otherOffsetX * agent.headingX;
          const otherPart5 = otherOffsetY * agent.headingY;
          const otherPart6 = otherPart4 + otherPart5;
          separationTest2 = separationPart3 * otherLength <= otherPart6;
        }
        if (!separationTest2) {
          continue;
        }
        const separationTest3 = otherLength > 0;
        let separationPart9 = 0;
        let separationPart10 = 0;
        if (separationTest3) {
          separationPart9 = divide(otherOffsetX, otherLength);
          separationPart10 = divide(otherOffsetY, otherLength);
        } else {
          const separationPart6 = Math.floor(other.key / 65536);
          const separationPart7 = separationPart6 - separationPart4;
          const separationPart8 = other.key - separationPart6 * 65536 - separationPart5;
          const separationLength = Math.sqrt(separationPart7 * separationPart7 + separationPart8 * separationPart8);
          separationPart9 = divide(separationPart7, separationLength);
          separationPart10 = divide(separationPart8, separationLength);
        }
        const separationPart11 = otherLength < this.settings.separationDistance ? 1 : 0;
        const separationPart12 = separationPart11 - divide(otherLength * separationPart11, this.settings.separationDistance);
        const separationPart13 = separationPart12 * group.influence;
        separationSum += summable(separationPart9 * separationPart13);
        separationSum2 += summable(separationPart10 * separationPart13);
      }
      const separationForceX = separationSum * -group.maxSpeed;
      const separationForceY = separationSum2 * -group.maxSpeed;

      // Weight (separationWeight)
      const separationWeightForceX = separationForceX * this.settings.separationWeight;
      const separationWeightForceY = separationForceY * this.settings.separationWeight;

      // Avoid obstacles (avoid)
      let avoidSum = 0;
      for (const obstacle of this.avoidGrid.find(agent.x, agent.y, avoidPart)) {
        const avoidPart4 = obstacle.radius + group.radius;
        const avoidOffsetX = obstacle.x - agent.x;
        const avoidOffsetY = obstacle.y - agent.y;
        const avoidPart5 = avoidOffsetX * -agent.headingY + avoidOffsetY * agent.headingX;
        const avoidPart6 = avoidPart4 + avoidPart2 - absolute(avoidPart5);
        if (!(avoidPart6 > 0)) {
          continue;
        }
        const avoidLength = Math.sqrt(avoidOffsetX * avoidOffsetX + avoidOffsetY * avoidOffsetY);
        const avoidPart7 = avoidLength - avoidPart4;
        if (!(avoidPart7 <= this.settings.avoidDistance)) {
          continue;
        }
        if (!(avoidTest || avoidPart3 * avoidLength <= avoidOffsetX * agent.headingX + avoidOffsetY * agent.headingY)) {
          continue;
        }
        const avoidPart8 = 1 - divide(greater(avoidPart7, 0), this.settings.avoidDistance);
        const avoidPart9 = (avoidPart5 > 0 ? -1 : 1) * (avoidPart8 * avoidPart8) * lesser(greater(divide(avoidPart6, avoidPart2), 0), 1);
        avoidSum += summable(avoidPart9);
      }
      const avoidPart10 = avoidSum * group.maxSpeed;
      const avoidForceX = -agent.headingY * avoidPart10;
      const avoidForceY = agent.headingX * avoidPart10;

      // Weight (avoidWeight)
      const avoidWeightForceX = avoidForceX * this.settings.avoidWeight;
      const avoidWeightForceY = avoidForceY * this.settings.avoidWeight;

      // Wander (wander)
      const wanderAngle = agent.wanderAngle + (hash(hash(agent.key, 1826286197), this.steps) / 4294967296 - 0.5) * wanderPart;
      const wanderCosine = cosine(wanderAngle);
      const wanderSine = sine(wanderAngle);
      const wanderPart2 = (agent.headingX * wanderCosine + -agent.headingY * wanderSine) * this.settings.wanderRadius;
      const wanderPart3 = agent.headingX * this.settings.wanderDistance + wanderPart2;
      const wanderPart4 = (agent.headingY * wanderCosine + agent.headingX * wanderSine) * this.settings.wanderRadius;
      const wanderPart5 = agent.headingY * this.settings.wanderDistance + wanderPart4;
      const wanderLength = Math.sqrt(wanderPart3 * wanderPart3 + wanderPart5 * wanderPart5);
      const wanderForceX = divide(wanderPart3, wanderLength) * group.maxSpeed;
      const wanderForceY = divide(wanderPart5, wanderLength) * group.maxSpeed;

      // Weight (wanderWeight)
      const wanderWeightForceX = wanderForceX * this.settings.wanderWeight;
      const wanderWeightForceY = wanderForceY * this.settings.wanderWeight;

      // Sum (sum)
      const sumPart = 0 + arriveWeightForceX + evadeWeightForceX + separationWeightForceX + avoidWeightForceX;
      const sumForceX = sumPart + wanderWeightForceX;
      const sumPart2 = 0 + arriveWeightForceY + evadeWeightForceY + separationWeightForceY + avoidWeightForceY;
      const sumForceY = sumPart2 + wanderWeightForceY;

      agent.scaredSignal = finite(scaredValue);
      agent.wanderAngle = finite(wanderAngle);
      agent.steeringX = finite(sumForceX);
      agent.steeringY = finite(sumForceY);
      this.limit(agent);
    }
  }

  private limit(agent: Agent): void {
    const group = this.groups[agent.group]!;
    const limitLength = Math.sqrt(agent.steeringX * agent.steeringX + agent.steeringY * agent.steeringY);
    const limitPart = group.maxForce < limitLength ? divide(group.maxForce, limitLength) : 1;

    agent.forceX = agent.steeringX * limitPart;
    agent.forceY = agent.steeringY * limitPart;
  }

  private move(group: Group): void {
    const movePart = lesser(group.maxTurnRate * this.dt, 180);
    const moveCosine = cosine(movePart);
    const moveTest = movePart >= 180;
    const moveSine = sine(movePart);
    for (const agent of group.members) {
      const moveLength = Math.sqrt(agent.steeringX * agent.steeringX + agent.steeringY * agent.steeringY);
      const movePart2 = group.maxForce < moveLength ? divide(group.maxForce, moveLength) : 1;
      const movePart3 = agent.velocityX + divide(agent.steeringX * movePart2, group.mass) * this.dt;
      const movePart4 = agent.velocityY + divide(agent.steeringY * movePart2, group.mass) * this.dt;
      const moveLength2 = Math.sqrt(movePart3 * movePart3 + movePart4 * movePart4);
      const movePart5 = group.maxSpeed < moveLength2 ? divide(group.maxSpeed, moveLength2) : 1;
      const movePart6 = movePart3 * movePart5;
      const movePart7 = movePart4 * movePart5;
      const moveLength3 = Math.sqrt(movePart6 * movePart6 + movePart7 * movePart7);
      const moveTest2 = moveTest || moveCosine * moveLength3 <= movePart6 * agent.headingX + movePart7 * agent.headingY;
      let movePart9 = 0;
      let movePart10 = 0;
      if (moveTest2) {
        movePart9 = movePart6;
        movePart10 = movePart7;
      } else {
        const movePart8 = moveSine * (movePart6 * -agent.headingY + movePart7 * agent.headingX < 0 ? -1 : 1);
        movePart9 = (agent.headingX * moveCosine + -agent.headingY * movePart8) * moveLength3;
        movePart10 = (agent.headingY * moveCosine + agent.headingX * movePart8) * moveLength3;
      }

      agent.velocityX = movePart9;
      agent.velocityY = movePart10;
      agent.x = agent.x + movePart9 * this.dt;
      agent.y = agent.y + movePart10 * this.dt;
      this.face(agent);
    }
  }

  private face(agent: Agent): void {
    const facePart = this.scale * 0.01;
    const faceLength = Math.sqrt(agent.velocityX * agent.velocityX + agent.velocityY * agent.velocityY);
    const faceTest = faceLength < facePart;

    agent.headingX = faceTest ? agent.headingX : divide(agent.velocityX, faceLength);
    agent.headingY = faceTest ? agent.headingY : divide(agent.velocityY, faceLength);
  }

  /** Adds a chain of wall to a list, as straight pieces. */
  private cut(points: readonly number[], closed: boolean, solid: number, into: Wall[]): void {
    for (const { x, y, alongX, alongY, length } of legsOf(points, closed).slice(0, closed ? undefined : -1)) {
      const count = 1;
      for (let piece = 0; piece < count; piece++) {
        const middle = (length * (piece + 0.5)) / count;
        into.push({ x: x + alongX * middle, y: y + alongY * middle, radius: length / count / 2, alongX, alongY, solid, row: 0 });
      }
    }
  }

  private agentAt(row: number): Agent {
    return this.agents[row]!;
  }

  private membersOf(groups: readonly number[]): Agent[] {
    return this.agents.filter(({ group }) => groups.includes(group));
  }
}

/** Finds what is near a place. Space is cut into cells, which are folded onto about as many as there are items. */
class Grid<Item extends Point> {
  foundAll = false;
  private items: readonly Item[] = [];
  private margin = 0;
  private periodX = 0;
  private periodY = 0;
  private side = 0;
  private perUnitX = 0;
  private perUnitY = 0;
  private readonly heads: number[] = [];
  private readonly next: number[] = [];
  private readonly found: Item[] = [];

  reset(items: readonly Item[], margin: number, periodX: number, periodY: number): void {
    Object.assign(this, { items, margin, periodX, periodY, side: 0 });
  }

  /** At least all that is within reach, each item once. The next call overwrites it. */
  find(x: number, y: number, reach: number): readonly Item[] {
    const padded = reach + this.margin + (Math.abs(x) + Math.abs(y) + this.periodX + this.periodY) * 1e-9;
    this.found.length = 0;
    if (padded >= 0) this.collect(x, y, padded * (1 + 1e-9));
    this.foundAll = this.found.length === this.items.length;
    return this.found;
  }

  private collect(x: number, y: number, reach: number): void {
    if (this.side === 0) this.build(reach);
    const left = Math.floor((x - reach) * this.perUnitX);
    const top = Math.floor((y - reach) * this.perUnitY);
    const columns = this.span(Math.floor((x + reach) * this.perUnitX) - left + 1);
    const rows = this.span(Math.floor((y + reach) * this.perUnitY) - top + 1);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const cell = ((this.fold(top) + row) % this.side) * this.side + ((this.fold(left) + column) % this.side);
        for (let at = this.heads[cell]!; at >= 0; at = this.next[at]!) this.found.push(this.items[at]!);
      }
    }
  }

  private build(reach: number): void {
    const farthest = this.items.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 1e-9);
    const size = Math.max(reach, (farthest + this.periodX + this.periodY) * 1e-6);
    this.side = Math.floor(Math.sqrt(this.items.length)) + 1;
    this.perUnitX = this.cellsPerUnit(size, this.periodX);
    this.perUnitY = this.cellsPerUnit(size, this.periodY);
    this.heads.length = this.side * this.side;
    this.heads.fill(-1);
    for (const [at, { x, y }] of this.items.entries()) {
      const cell = this.fold(Math.floor(y * this.perUnitY)) * this.side + this.fold(Math.floor(x * this.perUnitX));
      this.next[at] = this.heads[cell]!;
      this.heads[cell] = at;
    }
  }

  /** A scene that wraps must hold a whole number of folds. */
  private cellsPerUnit(size: number, period: number): number {
    return period > 0 ? (Math.max(1, Math.floor(period / size / this.side)) * this.side) / period : 1 / size;
  }

  private span(cells: number): number {
    return cells < this.side ? cells : this.side;
  }

  private fold(cell: number): number {
    const folded = cell - Math.floor(cell / this.side) * this.side;
    return folded >= 0 && folded < this.side ? folded : 0;
  }
}

function divide(a: number, b: number): number {
  return b === 0 ? 0 : a / b;
}

function absolute(a: number): number {
  return a > 0 ? a : 0 - a;
}

function lesser(a: number, b: number): number {
  return a < b ? a : b;
}

function greater(a: number, b: number): number {
  return a > b ? a : b;
}

function finite(a: number): number {
  return Number.isNaN(a) ? 0 : (a < -1e+100 ? -1e+100 : (a > 1e+100 ? 1e+100 : a));
}

// Rounds to a multiple of 2^-30, so that a sum is the same in any order.
function summable(a: number): number {
  return a + 6291456 - 6291456;
}

// The platform's own may differ in the last bit.
function cosine(degrees: number): number {
  const part = Math.floor(degrees / 90 + 0.5);
  const part2 = (degrees - part * 90) * 0.017453292519943295;
  const part3 = part2 * part2;
  let part9 = 0;
  if (part - Math.floor(part / 2) * 2 === 1) {
    const part4 = 1.6059043836821613e-10 - part3 * (7.647163731819816e-13 - part3 * 2.8114572543455206e-15);
    const part5 = part3 * (0.0000027557319223985893 - part3 * (2.505210838544172e-8 - part3 * part4));
    const part6 = 0.16666666666666666 - part3 * (0.008333333333333333 - part3 * (0.0001984126984126984 - part5));
    part9 = -(part2 * (1 - part3 * part6));
  } else {
    const part7 = 2.08767569878681e-9 - part3 * (1.1470745597729725e-11 - part3 * 4.779477332387385e-14);
    const part8 = 0.001388888888888889 - part3 * (0.0000248015873015873 - part3 * (2.755731922398589e-7 - part3 * part7));
    part9 = 1 - part3 * (0.5 - part3 * (0.041666666666666664 - part3 * part8));
  }
  const part10 = part9 * (part - Math.floor(part / 4) * 4 >= 2 ? -1 : 1);
  return part10;
}

// The platform's own may differ in the last bit.
function sine(degrees: number): number {
  const part = Math.floor(degrees / 90 + 0.5);
  const part2 = (degrees - part * 90) * 0.017453292519943295;
  const part3 = part2 * part2;
  let part9 = 0;
  if (part - Math.floor(part / 2) * 2 === 1) {
    const part4 = 2.08767569878681e-9 - part3 * (1.1470745597729725e-11 - part3 * 4.779477332387385e-14);
    const part5 = 0.001388888888888889 - part3 * (0.0000248015873015873 - part3 * (2.755731922398589e-7 - part3 * part4));
    part9 = 1 - part3 * (0.5 - part3 * (0.041666666666666664 - part3 * part5));
  } else {
    const part6 = 1.6059043836821613e-10 - part3 * (7.647163731819816e-13 - part3 * 2.8114572543455206e-15);
    const part7 = part3 * (0.0000027557319223985893 - part3 * (2.505210838544172e-8 - part3 * part6));
    const part8 = 0.16666666666666666 - part3 * (0.008333333333333333 - part3 * (0.0001984126984126984 - part7));
    part9 = part2 * (1 - part3 * part8);
  }
  const part10 = part9 * (part - Math.floor(part / 4) * 4 >= 2 ? -1 : 1);
  return part10;
}

function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** Every random number comes from this. */
function hash(key: number, value: number): number {
  return scramble(key ^ scramble((value + 0x9e3779b9) | 0)) >>> 0;
}

function widest(circles: readonly Obstacle[]): number {
  return circles.reduce((most, { radius }) => Math.max(most, radius), 0);
}

function named<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new RangeError(`There is no "${id}" among ${items.map((other) => other.id).join(', ')}.`);
  return item;
}

/** A leg from each point. The last of an open chain has no length. */
function legsOf(points: readonly number[], closed: boolean): Waypoint[] {
  if (points.length < 4 || points.length % 2 !== 0) throw new RangeError('Give x and y for two points or more.');
  let start = 0;
  return Array.from({ length: points.length / 2 }, (_, index) => {
    const end = 2 * index + 2 < points.length ? 2 * index + 2 : closed ? 0 : 2 * index;
    const [x, y] = [points[2 * index]!, points[2 * index + 1]!];
    const [across, down] = [points[end]! - x, points[end + 1]! - y];
    const length = Math.sqrt(across * across + down * down);
    const leg = { x, y, length, start, alongX: length > 0 ? across / length : 1, alongY: length > 0 ? down / length : 0, row: 0 };
    start += length;
    return leg;
  });
}
