import {
  CADDY_FOLDER,
  findProgram,
  installDebianPackages,
  LLAMA_FOLDER,
  succeeds,
  unpackDebianPackage,
} from './programs.ts';

/** Each program, with the Debian package that has it. */
const PEERS = {
  dfrotz: 'frotz',
  glulxe: 'glulxe',
  inform6: 'inform6-compiler',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  // xvfb-run needs it, though its package only recommends it.
  xauth: 'xauth',
};

const missing = Object.entries(PEERS).filter(([program]) => !findProgram(program, program.replace('-esr', '')));
const packages = missing.map(([, debianPackage]) => debianPackage);

if (missing.length > 0 && !installDebianPackages(packages)) {
  const programs = missing.map(([program]) => program).join(', ');
  console.error(`These checks need ${programs}. On Debian: apt-get install ${packages.join(' ')}`);
  process.exit(1);
}

if (!findProgram('caddy') && !unpackDebianPackage('caddy', CADDY_FOLDER)) {
  console.error('The check of the HTTPS recipe needs caddy on the PATH.');
  process.exit(1);
}

// Debian has no llama.cpp. Where it cannot be had, its check says so and is skipped.
if (!process.env.INGLENOOK_LLAMA_SERVER && !findProgram('llama-server') && findProgram('micromamba')) {
  succeeds(
    'micromamba',
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    LLAMA_FOLDER,
    '--channel',
    'conda-forge',
    'llama.cpp=*=cpu*',
  );
}
