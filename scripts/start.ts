import { launch } from './lib/launch.ts';

// npm runs this in the checkout, and says where the command was typed.
await launch(process.env.INIT_CWD ?? process.cwd(), async () => {
  console.log('Building Crease Café…');
  const { bundleGame } = await import('./lib/bundle.ts');
  await bundleGame();
});
