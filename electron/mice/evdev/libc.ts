import koffi from 'koffi';

const libc = koffi.load(null);
const ioctl = libc.func('int ioctl(int file, unsigned long request, ...)');
const poll = libc.func('int poll(void *files, unsigned long count, int timeout)');

const POLLIN = 1;

/** The kernel reads or fills `argument`. False if it refuses, as it does for an unplugged device. */
export function control(file: number, request: number, argument: Uint8Array): boolean {
  return ioctl(file, request, 'void *', argument) >= 0;
}

export function addressOf(bytes: Uint8Array): bigint {
  return koffi.address(bytes);
}

/** Waits on another thread until a file can be read or is gone, or the time is up. */
export function waitForAny(files: readonly number[], timeoutMs: number): Promise<void> {
  // struct pollfd { int fd; short events; short revents; }
  const list = Buffer.alloc(8 * Math.max(files.length, 1));
  for (const [index, file] of files.entries()) {
    list.writeInt32LE(file, 8 * index);
    list.writeInt16LE(POLLIN, 8 * index + 4);
  }
  return new Promise((resolve, reject) => {
    poll.async(list, files.length, timeoutMs, (error: Error | null) =>
      error ? reject(error) : resolve(),
    );
  });
}
