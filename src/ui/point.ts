export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where on the screen a mouse or a finger is. */
export function pointOf(event: MouseEvent | TouchEvent): Point {
  const { clientX = 0, clientY = 0 } = ('changedTouches' in event ? event.changedTouches[0] : event) ?? {};
  return { x: clientX, y: clientY };
}
