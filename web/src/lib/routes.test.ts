import { expect, test } from 'vitest';
import { matchPath } from './routes';

test('a path gives the values of its named parts', () => {
  expect(matchPath('/t/:id', '/t/a1b2')).toEqual({ id: 'a1b2' });
  expect(matchPath('/', '/')).toEqual({});
});

test('a slash that a chat app added at the end does no harm', () => {
  expect(matchPath('/t/:id', '/t/a1b2/')).toEqual({ id: 'a1b2' });
});

test.each(['/t', '/t/', '/t/a/b', '/x/t/a', '/t/..%2Fme'])('%s is not a table', (path) => {
  expect(matchPath('/t/:id', path)).toBeNull();
});
