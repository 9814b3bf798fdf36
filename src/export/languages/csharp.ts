// C# 7, which Unity, Mono and .NET all take.
import type { Blueprint } from '../blueprint.ts';
import { type Code, held, numbersIn, numeral, Tightness } from '../code.ts';
import { braces, type Dialect, decimal } from '../dialect.ts';
import type { Type } from '../engine/tree.ts';
import { type Lines, only, slot } from '../lines.ts';
import { capitalised } from '../names.ts';
import { csharpEvents } from './events.ts';
import { topComment } from './top-comment.ts';

const TYPE_NAMES = {
  number: 'double',
  Int: 'int',
  boolean: 'bool',
  string: 'string',
  Float64Array: 'double[]',
  Int32Array: 'int[]',
  ArrayLike: 'double[]',
};

function typeName(type: Type): string {
  if (typeof type === 'string') return TYPE_NAMES[type];
  return 'struct' in type ? type.struct : `List<${type.listOf}>`;
}

function emptyOf(type: Type): string {
  return typeof type === 'string' ? `new ${typeName(type).replace('[]', '[0]')}` : `new ${typeName(type)}()`;
}

const cast =
  (type: string) =>
  (value: Code): Code => ({ text: `(${type})${held(value, Tightness.whole)}`, tightness: Tightness.sign });

const PRIMITIVES = {
  grown: `// Gives it at least this length.
static void Grow<Value>(ref Value[] values, int length) {
    if (length > values.Length) Array.Resize(ref values, Math.Max(length, values.Length + (values.Length >> 1)));
}`,
  hash: `static uint Scramble(uint bits) {
    uint first = unchecked((bits ^ (bits >> 16)) * 0x21f0aaadu);
    uint second = unchecked((first ^ (first >> 15)) * 0x735a2d97u);
    return second ^ (second >> 15);
}

// Every random number comes from this.
static double Hash(double key, double value) => unchecked(Scramble((uint)(long)key ^ Scramble((uint)(long)value + 0x9e3779b9u)));`,
};

export const dialect: Dialect = {
  ...braces,
  member: (name) => `this.${name}`,
  callee: capitalised,
  step: () => 'StepSeconds',
  number: (value) =>
    value === Infinity ? 'double.PositiveInfinity' : Number.isNaN(value) ? 'double.NaN' : decimal(value),
  brackets: ['new double[] {', '}'],
  length: (of, list) => `${of}.${typeof list === 'string' ? 'Length' : 'Count'}`,
  copy: (list) => `(double[])${list}.Clone()`,
  builtins: { sqrt: 'Math.Sqrt', floor: 'Math.Floor', abs: 'Math.Abs' },
  conversions: {
    truncate: cast('int'),
    forceWiden: cast('double'),
    count: (value) => ({ text: `${held(value, Tightness.logic)} ? 1 : 0`, tightness: Tightness.choice }),
  },
  declare: (name, value, type) => `${typeName(type)} ${name} = ${value};`,
  declareField: (name, value, type, access) =>
    `${only(access === 'public', 'public ')}${typeName(type)} ${name} = ${value ?? emptyOf(type)};`,
  declareConstant: (name, value, type) => `const ${typeName(type)} ${name} = ${value};`,
  resize: (primitive, values, length) => `${primitive === 'grown' ? 'Grow' : 'Array.Resize'}(ref ${values}, ${length})`,
  append: (list, struct) => `${list}.Add(new ${struct}())`,
  fail: (message, name) => [`throw new ArgumentException("${message}${only(name, ` \\"" + ${name} + "\\"`)}.");`],
  openEach: (name, struct, list) => `foreach (${struct} ${name} in ${list}) {`,
  openFunction({ name, access, parameters, result }) {
    const list = parameters.map(
      (one) => `${typeName(one.type)} ${one.name}${only(one.fallback, ` = ${one.fallback}`)}`,
    );
    const start = `${only(access !== 'private', `${access} `)}${result ? typeName(result) : 'void'}`;
    return `${start} ${capitalised(name)}(${list.join(', ')}) {`;
  },
  openStruct: (name) => `sealed class ${name} {`,
  indent: '    ',
  primitives: PRIMITIVES,
};

const dataClasses = ({ settings, agent, hasContacts, hasCars }: Blueprint): string => `
    // The numbers on the nodes. Change them at any time.
    [Serializable]
    public sealed class Settings {
        ${slot(settings, '        ')}
    }

    public class Point {
        public double x, y;
        public int row = -1;
    }

    public sealed class Agent : Point {
        ${slot(agent, '        ')}
        public int group;
    }

    // Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them.
    public sealed class Group {
        public readonly List<Agent> members = new List<Agent>();
        public readonly string id;
        public bool isDriven;
        public double key, maxSpeed, maxForce, mass, radius, influence, maxTurnRate, thinkEvery, sinceThink, added;
        ${slot(hasContacts && ['public bool solid;', 'public double bounce;'], '        ')}
        ${slot(hasCars && 'public double turnRadius;', '        ')}
        public int row;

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
${only(
  hasContacts,
  `
    // An agent has met another, or with null the scenery. Two agents that meet make one of these each.
    public struct ContactEvent {
        public Agent agent, other;
    }`,
)}`;

const publicFields = ({ scene, groups, hasContacts, takesTrips }: Blueprint): string => `
    // The length of a step in the project, in seconds.
    public const double StepSeconds = 1.0 / ${decimal(scene.stepsPerSecond)};
    public Settings settings = new Settings();
    public readonly List<Group> groups = new List<Group> {
        ${slot(
          groups.map(({ id, isDriven, numbers }) => `new Group("${id}", ${isDriven}, ${numbersIn(dialect, numbers)}),`),
          '        ',
        )}
    };
    public readonly List<Target> targets = new List<Target> {
        ${slot(
          scene.targets.map(
            ({ id, position: [x, y] }) =>
              `new Target { id = "${id}", x = ${numeral(dialect, x).text}, y = ${numeral(dialect, y).text} },`,
          ),
          '        ',
        )}
    };
    // Each can be moved or resized in place.
    public readonly List<Obstacle> obstacles = new List<Obstacle>();
    // The player's direction, from -1 to 1 on each axis.
    public double keysX, keysY;
    // The game's own ray cast, which Line of sight nodes then ask.
    public Func<Agent, double, double, bool> canSee;
    ${only(
      takesTrips,
      `// The game's own pathfinding. It gives x and y for each corner of a route to a point, and last for the route's end.
    public Func<Agent, double, double, double[]> findRoute;`,
    )}
    ${only(
      hasContacts,
      `// What met what in the last step.
    public readonly List<ContactEvent> contactEvents = new List<ContactEvent>();
    // Whether solid agents were heaped so deeply in the last step that none could move.
    public bool tooPacked;`,
    )}
    public double time, steps, dt = StepSeconds, scale = ${decimal(scene.scale)}, width = ${decimal(scene.size[0])}, height = ${decimal(scene.size[1])};`;

const ownPublicMethods = ({ keying, obstaclesReplaced }: Blueprint): string => `
    public Agent AddAgent(string groupId, double x, double y, double velocityX = 0.0, double velocityY = 0.0) {
        Group group = Found(groups.Find(other => other.id == groupId), groupId);
        var agent = new Agent { group = group.row, serial = group.added++ };
        ${slot(keying, '        ')}
        group.members.Add(agent);
        Place(agent, x, y, velocityX, velocityY);
        return agent;
    }

    // x, y and the velocity's x and y for each.
    public void AddAgents(string groupId, double[] starts) {
        for (int at = 0; at + 3 < starts.Length; at += 4) AddAgent(groupId, starts[at], starts[at + 1], starts[at + 2], starts[at + 3]);
    }

    public void RemoveAgent(Agent agent) => groups[agent.group].members.Remove(agent);

    public void SetTarget(string id, double x, double y) {
        Target target = Found(targets.Find(other => other.id == id), id);
        target.x = x;
        target.y = y;
    }

    // x, y and the radius for each.
    public void SetObstacles(double[] circles) {
        obstacles.Clear();
        for (int at = 0; at + 2 < circles.Length; at += 3) obstacles.Add(new Obstacle { x = circles[at], y = circles[at + 1], radius = circles[at + 2], row = at / 3 });
        ${slot(obstaclesReplaced, '        ')}
    }`;

const ownPrivateMethods = ({ listsAgents, hasContacts, asksSight, takesTrips }: Blueprint): string => `
    static Item Found<Item>(Item item, string id) where Item : class {
        if (item == null) throw new ArgumentException("The project has no \\"" + id + "\\".");
        return item;
    }
${only(
  listsAgents,
  `
    void ListAgents() {
        agents.Clear();
        foreach (Group group in groups) foreach (Agent agent in group.members) agents.Add(agent);
        ${only(hasContacts, 'contactEvents.Clear();')}
    }`,
)}

    ${only(hasContacts, 'void NoteContact(int row, int otherRow) => contactEvents.Add(new ContactEvent { agent = agents[row], other = otherRow < 0 ? null : agents[otherRow] });')}

    ${only(asksSight, 'double AskSight(Agent agent, double x, double y) => canSee == null ? -1.0 : canSee(agent, x, y) ? 1.0 : 0.0;')}

    ${only(takesTrips, 'bool HasRouteFinder() => findRoute != null;')}

    ${only(takesTrips, 'double[] AskRoute(Agent agent, double x, double y) => findRoute(agent, x, y) ?? new double[0];')}`;

function exampleOf({ className, example }: Blueprint): Lines {
  const name = example ? 'brain' : 'scene';
  return [
    'class Example {',
    '    static void Main() {',
    `        var ${name} = new ${className}();`,
    example
      ? `        var agent = brain.AddAgent("${example.group}", ${example.place}); // or brain.LoadScene()`
      : '        scene.LoadScene();',
    `        ${name}.Step(); // once for each step of the game`,
    `        ${only(!example, 'foreach (var agent in scene.groups[0].members) ')}System.Console.WriteLine(agent.x + " " + agent.y);`,
    '    }',
    '}',
  ];
}

export function printCSharp(blueprint: Blueprint): string {
  const { className } = blueprint;
  return `${topComment(dialect, blueprint, [], exampleOf(blueprint))}

using System;
using System.Collections.Generic;

public sealed class ${className} {${dataClasses(blueprint)}
${publicFields(blueprint)}
    ${slot(blueprint.privateMembers, '    ')}

    // It starts with the project's size, targets and paths, and with no agent, obstacle or wall.
    public ${className}() {
        ${slot(blueprint.construction, '        ')}
    }

    ${slot(blueprint.brains, '    ')}
${ownPublicMethods(blueprint)}
${only(blueprint.states.length > 0, csharpEvents(blueprint))}

    ${slot([blueprint.publicMethods, blueprint.privateMethods], '    ')}
${ownPrivateMethods(blueprint)}

    ${slot([blueprint.engine, blueprint.sceneData], '    ')}
}
`;
}
