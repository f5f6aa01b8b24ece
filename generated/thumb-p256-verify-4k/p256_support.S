/*
 * The elliptic curve P-256: y^2 = x^3 + ax + b over GF(2^256-2^224+2^192+2^96-1).
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen P-256 --target thumb --max-flash 4096 --only verify
 *
 * Constant time: the instructions run depend on no secret, but for whether it is refused and how many nonces RFC 6979
 * passes over. A compiler can undo that: `ecckit verify` checks it with its own. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 824 bytes of stack at most, and otherwise up to 1400.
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
#else

/* The point formulas of p256.c, and what C can't do, or does only slowly. None of it is for other callers. */

	.cfi_sections .debug_frame

	.syntax unified
	.thumb

/*
 * Adds (r1[i] ^ flip) * r3 to r0[i], for r2 words and at least one; flip is on the stack, and then in r10. The factor's
 * halves are in r8 and lr, and the end of r1 in r12. r3 carries, and starts as r3 & flip.
 */
	.section .text.p256_support_mac,"ax",%progbits
	.balign 2
	.global p256_support_mac
	.type p256_support_mac, %function
	.thumb_func
p256_support_mac:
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
	.size p256_support_mac, . - p256_support_mac

/*
 * Runs a formula from its table. A call is four bytes: the callee's number, and three operands. The callees, from 1,
 * are fe_add, fe_sub, fe_mul, fe_sqr, load_curve_b; 0 ends the table. An operand is 16 times its element plus twice
 * its base, where base 0 is the temporaries, and bases 1 to 4 are the formula's arguments.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r4 points into the table, and is not kept for the caller. r5 counts down to the callee. The bases are
 * at sp, and the temporaries follow them.
 */
	.section .text.p256_support_interpret,"ax",%progbits
	.balign 2
	.global p256_support_interpret
	.type p256_support_interpret, %function
	.thumb_func
p256_support_interpret:
	.cfi_startproc
	push {r5, r6, r7, lr}
	.cfi_def_cfa_offset 16
	.cfi_offset 5, -16
	.cfi_offset 6, -12
	.cfi_offset 7, -8
	.cfi_offset 14, -4
	sub sp, #100
	.cfi_def_cfa_offset 116
	mov r5, sp
	push {r0, r1, r2, r3}
	.cfi_def_cfa_offset 132
	push {r5}
.Lp256_support_interpret_next:
	.cfi_def_cfa_offset 136
	ldrb r5, [r4]
	adds r4, #1
	cmp r5, #0
	bne .Lp256_support_interpret_call
	add sp, #120
	.cfi_def_cfa_offset 16
	pop {r5, r6, r7, pc}
.Lp256_support_interpret_call:
	.cfi_def_cfa_offset 136
	movs r6, #3
.Lp256_support_interpret_operand:
	movs r0, r1
	movs r1, r2
	ldrb r7, [r4]
	adds r4, #1
	/* r2 = the base */
	lsls r3, r7, #28
	lsrs r3, r3, #27
	add r3, sp
	ldr r2, [r3]
	/* r2 += the element's offset */
	lsrs r7, r7, #4
	movs r3, #32
	muls r7, r3, r7
	adds r2, r2, r7
	subs r6, #1
	bne .Lp256_support_interpret_operand
	subs r5, #1
	bne .Lp256_support_interpret_1
	bl p256_fe_add
.Lp256_support_interpret_1:
	subs r5, #1
	bne .Lp256_support_interpret_2
	bl p256_fe_sub
.Lp256_support_interpret_2:
	subs r5, #1
	bne .Lp256_support_interpret_3
	bl p256_fe_mul
.Lp256_support_interpret_3:
	subs r5, #1
	bne .Lp256_support_interpret_4
	bl p256_fe_sqr
.Lp256_support_interpret_4:
	subs r5, #1
	bne .Lp256_support_interpret_5
	bl p256_support_load_curve_b
.Lp256_support_interpret_5:
	b .Lp256_support_interpret_next
	.cfi_endproc
	.size p256_support_interpret, . - p256_support_interpret

/*
 * void double_point(point *r): r = 2r.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: the arguments stay where they are, and r4 gets the table's address.
 */
	.section .text.p256_support_double_point,"ax",%progbits
	.balign 2
	.global p256_support_double_point
	.type p256_support_double_point, %function
	.thumb_func
p256_support_double_point:
	.cfi_startproc
	push {r4, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 14, -4
	adr r4, .Lp256_support_double_point_table
	bl p256_support_interpret
	pop {r4, pc}
	.balign 4
.Lp256_support_double_point_table:
	.byte 4, 0x00, 0x22, 0x22 /* t0 = r->z^2 */
	.byte 2, 0x10, 0x02, 0x00 /* t1 = r->x - t0 */
	.byte 1, 0x00, 0x02, 0x00 /* t0 = r->x + t0 */
	.byte 3, 0x00, 0x00, 0x10 /* t0 = t0 * t1 */
	.byte 1, 0x10, 0x00, 0x00 /* t1 = t0 + t0 */
	.byte 1, 0x10, 0x10, 0x00 /* t1 = t1 + t0 */
	.byte 1, 0x00, 0x12, 0x12 /* t0 = r->y + r->y */
	.byte 3, 0x22, 0x22, 0x00 /* r->z = r->z * t0 */
	.byte 3, 0x12, 0x12, 0x00 /* r->y = r->y * t0 */
	.byte 1, 0x00, 0x12, 0x12 /* t0 = r->y + r->y */
	.byte 3, 0x20, 0x02, 0x00 /* t2 = r->x * t0 */
	.byte 3, 0x00, 0x00, 0x12 /* t0 = t0 * r->y */
	.byte 4, 0x02, 0x10, 0x10 /* r->x = t1^2 */
	.byte 2, 0x02, 0x02, 0x20 /* r->x = r->x - t2 */
	.byte 2, 0x02, 0x02, 0x20 /* r->x = r->x - t2 */
	.byte 2, 0x20, 0x20, 0x02 /* t2 = t2 - r->x */
	.byte 3, 0x10, 0x10, 0x20 /* t1 = t1 * t2 */
	.byte 2, 0x12, 0x10, 0x00 /* r->y = t1 - t0 */
	.byte 0, 0
	.cfi_endproc
	.size p256_support_double_point, . - p256_support_double_point

/*
 * void find_gaps(const point *r, affine *p): Leaves the differences of x and of y, between p and r, in p.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: the arguments stay where they are, and r4 gets the table's address.
 */
	.section .text.p256_support_find_gaps,"ax",%progbits
	.balign 2
	.global p256_support_find_gaps
	.type p256_support_find_gaps, %function
	.thumb_func
p256_support_find_gaps:
	.cfi_startproc
	push {r4, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 14, -4
	adr r4, .Lp256_support_find_gaps_table
	bl p256_support_interpret
	pop {r4, pc}
	.balign 4
.Lp256_support_find_gaps_table:
	.byte 4, 0x00, 0x22, 0x22 /* t0 = r->z^2 */
	.byte 3, 0x04, 0x04, 0x00 /* p->x = p->x * t0 */
	.byte 3, 0x00, 0x22, 0x00 /* t0 = r->z * t0 */
	.byte 3, 0x14, 0x14, 0x00 /* p->y = p->y * t0 */
	.byte 2, 0x14, 0x14, 0x12 /* p->y = p->y - r->y */
	.byte 2, 0x04, 0x04, 0x02 /* p->x = p->x - r->x */
	.byte 0, 0
	.cfi_endproc
	.size p256_support_find_gaps, . - p256_support_find_gaps

/*
 * void add_from_gaps(point *r, affine *gaps): r += p, given what find_gaps left of p, which is lost. gaps->x is not
 * 0.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: the arguments stay where they are, and r4 gets the table's address.
 */
	.section .text.p256_support_add_from_gaps,"ax",%progbits
	.balign 2
	.global p256_support_add_from_gaps
	.type p256_support_add_from_gaps, %function
	.thumb_func
p256_support_add_from_gaps:
	.cfi_startproc
	push {r4, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 14, -4
	adr r4, .Lp256_support_add_from_gaps_table
	bl p256_support_interpret
	pop {r4, pc}
	.balign 4
.Lp256_support_add_from_gaps_table:
	.byte 3, 0x22, 0x22, 0x04 /* r->z = r->z * gaps->x */
	.byte 4, 0x00, 0x04, 0x04 /* t0 = gaps->x^2 */
	.byte 3, 0x04, 0x04, 0x00 /* gaps->x = gaps->x * t0 */
	.byte 3, 0x00, 0x02, 0x00 /* t0 = r->x * t0 */
	.byte 3, 0x12, 0x12, 0x04 /* r->y = r->y * gaps->x */
	.byte 4, 0x02, 0x14, 0x14 /* r->x = gaps->y^2 */
	.byte 2, 0x02, 0x02, 0x04 /* r->x = r->x - gaps->x */
	.byte 2, 0x02, 0x02, 0x00 /* r->x = r->x - t0 */
	.byte 2, 0x02, 0x02, 0x00 /* r->x = r->x - t0 */
	.byte 2, 0x00, 0x00, 0x02 /* t0 = t0 - r->x */
	.byte 3, 0x14, 0x14, 0x00 /* gaps->y = gaps->y * t0 */
	.byte 2, 0x12, 0x14, 0x12 /* r->y = gaps->y - r->y */
	.byte 0, 0
	.cfi_endproc
	.size p256_support_add_from_gaps, . - p256_support_add_from_gaps

/*
 * void right_side(fe r, const fe x): r = x^3 + ax + b.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: the arguments stay where they are, and r4 gets the table's address.
 */
	.section .text.p256_support_right_side,"ax",%progbits
	.balign 2
	.global p256_support_right_side
	.type p256_support_right_side, %function
	.thumb_func
p256_support_right_side:
	.cfi_startproc
	push {r4, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 14, -4
	adr r4, .Lp256_support_right_side_table
	bl p256_support_interpret
	pop {r4, pc}
	.balign 4
.Lp256_support_right_side_table:
	.byte 4, 0x02, 0x04, 0x04 /* r = x^2 */
	.byte 3, 0x02, 0x04, 0x02 /* r = x * r */
	.byte 2, 0x02, 0x02, 0x04 /* r = r - x */
	.byte 2, 0x02, 0x02, 0x04 /* r = r - x */
	.byte 2, 0x02, 0x02, 0x04 /* r = r - x */
	.byte 5, 0x00, 0x00, 0x00 /* t0 = CURVE_B */
	.byte 1, 0x02, 0x00, 0x02 /* r = t0 + r */
	.byte 0, 0
	.cfi_endproc
	.size p256_support_right_side, . - p256_support_right_side

#endif
