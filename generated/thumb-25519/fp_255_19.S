/*
 * Arithmetic modulo a prime of 255 bits, on plain numbers. p =
 *   2^255 - 19
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen '2^255-19' --target thumb
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "fp_255_19: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen '2^255-19' --target avr --mcu PART --out DIR"
#elif defined(__MSP430__)
#error "fp_255_19: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen '2^255-19' --target msp430 --mcu PART --out DIR"
#else
#error "fp_255_19: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen '2^255-19' --target c --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "fp_255_19: this code is little-endian, and the build is big-endian. Run: ecckit gen '2^255-19' --target c --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "fp_255_19: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen '2^255-19' --target c --out DIR"
#elif defined(__ARM_RWPI)
#error "fp_255_19: this code borrows r9, where an interrupt handler built with -frwpi expects its static base. Run: ecckit gen '2^255-19' --target thumb --mcu cortex-m0plus --reserve-r9 --out DIR"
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
 * void fp_255_19_add(fp_255_19_t r, const fp_255_19_t a, const fp_255_19_t b);
 * r = a + b mod p. r may be a or b.
 * Bounds: r, a and b have at most 255 bits.
 * unrolled: one straight line.
 * 101 cycles by static count, 20 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3 and r12.
 */
	.section .text.fp_255_19_add,"ax",%progbits
	.balign 2
	.global fp_255_19_add
	.type fp_255_19_add, %function
	.thumb_func
fp_255_19_add:
	.cfi_startproc
	push {r4, r5, r6, r7}
	.cfi_def_cfa_offset 16
	.cfi_offset 4, -16
	.cfi_offset 5, -12
	.cfi_offset 6, -8
	.cfi_offset 7, -4
	sub sp, #4
	/* a + b, which is under 2^(bits + 1) */
	.cfi_def_cfa_offset 20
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
	asrs r2, r4, #31
	lsls r4, r4, #1
	lsrs r4, r4, #1
	movs r7, #19
	ands r2, r7
	/* fold what lies above bit k; if that wraps around, the next fold changes only the lowest words */
	subs r0, #8
	ldr r7, [r0, #0]
	adds r2, r7, r2
	ldr r7, [r0, #4]
	str r2, [sp, #0]
	movs r2, #0
	adcs r7, r2
	adcs r3, r2
	str r7, [r0, #4]
	str r3, [r0, #8]
	mov r3, r12
	adcs r3, r2
	adcs r5, r2
	movs r7, #12
	add r0, r7
	stm r0!, {r3, r5}
	adcs r6, r2
	adcs r1, r2
	str r6, [r0, #0]
	str r1, [r0, #4]
	adcs r4, r2
	asrs r1, r4, #31
	lsls r2, r4, #1
	lsrs r2, r2, #1
	movs r3, #19
	ands r1, r3
	str r2, [r0, #8]
	ldr r2, [sp, #0]
	adds r1, r2, r1
	subs r0, #20
	str r1, [r0, #0]
	/* leave */
	add sp, #4
	.cfi_def_cfa_offset 16
	pop {r4, r5, r6, r7}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	.cfi_same_value 5
	.cfi_same_value 6
	.cfi_same_value 7
	bx lr
	.cfi_endproc
	.size fp_255_19_add, . - fp_255_19_add

/*
 * void fp_255_19_sub(fp_255_19_t r, const fp_255_19_t a, const fp_255_19_t b);
 * r = a - b mod p. r may be a or b.
 * Bounds: r, a and b have at most 255 bits.
 * unrolled: one straight line.
 * 101 cycles by static count, 20 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3 and r12.
 */
	.section .text.fp_255_19_sub,"ax",%progbits
	.balign 2
	.global fp_255_19_sub
	.type fp_255_19_sub, %function
	.thumb_func
fp_255_19_sub:
	.cfi_startproc
	push {r4, r5, r6, r7}
	.cfi_def_cfa_offset 16
	.cfi_offset 4, -16
	.cfi_offset 5, -12
	.cfi_offset 6, -8
	.cfi_offset 7, -4
	sub sp, #4
	/* a - b, which is over -2^bits */
	.cfi_def_cfa_offset 20
	ldm r1!, {r3, r4}
	ldm r2!, {r5, r6}
	subs r3, r3, r5
	sbcs r4, r6
	stm r0!, {r3, r4}
	ldm r1!, {r3, r4}
	ldm r2!, {r5, r6}
	sbcs r3, r5
	sbcs r4, r6
	ldm r1!, {r5, r6}
	mov r12, r4
	ldm r2!, {r4, r7}
	sbcs r5, r4
	sbcs r6, r7
	ldm r1, {r1, r4}
	ldm r2, {r2, r7}
	sbcs r1, r2
	sbcs r4, r7
	sbcs r2, r2
	lsls r4, r4, #1
	lsrs r4, r4, #1
	movs r7, #19
	ands r2, r7
	/* fold what lies above bit k; if that wraps around, the next fold changes only the lowest words */
	subs r0, #8
	ldr r7, [r0, #0]
	subs r2, r7, r2
	ldr r7, [r0, #4]
	str r2, [sp, #0]
	movs r2, #0
	sbcs r7, r2
	sbcs r3, r2
	str r7, [r0, #4]
	str r3, [r0, #8]
	mov r3, r12
	sbcs r3, r2
	sbcs r5, r2
	movs r7, #12
	add r0, r7
	stm r0!, {r3, r5}
	sbcs r6, r2
	sbcs r1, r2
	str r6, [r0, #0]
	str r1, [r0, #4]
	sbcs r4, r2
	sbcs r1, r1
	lsls r2, r4, #1
	lsrs r2, r2, #1
	movs r3, #19
	ands r1, r3
	str r2, [r0, #8]
	ldr r2, [sp, #0]
	subs r1, r2, r1
	subs r0, #20
	str r1, [r0, #0]
	/* leave */
	add sp, #4
	.cfi_def_cfa_offset 16
	pop {r4, r5, r6, r7}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	.cfi_same_value 5
	.cfi_same_value 6
	.cfi_same_value 7
	bx lr
	.cfi_endproc
	.size fp_255_19_sub, . - fp_255_19_sub

/*
 * void fp_255_19_mul(fp_255_19_t r, const fp_255_19_t a, const fp_255_19_t b);
 * r = a * b mod p. r may be a or b.
 * Bounds: r, a and b have at most 255 bits.
 * karatsuba: 2 level(s) of Karatsuba over product scanning; reduction by folding, unrolled.
 * 1417 cycles by static count, 112 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_mul,"ax",%progbits
	.balign 2
	.global fp_255_19_mul
	.type fp_255_19_mul, %function
	.thumb_func
fp_255_19_mul:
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
	sub sp, #76
	/* T = a * b */
	.cfi_def_cfa_offset 112
	ldm r1!, {r3, r4}
	ldm r2!, {r5, r6}
	uxth r7, r3
	str r0, [sp, #0]
	lsrs r0, r3, #16
	mov r10, r2
	uxth r2, r5
	mov r9, r1
	lsrs r1, r5, #16
	mov r12, r6
	mov r6, r7
	muls r6, r2, r6
	muls r7, r1, r7
	muls r2, r0, r2
	muls r0, r1, r0
	lsls r1, r7, #16
	lsrs r7, r7, #16
	adds r1, r6, r1
	adcs r0, r7
	lsls r6, r2, #16
	lsrs r2, r2, #16
	adds r1, r1, r6
	adcs r0, r2
	uxth r2, r4
	lsrs r6, r4, #16
	uxth r7, r5
	lsrs r5, r5, #16
	str r1, [sp, #4]
	mov r1, r2
	muls r1, r7, r1
	muls r2, r5, r2
	muls r7, r6, r7
	muls r6, r5, r6
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r1, r1, r5
	adcs r6, r2
	lsls r2, r7, #16
	lsrs r5, r7, #16
	adds r1, r1, r2
	adcs r6, r5
	adds r0, r0, r1
	movs r1, #0
	adcs r6, r1
	uxth r2, r3
	lsrs r3, r3, #16
	mov r5, r12
	uxth r7, r5
	lsrs r1, r5, #16
	mov r5, r2
	muls r5, r7, r5
	muls r2, r1, r2
	muls r7, r3, r7
	muls r3, r1, r3
	lsls r1, r2, #16
	lsrs r2, r2, #16
	adds r1, r5, r1
	adcs r3, r2
	lsls r2, r7, #16
	lsrs r5, r7, #16
	adds r1, r1, r2
	adcs r3, r5
	adds r0, r0, r1
	adcs r6, r3
	movs r1, #0
	adcs r1, r1
	uxth r2, r4
	lsrs r3, r4, #16
	mov r4, r12
	uxth r5, r4
	lsrs r4, r4, #16
	mov r7, r2
	muls r7, r5, r7
	muls r2, r4, r2
	muls r5, r3, r5
	muls r3, r4, r3
	lsls r4, r2, #16
	lsrs r2, r2, #16
	adds r4, r7, r4
	adcs r3, r2
	lsls r2, r5, #16
	lsrs r5, r5, #16
	adds r2, r4, r2
	adcs r3, r5
	adds r2, r6, r2
	adcs r1, r3
	mov r3, r9
	ldm r3!, {r4, r5}
	mov r6, r10
	str r0, [sp, #8]
	ldm r6!, {r0, r7}
	uxth r6, r4
	lsrs r3, r4, #16
	mov r12, r7
	uxth r7, r0
	mov r8, r4
	lsrs r4, r0, #16
	mov lr, r0
	mov r0, r6
	muls r0, r7, r0
	muls r6, r4, r6
	muls r7, r3, r7
	muls r3, r4, r3
	lsls r4, r6, #16
	lsrs r6, r6, #16
	adds r0, r0, r4
	adcs r3, r6
	lsls r4, r7, #16
	lsrs r6, r7, #16
	adds r0, r0, r4
	adcs r3, r6
	adds r0, r2, r0
	movs r2, #0
	adcs r3, r2
	adds r1, r3, r1
	movs r3, #0
	adcs r3, r3
	uxth r4, r5
	lsrs r6, r5, #16
	mov r7, lr
	mov r11, r0
	uxth r0, r7
	lsrs r7, r7, #16
	mov r2, r4
	muls r2, r0, r2
	muls r4, r7, r4
	muls r0, r6, r0
	muls r6, r7, r6
	lsls r7, r4, #16
	lsrs r4, r4, #16
	adds r2, r2, r7
	adcs r6, r4
	lsls r4, r0, #16
	lsrs r0, r0, #16
	adds r2, r2, r4
	adcs r6, r0
	adds r0, r1, r2
	adcs r3, r6
	mov r1, r8
	uxth r2, r1
	lsrs r1, r1, #16
	mov r4, r12
	uxth r6, r4
	lsrs r7, r4, #16
	mov r4, r2
	muls r4, r6, r4
	muls r2, r7, r2
	muls r6, r1, r6
	muls r1, r7, r1
	lsls r7, r2, #16
	lsrs r2, r2, #16
	adds r4, r4, r7
	adcs r1, r2
	lsls r2, r6, #16
	lsrs r6, r6, #16
	adds r2, r4, r2
	adcs r1, r6
	adds r0, r0, r2
	adcs r3, r1
	movs r1, #0
	adcs r1, r1
	uxth r2, r5
	lsrs r4, r5, #16
	mov r5, r12
	uxth r6, r5
	lsrs r5, r5, #16
	mov r7, r2
	muls r7, r6, r7
	muls r2, r5, r2
	muls r6, r4, r6
	muls r4, r5, r4
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r5, r7, r5
	adcs r4, r2
	lsls r2, r6, #16
	lsrs r6, r6, #16
	adds r2, r5, r2
	adcs r4, r6
	adds r2, r3, r2
	adcs r1, r4
	mov r3, r9
	subs r3, #8
	ldm r3!, {r4, r5, r6, r7}
	subs r4, r4, r6
	sbcs r5, r7
	sbcs r6, r6
	eors r4, r6
	eors r5, r6
	subs r4, r4, r6
	sbcs r5, r6
	mov r7, r10
	subs r7, #8
	str r1, [sp, #12]
	str r2, [sp, #16]
	str r0, [sp, #20]
	ldm r7!, {r0, r1, r2, r3}
	subs r0, r0, r2
	sbcs r1, r3
	sbcs r2, r2
	eors r0, r2
	eors r1, r2
	subs r0, r0, r2
	sbcs r1, r2
	mvns r3, r6
	eors r3, r2
	uxth r2, r4
	lsrs r6, r4, #16
	uxth r7, r0
	mov lr, r3
	lsrs r3, r0, #16
	mov r12, r1
	mov r1, r2
	muls r1, r7, r1
	muls r2, r3, r2
	muls r7, r6, r7
	muls r6, r3, r6
	lsls r3, r2, #16
	lsrs r2, r2, #16
	adds r1, r1, r3
	adcs r6, r2
	lsls r2, r7, #16
	lsrs r3, r7, #16
	adds r1, r1, r2
	adcs r6, r3
	uxth r2, r5
	lsrs r3, r5, #16
	uxth r7, r0
	lsrs r0, r0, #16
	mov r8, r1
	mov r1, r2
	muls r1, r7, r1
	muls r2, r0, r2
	muls r7, r3, r7
	muls r3, r0, r3
	lsls r0, r2, #16
	lsrs r2, r2, #16
	adds r0, r1, r0
	adcs r3, r2
	lsls r1, r7, #16
	lsrs r2, r7, #16
	adds r0, r0, r1
	adcs r3, r2
	adds r0, r6, r0
	movs r1, #0
	adcs r3, r1
	uxth r2, r4
	lsrs r4, r4, #16
	mov r6, r12
	uxth r7, r6
	lsrs r1, r6, #16
	mov r6, r2
	muls r6, r7, r6
	muls r2, r1, r2
	muls r7, r4, r7
	muls r4, r1, r4
	lsls r1, r2, #16
	lsrs r2, r2, #16
	adds r1, r6, r1
	adcs r4, r2
	lsls r2, r7, #16
	lsrs r6, r7, #16
	adds r1, r1, r2
	adcs r4, r6
	adds r0, r0, r1
	adcs r3, r4
	movs r1, #0
	adcs r1, r1
	uxth r2, r5
	lsrs r4, r5, #16
	mov r5, r12
	uxth r6, r5
	lsrs r5, r5, #16
	mov r7, r2
	muls r7, r6, r7
	muls r2, r5, r2
	muls r6, r4, r6
	muls r4, r5, r4
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r5, r7, r5
	adcs r4, r2
	lsls r2, r6, #16
	lsrs r6, r6, #16
	adds r2, r5, r2
	adcs r4, r6
	adds r2, r3, r2
	adcs r1, r4
	mov r3, lr
	adds r4, r3, r3
	mov r4, r8
	eors r4, r3
	eors r0, r3
	eors r2, r3
	eors r1, r3
	ldr r5, [sp, #4]
	adcs r4, r5
	ldr r6, [sp, #8]
	adcs r0, r6
	mov r7, r11
	adcs r2, r7
	ldr r6, [sp, #20]
	adcs r1, r6
	movs r5, #0
	adcs r3, r5
	adds r4, r4, r7
	adcs r0, r6
	ldr r6, [sp, #16]
	adcs r2, r6
	ldr r7, [sp, #12]
	adcs r1, r7
	adcs r3, r5
	str r0, [sp, #12]
	asrs r0, r3, #31
	adds r3, r6, r3
	adcs r7, r0
	mov r0, r9
	adds r0, #8
	str r4, [sp, #16]
	ldm r0!, {r4, r6}
	str r7, [sp, #20]
	mov r7, r10
	adds r7, #8
	str r3, [sp, #24]
	str r1, [sp, #28]
	ldm r7!, {r1, r3}
	str r2, [sp, #32]
	uxth r2, r4
	lsrs r7, r4, #16
	uxth r0, r1
	lsrs r5, r1, #16
	mov r12, r3
	mov r3, r2
	muls r3, r0, r3
	muls r2, r5, r2
	muls r0, r7, r0
	muls r7, r5, r7
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r3, r3, r5
	adcs r7, r2
	lsls r2, r0, #16
	lsrs r0, r0, #16
	adds r2, r3, r2
	adcs r7, r0
	uxth r0, r6
	lsrs r3, r6, #16
	uxth r5, r1
	lsrs r1, r1, #16
	mov r11, r2
	mov r2, r0
	muls r2, r5, r2
	muls r0, r1, r0
	muls r5, r3, r5
	muls r3, r1, r3
	lsls r1, r0, #16
	lsrs r0, r0, #16
	adds r1, r2, r1
	adcs r3, r0
	lsls r0, r5, #16
	lsrs r2, r5, #16
	adds r0, r1, r0
	adcs r3, r2
	adds r0, r7, r0
	movs r1, #0
	adcs r3, r1
	uxth r2, r4
	lsrs r4, r4, #16
	mov r5, r12
	uxth r7, r5
	lsrs r1, r5, #16
	mov r5, r2
	muls r5, r7, r5
	muls r2, r1, r2
	muls r7, r4, r7
	muls r4, r1, r4
	lsls r1, r2, #16
	lsrs r2, r2, #16
	adds r1, r5, r1
	adcs r4, r2
	lsls r2, r7, #16
	lsrs r5, r7, #16
	adds r1, r1, r2
	adcs r4, r5
	adds r0, r0, r1
	adcs r3, r4
	movs r1, #0
	adcs r1, r1
	uxth r2, r6
	lsrs r4, r6, #16
	mov r5, r12
	uxth r6, r5
	lsrs r5, r5, #16
	mov r7, r2
	muls r7, r6, r7
	muls r2, r5, r2
	muls r6, r4, r6
	muls r4, r5, r4
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r5, r7, r5
	adcs r4, r2
	lsls r2, r6, #16
	lsrs r6, r6, #16
	adds r2, r5, r2
	adcs r4, r6
	adds r2, r3, r2
	adcs r1, r4
	mov r3, r9
	adds r3, #16
	ldm r3!, {r4, r5}
	mov r6, r10
	adds r6, #16
	str r0, [sp, #36]
	ldm r6!, {r0, r7}
	uxth r6, r4
	lsrs r3, r4, #16
	mov r12, r7
	uxth r7, r0
	mov r8, r4
	lsrs r4, r0, #16
	mov lr, r0
	mov r0, r6
	muls r0, r7, r0
	muls r6, r4, r6
	muls r7, r3, r7
	muls r3, r4, r3
	lsls r4, r6, #16
	lsrs r6, r6, #16
	adds r0, r0, r4
	adcs r3, r6
	lsls r4, r7, #16
	lsrs r6, r7, #16
	adds r0, r0, r4
	adcs r3, r6
	adds r0, r2, r0
	movs r2, #0
	adcs r3, r2
	adds r1, r3, r1
	movs r3, #0
	adcs r3, r3
	uxth r4, r5
	lsrs r6, r5, #16
	mov r7, lr
	str r0, [sp, #40]
	uxth r0, r7
	lsrs r7, r7, #16
	mov r2, r4
	muls r2, r0, r2
	muls r4, r7, r4
	muls r0, r6, r0
	muls r6, r7, r6
	lsls r7, r4, #16
	lsrs r4, r4, #16
	adds r2, r2, r7
	adcs r6, r4
	lsls r4, r0, #16
	lsrs r0, r0, #16
	adds r2, r2, r4
	adcs r6, r0
	adds r0, r1, r2
	adcs r3, r6
	mov r1, r8
	uxth r2, r1
	lsrs r1, r1, #16
	mov r4, r12
	uxth r6, r4
	lsrs r7, r4, #16
	mov r4, r2
	muls r4, r6, r4
	muls r2, r7, r2
	muls r6, r1, r6
	muls r1, r7, r1
	lsls r7, r2, #16
	lsrs r2, r2, #16
	adds r4, r4, r7
	adcs r1, r2
	lsls r2, r6, #16
	lsrs r6, r6, #16
	adds r2, r4, r2
	adcs r1, r6
	adds r0, r0, r2
	adcs r3, r1
	uxth r1, r5
	lsrs r2, r5, #16
	mov r4, r12
	uxth r5, r4
	lsrs r4, r4, #16
	mov r6, r1
	muls r6, r5, r6
	muls r1, r4, r1
	muls r5, r2, r5
	muls r2, r4, r2
	lsls r4, r1, #16
	lsrs r1, r1, #16
	adds r4, r6, r4
	adcs r2, r1
	lsls r1, r5, #16
	lsrs r5, r5, #16
	adds r1, r4, r1
	adcs r2, r5
	adds r1, r3, r1
	movs r3, #0
	adcs r2, r3
	mov r4, r9
	adds r4, #8
	str r2, [sp, #44]
	ldm r4!, {r2, r5, r6, r7}
	subs r2, r2, r6
	sbcs r5, r7
	sbcs r6, r6
	eors r2, r6
	eors r5, r6
	subs r2, r2, r6
	sbcs r5, r6
	mov r7, r10
	adds r7, #8
	str r1, [sp, #48]
	str r0, [sp, #52]
	ldm r7!, {r0, r1, r3, r4}
	subs r0, r0, r3
	sbcs r1, r4
	sbcs r3, r3
	eors r0, r3
	eors r1, r3
	subs r0, r0, r3
	sbcs r1, r3
	mvns r4, r6
	eors r4, r3
	uxth r3, r2
	lsrs r6, r2, #16
	uxth r7, r0
	mov lr, r4
	lsrs r4, r0, #16
	mov r12, r1
	mov r1, r3
	muls r1, r7, r1
	muls r3, r4, r3
	muls r7, r6, r7
	muls r6, r4, r6
	lsls r4, r3, #16
	lsrs r3, r3, #16
	adds r1, r1, r4
	adcs r6, r3
	lsls r3, r7, #16
	lsrs r4, r7, #16
	adds r1, r1, r3
	adcs r6, r4
	uxth r3, r5
	lsrs r4, r5, #16
	uxth r7, r0
	lsrs r0, r0, #16
	mov r8, r1
	mov r1, r3
	muls r1, r7, r1
	muls r3, r0, r3
	muls r7, r4, r7
	muls r4, r0, r4
	lsls r0, r3, #16
	lsrs r3, r3, #16
	adds r0, r1, r0
	adcs r4, r3
	lsls r1, r7, #16
	lsrs r3, r7, #16
	adds r0, r0, r1
	adcs r4, r3
	adds r0, r6, r0
	movs r1, #0
	adcs r4, r1
	uxth r3, r2
	lsrs r2, r2, #16
	mov r6, r12
	uxth r7, r6
	lsrs r1, r6, #16
	mov r6, r3
	muls r6, r7, r6
	muls r3, r1, r3
	muls r7, r2, r7
	muls r2, r1, r2
	lsls r1, r3, #16
	lsrs r3, r3, #16
	adds r1, r6, r1
	adcs r2, r3
	lsls r3, r7, #16
	lsrs r6, r7, #16
	adds r1, r1, r3
	adcs r2, r6
	adds r0, r0, r1
	adcs r4, r2
	movs r1, #0
	adcs r1, r1
	uxth r2, r5
	lsrs r3, r5, #16
	mov r5, r12
	uxth r6, r5
	lsrs r5, r5, #16
	mov r7, r2
	muls r7, r6, r7
	muls r2, r5, r2
	muls r6, r3, r6
	muls r3, r5, r3
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r5, r7, r5
	adcs r3, r2
	lsls r2, r6, #16
	lsrs r6, r6, #16
	adds r2, r5, r2
	adcs r3, r6
	adds r2, r4, r2
	adcs r1, r3
	mov r3, lr
	adds r4, r3, r3
	mov r4, r8
	eors r4, r3
	eors r0, r3
	eors r2, r3
	eors r1, r3
	mov r5, r11
	adcs r4, r5
	ldr r6, [sp, #36]
	adcs r0, r6
	ldr r7, [sp, #40]
	adcs r2, r7
	ldr r6, [sp, #52]
	adcs r1, r6
	movs r5, #0
	adcs r3, r5
	adds r4, r4, r7
	adcs r0, r6
	ldr r6, [sp, #48]
	adcs r2, r6
	ldr r7, [sp, #44]
	adcs r1, r7
	adcs r3, r5
	asrs r5, r3, #31
	adds r3, r6, r3
	adcs r7, r5
	mov r5, r11
	ldr r6, [sp, #32]
	adds r5, r5, r6
	ldr r6, [sp, #28]
	str r5, [sp, #28]
	ldr r5, [sp, #36]
	adcs r5, r6
	ldr r6, [sp, #24]
	adcs r4, r6
	ldr r6, [sp, #20]
	adcs r0, r6
	movs r6, #0
	adcs r2, r6
	adcs r1, r6
	adcs r3, r6
	adcs r7, r6
	str r7, [sp, #20]
	mov r7, r9
	subs r7, #8
	str r3, [sp, #24]
	str r1, [sp, #32]
	str r2, [sp, #36]
	str r0, [sp, #40]
	ldm r7!, {r0, r1, r2, r3}
	str r4, [sp, #44]
	str r5, [sp, #48]
	ldm r7!, {r4, r5}
	subs r0, r0, r4
	sbcs r1, r5
	ldm r7, {r4, r7}
	sbcs r2, r4
	sbcs r3, r7
	sbcs r4, r4
	eors r0, r4
	eors r1, r4
	eors r2, r4
	eors r3, r4
	subs r0, r0, r4
	sbcs r1, r4
	sbcs r2, r4
	sbcs r3, r4
	mov r5, r10
	subs r5, #8
	mov r11, r3
	mov r12, r2
	ldm r5!, {r2, r3, r6, r7}
	mov lr, r1
	mov r9, r0
	ldm r5!, {r0, r1}
	subs r0, r2, r0
	sbcs r3, r1
	ldm r5, {r1, r5}
	sbcs r6, r1
	sbcs r7, r5
	sbcs r1, r1
	eors r0, r1
	eors r3, r1
	eors r6, r1
	eors r7, r1
	subs r0, r0, r1
	sbcs r3, r1
	sbcs r6, r1
	sbcs r7, r1
	mvns r2, r4
	eors r2, r1
	mov r1, r9
	uxth r4, r1
	lsrs r5, r1, #16
	str r2, [sp, #52]
	uxth r2, r0
	mov r8, r7
	lsrs r7, r0, #16
	mov r10, r6
	mov r6, r4
	muls r6, r2, r6
	muls r4, r7, r4
	muls r2, r5, r2
	muls r5, r7, r5
	lsls r7, r4, #16
	lsrs r4, r4, #16
	adds r6, r6, r7
	adcs r5, r4
	lsls r4, r2, #16
	lsrs r2, r2, #16
	adds r4, r6, r4
	adcs r5, r2
	mov r2, lr
	uxth r6, r2
	lsrs r7, r2, #16
	str r4, [sp, #56]
	uxth r4, r0
	str r0, [sp, #60]
	lsrs r0, r0, #16
	mov r2, r6
	muls r2, r4, r2
	muls r6, r0, r6
	muls r4, r7, r4
	muls r7, r0, r7
	lsls r0, r6, #16
	lsrs r6, r6, #16
	adds r0, r2, r0
	adcs r7, r6
	lsls r2, r4, #16
	lsrs r4, r4, #16
	adds r0, r0, r2
	adcs r7, r4
	adds r0, r5, r0
	movs r2, #0
	adcs r7, r2
	uxth r4, r1
	lsrs r5, r1, #16
	uxth r6, r3
	lsrs r1, r3, #16
	mov r2, r4
	muls r2, r6, r2
	muls r4, r1, r4
	muls r6, r5, r6
	muls r5, r1, r5
	lsls r1, r4, #16
	lsrs r4, r4, #16
	adds r1, r2, r1
	adcs r5, r4
	lsls r2, r6, #16
	lsrs r4, r6, #16
	adds r1, r1, r2
	adcs r5, r4
	adds r0, r0, r1
	adcs r7, r5
	movs r1, #0
	adcs r1, r1
	mov r2, lr
	uxth r4, r2
	lsrs r5, r2, #16
	uxth r6, r3
	str r0, [sp, #64]
	lsrs r0, r3, #16
	mov r2, r4
	muls r2, r6, r2
	muls r4, r0, r4
	muls r6, r5, r6
	muls r5, r0, r5
	lsls r0, r4, #16
	lsrs r4, r4, #16
	adds r0, r2, r0
	adcs r5, r4
	lsls r2, r6, #16
	lsrs r4, r6, #16
	adds r0, r0, r2
	adcs r5, r4
	adds r0, r7, r0
	adcs r1, r5
	mov r2, r12
	uxth r4, r2
	lsrs r5, r2, #16
	mov r6, r10
	uxth r7, r6
	str r3, [sp, #68]
	lsrs r3, r6, #16
	mov r2, r4
	muls r2, r7, r2
	muls r4, r3, r4
	muls r7, r5, r7
	muls r5, r3, r5
	lsls r3, r4, #16
	lsrs r4, r4, #16
	adds r2, r2, r3
	adcs r5, r4
	lsls r3, r7, #16
	lsrs r4, r7, #16
	adds r2, r2, r3
	adcs r5, r4
	adds r0, r0, r2
	movs r2, #0
	adcs r5, r2
	adds r1, r5, r1
	movs r3, #0
	adcs r3, r3
	mov r4, r11
	uxth r5, r4
	lsrs r7, r4, #16
	mov r11, r0
	uxth r0, r6
	lsrs r6, r6, #16
	mov r2, r5
	muls r2, r0, r2
	muls r5, r6, r5
	muls r0, r7, r0
	muls r7, r6, r7
	lsls r6, r5, #16
	lsrs r5, r5, #16
	adds r2, r2, r6
	adcs r7, r5
	lsls r5, r0, #16
	lsrs r0, r0, #16
	adds r2, r2, r5
	adcs r7, r0
	adds r0, r1, r2
	adcs r3, r7
	mov r1, r12
	uxth r2, r1
	lsrs r5, r1, #16
	mov r6, r8
	uxth r7, r6
	lsrs r1, r6, #16
	mov r6, r2
	muls r6, r7, r6
	muls r2, r1, r2
	muls r7, r5, r7
	muls r5, r1, r5
	lsls r1, r2, #16
	lsrs r2, r2, #16
	adds r1, r6, r1
	adcs r5, r2
	lsls r2, r7, #16
	lsrs r6, r7, #16
	adds r1, r1, r2
	adcs r5, r6
	adds r0, r0, r1
	adcs r3, r5
	movs r1, #0
	adcs r1, r1
	uxth r2, r4
	lsrs r5, r4, #16
	mov r6, r8
	uxth r7, r6
	str r0, [sp, #72]
	lsrs r0, r6, #16
	mov r6, r2
	muls r6, r7, r6
	muls r2, r0, r2
	muls r7, r5, r7
	muls r5, r0, r5
	lsls r0, r2, #16
	lsrs r2, r2, #16
	adds r0, r6, r0
	adcs r5, r2
	lsls r2, r7, #16
	lsrs r6, r7, #16
	adds r0, r0, r2
	adcs r5, r6
	adds r0, r3, r0
	adcs r1, r5
	mov r2, r9
	mov r3, r12
	subs r2, r2, r3
	mov r3, lr
	sbcs r3, r4
	sbcs r4, r4
	eors r2, r4
	eors r3, r4
	subs r2, r2, r4
	sbcs r3, r4
	ldr r5, [sp, #60]
	mov r6, r10
	subs r5, r5, r6
	mov r6, r8
	ldr r7, [sp, #68]
	sbcs r7, r6
	sbcs r6, r6
	eors r5, r6
	eors r7, r6
	subs r5, r5, r6
	sbcs r7, r6
	mvns r4, r4
	eors r4, r6
	uxth r6, r2
	mov r10, r1
	lsrs r1, r2, #16
	mov r9, r0
	uxth r0, r5
	mov lr, r4
	lsrs r4, r5, #16
	mov r12, r7
	mov r7, r6
	muls r7, r0, r7
	muls r6, r4, r6
	muls r0, r1, r0
	muls r1, r4, r1
	lsls r4, r6, #16
	lsrs r6, r6, #16
	adds r4, r7, r4
	adcs r1, r6
	lsls r6, r0, #16
	lsrs r0, r0, #16
	adds r4, r4, r6
	adcs r1, r0
	uxth r0, r3
	lsrs r6, r3, #16
	uxth r7, r5
	lsrs r5, r5, #16
	mov r8, r4
	mov r4, r0
	muls r4, r7, r4
	muls r0, r5, r0
	muls r7, r6, r7
	muls r6, r5, r6
	lsls r5, r0, #16
	lsrs r0, r0, #16
	adds r4, r4, r5
	adcs r6, r0
	lsls r0, r7, #16
	lsrs r5, r7, #16
	adds r0, r4, r0
	adcs r6, r5
	adds r0, r1, r0
	movs r1, #0
	adcs r6, r1
	uxth r4, r2
	lsrs r2, r2, #16
	mov r5, r12
	uxth r7, r5
	lsrs r1, r5, #16
	mov r5, r4
	muls r5, r7, r5
	muls r4, r1, r4
	muls r7, r2, r7
	muls r2, r1, r2
	lsls r1, r4, #16
	lsrs r4, r4, #16
	adds r1, r5, r1
	adcs r2, r4
	lsls r4, r7, #16
	lsrs r5, r7, #16
	adds r1, r1, r4
	adcs r2, r5
	adds r0, r0, r1
	adcs r6, r2
	movs r1, #0
	adcs r1, r1
	uxth r2, r3
	lsrs r3, r3, #16
	mov r4, r12
	uxth r5, r4
	lsrs r4, r4, #16
	mov r7, r2
	muls r7, r5, r7
	muls r2, r4, r2
	muls r5, r3, r5
	muls r3, r4, r3
	lsls r4, r2, #16
	lsrs r2, r2, #16
	adds r4, r7, r4
	adcs r3, r2
	lsls r2, r5, #16
	lsrs r5, r5, #16
	adds r2, r4, r2
	adcs r3, r5
	adds r2, r6, r2
	adcs r1, r3
	mov r3, lr
	adds r4, r3, r3
	mov r4, r8
	eors r4, r3
	eors r0, r3
	eors r2, r3
	eors r1, r3
	ldr r5, [sp, #56]
	adcs r4, r5
	ldr r6, [sp, #64]
	adcs r0, r6
	mov r7, r11
	adcs r2, r7
	ldr r6, [sp, #72]
	adcs r1, r6
	movs r5, #0
	adcs r3, r5
	adds r4, r4, r7
	adcs r0, r6
	mov r6, r9
	adcs r2, r6
	mov r7, r10
	adcs r1, r7
	adcs r3, r5
	asrs r5, r3, #31
	adds r3, r6, r3
	adcs r7, r5
	ldr r5, [sp, #52]
	adds r6, r5, r5
	ldr r6, [sp, #56]
	eors r6, r5
	mov r12, r7
	ldr r7, [sp, #64]
	eors r7, r5
	eors r4, r5
	eors r0, r5
	ldr r5, [sp, #4]
	adcs r6, r5
	ldr r5, [sp, #8]
	adcs r7, r5
	ldr r5, [sp, #16]
	adcs r4, r5
	ldr r5, [sp, #12]
	adcs r0, r5
	sbcs r5, r5
	mov lr, r5
	ldr r5, [sp, #28]
	adds r6, r6, r5
	mov r9, r6
	ldr r6, [sp, #48]
	adcs r7, r6
	mov r10, r7
	ldr r7, [sp, #44]
	adcs r4, r7
	mov r11, r4
	ldr r4, [sp, #40]
	adcs r0, r4
	str r0, [sp, #28]
	sbcs r0, r0
	ldr r4, [sp, #52]
	eors r2, r4
	eors r1, r4
	eors r3, r4
	mov r8, r0
	mov r0, r12
	eors r0, r4
	mov r4, lr
	negs r4, r4
	adcs r2, r5
	adcs r1, r6
	adcs r3, r7
	ldr r4, [sp, #40]
	adcs r0, r4
	movs r4, #0
	ldr r5, [sp, #52]
	adcs r5, r4
	mov r6, r8
	negs r6, r6
	ldr r6, [sp, #36]
	adcs r2, r6
	ldr r7, [sp, #32]
	adcs r1, r7
	ldr r4, [sp, #24]
	adcs r3, r4
	mov r12, r3
	ldr r3, [sp, #20]
	adcs r0, r3
	mov lr, r0
	movs r0, #0
	adcs r5, r0
	asrs r0, r5, #31
	adds r5, r6, r5
	adcs r7, r0
	adcs r4, r0
	adcs r3, r0
	/* fold the upper words onto the lower, since 2^256 = 38 mod p */
	uxth r0, r2
	lsrs r2, r2, #16
	movs r6, #38
	muls r0, r6, r0
	muls r2, r6, r2
	str r3, [sp, #20]
	lsls r3, r2, #16
	lsrs r2, r2, #16
	adds r0, r0, r3
	movs r3, #0
	adcs r2, r3
	str r4, [sp, #24]
	ldr r4, [sp, #4]
	adds r0, r4, r0
	adcs r2, r3
	ldr r4, [sp, #8]
	adds r2, r2, r4
	movs r4, #0
	adcs r4, r4
	str r0, [sp, #4]
	uxth r0, r1
	lsrs r1, r1, #16
	muls r0, r6, r0
	muls r1, r6, r1
	mov r8, r7
	lsls r7, r1, #16
	lsrs r1, r1, #16
	adds r0, r0, r7
	adcs r1, r3
	adds r0, r2, r0
	adcs r4, r1
	ldr r1, [sp, #16]
	adds r1, r4, r1
	movs r2, #0
	adcs r2, r2
	mov r4, r12
	uxth r7, r4
	lsrs r4, r4, #16
	muls r7, r6, r7
	muls r4, r6, r4
	mov r12, r0
	lsls r0, r4, #16
	lsrs r4, r4, #16
	adds r0, r7, r0
	adcs r4, r3
	adds r0, r1, r0
	adcs r2, r4
	ldr r1, [sp, #12]
	adds r1, r2, r1
	movs r2, #0
	adcs r2, r2
	mov r4, lr
	uxth r7, r4
	lsrs r4, r4, #16
	muls r7, r6, r7
	muls r4, r6, r4
	mov lr, r0
	lsls r0, r4, #16
	lsrs r4, r4, #16
	adds r0, r7, r0
	adcs r4, r3
	adds r0, r1, r0
	adcs r2, r4
	mov r1, r9
	adds r1, r2, r1
	movs r2, #0
	adcs r2, r2
	uxth r4, r5
	lsrs r5, r5, #16
	muls r4, r6, r4
	muls r5, r6, r5
	lsls r7, r5, #16
	lsrs r5, r5, #16
	adds r4, r4, r7
	adcs r5, r3
	adds r1, r1, r4
	adcs r2, r5
	mov r4, r10
	adds r2, r2, r4
	movs r4, #0
	adcs r4, r4
	mov r5, r8
	uxth r7, r5
	lsrs r5, r5, #16
	muls r7, r6, r7
	muls r5, r6, r5
	mov r8, r1
	lsls r1, r5, #16
	lsrs r5, r5, #16
	adds r1, r7, r1
	adcs r5, r3
	adds r1, r2, r1
	adcs r4, r5
	mov r2, r11
	adds r2, r4, r2
	movs r4, #0
	adcs r4, r4
	ldr r5, [sp, #24]
	uxth r7, r5
	lsrs r5, r5, #16
	muls r7, r6, r7
	muls r5, r6, r5
	mov r9, r1
	lsls r1, r5, #16
	lsrs r5, r5, #16
	adds r1, r7, r1
	adcs r5, r3
	adds r1, r2, r1
	adcs r4, r5
	ldr r2, [sp, #28]
	adds r2, r4, r2
	movs r4, #0
	adcs r4, r4
	ldr r5, [sp, #20]
	uxth r7, r5
	lsrs r5, r5, #16
	muls r7, r6, r7
	muls r6, r5, r6
	lsls r5, r6, #16
	lsrs r6, r6, #16
	adds r5, r7, r5
	adcs r6, r3
	adds r2, r2, r5
	adcs r4, r6
	lsls r5, r2, #1
	lsrs r5, r5, #1
	lsrs r2, r2, #31
	lsls r4, r4, #1
	orrs r2, r4
	movs r4, #19
	muls r2, r4, r2
	/* fold what lies above bit k; if that wraps around, the next fold changes only the lowest words */
	ldr r6, [sp, #4]
	adds r2, r6, r2
	mov r6, r12
	adcs r6, r3
	mov r7, lr
	adcs r7, r3
	ldr r4, [sp, #0]
	movs r3, #4
	add r4, r3
	stm r4!, {r6, r7}
	movs r3, #0
	adcs r0, r3
	mov r6, r8
	adcs r6, r3
	stm r4!, {r0, r6}
	mov r0, r9
	adcs r0, r3
	adcs r1, r3
	stm r4!, {r0, r1}
	adcs r5, r3
	asrs r0, r5, #31
	lsls r1, r5, #1
	lsrs r1, r1, #1
	movs r3, #19
	ands r0, r3
	str r1, [r4, #0]
	adds r0, r2, r0
	subs r4, #28
	str r0, [r4, #0]
	/* leave */
	add sp, #76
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
	.size fp_255_19_mul, . - fp_255_19_mul

/*
 * void fp_255_19_sqr(fp_255_19_t r, const fp_255_19_t a);
 * r = a * a mod p. r may be a.
 * Bounds: r and a have at most 255 bits.
 * karatsuba: 2 level(s) of Karatsuba over product scanning; reduction by folding, unrolled.
 * 959 cycles by static count, 96 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_sqr,"ax",%progbits
	.balign 2
	.global fp_255_19_sqr
	.type fp_255_19_sqr, %function
	.thumb_func
fp_255_19_sqr:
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
	sub sp, #60
	/* T = a * a */
	.cfi_def_cfa_offset 96
	ldm r1!, {r2, r3}
	uxth r4, r2
	lsrs r5, r2, #16
	mov r6, r4
	muls r6, r5, r6
	muls r4, r4, r4
	muls r5, r5, r5
	lsls r7, r6, #17
	lsrs r6, r6, #15
	adds r4, r4, r7
	adcs r5, r6
	uxth r6, r2
	lsrs r2, r2, #16
	uxth r7, r3
	str r0, [sp, #0]
	lsrs r0, r3, #16
	str r4, [sp, #4]
	mov r4, r6
	muls r4, r7, r4
	muls r6, r0, r6
	muls r7, r2, r7
	muls r2, r0, r2
	lsls r0, r6, #16
	lsrs r6, r6, #16
	adds r0, r4, r0
	adcs r2, r6
	lsls r4, r7, #16
	lsrs r6, r7, #16
	adds r0, r0, r4
	adcs r2, r6
	adds r0, r0, r0
	adcs r2, r2
	movs r4, #0
	adcs r4, r4
	adds r0, r0, r5
	movs r5, #0
	adcs r2, r5
	adcs r4, r5
	uxth r6, r3
	lsrs r3, r3, #16
	mov r7, r6
	muls r7, r3, r7
	muls r6, r6, r6
	muls r3, r3, r3
	str r0, [sp, #8]
	lsls r0, r7, #17
	lsrs r7, r7, #15
	adds r0, r6, r0
	adcs r3, r7
	adds r0, r0, r2
	adcs r3, r4
	ldm r1!, {r2, r4}
	uxth r6, r2
	lsrs r7, r2, #16
	mov r5, r6
	muls r5, r7, r5
	muls r6, r6, r6
	muls r7, r7, r7
	mov r8, r1
	lsls r1, r5, #17
	lsrs r5, r5, #15
	adds r1, r6, r1
	adcs r7, r5
	uxth r5, r2
	lsrs r2, r2, #16
	uxth r6, r4
	mov lr, r3
	lsrs r3, r4, #16
	mov r12, r0
	mov r0, r5
	muls r0, r6, r0
	muls r5, r3, r5
	muls r6, r2, r6
	muls r2, r3, r2
	lsls r3, r5, #16
	lsrs r5, r5, #16
	adds r0, r0, r3
	adcs r2, r5
	lsls r3, r6, #16
	lsrs r5, r6, #16
	adds r0, r0, r3
	adcs r2, r5
	adds r0, r0, r0
	adcs r2, r2
	movs r3, #0
	adcs r3, r3
	adds r0, r0, r7
	movs r5, #0
	adcs r2, r5
	adcs r3, r5
	uxth r6, r4
	lsrs r4, r4, #16
	mov r7, r6
	muls r7, r4, r7
	muls r6, r6, r6
	muls r4, r4, r4
	lsls r5, r7, #17
	lsrs r7, r7, #15
	adds r5, r6, r5
	adcs r4, r7
	adds r2, r5, r2
	adcs r4, r3
	mov r3, r12
	adds r1, r1, r3
	mov r3, lr
	adcs r0, r3
	movs r3, #0
	adcs r2, r3
	adcs r4, r3
	mov r5, r8
	subs r5, #16
	mov r10, r4
	mov r9, r2
	ldm r5!, {r2, r4, r6, r7}
	subs r2, r2, r6
	sbcs r4, r7
	sbcs r6, r6
	eors r2, r6
	eors r4, r6
	subs r2, r2, r6
	sbcs r4, r6
	uxth r6, r2
	lsrs r7, r2, #16
	mov r5, r6
	muls r5, r7, r5
	muls r6, r6, r6
	muls r7, r7, r7
	lsls r3, r5, #17
	lsrs r5, r5, #15
	adds r3, r6, r3
	adcs r7, r5
	uxth r5, r2
	lsrs r2, r2, #16
	uxth r6, r4
	mov lr, r0
	lsrs r0, r4, #16
	mov r12, r1
	mov r1, r5
	muls r1, r6, r1
	muls r5, r0, r5
	muls r6, r2, r6
	muls r2, r0, r2
	lsls r0, r5, #16
	lsrs r5, r5, #16
	adds r0, r1, r0
	adcs r2, r5
	lsls r1, r6, #16
	lsrs r5, r6, #16
	adds r0, r0, r1
	adcs r2, r5
	adds r0, r0, r0
	adcs r2, r2
	movs r1, #0
	adcs r1, r1
	adds r0, r0, r7
	movs r5, #0
	adcs r2, r5
	adcs r1, r5
	uxth r6, r4
	lsrs r4, r4, #16
	mov r7, r6
	muls r7, r4, r7
	muls r6, r6, r6
	muls r4, r4, r4
	lsls r5, r7, #17
	lsrs r7, r7, #15
	adds r5, r6, r5
	adcs r4, r7
	adds r2, r5, r2
	adcs r4, r1
	ldr r1, [sp, #4]
	subs r3, r1, r3
	ldr r5, [sp, #8]
	sbcs r5, r0
	mov r0, r12
	sbcs r0, r2
	mov r2, lr
	sbcs r2, r4
	sbcs r4, r4
	mov r6, r12
	adds r3, r3, r6
	mov r6, lr
	adcs r5, r6
	mov r6, r9
	adcs r0, r6
	mov r7, r10
	adcs r2, r7
	movs r1, #0
	adcs r4, r1
	str r5, [sp, #12]
	asrs r5, r4, #31
	adds r4, r6, r4
	adcs r7, r5
	mov r5, r8
	str r3, [sp, #16]
	ldm r5!, {r3, r6}
	str r7, [sp, #20]
	uxth r7, r3
	str r4, [sp, #24]
	lsrs r4, r3, #16
	str r2, [sp, #28]
	mov r2, r7
	muls r2, r4, r2
	muls r7, r7, r7
	muls r4, r4, r4
	str r0, [sp, #32]
	lsls r0, r2, #17
	lsrs r2, r2, #15
	adds r0, r7, r0
	adcs r4, r2
	uxth r2, r3
	lsrs r3, r3, #16
	uxth r7, r6
	mov r10, r0
	lsrs r0, r6, #16
	mov r5, r2
	muls r5, r7, r5
	muls r2, r0, r2
	muls r7, r3, r7
	muls r3, r0, r3
	lsls r0, r2, #16
	lsrs r2, r2, #16
	adds r0, r5, r0
	adcs r3, r2
	lsls r2, r7, #16
	lsrs r5, r7, #16
	adds r0, r0, r2
	adcs r3, r5
	adds r0, r0, r0
	adcs r3, r3
	movs r2, #0
	adcs r2, r2
	adds r0, r0, r4
	adcs r3, r1
	adcs r2, r1
	uxth r4, r6
	lsrs r5, r6, #16
	mov r6, r4
	muls r6, r5, r6
	muls r4, r4, r4
	muls r5, r5, r5
	lsls r7, r6, #17
	lsrs r6, r6, #15
	adds r4, r4, r7
	adcs r5, r6
	adds r3, r4, r3
	adcs r5, r2
	mov r2, r8
	adds r2, #8
	ldm r2!, {r4, r6}
	uxth r7, r4
	mov r9, r0
	lsrs r0, r4, #16
	mov r2, r7
	muls r2, r0, r2
	muls r7, r7, r7
	muls r0, r0, r0
	lsls r1, r2, #17
	lsrs r2, r2, #15
	adds r1, r7, r1
	adcs r0, r2
	uxth r2, r4
	lsrs r4, r4, #16
	uxth r7, r6
	mov lr, r5
	lsrs r5, r6, #16
	mov r12, r3
	mov r3, r2
	muls r3, r7, r3
	muls r2, r5, r2
	muls r7, r4, r7
	muls r4, r5, r4
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r3, r3, r5
	adcs r4, r2
	lsls r2, r7, #16
	lsrs r5, r7, #16
	adds r2, r3, r2
	adcs r4, r5
	adds r2, r2, r2
	adcs r4, r4
	adds r0, r2, r0
	movs r2, #0
	adcs r4, r2
	movs r3, #0
	adcs r3, r3
	uxth r5, r6
	lsrs r6, r6, #16
	mov r7, r5
	muls r7, r6, r7
	muls r5, r5, r5
	muls r6, r6, r6
	lsls r2, r7, #17
	lsrs r7, r7, #15
	adds r2, r5, r2
	adcs r6, r7
	adds r2, r2, r4
	adcs r6, r3
	mov r3, r12
	adds r1, r1, r3
	mov r3, lr
	adcs r0, r3
	movs r3, #0
	adcs r2, r3
	adcs r6, r3
	mov r4, r8
	str r6, [sp, #36]
	mov r11, r2
	ldm r4!, {r2, r5, r6, r7}
	subs r2, r2, r6
	sbcs r5, r7
	sbcs r6, r6
	eors r2, r6
	eors r5, r6
	subs r2, r2, r6
	sbcs r5, r6
	uxth r6, r2
	lsrs r7, r2, #16
	mov r4, r6
	muls r4, r7, r4
	muls r6, r6, r6
	muls r7, r7, r7
	lsls r3, r4, #17
	lsrs r4, r4, #15
	adds r3, r6, r3
	adcs r7, r4
	uxth r4, r2
	lsrs r2, r2, #16
	uxth r6, r5
	mov lr, r0
	lsrs r0, r5, #16
	mov r12, r1
	mov r1, r4
	muls r1, r6, r1
	muls r4, r0, r4
	muls r6, r2, r6
	muls r2, r0, r2
	lsls r0, r4, #16
	lsrs r4, r4, #16
	adds r0, r1, r0
	adcs r2, r4
	lsls r1, r6, #16
	lsrs r4, r6, #16
	adds r0, r0, r1
	adcs r2, r4
	adds r0, r0, r0
	adcs r2, r2
	movs r1, #0
	adcs r1, r1
	adds r0, r0, r7
	movs r4, #0
	adcs r2, r4
	adcs r1, r4
	uxth r6, r5
	lsrs r5, r5, #16
	mov r7, r6
	muls r7, r5, r7
	muls r6, r6, r6
	muls r5, r5, r5
	lsls r4, r7, #17
	lsrs r7, r7, #15
	adds r4, r6, r4
	adcs r5, r7
	adds r2, r4, r2
	adcs r5, r1
	mov r1, r10
	subs r3, r1, r3
	mov r4, r9
	sbcs r4, r0
	mov r0, r12
	sbcs r0, r2
	mov r2, lr
	sbcs r2, r5
	sbcs r5, r5
	mov r6, r12
	adds r3, r3, r6
	mov r6, lr
	adcs r4, r6
	mov r6, r11
	adcs r0, r6
	ldr r7, [sp, #36]
	adcs r2, r7
	mov r12, r2
	movs r2, #0
	adcs r5, r2
	asrs r2, r5, #31
	adds r5, r6, r5
	adcs r7, r2
	ldr r2, [sp, #32]
	adds r1, r1, r2
	ldr r2, [sp, #28]
	mov r6, r9
	adcs r6, r2
	ldr r2, [sp, #24]
	adcs r3, r2
	ldr r2, [sp, #20]
	adcs r4, r2
	movs r2, #0
	adcs r0, r2
	str r0, [sp, #20]
	mov r0, r12
	adcs r0, r2
	adcs r5, r2
	adcs r7, r2
	str r7, [sp, #24]
	mov r7, r8
	subs r7, #16
	str r5, [sp, #28]
	str r0, [sp, #32]
	str r4, [sp, #36]
	str r3, [sp, #40]
	ldm r7!, {r0, r3, r4, r5}
	str r6, [sp, #44]
	str r1, [sp, #48]
	ldm r7!, {r1, r6}
	subs r0, r0, r1
	sbcs r3, r6
	ldm r7, {r1, r7}
	sbcs r4, r1
	sbcs r5, r7
	sbcs r1, r1
	eors r0, r1
	eors r3, r1
	eors r4, r1
	eors r5, r1
	subs r0, r0, r1
	sbcs r3, r1
	sbcs r4, r1
	sbcs r5, r1
	uxth r1, r0
	lsrs r6, r0, #16
	mov r7, r1
	muls r7, r6, r7
	muls r1, r1, r1
	muls r6, r6, r6
	mov r12, r5
	lsls r5, r7, #17
	lsrs r7, r7, #15
	adds r1, r1, r5
	adcs r6, r7
	uxth r5, r0
	lsrs r7, r0, #16
	str r1, [sp, #52]
	uxth r1, r3
	mov r9, r0
	lsrs r0, r3, #16
	mov r2, r5
	muls r2, r1, r2
	muls r5, r0, r5
	muls r1, r7, r1
	muls r7, r0, r7
	lsls r0, r5, #16
	lsrs r5, r5, #16
	adds r0, r2, r0
	adcs r7, r5
	lsls r2, r1, #16
	lsrs r1, r1, #16
	adds r0, r0, r2
	adcs r7, r1
	adds r0, r0, r0
	adcs r7, r7
	movs r1, #0
	adcs r1, r1
	adds r0, r0, r6
	movs r2, #0
	adcs r7, r2
	adcs r1, r2
	uxth r5, r3
	lsrs r6, r3, #16
	mov r10, r0
	mov r0, r5
	muls r0, r6, r0
	muls r5, r5, r5
	muls r6, r6, r6
	str r3, [sp, #56]
	lsls r3, r0, #17
	lsrs r0, r0, #15
	adds r3, r5, r3
	adcs r6, r0
	adds r0, r3, r7
	adcs r6, r1
	uxth r1, r4
	lsrs r3, r4, #16
	mov r5, r1
	muls r5, r3, r5
	muls r1, r1, r1
	muls r3, r3, r3
	lsls r7, r5, #17
	lsrs r5, r5, #15
	adds r1, r1, r7
	adcs r3, r5
	uxth r5, r4
	lsrs r7, r4, #16
	mov r2, r12
	mov r11, r4
	uxth r4, r2
	mov r8, r6
	lsrs r6, r2, #16
	mov lr, r0
	mov r0, r5
	muls r0, r4, r0
	muls r5, r6, r5
	muls r4, r7, r4
	muls r7, r6, r7
	lsls r6, r5, #16
	lsrs r5, r5, #16
	adds r0, r0, r6
	adcs r7, r5
	lsls r5, r4, #16
	lsrs r4, r4, #16
	adds r0, r0, r5
	adcs r7, r4
	adds r0, r0, r0
	adcs r7, r7
	movs r4, #0
	adcs r4, r4
	adds r0, r0, r3
	movs r3, #0
	adcs r7, r3
	adcs r4, r3
	uxth r5, r2
	lsrs r6, r2, #16
	mov r3, r5
	muls r3, r6, r3
	muls r5, r5, r5
	muls r6, r6, r6
	lsls r2, r3, #17
	lsrs r3, r3, #15
	adds r2, r5, r2
	adcs r6, r3
	adds r2, r2, r7
	adcs r6, r4
	mov r3, lr
	adds r1, r1, r3
	mov r3, r8
	adcs r0, r3
	movs r3, #0
	adcs r2, r3
	adcs r6, r3
	mov r4, r9
	mov r5, r11
	subs r4, r4, r5
	mov r5, r12
	ldr r7, [sp, #56]
	sbcs r7, r5
	sbcs r5, r5
	eors r4, r5
	eors r7, r5
	subs r4, r4, r5
	sbcs r7, r5
	uxth r5, r4
	mov r9, r6
	lsrs r6, r4, #16
	mov r8, r2
	mov r2, r5
	muls r2, r6, r2
	muls r5, r5, r5
	muls r6, r6, r6
	lsls r3, r2, #17
	lsrs r2, r2, #15
	adds r3, r5, r3
	adcs r6, r2
	uxth r2, r4
	lsrs r4, r4, #16
	uxth r5, r7
	mov lr, r0
	lsrs r0, r7, #16
	mov r12, r1
	mov r1, r2
	muls r1, r5, r1
	muls r2, r0, r2
	muls r5, r4, r5
	muls r4, r0, r4
	lsls r0, r2, #16
	lsrs r2, r2, #16
	adds r0, r1, r0
	adcs r4, r2
	lsls r1, r5, #16
	lsrs r2, r5, #16
	adds r0, r0, r1
	adcs r4, r2
	adds r0, r0, r0
	adcs r4, r4
	movs r1, #0
	adcs r1, r1
	adds r0, r0, r6
	movs r2, #0
	adcs r4, r2
	adcs r1, r2
	uxth r5, r7
	lsrs r6, r7, #16
	mov r7, r5
	muls r7, r6, r7
	muls r5, r5, r5
	muls r6, r6, r6
	lsls r2, r7, #17
	lsrs r7, r7, #15
	adds r2, r5, r2
	adcs r6, r7
	adds r2, r2, r4
	adcs r6, r1
	ldr r1, [sp, #52]
	subs r3, r1, r3
	mov r4, r10
	sbcs r4, r0
	mov r0, r12
	sbcs r0, r2
	mov r2, lr
	sbcs r2, r6
	sbcs r5, r5
	mov r6, r12
	adds r3, r3, r6
	mov r6, lr
	adcs r4, r6
	mov r6, r8
	adcs r0, r6
	mov r7, r9
	adcs r2, r7
	mov r12, r2
	movs r2, #0
	adcs r5, r2
	asrs r2, r5, #31
	adds r5, r6, r5
	adcs r7, r2
	ldr r2, [sp, #4]
	subs r1, r2, r1
	mov r6, r10
	ldr r2, [sp, #8]
	sbcs r2, r6
	ldr r6, [sp, #16]
	sbcs r6, r3
	ldr r3, [sp, #12]
	sbcs r3, r4
	sbcs r4, r4
	mov lr, r7
	ldr r7, [sp, #48]
	adds r1, r1, r7
	mov r8, r1
	ldr r1, [sp, #44]
	adcs r2, r1
	mov r9, r2
	ldr r2, [sp, #40]
	adcs r6, r2
	mov r11, r6
	ldr r6, [sp, #36]
	adcs r3, r6
	str r3, [sp, #36]
	sbcs r3, r3
	negs r4, r4
	sbcs r7, r0
	mov r0, r12
	sbcs r1, r0
	sbcs r2, r5
	mov r0, lr
	sbcs r6, r0
	sbcs r0, r0
	negs r3, r3
	ldr r3, [sp, #20]
	adcs r7, r3
	ldr r4, [sp, #32]
	adcs r1, r4
	ldr r5, [sp, #28]
	adcs r2, r5
	mov r12, r2
	ldr r2, [sp, #24]
	adcs r6, r2
	mov lr, r6
	movs r6, #0
	adcs r0, r6
	asrs r6, r0, #31
	adds r0, r3, r0
	adcs r4, r6
	adcs r5, r6
	adcs r2, r6
	/* fold the upper words onto the lower, since 2^256 = 38 mod p */
	uxth r3, r7
	lsrs r6, r7, #16
	movs r7, #38
	muls r3, r7, r3
	muls r6, r7, r6
	str r2, [sp, #20]
	lsls r2, r6, #16
	lsrs r6, r6, #16
	adds r2, r3, r2
	movs r3, #0
	adcs r6, r3
	str r5, [sp, #24]
	ldr r5, [sp, #4]
	adds r2, r5, r2
	adcs r6, r3
	ldr r5, [sp, #8]
	adds r5, r6, r5
	movs r6, #0
	adcs r6, r6
	str r2, [sp, #4]
	uxth r2, r1
	lsrs r1, r1, #16
	muls r2, r7, r2
	muls r1, r7, r1
	mov r10, r4
	lsls r4, r1, #16
	lsrs r1, r1, #16
	adds r2, r2, r4
	adcs r1, r3
	adds r2, r5, r2
	adcs r6, r1
	ldr r1, [sp, #16]
	adds r1, r6, r1
	movs r4, #0
	adcs r4, r4
	mov r5, r12
	uxth r6, r5
	lsrs r5, r5, #16
	muls r6, r7, r6
	muls r5, r7, r5
	mov r12, r2
	lsls r2, r5, #16
	lsrs r5, r5, #16
	adds r2, r6, r2
	adcs r5, r3
	adds r1, r1, r2
	adcs r4, r5
	ldr r2, [sp, #12]
	adds r2, r4, r2
	movs r4, #0
	adcs r4, r4
	mov r5, lr
	uxth r6, r5
	lsrs r5, r5, #16
	muls r6, r7, r6
	muls r5, r7, r5
	mov lr, r1
	lsls r1, r5, #16
	lsrs r5, r5, #16
	adds r1, r6, r1
	adcs r5, r3
	adds r1, r2, r1
	adcs r4, r5
	mov r2, r8
	adds r2, r4, r2
	movs r4, #0
	adcs r4, r4
	uxth r5, r0
	lsrs r0, r0, #16
	muls r5, r7, r5
	muls r0, r7, r0
	lsls r6, r0, #16
	lsrs r0, r0, #16
	adds r5, r5, r6
	adcs r0, r3
	adds r2, r2, r5
	adcs r4, r0
	mov r0, r9
	adds r0, r4, r0
	movs r4, #0
	adcs r4, r4
	mov r5, r10
	uxth r6, r5
	lsrs r5, r5, #16
	muls r6, r7, r6
	muls r5, r7, r5
	mov r8, r2
	lsls r2, r5, #16
	lsrs r5, r5, #16
	adds r2, r6, r2
	adcs r5, r3
	adds r0, r0, r2
	adcs r4, r5
	mov r2, r11
	adds r2, r4, r2
	movs r4, #0
	adcs r4, r4
	ldr r5, [sp, #24]
	uxth r6, r5
	lsrs r5, r5, #16
	muls r6, r7, r6
	muls r5, r7, r5
	mov r9, r0
	lsls r0, r5, #16
	lsrs r5, r5, #16
	adds r0, r6, r0
	adcs r5, r3
	adds r0, r2, r0
	adcs r4, r5
	ldr r2, [sp, #36]
	adds r2, r4, r2
	movs r4, #0
	adcs r4, r4
	ldr r5, [sp, #20]
	uxth r6, r5
	lsrs r5, r5, #16
	muls r6, r7, r6
	muls r7, r5, r7
	lsls r5, r7, #16
	lsrs r7, r7, #16
	adds r5, r6, r5
	adcs r7, r3
	adds r2, r2, r5
	adcs r4, r7
	lsls r5, r2, #1
	lsrs r5, r5, #1
	lsrs r2, r2, #31
	lsls r4, r4, #1
	orrs r2, r4
	movs r4, #19
	muls r2, r4, r2
	/* fold what lies above bit k; if that wraps around, the next fold changes only the lowest words */
	ldr r6, [sp, #4]
	adds r2, r6, r2
	mov r6, r12
	adcs r6, r3
	mov r7, lr
	adcs r7, r3
	ldr r4, [sp, #0]
	movs r3, #4
	add r4, r3
	stm r4!, {r6, r7}
	movs r3, #0
	adcs r1, r3
	mov r6, r8
	adcs r6, r3
	stm r4!, {r1, r6}
	mov r1, r9
	adcs r1, r3
	adcs r0, r3
	str r1, [r4, #0]
	str r0, [r4, #4]
	adcs r5, r3
	asrs r0, r5, #31
	lsls r1, r5, #1
	lsrs r1, r1, #1
	movs r3, #19
	ands r0, r3
	str r1, [r4, #8]
	adds r0, r2, r0
	subs r4, #20
	str r0, [r4, #0]
	/* leave */
	add sp, #60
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
	.size fp_255_19_sqr, . - fp_255_19_sqr

/*
 * void fp_255_19_mul_small(fp_255_19_t r, const fp_255_19_t a, uint16_t c);
 * r = a * c mod p, for an ordinary number c. r may be a.
 * Bounds: c has 16 bits; r and a have at most 255 bits.
 * unrolled: one straight line.
 * 175 cycles by static count, 36 bytes of stack.
 * Registers: it takes r in r0, a in r1 and c in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_mul_small,"ax",%progbits
	.balign 2
	.global fp_255_19_mul_small
	.type fp_255_19_mul_small, %function
	.thumb_func
fp_255_19_mul_small:
	.cfi_startproc
	push {r4, r5, r6, r7, lr}
	.cfi_def_cfa_offset 20
	.cfi_offset 4, -20
	.cfi_offset 5, -16
	.cfi_offset 6, -12
	.cfi_offset 7, -8
	.cfi_offset 14, -4
	sub sp, #16
	/* a * c, which is under 2^(k + 16) */
	.cfi_def_cfa_offset 36
	ldm r1!, {r3, r4, r5, r6}
	str r0, [sp, #0]
	mov r12, r6
	ldm r1, {r0, r1, r6, r7}
	str r7, [sp, #4]
	uxth r7, r3
	lsrs r3, r3, #16
	muls r7, r2, r7
	muls r3, r2, r3
	str r6, [sp, #8]
	lsls r6, r3, #16
	lsrs r3, r3, #16
	adds r6, r7, r6
	movs r7, #0
	adcs r3, r7
	str r6, [sp, #12]
	uxth r6, r4
	lsrs r4, r4, #16
	muls r6, r2, r6
	muls r4, r2, r4
	mov lr, r1
	lsls r1, r4, #16
	lsrs r4, r4, #16
	adds r1, r6, r1
	adcs r4, r7
	adds r1, r3, r1
	adcs r4, r7
	uxth r3, r5
	lsrs r5, r5, #16
	muls r3, r2, r3
	muls r5, r2, r5
	lsls r6, r5, #16
	lsrs r5, r5, #16
	adds r3, r3, r6
	adcs r5, r7
	adds r3, r4, r3
	adcs r5, r7
	mov r4, r12
	uxth r6, r4
	lsrs r4, r4, #16
	muls r6, r2, r6
	muls r4, r2, r4
	mov r12, r3
	lsls r3, r4, #16
	lsrs r4, r4, #16
	adds r3, r6, r3
	adcs r4, r7
	adds r3, r5, r3
	adcs r4, r7
	uxth r5, r0
	lsrs r0, r0, #16
	muls r5, r2, r5
	muls r0, r2, r0
	lsls r6, r0, #16
	lsrs r0, r0, #16
	adds r5, r5, r6
	adcs r0, r7
	adds r4, r4, r5
	adcs r0, r7
	mov r5, lr
	uxth r6, r5
	lsrs r5, r5, #16
	muls r6, r2, r6
	muls r5, r2, r5
	mov lr, r4
	lsls r4, r5, #16
	lsrs r5, r5, #16
	adds r4, r6, r4
	adcs r5, r7
	adds r0, r0, r4
	adcs r5, r7
	ldr r4, [sp, #8]
	uxth r6, r4
	lsrs r4, r4, #16
	muls r6, r2, r6
	muls r4, r2, r4
	str r0, [sp, #8]
	lsls r0, r4, #16
	lsrs r4, r4, #16
	adds r0, r6, r0
	adcs r4, r7
	adds r0, r5, r0
	adcs r4, r7
	ldr r5, [sp, #4]
	uxth r6, r5
	lsrs r5, r5, #16
	muls r6, r2, r6
	muls r2, r5, r2
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r5, r6, r5
	adcs r2, r7
	adds r4, r4, r5
	adcs r2, r7
	lsls r5, r4, #1
	lsrs r5, r5, #1
	lsrs r4, r4, #31
	lsls r2, r2, #1
	orrs r4, r2
	movs r2, #19
	muls r4, r2, r4
	/* fold what lies above bit k; if that wraps around, the next fold changes only the lowest words */
	ldr r6, [sp, #12]
	adds r4, r6, r4
	adcs r1, r7
	mov r6, r12
	adcs r6, r7
	ldr r2, [sp, #0]
	movs r7, #4
	add r2, r7
	stm r2!, {r1, r6}
	movs r1, #0
	adcs r3, r1
	mov r6, lr
	adcs r6, r1
	stm r2!, {r3, r6}
	ldr r3, [sp, #8]
	adcs r3, r1
	adcs r0, r1
	str r3, [r2, #0]
	str r0, [r2, #4]
	adcs r5, r1
	asrs r0, r5, #31
	lsls r1, r5, #1
	lsrs r1, r1, #1
	movs r3, #19
	ands r0, r3
	str r1, [r2, #8]
	adds r0, r4, r0
	subs r2, #20
	str r0, [r2, #0]
	/* leave */
	add sp, #16
	.cfi_def_cfa_offset 20
	pop {r4, r5, r6, r7, pc}
	.cfi_endproc
	.size fp_255_19_mul_small, . - fp_255_19_mul_small

/*
 * void fp_255_19_inv(fp_255_19_t r, const fp_255_19_t a);
 * r = 1 / a mod p, and 0 gives 0. r may be a.
 * Bounds: r and a have at most 255 bits.
 * division-steps: 15 at a time, on limbs of 15 bits, over only those that matter.
 * 54489 cycles by static count, 412 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_inv,"ax",%progbits
	.balign 2
	.global fp_255_19_inv
	.type fp_255_19_inv, %function
	.thumb_func
fp_255_19_inv:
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
	sub sp, #4
	.cfi_def_cfa_offset 40
	str r0, [sp, #0]
	bl fp_255_19_division_steps
	ldr r0, [sp, #0]
	bl fp_255_19_last_product
	/* leave */
	add sp, #4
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
	.size fp_255_19_inv, . - fp_255_19_inv

/*
 * r = 2^225 / a mod p, or 0 if a is 0, with both as plain numbers.
 * Bounds: each has at most as many bits as p.
 * Registers: it takes r in r0 and a in r1. It may change r0-r12 and lr.
 */
	.section .text.fp_255_19_division_steps,"ax",%progbits
	.balign 4
	.type fp_255_19_division_steps, %function
	.thumb_func
fp_255_19_division_steps:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #340
	/* f = p, g = a, d = 0, and e has its first value */
	.cfi_def_cfa_offset 344
	str r0, [sp, #312]
	bl fp_255_19_freeze
	ldr r2, .Ldivision_steps.literal0_0
	add r0, sp, #0
	add r3, sp, #144
	movs r1, #18
.Ldivision_steps.load1:
	ldm r2!, {r4, r5}
	stm r0!, {r4}
	movs r4, #0
	stm r3!, {r4}
	stm r3!, {r5}
	adds r0, #4
	subs r1, #1
	bne .Ldivision_steps.load1
	ldr r0, [sp, #312]
	ldr r1, [r0, #0]
	lsls r2, r1, #17
	lsrs r2, r2, #17
	str r2, [sp, #4]
	lsrs r2, r1, #15
	lsls r2, r2, #17
	lsrs r2, r2, #17
	str r2, [sp, #12]
	lsrs r1, r1, #30
	ldr r2, [r0, #4]
	lsls r3, r2, #2
	orrs r1, r3
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #20]
	lsrs r1, r2, #13
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #28]
	lsrs r1, r2, #28
	ldr r2, [r0, #8]
	lsls r3, r2, #4
	orrs r1, r3
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #36]
	lsrs r1, r2, #11
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #44]
	lsrs r1, r2, #26
	ldr r2, [r0, #12]
	lsls r3, r2, #6
	orrs r1, r3
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #52]
	lsrs r1, r2, #9
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #60]
	lsrs r1, r2, #24
	ldr r2, [r0, #16]
	lsls r3, r2, #8
	orrs r1, r3
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #68]
	lsrs r1, r2, #7
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #76]
	lsrs r1, r2, #22
	ldr r2, [r0, #20]
	lsls r3, r2, #10
	orrs r1, r3
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #84]
	lsrs r1, r2, #5
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #92]
	lsrs r1, r2, #20
	ldr r2, [r0, #24]
	lsls r3, r2, #12
	orrs r1, r3
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #100]
	lsrs r1, r2, #3
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #108]
	lsrs r1, r2, #18
	ldr r2, [r0, #28]
	lsls r3, r2, #14
	orrs r1, r3
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #116]
	lsrs r1, r2, #1
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #124]
	lsrs r1, r2, #16
	lsls r1, r1, #17
	lsrs r1, r1, #17
	str r1, [sp, #132]
	lsrs r1, r2, #31
	str r1, [sp, #140]
	add r1, sp, #264
	str r1, [sp, #316]
	movs r2, #0
	mvns r2, r2
	str r2, [sp, #320]
	movs r3, #40
	str r3, [sp, #324]
	movs r5, #17
	str r5, [sp, #328]
	movs r6, #2
	str r6, [sp, #332]
	movs r7, #40
	str r7, [sp, #336]
.Ldivision_steps.stage8:
	/* the lowest bits of f and g decide 15 steps, as a matrix */
	ldr r4, [sp, #0]
	ldr r3, [sp, #4]
	ldr r0, [sp, #320]
	movs r2, #0
	mvns r2, r2
	ldr r1, .Ldivision_steps.literal0_1
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	lsls r5, r3, #31
	lsrs r6, r5, #31
	ands r5, r0
	asrs r5, r5, #31
	orrs r6, r5
	eors r0, r5
	subs r0, r0, #1
	mov r7, r4
	muls r7, r6, r7
	adds r3, r3, r7
	mov r7, r3
	ands r7, r5
	adds r4, r4, r7
	lsrs r3, r3, #1
	muls r6, r2, r6
	adds r1, r1, r6
	ands r5, r1
	adds r2, r2, r5
	adds r2, r2, r2
	str r0, [sp, #320]
	lsls r0, r2, #16
	asrs r0, r0, #16
	subs r2, r2, r0
	asrs r2, r2, #16
	lsls r3, r1, #16
	asrs r3, r3, #16
	subs r1, r1, r3
	asrs r1, r1, #16
	str r0, [sp, #288]
	str r2, [sp, #292]
	str r3, [sp, #300]
	str r1, [sp, #304]
	/* apply it to f and g, and to d and e */
	add r0, sp, #0
	add r1, sp, #288
	ldr r2, [sp, #328]
	bl fp_255_19_update
	ldr r2, [sp, #332]
	cmp r2, #18
	beq .Ldivision_steps.exact2
	ldr r0, [sp, #316]
	add r1, sp, #288
	bl fp_255_19_update
.Ldivision_steps.exact2:
	ldr r2, [sp, #332]
	cmp r2, #18
	bne .Ldivision_steps.modular3
	add r0, sp, #144
	add r1, sp, #288
	bl fp_255_19_update_2
.Ldivision_steps.modular3:
	/* move the windows */
	ldr r2, [sp, #332]
	cmp r2, #18
	beq .Ldivision_steps.growing4
	cmp r2, #17
	beq .Ldivision_steps.widen5
	ldr r0, [sp, #316]
	subs r0, #8
	str r0, [sp, #316]
.Ldivision_steps.widen5:
	ldr r2, [sp, #332]
	adds r2, r2, #1
	str r2, [sp, #332]
.Ldivision_steps.growing4:
	ldr r0, [sp, #324]
	ldr r2, [sp, #328]
	cmp r0, r2
	bne .Ldivision_steps.ending6
	cmp r2, #2
	beq .Ldivision_steps.narrow7
	subs r2, r2, #1
	str r2, [sp, #328]
.Ldivision_steps.narrow7:
.Ldivision_steps.ending6:
	ldr r0, [sp, #324]
	subs r0, r0, #1
	str r0, [sp, #324]
	ldr r0, [sp, #336]
	subs r0, #1
	str r0, [sp, #336]
	beq .Ldivision_steps.near940
	b .Ldivision_steps.stage8
.Ldivision_steps.near940:
	/* f is 1 or -1, and the inverse is f * d / 2^15 */
	ldr r0, [sp, #0]
	lsls r0, r0, #30
	asrs r0, r0, #31
	movs r1, #1
	orrs r0, r1
	str r0, [sp, #288]
	movs r3, #0
	str r3, [sp, #292]
	str r3, [sp, #296]
	str r3, [sp, #300]
	str r3, [sp, #304]
	add r0, sp, #144
	add r1, sp, #288
	bl fp_255_19_update_2
	ldr r0, [sp, #280]
	asrs r0, r0, #31
	lsls r0, r0, #17
	lsrs r0, r0, #17
	ldr r1, [sp, #144]
	ldr r2, [sp, #152]
	lsls r2, r2, #15
	ldr r3, [sp, #160]
	lsls r4, r3, #30
	orrs r1, r2
	orrs r1, r4
	lsrs r2, r3, #2
	ldr r3, [sp, #168]
	b .Ldivision_steps.past0
	.balign 4
.Ldivision_steps.literal0_0:
	.word fp_255_19_first_limbs+0
.Ldivision_steps.literal0_1:
	.word 0xffff0000
.Ldivision_steps.past0:
	lsls r3, r3, #13
	ldr r4, [sp, #176]
	lsls r5, r4, #28
	orrs r2, r3
	orrs r2, r5
	ldr r3, [sp, #312]
	stm r3!, {r1, r2}
	lsrs r1, r4, #4
	ldr r2, [sp, #184]
	lsls r2, r2, #11
	ldr r4, [sp, #192]
	lsls r5, r4, #26
	orrs r1, r2
	orrs r1, r5
	lsrs r2, r4, #6
	ldr r4, [sp, #200]
	lsls r4, r4, #9
	ldr r5, [sp, #208]
	lsls r6, r5, #24
	orrs r2, r4
	orrs r2, r6
	stm r3!, {r1, r2}
	lsrs r1, r5, #8
	ldr r2, [sp, #216]
	lsls r2, r2, #7
	ldr r4, [sp, #224]
	lsls r5, r4, #22
	orrs r1, r2
	orrs r1, r5
	lsrs r2, r4, #10
	ldr r4, [sp, #232]
	lsls r4, r4, #5
	ldr r5, [sp, #240]
	lsls r6, r5, #20
	orrs r2, r4
	orrs r2, r6
	stm r3!, {r1, r2}
	lsrs r1, r5, #12
	ldr r2, [sp, #248]
	lsls r2, r2, #3
	ldr r4, [sp, #256]
	lsls r5, r4, #18
	orrs r1, r2
	orrs r1, r5
	lsrs r2, r4, #14
	ldr r4, [sp, #264]
	lsls r4, r4, #1
	ldr r5, [sp, #272]
	lsls r5, r5, #16
	ldr r6, [sp, #280]
	lsls r6, r6, #17
	lsrs r6, r6, #17
	lsls r7, r6, #31
	orrs r2, r4
	orrs r2, r5
	orrs r2, r7
	stm r3!, {r1, r2}
	lsrs r1, r6, #1
	lsls r2, r0, #14
	lsls r0, r0, #29
	orrs r1, r2
	orrs r1, r0
	asrs r4, r1, #31
	/* add p, under a mask, while that is negative */
	mov r0, r4
	mov r5, r3
	movs r3, #0
	mov r9, r0
	mov r0, r5
	ldr r2, .Ldivision_steps.literal1_0
	movs r1, #4
	subs r0, #32
.Ldivision_steps.add9:
	ldm r0!, {r5, r6}
	mov r8, r6
	ldm r2!, {r6, r7}
	mov r12, r5
	mov r5, r9
	ands r6, r5
	ands r7, r5
	movs r5, #0
	mvns r5, r5
	adds r5, r3, r5
	mov r5, r12
	adcs r6, r5
	mov r5, r8
	adcs r7, r5
	movs r3, #0
	adcs r3, r3
	subs r0, #8
	stm r0!, {r6, r7}
	subs r1, #1
	bne .Ldivision_steps.add9
	adds r4, r4, r3
	/* take p, under a mask, while that is too long */
	ldr r0, [sp, #312]
	ldr r1, [r0, #28]
	asrs r1, r1, #31
	movs r3, #0
	ldr r2, .Ldivision_steps.literal1_0
	mov r8, r1
	movs r1, #4
.Ldivision_steps.subtract10:
	ldm r0!, {r4, r5}
	ldm r2!, {r6, r7}
	mov r12, r5
	mov r5, r8
	ands r6, r5
	ands r7, r5
	negs r5, r3
	sbcs r4, r6
	mov r5, r12
	sbcs r5, r7
	sbcs r3, r3
	subs r0, #8
	stm r0!, {r4, r5}
	subs r1, #1
	bne .Ldivision_steps.subtract10
	/* leave */
	add sp, #340
	.cfi_def_cfa_offset 4
	pop {pc}
	.balign 4
.Ldivision_steps.literal1_0:
	.word fp_255_19_prime+0
	.cfi_endproc
	.size fp_255_19_division_steps, . - fp_255_19_division_steps

/*
 * r = a mod p. r may be a.
 * Bounds: a is under 2p, and r under p.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_freeze,"ax",%progbits
	.balign 4
	.type fp_255_19_freeze, %function
	.thumb_func
fp_255_19_freeze:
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
	.word fp_255_19_prime+0
	.cfi_endproc
	.size fp_255_19_freeze, . - fp_255_19_freeze

/*
 * p. Its lowest word is first.
 */
	.section .rodata.fp_255_19_prime,"a",%progbits
	.balign 4
	.type fp_255_19_prime, %object
fp_255_19_prime:
	.byte 0xed,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff
	.byte 0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0x7f
	.size fp_255_19_prime, . - fp_255_19_prime

/*
 * (x, y) = (matrix * (x, y)) / 2^15, where pair has the limbs of x and y in turn. Given only the lower part of
 * each number, it gets all but the top of that part right.
 * Bounds: each number has rounds + 1 limbs of 15 bits, the last one signed, and the sizes of a row add up to at
 * most 2^15.
 * Registers: it takes pair in r0, matrix in r1 and rounds in r2. It may change r0-r8, r12 and lr.
 */
	.section .text.fp_255_19_update,"ax",%progbits
	.balign 2
	.type fp_255_19_update, %function
	.thumb_func
fp_255_19_update:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	ldm r1!, {r3, r4}
	adds r1, #4
	ldm r1, {r1, r5}
	ldm r0!, {r6, r7}
	mov r12, r3
	muls r3, r6, r3
	mov lr, r4
	muls r4, r7, r4
	adds r3, r3, r4
	muls r6, r1, r6
	muls r7, r5, r7
	adds r4, r6, r7
	asrs r3, r3, #15
	mov r6, r0
	asrs r0, r4, #15
	mov r8, r1
	mov r1, r6
	mov r4, r5
	/* one limb of each sum at a time, which goes to the place of the limb below */
	subs r1, #8
.Lupdate.limb1:
	ldr r5, [r1, #8]
	mov r6, r12
	muls r6, r5, r6
	adds r3, r3, r6
	mov r6, r8
	muls r5, r6, r5
	adds r0, r0, r5
	ldr r5, [r1, #12]
	mov r6, lr
	muls r6, r5, r6
	adds r3, r3, r6
	muls r5, r4, r5
	adds r0, r0, r5
	lsls r5, r3, #17
	lsrs r5, r5, #17
	lsls r6, r0, #17
	lsrs r6, r6, #17
	stm r1!, {r5, r6}
	asrs r3, r3, #15
	asrs r0, r0, #15
	subs r2, #1
	bne .Lupdate.limb1
	str r3, [r1, #0]
	str r0, [r1, #4]
	/* leave */
	pop {pc}
	.cfi_endproc
	.size fp_255_19_update, . - fp_255_19_update

/*
 * (x, y) = (matrix * (x, y) + m * p) / 2^15, where pair has the limbs of x and y in turn. Each m is under 2^15,
 * and makes its division exact.
 * Bounds: each number has 18 limbs of 15 bits, the last one signed, and the sizes of a row add up to at most
 * 2^15.
 * Registers: it takes pair in r0 and matrix in r1. It may change r0-r12 and lr.
 */
	.section .text.fp_255_19_update_2,"ax",%progbits
	.balign 4
	.type fp_255_19_update_2, %function
	.thumb_func
fp_255_19_update_2:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	ldm r1!, {r2, r3}
	adds r1, #4
	ldm r1, {r1, r4}
	ldm r0!, {r5, r6}
	mov r7, r2
	muls r7, r5, r7
	mov r12, r3
	muls r3, r6, r3
	adds r3, r7, r3
	muls r5, r1, r5
	muls r6, r4, r6
	adds r5, r5, r6
	ldr r6, .Lupdate_2.literal0_0
	muls r6, r3, r6
	lsls r6, r6, #17
	lsrs r6, r6, #17
	ldr r7, .Lupdate_2.literal0_1
	muls r7, r6, r7
	adds r3, r3, r7
	ldr r7, .Lupdate_2.literal0_0
	muls r7, r5, r7
	lsls r7, r7, #17
	lsrs r7, r7, #17
	mov lr, r6
	ldr r6, .Lupdate_2.literal0_1
	muls r6, r7, r6
	adds r5, r5, r6
	mov r8, r1
	ldr r1, .Lupdate_2.literal0_2
	mov r9, r2
	asrs r2, r3, #15
	asrs r3, r5, #15
	/* one limb of each sum at a time, which goes to the place of the limb below */
	mov r10, r4
	movs r4, #17
	mov r11, r7
	subs r0, #8
.Lupdate_2.limb1:
	ldr r5, [r0, #8]
	mov r6, r9
	muls r6, r5, r6
	adds r2, r2, r6
	mov r6, r8
	muls r5, r6, r5
	adds r3, r3, r5
	ldr r5, [r0, #12]
	mov r6, r12
	muls r6, r5, r6
	adds r2, r2, r6
	mov r6, r10
	muls r5, r6, r5
	adds r3, r3, r5
	ldm r1!, {r5}
	mov r6, lr
	muls r6, r5, r6
	adds r2, r2, r6
	mov r6, r11
	muls r5, r6, r5
	adds r3, r3, r5
	lsls r5, r2, #17
	lsrs r5, r5, #17
	lsls r6, r3, #17
	lsrs r6, r6, #17
	stm r0!, {r5, r6}
	asrs r2, r2, #15
	asrs r3, r3, #15
	subs r4, #1
	bne .Lupdate_2.limb1
	stm r0!, {r2, r3}
	/* leave */
	pop {pc}
	.balign 4
.Lupdate_2.literal0_0:
	.word 0x4a1b
.Lupdate_2.literal0_1:
	.word 0x7fed
.Lupdate_2.literal0_2:
	.word fp_255_19_prime_limbs+0
	.cfi_endproc
	.size fp_255_19_update_2, . - fp_255_19_update_2

/*
 * p without its lowest limb, in limbs of 15 bits.
 */
	.section .rodata.fp_255_19_prime_limbs,"a",%progbits
	.balign 4
	.type fp_255_19_prime_limbs, %object
fp_255_19_prime_limbs:
	.byte 0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00,0xff,0x7f,0x00,0x00
	.byte 0x00,0x00,0x00,0x00
	.size fp_255_19_prime_limbs, . - fp_255_19_prime_limbs

/*
 * p and the first value of e in the inversion, in alternating limbs of 15 bits.
 */
	.section .rodata.fp_255_19_first_limbs,"a",%progbits
	.balign 4
	.type fp_255_19_first_limbs, %object
fp_255_19_first_limbs:
	.byte 0xed,0x7f,0x00,0x00,0x00,0x00,0x00,0x00,0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00,0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00,0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00,0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00,0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00,0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00,0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00,0xff,0x7f,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0xff,0x7f,0x00,0x00,0x01,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.size fp_255_19_first_limbs, . - fp_255_19_first_limbs

/*
 * r = r * the constant that makes it the inverse.
 * Bounds: r is an element.
 * Registers: it takes r in r0. It may change r0-r4, r12 and lr.
 */
	.section .text.fp_255_19_last_product,"ax",%progbits
	.balign 4
	.type fp_255_19_last_product, %function
	.thumb_func
fp_255_19_last_product:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #32
	/* make up for the first value of e */
	.cfi_def_cfa_offset 36
	add r1, sp, #0
	ldr r2, .Llast_product.literal0_0
	movs r3, #4
	mov r12, r0
.Llast_product.copy1:
	ldm r2!, {r0, r4}
	stm r1!, {r0, r4}
	subs r3, #1
	bne .Llast_product.copy1
	mov r0, r12
	mov r1, r12
	add r2, sp, #0
	bl fp_255_19_mul
	/* leave */
	add sp, #32
	.cfi_def_cfa_offset 4
	pop {pc}
	.balign 4
.Llast_product.literal0_0:
	.word fp_255_19_last_factor+0
	.cfi_endproc
	.size fp_255_19_last_product, . - fp_255_19_last_product

/*
 * The inversion's last factor. Its lowest word is first.
 */
	.section .rodata.fp_255_19_last_factor,"a",%progbits
	.balign 4
	.type fp_255_19_last_factor, %object
fp_255_19_last_factor:
	.byte 0xff,0xff,0xff,0xbf,0x86,0xf2,0x1a,0xca,0x6b,0x28,0xaf,0xa1,0xbc,0x86,0xf2,0x1a
	.byte 0xca,0x6b,0x28,0xaf,0xa1,0xbc,0x86,0xf2,0x1a,0xca,0x6b,0x28,0xaf,0xa1,0xbc,0x06
	.size fp_255_19_last_factor, . - fp_255_19_last_factor

/*
 * void fp_255_19_encode(fp_255_19_t r, const fp_255_19_t a);
 * r = a: from an integer to an element. r may be a.
 * Bounds: r and a have at most 255 bits.
 * loops: a few words in each round.
 * 45 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3.
 */
	.section .text.fp_255_19_encode,"ax",%progbits
	.balign 2
	.global fp_255_19_encode
	.type fp_255_19_encode, %function
	.thumb_func
fp_255_19_encode:
	.cfi_startproc
	push {r4}
	.cfi_def_cfa_offset 4
	.cfi_offset 4, -4
	movs r2, #4
.Lencode.copy1:
	ldm r1!, {r3, r4}
	stm r0!, {r3, r4}
	subs r2, #1
	bne .Lencode.copy1
	/* leave */
	pop {r4}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	bx lr
	.cfi_endproc
	.size fp_255_19_encode, . - fp_255_19_encode

/*
 * void fp_255_19_decode(fp_255_19_t r, const fp_255_19_t a);
 * r = a mod p, fully reduced: from an element to an integer. r may be a.
 * Bounds: r and a have at most 255 bits.
 * loops: a few words in each round.
 * 230 cycles by static count, 32 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_decode,"ax",%progbits
	.balign 2
	.global fp_255_19_decode
	.type fp_255_19_decode, %function
	.thumb_func
fp_255_19_decode:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	bl fp_255_19_freeze
	/* leave */
	pop {pc}
	.cfi_endproc
	.size fp_255_19_decode, . - fp_255_19_decode

/*
 * void fp_255_19_to_bytes(uint8_t s[FP_255_19_BYTES], const fp_255_19_t a);
 * s = a, fully reduced, most significant byte first. It doesn't decode. s may be a.
 * Bounds: s has 32 bytes; a has at most 255 bits.
 * loops: a few words in each round.
 * 379 cycles by static count, 68 bytes of stack.
 * Registers: it takes s in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_to_bytes,"ax",%progbits
	.balign 2
	.global fp_255_19_to_bytes
	.type fp_255_19_to_bytes, %function
	.thumb_func
fp_255_19_to_bytes:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #36
	.cfi_def_cfa_offset 40
	str r0, [sp, #32]
	add r0, sp, #0
	bl fp_255_19_freeze
	/* the top word, which may be short, and then the others */
	ldr r0, [sp, #28]
	ldr r1, [sp, #32]
	strb r0, [r1, #3]
	lsrs r0, r0, #8
	strb r0, [r1, #2]
	lsrs r0, r0, #8
	strb r0, [r1, #1]
	lsrs r0, r0, #8
	strb r0, [r1, #0]
	mov r0, r1
	add r2, sp, #24
	movs r3, #7
	adds r0, #4
.Lto_bytes.store1:
	ldr r1, [r2, #0]
	strb r1, [r0, #3]
	lsrs r1, r1, #8
	strb r1, [r0, #2]
	lsrs r1, r1, #8
	strb r1, [r0, #1]
	lsrs r1, r1, #8
	strb r1, [r0, #0]
	adds r0, #4
	subs r2, #4
	subs r3, #1
	bne .Lto_bytes.store1
	/* leave */
	add sp, #36
	.cfi_def_cfa_offset 4
	pop {pc}
	.cfi_endproc
	.size fp_255_19_to_bytes, . - fp_255_19_to_bytes

/*
 * int fp_255_19_from_bytes(fp_255_19_t r, const uint8_t s[FP_255_19_BYTES]);
 * r = s and returns 0; if s is not under p, r = 0 and returns 1. It doesn't encode. r may be s.
 * Bounds: s has 32 bytes; r has at most 255 bits.
 * loops: a few words in each round.
 * 297 cycles by static count, 52 bytes of stack.
 * Registers: it takes r in r0 and s in r1. It may change r0-r3 and r12.
 */
	.section .text.fp_255_19_from_bytes,"ax",%progbits
	.balign 4
	.global fp_255_19_from_bytes
	.type fp_255_19_from_bytes, %function
	.thumb_func
fp_255_19_from_bytes:
	.cfi_startproc
	push {r4, r5, r6, r7}
	.cfi_def_cfa_offset 16
	.cfi_offset 4, -16
	.cfi_offset 5, -12
	.cfi_offset 6, -8
	.cfi_offset 7, -4
	sub sp, #36
	/* r may be s, so gather the words in the frame */
	.cfi_def_cfa_offset 52
	ldrb r2, [r1, #3]
	ldrb r3, [r1, #2]
	lsls r3, r3, #8
	eors r2, r3
	ldrb r3, [r1, #1]
	lsls r3, r3, #16
	eors r2, r3
	ldrb r3, [r1, #0]
	lsls r3, r3, #24
	eors r2, r3
	str r2, [sp, #28]
	add r2, sp, #24
	movs r3, #7
	str r0, [sp, #32]
	adds r1, #4
.Lfrom_bytes.load1:
	ldrb r0, [r1, #3]
	ldrb r4, [r1, #2]
	lsls r4, r4, #8
	eors r0, r4
	ldrb r4, [r1, #1]
	lsls r4, r4, #16
	eors r0, r4
	ldrb r4, [r1, #0]
	lsls r4, r4, #24
	eors r0, r4
	str r0, [r2, #0]
	adds r1, #4
	subs r2, #4
	subs r3, #1
	bne .Lfrom_bytes.load1
	/* store them, or zeros if the number is not under p */
	movs r2, #0
	add r3, sp, #0
	ldr r0, .Lfrom_bytes.literal0_0
	movs r1, #4
.Lfrom_bytes.subtract2:
	ldm r3!, {r4, r5}
	ldm r0!, {r6, r7}
	mov r12, r5
	negs r5, r2
	sbcs r4, r6
	mov r4, r12
	sbcs r4, r7
	sbcs r2, r2
	subs r1, #1
	bne .Lfrom_bytes.subtract2
	ldr r0, [sp, #32]
	add r3, sp, #0
	movs r1, #4
.Lfrom_bytes.keep3:
	ldm r3!, {r4, r5}
	ands r4, r2
	ands r5, r2
	stm r0!, {r4, r5}
	subs r1, #1
	bne .Lfrom_bytes.keep3
	movs r0, #1
	adds r0, r0, r2
	/* leave */
	add sp, #36
	.cfi_def_cfa_offset 16
	pop {r4, r5, r6, r7}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	.cfi_same_value 5
	.cfi_same_value 6
	.cfi_same_value 7
	bx lr
	.balign 4
.Lfrom_bytes.literal0_0:
	.word fp_255_19_prime+0
	.cfi_endproc
	.size fp_255_19_from_bytes, . - fp_255_19_from_bytes

/*
 * int fp_255_19_equal(const fp_255_19_t a, const fp_255_19_t b);
 * returns 1 if a = b mod p, else 0.
 * Bounds: a and b have at most 255 bits.
 * loops: a few words in each round.
 * 382 cycles by static count, 68 bytes of stack.
 * Registers: it takes a in r0 and b in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_equal,"ax",%progbits
	.balign 2
	.global fp_255_19_equal
	.type fp_255_19_equal, %function
	.thumb_func
fp_255_19_equal:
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
	bl fp_255_19_sub
	add r0, sp, #0
	add r1, sp, #0
	bl fp_255_19_freeze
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
	.size fp_255_19_equal, . - fp_255_19_equal

/*
 * void fp_255_19_neg(fp_255_19_t r, const fp_255_19_t a);
 * r = -a mod p. r may be a.
 * Bounds: r and a have at most 255 bits.
 * unrolled: one straight line.
 * 90 cycles by static count, 24 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3 and r12.
 */
	.section .text.fp_255_19_neg,"ax",%progbits
	.balign 2
	.global fp_255_19_neg
	.type fp_255_19_neg, %function
	.thumb_func
fp_255_19_neg:
	.cfi_startproc
	push {r4, r5, r6, r7}
	.cfi_def_cfa_offset 16
	.cfi_offset 4, -16
	.cfi_offset 5, -12
	.cfi_offset 6, -8
	.cfi_offset 7, -4
	sub sp, #8
	/* a - b, which is over -2^bits */
	.cfi_def_cfa_offset 24
	ldm r1!, {r2, r3}
	negs r2, r2
	movs r4, #0
	sbcs r4, r3
	ldm r1!, {r3, r5}
	movs r6, #0
	sbcs r6, r3
	movs r3, #0
	sbcs r3, r5
	ldm r1!, {r5, r7}
	mov r12, r3
	movs r3, #0
	sbcs r3, r5
	movs r5, #0
	sbcs r5, r7
	ldm r1, {r1, r7}
	str r5, [sp, #0]
	movs r5, #0
	sbcs r5, r1
	movs r1, #0
	sbcs r1, r7
	sbcs r7, r7
	lsls r1, r1, #1
	lsrs r1, r1, #1
	str r1, [sp, #4]
	movs r1, #19
	ands r7, r1
	/* fold what lies above bit k; if that wraps around, the next fold changes only the lowest words */
	subs r2, r2, r7
	movs r7, #0
	sbcs r4, r7
	sbcs r6, r7
	movs r1, #4
	add r0, r1
	stm r0!, {r4, r6}
	mov r1, r12
	sbcs r1, r7
	sbcs r3, r7
	stm r0!, {r1, r3}
	ldr r1, [sp, #0]
	sbcs r1, r7
	sbcs r5, r7
	stm r0!, {r1, r5}
	ldr r1, [sp, #4]
	sbcs r1, r7
	sbcs r3, r3
	lsls r1, r1, #1
	lsrs r1, r1, #1
	movs r4, #19
	ands r3, r4
	str r1, [r0, #0]
	subs r1, r2, r3
	subs r0, #28
	str r1, [r0, #0]
	/* leave */
	add sp, #8
	.cfi_def_cfa_offset 16
	pop {r4, r5, r6, r7}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	.cfi_same_value 5
	.cfi_same_value 6
	.cfi_same_value 7
	bx lr
	.cfi_endproc
	.size fp_255_19_neg, . - fp_255_19_neg

/*
 * void fp_255_19_half(fp_255_19_t r, const fp_255_19_t a);
 * r = a / 2 mod p. r may be a.
 * Bounds: r and a have at most 255 bits.
 * unrolled: one straight line.
 * 91 cycles by static count, 24 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_half,"ax",%progbits
	.balign 4
	.global fp_255_19_half
	.type fp_255_19_half, %function
	.thumb_func
fp_255_19_half:
	.cfi_startproc
	push {r4, r5, r6, r7, lr}
	.cfi_def_cfa_offset 20
	.cfi_offset 4, -20
	.cfi_offset 5, -16
	.cfi_offset 6, -12
	.cfi_offset 7, -8
	.cfi_offset 14, -4
	sub sp, #4
	/* a without its lowest bit, from the top down */
	.cfi_def_cfa_offset 24
	ldm r1!, {r2, r3, r4, r5}
	str r0, [sp, #0]
	ldm r1, {r0, r1, r6, r7}
	mov lr, r2
	lsrs r2, r2, #1
	mov r12, r7
	lsls r7, r3, #31
	orrs r2, r7
	lsrs r3, r3, #1
	lsls r7, r4, #31
	orrs r3, r7
	lsrs r4, r4, #1
	lsls r7, r5, #31
	orrs r4, r7
	lsrs r5, r5, #1
	lsls r7, r0, #31
	orrs r5, r7
	lsrs r0, r0, #1
	lsls r7, r1, #31
	orrs r0, r7
	lsrs r1, r1, #1
	lsls r7, r6, #31
	orrs r1, r7
	lsrs r6, r6, #1
	mov r7, r12
	mov r12, r1
	lsls r1, r7, #31
	orrs r6, r1
	lsrs r1, r7, #1
	/* plus (p + 1) / 2, if that bit was set */
	mov r7, lr
	lsls r7, r7, #31
	asrs r7, r7, #31
	mov lr, r1
	movs r1, #8
	mvns r1, r1
	ands r1, r7
	adds r1, r2, r1
	adcs r3, r7
	ldr r2, [sp, #0]
	stm r2!, {r1, r3}
	adcs r4, r7
	adcs r5, r7
	stm r2!, {r4, r5}
	adcs r0, r7
	mov r1, r12
	adcs r1, r7
	stm r2!, {r0, r1}
	adcs r6, r7
	ldr r0, .Lhalf.literal0_0
	ands r7, r0
	mov r0, lr
	adcs r7, r0
	stm r2!, {r6, r7}
	/* leave */
	add sp, #4
	.cfi_def_cfa_offset 20
	pop {r4, r5, r6, r7, pc}
	.balign 4
.Lhalf.literal0_0:
	.word 0x3fffffff
	.cfi_endproc
	.size fp_255_19_half, . - fp_255_19_half

/*
 * int fp_255_19_sqrt(fp_255_19_t r, const fp_255_19_t a);
 * r = a square root of a and returns 0; if a has none, r = 0 and returns 1. r may be a.
 * Bounds: r and a have at most 255 bits.
 * tonelli-shanks: a chain of sqr and mul, then 1 step(s).
 * 266668 cycles by static count, 364 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_sqrt,"ax",%progbits
	.balign 4
	.global fp_255_19_sqrt
	.type fp_255_19_sqrt, %function
	.thumb_func
fp_255_19_sqrt:
	.cfi_startproc
	push {r4, r5, lr}
	.cfi_def_cfa_offset 12
	.cfi_offset 4, -12
	.cfi_offset 5, -8
	.cfi_offset 14, -4
	mov r4, r8
	.cfi_register 8, 4
	push {r4}
	.cfi_def_cfa_offset 16
	.cfi_offset 8, -16
	sub sp, #236
	/* a^3 */
	.cfi_def_cfa_offset 252
	str r0, [sp, #224]
	mov r8, r1
	add r0, sp, #64
	bl fp_255_19_sqr
	add r0, sp, #64
	add r1, sp, #64
	mov r2, r8
	bl fp_255_19_mul
	/* a^7 */
	add r0, sp, #64
	add r1, sp, #64
	bl fp_255_19_sqr
	add r0, sp, #64
	add r1, sp, #64
	mov r2, r8
	bl fp_255_19_mul
	/* a^63 */
	add r0, sp, #96
	add r1, sp, #64
	bl fp_255_19_sqr
	movs r4, #2
.Lsqrt.square1:
	add r0, sp, #96
	add r1, sp, #96
	bl fp_255_19_sqr
	subs r4, #1
	bne .Lsqrt.square1
	add r0, sp, #96
	add r1, sp, #96
	add r2, sp, #64
	bl fp_255_19_mul
	/* a^127 */
	add r0, sp, #64
	add r1, sp, #96
	bl fp_255_19_sqr
	add r0, sp, #64
	add r1, sp, #64
	mov r2, r8
	bl fp_255_19_mul
	/* a^(2^14 - 1) */
	add r0, sp, #96
	add r1, sp, #64
	bl fp_255_19_sqr
	movs r4, #6
.Lsqrt.square2:
	add r0, sp, #96
	add r1, sp, #96
	bl fp_255_19_sqr
	subs r4, #1
	bne .Lsqrt.square2
	add r0, sp, #96
	add r1, sp, #96
	add r2, sp, #64
	bl fp_255_19_mul
	/* a^(2^15 - 1) */
	add r0, sp, #64
	add r1, sp, #96
	bl fp_255_19_sqr
	add r0, sp, #64
	add r1, sp, #64
	mov r2, r8
	bl fp_255_19_mul
	/* a^(2^30 - 1) */
	add r0, sp, #96
	add r1, sp, #64
	bl fp_255_19_sqr
	movs r4, #14
.Lsqrt.square3:
	add r0, sp, #96
	add r1, sp, #96
	bl fp_255_19_sqr
	subs r4, #1
	bne .Lsqrt.square3
	add r0, sp, #96
	add r1, sp, #96
	add r2, sp, #64
	bl fp_255_19_mul
	/* a^(2^31 - 1) */
	add r0, sp, #64
	add r1, sp, #96
	bl fp_255_19_sqr
	add r0, sp, #64
	add r1, sp, #64
	mov r2, r8
	bl fp_255_19_mul
	/* a^(2^62 - 1) */
	add r0, sp, #96
	add r1, sp, #64
	bl fp_255_19_sqr
	movs r4, #30
.Lsqrt.square4:
	add r0, sp, #96
	add r1, sp, #96
	bl fp_255_19_sqr
	subs r4, #1
	bne .Lsqrt.square4
	add r0, sp, #96
	add r1, sp, #96
	add r2, sp, #64
	bl fp_255_19_mul
	/* a^(2^124 - 1) */
	add r0, sp, #64
	add r1, sp, #96
	bl fp_255_19_sqr
	movs r4, #61
.Lsqrt.square5:
	add r0, sp, #64
	add r1, sp, #64
	bl fp_255_19_sqr
	subs r4, #1
	bne .Lsqrt.square5
	add r0, sp, #64
	add r1, sp, #64
	add r2, sp, #96
	bl fp_255_19_mul
	/* a^(2^125 - 1) */
	add r0, sp, #64
	add r1, sp, #64
	bl fp_255_19_sqr
	add r0, sp, #64
	add r1, sp, #64
	mov r2, r8
	bl fp_255_19_mul
	/* a^(2^250 - 1) */
	add r0, sp, #96
	add r1, sp, #64
	bl fp_255_19_sqr
	movs r4, #124
.Lsqrt.square6:
	add r0, sp, #96
	add r1, sp, #96
	bl fp_255_19_sqr
	subs r4, #1
	bne .Lsqrt.square6
	add r0, sp, #96
	add r1, sp, #96
	add r2, sp, #64
	bl fp_255_19_mul
	/* a^e, for an e of 252 bits */
	add r0, sp, #64
	add r1, sp, #96
	bl fp_255_19_sqr
	add r0, sp, #64
	add r1, sp, #64
	bl fp_255_19_sqr
	add r0, sp, #32
	add r1, sp, #64
	mov r2, r8
	bl fp_255_19_mul
	/* x = a^((u + 1) / 2) and t = a^u */
	add r0, sp, #0
	add r1, sp, #32
	mov r2, r8
	bl fp_255_19_mul
	add r0, sp, #32
	add r1, sp, #32
	add r2, sp, #0
	bl fp_255_19_mul
	/* 1 step(s), in 1 block(s); within a block, near and unit stand for t and c^2 */
	add r2, sp, #128
	ldr r3, .Lsqrt.literal0_0
	movs r0, #4
.Lsqrt.copy7:
	ldm r3!, {r1, r4}
	stm r2!, {r1, r4}
	subs r0, #1
	bne .Lsqrt.copy7
	movs r0, #1
	str r0, [sp, #192]
	movs r1, #0
	str r1, [sp, #196]
	str r1, [sp, #200]
	str r1, [sp, #204]
	str r1, [sp, #208]
	str r1, [sp, #212]
	str r1, [sp, #216]
	str r1, [sp, #220]
	movs r4, #1
	str r4, [sp, #228]
.Lsqrt.step9:
	ldr r0, [sp, #228]
	subs r0, r0, #1
	str r0, [sp, #228]
	add r2, sp, #160
	add r3, sp, #32
	movs r0, #4
.Lsqrt.copy8:
	ldm r3!, {r1, r5}
	stm r2!, {r1, r5}
	subs r0, #1
	bne .Lsqrt.copy8
	add r0, sp, #160
	add r1, sp, #192
	bl fp_255_19_equal
	str r0, [sp, #232]
	add r0, sp, #160
	add r1, sp, #0
	add r2, sp, #128
	bl fp_255_19_mul
	add r0, sp, #0
	add r1, sp, #160
	add r2, sp, #0
	ldr r3, [sp, #232]
	bl fp_255_19_select
	subs r4, #1
	bne .Lsqrt.step9
	/* keep x if its square is a, and else give zeros */
	add r0, sp, #32
	add r1, sp, #0
	bl fp_255_19_sqr
	add r0, sp, #32
	mov r1, r8
	bl fp_255_19_equal
	negs r1, r0
	mov lr, r0
	ldr r0, [sp, #224]
	add r2, sp, #0
	movs r3, #4
	mov r12, r1
.Lsqrt.keep10:
	ldm r2!, {r1, r4}
	mov r5, r12
	ands r1, r5
	ands r4, r5
	stm r0!, {r1, r4}
	subs r3, #1
	bne .Lsqrt.keep10
	movs r0, #1
	mov r1, lr
	eors r1, r0
	mov r0, r1
	/* leave */
	add sp, #236
	.cfi_def_cfa_offset 16
	pop {r4}
	.cfi_def_cfa_offset 12
	.cfi_register 8, 4
	mov r8, r4
	.cfi_same_value 8
	pop {r4, r5, pc}
	.balign 4
.Lsqrt.literal0_0:
	.word fp_255_19_unity+0
	.cfi_endproc
	.size fp_255_19_sqrt, . - fp_255_19_sqrt

/*
 * void fp_255_19_select(fp_255_19_t r, const fp_255_19_t a, const fp_255_19_t b, int pick);
 * r = a if pick is 0, else b. r may be a or b.
 * Bounds: pick has any value; r, a and b have at most 255 bits.
 * loops: a few words in each round.
 * 104 cycles by static count, 20 bytes of stack.
 * Registers: it takes r in r0, a in r1, b in r2 and pick in r3. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_select,"ax",%progbits
	.balign 2
	.global fp_255_19_select
	.type fp_255_19_select, %function
	.thumb_func
fp_255_19_select:
	.cfi_startproc
	push {r4, r5, r6, r7, lr}
	.cfi_def_cfa_offset 20
	.cfi_offset 4, -20
	.cfi_offset 5, -16
	.cfi_offset 6, -12
	.cfi_offset 7, -8
	.cfi_offset 14, -4
	negs r3, r3
	sbcs r3, r3
	/* r = a + ((a + b) & mask), without carries */
	mov lr, r3
	movs r3, #4
.Lselect.select1:
	ldm r1!, {r4, r5}
	ldm r2!, {r6, r7}
	eors r6, r4
	mov r12, r5
	mov r5, lr
	ands r6, r5
	eors r6, r4
	mov r4, r12
	eors r7, r4
	ands r7, r5
	eors r7, r4
	stm r0!, {r6, r7}
	subs r3, #1
	bne .Lselect.select1
	/* leave */
	pop {r4, r5, r6, r7, pc}
	.cfi_endproc
	.size fp_255_19_select, . - fp_255_19_select

/*
 * A root of unity of order 2^2. Its lowest word is first.
 */
	.section .rodata.fp_255_19_unity,"a",%progbits
	.balign 4
	.type fp_255_19_unity, %object
fp_255_19_unity:
	.byte 0xb0,0xa0,0x0e,0x4a,0x27,0x1b,0xee,0xc4,0x78,0xe4,0x2f,0xad,0x06,0x18,0x43,0x2f
	.byte 0xa7,0xd7,0xfb,0x3d,0x99,0x00,0x4d,0x2b,0x0b,0xdf,0xc1,0x4f,0x80,0x24,0x83,0x2b
	.size fp_255_19_unity, . - fp_255_19_unity

/*
 * int fp_255_19_is_zero(const fp_255_19_t a);
 * returns 1 if a = 0 mod p, else 0.
 * Bounds: a has at most 255 bits.
 * loops: a few words in each round.
 * 278 cycles by static count, 68 bytes of stack.
 * Registers: it takes a in r0. It may change r0-r3, r12 and lr.
 */
	.section .text.fp_255_19_is_zero,"ax",%progbits
	.balign 2
	.global fp_255_19_is_zero
	.type fp_255_19_is_zero, %function
	.thumb_func
fp_255_19_is_zero:
	.cfi_startproc
	push {r4, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 14, -4
	sub sp, #32
	.cfi_def_cfa_offset 40
	mov r1, r0
	add r0, sp, #0
	bl fp_255_19_freeze
	movs r2, #0
	add r1, sp, #0
	movs r3, #4
.Lis_zero.gather1:
	ldm r1!, {r0, r4}
	orrs r0, r2
	mov r2, r0
	orrs r2, r4
	subs r3, #1
	bne .Lis_zero.gather1
	negs r0, r2
	movs r2, #0
	movs r0, #1
	sbcs r0, r2
	/* leave */
	add sp, #32
	.cfi_def_cfa_offset 8
	pop {r4, pc}
	.cfi_endproc
	.size fp_255_19_is_zero, . - fp_255_19_is_zero

#endif
