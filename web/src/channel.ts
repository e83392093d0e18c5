/** The page's end of the encrypted channel. cat_desktop/delivery/web/channel.py defines it. */

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { sealMessage } from "./hpke.ts";

const HANDSHAKE_INFO = utf8ToBytes("cat-desktop browser channel 1");
const KEY_BYTES = 32;
const PADDING_BLOCK_BYTES = 512;
const SPACE = 0x20;

function createCipher(key: Uint8Array, frameIndex: number) {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setBigUint64(4, BigInt(frameIndex));
  return chacha20poly1305(key, nonce);
}

export class Channel {
  /** The reply to the host's public key, which carries this channel's keys. */
  readonly handshake: Uint8Array<ArrayBuffer>;
  readonly #keys = randomBytes(2 * KEY_BYTES);
  #sentCount = 0;
  #receivedCount = 0;

  constructor(hostKey: Uint8Array) {
    this.handshake = sealMessage(hostKey, HANDSHAKE_INFO, this.#keys);
  }

  encrypt(message: object): Uint8Array<ArrayBuffer> {
    const json = utf8ToBytes(JSON.stringify(message));
    const blockCount = Math.ceil(json.length / PADDING_BLOCK_BYTES);
    const padded = new Uint8Array(blockCount * PADDING_BLOCK_BYTES).fill(SPACE);
    padded.set(json);
    const cipher = createCipher(this.#keys.subarray(0, KEY_BYTES), this.#sentCount++);
    return new Uint8Array(cipher.encrypt(padded));
  }

  /** Throws if `frame` was altered, replayed or reordered. */
  decrypt(frame: Uint8Array): unknown {
    const cipher = createCipher(this.#keys.subarray(KEY_BYTES), this.#receivedCount++);
    return JSON.parse(new TextDecoder().decode(cipher.decrypt(frame)));
  }
}
