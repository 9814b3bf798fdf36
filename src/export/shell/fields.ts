// An export's flow fields. It holds what they are made from, and fills those that a brain reads when it first steps.
import { strokeNumbers } from '../../runtime/placing/place-lines.ts';
import { periodsOf } from '../../scene/defaults.ts';
import { fieldGrid } from '../../scene/field-grid.ts';
import type { FlowField } from '../../scene/scene.ts';
import { int, type Value } from '../coder.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { finishWalls } from './level.ts';
import type { SceneData } from './scene-data.ts';

const STROKES = 'For each stroke, 1 if it erases, its radius, the number of its points, and then their x and y.';

interface UsedField {
  readonly field: FlowField;
  /** Its place in the scene's list, and that of its first cell among those of the fields in use. */
  readonly row: number;
  readonly first: number;
  /** The path of its `KeptField`. */
  readonly kept: string;
  /** The place of its target in the scene's list, or -1 for a field that is only painted. */
  readonly target: number;
}

export class Fields {
  private readonly subject: Subject;
  private readonly data: SceneData;
  private readonly used: readonly UsedField[];

  constructor(subject: Subject, data: SceneData) {
    const { coder, scene } = subject;
    const rows = subject.fieldsRead;
    let end = 0;
    this.subject = subject;
    this.data = data;
    this.used = scene.fields.flatMap((field, row) => {
      if (!rows.has(row)) return [];
      const grid = fieldGrid(scene, field);
      const first = end;
      end += grid.columns * grid.rows;
      const kept = coder.addMember([field.id, 'field'], { struct: 'KeptField' });
      return [{ field, row, first, kept, target: scene.targets.findIndex(({ id }) => id === field.target) }];
    });
  }

  get areUsed(): boolean {
    return this.used.length > 0;
  }

  /** Whether some field has a target, and is not only painted. */
  get haveTargets(): boolean {
    return this.used.some(({ target }) => target >= 0);
  }

  /** The statements that make the fields follow a level that has been replaced. */
  onNewLevel(): string[] {
    const { coder, contents } = this.subject;
    const following = contents.refillsFields ? this.used.filter(({ target }) => target >= 0) : [];
    return following.map(({ kept }) => coder.set(`${kept}.radius`, -1));
  }

  method(): Lines {
    const { coder, contents } = this.subject;
    const follows = contents.refillsFields && this.haveTargets;
    const comment = follows
      ? 'Fills a flow field again when its target has moved, or the level has been replaced.'
      : 'Works out the flow fields once, as the project has them.';
    return coder.method({ name: 'fillFields', access: 'private', parameters: [], comment: [comment] }, () => {
      const filled = this.used.filter(({ target }) => target >= 0);
      const painted = this.used.filter(({ target }) => target < 0);
      return [
        coder.when(
          coder.not('this.areFieldsFilled'),
          coder.set('this.areFieldsFilled', true),
          this.used.map((one) => this.shape(one)),
          painted.map((one) => this.paintOnly(one)),
          !follows && this.haveTargets && [this.layProjectLevel(), filled.map((one) => this.fillOnce(one))],
        ),
        follows && filled.map((one) => this.refill(one)),
      ];
    });
  }

  private shape({ field, kept }: UsedField): string {
    const { cell, columns, rows } = fieldGrid(this.subject.scene, field);
    return this.subject.coder.run('shapeGrid', `${kept}.grid`, cell, int(columns), int(rows));
  }

  private layProjectLevel(): Lines {
    const { coder, scene } = this.subject;
    const [obstacles, walls, tiles] = [this.data.obstacles(), this.data.shutWalls(), this.data.tiles()];
    const longest = (): Value => coder.call('longestPiece', ...periodsOf(scene));
    const wallCount = walls ? coder.call('cutWalls', 'this.projectWalls', int(0), walls, longest()) : int(0);
    return [
      obstacles && coder.run('layObstacles', 'this.projectObstacles', obstacles),
      tiles && coder.run('layTiles', 'this.projectTiles', tiles),
      finishWalls(this.subject, 'this.projectWalls', wallCount, 'this.projectTiles', scene.size),
    ];
  }

  /** Paints its strokes over `unpainted`, and puts the result where brains read it. */
  private store({ field, row, first, kept }: UsedField, ...goal: readonly Value[]): Lines {
    const { coder } = this.subject;
    const rows = (field.strokes ?? []).map(strokeNumbers);
    const strokes = rows.length > 0 && this.data.list([field.id, 'strokes'], STROKES, rows);
    const [unpainted, grid] = [`${kept}.unpainted`, `${kept}.grid`];
    const flow = strokes ? `${kept}.painted` : unpainted;
    return [
      strokes && coder.run('paintFlow', `${kept}.brush`, flow, unpainted, grid, strokes),
      coder.run('storeFlow', 'fieldTable', int(row), 'cellTable', int(first), grid, flow),
      coder.run('storeGoal', 'fieldTable', int(row), ...goal),
    ];
  }

  private paintOnly(used: UsedField): Lines {
    const { kept } = used;
    return [this.subject.coder.run('stillFlow', `${kept}.unpainted`, `${kept}.grid`), this.store(used, 0, 0, 0)];
  }

  /** `from` is the walls, the obstacles, the tiles, the widest follower's radius, and the goal. */
  private fill(used: UsedField, ...from: readonly Value[]): Lines {
    const { coder } = this.subject;
    const { kept } = used;
    const goal = [`${kept}.march.endX`, `${kept}.march.endY`, `${kept}.terrain.straightReach`];
    return coder.when(coder.call('refillField', kept, ...from), this.store(used, ...goal));
  }

  private fillOnce(used: UsedField): Lines {
    const { plan, scene } = this.subject;
    const radius = Math.max(0, ...plan.fieldFollowers[used.row]!.map((group) => scene.groups[group]!.radius));
    return this.fill(
      used,
      'this.projectWalls',
      'this.projectObstacles',
      'this.projectTiles',
      radius,
      ...scene.targets[used.target]!.position,
    );
  }

  private refill(used: UsedField): Lines {
    const { coder, plan } = this.subject;
    const [first = 0, ...others] = plan.fieldFollowers[used.row]!.map((group) => `this.groups[${group}].radius`);
    const radius = others.reduce<Value>((widest, other) => coder.call('greater', widest, other), first);
    const goal = ['x', 'y'].map((axis) => coder.as('widen', `this.targets[${used.target}].${axis}`));
    return this.fill(used, 'wallTable', 'this.level.surveyed', 'this.tiles', coder.as('widen', radius), ...goal);
  }
}
