// Runs a world's steps in an engine. The world's own arrays stay the truth: each step copies them in, and its results out.
// So a game's arrays are never views of a memory that could grow, and any step can be taken by the other back end.
import { fieldsOf } from '../../../expr/tables.ts';
import type { Term } from '../../../expr/term.ts';
import { PointSearch } from '../../../kernels/search/point-search.ts';
import type { Mover } from '../../../plan/mover.ts';
import type { Program } from '../../../plan/program.ts';
import { tooPacked } from '../../running-contacts.ts';
import type { RunningGroup } from '../../running-group.ts';
import type { Search } from '../../searches.ts';
import type { World } from '../../world.ts';
import type { Backend } from '../backend.ts';
import { offsetOf } from './access.ts';
import { BINDING, type BindingLayout, bindingLayout } from './binding-layout.ts';
import type { Engine, Tenant } from './engine.ts';
import { WORD } from './layout.ts';
import { type Addresses, LevelCopy, sendTable } from './level-copy.ts';
import { WasmContacts } from './wasm-contacts.ts';
import type { WasmExport } from './web-assembly.ts';

const CHANGING_TABLES = ['agents', 'groups', 'targets', 'trips', 'scene'] as const;
const RESULTS = fieldsOf('agents')
  .filter((name) => !['key', 'serial', 'group'].includes(name))
  .map((name) => ({ name, offset: offsetOf('Tables', 'agents', name) }));

function readsNotices(term: Term): boolean {
  return term.op === 'keepClear' || (term.op === 'read' && term.table === 'notices');
}

/** A program in an engine. */
interface Bound extends BindingLayout {
  readonly program: Program;
  readonly routine: WasmExport;
  readonly address: number;
}

export class WasmBackend implements Backend, Tenant {
  private readonly world: World;
  private readonly engine: Engine;
  private readonly addresses: Addresses;
  private readonly level: LevelCopy;
  private readonly contacts: WasmContacts;
  private readonly agentSearches = new Map<PointSearch, number>();
  private readonly moverPlan: Mover;
  private readonly mover: Readonly<Record<keyof Mover, Bound>>;
  private readonly thinks: readonly Bound[];
  /** The field of an array: the rows that are to think. */
  private readonly turns: number;
  private readonly readsNotices: boolean;
  private memoryEdits = 0;
  private groups?: readonly RunningGroup[];

  /** The engine must be empty. */
  constructor(world: World, engine: Engine) {
    const { kernels } = engine;
    this.world = world;
    this.engine = engine;
    this.addresses = {
      tables: kernels.Tables(),
      contacts: kernels.Contacts(),
      avoider: kernels.Avoider(),
      barriers: kernels.Barriers(),
      tiles: kernels.TileGrid(),
      obstacles: kernels.CircleSearch(),
      walls: kernels.CircleSearch(),
    };
    this.level = new LevelCopy(world, engine, this.addresses);
    this.contacts = new WasmContacts(world.contacts, engine, this.addresses);
    this.turns = engine.heap.allocate(WORD);
    this.moverPlan = world.plan.mover;
    const { move, settle, turn } = this.moverPlan;
    this.mover = { move: this.bind(move), settle: this.bind(settle), turn: this.bind(turn) };
    this.thinks = world.groups.map(({ brain, binding }) => this.bind(brain.think, binding.searches));
    this.readsNotices = this.thinks.some(({ program }) => program.terms.some(readsNotices));
    engine.tenant = this;
  }

  /** False once it has lost its engine, or the world has other programs. */
  get isCurrent(): boolean {
    const { groups, plan } = this.world;
    if (this.engine.tenant !== this) return false;
    if (groups === this.groups) return true;
    return (
      plan.mover === this.moverPlan && groups.every(({ brain }, group) => brain.think === this.thinks[group]!.program)
    );
  }

  moveOut(): void {
    if (this.engine.tenant !== this) return;
    this.world.contacts.reclaim();
    this.engine.tenant = undefined;
  }

  think(): void {
    const { world, engine, addresses } = this;
    engine.noteStep();
    for (const name of CHANGING_TABLES) sendTable(engine, addresses, world, name);
    if (this.readsNotices) sendTable(engine, addresses, world, 'notices');
    this.level.update();
    if (world.groups !== this.groups || world.memoryEdits !== this.memoryEdits) this.sendMemories();
    if (world.groups !== this.groups) this.sendMembers();
    for (const search of this.agentSearches.values()) engine.kernels.pointsMoved(search);
    engine.kernels.prepareAvoider(addresses.avoider, addresses.tables);
    for (const group of world.groups) this.thinkInTurn(group, this.thinks[group.binding.group]!);
  }

  move(): void {
    this.runForAll(this.mover.move);
    if (!this.contacts.resolve()) {
      this.fetchAgents();
      throw tooPacked();
    }
    this.runForAll(this.mover.settle);
  }

  turn(): void {
    this.runForAll(this.mover.turn);
    this.fetchAgents();
  }

  private bind(program: Program, searches: readonly Search[] = []): Bound {
    const { heap } = this.engine;
    const layout = bindingLayout(program);
    const address = heap.allocate(layout.size);
    for (const name of ['tables', 'avoider', 'barriers'] as const)
      heap.setWord(address + BINDING[name], this.addresses[name]);
    for (const [index, search] of searches.entries())
      if (search) heap.setWord(address + layout.searches + index * WORD, this.addressOf(search));
    return { ...layout, program, address, routine: this.engine.routineOf(program) };
  }

  private addressOf(search: NonNullable<Search>): number {
    if (!(search instanceof PointSearch))
      return this.addresses[search === this.world.searches.fixed.walls ? 'walls' : 'obstacles'];
    const address = this.agentSearches.get(search) ?? this.engine.kernels.PointSearch();
    this.agentSearches.set(search, address);
    return address;
  }

  private sendMemories(): void {
    this.memoryEdits = this.world.memoryEdits;
    for (const { binding } of this.world.groups) {
      const { address, memories } = this.thinks[binding.group]!;
      for (const [at, values] of binding.memories.entries())
        this.engine.heap.send(address + memories + at * WORD, values);
    }
  }

  private sendMembers(): void {
    const { heap } = this.engine;
    this.groups = this.world.groups;
    for (const [{ members, found }, address] of this.agentSearches) {
      heap.sendStruct(address + offsetOf('PointSearch', 'members'), 'Members', members);
      heap.send(address + offsetOf('PointSearch', 'found'), found);
    }
  }

  private thinkInTurn(group: RunningGroup, bound: Bound): void {
    const { world } = this;
    const { heap } = this.engine;
    const { address, routine } = bound;
    const { constants, memories, overheard, group: index } = group.binding;
    heap.send(address + BINDING.constants, constants);
    for (let at = 0; at < overheard.length; at++)
      heap.send(address + bound.overheard + at * WORD, overheard[at]!.values);
    const count = world.listTurns(group);
    if (count === undefined) {
      routine(address, index, group.first, group.first, group.end, 0);
    } else {
      heap.send(this.turns, group.turns.due);
      routine(address, index, group.first, 0, count, heap.wordAt(this.turns));
    }
    // A state that nobody is in must cost nothing, however many memories it has.
    for (let at = 0; at < memories.length; at++) {
      const flag = address + bound.written + at * WORD;
      if (heap.wordAt(flag) === 1) heap.fetch(address + bound.memories + at * WORD, memories[at]!);
      heap.setWord(flag, 0);
    }
  }

  private runForAll({ routine, address }: Bound): void {
    for (const { binding, first, end } of this.world.groups) routine(address, binding.group, first, first, end, 0);
  }

  private fetchAgents(): void {
    const { agents } = this.world.tables;
    for (const { name, offset } of RESULTS) this.engine.heap.fetch(this.addresses.tables + offset, agents[name]);
  }
}
