// Saves ever higher numbers until it is killed, and prints each once it is saved.

import { writeSync } from 'node:fs';
import { SavedFile } from '../savedFile.ts';

const [folder, first] = process.argv.slice(2);
const file = new SavedFile(folder, 'match', 1_000_000);
for (let number = Number(first); ; number++) {
  file.write(JSON.stringify({ padding: 'x'.repeat(200_000), number }));
  writeSync(1, `${number}\n`);
}
