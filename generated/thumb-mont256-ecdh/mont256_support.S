/*
 * The elliptic curve mont256: y^2 = x^3 + ax^2 + x over GF(65490*2^240+1).
 * No standard has a curve over an Optimal Prime Field: use one only where you control both ends.
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen mont256 --target thumb --only keygen,public_key,ecdh
 *
 * Constant time: the instructions run depend on no secret, but for whether it is refused.
 * A compiler can undo that: `ecckit verify` checks it with its own. Power analysis is not covered.
 * Secrets index RAM, so no data cache may cover the stack or the operands, as one may on a Cortex-M7.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 800 bytes of stack at most, and otherwise up to 1296.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "mont256: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen mont256 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif defined(__MSP430__)
#error "mont256: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen mont256 --target msp430 --mcu PART --only keygen,public_key,ecdh --out DIR"
#else
#error "mont256: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen mont256 --target c --only keygen,public_key,ecdh --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "mont256: this code is little-endian, and the build is big-endian. Run: ecckit gen mont256 --target c --only keygen,public_key,ecdh --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "mont256: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen mont256 --target c --only keygen,public_key,ecdh --out DIR"
#elif defined(__ARM_RWPI)
#error "mont256: this code borrows r9, where an interrupt handler built with -frwpi expects its static base. Run: ecckit gen mont256 --target thumb --mcu cortex-m0plus --reserve-r9 --only keygen,public_key,ecdh --out DIR"
#else

/* The point formulas of mont256.c, and what C can't do, or does only slowly. None of it is for other callers. */

	.cfi_sections .debug_frame

	.syntax unified
	.thumb

/*
 * Adds (r1[i] ^ flip) * r3 to r0[i], for r2 words and at least one; flip is on the stack, and then in r10. The factor's
 * halves are in r8 and lr, and the end of r1 in r12. r3 carries, and starts as r3 & flip.
 */
	.section .text.mont256_support_mac,"ax",%progbits
	.balign 2
	.global mont256_support_mac
	.type mont256_support_mac, %function
	.thumb_func
mont256_support_mac:
	.cfi_startproc
	push {r4, r5, r6, r7, r14}
	.cfi_adjust_cfa_offset 20
	.cfi_rel_offset 4, 0
	.cfi_rel_offset 5, 4
	.cfi_rel_offset 6, 8
	.cfi_rel_offset 7, 12
	.cfi_rel_offset 14, 16
	mov r4, r8
	mov r5, r10
	push {r4, r5}
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset 8, 0
	.cfi_rel_offset 10, 4
	ldr r4, [sp, #28]
	mov r10, r4
	lsls r2, r2, #2
	adds r2, r2, r1
	mov r12, r2
	uxth r2, r3
	mov r8, r2
	lsrs r2, r3, #16
	mov lr, r2
	ands r3, r4
1:	ldm r1!, {r4}
	mov r5, r10
	eors r4, r5
	uxth r5, r4
	lsrs r4, r4, #16
	mov r6, r8
	mov r7, lr
	movs r2, r5
	muls r2, r6, r2
	muls r5, r7, r5
	muls r6, r4, r6
	muls r4, r7, r4
	movs r7, #0
	adds r2, r2, r3
	adcs r4, r7
	lsls r3, r5, #16
	lsrs r5, r5, #16
	adds r2, r2, r3
	adcs r4, r5
	lsls r3, r6, #16
	lsrs r6, r6, #16
	adds r2, r2, r3
	adcs r4, r6
	ldr r3, [r0]
	adds r2, r2, r3
	stm r0!, {r2}
	adcs r4, r7
	movs r3, r4
	cmp r1, r12
	bne 1b
	movs r0, r3
	pop {r4, r5}
	.cfi_adjust_cfa_offset -8
	.cfi_register 8, 4
	.cfi_register 10, 5
	mov r8, r4
	.cfi_same_value 8
	mov r10, r5
	.cfi_same_value 10
	pop {r4, r5, r6, r7, pc}
	.cfi_endproc
	.size mont256_support_mac, . - mont256_support_mac

/* Zeroes r0 bytes of stack, a multiple of 8, and the registers that a callee may leave anything in. */
	.section .text.mont256_support_wipe,"ax",%progbits
	.balign 2
	.global mont256_support_wipe
	.type mont256_support_wipe, %function
	.thumb_func
mont256_support_wipe:
	.cfi_startproc
	mov r12, sp
	.cfi_def_cfa_register 12
	movs r1, #0
	movs r2, #0
	movs r3, #0
1:	push {r1, r2}
	subs r0, #8
	bne 1b
	mov sp, r12
	bx lr
	.cfi_endproc
	.size mont256_support_wipe, . - mont256_support_wipe

/*
 * void ladder_step(xz_point *p, xz_point *q, const fe x): (p, q) = (2p, p + q), where x is that of their difference.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: [sp, #64] = p, [sp, #68] = q, [sp, #72] = x. The temporaries start at sp.
 */
	.section .text.mont256_support_ladder_step,"ax",%progbits
	.balign 2
	.global mont256_support_ladder_step
	.type mont256_support_ladder_step, %function
	.thumb_func
mont256_support_ladder_step:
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
	push {r0, r1, r2}
	.cfi_def_cfa_offset 48
	sub sp, #64
	/* t0 = p->z + p->x */
	.cfi_def_cfa_offset 112
	ldr r2, [sp, #64]
	add r0, sp, #0
	movs r1, r2
	adds r1, #32
	bl mont256_fe_support_add
	/* p->x = p->x - p->z */
	ldr r1, [sp, #64]
	movs r2, r1
	adds r2, #32
	movs r0, r1
	bl mont256_fe_support_sub
	/* p->z = q->x - q->z */
	ldr r0, [sp, #64]
	ldr r1, [sp, #68]
	adds r0, #32
	movs r2, r1
	adds r2, #32
	bl mont256_fe_support_sub
	/* q->z = q->z + q->x */
	ldr r2, [sp, #68]
	movs r0, r2
	adds r0, #32
	movs r1, r2
	adds r1, #32
	bl mont256_fe_support_add
	/* p->z = p->z * t0 */
	ldr r1, [sp, #64]
	movs r0, r1
	adds r0, #32
	adds r1, #32
	add r2, sp, #0
	bl mont256_fe_support_mul
	/* q->z = q->z * p->x */
	ldr r1, [sp, #68]
	ldr r2, [sp, #64]
	movs r0, r1
	adds r0, #32
	adds r1, #32
	bl mont256_fe_support_mul
	/* q->x = q->z + p->z */
	ldr r0, [sp, #68]
	ldr r2, [sp, #64]
	movs r1, r0
	adds r1, #32
	adds r2, #32
	bl mont256_fe_support_add
	/* q->x = q->x^2 */
	ldr r1, [sp, #68]
	movs r0, r1
	bl mont256_fe_support_sqr
	/* p->z = p->z - q->z */
	ldr r1, [sp, #64]
	ldr r2, [sp, #68]
	movs r0, r1
	adds r0, #32
	adds r1, #32
	adds r2, #32
	bl mont256_fe_support_sub
	/* p->z = p->z^2 */
	ldr r1, [sp, #64]
	movs r0, r1
	adds r0, #32
	adds r1, #32
	bl mont256_fe_support_sqr
	/* q->z = x * p->z */
	ldr r0, [sp, #68]
	ldr r1, [sp, #72]
	ldr r2, [sp, #64]
	adds r0, #32
	adds r2, #32
	bl mont256_fe_support_mul
	/* t0 = t0^2 */
	add r0, sp, #0
	add r1, sp, #0
	bl mont256_fe_support_sqr
	/* p->z = p->x^2 */
	ldr r1, [sp, #64]
	movs r0, r1
	adds r0, #32
	bl mont256_fe_support_sqr
	/* t1 = t0 - p->z */
	ldr r2, [sp, #64]
	add r0, sp, #32
	add r1, sp, #0
	adds r2, #32
	bl mont256_fe_support_sub
	/* p->x = p->z * t0 */
	ldr r0, [sp, #64]
	movs r1, r0
	adds r1, #32
	add r2, sp, #0
	bl mont256_fe_support_mul
	/* t0 = t1 * 23572 */
	add r1, sp, #32
	add r0, sp, #0
	bl mont256_support_times_constant
	/* t0 = t0 + p->z */
	ldr r2, [sp, #64]
	add r0, sp, #0
	add r1, sp, #0
	adds r2, #32
	bl mont256_fe_support_add
	/* p->z = t0 * t1 */
	ldr r0, [sp, #64]
	adds r0, #32
	add r2, sp, #32
	add r1, sp, #0
	bl mont256_fe_support_mul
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
	.size mont256_support_ladder_step, . - mont256_support_ladder_step

/*
 * void double_xz(xz_point *p): p = 2p.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: [sp, #64] = p. The temporaries start at sp.
 */
	.section .text.mont256_support_double_xz,"ax",%progbits
	.balign 2
	.global mont256_support_double_xz
	.type mont256_support_double_xz, %function
	.thumb_func
mont256_support_double_xz:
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
	push {r0}
	.cfi_def_cfa_offset 40
	sub sp, #64
	/* t0 = p->z + p->x */
	.cfi_def_cfa_offset 104
	ldr r2, [sp, #64]
	add r0, sp, #0
	movs r1, r2
	adds r1, #32
	bl mont256_fe_support_add
	/* p->x = p->x - p->z */
	ldr r1, [sp, #64]
	movs r2, r1
	adds r2, #32
	movs r0, r1
	bl mont256_fe_support_sub
	/* t0 = t0^2 */
	add r0, sp, #0
	add r1, sp, #0
	bl mont256_fe_support_sqr
	/* p->z = p->x^2 */
	ldr r1, [sp, #64]
	movs r0, r1
	adds r0, #32
	bl mont256_fe_support_sqr
	/* t1 = t0 - p->z */
	ldr r2, [sp, #64]
	add r0, sp, #32
	add r1, sp, #0
	adds r2, #32
	bl mont256_fe_support_sub
	/* p->x = p->z * t0 */
	ldr r0, [sp, #64]
	movs r1, r0
	adds r1, #32
	add r2, sp, #0
	bl mont256_fe_support_mul
	/* t0 = t1 * 23572 */
	add r1, sp, #32
	add r0, sp, #0
	bl mont256_support_times_constant
	/* t0 = t0 + p->z */
	ldr r2, [sp, #64]
	add r0, sp, #0
	add r1, sp, #0
	adds r2, #32
	bl mont256_fe_support_add
	/* p->z = t0 * t1 */
	ldr r0, [sp, #64]
	adds r0, #32
	add r2, sp, #32
	add r1, sp, #0
	bl mont256_fe_support_mul
	add sp, #68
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
	.size mont256_support_double_xz, . - mont256_support_double_xz

#endif
