/* Written by ecckit with the prefix fp_255_19. */
/* The generator was ecckit 0.2.0. */
/* SPDX-License-Identifier: MIT-0 */

#include <stddef.h>
#include <stdint.h>

#include "fp_255_19.h"

/* fp_255_19_mul. Returns 0, an error code of the library, or -1 for any other failure. */
int fp_255_19_demo(void);

/* r = a * b mod p. */
static const fp_255_19_t a = {
    [0] = 0x6f4000e3, [1] = 0x50d65981, [2] = 0xb36c3e0, [3] = 0x4f6313de, [4] = 0x221bc9b6, [5] = 0xaa46162b, [6] = 0xaf1aaa80, [7] = 0x428f4f92,
};
static const fp_255_19_t b = {
    [0] = 0x6f4000e3, [1] = 0x50d65981, [2] = 0xb36c3e0, [3] = 0x4f6313de, [4] = 0x221bc9b6, [5] = 0xaa46162b, [6] = 0xaf1aaa80, [7] = 0x428f4f92,
};
static const fp_255_19_t expected = {
    [0] = 0x571684da, [1] = 0x19ba47c, [2] = 0x654eb58f, [3] = 0x34f6a600, [4] = 0x996162ae, [5] = 0xea636b16, [6] = 0xc7b1578e, [7] = 0x1cfbeaed,
};

int fp_255_19_demo(void)
{
    fp_255_19_t r;
    int status = 0;

    fp_255_19_mul(r, a, b);
    for (size_t i = 0; status == 0 && i < sizeof expected / sizeof expected[0]; i++)
        if (r[i] != expected[i])
            status = -1;
    return status;
}

/* Only the build of this example defines the macro, so a project that compiles subfolders gets no second main. */
#ifdef FP_255_19_EXAMPLE_MAIN
int main(void)
{
    return fp_255_19_demo() != 0;
}
#endif
