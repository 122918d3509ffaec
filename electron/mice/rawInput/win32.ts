// The Windows functions that are used. Handles are passed as integers of a pointer's size.

import koffi from 'koffi';

export const POINTER_BYTES: number = koffi.sizeof('void *');

koffi.struct('RAWINPUTDEVICE', {
  usUsagePage: 'uint16',
  usUsage: 'uint16',
  dwFlags: 'uint32',
  hwndTarget: 'intptr_t',
});
koffi.struct('MSG', {
  hwnd: 'intptr_t',
  message: 'uint32',
  wParam: 'uintptr_t',
  lParam: 'intptr_t',
  time: 'uint32',
  x: 'int32',
  y: 'int32',
  lPrivate: 'uint32',
});

export const RAWINPUTDEVICE_BYTES: number = koffi.sizeof('RAWINPUTDEVICE');

export interface Message {
  message?: number;
  wParam?: number | bigint;
  lParam?: number | bigint;
}

const user32 = koffi.load('user32.dll');
export const CreateWindowExW = user32.func(
  'intptr_t __stdcall CreateWindowExW(uint32 exStyle, str16 className, str16 name, uint32 style, int x, int y, int width, int height, intptr_t parent, void *menu, void *instance, void *param)',
);
export const RegisterRawInputDevices = user32.func(
  'int __stdcall RegisterRawInputDevices(RAWINPUTDEVICE *devices, uint32 count, uint32 size)',
);
export const MsgWaitForMultipleObjectsEx = user32.func(
  'uint32 __stdcall MsgWaitForMultipleObjectsEx(uint32 count, void *handles, uint32 ms, uint32 wakeMask, uint32 flags)',
);
export const PeekMessageW = user32.func(
  'int __stdcall PeekMessageW(_Out_ MSG *message, intptr_t window, uint32 first, uint32 last, uint32 remove)',
);
export const DispatchMessageW = user32.func('intptr_t __stdcall DispatchMessageW(MSG *message)');
// These three return a UINT that is -1 for failure, which is easier to test as an int.
export const GetRawInputData = user32.func(
  'int __stdcall GetRawInputData(intptr_t input, uint32 command, void *data, _Inout_ uint32 *size, uint32 headerSize)',
);
export const GetRawInputDeviceList = user32.func(
  'int __stdcall GetRawInputDeviceList(void *list, _Inout_ uint32 *count, uint32 size)',
);
export const GetRawInputDeviceInfoW = user32.func(
  'int __stdcall GetRawInputDeviceInfoW(intptr_t device, uint32 command, void *data, _Inout_ uint32 *size)',
);

const kernel32 = koffi.load('kernel32.dll');
export const GetLastError = kernel32.func('uint32 __stdcall GetLastError()');
export const CreateFileW = kernel32.func(
  'intptr_t __stdcall CreateFileW(str16 name, uint32 access, uint32 share, void *security, uint32 disposition, uint32 flags, void *model)',
);
export const CloseHandle = kernel32.func('int __stdcall CloseHandle(intptr_t handle)');

const cfgmgr32 = koffi.load('cfgmgr32.dll');
export const CM_Locate_DevNodeW = cfgmgr32.func(
  'uint32 __stdcall CM_Locate_DevNodeW(_Out_ uint32 *node, str16 id, uint32 flags)',
);
export const CM_Get_DevNode_PropertyW = cfgmgr32.func(
  'uint32 __stdcall CM_Get_DevNode_PropertyW(uint32 node, void *key, _Out_ uint32 *type, void *value, _Inout_ uint32 *size, uint32 flags)',
);

export const HidD_GetProductString = koffi
  .load('hid.dll')
  .func('uint8 __stdcall HidD_GetProductString(intptr_t file, void *text, uint32 bytes)');

export const timeBeginPeriod = koffi
  .load('winmm.dll')
  .func('uint32 __stdcall timeBeginPeriod(uint32 ms)');
