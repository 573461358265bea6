/** Stands in for `localStorage`, `sessionStorage` and cookies, which a sandboxed frame does not have. */
import { fitsInSaves, LIMITS, type SaveChange, type SavedItem } from '../../../engine/games/web/protocol.ts';
import type { Format } from './formats.ts';
import type { Tell } from './tell.ts';

export interface StoryStorage {
  /** For a bookmark. Nothing if it is past the limit. */
  session(): string | undefined;
  /** As much of it as changes with each move and at no other time. */
  state(): string;
  sendSaves(): void;
}

type Items = Map<string, string>;

export function standInForStorage(
  saves: readonly SavedItem[],
  startFrom: string,
  format: Format | undefined,
  tell: Tell,
  onStateChange: () => void,
): StoryStorage {
  const session: Items = new Map(JSON.parse(startFrom));
  const isLocalState = (name: string): boolean => format?.area === 'local' && format.isState(name);
  const savedIn = (area: SavedItem[0]): [string, string][] =>
    saves.flatMap(([its, name, value]) => (its === area ? [[name, value]] : []));
  const areas = {
    storage: new Map([...savedIn('storage'), ...[...session].filter(([name]) => isLocalState(name))]),
    cookie: new Map(savedIn('cookie')),
  };
  const unsent = new Map<string, SaveChange>();

  const sendSaves = (): void => {
    if (unsent.size > 0) tell({ type: 'saved', changes: [...unsent.values()] });
    unsent.clear();
  };
  const refuse = (what: 'saves' | 'session'): never => {
    tell({ type: 'full', what });
    throw new DOMException('The story’s storage is full.', 'QuotaExceededError');
  };
  const save = (area: SavedItem[0], name: string, value: string | null): void => {
    if (value === (areas[area].get(name) ?? null)) return;
    const others = (['storage', 'cookie'] as const)
      .flatMap((each) => Array.from(areas[each], (item): SavedItem => [each, ...item]))
      .filter((item) => item[0] !== area || item[1] !== name);
    if (value !== null && !fitsInSaves([...others, [area, name, value]])) refuse('saves');
    if (unsent.size === 0) setTimeout(sendSaves);
    unsent.set(`${area} ${name}`, [area, name, value]);
    if (unsent.size >= LIMITS.savedItems) sendSaves();
    put(areas[area], name, value);
  };
  const changeSession = (name: string, value: string | null): void => {
    const size = [...session].reduce((sum, [key, held]) => (key === name ? sum : sum + key.length + held.length), 0);
    if (value !== null && size + name.length + value.length > LIMITS.saves) refuse('session');
    put(session, name, value);
    if (format?.isState(name)) onStateChange();
  };
  const changeLocal = (name: string, value: string | null): void =>
    isLocalState(name) ? changeLocalState(name, value) : save('storage', name, value);
  const changeLocalState = (name: string, value: string | null): void => {
    const arrival = value && format?.onArrival?.(value, areas.storage.get(name));
    if (arrival !== undefined) changeSession(name, arrival);
    put(areas.storage, name, value);
  };

  provide(window, 'localStorage', storageOver(areas.storage, changeLocal));
  provide(window, 'sessionStorage', storageOver(session, changeSession));
  // These are there in a sandbox, but throw. A library that finds none turns to `localStorage`.
  provide(window, 'indexedDB', undefined);
  provide(window, 'caches', undefined);
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
  Object.defineProperty(Document.prototype, 'cookie', {
    get: () => Array.from(areas.cookie, (cookie) => cookie.join('=')).join('; '),
    set: (written) => save('cookie', ...readCookie(String(written))),
  });

  return {
    sendSaves,
    state: () => [...session].flatMap(([name, value]) => (format?.isState(name) ? value : [])).join(),
    session: () => {
      const written = JSON.stringify([...session]);
      if (written.length <= LIMITS.session) return written;
      tell({ type: 'full', what: 'session' });
      return undefined;
    },
  };
}

function provide(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, configurable: true });
}

function put(items: Items, name: string, value: string | null): void {
  if (value === null) items.delete(name);
  else items.set(name, value);
}

/** As the HTML Standard's `Storage` (12.2.1), whose items are also its properties. */
function storageOver(items: Items, change: (name: string, value: string | null) => void): Storage {
  const methods = Object.setPrototypeOf(
    {
      get length(): number {
        return items.size;
      },
      key: (index: number) => [...items.keys()][index] ?? null,
      getItem: (name: unknown) => items.get(String(name)) ?? null,
      setItem: (name: unknown, value: unknown) => change(String(name), String(value)),
      removeItem: (name: unknown) => change(String(name), null),
      clear: () => {
        for (const name of [...items.keys()]) change(name, null);
      },
    },
    Storage.prototype,
  );
  return new Proxy(Object.create(methods), {
    get: (_, name) => (name in methods ? methods[name] : items.get(name as string)),
    has: (_, name) => name in methods || items.has(name as string),
    set: (_, name, value) => !methods.setItem(name, value),
    deleteProperty: (_, name) => !methods.removeItem(name),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, name) =>
      items.has(name as string)
        ? { value: items.get(name as string), writable: true, enumerable: true, configurable: true }
        : undefined,
  });
}

/** A cookie is kept until it is given a date that has passed, which is how a page removes one. */
function readCookie(written: string): [name: string, value: string | null] {
  const [pair = '', ...attributes] = written.split(';');
  const [name = '', ...value] = pair.split('=');
  const hasLapsed = attributes.some((attribute) => {
    const [, key = '', given = ''] = /^\s*(expires|max-age)=(.*)/i.exec(attribute) ?? [];
    return key.toLowerCase() === 'max-age' ? Number(given) <= 0 : Date.parse(given) <= Date.now();
  });
  return [name.trim(), hasLapsed ? null : value.join('=').trim()];
}
