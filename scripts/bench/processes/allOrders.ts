// Prints how long a new process takes to load the search, and to find every order's par and deck.

const startedAt = performance.now();
void import('../../../engine/puzzle/orders.ts').then(({ allCards }) => {
  const orders = allCards().length;
  console.log(JSON.stringify({ ms: performance.now() - startedAt, orders }));
});
