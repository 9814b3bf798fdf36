// The brain "mouse" of "The piper".
// Exported by Scurry. Change the project and export again, instead of editing this file.
//
// x is to the right and y is down, in px. Nothing here stops at a wall or an obstacle: that is the game's work.
//
//   import { MouseBrain } from './mouse-brain.js';
//
//   const brain = new MouseBrain();
//   const agent = brain.addAgent('mice', 480, 270); // or brain.loadScene()
//   brain.step(); // once for each step of the game
//   console.log(agent.x, agent.y);

/** The numbers on the nodes. Change them at any time. */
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
  // Where it looks, which is the way to turn its sprite.
  facingX = 0;
  facingY = 0;
  // What its brain last asked for, and the same limited to its max force.
  steeringX = 0;
  steeringY = 0;
  forceX = 0;
  forceY = 0;
  // For the game to set, if the brain has a Touching node.
  touching = 0;
  contacts = 0;
  // The rest is the brain's own.
  serial = 0;
  key = 0;
  scaredSignal = 0;
  wanderAngle = 0;
  targetCheeseIsOwn = 0;
  targetCheeseX = 0;
  targetCheeseY = 0;
  greedHasOwn = 0;
  greedOwn = 0;
  group = 0;
  row = -1;
}

/** Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them. */
export class Group {
  readonly members: Agent[] = [];
  readonly id: string;
  isDriven: boolean;
  readonly key: number;
  maxSpeed: number;
  maxForce: number;
  mass: number;
  radius: number;
  influence: number;
  maxTurnRate: number;
  thinkEvery: number;
  // The rest is the engine's own.
  sinceThink = 0;
  added = 0;
  row = 0;

  constructor(id: string, isDriven: boolean, body: [number, number, number, number, number, number, number, number]) {
    this.id = id;
    this.isDriven = isDriven;
    [this.key, this.maxSpeed, this.maxForce, this.mass, this.radius, this.influence, this.maxTurnRate, this.thinkEvery] = body;
  }
}

export interface Obstacle {
  x: number;
  y: number;
  radius: number;
  row: number;
}

export class MouseBrain {
  /** The length of a step in the project, in seconds. */
  static readonly STEP = 1 / 60;
  readonly settings = new Settings();
  readonly groups = [
    new Group('mice', true, [247528030, 150, 600, 1, 7, 1, Infinity, 1]),
    new Group('cats', false, [184971289, 70, 400, 1, 14, 1, Infinity, 1]),
  ];
  readonly targets: { id: string; x: number; y: number }[] = [
    { id: 'cheese', x: 160, y: 270 },
  ];
  /** Each can be moved or resized in place. */
  obstacles: Obstacle[] = [];
  /** The player's direction, from -1 to 1 on each axis. */
  keysX = 0;
  keysY = 0;
  /** The game's own ray cast, which Line of sight nodes then ask. */
  canSee: ((agent: Agent, x: number, y: number) => boolean) | null = null;
  time = 0;
  steps = 0;
  dt = MouseBrain.STEP;
  readonly scale = 1;
  width = 960;
  height = 540;
  private tables = new Tables();
  private catsSearch = new PointSearch();
  private groupStates: GroupState[] = [];
  private obstacleSearch = new CircleSearch();
  private agents: Agent[] = [];
  private level = new Level();
  private drift = 0;

  /** It starts with the project's size, targets and paths, and with no agent, obstacle or wall. */
  constructor() {
    let row = 0;
    for (const group of this.groups) {
      group.row = row;
      row += 1;
      this.groupStates.push(new GroupState());
    }
  }

  /** The brain "mouse". All think on the first step, and after that a group's agents take turns. */
  private think(group: Group): void {
    const agentTable = this.tables.agents;
    const obstacleTable = this.tables.obstacles;
    const groupState = this.groupStates[group.row]!;
    const stride = strideAt(this.steps, group.thinkEvery);
    group.sinceThink = stepsSinceThink(this.steps, stride) * this.dt;
    clearPoints(groupState.mates, 0, 0);
    addPoints(groupState.mates, groupState.first, groupState.end);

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

    const dueCount = listTurns(groupState.turns, agentTable, groupState.first, groupState.end, this.steps, stride);
    orderTurns(groupState.turns, agentTable, dueCount, stride, group.radius, 0, 0);
    for (let turn = 0; turn < dueCount; turn++) {
      const agent = this.agents[groupState.turns.due[turn]!]!;

      // Nearest (cat)
      let catRow = -1;
      let catLeast = Infinity;
      const catReach = this.settings.catRadius;
      let catNear = firstReach(group.radius);
      while (true) {
        aim(this.catsSearch.query, agent.x, agent.y, lesser(catNear, catReach));
        const catFound = findPoints(this.catsSearch, agentTable.x, agentTable.y);
        for (let index = 0; index < catFound; index++) {
          const other = this.catsSearch.found[index]!;
          const catTest2 = other === agent.row;
          const catTest3 = !catTest2;
          if (!catTest3) {
            continue;
          }
          const catOffsetX = agentTable.x[other]! - agent.x;
          const catPart2 = catOffsetX * catOffsetX;
          const catOffsetY = agentTable.y[other]! - agent.y;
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
          if (catMeasure < catLeast || (catMeasure === catLeast && other < catRow)) {
            catLeast = catMeasure;
            catRow = other;
          }
        }
        if (catLeast <= catNear || !(catNear < catReach) || catFound === this.catsSearch.members.count) {
          break;
        }
        catNear *= 4;
      }
      const catTargetExists = catRow >= 0;
      const catTargetRow = greater(catRow, 0);
      const catTargetPositionX = valueAt(agentTable.x, catTargetRow);
      const catTargetPositionY = valueAt(agentTable.y, catTargetRow);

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
      const scaredValue = +isNearResult;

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
        const catTargetVelocityX = valueAt(agentTable.velocityX, catTargetRow);
        const catTargetVelocityY = valueAt(agentTable.velocityY, catTargetRow);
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
      aim(groupState.mates.query, agent.x, agent.y, separationPart);
      const separationFound = findPoints(groupState.mates, agentTable.x, agentTable.y);
      for (let index = 0; index < separationFound; index++) {
        const other = groupState.mates.found[index]!;
        const otherTest = other === agent.row;
        const otherTest2 = !otherTest;
        if (!otherTest2) {
          continue;
        }
        const otherOffsetX = agentTable.x[other]! - agent.x;
        const otherPart = otherOffsetX * otherOffsetX;
        const otherOffsetY = agentTable.y[other]! - agent.y;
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
          const separationPart6 = Math.floor(agentTable.key[other]! / 65536);
          const separationPart7 = separationPart6 - separationPart4;
          const separationPart8 = agentTable.key[other]! - separationPart6 * 65536 - separationPart5;
          const separationLength = Math.sqrt(separationPart7 * separationPart7 + separationPart8 * separationPart8);
          separationPart9 = divide(separationPart7, separationLength);
          separationPart10 = divide(separationPart8, separationLength);
        }
        const separationPart11 = +(otherLength < this.settings.separationDistance);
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
      aim(this.obstacleSearch.query, agent.x, agent.y, avoidPart);
      const avoidFound = findCircles(this.obstacleSearch, obstacleTable.x, obstacleTable.y);
      for (let index = 0; index < avoidFound; index++) {
        const obstacle = this.obstacleSearch.found[index]!;
        const avoidPart4 = obstacleTable.radius[obstacle]! + group.radius;
        const avoidOffsetX = obstacleTable.x[obstacle]! - agent.x;
        const avoidOffsetY = obstacleTable.y[obstacle]! - agent.y;
        const avoidPart5 = avoidOffsetX * -agent.headingY + avoidOffsetY * agent.headingX;
        const avoidPart6 = avoidPart4 + avoidPart2 - Math.abs(avoidPart5);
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
        const avoidPart9 = (1 - 2 * +(avoidPart5 > 0)) * (avoidPart8 * avoidPart8) * lesser(greater(divide(avoidPart6, avoidPart2), 0), 1);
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

      agent.scaredSignal = keptFinite(scaredValue);
      agent.wanderAngle = keptFinite(wanderAngle);
      agent.steeringX = keptFinite(sumForceX);
      agent.steeringY = keptFinite(sumForceY);
    }
  }

  addAgent(groupId: string, x: number, y: number, velocityX = 0, velocityY = 0): Agent {
    const group = this.named(this.groups, groupId);
    const agent = new Agent();
    agent.group = group.row;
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

  setTarget(id: string, x: number, y: number): void {
    Object.assign(this.named(this.targets, id), { x, y });
  }

  /** x, y and the radius for each. */
  setObstacles(circles: readonly number[]): void {
    this.obstacles = Array.from({ length: circles.length / 3 }, (_, row) => ({ x: circles[3 * row]!, y: circles[3 * row + 1]!, radius: circles[3 * row + 2]!, row }));
    this.level.hasNewObstacles = true;
  }

  /** The driven agents think and move. */
  step(seconds = MouseBrain.STEP): void {
    this.thinkAll(seconds);
    for (const group of this.groups) {
      if (group.isDriven) {
        this.move(group);
      }
    }
    for (const group of this.groups) {
      this.turn(group);
    }
  }

  /** They think, and none moves. The game applies each one's force, and places it before the next. */
  steer(seconds = MouseBrain.STEP): void {
    this.thinkAll(seconds);
    for (const group of this.groups) {
      if (group.isDriven) {
        this.limit(group);
      }
    }
    for (const group of this.groups) {
      this.turn(group);
    }
  }

  /** Tells it where the game has put an agent. */
  place(agent: Agent, x: number, y: number, velocityX = 0, velocityY = 0): void {
    agent.x = x;
    agent.y = y;
    agent.velocityX = velocityX;
    agent.velocityY = velocityY;
    this.face(agent);
    if (agent.facingX === 0 && agent.facingY === 0) {
      agent.facingX = agent.headingX;
      agent.facingY = agent.headingY;
    }
  }

  /** Loads the project's own level, adds its agents, and starts any spawners. */
  loadScene(): void {
    this.loadLevel();
    this.addAgents("mice", miceStarts());
    this.addAgents("cats", catsStarts());
  }

  /** Sets the project's own obstacles and tiles, and adds its walls. */
  loadLevel(): void {
    this.setObstacles(sceneObstacles());
  }

  /** It replans no route and no field. */
  moveObstacle(index: number, x: number, y: number): void {
    if (!(index >= 0 && index < this.obstacles.length)) {
      throw new RangeError('There is no such obstacle.');
    }
    this.obstacles[index]!.x = x;
    this.obstacles[index]!.y = y;
  }

  /** x and y for each point. Nothing in this file senses walls, so none is kept. */
  addWall(points: readonly number[], _closed = false): void {
    if (!isChain(points)) {
      throw new RangeError('Give x and y for two points or more.');
    }
  }

  clearWalls(): void {
  }

  /** Opens or shuts one of the project's doors. */
  setDoor(id: string, _isOpen: boolean): void {
    throw new RangeError(`There is no door "${id}".`);
  }

  /** The scene's edges count as walls to avoid. */
  setSize(width: number, height: number): void {
    this.width = width;
    this.height = height;
  }

  /** x and y for each point. Agents start on it afresh, unless it has only been nudged. */
  setPath(id: string, points: readonly number[]): void {
    if (!isChain(points)) {
      throw new RangeError('Give x and y for two points or more.');
    }
    throw new RangeError(`There is no path "${id}".`);
  }

  /** Gives one agent its own points for a path, and starts it on them. */
  setOwnPath(_agent: Agent, id: string, points: readonly number[]): void {
    if (!isChain(points)) {
      throw new RangeError('Give x and y for two points or more.');
    }
    throw new RangeError(`There is no path "${id}".`);
  }

  /** It starts on the shared path again. */
  clearOwnPath(_agent: Agent, id: string): void {
    throw new RangeError(`There is no path "${id}".`);
  }

  /** Gives one agent its own place for a target. */
  setOwnTarget(agent: Agent, id: string, x: number, y: number): void {
    if (id === "cheese") {
      agent.targetCheeseIsOwn = 1;
      agent.targetCheeseX = x;
      agent.targetCheeseY = y;
      return;
    }
    throw new RangeError(`There is no target "${id}".`);
  }

  /** It goes by the shared target again. */
  clearOwnTarget(agent: Agent, id: string): void {
    if (id === "cheese") {
      agent.targetCheeseIsOwn = 0;
      agent.targetCheeseX = 0;
      agent.targetCheeseY = 0;
      return;
    }
    throw new RangeError(`There is no target "${id}".`);
  }

  /** For every agent that has no value of its own. */
  setParameter(name: string, value: number): void {
    if (name === "greed") {
      this.settings.greedValue = value;
      return;
    }
    throw new RangeError(`There is no number parameter "${name}".`);
  }

  /** For one agent. */
  setOwnParameter(agent: Agent, name: string, value: number): void {
    if (name === "greed") {
      agent.greedOwn = value;
      agent.greedHasOwn = 1;
      return;
    }
    throw new RangeError(`There is no number parameter "${name}".`);
  }

  /** For every agent that has no value of its own. */
  setVectorParameter(name: string, _x: number, _y: number): void {
    throw new RangeError(`There is no vector parameter "${name}".`);
  }

  /** For one agent. */
  setOwnVectorParameter(_agent: Agent, name: string, _x: number, _y: number): void {
    throw new RangeError(`There is no vector parameter "${name}".`);
  }

  /** It goes by the brain's value again. */
  clearOwnParameter(agent: Agent, name: string): void {
    if (name === "greed") {
      agent.greedHasOwn = 0;
      return;
    }
    throw new RangeError(`There is no parameter "${name}".`);
  }

  /** A yes or no is 1 or 0. Read a vector as "NAME.x" and "NAME.y". */
  readSignal(agent: Agent, name: string): number {
    if (name === "scared") {
      return agent.scaredSignal;
    }
    throw new RangeError(`There is no signal "${name}".`);
  }

  private thinkAll(seconds: number): void {
    this.dt = greater(seconds, 0);
    this.time = this.steps * MouseBrain.STEP + this.drift;
    this.gatherAgents();
    this.followLevel();
    for (const group of this.groups) {
      if (group.isDriven) {
        this.think(group);
      }
    }
    this.drift += this.dt - MouseBrain.STEP;
    this.steps += 1;
  }

  /** Cuts their steering down to the force that their body has. */
  private limit(group: Group): void {
    for (const agent of group.members) {
      const limitLength = Math.sqrt(agent.steeringX * agent.steeringX + agent.steeringY * agent.steeringY);
      const limitPart = group.maxForce < limitLength ? divide(group.maxForce, limitLength) : 1;

      agent.forceX = agent.steeringX * limitPart;
      agent.forceY = agent.steeringY * limitPart;
    }
  }

  /** Limits their steering too, and moves them by it. */
  private move(group: Group): void {
    const movePart = lesser(group.maxTurnRate * this.dt, 180);
    const moveCosine = cosine(movePart);
    const moveTest = movePart >= 180;
    const moveSine = sine(movePart);
    for (const agent of group.members) {
      const moveLength = Math.sqrt(agent.steeringX * agent.steeringX + agent.steeringY * agent.steeringY);
      const movePart2 = group.maxForce < moveLength ? divide(group.maxForce, moveLength) : 1;
      const movePart3 = agent.steeringX * movePart2;
      const movePart4 = agent.steeringY * movePart2;
      const movePart5 = agent.velocityX + divide(movePart3, group.mass) * this.dt;
      const movePart6 = agent.velocityY + divide(movePart4, group.mass) * this.dt;
      const moveLength2 = Math.sqrt(movePart5 * movePart5 + movePart6 * movePart6);
      const movePart7 = group.maxSpeed < moveLength2 ? divide(group.maxSpeed, moveLength2) : 1;
      const movePart8 = movePart5 * movePart7;
      const movePart9 = movePart6 * movePart7;
      const moveLength3 = Math.sqrt(movePart8 * movePart8 + movePart9 * movePart9);
      const moveTest2 = moveTest || moveCosine * moveLength3 <= movePart8 * agent.headingX + movePart9 * agent.headingY;
      let movePart11 = 0;
      let movePart12 = 0;
      if (moveTest2) {
        movePart11 = movePart8;
        movePart12 = movePart9;
      } else {
        const movePart10 = moveSine * (1 - 2 * +(movePart8 * -agent.headingY + movePart9 * agent.headingX < 0));
        movePart11 = (agent.headingX * moveCosine + -agent.headingY * movePart10) * moveLength3;
        movePart12 = (agent.headingY * moveCosine + agent.headingX * movePart10) * moveLength3;
      }

      agent.forceX = movePart3;
      agent.forceY = movePart4;
      agent.velocityX = movePart11;
      agent.velocityY = movePart12;
      agent.x = agent.x + movePart11 * this.dt;
      agent.y = agent.y + movePart12 * this.dt;
      this.face(agent);
    }
  }

  /** Turns its heading to its velocity. */
  private face(agent: Agent): void {
    const facePart = this.scale * 0.01;
    const faceLength = Math.sqrt(agent.velocityX * agent.velocityX + agent.velocityY * agent.velocityY);
    const faceTest = faceLength < facePart;

    agent.headingX = faceTest ? agent.headingX : divide(agent.velocityX, faceLength);
    agent.headingY = faceTest ? agent.headingY : divide(agent.velocityY, faceLength);
  }

  /** Turns them to where they should look. */
  private turn(group: Group): void {
    const turnPart = lesser(group.maxSpeed * 0.05, group.radius * 0.5);
    const turnPart2 = turnPart * 8;
    for (const agent of group.members) {
      const turnLength = Math.sqrt(agent.velocityX * agent.velocityX + agent.velocityY * agent.velocityY);
      const turnTest = turnPart2 < turnLength;
      let turnPart10 = 0;
      let turnPart11 = 0;
      if (turnTest) {
        turnPart10 = agent.headingX;
        turnPart11 = agent.headingY;
      } else {
        const turnTest2 = turnPart < turnLength;
        let turnPart8 = 0;
        let turnPart9 = 0;
        if (turnTest2) {
          const turnPart3 = divide(turnLength, turnPart) - 1;
          const turnPart4 = turnPart3 * turnPart3 * 15 * this.dt;
          const turnCosine = cosine(turnPart4);
          const turnLength2 = Math.sqrt(agent.headingX * agent.headingX + agent.headingY * agent.headingY);
          const turnTest3 = turnPart4 >= 180 || turnCosine * turnLength2 <= agent.headingX * agent.facingX + agent.headingY * agent.facingY;
          let turnPart6 = 0;
          let turnPart7 = 0;
          if (turnTest3) {
            turnPart6 = agent.headingX;
            turnPart7 = agent.headingY;
          } else {
            const turnPart5 = sine(turnPart4) * (1 - 2 * +(agent.headingX * -agent.facingY + agent.headingY * agent.facingX < 0));
            turnPart6 = (agent.facingX * turnCosine + -agent.facingY * turnPart5) * turnLength2;
            turnPart7 = (agent.facingY * turnCosine + agent.facingX * turnPart5) * turnLength2;
          }
          turnPart8 = turnPart6;
          turnPart9 = turnPart7;
        } else {
          turnPart8 = agent.facingX;
          turnPart9 = agent.facingY;
        }
        turnPart10 = turnPart8;
        turnPart11 = turnPart9;
      }

      agent.facingX = turnPart10;
      agent.facingY = turnPart11;
    }
  }

  /** Brings the engine up to date with the obstacles and the walls. */
  private followLevel(): void {
    const obstacleTable = this.tables.obstacles;
    countObstacles(this.level, obstacleTable, this.obstacles.length);
    let row = 0;
    for (const obstacle of this.obstacles) {
      obstacle.row = row;
      noteObstacle(this.level, obstacleTable, row, obstacle.x, obstacle.y, obstacle.radius);
      row += 1;
    }
    if (this.level.hasNewObstacles || this.level.hasResizedObstacles) {
      takeCircles(this.obstacleSearch, obstacleTable.radius, 0, 0);
    }
    if (this.level.hasMovedObstacles) {
      circlesMoved(this.obstacleSearch);
    }
    this.level.hasNewObstacles = false;
    this.level.hasResizedObstacles = false;
    this.level.hasMovedObstacles = false;
  }

  /** Gives each agent a row, and copies what others can sense of it into the tables. */
  private gatherAgents(): void {
    const agentTable = this.tables.agents;
    this.listAgents();
    const count = this.agents.length;
    agentTable.x = grown(agentTable.x, count);
    agentTable.y = grown(agentTable.y, count);
    agentTable.velocityX = grown(agentTable.velocityX, count);
    agentTable.velocityY = grown(agentTable.velocityY, count);
    agentTable.key = grown(agentTable.key, count);
    agentTable.serial = grown(agentTable.serial, count);
    let row = 0;
    for (const group of this.groups) {
      this.groupStates[group.row]!.first = row;
      for (const agent of group.members) {
        agent.row = row;
        agentTable.x[row] = agent.x;
        agentTable.y[row] = agent.y;
        agentTable.velocityX[row] = agent.velocityX;
        agentTable.velocityY[row] = agent.velocityY;
        agentTable.key[row] = agent.key;
        agentTable.serial[row] = agent.serial;
        row += 1;
      }
      this.groupStates[group.row]!.end = row;
    }
    clearPoints(this.catsSearch, 0, 0);
    addPoints(this.catsSearch, this.groupStates[1]!.first, this.groupStates[1]!.end);
  }

  private named<Item extends { id: string }>(items: readonly Item[], id: string): Item {
    const item = items.find((candidate) => candidate.id === id);
    if (!item) throw new RangeError(`There is no "${id}" among ${items.map((other) => other.id).join(', ')}.`);
    return item;
  }

  private listAgents(): void {
    let count = 0;
    for (const { members } of this.groups) for (const agent of members) this.agents[count++] = agent;
    this.agents.length = count;
  }
}

// The parts of Scurry's engine that this file uses.

/** Far beyond any real force, yet small enough to square. */
const LARGEST_VALUE = 1e+100;
/**
 * Adding and then subtracting this rounds a term to a multiple of 2^-30. Sums of such terms are exact below 2^21,
 * so they do not depend on the order in which a search finds the items.
 */
const SUM_ROUNDER = 6291456;
const CLASS_RATIO = 4;
/** A search goes farther than asked by this share, so that it answers the next ones from close by too. */
const SPARE_REACH = 0.3;
const CELLS_PER_POINT = 2;
const SPARE_CELLS = 16;
/** A line of cells is read as one run of points, so narrow cells fit a search more closely and cost nothing more. */
const MOST_NARROWING = 4;
/** Cells are never so small that their numbers lose precision. */
const FINEST_CELL = 1e-9;
/** A search reaches a hair farther than asked, so that rounding cannot hide what lies on its edge. */
const SEARCH_SLACK = 1e-12;
/** A grid serves searches that reach from this many times less than its cell to this many times more. */
const REACH_RATIO = 2.5;
const MOST_GRIDS = 8;
const SHORTEST_REACH = 1e-30;
const LONGEST_REACH = 1e+100;
/** A search for the nearest starts at this many times the agent's radius, and grows by as much each time. */
const WIDENING = 4;
/** Fewer fit in the processor's cache in any order. */
const FEWEST_SORTED = 200;
/** In steps. Agents move little meanwhile, and an order that is out of date is only slower. */
const SORTING_PAUSE = 16;
/** In radii of an agent. */
const LINE_HEIGHT = 7;

class AgentTable {
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  velocityX: Float64Array = new Float64Array(0);
  velocityY: Float64Array = new Float64Array(0);
  /** A hash of the seed, the group's id and the agent's serial number: the root of its random streams. */
  key: Float64Array = new Float64Array(0);
  /** Its number in its group, which is never given to another. */
  serial: Float64Array = new Float64Array(0);
}

class ObstacleTable {
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  radius: Float64Array = new Float64Array(0);
}

/** The world as numbers, with a column for each field. */
class Tables {
  agents = new AgentTable();
  obstacles = new ObstacleTable();
}

/** Where a search looks. V8 would put each of these on the heap if it were an argument. */
class Query {
  x = 0.5;
  y = 0.5;
  reach = 0.5;
}

/** Some rows of a table of points, and the space that they are in. */
class Members {
  rows: Int32Array = new Int32Array(0);
  count = 0;
  /** The size of a scene that wraps, or zero. */
  periodX = 0;
  periodY = 0;
}

/** One direction of a grid. Space is cut into cells without end, which are folded onto `cells` stored ones. */
class Axis {
  cells = 1;
  cellsPerUnit = 0.5;
  /** The number of the cell that is stored first, chosen so that most need no folding. */
  origin = 0.5;
  /** Zero when the edges are open. */
  period = 0;
  /** The extent of the points. */
  least = 0.5;
  most = 0.5;
  /** No point is outside a scene that wraps. */
  holdsAll = false;
  /** How wide a cell should be. */
  size = 0.5;
}

/** A uniform grid over some points. Its size follows their number and not their spread, so a far one costs nothing. */
class Grid {
  /** Set it before a build. */
  cellSize = 0.5;
  columns = new Axis();
  lines = new Axis();
  /** The members, cell after cell. */
  sortedRows: Int32Array = new Int32Array(0);
  sortedX: Float64Array = new Float64Array(0);
  sortedY: Float64Array = new Float64Array(0);
  /** Where each cell's points begin in the sorted arrays. */
  starts: Int32Array = new Int32Array(0);
  cellOfMember: Int32Array = new Int32Array(0);
}

/** Finds points near a place. It builds a grid for each size of search that is really made, when it is first made. */
class PointSearch {
  query = new Query();
  /** The rows that the last search found, in no set order. */
  found: Int32Array = new Int32Array(0);
  members = new Members();
  grids: Grid[] = [];
  /** How many of the grids are of the points as they are now. */
  built = 0;
  /** The last search's reach, or -1, and the grid that served it. */
  lastReach = -1;
  lastGrid = 0;
}

class SizeClass {
  largest = 0.5;
  centres = new PointSearch();
}

/** Finds circles whose surface is near a place. Sizes are kept apart, so one huge circle slows no search. */
class CircleSearch {
  query = new Query();
  /** The rows that the last search found, in no set order. It may have found more than it was asked for. */
  found: Int32Array = new Int32Array(0);
  foundCount = 0;
  /** What the rows in `found` are the answer to. */
  answered = new Query();
  /** How many circles there are to find. */
  size = 0;
  classes: SizeClass[] = [];
  classCount = 0;
}

class Turns {
  /** The rows that think in this step. */
  due: Int32Array = new Int32Array(0);
  members = new Members();
  grid = new Grid();
  /** The steps until the agents are sorted again. */
  pause = 0;
}

/** What has become of the obstacles and the walls since the last step. */
class Level {
  hasNewObstacles = true;
  hasResizedObstacles = false;
  hasMovedObstacles = false;
}

/** What the engine keeps for a group. */
class GroupState {
  /** Its agents' rows. */
  first = 0;
  end = 0;
  turns = new Turns();
  /** Finds its own agents. */
  mates = new PointSearch();
}

/** It gives `b` unless `a` beats it. Each language's own min and max treat NaN and -0 in another way. */
function lesser(a: number, b: number): number {
  return a < b ? a : b;
}

function greater(a: number, b: number): number {
  return a > b ? a : b;
}

function clamped(value: number, least: number, most: number): number {
  return greater(lesser(value, most), least);
}

function divide(a: number, b: number): number {
  return b === 0 ? 0 : a / b;
}

/** NaN becomes zero. */
function keptFinite(value: number): number {
  if (Math.abs(value) <= LARGEST_VALUE) {
    return value;
  }
  return value > 0 ? LARGEST_VALUE : (value < 0 ? -LARGEST_VALUE : 0);
}

function summable(value: number): number {
  return value + SUM_ROUNDER - SUM_ROUNDER;
}

/** The offset that goes the shortest way round. A `period` of zero means open edges. */
function shortest(offset: number, period: number): number {
  return period === 0 ? offset : offset - Math.floor(offset / period + 0.5) * period;
}

/** Zero where there is no such row, as for the nearest of no obstacles. */
function valueAt(column: Float64Array, row: number): number {
  return row >= 0 && row < column.length ? column[row | 0]! : 0;
}

/** Finds the extent of the members, and gives the farthest coordinate that a cell must be found for. */
function measureAxis(axis: Axis, coordinates: Float64Array, members: Members, period: number): number {
  const rows = members.rows;
  const count = members.count;
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < count; index++) {
    const coordinate = coordinates[rows[index]!]!;
    if (coordinate < least) {
      least = coordinate;
    }
    if (coordinate > most) {
      most = coordinate;
    }
  }
  axis.least = least;
  axis.most = most;
  axis.period = period;
  axis.holdsAll = least >= 0 && most <= period;
  return greater(greater(-least, most), period);
}

/** How many cells of its size it takes to cover the points, up to `budget`. */
function wantedCells(axis: Axis, budget: number): number {
  const period = axis.period;
  const size = axis.size;
  const cells = period > 0 ? Math.floor(period / size) : 1 - Math.floor((axis.least - axis.most) / size);
  return clamped(cells, 1, budget) | 0;
}

function divideAxis(axis: Axis, cells: number): void {
  const period = axis.period;
  const size = axis.size;
  // A wrapping scene must hold a whole number of folds.
  const folds = greater(1, Math.floor(period / size / cells));
  axis.cells = cells;
  axis.cellsPerUnit = period > 0 ? folds * cells / period : 1 / size;
  axis.origin = period > 0 ? 0 : Math.floor(axis.least * axis.cellsPerUnit);
}

/** The stored cell for the cell of this number. It is in range even for NaN. */
function folded(cell: number, cells: number): number {
  if (cell >= 0 && cell < cells) {
    return cell | 0;
  }
  const within = cell - Math.floor(cell / cells) * cells;
  return within >= 0 && within < cells ? within | 0 : 0;
}

/** Call when a circle has moved. */
function circlesMoved(search: CircleSearch): void {
  const classes = search.classes;
  const classCount = search.classCount;
  for (let index = 0; index < classCount; index++) {
    pointsMoved(classes[index]!.centres);
  }
  search.answered.reach = -Infinity;
}

/** From now on it finds circles of these sizes, and no others. */
function takeCircles(search: CircleSearch, radius: Float64Array, periodX: number, periodY: number): void {
  const size = radius.length;
  search.size = size;
  search.classCount = 0;
  search.found = grown(search.found, size + 1);
  const classes = search.classes;
  const bySize = search.found;
  for (let row = 0; row < size; row++) {
    bySize[row] = row;
  }
  sortLargestFirst(bySize, radius);
  for (let index = 0; index < size; index++) {
    const row = bySize[index]!;
    if (index === 0 || radius[row]! * CLASS_RATIO < classes[search.classCount - 1]!.largest) {
      if (classes.length === search.classCount) {
        classes.push(new SizeClass());
      }
      classes[search.classCount]!.largest = radius[row]!;
      clearPoints(classes[search.classCount]!.centres, periodX, periodY);
      search.classCount += 1;
    }
    addMembers(classes[search.classCount - 1]!.centres.members, row, row + 1);
  }
  circlesMoved(search);
}

function findCirclesAfresh(search: CircleSearch, x: Float64Array, y: Float64Array): number {
  const classes = search.classes;
  const classCount = search.classCount;
  const query = search.query;
  const answered = search.answered;
  answered.x = query.x;
  answered.y = query.y;
  answered.reach = query.reach * (1 + SPARE_REACH);
  search.foundCount = 0;
  for (let index = 0; index < classCount; index++) {
    const largest = classes[index]!.largest;
    const centres = classes[index]!.centres;
    centres.query.x = query.x;
    centres.query.y = query.y;
    centres.query.reach = answered.reach + largest;
    search.foundCount = appendPoints(centres, x, y, search.found, search.foundCount);
  }
  return search.foundCount;
}

/** Puts in `found` at least the circles that its query reaches, each once, and gives their number. */
function findCircles(search: CircleSearch, x: Float64Array, y: Float64Array): number {
  const query = search.query;
  const answered = search.answered;
  const across = query.x - answered.x;
  const down = query.y - answered.y;
  const spare = answered.reach - query.reach;
  // One that asks for far less would be handed far too much.
  if (spare >= 0 && spare <= query.reach && across * across + down * down <= spare * spare) {
    return search.foundCount;
  }
  return findCirclesAfresh(search, x, y);
}

function chooseCells(grid: Grid, members: Members, x: Float64Array, y: Float64Array): void {
  const columns = grid.columns;
  const lines = grid.lines;
  const farthestX = measureAxis(columns, x, members, members.periodX);
  const farthestY = measureAxis(lines, y, members, members.periodY);
  const budget = members.count * CELLS_PER_POINT + SPARE_CELLS;
  lines.size = greater(grid.cellSize, greater(greater(farthestX, farthestY), FINEST_CELL) * FINEST_CELL);
  columns.size = lines.size;
  const widest = budget / wantedCells(lines, budget);
  columns.size /= clamped(Math.floor(widest / wantedCells(columns, budget)), 1, MOST_NARROWING);
  divideAxis(columns, wantedCells(columns, greater(Math.sqrt(budget), widest) | 0));
  divideAxis(lines, wantedCells(lines, (budget / columns.cells) | 0));
  grid.starts = grown(grid.starts, budget + 1);
}

/** Sorts the members by cell, as they stand now. */
function buildGrid(grid: Grid, members: Members, x: Float64Array, y: Float64Array): void {
  const rows = members.rows;
  const count = members.count;
  chooseCells(grid, members, x, y);
  grid.cellOfMember = grown(grid.cellOfMember, count);
  grid.sortedRows = grown(grid.sortedRows, count);
  grid.sortedX = grown(grid.sortedX, count);
  grid.sortedY = grown(grid.sortedY, count);
  const starts = grid.starts;
  const cellOfMember = grid.cellOfMember;
  const sortedRows = grid.sortedRows;
  const sortedX = grid.sortedX;
  const sortedY = grid.sortedY;
  const columns = grid.columns;
  const lines = grid.lines;
  const cells = columns.cells * lines.cells;
  for (let cell = 0; cell < cells + 1; cell++) {
    starts[cell] = 0;
  }
  for (let index = 0; index < count; index++) {
    const row = rows[index]!;
    const column = folded(Math.floor(x[row]! * columns.cellsPerUnit) - columns.origin, columns.cells);
    const line = folded(Math.floor(y[row]! * lines.cellsPerUnit) - lines.origin, lines.cells);
    cellOfMember[index] = line * columns.cells + column;
    starts[line * columns.cells + column]! += 1;
  }
  for (let cell = 0; cell < cells; cell++) {
    starts[cell + 1]! += starts[cell]!;
  }
  for (let index = 0; index < count; index++) {
    const row = rows[index]!;
    const slot = starts[cellOfMember[index]!]! - 1;
    starts[cellOfMember[index]!] = slot;
    sortedRows[slot] = row;
    sortedX[slot] = x[row]!;
    sortedY[slot] = y[row]!;
  }
}

/** Appends the rows that the query reaches to the `count` in `found`, which needs one spare place. Gives the new count. */
function collectRows(grid: Grid, query: Query, found: Int32Array, count: number): number {
  const x = query.x;
  const y = query.y;
  const reach = query.reach;
  const columns = grid.columns;
  const lines = grid.lines;
  const starts = grid.starts;
  const sortedX = grid.sortedX;
  const sortedY = grid.sortedY;
  const sortedRows = grid.sortedRows;
  const across = columns.cells;
  const periodX = columns.period;
  const down = lines.cells;
  const periodY = lines.period;
  const padded = reach + (reach + Math.abs(x) + Math.abs(y) + periodX + periodY) * SEARCH_SLACK;
  if (!(padded >= 0)) {
    return count;
  }
  const left = Math.floor((x - padded) * columns.cellsPerUnit);
  const top = Math.floor((y - padded) * lines.cellsPerUnit);
  const wide = Math.floor((x + padded) * columns.cellsPerUnit) - left + 1;
  const high = Math.floor((y + padded) * lines.cellsPerUnit) - top + 1;
  const firstColumn = wide < across ? folded(left - columns.origin, across) : 0;
  const endColumn = wide < across ? firstColumn + (wide | 0) : across;
  const lineCount = high < down ? high | 0 : down;
  const isInside = x > padded && y > padded && x + padded < periodX && y + padded < periodY;
  const goesRound = periodX > 0 && !(isInside && columns.holdsAll && lines.holdsAll);
  const squared = padded * padded;
  let total = count | 0;
  let line = high < down ? folded(top - lines.origin, down) : 0;
  for (let linesDone = 0; linesDone < lineCount; linesDone++) {
    // A line of cells is one run of points, or two where it goes round the edge.
    let first = firstColumn;
    let past = endColumn;
    while (past > 0) {
      const start = starts[line * across + first]!;
      const end = starts[line * across + (past < across ? past : across)]!;
      if (goesRound) {
        for (let slot = start; slot < end; slot++) {
          const offsetX = shortest(sortedX[slot]! - x, periodX);
          const offsetY = shortest(sortedY[slot]! - y, periodY);
          found[total] = sortedRows[slot]!;
          total = (total + +(offsetX * offsetX + offsetY * offsetY <= squared)) | 0;
        }
      } else {
        for (let slot = start; slot < end; slot++) {
          const offsetX = sortedX[slot]! - x;
          const offsetY = sortedY[slot]! - y;
          // Written either way, and kept by counting it: a branch here could not be predicted.
          found[total] = sortedRows[slot]!;
          total = (total + +(offsetX * offsetX + offsetY * offsetY <= squared)) | 0;
        }
      }
      first = 0;
      past -= across;
    }
    line = line + 1 < down ? line + 1 : 0;
  }
  return total;
}

function clearMembers(members: Members, periodX: number, periodY: number): void {
  members.count = 0;
  members.periodX = periodX;
  members.periodY = periodY;
}

function addMembers(members: Members, first: number, end: number): void {
  const offset = members.count - first;
  members.count = offset + end;
  members.rows = grown(members.rows, members.count);
  const rows = members.rows;
  for (let row = first; row < end; row++) {
    rows[offset + row] = row;
  }
}

/** Call when the points have moved. */
function pointsMoved(search: PointSearch): void {
  search.built = 0;
  search.lastReach = -1;
}

function clearPoints(search: PointSearch, periodX: number, periodY: number): void {
  clearMembers(search.members, periodX, periodY);
  pointsMoved(search);
}

/** After `clearPoints`: it is to find these rows too. */
function addPoints(search: PointSearch, first: number, end: number): void {
  addMembers(search.members, first, end);
  search.found = grown(search.found, search.members.count + 1);
}

function chooseGrid(search: PointSearch, x: Float64Array, y: Float64Array): number {
  const grids = search.grids;
  const built = search.built;
  const cellSize = clamped(search.query.reach, SHORTEST_REACH, LONGEST_REACH);
  let closest = 0;
  let closestRatio = Infinity;
  for (let index = 0; index < built; index++) {
    const size = grids[index]!.cellSize;
    const ratio = size > cellSize ? size / cellSize : cellSize / size;
    if (ratio < closestRatio) {
      closest = index;
      closestRatio = ratio;
    }
  }
  if (closestRatio <= REACH_RATIO || built === MOST_GRIDS) {
    return closest;
  }
  if (grids.length === built) {
    grids.push(new Grid());
  }
  grids[built]!.cellSize = cellSize;
  buildGrid(grids[built]!, search.members, x, y);
  search.built += 1;
  return built;
}

/** Appends the rows that its query reaches to the `count` that are in `found`, and gives the new count. */
function appendPoints(search: PointSearch, x: Float64Array, y: Float64Array, found: Int32Array, count: number): number {
  const query = search.query;
  if (!(query.reach >= 0) || search.members.count === 0) {
    return count;
  }
  if (query.reach !== search.lastReach) {
    search.lastGrid = chooseGrid(search, x, y);
    search.lastReach = query.reach;
  }
  return collectRows(search.grids[search.lastGrid]!, query, found, count);
}

/** Puts in `found` each member that its query reaches, and gives their number. */
function findPoints(search: PointSearch, x: Float64Array, y: Float64Array): number {
  return appendPoints(search, x, y, search.found, 0);
}

function aim(query: Query, x: number, y: number, reach: number): void {
  query.x = x;
  query.y = y;
  query.reach = reach;
}

/** How far a search for the nearest looks at first. It must be above zero, or widening would not widen it. */
function firstReach(radius: number): number {
  return radius > 0 ? radius * WIDENING : 1;
}

function widestGap(count: number): number {
  let gap = 1;
  while (gap * 9 < count) {
    gap = 3 * gap + 1;
  }
  return gap;
}

function isBefore(row: number, other: number, sizes: Float64Array): boolean {
  return sizes[row]! > sizes[other]! || (sizes[row]! === sizes[other]! && row < other);
}

/** Sorts a list of all the rows of `sizes`. Of two equals, the earlier row comes first. */
function sortLargestFirst(rows: Int32Array, sizes: Float64Array): void {
  const count = sizes.length;
  let gap = widestGap(count);
  while (gap > 0) {
    for (let index = gap; index < count; index++) {
      const row = rows[index]!;
      let slot = index;
      while (slot >= gap && isBefore(row, rows[slot - gap]!, sizes)) {
        rows[slot] = rows[slot - gap]!;
        slot -= gap;
      }
      rows[slot] = row;
    }
    gap = (gap / 3) | 0;
  }
}

/** Turns go by serial number, so that nobody's depends on who else comes or goes. */
function isTurnOf(serial: number, steps: number, stride: number): boolean {
  const rounds = (serial - steps) / stride;
  return rounds === Math.floor(rounds);
}

/** Every so many steps an agent thinks. All think on the first. */
function strideAt(steps: number, thinkEvery: number): number {
  return steps > 0 && thinkEvery > 1 ? thinkEvery : 1;
}

/** How many steps ago the agents that think now last did. */
function stepsSinceThink(steps: number, stride: number): number {
  return steps > 0 && steps < stride ? steps : stride;
}

/** Lists in `due` the rows whose turn it is, and gives their number. */
function listTurns(turns: Turns, agents: AgentTable, first: number, end: number, steps: number, stride: number): number {
  const members = turns.members;
  const isStillSorted = stride === 1 && turns.pause > 0 && members.count === end - first && members.rows[0]! === first;
  if (isStillSorted) {
    return members.count;
  }
  turns.pause = 0;
  turns.due = grown(turns.due, end - first);
  const due = turns.due;
  const serial = agents.serial;
  let count = 0;
  for (let row = first; row < end; row++) {
    due[count] = row;
    count += +(stride === 1 || isTurnOf(serial[row]!, steps, stride));
  }
  return count;
}

/** When all of a large group think, near agents are put in a row, so that each finds the last one's neighbours in the cache. */
function orderTurns(turns: Turns, agents: AgentTable, count: number, stride: number, radius: number, periodX: number, periodY: number): void {
  if (stride > 1 || count < FEWEST_SORTED) {
    return;
  }
  const due = turns.due;
  const members = turns.members;
  const grid = turns.grid;
  turns.pause -= 1;
  if (turns.pause >= 0) {
    return;
  }
  turns.pause = SORTING_PAUSE;
  clearMembers(members, periodX, periodY);
  addMembers(members, due[0]!, due[0]! + count);
  grid.cellSize = radius * LINE_HEIGHT;
  buildGrid(grid, members, agents.x, agents.y);
  const sortedRows = grid.sortedRows;
  for (let turn = 0; turn < count; turn++) {
    due[turn] = sortedRows[turn]!;
  }
}

function resizeObstacles(obstacles: ObstacleTable, count: number): void {
  obstacles.x = resized(obstacles.x, count);
  obstacles.y = resized(obstacles.y, count);
  obstacles.radius = resized(obstacles.radius, count);
}

function countObstacles(level: Level, obstacles: ObstacleTable, count: number): void {
  if (count !== obstacles.x.length) {
    level.hasNewObstacles = true;
  }
  resizeObstacles(obstacles, count);
}

function noteObstacle(level: Level, obstacles: ObstacleTable, row: number, x: number, y: number, radius: number): void {
  if (radius !== obstacles.radius[row]!) {
    level.hasResizedObstacles = true;
  }
  if (x !== obstacles.x[row]! || y !== obstacles.y[row]!) {
    level.hasMovedObstacles = true;
  }
  obstacles.x[row] = x;
  obstacles.y[row] = y;
  obstacles.radius[row] = radius;
}

/** Whether it has x and y for two points or more. */
function isChain(points: readonly number[]): boolean {
  return points.length >= 4 && 2 * (points.length >> 1) === points.length;
}

/** The same values with at least this length. */
function grown<Values extends Float64Array | Int32Array>(values: Values, length: number): Values {
  if (length <= values.length) return values;
  const copy = new (values.constructor as new (length: number) => Values)(Math.max(length, values.length + (values.length >> 1)));
  copy.set(values);
  return copy;
}

/** The same values with exactly this length. */
function resized<Values extends Float64Array | Int32Array>(values: Values, length: number): Values {
  if (length === values.length) return values;
  const copy = new (values.constructor as new (length: number) => Values)(length);
  copy.set(values.subarray(0, length));
  return copy;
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

/** The platform's own may differ in the last bit. */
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
  const part10 = part9 * (1 - 2 * +(part - Math.floor(part / 4) * 4 >= 2));
  return part10;
}

/** The platform's own may differ in the last bit. */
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
  const part10 = part9 * (1 - 2 * +(part - Math.floor(part / 4) * 4 >= 2));
  return part10;
}

// The project's scene.

/** x, y and the velocity's x and y for each agent. */
function miceStarts(): readonly number[] {
  return [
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
  ];
}

/** x, y and the velocity's x and y for each agent. */
function catsStarts(): readonly number[] {
  return [
    600, 60, 0, 0,
  ];
}

/** x, y and the radius for each. */
function sceneObstacles(): readonly number[] {
  return [
    330, 150, 40,
    380, 360, 48,
    700, 110, 34,
    690, 420, 38,
    430, 240, 22,
  ];
}
