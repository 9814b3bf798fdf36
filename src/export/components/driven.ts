/** What a component needs to know of the export that it drives. */
export interface Driven {
  readonly className: string;
  /** The id of a group that it drives. */
  readonly group: string;
  /** Whether the component starts with the project's own obstacles and walls, unless it is told not to. */
  readonly loadsLevel: boolean;
  /** Whether a brain can take an agent out of the scene, whose body must then go too. */
  readonly removesAgents: boolean;
}
