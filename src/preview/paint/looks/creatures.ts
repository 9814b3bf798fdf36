import { DARK, fill, fillOval, LIGHT, type LookPainter, onBothSides, SHADE, turnedAbout } from './brush.ts';

export const paintCat: LookPainter = (context, fur, sway) => {
  context.beginPath();
  context.moveTo(-1.3, 0);
  context.bezierCurveTo(-2, 0.4 * sway, -2.5, -0.5 * sway, -2.8, 0.5 + 0.3 * sway);
  Object.assign(context, { strokeStyle: fur, lineWidth: 0.3, lineCap: 'round' });
  context.stroke();
  onBothSides(context, (side) => {
    fillOval(context, '#f4efe6', 0.55 + 0.25 * side * sway, 0.56, 0.26, 0.17);
    fillOval(context, '#f4efe6', -0.9 - 0.25 * side * sway, 0.6, 0.26, 0.17);
  });
  fillOval(context, fur, -0.3, 0, 1.25, 0.66);
  onBothSides(context, () => {
    fill(
      context,
      SHADE,
      'M-1.15 0Q-1.1 .3-.95 .5Q-.9 .2-.95 0ZM-.65 0Q-.6 .4-.45 .62Q-.38 .3-.43 0ZM-.15 0Q-.1 .4.05 .6Q.12 .3.07 0Z',
    );
    fill(context, fur, 'M.7 .2L.62 .88L1.25 .5Z');
  });
  fillOval(context, SHADE, 0.98, 0, 0.56);
  fillOval(context, fur, 1.08, 0, 0.56);
  onBothSides(context, () => {
    fill(context, '#eba3a8', 'M.8 .42L.74 .74L1.04 .52Z');
    fillOval(context, DARK, 1.36, 0.22, 0.07, 0.1);
  });
  fillOval(context, '#eba3a8', 1.6, 0, 0.08, 0.1);
};

export const paintFish: LookPainter = (context, color, sway) => {
  turnedAbout(context, -1, 0.35 * sway, () => fill(context, color, 'M.2 0L-1.15 .75Q-.7 0-1.15-.75Z'));
  onBothSides(context, () => fill(context, color, 'M.6 .4L-.2 1.05L0 .4Z'));
  fill(context, color, 'M1.7 0C1.2 .85-.3 .75-1.2 0C-.3-.75 1.2-.85 1.7 0Z');
  fill(context, LIGHT, 'M1 0Q0 .32-.9 0Q0-.32 1 0Z');
  onBothSides(context, () => fillOval(context, DARK, 1.1, 0.26, 0.12));
};

export const paintShark: LookPainter = (context, color, sway) => {
  turnedAbout(context, -1.3, 0.25 * sway, () =>
    fill(context, color, 'M.3 .25L-.9 .1Q-1.2 .6-1.7 .75Q-1.3 0-1.6-.6Q-1.1-.45-.9-.1L.3-.25Z'),
  );
  onBothSides(context, () => fill(context, color, 'M.9 .45Q.3 1.3-.35 1.55Q-.05 .9 0 .45ZM-.8 .3L-1.25 .65L-1.2 .2Z'));
  fill(context, color, 'M2.2 0C1.7 .85-.2 .7-1.5 .15V-.15C-.2-.7 1.7-.85 2.2 0Z');
  fill(context, SHADE, 'M.7 0Q0 .24-.7 0Q0-.24 .7 0Z');
  onBothSides(context, () => {
    fill(context, SHADE, 'M1.05 .25L.95 .52H.89L.99 .25ZM.87 .27L.77 .54H.71L.81 .27Z');
    fillOval(context, DARK, 1.6, 0.3, 0.07);
  });
};

export const paintBird: LookPainter = (context, color, sway) => {
  context.save();
  context.scale(1, 0.85 + 0.15 * sway);
  onBothSides(context, () => {
    fill(context, color, 'M.6 0Q1 1.2-.7 2.2Q-.2 1.1-.4 0Z');
    fill(context, SHADE, 'M.2 1.4Q-.2 1.9-.7 2.2Q-.45 1.7-.36 1.2Z');
  });
  context.restore();
  fill(context, color, 'M-.6 0L-1.8 .55L-1.45 0L-1.8-.55Z');
  fill(context, '#f0b429', 'M1.75 0L1.2 .16V-.16Z');
  fillOval(context, color, 0.15, 0, 1.2, 0.4);
  fillOval(context, LIGHT, 0.2, 0, 0.7, 0.16);
};

export const paintPerson: LookPainter = (context, shirt, sway) => {
  onBothSides(context, (side) => {
    fillOval(context, DARK, 0.15 + 0.55 * side * sway, 0.36, 0.42, 0.22);
    fillOval(context, '#d9a577', 0.25 - 0.4 * side * sway, 0.85, 0.2);
  });
  fillOval(context, shirt, -0.05, 0, 0.55, 1.05);
  fillOval(context, SHADE, -0.05, 0, 0.52);
  fillOval(context, '#d9a577', 0.2, 0, 0.44);
  fillOval(context, '#4a3426', 0.04, 0, 0.44, 0.46);
};

export const paintArrowLook: LookPainter = (context, color) => {
  fill(context, color, 'M1.5 0L-1 1L-.45 0L-1-1Z');
  fill(context, SHADE, 'M1.5 0L-1 1L-.45 0Z');
};

export const paintCar: LookPainter = (context, color) => {
  onBothSides(context, () => fill(context, DARK, 'M.55 .6H1.1V.88H.55ZM-1.15 .6H-.6V.88H-1.15Z'));
  fill(context, color, 'M1.5 0Q1.5 .76 1 .76H-1.2Q-1.5 .76-1.5 0Q-1.5-.76-1.2-.76H1Q1.5-.76 1.5 0Z');
  fill(context, DARK, 'M.62 .6Q.85 0 .62-.6L.2-.5Q.3 0 .2 .5ZM-1.05 .55Q-1.2 0-1.05-.55L-.75-.48V.48Z');
  fill(context, LIGHT, 'M.15 .5V-.5H-.7V.5Z');
  onBothSides(context, () => fillOval(context, '#fff3b0', 1.32, 0.45, 0.11, 0.17));
};
