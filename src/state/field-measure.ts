import type { FullScene } from '../scene/defaults.ts';
import { followsScale, type Quantity, unitOf } from '../scene/quantity.ts';

interface Measure {
  readonly unit: string;
  readonly step: number;
  readonly snap?: number;
  readonly pixelsPerStep?: number;
  readonly whole?: boolean;
}

/** A field's unit, and how fast it drags: a length moves by about a pixel's worth, whatever the scene's unit. */
export function fieldMeasure(
  quantity: Quantity,
  { scale, unit: lengthUnit }: Pick<FullScene, 'scale' | 'unit'>,
): Measure {
  const unit = unitOf(quantity, lengthUnit);
  if (quantity === 'plain') return { unit, step: 0.05, pixelsPerStep: 0.8 };
  if (quantity === 'share') return { unit, step: 0.01, pixelsPerStep: 1.5 };
  if (quantity === 'seconds') return { unit, step: 0.1, pixelsPerStep: 4 };
  if (quantity === 'count') return { unit, step: 1, pixelsPerStep: 3, whole: true };
  if (quantity === 'angle' || quantity === 'turnRate') return { unit, step: 1, snap: 15 };
  if (!followsScale(quantity) || !(scale > 0)) return { unit, step: 1 };
  const step = 10 ** Math.floor(Math.log10(scale));
  return { unit, step, pixelsPerStep: step / scale / (quantity === 'force' ? 3 : 1) };
}
