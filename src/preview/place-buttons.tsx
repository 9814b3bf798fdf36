import type { ReactNode } from 'react';
import { groupColor } from '../scene/defaults.ts';
import { isPlaceable } from '../scene/spawning.ts';
import { usePlayback } from '../state/playback.ts';
import { useScene } from '../state/use-scene.ts';

/** Chooses what a click in a live run places, in a scene that has anything to place. */
export function PlaceButtons(): ReactNode {
  const scene = useScene();
  const placing = usePlayback((playback) => playback.placing);
  if (!scene.groups.some(isPlaceable)) return null;
  return (
    <fieldset className="place-buttons" aria-label="What a click places">
      <span className="soft">Place</span>
      {scene.groups.map(
        (group, index) =>
          isPlaceable(group) && (
            <button
              key={group.id}
              type="button"
              className="chip quiet ellipsis"
              aria-pressed={group.id === placing}
              title="A click in the scene then adds one to this run. The project stays as it is."
              onClick={() => usePlayback.setState({ placing: group.id === placing ? undefined : group.id })}
            >
              <span className="swatch" style={{ background: groupColor(scene, index) }} />
              {group.id}
            </button>
          ),
      )}
    </fieldset>
  );
}
