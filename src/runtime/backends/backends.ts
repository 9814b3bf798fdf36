// Chooses a world's back end, step by step.
import type { Program } from '../../plan/program.ts';
import type { RunningGroup } from '../running-group.ts';
import type { World } from '../world.ts';
import type { Backend, BackendName } from './backend.ts';
import { JavaScriptBackend } from './javascript-backend.ts';
import { borrowEngine, Engine } from './wasm/engine.ts';
import { WasmBackend } from './wasm/wasm-backend.ts';

/** With fewer agents, copying and compiling cost more than WebAssembly saves. */
const FEWEST_AGENTS = 128;
/** Engines take very long to optimise a function with more terms. */
const LARGEST_PROGRAM = 4000;
/** In numbers, of all agents' memories together. It leaves an engine room for the rest. */
const MOST_MEMORY = 2 ** 25;

const askers = new WeakMap<Program, boolean>();

function asksSight({ brain: { think } }: RunningGroup): boolean {
  if (!askers.has(think))
    askers.set(
      think,
      think.terms.some(({ op }) => op === 'askSight'),
    );
  return askers.get(think)!;
}

export class Backends {
  readonly javascript: JavaScriptBackend;
  private readonly world: World;
  private readonly forced: BackendName | undefined;
  private wasm?: WasmBackend;
  private isWasmRefused = false;

  constructor(world: World, forced?: BackendName) {
    this.world = world;
    this.forced = forced;
    this.javascript = new JavaScriptBackend(world);
  }

  /** For the coming step. */
  choose(): Backend {
    const isWanted = !this.asksGame() && (this.forced ? this.forced === 'webassembly' : this.paysOff());
    if (!isWanted || !this.wasm?.isCurrent) {
      this.wasm?.moveOut();
      this.wasm = isWanted ? this.startWasm() : undefined;
    }
    return this.wasm ?? this.javascript;
  }

  /** A game's ray cast may read agents in the middle of the thinks, when only the engine would have their new values. */
  private asksGame(): boolean {
    const { answers, groups } = this.world;
    return answers.canSee !== undefined && groups.some(asksSight);
  }

  private paysOff(): boolean {
    const { groups, tables } = this.world;
    // A crowd that hovers at the limit must not move in and out at every step.
    if (this.isWasmRefused || tables.agents.x.length < (this.wasm ? FEWEST_AGENTS / 2 : FEWEST_AGENTS)) return false;
    let memory = 0;
    for (const { brain, first, end } of groups) {
      if (brain.think.terms.length > LARGEST_PROGRAM) return false;
      memory += brain.think.memories.length * (end - first);
    }
    return memory <= MOST_MEMORY;
  }

  private startWasm(): WasmBackend | undefined {
    try {
      const engine = borrowEngine() ?? (this.forced && new Engine());
      return engine && new WasmBackend(this.world, engine);
    } catch (refusal) {
      // WebAssembly may be turned off, an old browser may lack its SIMD, and a memory may be refused. Each fails in its own way.
      if (this.forced) throw refusal;
      this.isWasmRefused = true;
      return undefined;
    }
  }
}
