import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const TOO_NEW = ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'hasOwn', 'groupBy'];

const UNDER_A_PATH = 'The hall may be under a path: see lib/root.ts.';
const RAW_LINK = 'SvelteElement[kind=html][name.name=a] > SvelteStartTag >';
const PLAIN_ADDRESSES = [
  `${RAW_LINK} SvelteShorthandAttribute[key.name=href]`,
  `${RAW_LINK} SvelteAttribute[key.name=href][value.0.type=SvelteMustacheTag]:not(:has([callee.name=inHall]))`,
  'SvelteElement[kind=html] > SvelteStartTag > SvelteAttribute[key.name=/^(href|src|action)$/][value.0.value=/^\\x2F/]',
  'MemberExpression[object.name=location][property.name=/^(origin|pathname|assign|replace)$/]',
  'AssignmentExpression[left.property.name=/^(href|src)$/]:matches([right.value=/^\\x2F/], [right.quasis.0.value.raw=/^\\x2F/])',
  ':matches(CallExpression, NewExpression)[callee.name=/^(fetch|open|Audio|URL)$/]:matches([arguments.0.value=/^\\x2F/], [arguments.0.quasis.0.value.raw=/^\\x2F/])',
].map((selector) => ({ selector, message: UNDER_A_PATH }));

export default ts.config(
  { ignores: ['src/lib/api/schema.d.ts'] },
  { files: ['scripts/*'], languageOptions: { globals: globals.node } },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-restricted-properties': [
        'error',
        ...TOO_NEW.map((property) => ({ property, message: 'Chrome 87 or iOS 15 lacks it.' })),
      ],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['src/lib/root.ts', 'src/lib/history.ts'],
    rules: { 'no-restricted-syntax': ['error', ...PLAIN_ADDRESSES] },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off' }, // svelte-check knows the types that this rule does not
  },
);
