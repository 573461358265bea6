import { expect, it } from 'vitest';
import { pathNamedBy } from './paths.ts';

const { href, origin, protocol, host, pathname } = new URL('about:srcdoc');

it.each([`${href}/`, `${origin}/`, origin + pathname, `${protocol}//${host}/`, `${protocol}//${host}${pathname}`])(
  'a script that takes %s for its folder finds its file',
  (folder) => {
    expect(pathNamedBy(`${folder}sound/bell.ogg`, 'index.html')).toBe('sound/bell.ogg');
  },
);

it('an address that only looks like the frame’s is left as it is', () => {
  expect(pathNamedBy('nullify.png', 'index.html')).toBe('nullify.png');
  expect(pathNamedBy('about:blank', 'index.html')).toBeUndefined();
  expect(pathNamedBy(`${href}#end`, 'index.html')).toBeUndefined();
});
