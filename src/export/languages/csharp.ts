// C# 7, which Unity, Mono and .NET all take.
import { LONGEST_WRAPPED_PIECE, MOST_PIECES_PER_LEG } from '../../kernels/lines/walls.ts';
import type { Blueprint } from '../blueprint.ts';
import * as parts from '../common-parts.ts';
import { block, braces, type Dialect, decimal, signed } from '../dialect.ts';
import { capitalised } from '../names.ts';
import { functionsText } from '../number-functions.ts';
import { numbersIn } from '../shell/scene-data.ts';

const { only } = parts;
const BRACKETS = ['new[] { ', ' }'] as const;

export const dialect: Dialect = {
  ...braces,
  field: (name) => name,
  method: capitalised,
  otherMethod: capitalised,
  helper: capitalised,
  number: (value) =>
    value === Infinity ? 'double.PositiveInfinity' : Number.isNaN(value) ? 'double.NaN' : decimal(value),
  list: (numbers) => numbers.join(', '),
  isNaN: (value) => `double.IsNaN(${value})`,
  sqrt: 'Math.Sqrt',
  floor: 'Math.Floor',
  declare: (name, value, type) => `${type === 'number' ? 'double' : 'bool'} ${name} = ${value};`,
  openFor: (item, name, list) => `foreach (${item} ${name} in ${list}) {`,
  indent: '    ',
};

const data = ({ settings, memories }: Blueprint): string => `
    // The brain's numbers. Change them at any time.
    [Serializable]
    public sealed class Settings {
        ${block(
          settings.flatMap(({ name, value, comment }) => [
            dialect.comment(comment),
            `public double ${name} = ${signed(dialect, value)};`,
          ]),
          '        ',
        )}
    }

    public class Point {
        public double x, y;
        public int row;
    }

    public sealed class Agent : Point {
        public double velocityX, velocityY, headingX = 1.0, headingY;
        // What its brain last asked for, and the same limited to its max force.
        public double steeringX, steeringY, forceX, forceY;
        // For the game to set, if the brain has a Touching node.
        public double touching, contacts;
        // The rest is the brain's own.
        public int group;
        public double serial, key;
        ${block(
          memories.map((name) => `public double ${name};`),
          '        ',
        )}
    }

    // Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them.
    public sealed class Group {
        public readonly List<Agent> members = new List<Agent>();
        public readonly string id;
        public readonly bool isDriven;
        public double key, maxSpeed, maxForce, mass, radius, influence, maxTurnRate, thinkEvery, sinceThink, added;

        public Group(string id, bool isDriven, double key, double maxSpeed, double maxForce, double mass, double radius, double influence, double maxTurnRate, double thinkEvery) {
            this.id = id;
            this.isDriven = isDriven;
            this.key = key;
            this.maxSpeed = maxSpeed;
            this.maxForce = maxForce;
            this.mass = mass;
            this.radius = radius;
            this.influence = influence;
            this.maxTurnRate = maxTurnRate;
            this.thinkEvery = thinkEvery;
        }
    }

    public sealed class Target : Point {
        public string id;
    }

    public class Obstacle : Point {
        public double radius;
    }

    // A straight piece: its middle, half its length as the radius, and its direction.
    public sealed class Wall : Obstacle {
        public double alongX, alongY, solid;
    }

    // A point of a path, with the leg that leaves it and its distance from the path's start.
    public sealed class Waypoint : Point {
        public double alongX, alongY, length, start;
    }

    public sealed class Path {
        public string id;
        public bool closed;
        public List<Waypoint> points = new List<Waypoint>();
        public double first, count;
    }`;

const GRID = `
    // Finds what is near a place. Space is cut into cells, which are folded onto about as many as there are items.
    sealed class Grid<Item> where Item : Point {
        public bool foundAll;
        readonly List<Item> found = new List<Item>();
        List<Item> items;
        int[] heads = new int[0], next = new int[0];
        double margin, periodX, periodY, perUnitX, perUnitY;
        int side;

        public void Reset(List<Item> items, double margin, double periodX, double periodY) {
            this.items = items;
            this.margin = margin;
            this.periodX = periodX;
            this.periodY = periodY;
            side = 0;
        }

        // At least all that is within reach, each item once. The next call overwrites it.
        public List<Item> Find(double x, double y, double reach) {
            double padded = reach + margin + (Math.Abs(x) + Math.Abs(y) + periodX + periodY) * 1e-9;
            found.Clear();
            if (padded >= 0.0) Collect(x, y, padded * (1.0 + 1e-9));
            foundAll = found.Count == items.Count;
            return found;
        }

        void Collect(double x, double y, double reach) {
            if (side == 0) Build(reach);
            double left = Math.Floor((x - reach) * perUnitX), top = Math.Floor((y - reach) * perUnitY);
            int columns = Span(Math.Floor((x + reach) * perUnitX) - left + 1.0);
            int rows = Span(Math.Floor((y + reach) * perUnitY) - top + 1.0);
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    int cell = (Fold(top) + row) % side * side + (Fold(left) + column) % side;
                    for (int at = heads[cell]; at >= 0; at = next[at]) found.Add(items[at]);
                }
            }
        }

        void Build(double reach) {
            double farthest = 1e-9;
            foreach (Item item in items) farthest = Math.Max(farthest, Math.Max(Math.Abs(item.x), Math.Abs(item.y)));
            double size = Math.Max(reach, (farthest + periodX + periodY) * 1e-6);
            side = (int)Math.Sqrt(items.Count) + 1;
            perUnitX = CellsPerUnit(size, periodX);
            perUnitY = CellsPerUnit(size, periodY);
            if (heads.Length < side * side) {
                heads = new int[side * side];
                next = new int[side * side];
            }
            for (int cell = 0; cell < side * side; cell++) heads[cell] = -1;
            for (int at = 0; at < items.Count; at++) {
                int cell = Fold(Math.Floor(items[at].y * perUnitY)) * side + Fold(Math.Floor(items[at].x * perUnitX));
                next[at] = heads[cell];
                heads[cell] = at;
            }
        }

        // A scene that wraps must hold a whole number of folds.
        double CellsPerUnit(double size, double period) => period > 0.0 ? Math.Max(1.0, Math.Floor(period / size / side)) * side / period : 1.0 / size;

        int Span(double cells) => cells < side ? (int)cells : side;

        int Fold(double cell) {
            double folded = cell - Math.Floor(cell / side) * side;
            return folded >= 0.0 && folded < side ? (int)folded : 0;
        }
    }`;

const helpersOf = (blueprint: Blueprint): string => {
  const { helpers, cells } = blueprint;
  const small = functionsText(
    blueprint.functions,
    dialect,
    (name, parameters) => `static double ${name}(${parameters.map((parameter) => `double ${parameter}`).join(', ')}) {`,
  );
  return `
    ${block(small, '    ')}
    ${only(helpers.has('agentAt'), 'Agent AgentAt(double row) => agents[(int)row];')}
    ${only(helpers.has('obstacleAt'), 'Obstacle ObstacleAt(double row) => row < obstacles.Count ? obstacles[(int)row] : Nothing;')}
    ${only(helpers.has('wallAt'), 'Wall WallAt(double row) => row < allWalls.Count ? allWalls[(int)row] : Nothing;')}
    ${only(helpers.has('obstacleAt') || helpers.has('wallAt'), 'static readonly Wall Nothing = new Wall();')}
    ${only(helpers.has('waypointAt'), 'Waypoint WaypointAt(double row) => waypoints[row >= 0.0 && row < waypoints.Count ? (int)row : 0];')}
    ${only(helpers.has('cellAt'), 'static double CellAt(double row, int column) => BitConverter.ToDouble(Cells, 8 * (3 * (int)row + column));')}
    ${only(helpers.has('membersOf'), 'List<Agent> MembersOf(params int[] chosen) => agents.FindAll(agent => Array.IndexOf(chosen, agent.group) >= 0);')}
${only(
  helpers.has('widest'),
  `
    static double Widest<Circle>(List<Circle> circles) where Circle : Obstacle {
        double most = 0.0;
        foreach (Circle circle in circles) most = Math.Max(most, circle.radius);
        return most;
    }`,
)}
${only(
  helpers.has('legAt'),
  `
    // The last waypoint of a stretch that starts no farther along than this.
    double LegAt(double first, double last, double distance) {
        int low = (int)first, high = (int)last;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (waypoints[middle].start <= distance) low = middle;
            else high = middle - 1;
        }
        return low;
    }`,
)}
${only(
  helpers.has('hash'),
  `
    static uint Scramble(uint bits) {
        uint first = unchecked((bits ^ (bits >> 16)) * 0x21f0aaadu);
        uint second = unchecked((first ^ (first >> 15)) * 0x735a2d97u);
        return second ^ (second >> 15);
    }

    // Every random number comes from this.
    static double Hash(double key, double value) => unchecked(Scramble((uint)(long)key ^ Scramble((uint)(long)value + 0x9e3779b9u)));`,
)}

    static Item Found<Item>(Item item, string id) where Item : class {
        if (item == null) throw new ArgumentException("The project has no \\"" + id + "\\".");
        return item;
    }

    // A leg from each point. The last of an open chain has no length.
    static List<Waypoint> LegsOf(double[] points, bool closed) {
        if (points.Length < 4 || points.Length % 2 != 0) throw new ArgumentException("Give x and y for two points or more.");
        var legs = new List<Waypoint>();
        double start = 0.0;
        for (int at = 0; at < points.Length; at += 2) {
            int end = at + 2 < points.Length ? at + 2 : closed ? 0 : at;
            double across = points[end] - points[at], down = points[end + 1] - points[at + 1];
            double length = Math.Sqrt(across * across + down * down);
            legs.Add(new Waypoint { x = points[at], y = points[at + 1], length = length, start = start, alongX = length > 0.0 ? across / length : 1.0, alongY = length > 0.0 ? down / length : 0.0 });
            start += length;
        }
        return legs;
    }
${only(
  cells.length,
  `
    // x, y and the distance to the goal for each cell of the flow fields, as doubles.
    static readonly byte[] Cells = Convert.FromBase64String(@"
        ${block(cells, '        ')}");`,
)}`;
};

function ofAgent(name: string, lines: readonly string[]): string {
  return `    void ${name}(Agent agent) {
        ${only(parts.usesGroup(lines), 'Group group = groups[agent.group];')}
        ${block(lines, '        ')}
    }`;
}

export function printCSharp(blueprint: Blueprint): string {
  const { className, firstGroup, introduction, scene, groups, think } = blueprint;
  const wraps = scene.edges === 'wrap';
  const example = [
    `  var brain = new ${className}();`,
    `  var agent = brain.AddAgent("${firstGroup}", ${blueprint.middle}); // or brain.LoadScene()`,
    '  brain.Step(); // once for each step of the game',
    '  System.Console.WriteLine(agent.x + " " + agent.y);',
  ];
  return `${parts.commented(dialect, [...introduction, '', ...example])}

using System;
using System.Collections.Generic;

public sealed class ${className} {${data(blueprint)}

    // The length of a step in the project, in seconds.
    public const double StepSeconds = 1.0 / ${decimal(scene.stepsPerSecond)};
    public Settings settings = new Settings();
    public readonly List<Group> groups = new List<Group> {
        ${block(
          groups.map(({ id, isDriven, numbers }) => `new Group("${id}", ${isDriven}, ${numbersIn(dialect, numbers)}),`),
          '        ',
        )}
    };
    public readonly List<Target> targets = new List<Target> {
        ${block(
          scene.targets.map(
            ({ id, position: [x, y] }) =>
              `new Target { id = "${id}", x = ${signed(dialect, x)}, y = ${signed(dialect, y)} },`,
          ),
          '        ',
        )}
    };
    // Each can be moved or resized in place.
    public readonly List<Obstacle> obstacles = new List<Obstacle>();
    // The player's direction, from -1 to 1 on each axis.
    public double keysX, keysY;
    public double time, steps, dt = StepSeconds, scale = ${decimal(scene.scale)}, width, height;
    double drift;
    readonly List<Agent> agents = new List<Agent>();
    readonly List<Wall> walls = new List<Wall>(), edges = new List<Wall>(), allWalls = new List<Wall>();
    readonly List<Waypoint> waypoints = new List<Waypoint>();
    readonly List<Path> paths = new List<Path> {
        ${block(
          scene.paths.map(({ id, closed = false }) => `new Path { id = "${id}", closed = ${closed} },`),
          '        ',
        )}
    };
    ${block(
      think.searches.map(({ name, item }) => `readonly Grid<${item}> ${name} = new Grid<${item}>();`),
      '    ',
    )}

    // It starts with the project's size, targets and paths, and with no agent, obstacle or wall.
    public ${className}() {
        SetSize(${numbersIn(dialect, scene.size)});
        ${block(parts.pathLines(blueprint, dialect, BRACKETS), '        ')}
    }

    // Adds the project's own obstacles, walls and agents.
    public void LoadScene() {
        ${block(parts.loadingLines(blueprint, dialect, BRACKETS), '        ')}
    }

    public Agent AddAgent(string groupId, double x, double y, double velocityX = 0.0, double velocityY = 0.0) {
        Group group = Found(groups.Find(other => other.id == groupId), groupId);
        var agent = new Agent { group = groups.IndexOf(group), serial = group.added++ };
        ${only(blueprint.usesKey, 'agent.key = Hash(group.key, agent.serial);')}
        group.members.Add(agent);
        Place(agent, x, y, velocityX, velocityY);
        return agent;
    }

    // x, y and the velocity's x and y for each.
    public void AddAgents(string groupId, double[] starts) {
        for (int at = 0; at + 3 < starts.Length; at += 4) AddAgent(groupId, starts[at], starts[at + 1], starts[at + 2], starts[at + 3]);
    }

    public void RemoveAgent(Agent agent) => groups[agent.group].members.Remove(agent);

    // Tells it where the game has put an agent.
    public void Place(Agent agent, double x, double y, double velocityX, double velocityY) {
        agent.x = x;
        agent.y = y;
        agent.velocityX = velocityX;
        agent.velocityY = velocityY;
        Face(agent);
    }

    public void SetTarget(string id, double x, double y) {
        Target target = Found(targets.Find(other => other.id == id), id);
        target.x = x;
        target.y = y;
    }

    // x, y and the radius for each.
    public void SetObstacles(double[] circles) {
        obstacles.Clear();
        for (int at = 0; at + 2 < circles.Length; at += 3) obstacles.Add(new Obstacle { x = circles[at], y = circles[at + 1], radius = circles[at + 2] });
    }

    // x and y for each point.
    public void AddWall(double[] points, bool closed = false) => Cut(points, closed, 1.0, walls);

    public void ClearWalls() => walls.Clear();

    // ${wraps ? 'The scene wraps round at this size.' : "The scene's edges count as walls to avoid."}
    public void SetSize(double width, double height) {
        this.width = width;
        this.height = height;
        edges.Clear();
        ${only(!wraps, `Cut(new[] { 0.0, 0.0, width, 0.0, width, height, 0.0, height }, true, ${decimal(Number(scene.edges === 'solid'))}, edges);`)}
    }

    // x and y for each point.
    public void SetPath(string id, double[] points) {
        Path changed = Found(paths.Find(other => other.id == id), id);
        changed.points = LegsOf(points, changed.closed);
        waypoints.Clear();
        foreach (Path path in paths) {
            path.first = waypoints.Count;
            path.count = path.points.Count;
            waypoints.AddRange(path.points);
        }
        Number(waypoints);
    }

    public void SetParameter(string name, double value) {
        ${block(parts.parameterLines(blueprint, dialect), '        ')}
        throw new ArgumentException("There is no parameter \\"" + name + "\\".");
    }

    public void SetOwnParameter(Agent agent, string name, double value) {
        ${block(parts.ownParameterLines(blueprint, dialect), '        ')}
        throw new ArgumentException("There is no parameter \\"" + name + "\\".");
    }

    // A yes or no is 1 or 0.
    public double ReadSignal(Agent agent, string name) {
        ${block(parts.signalLines(blueprint, dialect), '        ')}
        throw new ArgumentException("There is no signal \\"" + name + "\\".");
    }

    // The driven agents think and move.
    public void Step(double seconds = StepSeconds) {
        Steer(seconds);
        foreach (Group group in groups) if (group.isDriven) Move(group);
    }

    // They think, and none moves. The game applies each one's force, and calls Place before the next.
    public void Steer(double seconds = StepSeconds) {
        dt = seconds;
        time = steps * StepSeconds + drift;
        agents.Clear();
        foreach (Group group in groups) agents.AddRange(group.members);
        allWalls.Clear();
        allWalls.AddRange(walls);
        allWalls.AddRange(edges);
        Number(agents);
        Number(obstacles);
        Number(allWalls);
        foreach (Group group in groups) if (group.isDriven) Think(group);
        drift += seconds - StepSeconds;
        steps++;
    }

    // All think on the first step. After that a group's agents take turns.
    void Think(Group group) {
        double stride = steps == 0.0 ? 1.0 : group.thinkEvery;
        group.sinceThink = Math.Min(stride, Math.Max(1.0, steps)) * dt;
        ${block(parts.preparingLines(blueprint), '        ')}

        foreach (Agent agent in group.members) {
            if (stride > 1.0 && (agent.serial - steps) % stride != 0.0) continue;

            ${block(think.body, '            ')}
            Limit(agent);
        }
    }

${ofAgent('Limit', blueprint.limit)}

    void Move(Group group) {
        ${block(blueprint.move.shared, '        ')}
        foreach (Agent agent in group.members) {
            ${block(blueprint.move.body, '            ')}
            Face(agent);
            ${only(wraps, 'Wrap(agent);')}
        }
    }

${ofAgent('Face', blueprint.face)}

${only(wraps, ofAgent('Wrap', blueprint.wrap))}

    static void Number<Item>(List<Item> items) where Item : Point {
        for (int row = 0; row < items.Count; row++) items[row].row = row;
    }

    // Adds a chain of wall to a list, as straight pieces.
    void Cut(double[] points, bool closed, double solid, List<Wall> into) {
        List<Waypoint> legs = LegsOf(points, closed);
        foreach (Waypoint leg in legs.GetRange(0, legs.Count - (closed ? 0 : 1))) {
            double count = ${wraps ? `Math.Min(${decimal(MOST_PIECES_PER_LEG)}, Math.Floor(leg.length / (Math.Min(width, height) * ${LONGEST_WRAPPED_PIECE})) + 1.0)` : '1.0'};
            for (int piece = 0; piece < count; piece++) {
                double middle = leg.length * (piece + 0.5) / count;
                into.Add(new Wall { x = leg.x + leg.alongX * middle, y = leg.y + leg.alongY * middle, radius = leg.length / count / 2.0, alongX = leg.alongX, alongY = leg.alongY, solid = solid });
            }
        }
    }
${only(think.searches.length, GRID)}
${helpersOf(blueprint)}
}
`;
}
