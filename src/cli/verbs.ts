import type { Command } from 'commander';
import { check } from './check.ts';
import { pack } from './pack.ts';
import { play } from './play.ts';
import { playtest } from './playtest.ts';
import { send } from './send.ts';
import { serve } from './serve.ts';
import { test } from './test.ts';

/** A verb that cannot do its work throws, and `main.ts` prints the message as one line and exits 1. */
export const VERBS: readonly (() => Command)[] = [play, send, check, test, playtest, pack, serve];
