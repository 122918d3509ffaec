import { expect } from '@playwright/test';
import { DEFAULT_PREFERENCES } from '../engine/formats/preferences.ts';
import { levelsOf, test } from './support/offlineAudio.ts';

const SEATS = [0, 1, 2, 3, 4];
const EFFECT_SECONDS = 4;
const EFFECTS = [
  { type: 'lift', layers: 1 },
  { type: 'land', layers: 1, force: 0.5 },
  { type: 'land', layers: 16, force: 0.5 },
  { type: 'snapBack' },
  { type: 'count', beat: 0 },
  { type: 'reveal' },
  { type: 'clockTick' },
  { type: 'serve', seat: 0 },
  { type: 'right', seat: 0, turn: 0 },
  { type: 'wrong', seat: 0, turn: 0 },
  { type: 'lostStar', seat: 0, turn: 0 },
  { type: 'win', seat: 0 },
  { type: 'noWinner' },
];

test('at the usual volumes every effect is well heard, and the music stays under them', async ({
  record,
}) => {
  const effects = await record('effects', {
    seconds: 1 + EFFECT_SECONDS * EFFECTS.length,
    volumes: { ...DEFAULT_PREFERENCES, musicVolume: 0 },
    cues: EFFECTS.map((cue, index) => [1 + EFFECT_SECONDS * index, cue]),
  });
  const music = levelsOf(await record('music', { seconds: 20, volumes: DEFAULT_PREFERENCES }));
  expect(music.mean).toBeGreaterThan(-40);
  EFFECTS.forEach(({ type }, index) => {
    const from = 1 + EFFECT_SECONDS * index;
    const { peak } = levelsOf(effects, from, from + EFFECT_SECONDS);
    expect(peak, type).toBeGreaterThan(music.mean + 12);
    expect(peak, type).toBeLessThan(-5);
  });
});

test('five seats doing their loudest at once, on one side and at full volume, do not clip', async ({
  record,
}) => {
  const loudest = SEATS.flatMap((seat) => [
    [1, { type: 'land', layers: 16, force: 1 }],
    [1, { type: 'serve', seat }],
    [1, { type: 'wrong', seat, turn: seat }],
    [1, { type: 'lostStar', seat, turn: 5 + seat }],
    [4, { type: 'land', layers: 16, force: 1 }],
  ]);
  const sound = await record('loudest', {
    seconds: 7,
    volumes: { effectsVolume: 100, musicVolume: 100 },
    cues: [...loudest, [4, { type: 'win', seat: 0 }]].map((cue) => [...cue, { pan: -0.85 }]),
  });
  expect(levelsOf(sound).peak).toBeLessThan(-0.5);
});

test('after a flood of cues, the next one is still heard', async ({ record }) => {
  const flood = Array.from({ length: 2000 }, () => [0.5, { type: 'land', layers: 1, force: 1 }]);
  const sound = await record('flood', {
    seconds: 5,
    volumes: { effectsVolume: 100, musicVolume: 0 },
    cues: [...flood, [4, { type: 'serve', seat: 0 }]],
  });
  expect(levelsOf(sound, 0, 3).peak).toBeLessThan(0);
  expect(levelsOf(sound, 4, 5).peak).toBeGreaterThan(-15);
});

test('the music ducks for the win, and comes back', async ({ record }) => {
  const take = { seconds: 10, volumes: { effectsVolume: 0, musicVolume: 100 } };
  const plain = await record('plain', take);
  const ducked = await record('ducked', { ...take, cues: [[1, { type: 'win', seat: 0 }]] });
  const loss = (from, to) => levelsOf(plain, from, to).mean - levelsOf(ducked, from, to).mean;
  expect(loss(2, 3)).toBeGreaterThan(15);
  expect(loss(8, 10)).toBeCloseTo(0, 1);
});
