#!/usr/bin/env node
// The `crease-cafe` command of the npm package, which comes ready built.

import { launch } from './lib/launch.ts';

void launch(process.cwd());
