/**
 * Single-shot HPKE in base mode (RFC 9180): DHKEM(X25519, HKDF-SHA256), HKDF-SHA256 and
 * ChaCha20-Poly1305. An origin that is not a secure context has no `crypto.subtle`.
 */

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { expand, extract } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const EMPTY = new Uint8Array();
const BASE_MODE = Uint8Array.of(0);
const KEM_SUITE = concatBytes(utf8ToBytes("KEM"), Uint8Array.of(0, 0x20));
const HPKE_SUITE = concatBytes(utf8ToBytes("HPKE"), Uint8Array.of(0, 0x20, 0, 1, 0, 3));

function addLabel(suite: Uint8Array, label: string, data: Uint8Array): Uint8Array {
  return concatBytes(utf8ToBytes("HPKE-v1"), suite, utf8ToBytes(label), data);
}

function extractKey(suite: Uint8Array, salt: Uint8Array, label: string, material: Uint8Array) {
  return extract(sha256, addLabel(suite, label, material), salt);
}

function expandKey(
  suite: Uint8Array,
  key: Uint8Array,
  label: string,
  info: Uint8Array,
  length: number,
) {
  const labeledInfo = concatBytes(Uint8Array.of(0, length), addLabel(suite, label, info));
  return expand(sha256, key, labeledInfo, length);
}

/** Return the encapsulated key followed by the ciphertext. Only test vectors pass `options`. */
export function sealMessage(
  recipientKey: Uint8Array,
  info: Uint8Array,
  plaintext: Uint8Array,
  options: { ephemeralKey?: Uint8Array; associatedData?: Uint8Array } = {},
): Uint8Array<ArrayBuffer> {
  const ephemeralKey = options.ephemeralKey ?? randomBytes(32);
  const encapsulatedKey = x25519.getPublicKey(ephemeralKey);
  const sharedSecret = expandKey(
    KEM_SUITE,
    extractKey(KEM_SUITE, EMPTY, "eae_prk", x25519.getSharedSecret(ephemeralKey, recipientKey)),
    "shared_secret",
    concatBytes(encapsulatedKey, recipientKey),
    32,
  );
  const context = concatBytes(
    BASE_MODE,
    extractKey(HPKE_SUITE, EMPTY, "psk_id_hash", EMPTY),
    extractKey(HPKE_SUITE, EMPTY, "info_hash", info),
  );
  const secret = extractKey(HPKE_SUITE, sharedSecret, "secret", EMPTY);
  const cipher = chacha20poly1305(
    expandKey(HPKE_SUITE, secret, "key", context, 32),
    expandKey(HPKE_SUITE, secret, "base_nonce", context, 12),
    options.associatedData,
  );
  return new Uint8Array(concatBytes(encapsulatedKey, cipher.encrypt(plaintext)));
}
