#!/usr/bin/env node
import { runTento } from './program.ts';

// Not awaited: lazily loaded commands import this chunk, and would wait for it forever.
void runTento(process.argv.slice(2));
