// C++17, as one header.
import type { Blueprint } from '../blueprint.ts';
import { type Code, called, numbersIn } from '../code.ts';
import { braces, type Dialect, decimal, type Parameter } from '../dialect.ts';
import { isScalar, type Type } from '../engine/tree.ts';
import { type Lines, only, slot } from '../lines.ts';
import { unhidingName } from '../members.ts';
import { camelCase } from '../names.ts';
import { cppEventMethods, cppEvents } from './events.ts';
import { topComment } from './top-comment.ts';

const TYPE_NAMES = {
  number: 'double',
  Int: 'int',
  boolean: 'bool',
  string: 'std::string',
  Float64Array: 'Array<double>',
  Int32Array: 'Array<int>',
  ArrayLike: 'std::vector<double>',
};

function typeName(type: Type): string {
  if (typeof type === 'string') return TYPE_NAMES[type];
  if ('struct' in type) return type.struct;
  // Groups own their agents.
  return type.listOf === 'Agent' ? 'Array<std::reference_wrapper<Agent>>' : `Array<${type.listOf}>`;
}

/** As a parameter or a local, all but a scalar is a reference. */
function heldType(type: Type): string {
  if (isScalar(type)) return typeName(type);
  const isConst =
    typeof type === 'string' ? type === 'string' || type === 'ArrayLike' : 'struct' in type && type.isConst;
  return `${only(isConst, 'const ')}${typeName(type)}&`;
}

function parameter({ name, type, fallback, isUnused }: Parameter): string {
  return `${only(isUnused, '[[maybe_unused]] ')}${heldType(type)} ${unhidingName(name)}${only(fallback, ` = ${fallback}`)}`;
}

const cast =
  (type: string) =>
  (value: Code): Code =>
    called(`static_cast<${type}>`, [value]);

const HASH = `static std::uint32_t scramble(std::uint32_t bits) {
  const std::uint32_t first = (bits ^ (bits >> 16)) * 0x21f0aaadu;
  const std::uint32_t second = (first ^ (first >> 15)) * 0x735a2d97u;
  return second ^ (second >> 15);
}

static std::uint32_t bitsOf(double whole) { return static_cast<std::uint32_t>(static_cast<std::int64_t>(whole)); }

// Every random number comes from this.
static double hash(double key, double value) { return scramble(bitsOf(key) ^ scramble(bitsOf(value) + 0x9e3779b9u)); }`;

export const dialect: Dialect = {
  ...braces,
  local: unhidingName,
  // Capitals are for macros.
  constant: (name) => camelCase('k', name.toLowerCase()),
  member: (name, access) => (access === 'private' ? `${name}_` : name),
  callee: (name) => name,
  step: () => 'stepSeconds',
  number: (value) => (value === Infinity ? 'HUGE_VAL' : Number.isNaN(value) ? 'std::nan("")' : decimal(value)),
  brackets: ['{', '}'],
  element: (of, index, list) => (list === 'ArrayLike' ? `itemAt(${of}, ${index})` : `${of}[${index}]`),
  length: (of) => `sizeOf(${of})`,
  copy: (list) => list,
  builtins: { sqrt: 'std::sqrt', floor: 'std::floor', abs: 'std::fabs' },
  conversions: { truncate: cast('int'), count: cast('int'), forceWiden: cast('double') },
  declare: (name, value, type, changes) =>
    `${only(isScalar(type) && !changes, 'const ')}${heldType(type)} ${name} = ${value};`,
  declareField: (name, value, type, access) =>
    `${typeName(type)} ${name}${only(access === 'private', '_')}${value ? ` = ${value}` : '{}'};`,
  declareConstant: (name, value, type) => `static constexpr ${typeName(type)} ${name} = ${value};`,
  resize: (primitive, values, length) => `${values}.${primitive === 'grown' ? 'grow' : 'resize'}(${length})`,
  append: (list) => `${list}.items.emplace_back()`,
  fail: (message, name) => [`fail("${message}${name ? ` ", ${name}` : '.", ""'});`],
  openEach: (name, struct, list) => `for (${struct}& ${name} : ${list}) {`,
  openFunction({ name, access, parameters, result, isConst }) {
    const start = `${only(access === 'static', 'static ')}${result ? typeName(result) : 'void'}`;
    return `${start} ${name}(${parameters.map(parameter).join(', ')})${only(isConst, ' const')} {`;
  },
  openStruct: (name) => `struct ${name} {`,
  closeStruct: '};',
  indent: '  ',
  primitives: { hash: HASH },
};

const dataClasses = ({ settings, agent, hasContacts, hasCars }: Blueprint): string => `
  // The numbers on the nodes. Change them at any time.
  struct Settings {
    ${slot(settings, '    ')}
  };

  struct Agent {
    double x = 0.0, y = 0.0;
    ${slot(agent, '    ')}
    std::size_t group = 0;
    int row = -1;
  };

  // Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them.
  struct Group {
    const char* id;
    bool isDriven;
    double key, maxSpeed, maxForce, mass, radius, influence, maxTurnRate, thinkEvery;
    double sinceThink = 0, added = 0;
    std::list<Agent> members{};
    ${slot(hasContacts && ['bool solid = false;', 'double bounce = 0;'], '    ')}
    ${slot(hasCars && 'double turnRadius = 0;', '    ')}
    int row = 0;
  };

  struct Target {
    const char* id;
    double x, y;
  };

  struct Obstacle {
    double x, y, radius, row = 0;
  };
${only(
  hasContacts,
  `
  // An agent has met another, or with nullptr the scenery. Two agents that meet make one of these each.
  struct ContactEvent {
    Agent* agent;
    Agent* other;
  };`,
)}`;

/** Events point at agents, so one that is removed must last until the next step. */
function keepsRemoved({ hasContacts, states }: Blueprint): boolean {
  return hasContacts || states.length > 0;
}

const publicFields = ({ scene, groups, hasContacts, takesTrips }: Blueprint): string => `
  // The length of a step in the project, in seconds.
  static constexpr double stepSeconds = 1.0 / ${decimal(scene.stepsPerSecond)};
  Settings settings;
  std::array<Group, ${groups.length}> groups{
    ${slot(
      groups.map(({ id, isDriven, numbers }) => `Group{"${id}", ${isDriven}, ${numbersIn(dialect, numbers)}},`),
      '    ',
    )}
  };
  std::array<Target, ${scene.targets.length}> targets{
    ${slot(
      scene.targets.map(({ id, position }) => `Target{"${id}", ${numbersIn(dialect, position)}},`),
      '    ',
    )}
  };
  // Each can be moved or resized in place.
  std::vector<Obstacle> obstacles;
  // The player's direction, from -1 to 1 on each axis.
  double keysX = 0, keysY = 0;
  // The game's own ray cast, which Line of sight nodes then ask.
  std::function<bool(const Agent&, double, double)> canSee;
  ${only(
    takesTrips,
    `// The game's own pathfinding. It gives x and y for each corner of a route to a point, and last for the route's end.
  std::function<std::vector<double>(const Agent&, double, double)> findRoute;`,
  )}
  ${only(
    hasContacts,
    `// What met what in the last step. Its pointers hold until the next, even to an agent that has been removed.
  std::vector<ContactEvent> contactEvents;
  // Whether solid agents were heaped so deeply in the last step that none could move.
  bool tooPacked = false;`,
  )}
  double time = 0, steps = 0, dt = stepSeconds, scale = ${decimal(scene.scale)}, width = ${decimal(scene.size[0])}, height = ${decimal(scene.size[1])};`;

const ownPublicMethods = ({ keying, obstaclesReplaced }: Blueprint, keepsAgents: boolean): string => `
  // The reference holds until that agent is removed.
  Agent& addAgent(const std::string& groupId, double x, double y, double velocityX = 0, double velocityY = 0) {
    Group& group = named(groups, groupId);
    Agent& agent = group.members.emplace_back();
    agent.group = static_cast<std::size_t>(group.row);
    agent.serial = group.added++;
    ${slot(keying, '    ')}
    place(agent, x, y, velocityX, velocityY);
    return agent;
  }

  // x, y and the velocity's x and y for each.
  void addAgents(const std::string& groupId, const std::vector<double>& starts) {
    for (std::size_t at = 0; at + 3 < starts.size(); at += 4) addAgent(groupId, starts[at], starts[at + 1], starts[at + 2], starts[at + 3]);
  }

  void removeAgent(const Agent& agent) {
    std::list<Agent>& members = groups[agent.group].members;
    const auto gone = std::find_if(members.begin(), members.end(), [&agent](const Agent& member) { return &member == &agent; });
    if (gone != members.end()) ${keepsAgents ? 'removedAgents_.splice(removedAgents_.end(), members, gone)' : 'members.erase(gone)'};
  }

  void setTarget(const std::string& id, double x, double y) {
    Target& target = named(targets, id);
    target.x = x;
    target.y = y;
  }

  // x, y and the radius for each.
  void setObstacles(const std::vector<double>& circles) {
    obstacles.clear();
    for (std::size_t at = 0; at + 2 < circles.size(); at += 3) obstacles.push_back({circles[at], circles[at + 1], circles[at + 2], static_cast<double>(at / 3)});
    ${slot(obstaclesReplaced, '    ')}
  }`;

const ownPrivateMethods = ({ listsAgents, hasContacts, asksSight, takesTrips }: Blueprint): string => `
  template <class Item, std::size_t count>
  static Item& named(std::array<Item, count>& items, const std::string& id) {
    for (Item& item : items) if (item.id == id) return item;
    fail("The project has no such name: ", id);
  }

  // Many games are built without exceptions, and a wrong name is a slip in the code.
  [[noreturn]] static void fail(const char* message, const std::string& name) {
    std::fprintf(stderr, "%s%s\\n", message, name.c_str());
    std::abort();
  }
${only(
  listsAgents,
  `
  void listAgents() {
    agents_.items.clear();
    for (Group& group : groups) for (Agent& agent : group.members) agents_.items.push_back(agent);
    ${slot(hasContacts && ['contactEvents.clear();', 'removedAgents_.clear();'], '    ')}
  }`,
)}

  ${only(hasContacts, 'void noteContact(int row, int otherRow) { contactEvents.push_back({&agents_[row].get(), otherRow < 0 ? nullptr : &agents_[otherRow].get()}); }')}

  ${only(asksSight, 'double askSight(const Agent& agent, double x, double y) const { return canSee ? canSee(agent, x, y) : -1.0; }')}

  ${only(takesTrips, 'bool hasRouteFinder() const { return findRoute != nullptr; }')}

  ${only(takesTrips, 'std::vector<double> askRoute(const Agent& agent, double x, double y) const { return findRoute(agent, x, y); }')}

  // The engine counts in int.
  template <class Item>
  struct Array {
    std::vector<Item> items;
    Item& operator[](int index) { return items[static_cast<std::size_t>(index)]; }
    std::size_t size() const { return items.size(); }
    void resize(int length) { items.resize(static_cast<std::size_t>(length)); }
    void grow(int length) { if (length > sizeOf(items)) resize((std::max)(length, sizeOf(items) + (sizeOf(items) >> 1))); }
  };

  template <class List>
  static int sizeOf(const List& list) { return static_cast<int>(list.size()); }
  static double itemAt(const std::vector<double>& list, int index) { return list[static_cast<std::size_t>(index)]; }`;

function exampleOf({ className, example }: Blueprint, fileStem: string): Lines {
  const name = example ? 'brain' : 'scene';
  return [
    `#include "${fileStem}.hpp"`,
    '',
    'int main() {',
    `  ${className} ${name};`,
    example
      ? `  auto& agent = brain.addAgent("${example.group}", ${example.place}); // or brain.loadScene()`
      : '  scene.loadScene();',
    `  ${name}.step(); // once for each step of the game`,
    `  ${only(!example, 'for (auto& agent : scene.groups[0].members) ')}std::printf("%f %f\\n", agent.x, agent.y);`,
    '}',
  ];
}

export function printCpp(blueprint: Blueprint, fileStem: string): string {
  const { className, states } = blueprint;
  const remark = 'To match the editor to the bit, compile with -ffp-contract=off, and without -ffast-math.';
  const headers = 'algorithm array cmath cstdint cstdio cstdlib functional list string vector'.split(' ');
  return `${topComment(dialect, blueprint, remark, exampleOf(blueprint, fileStem))}

#pragma once

${headers.map((header) => `#include <${header}>`).join('\n')}

class ${className} {
 public:${dataClasses(blueprint)}
${publicFields(blueprint)}

  // It starts with the project's size, targets and paths, and with no agent, obstacle or wall.
  ${className}() {
    ${slot(blueprint.construction, '    ')}
  }

 private:
  ${slot(blueprint.brains, '  ')}

 public:${ownPublicMethods(blueprint, keepsRemoved(blueprint))}
${only(states.length > 0, cppEvents(blueprint))}

  ${slot(blueprint.publicMethods, '  ')}

 private:
  ${slot(blueprint.privateMethods, '  ')}
${ownPrivateMethods(blueprint)}
${only(states.length > 0, cppEventMethods(blueprint))}

  ${slot([blueprint.engine, blueprint.privateMembers, keepsRemoved(blueprint) && 'std::list<Agent> removedAgents_;', '', blueprint.sceneData], '  ')}
};
`;
}
