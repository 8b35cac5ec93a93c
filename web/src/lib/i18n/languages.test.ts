import { expect, test } from 'vitest';
import { preferredLanguage } from './languages';

test.each([
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-tw'], 'zh-Hant'],
  [['zh-HK', 'en'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['it-IT', 'en-GB', 'zh-CN'], 'en'],
  [['fr-FR'], 'zh-Hans'],
  [[], 'zh-Hans'],
])('a browser that asks for %j reads %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
