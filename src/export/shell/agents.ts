// What every language's agents and settings hold, and the methods that put agents somewhere.

import { hasCars } from '../../scene/defaults.ts';
import { numeral } from '../code.ts';
import type { Dialect, Signature } from '../dialect.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { faceCall } from './moving.ts';
import { AGENT, MOTION, numbers } from './parameters.ts';

function numberFields(dialect: Dialect, names: readonly string[], value = 0): string[] {
  return names.map((name) => dialect.declareField(name, numeral(dialect, value).text, 'number', 'public'));
}

export function settingsFields({ coder: { dialect }, settings }: Subject): Lines {
  return settings.all.map(({ name, value, comment }) => [
    dialect.comment(comment),
    numberFields(dialect, [name], value),
  ]);
}

/** All but its x, y, group and row, which each language declares in its own way. */
export function agentFields({ coder: { dialect }, memories, contents, gazes }: Subject): Lines {
  const touching = contents.hasContacts
    ? '1 while it touches something, and how many times it has met something.'
    : 'For the game to set, if the brain has a Touching node.';
  return [
    numberFields(dialect, ['velocityX', 'velocityY']),
    numberFields(dialect, ['headingX'], 1),
    numberFields(dialect, ['headingY']),
    dialect.comment('Where it looks, which is the way to turn its sprite.'),
    numberFields(dialect, ['facingX', 'facingY']),
    dialect.comment('What its brain last asked for, and the same limited to its max force.'),
    numberFields(dialect, ['steeringX', 'steeringY', 'forceX', 'forceY']),
    dialect.comment(touching),
    numberFields(dialect, ['touching', 'contacts']),
    dialect.comment("The rest is the brain's own."),
    numberFields(dialect, ['serial', 'key', ...(contents.hasContacts ? ['jostled'] : []), ...memories.numbers]),
    gazes && numberFields(dialect, ['gazeX', 'gazeY']),
    memories.lists.map((name) => dialect.declareField(name, undefined, 'ArrayLike', 'public')),
  ];
}

export function placeMethod(subject: Subject): Lines {
  const { coder, scene } = subject;
  const velocity = numbers('velocityX', 'velocityY').map((one) => ({ ...one, fallback: coder.code(0).text }));
  const signature: Signature = {
    name: 'place',
    access: 'public',
    parameters: [AGENT, ...numbers('x', 'y'), ...velocity],
    isConst: !hasCars(scene),
    comment: ['Tells it where the game has put an agent.'],
  };
  const isNew = coder.op(coder.op('agent.facingX', '===', 0), '&&', coder.op('agent.facingY', '===', 0));
  return coder.method(signature, () => [
    MOTION.map((name) => coder.set(`agent.${name}`, coder.as('widen', name))),
    faceCall(subject, 'this.groups[agent.group]'),
    coder.when(
      isNew,
      ['X', 'Y'].map((axis) => coder.set(`agent.facing${axis}`, `agent.heading${axis}`)),
    ),
  ]);
}

/** The statement that gives a new agent its key, if the code written so far reads keys. */
export function keying({ coder, brains }: Subject): Lines {
  const isReadByBrain = brains.some(({ think }) =>
    think.terms.some((term) => term.op === 'read' && term.field === 'key'),
  );
  const isRead = isReadByBrain || coder.engine.fieldsInUse('AgentTable').includes('key');
  return isRead && coder.set('agent.key', coder.call('hash', 'group.key', 'agent.serial'));
}
