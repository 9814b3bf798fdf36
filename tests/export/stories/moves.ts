// What a game can do. `inExport` gives a move's lines in a language, and `inLibrary` makes it and records the same numbers.

/** An agent, by its group's place in the scene and its own in the group. */
export const member = (group, index) => ({ group, index });

const eachAgent = (spell, fields) =>
  spell.each(
    'group',
    'brain.groups',
    spell.each(
      'agent',
      'group.members',
      fields.map((field) => spell.put(`agent.${spell.field(field)}`)),
    ),
  );

/** A method of the export, and what the library does in its place. */
const calling = (name, args, inLibrary) => ({ inExport: (spell) => [spell.run(name, ...args)], inLibrary });

/** Records where every agent is after each step. With `events`, also what met what, and how often each has. */
export function play(steps, { events = false } = {}) {
  const touches = (spell) => [
    ...eachAgent(spell, ['contacts']),
    ...spell.each('met', `brain.${spell.field('contactEvents')}`, spell.eventParts.map(spell.put)),
  ];
  return {
    inExport: (spell) =>
      spell.repeat(steps, [spell.run('step'), ...eachAgent(spell, ['x', 'y']), ...(events ? touches(spell) : [])]),
    inLibrary({ simulation, everyone, put }) {
      const met = [];
      const stopListening = simulation.onContact(({ position, other }) =>
        met.push(position[0], other === null ? -1 : simulation.agent(other).position[0]),
      );
      for (let step = 0; step < steps; step++) {
        simulation.step();
        const agents = everyone();
        for (const { position } of agents) put(...position);
        if (events) put(...agents.map(({ contacts }) => contacts), ...met.splice(0));
      }
      stopListening();
    },
  };
}

/** Records what each agent asks for, and that none has moved. */
export const steer = (seconds) => ({
  inExport: (spell) => [spell.run('steer', seconds), ...eachAgent(spell, ['steeringX', 'steeringY', 'x', 'y'])],
  inLibrary({ simulation, everyone, put }) {
    simulation.steer(seconds);
    for (const { steering, position } of everyone()) put(...steering, ...position);
  },
});

/** Records which way every agent is turned. */
export const readDirections = {
  inExport: (spell) => eachAgent(spell, ['headingX', 'headingY', 'facingX', 'facingY']),
  inLibrary({ everyone, put }) {
    for (const { heading, facing } of everyone()) put(...heading, ...facing);
  },
};

const EVENT_TYPES = ['entered', 'spawned', 'left', 'caught'];

/** Records each event's type, where its agent is, and where its catcher is. No catcher may go in the same step. */
export const watchEvents = (steps) => ({
  inExport: (spell) =>
    spell.repeat(steps, [
      spell.run('step'),
      ...spell.each('news', 'brain.events', [spell.ordinal('news.type'), spell.entered, spell.catcher].map(spell.put)),
    ]),
  inLibrary({ simulation, put }) {
    const stopListening = simulation.onEvent(({ type, position, other }) =>
      put(EVENT_TYPES.indexOf(type), position[0], other ? simulation.agent(other).position[0] : -1),
    );
    simulation.step(steps);
    stopListening();
  },
});

/** Records who enters which state at each step, and then the state of one agent. `states` are those of the enum, in order. */
export const watchStates = (steps, agent, states) => ({
  inExport: (spell) => [
    ...spell.repeat(steps, [
      spell.run('step'),
      ...spell.each('news', 'brain.events', [spell.entered, spell.ordinal('news.state')].map(spell.put)),
    ]),
    spell.put(spell.ordinal(spell.call('stateOf', agent))),
  ],
  inLibrary({ simulation, handle, put }) {
    const stopListening = simulation.onEvent(({ position, state }) => put(position[0], states.indexOf(state) + 1));
    simulation.step(steps);
    stopListening();
    put(states.indexOf(simulation.agent(handle(agent)).state) + 1);
  },
});

export const fire = (agent, name) =>
  calling('trigger', [agent, name], ({ simulation, handle }) => simulation.trigger(handle(agent), name));

export const readSignal = (agent, name) => ({
  inExport: (spell) => [spell.put(spell.call('readSignal', agent, name))],
  inLibrary({ simulation, handle, put }) {
    const [id, axis] = name.split('.');
    put(
      Number(
        axis ? simulation.vectorSignal(handle(agent), id)['xy'.indexOf(axis)] : simulation.signal(handle(agent), id),
      ),
    );
  },
});

export const add = (groupId, position, velocity) =>
  calling('addAgent', [groupId, ...position, ...velocity], ({ simulation }) =>
    simulation.add(groupId, position, velocity),
  );

export const remove = (agent) =>
  calling('removeAgent', [agent], ({ simulation, handle }) => simulation.remove(handle(agent)));

export const place = (agent, position, velocity) =>
  calling('place', [agent, ...position, ...velocity], ({ simulation, handle }) =>
    simulation.teleport(handle(agent), position, velocity),
  );

export const moveTarget = (id, position) =>
  calling('setTarget', [id, ...position], ({ simulation }) => simulation.moveTarget(id, position));

export const setObstacles = (circles) =>
  calling('setObstacles', [circles], ({ simulation }) =>
    simulation.setObstacles(circles.map(([x, y, radius]) => ({ position: [x, y], radius }))),
  );

export const moveObstacle = (index, [x, y]) => ({
  inExport: (spell) => [spell.set(`obstacles[${index}].x`, x), spell.set(`obstacles[${index}].y`, y)],
  inLibrary: ({ simulation }) => simulation.moveObstacle(index, [x, y]),
});

/** The same by its method. */
export const rollObstacle = (index, position) =>
  calling('moveObstacle', [index, ...position], ({ simulation }) => simulation.moveObstacle(index, position));

export const press = ([x, y]) => ({
  inExport: (spell) => [spell.set('keysX', x), spell.set('keysY', y)],
  inLibrary: ({ simulation }) => simulation.input({ keys: [x, y] }),
});

/** A field of the export, such as `settings.seekWeight`, and the library's address for it. */
export const set = (path, address, value) => ({
  inExport: (spell) => [spell.set(path, value)],
  inLibrary: ({ simulation }) => simulation.set(address, value),
});

export const setParameter = (brainId, name, value) =>
  calling(Array.isArray(value) ? 'setVectorParameter' : 'setParameter', [name, ...[value].flat()], ({ simulation }) =>
    simulation.set(`${brainId}.${name}`, value),
  );

/** `kind` is Parameter, Target or Path. With null, the agent goes by the shared one again. */
export function setOwn(kind, agent, id, value) {
  const inLibrary = ({ simulation, handle }) => simulation[`setOwn${kind}`](handle(agent), id, value);
  if (value === null) return calling(`clearOwn${kind}`, [agent, id], inLibrary);
  const name = kind === 'Parameter' && Array.isArray(value) ? 'setOwnVectorParameter' : `setOwn${kind}`;
  return calling(name, [agent, id, ...(kind === 'Path' ? [value] : [value].flat())], inLibrary);
}

/** The library cannot change a shared path, but starts an agent afresh on one of its own. */
export const setPath = (id, points) =>
  calling('setPath', [id, points], ({ simulation, handles }) => {
    for (const agent of handles()) simulation.setOwnPath(agent, id, points);
  });

export const castRays = {
  inExport: (spell) => [spell.statement(spell.castsRays)],
  inLibrary: ({ simulation }) => simulation.setLineOfSight((_, [fromX], [toX]) => toX > fromX),
};

export const findRoutes = {
  inExport: (spell) => [spell.statement(spell.findsRoutes)],
  inLibrary: ({ simulation }) => simulation.setRouteFinder((_, [, fromY], to) => [[to[0], fromY], to]),
};

export const setDoor = (id, isOpen) =>
  calling('setDoor', [id, isOpen], ({ simulation }) => simulation.set(`scene.walls.${id}.open`, isOpen));

export const setTile = (...args) => calling('setTile', args, ({ simulation }) => simulation.setTile(...args));

/** Each wall is a list of points. */
export const setWalls = (...walls) => ({
  inExport: (spell) => [spell.run('clearWalls'), ...walls.map((points) => spell.run('addWall', points, false))],
  inLibrary: ({ simulation }) => simulation.setWalls(walls.map((points) => ({ points }))),
});

/** What must make no difference. `write` gives one line. */
export const inExportOnly = (write) => ({ inExport: (spell) => [write(spell)], inLibrary() {} });
