// scripts/web runs this from the repository's root, so that it reaches the viewer and the tests.

import js from '@eslint/js';
import {defineConfig} from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(js.configs.recommended, typescript.configs.recommendedTypeChecked, {
  languageOptions: {parserOptions: {project: 'engine/web/*/tsconfig.json', tsconfigRootDir: process.cwd()}},
  rules: {
    // The type checker knows the browser's names.
    'no-undef': 'off',
    eqeqeq: 'error',
    'max-len': ['error', {code: 120}],
    // Names and comments from a file must stay text.
    'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(property => ({property}))],
    '@typescript-eslint/no-floating-promises': ['error', {
      allowForKnownSafeCalls: [{from: 'package', package: 'node:test', name: 'test'}],
    }],
  },
});
