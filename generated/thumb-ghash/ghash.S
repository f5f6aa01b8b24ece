/*
 * Arithmetic in GF(2^128), modulo f =
 *   x^128 + x^7 + x^2 + x + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen 'x^128+x^7+x^2+x+1' --target thumb --only update
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Secrets index RAM, so no data cache may cover the stack or the operands, as one may on a Cortex-M7.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "ghash: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen 'x^128+x^7+x^2+x+1' --target avr --mcu PART --only update --out DIR"
#elif defined(__MSP430__)
#error "ghash: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen 'x^128+x^7+x^2+x+1' --target msp430 --mcu PART --only update --out DIR"
#else
#error "ghash: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen 'x^128+x^7+x^2+x+1' --target c --only update --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "ghash: this code is little-endian, and the build is big-endian. Run: ecckit gen 'x^128+x^7+x^2+x+1' --target c --only update --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "ghash: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen 'x^128+x^7+x^2+x+1' --target c --only update --out DIR"
#elif defined(__ARM_RWPI)
#error "ghash: this code borrows r9, where an interrupt handler built with -frwpi expects its static base. Run: ecckit gen 'x^128+x^7+x^2+x+1' --target thumb --mcu cortex-m0plus --reserve-r9 --only update --out DIR"
#elif !defined(__ARM_ARCH_6M__) && !defined(__ARM_ARCH_6SM__) && !defined(__ARM_ARCH_7M__) && !defined(GHASH_UNCACHED_RAM)
#error "ghash: this code indexes tables in RAM by secrets, which a data cache would leak, and this architecture may have one. Define GHASH_UNCACHED_RAM if no cache covers the stack and the operands, as on most Cortex-M4 parts, or else run: ecckit gen 'x^128+x^7+x^2+x+1' --target thumb --mcu PART --only update --out DIR"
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
 * void ghash_update(uint8_t y[16], const uint8_t h[16], const uint8_t *data, size_t len);
 * y = the hash y with data folded in under the key h, padding a short last block with zeros. y must not overlap
 * an input.
 * Bounds: y and h have 16 bytes; data has any length.
 * shoup: prepares the key, adds a multiple of the key for each nibble, and wipes the stack.
 * 49811 cycles for 1024 bytes by static count, 584 bytes of stack.
 * Nothing of the key or the data is left on the stack or in scratch registers.
 * Registers: it takes y in r0, h in r1, data in r2 and len in r3. It may change r0-r3, r12 and lr.
 */
	.section .text.ghash_update,"ax",%progbits
	.balign 2
	.global ghash_update
	.type ghash_update, %function
	.thumb_func
ghash_update:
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
	bl ghash_hash
	/* zero the scratch registers, the flags and the stack */
	subs r0, r0, r0
	movs r1, #0
	movs r2, #0
	movs r3, #0
	mov lr, r1
	mov r12, sp
	sub sp, #508
	.cfi_def_cfa_offset 544
	sub sp, #40
	.cfi_def_cfa_offset 584
	mov r0, sp
	stm r0!, {r1, r2, r3}
	stm r0!, {r1, r2}
.Lupdate.wipe:
	stm r0!, {r1, r2, r3}
	stm r0!, {r1, r2, r3}
	stm r0!, {r1, r2, r3}
	stm r0!, {r1, r2, r3}
	cmp r0, r12
	bne .Lupdate.wipe
	add sp, #508
	.cfi_def_cfa_offset 76
	add sp, #40
	/* leave */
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
	.size ghash_update, . - ghash_update

/*
 * y = (y + block) * h, for each block of the data. The frame holds the prepared key.
 * Bounds: y and h have 16 bytes, and the data any number.
 * Registers: it takes y in r0, h in r1, data in r2 and len in r3. It may change r0-r12 and lr.
 */
	.section .text.ghash_hash,"ax",%progbits
	.balign 2
	.type ghash_hash, %function
	.thumb_func
ghash_hash:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #508
	.cfi_def_cfa_offset 512
	sub sp, #12
	.cfi_def_cfa_offset 524
	mov r8, r0
	str r2, [sp, #512]
	str r3, [sp, #516]
	add r0, sp, #0
	bl ghash_prepare_key
	mov r0, r8
	add r1, sp, #0
	ldr r2, [sp, #512]
	ldr r3, [sp, #516]
	bl ghash_fold
	/* leave */
	add sp, #508
	.cfi_def_cfa_offset 16
	add sp, #12
	.cfi_def_cfa_offset 4
	pop {pc}
	.cfi_endproc
	.size ghash_hash, . - ghash_hash

/*
 * key = h, in the form that the hash multiplies by.
 * Bounds: h has 16 bytes.
 * Registers: it takes key in r0 and h in r1. It may change r0-r7, r9-r12 and lr.
 */
	.section .text.ghash_prepare_key,"ax",%progbits
	.balign 2
	.type ghash_prepare_key, %function
	.thumb_func
ghash_prepare_key:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #4
	/* rows 1, 2, 4 and 8 of each table: the key times a power of x */
	.cfi_def_cfa_offset 8
	ldrb r2, [r1, #15]
	ldrb r3, [r1, #14]
	lsls r3, r3, #8
	eors r2, r3
	ldrb r3, [r1, #13]
	lsls r3, r3, #16
	eors r2, r3
	ldrb r3, [r1, #12]
	lsls r3, r3, #24
	eors r2, r3
	ldrb r3, [r1, #11]
	ldrb r4, [r1, #10]
	lsls r4, r4, #8
	eors r3, r4
	ldrb r4, [r1, #9]
	lsls r4, r4, #16
	eors r3, r4
	ldrb r4, [r1, #8]
	lsls r4, r4, #24
	eors r3, r4
	ldrb r4, [r1, #7]
	ldrb r5, [r1, #6]
	lsls r5, r5, #8
	eors r4, r5
	ldrb r5, [r1, #5]
	lsls r5, r5, #16
	eors r4, r5
	ldrb r5, [r1, #4]
	lsls r5, r5, #24
	eors r4, r5
	ldrb r5, [r1, #3]
	ldrb r6, [r1, #2]
	lsls r6, r6, #8
	eors r5, r6
	ldrb r6, [r1, #1]
	lsls r6, r6, #16
	eors r5, r6
	ldrb r1, [r1, #0]
	lsls r1, r1, #24
	eors r5, r1
	asrs r1, r5, #31
	adds r2, r2, r2
	adcs r3, r3
	mov lr, r3
	adcs r4, r4
	mov r9, r4
	adcs r5, r5
	mov r6, r2
	movs r7, #0
	mov r2, r6
	adcs r2, r7
	movs r6, #97
	lsls r6, r6, #25
	ands r1, r6
	eors r5, r1
	mov r10, r5
	str r0, [sp, #0]
	movs r1, #2
	mov r11, r1
	adds r0, #16
.Lprepare_key.table1:
	mov r1, r2
	mov r3, lr
	mov r4, r9
	mov r5, r10
	stm r0!, {r1, r3, r4, r5}
	asrs r6, r5, #31
	adds r1, r1, r1
	adcs r3, r3
	adcs r4, r4
	adcs r5, r5
	movs r7, #0
	adcs r1, r7
	movs r7, #97
	lsls r7, r7, #25
	ands r6, r7
	eors r5, r6
	stm r0!, {r1, r3, r4, r5}
	asrs r6, r5, #31
	adds r1, r1, r1
	adcs r3, r3
	adcs r4, r4
	adcs r5, r5
	mov r12, r4
	movs r4, #0
	adcs r1, r4
	ands r6, r7
	eors r5, r6
	str r1, [r0, #16]
	str r3, [r0, #20]
	mov r6, r12
	str r6, [r0, #24]
	str r5, [r0, #28]
	asrs r4, r5, #31
	adds r1, r1, r1
	adcs r3, r3
	adcs r6, r6
	adcs r5, r5
	mov r12, r6
	movs r6, #0
	adcs r1, r6
	ands r4, r7
	eors r5, r4
	str r1, [r0, #80]
	str r3, [r0, #84]
	mov r4, r12
	str r4, [r0, #88]
	str r5, [r0, #92]
	asrs r6, r5, #31
	adds r1, r1, r1
	adcs r3, r3
	mov lr, r3
	adcs r4, r4
	mov r9, r4
	adcs r5, r5
	movs r3, #0
	mov r2, r1
	adcs r2, r3
	ands r6, r7
	eors r5, r6
	mov r10, r5
	adds r0, #224
	mov r1, r11
	subs r1, #1
	mov r11, r1
	bne .Lprepare_key.table1
	/* the other rows, a column at a time */
	ldr r2, [sp, #0]
	mov r12, r2
	movs r0, #2
	mov lr, r0
.Lprepare_key.table3:
	mov r2, r12
	movs r3, #4
.Lprepare_key.column2:
	movs r0, #0
	stm r2!, {r0}
	ldr r0, [r2, #12]
	ldr r1, [r2, #28]
	ldr r4, [r2, #60]
	ldr r5, [r2, #124]
	eors r5, r0
	adds r2, #140
	str r5, [r2, #0]
	eors r5, r1
	str r5, [r2, #32]
	eors r5, r0
	str r5, [r2, #16]
	eors r5, r4
	str r5, [r2, #80]
	eors r5, r0
	str r5, [r2, #96]
	eors r5, r1
	str r5, [r2, #64]
	eors r5, r0
	str r5, [r2, #48]
	eors r4, r0
	subs r2, #96
	str r4, [r2, #32]
	eors r4, r1
	str r4, [r2, #64]
	eors r4, r0
	str r4, [r2, #48]
	eors r1, r0
	stm r2!, {r1}
	subs r2, #48
	subs r3, #1
	bne .Lprepare_key.column2
	mov r2, r12
	adds r2, #255
	adds r2, #1
	mov r12, r2
	mov r0, lr
	subs r0, #1
	mov lr, r0
	bne .Lprepare_key.table3
	/* leave */
	add sp, #4
	.cfi_def_cfa_offset 4
	pop {pc}
	.cfi_endproc
	.size ghash_prepare_key, . - ghash_prepare_key

/*
 * y = (y + block) * key, for each block of the data.
 * Bounds: y has 16 bytes, and the data any number.
 * Registers: it takes y in r0, key in r1, data in r2 and len in r3. It may change r0-r12 and lr.
 */
	.section .text.ghash_fold,"ax",%progbits
	.balign 2
	.type ghash_fold, %function
	.thumb_func
ghash_fold:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #20
	.cfi_def_cfa_offset 24
	mov r12, r0
	mov r9, r2
	mov r8, r1
	str r3, [sp, #0]
	cmp r3, #0
	bne .Lfold.near14
	b .Lfold.any1
.Lfold.near14:
.Lfold.block4:
	ldr r2, [sp, #0]
	cmp r2, #16
	bhs .Lfold.short2
	/* add a short block to y, and let the key's row of zeros stand for it */
	mov r0, r12
	mov r1, r9
.Lfold.byte3:
	ldrb r3, [r0, #0]
	ldrb r4, [r1, #0]
	eors r3, r4
	strb r3, [r0, #0]
	adds r0, #1
	adds r1, #1
	subs r2, #1
	bne .Lfold.byte3
	mov r1, r8
	mov r9, r1
	movs r2, #16
	str r2, [sp, #0]
.Lfold.short2:
	/* byte 3 of each word */
	mov r0, r12
	ldrb r1, [r0, #0]
	mov r2, r9
	ldrb r3, [r2, #0]
	eors r1, r3
	lsls r3, r1, #4
	uxtb r3, r3
	add r3, r8
	ldm r3, {r3, r4, r5, r6}
	lsrs r1, r1, #4
	adds r1, #16
	lsls r1, r1, #4
	add r1, r8
	ldm r1, {r0, r1, r2, r7}
	eors r3, r0
	eors r4, r1
	eors r5, r2
	eors r6, r7
	mov r0, r12
	ldrb r1, [r0, #4]
	mov r2, r9
	ldrb r7, [r2, #4]
	eors r1, r7
	lsls r7, r1, #4
	uxtb r7, r7
	add r7, r8
	str r6, [sp, #4]
	ldm r7, {r0, r2, r6, r7}
	eors r3, r2
	eors r4, r6
	eors r5, r7
	lsrs r1, r1, #4
	adds r1, #16
	lsls r1, r1, #4
	add r1, r8
	ldm r1, {r1, r2, r6, r7}
	eors r0, r1
	eors r3, r2
	eors r4, r6
	eors r5, r7
	mov r1, r12
	ldrb r2, [r1, #8]
	mov r6, r9
	ldrb r7, [r6, #8]
	eors r2, r7
	lsls r7, r2, #4
	uxtb r7, r7
	add r7, r8
	str r5, [sp, #8]
	ldm r7, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r4, r7
	lsrs r2, r2, #4
	adds r2, #16
	lsls r2, r2, #4
	add r2, r8
	ldm r2, {r2, r5, r6, r7}
	eors r1, r2
	eors r0, r5
	eors r3, r6
	eors r4, r7
	mov r2, r12
	ldrb r5, [r2, #12]
	mov r6, r9
	ldrb r7, [r6, #12]
	eors r5, r7
	lsls r7, r5, #4
	uxtb r7, r7
	add r7, r8
	mov r11, r4
	ldm r7, {r2, r4, r6, r7}
	eors r1, r4
	eors r0, r6
	eors r3, r7
	lsrs r4, r5, #4
	adds r4, #16
	lsls r4, r4, #4
	add r4, r8
	ldm r4, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	/* byte 2 of each word */
	lsrs r4, r2, #24
	lsls r2, r2, #8
	lsrs r5, r1, #24
	lsls r1, r1, #8
	eors r4, r1
	lsrs r1, r0, #24
	lsls r0, r0, #8
	eors r5, r0
	lsrs r0, r3, #24
	lsls r3, r3, #8
	eors r1, r3
	mov r3, r12
	ldrb r6, [r3, #13]
	mov r7, r9
	ldrb r7, [r7, #13]
	eors r6, r7
	lsls r7, r6, #4
	uxtb r7, r7
	add r7, r8
	str r0, [sp, #12]
	mov r10, r6
	ldm r7, {r0, r3, r6, r7}
	eors r2, r0
	eors r4, r3
	eors r5, r6
	eors r1, r7
	mov r0, r10
	lsrs r0, r0, #4
	adds r0, #16
	lsls r0, r0, #4
	add r0, r8
	ldm r0, {r0, r3, r6, r7}
	eors r2, r0
	eors r4, r3
	eors r5, r6
	eors r1, r7
	mov r0, r11
	lsrs r3, r0, #24
	lsls r0, r0, #8
	ldr r6, [sp, #12]
	eors r0, r6
	mov r6, r12
	ldrb r7, [r6, #9]
	str r2, [sp, #12]
	mov r2, r9
	ldrb r2, [r2, #9]
	eors r7, r2
	lsls r2, r7, #4
	uxtb r2, r2
	add r2, r8
	mov r11, r3
	mov r10, r7
	ldm r2, {r2, r3, r6, r7}
	eors r4, r2
	eors r5, r3
	eors r1, r6
	eors r0, r7
	mov r2, r10
	lsrs r2, r2, #4
	adds r2, #16
	lsls r2, r2, #4
	add r2, r8
	ldm r2, {r2, r3, r6, r7}
	eors r4, r2
	eors r5, r3
	eors r1, r6
	eors r0, r7
	ldr r2, [sp, #8]
	lsrs r3, r2, #24
	lsls r2, r2, #8
	mov r6, r11
	eors r2, r6
	mov r6, r12
	ldrb r7, [r6, #5]
	str r4, [sp, #8]
	mov r4, r9
	ldrb r4, [r4, #5]
	eors r7, r4
	lsls r4, r7, #4
	uxtb r4, r4
	add r4, r8
	mov r11, r3
	mov r10, r7
	ldm r4, {r3, r4, r6, r7}
	eors r5, r3
	eors r1, r4
	eors r0, r6
	eors r2, r7
	mov r3, r10
	lsrs r3, r3, #4
	adds r3, #16
	lsls r3, r3, #4
	add r3, r8
	ldm r3, {r3, r4, r6, r7}
	eors r5, r3
	eors r1, r4
	eors r0, r6
	eors r2, r7
	ldr r3, [sp, #4]
	lsrs r4, r3, #24
	lsls r3, r3, #8
	mov r6, r11
	eors r3, r6
	mov r6, r12
	ldrb r7, [r6, #1]
	str r5, [sp, #4]
	mov r5, r9
	ldrb r5, [r5, #1]
	eors r7, r5
	lsls r5, r7, #4
	uxtb r5, r5
	add r5, r8
	mov r11, r4
	mov r10, r7
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r2, r6
	eors r3, r7
	mov r4, r10
	lsrs r4, r4, #4
	adds r4, #16
	lsls r4, r4, #4
	add r4, r8
	ldm r4, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r2, r6
	eors r3, r7
	/* byte 1 of each word */
	mov r4, r11
	lsls r4, r4, #8
	lsrs r5, r3, #24
	lsls r3, r3, #8
	eors r4, r5
	lsrs r5, r2, #24
	lsls r2, r2, #8
	eors r3, r5
	lsrs r5, r0, #24
	lsls r0, r0, #8
	eors r2, r5
	lsrs r5, r1, #24
	lsls r1, r1, #8
	eors r0, r5
	mov r5, r12
	ldrb r6, [r5, #2]
	mov r7, r9
	str r4, [sp, #16]
	ldrb r4, [r7, #2]
	eors r6, r4
	lsls r4, r6, #4
	uxtb r4, r4
	add r4, r8
	mov r10, r6
	ldm r4, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r2, r6
	eors r3, r7
	mov r4, r10
	lsrs r4, r4, #4
	adds r4, #16
	lsls r4, r4, #4
	add r4, r8
	ldm r4, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r2, r6
	eors r3, r7
	ldr r4, [sp, #4]
	lsrs r5, r4, #24
	lsls r4, r4, #8
	eors r1, r5
	mov r5, r12
	ldrb r6, [r5, #6]
	mov r7, r9
	str r3, [sp, #4]
	ldrb r3, [r7, #6]
	eors r6, r3
	lsls r3, r6, #4
	uxtb r3, r3
	add r3, r8
	mov r10, r6
	ldm r3, {r3, r5, r6, r7}
	eors r4, r3
	eors r1, r5
	eors r0, r6
	eors r2, r7
	mov r3, r10
	lsrs r3, r3, #4
	adds r3, #16
	lsls r3, r3, #4
	add r3, r8
	ldm r3, {r3, r5, r6, r7}
	eors r4, r3
	eors r1, r5
	eors r0, r6
	eors r2, r7
	ldr r3, [sp, #8]
	lsrs r5, r3, #24
	lsls r3, r3, #8
	eors r4, r5
	mov r5, r12
	ldrb r6, [r5, #10]
	mov r7, r9
	str r2, [sp, #8]
	ldrb r2, [r7, #10]
	eors r6, r2
	lsls r2, r6, #4
	uxtb r2, r2
	add r2, r8
	mov r10, r6
	ldm r2, {r2, r5, r6, r7}
	eors r3, r2
	eors r4, r5
	eors r1, r6
	eors r0, r7
	mov r2, r10
	lsrs r2, r2, #4
	adds r2, #16
	lsls r2, r2, #4
	add r2, r8
	ldm r2, {r2, r5, r6, r7}
	eors r3, r2
	eors r4, r5
	eors r1, r6
	eors r0, r7
	ldr r2, [sp, #12]
	lsrs r5, r2, #24
	lsls r2, r2, #8
	eors r3, r5
	mov r5, r12
	ldrb r6, [r5, #14]
	mov r7, r9
	mov r11, r0
	ldrb r0, [r7, #14]
	eors r6, r0
	lsls r0, r6, #4
	uxtb r0, r0
	add r0, r8
	mov r10, r6
	ldm r0, {r0, r5, r6, r7}
	eors r2, r0
	eors r3, r5
	eors r4, r6
	eors r1, r7
	mov r0, r10
	lsrs r0, r0, #4
	adds r0, #16
	lsls r0, r0, #4
	add r0, r8
	ldm r0, {r0, r5, r6, r7}
	eors r2, r0
	eors r3, r5
	eors r4, r6
	eors r1, r7
	/* byte 0 of each word */
	lsrs r0, r2, #24
	lsls r2, r2, #8
	lsrs r5, r3, #24
	lsls r3, r3, #8
	eors r0, r3
	lsrs r3, r4, #24
	lsls r4, r4, #8
	eors r5, r4
	lsrs r4, r1, #24
	lsls r1, r1, #8
	eors r3, r1
	mov r1, r12
	ldrb r6, [r1, #15]
	mov r7, r9
	ldrb r7, [r7, #15]
	eors r6, r7
	lsls r7, r6, #4
	uxtb r7, r7
	add r7, r8
	str r4, [sp, #12]
	mov r10, r6
	ldm r7, {r1, r4, r6, r7}
	eors r2, r1
	eors r0, r4
	eors r5, r6
	eors r3, r7
	mov r1, r10
	lsrs r1, r1, #4
	adds r1, #16
	lsls r1, r1, #4
	add r1, r8
	ldm r1, {r1, r4, r6, r7}
	eors r2, r1
	eors r0, r4
	eors r5, r6
	eors r3, r7
	mov r1, r11
	lsrs r4, r1, #24
	lsls r1, r1, #8
	ldr r6, [sp, #12]
	eors r1, r6
	lsrs r6, r2, #1
	eors r1, r6
	lsrs r6, r2, #2
	eors r1, r6
	lsrs r6, r2, #7
	eors r1, r6
	eors r1, r2
	lsls r6, r2, #31
	eors r3, r6
	lsls r6, r2, #30
	eors r3, r6
	lsls r2, r2, #25
	eors r3, r2
	mov r2, r12
	ldrb r6, [r2, #11]
	mov r7, r9
	ldrb r7, [r7, #11]
	eors r6, r7
	lsls r7, r6, #4
	uxtb r7, r7
	add r7, r8
	mov r11, r4
	mov r10, r6
	ldm r7, {r2, r4, r6, r7}
	eors r0, r2
	eors r5, r4
	eors r3, r6
	eors r1, r7
	mov r2, r10
	lsrs r2, r2, #4
	adds r2, #16
	lsls r2, r2, #4
	add r2, r8
	ldm r2, {r2, r4, r6, r7}
	eors r0, r2
	eors r5, r4
	eors r3, r6
	eors r1, r7
	ldr r2, [sp, #8]
	lsrs r4, r2, #24
	lsls r2, r2, #8
	mov r6, r11
	eors r2, r6
	lsrs r6, r0, #1
	eors r2, r6
	lsrs r6, r0, #2
	eors r2, r6
	lsrs r6, r0, #7
	eors r2, r6
	eors r2, r0
	lsls r6, r0, #31
	eors r1, r6
	lsls r6, r0, #30
	eors r1, r6
	lsls r0, r0, #25
	eors r1, r0
	mov r0, r12
	ldrb r6, [r0, #7]
	mov r7, r9
	ldrb r7, [r7, #7]
	eors r6, r7
	lsls r7, r6, #4
	uxtb r7, r7
	add r7, r8
	mov r11, r4
	mov r10, r6
	ldm r7, {r0, r4, r6, r7}
	eors r5, r0
	eors r3, r4
	eors r1, r6
	eors r2, r7
	mov r0, r10
	lsrs r0, r0, #4
	adds r0, #16
	lsls r0, r0, #4
	add r0, r8
	ldm r0, {r0, r4, r6, r7}
	eors r5, r0
	eors r3, r4
	eors r1, r6
	eors r2, r7
	ldr r0, [sp, #4]
	lsrs r4, r0, #24
	lsls r0, r0, #8
	mov r6, r11
	eors r0, r6
	lsrs r6, r5, #1
	eors r0, r6
	lsrs r6, r5, #2
	eors r0, r6
	lsrs r6, r5, #7
	eors r0, r6
	eors r0, r5
	lsls r6, r5, #31
	eors r2, r6
	lsls r6, r5, #30
	eors r2, r6
	lsls r5, r5, #25
	eors r2, r5
	mov r5, r12
	ldrb r6, [r5, #3]
	mov r7, r9
	ldrb r7, [r7, #3]
	eors r6, r7
	lsls r7, r6, #4
	uxtb r7, r7
	add r7, r8
	mov r11, r4
	mov r10, r6
	ldm r7, {r4, r5, r6, r7}
	eors r3, r4
	eors r1, r5
	eors r2, r6
	eors r0, r7
	mov r4, r10
	lsrs r4, r4, #4
	adds r4, #16
	lsls r4, r4, #4
	add r4, r8
	ldm r4, {r4, r5, r6, r7}
	eors r3, r4
	eors r1, r5
	eors r2, r6
	eors r0, r7
	ldr r4, [sp, #16]
	lsls r4, r4, #8
	mov r5, r11
	eors r4, r5
	lsrs r5, r3, #1
	eors r4, r5
	lsrs r5, r3, #2
	eors r4, r5
	lsrs r5, r3, #7
	eors r4, r5
	eors r4, r3
	lsls r5, r3, #31
	eors r0, r5
	lsls r5, r3, #30
	eors r0, r5
	lsls r3, r3, #25
	eors r0, r3
	/* y = the product */
	mov r3, r12
	strb r4, [r3, #3]
	lsrs r4, r4, #8
	strb r4, [r3, #2]
	lsrs r4, r4, #8
	strb r4, [r3, #1]
	lsrs r4, r4, #8
	strb r4, [r3, #0]
	strb r0, [r3, #7]
	lsrs r0, r0, #8
	strb r0, [r3, #6]
	lsrs r0, r0, #8
	strb r0, [r3, #5]
	lsrs r0, r0, #8
	strb r0, [r3, #4]
	strb r2, [r3, #11]
	lsrs r0, r2, #8
	strb r0, [r3, #10]
	lsrs r0, r0, #8
	strb r0, [r3, #9]
	lsrs r0, r0, #8
	strb r0, [r3, #8]
	strb r1, [r3, #15]
	lsrs r0, r1, #8
	strb r0, [r3, #14]
	lsrs r0, r0, #8
	strb r0, [r3, #13]
	lsrs r0, r0, #8
	strb r0, [r3, #12]
	mov r1, r9
	adds r1, #16
	mov r9, r1
	ldr r2, [sp, #0]
	subs r2, #16
	str r2, [sp, #0]
	cmp r2, #0
	beq .Lfold.near1166
	b .Lfold.block4
.Lfold.near1166:
.Lfold.any1:
	/* leave */
	add sp, #20
	.cfi_def_cfa_offset 4
	pop {pc}
	.cfi_endproc
	.size ghash_fold, . - ghash_fold

#endif
