/*
 * Arithmetic in GF(2^163), modulo f =
 *   x^163 + x^7 + x^6 + x^3 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the msp430f1611. To write it again, add --out DIR to:
 *   ecckit gen 'x^163+x^7+x^6+x^3+1' --target msp430
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__MSP430__)
#if defined(__AVR__)
#error "gf2_163_7_6_3: this code is for MSP430, and the compiler is for AVR. Run: ecckit gen 'x^163+x^7+x^6+x^3+1' --target avr --mcu PART --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "gf2_163_7_6_3: this code is for MSP430, and the compiler is for Arm Cortex-M. Run: ecckit gen 'x^163+x^7+x^6+x^3+1' --target thumb --mcu PART --out DIR"
#else
#error "gf2_163_7_6_3: this code is for MSP430, and the compiler is for another architecture. Run: ecckit gen 'x^163+x^7+x^6+x^3+1' --target c --out DIR"
#endif
#elif defined(__MSPGCC__) || (defined(__GNUC__) && !defined(__clang__) && __GNUC__ * 100 + __GNUC_MINOR__ < 408)
#error "gf2_163_7_6_3: MSPGCC has another calling convention. Build with TI's msp430-elf-gcc or clang, or run: ecckit gen 'x^163+x^7+x^6+x^3+1' --target c --out DIR"
#elif defined(__MSP430X_LARGE__)
#error "gf2_163_7_6_3: this code needs the small memory model, with 16-bit pointers and return addresses. Build without -mlarge, or run: ecckit gen 'x^163+x^7+x^6+x^3+1' --target c --out DIR"
#elif defined(__MSP430X__) && !defined(GF2_163_7_6_3_UNCACHED_FLASH)
#error "gf2_163_7_6_3: this code indexes constant tables by secrets, which the cache of a part with FRAM would leak. Define GF2_163_7_6_3_UNCACHED_FLASH if the part has flash, or FRAM with no wait states, or else run: ecckit gen 'x^163+x^7+x^6+x^3+1' --target msp430 --mcu PART --out DIR"
#else

/*
 * Registers. Arguments arrive in r12-r15, as the EABI passes them. Public functions keep r4-r10; private routines may
 * change any register. The registers hold whichever words and pointers are needed soonest, and the others wait in the
 * frame. The hardware multiplier is not used.
 */

/* Call frame information, for debuggers. Only clang's assembler is known to take it for this target. */
#ifdef __clang__
#define CFI(...) __VA_ARGS__
#else
#define CFI(...)
#endif
	CFI(.cfi_sections .debug_frame)

/*
 * void gf2_163_7_6_3_add(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b);
 * r = a + b. r may be a or b.
 * Bounds: r, a and b have a degree under 163.
 * wordwise: unrolled.
 * 96 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r12, a in r13 and b in r14. It may change r13-r15.
 */
	.section .text.gf2_163_7_6_3_add,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_add
	.type gf2_163_7_6_3_add, @function
gf2_163_7_6_3_add:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 0(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 2(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 4(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 6(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 8(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 10(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 12(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 14(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 16(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 18(r12)
	mov @r13, r13
	xor @r14, r13
	mov r13, 20(r12)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_add, . - gf2_163_7_6_3_add

/*
 * void gf2_163_7_6_3_mul(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b);
 * r = a * b mod f. r may be a or b.
 * Bounds: r, a and b have a degree under 163.
 * row-lopez-dahab: López-Dahab by rows on 176-bit blocks; reduction by shifts of 4-word blocks.
 * 2898 cycles by static count, 414 bytes of stack.
 * Registers: it takes r in r12, a in r13 and b in r14. It may change sp and r11-r15.
 */
	.section .text.gf2_163_7_6_3_mul,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_mul
	.type gf2_163_7_6_3_mul, @function
gf2_163_7_6_3_mul:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r4
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 4, -4)
	push r5
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_offset 5, -6)
	push r6
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_offset 6, -8)
	push r7
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_offset 7, -10)
	push r8
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_offset 8, -12)
	push r9
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_offset 9, -14)
	push r10
	/* the multiples of b[0..10] */
	CFI(.cfi_def_cfa_offset 16)
	CFI(.cfi_offset 10, -16)
	mov @r14+, r15
	mov @r14+, r11
	mov @r14+, r10
	mov @r14+, r9
	mov @r14+, r8
	mov @r14+, r7
	mov @r14+, r6
	mov @r14+, r5
	mov @r14+, r4
	push r12
	CFI(.cfi_def_cfa_offset 18)
	mov @r14+, r12
	mov @r14, r14
	sub #44, sp
	CFI(.cfi_def_cfa_offset 62)
	push r14
	CFI(.cfi_def_cfa_offset 64)
	push r12
	CFI(.cfi_def_cfa_offset 66)
	push r4
	CFI(.cfi_def_cfa_offset 68)
	push r5
	CFI(.cfi_def_cfa_offset 70)
	push r6
	CFI(.cfi_def_cfa_offset 72)
	push r7
	CFI(.cfi_def_cfa_offset 74)
	push r8
	CFI(.cfi_def_cfa_offset 76)
	push r9
	CFI(.cfi_def_cfa_offset 78)
	push r10
	CFI(.cfi_def_cfa_offset 80)
	push r11
	CFI(.cfi_def_cfa_offset 82)
	push r15
	CFI(.cfi_def_cfa_offset 84)
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	push r14
	CFI(.cfi_def_cfa_offset 86)
	push r12
	CFI(.cfi_def_cfa_offset 88)
	push r4
	CFI(.cfi_def_cfa_offset 90)
	push r5
	CFI(.cfi_def_cfa_offset 92)
	push r6
	CFI(.cfi_def_cfa_offset 94)
	push r7
	CFI(.cfi_def_cfa_offset 96)
	push r8
	CFI(.cfi_def_cfa_offset 98)
	push r9
	CFI(.cfi_def_cfa_offset 100)
	push r10
	CFI(.cfi_def_cfa_offset 102)
	push r11
	CFI(.cfi_def_cfa_offset 104)
	push r15
	CFI(.cfi_def_cfa_offset 106)
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	push r14
	CFI(.cfi_def_cfa_offset 108)
	push r12
	CFI(.cfi_def_cfa_offset 110)
	push r4
	CFI(.cfi_def_cfa_offset 112)
	push r5
	CFI(.cfi_def_cfa_offset 114)
	push r6
	CFI(.cfi_def_cfa_offset 116)
	push r7
	CFI(.cfi_def_cfa_offset 118)
	push r8
	CFI(.cfi_def_cfa_offset 120)
	push r9
	CFI(.cfi_def_cfa_offset 122)
	push r10
	CFI(.cfi_def_cfa_offset 124)
	push r11
	CFI(.cfi_def_cfa_offset 126)
	push r15
	CFI(.cfi_def_cfa_offset 128)
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	push r14
	CFI(.cfi_def_cfa_offset 130)
	push r12
	CFI(.cfi_def_cfa_offset 132)
	push r4
	CFI(.cfi_def_cfa_offset 134)
	push r5
	CFI(.cfi_def_cfa_offset 136)
	push r6
	CFI(.cfi_def_cfa_offset 138)
	push r7
	CFI(.cfi_def_cfa_offset 140)
	push r8
	CFI(.cfi_def_cfa_offset 142)
	push r9
	CFI(.cfi_def_cfa_offset 144)
	push r10
	CFI(.cfi_def_cfa_offset 146)
	push r11
	CFI(.cfi_def_cfa_offset 148)
	push r15
	CFI(.cfi_def_cfa_offset 150)
	mov r13, 130(sp)
	mov sp, r13
	add #22, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 152)
	push r12
	CFI(.cfi_def_cfa_offset 154)
	push r4
	CFI(.cfi_def_cfa_offset 156)
	push r5
	CFI(.cfi_def_cfa_offset 158)
	push r6
	CFI(.cfi_def_cfa_offset 160)
	push r7
	CFI(.cfi_def_cfa_offset 162)
	push r8
	CFI(.cfi_def_cfa_offset 164)
	push r9
	CFI(.cfi_def_cfa_offset 166)
	push r10
	CFI(.cfi_def_cfa_offset 168)
	push r11
	CFI(.cfi_def_cfa_offset 170)
	push r15
	CFI(.cfi_def_cfa_offset 172)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 174)
	push r12
	CFI(.cfi_def_cfa_offset 176)
	push r4
	CFI(.cfi_def_cfa_offset 178)
	push r5
	CFI(.cfi_def_cfa_offset 180)
	push r6
	CFI(.cfi_def_cfa_offset 182)
	push r7
	CFI(.cfi_def_cfa_offset 184)
	push r8
	CFI(.cfi_def_cfa_offset 186)
	push r9
	CFI(.cfi_def_cfa_offset 188)
	push r10
	CFI(.cfi_def_cfa_offset 190)
	push r11
	CFI(.cfi_def_cfa_offset 192)
	push r15
	CFI(.cfi_def_cfa_offset 194)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r14
	push r14
	CFI(.cfi_def_cfa_offset 196)
	push r12
	CFI(.cfi_def_cfa_offset 198)
	push r4
	CFI(.cfi_def_cfa_offset 200)
	push r5
	CFI(.cfi_def_cfa_offset 202)
	push r6
	CFI(.cfi_def_cfa_offset 204)
	push r7
	CFI(.cfi_def_cfa_offset 206)
	push r8
	CFI(.cfi_def_cfa_offset 208)
	push r9
	CFI(.cfi_def_cfa_offset 210)
	push r10
	CFI(.cfi_def_cfa_offset 212)
	push r11
	CFI(.cfi_def_cfa_offset 214)
	push r15
	CFI(.cfi_def_cfa_offset 216)
	sub #108, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 218)
	push r12
	CFI(.cfi_def_cfa_offset 220)
	push r4
	CFI(.cfi_def_cfa_offset 222)
	push r5
	CFI(.cfi_def_cfa_offset 224)
	push r6
	CFI(.cfi_def_cfa_offset 226)
	push r7
	CFI(.cfi_def_cfa_offset 228)
	push r8
	CFI(.cfi_def_cfa_offset 230)
	push r9
	CFI(.cfi_def_cfa_offset 232)
	push r10
	CFI(.cfi_def_cfa_offset 234)
	push r11
	CFI(.cfi_def_cfa_offset 236)
	push r15
	CFI(.cfi_def_cfa_offset 238)
	add #22, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 240)
	push r12
	CFI(.cfi_def_cfa_offset 242)
	push r4
	CFI(.cfi_def_cfa_offset 244)
	push r5
	CFI(.cfi_def_cfa_offset 246)
	push r6
	CFI(.cfi_def_cfa_offset 248)
	push r7
	CFI(.cfi_def_cfa_offset 250)
	push r8
	CFI(.cfi_def_cfa_offset 252)
	push r9
	CFI(.cfi_def_cfa_offset 254)
	push r10
	CFI(.cfi_def_cfa_offset 256)
	push r11
	CFI(.cfi_def_cfa_offset 258)
	push r15
	CFI(.cfi_def_cfa_offset 260)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r14
	push r14
	CFI(.cfi_def_cfa_offset 262)
	push r12
	CFI(.cfi_def_cfa_offset 264)
	push r4
	CFI(.cfi_def_cfa_offset 266)
	push r5
	CFI(.cfi_def_cfa_offset 268)
	push r6
	CFI(.cfi_def_cfa_offset 270)
	push r7
	CFI(.cfi_def_cfa_offset 272)
	push r8
	CFI(.cfi_def_cfa_offset 274)
	push r9
	CFI(.cfi_def_cfa_offset 276)
	push r10
	CFI(.cfi_def_cfa_offset 278)
	push r11
	CFI(.cfi_def_cfa_offset 280)
	push r15
	CFI(.cfi_def_cfa_offset 282)
	sub #64, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 284)
	push r12
	CFI(.cfi_def_cfa_offset 286)
	push r4
	CFI(.cfi_def_cfa_offset 288)
	push r5
	CFI(.cfi_def_cfa_offset 290)
	push r6
	CFI(.cfi_def_cfa_offset 292)
	push r7
	CFI(.cfi_def_cfa_offset 294)
	push r8
	CFI(.cfi_def_cfa_offset 296)
	push r9
	CFI(.cfi_def_cfa_offset 298)
	push r10
	CFI(.cfi_def_cfa_offset 300)
	push r11
	CFI(.cfi_def_cfa_offset 302)
	push r15
	CFI(.cfi_def_cfa_offset 304)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 306)
	push r12
	CFI(.cfi_def_cfa_offset 308)
	push r4
	CFI(.cfi_def_cfa_offset 310)
	push r5
	CFI(.cfi_def_cfa_offset 312)
	push r6
	CFI(.cfi_def_cfa_offset 314)
	push r7
	CFI(.cfi_def_cfa_offset 316)
	push r8
	CFI(.cfi_def_cfa_offset 318)
	push r9
	CFI(.cfi_def_cfa_offset 320)
	push r10
	CFI(.cfi_def_cfa_offset 322)
	push r11
	CFI(.cfi_def_cfa_offset 324)
	push r15
	CFI(.cfi_def_cfa_offset 326)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 328)
	push r12
	CFI(.cfi_def_cfa_offset 330)
	push r4
	CFI(.cfi_def_cfa_offset 332)
	push r5
	CFI(.cfi_def_cfa_offset 334)
	push r6
	CFI(.cfi_def_cfa_offset 336)
	push r7
	CFI(.cfi_def_cfa_offset 338)
	push r8
	CFI(.cfi_def_cfa_offset 340)
	push r9
	CFI(.cfi_def_cfa_offset 342)
	push r10
	CFI(.cfi_def_cfa_offset 344)
	push r11
	CFI(.cfi_def_cfa_offset 346)
	push r15
	CFI(.cfi_def_cfa_offset 348)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r14
	push r14
	CFI(.cfi_def_cfa_offset 350)
	push r12
	CFI(.cfi_def_cfa_offset 352)
	push r4
	CFI(.cfi_def_cfa_offset 354)
	push r5
	CFI(.cfi_def_cfa_offset 356)
	push r6
	CFI(.cfi_def_cfa_offset 358)
	push r7
	CFI(.cfi_def_cfa_offset 360)
	push r8
	CFI(.cfi_def_cfa_offset 362)
	push r9
	CFI(.cfi_def_cfa_offset 364)
	push r10
	CFI(.cfi_def_cfa_offset 366)
	push r11
	CFI(.cfi_def_cfa_offset 368)
	push r15
	CFI(.cfi_def_cfa_offset 370)
	sub #108, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r14
	push r14
	CFI(.cfi_def_cfa_offset 372)
	push r12
	CFI(.cfi_def_cfa_offset 374)
	push r4
	CFI(.cfi_def_cfa_offset 376)
	push r5
	CFI(.cfi_def_cfa_offset 378)
	push r6
	CFI(.cfi_def_cfa_offset 380)
	push r7
	CFI(.cfi_def_cfa_offset 382)
	push r8
	CFI(.cfi_def_cfa_offset 384)
	push r9
	CFI(.cfi_def_cfa_offset 386)
	push r10
	CFI(.cfi_def_cfa_offset 388)
	push r11
	CFI(.cfi_def_cfa_offset 390)
	push r15
	CFI(.cfi_def_cfa_offset 392)
	push #0
	CFI(.cfi_def_cfa_offset 394)
	push #0
	CFI(.cfi_def_cfa_offset 396)
	push #0
	CFI(.cfi_def_cfa_offset 398)
	push #0
	CFI(.cfi_def_cfa_offset 400)
	push #0
	CFI(.cfi_def_cfa_offset 402)
	push #0
	CFI(.cfi_def_cfa_offset 404)
	push #0
	CFI(.cfi_def_cfa_offset 406)
	push #0
	CFI(.cfi_def_cfa_offset 408)
	push #0
	CFI(.cfi_def_cfa_offset 410)
	push #0
	CFI(.cfi_def_cfa_offset 412)
	push #0
	/* the digit at bit 9 of each word */
	CFI(.cfi_def_cfa_offset 414)
	mov 394(sp), r12
	mov.b 19(r12), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add sp, r13
	mov 20(r13), r14
	mov @r13+, r15
	mov @r13+, r11
	mov @r13+, r10
	mov @r13+, r9
	mov @r13+, r8
	mov @r13+, r7
	mov @r13+, r6
	mov @r13+, r5
	mov @r13+, r4
	mov @r13, r13
	mov r14, 392(sp)
	mov.b 17(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r13
	mov r13, 390(sp)
	mov @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14, r4
	mov.b 15(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r4
	mov r4, 388(sp)
	mov @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14, r5
	mov.b 13(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r5
	mov r5, 386(sp)
	mov @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14, r6
	mov.b 11(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r6
	mov r6, 384(sp)
	mov @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14, r7
	mov.b 9(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r7
	mov r7, 382(sp)
	mov @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14, r8
	mov.b 7(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r8
	mov r8, 380(sp)
	mov @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14, r9
	mov.b 5(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r9
	mov r9, 378(sp)
	mov @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14, r10
	mov.b 3(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r10
	mov r10, 376(sp)
	mov @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14, r11
	mov.b 1(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r11
	mov r11, 374(sp)
	mov @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14, r15
	rla r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	rlc r15
	mov #0, r14
	rlc r14
	/* the digit at bit 8 of each word */
	mov.b 1(r12), r12
	mov.b gf2_163_7_6_3_rows_2(r12), r12
	rla r12
	add sp, r12
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r15
	xor @r12, r14
	mov 394(sp), r12
	mov r11, 372(sp)
	mov.b 3(r12), r11
	mov.b gf2_163_7_6_3_rows_2(r11), r11
	rla r11
	add sp, r11
	xor @r11+, r10
	xor @r11+, r9
	xor @r11+, r8
	xor @r11+, r7
	xor @r11+, r6
	xor @r11+, r5
	xor @r11+, r4
	xor @r11+, r13
	xor @r11+, r15
	xor @r11+, r14
	mov @r11, r11
	mov r10, 370(sp)
	mov.b 5(r12), r10
	mov.b gf2_163_7_6_3_rows_2(r10), r10
	rla r10
	add sp, r10
	xor @r10+, r9
	xor @r10+, r8
	xor @r10+, r7
	xor @r10+, r6
	xor @r10+, r5
	xor @r10+, r4
	xor @r10+, r13
	xor @r10+, r15
	xor @r10+, r14
	xor @r10+, r11
	mov @r10, r10
	mov r9, 368(sp)
	mov.b 7(r12), r9
	mov.b gf2_163_7_6_3_rows_2(r9), r9
	rla r9
	add sp, r9
	xor @r9+, r8
	xor @r9+, r7
	xor @r9+, r6
	xor @r9+, r5
	xor @r9+, r4
	xor @r9+, r13
	xor @r9+, r15
	xor @r9+, r14
	xor @r9+, r11
	xor @r9+, r10
	mov @r9, r9
	mov r8, 366(sp)
	mov.b 9(r12), r8
	mov.b gf2_163_7_6_3_rows_2(r8), r8
	rla r8
	add sp, r8
	xor @r8+, r7
	xor @r8+, r6
	xor @r8+, r5
	xor @r8+, r4
	xor @r8+, r13
	xor @r8+, r15
	xor @r8+, r14
	xor @r8+, r11
	xor @r8+, r10
	xor @r8+, r9
	mov @r8, r8
	mov r7, 364(sp)
	mov.b 11(r12), r7
	mov.b gf2_163_7_6_3_rows_2(r7), r7
	rla r7
	add sp, r7
	xor @r7+, r6
	xor @r7+, r5
	xor @r7+, r4
	xor @r7+, r13
	xor @r7+, r15
	xor @r7+, r14
	xor @r7+, r11
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	mov @r7, r7
	mov r6, 362(sp)
	mov.b 13(r12), r6
	mov.b gf2_163_7_6_3_rows_2(r6), r6
	rla r6
	add sp, r6
	xor @r6+, r5
	xor @r6+, r4
	xor @r6+, r13
	xor @r6+, r15
	xor @r6+, r14
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	xor @r6+, r7
	mov @r6, r6
	mov r5, 360(sp)
	mov.b 15(r12), r5
	mov.b gf2_163_7_6_3_rows_2(r5), r5
	rla r5
	add sp, r5
	xor @r5+, r4
	xor @r5+, r13
	xor @r5+, r15
	xor @r5+, r14
	xor @r5+, r11
	xor @r5+, r10
	xor @r5+, r9
	xor @r5+, r8
	xor @r5+, r7
	xor @r5+, r6
	mov @r5, r5
	mov r4, 358(sp)
	mov.b 17(r12), r4
	mov.b gf2_163_7_6_3_rows_2(r4), r4
	rla r4
	add sp, r4
	xor @r4+, r13
	xor @r4+, r15
	xor @r4+, r14
	xor @r4+, r11
	xor @r4+, r10
	xor @r4+, r9
	xor @r4+, r8
	xor @r4+, r7
	xor @r4+, r6
	xor @r4+, r5
	mov @r4, r4
	mov r13, 356(sp)
	mov.b 19(r12), r13
	mov.b gf2_163_7_6_3_rows_2(r13), r13
	rla r13
	add sp, r13
	xor @r13+, r15
	xor @r13+, r14
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	mov @r13, r13
	rra r13
	rrc r4
	rrc r5
	rrc r6
	rrc r7
	rrc r8
	rrc r9
	rrc r10
	rrc r11
	rrc r14
	mov r15, 354(sp)
	mov #0, r15
	rrc r15
	xor 374(sp), r14
	xor 376(sp), r11
	xor 378(sp), r10
	xor 380(sp), r9
	xor 382(sp), r8
	xor 384(sp), r7
	xor 386(sp), r6
	xor 388(sp), r5
	xor 390(sp), r4
	xor 392(sp), r13
	mov r13, r12
	swpb r12
	mov.b r12, r12
	xor.b r4, r13
	xor r4, r13
	swpb r13
	xor.b r5, r4
	xor r5, r4
	swpb r4
	xor.b r6, r5
	xor r6, r5
	swpb r5
	xor.b r7, r6
	xor r7, r6
	swpb r6
	xor.b r8, r7
	xor r8, r7
	swpb r7
	xor.b r9, r8
	xor r9, r8
	swpb r8
	xor.b r10, r9
	xor r10, r9
	swpb r9
	xor.b r11, r10
	xor r11, r10
	swpb r10
	xor.b r14, r11
	xor r14, r11
	swpb r11
	xor.b r15, r14
	xor r15, r14
	swpb r14
	/* the digit at bit 1 of each word */
	mov 394(sp), r15
	mov.b 20(r15), r15
	mov.b gf2_163_7_6_3_rows(r15), r15
	rla r15
	add sp, r15
	xor 20(r15), r12
	xor @r15+, r14
	xor @r15+, r11
	xor @r15+, r10
	xor @r15+, r9
	xor @r15+, r8
	xor @r15+, r7
	xor @r15+, r6
	xor @r15+, r5
	xor @r15+, r4
	xor @r15, r13
	mov 394(sp), r15
	mov r12, 392(sp)
	mov.b 18(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r13
	mov r13, 390(sp)
	mov @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12, r4
	mov.b 16(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r4
	mov r4, 388(sp)
	mov @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12, r5
	mov.b 14(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r5
	mov r5, 386(sp)
	mov @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12, r6
	mov.b 12(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r6
	mov r6, 384(sp)
	mov @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12, r7
	mov.b 10(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r7
	mov r7, 382(sp)
	mov @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12, r8
	mov.b 8(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r8
	mov r8, 380(sp)
	mov @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12, r9
	mov.b 6(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r9
	mov r9, 378(sp)
	mov @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12, r10
	mov.b 4(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r10
	mov r10, 376(sp)
	mov @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12, r11
	mov.b 2(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r11
	mov r11, 374(sp)
	mov @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12, r14
	mov.b @r15, r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r14
	mov @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12, r13
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	rlc r14
	mov #0, r12
	rlc r12
	mov r12, 352(sp)
	mov 354(sp), r12
	swpb r12
	mov.b r12, r12
	xor r12, r14
	mov 356(sp), r12
	mov r14, 356(sp)
	mov 354(sp), r14
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r13
	mov 358(sp), r14
	xor.b r14, r12
	xor r14, r12
	swpb r12
	xor r12, r4
	mov 360(sp), r12
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r5
	mov 362(sp), r14
	xor.b r14, r12
	xor r14, r12
	swpb r12
	xor r12, r6
	mov 364(sp), r12
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r7
	mov 366(sp), r14
	xor.b r14, r12
	xor r14, r12
	swpb r12
	xor r12, r8
	mov 368(sp), r12
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r9
	mov 370(sp), r14
	xor.b r14, r12
	xor r14, r12
	swpb r12
	xor r12, r10
	mov 372(sp), r12
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r11
	mov.b r12, r12
	swpb r12
	xor r12, r15
	/* the digit at bit 0 of each word */
	mov 394(sp), r12
	mov.b @r12+, r14
	mov.b gf2_163_7_6_3_rows_2(r14), r14
	rla r14
	add sp, r14
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	mov r15, 394(sp)
	mov 356(sp), r15
	xor @r14, r15
	mov.b 1(r12), r14
	mov.b gf2_163_7_6_3_rows_2(r14), r14
	rla r14
	add sp, r14
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	mov r11, 372(sp)
	mov 352(sp), r11
	xor @r14, r11
	mov.b 3(r12), r14
	mov.b gf2_163_7_6_3_rows_2(r14), r14
	rla r14
	add sp, r14
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	mov @r14, r14
	mov r10, 370(sp)
	mov.b 5(r12), r10
	mov.b gf2_163_7_6_3_rows_2(r10), r10
	rla r10
	add sp, r10
	xor @r10+, r9
	xor @r10+, r8
	xor @r10+, r7
	xor @r10+, r6
	xor @r10+, r5
	xor @r10+, r4
	xor @r10+, r13
	xor @r10+, r15
	xor @r10+, r11
	xor @r10+, r14
	mov @r10, r10
	mov r9, 368(sp)
	mov.b 7(r12), r9
	mov.b gf2_163_7_6_3_rows_2(r9), r9
	rla r9
	add sp, r9
	xor @r9+, r8
	xor @r9+, r7
	xor @r9+, r6
	xor @r9+, r5
	xor @r9+, r4
	xor @r9+, r13
	xor @r9+, r15
	xor @r9+, r11
	xor @r9+, r14
	xor @r9+, r10
	mov @r9, r9
	mov r8, 366(sp)
	mov.b 9(r12), r8
	mov.b gf2_163_7_6_3_rows_2(r8), r8
	rla r8
	add sp, r8
	xor @r8+, r7
	xor @r8+, r6
	xor @r8+, r5
	xor @r8+, r4
	xor @r8+, r13
	xor @r8+, r15
	xor @r8+, r11
	xor @r8+, r14
	xor @r8+, r10
	xor @r8+, r9
	mov @r8, r8
	mov r7, 364(sp)
	mov.b 11(r12), r7
	mov.b gf2_163_7_6_3_rows_2(r7), r7
	rla r7
	add sp, r7
	xor @r7+, r6
	xor @r7+, r5
	xor @r7+, r4
	xor @r7+, r13
	xor @r7+, r15
	xor @r7+, r11
	xor @r7+, r14
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	mov @r7, r7
	mov r6, 362(sp)
	mov.b 13(r12), r6
	mov.b gf2_163_7_6_3_rows_2(r6), r6
	rla r6
	add sp, r6
	xor @r6+, r5
	xor @r6+, r4
	xor @r6+, r13
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r14
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	xor @r6+, r7
	mov @r6, r6
	mov r5, 360(sp)
	mov.b 15(r12), r5
	mov.b gf2_163_7_6_3_rows_2(r5), r5
	rla r5
	add sp, r5
	xor @r5+, r4
	xor @r5+, r13
	xor @r5+, r15
	xor @r5+, r11
	xor @r5+, r14
	xor @r5+, r10
	xor @r5+, r9
	xor @r5+, r8
	xor @r5+, r7
	xor @r5+, r6
	mov @r5, r5
	mov r4, 358(sp)
	mov.b 17(r12), r4
	mov.b gf2_163_7_6_3_rows_2(r4), r4
	rla r4
	add sp, r4
	xor @r4+, r13
	xor @r4+, r15
	xor @r4+, r11
	xor @r4+, r14
	xor @r4+, r10
	xor @r4+, r9
	xor @r4+, r8
	xor @r4+, r7
	xor @r4+, r6
	xor @r4+, r5
	mov @r4, r4
	mov.b 19(r12), r12
	mov.b gf2_163_7_6_3_rows_2(r12), r12
	rla r12
	add sp, r12
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r14
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	mov @r12, r12
	rra r12
	rrc r4
	rrc r5
	rrc r6
	rrc r7
	rrc r8
	rrc r9
	rrc r10
	rrc r14
	rrc r11
	mov r13, 356(sp)
	mov #0, r13
	rrc r13
	xor 374(sp), r11
	xor 376(sp), r14
	xor 378(sp), r10
	xor 380(sp), r9
	xor 382(sp), r8
	xor 384(sp), r7
	xor 386(sp), r6
	xor 388(sp), r5
	xor 390(sp), r4
	xor 392(sp), r12
	rla r13
	rlc r11
	rlc r14
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	/* reduce: shifts of 4-word blocks */
	mov r12, r13
	rra r13
	mov r11, 392(sp)
	mov r4, r11
	rrc r11
	mov r14, 390(sp)
	mov r5, r14
	rrc r14
	mov r10, 388(sp)
	mov r6, r10
	rrc r10
	mov r9, 386(sp)
	mov #0, r9
	rrc r9
	rra r13
	rrc r11
	rrc r14
	rrc r10
	rrc r9
	rra r13
	rrc r11
	rrc r14
	rrc r10
	rrc r9
	xor r12, r13
	xor r4, r11
	xor r5, r14
	xor r6, r10
	rla r6
	rlc r5
	rlc r4
	rlc r12
	rla r6
	rlc r5
	rlc r4
	rlc r12
	rla r6
	rlc r5
	rlc r4
	rlc r12
	xor r12, r13
	xor r4, r11
	xor r5, r14
	xor r6, r10
	rla r6
	rlc r5
	rlc r4
	rlc r12
	xor r12, r13
	xor r4, r11
	xor r5, r14
	xor r6, r10
	xor r13, r15
	xor 356(sp), r11
	xor 358(sp), r14
	xor 360(sp), r10
	xor 362(sp), r9
	mov 396(sp), r12
	mov r11, 18(r12)
	mov r14, 16(r12)
	clrc
	mov r7, r13
	rrc r13
	mov r8, r14
	rrc r14
	mov 386(sp), r11
	rrc r11
	mov 388(sp), r6
	rrc r6
	mov #0, r5
	rrc r5
	rra r13
	rrc r14
	rrc r11
	rrc r6
	rrc r5
	rra r13
	rrc r14
	rrc r11
	rrc r6
	rrc r5
	xor r7, r13
	xor r8, r14
	mov 386(sp), r4
	xor r4, r11
	xor 388(sp), r6
	mov 388(sp), r12
	rla r12
	rlc r4
	rlc r8
	rlc r7
	mov r15, 388(sp)
	mov #0, r15
	rlc r15
	rla r12
	rlc r4
	rlc r8
	rlc r7
	rlc r15
	rla r12
	rlc r4
	rlc r8
	rlc r7
	rlc r15
	xor r15, r10
	xor r7, r13
	xor r8, r14
	xor r4, r11
	xor r12, r6
	rla r12
	rlc r4
	rlc r8
	rlc r7
	rlc r15
	xor r15, r10
	xor r7, r13
	xor r8, r14
	xor r4, r11
	xor r12, r6
	xor r13, r9
	xor 364(sp), r14
	xor 366(sp), r11
	xor 368(sp), r6
	xor 370(sp), r5
	mov 396(sp), r12
	mov r10, 14(r12)
	mov r9, 12(r12)
	mov r14, 10(r12)
	mov r11, 8(r12)
	mov 388(sp), r13
	and #0xfff8, r13
	mov 388(sp), r14
	xor r13, r14
	clrc
	mov 390(sp), r15
	rrc r15
	mov 392(sp), r11
	rrc r11
	mov r13, r10
	rrc r10
	rra r15
	rrc r11
	rrc r10
	rra r15
	rrc r11
	rrc r10
	mov 390(sp), r9
	xor r9, r15
	mov 392(sp), r8
	xor r8, r11
	xor r13, r10
	rla r13
	rlc r8
	rlc r9
	mov #0, r7
	rlc r7
	rla r13
	rlc r8
	rlc r9
	rlc r7
	rla r13
	rlc r8
	rlc r9
	rlc r7
	xor r7, r6
	xor r9, r15
	xor r8, r11
	xor r13, r10
	rla r13
	rlc r8
	rlc r9
	rlc r7
	xor r7, r6
	xor r9, r15
	xor r8, r11
	xor r13, r10
	xor r15, r5
	xor 372(sp), r11
	xor 394(sp), r10
	/* store the result */
	mov r10, 0(r12)
	mov r11, 2(r12)
	mov r5, 4(r12)
	mov r6, 6(r12)
	mov r14, 20(r12)
	/* leave */
	add #0x18e, sp
	CFI(.cfi_def_cfa_offset 16)
	pop r10
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_same_value 10)
	pop r9
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_same_value 9)
	pop r8
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_same_value 8)
	pop r7
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_same_value 7)
	pop r6
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_same_value 6)
	pop r5
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_same_value 5)
	pop r4
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 4)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_mul, . - gf2_163_7_6_3_mul

/*
 * For each byte, where the row for its odd bits lies.
 */
	.section .rodata.gf2_163_7_6_3_rows,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_rows, @object
gf2_163_7_6_3_rows:
	.byte 0x00,0x00,0xa5,0xa5,0x00,0x00,0xa5,0xa5,0x9a,0x9a,0x58,0x58,0x9a,0x9a,0x58,0x58
	.byte 0x00,0x00,0xa5,0xa5,0x00,0x00,0xa5,0xa5,0x9a,0x9a,0x58,0x58,0x9a,0x9a,0x58,0x58
	.byte 0x8f,0x8f,0x42,0x42,0x8f,0x8f,0x42,0x42,0x0b,0x0b,0x4d,0x4d,0x0b,0x0b,0x4d,0x4d
	.byte 0x8f,0x8f,0x42,0x42,0x8f,0x8f,0x42,0x42,0x0b,0x0b,0x4d,0x4d,0x0b,0x0b,0x4d,0x4d
	.byte 0x00,0x00,0xa5,0xa5,0x00,0x00,0xa5,0xa5,0x9a,0x9a,0x58,0x58,0x9a,0x9a,0x58,0x58
	.byte 0x00,0x00,0xa5,0xa5,0x00,0x00,0xa5,0xa5,0x9a,0x9a,0x58,0x58,0x9a,0x9a,0x58,0x58
	.byte 0x8f,0x8f,0x42,0x42,0x8f,0x8f,0x42,0x42,0x0b,0x0b,0x4d,0x4d,0x0b,0x0b,0x4d,0x4d
	.byte 0x8f,0x8f,0x42,0x42,0x8f,0x8f,0x42,0x42,0x0b,0x0b,0x4d,0x4d,0x0b,0x0b,0x4d,0x4d
	.byte 0x84,0x84,0x2c,0x2c,0x84,0x84,0x2c,0x2c,0x16,0x16,0x21,0x21,0x16,0x16,0x21,0x21
	.byte 0x84,0x84,0x2c,0x2c,0x84,0x84,0x2c,0x2c,0x16,0x16,0x21,0x21,0x16,0x16,0x21,0x21
	.byte 0x79,0x79,0x37,0x37,0x79,0x79,0x37,0x37,0x6e,0x6e,0x63,0x63,0x6e,0x6e,0x63,0x63
	.byte 0x79,0x79,0x37,0x37,0x79,0x79,0x37,0x37,0x6e,0x6e,0x63,0x63,0x6e,0x6e,0x63,0x63
	.byte 0x84,0x84,0x2c,0x2c,0x84,0x84,0x2c,0x2c,0x16,0x16,0x21,0x21,0x16,0x16,0x21,0x21
	.byte 0x84,0x84,0x2c,0x2c,0x84,0x84,0x2c,0x2c,0x16,0x16,0x21,0x21,0x16,0x16,0x21,0x21
	.byte 0x79,0x79,0x37,0x37,0x79,0x79,0x37,0x37,0x6e,0x6e,0x63,0x63,0x6e,0x6e,0x63,0x63
	.byte 0x79,0x79,0x37,0x37,0x79,0x79,0x37,0x37,0x6e,0x6e,0x63,0x63,0x6e,0x6e,0x63,0x63
	.size gf2_163_7_6_3_rows, . - gf2_163_7_6_3_rows

/*
 * For each byte, where the row for its even bits lies.
 */
	.section .rodata.gf2_163_7_6_3_rows_2,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_rows_2, @object
gf2_163_7_6_3_rows_2:
	.byte 0x00,0xa5,0x00,0xa5,0x9a,0x58,0x9a,0x58,0x00,0xa5,0x00,0xa5,0x9a,0x58,0x9a,0x58
	.byte 0x8f,0x42,0x8f,0x42,0x0b,0x4d,0x0b,0x4d,0x8f,0x42,0x8f,0x42,0x0b,0x4d,0x0b,0x4d
	.byte 0x00,0xa5,0x00,0xa5,0x9a,0x58,0x9a,0x58,0x00,0xa5,0x00,0xa5,0x9a,0x58,0x9a,0x58
	.byte 0x8f,0x42,0x8f,0x42,0x0b,0x4d,0x0b,0x4d,0x8f,0x42,0x8f,0x42,0x0b,0x4d,0x0b,0x4d
	.byte 0x84,0x2c,0x84,0x2c,0x16,0x21,0x16,0x21,0x84,0x2c,0x84,0x2c,0x16,0x21,0x16,0x21
	.byte 0x79,0x37,0x79,0x37,0x6e,0x63,0x6e,0x63,0x79,0x37,0x79,0x37,0x6e,0x63,0x6e,0x63
	.byte 0x84,0x2c,0x84,0x2c,0x16,0x21,0x16,0x21,0x84,0x2c,0x84,0x2c,0x16,0x21,0x16,0x21
	.byte 0x79,0x37,0x79,0x37,0x6e,0x63,0x6e,0x63,0x79,0x37,0x79,0x37,0x6e,0x63,0x6e,0x63
	.byte 0x00,0xa5,0x00,0xa5,0x9a,0x58,0x9a,0x58,0x00,0xa5,0x00,0xa5,0x9a,0x58,0x9a,0x58
	.byte 0x8f,0x42,0x8f,0x42,0x0b,0x4d,0x0b,0x4d,0x8f,0x42,0x8f,0x42,0x0b,0x4d,0x0b,0x4d
	.byte 0x00,0xa5,0x00,0xa5,0x9a,0x58,0x9a,0x58,0x00,0xa5,0x00,0xa5,0x9a,0x58,0x9a,0x58
	.byte 0x8f,0x42,0x8f,0x42,0x0b,0x4d,0x0b,0x4d,0x8f,0x42,0x8f,0x42,0x0b,0x4d,0x0b,0x4d
	.byte 0x84,0x2c,0x84,0x2c,0x16,0x21,0x16,0x21,0x84,0x2c,0x84,0x2c,0x16,0x21,0x16,0x21
	.byte 0x79,0x37,0x79,0x37,0x6e,0x63,0x6e,0x63,0x79,0x37,0x79,0x37,0x6e,0x63,0x6e,0x63
	.byte 0x84,0x2c,0x84,0x2c,0x16,0x21,0x16,0x21,0x84,0x2c,0x84,0x2c,0x16,0x21,0x16,0x21
	.byte 0x79,0x37,0x79,0x37,0x6e,0x63,0x6e,0x63,0x79,0x37,0x79,0x37,0x6e,0x63,0x6e,0x63
	.size gf2_163_7_6_3_rows_2, . - gf2_163_7_6_3_rows_2

/*
 * void gf2_163_7_6_3_sqr(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a);
 * r = a^2 mod f. r may be a.
 * Bounds: r and a have a degree under 163.
 * stream-square: two streams of bytes through 8 tables.
 * 270 cycles by static count, 8 bytes of stack.
 * Registers: it takes r in r12 and a in r13. It may change r11 and r13-r15.
 */
	.section .text.gf2_163_7_6_3_sqr,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_sqr
	.type gf2_163_7_6_3_sqr, @function
gf2_163_7_6_3_sqr:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r8
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 8, -4)
	push r9
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_offset 9, -6)
	push r10
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_offset 10, -8)
	mov r13, r14
	/* look up the bytes of both halves */
	mov.b @r13+, r15
	rla r15
	mov gf2_163_7_6_3_squares(r15), r15
	mov.b @r13+, r11
	rla r11
	mov gf2_163_7_6_3_squares(r11), r11
	add #10, r14
	mov.b @r14+, r10
	rla r10
	xor gf2_163_7_6_3_squares_2(r10), r15
	xor gf2_163_7_6_3_squares_3(r10), r11
	mov.b @r14+, r10
	rla r10
	xor gf2_163_7_6_3_squares_4(r10), r15
	mov r15, 0(r12)
	xor gf2_163_7_6_3_squares_5(r10), r11
	mov gf2_163_7_6_3_squares_3(r10), r15
	mov.b @r13+, r10
	rla r10
	xor gf2_163_7_6_3_squares(r10), r15
	mov.b @r13+, r10
	rla r10
	mov gf2_163_7_6_3_squares(r10), r10
	mov.b @r14+, r9
	rla r9
	xor gf2_163_7_6_3_squares_4(r9), r11
	mov r11, 2(r12)
	xor gf2_163_7_6_3_squares_5(r9), r15
	xor gf2_163_7_6_3_squares_3(r9), r10
	mov.b @r14+, r11
	rla r11
	xor gf2_163_7_6_3_squares_4(r11), r15
	xor gf2_163_7_6_3_squares_5(r11), r10
	mov gf2_163_7_6_3_squares_3(r11), r11
	mov.b @r13+, r9
	rla r9
	xor gf2_163_7_6_3_squares(r9), r11
	mov.b @r13+, r9
	rla r9
	mov r15, 4(r12)
	mov gf2_163_7_6_3_squares(r9), r15
	mov.b @r14+, r9
	rla r9
	xor gf2_163_7_6_3_squares_4(r9), r10
	xor gf2_163_7_6_3_squares_5(r9), r11
	xor gf2_163_7_6_3_squares_3(r9), r15
	mov.b @r14+, r9
	rla r9
	xor gf2_163_7_6_3_squares_4(r9), r11
	xor gf2_163_7_6_3_squares_5(r9), r15
	mov gf2_163_7_6_3_squares_3(r9), r9
	mov.b @r13+, r8
	rla r8
	xor gf2_163_7_6_3_squares(r8), r9
	mov.b @r13+, r8
	rla r8
	mov r10, 6(r12)
	mov gf2_163_7_6_3_squares(r8), r10
	mov.b @r14+, r8
	rla r8
	xor gf2_163_7_6_3_squares_4(r8), r15
	xor gf2_163_7_6_3_squares_5(r8), r9
	xor gf2_163_7_6_3_squares_3(r8), r10
	mov.b @r14+, r8
	rla r8
	xor gf2_163_7_6_3_squares_4(r8), r9
	mov r9, 12(r12)
	xor gf2_163_7_6_3_squares_5(r8), r10
	mov gf2_163_7_6_3_squares_3(r8), r9
	mov.b @r13+, r8
	rla r8
	xor gf2_163_7_6_3_squares(r8), r9
	mov.b @r13+, r8
	rla r8
	mov r11, 8(r12)
	mov gf2_163_7_6_3_squares(r8), r11
	mov.b @r14+, r8
	rla r8
	xor gf2_163_7_6_3_squares_4(r8), r10
	mov r10, 14(r12)
	xor gf2_163_7_6_3_squares_5(r8), r9
	xor gf2_163_7_6_3_squares_3(r8), r11
	mov.b @r14+, r10
	rla r10
	xor gf2_163_7_6_3_squares_4(r10), r9
	mov r9, 16(r12)
	xor gf2_163_7_6_3_squares_5(r10), r11
	mov gf2_163_7_6_3_squares_3(r10), r10
	mov.b @r13, r13
	rla r13
	mov r15, 10(r12)
	xor gf2_163_7_6_3_squares(r13), r10
	mov.b @r14, r13
	rla r13
	xor gf2_163_7_6_3_squares_6(r13), r11
	mov r11, 18(r12)
	xor gf2_163_7_6_3_squares_7(r13), r10
	and #7, r10
	mov r10, 20(r12)
	xor gf2_163_7_6_3_squares_8(r13), 0(r12)
	pop r10
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_same_value 10)
	pop r9
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_same_value 9)
	pop r8
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 8)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_sqr, . - gf2_163_7_6_3_sqr

/*
 * Each byte's square.
 */
	.section .rodata.gf2_163_7_6_3_squares,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_squares, @object
gf2_163_7_6_3_squares:
	.byte 0x00,0x00,0x01,0x00,0x04,0x00,0x05,0x00,0x10,0x00,0x11,0x00,0x14,0x00,0x15,0x00
	.byte 0x40,0x00,0x41,0x00,0x44,0x00,0x45,0x00,0x50,0x00,0x51,0x00,0x54,0x00,0x55,0x00
	.byte 0x00,0x01,0x01,0x01,0x04,0x01,0x05,0x01,0x10,0x01,0x11,0x01,0x14,0x01,0x15,0x01
	.byte 0x40,0x01,0x41,0x01,0x44,0x01,0x45,0x01,0x50,0x01,0x51,0x01,0x54,0x01,0x55,0x01
	.byte 0x00,0x04,0x01,0x04,0x04,0x04,0x05,0x04,0x10,0x04,0x11,0x04,0x14,0x04,0x15,0x04
	.byte 0x40,0x04,0x41,0x04,0x44,0x04,0x45,0x04,0x50,0x04,0x51,0x04,0x54,0x04,0x55,0x04
	.byte 0x00,0x05,0x01,0x05,0x04,0x05,0x05,0x05,0x10,0x05,0x11,0x05,0x14,0x05,0x15,0x05
	.byte 0x40,0x05,0x41,0x05,0x44,0x05,0x45,0x05,0x50,0x05,0x51,0x05,0x54,0x05,0x55,0x05
	.byte 0x00,0x10,0x01,0x10,0x04,0x10,0x05,0x10,0x10,0x10,0x11,0x10,0x14,0x10,0x15,0x10
	.byte 0x40,0x10,0x41,0x10,0x44,0x10,0x45,0x10,0x50,0x10,0x51,0x10,0x54,0x10,0x55,0x10
	.byte 0x00,0x11,0x01,0x11,0x04,0x11,0x05,0x11,0x10,0x11,0x11,0x11,0x14,0x11,0x15,0x11
	.byte 0x40,0x11,0x41,0x11,0x44,0x11,0x45,0x11,0x50,0x11,0x51,0x11,0x54,0x11,0x55,0x11
	.byte 0x00,0x14,0x01,0x14,0x04,0x14,0x05,0x14,0x10,0x14,0x11,0x14,0x14,0x14,0x15,0x14
	.byte 0x40,0x14,0x41,0x14,0x44,0x14,0x45,0x14,0x50,0x14,0x51,0x14,0x54,0x14,0x55,0x14
	.byte 0x00,0x15,0x01,0x15,0x04,0x15,0x05,0x15,0x10,0x15,0x11,0x15,0x14,0x15,0x15,0x15
	.byte 0x40,0x15,0x41,0x15,0x44,0x15,0x45,0x15,0x50,0x15,0x51,0x15,0x54,0x15,0x55,0x15
	.byte 0x00,0x40,0x01,0x40,0x04,0x40,0x05,0x40,0x10,0x40,0x11,0x40,0x14,0x40,0x15,0x40
	.byte 0x40,0x40,0x41,0x40,0x44,0x40,0x45,0x40,0x50,0x40,0x51,0x40,0x54,0x40,0x55,0x40
	.byte 0x00,0x41,0x01,0x41,0x04,0x41,0x05,0x41,0x10,0x41,0x11,0x41,0x14,0x41,0x15,0x41
	.byte 0x40,0x41,0x41,0x41,0x44,0x41,0x45,0x41,0x50,0x41,0x51,0x41,0x54,0x41,0x55,0x41
	.byte 0x00,0x44,0x01,0x44,0x04,0x44,0x05,0x44,0x10,0x44,0x11,0x44,0x14,0x44,0x15,0x44
	.byte 0x40,0x44,0x41,0x44,0x44,0x44,0x45,0x44,0x50,0x44,0x51,0x44,0x54,0x44,0x55,0x44
	.byte 0x00,0x45,0x01,0x45,0x04,0x45,0x05,0x45,0x10,0x45,0x11,0x45,0x14,0x45,0x15,0x45
	.byte 0x40,0x45,0x41,0x45,0x44,0x45,0x45,0x45,0x50,0x45,0x51,0x45,0x54,0x45,0x55,0x45
	.byte 0x00,0x50,0x01,0x50,0x04,0x50,0x05,0x50,0x10,0x50,0x11,0x50,0x14,0x50,0x15,0x50
	.byte 0x40,0x50,0x41,0x50,0x44,0x50,0x45,0x50,0x50,0x50,0x51,0x50,0x54,0x50,0x55,0x50
	.byte 0x00,0x51,0x01,0x51,0x04,0x51,0x05,0x51,0x10,0x51,0x11,0x51,0x14,0x51,0x15,0x51
	.byte 0x40,0x51,0x41,0x51,0x44,0x51,0x45,0x51,0x50,0x51,0x51,0x51,0x54,0x51,0x55,0x51
	.byte 0x00,0x54,0x01,0x54,0x04,0x54,0x05,0x54,0x10,0x54,0x11,0x54,0x14,0x54,0x15,0x54
	.byte 0x40,0x54,0x41,0x54,0x44,0x54,0x45,0x54,0x50,0x54,0x51,0x54,0x54,0x54,0x55,0x54
	.byte 0x00,0x55,0x01,0x55,0x04,0x55,0x05,0x55,0x10,0x55,0x11,0x55,0x14,0x55,0x15,0x55
	.byte 0x40,0x55,0x41,0x55,0x44,0x55,0x45,0x55,0x50,0x55,0x51,0x55,0x54,0x55,0x55,0x55
	.size gf2_163_7_6_3_squares, . - gf2_163_7_6_3_squares

/*
 * What each value of a byte adds to one word of the square.
 */
	.section .rodata.gf2_163_7_6_3_squares_2,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_squares_2, @object
gf2_163_7_6_3_squares_2:
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x92,0x01,0x92,0x01,0x92,0x01,0x92,0x01
	.byte 0x48,0x06,0x48,0x06,0x48,0x06,0x48,0x06,0xda,0x07,0xda,0x07,0xda,0x07,0xda,0x07
	.byte 0x20,0x19,0x20,0x19,0x20,0x19,0x20,0x19,0xb2,0x18,0xb2,0x18,0xb2,0x18,0xb2,0x18
	.byte 0x68,0x1f,0x68,0x1f,0x68,0x1f,0x68,0x1f,0xfa,0x1e,0xfa,0x1e,0xfa,0x1e,0xfa,0x1e
	.byte 0x80,0x64,0x80,0x64,0x80,0x64,0x80,0x64,0x12,0x65,0x12,0x65,0x12,0x65,0x12,0x65
	.byte 0xc8,0x62,0xc8,0x62,0xc8,0x62,0xc8,0x62,0x5a,0x63,0x5a,0x63,0x5a,0x63,0x5a,0x63
	.byte 0xa0,0x7d,0xa0,0x7d,0xa0,0x7d,0xa0,0x7d,0x32,0x7c,0x32,0x7c,0x32,0x7c,0x32,0x7c
	.byte 0xe8,0x7b,0xe8,0x7b,0xe8,0x7b,0xe8,0x7b,0x7a,0x7a,0x7a,0x7a,0x7a,0x7a,0x7a,0x7a
	.byte 0x00,0x92,0x00,0x92,0x00,0x92,0x00,0x92,0x92,0x93,0x92,0x93,0x92,0x93,0x92,0x93
	.byte 0x48,0x94,0x48,0x94,0x48,0x94,0x48,0x94,0xda,0x95,0xda,0x95,0xda,0x95,0xda,0x95
	.byte 0x20,0x8b,0x20,0x8b,0x20,0x8b,0x20,0x8b,0xb2,0x8a,0xb2,0x8a,0xb2,0x8a,0xb2,0x8a
	.byte 0x68,0x8d,0x68,0x8d,0x68,0x8d,0x68,0x8d,0xfa,0x8c,0xfa,0x8c,0xfa,0x8c,0xfa,0x8c
	.byte 0x80,0xf6,0x80,0xf6,0x80,0xf6,0x80,0xf6,0x12,0xf7,0x12,0xf7,0x12,0xf7,0x12,0xf7
	.byte 0xc8,0xf0,0xc8,0xf0,0xc8,0xf0,0xc8,0xf0,0x5a,0xf1,0x5a,0xf1,0x5a,0xf1,0x5a,0xf1
	.byte 0xa0,0xef,0xa0,0xef,0xa0,0xef,0xa0,0xef,0x32,0xee,0x32,0xee,0x32,0xee,0x32,0xee
	.byte 0xe8,0xe9,0xe8,0xe9,0xe8,0xe9,0xe8,0xe9,0x7a,0xe8,0x7a,0xe8,0x7a,0xe8,0x7a,0xe8
	.byte 0x00,0x48,0x00,0x48,0x00,0x48,0x00,0x48,0x92,0x49,0x92,0x49,0x92,0x49,0x92,0x49
	.byte 0x48,0x4e,0x48,0x4e,0x48,0x4e,0x48,0x4e,0xda,0x4f,0xda,0x4f,0xda,0x4f,0xda,0x4f
	.byte 0x20,0x51,0x20,0x51,0x20,0x51,0x20,0x51,0xb2,0x50,0xb2,0x50,0xb2,0x50,0xb2,0x50
	.byte 0x68,0x57,0x68,0x57,0x68,0x57,0x68,0x57,0xfa,0x56,0xfa,0x56,0xfa,0x56,0xfa,0x56
	.byte 0x80,0x2c,0x80,0x2c,0x80,0x2c,0x80,0x2c,0x12,0x2d,0x12,0x2d,0x12,0x2d,0x12,0x2d
	.byte 0xc8,0x2a,0xc8,0x2a,0xc8,0x2a,0xc8,0x2a,0x5a,0x2b,0x5a,0x2b,0x5a,0x2b,0x5a,0x2b
	.byte 0xa0,0x35,0xa0,0x35,0xa0,0x35,0xa0,0x35,0x32,0x34,0x32,0x34,0x32,0x34,0x32,0x34
	.byte 0xe8,0x33,0xe8,0x33,0xe8,0x33,0xe8,0x33,0x7a,0x32,0x7a,0x32,0x7a,0x32,0x7a,0x32
	.byte 0x00,0xda,0x00,0xda,0x00,0xda,0x00,0xda,0x92,0xdb,0x92,0xdb,0x92,0xdb,0x92,0xdb
	.byte 0x48,0xdc,0x48,0xdc,0x48,0xdc,0x48,0xdc,0xda,0xdd,0xda,0xdd,0xda,0xdd,0xda,0xdd
	.byte 0x20,0xc3,0x20,0xc3,0x20,0xc3,0x20,0xc3,0xb2,0xc2,0xb2,0xc2,0xb2,0xc2,0xb2,0xc2
	.byte 0x68,0xc5,0x68,0xc5,0x68,0xc5,0x68,0xc5,0xfa,0xc4,0xfa,0xc4,0xfa,0xc4,0xfa,0xc4
	.byte 0x80,0xbe,0x80,0xbe,0x80,0xbe,0x80,0xbe,0x12,0xbf,0x12,0xbf,0x12,0xbf,0x12,0xbf
	.byte 0xc8,0xb8,0xc8,0xb8,0xc8,0xb8,0xc8,0xb8,0x5a,0xb9,0x5a,0xb9,0x5a,0xb9,0x5a,0xb9
	.byte 0xa0,0xa7,0xa0,0xa7,0xa0,0xa7,0xa0,0xa7,0x32,0xa6,0x32,0xa6,0x32,0xa6,0x32,0xa6
	.byte 0xe8,0xa1,0xe8,0xa1,0xe8,0xa1,0xe8,0xa1,0x7a,0xa0,0x7a,0xa0,0x7a,0xa0,0x7a,0xa0
	.size gf2_163_7_6_3_squares_2, . - gf2_163_7_6_3_squares_2

/*
 * Bits 16 to 31 of each byte's square times x^4+x^3+1.
 */
	.section .rodata.gf2_163_7_6_3_squares_3,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_squares_3, @object
gf2_163_7_6_3_squares_3:
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00
	.byte 0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00
	.byte 0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00
	.byte 0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00
	.byte 0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00
	.byte 0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00
	.byte 0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00
	.byte 0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00,0x01,0x00
	.byte 0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00
	.byte 0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00
	.byte 0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00
	.byte 0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00
	.byte 0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00
	.byte 0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00
	.byte 0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00
	.byte 0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00,0x06,0x00
	.byte 0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00
	.byte 0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00
	.byte 0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00
	.byte 0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00
	.byte 0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00
	.byte 0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00
	.byte 0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00
	.byte 0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00,0x07,0x00
	.size gf2_163_7_6_3_squares_3, . - gf2_163_7_6_3_squares_3

/*
 * Bits 0 to 15 of each byte's square times x^20+x^19+x^16+x^13.
 */
	.section .rodata.gf2_163_7_6_3_squares_4,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_squares_4, @object
gf2_163_7_6_3_squares_4:
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.size gf2_163_7_6_3_squares_4, . - gf2_163_7_6_3_squares_4

/*
 * Bits 16 to 31 of each byte's square times x^20+x^19+x^16+x^13.
 */
	.section .rodata.gf2_163_7_6_3_squares_5,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_squares_5, @object
gf2_163_7_6_3_squares_5:
	.byte 0x00,0x00,0x19,0x00,0x64,0x00,0x7d,0x00,0x92,0x01,0x8b,0x01,0xf6,0x01,0xef,0x01
	.byte 0x48,0x06,0x51,0x06,0x2c,0x06,0x35,0x06,0xda,0x07,0xc3,0x07,0xbe,0x07,0xa7,0x07
	.byte 0x20,0x19,0x39,0x19,0x44,0x19,0x5d,0x19,0xb2,0x18,0xab,0x18,0xd6,0x18,0xcf,0x18
	.byte 0x68,0x1f,0x71,0x1f,0x0c,0x1f,0x15,0x1f,0xfa,0x1e,0xe3,0x1e,0x9e,0x1e,0x87,0x1e
	.byte 0x80,0x64,0x99,0x64,0xe4,0x64,0xfd,0x64,0x12,0x65,0x0b,0x65,0x76,0x65,0x6f,0x65
	.byte 0xc8,0x62,0xd1,0x62,0xac,0x62,0xb5,0x62,0x5a,0x63,0x43,0x63,0x3e,0x63,0x27,0x63
	.byte 0xa0,0x7d,0xb9,0x7d,0xc4,0x7d,0xdd,0x7d,0x32,0x7c,0x2b,0x7c,0x56,0x7c,0x4f,0x7c
	.byte 0xe8,0x7b,0xf1,0x7b,0x8c,0x7b,0x95,0x7b,0x7a,0x7a,0x63,0x7a,0x1e,0x7a,0x07,0x7a
	.byte 0x00,0x92,0x19,0x92,0x64,0x92,0x7d,0x92,0x92,0x93,0x8b,0x93,0xf6,0x93,0xef,0x93
	.byte 0x48,0x94,0x51,0x94,0x2c,0x94,0x35,0x94,0xda,0x95,0xc3,0x95,0xbe,0x95,0xa7,0x95
	.byte 0x20,0x8b,0x39,0x8b,0x44,0x8b,0x5d,0x8b,0xb2,0x8a,0xab,0x8a,0xd6,0x8a,0xcf,0x8a
	.byte 0x68,0x8d,0x71,0x8d,0x0c,0x8d,0x15,0x8d,0xfa,0x8c,0xe3,0x8c,0x9e,0x8c,0x87,0x8c
	.byte 0x80,0xf6,0x99,0xf6,0xe4,0xf6,0xfd,0xf6,0x12,0xf7,0x0b,0xf7,0x76,0xf7,0x6f,0xf7
	.byte 0xc8,0xf0,0xd1,0xf0,0xac,0xf0,0xb5,0xf0,0x5a,0xf1,0x43,0xf1,0x3e,0xf1,0x27,0xf1
	.byte 0xa0,0xef,0xb9,0xef,0xc4,0xef,0xdd,0xef,0x32,0xee,0x2b,0xee,0x56,0xee,0x4f,0xee
	.byte 0xe8,0xe9,0xf1,0xe9,0x8c,0xe9,0x95,0xe9,0x7a,0xe8,0x63,0xe8,0x1e,0xe8,0x07,0xe8
	.byte 0x00,0x48,0x19,0x48,0x64,0x48,0x7d,0x48,0x92,0x49,0x8b,0x49,0xf6,0x49,0xef,0x49
	.byte 0x48,0x4e,0x51,0x4e,0x2c,0x4e,0x35,0x4e,0xda,0x4f,0xc3,0x4f,0xbe,0x4f,0xa7,0x4f
	.byte 0x20,0x51,0x39,0x51,0x44,0x51,0x5d,0x51,0xb2,0x50,0xab,0x50,0xd6,0x50,0xcf,0x50
	.byte 0x68,0x57,0x71,0x57,0x0c,0x57,0x15,0x57,0xfa,0x56,0xe3,0x56,0x9e,0x56,0x87,0x56
	.byte 0x80,0x2c,0x99,0x2c,0xe4,0x2c,0xfd,0x2c,0x12,0x2d,0x0b,0x2d,0x76,0x2d,0x6f,0x2d
	.byte 0xc8,0x2a,0xd1,0x2a,0xac,0x2a,0xb5,0x2a,0x5a,0x2b,0x43,0x2b,0x3e,0x2b,0x27,0x2b
	.byte 0xa0,0x35,0xb9,0x35,0xc4,0x35,0xdd,0x35,0x32,0x34,0x2b,0x34,0x56,0x34,0x4f,0x34
	.byte 0xe8,0x33,0xf1,0x33,0x8c,0x33,0x95,0x33,0x7a,0x32,0x63,0x32,0x1e,0x32,0x07,0x32
	.byte 0x00,0xda,0x19,0xda,0x64,0xda,0x7d,0xda,0x92,0xdb,0x8b,0xdb,0xf6,0xdb,0xef,0xdb
	.byte 0x48,0xdc,0x51,0xdc,0x2c,0xdc,0x35,0xdc,0xda,0xdd,0xc3,0xdd,0xbe,0xdd,0xa7,0xdd
	.byte 0x20,0xc3,0x39,0xc3,0x44,0xc3,0x5d,0xc3,0xb2,0xc2,0xab,0xc2,0xd6,0xc2,0xcf,0xc2
	.byte 0x68,0xc5,0x71,0xc5,0x0c,0xc5,0x15,0xc5,0xfa,0xc4,0xe3,0xc4,0x9e,0xc4,0x87,0xc4
	.byte 0x80,0xbe,0x99,0xbe,0xe4,0xbe,0xfd,0xbe,0x12,0xbf,0x0b,0xbf,0x76,0xbf,0x6f,0xbf
	.byte 0xc8,0xb8,0xd1,0xb8,0xac,0xb8,0xb5,0xb8,0x5a,0xb9,0x43,0xb9,0x3e,0xb9,0x27,0xb9
	.byte 0xa0,0xa7,0xb9,0xa7,0xc4,0xa7,0xdd,0xa7,0x32,0xa6,0x2b,0xa6,0x56,0xa6,0x4f,0xa6
	.byte 0xe8,0xa1,0xf1,0xa1,0x8c,0xa1,0x95,0xa1,0x7a,0xa0,0x63,0xa0,0x1e,0xa0,0x07,0xa0
	.size gf2_163_7_6_3_squares_5, . - gf2_163_7_6_3_squares_5

/*
 * What each value of a byte adds to one word of the square.
 */
	.section .rodata.gf2_163_7_6_3_squares_6,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_squares_6, @object
gf2_163_7_6_3_squares_6:
	.byte 0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0,0x00,0x00,0x00,0x20,0x00,0x80,0x00,0xa0
	.size gf2_163_7_6_3_squares_6, . - gf2_163_7_6_3_squares_6

/*
 * What each value of a byte adds to one word of the square.
 */
	.section .rodata.gf2_163_7_6_3_squares_7,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_squares_7, @object
gf2_163_7_6_3_squares_7:
	.byte 0x00,0x00,0x19,0x00,0x64,0x00,0x7d,0x00,0x92,0x01,0x8b,0x01,0xf6,0x01,0xef,0x01
	.size gf2_163_7_6_3_squares_7, . - gf2_163_7_6_3_squares_7

/*
 * What each value of a byte adds to one word of the square.
 */
	.section .rodata.gf2_163_7_6_3_squares_8,"a",@progbits
	.balign 2
	.type gf2_163_7_6_3_squares_8, @object
gf2_163_7_6_3_squares_8:
	.byte 0x00,0x00,0x5b,0x01,0x6c,0x05,0x37,0x04,0x22,0x14,0x79,0x15,0x4e,0x11,0x15,0x10
	.size gf2_163_7_6_3_squares_8, . - gf2_163_7_6_3_squares_8

/*
 * void gf2_163_7_6_3_inv(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a);
 * r = 1 / a mod f, and 0 gives 0. r may be a.
 * Bounds: r and a have a degree under 163.
 * itoh-tsujii: a chain of sqr and mul.
 * 71301 cycles by static count, 466 bytes of stack.
 * B(k) = a^(2^k - 1). The frame holds B(k) and its squares.
 * Registers: it takes r in r12 and a in r13. It may change sp and r11-r15.
 */
	.section .text.gf2_163_7_6_3_inv,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_inv
	.type gf2_163_7_6_3_inv, @function
gf2_163_7_6_3_inv:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r10
	/* B(2) = B(1)^(2^1) * B(1) */
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 10, -4)
	push r12
	CFI(.cfi_def_cfa_offset 6)
	push r13
	CFI(.cfi_def_cfa_offset 8)
	mov sp, r12
	sub #22, r12
	sub #44, sp
	CFI(.cfi_def_cfa_offset 52)
	call #gf2_163_7_6_3_sqr
	mov sp, r12
	mov sp, r13
	add #22, r13
	mov 44(sp), r14
	call #gf2_163_7_6_3_mul
	/* B(4) = B(2)^(2^2) * B(2) */
	mov sp, r12
	add #22, r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	mov sp, r12
	add #22, r12
	mov sp, r13
	add #22, r13
	call #gf2_163_7_6_3_sqr
	mov sp, r12
	mov sp, r13
	add #22, r13
	mov sp, r14
	call #gf2_163_7_6_3_mul
	/* B(5) = B(4)^2 * a */
	mov sp, r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	mov sp, r12
	mov sp, r13
	mov 44(sp), r14
	call #gf2_163_7_6_3_mul
	/* B(10) = B(5)^(2^5) * B(5) */
	mov sp, r12
	add #22, r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	mov #4, r10
.Linv.square1:
	mov sp, r12
	add #22, r12
	mov sp, r13
	add #22, r13
	call #gf2_163_7_6_3_sqr
	sub #1, r10
	jne .Linv.square1
	mov sp, r12
	mov sp, r13
	add #22, r13
	mov sp, r14
	call #gf2_163_7_6_3_mul
	/* B(20) = B(10)^(2^10) * B(10) */
	mov sp, r12
	add #22, r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	mov #9, r10
.Linv.square2:
	mov sp, r12
	add #22, r12
	mov sp, r13
	add #22, r13
	call #gf2_163_7_6_3_sqr
	sub #1, r10
	jne .Linv.square2
	mov sp, r12
	mov sp, r13
	add #22, r13
	mov sp, r14
	call #gf2_163_7_6_3_mul
	/* B(40) = B(20)^(2^20) * B(20) */
	mov sp, r12
	add #22, r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	mov #19, r10
.Linv.square3:
	mov sp, r12
	add #22, r12
	mov sp, r13
	add #22, r13
	call #gf2_163_7_6_3_sqr
	sub #1, r10
	jne .Linv.square3
	mov sp, r12
	mov sp, r13
	add #22, r13
	mov sp, r14
	call #gf2_163_7_6_3_mul
	/* B(80) = B(40)^(2^40) * B(40) */
	mov sp, r12
	add #22, r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	mov #39, r10
.Linv.square4:
	mov sp, r12
	add #22, r12
	mov sp, r13
	add #22, r13
	call #gf2_163_7_6_3_sqr
	sub #1, r10
	jne .Linv.square4
	mov sp, r12
	mov sp, r13
	add #22, r13
	mov sp, r14
	call #gf2_163_7_6_3_mul
	/* B(81) = B(80)^2 * a */
	mov sp, r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	mov sp, r12
	mov sp, r13
	mov 44(sp), r14
	call #gf2_163_7_6_3_mul
	/* B(162) = B(81)^(2^81) * B(81) */
	mov sp, r12
	add #22, r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	mov #80, r10
.Linv.square5:
	mov sp, r12
	add #22, r12
	mov sp, r13
	add #22, r13
	call #gf2_163_7_6_3_sqr
	sub #1, r10
	jne .Linv.square5
	mov sp, r12
	mov sp, r13
	add #22, r13
	mov sp, r14
	call #gf2_163_7_6_3_mul
	/* r = B(162)^2 */
	mov 46(sp), r12
	mov sp, r13
	call #gf2_163_7_6_3_sqr
	/* leave */
	add #48, sp
	CFI(.cfi_def_cfa_offset 4)
	pop r10
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 10)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_inv, . - gf2_163_7_6_3_inv

/*
 * void gf2_163_7_6_3_mul_wide(gf2_163_7_6_3_wide_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b);
 * r = a * b, not reduced. r must not overlap an input.
 * Bounds: r has twice an element's words; a and b have a degree under 163.
 * row-lopez-dahab: López-Dahab by rows on 176-bit blocks.
 * 2730 cycles by static count, 414 bytes of stack.
 * Registers: it takes r in r12, a in r13 and b in r14. It may change sp and r11-r15.
 */
	.section .text.gf2_163_7_6_3_mul_wide,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_mul_wide
	.type gf2_163_7_6_3_mul_wide, @function
gf2_163_7_6_3_mul_wide:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r4
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 4, -4)
	push r5
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_offset 5, -6)
	push r6
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_offset 6, -8)
	push r7
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_offset 7, -10)
	push r8
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_offset 8, -12)
	push r9
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_offset 9, -14)
	push r10
	/* the multiples of b[0..10] */
	CFI(.cfi_def_cfa_offset 16)
	CFI(.cfi_offset 10, -16)
	mov @r14+, r15
	mov @r14+, r11
	mov @r14+, r10
	mov @r14+, r9
	mov @r14+, r8
	mov @r14+, r7
	mov @r14+, r6
	mov @r14+, r5
	mov @r14+, r4
	push r12
	CFI(.cfi_def_cfa_offset 18)
	mov @r14+, r12
	mov @r14, r14
	sub #44, sp
	CFI(.cfi_def_cfa_offset 62)
	push r14
	CFI(.cfi_def_cfa_offset 64)
	push r12
	CFI(.cfi_def_cfa_offset 66)
	push r4
	CFI(.cfi_def_cfa_offset 68)
	push r5
	CFI(.cfi_def_cfa_offset 70)
	push r6
	CFI(.cfi_def_cfa_offset 72)
	push r7
	CFI(.cfi_def_cfa_offset 74)
	push r8
	CFI(.cfi_def_cfa_offset 76)
	push r9
	CFI(.cfi_def_cfa_offset 78)
	push r10
	CFI(.cfi_def_cfa_offset 80)
	push r11
	CFI(.cfi_def_cfa_offset 82)
	push r15
	CFI(.cfi_def_cfa_offset 84)
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	push r14
	CFI(.cfi_def_cfa_offset 86)
	push r12
	CFI(.cfi_def_cfa_offset 88)
	push r4
	CFI(.cfi_def_cfa_offset 90)
	push r5
	CFI(.cfi_def_cfa_offset 92)
	push r6
	CFI(.cfi_def_cfa_offset 94)
	push r7
	CFI(.cfi_def_cfa_offset 96)
	push r8
	CFI(.cfi_def_cfa_offset 98)
	push r9
	CFI(.cfi_def_cfa_offset 100)
	push r10
	CFI(.cfi_def_cfa_offset 102)
	push r11
	CFI(.cfi_def_cfa_offset 104)
	push r15
	CFI(.cfi_def_cfa_offset 106)
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	push r14
	CFI(.cfi_def_cfa_offset 108)
	push r12
	CFI(.cfi_def_cfa_offset 110)
	push r4
	CFI(.cfi_def_cfa_offset 112)
	push r5
	CFI(.cfi_def_cfa_offset 114)
	push r6
	CFI(.cfi_def_cfa_offset 116)
	push r7
	CFI(.cfi_def_cfa_offset 118)
	push r8
	CFI(.cfi_def_cfa_offset 120)
	push r9
	CFI(.cfi_def_cfa_offset 122)
	push r10
	CFI(.cfi_def_cfa_offset 124)
	push r11
	CFI(.cfi_def_cfa_offset 126)
	push r15
	CFI(.cfi_def_cfa_offset 128)
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r14
	push r14
	CFI(.cfi_def_cfa_offset 130)
	push r12
	CFI(.cfi_def_cfa_offset 132)
	push r4
	CFI(.cfi_def_cfa_offset 134)
	push r5
	CFI(.cfi_def_cfa_offset 136)
	push r6
	CFI(.cfi_def_cfa_offset 138)
	push r7
	CFI(.cfi_def_cfa_offset 140)
	push r8
	CFI(.cfi_def_cfa_offset 142)
	push r9
	CFI(.cfi_def_cfa_offset 144)
	push r10
	CFI(.cfi_def_cfa_offset 146)
	push r11
	CFI(.cfi_def_cfa_offset 148)
	push r15
	CFI(.cfi_def_cfa_offset 150)
	mov r13, 130(sp)
	mov sp, r13
	add #22, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 152)
	push r12
	CFI(.cfi_def_cfa_offset 154)
	push r4
	CFI(.cfi_def_cfa_offset 156)
	push r5
	CFI(.cfi_def_cfa_offset 158)
	push r6
	CFI(.cfi_def_cfa_offset 160)
	push r7
	CFI(.cfi_def_cfa_offset 162)
	push r8
	CFI(.cfi_def_cfa_offset 164)
	push r9
	CFI(.cfi_def_cfa_offset 166)
	push r10
	CFI(.cfi_def_cfa_offset 168)
	push r11
	CFI(.cfi_def_cfa_offset 170)
	push r15
	CFI(.cfi_def_cfa_offset 172)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 174)
	push r12
	CFI(.cfi_def_cfa_offset 176)
	push r4
	CFI(.cfi_def_cfa_offset 178)
	push r5
	CFI(.cfi_def_cfa_offset 180)
	push r6
	CFI(.cfi_def_cfa_offset 182)
	push r7
	CFI(.cfi_def_cfa_offset 184)
	push r8
	CFI(.cfi_def_cfa_offset 186)
	push r9
	CFI(.cfi_def_cfa_offset 188)
	push r10
	CFI(.cfi_def_cfa_offset 190)
	push r11
	CFI(.cfi_def_cfa_offset 192)
	push r15
	CFI(.cfi_def_cfa_offset 194)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r14
	push r14
	CFI(.cfi_def_cfa_offset 196)
	push r12
	CFI(.cfi_def_cfa_offset 198)
	push r4
	CFI(.cfi_def_cfa_offset 200)
	push r5
	CFI(.cfi_def_cfa_offset 202)
	push r6
	CFI(.cfi_def_cfa_offset 204)
	push r7
	CFI(.cfi_def_cfa_offset 206)
	push r8
	CFI(.cfi_def_cfa_offset 208)
	push r9
	CFI(.cfi_def_cfa_offset 210)
	push r10
	CFI(.cfi_def_cfa_offset 212)
	push r11
	CFI(.cfi_def_cfa_offset 214)
	push r15
	CFI(.cfi_def_cfa_offset 216)
	sub #108, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 218)
	push r12
	CFI(.cfi_def_cfa_offset 220)
	push r4
	CFI(.cfi_def_cfa_offset 222)
	push r5
	CFI(.cfi_def_cfa_offset 224)
	push r6
	CFI(.cfi_def_cfa_offset 226)
	push r7
	CFI(.cfi_def_cfa_offset 228)
	push r8
	CFI(.cfi_def_cfa_offset 230)
	push r9
	CFI(.cfi_def_cfa_offset 232)
	push r10
	CFI(.cfi_def_cfa_offset 234)
	push r11
	CFI(.cfi_def_cfa_offset 236)
	push r15
	CFI(.cfi_def_cfa_offset 238)
	add #22, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 240)
	push r12
	CFI(.cfi_def_cfa_offset 242)
	push r4
	CFI(.cfi_def_cfa_offset 244)
	push r5
	CFI(.cfi_def_cfa_offset 246)
	push r6
	CFI(.cfi_def_cfa_offset 248)
	push r7
	CFI(.cfi_def_cfa_offset 250)
	push r8
	CFI(.cfi_def_cfa_offset 252)
	push r9
	CFI(.cfi_def_cfa_offset 254)
	push r10
	CFI(.cfi_def_cfa_offset 256)
	push r11
	CFI(.cfi_def_cfa_offset 258)
	push r15
	CFI(.cfi_def_cfa_offset 260)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r14
	push r14
	CFI(.cfi_def_cfa_offset 262)
	push r12
	CFI(.cfi_def_cfa_offset 264)
	push r4
	CFI(.cfi_def_cfa_offset 266)
	push r5
	CFI(.cfi_def_cfa_offset 268)
	push r6
	CFI(.cfi_def_cfa_offset 270)
	push r7
	CFI(.cfi_def_cfa_offset 272)
	push r8
	CFI(.cfi_def_cfa_offset 274)
	push r9
	CFI(.cfi_def_cfa_offset 276)
	push r10
	CFI(.cfi_def_cfa_offset 278)
	push r11
	CFI(.cfi_def_cfa_offset 280)
	push r15
	CFI(.cfi_def_cfa_offset 282)
	sub #64, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 284)
	push r12
	CFI(.cfi_def_cfa_offset 286)
	push r4
	CFI(.cfi_def_cfa_offset 288)
	push r5
	CFI(.cfi_def_cfa_offset 290)
	push r6
	CFI(.cfi_def_cfa_offset 292)
	push r7
	CFI(.cfi_def_cfa_offset 294)
	push r8
	CFI(.cfi_def_cfa_offset 296)
	push r9
	CFI(.cfi_def_cfa_offset 298)
	push r10
	CFI(.cfi_def_cfa_offset 300)
	push r11
	CFI(.cfi_def_cfa_offset 302)
	push r15
	CFI(.cfi_def_cfa_offset 304)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 306)
	push r12
	CFI(.cfi_def_cfa_offset 308)
	push r4
	CFI(.cfi_def_cfa_offset 310)
	push r5
	CFI(.cfi_def_cfa_offset 312)
	push r6
	CFI(.cfi_def_cfa_offset 314)
	push r7
	CFI(.cfi_def_cfa_offset 316)
	push r8
	CFI(.cfi_def_cfa_offset 318)
	push r9
	CFI(.cfi_def_cfa_offset 320)
	push r10
	CFI(.cfi_def_cfa_offset 322)
	push r11
	CFI(.cfi_def_cfa_offset 324)
	push r15
	CFI(.cfi_def_cfa_offset 326)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r14
	push r14
	CFI(.cfi_def_cfa_offset 328)
	push r12
	CFI(.cfi_def_cfa_offset 330)
	push r4
	CFI(.cfi_def_cfa_offset 332)
	push r5
	CFI(.cfi_def_cfa_offset 334)
	push r6
	CFI(.cfi_def_cfa_offset 336)
	push r7
	CFI(.cfi_def_cfa_offset 338)
	push r8
	CFI(.cfi_def_cfa_offset 340)
	push r9
	CFI(.cfi_def_cfa_offset 342)
	push r10
	CFI(.cfi_def_cfa_offset 344)
	push r11
	CFI(.cfi_def_cfa_offset 346)
	push r15
	CFI(.cfi_def_cfa_offset 348)
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r14
	push r14
	CFI(.cfi_def_cfa_offset 350)
	push r12
	CFI(.cfi_def_cfa_offset 352)
	push r4
	CFI(.cfi_def_cfa_offset 354)
	push r5
	CFI(.cfi_def_cfa_offset 356)
	push r6
	CFI(.cfi_def_cfa_offset 358)
	push r7
	CFI(.cfi_def_cfa_offset 360)
	push r8
	CFI(.cfi_def_cfa_offset 362)
	push r9
	CFI(.cfi_def_cfa_offset 364)
	push r10
	CFI(.cfi_def_cfa_offset 366)
	push r11
	CFI(.cfi_def_cfa_offset 368)
	push r15
	CFI(.cfi_def_cfa_offset 370)
	sub #108, r13
	xor @r13+, r15
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r14
	push r14
	CFI(.cfi_def_cfa_offset 372)
	push r12
	CFI(.cfi_def_cfa_offset 374)
	push r4
	CFI(.cfi_def_cfa_offset 376)
	push r5
	CFI(.cfi_def_cfa_offset 378)
	push r6
	CFI(.cfi_def_cfa_offset 380)
	push r7
	CFI(.cfi_def_cfa_offset 382)
	push r8
	CFI(.cfi_def_cfa_offset 384)
	push r9
	CFI(.cfi_def_cfa_offset 386)
	push r10
	CFI(.cfi_def_cfa_offset 388)
	push r11
	CFI(.cfi_def_cfa_offset 390)
	push r15
	CFI(.cfi_def_cfa_offset 392)
	push #0
	CFI(.cfi_def_cfa_offset 394)
	push #0
	CFI(.cfi_def_cfa_offset 396)
	push #0
	CFI(.cfi_def_cfa_offset 398)
	push #0
	CFI(.cfi_def_cfa_offset 400)
	push #0
	CFI(.cfi_def_cfa_offset 402)
	push #0
	CFI(.cfi_def_cfa_offset 404)
	push #0
	CFI(.cfi_def_cfa_offset 406)
	push #0
	CFI(.cfi_def_cfa_offset 408)
	push #0
	CFI(.cfi_def_cfa_offset 410)
	push #0
	CFI(.cfi_def_cfa_offset 412)
	push #0
	/* the digit at bit 9 of each word */
	CFI(.cfi_def_cfa_offset 414)
	mov 394(sp), r12
	mov.b 19(r12), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add sp, r13
	mov 20(r13), r14
	mov @r13+, r15
	mov @r13+, r11
	mov @r13+, r10
	mov @r13+, r9
	mov @r13+, r8
	mov @r13+, r7
	mov @r13+, r6
	mov @r13+, r5
	mov @r13+, r4
	mov @r13, r13
	mov r14, 392(sp)
	mov.b 17(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r13
	mov r13, 390(sp)
	mov @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14, r4
	mov.b 15(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r4
	mov r4, 388(sp)
	mov @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14, r5
	mov.b 13(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r5
	mov r5, 386(sp)
	mov @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14, r6
	mov.b 11(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r6
	mov r6, 384(sp)
	mov @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14, r7
	mov.b 9(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r7
	mov r7, 382(sp)
	mov @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14, r8
	mov.b 7(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r8
	mov r8, 380(sp)
	mov @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14, r9
	mov.b 5(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r9
	mov r9, 378(sp)
	mov @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	xor @r14, r10
	mov.b 3(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r10
	mov r10, 376(sp)
	mov @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14, r11
	mov.b 1(r12), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add sp, r14
	xor 20(r14), r11
	mov r11, 374(sp)
	mov @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14, r15
	rla r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	rlc r15
	mov #0, r14
	rlc r14
	/* the digit at bit 8 of each word */
	mov.b 1(r12), r12
	mov.b gf2_163_7_6_3_rows_2(r12), r12
	rla r12
	add sp, r12
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r15
	xor @r12, r14
	mov 394(sp), r12
	mov r11, 372(sp)
	mov.b 3(r12), r11
	mov.b gf2_163_7_6_3_rows_2(r11), r11
	rla r11
	add sp, r11
	xor @r11+, r10
	xor @r11+, r9
	xor @r11+, r8
	xor @r11+, r7
	xor @r11+, r6
	xor @r11+, r5
	xor @r11+, r4
	xor @r11+, r13
	xor @r11+, r15
	xor @r11+, r14
	mov @r11, r11
	mov r10, 370(sp)
	mov.b 5(r12), r10
	mov.b gf2_163_7_6_3_rows_2(r10), r10
	rla r10
	add sp, r10
	xor @r10+, r9
	xor @r10+, r8
	xor @r10+, r7
	xor @r10+, r6
	xor @r10+, r5
	xor @r10+, r4
	xor @r10+, r13
	xor @r10+, r15
	xor @r10+, r14
	xor @r10+, r11
	mov @r10, r10
	mov r9, 368(sp)
	mov.b 7(r12), r9
	mov.b gf2_163_7_6_3_rows_2(r9), r9
	rla r9
	add sp, r9
	xor @r9+, r8
	xor @r9+, r7
	xor @r9+, r6
	xor @r9+, r5
	xor @r9+, r4
	xor @r9+, r13
	xor @r9+, r15
	xor @r9+, r14
	xor @r9+, r11
	xor @r9+, r10
	mov @r9, r9
	mov r8, 366(sp)
	mov.b 9(r12), r8
	mov.b gf2_163_7_6_3_rows_2(r8), r8
	rla r8
	add sp, r8
	xor @r8+, r7
	xor @r8+, r6
	xor @r8+, r5
	xor @r8+, r4
	xor @r8+, r13
	xor @r8+, r15
	xor @r8+, r14
	xor @r8+, r11
	xor @r8+, r10
	xor @r8+, r9
	mov @r8, r8
	mov r7, 364(sp)
	mov.b 11(r12), r7
	mov.b gf2_163_7_6_3_rows_2(r7), r7
	rla r7
	add sp, r7
	xor @r7+, r6
	xor @r7+, r5
	xor @r7+, r4
	xor @r7+, r13
	xor @r7+, r15
	xor @r7+, r14
	xor @r7+, r11
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	mov @r7, r7
	mov r6, 362(sp)
	mov.b 13(r12), r6
	mov.b gf2_163_7_6_3_rows_2(r6), r6
	rla r6
	add sp, r6
	xor @r6+, r5
	xor @r6+, r4
	xor @r6+, r13
	xor @r6+, r15
	xor @r6+, r14
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	xor @r6+, r7
	mov @r6, r6
	mov r5, 360(sp)
	mov.b 15(r12), r5
	mov.b gf2_163_7_6_3_rows_2(r5), r5
	rla r5
	add sp, r5
	xor @r5+, r4
	xor @r5+, r13
	xor @r5+, r15
	xor @r5+, r14
	xor @r5+, r11
	xor @r5+, r10
	xor @r5+, r9
	xor @r5+, r8
	xor @r5+, r7
	xor @r5+, r6
	mov @r5, r5
	mov r4, 358(sp)
	mov.b 17(r12), r4
	mov.b gf2_163_7_6_3_rows_2(r4), r4
	rla r4
	add sp, r4
	xor @r4+, r13
	xor @r4+, r15
	xor @r4+, r14
	xor @r4+, r11
	xor @r4+, r10
	xor @r4+, r9
	xor @r4+, r8
	xor @r4+, r7
	xor @r4+, r6
	xor @r4+, r5
	mov @r4, r4
	mov r13, 356(sp)
	mov.b 19(r12), r13
	mov.b gf2_163_7_6_3_rows_2(r13), r13
	rla r13
	add sp, r13
	xor @r13+, r15
	xor @r13+, r14
	xor @r13+, r11
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	mov @r13, r13
	rra r13
	rrc r4
	rrc r5
	rrc r6
	rrc r7
	rrc r8
	rrc r9
	rrc r10
	rrc r11
	rrc r14
	mov r15, 354(sp)
	mov #0, r15
	rrc r15
	xor 374(sp), r14
	xor 376(sp), r11
	xor 378(sp), r10
	xor 380(sp), r9
	xor 382(sp), r8
	xor 384(sp), r7
	xor 386(sp), r6
	xor 388(sp), r5
	xor 390(sp), r4
	xor 392(sp), r13
	mov r13, r12
	swpb r12
	mov.b r12, r12
	xor.b r4, r13
	xor r4, r13
	swpb r13
	xor.b r5, r4
	xor r5, r4
	swpb r4
	xor.b r6, r5
	xor r6, r5
	swpb r5
	xor.b r7, r6
	xor r7, r6
	swpb r6
	xor.b r8, r7
	xor r8, r7
	swpb r7
	xor.b r9, r8
	xor r9, r8
	swpb r8
	xor.b r10, r9
	xor r10, r9
	swpb r9
	xor.b r11, r10
	xor r11, r10
	swpb r10
	xor.b r14, r11
	xor r14, r11
	swpb r11
	xor.b r15, r14
	xor r15, r14
	swpb r14
	/* the digit at bit 1 of each word */
	mov 394(sp), r15
	mov.b 20(r15), r15
	mov.b gf2_163_7_6_3_rows(r15), r15
	rla r15
	add sp, r15
	xor 20(r15), r12
	xor @r15+, r14
	xor @r15+, r11
	xor @r15+, r10
	xor @r15+, r9
	xor @r15+, r8
	xor @r15+, r7
	xor @r15+, r6
	xor @r15+, r5
	xor @r15+, r4
	xor @r15, r13
	mov 394(sp), r15
	mov r12, 392(sp)
	mov.b 18(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r13
	mov r13, 390(sp)
	mov @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12, r4
	mov.b 16(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r4
	mov r4, 388(sp)
	mov @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12, r5
	mov.b 14(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r5
	mov r5, 386(sp)
	mov @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12, r6
	mov.b 12(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r6
	mov r6, 384(sp)
	mov @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12, r7
	mov.b 10(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r7
	mov r7, 382(sp)
	mov @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12, r8
	mov.b 8(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r8
	mov r8, 380(sp)
	mov @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12+, r10
	xor @r12, r9
	mov.b 6(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r9
	mov r9, 378(sp)
	mov @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12+, r11
	xor @r12, r10
	mov.b 4(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r10
	mov r10, 376(sp)
	mov @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12+, r14
	xor @r12, r11
	mov.b 2(r15), r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r11
	mov r11, 374(sp)
	mov @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	xor @r12, r14
	mov.b @r15, r12
	mov.b gf2_163_7_6_3_rows(r12), r12
	rla r12
	add sp, r12
	xor 20(r12), r14
	mov @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12, r13
	rla r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	rlc r14
	mov #0, r12
	rlc r12
	mov r12, 352(sp)
	mov 354(sp), r12
	swpb r12
	mov.b r12, r12
	xor r12, r14
	mov 356(sp), r12
	mov r14, 356(sp)
	mov 354(sp), r14
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r13
	mov 358(sp), r14
	xor.b r14, r12
	xor r14, r12
	swpb r12
	xor r12, r4
	mov 360(sp), r12
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r5
	mov 362(sp), r14
	xor.b r14, r12
	xor r14, r12
	swpb r12
	xor r12, r6
	mov 364(sp), r12
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r7
	mov 366(sp), r14
	xor.b r14, r12
	xor r14, r12
	swpb r12
	xor r12, r8
	mov 368(sp), r12
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r9
	mov 370(sp), r14
	xor.b r14, r12
	xor r14, r12
	swpb r12
	xor r12, r10
	mov 372(sp), r12
	xor.b r12, r14
	xor r12, r14
	swpb r14
	xor r14, r11
	mov.b r12, r12
	swpb r12
	xor r12, r15
	/* the digit at bit 0 of each word */
	mov 394(sp), r12
	mov.b @r12+, r14
	mov.b gf2_163_7_6_3_rows_2(r14), r14
	rla r14
	add sp, r14
	xor @r14+, r15
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	mov r15, 394(sp)
	mov 356(sp), r15
	xor @r14, r15
	mov.b 1(r12), r14
	mov.b gf2_163_7_6_3_rows_2(r14), r14
	rla r14
	add sp, r14
	xor @r14+, r11
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	mov r11, 372(sp)
	mov 352(sp), r11
	xor @r14, r11
	mov.b 3(r12), r14
	mov.b gf2_163_7_6_3_rows_2(r14), r14
	rla r14
	add sp, r14
	xor @r14+, r10
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r13
	xor @r14+, r15
	xor @r14+, r11
	mov @r14, r14
	mov r10, 370(sp)
	mov.b 5(r12), r10
	mov.b gf2_163_7_6_3_rows_2(r10), r10
	rla r10
	add sp, r10
	xor @r10+, r9
	xor @r10+, r8
	xor @r10+, r7
	xor @r10+, r6
	xor @r10+, r5
	xor @r10+, r4
	xor @r10+, r13
	xor @r10+, r15
	xor @r10+, r11
	xor @r10+, r14
	mov @r10, r10
	mov r9, 368(sp)
	mov.b 7(r12), r9
	mov.b gf2_163_7_6_3_rows_2(r9), r9
	rla r9
	add sp, r9
	xor @r9+, r8
	xor @r9+, r7
	xor @r9+, r6
	xor @r9+, r5
	xor @r9+, r4
	xor @r9+, r13
	xor @r9+, r15
	xor @r9+, r11
	xor @r9+, r14
	xor @r9+, r10
	mov @r9, r9
	mov r8, 366(sp)
	mov.b 9(r12), r8
	mov.b gf2_163_7_6_3_rows_2(r8), r8
	rla r8
	add sp, r8
	xor @r8+, r7
	xor @r8+, r6
	xor @r8+, r5
	xor @r8+, r4
	xor @r8+, r13
	xor @r8+, r15
	xor @r8+, r11
	xor @r8+, r14
	xor @r8+, r10
	xor @r8+, r9
	mov @r8, r8
	mov r7, 364(sp)
	mov.b 11(r12), r7
	mov.b gf2_163_7_6_3_rows_2(r7), r7
	rla r7
	add sp, r7
	xor @r7+, r6
	xor @r7+, r5
	xor @r7+, r4
	xor @r7+, r13
	xor @r7+, r15
	xor @r7+, r11
	xor @r7+, r14
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	mov @r7, r7
	mov r6, 362(sp)
	mov.b 13(r12), r6
	mov.b gf2_163_7_6_3_rows_2(r6), r6
	rla r6
	add sp, r6
	xor @r6+, r5
	xor @r6+, r4
	xor @r6+, r13
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r14
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	xor @r6+, r7
	mov @r6, r6
	mov r5, 360(sp)
	mov.b 15(r12), r5
	mov.b gf2_163_7_6_3_rows_2(r5), r5
	rla r5
	add sp, r5
	xor @r5+, r4
	xor @r5+, r13
	xor @r5+, r15
	xor @r5+, r11
	xor @r5+, r14
	xor @r5+, r10
	xor @r5+, r9
	xor @r5+, r8
	xor @r5+, r7
	xor @r5+, r6
	mov @r5, r5
	mov r4, 358(sp)
	mov.b 17(r12), r4
	mov.b gf2_163_7_6_3_rows_2(r4), r4
	rla r4
	add sp, r4
	xor @r4+, r13
	xor @r4+, r15
	xor @r4+, r11
	xor @r4+, r14
	xor @r4+, r10
	xor @r4+, r9
	xor @r4+, r8
	xor @r4+, r7
	xor @r4+, r6
	xor @r4+, r5
	mov @r4, r4
	mov.b 19(r12), r12
	mov.b gf2_163_7_6_3_rows_2(r12), r12
	rla r12
	add sp, r12
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r14
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	mov @r12, r12
	rra r12
	rrc r4
	rrc r5
	rrc r6
	rrc r7
	rrc r8
	rrc r9
	rrc r10
	rrc r14
	rrc r11
	mov r13, 356(sp)
	mov #0, r13
	rrc r13
	xor 374(sp), r11
	xor 376(sp), r14
	xor 378(sp), r10
	xor 380(sp), r9
	xor 382(sp), r8
	xor 384(sp), r7
	xor 386(sp), r6
	xor 388(sp), r5
	xor 390(sp), r4
	xor 392(sp), r12
	rla r13
	rlc r11
	rlc r14
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	/* store the product */
	mov 396(sp), r13
	mov r12, 40(r13)
	mov r4, 38(r13)
	mov r5, 36(r13)
	mov r6, 34(r13)
	mov r7, 32(r13)
	mov r8, 30(r13)
	mov r9, 28(r13)
	mov r10, 26(r13)
	mov r14, 24(r13)
	mov r11, 22(r13)
	mov r15, 20(r13)
	mov 356(sp), 18(r13)
	mov 358(sp), 16(r13)
	mov 360(sp), 14(r13)
	mov 362(sp), 12(r13)
	mov 364(sp), 10(r13)
	mov 366(sp), 8(r13)
	mov 368(sp), 6(r13)
	mov 370(sp), 4(r13)
	mov 372(sp), 2(r13)
	mov 394(sp), 0(r13)
	mov #0, 42(r13)
	/* leave */
	add #0x18e, sp
	CFI(.cfi_def_cfa_offset 16)
	pop r10
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_same_value 10)
	pop r9
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_same_value 9)
	pop r8
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_same_value 8)
	pop r7
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_same_value 7)
	pop r6
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_same_value 6)
	pop r5
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_same_value 5)
	pop r4
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 4)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_mul_wide, . - gf2_163_7_6_3_mul_wide

/*
 * void gf2_163_7_6_3_add_wide(gf2_163_7_6_3_wide_t r, const gf2_163_7_6_3_wide_t a, const gf2_163_7_6_3_wide_t
 * b);
 * r = a + b, not reduced. r may be a or b.
 * Bounds: r, a and b have twice an element's words.
 * wordwise: unrolled.
 * 184 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r12, a in r13 and b in r14. It may change r13-r15.
 */
	.section .text.gf2_163_7_6_3_add_wide,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_add_wide
	.type gf2_163_7_6_3_add_wide, @function
gf2_163_7_6_3_add_wide:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 0(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 2(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 4(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 6(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 8(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 10(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 12(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 14(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 16(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 18(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 20(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 22(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 24(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 26(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 28(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 30(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 32(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 34(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 36(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 38(r12)
	mov @r13+, r15
	xor @r14+, r15
	mov r15, 40(r12)
	mov @r13, r13
	xor @r14, r13
	mov r13, 42(r12)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_add_wide, . - gf2_163_7_6_3_add_wide

/*
 * void gf2_163_7_6_3_reduce(gf2_163_7_6_3_t r, const gf2_163_7_6_3_wide_t a);
 * r = a mod f, for any bits in a. r may be a.
 * Bounds: a has twice an element's words; r has a degree under 163.
 * fold: shifts of 3-word blocks.
 * 362 cycles by static count, 22 bytes of stack.
 * Registers: it takes r in r12 and a in r13. It may change sp, r11 and r13-r15.
 */
	.section .text.gf2_163_7_6_3_reduce,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_reduce
	.type gf2_163_7_6_3_reduce, @function
gf2_163_7_6_3_reduce:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r4
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 4, -4)
	push r5
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_offset 5, -6)
	push r6
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_offset 6, -8)
	push r7
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_offset 7, -10)
	push r8
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_offset 8, -12)
	push r9
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_offset 9, -14)
	push r10
	/* reduce: shifts of 3-word blocks */
	CFI(.cfi_def_cfa_offset 16)
	CFI(.cfi_offset 10, -16)
	add #38, r13
	mov @r13+, r14
	mov @r13+, r15
	mov @r13, r11
	sub #6, sp
	CFI(.cfi_def_cfa_offset 22)
	clrc
	mov r11, r10
	rrc r10
	mov r15, r9
	rrc r9
	mov r14, r8
	rrc r8
	mov #0, r7
	rrc r7
	rra r10
	rrc r9
	rrc r8
	rrc r7
	rra r10
	rrc r9
	rrc r8
	rrc r7
	xor r11, r10
	xor r15, r9
	xor r14, r8
	rla r14
	rlc r15
	rlc r11
	mov #0, r6
	rlc r6
	rla r14
	rlc r15
	rlc r11
	rlc r6
	rla r14
	rlc r15
	rlc r11
	rlc r6
	mov r6, r5
	xor -18(r13), r5
	xor r11, r10
	xor r15, r9
	xor r14, r8
	rla r14
	rlc r15
	rlc r11
	rlc r6
	xor r6, r5
	xor r11, r10
	xor r15, r9
	xor r14, r8
	xor -20(r13), r10
	xor -22(r13), r9
	xor -24(r13), r8
	xor -26(r13), r7
	sub #10, r13
	mov @r13+, r14
	mov @r13+, r15
	mov @r13, r11
	clrc
	mov r11, r6
	rrc r6
	mov r15, r4
	rrc r4
	mov r10, 4(sp)
	mov r14, r10
	rrc r10
	mov r5, 2(sp)
	mov #0, r5
	rrc r5
	rra r6
	rrc r4
	rrc r10
	rrc r5
	rra r6
	rrc r4
	rrc r10
	rrc r5
	xor r11, r6
	xor r15, r4
	xor r14, r10
	rla r14
	rlc r15
	rlc r11
	mov r9, 0(sp)
	mov #0, r9
	rlc r9
	rla r14
	rlc r15
	rlc r11
	rlc r9
	rla r14
	rlc r15
	rlc r11
	rlc r9
	xor r9, r8
	xor r11, r6
	xor r15, r4
	xor r14, r10
	rla r14
	rlc r15
	rlc r11
	rlc r9
	xor r9, r8
	xor r11, r6
	xor r15, r4
	xor r14, r10
	xor r6, r7
	xor -22(r13), r4
	xor -24(r13), r10
	xor -26(r13), r5
	mov r8, 18(r12)
	mov r7, 16(r12)
	mov r4, 14(r12)
	sub #10, r13
	mov @r13+, r14
	mov @r13+, r15
	mov @r13, r11
	clrc
	mov r11, r9
	rrc r9
	mov r15, r8
	rrc r8
	mov r14, r7
	rrc r7
	mov #0, r6
	rrc r6
	rra r9
	rrc r8
	rrc r7
	rrc r6
	rra r9
	rrc r8
	rrc r7
	rrc r6
	xor r11, r9
	xor r15, r8
	xor r14, r7
	rla r14
	rlc r15
	rlc r11
	mov #0, r4
	rlc r4
	rla r14
	rlc r15
	rlc r11
	rlc r4
	rla r14
	rlc r15
	rlc r11
	rlc r4
	xor r4, r10
	xor r11, r9
	xor r15, r8
	xor r14, r7
	rla r14
	rlc r15
	rlc r11
	rlc r4
	xor r4, r10
	xor r11, r9
	xor r15, r8
	xor r14, r7
	xor r9, r5
	xor -22(r13), r8
	xor -24(r13), r7
	xor -26(r13), r6
	mov r10, 12(r12)
	mov r5, 10(r12)
	mov r8, 8(r12)
	mov @sp, r14
	and #0xfff8, r14
	mov @sp, r15
	xor r14, r15
	clrc
	mov 2(sp), r11
	rrc r11
	mov 4(sp), r10
	rrc r10
	mov r14, r9
	rrc r9
	rra r11
	rrc r10
	rrc r9
	rra r11
	rrc r10
	rrc r9
	mov 2(sp), r8
	xor r8, r11
	mov 4(sp), r5
	xor r5, r10
	xor r14, r9
	rla r14
	rlc r5
	rlc r8
	mov #0, r4
	rlc r4
	rla r14
	rlc r5
	rlc r8
	rlc r4
	rla r14
	rlc r5
	rlc r8
	rlc r4
	xor r4, r7
	xor r8, r11
	xor r5, r10
	xor r14, r9
	rla r14
	rlc r5
	rlc r8
	rlc r4
	xor r4, r7
	xor r8, r11
	xor r5, r10
	xor r14, r9
	xor r11, r6
	xor -28(r13), r10
	xor -30(r13), r9
	/* store the result */
	mov r9, 0(r12)
	mov r10, 2(r12)
	mov r6, 4(r12)
	mov r7, 6(r12)
	mov r15, 20(r12)
	/* leave */
	add #6, sp
	CFI(.cfi_def_cfa_offset 16)
	pop r10
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_same_value 10)
	pop r9
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_same_value 9)
	pop r8
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_same_value 8)
	pop r7
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_same_value 7)
	pop r6
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_same_value 6)
	pop r5
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_same_value 5)
	pop r4
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 4)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_reduce, . - gf2_163_7_6_3_reduce

/*
 * void gf2_163_7_6_3_prepare(gf2_163_7_6_3_prepared_t p, const gf2_163_7_6_3_t b);
 * p = b, in the form that mul_prepared takes. p must not overlap an input.
 * Bounds: p has the form that prepare gives; b has a degree under 163.
 * row-lopez-dahab: López-Dahab by rows on 176-bit blocks; reduction by shifts of 4-word blocks.
 * 1170 cycles by static count, 20 bytes of stack.
 * Registers: it takes p in r12 and b in r13. It may change sp and r11-r15.
 */
	.section .text.gf2_163_7_6_3_prepare,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_prepare
	.type gf2_163_7_6_3_prepare, @function
gf2_163_7_6_3_prepare:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r4
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 4, -4)
	push r5
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_offset 5, -6)
	push r6
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_offset 6, -8)
	push r7
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_offset 7, -10)
	push r8
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_offset 8, -12)
	push r9
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_offset 9, -14)
	push r10
	/* the multiples of b[0..10] */
	CFI(.cfi_def_cfa_offset 16)
	CFI(.cfi_offset 10, -16)
	mov @r13+, r14
	mov @r13+, r15
	mov @r13+, r11
	mov @r13+, r10
	mov @r13+, r9
	mov @r13+, r8
	mov @r13+, r7
	mov @r13+, r6
	mov @r13+, r5
	mov @r13+, r4
	mov @r13, r13
	push r14
	CFI(.cfi_def_cfa_offset 18)
	mov r12, r14
	mov r13, 350(r12)
	mov r4, 348(r12)
	mov r5, 346(r12)
	mov r6, 344(r12)
	mov r7, 342(r12)
	mov r8, 340(r12)
	mov r9, 338(r12)
	mov r10, 336(r12)
	mov r11, 334(r12)
	mov r15, 332(r12)
	mov @sp, 330(r12)
	push r14
	CFI(.cfi_def_cfa_offset 20)
	mov 2(sp), r14
	rla r14
	rlc r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	rla r14
	rlc r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	mov r13, 328(r12)
	mov r4, 326(r12)
	mov r5, 324(r12)
	mov r6, 322(r12)
	mov r7, 320(r12)
	mov r8, 318(r12)
	mov r9, 316(r12)
	mov r10, 314(r12)
	mov r11, 312(r12)
	mov r15, 310(r12)
	mov r14, 308(r12)
	rla r14
	rlc r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	rla r14
	rlc r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	mov r13, 306(r12)
	mov r4, 304(r12)
	mov r5, 302(r12)
	mov r6, 300(r12)
	mov r7, 298(r12)
	mov r8, 296(r12)
	mov r9, 294(r12)
	mov r10, 292(r12)
	mov r11, 290(r12)
	mov r15, 288(r12)
	mov r14, 286(r12)
	rla r14
	rlc r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	rla r14
	rlc r15
	rlc r11
	rlc r10
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r13
	mov r13, 284(r12)
	mov r4, 282(r12)
	mov r5, 280(r12)
	mov r6, 278(r12)
	mov r7, 276(r12)
	mov r8, 274(r12)
	mov r9, 272(r12)
	mov r10, 270(r12)
	mov r11, 268(r12)
	mov r15, 266(r12)
	mov r14, 264(r12)
	mov r12, 2(sp)
	mov @sp, r12
	add #0x11e, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	mov 2(sp), r12
	mov r13, 262(r12)
	mov r4, 260(r12)
	mov r5, 258(r12)
	mov r6, 256(r12)
	mov r7, 254(r12)
	mov r8, 252(r12)
	mov r9, 250(r12)
	mov r10, 248(r12)
	mov r11, 246(r12)
	mov r15, 244(r12)
	mov r14, 242(r12)
	mov @sp, r12
	add #0x134, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	mov 2(sp), r12
	mov r13, 240(r12)
	mov r4, 238(r12)
	mov r5, 236(r12)
	mov r6, 234(r12)
	mov r7, 232(r12)
	mov r8, 230(r12)
	mov r9, 228(r12)
	mov r10, 226(r12)
	mov r11, 224(r12)
	mov r15, 222(r12)
	mov r14, 220(r12)
	mov @sp, r12
	add #0x14a, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12, r13
	mov 2(sp), r12
	mov r13, 218(r12)
	mov r4, 216(r12)
	mov r5, 214(r12)
	mov r6, 212(r12)
	mov r7, 210(r12)
	mov r8, 208(r12)
	mov r9, 206(r12)
	mov r10, 204(r12)
	mov r11, 202(r12)
	mov r15, 200(r12)
	mov r14, 198(r12)
	mov @sp, r12
	add #242, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	mov 2(sp), r12
	mov r13, 196(r12)
	mov r4, 194(r12)
	mov r5, 192(r12)
	mov r6, 190(r12)
	mov r7, 188(r12)
	mov r8, 186(r12)
	mov r9, 184(r12)
	mov r10, 182(r12)
	mov r11, 180(r12)
	mov r15, 178(r12)
	mov r14, 176(r12)
	mov @sp, r12
	add #0x11e, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	mov 2(sp), r12
	mov r13, 174(r12)
	mov r4, 172(r12)
	mov r5, 170(r12)
	mov r6, 168(r12)
	mov r7, 166(r12)
	mov r8, 164(r12)
	mov r9, 162(r12)
	mov r10, 160(r12)
	mov r11, 158(r12)
	mov r15, 156(r12)
	mov r14, 154(r12)
	mov @sp, r12
	add #0x134, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12, r13
	mov 2(sp), r12
	mov r13, 152(r12)
	mov r4, 150(r12)
	mov r5, 148(r12)
	mov r6, 146(r12)
	mov r7, 144(r12)
	mov r8, 142(r12)
	mov r9, 140(r12)
	mov r10, 138(r12)
	mov r11, 136(r12)
	mov r15, 134(r12)
	mov r14, 132(r12)
	mov @sp, r12
	add #0x108, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	mov 2(sp), r12
	mov r13, 130(r12)
	mov r4, 128(r12)
	mov r5, 126(r12)
	mov r6, 124(r12)
	mov r7, 122(r12)
	mov r8, 120(r12)
	mov r9, 118(r12)
	mov r10, 116(r12)
	mov r11, 114(r12)
	mov r15, 112(r12)
	mov r14, 110(r12)
	mov @sp, r12
	add #0x11e, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	mov 2(sp), r12
	mov r13, 108(r12)
	mov r4, 106(r12)
	mov r5, 104(r12)
	mov r6, 102(r12)
	mov r7, 100(r12)
	mov r8, 98(r12)
	mov r9, 96(r12)
	mov r10, 94(r12)
	mov r11, 92(r12)
	mov r15, 90(r12)
	mov r14, 88(r12)
	mov @sp, r12
	add #0x134, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12+, r13
	mov 2(sp), r12
	mov r13, 86(r12)
	mov r4, 84(r12)
	mov r5, 82(r12)
	mov r6, 80(r12)
	mov r7, 78(r12)
	mov r8, 76(r12)
	mov r9, 74(r12)
	mov r10, 72(r12)
	mov r11, 70(r12)
	mov r15, 68(r12)
	mov r14, 66(r12)
	mov @sp, r12
	add #0x14a, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12, r13
	mov 2(sp), r12
	mov r13, 64(r12)
	mov r4, 62(r12)
	mov r5, 60(r12)
	mov r6, 58(r12)
	mov r7, 56(r12)
	mov r8, 54(r12)
	mov r9, 52(r12)
	mov r10, 50(r12)
	mov r11, 48(r12)
	mov r15, 46(r12)
	mov r14, 44(r12)
	mov @sp, r12
	add #242, r12
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r11
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	xor @r12, r13
	mov 2(sp), r12
	mov r13, 42(r12)
	mov r4, 40(r12)
	mov r5, 38(r12)
	mov r6, 36(r12)
	mov r7, 34(r12)
	mov r8, 32(r12)
	mov r9, 30(r12)
	mov r10, 28(r12)
	mov r11, 26(r12)
	mov r15, 24(r12)
	mov r14, 22(r12)
	mov #0, 20(r12)
	mov #0, 18(r12)
	mov #0, 16(r12)
	mov #0, 14(r12)
	mov #0, 12(r12)
	mov #0, 10(r12)
	mov #0, 8(r12)
	mov #0, 6(r12)
	mov #0, 4(r12)
	mov #0, 2(r12)
	mov #0, 0(r12)
	/* leave */
	add #4, sp
	CFI(.cfi_def_cfa_offset 16)
	pop r10
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_same_value 10)
	pop r9
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_same_value 9)
	pop r8
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_same_value 8)
	pop r7
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_same_value 7)
	pop r6
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_same_value 6)
	pop r5
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_same_value 5)
	pop r4
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 4)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_prepare, . - gf2_163_7_6_3_prepare

/*
 * void gf2_163_7_6_3_mul_prepared(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_prepared_t p);
 * r = a * b mod f, where p was prepared from b. r may be a.
 * Bounds: p has the form that prepare gives; r and a have a degree under 163.
 * row-lopez-dahab: López-Dahab by rows on 176-bit blocks; reduction by shifts of 4-word blocks.
 * 2132 cycles by static count, 64 bytes of stack.
 * Registers: it takes r in r12, a in r13 and p in r14. It may change sp and r11-r15.
 */
	.section .text.gf2_163_7_6_3_mul_prepared,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_mul_prepared
	.type gf2_163_7_6_3_mul_prepared, @function
gf2_163_7_6_3_mul_prepared:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r4
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 4, -4)
	push r5
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_offset 5, -6)
	push r6
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_offset 6, -8)
	push r7
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_offset 7, -10)
	push r8
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_offset 8, -12)
	push r9
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_offset 9, -14)
	push r10
	/* the digit at bit 9 of each word */
	CFI(.cfi_def_cfa_offset 16)
	CFI(.cfi_offset 10, -16)
	mov.b 19(r13), r15
	mov.b gf2_163_7_6_3_rows(r15), r15
	sub #48, sp
	CFI(.cfi_def_cfa_offset 64)
	rla r15
	add r14, r15
	mov 20(r15), r11
	mov @r15+, r10
	mov @r15+, r9
	mov @r15+, r8
	mov @r15+, r7
	mov @r15+, r6
	mov @r15+, r5
	mov @r15+, r4
	mov r12, 46(sp)
	mov @r15+, r12
	mov r11, 44(sp)
	mov @r15+, r11
	mov @r15, r15
	mov r13, 42(sp)
	mov.b 17(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r15
	mov r15, 40(sp)
	mov @r13+, r15
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13, r11
	mov 42(sp), r13
	mov.b 15(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r11
	mov r11, 38(sp)
	mov @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13, r12
	mov 42(sp), r13
	mov.b 13(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r12
	mov r12, 36(sp)
	mov @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13, r4
	mov 42(sp), r13
	mov.b 11(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r4
	mov r4, 34(sp)
	mov @r13+, r4
	xor @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13, r5
	mov 42(sp), r13
	mov.b 9(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r5
	mov r5, 32(sp)
	mov @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13, r6
	mov 42(sp), r13
	mov.b 7(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r6
	mov r6, 30(sp)
	mov @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	xor @r13+, r9
	xor @r13+, r8
	xor @r13, r7
	mov 42(sp), r13
	mov.b 5(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r7
	mov r7, 28(sp)
	mov @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	xor @r13+, r9
	xor @r13, r8
	mov 42(sp), r13
	mov.b 3(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r8
	mov r8, 26(sp)
	mov @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	xor @r13, r9
	mov 42(sp), r13
	mov.b 1(r13), r13
	mov.b gf2_163_7_6_3_rows(r13), r13
	rla r13
	add r14, r13
	xor 20(r13), r9
	mov r9, 24(sp)
	mov @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13, r10
	rla r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r11
	rlc r15
	rlc r10
	mov #0, r13
	rlc r13
	/* the digit at bit 8 of each word */
	mov r13, 22(sp)
	mov 42(sp), r13
	mov.b 1(r13), r13
	mov.b gf2_163_7_6_3_rows_2(r13), r13
	rla r13
	add r14, r13
	xor @r13+, r9
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	mov r9, 20(sp)
	mov 22(sp), r9
	xor @r13, r9
	mov 42(sp), r13
	mov.b 3(r13), r13
	mov.b gf2_163_7_6_3_rows_2(r13), r13
	rla r13
	add r14, r13
	xor @r13+, r8
	xor @r13+, r7
	xor @r13+, r6
	xor @r13+, r5
	xor @r13+, r4
	xor @r13+, r12
	xor @r13+, r11
	xor @r13+, r15
	xor @r13+, r10
	xor @r13+, r9
	mov @r13, r13
	mov r8, 22(sp)
	mov 42(sp), r8
	mov.b 5(r8), r8
	mov.b gf2_163_7_6_3_rows_2(r8), r8
	rla r8
	add r14, r8
	xor @r8+, r7
	xor @r8+, r6
	xor @r8+, r5
	xor @r8+, r4
	xor @r8+, r12
	xor @r8+, r11
	xor @r8+, r15
	xor @r8+, r10
	xor @r8+, r9
	xor @r8+, r13
	mov @r8, r8
	mov r7, 18(sp)
	mov 42(sp), r7
	mov.b 7(r7), r7
	mov.b gf2_163_7_6_3_rows_2(r7), r7
	rla r7
	add r14, r7
	xor @r7+, r6
	xor @r7+, r5
	xor @r7+, r4
	xor @r7+, r12
	xor @r7+, r11
	xor @r7+, r15
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r13
	xor @r7+, r8
	mov @r7, r7
	mov r6, 16(sp)
	mov 42(sp), r6
	mov.b 9(r6), r6
	mov.b gf2_163_7_6_3_rows_2(r6), r6
	rla r6
	add r14, r6
	xor @r6+, r5
	xor @r6+, r4
	xor @r6+, r12
	xor @r6+, r11
	xor @r6+, r15
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r13
	xor @r6+, r8
	xor @r6+, r7
	mov @r6, r6
	mov r5, 14(sp)
	mov 42(sp), r5
	mov.b 11(r5), r5
	mov.b gf2_163_7_6_3_rows_2(r5), r5
	rla r5
	add r14, r5
	xor @r5+, r4
	xor @r5+, r12
	xor @r5+, r11
	xor @r5+, r15
	xor @r5+, r10
	xor @r5+, r9
	xor @r5+, r13
	xor @r5+, r8
	xor @r5+, r7
	xor @r5+, r6
	mov @r5, r5
	mov r4, 12(sp)
	mov 42(sp), r4
	mov.b 13(r4), r4
	mov.b gf2_163_7_6_3_rows_2(r4), r4
	rla r4
	add r14, r4
	xor @r4+, r12
	xor @r4+, r11
	xor @r4+, r15
	xor @r4+, r10
	xor @r4+, r9
	xor @r4+, r13
	xor @r4+, r8
	xor @r4+, r7
	xor @r4+, r6
	xor @r4+, r5
	mov @r4, r4
	mov r12, 10(sp)
	mov 42(sp), r12
	mov.b 15(r12), r12
	mov.b gf2_163_7_6_3_rows_2(r12), r12
	rla r12
	add r14, r12
	xor @r12+, r11
	xor @r12+, r15
	xor @r12+, r10
	xor @r12+, r9
	xor @r12+, r13
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	mov @r12, r12
	mov r11, 8(sp)
	mov 42(sp), r11
	mov.b 17(r11), r11
	mov.b gf2_163_7_6_3_rows_2(r11), r11
	rla r11
	add r14, r11
	xor @r11+, r15
	xor @r11+, r10
	xor @r11+, r9
	xor @r11+, r13
	xor @r11+, r8
	xor @r11+, r7
	xor @r11+, r6
	xor @r11+, r5
	xor @r11+, r4
	xor @r11+, r12
	mov @r11, r11
	mov r15, 6(sp)
	mov 42(sp), r15
	mov.b 19(r15), r15
	mov.b gf2_163_7_6_3_rows_2(r15), r15
	rla r15
	add r14, r15
	xor @r15+, r10
	xor @r15+, r9
	xor @r15+, r13
	xor @r15+, r8
	xor @r15+, r7
	xor @r15+, r6
	xor @r15+, r5
	xor @r15+, r4
	xor @r15+, r12
	xor @r15+, r11
	mov @r15, r15
	rra r15
	rrc r11
	rrc r12
	rrc r4
	rrc r5
	rrc r6
	rrc r7
	rrc r8
	rrc r13
	rrc r9
	mov r10, 4(sp)
	mov #0, r10
	rrc r10
	xor 24(sp), r9
	xor 26(sp), r13
	xor 28(sp), r8
	xor 30(sp), r7
	xor 32(sp), r6
	xor 34(sp), r5
	xor 36(sp), r4
	xor 38(sp), r12
	xor 40(sp), r11
	xor 44(sp), r15
	mov r14, 44(sp)
	mov r15, r14
	swpb r14
	mov.b r14, r14
	xor.b r11, r15
	xor r11, r15
	swpb r15
	xor.b r12, r11
	xor r12, r11
	swpb r11
	xor.b r4, r12
	xor r4, r12
	swpb r12
	xor.b r5, r4
	xor r5, r4
	swpb r4
	xor.b r6, r5
	xor r6, r5
	swpb r5
	xor.b r7, r6
	xor r7, r6
	swpb r6
	xor.b r8, r7
	xor r8, r7
	swpb r7
	xor.b r13, r8
	xor r13, r8
	swpb r8
	xor.b r9, r13
	xor r9, r13
	swpb r13
	xor.b r10, r9
	xor r10, r9
	swpb r9
	/* the digit at bit 1 of each word */
	mov 42(sp), r10
	mov.b 20(r10), r10
	mov.b gf2_163_7_6_3_rows(r10), r10
	rla r10
	add 44(sp), r10
	xor 20(r10), r14
	xor @r10+, r9
	xor @r10+, r13
	xor @r10+, r8
	xor @r10+, r7
	xor @r10+, r6
	xor @r10+, r5
	xor @r10+, r4
	xor @r10+, r12
	xor @r10+, r11
	xor @r10, r15
	mov 42(sp), r10
	mov r14, 40(sp)
	mov.b 18(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r15
	mov r15, 38(sp)
	mov @r14+, r15
	xor @r14+, r9
	xor @r14+, r13
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r12
	xor @r14, r11
	mov.b 16(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r11
	mov r11, 36(sp)
	mov @r14+, r11
	xor @r14+, r15
	xor @r14+, r9
	xor @r14+, r13
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14, r12
	mov.b 14(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r12
	mov r12, 34(sp)
	mov @r14+, r12
	xor @r14+, r11
	xor @r14+, r15
	xor @r14+, r9
	xor @r14+, r13
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14, r4
	mov.b 12(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r4
	mov r4, 32(sp)
	mov @r14+, r4
	xor @r14+, r12
	xor @r14+, r11
	xor @r14+, r15
	xor @r14+, r9
	xor @r14+, r13
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14, r5
	mov.b 10(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r5
	mov r5, 30(sp)
	mov @r14+, r5
	xor @r14+, r4
	xor @r14+, r12
	xor @r14+, r11
	xor @r14+, r15
	xor @r14+, r9
	xor @r14+, r13
	xor @r14+, r8
	xor @r14+, r7
	xor @r14, r6
	mov.b 8(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r6
	mov r6, 28(sp)
	mov @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r12
	xor @r14+, r11
	xor @r14+, r15
	xor @r14+, r9
	xor @r14+, r13
	xor @r14+, r8
	xor @r14, r7
	mov.b 6(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r7
	mov r7, 26(sp)
	mov @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r12
	xor @r14+, r11
	xor @r14+, r15
	xor @r14+, r9
	xor @r14+, r13
	xor @r14, r8
	mov.b 4(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r8
	mov r8, 24(sp)
	mov @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r12
	xor @r14+, r11
	xor @r14+, r15
	xor @r14+, r9
	xor @r14, r13
	mov.b 2(r10), r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r13
	mov r13, 2(sp)
	mov @r14+, r13
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r12
	xor @r14+, r11
	xor @r14+, r15
	xor @r14, r9
	mov.b @r10, r14
	mov.b gf2_163_7_6_3_rows(r14), r14
	rla r14
	add 44(sp), r14
	xor 20(r14), r9
	mov @r14+, r10
	xor @r14+, r13
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r12
	xor @r14+, r11
	xor @r14, r15
	rla r10
	rlc r13
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r11
	rlc r15
	rlc r9
	mov #0, r14
	rlc r14
	mov r14, 0(sp)
	mov 4(sp), r14
	swpb r14
	mov.b r14, r14
	xor r14, r9
	mov 6(sp), r14
	mov r9, 6(sp)
	mov 4(sp), r9
	xor.b r14, r9
	xor r14, r9
	swpb r9
	xor r9, r15
	mov 8(sp), r9
	xor.b r9, r14
	xor r9, r14
	swpb r14
	xor r14, r11
	mov 10(sp), r14
	xor.b r14, r9
	xor r14, r9
	swpb r9
	xor r9, r12
	mov 12(sp), r9
	xor.b r9, r14
	xor r9, r14
	swpb r14
	xor r14, r4
	mov 14(sp), r14
	xor.b r14, r9
	xor r14, r9
	swpb r9
	xor r9, r5
	mov 16(sp), r9
	xor.b r9, r14
	xor r9, r14
	swpb r14
	xor r14, r6
	mov 18(sp), r14
	xor.b r14, r9
	xor r14, r9
	swpb r9
	xor r9, r7
	mov 22(sp), r9
	xor.b r9, r14
	xor r9, r14
	swpb r14
	xor r14, r8
	mov 20(sp), r14
	xor.b r14, r9
	xor r14, r9
	swpb r9
	xor r9, r13
	mov.b r14, r14
	swpb r14
	xor r14, r10
	/* the digit at bit 0 of each word */
	mov 42(sp), r14
	mov.b @r14+, r9
	mov.b gf2_163_7_6_3_rows_2(r9), r9
	rla r9
	add 44(sp), r9
	xor @r9+, r10
	xor @r9+, r13
	xor @r9+, r8
	xor @r9+, r7
	xor @r9+, r6
	xor @r9+, r5
	xor @r9+, r4
	xor @r9+, r12
	xor @r9+, r11
	xor @r9+, r15
	mov r10, 42(sp)
	mov 6(sp), r10
	xor @r9, r10
	mov.b 1(r14), r9
	mov.b gf2_163_7_6_3_rows_2(r9), r9
	rla r9
	add 44(sp), r9
	xor @r9+, r13
	xor @r9+, r8
	xor @r9+, r7
	xor @r9+, r6
	xor @r9+, r5
	xor @r9+, r4
	xor @r9+, r12
	xor @r9+, r11
	xor @r9+, r15
	xor @r9+, r10
	mov r13, 22(sp)
	mov @sp, r13
	xor @r9, r13
	mov.b 3(r14), r9
	mov.b gf2_163_7_6_3_rows_2(r9), r9
	rla r9
	add 44(sp), r9
	xor @r9+, r8
	xor @r9+, r7
	xor @r9+, r6
	xor @r9+, r5
	xor @r9+, r4
	xor @r9+, r12
	xor @r9+, r11
	xor @r9+, r15
	xor @r9+, r10
	xor @r9+, r13
	mov @r9, r9
	mov r8, 20(sp)
	mov.b 5(r14), r8
	mov.b gf2_163_7_6_3_rows_2(r8), r8
	rla r8
	add 44(sp), r8
	xor @r8+, r7
	xor @r8+, r6
	xor @r8+, r5
	xor @r8+, r4
	xor @r8+, r12
	xor @r8+, r11
	xor @r8+, r15
	xor @r8+, r10
	xor @r8+, r13
	xor @r8+, r9
	mov @r8, r8
	mov r7, 18(sp)
	mov.b 7(r14), r7
	mov.b gf2_163_7_6_3_rows_2(r7), r7
	rla r7
	add 44(sp), r7
	xor @r7+, r6
	xor @r7+, r5
	xor @r7+, r4
	xor @r7+, r12
	xor @r7+, r11
	xor @r7+, r15
	xor @r7+, r10
	xor @r7+, r13
	xor @r7+, r9
	xor @r7+, r8
	mov @r7, r7
	mov r6, 16(sp)
	mov.b 9(r14), r6
	mov.b gf2_163_7_6_3_rows_2(r6), r6
	rla r6
	add 44(sp), r6
	xor @r6+, r5
	xor @r6+, r4
	xor @r6+, r12
	xor @r6+, r11
	xor @r6+, r15
	xor @r6+, r10
	xor @r6+, r13
	xor @r6+, r9
	xor @r6+, r8
	xor @r6+, r7
	mov @r6, r6
	mov r5, 14(sp)
	mov.b 11(r14), r5
	mov.b gf2_163_7_6_3_rows_2(r5), r5
	rla r5
	add 44(sp), r5
	xor @r5+, r4
	xor @r5+, r12
	xor @r5+, r11
	xor @r5+, r15
	xor @r5+, r10
	xor @r5+, r13
	xor @r5+, r9
	xor @r5+, r8
	xor @r5+, r7
	xor @r5+, r6
	mov @r5, r5
	mov r4, 12(sp)
	mov.b 13(r14), r4
	mov.b gf2_163_7_6_3_rows_2(r4), r4
	rla r4
	add 44(sp), r4
	xor @r4+, r12
	xor @r4+, r11
	xor @r4+, r15
	xor @r4+, r10
	xor @r4+, r13
	xor @r4+, r9
	xor @r4+, r8
	xor @r4+, r7
	xor @r4+, r6
	xor @r4+, r5
	mov @r4, r4
	mov r12, 10(sp)
	mov.b 15(r14), r12
	mov.b gf2_163_7_6_3_rows_2(r12), r12
	rla r12
	add 44(sp), r12
	xor @r12+, r11
	xor @r12+, r15
	xor @r12+, r10
	xor @r12+, r13
	xor @r12+, r9
	xor @r12+, r8
	xor @r12+, r7
	xor @r12+, r6
	xor @r12+, r5
	xor @r12+, r4
	mov @r12, r12
	mov r11, 8(sp)
	mov.b 17(r14), r11
	mov.b gf2_163_7_6_3_rows_2(r11), r11
	rla r11
	add 44(sp), r11
	xor @r11+, r15
	xor @r11+, r10
	xor @r11+, r13
	xor @r11+, r9
	xor @r11+, r8
	xor @r11+, r7
	xor @r11+, r6
	xor @r11+, r5
	xor @r11+, r4
	xor @r11+, r12
	mov @r11, r11
	mov.b 19(r14), r14
	mov.b gf2_163_7_6_3_rows_2(r14), r14
	rla r14
	add 44(sp), r14
	xor @r14+, r10
	xor @r14+, r13
	xor @r14+, r9
	xor @r14+, r8
	xor @r14+, r7
	xor @r14+, r6
	xor @r14+, r5
	xor @r14+, r4
	xor @r14+, r12
	xor @r14+, r11
	mov @r14, r14
	rra r14
	rrc r11
	rrc r12
	rrc r4
	rrc r5
	rrc r6
	rrc r7
	rrc r8
	rrc r9
	rrc r13
	mov r15, 44(sp)
	mov #0, r15
	rrc r15
	xor 2(sp), r13
	xor 24(sp), r9
	xor 26(sp), r8
	xor 28(sp), r7
	xor 30(sp), r6
	xor 32(sp), r5
	xor 34(sp), r4
	xor 36(sp), r12
	xor 38(sp), r11
	xor 40(sp), r14
	rla r15
	rlc r13
	rlc r9
	rlc r8
	rlc r7
	rlc r6
	rlc r5
	rlc r4
	rlc r12
	rlc r11
	rlc r14
	/* reduce: shifts of 4-word blocks */
	mov r14, r15
	rra r15
	mov r13, 40(sp)
	mov r11, r13
	rrc r13
	mov r9, 38(sp)
	mov r12, r9
	rrc r9
	mov r8, 36(sp)
	mov r4, r8
	rrc r8
	mov r7, 34(sp)
	mov #0, r7
	rrc r7
	rra r15
	rrc r13
	rrc r9
	rrc r8
	rrc r7
	rra r15
	rrc r13
	rrc r9
	rrc r8
	rrc r7
	xor r14, r15
	xor r11, r13
	xor r12, r9
	xor r4, r8
	rla r4
	rlc r12
	rlc r11
	rlc r14
	rla r4
	rlc r12
	rlc r11
	rlc r14
	rla r4
	rlc r12
	rlc r11
	rlc r14
	xor r14, r15
	xor r11, r13
	xor r12, r9
	xor r4, r8
	rla r4
	rlc r12
	rlc r11
	rlc r14
	xor r14, r15
	xor r11, r13
	xor r12, r9
	xor r4, r8
	xor r15, r10
	xor 44(sp), r13
	xor 8(sp), r9
	xor 10(sp), r8
	xor 12(sp), r7
	mov 46(sp), r12
	mov r13, 18(r12)
	mov r9, 16(r12)
	clrc
	mov r5, r13
	rrc r13
	mov r6, r14
	rrc r14
	mov 34(sp), r15
	rrc r15
	mov 36(sp), r11
	rrc r11
	mov #0, r9
	rrc r9
	rra r13
	rrc r14
	rrc r15
	rrc r11
	rrc r9
	rra r13
	rrc r14
	rrc r15
	rrc r11
	rrc r9
	xor r5, r13
	xor r6, r14
	mov 34(sp), r4
	xor r4, r15
	xor 36(sp), r11
	mov 36(sp), r12
	rla r12
	rlc r4
	rlc r6
	rlc r5
	mov r10, 44(sp)
	mov #0, r10
	rlc r10
	rla r12
	rlc r4
	rlc r6
	rlc r5
	rlc r10
	rla r12
	rlc r4
	rlc r6
	rlc r5
	rlc r10
	xor r10, r8
	xor r5, r13
	xor r6, r14
	xor r4, r15
	xor r12, r11
	rla r12
	rlc r4
	rlc r6
	rlc r5
	rlc r10
	xor r10, r8
	xor r5, r13
	xor r6, r14
	xor r4, r15
	xor r12, r11
	xor r13, r7
	xor 14(sp), r14
	xor 16(sp), r15
	xor 18(sp), r11
	xor 20(sp), r9
	mov 46(sp), r12
	mov r8, 14(r12)
	mov r7, 12(r12)
	mov r14, 10(r12)
	mov r15, 8(r12)
	mov 44(sp), r13
	and #0xfff8, r13
	mov 44(sp), r14
	xor r13, r14
	clrc
	mov 38(sp), r15
	rrc r15
	mov 40(sp), r10
	rrc r10
	mov r13, r8
	rrc r8
	rra r15
	rrc r10
	rrc r8
	rra r15
	rrc r10
	rrc r8
	mov 38(sp), r7
	xor r7, r15
	mov 40(sp), r6
	xor r6, r10
	xor r13, r8
	rla r13
	rlc r6
	rlc r7
	mov #0, r5
	rlc r5
	rla r13
	rlc r6
	rlc r7
	rlc r5
	rla r13
	rlc r6
	rlc r7
	rlc r5
	xor r5, r11
	xor r7, r15
	xor r6, r10
	xor r13, r8
	rla r13
	rlc r6
	rlc r7
	rlc r5
	xor r5, r11
	xor r7, r15
	xor r6, r10
	xor r13, r8
	xor r15, r9
	xor 22(sp), r10
	xor 42(sp), r8
	/* store the result */
	mov r8, 0(r12)
	mov r10, 2(r12)
	mov r9, 4(r12)
	mov r11, 6(r12)
	mov r14, 20(r12)
	/* leave */
	add #48, sp
	CFI(.cfi_def_cfa_offset 16)
	pop r10
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_same_value 10)
	pop r9
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_same_value 9)
	pop r8
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_same_value 8)
	pop r7
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_same_value 7)
	pop r6
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_same_value 6)
	pop r5
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_same_value 5)
	pop r4
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 4)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_mul_prepared, . - gf2_163_7_6_3_mul_prepared

/*
 * void gf2_163_7_6_3_to_bytes(uint8_t s[GF2_163_7_6_3_BYTES], const gf2_163_7_6_3_t a);
 * s = a, most significant byte first. s may be a.
 * Bounds: s has 21 bytes; a has a degree under 163.
 * wordwise: a loop.
 * 317 cycles by static count, 26 bytes of stack.
 * Registers: it takes s in r12 and a in r13. It may change sp and r12-r15.
 */
	.section .text.gf2_163_7_6_3_to_bytes,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_to_bytes
	.type gf2_163_7_6_3_to_bytes, @function
gf2_163_7_6_3_to_bytes:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	/* s may be a, so work from a copy */
	mov sp, r14
	sub #24, r14
	mov #11, r15
	push r12
	CFI(.cfi_def_cfa_offset 4)
	sub #22, sp
.Lto_bytes.copy1:
	CFI(.cfi_def_cfa_offset 26)
	mov @r13+, r12
	mov r12, 0(r14)
	add #2, r14
	sub #1, r15
	jne .Lto_bytes.copy1
	mov 20(sp), r12
	mov 22(sp), r13
	mov.b r12, 0(r13)
	mov sp, r14
	add #18, r14
	mov r13, r12
	mov #10, r15
	add #2, r12
.Lto_bytes.store2:
	mov @r14, r13
	mov.b r13, 0(r12)
	swpb r13
	mov.b r13, r13
	mov.b r13, -1(r12)
	add #2, r12
	sub #2, r14
	sub #1, r15
	jne .Lto_bytes.store2
	/* leave */
	add #24, sp
	CFI(.cfi_def_cfa_offset 2)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_to_bytes, . - gf2_163_7_6_3_to_bytes

/*
 * int gf2_163_7_6_3_from_bytes(gf2_163_7_6_3_t r, const uint8_t s[GF2_163_7_6_3_BYTES]);
 * r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s.
 * Bounds: s has 21 bytes; r has a degree under 163.
 * wordwise: a loop.
 * 333 cycles by static count, 28 bytes of stack.
 * Registers: it takes r in r12 and s in r13. It may change sp and r11-r15.
 */
	.section .text.gf2_163_7_6_3_from_bytes,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_from_bytes
	.type gf2_163_7_6_3_from_bytes, @function
gf2_163_7_6_3_from_bytes:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	/* r may be s, so gather the words in the frame */
	mov.b @r13, r14
	sub #26, sp
	CFI(.cfi_def_cfa_offset 28)
	mov r14, 20(sp)
	and #0xfff8, r14
	mov #0, r15
	sub r14, r15
	bit #0x8000, r15
	subc r14, r14
	inv r14
	mov r14, 24(sp)
	mov sp, r14
	add #18, r14
	mov #10, r15
	mov r12, 22(sp)
	add #2, r13
.Lfrom_bytes.load1:
	mov.b @r13, r12
	mov.b -1(r13), r11
	swpb r11
	xor r11, r12
	mov r12, 0(r14)
	add #2, r13
	sub #2, r14
	sub #1, r15
	jne .Lfrom_bytes.load1
	/* store them, or zeros if the value is not reduced */
	mov 24(sp), r13
	xor #-1, r13
	mov sp, r14
	mov 22(sp), r12
	mov #11, r15
.Lfrom_bytes.store2:
	mov r13, r11
	and @r14+, r11
	mov r11, 0(r12)
	add #2, r12
	sub #1, r15
	jne .Lfrom_bytes.store2
	mov r13, r12
	add #1, r12
	/* leave */
	add #26, sp
	CFI(.cfi_def_cfa_offset 2)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_from_bytes, . - gf2_163_7_6_3_from_bytes

/*
 * int gf2_163_7_6_3_equal(const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b);
 * returns 1 if a = b, else 0.
 * Bounds: a and b have a degree under 163.
 * wordwise: a loop.
 * 107 cycles by static count, 2 bytes of stack.
 * Registers: it takes a in r12 and b in r13. It may change r11-r15.
 */
	.section .text.gf2_163_7_6_3_equal,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_equal
	.type gf2_163_7_6_3_equal, @function
gf2_163_7_6_3_equal:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	mov #0, r14
	mov #11, r15
.Lequal.compare1:
	mov @r12+, r11
	xor @r13+, r11
	bis r11, r14
	sub #1, r15
	jne .Lequal.compare1
	mov #0, r12
	sub r14, r12
	bis r14, r12
	bit #0x8000, r12
	subc r12, r12
	inv r12
	add #1, r12
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_equal, . - gf2_163_7_6_3_equal

/*
 * void gf2_163_7_6_3_select(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b, int pick);
 * r = a if pick is 0, else b. r may be a or b.
 * Bounds: pick has any value; r, a and b have a degree under 163.
 * loops: a few words in each round.
 * 190 cycles by static count, 12 bytes of stack.
 * Registers: it takes r in r12, a in r13, b in r14 and pick in r15. It may change sp and r11-r15.
 */
	.section .text.gf2_163_7_6_3_select,"ax",@progbits
	.balign 2
	.global gf2_163_7_6_3_select
	.type gf2_163_7_6_3_select, @function
gf2_163_7_6_3_select:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r7
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 7, -4)
	push r8
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_offset 8, -6)
	push r9
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_offset 9, -8)
	push r10
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_offset 10, -10)
	sub #2, sp
	CFI(.cfi_def_cfa_offset 12)
	mov #0, r11
	sub r15, r11
	subc r15, r15
	/* r = a + ((a + b) & mask), without carries */
	mov r15, 0(sp)
	mov #5, r15
.Lselect.select1:
	mov @r13+, r11
	mov @r13+, r10
	mov @r14+, r9
	mov @r14+, r8
	xor r11, r9
	mov @sp, r7
	and r7, r9
	xor r11, r9
	xor r10, r8
	and r7, r8
	xor r10, r8
	mov r9, 0(r12)
	mov r8, 2(r12)
	add #4, r12
	sub #1, r15
	jne .Lselect.select1
	mov @r13, r13
	mov r13, r15
	xor @r14, r15
	and r7, r15
	xor r13, r15
	mov r15, 0(r12)
	/* leave */
	add #2, sp
	CFI(.cfi_def_cfa_offset 10)
	pop r10
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_same_value 10)
	pop r9
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_same_value 9)
	pop r8
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_same_value 8)
	pop r7
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 7)
	ret
	CFI(.cfi_endproc)
	.size gf2_163_7_6_3_select, . - gf2_163_7_6_3_select

/*
 * With lld, the link fails if the program's globals leave less RAM than the library needs for its stack, its operands, a
 * small caller and an interrupt. Define GF2_163_7_6_3_OWN_STACK where the stack is not above the globals, as with an RTOS.
 */
#if defined(__MSP430F1611__)
#define RAM_END 0x3900
#elif defined(__MSP430F149__)
#define RAM_END 0xa00
#elif defined(__MSP430G2553__)
#define RAM_END 0x400
#elif defined(__MSP430G2955__)
#define RAM_END 0x2100
#elif defined(__MSP430F5529__)
#define RAM_END 0x4400
#elif defined(__MSP430FR5969__)
#define RAM_END 0x2400
#elif defined(__MSP430FR5994__)
#define RAM_END 0x2c00
#endif
#if defined(RAM_END) && !defined(GF2_163_7_6_3_OWN_STACK)
	.weak _end
	.section .gf2_163_7_6_3_needs_562_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_163_7_6_3_OWN_STACK,"",@progbits
	.word _end + 562 + 0xffff - RAM_END
#endif

#endif
