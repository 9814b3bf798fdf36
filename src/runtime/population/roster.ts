import type { AgentId, Population } from './population.ts';
/** A fixed list of agents, whose rows are known however they move. */
export class Roster {
  readonly agents: readonly AgentId[];
  private readonly population: Population;
  private found: Int32Array = new Int32Array(0);
  private foundAtVersion = -1;

  constructor(population: Population, agents: readonly AgentId[]) {
    this.population = population;
    this.agents = agents;
  }

  /** The agents that now have these rows. */
  static at(population: Population, rows: Iterable<number>): Roster {
    return new Roster(
      population,
      Array.from(rows, (row) => population.idAt(row)),
    );
  }

  /** For each agent its row, or -1 if it is gone. It is a new array whenever a row may have moved. */
  get rows(): Int32Array {
    const { population } = this;
    if (this.foundAtVersion !== population.version) {
      this.found = Int32Array.from(this.agents, (agent) => population.find(agent));
      this.foundAtVersion = population.version;
    }
    return this.found;
  }
}
