import { DASHES, type Figure, TEXT_SIZE } from '../../drawing/figure.ts';
import { addCircle, type Easel, paintText } from './easel.ts';

function trace(context: CanvasRenderingContext2D, figure: Exclude<Figure, { kind: 'text' }>): void {
  context.beginPath();
  if (figure.kind === 'circle') {
    addCircle(context, ...figure.centre, figure.radius);
    return;
  }
  for (const points of figure.chains) {
    context.moveTo(points[0]!, points[1]!);
    for (let at = 2; at < points.length; at += 2) context.lineTo(points[at]!, points[at + 1]!);
  }
}

export function paintFigures(easel: Easel, figures: readonly Figure[]): void {
  const { context, pixel } = easel;
  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'butt';
  for (const figure of figures) {
    if (figure.kind === 'text') {
      context.globalAlpha = 1;
      context.setLineDash([]);
      paintText(easel, figure.text, figure.at[0], figure.at[1] + (TEXT_SIZE / 3) * pixel, figure.color);
      continue;
    }
    const { color, width, fill, isDashed, opacity = 1 } = figure;
    trace(context, figure);
    context.fillStyle = context.strokeStyle = color;
    if (fill) {
      context.globalAlpha = fill * opacity;
      context.fill();
    }
    if (!width) continue;
    context.globalAlpha = opacity;
    context.lineWidth = width * pixel;
    context.setLineDash(isDashed ? DASHES.map((dash) => dash * pixel) : []);
    context.stroke();
  }
  context.restore();
}
