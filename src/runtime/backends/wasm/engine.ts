// An engine is one memory with the kernels on it. Worlds borrow engines, since each memory reserves gigabytes of addresses.
import type { Program } from '../../../plan/program.ts';
import { scheduleOf } from '../routine.ts';
import { Heap } from './heap.ts';
import { KERNEL_HEX, type KernelExport } from './kernels.generated.ts';
import { printWasm } from './print-wasm.ts';
import { compile, instantiate, type Module, type WasmExport } from './web-assembly.ts';

const MOST_ENGINES = 4;
/** In steps of other worlds. Up to so many worlds that step by turns keep their engines, and a trial's runs pass one on. */
const IDLE_STEPS = 64;

/** A world that has an engine. */
export interface Tenant {
  /** It must take back what only the engine knows, and use it no more. */
  moveOut(): void;
}

/** Dragging a weight keeps the program, and so finds its module here. */
const modules = new WeakMap<Program, Module>();
let kernelModule: Module | undefined;
/** An engine goes when its last world does. */
let engines: WeakRef<Engine>[] = [];
let clock = 0;

export class Engine {
  readonly heap = new Heap();
  readonly kernels: Readonly<Record<KernelExport, WasmExport>>;
  tenant?: Tenant;
  private lastUse = clock;
  private readonly routines = new WeakMap<Program, WasmExport>();

  constructor() {
    const { heap } = this;
    kernelModule ??= compile(Uint8Array.from(KERNEL_HEX.match(/../g)!, (digits) => Number.parseInt(digits, 16)));
    this.kernels = instantiate(kernelModule, {
      memory: heap.memory,
      allocate: heap.allocate.bind(heap),
      resize: heap.resize.bind(heap),
      grow: heap.grow.bind(heap),
      append: heap.append.bind(heap),
    }) as Engine['kernels'];
  }

  get isIdle(): boolean {
    return clock - this.lastUse > IDLE_STEPS;
  }

  noteStep(): void {
    this.lastUse = ++clock;
  }

  routineOf(program: Program): WasmExport {
    const known = this.routines.get(program);
    if (known) return known;
    const module = modules.get(program) ?? compile(printWasm(scheduleOf(program)));
    modules.set(program, module);
    const { routine } = instantiate(module, { ...this.kernels, memory: this.heap.memory });
    this.routines.set(program, routine!);
    return routine!;
  }
}

function newEngine(): Engine {
  const engine = new Engine();
  engines.push(new WeakRef(engine));
  return engine;
}

/** An empty engine, unless all are in use. Throws where WebAssembly is missing or turned off. */
export function borrowEngine(): Engine | undefined {
  clock++;
  engines = engines.filter((engine) => engine.deref());
  const all = engines.map((engine) => engine.deref()!);
  const engine =
    all.find(({ tenant }) => !tenant) ?? (all.length < MOST_ENGINES ? newEngine() : all.find(({ isIdle }) => isIdle));
  engine?.tenant?.moveOut();
  engine?.heap.clear();
  return engine;
}
