// Written by ecckit with the prefix p256. The work is done in p256_demo.c, beside this sketch.
// The generator was ecckit 0.2.0.
// SPDX-License-Identifier: MIT-0
#include <p256.h>

extern "C" int p256_demo(void);

void setup() {
  Serial.begin(9600);
  int status = p256_demo();
  if (status == 0) {
    Serial.println(F("p256_verify: ok"));
  } else {
    Serial.print(F("p256_verify: failed with status "));
    Serial.println(status);
  }
}

void loop() {}
