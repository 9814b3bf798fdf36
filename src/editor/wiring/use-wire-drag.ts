import { type Connection, type Edge, type ReactFlowProps, useReactFlowStoreApi } from '@xyflow/react';
import { type MouseEvent, type TouchEvent, useMemo } from 'react';
import type { Wire } from '../../graph/model/wires.ts';
import { holdKeys } from '../../ui/hold-keys.ts';
import { pointOf } from '../../ui/point.ts';
import { wireOf } from '../cards/sockets.ts';
import { dropWire } from './drop-wire.ts';
import { wireRefusalHere } from './wire-actions.ts';
import { wireElement } from './wire-line.tsx';

type WireHandlers = Pick<
  ReactFlowProps,
  'isValidConnection' | 'onConnectStart' | 'onConnectEnd' | 'onReconnect' | 'onReconnectStart'
>;

/** Pressing a wired input picks its wire up. React Flow does that only from a grip beside the socket, so the press goes there. */
export function pickUpWire(id: string, { nativeEvent }: MouseEvent | TouchEvent): void {
  const { x: clientX, y: clientY } = pointOf(nativeEvent);
  const button = 'button' in nativeEvent ? nativeEvent.button : 0;
  wireElement(id)
    ?.querySelector('.react-flow__edgeupdater-target')
    ?.dispatchEvent(new window.MouseEvent('mousedown', { bubbles: true, view: window, button, clientX, clientY }));
}

export function useWireDrag(): WireHandlers {
  const { optionsStore } = useReactFlowStoreApi();
  return useMemo((): WireHandlers => {
    let drag: { pickedUp?: Wire; isCancelled?: boolean } = {};
    return {
      isValidConnection: (connection: Connection | Edge) => !wireRefusalHere(wireOf(connection)),
      // Its presence lets wires be picked up. Every drop is handled in one place, below.
      onReconnect: () => undefined,
      onReconnectStart(_event, edge) {
        drag.pickedUp = wireOf(edge);
      },
      onConnectStart: () =>
        holdKeys(() => {
          drag.isCancelled = true;
          optionsStore.getState().cancelConnection();
        }),
      onConnectEnd(event, connection) {
        const { pickedUp, isCancelled } = drag;
        drag = {};
        if (!isCancelled) dropWire(event, connection, pickedUp);
      },
    };
  }, [optionsStore]);
}
