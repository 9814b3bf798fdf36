// What the looks are painted with. Each faces +x, is about one unit from its spine to its flank, and is given its
// colour and a sway from -1 to 1.
export type LookPainter = (context: CanvasRenderingContext2D, color: string, sway: number) => void;

/** These go over the colour, so that they suit any. */
export const SHADE = '#00000038';
export const LIGHT = '#ffffff59';
export const DARK = '#26211e';

const shapes = new Map<string, Path2D>();

/** `outline` is an SVG path that never changes. */
export function fill(context: CanvasRenderingContext2D, color: string, outline: string): void {
  const shape = shapes.get(outline) ?? new Path2D(outline);
  shapes.set(outline, shape);
  context.fillStyle = color;
  context.fill(shape);
}

export function fillOval(
  context: CanvasRenderingContext2D,
  color: string,
  x: number,
  y: number,
  along: number,
  across = along,
): void {
  context.beginPath();
  context.ellipse(x, y, along, across, 0, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

/** Paints the right side, and then the same mirrored. */
export function onBothSides(context: CanvasRenderingContext2D, paint: (side: number) => void): void {
  for (const side of [1, -1]) {
    paint(side);
    context.scale(1, -1);
  }
}

export function turnedAbout(context: CanvasRenderingContext2D, x: number, radians: number, paint: () => void): void {
  context.save();
  context.translate(x, 0);
  context.rotate(radians);
  paint();
  context.restore();
}
