/**
 * Passes items on at once after a lull. Those that come before `send` has resolved are gathered,
 * so a slow receiver gets larger batches and never a queue of them.
 */
export function paced<Item>(
  send: (items: Item[]) => Promise<unknown>,
): (items: readonly Item[]) => void {
  const waiting: Item[] = [];
  let isSending = false;

  async function sendAll(): Promise<void> {
    isSending = true;
    while (waiting.length > 0) await send(waiting.splice(0));
    isSending = false;
  }

  return (items) => {
    for (const item of items) waiting.push(item);
    if (!isSending) void sendAll();
  };
}
