import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message: 'See the layers in docs/architecture.md.' }] }],
});

const NO_REFLECTION = {
  selector: 'Identifier[name=/^(Proxy|Reflect|setPrototypeOf|getPrototypeOf)$/]',
  message: 'A house rule reaches a procedure through the House, not by reflection.',
};

/** Matches a node whose child at `path` is one of these fields: `name`, `item.name` or `item?.name.toLowerCase()`. */
const holdsText = (path, fields = 'name|label|title|face|notes|summary') => {
  const values = [path, `${path}.expression`].flatMap((at) => [at, `${at}.callee.object`]);
  return `:matches(${values.flatMap((at) => [`[${at}.name=/^(${fields})$/]`, `[${at}.property.name=/^(${fields})$/]`]).join(', ')})`;
};
const calls = (methods) => `CallExpression[callee.property.name=/^(${methods})$/]`;

const NO_READING_NAMES = {
  selector: [
    calls('test|exec') + holdsText('arguments.0'),
    calls('includes|startsWith|endsWith|indexOf|lastIndexOf|match|matchAll|search') + holdsText('callee.object'),
    calls('replace|replaceAll|split') + '[arguments.0.regex]' + holdsText('callee.object'),
    calls('includes') + '[callee.object.elements.0.type="Literal"]' + holdsText('arguments.0', 'name'),
    'BinaryExpression[operator=/^[!=]==$/][right.value=/./][right.value=type(string)]' + holdsText('left', 'name'),
    'SwitchStatement' + holdsText('discriminant', 'name'),
  ].join(', '),
  message: 'No rule reads a name or prose: use a tag, an id or a field. Readers of typed text go in a parsing/ folder.',
};

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['tests/**/*.ts', '*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['{shared,main,renderer}/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Records are tables keyed by id.
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  {
    files: ['shared/**'],
    rules: {
      ...forbidImports('**/main/**', '**/renderer/**', 'node:*', 'electron', 'react'),
      'no-restricted-globals': ['error', { name: 'Date', message: 'The rules package has no clock.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a Dice source.' }],
    },
  },
  {
    // On the path of every simulated blow, a comparison with `true` is several times quicker than a test for truth.
    files: ['shared/{engine/combat,engine/effects,simulator,rules/kit}/**'],
    rules: { '@typescript-eslint/no-unnecessary-boolean-literal-compare': 'off' },
  },
  {
    files: ['shared/{engine,rules}/**'],
    rules: { 'no-restricted-syntax': ['error', NO_REFLECTION, NO_READING_NAMES] },
  },
  {
    // Reading what the referee types, such as a hoard or a table, is not a rule.
    files: ['shared/{engine,rules}/**/parsing/**'],
    rules: { 'no-restricted-syntax': ['error', NO_REFLECTION] },
  },
  { files: ['main/**'], rules: forbidImports('**/renderer/**', 'react') },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      ...forbidImports('**/main/**', 'node:*', 'electron'),
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
);
