import type { ReactNode } from 'react';
import { Labelled } from './Labelled.tsx';

const SIZES = [1024, 2048, 4096, 8192, 16_384, 32_768, 65_536, 131_072];

export function ContextSize({ tokens, onChange }: { tokens: number; onChange(tokens: number): void }): ReactNode {
  return (
    <Labelled label="Context size" hint="How much the narrator reads each turn. More remembers better, and is slower.">
      {(control) => (
        <select {...control} value={tokens} onChange={({ target }) => onChange(Number(target.value))}>
          {SIZES.map((size) => (
            <option key={size} value={size}>
              {size.toLocaleString('en')} tokens
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
