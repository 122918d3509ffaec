import type { CDPSession } from '@playwright/test';

/** V8's own work on the script, and the browser's objects, which lie outside the script's heap. */
const NOT_DATA = ['code', 'native'];

interface Snapshot {
  readonly snapshot: { readonly meta: { node_fields: string[]; node_types: [string[]] } };
  /** The fields of every object, one after another. */
  readonly nodes: readonly number[];
}

/** The script's heap without compiled code, which grows for as long as V8 finds more to optimise. */
export async function dataBytesOf(session: CDPSession): Promise<number> {
  const { snapshot, nodes } = await takeSnapshot(session);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (!NOT_DATA.includes(types[nodes[node + type]])) bytes += nodes[node + size];
  return bytes;
}

async function takeSnapshot(session: CDPSession): Promise<Snapshot> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  return JSON.parse(chunks.join(''));
}
