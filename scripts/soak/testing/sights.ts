/** A round in full swing, with one seated mouse. */
export function sightWith(changes = {}) {
  return {
    picture: 'first',
    frames: 0,
    drawCalls: 0,
    isAttract: false,
    stage: 'Round 1',
    hasDialog: false,
    seats: ['Player 1'],
    order: ['Fish'],
    buttons: [{ name: 'Serve', middle: { x: 9, y: 9 }, seat: 0 }],
    cursors: [{ number: 1, position: { x: 0, y: 0 } }],
    holdsPointer: true,
    systemMoves: 0,
    ...changes,
  };
}
