// What a node draws in the preview to show what it is working with.

import type { Listing } from '../agent/sensed-set.ts';
import type { Bool, Num } from '../scalar.ts';
import type { Source } from '../term.ts';
import type { Vec } from '../vector.ts';

/** The points that the trip in a slot has yet to pass. Only a probe can read them. */
export class RouteAhead {
  readonly slot: Num;

  constructor(slot: Num) {
    this.slot = slot;
  }
}

/** The half-planes of velocities that a Keep clear node has just ruled out. Only a probe can read them. */
export class RuledOut {
  readonly choice: Num;

  constructor(choice: Num) {
    this.choice = choice;
  }
}

export type Guide =
  /** With no radius it is a point. */
  | { readonly kind: 'ring'; readonly centre: Vec; readonly radius: Num; readonly isShown: Bool }
  /** A view cone, `angle` degrees wide. */
  | { readonly kind: 'cone'; readonly centre: Vec; readonly heading: Vec; readonly radius: Num; readonly angle: Num }
  | { readonly kind: 'route'; readonly centre: Vec; readonly points: RouteAhead }
  /** A picture of the velocities up to `maxSpeed`, round a body of this `radius`. */
  | {
      readonly kind: 'velocities';
      readonly centre: Vec;
      readonly radius: Num;
      readonly maxSpeed: Num;
      readonly ruledOut: RuledOut;
      readonly wanted: Vec;
      readonly chosen: Vec;
    }
  /** The items of a set, by their offsets from the centre, and what each counts for. */
  | {
      readonly kind: 'sensed';
      readonly table: Source['table'];
      readonly centre: Vec;
      readonly x: Listing;
      readonly y: Listing;
      readonly weight?: Listing;
    };

/** A setting that looks wrong whenever `isSo` holds. Each `{}` in the text stands for one of the lengths. */
export interface Diagnostic {
  readonly isSo: Bool;
  readonly text: string;
  readonly lengths: readonly Num[];
}
