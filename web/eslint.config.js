import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const TOO_NEW = ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'hasOwn', 'groupBy'];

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
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off' }, // svelte-check knows the types that this rule does not
  },
);
