/*
 * Arithmetic modulo a prime of 256 bits, with Montgomery's R = 2^256. p =
 *   2^256 - 2^224 + 2^192 + 2^96 - 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen P-256 --target thumb --max-flash 4096 --only verify
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "p256: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen P-256 --target avr --mcu PART --only verify --out DIR"
#elif defined(__MSP430__)
#error "p256: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen P-256 --target msp430 --mcu PART --only verify --out DIR"
#else
#error "p256: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen P-256 --target c --only verify --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "p256: this code is little-endian, and the build is big-endian. Run: ecckit gen P-256 --target c --only verify --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "p256: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen P-256 --target c --only verify --out DIR"
#elif defined(__ARM_RWPI)
#error "p256: this code borrows r9, where an interrupt handler built with -frwpi expects its static base. Run: ecckit gen P-256 --target thumb --mcu cortex-m0plus --reserve-r9 --only verify --out DIR"
#else

/*
 * Registers. Arguments arrive in r0-r3, as the AAPCS passes them. Public functions keep r4-r11; private routines may
 * change any register. r0-r7 hold whichever words are needed soonest, and the others wait in r8-r12, lr or the frame.
 * Only ARMv6-M instructions are used, which every Cortex-M has.
 */

	.syntax unified
	.thumb
	.cfi_sections .debug_frame

/*
 * void p256_fe_add(p256_fe_t r, const p256_fe_t a, const p256_fe_t b);
 * r = a + b mod p. r may be a or b.
 * Bounds: r, a and b have at most 256 bits.
 * unrolled: one straight line.
 * 115 cycles by static count, 28 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3 and r12.
 */
	.section .text.p256_fe_add,"ax",%progbits
	.balign 2
	.global p256_fe_add
	.type p256_fe_add, %function
	.thumb_func
p256_fe_add:
	.cfi_startproc
	push {r4, r5, r6, r7}
	.cfi_def_cfa_offset 16
	.cfi_offset 4, -16
	.cfi_offset 5, -12
	.cfi_offset 6, -8
	.cfi_offset 7, -4
	sub sp, #12
	/* a + b, which is under 2^(bits + 1) */
	.cfi_def_cfa_offset 28
	ldm r1!, {r3, r4}
	ldm r2!, {r5, r6}
	adds r3, r3, r5
	adcs r4, r6
	stm r0!, {r3, r4}
	ldm r1!, {r3, r4}
	ldm r2!, {r5, r6}
	adcs r3, r5
	adcs r4, r6
	ldm r1!, {r5, r6}
	mov r12, r4
	ldm r2!, {r4, r7}
	adcs r5, r4
	adcs r6, r7
	ldm r1, {r1, r4}
	ldm r2, {r2, r7}
	adcs r1, r2
	adcs r4, r7
	movs r2, #0
	adcs r2, r2
	/* take 0, p or 2p, as the top says */
	negs r7, r2
	str r6, [sp, #0]
	movs r6, #2
	subs r6, r6, r1
	movs r6, #1
	mvns r6, r6
	sbcs r6, r4
	movs r6, #1
	sbcs r6, r2
	sbcs r2, r2
	movs r6, #1
	ands r6, r2
	eors r6, r7
	subs r0, #8
	str r4, [sp, #4]
	ldr r4, [r0, #0]
	subs r4, r4, r6
	str r6, [sp, #8]
	ldr r6, [r0, #4]
	sbcs r6, r7
	stm r0!, {r4, r6}
	sbcs r3, r7
	movs r4, #1
	ands r4, r2
	mov r6, r12
	sbcs r6, r4
	stm r0!, {r3, r6}
	movs r3, #0
	sbcs r5, r3
	ldr r4, [sp, #0]
	sbcs r4, r3
	str r5, [r0, #0]
	str r4, [r0, #4]
	movs r3, #1
	ands r7, r3
	movs r3, #3
	ands r2, r3
	eors r7, r2
	sbcs r1, r7
	ldr r2, [sp, #8]
	ldr r3, [sp, #4]
	sbcs r3, r2
	adds r0, #8
	stm r0!, {r1, r3}
	/* leave */
	add sp, #12
	.cfi_def_cfa_offset 16
	pop {r4, r5, r6, r7}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	.cfi_same_value 5
	.cfi_same_value 6
	.cfi_same_value 7
	bx lr
	.cfi_endproc
	.size p256_fe_add, . - p256_fe_add

/*
 * void p256_fe_sub(p256_fe_t r, const p256_fe_t a, const p256_fe_t b);
 * r = a - b mod p. r may be a or b.
 * Bounds: r, a and b have at most 256 bits.
 * unrolled: one straight line.
 * 109 cycles by static count, 28 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.p256_fe_sub,"ax",%progbits
	.balign 2
	.global p256_fe_sub
	.type p256_fe_sub, %function
	.thumb_func
p256_fe_sub:
	.cfi_startproc
	push {r4, r5, r6, r7, lr}
	.cfi_def_cfa_offset 20
	.cfi_offset 4, -20
	.cfi_offset 5, -16
	.cfi_offset 6, -12
	.cfi_offset 7, -8
	.cfi_offset 14, -4
	sub sp, #8
	/* a - b, which is over -2^bits */
	.cfi_def_cfa_offset 28
	ldm r1!, {r3, r4, r5, r6}
	str r0, [sp, #0]
	mov r12, r6
	ldm r1, {r0, r1, r6, r7}
	str r7, [sp, #4]
	mov lr, r6
	ldm r2!, {r6, r7}
	subs r3, r3, r6
	sbcs r4, r7
	ldm r2!, {r6, r7}
	sbcs r5, r6
	mov r6, r12
	sbcs r6, r7
	mov r12, r6
	ldm r2!, {r6, r7}
	sbcs r0, r6
	sbcs r1, r7
	ldm r2, {r2, r6}
	mov r7, lr
	sbcs r7, r2
	ldr r2, [sp, #4]
	sbcs r2, r6
	sbcs r6, r6
	/* add p, under a mask, while that is negative */
	adds r3, r3, r6
	adcs r4, r6
	adcs r5, r6
	str r5, [sp, #4]
	movs r5, #0
	mov lr, r4
	mov r4, r12
	adcs r4, r5
	adcs r0, r5
	adcs r1, r5
	movs r5, #1
	ands r5, r6
	adcs r7, r5
	adcs r2, r6
	movs r5, #0
	adcs r6, r5
	adds r3, r3, r6
	mov r5, lr
	adcs r5, r6
	mov r12, r2
	ldr r2, [sp, #0]
	stm r2!, {r3, r5}
	ldr r3, [sp, #4]
	adcs r3, r6
	movs r5, #0
	adcs r4, r5
	stm r2!, {r3, r4}
	adcs r0, r5
	adcs r1, r5
	stm r2!, {r0, r1}
	movs r0, #1
	ands r0, r6
	adcs r7, r0
	mov r0, r12
	adcs r6, r0
	str r7, [r2, #0]
	str r6, [r2, #4]
	/* leave */
	add sp, #8
	.cfi_def_cfa_offset 20
	pop {r4, r5, r6, r7, pc}
	.cfi_endproc
	.size p256_fe_sub, . - p256_fe_sub

/*
 * void p256_fe_mul(p256_fe_t r, const p256_fe_t a, const p256_fe_t b);
 * r = a * b / R mod p: the product, in Montgomery form. r may be a or b.
 * Bounds: r, a and b have at most 256 bits.
 * product-scanning: loops on rows, 2 by 2 word(s) at a time; reduction by Montgomery's method on signed digits,
 * unrolled.
 * 2569 cycles by static count, 140 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.p256_fe_mul,"ax",%progbits
	.balign 2
	.global p256_fe_mul
	.type p256_fe_mul, %function
	.thumb_func
p256_fe_mul:
	.cfi_startproc
	push {r4, r5, r6, r7, lr}
	.cfi_def_cfa_offset 20
	.cfi_offset 4, -20
	.cfi_offset 5, -16
	.cfi_offset 6, -12
	.cfi_offset 7, -8
	.cfi_offset 14, -4
	mov r4, r8
	.cfi_register 8, 4
	mov r5, r9
	.cfi_register 9, 5
	mov r6, r10
	.cfi_register 10, 6
	mov r7, r11
	.cfi_register 11, 7
	push {r4, r5, r6, r7}
	.cfi_def_cfa_offset 36
	.cfi_offset 8, -36
	.cfi_offset 9, -32
	.cfi_offset 10, -28
	.cfi_offset 11, -24
	sub sp, #104
	/* T = a * b, a row at a time */
	.cfi_def_cfa_offset 140
	add r3, sp, #0
	mov r12, r3
	movs r4, #4
	mov lr, r4
	str r0, [sp, #64]
	str r1, [sp, #68]
	mov r8, r2
.Lmul.clear1:
	movs r0, #0
	mov r1, r12
	str r0, [r1, #0]
	str r0, [r1, #4]
	adds r1, #8
	mov r12, r1
	mov r1, lr
	subs r1, #1
	mov lr, r1
	bne .Lmul.clear1
	add r1, sp, #0
	str r1, [sp, #72]
	mov r2, r8
	str r2, [sp, #76]
	movs r3, #4
	str r3, [sp, #80]
.Lmul.rows3:
	ldr r0, [sp, #76]
	ldm r0!, {r1, r2}
	str r0, [sp, #76]
	movs r0, #0
	mov lr, r0
	movs r3, #0
	mov r8, r3
	ldr r4, [sp, #72]
	mov r12, r4
	ldr r5, [sp, #68]
	mov r9, r5
	movs r6, #4
	mov r10, r6
	mov r11, r1
	str r2, [sp, #84]
.Lmul.row2:
	mov r0, r9
	ldm r0!, {r1, r2}
	mov r9, r0
	mov r0, r12
	ldm r0!, {r3, r4}
	mov r5, lr
	mov r6, r8
	uxth r7, r1
	lsrs r0, r1, #16
	str r4, [sp, #88]
	mov r4, r11
	str r3, [sp, #92]
	uxth r3, r4
	str r1, [sp, #96]
	lsrs r1, r4, #16
	mov r4, r7
	muls r4, r3, r4
	muls r7, r1, r7
	muls r3, r0, r3
	muls r0, r1, r0
	lsls r1, r7, #16
	lsrs r7, r7, #16
	adds r1, r4, r1
	adcs r0, r7
	lsls r4, r3, #16
	lsrs r3, r3, #16
	adds r1, r1, r4
	adcs r0, r3
	adds r1, r5, r1
	movs r3, #0
	adcs r0, r3
	adds r0, r0, r6
	movs r4, #0
	adcs r4, r4
	uxth r5, r2
	lsrs r6, r2, #16
	mov r7, r11
	uxth r3, r7
	lsrs r7, r7, #16
	str r1, [sp, #100]
	mov r1, r5
	muls r1, r3, r1
	muls r5, r7, r5
	muls r3, r6, r3
	muls r6, r7, r6
	lsls r7, r5, #16
	lsrs r5, r5, #16
	adds r1, r1, r7
	adcs r6, r5
	lsls r5, r3, #16
	lsrs r3, r3, #16
	adds r1, r1, r5
	adcs r6, r3
	adds r0, r0, r1
	adcs r4, r6
	ldr r1, [sp, #96]
	uxth r3, r1
	lsrs r1, r1, #16
	ldr r5, [sp, #84]
	uxth r6, r5
	lsrs r7, r5, #16
	mov r5, r3
	muls r5, r6, r5
	muls r3, r7, r3
	muls r6, r1, r6
	muls r1, r7, r1
	lsls r7, r3, #16
	lsrs r3, r3, #16
	adds r5, r5, r7
	adcs r1, r3
	lsls r3, r6, #16
	lsrs r6, r6, #16
	adds r3, r5, r3
	adcs r1, r6
	adds r0, r0, r3
	adcs r4, r1
	movs r1, #0
	adcs r1, r1
	uxth r3, r2
	lsrs r2, r2, #16
	ldr r5, [sp, #84]
	uxth r6, r5
	lsrs r5, r5, #16
	mov r7, r3
	muls r7, r6, r7
	muls r3, r5, r3
	muls r6, r2, r6
	muls r2, r5, r2
	lsls r5, r3, #16
	lsrs r3, r3, #16
	adds r5, r7, r5
	adcs r2, r3
	lsls r3, r6, #16
	lsrs r6, r6, #16
	adds r3, r5, r3
	adcs r2, r6
	adds r3, r4, r3
	adcs r1, r2
	ldr r2, [sp, #100]
	ldr r4, [sp, #92]
	adds r2, r2, r4
	ldr r4, [sp, #88]
	adcs r0, r4
	movs r4, #0
	adcs r3, r4
	mov lr, r3
	adcs r1, r4
	mov r8, r1
	mov r5, r12
	str r2, [r5, #0]
	str r0, [r5, #4]
	adds r5, #8
	mov r12, r5
	mov r0, r10
	subs r0, #1
	mov r10, r0
	bne .Lmul.row2
	ldr r0, [sp, #72]
	str r3, [r0, #32]
	str r1, [r0, #36]
	adds r0, #8
	str r0, [sp, #72]
	ldr r0, [sp, #80]
	subs r0, #1
	str r0, [sp, #80]
	beq .Lmul.near340
	b .Lmul.rows3
.Lmul.near340:
	/* (T + q * p) / R, where each word of q is the next of T */
	add r0, sp, #0
	ldm r0!, {r1, r2, r3, r5}
	ldr r6, [sp, #16]
	ldr r7, [sp, #20]
	adds r5, r5, r1
	adcs r6, r2
	adcs r7, r3
	add r0, sp, #24
	mov lr, r3
	mov r8, r2
	ldm r0, {r0, r2, r3, r4}
	adcs r0, r5
	adcs r2, r6
	adcs r3, r7
	str r7, [sp, #68]
	sbcs r7, r7
	adds r0, r0, r1
	mov r10, r6
	mov r6, r8
	adcs r2, r6
	mov r9, r5
	mov r5, lr
	adcs r3, r5
	sbcs r5, r5
	subs r2, r2, r1
	sbcs r3, r6
	sbcs r6, r6
	adds r1, r3, r1
	sbcs r3, r3
	str r1, [sp, #72]
	add r1, sp, #40
	str r3, [sp, #76]
	mov r11, r6
	mov r12, r5
	ldm r1, {r1, r3, r5, r6}
	negs r7, r7
	adcs r4, r0
	adcs r1, r2
	movs r7, #0
	adcs r3, r7
	adcs r5, r7
	str r2, [sp, #80]
	sbcs r2, r2
	str r6, [sp, #84]
	mov r6, r12
	negs r6, r6
	mov r6, r9
	adcs r4, r6
	mov r7, r10
	adcs r1, r7
	mov r12, r2
	ldr r2, [sp, #68]
	adcs r3, r2
	adcs r5, r0
	mov r10, r0
	sbcs r0, r0
	mov r9, r0
	mov r0, r11
	negs r0, r0
	mov r0, lr
	sbcs r4, r0
	sbcs r1, r6
	sbcs r3, r7
	sbcs r5, r2
	sbcs r2, r2
	mov lr, r2
	ldr r2, [sp, #76]
	negs r2, r2
	mov r2, r8
	adcs r4, r2
	adcs r1, r0
	adcs r3, r6
	adcs r5, r7
	sbcs r0, r0
	ldr r2, [sp, #56]
	ldr r6, [sp, #60]
	mov r7, r12
	negs r7, r7
	movs r7, #0
	str r5, [sp, #76]
	ldr r5, [sp, #84]
	adcs r5, r7
	adcs r2, r7
	adcs r6, r7
	mov r11, r3
	movs r3, #0
	adcs r3, r3
	mov r8, r1
	mov r1, r9
	negs r1, r1
	ldr r1, [sp, #80]
	adcs r5, r1
	adcs r2, r7
	adcs r6, r7
	adcs r3, r7
	mov r12, r4
	mov r4, lr
	negs r4, r4
	mov r4, r10
	sbcs r5, r4
	sbcs r2, r1
	sbcs r6, r7
	sbcs r3, r7
	negs r0, r0
	ldr r0, [sp, #68]
	adcs r5, r0
	adcs r2, r4
	adcs r6, r1
	adcs r3, r7
	/* take p, under a mask, while that is too long */
	negs r0, r3
	ldr r1, [sp, #72]
	subs r1, r1, r0
	mov r3, r12
	sbcs r3, r0
	ldr r4, [sp, #64]
	stm r4!, {r1, r3}
	mov r1, r8
	sbcs r1, r0
	mov r3, r11
	sbcs r3, r7
	stm r4!, {r1, r3}
	ldr r1, [sp, #76]
	sbcs r1, r7
	sbcs r5, r7
	stm r4!, {r1, r5}
	movs r1, #1
	ands r1, r0
	sbcs r2, r1
	sbcs r6, r0
	stm r4!, {r2, r6}
	/* leave */
	add sp, #104
	.cfi_def_cfa_offset 36
	pop {r4, r5, r6, r7}
	.cfi_def_cfa_offset 20
	.cfi_register 8, 4
	.cfi_register 9, 5
	.cfi_register 10, 6
	.cfi_register 11, 7
	mov r8, r4
	.cfi_same_value 8
	mov r9, r5
	.cfi_same_value 9
	mov r10, r6
	.cfi_same_value 10
	mov r11, r7
	.cfi_same_value 11
	pop {r4, r5, r6, r7, pc}
	.cfi_endproc
	.size p256_fe_mul, . - p256_fe_mul

/*
 * void p256_fe_sqr(p256_fe_t r, const p256_fe_t a);
 * r = a * a / R mod p. r may be a.
 * Bounds: r and a have at most 256 bits.
 * mul-square: calls mul.
 * 2579 cycles by static count, 144 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.p256_fe_sqr,"ax",%progbits
	.balign 2
	.global p256_fe_sqr
	.type p256_fe_sqr, %function
	.thumb_func
p256_fe_sqr:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	mov r2, r1
	bl p256_fe_mul
	/* leave */
	pop {pc}
	.cfi_endproc
	.size p256_fe_sqr, . - p256_fe_sqr

/*
 * void p256_fe_encode(p256_fe_t r, const p256_fe_t a);
 * r = a * R mod p: from an integer to Montgomery form. r may be a.
 * Bounds: r and a have at most 256 bits.
 * loops: a few words in each round.
 * 2608 cycles by static count, 176 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.p256_fe_encode,"ax",%progbits
	.balign 2
	.global p256_fe_encode
	.type p256_fe_encode, %function
	.thumb_func
p256_fe_encode:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #32
	/* R^2 mod p */
	.cfi_def_cfa_offset 36
	movs r2, #3
	str r2, [sp, #0]
	movs r2, #0
	str r2, [sp, #4]
	movs r2, #0
	mvns r2, r2
	str r2, [sp, #8]
	movs r3, #4
	mvns r3, r3
	str r3, [sp, #12]
	movs r3, #1
	mvns r3, r3
	str r3, [sp, #16]
	str r2, [sp, #20]
	movs r2, #2
	mvns r2, r2
	str r2, [sp, #24]
	movs r2, #4
	str r2, [sp, #28]
	add r2, sp, #0
	bl p256_fe_mul
	/* leave */
	add sp, #32
	.cfi_def_cfa_offset 4
	pop {pc}
	.cfi_endproc
	.size p256_fe_encode, . - p256_fe_encode

/*
 * void p256_fe_decode(p256_fe_t r, const p256_fe_t a);
 * r = a / R mod p, fully reduced: from Montgomery form to an integer. r may be a.
 * Bounds: r and a have at most 256 bits.
 * loops: a few words in each round.
 * 2848 cycles by static count, 180 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.p256_fe_decode,"ax",%progbits
	.balign 2
	.global p256_fe_decode
	.type p256_fe_decode, %function
	.thumb_func
p256_fe_decode:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #36
	.cfi_def_cfa_offset 40
	add r2, sp, #0
	movs r3, #4
	str r0, [sp, #32]
	mov r12, r1
.Ldecode.clear1:
	movs r0, #0
	stm r2!, {r0}
	stm r2!, {r0}
	subs r3, #1
	bne .Ldecode.clear1
	movs r0, #1
	str r0, [sp, #0]
	ldr r0, [sp, #32]
	mov r1, r12
	add r2, sp, #0
	bl p256_fe_mul
	ldr r0, [sp, #32]
	ldr r1, [sp, #32]
	bl p256_fe_freeze
	/* leave */
	add sp, #36
	.cfi_def_cfa_offset 4
	pop {pc}
	.cfi_endproc
	.size p256_fe_decode, . - p256_fe_decode

/*
 * r = a mod p. r may be a.
 * Bounds: a is under 2p, and r under p.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.p256_fe_freeze,"ax",%progbits
	.balign 4
	.type p256_fe_freeze, %function
	.thumb_func
p256_fe_freeze:
	.cfi_startproc
	push {r4, r5, r6, r7, lr}
	.cfi_def_cfa_offset 20
	.cfi_offset 4, -20
	.cfi_offset 5, -16
	.cfi_offset 6, -12
	.cfi_offset 7, -8
	.cfi_offset 14, -4
	sub sp, #8
	.cfi_def_cfa_offset 28
	movs r2, #0
	mov r12, r2
	str r0, [sp, #0]
	ldr r2, .Lfreeze.literal0_0
	movs r3, #4
	mov lr, r3
.Lfreeze.subtract1:
	ldm r1!, {r3, r4}
	ldm r2!, {r5, r6}
	mov r7, r12
	negs r7, r7
	sbcs r3, r5
	sbcs r4, r6
	sbcs r5, r5
	mov r12, r5
	stm r0!, {r3, r4}
	mov r3, lr
	subs r3, #1
	mov lr, r3
	bne .Lfreeze.subtract1
	/* add p, under a mask, while that is negative */
	str r5, [sp, #4]
	mov r0, r5
	movs r3, #0
	mov lr, r0
	ldr r0, [sp, #0]
	ldr r2, .Lfreeze.literal0_0
	movs r1, #4
	mov r12, r1
.Lfreeze.add2:
	ldm r0!, {r1, r4}
	ldm r2!, {r5, r6}
	mov r7, lr
	ands r5, r7
	ands r6, r7
	movs r7, #0
	mvns r7, r7
	adds r7, r3, r7
	adcs r1, r5
	adcs r4, r6
	movs r3, #0
	adcs r3, r3
	subs r0, #8
	stm r0!, {r1, r4}
	mov r1, r12
	subs r1, #1
	mov r12, r1
	bne .Lfreeze.add2
	ldr r0, [sp, #4]
	adds r0, r0, r3
	str r0, [sp, #4]
	/* leave */
	add sp, #8
	.cfi_def_cfa_offset 20
	pop {r4, r5, r6, r7, pc}
	.balign 4
.Lfreeze.literal0_0:
	.word p256_fe_prime+0
	.cfi_endproc
	.size p256_fe_freeze, . - p256_fe_freeze

/*
 * p. Its lowest word is first.
 */
	.section .rodata.p256_fe_prime,"a",%progbits
	.balign 4
	.type p256_fe_prime, %object
p256_fe_prime:
	.byte 0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x01,0x00,0x00,0x00,0xff,0xff,0xff,0xff
	.size p256_fe_prime, . - p256_fe_prime

/*
 * int p256_fe_equal(const p256_fe_t a, const p256_fe_t b);
 * returns 1 if a = b mod p, else 0.
 * Bounds: a and b have at most 256 bits.
 * loops: a few words in each round.
 * 390 cycles by static count, 68 bytes of stack.
 * Registers: it takes a in r0 and b in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.p256_fe_equal,"ax",%progbits
	.balign 2
	.global p256_fe_equal
	.type p256_fe_equal, %function
	.thumb_func
p256_fe_equal:
	.cfi_startproc
	push {r4, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 14, -4
	sub sp, #32
	.cfi_def_cfa_offset 40
	mov r2, r1
	mov r1, r0
	add r0, sp, #0
	bl p256_fe_sub
	add r0, sp, #0
	add r1, sp, #0
	bl p256_fe_freeze
	movs r3, #0
	add r2, sp, #0
	movs r0, #4
.Lequal.gather1:
	ldm r2!, {r1, r4}
	orrs r1, r3
	mov r3, r1
	orrs r3, r4
	subs r0, #1
	bne .Lequal.gather1
	negs r0, r3
	movs r3, #0
	movs r0, #1
	sbcs r0, r3
	/* leave */
	add sp, #32
	.cfi_def_cfa_offset 8
	pop {r4, pc}
	.cfi_endproc
	.size p256_fe_equal, . - p256_fe_equal

#endif
