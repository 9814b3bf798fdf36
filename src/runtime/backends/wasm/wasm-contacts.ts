// A world's contacts in an engine. The pairs that last from step to step stay there until the world asks for them.
import { unpackPairs } from '../../../kernels/contacts/pair-list.ts';
import type { ContactBorrower, KeptPairs, RunningContacts } from '../../running-contacts.ts';
import { offsetOf } from './access.ts';
import type { Engine } from './engine.ts';
import { WORD } from './layout.ts';
import type { Addresses } from './level-copy.ts';

const PRESSED = offsetOf('Contacts', 'crowd', 'pressed');
const TOUCHES = offsetOf('Contacts', 'contactLog', 'touches');
const MEETINGS = offsetOf('Contacts', 'contactLog', 'meetings');
const LISTS_MEETINGS = offsetOf('Contacts', 'contactLog', 'listsMeetings');
const HAS_SOLID_GROUP = offsetOf('Contacts', 'hasSolidGroup');
const NUMBERS = offsetOf('PackedPairs', 'numbers');

export class WasmContacts implements ContactBorrower {
  private readonly own: RunningContacts;
  private readonly engine: Engine;
  private readonly addresses: Addresses;
  private readonly packed: number;
  /** The field of an array. */
  private readonly rowsBefore: number;

  constructor(own: RunningContacts, engine: Engine, addresses: Addresses) {
    this.own = own;
    this.engine = engine;
    this.addresses = addresses;
    this.packed = engine.kernels.PackedPairs();
    this.rowsBefore = engine.heap.allocate(WORD);
  }

  get kept(): KeptPairs {
    return { pressed: this.fetchPairs(PRESSED), touches: this.fetchPairs(TOUCHES) };
  }

  followRows(rowsBefore: Int32Array, count: number): void {
    const { heap, kernels } = this.engine;
    heap.send(this.rowsBefore, rowsBefore);
    kernels.takeAgents(this.addresses.contacts, heap.wordAt(this.rowsBefore), count);
  }

  /** False if solid agents are heaped too deeply. */
  resolve(): boolean {
    const { heap, kernels } = this.engine;
    const { contacts, tables, tiles } = this.addresses;
    const { state } = this.own;
    if (this.own.borrower !== this) this.borrow();
    heap.setWord(contacts + HAS_SOLID_GROUP, Number(state.hasSolidGroup));
    heap.setWord(contacts + LISTS_MEETINGS, Number(state.contactLog.listsMeetings));
    kernels.unburyAgents(tiles, tables, state.agentCount);
    const isResolved = kernels.resolveContacts(contacts, tables) === 1;
    // At once, since a game's route finder may step other worlds, and one of them take the engine, before the step ends.
    if (state.contactLog.listsMeetings) unpackPairs(state.contactLog.meetings, this.fetchPairs(MEETINGS));
    return isResolved;
  }

  private borrow(): void {
    const { kept, state } = this.own;
    // The engine's old pairs may name rows that are gone, so each agent counts as new.
    this.followRows(new Int32Array(state.agentCount).fill(-1), state.agentCount);
    this.sendPairs(PRESSED, kept.pressed);
    this.sendPairs(TOUCHES, kept.touches);
    this.own.lendTo(this);
  }

  private sendPairs(list: number, numbers: Float64Array): void {
    const { heap, kernels } = this.engine;
    heap.send(this.packed + NUMBERS, numbers);
    kernels.unpackPairs(this.addresses.contacts + list, heap.wordAt(this.packed + NUMBERS));
  }

  private fetchPairs(list: number): Float64Array {
    this.engine.kernels.packPairs(this.addresses.contacts + list, this.packed);
    return this.engine.heap.copyOf(this.packed + NUMBERS);
  }
}
