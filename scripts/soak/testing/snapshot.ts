/** A round in progress, with one seated mouse. */
export function snapshotWith(changes = {}) {
  return {
    contextId: 'first',
    frames: 0,
    drawnFrames: 0,
    isAttract: false,
    headings: 'Round 1',
    hasDialog: false,
    buttons: [{ action: 'serve', centre: { x: 9, y: 9 }, seat: 0 }],
    cursors: [{ position: { x: 0, y: 0 } }],
    hasPointerLock: true,
    systemMoves: 0,
    ...changes,
  };
}
