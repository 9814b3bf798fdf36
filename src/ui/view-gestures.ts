import { type Point, pointOf } from './point.ts';
import { type ViewMove, wheelReader } from './wheel.ts';

export type ViewSteerer = (about: Point, move: ViewMove) => void;

/** Takes every wheel event on an element, except over a part with the class `nowheel`, which scrolls by itself. */
export function watchWheel(element: HTMLElement, steer: ViewSteerer, signal: AbortSignal): void {
  const read = wheelReader();
  const turn = (event: WheelEvent): void => {
    if (!event.ctrlKey && event.target instanceof Element && event.target.closest('.nowheel')) return;
    event.preventDefault();
    event.stopPropagation();
    steer(pointOf(event), read(event));
  };
  element.addEventListener('wheel', turn, { signal, capture: true, passive: false });
}

function gripOf({ touches: [first, second] }: TouchEvent): (Point & { span: number }) | undefined {
  if (!first || !second) return undefined;
  const span = Math.max(1, Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY));
  return { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2, span };
}

/** Two fingers on a touch screen. */
export function watchPinch(element: HTMLElement, steer: ViewSteerer, signal: AbortSignal): void {
  let last: ReturnType<typeof gripOf>;
  const follow = (event: TouchEvent): void => {
    const grip = gripOf(event);
    if (grip && last) steer(last, { pan: { x: grip.x - last.x, y: grip.y - last.y }, zoom: grip.span / last.span });
    last = grip;
  };
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
    element.addEventListener(type, follow, { signal, passive: true });
}
