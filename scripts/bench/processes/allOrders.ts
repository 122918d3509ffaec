// Prints how long a new process takes to load the search, and to find every order's par and deck.

export interface AllOrdersRun {
  readonly ms: number;
  readonly cards: number;
}

const startedAt = performance.now();
void import('../../../engine/puzzle/orders.ts').then(({ allCards }) => {
  const cards = allCards().length;
  console.log(JSON.stringify({ ms: performance.now() - startedAt, cards } satisfies AllOrdersRun));
});
