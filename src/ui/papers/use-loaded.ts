import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../store/explained.ts';

export interface Loaded<Value> {
  value?: Value;
  /** A sentence for the player. */
  problem?: string;
}

/** Loads again whenever `key` changes, and gives nothing meanwhile. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { key?: string }>({});
  const begin = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    begin().then(
      (value) => wanted && setLoaded({ key, value }),
      (error: unknown) => wanted && setLoaded({ key, problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded.key === key ? loaded : {};
}
