/*
 * Arithmetic in GF(2^163), modulo f =
 *   x^163 + x^7 + x^6 + x^3 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen K-163 --target thumb
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Secrets index RAM, so no data cache may cover the stack or the operands, as one may on a Cortex-M7.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "k163: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen K-163 --target avr --mcu PART --out DIR"
#elif defined(__MSP430__)
#error "k163: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen K-163 --target msp430 --mcu PART --out DIR"
#else
#error "k163: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen K-163 --target c --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "k163: this code is little-endian, and the build is big-endian. Run: ecckit gen K-163 --target c --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "k163: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen K-163 --target c --out DIR"
#elif defined(__ARM_RWPI)
#error "k163: this code borrows r9, where an interrupt handler built with -frwpi expects its static base. Run: ecckit gen K-163 --target thumb --mcu cortex-m0plus --reserve-r9 --out DIR"
#elif !defined(__ARM_ARCH_6M__) && !defined(__ARM_ARCH_6SM__) && !defined(__ARM_ARCH_7M__) && !defined(K163_UNCACHED_RAM)
#error "k163: this code indexes tables in RAM by secrets, which a data cache would leak, and this architecture may have one. Define K163_UNCACHED_RAM if no cache covers the stack and the operands, as on most Cortex-M4 parts, or else run: ecckit gen K-163 --target thumb --mcu PART --out DIR"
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
 * void k163_fe_add(k163_fe_t r, const k163_fe_t a, const k163_fe_t b);
 * r = a + b. r may be a or b.
 * Bounds: r, a and b have a degree under 163.
 * wordwise: unrolled.
 * 46 cycles by static count, 12 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3.
 */
	.section .text.k163_fe_add,"ax",%progbits
	.balign 2
	.global k163_fe_add
	.type k163_fe_add, %function
	.thumb_func
k163_fe_add:
	.cfi_startproc
	push {r4, r5, r6}
	.cfi_def_cfa_offset 12
	.cfi_offset 4, -12
	.cfi_offset 5, -8
	.cfi_offset 6, -4
	ldm r1!, {r3, r4}
	ldm r2!, {r5, r6}
	eors r3, r5
	eors r4, r6
	stm r0!, {r3, r4}
	ldm r1!, {r3, r4}
	ldm r2!, {r5, r6}
	eors r3, r5
	eors r4, r6
	stm r0!, {r3, r4}
	ldm r1, {r1, r3}
	ldm r2, {r2, r4}
	eors r1, r2
	eors r3, r4
	stm r0!, {r1, r3}
	/* leave */
	pop {r4, r5, r6}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	.cfi_same_value 5
	.cfi_same_value 6
	bx lr
	.cfi_endproc
	.size k163_fe_add, . - k163_fe_add

/*
 * void k163_fe_mul(k163_fe_t r, const k163_fe_t a, const k163_fe_t b);
 * r = a * b mod f. r may be a or b.
 * Bounds: r, a and b have a degree under 163.
 * strip-lopez-dahab: López-Dahab on 192-bit blocks, in strips; reduction by shifts of 1-word blocks.
 * 1656 cycles by static count, 620 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.k163_fe_mul,"ax",%progbits
	.balign 4
	.global k163_fe_mul
	.type k163_fe_mul, %function
	.thumb_func
k163_fe_mul:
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
	sub sp, #508
	.cfi_def_cfa_offset 544
	sub sp, #76
	/* the multiples of b[0..5] */
	.cfi_def_cfa_offset 620
	movs r3, #0
	str r3, [sp, #0]
	str r3, [sp, #4]
	str r3, [sp, #8]
	str r3, [sp, #12]
	ldr r4, [r2, #0]
	lsls r5, r4, #3
	str r5, [sp, #128]
	eors r5, r4
	str r5, [sp, #144]
	lsls r6, r4, #1
	eors r5, r6
	str r5, [sp, #176]
	eors r5, r4
	str r5, [sp, #160]
	lsls r7, r4, #2
	eors r5, r7
	str r5, [sp, #224]
	eors r5, r4
	str r5, [sp, #240]
	eors r5, r6
	str r5, [sp, #208]
	eors r5, r4
	str r5, [sp, #192]
	str r7, [sp, #64]
	eors r7, r4
	str r7, [sp, #80]
	eors r7, r6
	str r7, [sp, #112]
	eors r7, r4
	str r7, [sp, #96]
	str r6, [sp, #32]
	eors r6, r4
	str r6, [sp, #48]
	str r4, [sp, #16]
	ldr r5, [r2, #4]
	lsls r6, r5, #3
	lsrs r7, r4, #29
	eors r6, r7
	str r6, [sp, #132]
	eors r6, r5
	str r6, [sp, #148]
	lsls r7, r5, #1
	str r0, [sp, #560]
	lsrs r0, r4, #31
	eors r7, r0
	eors r6, r7
	str r6, [sp, #180]
	eors r6, r5
	str r6, [sp, #164]
	lsls r0, r5, #2
	lsrs r4, r4, #30
	eors r0, r4
	eors r6, r0
	str r6, [sp, #228]
	eors r6, r5
	str r6, [sp, #244]
	eors r6, r7
	str r6, [sp, #212]
	eors r6, r5
	str r6, [sp, #196]
	str r0, [sp, #68]
	eors r0, r5
	str r0, [sp, #84]
	eors r0, r7
	str r0, [sp, #116]
	eors r0, r5
	str r0, [sp, #100]
	str r7, [sp, #36]
	eors r7, r5
	str r7, [sp, #52]
	str r5, [sp, #20]
	ldr r0, [r2, #8]
	lsls r4, r0, #3
	lsrs r6, r5, #29
	eors r4, r6
	str r4, [sp, #136]
	eors r4, r0
	str r4, [sp, #152]
	lsls r6, r0, #1
	lsrs r7, r5, #31
	eors r6, r7
	eors r4, r6
	str r4, [sp, #184]
	eors r4, r0
	str r4, [sp, #168]
	lsls r7, r0, #2
	lsrs r5, r5, #30
	eors r7, r5
	eors r4, r7
	str r4, [sp, #232]
	eors r4, r0
	str r4, [sp, #248]
	eors r4, r6
	str r4, [sp, #216]
	eors r4, r0
	str r4, [sp, #200]
	str r7, [sp, #72]
	eors r7, r0
	str r7, [sp, #88]
	eors r7, r6
	str r7, [sp, #120]
	eors r7, r0
	str r7, [sp, #104]
	str r6, [sp, #40]
	eors r6, r0
	str r6, [sp, #56]
	str r0, [sp, #24]
	ldr r4, [r2, #12]
	lsls r5, r4, #3
	lsrs r6, r0, #29
	eors r5, r6
	str r5, [sp, #140]
	eors r5, r4
	str r5, [sp, #156]
	lsls r6, r4, #1
	lsrs r7, r0, #31
	eors r6, r7
	eors r5, r6
	str r5, [sp, #188]
	eors r5, r4
	str r5, [sp, #172]
	lsls r7, r4, #2
	lsrs r0, r0, #30
	eors r7, r0
	eors r5, r7
	str r5, [sp, #236]
	eors r5, r4
	str r5, [sp, #252]
	eors r5, r6
	str r5, [sp, #220]
	eors r5, r4
	str r5, [sp, #204]
	str r7, [sp, #76]
	eors r7, r4
	str r7, [sp, #92]
	eors r7, r6
	str r7, [sp, #124]
	eors r7, r4
	str r7, [sp, #108]
	str r6, [sp, #44]
	eors r6, r4
	str r6, [sp, #60]
	str r4, [sp, #28]
	str r3, [sp, #256]
	str r3, [sp, #260]
	ldr r0, [r2, #16]
	lsls r5, r0, #3
	lsrs r6, r4, #29
	eors r5, r6
	str r5, [sp, #384]
	eors r5, r0
	str r5, [sp, #400]
	lsls r6, r0, #1
	lsrs r7, r4, #31
	eors r6, r7
	eors r5, r6
	str r5, [sp, #432]
	eors r5, r0
	str r5, [sp, #416]
	lsls r7, r0, #2
	lsrs r4, r4, #30
	eors r7, r4
	eors r5, r7
	str r5, [sp, #480]
	eors r5, r0
	str r5, [sp, #496]
	eors r5, r6
	str r5, [sp, #464]
	eors r5, r0
	str r5, [sp, #448]
	str r7, [sp, #320]
	eors r7, r0
	str r7, [sp, #336]
	eors r7, r6
	str r7, [sp, #368]
	eors r7, r0
	str r7, [sp, #352]
	str r6, [sp, #288]
	eors r6, r0
	str r6, [sp, #304]
	str r0, [sp, #272]
	ldr r2, [r2, #20]
	lsls r4, r2, #3
	lsrs r5, r0, #29
	eors r4, r5
	str r4, [sp, #388]
	eors r4, r2
	str r4, [sp, #404]
	lsls r5, r2, #1
	lsrs r6, r0, #31
	eors r5, r6
	eors r4, r5
	str r4, [sp, #436]
	eors r4, r2
	str r4, [sp, #420]
	lsls r6, r2, #2
	lsrs r0, r0, #30
	eors r6, r0
	eors r4, r6
	str r4, [sp, #484]
	eors r4, r2
	str r4, [sp, #500]
	eors r4, r5
	str r4, [sp, #468]
	eors r4, r2
	str r4, [sp, #452]
	str r6, [sp, #324]
	eors r6, r2
	str r6, [sp, #340]
	eors r6, r5
	str r6, [sp, #372]
	eors r6, r2
	str r6, [sp, #356]
	str r5, [sp, #292]
	eors r5, r2
	str r5, [sp, #308]
	str r2, [sp, #276]
	/* the nibbles of a[0..5], as offsets of rows */
	ldm r1!, {r0, r2, r4}
	lsls r5, r0, #4
	ldr r6, .Lmul.literal0_0
	ands r5, r6
	lsls r7, r2, #4
	ands r7, r6
	lsls r3, r4, #4
	ands r3, r6
	str r5, [sp, #536]
	str r7, [sp, #540]
	str r3, [sp, #544]
	ands r0, r6
	ands r2, r6
	ands r4, r6
	add r3, sp, #512
	stm r3!, {r0, r2, r4}
	ldm r1, {r0, r1, r2}
	lsls r4, r0, #4
	ands r4, r6
	lsls r5, r1, #4
	ands r5, r6
	lsls r2, r2, #4
	ands r2, r6
	str r4, [sp, #548]
	str r5, [sp, #552]
	str r2, [sp, #556]
	ands r0, r6
	ands r1, r6
	str r0, [sp, #524]
	str r1, [sp, #528]
	movs r0, #0
	str r0, [sp, #532]
	add r0, sp, #256
	mov r12, r0
	/* nibble 7 of each word */
	ldrb r1, [r3, #7]
	add r1, r12
	ldm r1, {r1, r2}
	ldrb r4, [r3, #3]
	add r4, r12
	ldm r4, {r4, r5}
	eors r1, r5
	subs r3, #12
	ldrb r5, [r3, #11]
	add r5, r12
	ldm r5, {r5, r6}
	eors r4, r6
	ldrb r6, [r3, #7]
	add r6, r12
	ldm r6, {r6, r7}
	eors r5, r7
	ldrb r7, [r3, #19]
	add r7, sp
	str r2, [sp, #564]
	str r1, [sp, #568]
	ldm r7, {r1, r2, r3, r7}
	eors r6, r2
	eors r5, r3
	eors r4, r7
	add r2, sp, #512
	ldrb r3, [r2, #3]
	add r3, r12
	ldm r3, {r3, r7}
	eors r1, r3
	eors r6, r7
	ldrb r3, [r2, #15]
	add r3, sp
	mov r11, r4
	ldm r3, {r0, r3, r4, r7}
	eors r1, r3
	eors r6, r4
	eors r5, r7
	ldrb r3, [r2, #11]
	add r3, sp
	mov r10, r5
	ldm r3, {r3, r4, r5, r7}
	eors r0, r4
	eors r1, r5
	eors r6, r7
	ldrb r4, [r2, #7]
	add r4, sp
	mov r9, r6
	ldm r4, {r4, r5, r6, r7}
	eors r3, r5
	eors r0, r6
	eors r1, r7
	ldrb r5, [r2, #3]
	add r5, sp
	mov r8, r1
	ldm r5, {r1, r5, r6, r7}
	eors r4, r5
	eors r3, r6
	eors r0, r7
	/* nibble 6 of each word */
	lsrs r5, r3, #28
	lsls r3, r3, #4
	lsrs r6, r4, #28
	eors r3, r6
	lsls r4, r4, #4
	lsrs r6, r1, #28
	eors r4, r6
	lsls r1, r1, #4
	ldrb r6, [r2, #27]
	add r6, sp
	mov lr, r0
	ldm r6, {r0, r2, r6, r7}
	eors r1, r0
	eors r4, r2
	eors r3, r6
	eors r5, r7
	add r0, sp, #524
	ldrb r2, [r0, #19]
	add r2, sp
	str r1, [sp, #572]
	ldm r2, {r1, r2, r6, r7}
	eors r4, r1
	eors r3, r2
	eors r5, r6
	ldrb r1, [r0, #23]
	add r1, sp
	str r4, [sp, #576]
	ldm r1, {r1, r2, r4, r6}
	eors r3, r1
	eors r5, r2
	eors r7, r4
	ldrb r1, [r0, #27]
	add r1, sp
	str r3, [sp, #580]
	ldm r1, {r1, r2, r3, r4}
	eors r5, r1
	eors r7, r2
	eors r6, r3
	mov r1, lr
	lsrs r2, r1, #28
	eors r7, r2
	lsls r1, r1, #4
	eors r5, r1
	ldrb r1, [r0, #15]
	add r1, r12
	ldm r1, {r1, r2}
	eors r7, r1
	eors r6, r2
	mov r1, r8
	lsrs r2, r1, #28
	eors r6, r2
	lsls r1, r1, #4
	eors r7, r1
	ldrb r1, [r0, #31]
	add r1, sp
	mov r8, r5
	ldm r1, {r1, r2, r3, r5}
	eors r7, r1
	eors r6, r2
	eors r4, r3
	ldrb r1, [r0, #19]
	add r1, r12
	ldm r1, {r1, r2}
	eors r6, r1
	eors r4, r2
	mov r1, r9
	lsrs r2, r1, #28
	eors r4, r2
	lsls r1, r1, #4
	eors r6, r1
	ldrb r1, [r0, #23]
	add r1, r12
	ldm r1, {r1, r2}
	eors r4, r1
	eors r5, r2
	mov r1, r10
	lsrs r2, r1, #28
	eors r5, r2
	lsls r1, r1, #4
	eors r4, r1
	ldrb r1, [r0, #27]
	add r1, r12
	ldm r1, {r1, r2}
	eors r5, r1
	mov r1, r11
	lsrs r3, r1, #28
	eors r2, r3
	lsls r1, r1, #4
	eors r5, r1
	ldrb r1, [r0, #31]
	add r1, r12
	ldm r1, {r1, r3}
	eors r2, r1
	ldr r1, [sp, #568]
	mov lr, r7
	lsrs r7, r1, #28
	eors r3, r7
	lsls r1, r1, #4
	eors r2, r1
	ldr r1, [sp, #564]
	lsls r1, r1, #4
	eors r3, r1
	/* nibble 5 of each word */
	lsls r1, r3, #4
	ldrb r3, [r0, #6]
	add r3, r12
	ldm r3, {r3, r7}
	eors r1, r7
	lsrs r7, r2, #28
	eors r1, r7
	lsls r2, r2, #4
	eors r3, r2
	ldrb r2, [r0, #2]
	add r2, r12
	ldm r2, {r2, r7}
	eors r3, r7
	lsrs r7, r5, #28
	eors r3, r7
	lsls r5, r5, #4
	eors r2, r5
	subs r0, #12
	ldrb r5, [r0, #10]
	add r5, r12
	ldm r5, {r5, r7}
	eors r2, r7
	lsrs r7, r4, #28
	eors r2, r7
	lsls r4, r4, #4
	eors r5, r4
	ldrb r4, [r0, #6]
	add r4, r12
	ldm r4, {r4, r7}
	eors r5, r7
	lsrs r7, r6, #28
	eors r5, r7
	lsls r6, r6, #4
	eors r4, r6
	ldrb r6, [r0, #18]
	add r6, sp
	str r1, [sp, #564]
	str r3, [sp, #568]
	ldm r6, {r1, r3, r6, r7}
	eors r4, r3
	eors r5, r6
	eors r2, r7
	mov r3, lr
	lsrs r6, r3, #28
	eors r4, r6
	lsls r3, r3, #4
	eors r1, r3
	ldrb r3, [r0, #2]
	add r3, r12
	ldm r3, {r3, r6}
	eors r1, r3
	eors r4, r6
	ldrb r3, [r0, #14]
	add r3, sp
	mov r11, r2
	ldm r3, {r2, r3, r6, r7}
	eors r1, r3
	eors r4, r6
	eors r5, r7
	mov r3, r8
	lsrs r6, r3, #28
	eors r1, r6
	lsls r3, r3, #4
	eors r2, r3
	ldrb r3, [r0, #10]
	add r3, sp
	mov r10, r5
	ldm r3, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r4, r7
	ldr r5, [sp, #580]
	lsrs r6, r5, #28
	eors r2, r6
	lsls r5, r5, #4
	eors r3, r5
	ldrb r5, [r0, #6]
	add r5, sp
	mov r9, r4
	ldm r5, {r4, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #576]
	lsrs r6, r5, #28
	eors r3, r6
	lsls r5, r5, #4
	eors r4, r5
	ldrb r5, [r0, #2]
	add r5, sp
	mov r8, r1
	ldm r5, {r1, r5, r6, r7}
	eors r4, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #572]
	lsrs r6, r5, #28
	eors r4, r6
	lsls r5, r5, #4
	eors r1, r5
	/* nibble 4 of each word */
	lsrs r5, r3, #28
	lsls r3, r3, #4
	lsrs r6, r4, #28
	eors r3, r6
	lsls r4, r4, #4
	lsrs r6, r1, #28
	eors r4, r6
	lsls r1, r1, #4
	ldrb r6, [r0, #26]
	add r6, sp
	mov lr, r2
	ldm r6, {r0, r2, r6, r7}
	eors r1, r0
	eors r4, r2
	eors r3, r6
	eors r5, r7
	add r0, sp, #524
	ldrb r2, [r0, #18]
	add r2, sp
	str r1, [sp, #572]
	ldm r2, {r1, r2, r6, r7}
	eors r4, r1
	eors r3, r2
	eors r5, r6
	ldrb r1, [r0, #22]
	add r1, sp
	str r4, [sp, #576]
	ldm r1, {r1, r2, r4, r6}
	eors r3, r1
	eors r5, r2
	eors r7, r4
	ldrb r1, [r0, #26]
	add r1, sp
	str r3, [sp, #580]
	ldm r1, {r1, r2, r3, r4}
	eors r5, r1
	eors r7, r2
	eors r6, r3
	mov r1, lr
	lsrs r2, r1, #28
	eors r7, r2
	lsls r1, r1, #4
	eors r5, r1
	ldrb r1, [r0, #14]
	add r1, r12
	ldm r1, {r1, r2}
	eors r7, r1
	eors r6, r2
	mov r1, r8
	lsrs r2, r1, #28
	eors r6, r2
	lsls r1, r1, #4
	eors r7, r1
	ldrb r1, [r0, #30]
	add r1, sp
	mov r8, r5
	ldm r1, {r1, r2, r3, r5}
	eors r7, r1
	eors r6, r2
	eors r4, r3
	ldrb r1, [r0, #18]
	add r1, r12
	ldm r1, {r1, r2}
	eors r6, r1
	eors r4, r2
	mov r1, r9
	lsrs r2, r1, #28
	eors r4, r2
	lsls r1, r1, #4
	eors r6, r1
	ldrb r1, [r0, #22]
	add r1, r12
	ldm r1, {r1, r2}
	eors r4, r1
	eors r5, r2
	mov r1, r10
	lsrs r2, r1, #28
	eors r5, r2
	lsls r1, r1, #4
	eors r4, r1
	ldrb r1, [r0, #26]
	add r1, r12
	ldm r1, {r1, r2}
	eors r5, r1
	mov r1, r11
	lsrs r3, r1, #28
	eors r2, r3
	lsls r1, r1, #4
	eors r5, r1
	ldrb r1, [r0, #30]
	add r1, r12
	ldm r1, {r1, r3}
	eors r2, r1
	ldr r1, [sp, #568]
	mov lr, r7
	lsrs r7, r1, #28
	eors r3, r7
	lsls r1, r1, #4
	eors r2, r1
	ldr r1, [sp, #564]
	lsls r1, r1, #4
	eors r3, r1
	/* nibble 3 of each word */
	lsls r1, r3, #4
	ldrb r3, [r0, #5]
	add r3, r12
	ldm r3, {r3, r7}
	eors r1, r7
	lsrs r7, r2, #28
	eors r1, r7
	lsls r2, r2, #4
	eors r3, r2
	ldrb r2, [r0, #1]
	add r2, r12
	ldm r2, {r2, r7}
	eors r3, r7
	lsrs r7, r5, #28
	eors r3, r7
	lsls r5, r5, #4
	eors r2, r5
	subs r0, #12
	ldrb r5, [r0, #9]
	add r5, r12
	ldm r5, {r5, r7}
	eors r2, r7
	lsrs r7, r4, #28
	eors r2, r7
	lsls r4, r4, #4
	eors r5, r4
	ldrb r4, [r0, #5]
	add r4, r12
	ldm r4, {r4, r7}
	eors r5, r7
	lsrs r7, r6, #28
	eors r5, r7
	lsls r6, r6, #4
	eors r4, r6
	ldrb r6, [r0, #17]
	add r6, sp
	str r1, [sp, #564]
	str r3, [sp, #568]
	ldm r6, {r1, r3, r6, r7}
	eors r4, r3
	eors r5, r6
	eors r2, r7
	mov r3, lr
	lsrs r6, r3, #28
	eors r4, r6
	lsls r3, r3, #4
	eors r1, r3
	ldrb r3, [r0, #1]
	add r3, r12
	ldm r3, {r3, r6}
	eors r1, r3
	eors r4, r6
	ldrb r3, [r0, #13]
	add r3, sp
	mov r11, r2
	ldm r3, {r2, r3, r6, r7}
	eors r1, r3
	eors r4, r6
	eors r5, r7
	mov r3, r8
	lsrs r6, r3, #28
	eors r1, r6
	lsls r3, r3, #4
	eors r2, r3
	ldrb r3, [r0, #9]
	add r3, sp
	mov r10, r5
	ldm r3, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r4, r7
	ldr r5, [sp, #580]
	lsrs r6, r5, #28
	eors r2, r6
	lsls r5, r5, #4
	eors r3, r5
	ldrb r5, [r0, #5]
	add r5, sp
	mov r9, r4
	ldm r5, {r4, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #576]
	lsrs r6, r5, #28
	eors r3, r6
	lsls r5, r5, #4
	eors r4, r5
	ldrb r5, [r0, #1]
	add r5, sp
	mov r8, r1
	ldm r5, {r1, r5, r6, r7}
	eors r4, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #572]
	lsrs r6, r5, #28
	eors r4, r6
	lsls r5, r5, #4
	eors r1, r5
	/* nibble 2 of each word */
	lsrs r5, r3, #28
	lsls r3, r3, #4
	lsrs r6, r4, #28
	b .Lmul.past0
	.balign 4
.Lmul.literal0_0:
	.word 0xf0f0f0f0
.Lmul.past0:
	eors r3, r6
	lsls r4, r4, #4
	lsrs r6, r1, #28
	eors r4, r6
	lsls r1, r1, #4
	ldrb r6, [r0, #25]
	add r6, sp
	mov lr, r2
	ldm r6, {r0, r2, r6, r7}
	eors r1, r0
	eors r4, r2
	eors r3, r6
	eors r5, r7
	add r0, sp, #524
	ldrb r2, [r0, #17]
	add r2, sp
	str r1, [sp, #572]
	ldm r2, {r1, r2, r6, r7}
	eors r4, r1
	eors r3, r2
	eors r5, r6
	ldrb r1, [r0, #21]
	add r1, sp
	str r4, [sp, #576]
	ldm r1, {r1, r2, r4, r6}
	eors r3, r1
	eors r5, r2
	eors r7, r4
	ldrb r1, [r0, #25]
	add r1, sp
	str r3, [sp, #580]
	ldm r1, {r1, r2, r3, r4}
	eors r5, r1
	eors r7, r2
	eors r6, r3
	mov r1, lr
	lsrs r2, r1, #28
	eors r7, r2
	lsls r1, r1, #4
	eors r5, r1
	ldrb r1, [r0, #13]
	add r1, r12
	ldm r1, {r1, r2}
	eors r7, r1
	eors r6, r2
	mov r1, r8
	lsrs r2, r1, #28
	eors r6, r2
	lsls r1, r1, #4
	eors r7, r1
	ldrb r1, [r0, #29]
	add r1, sp
	mov r8, r5
	ldm r1, {r1, r2, r3, r5}
	eors r7, r1
	eors r6, r2
	eors r4, r3
	ldrb r1, [r0, #17]
	add r1, r12
	ldm r1, {r1, r2}
	eors r6, r1
	eors r4, r2
	mov r1, r9
	lsrs r2, r1, #28
	eors r4, r2
	lsls r1, r1, #4
	eors r6, r1
	ldrb r1, [r0, #21]
	add r1, r12
	ldm r1, {r1, r2}
	eors r4, r1
	eors r5, r2
	mov r1, r10
	lsrs r2, r1, #28
	eors r5, r2
	lsls r1, r1, #4
	eors r4, r1
	ldrb r1, [r0, #25]
	add r1, r12
	ldm r1, {r1, r2}
	eors r5, r1
	mov r1, r11
	lsrs r3, r1, #28
	eors r2, r3
	lsls r1, r1, #4
	eors r5, r1
	ldrb r1, [r0, #29]
	add r1, r12
	ldm r1, {r1, r3}
	eors r2, r1
	ldr r1, [sp, #568]
	mov lr, r7
	lsrs r7, r1, #28
	eors r3, r7
	lsls r1, r1, #4
	eors r2, r1
	ldr r1, [sp, #564]
	lsls r1, r1, #4
	eors r3, r1
	/* nibble 1 of each word */
	lsls r1, r3, #4
	ldrb r3, [r0, #4]
	add r3, r12
	ldm r3, {r3, r7}
	eors r1, r7
	lsrs r7, r2, #28
	eors r1, r7
	lsls r2, r2, #4
	eors r3, r2
	ldrb r2, [r0, #0]
	add r2, r12
	ldm r2, {r2, r7}
	eors r3, r7
	lsrs r7, r5, #28
	eors r3, r7
	lsls r5, r5, #4
	eors r2, r5
	subs r0, #12
	ldrb r5, [r0, #8]
	add r5, r12
	ldm r5, {r5, r7}
	eors r2, r7
	lsrs r7, r4, #28
	eors r2, r7
	lsls r4, r4, #4
	eors r5, r4
	ldrb r4, [r0, #4]
	add r4, r12
	ldm r4, {r4, r7}
	eors r5, r7
	lsrs r7, r6, #28
	eors r5, r7
	lsls r6, r6, #4
	eors r4, r6
	ldrb r6, [r0, #16]
	add r6, sp
	str r1, [sp, #564]
	str r3, [sp, #568]
	ldm r6, {r1, r3, r6, r7}
	eors r4, r3
	eors r5, r6
	eors r2, r7
	mov r3, lr
	lsrs r6, r3, #28
	eors r4, r6
	lsls r3, r3, #4
	eors r1, r3
	ldrb r3, [r0, #0]
	add r3, r12
	ldm r3, {r3, r6}
	eors r1, r3
	eors r4, r6
	ldrb r3, [r0, #12]
	add r3, sp
	mov r11, r2
	ldm r3, {r2, r3, r6, r7}
	eors r1, r3
	eors r4, r6
	eors r5, r7
	mov r3, r8
	lsrs r6, r3, #28
	eors r1, r6
	lsls r3, r3, #4
	eors r2, r3
	ldrb r3, [r0, #8]
	add r3, sp
	mov r10, r5
	ldm r3, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r4, r7
	ldr r5, [sp, #580]
	lsrs r6, r5, #28
	eors r2, r6
	lsls r5, r5, #4
	eors r3, r5
	ldrb r5, [r0, #4]
	add r5, sp
	mov r9, r4
	ldm r5, {r4, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #576]
	lsrs r6, r5, #28
	eors r3, r6
	lsls r5, r5, #4
	eors r4, r5
	ldrb r5, [r0, #0]
	add r5, sp
	mov r8, r1
	ldm r5, {r1, r5, r6, r7}
	eors r4, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #572]
	lsrs r6, r5, #28
	eors r4, r6
	lsls r5, r5, #4
	eors r1, r5
	/* nibble 0 of each word */
	lsrs r5, r3, #28
	lsls r3, r3, #4
	lsrs r6, r4, #28
	eors r3, r6
	lsls r4, r4, #4
	lsrs r6, r1, #28
	eors r4, r6
	lsls r1, r1, #4
	ldrb r6, [r0, #24]
	add r6, sp
	mov lr, r2
	ldm r6, {r0, r2, r6, r7}
	eors r1, r0
	eors r4, r2
	eors r3, r6
	eors r5, r7
	add r0, sp, #536
	ldrb r2, [r0, #4]
	add r2, sp
	str r1, [sp, #572]
	ldm r2, {r1, r2, r6, r7}
	eors r4, r1
	eors r3, r2
	eors r5, r6
	ldrb r1, [r0, #8]
	add r1, sp
	str r4, [sp, #576]
	ldm r1, {r1, r2, r4, r6}
	eors r3, r1
	eors r5, r2
	eors r7, r4
	ldrb r1, [r0, #12]
	add r1, sp
	str r3, [sp, #580]
	ldm r1, {r1, r2, r3, r4}
	eors r5, r1
	eors r7, r2
	eors r6, r3
	mov r1, lr
	lsrs r2, r1, #28
	eors r7, r2
	lsls r1, r1, #4
	eors r5, r1
	ldrb r1, [r0, #0]
	add r1, r12
	ldm r1, {r1, r2}
	eors r7, r1
	eors r6, r2
	mov r1, r8
	lsrs r2, r1, #28
	eors r6, r2
	lsls r1, r1, #4
	eors r7, r1
	ldrb r1, [r0, #16]
	add r1, sp
	mov r8, r5
	ldm r1, {r1, r2, r3, r5}
	eors r7, r1
	eors r6, r2
	eors r4, r3
	ldrb r1, [r0, #4]
	add r1, r12
	ldm r1, {r1, r2}
	eors r6, r1
	eors r4, r2
	mov r1, r9
	lsrs r2, r1, #28
	eors r4, r2
	lsls r1, r1, #4
	eors r6, r1
	ldrb r1, [r0, #20]
	add r1, sp
	mov lr, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r4, r2
	eors r5, r3
	ldrb r1, [r0, #8]
	add r1, r12
	ldm r1, {r1, r2}
	eors r4, r1
	eors r5, r2
	mov r1, r10
	lsrs r2, r1, #28
	eors r5, r2
	lsls r1, r1, #4
	eors r4, r1
	ldrb r1, [r0, #12]
	add r1, r12
	ldm r1, {r1, r2}
	eors r5, r1
	eors r7, r2
	mov r1, r11
	lsrs r2, r1, #28
	eors r7, r2
	lsls r1, r1, #4
	eors r5, r1
	ldrb r1, [r0, #16]
	add r1, r12
	ldm r1, {r1, r2}
	eors r7, r1
	ldr r1, [sp, #568]
	lsrs r3, r1, #28
	eors r2, r3
	lsls r1, r1, #4
	eors r7, r1
	ldrb r0, [r0, #20]
	add r0, r12
	ldm r0, {r0, r1}
	eors r2, r0
	ldr r0, [sp, #564]
	lsrs r3, r0, #28
	eors r1, r3
	lsls r0, r0, #4
	eors r2, r0
	/* reduce: shifts of 1-word blocks */
	lsrs r0, r1, #3
	eors r6, r0
	lsls r0, r1, #4
	eors r6, r0
	lsls r0, r1, #3
	eors r6, r0
	eors r6, r1
	lsls r0, r1, #29
	mov r1, lr
	eors r0, r1
	lsrs r1, r2, #28
	eors r6, r1
	lsrs r1, r2, #29
	eors r6, r1
	lsrs r1, r2, #3
	eors r0, r1
	lsls r1, r2, #4
	eors r0, r1
	lsls r1, r2, #3
	eors r0, r1
	eors r0, r2
	lsls r1, r2, #29
	mov r2, r8
	eors r1, r2
	lsrs r2, r7, #28
	eors r0, r2
	lsrs r2, r7, #29
	eors r0, r2
	lsrs r2, r7, #3
	eors r1, r2
	lsls r2, r7, #4
	eors r1, r2
	lsls r2, r7, #3
	eors r1, r2
	eors r1, r7
	lsls r2, r7, #29
	ldr r3, [sp, #580]
	eors r2, r3
	ldr r3, [sp, #560]
	str r0, [r3, #16]
	lsrs r0, r5, #28
	eors r1, r0
	lsrs r0, r5, #29
	eors r1, r0
	lsrs r0, r5, #3
	eors r2, r0
	lsls r0, r5, #4
	eors r2, r0
	lsls r0, r5, #3
	eors r2, r0
	eors r2, r5
	lsls r0, r5, #29
	ldr r5, [sp, #576]
	eors r0, r5
	str r1, [r3, #12]
	lsrs r1, r4, #28
	eors r2, r1
	lsrs r1, r4, #29
	eors r2, r1
	lsrs r1, r4, #3
	eors r0, r1
	lsls r1, r4, #4
	eors r0, r1
	lsls r1, r4, #3
	eors r0, r1
	eors r0, r4
	lsls r1, r4, #29
	ldr r4, [sp, #572]
	eors r1, r4
	str r2, [r3, #8]
	lsrs r2, r6, #3
	lsls r2, r2, #3
	eors r6, r2
	lsrs r4, r2, #28
	eors r0, r4
	lsrs r4, r2, #29
	eors r0, r4
	lsrs r4, r2, #3
	eors r1, r4
	lsls r4, r2, #4
	eors r1, r4
	lsls r4, r2, #3
	eors r1, r4
	eors r1, r2
	/* store the result */
	str r1, [r3, #0]
	str r0, [r3, #4]
	str r6, [r3, #20]
	/* leave */
	add sp, #508
	.cfi_def_cfa_offset 112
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
	.size k163_fe_mul, . - k163_fe_mul

/*
 * void k163_fe_sqr(k163_fe_t r, const k163_fe_t a);
 * r = a^2 mod f. r may be a.
 * Bounds: r and a have a degree under 163.
 * lane-square: two lanes, folded in 1-word blocks.
 * 214 cycles by static count, 24 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3 and r12.
 */
	.section .text.k163_fe_sqr,"ax",%progbits
	.balign 4
	.global k163_fe_sqr
	.type k163_fe_sqr, %function
	.thumb_func
k163_fe_sqr:
	.cfi_startproc
	push {r4, r5, r6, r7}
	.cfi_def_cfa_offset 16
	.cfi_offset 4, -16
	.cfi_offset 5, -12
	.cfi_offset 6, -8
	.cfi_offset 7, -4
	sub sp, #8
	/* fold the operand's top half into the two lanes */
	.cfi_def_cfa_offset 24
	ldr r2, [r1, #20]
	lsls r3, r2, #18
	ldr r4, [r1, #8]
	eors r4, r3
	lsls r3, r2, #17
	lsls r5, r2, #16
	eors r4, r5
	lsls r2, r2, #14
	eors r3, r2
	ldr r2, [r1, #16]
	lsrs r5, r2, #14
	eors r4, r5
	lsrs r5, r2, #15
	eors r3, r5
	lsrs r5, r2, #16
	eors r4, r5
	lsrs r5, r2, #18
	eors r3, r5
	lsls r5, r2, #18
	ldr r6, [r1, #4]
	eors r6, r5
	lsls r5, r2, #17
	lsls r7, r2, #16
	eors r6, r7
	lsls r2, r2, #14
	eors r5, r2
	lsrs r2, r4, #18
	lsls r2, r2, #18
	eors r4, r2
	lsrs r7, r3, #17
	lsls r7, r7, #17
	eors r3, r7
	str r0, [sp, #0]
	ldr r0, [r1, #12]
	mov r12, r3
	lsrs r3, r0, #14
	eors r6, r3
	lsrs r3, r0, #15
	eors r5, r3
	lsrs r3, r0, #16
	eors r6, r3
	lsrs r3, r0, #18
	eors r5, r3
	lsls r3, r0, #18
	ldr r1, [r1, #0]
	eors r1, r3
	lsls r3, r0, #17
	str r5, [sp, #4]
	lsls r5, r0, #16
	eors r1, r5
	lsls r0, r0, #14
	eors r3, r0
	lsrs r0, r2, #14
	eors r1, r0
	lsrs r0, r2, #15
	eors r3, r0
	lsrs r0, r2, #16
	eors r1, r0
	lsrs r0, r2, #18
	eors r3, r0
	lsrs r0, r7, #14
	eors r3, r0
	eors r1, r0
	lsrs r0, r7, #16
	eors r3, r0
	lsrs r0, r7, #17
	eors r1, r0
	/* interleave the lanes */
	lsrs r0, r4, #1
	mov r2, r12
	eors r0, r2
	ldr r5, .Lsqr.literal0_0
	ands r0, r5
	eors r2, r0
	lsls r0, r0, #1
	eors r4, r0
	lsrs r0, r4, #2
	eors r0, r2
	ldr r7, .Lsqr.literal0_1
	ands r0, r7
	eors r2, r0
	lsls r0, r0, #2
	eors r4, r0
	lsrs r0, r4, #4
	eors r0, r2
	ldr r7, .Lsqr.literal0_2
	ands r0, r7
	eors r2, r0
	lsls r0, r0, #4
	eors r4, r0
	lsrs r0, r4, #8
	eors r0, r2
	ldr r7, .Lsqr.literal0_3
	ands r0, r7
	eors r2, r0
	lsls r0, r0, #8
	eors r4, r0
	lsrs r0, r4, #16
	eors r0, r2
	uxth r0, r0
	eors r2, r0
	lsls r0, r0, #16
	eors r4, r0
	ldr r0, [sp, #0]
	str r4, [r0, #16]
	str r2, [r0, #20]
	lsrs r2, r6, #1
	ldr r4, [sp, #4]
	eors r2, r4
	ands r2, r5
	eors r4, r2
	lsls r2, r2, #1
	eors r6, r2
	lsrs r2, r6, #2
	eors r2, r4
	ldr r5, .Lsqr.literal0_1
	ands r2, r5
	eors r4, r2
	lsls r2, r2, #2
	eors r6, r2
	lsrs r2, r6, #4
	eors r2, r4
	ldr r5, .Lsqr.literal0_2
	ands r2, r5
	eors r4, r2
	lsls r2, r2, #4
	eors r6, r2
	lsrs r2, r6, #8
	eors r2, r4
	ands r2, r7
	eors r4, r2
	lsls r2, r2, #8
	eors r6, r2
	lsrs r2, r6, #16
	eors r2, r4
	uxth r2, r2
	eors r4, r2
	lsls r2, r2, #16
	eors r6, r2
	str r6, [r0, #8]
	str r4, [r0, #12]
	lsrs r2, r1, #1
	eors r2, r3
	ldr r4, .Lsqr.literal0_0
	ands r2, r4
	eors r3, r2
	lsls r2, r2, #1
	eors r1, r2
	lsrs r2, r1, #2
	eors r2, r3
	ldr r4, .Lsqr.literal0_1
	ands r2, r4
	eors r3, r2
	lsls r2, r2, #2
	eors r1, r2
	lsrs r2, r1, #4
	eors r2, r3
	ands r2, r5
	eors r3, r2
	lsls r2, r2, #4
	eors r1, r2
	lsrs r2, r1, #8
	eors r2, r3
	ands r2, r7
	eors r3, r2
	lsls r2, r2, #8
	eors r1, r2
	lsrs r2, r1, #16
	eors r2, r3
	uxth r2, r2
	eors r3, r2
	lsls r2, r2, #16
	eors r1, r2
	stm r0!, {r1, r3}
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
	.balign 4
.Lsqr.literal0_0:
	.word 0x55555555
.Lsqr.literal0_1:
	.word 0x33333333
.Lsqr.literal0_2:
	.word 0xf0f0f0f
.Lsqr.literal0_3:
	.word 0xff00ff
	.cfi_endproc
	.size k163_fe_sqr, . - k163_fe_sqr

/*
 * void k163_fe_inv(k163_fe_t r, const k163_fe_t a);
 * r = 1 / a mod f, and 0 gives 0. r may be a.
 * Bounds: r and a have a degree under 163.
 * itoh-tsujii: a chain of sqr and mul.
 * 50396 cycles by static count, 684 bytes of stack.
 * B(k) = a^(2^k - 1). The frame holds B(k) and its squares.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.k163_fe_inv,"ax",%progbits
	.balign 2
	.global k163_fe_inv
	.type k163_fe_inv, %function
	.thumb_func
k163_fe_inv:
	.cfi_startproc
	push {r4, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 14, -4
	sub sp, #56
	/* B(2) = B(1)^(2^1) * B(1) */
	.cfi_def_cfa_offset 64
	str r0, [sp, #48]
	str r1, [sp, #52]
	add r0, sp, #24
	bl k163_fe_sqr
	add r0, sp, #0
	add r1, sp, #24
	ldr r2, [sp, #52]
	bl k163_fe_mul
	/* B(4) = B(2)^(2^2) * B(2) */
	add r0, sp, #24
	add r1, sp, #0
	bl k163_fe_sqr
	add r0, sp, #24
	add r1, sp, #24
	bl k163_fe_sqr
	add r0, sp, #0
	add r1, sp, #24
	add r2, sp, #0
	bl k163_fe_mul
	/* B(5) = B(4)^2 * a */
	add r0, sp, #0
	add r1, sp, #0
	bl k163_fe_sqr
	add r0, sp, #0
	add r1, sp, #0
	ldr r2, [sp, #52]
	bl k163_fe_mul
	/* B(10) = B(5)^(2^5) * B(5) */
	add r0, sp, #24
	add r1, sp, #0
	bl k163_fe_sqr
	movs r4, #4
.Linv.square1:
	add r0, sp, #24
	add r1, sp, #24
	bl k163_fe_sqr
	subs r4, #1
	bne .Linv.square1
	add r0, sp, #0
	add r1, sp, #24
	add r2, sp, #0
	bl k163_fe_mul
	/* B(20) = B(10)^(2^10) * B(10) */
	add r0, sp, #24
	add r1, sp, #0
	bl k163_fe_sqr
	movs r4, #9
.Linv.square2:
	add r0, sp, #24
	add r1, sp, #24
	bl k163_fe_sqr
	subs r4, #1
	bne .Linv.square2
	add r0, sp, #0
	add r1, sp, #24
	add r2, sp, #0
	bl k163_fe_mul
	/* B(40) = B(20)^(2^20) * B(20) */
	add r0, sp, #24
	add r1, sp, #0
	bl k163_fe_sqr
	movs r4, #19
.Linv.square3:
	add r0, sp, #24
	add r1, sp, #24
	bl k163_fe_sqr
	subs r4, #1
	bne .Linv.square3
	add r0, sp, #0
	add r1, sp, #24
	add r2, sp, #0
	bl k163_fe_mul
	/* B(80) = B(40)^(2^40) * B(40) */
	add r0, sp, #24
	add r1, sp, #0
	bl k163_fe_sqr
	movs r4, #39
.Linv.square4:
	add r0, sp, #24
	add r1, sp, #24
	bl k163_fe_sqr
	subs r4, #1
	bne .Linv.square4
	add r0, sp, #0
	add r1, sp, #24
	add r2, sp, #0
	bl k163_fe_mul
	/* B(81) = B(80)^2 * a */
	add r0, sp, #0
	add r1, sp, #0
	bl k163_fe_sqr
	add r0, sp, #0
	add r1, sp, #0
	ldr r2, [sp, #52]
	bl k163_fe_mul
	/* B(162) = B(81)^(2^81) * B(81) */
	add r0, sp, #24
	add r1, sp, #0
	bl k163_fe_sqr
	movs r4, #80
.Linv.square5:
	add r0, sp, #24
	add r1, sp, #24
	bl k163_fe_sqr
	subs r4, #1
	bne .Linv.square5
	add r0, sp, #0
	add r1, sp, #24
	add r2, sp, #0
	bl k163_fe_mul
	/* r = B(162)^2 */
	ldr r0, [sp, #48]
	add r1, sp, #0
	bl k163_fe_sqr
	/* leave */
	add sp, #56
	.cfi_def_cfa_offset 8
	pop {r4, pc}
	.cfi_endproc
	.size k163_fe_inv, . - k163_fe_inv

/*
 * void k163_fe_to_bytes(uint8_t s[K163_FE_BYTES], const k163_fe_t a);
 * s = a, most significant byte first. s may be a.
 * Bounds: s has 21 bytes; a has a degree under 163.
 * wordwise: a loop.
 * 161 cycles by static count, 24 bytes of stack.
 * Registers: it takes s in r0 and a in r1. It may change r0-r3 and r12.
 */
	.section .text.k163_fe_to_bytes,"ax",%progbits
	.balign 2
	.global k163_fe_to_bytes
	.type k163_fe_to_bytes, %function
	.thumb_func
k163_fe_to_bytes:
	.cfi_startproc
	sub sp, #24
	/* s may be a, so work from a copy */
	.cfi_def_cfa_offset 24
	add r2, sp, #0
	movs r3, #6
	mov r12, r0
.Lto_bytes.copy1:
	ldr r0, [r1, #0]
	str r0, [r2, #0]
	adds r2, #4
	adds r1, #4
	subs r3, #1
	bne .Lto_bytes.copy1
	ldr r0, [sp, #20]
	mov r1, r12
	strb r0, [r1, #0]
	add r2, sp, #16
	mov r0, r1
	movs r3, #5
	adds r0, #1
.Lto_bytes.store2:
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
	bne .Lto_bytes.store2
	/* leave */
	add sp, #24
	.cfi_def_cfa_offset 0
	bx lr
	.cfi_endproc
	.size k163_fe_to_bytes, . - k163_fe_to_bytes

/*
 * int k163_fe_from_bytes(k163_fe_t r, const uint8_t s[K163_FE_BYTES]);
 * r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s.
 * Bounds: s has 21 bytes; r has a degree under 163.
 * wordwise: a loop.
 * 196 cycles by static count, 32 bytes of stack.
 * Registers: it takes r in r0 and s in r1. It may change r0-r3 and r12.
 */
	.section .text.k163_fe_from_bytes,"ax",%progbits
	.balign 2
	.global k163_fe_from_bytes
	.type k163_fe_from_bytes, %function
	.thumb_func
k163_fe_from_bytes:
	.cfi_startproc
	push {r4}
	.cfi_def_cfa_offset 4
	.cfi_offset 4, -4
	sub sp, #28
	/* r may be s, so gather the words in the frame */
	.cfi_def_cfa_offset 32
	ldrb r2, [r1, #0]
	str r2, [sp, #20]
	lsrs r2, r2, #3
	lsls r2, r2, #3
	negs r2, r2
	asrs r2, r2, #31
	mov r12, r2
	add r2, sp, #16
	movs r3, #5
	str r0, [sp, #24]
	adds r1, #1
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
	/* store them, or zeros if the value is not reduced */
	mov r0, r12
	mvns r1, r0
	add r2, sp, #0
	ldr r0, [sp, #24]
	movs r3, #6
.Lfrom_bytes.store2:
	ldr r4, [r2, #0]
	ands r4, r1
	str r4, [r0, #0]
	adds r2, #4
	adds r0, #4
	subs r3, #1
	bne .Lfrom_bytes.store2
	mov r0, r1
	adds r0, #1
	/* leave */
	add sp, #28
	.cfi_def_cfa_offset 4
	pop {r4}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	bx lr
	.cfi_endproc
	.size k163_fe_from_bytes, . - k163_fe_from_bytes

/*
 * int k163_fe_equal(const k163_fe_t a, const k163_fe_t b);
 * returns 1 if a = b, else 0.
 * Bounds: a and b have a degree under 163.
 * wordwise: a loop.
 * 82 cycles by static count, 8 bytes of stack.
 * Registers: it takes a in r0 and b in r1. It may change r0-r3.
 */
	.section .text.k163_fe_equal,"ax",%progbits
	.balign 2
	.global k163_fe_equal
	.type k163_fe_equal, %function
	.thumb_func
k163_fe_equal:
	.cfi_startproc
	push {r4, r5}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 5, -4
	movs r2, #0
	movs r3, #6
.Lequal.compare1:
	ldr r4, [r0, #0]
	ldr r5, [r1, #0]
	eors r4, r5
	orrs r2, r4
	adds r0, #4
	adds r1, #4
	subs r3, #1
	bne .Lequal.compare1
	negs r0, r2
	orrs r0, r2
	asrs r0, r0, #31
	adds r0, #1
	/* leave */
	pop {r4, r5}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	.cfi_same_value 5
	bx lr
	.cfi_endproc
	.size k163_fe_equal, . - k163_fe_equal

#endif
