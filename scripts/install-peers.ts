import { findProgram, installDebianPackages } from './programs.ts';

/** Each program, with the Debian package that has it. */
const PEERS = { dfrotz: 'frotz', inform6: 'inform6-compiler' };

const missing = Object.entries(PEERS).filter(([program]) => !findProgram(program));
const packages = missing.map(([, debianPackage]) => debianPackage);

if (missing.length > 0 && !installDebianPackages(packages)) {
  console.error(
    `These checks need ${missing.map(([program]) => program).join(', ')}. On Debian: apt-get install ${packages.join(' ')}`,
  );
  process.exit(1);
}
