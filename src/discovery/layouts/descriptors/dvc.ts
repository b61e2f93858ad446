import { pathFrom } from '../../../shared/paths.ts';
import { outputsOf } from '../../../sources/dvc.ts';
import { type Descriptor, hashOf } from './descriptor.ts';
import { COUNT } from './loose.ts';

/** The checksums in a `.dvc` file or a `dvc.lock`. The source has already told of data that is absent. */
export async function describeDvc(descriptor: Descriptor): Promise<void> {
  const outputs = await outputsOf(descriptor.path, (path) => descriptor.read(descriptor.relative(path)));
  for (const { path, hash: algorithm, md5, size, nfiles } of outputs ?? []) {
    // Before DVC 3, which names the algorithm, it hashed a text with other line ends than the file's.
    const hash = algorithm === 'md5' ? hashOf('md5', String(md5).replace(/\.dir$/, '')) : undefined;
    const [bytes, files] = [COUNT.parse(size), COUNT.parse(nfiles)];
    const address = descriptor.relative(path);
    const isHere = files ? descriptor.neighbours.some((one) => pathFrom(address, one)) : descriptor.find(address);
    if (isHere && (hash || bytes)) descriptor.checksums.push({ path, hash, bytes, files });
  }
}
