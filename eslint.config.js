import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message: 'See the layers in docs/architecture.md.' }] }],
});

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
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(Proxy|Reflect|setPrototypeOf|getPrototypeOf)$/]',
          message: 'A house rule reaches a procedure through the House, not by reflection.',
        },
      ],
    },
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
