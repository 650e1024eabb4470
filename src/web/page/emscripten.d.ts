// As much of Emscripten's generated JavaScript as the page uses.

interface EmscriptenFiles {
  streams: ({ path: string } | null)[];
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  chmod(path: string, mode: number): void;
  close(stream: unknown): void;
  cwd(): string;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readdir(path: string): string[];
  rename(from: string, to: string): void;
  stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, contents: Uint8Array | string): void;
}

interface EmscriptenModule {
  FS: EmscriptenFiles;
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _free(address: number): void;
  [exported: `_web_${string}`]: (...values: number[]) => number;
}

declare function createCore(options: { wasmBinary: ArrayBuffer }): Promise<EmscriptenModule>;
