// Written by ecckit with the prefix fp_255_19. The work is done in fp_255_19_demo.c, beside this sketch.
// The generator was ecckit 0.2.0.
// SPDX-License-Identifier: MIT-0
#include <fp_255_19.h>

extern "C" int fp_255_19_demo(void);

void setup() {
  Serial.begin(9600);
  int status = fp_255_19_demo();
  if (status == 0) {
    Serial.println(F("fp_255_19_mul: ok"));
  } else {
    Serial.print(F("fp_255_19_mul: failed with status "));
    Serial.println(status);
  }
}

void loop() {}
