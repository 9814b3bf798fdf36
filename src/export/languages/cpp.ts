// C++17, as one header.
import { LONGEST_WRAPPED_PIECE, MOST_PIECES_PER_LEG } from '../../kernels/lines/walls.ts';
import type { Blueprint } from '../blueprint.ts';
import * as parts from '../common-parts.ts';
import { block, braces, type Dialect, decimal, signed } from '../dialect.ts';
import { functionsText } from '../number-functions.ts';
import { numbersIn } from '../shell/scene-data.ts';

const { only } = parts;
const BRACKETS = ['{', '}'] as const;

export const dialect: Dialect = {
  ...braces,
  field: (name) => name,
  method: (name) => name,
  otherMethod: (name) => name,
  // Some C libraries have a function or a macro called finite.
  helper: (name) => (name === 'finite' ? 'keptFinite' : name),
  number: (value) => (value === Infinity ? 'HUGE_VAL' : Number.isNaN(value) ? 'std::nan("")' : decimal(value)),
  list: (numbers) => `{${numbers.join(', ')}}`,
  isNaN: (value) => `std::isnan(${value})`,
  sqrt: 'std::sqrt',
  floor: 'std::floor',
  declare: (name, value, type, changes) =>
    `${only(!changes, 'const ')}${type === 'number' ? 'double' : 'bool'} ${name} = ${value};`,
  openFor: (item, name, list) => `for (const ${item}& ${name} : ${list}) {`,
  indent: '  ',
};

const data = ({ settings, memories }: Blueprint): string => `
  // The brain's numbers. Change them at any time.
  struct Settings {
    ${block(
      settings.flatMap(({ name, value, comment }) => [
        dialect.comment(comment),
        `double ${name} = ${signed(dialect, value)};`,
      ]),
      '    ',
    )}
  };

  struct Agent {
    double x = 0, y = 0, velocityX = 0, velocityY = 0, headingX = 1, headingY = 0;
    // What its brain last asked for, and the same limited to its max force.
    double steeringX = 0, steeringY = 0, forceX = 0, forceY = 0;
    // For the game to set, if the brain has a Touching node.
    double touching = 0, contacts = 0;
    // The rest is the brain's own.
    std::size_t group = 0;
    double row = 0, serial = 0, key = 0;
    ${block(
      memories.map((name) => `double ${name} = 0;`),
      '    ',
    )}
  };

  // Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them.
  struct Group {
    const char* id;
    bool isDriven;
    double key, maxSpeed, maxForce, mass, radius, influence, maxTurnRate, thinkEvery;
    double sinceThink = 0, added = 0;
    std::list<Agent> members{};
  };

  struct Target {
    const char* id;
    double x, y;
  };

  struct Obstacle {
    double x, y, radius, row = 0;
  };`;

const PRIVATE_DATA = `
  // A straight piece: its middle, half its length as the radius, and its direction.
  struct Wall {
    double x, y, radius, alongX, alongY, solid, row = 0;
  };

  // A point of a path, with the leg that leaves it and its distance from the path's start.
  struct Waypoint {
    double x, y, alongX, alongY, length, start, row = 0;
  };

  struct Path {
    const char* id;
    bool closed;
    std::vector<Waypoint> points{};
    double first = 0, count = 0;
  };`;

const GRID = `
  // Finds what is near a place. Space is cut into cells, which are folded onto about as many as there are items.
  template <class Item>
  class Grid {
   public:
    using Items = std::vector<std::reference_wrapper<const Item>>;
    bool foundAll = false;

    template <class List>
    void reset(const List& list, double newMargin, double newPeriodX, double newPeriodY) {
      items.clear();
      for (const Item& item : list) items.push_back(item);
      margin = newMargin;
      periodX = newPeriodX;
      periodY = newPeriodY;
      side = 0;
    }

    // At least all that is within reach, each item once. The next call overwrites it.
    const Items& find(double x, double y, double reach) {
      const double padded = reach + margin + (std::fabs(x) + std::fabs(y) + periodX + periodY) * 1e-9;
      found.clear();
      if (padded >= 0) collect(x, y, padded * (1 + 1e-9));
      foundAll = found.size() == items.size();
      return found;
    }

   private:
    static constexpr std::size_t none = SIZE_MAX;
    Items items, found;
    std::vector<std::size_t> heads, next;
    double margin = 0, periodX = 0, periodY = 0, perUnitX = 0, perUnitY = 0, side = 0;

    void collect(double x, double y, double reach) {
      if (side == 0) build(reach);
      const double left = std::floor((x - reach) * perUnitX), top = std::floor((y - reach) * perUnitY);
      const double columns = span(std::floor((x + reach) * perUnitX) - left + 1);
      const double rows = span(std::floor((y + reach) * perUnitY) - top + 1);
      for (double row = 0; row < rows; row++) {
        for (double column = 0; column < columns; column++) {
          for (std::size_t at = heads[cellAt(fold(left) + column, fold(top) + row)]; at != none; at = next[at]) found.push_back(items[at]);
        }
      }
    }

    void build(double reach) {
      double farthest = 1e-9;
      for (const Item& item : items) farthest = std::fmax(farthest, std::fmax(std::fabs(item.x), std::fabs(item.y)));
      const double size = std::fmax(reach, (farthest + periodX + periodY) * 1e-6);
      side = std::floor(std::sqrt(static_cast<double>(items.size()))) + 1;
      perUnitX = cellsPerUnit(size, periodX);
      perUnitY = cellsPerUnit(size, periodY);
      heads.assign(indexOf(side * side), none);
      next.clear();
      for (const Item& item : items) {
        std::size_t& head = heads[cellAt(std::floor(item.x * perUnitX), std::floor(item.y * perUnitY))];
        next.push_back(head);
        head = next.size() - 1;
      }
    }

    // A scene that wraps must hold a whole number of folds.
    double cellsPerUnit(double size, double period) const { return period > 0 ? std::fmax(1, std::floor(period / size / side)) * side / period : 1 / size; }
    double span(double cells) const { return cells < side ? cells : side; }
    std::size_t cellAt(double column, double row) const { return indexOf(fold(row) * side + fold(column)); }

    double fold(double cell) const {
      const double folded = cell - std::floor(cell / side) * side;
      return folded >= 0 && folded < side ? folded : 0;
    }
  };`;

const helpersOf = (blueprint: Blueprint): string => {
  const { helpers, cells } = blueprint;
  const small = functionsText(
    blueprint.functions,
    dialect,
    (name, parameters) => `static double ${name}(${parameters.map((parameter) => `double ${parameter}`).join(', ')}) {`,
  );
  return `
  ${block(small, '  ')}
  static std::size_t indexOf(double row) { return row > 0 ? static_cast<std::size_t>(row) : 0; }
  ${only(helpers.has('agentAt'), 'const Agent& agentAt(double row) const { return agents[indexOf(row)]; }')}
  ${only(helpers.has('obstacleAt'), 'Obstacle obstacleAt(double row) const { return indexOf(row) < obstacles.size() ? obstacles[indexOf(row)] : Obstacle{}; }')}
  ${only(helpers.has('wallAt'), 'Wall wallAt(double row) const { return indexOf(row) < allWalls.size() ? allWalls[indexOf(row)] : Wall{}; }')}
  ${only(helpers.has('waypointAt'), 'const Waypoint& waypointAt(double row) const { return waypoints[indexOf(row) < waypoints.size() ? indexOf(row) : 0]; }')}
${only(
  helpers.has('membersOf'),
  `
  Agents membersOf(std::initializer_list<std::size_t> chosen) {
    Agents members;
    for (std::size_t index : chosen) for (Agent& member : groups[index].members) members.push_back(member);
    return members;
  }`,
)}
${only(
  helpers.has('widest'),
  `
  template <class Circle>
  static double widest(const std::vector<Circle>& circles) {
    double most = 0;
    for (const Circle& circle : circles) most = std::fmax(most, circle.radius);
    return most;
  }`,
)}
${only(
  helpers.has('legAt'),
  `
  // The last waypoint of a stretch that starts no farther along than this.
  double legAt(double low, double high, double distance) const {
    while (low < high) {
      const double middle = std::floor((low + high + 1) / 2);
      if (waypoints[indexOf(middle)].start <= distance) low = middle;
      else high = middle - 1;
    }
    return low;
  }`,
)}
${only(
  helpers.has('hash'),
  `
  static std::uint32_t scramble(std::uint32_t bits) {
    const std::uint32_t first = (bits ^ (bits >> 16)) * 0x21f0aaadu;
    const std::uint32_t second = (first ^ (first >> 15)) * 0x735a2d97u;
    return second ^ (second >> 15);
  }

  // Every random number comes from this.
  static double hash(double key, double value) {
    return scramble(static_cast<std::uint32_t>(indexOf(key)) ^ scramble(static_cast<std::uint32_t>(indexOf(value)) + 0x9e3779b9u));
  }`,
)}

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

  // A leg from each point. The last of an open chain has no length.
  static std::vector<Waypoint> legsOf(const std::vector<double>& points, bool closed) {
    if (points.size() < 4 || points.size() % 2 != 0) fail("Give x and y for two points or more.", "");
    std::vector<Waypoint> legs;
    double start = 0;
    for (std::size_t at = 0; at < points.size(); at += 2) {
      const std::size_t end = at + 2 < points.size() ? at + 2 : closed ? 0 : at;
      const double across = points[end] - points[at], down = points[end + 1] - points[at + 1];
      const double length = std::sqrt(across * across + down * down);
      legs.push_back({points[at], points[at + 1], length > 0 ? across / length : 1, length > 0 ? down / length : 0, length, start});
      start += length;
    }
    return legs;
  }
${only(
  cells.length,
  `
  static double cellAt(double row, std::size_t column) {
    static const std::vector<unsigned char> bytes = unpackCells();
    double value;
    std::memcpy(&value, &bytes[8 * (3 * indexOf(row) + column)], sizeof value);
    return value;
  }

  // x, y and the distance to the goal for each cell of the flow fields, as little-endian doubles in base 64.
  static std::vector<unsigned char> unpackCells() {
    static const char* const lines[] = {
      ${block(
        cells.map((line) => `"${line}",`),
        '      ',
      )}
    };
    const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::vector<unsigned char> bytes;
    for (const char* line : lines) {
      for (; *line; line += 4) {
        std::size_t bits = 0;
        for (int digit = 0; digit < 4; digit++) bits = bits << 6 | digits.find(line[digit]);
        for (int shift = 16; shift >= 0; shift -= 8) bytes.push_back(static_cast<unsigned char>(bits >> shift));
      }
    }
    return bytes;
  }`,
)}`;
};

function ofAgent(name: string, lines: readonly string[]): string {
  return `  void ${name}(Agent& agent) const {
    ${only(parts.usesGroup(lines), 'const Group& group = groups[agent.group];')}
    ${block(lines, '    ')}
  }`;
}

export function printCpp(blueprint: Blueprint): string {
  const { className, firstGroup, introduction, scene, groups, think, cells, parameters, signals } = blueprint;
  const wraps = scene.edges === 'wrap';
  const unusedWithout = (list: readonly unknown[]): string => only(list.length === 0, '[[maybe_unused]] ');
  const example = [
    'To match the editor to the bit, compile with -ffp-contract=off, and without -ffast-math.',
    '',
    `  ${className} brain;`,
    `  ${className}::Agent& agent = brain.addAgent("${firstGroup}", ${blueprint.middle}); // or brain.loadScene()`,
    '  brain.step(); // once for each step of the game',
    '  std::printf("%f %f", agent.x, agent.y);',
  ];
  return `${parts.commented(dialect, [...introduction, ...example])}

#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
${cells.length > 0 ? '#include <cstring>' : ' '}
#include <functional>
#include <list>
#include <string>
#include <vector>

class ${className} {
 public:${data(blueprint)}

  // The length of a step in the project, in seconds.
  static constexpr double stepSeconds = 1.0 / ${decimal(scene.stepsPerSecond)};
  Settings settings;
  std::array<Group, ${groups.length}> groups{
    ${block(
      groups.map(({ id, isDriven, numbers }) => `Group{"${id}", ${isDriven}, ${numbersIn(dialect, numbers)}},`),
      '    ',
    )}
  };
  std::array<Target, ${scene.targets.length}> targets{
    ${block(
      scene.targets.map(({ id, position }) => `Target{"${id}", ${numbersIn(dialect, position)}},`),
      '    ',
    )}
  };
  // Each can be moved or resized in place.
  std::vector<Obstacle> obstacles;
  // The player's direction, from -1 to 1 on each axis.
  double keysX = 0, keysY = 0;
  double time = 0, steps = 0, dt = stepSeconds, scale = ${decimal(scene.scale)}, width = 0, height = 0;

  // It starts with the project's size, targets and paths, and with no agent, obstacle or wall.
  ${className}() {
    setSize(${numbersIn(dialect, scene.size)});
    ${block(parts.pathLines(blueprint, dialect, BRACKETS), '    ')}
  }

  // Adds the project's own obstacles, walls and agents.
  void loadScene() {
    ${block(parts.loadingLines(blueprint, dialect, BRACKETS), '    ')}
  }

  // The reference holds until that agent is removed.
  Agent& addAgent(const std::string& groupId, double x, double y, double velocityX = 0, double velocityY = 0) {
    Group& group = named(groups, groupId);
    Agent& agent = group.members.emplace_back();
    agent.group = static_cast<std::size_t>(&group - groups.data());
    agent.serial = group.added++;
    ${only(blueprint.usesKey, 'agent.key = hash(group.key, agent.serial);')}
    place(agent, x, y, velocityX, velocityY);
    return agent;
  }

  // x, y and the velocity's x and y for each.
  void addAgents(const std::string& groupId, const std::vector<double>& starts) {
    for (std::size_t at = 0; at + 3 < starts.size(); at += 4) addAgent(groupId, starts[at], starts[at + 1], starts[at + 2], starts[at + 3]);
  }

  void removeAgent(const Agent& agent) {
    groups[agent.group].members.remove_if([gone = &agent](const Agent& member) { return &member == gone; });
  }

  // Tells it where the game has put an agent.
  void place(Agent& agent, double x, double y, double velocityX, double velocityY) const {
    agent.x = x;
    agent.y = y;
    agent.velocityX = velocityX;
    agent.velocityY = velocityY;
    face(agent);
  }

  void setTarget(const std::string& id, double x, double y) {
    Target& target = named(targets, id);
    target.x = x;
    target.y = y;
  }

  // x, y and the radius for each.
  void setObstacles(const std::vector<double>& circles) {
    obstacles.clear();
    for (std::size_t at = 0; at + 2 < circles.size(); at += 3) obstacles.push_back({circles[at], circles[at + 1], circles[at + 2]});
  }

  // x and y for each point.
  void addWall(const std::vector<double>& points, bool closed = false) { cut(points, closed, 1, walls); }

  void clearWalls() { walls.clear(); }

  // ${wraps ? 'The scene wraps round at this size.' : "The scene's edges count as walls to avoid."}
  void setSize(double newWidth, double newHeight) {
    width = newWidth;
    height = newHeight;
    edges.clear();
    ${only(!wraps, `cut({0, 0, width, 0, width, height, 0, height}, true, ${Number(scene.edges === 'solid')}, edges);`)}
  }

  // x and y for each point.
  void setPath(const std::string& id, const std::vector<double>& points) {
    Path& changed = named(paths, id);
    changed.points = legsOf(points, changed.closed);
    waypoints.clear();
    for (Path& path : paths) {
      path.first = static_cast<double>(waypoints.size());
      path.count = static_cast<double>(path.points.size());
      number<Waypoint>(path.points, path.first);
      for (const Waypoint& point : path.points) waypoints.push_back(point);
    }
  }

  void setParameter(const std::string& name, ${unusedWithout(parameters)}double value) {
    ${block(parts.parameterLines(blueprint, dialect), '    ')}
    fail("There is no such parameter: ", name);
  }

  void setOwnParameter(${unusedWithout(parameters)}Agent& agent, const std::string& name, ${unusedWithout(parameters)}double value) const {
    ${block(parts.ownParameterLines(blueprint, dialect), '    ')}
    fail("There is no such parameter: ", name);
  }

  // A yes or no is 1 or 0.
  double readSignal(${unusedWithout(signals)}const Agent& agent, const std::string& name) const {
    ${block(parts.signalLines(blueprint, dialect), '    ')}
    fail("There is no such signal: ", name);
  }

  // The driven agents think and move.
  void step(double seconds = stepSeconds) {
    steer(seconds);
    for (Group& group : groups) if (group.isDriven) move(group);
  }

  // They think, and none moves. The game applies each one's force, and calls place before the next.
  void steer(double seconds = stepSeconds) {
    dt = seconds;
    time = steps * stepSeconds + drift;
    agents.clear();
    for (Group& group : groups) for (Agent& agent : group.members) agents.push_back(agent);
    allWalls.clear();
    for (const Wall& wall : walls) allWalls.push_back(wall);
    for (const Wall& edge : edges) allWalls.push_back(edge);
    number<Agent>(agents, 0);
    number<Obstacle>(obstacles, 0);
    number<Wall>(allWalls, 0);
    for (Group& group : groups) if (group.isDriven) think(group);
    drift += seconds - stepSeconds;
    steps++;
  }

 private:
  using Agents = std::vector<std::reference_wrapper<Agent>>;
${PRIVATE_DATA}
${only(think.searches.length, GRID)}

  double drift = 0;
  Agents agents;
  std::vector<Wall> walls, edges, allWalls;
  std::vector<Waypoint> waypoints;
  std::array<Path, ${scene.paths.length}> paths{
    ${block(
      scene.paths.map(({ id, closed = false }) => `Path{"${id}", ${closed}},`),
      '    ',
    )}
  };
  ${block(
    think.searches.map(({ name, item }) => `Grid<${item}> ${name};`),
    '  ',
  )}

  // All think on the first step. After that a group's agents take turns.
  void think(Group& group) {
    const double stride = steps == 0 ? 1 : group.thinkEvery;
    const double turn = std::fmod(steps, stride);
    group.sinceThink = std::fmin(stride, std::fmax(1, steps)) * dt;
    ${block(parts.preparingLines(blueprint), '    ')}

    for (Agent& agent : group.members) {
      if (std::fmod(agent.serial, stride) != turn) continue;

      ${block(think.body, '      ')}
      limit(agent);
    }
  }

${ofAgent('limit', blueprint.limit)}

  void move(Group& group) const {
    ${block(blueprint.move.shared, '    ')}
    for (Agent& agent : group.members) {
      ${block(blueprint.move.body, '      ')}
      face(agent);
      ${only(wraps, 'wrap(agent);')}
    }
  }

${ofAgent('face', blueprint.face)}

${only(wraps, ofAgent('wrap', blueprint.wrap))}

  template <class Item, class List>
  static void number(List& items, double row) {
    for (Item& item : items) item.row = row++;
  }

  // Adds a chain of wall to a list, as straight pieces.
  void cut(const std::vector<double>& points, bool closed, double solid, std::vector<Wall>& into) const {
    std::vector<Waypoint> legs = legsOf(points, closed);
    if (!closed) legs.pop_back();
    for (const Waypoint& leg : legs) {
      const double count = ${wraps ? `std::fmin(${MOST_PIECES_PER_LEG}, std::floor(leg.length / (std::fmin(width, height) * ${LONGEST_WRAPPED_PIECE})) + 1)` : 1};
      for (double piece = 0; piece < count; piece++) {
        const double middle = leg.length * (piece + 0.5) / count;
        into.push_back({leg.x + leg.alongX * middle, leg.y + leg.alongY * middle, leg.length / count / 2, leg.alongX, leg.alongY, solid});
      }
    }
  }
${helpersOf(blueprint)}
};
`;
}
