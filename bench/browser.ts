import { type Browser, chromium } from '@playwright/test';
import { findChromium } from '../scripts/programs.ts';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
}
