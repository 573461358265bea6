/** Code that is compiled into a package's WebAssembly, and whose licence that package does not carry. */
import { readFileSync } from 'node:fs';

const OWN_LICENCE = readFileSync('LICENSE', 'utf8');
const MIT_TERMS = OWN_LICENCE.slice(OWN_LICENCE.indexOf('Permission is hereby granted')).trim();

const BSD_TERMS = `All rights reserved.

Redistribution and use in source and binary forms, with or without modification, are permitted provided that the \
following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this list of conditions and the following \
disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice, this list of conditions and the following \
disclaimer in the documentation and/or other materials provided with the distribution.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND ANY EXPRESS OR IMPLIED WARRANTIES, \
INCLUDING, BUT NOT LIMITED TO, THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE \
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL, \
SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR \
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON ANY THEORY OF LIABILITY, \
WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE \
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.`;

/** The standard texts, given who holds the copyright. */
export const LICENCE_TEXTS: Record<string, ((holder: string) => string) | undefined> = {
  MIT: (holder) => `Copyright (c) ${holder}\n\n${MIT_TERMS}`,
  'BSD-2-Clause': (holder) => `Copyright (c) ${holder}\n${BSD_TERMS}`,
};

export interface Notice {
  name: string;
  licence: string;
  text: string;
}

function credit(name: string, licence: string, holder: string): Notice {
  return { name, licence, text: LICENCE_TEXTS[licence]?.(holder) ?? '' };
}

/** By the package that they come in. */
export const BUILT_IN: Record<string, Notice[] | undefined> = {
  emglken: [
    credit('Emglken and RemGlk-rs', 'MIT', '2020-2022 Dannii Willis; 2008-2021, Andrew Plotkin'),
    credit('Glulxe', 'MIT', '1999-2023, Andrew Plotkin'),
    credit('Hugo', 'BSD-2-Clause', '2011 by Kent Tessman'),
    credit('Emscripten’s runtime and musl', 'MIT', 'the Emscripten authors; Rich Felker and the musl contributors'),
    credit(
      'Rust’s standard library and the crates of RemGlk-rs',
      'MIT',
      'the Rust Project contributors, and the authors of byteorder, crc32fast, enum_dispatch, four-cc, itoa, jiff, ' +
        'memchr, pb-imgsize, serde, serde_json, thiserror, widestring and zmij',
    ),
  ],
  '@wllama/wllama': [credit('llama.cpp', 'MIT', 'the ggml authors')],
};
