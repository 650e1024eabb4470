// The C side of the page, which src/web/exports.h describes.

/** @typedef {number | boolean | string | Uint8Array} Argument */

const encoder = new TextEncoder();

export class Core {
  /** @param {EmscriptenModule} module */
  constructor(module) {
    this.module = module;
    this.files = module.FS;
  }

  /** @param {Uint8Array<ArrayBuffer>} gzipped The WebAssembly. */
  static async load(gzipped) {
    const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Core(await createCore({ wasmBinary: await new Response(stream).arrayBuffer() }));
  }

  /** It is a new buffer each time that the memory grows. */
  get memory() {
    return this.module.HEAPU8.buffer;
  }

  /**
   * Calls web_NAME. A string is passed as a C string, and bytes as their address and their count.
   * @param {string} name
   * @param {...Argument} values
   * @returns {number}
   */
  call(name, ...values) {
    /** @type {number[]} */
    const blocks = [];
    /** @param {Uint8Array} bytes */
    const copyIn = (bytes) => {
      const address = this.module._malloc(bytes.length + 1);
      this.module.HEAPU8.set(bytes, address);
      this.module.HEAPU8[address + bytes.length] = 0;
      blocks.push(address);
      return address;
    };
    const numbers = values.flatMap((value) => {
      if (typeof value === "object") {
        return [copyIn(value), value.length];
      }
      return typeof value === "string" ? copyIn(encoder.encode(value)) : Number(value);
    });
    const result = this.module[`_web_${name}`](...numbers);
    blocks.forEach((address) => this.module._free(address));
    return result;
  }

  /**
   * The same, for one that returns text or NULL.
   * @param {string} name
   * @param {...Argument} values
   * @returns {string | null}
   */
  text(name, ...values) {
    const address = this.call(name, ...values);
    return address === 0 ? null : this.module.UTF8ToString(address);
  }

  /** @param {string} text */
  tell(text) {
    this.call("notify", text, false);
  }

  /** @param {string} text It stays until it is dismissed. */
  warn(text) {
    this.call("notify", text, true);
  }
}
