import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../testing/tempFolder.ts';
import { describePointer } from './sysfs.ts';

const MOUSE = { key: '1f0000 0 0 0 0', rel: '1943' };
const LETTERS = '1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe';
let inputs = 0;

function describe({ key = '0', rel = '0', abs = '0', properties = '0', phys = '', uniq = '' }) {
  const sysfs = tempFolder();
  const device = path.join(sysfs, `input${inputs++}`);
  const files = {
    name: 'Thing',
    properties,
    phys,
    uniq,
    'id/vendor': '046d',
    'id/product': 'c52b',
    'capabilities/key': key,
    'capabilities/rel': rel,
    'capabilities/abs': abs,
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(device, file)), { recursive: true });
    writeFileSync(path.join(device, file), `${text}\n`);
  }
  mkdirSync(path.join(sysfs, 'event0'));
  symlinkSync(device, path.join(sysfs, 'event0', 'device'), 'junction');
  return describePointer('event0', sysfs);
}

test.each([
  ['a mouse', MOUSE, 'mouse'],
  [
    'a touchpad',
    { key: 'e520 10000 0 0 0 0', abs: '2e0800000000003', properties: '5' },
    'touchpad',
  ],
  ['a pen tablet', { key: '1c01 0 0 0 0 0', abs: '1000003', properties: '1' }, 'pen'],
  ['a virtual machine’s pointer', { key: '70000 0 0 0 0', rel: '900', abs: '3' }, 'absoluteMouse'],
  ['a keyboard', { key: LETTERS }, undefined],
  [
    'media keys with a wheel',
    { key: '3 0 0 483ffff17aff32d bfd4444600000000 1 0 0 0', rel: '1040' },
    undefined,
  ],
  ['a touch screen', { key: '420 0 0 0 0 0', abs: '260800000000003', properties: '2' }, undefined],
  ['a gamepad', { key: '7cdb000000000000 0 0 0 0', abs: '3003f' }, undefined],
])('%s is known by its capabilities', (_name, device, kind) => {
  expect(describe(device)?.kind).toBe(kind);
});

test('a clickpad is told from a touchpad with buttons', () => {
  const touchpad = { key: 'e520 10000 0 0 0 0', abs: '2e0800000000003' };
  expect(describe({ ...touchpad, properties: '5' }).isClickpad).toBe(true);
  expect(describe({ ...touchpad, properties: '1' }).isClickpad).toBe(false);
});

test('a pointer with letter keys is unconfirmed', () => {
  expect(describe(MOUSE).isUnconfirmed).toBe(false);
  expect(describe({ ...MOUSE, key: `1f0000 ${LETTERS}` }).isUnconfirmed).toBe(true);
});

test.each([
  ['two interfaces of one USB device', { phys: 'usb-1-2/input0' }, { phys: 'usb-1-2/input1' }, 1],
  ['twins in two ports', { phys: 'usb-1-2/input0' }, { phys: 'usb-1-3/input0' }, 2],
  ['twins on one receiver', { phys: 'usb-1-2/input2:1' }, { phys: 'usb-1-2/input2:2' }, 2],
  ['twins on Bluetooth', { phys: 'aa:bb', uniq: '01' }, { phys: 'aa:bb', uniq: '02' }, 2],
  ['virtual twins', {}, {}, 2],
])('%s are counted rightly', (_name, one, other, mice) => {
  const keys = [one, other].map((place) => describe({ ...MOUSE, ...place }).key);
  expect(new Set(keys).size).toBe(mice);
});

test('a device that is gone is no pointer', () => {
  expect(describePointer('event9', tempFolder())).toBeNull();
});
