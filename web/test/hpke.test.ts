import assert from "node:assert/strict";
import { test } from "node:test";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { sealMessage } from "../src/hpke.ts";

test("sealMessage reproduces the test vector of RFC 9180, appendix A.2.1", () => {
  const sealed = sealMessage(
    hexToBytes("4310ee97d88cc1f088a5576c77ab0cf5c3ac797f3d95139c6c84b5429c59662a"),
    hexToBytes("4f6465206f6e2061204772656369616e2055726e"),
    hexToBytes("4265617574792069732074727574682c20747275746820626561757479"),
    {
      ephemeralKey: hexToBytes("f4ec9b33b792c372c1d2c2063507b684ef925b8c75a42dbcbf57d63ccd381600"),
      associatedData: hexToBytes("436f756e742d30"),
    },
  );
  assert.equal(
    bytesToHex(sealed.subarray(0, 32)),
    "1afa08d3dec047a643885163f1180476fa7ddb54c6a8029ea33f95796bf2ac4a",
  );
  assert.equal(
    bytesToHex(sealed.subarray(32)),
    "1c5250d8034ec2b784ba2cfd69dbdb8af406cfe3ff938e131f0def8c8b60b4db21993c62ce81883d2dd1b51a28",
  );
});
