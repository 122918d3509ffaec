// Constants are from <winuser.h>, <devpkey.h>, <cfgmgr32.h> and <fileapi.h>.

import type { Mouse } from '../backEnd.ts';
import { guidBytes, instanceOf, NO_HANDLE, propertyKey, RIM_TYPEMOUSE } from './decode.ts';
import * as win32 from './win32.ts';

const RIDI_DEVICENAME = 0x20000007;
const CR_SUCCESS = 0;
const FILE_SHARE_READ_WRITE = 3;
const OPEN_EXISTING = 3;
const INVALID_HANDLE_VALUE = -1;
const CONTAINER_ID = propertyKey('8c7ed206-3f8a-4827-b3ab-ae9e1faefc6c', 2);
/** The container of everything that is built in, or virtual. */
const BUILT_IN_CONTAINER = guidBytes('00000000-0000-0000-ffff-ffffffffffff');

const MAX_DEVICES = 1024;
const TEXT_BYTES = 1024;

/** Null if Windows will not say just now. */
export function listMouseHandles(): number[] | null {
  // RAWINPUTDEVICELIST: a HANDLE and a DWORD, padded to the size of two handles.
  const size = 2 * win32.POINTER_BYTES;
  const list = Buffer.alloc(MAX_DEVICES * size);
  const count: number = win32.GetRawInputDeviceList(list, [MAX_DEVICES], size);
  if (count < 0) return null;
  return Array.from({ length: count }, (_, index) => index * size)
    .filter((entry) => list.readUInt32LE(entry + win32.POINTER_BYTES) === RIM_TYPEMOUSE)
    .map((entry) => list.readUInt32LE(entry));
}

export function identify(handle: number): Mouse {
  if (handle === NO_HANDLE) return { key: 'touchpad', name: 'Touchpad', isUnconfirmed: true };
  const path = readText(
    (text) => win32.GetRawInputDeviceInfoW(handle, RIDI_DEVICENAME, text, [TEXT_BYTES / 2]) > 0,
  );
  const container = path ? containerOf(path) : null;
  return {
    key: container ?? (path || String(handle)),
    name: productOf(path) || 'Mouse',
    // Remote Desktop and touchpads leave mice in the list that never move.
    isUnconfirmed: container === null,
  };
}

/** All parts of one thing that can be unplugged share a container. */
function containerOf(path: string): string | null {
  const instance = instanceOf(path);
  const node = [0];
  const guid = Buffer.alloc(16);
  const isFound =
    instance !== '' &&
    win32.CM_Locate_DevNodeW(node, instance, 0) === CR_SUCCESS &&
    win32.CM_Get_DevNode_PropertyW(node[0], CONTAINER_ID, [0], guid, [guid.length], 0) ===
      CR_SUCCESS;
  return isFound && !guid.equals(BUILT_IN_CONTAINER) ? guid.toString('hex') : null;
}

function productOf(path: string): string {
  // Windows keeps mice to itself, but lets them be opened with no access, to ask about them.
  const file = win32.CreateFileW(path, 0, FILE_SHARE_READ_WRITE, null, OPEN_EXISTING, 0, null);
  if (file === INVALID_HANDLE_VALUE) return '';
  const product = readText((text) => win32.HidD_GetProductString(file, text, TEXT_BYTES) !== 0);
  win32.CloseHandle(file);
  return product.trim();
}

function readText(fill: (text: Buffer) => boolean): string {
  const text = Buffer.alloc(TEXT_BYTES);
  return fill(text) ? text.toString('utf16le').split('\0')[0] : '';
}
