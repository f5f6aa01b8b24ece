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
 * strip-lopez-dahab: López-Dahab on 192-bit blocks, in strips, with every second bit in a digit; reduction by
 * shifts of 1-word blocks.
 * 1643 cycles by static count, 624 bytes of stack.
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
	sub sp, #80
	/* the multiples of b[0..5] */
	.cfi_def_cfa_offset 624
	movs r3, #0
	str r3, [sp, #0]
	str r3, [sp, #4]
	str r3, [sp, #8]
	ldr r4, [r2, #0]
	lsls r5, r4, #6
	str r5, [sp, #128]
	eors r5, r4
	str r5, [sp, #144]
	lsls r6, r4, #4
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
	lsls r6, r5, #6
	lsrs r7, r4, #26
	eors r6, r7
	str r6, [sp, #132]
	eors r6, r5
	str r6, [sp, #148]
	lsls r7, r5, #4
	str r0, [sp, #560]
	lsrs r0, r4, #28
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
	lsls r4, r0, #6
	lsrs r6, r5, #26
	eors r4, r6
	str r4, [sp, #136]
	eors r4, r0
	str r4, [sp, #152]
	lsls r6, r0, #4
	lsrs r7, r5, #28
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
	str r3, [sp, #256]
	str r3, [sp, #260]
	str r3, [sp, #264]
	ldr r3, [r2, #12]
	lsls r4, r3, #6
	lsrs r5, r0, #26
	eors r4, r5
	str r4, [sp, #384]
	eors r4, r3
	str r4, [sp, #400]
	lsls r5, r3, #4
	lsrs r6, r0, #28
	eors r5, r6
	eors r4, r5
	str r4, [sp, #432]
	eors r4, r3
	str r4, [sp, #416]
	lsls r6, r3, #2
	lsrs r0, r0, #30
	eors r6, r0
	eors r4, r6
	str r4, [sp, #480]
	eors r4, r3
	str r4, [sp, #496]
	eors r4, r5
	str r4, [sp, #464]
	eors r4, r3
	str r4, [sp, #448]
	str r6, [sp, #320]
	eors r6, r3
	str r6, [sp, #336]
	eors r6, r5
	str r6, [sp, #368]
	eors r6, r3
	str r6, [sp, #352]
	str r5, [sp, #288]
	eors r5, r3
	str r5, [sp, #304]
	str r3, [sp, #272]
	ldr r0, [r2, #16]
	lsls r4, r0, #6
	lsrs r5, r3, #26
	eors r4, r5
	str r4, [sp, #388]
	eors r4, r0
	str r4, [sp, #404]
	lsls r5, r0, #4
	lsrs r6, r3, #28
	eors r5, r6
	eors r4, r5
	str r4, [sp, #436]
	eors r4, r0
	str r4, [sp, #420]
	lsls r6, r0, #2
	lsrs r3, r3, #30
	eors r6, r3
	eors r4, r6
	str r4, [sp, #484]
	eors r4, r0
	str r4, [sp, #500]
	eors r4, r5
	str r4, [sp, #468]
	eors r4, r0
	str r4, [sp, #452]
	str r6, [sp, #324]
	eors r6, r0
	str r6, [sp, #340]
	eors r6, r5
	str r6, [sp, #372]
	eors r6, r0
	str r6, [sp, #356]
	str r5, [sp, #292]
	eors r5, r0
	str r5, [sp, #308]
	str r0, [sp, #276]
	ldr r2, [r2, #20]
	lsls r3, r2, #6
	lsrs r4, r0, #26
	eors r3, r4
	str r3, [sp, #392]
	eors r3, r2
	str r3, [sp, #408]
	lsls r4, r2, #4
	lsrs r5, r0, #28
	eors r4, r5
	eors r3, r4
	str r3, [sp, #440]
	eors r3, r2
	str r3, [sp, #424]
	lsls r5, r2, #2
	lsrs r0, r0, #30
	eors r5, r0
	eors r3, r5
	str r3, [sp, #488]
	eors r3, r2
	str r3, [sp, #504]
	eors r3, r4
	str r3, [sp, #472]
	eors r3, r2
	str r3, [sp, #456]
	str r5, [sp, #328]
	eors r5, r2
	str r5, [sp, #344]
	eors r5, r4
	str r5, [sp, #376]
	eors r5, r2
	str r5, [sp, #360]
	str r4, [sp, #296]
	eors r4, r2
	str r4, [sp, #312]
	str r2, [sp, #280]
	/* the digits of a[0..5], as offsets of rows */
	ldm r1!, {r0, r2}
	lsls r3, r0, #3
	eors r3, r0
	ldr r4, .Lmul.literal0_0
	ands r3, r4
	lsls r5, r0, #4
	ldr r6, .Lmul.literal0_1
	ands r5, r6
	lsls r7, r3, #1
	eors r5, r7
	str r5, [sp, #536]
	ands r0, r6
	eors r0, r3
	str r0, [sp, #512]
	lsls r0, r2, #3
	eors r0, r2
	ands r0, r4
	lsls r3, r2, #4
	ands r3, r6
	lsls r5, r0, #1
	eors r3, r5
	str r3, [sp, #540]
	ands r2, r6
	eors r2, r0
	str r2, [sp, #516]
	ldm r1!, {r0, r2}
	lsls r3, r0, #3
	eors r3, r0
	ands r3, r4
	lsls r5, r0, #4
	ands r5, r6
	lsls r7, r3, #1
	eors r5, r7
	str r5, [sp, #544]
	ands r0, r6
	eors r0, r3
	str r0, [sp, #520]
	lsls r0, r2, #3
	eors r0, r2
	ands r0, r4
	lsls r3, r2, #4
	ands r3, r6
	lsls r5, r0, #1
	eors r3, r5
	str r3, [sp, #548]
	ands r2, r6
	eors r2, r0
	str r2, [sp, #524]
	ldm r1, {r0, r1}
	lsls r2, r0, #3
	eors r2, r0
	ands r2, r4
	lsls r3, r0, #4
	ands r3, r6
	lsls r5, r2, #1
	eors r3, r5
	str r3, [sp, #552]
	ands r0, r6
	eors r0, r2
	str r0, [sp, #528]
	lsls r0, r1, #3
	eors r0, r1
	ands r0, r4
	lsls r1, r1, #4
	ands r1, r6
	lsls r2, r0, #1
	eors r1, r2
	str r1, [sp, #556]
	str r0, [sp, #532]
	add r0, sp, #256
	mov r12, r0
	/* the digit at bit 25 of each word */
	add r1, sp, #512
	ldrb r2, [r1, #19]
	add r2, r12
	ldm r2, {r2, r3, r4}
	ldrb r5, [r1, #15]
	add r5, r12
	ldm r5, {r5, r6, r7}
	eors r2, r6
	eors r3, r7
	ldrb r6, [r1, #11]
	add r6, r12
	str r4, [sp, #564]
	ldm r6, {r4, r6, r7}
	eors r5, r6
	eors r2, r7
	ldrb r6, [r1, #19]
	add r6, sp
	mov r11, r3
	ldm r6, {r3, r6, r7}
	eors r4, r6
	eors r5, r7
	ldrb r6, [r1, #7]
	add r6, r12
	mov r10, r2
	ldm r6, {r2, r6, r7}
	eors r3, r2
	eors r4, r6
	eors r5, r7
	ldrb r2, [r1, #15]
	add r2, sp
	ldm r2, {r2, r6, r7}
	eors r3, r6
	eors r4, r7
	ldrb r6, [r1, #3]
	add r6, r12
	mov r9, r5
	ldm r6, {r5, r6, r7}
	eors r2, r5
	eors r3, r6
	eors r4, r7
	ldrb r5, [r1, #11]
	add r5, sp
	ldm r5, {r5, r6, r7}
	eors r2, r6
	eors r3, r7
	ldrb r6, [r1, #7]
	add r6, sp
	mov r8, r4
	ldm r6, {r4, r6, r7}
	eors r5, r6
	eors r2, r7
	ldrb r6, [r1, #3]
	add r6, sp
	mov lr, r3
	ldm r6, {r3, r6, r7}
	eors r4, r6
	eors r5, r7
	/* the digit at bit 24 of each word */
	adds r3, r3, r3
	adcs r4, r4
	ldrb r6, [r1, #27]
	add r6, sp
	ldm r6, {r0, r6, r7}
	eors r3, r0
	eors r4, r6
	ldrb r0, [r1, #31]
	add r0, sp
	str r3, [sp, #568]
	ldm r0, {r0, r3, r6}
	eors r4, r0
	eors r7, r3
	add r1, sp, #524
	ldrb r0, [r1, #23]
	add r0, sp
	str r4, [sp, #572]
	ldm r0, {r0, r3, r4}
	eors r7, r0
	eors r6, r3
	adcs r5, r5
	eors r7, r5
	ldrb r0, [r1, #15]
	add r0, r12
	ldm r0, {r0, r3, r5}
	eors r6, r0
	eors r4, r3
	adcs r2, r2
	eors r6, r2
	ldrb r0, [r1, #27]
	add r0, sp
	ldm r0, {r0, r2, r3}
	eors r6, r0
	eors r4, r2
	eors r5, r3
	ldrb r0, [r1, #19]
	add r0, r12
	ldm r0, {r0, r2, r3}
	eors r4, r0
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r4, r0
	ldrb r0, [r1, #31]
	add r0, sp
	str r7, [sp, #576]
	ldm r0, {r0, r2, r7}
	eors r4, r0
	eors r5, r2
	eors r3, r7
	ldrb r0, [r1, #23]
	add r0, r12
	ldm r0, {r0, r2, r7}
	eors r5, r0
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r5, r0
	ldrb r0, [r1, #27]
	add r0, r12
	str r6, [sp, #580]
	ldm r0, {r0, r2, r6}
	eors r3, r0
	eors r7, r2
	mov r0, r9
	adcs r0, r0
	eors r3, r0
	ldrb r0, [r1, #31]
	add r0, r12
	mov r8, r4
	ldm r0, {r0, r2, r4}
	eors r7, r0
	eors r6, r2
	mov r0, r10
	adcs r0, r0
	eors r7, r0
	mov r0, r11
	adcs r0, r0
	eors r6, r0
	ldr r0, [sp, #564]
	adcs r0, r0
	eors r4, r0
	/* the digit at bit 17 of each word */
	lsls r0, r4, #7
	lsrs r2, r6, #25
	eors r0, r2
	lsls r2, r6, #7
	ldrb r4, [r1, #6]
	add r4, r12
	mov lr, r5
	ldm r4, {r4, r5, r6}
	eors r2, r5
	eors r0, r6
	lsrs r5, r7, #25
	eors r2, r5
	lsls r5, r7, #7
	eors r4, r5
	ldrb r5, [r1, #2]
	add r5, r12
	ldm r5, {r5, r6, r7}
	eors r4, r6
	eors r2, r7
	lsrs r6, r3, #25
	eors r4, r6
	lsls r3, r3, #7
	eors r5, r3
	subs r1, #12
	ldrb r3, [r1, #10]
	add r3, r12
	ldm r3, {r3, r6, r7}
	eors r5, r6
	eors r4, r7
	mov r6, lr
	lsrs r7, r6, #25
	eors r5, r7
	lsls r6, r6, #7
	eors r3, r6
	ldrb r6, [r1, #18]
	add r6, sp
	str r0, [sp, #564]
	ldm r6, {r0, r6, r7}
	eors r3, r6
	eors r5, r7
	mov r6, r8
	lsrs r7, r6, #25
	eors r3, r7
	lsls r6, r6, #7
	eors r0, r6
	ldrb r6, [r1, #6]
	add r6, r12
	mov r11, r2
	ldm r6, {r2, r6, r7}
	eors r0, r2
	eors r3, r6
	eors r5, r7
	ldrb r2, [r1, #14]
	add r2, sp
	ldm r2, {r2, r6, r7}
	eors r0, r6
	eors r3, r7
	ldr r6, [sp, #580]
	lsrs r7, r6, #25
	eors r0, r7
	lsls r6, r6, #7
	eors r2, r6
	ldrb r6, [r1, #2]
	add r6, r12
	mov r10, r4
	ldm r6, {r4, r6, r7}
	eors r2, r4
	eors r0, r6
	eors r3, r7
	ldrb r4, [r1, #10]
	add r4, sp
	ldm r4, {r4, r6, r7}
	eors r2, r6
	eors r0, r7
	ldr r6, [sp, #576]
	lsrs r7, r6, #25
	eors r2, r7
	lsls r6, r6, #7
	eors r4, r6
	ldrb r6, [r1, #6]
	add r6, sp
	mov r9, r5
	ldm r6, {r5, r6, r7}
	eors r4, r6
	eors r2, r7
	ldr r6, [sp, #572]
	lsrs r7, r6, #25
	eors r4, r7
	lsls r6, r6, #7
	eors r5, r6
	ldrb r6, [r1, #2]
	add r6, sp
	mov r8, r3
	ldm r6, {r3, r6, r7}
	eors r5, r6
	eors r4, r7
	ldr r6, [sp, #568]
	lsrs r7, r6, #25
	eors r5, r7
	lsls r6, r6, #7
	eors r3, r6
	/* the digit at bit 16 of each word */
	adds r3, r3, r3
	adcs r5, r5
	ldrb r6, [r1, #26]
	add r6, sp
	mov lr, r0
	ldm r6, {r0, r6, r7}
	eors r3, r0
	eors r5, r6
	ldrb r0, [r1, #30]
	add r0, sp
	str r3, [sp, #568]
	ldm r0, {r0, r3, r6}
	eors r5, r0
	eors r7, r3
	add r1, sp, #524
	ldrb r0, [r1, #22]
	add r0, sp
	str r5, [sp, #572]
	ldm r0, {r0, r3, r5}
	eors r7, r0
	eors r6, r3
	adcs r4, r4
	eors r7, r4
	ldrb r0, [r1, #14]
	add r0, r12
	ldm r0, {r0, r3, r4}
	eors r6, r0
	eors r5, r3
	adcs r2, r2
	eors r6, r2
	ldrb r0, [r1, #26]
	add r0, sp
	ldm r0, {r0, r2, r3}
	eors r6, r0
	eors r5, r2
	eors r4, r3
	ldrb r0, [r1, #18]
	add r0, r12
	ldm r0, {r0, r2, r3}
	eors r5, r0
	eors r4, r2
	mov r0, lr
	adcs r0, r0
	eors r5, r0
	ldrb r0, [r1, #30]
	add r0, sp
	str r7, [sp, #576]
	ldm r0, {r0, r2, r7}
	eors r5, r0
	eors r4, r2
	eors r3, r7
	ldrb r0, [r1, #22]
	add r0, r12
	ldm r0, {r0, r2, r7}
	eors r4, r0
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r4, r0
	ldrb r0, [r1, #26]
	add r0, r12
	str r6, [sp, #580]
	ldm r0, {r0, r2, r6}
	eors r3, r0
	eors r7, r2
	mov r0, r9
	adcs r0, r0
	eors r3, r0
	ldrb r0, [r1, #30]
	add r0, r12
	mov r8, r5
	ldm r0, {r0, r2, r5}
	eors r7, r0
	eors r6, r2
	mov r0, r10
	adcs r0, r0
	eors r7, r0
	mov r0, r11
	adcs r0, r0
	eors r6, r0
	ldr r0, [sp, #564]
	adcs r0, r0
	eors r5, r0
	/* the digit at bit 9 of each word */
	lsls r0, r5, #7
	lsrs r2, r6, #25
	eors r0, r2
	lsls r2, r6, #7
	ldrb r5, [r1, #5]
	add r5, r12
	mov lr, r4
	ldm r5, {r4, r5, r6}
	eors r2, r5
	eors r0, r6
	lsrs r5, r7, #25
	eors r2, r5
	lsls r5, r7, #7
	eors r4, r5
	ldrb r5, [r1, #1]
	add r5, r12
	ldm r5, {r5, r6, r7}
	eors r4, r6
	eors r2, r7
	lsrs r6, r3, #25
	eors r4, r6
	lsls r3, r3, #7
	eors r5, r3
	subs r1, #12
	ldrb r3, [r1, #9]
	add r3, r12
	ldm r3, {r3, r6, r7}
	eors r5, r6
	eors r4, r7
	mov r6, lr
	lsrs r7, r6, #25
	eors r5, r7
	lsls r6, r6, #7
	eors r3, r6
	ldrb r6, [r1, #17]
	add r6, sp
	str r0, [sp, #564]
	ldm r6, {r0, r6, r7}
	eors r3, r6
	eors r5, r7
	mov r6, r8
	lsrs r7, r6, #25
	eors r3, r7
	lsls r6, r6, #7
	eors r0, r6
	ldrb r6, [r1, #5]
	add r6, r12
	mov r11, r2
	ldm r6, {r2, r6, r7}
	eors r0, r2
	eors r3, r6
	eors r5, r7
	ldrb r2, [r1, #13]
	add r2, sp
	ldm r2, {r2, r6, r7}
	eors r0, r6
	eors r3, r7
	ldr r6, [sp, #580]
	lsrs r7, r6, #25
	eors r0, r7
	lsls r6, r6, #7
	eors r2, r6
	ldrb r6, [r1, #1]
	add r6, r12
	mov r10, r4
	ldm r6, {r4, r6, r7}
	eors r2, r4
	eors r0, r6
	eors r3, r7
	ldrb r4, [r1, #9]
	add r4, sp
	ldm r4, {r4, r6, r7}
	eors r2, r6
	eors r0, r7
	ldr r6, [sp, #576]
	lsrs r7, r6, #25
	eors r2, r7
	lsls r6, r6, #7
	eors r4, r6
	ldrb r6, [r1, #5]
	add r6, sp
	mov r9, r5
	ldm r6, {r5, r6, r7}
	eors r4, r6
	eors r2, r7
	ldr r6, [sp, #572]
	lsrs r7, r6, #25
	eors r4, r7
	lsls r6, r6, #7
	eors r5, r6
	ldrb r6, [r1, #1]
	add r6, sp
	mov r8, r3
	ldm r6, {r3, r6, r7}
	eors r5, r6
	eors r4, r7
	ldr r6, [sp, #568]
	lsrs r7, r6, #25
	eors r5, r7
	lsls r6, r6, #7
	eors r3, r6
	/* the digit at bit 8 of each word */
	adds r3, r3, r3
	adcs r5, r5
	ldrb r6, [r1, #25]
	b .Lmul.past0
	.balign 4
.Lmul.literal0_0:
	.word 0x50505050
.Lmul.literal0_1:
	.word 0xf0f0f0f0
.Lmul.past0:
	add r6, sp
	mov lr, r0
	ldm r6, {r0, r6, r7}
	eors r3, r0
	eors r5, r6
	ldrb r0, [r1, #29]
	add r0, sp
	str r3, [sp, #568]
	ldm r0, {r0, r3, r6}
	eors r5, r0
	eors r7, r3
	add r1, sp, #524
	ldrb r0, [r1, #21]
	add r0, sp
	str r5, [sp, #572]
	ldm r0, {r0, r3, r5}
	eors r7, r0
	eors r6, r3
	adcs r4, r4
	eors r7, r4
	ldrb r0, [r1, #13]
	add r0, r12
	ldm r0, {r0, r3, r4}
	eors r6, r0
	eors r5, r3
	adcs r2, r2
	eors r6, r2
	ldrb r0, [r1, #25]
	add r0, sp
	ldm r0, {r0, r2, r3}
	eors r6, r0
	eors r5, r2
	eors r4, r3
	ldrb r0, [r1, #17]
	add r0, r12
	ldm r0, {r0, r2, r3}
	eors r5, r0
	eors r4, r2
	mov r0, lr
	adcs r0, r0
	eors r5, r0
	ldrb r0, [r1, #29]
	add r0, sp
	str r7, [sp, #576]
	ldm r0, {r0, r2, r7}
	eors r5, r0
	eors r4, r2
	eors r3, r7
	ldrb r0, [r1, #21]
	add r0, r12
	ldm r0, {r0, r2, r7}
	eors r4, r0
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r4, r0
	ldrb r0, [r1, #25]
	add r0, r12
	str r6, [sp, #580]
	ldm r0, {r0, r2, r6}
	eors r3, r0
	eors r7, r2
	mov r0, r9
	adcs r0, r0
	eors r3, r0
	ldrb r0, [r1, #29]
	add r0, r12
	mov r9, r5
	ldm r0, {r0, r2, r5}
	eors r7, r0
	eors r6, r2
	mov r0, r10
	adcs r0, r0
	eors r7, r0
	mov r0, r11
	adcs r0, r0
	eors r6, r0
	ldr r0, [sp, #564]
	adcs r0, r0
	eors r5, r0
	/* the digit at bit 1 of each word */
	lsrs r0, r5, #25
	lsls r2, r5, #7
	ldrb r5, [r1, #8]
	add r5, r12
	mov r8, r4
	mov lr, r3
	ldm r5, {r3, r4, r5}
	eors r2, r4
	eors r0, r5
	lsrs r4, r6, #25
	eors r2, r4
	lsls r4, r6, #7
	eors r3, r4
	ldrb r4, [r1, #4]
	add r4, r12
	ldm r4, {r4, r5, r6}
	eors r3, r5
	eors r2, r6
	lsrs r5, r7, #25
	eors r3, r5
	lsls r5, r7, #7
	eors r4, r5
	ldrb r5, [r1, #0]
	add r5, r12
	ldm r5, {r5, r6, r7}
	eors r4, r6
	eors r3, r7
	mov r6, lr
	lsrs r7, r6, #25
	eors r4, r7
	lsls r6, r6, #7
	eors r5, r6
	ldrb r6, [r1, #8]
	add r6, sp
	str r0, [sp, #564]
	ldm r6, {r0, r6, r7}
	eors r5, r6
	eors r4, r7
	mov r6, r8
	lsrs r7, r6, #25
	eors r5, r7
	lsls r6, r6, #7
	eors r0, r6
	subs r1, #12
	ldrb r6, [r1, #8]
	add r6, r12
	str r2, [sp, #584]
	ldm r6, {r2, r6, r7}
	eors r0, r2
	eors r5, r6
	eors r4, r7
	ldrb r2, [r1, #16]
	add r2, sp
	ldm r2, {r2, r6, r7}
	eors r0, r6
	eors r5, r7
	mov r6, r9
	lsrs r7, r6, #25
	eors r0, r7
	lsls r6, r6, #7
	eors r2, r6
	ldrb r6, [r1, #4]
	add r6, r12
	mov r11, r3
	ldm r6, {r3, r6, r7}
	eors r2, r3
	eors r0, r6
	eors r5, r7
	ldrb r3, [r1, #12]
	add r3, sp
	ldm r3, {r3, r6, r7}
	eors r2, r6
	eors r0, r7
	ldr r6, [sp, #580]
	lsrs r7, r6, #25
	eors r2, r7
	lsls r6, r6, #7
	eors r3, r6
	ldrb r6, [r1, #0]
	add r6, r12
	mov r10, r4
	ldm r6, {r4, r6, r7}
	eors r3, r4
	eors r2, r6
	eors r0, r7
	ldrb r4, [r1, #8]
	add r4, sp
	ldm r4, {r4, r6, r7}
	eors r3, r6
	eors r2, r7
	ldr r6, [sp, #576]
	lsrs r7, r6, #25
	eors r3, r7
	lsls r6, r6, #7
	eors r4, r6
	ldrb r6, [r1, #4]
	add r6, sp
	mov r9, r5
	ldm r6, {r5, r6, r7}
	eors r4, r6
	eors r3, r7
	ldr r6, [sp, #572]
	lsrs r7, r6, #25
	eors r4, r7
	lsls r6, r6, #7
	eors r5, r6
	ldrb r6, [r1, #0]
	add r6, sp
	mov r8, r0
	ldm r6, {r0, r6, r7}
	eors r5, r6
	eors r4, r7
	ldr r6, [sp, #568]
	lsrs r7, r6, #25
	eors r5, r7
	lsls r6, r6, #7
	eors r0, r6
	/* the digit at bit 0 of each word */
	adds r0, r0, r0
	adcs r5, r5
	ldrb r6, [r1, #24]
	add r6, sp
	mov lr, r2
	ldm r6, {r2, r6, r7}
	eors r0, r2
	eors r5, r6
	ldrb r2, [r1, #28]
	add r2, sp
	str r0, [sp, #568]
	ldm r2, {r0, r2, r6}
	eors r5, r0
	eors r7, r2
	add r1, sp, #536
	ldrb r0, [r1, #8]
	add r0, sp
	str r5, [sp, #572]
	ldm r0, {r0, r2, r5}
	eors r7, r0
	eors r6, r2
	adcs r4, r4
	eors r7, r4
	ldrb r0, [r1, #0]
	add r0, r12
	ldm r0, {r0, r2, r4}
	eors r6, r0
	eors r5, r2
	adcs r3, r3
	eors r6, r3
	ldrb r0, [r1, #12]
	add r0, sp
	ldm r0, {r0, r2, r3}
	eors r6, r0
	eors r5, r2
	eors r4, r3
	ldrb r0, [r1, #4]
	add r0, r12
	ldm r0, {r0, r2, r3}
	eors r5, r0
	eors r4, r2
	mov r0, lr
	adcs r0, r0
	eors r5, r0
	ldrb r0, [r1, #16]
	add r0, sp
	str r7, [sp, #576]
	ldm r0, {r0, r2, r7}
	eors r5, r0
	eors r4, r2
	eors r3, r7
	ldrb r0, [r1, #8]
	add r0, r12
	ldm r0, {r0, r2, r7}
	eors r4, r0
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r4, r0
	ldrb r0, [r1, #20]
	add r0, sp
	mov lr, r6
	ldm r0, {r0, r2, r6}
	eors r4, r0
	eors r3, r2
	eors r7, r6
	ldrb r0, [r1, #12]
	add r0, r12
	ldm r0, {r0, r2, r6}
	eors r3, r0
	eors r7, r2
	mov r0, r9
	adcs r0, r0
	eors r3, r0
	ldrb r0, [r1, #16]
	add r0, r12
	mov r8, r3
	ldm r0, {r0, r2, r3}
	eors r7, r0
	eors r6, r2
	mov r0, r10
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r1, #20]
	add r0, r12
	ldm r0, {r0, r1, r2}
	eors r6, r0
	eors r3, r1
	mov r0, r11
	adcs r0, r0
	eors r6, r0
	ldr r0, [sp, #584]
	adcs r0, r0
	eors r3, r0
	ldr r0, [sp, #564]
	adcs r0, r0
	eors r2, r0
	/* reduce: shifts of 1-word blocks */
	lsrs r0, r2, #3
	eors r4, r0
	lsls r0, r2, #4
	eors r4, r0
	lsls r0, r2, #3
	eors r4, r0
	eors r4, r2
	lsls r0, r2, #29
	eors r5, r0
	lsrs r0, r3, #28
	eors r4, r0
	lsrs r0, r3, #29
	eors r4, r0
	lsrs r0, r3, #3
	eors r5, r0
	lsls r0, r3, #4
	eors r5, r0
	lsls r0, r3, #3
	eors r5, r0
	eors r5, r3
	lsls r0, r3, #29
	mov r1, lr
	eors r0, r1
	lsrs r1, r6, #28
	eors r5, r1
	lsrs r1, r6, #29
	eors r5, r1
	lsrs r1, r6, #3
	eors r0, r1
	lsls r1, r6, #4
	eors r0, r1
	lsls r1, r6, #3
	eors r0, r1
	eors r0, r6
	lsls r1, r6, #29
	ldr r2, [sp, #576]
	eors r1, r2
	ldr r2, [sp, #560]
	str r5, [r2, #16]
	lsrs r3, r7, #28
	eors r0, r3
	lsrs r3, r7, #29
	eors r0, r3
	lsrs r3, r7, #3
	eors r1, r3
	lsls r3, r7, #4
	eors r1, r3
	lsls r3, r7, #3
	eors r1, r3
	eors r1, r7
	lsls r3, r7, #29
	ldr r5, [sp, #572]
	eors r3, r5
	str r0, [r2, #12]
	mov r0, r8
	lsrs r5, r0, #28
	eors r1, r5
	lsrs r5, r0, #29
	eors r1, r5
	lsrs r5, r0, #3
	eors r3, r5
	lsls r5, r0, #4
	eors r3, r5
	lsls r5, r0, #3
	eors r3, r5
	eors r3, r0
	lsls r0, r0, #29
	ldr r5, [sp, #568]
	eors r0, r5
	str r1, [r2, #8]
	lsrs r1, r4, #3
	lsls r1, r1, #3
	eors r4, r1
	lsrs r5, r1, #28
	eors r3, r5
	lsrs r5, r1, #29
	eors r3, r5
	lsrs r5, r1, #3
	eors r0, r5
	lsls r5, r1, #4
	eors r0, r5
	lsls r5, r1, #3
	eors r0, r5
	eors r0, r1
	/* store the result */
	stm r2!, {r0, r3}
	str r4, [r2, #12]
	/* leave */
	add sp, #508
	.cfi_def_cfa_offset 116
	add sp, #80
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
 * 50279 cycles by static count, 688 bytes of stack.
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
 * 149 cycles by static count, 24 bytes of stack.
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
	ldm r1!, {r0}
	stm r2!, {r0}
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
 * 184 cycles by static count, 32 bytes of stack.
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
	ldm r2!, {r4}
	ands r4, r1
	stm r0!, {r4}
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
 * 70 cycles by static count, 8 bytes of stack.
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
	ldm r0!, {r4}
	ldm r1!, {r5}
	eors r4, r5
	orrs r2, r4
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
