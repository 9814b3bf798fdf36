// How each language tells a game of states, births and deaths. A file that has none of those has none of this.
import type { Blueprint } from '../blueprint.ts';
import { only } from '../lines.ts';
import { snakeCase } from '../names.ts';

/** Tags a template, and keeps or drops its types. What is put into it is left alone. */
export type Typing = (strings: TemplateStringsArray, ...values: unknown[]) => string;

const EVENT_TYPES = ['Entered', 'Spawned', 'Left', 'Caught'];

const numbered = (members: readonly string[]): string => members.map((name, index) => `${name}: ${index}`).join(', ');

export const scriptEventTypes = (code: Typing, { states }: Blueprint): string => code`
export const State = { ${numbered(states)} }« as const»;«
export type State = (typeof State)[keyof typeof State];»

export const EventType = { ${numbered(EVENT_TYPES)} }« as const»;«
export type EventType = (typeof EventType)[keyof typeof EventType];

export interface AgentEvent {
  type: EventType;
  agent: Agent;
  state: State;
  /** The agent that has caught it. */
  other: Agent | null;
}»`;

export const scriptEvents = (code: Typing, { notesEntries, spawnsAgents, goneTest }: Blueprint): string => code`
  /** What has happened to agents in the last step. */
  events«: AgentEvent[]» = [];

  /** That of its brain's outermost States node. */
  stateOf(agent«: Agent»)«: State» {
    return this.stateNumber(agent)« as State»;
  }

  «private »noteEvent(type«: EventType», agent«: Agent», other«: Agent | null» = null)«: void» {
    this.events.push({ type, agent, state: this.stateOf(agent), other });
  }

  «private »clearEvents()«: void» {
    if (this.events.length > 0) this.events = [];
  }
${only(
  notesEntries,
  code`
  «private »noteEntered(agent«: Agent»)«: void» {
    this.noteEvent(EventType.Entered, agent);
  }`,
)}
${only(
  spawnsAgents,
  code`
  «private »noteSpawned(agent«: Agent»)«: void» {
    this.noteEvent(EventType.Spawned, agent);
  }`,
)}
${only(
  goneTest,
  code`
  «private »noteGone(agent«: Agent», catcher«: number»)«: void» {
    this.noteEvent(catcher < 0 ? EventType.Left : EventType.Caught, agent, catcher < 0 ? null : this.agents[catcher]);
  }

  «private »dropGone()«: void» {
    for (const { members } of this.groups) {
      let kept = 0;
      for (const agent of members) if (!${goneTest}) members[kept++] = agent;
      members.length = kept;
    }
  }`,
)}`;

export const csharpEvents = ({ states, notesEntries, spawnsAgents, goneTest }: Blueprint): string => `
    public enum State { ${states.join(', ')} }
    public enum EventType { ${EVENT_TYPES.join(', ')} }

    public struct AgentEvent {
        public EventType type;
        public Agent agent;
        public State state;
        // The agent that has caught it, or null.
        public Agent other;
    }

    // What has happened to agents in the last step.
    public readonly List<AgentEvent> events = new List<AgentEvent>();

    // That of its brain's outermost States node.
    public State StateOf(Agent agent) => (State)StateNumber(agent);

    void NoteEvent(EventType type, Agent agent, Agent other) => events.Add(new AgentEvent { type = type, agent = agent, state = StateOf(agent), other = other });

    void ClearEvents() => events.Clear();

    ${only(notesEntries, 'void NoteEntered(Agent agent) => NoteEvent(EventType.Entered, agent, null);')}

    ${only(spawnsAgents, 'void NoteSpawned(Agent agent) => NoteEvent(EventType.Spawned, agent, null);')}
${only(
  goneTest,
  `
    void NoteGone(Agent agent, int catcher) => NoteEvent(catcher < 0 ? EventType.Left : EventType.Caught, agent, catcher < 0 ? null : agents[catcher]);

    void DropGone() {
        foreach (Group group in groups) group.members.RemoveAll(agent => ${goneTest});
    }`,
)}`;

export const cppEvents = ({ states }: Blueprint): string => `
  enum class State { ${states.join(', ')} };
  enum class EventType { ${EVENT_TYPES.join(', ')} };

  struct AgentEvent {
    EventType type;
    Agent* agent;
    State state;
    // The agent that has caught it, or nullptr.
    Agent* other;
  };

  // What has happened to agents in the last step. Its pointers hold until the next, even to an agent that has been removed.
  std::vector<AgentEvent> events;

  // That of its brain's outermost States node.
  State stateOf(const Agent& agent) const { return static_cast<State>(stateNumber(agent)); }`;

export const cppEventMethods = ({ notesEntries, spawnsAgents, goneTest }: Blueprint): string => `
  void noteEvent(EventType type, Agent& agent, Agent* other) { events.push_back({type, &agent, stateOf(agent), other}); }

  void clearEvents() {
    events.clear();
    removedAgents_.clear();
  }

  ${only(notesEntries, 'void noteEntered(Agent& agent) { noteEvent(EventType::Entered, agent, nullptr); }')}

  ${only(spawnsAgents, 'void noteSpawned(Agent& agent) { noteEvent(EventType::Spawned, agent, nullptr); }')}
${only(
  goneTest,
  `
  void noteGone(Agent& agent, int catcher) { noteEvent(catcher < 0 ? EventType::Left : EventType::Caught, agent, catcher < 0 ? nullptr : &agents_[catcher].get()); }

  void dropGone() {
    for (Group& group : groups) {
      for (auto next = group.members.begin(); next != group.members.end();) {
        const auto place = next++;
        const Agent& agent = *place;
        if (${goneTest}) removedAgents_.splice(removedAgents_.end(), group.members, place);
      }
    }
  }`,
)}`;

/** Godot has constants such as INF and PI, which a member of an enum must not hide. */
function godotEnum(members: readonly string[]): string {
  const capitals = members.map((name) => snakeCase(name).toUpperCase());
  return capitals.map((name) => name.replace(/^(INF|NAN|PI|TAU)$/, '$1_')).join(', ');
}

export const gdScriptEvents = ({ states, notesEntries, spawnsAgents, goneTest }: Blueprint): string => `
enum State { ${godotEnum(states)} }
enum EventType { ${godotEnum(EVENT_TYPES)} }
# What has happened to agents in the last step. Each has a type, an agent, its state, and as other its catcher or null.
var events = []

# That of its brain's outermost States node.
func state_of(agent):
	return _state_number(agent)

func _note_event(type, agent, other):
	events.append({"type": type, "agent": agent, "state": state_of(agent), "other": other})

func _clear_events():
	events = []
${only(
  notesEntries,
  `
func _note_entered(agent):
	_note_event(EventType.ENTERED, agent, null)`,
)}
${only(
  spawnsAgents,
  `
func _note_spawned(agent):
	_note_event(EventType.SPAWNED, agent, null)`,
)}
${only(
  goneTest,
  `
func _note_gone(agent, catcher):
	_note_event(EventType.LEFT if catcher < 0 else EventType.CAUGHT, agent, null if catcher < 0 else _agents[catcher])

func _drop_gone():
	for group in groups:
		var kept = 0
		for agent in group.members:
			if not ${goneTest}:
				group.members[kept] = agent
				kept += 1
		group.members.resize(kept)`,
)}`;
