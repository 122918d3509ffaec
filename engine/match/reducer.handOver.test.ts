import { expect, test } from 'vitest';
import { FRESH_HAND } from '../cloth/hand.ts';
import { Table } from './testing/table.ts';

const TAKE_BACK = { type: 'handOver', seat: 0, to: 'person', restoresHand: true };

const handOn = ({ match }) => match.players[0].hand;

/** A person has made a fold, and a bot has flattened it and folded on. */
function withBotSittingIn() {
  const table = new Table(3).handOver(0, 'person').deal().fold(0, 'E1+');
  const left = handOn(table);
  table.handOver(0, 'bot').act({ type: 'flatten', seat: 0 }).fill(0);
  return { table, left, bots: handOn(table) };
}

test('a person takes back the cloth as they left it, without the folds that the bot spent', () => {
  const { table, left } = withBotSittingIn();
  expect(handOn(table.act(TAKE_BACK))).toEqual(left);
});

test('a second time, it is the cloth that they left the second time', () => {
  const table = withBotSittingIn().table.act(TAKE_BACK).fold(0, 'S1+');
  const left = handOn(table);
  expect(handOn(table.handOver(0, 'bot').fold(0, 'E1+').act(TAKE_BACK))).toEqual(left);
});

test('a plain hand-over, as in older logs, keeps the bot’s cloth', () => {
  const { table, bots } = withBotSittingIn();
  expect(handOn(table.handOver(0, 'person'))).toEqual(bots);
});

test('a cloth that the bot has served stays served', () => {
  const { table } = withBotSittingIn();
  expect(table.serve(0).act(TAKE_BACK).giveUp(1).giveUp(2).outcomes[0]).toBe('right');
});

test('in a later round the person gets a flat cloth, not that of the round they left', () => {
  const { table } = withBotSittingIn();
  table.serve(0).giveUp(1).giveUp(2).clear().deal().fill(0);
  expect(handOn(table.act(TAKE_BACK))).toEqual(FRESH_HAND);
});
