import type { Self } from '../../expr/agent/self.ts';
import { type OtherAgent, sightedAgent } from '../../expr/agent/sightings.ts';
import { read, readScene } from '../../expr/read.ts';
import { type Num, no, num, yes } from '../../expr/scalar.ts';
import { fateMemory } from '../../expr/state/fate.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

/** As a share of the two radii. Solid bodies stop a hair short of one another. */
const TOUCHING = 0.01;

/** Between the surfaces, at its narrowest in the last so many seconds, so that fast agents do not pass through one another. */
function narrowestGap(self: Self, { offset, velocity, radius }: OtherAgent, seconds: Num): Num {
  const back = self.velocity.minus(velocity).times(seconds);
  const share = offset.dot(back).negated().over(back.dot(back)).clamp(0, 1);
  return offset.plus(back.times(share)).length().minus(radius.plus(self.radius));
}

export const catchNode = defineNode({
  type: 'catch',
  title: 'Catch',
  icon: 'HandGrab',
  role: 'catch',
  category: 'game',
  since: 2,
  alwaysRuns: true,
  synonyms: ['eat', 'kill', 'pick up', 'collect', 'trap', 'consume', 'take'],
  summary:
    'Takes another agent out of the scene on reaching it: a rat eats food, or a cat catches a rat. It does not steer, and needs no wire to the Mover.',
  formula:
    'The target goes at the end of the step, if the gap between the two has been `within` since the last think, with no wall or obstacle in between. Of several catchers the nearest wins, then the earlier group, then the oldest. `caught` is yes for one think afterwards, and `count` is how many it has caught. If `when` is wired, it catches nothing in that think, so that the brain can stop it.',
  guides: 'How far it reaches.',
  inputs: {
    target: input.target('Target', 'The agent to catch. Wire a Nearest here.'),
    within: input.length('Within', 0, 'The widest gap between the two bodies. At 0 they must touch.'),
    when: input.boolean('When', true, 'It catches nothing while this is no.'),
  },
  outputs: { caught: 'boolean', count: 'number' },
  build({ target, within, when }, self, state) {
    state.drawRing(self.position, self.radius.plus(within), when);
    if (!target.row) {
      state.doubt(
        target.exists,
        'Its target is a place and not an agent, so it catches nothing. Wire a Nearest to it.',
      );
      return { caught: no, count: num(0) };
    }
    const prey = sightedAgent(self, target.row);
    // A new target may have only just come into the scene, so only the last step is known of it.
    const known = state.recall('preyKey').equals(prey.key).pick(self.dt, readScene('dt'));
    const gap = narrowestGap(self, prey, state.isFirstThink().pick(0, known));
    const isHunting = when.and(target.exists);
    const won = state.recall(fateMemory('won'));
    // A state that is wired to When changes a think after the catch. Until then it must not take a second.
    const isReady = when.term === yes.term ? yes : won.equals(0);
    const isInReach = isHunting
      .and(isReady)
      .and(gap.atMost(within.plus(prey.radius.plus(self.radius).times(TOUCHING))));
    state.announce(isHunting, { preyGroup: read('agents', 'group', prey.row).plus(1) });
    state.keep(fateMemory('claim'), isInReach.andThen(self.hasSightOf(prey.offset)).pick(prey.row.plus(1), 0));
    state.keep(fateMemory('gap'), gap);
    state.keep('preyKey', prey.key);
    state.keep(fateMemory('won'), num(0));
    return { caught: won.above(0), count: state.keep('count', state.recall('count').plus(won)) };
  },
});
