/*
 * Arithmetic in GF(2^233), modulo f =
 *   x^233 + x^74 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen 'x^233+x^74+1' --target thumb
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Secrets index RAM, so no data cache may cover the stack or the operands, as one may on a Cortex-M7.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "gf2_233_74: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen 'x^233+x^74+1' --target avr --mcu PART --out DIR"
#elif defined(__MSP430__)
#error "gf2_233_74: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen 'x^233+x^74+1' --target msp430 --mcu PART --out DIR"
#else
#error "gf2_233_74: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen 'x^233+x^74+1' --target c --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "gf2_233_74: this code is little-endian, and the build is big-endian. Run: ecckit gen 'x^233+x^74+1' --target c --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "gf2_233_74: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen 'x^233+x^74+1' --target c --out DIR"
#elif defined(__ARM_RWPI)
#error "gf2_233_74: this code borrows r9, where an interrupt handler built with -frwpi expects its static base. Run: ecckit gen 'x^233+x^74+1' --target thumb --mcu cortex-m0plus --reserve-r9 --out DIR"
#elif !defined(__ARM_ARCH_6M__) && !defined(__ARM_ARCH_6SM__) && !defined(__ARM_ARCH_7M__) && !defined(GF2_233_74_UNCACHED_RAM)
#error "gf2_233_74: this code indexes tables in RAM by secrets, which a data cache would leak, and this architecture may have one. Define GF2_233_74_UNCACHED_RAM if no cache covers the stack and the operands, as on most Cortex-M4 parts, or else run: ecckit gen 'x^233+x^74+1' --target thumb --mcu PART --out DIR"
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
 * void gf2_233_74_add(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b);
 * r = a + b. r may be a or b.
 * Bounds: r, a and b have a degree under 233.
 * wordwise: unrolled.
 * 57 cycles by static count, 12 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3.
 */
	.section .text.gf2_233_74_add,"ax",%progbits
	.balign 2
	.global gf2_233_74_add
	.type gf2_233_74_add, %function
	.thumb_func
gf2_233_74_add:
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
	.size gf2_233_74_add, . - gf2_233_74_add

/*
 * void gf2_233_74_mul(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b);
 * r = a * b mod f. r may be a or b.
 * Bounds: r, a and b have a degree under 233.
 * strip-lopez-dahab: López-Dahab on 256-bit blocks, in strips, with every second bit in a digit; reduction by
 * shifts of 1-word blocks.
 * 2571 cycles by static count, 668 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.gf2_233_74_mul,"ax",%progbits
	.balign 4
	.global gf2_233_74_mul
	.type gf2_233_74_mul, %function
	.thumb_func
gf2_233_74_mul:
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
	sub sp, #124
	/* the multiples of b[0..7] */
	.cfi_def_cfa_offset 668
	movs r3, #0
	str r3, [sp, #0]
	str r3, [sp, #4]
	str r3, [sp, #8]
	str r3, [sp, #12]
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
	str r0, [sp, #576]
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
	ldr r4, [r2, #12]
	lsls r5, r4, #6
	lsrs r6, r0, #26
	eors r5, r6
	str r5, [sp, #140]
	eors r5, r4
	str r5, [sp, #156]
	lsls r6, r4, #4
	lsrs r7, r0, #28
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
	str r3, [sp, #264]
	str r3, [sp, #268]
	ldr r0, [r2, #16]
	lsls r3, r0, #6
	lsrs r5, r4, #26
	eors r3, r5
	str r3, [sp, #384]
	eors r3, r0
	str r3, [sp, #400]
	lsls r5, r0, #4
	lsrs r6, r4, #28
	eors r5, r6
	eors r3, r5
	str r3, [sp, #432]
	eors r3, r0
	str r3, [sp, #416]
	lsls r6, r0, #2
	lsrs r4, r4, #30
	eors r6, r4
	eors r3, r6
	str r3, [sp, #480]
	eors r3, r0
	str r3, [sp, #496]
	eors r3, r5
	str r3, [sp, #464]
	eors r3, r0
	str r3, [sp, #448]
	str r6, [sp, #320]
	eors r6, r0
	str r6, [sp, #336]
	eors r6, r5
	str r6, [sp, #368]
	eors r6, r0
	str r6, [sp, #352]
	str r5, [sp, #288]
	eors r5, r0
	str r5, [sp, #304]
	str r0, [sp, #272]
	ldr r3, [r2, #20]
	lsls r4, r3, #6
	lsrs r5, r0, #26
	eors r4, r5
	str r4, [sp, #388]
	eors r4, r3
	str r4, [sp, #404]
	lsls r5, r3, #4
	lsrs r6, r0, #28
	eors r5, r6
	eors r4, r5
	str r4, [sp, #436]
	eors r4, r3
	str r4, [sp, #420]
	lsls r6, r3, #2
	lsrs r0, r0, #30
	eors r6, r0
	eors r4, r6
	str r4, [sp, #484]
	eors r4, r3
	str r4, [sp, #500]
	eors r4, r5
	str r4, [sp, #468]
	eors r4, r3
	str r4, [sp, #452]
	str r6, [sp, #324]
	eors r6, r3
	str r6, [sp, #340]
	eors r6, r5
	str r6, [sp, #372]
	eors r6, r3
	str r6, [sp, #356]
	str r5, [sp, #292]
	eors r5, r3
	str r5, [sp, #308]
	str r3, [sp, #276]
	ldr r0, [r2, #24]
	lsls r4, r0, #6
	lsrs r5, r3, #26
	eors r4, r5
	str r4, [sp, #392]
	eors r4, r0
	str r4, [sp, #408]
	lsls r5, r0, #4
	lsrs r6, r3, #28
	eors r5, r6
	eors r4, r5
	str r4, [sp, #440]
	eors r4, r0
	str r4, [sp, #424]
	lsls r6, r0, #2
	lsrs r3, r3, #30
	eors r6, r3
	eors r4, r6
	str r4, [sp, #488]
	eors r4, r0
	str r4, [sp, #504]
	eors r4, r5
	str r4, [sp, #472]
	eors r4, r0
	str r4, [sp, #456]
	str r6, [sp, #328]
	eors r6, r0
	str r6, [sp, #344]
	eors r6, r5
	str r6, [sp, #376]
	eors r6, r0
	str r6, [sp, #360]
	str r5, [sp, #296]
	eors r5, r0
	str r5, [sp, #312]
	str r0, [sp, #280]
	ldr r2, [r2, #28]
	lsls r3, r2, #6
	lsrs r4, r0, #26
	eors r3, r4
	str r3, [sp, #396]
	eors r3, r2
	str r3, [sp, #412]
	lsls r4, r2, #4
	lsrs r5, r0, #28
	eors r4, r5
	eors r3, r4
	str r3, [sp, #444]
	eors r3, r2
	str r3, [sp, #428]
	lsls r5, r2, #2
	lsrs r0, r0, #30
	eors r5, r0
	eors r3, r5
	str r3, [sp, #492]
	eors r3, r2
	str r3, [sp, #508]
	eors r3, r4
	str r3, [sp, #476]
	eors r3, r2
	str r3, [sp, #460]
	str r5, [sp, #332]
	eors r5, r2
	str r5, [sp, #348]
	eors r5, r4
	str r5, [sp, #380]
	eors r5, r2
	str r5, [sp, #364]
	str r4, [sp, #300]
	eors r4, r2
	str r4, [sp, #316]
	str r2, [sp, #284]
	/* the digits of a[0..7], as offsets of rows */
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
	str r5, [sp, #544]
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
	str r3, [sp, #548]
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
	str r5, [sp, #552]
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
	str r3, [sp, #556]
	ands r2, r6
	eors r2, r0
	str r2, [sp, #524]
	ldm r1!, {r0, r2}
	lsls r3, r0, #3
	eors r3, r0
	ands r3, r4
	lsls r5, r0, #4
	ands r5, r6
	lsls r7, r3, #1
	eors r5, r7
	str r5, [sp, #560]
	ands r0, r6
	eors r0, r3
	str r0, [sp, #528]
	lsls r0, r2, #3
	eors r0, r2
	ands r0, r4
	lsls r3, r2, #4
	ands r3, r6
	lsls r5, r0, #1
	eors r3, r5
	str r3, [sp, #564]
	ands r2, r6
	eors r2, r0
	str r2, [sp, #532]
	ldm r1, {r0, r1}
	lsls r2, r0, #3
	eors r2, r0
	ands r2, r4
	lsls r3, r0, #4
	ands r3, r6
	lsls r5, r2, #1
	eors r3, r5
	str r3, [sp, #568]
	ands r0, r6
	eors r0, r2
	str r0, [sp, #536]
	lsls r0, r1, #3
	eors r0, r1
	ands r0, r4
	lsls r2, r1, #4
	ands r2, r6
	lsls r3, r0, #1
	eors r2, r3
	str r2, [sp, #572]
	ands r1, r6
	eors r1, r0
	str r1, [sp, #540]
	add r0, sp, #256
	mov r12, r0
	/* the digit at bit 25 of each word */
	add r1, sp, #512
	ldrb r2, [r1, #27]
	add r2, r12
	ldm r2, {r2, r3, r4, r5}
	ldrb r6, [r1, #23]
	add r6, r12
	str r5, [sp, #580]
	ldm r6, {r1, r5, r6, r7}
	eors r2, r5
	eors r3, r6
	eors r4, r7
	add r5, sp, #512
	ldrb r6, [r5, #19]
	add r6, r12
	str r4, [sp, #584]
	ldm r6, {r4, r5, r6, r7}
	eors r1, r5
	eors r2, r6
	eors r3, r7
	add r5, sp, #512
	ldrb r6, [r5, #15]
	add r6, r12
	str r3, [sp, #588]
	ldm r6, {r3, r5, r6, r7}
	eors r4, r5
	eors r1, r6
	eors r2, r7
	add r5, sp, #512
	ldrb r6, [r5, #27]
	add r6, sp
	str r2, [sp, #592]
	ldm r6, {r2, r5, r6, r7}
	eors r3, r5
	eors r4, r6
	eors r1, r7
	add r5, sp, #512
	ldrb r6, [r5, #11]
	add r6, r12
	ldm r6, {r0, r5, r6, r7}
	eors r2, r0
	eors r3, r5
	eors r4, r6
	eors r1, r7
	add r0, sp, #512
	ldrb r5, [r0, #23]
	add r5, sp
	str r1, [sp, #596]
	ldm r5, {r1, r5, r6, r7}
	eors r2, r5
	eors r3, r6
	eors r4, r7
	ldrb r5, [r0, #7]
	add r5, r12
	ldm r5, {r0, r5, r6, r7}
	eors r1, r0
	eors r2, r5
	eors r3, r6
	eors r4, r7
	add r0, sp, #512
	ldrb r5, [r0, #19]
	add r5, sp
	str r4, [sp, #600]
	ldm r5, {r4, r5, r6, r7}
	eors r1, r5
	eors r2, r6
	eors r3, r7
	ldrb r5, [r0, #3]
	add r5, r12
	ldm r5, {r0, r5, r6, r7}
	eors r4, r0
	eors r1, r5
	eors r2, r6
	eors r3, r7
	add r0, sp, #512
	ldrb r5, [r0, #15]
	add r5, sp
	mov r11, r3
	ldm r5, {r3, r5, r6, r7}
	eors r4, r5
	eors r1, r6
	eors r2, r7
	ldrb r5, [r0, #11]
	add r5, sp
	mov r10, r2
	ldm r5, {r2, r5, r6, r7}
	eors r3, r5
	eors r4, r6
	eors r1, r7
	ldrb r5, [r0, #7]
	add r5, sp
	mov r9, r1
	ldm r5, {r1, r5, r6, r7}
	eors r2, r5
	eors r3, r6
	eors r4, r7
	ldrb r5, [r0, #3]
	add r5, sp
	mov r8, r4
	ldm r5, {r4, r5, r6, r7}
	eors r1, r5
	eors r2, r6
	eors r3, r7
	/* the digit at bit 24 of each word */
	adds r4, r4, r4
	adcs r1, r1
	adcs r2, r2
	add r0, sp, #544
	ldrb r5, [r0, #3]
	add r5, sp
	mov lr, r3
	ldm r5, {r3, r5, r6, r7}
	eors r4, r3
	eors r1, r5
	eors r2, r6
	ldrb r3, [r0, #7]
	add r3, sp
	str r4, [sp, #604]
	ldm r3, {r3, r4, r5, r6}
	eors r1, r3
	eors r2, r4
	eors r7, r5
	ldrb r3, [r0, #11]
	add r3, sp
	str r1, [sp, #608]
	ldm r3, {r1, r3, r4, r5}
	eors r2, r1
	eors r7, r3
	eors r6, r4
	ldrb r1, [r0, #15]
	add r1, sp
	str r2, [sp, #612]
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, lr
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #3]
	add r1, r12
	str r7, [sp, #616]
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	mov r1, r8
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #19]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r6, r0
	eors r5, r1
	eors r4, r2
	eors r7, r3
	add r0, sp, #548
	ldrb r1, [r0, #3]
	add r1, r12
	str r6, [sp, #620]
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	mov r1, r9
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #19]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r5, r0
	eors r4, r1
	eors r7, r2
	eors r6, r3
	add r0, sp, #552
	ldrb r1, [r0, #3]
	add r1, r12
	str r5, [sp, #624]
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	mov r1, r10
	adcs r1, r1
	eors r4, r1
	ldrb r1, [r0, #19]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r4, r0
	eors r7, r1
	eors r6, r2
	eors r5, r3
	add r0, sp, #556
	ldrb r1, [r0, #3]
	add r1, r12
	mov r10, r4
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, r11
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #7]
	add r1, r12
	mov r9, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #600]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #11]
	add r1, r12
	mov r8, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #596]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #15]
	add r1, r12
	mov lr, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #592]
	adcs r1, r1
	eors r4, r1
	ldr r1, [sp, #588]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #584]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #580]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 17 of each word */
	lsls r1, r5, #7
	lsrs r2, r6, #25
	eors r1, r2
	lsls r2, r6, #7
	lsrs r3, r7, #25
	eors r2, r3
	lsls r3, r7, #7
	subs r0, #44
	ldrb r5, [r0, #26]
	add r5, r12
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	lsrs r5, r4, #25
	eors r3, r5
	lsls r4, r4, #7
	eors r0, r4
	add r4, sp, #512
	ldrb r5, [r4, #22]
	add r5, r12
	str r1, [sp, #580]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #18]
	add r5, r12
	str r2, [sp, #584]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r8
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #14]
	add r5, r12
	str r3, [sp, #588]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #26]
	add r5, sp
	str r0, [sp, #592]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #10]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #512
	ldrb r5, [r4, #22]
	add r5, sp
	str r1, [sp, #596]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #624]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #6]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #512
	ldrb r5, [r4, #18]
	add r5, sp
	str r2, [sp, #600]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #620]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #2]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #512
	ldrb r5, [r4, #14]
	add r5, sp
	mov r11, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #616]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #10]
	add r5, sp
	mov r10, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #612]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #6]
	add r5, sp
	mov r9, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #608]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #2]
	add r5, sp
	mov r8, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #604]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	b .Lmul.past0
	.balign 4
.Lmul.literal0_0:
	.word 0x50505050
.Lmul.literal0_1:
	.word 0xf0f0f0f0
.Lmul.past0:
	eors r2, r5
	/* the digit at bit 16 of each word */
	adds r2, r2, r2
	adcs r1, r1
	adcs r0, r0
	add r4, sp, #544
	ldrb r5, [r4, #2]
	add r5, sp
	mov lr, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r3
	eors r1, r5
	eors r0, r6
	ldrb r3, [r4, #6]
	add r3, sp
	str r2, [sp, #604]
	ldm r3, {r2, r3, r5, r6}
	eors r1, r2
	eors r0, r3
	eors r7, r5
	ldrb r2, [r4, #10]
	add r2, sp
	str r1, [sp, #608]
	ldm r2, {r1, r2, r3, r5}
	eors r0, r1
	eors r7, r2
	eors r6, r3
	ldrb r1, [r4, #14]
	add r1, sp
	str r0, [sp, #612]
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #2]
	add r0, r12
	str r7, [sp, #616]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #18]
	add r0, sp
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #548
	ldrb r1, [r0, #2]
	add r1, r12
	str r6, [sp, #620]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r9
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #18]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #552
	ldrb r1, [r0, #2]
	add r1, r12
	str r5, [sp, #624]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r10
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #18]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #556
	ldrb r1, [r0, #2]
	add r1, r12
	mov r10, r3
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, r11
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #6]
	add r1, r12
	mov r9, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #600]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #10]
	add r1, r12
	mov r8, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #596]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #14]
	add r1, r12
	mov lr, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #592]
	adcs r1, r1
	eors r4, r1
	ldr r1, [sp, #588]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #584]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #580]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 9 of each word */
	lsls r1, r5, #7
	lsrs r2, r6, #25
	eors r1, r2
	lsls r2, r6, #7
	lsrs r3, r7, #25
	eors r2, r3
	lsls r3, r7, #7
	subs r0, #44
	ldrb r5, [r0, #25]
	add r5, r12
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	lsrs r5, r4, #25
	eors r3, r5
	lsls r4, r4, #7
	eors r0, r4
	add r4, sp, #512
	ldrb r5, [r4, #21]
	add r5, r12
	str r1, [sp, #580]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #17]
	add r5, r12
	str r2, [sp, #584]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r8
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #13]
	add r5, r12
	str r3, [sp, #588]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #25]
	add r5, sp
	str r0, [sp, #592]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #9]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #512
	ldrb r5, [r4, #21]
	add r5, sp
	str r1, [sp, #596]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #624]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #5]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #512
	ldrb r5, [r4, #17]
	add r5, sp
	str r2, [sp, #600]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #620]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #1]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #512
	ldrb r5, [r4, #13]
	add r5, sp
	mov r11, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #616]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #9]
	add r5, sp
	mov r10, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #612]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #5]
	add r5, sp
	mov r9, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #608]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #1]
	add r5, sp
	mov r8, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #604]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	/* the digit at bit 8 of each word */
	adds r2, r2, r2
	adcs r1, r1
	adcs r0, r0
	add r4, sp, #544
	ldrb r5, [r4, #1]
	add r5, sp
	mov lr, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r3
	eors r1, r5
	eors r0, r6
	ldrb r3, [r4, #5]
	add r3, sp
	str r2, [sp, #604]
	ldm r3, {r2, r3, r5, r6}
	eors r1, r2
	eors r0, r3
	eors r7, r5
	ldrb r2, [r4, #9]
	add r2, sp
	str r1, [sp, #608]
	ldm r2, {r1, r2, r3, r5}
	eors r0, r1
	eors r7, r2
	eors r6, r3
	ldrb r1, [r4, #13]
	add r1, sp
	str r0, [sp, #612]
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #1]
	add r0, r12
	str r7, [sp, #616]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #17]
	add r0, sp
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #548
	ldrb r1, [r0, #1]
	add r1, r12
	str r6, [sp, #620]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r9
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #17]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #552
	ldrb r1, [r0, #1]
	add r1, r12
	str r5, [sp, #624]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r10
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #17]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #556
	ldrb r1, [r0, #1]
	add r1, r12
	str r3, [sp, #628]
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, r11
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #17]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	eors r4, r3
	add r0, sp, #560
	ldrb r1, [r0, #1]
	add r1, r12
	mov r10, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #600]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #5]
	add r1, r12
	mov r9, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #596]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #9]
	add r1, r12
	mov r8, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #592]
	adcs r1, r1
	eors r4, r1
	ldrb r1, [r0, #13]
	add r1, r12
	mov lr, r4
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	ldr r1, [sp, #588]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #584]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #580]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 1 of each word */
	lsls r1, r4, #7
	lsrs r2, r5, #25
	eors r1, r2
	lsls r2, r5, #7
	lsrs r3, r6, #25
	eors r2, r3
	lsls r3, r6, #7
	subs r0, #48
	ldrb r4, [r0, #28]
	add r4, r12
	ldm r4, {r0, r4, r5, r6}
	eors r3, r4
	eors r2, r5
	eors r1, r6
	lsrs r4, r7, #25
	eors r3, r4
	lsls r4, r7, #7
	eors r0, r4
	add r4, sp, #512
	ldrb r5, [r4, #24]
	add r5, r12
	str r1, [sp, #580]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #20]
	add r5, r12
	str r2, [sp, #584]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r8
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #16]
	add r5, r12
	str r3, [sp, #588]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #28]
	add r5, sp
	str r0, [sp, #592]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #12]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #512
	ldrb r5, [r4, #24]
	add r5, sp
	str r1, [sp, #596]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #628]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #8]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #512
	ldrb r5, [r4, #20]
	add r5, sp
	str r2, [sp, #600]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #624]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #4]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #512
	ldrb r5, [r4, #16]
	add r5, sp
	str r3, [sp, #624]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #620]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #0]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r3, r4
	eors r2, r5
	eors r1, r6
	eors r0, r7
	add r4, sp, #512
	ldrb r5, [r4, #12]
	add r5, sp
	mov r11, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #616]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #8]
	add r5, sp
	mov r10, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #612]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #4]
	add r5, sp
	mov r9, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #608]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #0]
	add r5, sp
	mov r8, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #604]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	/* the digit at bit 0 of each word */
	adds r3, r3, r3
	adcs r2, r2
	adcs r1, r1
	add r4, sp, #544
	ldrb r5, [r4, #0]
	add r5, sp
	mov lr, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r0
	eors r2, r5
	eors r1, r6
	ldrb r0, [r4, #4]
	add r0, sp
	str r3, [sp, #604]
	ldm r0, {r0, r3, r5, r6}
	eors r2, r0
	eors r1, r3
	eors r7, r5
	ldrb r0, [r4, #8]
	add r0, sp
	str r2, [sp, #608]
	ldm r0, {r0, r2, r3, r5}
	eors r1, r0
	eors r7, r2
	eors r6, r3
	ldrb r0, [r4, #12]
	add r0, sp
	str r1, [sp, #612]
	ldm r0, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #0]
	add r0, r12
	str r7, [sp, #616]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #16]
	add r0, sp
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #548
	ldrb r1, [r0, #0]
	add r1, r12
	str r6, [sp, #620]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r9
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #16]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #552
	ldrb r1, [r0, #0]
	add r1, r12
	str r5, [sp, #628]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r10
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #16]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #556
	ldrb r1, [r0, #0]
	add r1, r12
	mov r9, r3
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, r11
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #16]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	eors r4, r3
	add r0, sp, #560
	ldrb r1, [r0, #0]
	add r1, r12
	mov lr, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #624]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #4]
	add r1, r12
	mov r10, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #600]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #8]
	add r1, r12
	mov r8, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #596]
	adcs r1, r1
	eors r4, r1
	ldrb r0, [r0, #12]
	add r0, r12
	ldm r0, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	ldr r0, [sp, #592]
	adcs r0, r0
	eors r7, r0
	ldr r0, [sp, #588]
	adcs r0, r0
	eors r6, r0
	ldr r0, [sp, #584]
	adcs r0, r0
	eors r5, r0
	ldr r0, [sp, #580]
	adcs r0, r0
	eors r3, r0
	/* reduce: shifts of 1-word blocks */
	lsrs r0, r3, #9
	mov r1, lr
	eors r0, r1
	lsls r1, r3, #1
	mov r2, r8
	eors r1, r2
	lsls r2, r3, #23
	mov r3, r9
	eors r2, r3
	lsrs r3, r5, #31
	eors r1, r3
	lsrs r3, r5, #9
	eors r2, r3
	lsls r3, r5, #1
	mov r12, r1
	mov r1, r10
	eors r3, r1
	lsls r1, r5, #23
	ldr r5, [sp, #628]
	eors r1, r5
	lsrs r5, r6, #31
	eors r3, r5
	lsrs r5, r6, #9
	eors r1, r5
	lsls r5, r6, #1
	eors r0, r5
	lsls r5, r6, #23
	ldr r6, [sp, #620]
	eors r5, r6
	lsrs r6, r7, #31
	eors r0, r6
	lsrs r6, r7, #9
	eors r5, r6
	lsls r6, r7, #1
	eors r2, r6
	lsls r6, r7, #23
	ldr r7, [sp, #616]
	eors r6, r7
	lsrs r7, r4, #31
	eors r2, r7
	lsrs r7, r4, #9
	eors r6, r7
	lsls r7, r4, #1
	eors r1, r7
	lsls r4, r4, #23
	ldr r7, [sp, #612]
	eors r4, r7
	ldr r7, [sp, #576]
	str r2, [r7, #24]
	mov r2, r12
	mov r12, r0
	lsrs r0, r2, #31
	eors r1, r0
	lsrs r0, r2, #9
	eors r4, r0
	lsls r0, r2, #1
	eors r5, r0
	lsls r0, r2, #23
	ldr r2, [sp, #608]
	eors r0, r2
	str r1, [r7, #20]
	lsrs r1, r3, #31
	eors r5, r1
	lsrs r1, r3, #9
	eors r0, r1
	lsls r1, r3, #1
	eors r6, r1
	lsls r1, r3, #23
	ldr r2, [sp, #604]
	eors r1, r2
	str r5, [r7, #16]
	mov r2, r12
	lsrs r3, r2, #9
	lsls r3, r3, #9
	eors r2, r3
	lsrs r5, r3, #31
	eors r6, r5
	lsrs r5, r3, #9
	eors r1, r5
	lsls r3, r3, #1
	eors r4, r3
	/* store the result */
	str r1, [r7, #0]
	adds r7, #4
	stm r7!, {r0, r4, r6}
	str r2, [r7, #12]
	/* leave */
	add sp, #508
	.cfi_def_cfa_offset 160
	add sp, #124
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
	.size gf2_233_74_mul, . - gf2_233_74_mul

/*
 * void gf2_233_74_sqr(gf2_233_74_t r, const gf2_233_74_t a);
 * r = a^2 mod f. r may be a.
 * Bounds: r and a have a degree under 233.
 * lane-square: two lanes, folded in 1-word blocks.
 * 241 cycles by static count, 28 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3 and r12.
 */
	.section .text.gf2_233_74_sqr,"ax",%progbits
	.balign 4
	.global gf2_233_74_sqr
	.type gf2_233_74_sqr, %function
	.thumb_func
gf2_233_74_sqr:
	.cfi_startproc
	push {r4, r5, r6, r7}
	.cfi_def_cfa_offset 16
	.cfi_offset 4, -16
	.cfi_offset 5, -12
	.cfi_offset 6, -8
	.cfi_offset 7, -4
	sub sp, #12
	/* fold the operand's top half into the two lanes */
	.cfi_def_cfa_offset 28
	ldr r2, [r1, #12]
	lsrs r3, r2, #21
	lsls r3, r3, #21
	eors r2, r3
	lsrs r4, r3, #16
	lsrs r3, r3, #21
	ldr r5, [r1, #16]
	lsrs r6, r5, #16
	lsrs r7, r5, #21
	eors r4, r7
	lsls r7, r5, #16
	eors r4, r7
	lsls r5, r5, #11
	eors r3, r5
	ldr r5, [r1, #20]
	lsrs r7, r5, #16
	str r2, [sp, #0]
	lsrs r2, r5, #21
	eors r6, r2
	lsls r2, r5, #16
	eors r6, r2
	lsls r2, r5, #11
	eors r4, r2
	ldr r2, [r1, #24]
	lsrs r5, r2, #16
	mov r12, r4
	lsrs r4, r2, #21
	eors r7, r4
	lsls r4, r2, #16
	eors r7, r4
	lsls r2, r2, #11
	eors r6, r2
	lsrs r2, r7, #20
	lsls r2, r2, #20
	eors r7, r2
	ldr r4, [r1, #28]
	str r6, [sp, #4]
	lsls r6, r4, #16
	eors r5, r6
	lsls r4, r4, #11
	eors r7, r4
	lsrs r4, r5, #15
	ldr r6, [r1, #8]
	eors r6, r4
	lsrs r4, r5, #20
	str r7, [sp, #8]
	ldr r7, [r1, #4]
	eors r7, r4
	lsls r4, r5, #17
	eors r7, r4
	lsls r4, r5, #12
	ldr r1, [r1, #0]
	eors r1, r4
	lsrs r4, r2, #15
	eors r7, r4
	lsrs r2, r2, #20
	eors r1, r2
	/* interleave the lanes */
	lsrs r2, r1, #1
	eors r2, r3
	ldr r4, .Lsqr.literal0_0
	ands r2, r4
	eors r3, r2
	lsls r2, r2, #1
	eors r1, r2
	lsrs r2, r1, #2
	eors r2, r3
	ldr r5, .Lsqr.literal0_1
	ands r2, r5
	eors r3, r2
	lsls r2, r2, #2
	eors r1, r2
	lsrs r2, r1, #4
	eors r2, r3
	ldr r5, .Lsqr.literal0_2
	ands r2, r5
	eors r3, r2
	lsls r2, r2, #4
	eors r1, r2
	lsrs r2, r1, #8
	eors r2, r3
	ldr r5, .Lsqr.literal0_3
	ands r2, r5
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
	lsrs r1, r7, #1
	mov r2, r12
	eors r1, r2
	ands r1, r4
	eors r2, r1
	lsls r1, r1, #1
	eors r7, r1
	lsrs r1, r7, #2
	eors r1, r2
	ldr r3, .Lsqr.literal0_1
	ands r1, r3
	eors r2, r1
	lsls r1, r1, #2
	eors r7, r1
	lsrs r1, r7, #4
	eors r1, r2
	ldr r3, .Lsqr.literal0_2
	ands r1, r3
	eors r2, r1
	lsls r1, r1, #4
	eors r7, r1
	lsrs r1, r7, #8
	eors r1, r2
	ands r1, r5
	eors r2, r1
	lsls r1, r1, #8
	eors r7, r1
	lsrs r1, r7, #16
	eors r1, r2
	uxth r1, r1
	eors r2, r1
	lsls r1, r1, #16
	eors r7, r1
	str r7, [r0, #0]
	str r2, [r0, #4]
	lsrs r1, r6, #1
	ldr r2, [sp, #4]
	eors r1, r2
	ands r1, r4
	eors r2, r1
	lsls r1, r1, #1
	eors r6, r1
	lsrs r1, r6, #2
	eors r1, r2
	ldr r7, .Lsqr.literal0_1
	ands r1, r7
	eors r2, r1
	lsls r1, r1, #2
	eors r6, r1
	lsrs r1, r6, #4
	eors r1, r2
	ands r1, r3
	eors r2, r1
	lsls r1, r1, #4
	eors r6, r1
	lsrs r1, r6, #8
	eors r1, r2
	ands r1, r5
	eors r2, r1
	lsls r1, r1, #8
	eors r6, r1
	lsrs r1, r6, #16
	eors r1, r2
	uxth r1, r1
	eors r2, r1
	lsls r1, r1, #16
	eors r6, r1
	str r6, [r0, #8]
	str r2, [r0, #12]
	ldr r1, [sp, #0]
	lsrs r2, r1, #1
	ldr r6, [sp, #8]
	eors r2, r6
	ands r2, r4
	eors r6, r2
	lsls r2, r2, #1
	eors r1, r2
	lsrs r2, r1, #2
	eors r2, r6
	ands r2, r7
	eors r6, r2
	lsls r2, r2, #2
	eors r1, r2
	lsrs r2, r1, #4
	eors r2, r6
	ands r2, r3
	eors r6, r2
	lsls r2, r2, #4
	eors r1, r2
	lsrs r2, r1, #8
	eors r2, r6
	ands r2, r5
	eors r6, r2
	lsls r2, r2, #8
	eors r1, r2
	lsrs r2, r1, #16
	eors r2, r6
	uxth r2, r2
	eors r6, r2
	lsls r2, r2, #16
	eors r1, r2
	adds r0, #16
	stm r0!, {r1, r6}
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
	.size gf2_233_74_sqr, . - gf2_233_74_sqr

/*
 * void gf2_233_74_inv(gf2_233_74_t r, const gf2_233_74_t a);
 * r = 1 / a mod f, and 0 gives 0. r may be a.
 * Bounds: r and a have a degree under 233.
 * itoh-tsujii: a chain of sqr and mul.
 * 82801 cycles by static count, 748 bytes of stack.
 * B(k) = a^(2^k - 1). The frame holds B(k) and its squares.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.gf2_233_74_inv,"ax",%progbits
	.balign 2
	.global gf2_233_74_inv
	.type gf2_233_74_inv, %function
	.thumb_func
gf2_233_74_inv:
	.cfi_startproc
	push {r4, lr}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 14, -4
	mov r4, r9
	.cfi_register 9, 4
	push {r4}
	.cfi_def_cfa_offset 12
	.cfi_offset 9, -12
	sub sp, #68
	/* B(2) = B(1)^(2^1) * B(1) */
	.cfi_def_cfa_offset 80
	str r0, [sp, #64]
	mov r9, r1
	add r0, sp, #32
	bl gf2_233_74_sqr
	add r0, sp, #0
	add r1, sp, #32
	mov r2, r9
	bl gf2_233_74_mul
	/* B(3) = B(2)^2 * a */
	add r0, sp, #0
	add r1, sp, #0
	bl gf2_233_74_sqr
	add r0, sp, #0
	add r1, sp, #0
	mov r2, r9
	bl gf2_233_74_mul
	/* B(6) = B(3)^(2^3) * B(3) */
	add r0, sp, #32
	add r1, sp, #0
	bl gf2_233_74_sqr
	movs r4, #2
.Linv.square1:
	add r0, sp, #32
	add r1, sp, #32
	bl gf2_233_74_sqr
	subs r4, #1
	bne .Linv.square1
	add r0, sp, #0
	add r1, sp, #32
	add r2, sp, #0
	bl gf2_233_74_mul
	/* B(7) = B(6)^2 * a */
	add r0, sp, #0
	add r1, sp, #0
	bl gf2_233_74_sqr
	add r0, sp, #0
	add r1, sp, #0
	mov r2, r9
	bl gf2_233_74_mul
	/* B(14) = B(7)^(2^7) * B(7) */
	add r0, sp, #32
	add r1, sp, #0
	bl gf2_233_74_sqr
	movs r4, #6
.Linv.square2:
	add r0, sp, #32
	add r1, sp, #32
	bl gf2_233_74_sqr
	subs r4, #1
	bne .Linv.square2
	add r0, sp, #0
	add r1, sp, #32
	add r2, sp, #0
	bl gf2_233_74_mul
	/* B(28) = B(14)^(2^14) * B(14) */
	add r0, sp, #32
	add r1, sp, #0
	bl gf2_233_74_sqr
	movs r4, #13
.Linv.square3:
	add r0, sp, #32
	add r1, sp, #32
	bl gf2_233_74_sqr
	subs r4, #1
	bne .Linv.square3
	add r0, sp, #0
	add r1, sp, #32
	add r2, sp, #0
	bl gf2_233_74_mul
	/* B(29) = B(28)^2 * a */
	add r0, sp, #0
	add r1, sp, #0
	bl gf2_233_74_sqr
	add r0, sp, #0
	add r1, sp, #0
	mov r2, r9
	bl gf2_233_74_mul
	/* B(58) = B(29)^(2^29) * B(29) */
	add r0, sp, #32
	add r1, sp, #0
	bl gf2_233_74_sqr
	movs r4, #28
.Linv.square4:
	add r0, sp, #32
	add r1, sp, #32
	bl gf2_233_74_sqr
	subs r4, #1
	bne .Linv.square4
	add r0, sp, #0
	add r1, sp, #32
	add r2, sp, #0
	bl gf2_233_74_mul
	/* B(116) = B(58)^(2^58) * B(58) */
	add r0, sp, #32
	add r1, sp, #0
	bl gf2_233_74_sqr
	movs r4, #57
.Linv.square5:
	add r0, sp, #32
	add r1, sp, #32
	bl gf2_233_74_sqr
	subs r4, #1
	bne .Linv.square5
	add r0, sp, #0
	add r1, sp, #32
	add r2, sp, #0
	bl gf2_233_74_mul
	/* B(232) = B(116)^(2^116) * B(116) */
	add r0, sp, #32
	add r1, sp, #0
	bl gf2_233_74_sqr
	movs r4, #115
.Linv.square6:
	add r0, sp, #32
	add r1, sp, #32
	bl gf2_233_74_sqr
	subs r4, #1
	bne .Linv.square6
	add r0, sp, #0
	add r1, sp, #32
	add r2, sp, #0
	bl gf2_233_74_mul
	/* r = B(232)^2 */
	ldr r0, [sp, #64]
	add r1, sp, #0
	bl gf2_233_74_sqr
	/* leave */
	add sp, #68
	.cfi_def_cfa_offset 12
	pop {r4}
	.cfi_def_cfa_offset 8
	.cfi_register 9, 4
	mov r9, r4
	.cfi_same_value 9
	pop {r4, pc}
	.cfi_endproc
	.size gf2_233_74_inv, . - gf2_233_74_inv

/*
 * void gf2_233_74_mul_wide(gf2_233_74_wide_t r, const gf2_233_74_t a, const gf2_233_74_t b);
 * r = a * b, not reduced. r must not overlap an input.
 * Bounds: r has twice an element's words; a and b have a degree under 233.
 * strip-lopez-dahab: López-Dahab on 256-bit blocks, in strips, with every second bit in a digit.
 * 2522 cycles by static count, 668 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.gf2_233_74_mul_wide,"ax",%progbits
	.balign 4
	.global gf2_233_74_mul_wide
	.type gf2_233_74_mul_wide, %function
	.thumb_func
gf2_233_74_mul_wide:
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
	sub sp, #124
	/* the multiples of b[0..7] */
	.cfi_def_cfa_offset 668
	movs r3, #0
	str r3, [sp, #0]
	str r3, [sp, #4]
	str r3, [sp, #8]
	str r3, [sp, #12]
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
	str r0, [sp, #576]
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
	ldr r4, [r2, #12]
	lsls r5, r4, #6
	lsrs r6, r0, #26
	eors r5, r6
	str r5, [sp, #140]
	eors r5, r4
	str r5, [sp, #156]
	lsls r6, r4, #4
	lsrs r7, r0, #28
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
	str r3, [sp, #264]
	str r3, [sp, #268]
	ldr r0, [r2, #16]
	lsls r5, r0, #6
	lsrs r6, r4, #26
	eors r5, r6
	str r5, [sp, #384]
	eors r5, r0
	str r5, [sp, #400]
	lsls r6, r0, #4
	lsrs r7, r4, #28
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
	ldr r4, [r2, #20]
	lsls r5, r4, #6
	lsrs r6, r0, #26
	eors r5, r6
	str r5, [sp, #388]
	eors r5, r4
	str r5, [sp, #404]
	lsls r6, r4, #4
	lsrs r7, r0, #28
	eors r6, r7
	eors r5, r6
	str r5, [sp, #436]
	eors r5, r4
	str r5, [sp, #420]
	lsls r7, r4, #2
	lsrs r0, r0, #30
	eors r7, r0
	eors r5, r7
	str r5, [sp, #484]
	eors r5, r4
	str r5, [sp, #500]
	eors r5, r6
	str r5, [sp, #468]
	eors r5, r4
	str r5, [sp, #452]
	str r7, [sp, #324]
	eors r7, r4
	str r7, [sp, #340]
	eors r7, r6
	str r7, [sp, #372]
	eors r7, r4
	str r7, [sp, #356]
	str r6, [sp, #292]
	eors r6, r4
	str r6, [sp, #308]
	str r4, [sp, #276]
	ldr r0, [r2, #24]
	lsls r5, r0, #6
	lsrs r6, r4, #26
	eors r5, r6
	str r5, [sp, #392]
	eors r5, r0
	str r5, [sp, #408]
	lsls r6, r0, #4
	lsrs r7, r4, #28
	eors r6, r7
	eors r5, r6
	str r5, [sp, #440]
	eors r5, r0
	str r5, [sp, #424]
	lsls r7, r0, #2
	lsrs r4, r4, #30
	eors r7, r4
	eors r5, r7
	str r5, [sp, #488]
	eors r5, r0
	str r5, [sp, #504]
	eors r5, r6
	str r5, [sp, #472]
	eors r5, r0
	str r5, [sp, #456]
	str r7, [sp, #328]
	eors r7, r0
	str r7, [sp, #344]
	eors r7, r6
	str r7, [sp, #376]
	eors r7, r0
	str r7, [sp, #360]
	str r6, [sp, #296]
	eors r6, r0
	str r6, [sp, #312]
	str r0, [sp, #280]
	ldr r2, [r2, #28]
	lsls r4, r2, #6
	lsrs r5, r0, #26
	eors r4, r5
	str r4, [sp, #396]
	eors r4, r2
	str r4, [sp, #412]
	lsls r5, r2, #4
	lsrs r6, r0, #28
	eors r5, r6
	eors r4, r5
	str r4, [sp, #444]
	eors r4, r2
	str r4, [sp, #428]
	lsls r6, r2, #2
	lsrs r0, r0, #30
	eors r6, r0
	eors r4, r6
	str r4, [sp, #492]
	eors r4, r2
	str r4, [sp, #508]
	eors r4, r5
	str r4, [sp, #476]
	eors r4, r2
	str r4, [sp, #460]
	str r6, [sp, #332]
	eors r6, r2
	str r6, [sp, #348]
	eors r6, r5
	str r6, [sp, #380]
	eors r6, r2
	str r6, [sp, #364]
	str r5, [sp, #300]
	eors r5, r2
	str r5, [sp, #316]
	str r2, [sp, #284]
	/* the digits of a[0..7], as offsets of rows */
	ldm r1!, {r0, r2}
	lsls r4, r0, #3
	eors r4, r0
	ldr r5, .Lmul_wide.literal0_0
	ands r4, r5
	lsls r6, r0, #4
	ldr r7, .Lmul_wide.literal0_1
	ands r6, r7
	lsls r3, r4, #1
	eors r6, r3
	str r6, [sp, #544]
	ands r0, r7
	eors r0, r4
	str r0, [sp, #512]
	lsls r0, r2, #3
	eors r0, r2
	ands r0, r5
	lsls r3, r2, #4
	ands r3, r7
	lsls r4, r0, #1
	eors r3, r4
	str r3, [sp, #548]
	ands r2, r7
	eors r2, r0
	str r2, [sp, #516]
	ldm r1!, {r0, r2}
	lsls r3, r0, #3
	eors r3, r0
	ands r3, r5
	lsls r4, r0, #4
	ands r4, r7
	lsls r6, r3, #1
	eors r4, r6
	str r4, [sp, #552]
	ands r0, r7
	eors r0, r3
	str r0, [sp, #520]
	lsls r0, r2, #3
	eors r0, r2
	ands r0, r5
	lsls r3, r2, #4
	ands r3, r7
	lsls r4, r0, #1
	eors r3, r4
	str r3, [sp, #556]
	ands r2, r7
	eors r2, r0
	str r2, [sp, #524]
	ldm r1!, {r0, r2}
	lsls r3, r0, #3
	eors r3, r0
	ands r3, r5
	lsls r4, r0, #4
	ands r4, r7
	lsls r6, r3, #1
	eors r4, r6
	str r4, [sp, #560]
	ands r0, r7
	eors r0, r3
	str r0, [sp, #528]
	lsls r0, r2, #3
	eors r0, r2
	ands r0, r5
	lsls r3, r2, #4
	ands r3, r7
	lsls r4, r0, #1
	eors r3, r4
	str r3, [sp, #564]
	ands r2, r7
	eors r2, r0
	str r2, [sp, #532]
	ldm r1, {r0, r1}
	lsls r2, r0, #3
	eors r2, r0
	ands r2, r5
	lsls r3, r0, #4
	ands r3, r7
	lsls r4, r2, #1
	eors r3, r4
	str r3, [sp, #568]
	ands r0, r7
	eors r0, r2
	str r0, [sp, #536]
	lsls r0, r1, #3
	eors r0, r1
	ands r0, r5
	lsls r2, r1, #4
	ands r2, r7
	lsls r3, r0, #1
	eors r2, r3
	str r2, [sp, #572]
	ands r1, r7
	eors r1, r0
	str r1, [sp, #540]
	add r0, sp, #256
	mov r12, r0
	/* the digit at bit 25 of each word */
	add r1, sp, #512
	ldrb r2, [r1, #27]
	add r2, r12
	ldm r2, {r2, r3, r4, r5}
	ldrb r6, [r1, #23]
	add r6, r12
	str r5, [sp, #580]
	ldm r6, {r1, r5, r6, r7}
	eors r2, r5
	eors r3, r6
	eors r4, r7
	add r5, sp, #512
	ldrb r6, [r5, #19]
	add r6, r12
	str r4, [sp, #584]
	ldm r6, {r4, r5, r6, r7}
	eors r1, r5
	eors r2, r6
	eors r3, r7
	add r5, sp, #512
	ldrb r6, [r5, #15]
	add r6, r12
	str r3, [sp, #588]
	ldm r6, {r3, r5, r6, r7}
	eors r4, r5
	eors r1, r6
	eors r2, r7
	add r5, sp, #512
	ldrb r6, [r5, #27]
	add r6, sp
	str r2, [sp, #592]
	ldm r6, {r2, r5, r6, r7}
	eors r3, r5
	eors r4, r6
	eors r1, r7
	add r5, sp, #512
	ldrb r6, [r5, #11]
	add r6, r12
	ldm r6, {r0, r5, r6, r7}
	eors r2, r0
	eors r3, r5
	eors r4, r6
	eors r1, r7
	add r0, sp, #512
	ldrb r5, [r0, #23]
	add r5, sp
	str r1, [sp, #596]
	ldm r5, {r1, r5, r6, r7}
	eors r2, r5
	eors r3, r6
	eors r4, r7
	ldrb r5, [r0, #7]
	add r5, r12
	ldm r5, {r0, r5, r6, r7}
	eors r1, r0
	eors r2, r5
	eors r3, r6
	eors r4, r7
	add r0, sp, #512
	ldrb r5, [r0, #19]
	add r5, sp
	str r4, [sp, #600]
	ldm r5, {r4, r5, r6, r7}
	eors r1, r5
	eors r2, r6
	eors r3, r7
	ldrb r5, [r0, #3]
	add r5, r12
	ldm r5, {r0, r5, r6, r7}
	eors r4, r0
	eors r1, r5
	eors r2, r6
	eors r3, r7
	add r0, sp, #512
	ldrb r5, [r0, #15]
	add r5, sp
	mov r11, r3
	ldm r5, {r3, r5, r6, r7}
	eors r4, r5
	eors r1, r6
	eors r2, r7
	ldrb r5, [r0, #11]
	add r5, sp
	mov r10, r2
	ldm r5, {r2, r5, r6, r7}
	eors r3, r5
	eors r4, r6
	eors r1, r7
	ldrb r5, [r0, #7]
	add r5, sp
	mov r9, r1
	ldm r5, {r1, r5, r6, r7}
	eors r2, r5
	eors r3, r6
	eors r4, r7
	ldrb r5, [r0, #3]
	add r5, sp
	mov r8, r4
	ldm r5, {r4, r5, r6, r7}
	eors r1, r5
	eors r2, r6
	eors r3, r7
	/* the digit at bit 24 of each word */
	adds r4, r4, r4
	adcs r1, r1
	adcs r2, r2
	add r0, sp, #544
	ldrb r5, [r0, #3]
	add r5, sp
	mov lr, r3
	ldm r5, {r3, r5, r6, r7}
	eors r4, r3
	eors r1, r5
	eors r2, r6
	ldrb r3, [r0, #7]
	add r3, sp
	str r4, [sp, #604]
	ldm r3, {r3, r4, r5, r6}
	eors r1, r3
	eors r2, r4
	eors r7, r5
	ldrb r3, [r0, #11]
	add r3, sp
	str r1, [sp, #608]
	ldm r3, {r1, r3, r4, r5}
	eors r2, r1
	eors r7, r3
	eors r6, r4
	ldrb r1, [r0, #15]
	add r1, sp
	str r2, [sp, #612]
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, lr
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #3]
	add r1, r12
	str r7, [sp, #616]
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	mov r1, r8
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #19]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r6, r0
	eors r5, r1
	eors r4, r2
	eors r7, r3
	add r0, sp, #548
	ldrb r1, [r0, #3]
	add r1, r12
	str r6, [sp, #620]
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	mov r1, r9
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #19]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r5, r0
	eors r4, r1
	eors r7, r2
	eors r6, r3
	add r0, sp, #552
	ldrb r1, [r0, #3]
	add r1, r12
	str r5, [sp, #624]
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	mov r1, r10
	adcs r1, r1
	eors r4, r1
	ldrb r1, [r0, #19]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r4, r0
	eors r7, r1
	eors r6, r2
	eors r5, r3
	add r0, sp, #556
	ldrb r1, [r0, #3]
	add r1, r12
	mov r10, r4
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, r11
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #7]
	add r1, r12
	mov r9, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #600]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #11]
	add r1, r12
	mov r8, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #596]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #15]
	add r1, r12
	mov lr, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #592]
	adcs r1, r1
	eors r4, r1
	ldr r1, [sp, #588]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #584]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #580]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 17 of each word */
	lsls r1, r5, #7
	lsrs r2, r6, #25
	eors r1, r2
	lsls r2, r6, #7
	lsrs r3, r7, #25
	eors r2, r3
	lsls r3, r7, #7
	subs r0, #44
	ldrb r5, [r0, #26]
	add r5, r12
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	lsrs r5, r4, #25
	eors r3, r5
	lsls r4, r4, #7
	eors r0, r4
	add r4, sp, #512
	ldrb r5, [r4, #22]
	add r5, r12
	str r1, [sp, #580]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #18]
	add r5, r12
	str r2, [sp, #584]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r8
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #14]
	add r5, r12
	str r3, [sp, #588]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #26]
	add r5, sp
	str r0, [sp, #592]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #10]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #512
	ldrb r5, [r4, #22]
	add r5, sp
	str r1, [sp, #596]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #624]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #6]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #512
	ldrb r5, [r4, #18]
	add r5, sp
	str r2, [sp, #600]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #620]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #2]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #512
	ldrb r5, [r4, #14]
	add r5, sp
	mov r11, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #616]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #10]
	add r5, sp
	mov r10, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #612]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #6]
	add r5, sp
	mov r9, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #608]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #2]
	add r5, sp
	mov r8, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #604]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	b .Lmul_wide.past0
	.balign 4
.Lmul_wide.literal0_0:
	.word 0x50505050
.Lmul_wide.literal0_1:
	.word 0xf0f0f0f0
.Lmul_wide.past0:
	eors r2, r5
	/* the digit at bit 16 of each word */
	adds r2, r2, r2
	adcs r1, r1
	adcs r0, r0
	add r4, sp, #544
	ldrb r5, [r4, #2]
	add r5, sp
	mov lr, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r3
	eors r1, r5
	eors r0, r6
	ldrb r3, [r4, #6]
	add r3, sp
	str r2, [sp, #604]
	ldm r3, {r2, r3, r5, r6}
	eors r1, r2
	eors r0, r3
	eors r7, r5
	ldrb r2, [r4, #10]
	add r2, sp
	str r1, [sp, #608]
	ldm r2, {r1, r2, r3, r5}
	eors r0, r1
	eors r7, r2
	eors r6, r3
	ldrb r1, [r4, #14]
	add r1, sp
	str r0, [sp, #612]
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #2]
	add r0, r12
	str r7, [sp, #616]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #18]
	add r0, sp
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #548
	ldrb r1, [r0, #2]
	add r1, r12
	str r6, [sp, #620]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r9
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #18]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #552
	ldrb r1, [r0, #2]
	add r1, r12
	str r5, [sp, #624]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r10
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #18]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #556
	ldrb r1, [r0, #2]
	add r1, r12
	mov r10, r3
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, r11
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #6]
	add r1, r12
	mov r9, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #600]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #10]
	add r1, r12
	mov r8, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #596]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #14]
	add r1, r12
	mov lr, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #592]
	adcs r1, r1
	eors r4, r1
	ldr r1, [sp, #588]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #584]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #580]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 9 of each word */
	lsls r1, r5, #7
	lsrs r2, r6, #25
	eors r1, r2
	lsls r2, r6, #7
	lsrs r3, r7, #25
	eors r2, r3
	lsls r3, r7, #7
	subs r0, #44
	ldrb r5, [r0, #25]
	add r5, r12
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	lsrs r5, r4, #25
	eors r3, r5
	lsls r4, r4, #7
	eors r0, r4
	add r4, sp, #512
	ldrb r5, [r4, #21]
	add r5, r12
	str r1, [sp, #580]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #17]
	add r5, r12
	str r2, [sp, #584]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r8
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #13]
	add r5, r12
	str r3, [sp, #588]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #25]
	add r5, sp
	str r0, [sp, #592]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #9]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #512
	ldrb r5, [r4, #21]
	add r5, sp
	str r1, [sp, #596]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #624]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #5]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #512
	ldrb r5, [r4, #17]
	add r5, sp
	str r2, [sp, #600]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #620]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #1]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #512
	ldrb r5, [r4, #13]
	add r5, sp
	mov r11, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #616]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #9]
	add r5, sp
	mov r10, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #612]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #5]
	add r5, sp
	mov r9, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #608]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #1]
	add r5, sp
	mov r8, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #604]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	/* the digit at bit 8 of each word */
	adds r2, r2, r2
	adcs r1, r1
	adcs r0, r0
	add r4, sp, #544
	ldrb r5, [r4, #1]
	add r5, sp
	mov lr, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r3
	eors r1, r5
	eors r0, r6
	ldrb r3, [r4, #5]
	add r3, sp
	str r2, [sp, #604]
	ldm r3, {r2, r3, r5, r6}
	eors r1, r2
	eors r0, r3
	eors r7, r5
	ldrb r2, [r4, #9]
	add r2, sp
	str r1, [sp, #608]
	ldm r2, {r1, r2, r3, r5}
	eors r0, r1
	eors r7, r2
	eors r6, r3
	ldrb r1, [r4, #13]
	add r1, sp
	str r0, [sp, #612]
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #1]
	add r0, r12
	str r7, [sp, #616]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #17]
	add r0, sp
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #548
	ldrb r1, [r0, #1]
	add r1, r12
	str r6, [sp, #620]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r9
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #17]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #552
	ldrb r1, [r0, #1]
	add r1, r12
	str r5, [sp, #624]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r10
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #17]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #556
	ldrb r1, [r0, #1]
	add r1, r12
	str r3, [sp, #628]
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, r11
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #17]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	eors r4, r3
	add r0, sp, #560
	ldrb r1, [r0, #1]
	add r1, r12
	mov r10, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #600]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #5]
	add r1, r12
	mov r9, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #596]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #9]
	add r1, r12
	mov r8, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #592]
	adcs r1, r1
	eors r4, r1
	ldrb r1, [r0, #13]
	add r1, r12
	mov lr, r4
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	ldr r1, [sp, #588]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #584]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #580]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 1 of each word */
	lsls r1, r4, #7
	lsrs r2, r5, #25
	eors r1, r2
	lsls r2, r5, #7
	lsrs r3, r6, #25
	eors r2, r3
	lsls r3, r6, #7
	subs r0, #48
	ldrb r4, [r0, #28]
	add r4, r12
	ldm r4, {r0, r4, r5, r6}
	eors r3, r4
	eors r2, r5
	eors r1, r6
	lsrs r4, r7, #25
	eors r3, r4
	lsls r4, r7, #7
	eors r0, r4
	add r4, sp, #512
	ldrb r5, [r4, #24]
	add r5, r12
	str r1, [sp, #580]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #20]
	add r5, r12
	str r2, [sp, #584]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r8
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #16]
	add r5, r12
	str r3, [sp, #588]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #28]
	add r5, sp
	str r0, [sp, #592]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #12]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #512
	ldrb r5, [r4, #24]
	add r5, sp
	str r1, [sp, #596]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #628]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #8]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #512
	ldrb r5, [r4, #20]
	add r5, sp
	str r2, [sp, #600]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #624]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #4]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #512
	ldrb r5, [r4, #16]
	add r5, sp
	str r3, [sp, #624]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #620]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #0]
	add r5, r12
	ldm r5, {r4, r5, r6, r7}
	eors r3, r4
	eors r2, r5
	eors r1, r6
	eors r0, r7
	add r4, sp, #512
	ldrb r5, [r4, #12]
	add r5, sp
	mov r11, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #616]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #8]
	add r5, sp
	mov r10, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #612]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #4]
	add r5, sp
	mov r9, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #608]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #0]
	add r5, sp
	mov r8, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #604]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	/* the digit at bit 0 of each word */
	adds r3, r3, r3
	adcs r2, r2
	adcs r1, r1
	add r4, sp, #544
	ldrb r5, [r4, #0]
	add r5, sp
	mov lr, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r0
	eors r2, r5
	eors r1, r6
	ldrb r0, [r4, #4]
	add r0, sp
	str r3, [sp, #604]
	ldm r0, {r0, r3, r5, r6}
	eors r2, r0
	eors r1, r3
	eors r7, r5
	ldrb r0, [r4, #8]
	add r0, sp
	str r2, [sp, #608]
	ldm r0, {r0, r2, r3, r5}
	eors r1, r0
	eors r7, r2
	eors r6, r3
	ldrb r0, [r4, #12]
	add r0, sp
	str r1, [sp, #612]
	ldm r0, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #0]
	add r0, r12
	str r7, [sp, #616]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r8
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #16]
	add r0, sp
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #548
	ldrb r1, [r0, #0]
	add r1, r12
	str r6, [sp, #620]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r9
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #16]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #552
	ldrb r1, [r0, #0]
	add r1, r12
	str r5, [sp, #628]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r10
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #16]
	add r1, sp
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #556
	ldrb r1, [r0, #0]
	add r1, r12
	mov r10, r3
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	mov r1, r11
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #16]
	add r1, sp
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	eors r4, r3
	add r0, sp, #560
	ldrb r1, [r0, #0]
	add r1, r12
	mov r9, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #624]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #4]
	add r1, r12
	mov r8, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #600]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #8]
	add r1, r12
	mov lr, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #596]
	adcs r1, r1
	eors r4, r1
	ldrb r0, [r0, #12]
	add r0, r12
	ldm r0, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	ldr r0, [sp, #592]
	adcs r0, r0
	eors r7, r0
	ldr r0, [sp, #588]
	adcs r0, r0
	eors r6, r0
	ldr r0, [sp, #584]
	adcs r0, r0
	eors r5, r0
	ldr r0, [sp, #580]
	adcs r0, r0
	eors r3, r0
	/* store the product */
	ldr r0, [sp, #576]
	str r3, [r0, #56]
	str r5, [r0, #52]
	str r6, [r0, #48]
	str r7, [r0, #44]
	str r4, [r0, #40]
	mov r1, lr
	str r1, [r0, #36]
	mov r1, r8
	str r1, [r0, #32]
	mov r1, r9
	str r1, [r0, #28]
	mov r1, r10
	str r1, [r0, #24]
	ldr r1, [sp, #628]
	str r1, [r0, #20]
	ldr r1, [sp, #620]
	str r1, [r0, #16]
	ldr r1, [sp, #616]
	str r1, [r0, #12]
	ldr r1, [sp, #612]
	str r1, [r0, #8]
	ldr r1, [sp, #608]
	str r1, [r0, #4]
	ldr r1, [sp, #604]
	str r1, [r0, #0]
	movs r1, #0
	str r1, [r0, #60]
	/* leave */
	add sp, #508
	.cfi_def_cfa_offset 160
	add sp, #124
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
	.size gf2_233_74_mul_wide, . - gf2_233_74_mul_wide

/*
 * void gf2_233_74_add_wide(gf2_233_74_wide_t r, const gf2_233_74_wide_t a, const gf2_233_74_wide_t b);
 * r = a + b, not reduced. r may be a or b.
 * Bounds: r, a and b have twice an element's words.
 * wordwise: unrolled.
 * 101 cycles by static count, 12 bytes of stack.
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3.
 */
	.section .text.gf2_233_74_add_wide,"ax",%progbits
	.balign 2
	.global gf2_233_74_add_wide
	.type gf2_233_74_add_wide, %function
	.thumb_func
gf2_233_74_add_wide:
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
	.size gf2_233_74_add_wide, . - gf2_233_74_add_wide

/*
 * void gf2_233_74_reduce(gf2_233_74_t r, const gf2_233_74_wide_t a);
 * r = a mod f, for any bits in a. r may be a.
 * Bounds: a has twice an element's words; r has a degree under 233.
 * fold: shifts of 2-word blocks.
 * 151 cycles by static count, 24 bytes of stack.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.gf2_233_74_reduce,"ax",%progbits
	.balign 2
	.global gf2_233_74_reduce
	.type gf2_233_74_reduce, %function
	.thumb_func
gf2_233_74_reduce:
	.cfi_startproc
	push {r4, r5, r6, r7, lr}
	.cfi_def_cfa_offset 20
	.cfi_offset 4, -20
	.cfi_offset 5, -16
	.cfi_offset 6, -12
	.cfi_offset 7, -8
	.cfi_offset 14, -4
	sub sp, #4
	/* reduce: shifts of 2-word blocks */
	.cfi_def_cfa_offset 24
	ldr r2, [r1, #60]
	lsrs r3, r2, #31
	ldr r4, [r1, #44]
	eors r4, r3
	lsrs r3, r2, #9
	ldr r5, [r1, #32]
	eors r5, r3
	lsls r3, r2, #1
	ldr r6, [r1, #40]
	eors r6, r3
	lsls r2, r2, #23
	ldr r3, [r1, #28]
	eors r3, r2
	ldr r2, [r1, #56]
	lsrs r7, r2, #31
	eors r6, r7
	lsrs r7, r2, #9
	eors r3, r7
	lsls r7, r2, #1
	mov lr, r0
	ldr r0, [r1, #36]
	eors r0, r7
	lsls r2, r2, #23
	ldr r7, [r1, #24]
	eors r7, r2
	ldr r2, [r1, #52]
	mov r12, r6
	lsrs r6, r2, #31
	eors r0, r6
	lsrs r6, r2, #9
	eors r7, r6
	lsls r6, r2, #1
	eors r5, r6
	lsls r2, r2, #23
	ldr r6, [r1, #20]
	eors r6, r2
	ldr r2, [r1, #48]
	str r0, [sp, #0]
	lsrs r0, r2, #31
	eors r5, r0
	lsrs r0, r2, #9
	eors r6, r0
	lsls r0, r2, #1
	eors r3, r0
	lsls r0, r2, #23
	ldr r2, [r1, #16]
	eors r2, r0
	lsrs r0, r4, #31
	eors r3, r0
	lsrs r0, r4, #9
	eors r2, r0
	lsls r0, r4, #1
	eors r7, r0
	lsls r0, r4, #23
	ldr r4, [r1, #12]
	eors r4, r0
	mov r0, r12
	mov r12, r3
	lsrs r3, r0, #31
	eors r7, r3
	lsrs r3, r0, #9
	eors r4, r3
	lsls r3, r0, #1
	eors r6, r3
	lsls r0, r0, #23
	ldr r3, [r1, #8]
	eors r3, r0
	mov r0, lr
	str r7, [r0, #24]
	ldr r7, [sp, #0]
	lsrs r0, r7, #31
	eors r6, r0
	lsrs r0, r7, #9
	eors r3, r0
	lsls r0, r7, #1
	eors r2, r0
	lsls r0, r7, #23
	ldr r7, [r1, #4]
	eors r7, r0
	lsrs r0, r5, #31
	eors r2, r0
	lsrs r0, r5, #9
	eors r7, r0
	lsls r0, r5, #1
	eors r4, r0
	lsls r0, r5, #23
	ldr r1, [r1, #0]
	eors r1, r0
	mov r0, lr
	str r6, [r0, #20]
	str r2, [r0, #16]
	mov r2, r12
	lsrs r5, r2, #9
	lsls r5, r5, #9
	eors r2, r5
	lsrs r6, r5, #31
	eors r4, r6
	lsrs r6, r5, #9
	eors r1, r6
	lsls r5, r5, #1
	eors r3, r5
	/* store the result */
	str r1, [r0, #0]
	str r7, [r0, #4]
	adds r0, #8
	stm r0!, {r3, r4}
	str r2, [r0, #12]
	/* leave */
	add sp, #4
	.cfi_def_cfa_offset 20
	pop {r4, r5, r6, r7, pc}
	.cfi_endproc
	.size gf2_233_74_reduce, . - gf2_233_74_reduce

/*
 * void gf2_233_74_prepare(gf2_233_74_prepared_t p, const gf2_233_74_t b);
 * p = b, in the form that mul_prepared takes. p must not overlap an input.
 * Bounds: p has the form that prepare gives; b has a degree under 233.
 * strip-lopez-dahab: López-Dahab on 256-bit blocks, in strips, with every second bit in a digit; reduction by
 * shifts of 1-word blocks.
 * 459 cycles by static count, 16 bytes of stack.
 * Registers: it takes p in r0 and b in r1. It may change r0-r3.
 */
	.section .text.gf2_233_74_prepare,"ax",%progbits
	.balign 2
	.global gf2_233_74_prepare
	.type gf2_233_74_prepare, %function
	.thumb_func
gf2_233_74_prepare:
	.cfi_startproc
	push {r4, r5, r6, r7}
	/* the multiples of b[0..7] */
	.cfi_def_cfa_offset 16
	.cfi_offset 4, -16
	.cfi_offset 5, -12
	.cfi_offset 6, -8
	.cfi_offset 7, -4
	movs r2, #0
	str r2, [r0, #0]
	str r2, [r0, #4]
	str r2, [r0, #8]
	str r2, [r0, #12]
	ldr r3, [r1, #0]
	lsls r4, r3, #6
	adds r0, #128
	str r4, [r0, #0]
	eors r4, r3
	str r4, [r0, #16]
	lsls r5, r3, #4
	eors r4, r5
	str r4, [r0, #48]
	eors r4, r3
	str r4, [r0, #32]
	lsls r6, r3, #2
	eors r4, r6
	str r4, [r0, #96]
	eors r4, r3
	str r4, [r0, #112]
	eors r4, r5
	str r4, [r0, #80]
	eors r4, r3
	str r4, [r0, #64]
	subs r0, #112
	str r6, [r0, #48]
	eors r6, r3
	str r6, [r0, #64]
	eors r6, r5
	str r6, [r0, #96]
	eors r6, r3
	str r6, [r0, #80]
	str r5, [r0, #16]
	eors r5, r3
	str r5, [r0, #32]
	str r3, [r0, #0]
	ldr r4, [r1, #4]
	lsls r5, r4, #6
	lsrs r6, r3, #26
	eors r5, r6
	str r5, [r0, #116]
	eors r5, r4
	adds r0, #132
	str r5, [r0, #0]
	lsls r6, r4, #4
	lsrs r7, r3, #28
	eors r6, r7
	eors r5, r6
	str r5, [r0, #32]
	eors r5, r4
	str r5, [r0, #16]
	lsls r7, r4, #2
	lsrs r3, r3, #30
	eors r7, r3
	eors r5, r7
	str r5, [r0, #80]
	eors r5, r4
	str r5, [r0, #96]
	eors r5, r6
	str r5, [r0, #64]
	eors r5, r4
	str r5, [r0, #48]
	subs r0, #128
	str r7, [r0, #48]
	eors r7, r4
	str r7, [r0, #64]
	eors r7, r6
	str r7, [r0, #96]
	eors r7, r4
	str r7, [r0, #80]
	str r6, [r0, #16]
	eors r6, r4
	str r6, [r0, #32]
	str r4, [r0, #0]
	ldr r3, [r1, #8]
	lsls r5, r3, #6
	lsrs r6, r4, #26
	eors r5, r6
	str r5, [r0, #116]
	eors r5, r3
	adds r0, #132
	str r5, [r0, #0]
	lsls r6, r3, #4
	lsrs r7, r4, #28
	eors r6, r7
	eors r5, r6
	str r5, [r0, #32]
	eors r5, r3
	str r5, [r0, #16]
	lsls r7, r3, #2
	lsrs r4, r4, #30
	eors r7, r4
	eors r5, r7
	str r5, [r0, #80]
	eors r5, r3
	str r5, [r0, #96]
	eors r5, r6
	str r5, [r0, #64]
	eors r5, r3
	str r5, [r0, #48]
	subs r0, #128
	str r7, [r0, #48]
	eors r7, r3
	str r7, [r0, #64]
	eors r7, r6
	str r7, [r0, #96]
	eors r7, r3
	str r7, [r0, #80]
	str r6, [r0, #16]
	eors r6, r3
	str r6, [r0, #32]
	str r3, [r0, #0]
	ldr r4, [r1, #12]
	lsls r5, r4, #6
	lsrs r6, r3, #26
	eors r5, r6
	str r5, [r0, #116]
	eors r5, r4
	adds r0, #132
	str r5, [r0, #0]
	lsls r6, r4, #4
	lsrs r7, r3, #28
	eors r6, r7
	eors r5, r6
	str r5, [r0, #32]
	eors r5, r4
	str r5, [r0, #16]
	lsls r7, r4, #2
	lsrs r3, r3, #30
	eors r7, r3
	eors r5, r7
	str r5, [r0, #80]
	eors r5, r4
	str r5, [r0, #96]
	eors r5, r6
	str r5, [r0, #64]
	eors r5, r4
	str r5, [r0, #48]
	subs r0, #128
	str r7, [r0, #48]
	eors r7, r4
	str r7, [r0, #64]
	eors r7, r6
	str r7, [r0, #96]
	eors r7, r4
	str r7, [r0, #80]
	str r6, [r0, #16]
	eors r6, r4
	str r6, [r0, #32]
	str r4, [r0, #0]
	adds r0, #228
	str r2, [r0, #0]
	str r2, [r0, #4]
	str r2, [r0, #8]
	str r2, [r0, #12]
	ldr r2, [r1, #16]
	lsls r3, r2, #6
	lsrs r5, r4, #26
	eors r3, r5
	adds r0, #128
	str r3, [r0, #0]
	eors r3, r2
	str r3, [r0, #16]
	lsls r5, r2, #4
	lsrs r6, r4, #28
	eors r5, r6
	eors r3, r5
	str r3, [r0, #48]
	eors r3, r2
	str r3, [r0, #32]
	lsls r6, r2, #2
	lsrs r4, r4, #30
	eors r6, r4
	eors r3, r6
	str r3, [r0, #96]
	eors r3, r2
	str r3, [r0, #112]
	eors r3, r5
	str r3, [r0, #80]
	eors r3, r2
	str r3, [r0, #64]
	subs r0, #112
	str r6, [r0, #48]
	eors r6, r2
	str r6, [r0, #64]
	eors r6, r5
	str r6, [r0, #96]
	eors r6, r2
	str r6, [r0, #80]
	str r5, [r0, #16]
	eors r5, r2
	str r5, [r0, #32]
	str r2, [r0, #0]
	ldr r3, [r1, #20]
	lsls r4, r3, #6
	lsrs r5, r2, #26
	eors r4, r5
	str r4, [r0, #116]
	eors r4, r3
	adds r0, #132
	str r4, [r0, #0]
	lsls r5, r3, #4
	lsrs r6, r2, #28
	eors r5, r6
	eors r4, r5
	str r4, [r0, #32]
	eors r4, r3
	str r4, [r0, #16]
	lsls r6, r3, #2
	lsrs r2, r2, #30
	eors r6, r2
	eors r4, r6
	str r4, [r0, #80]
	eors r4, r3
	str r4, [r0, #96]
	eors r4, r5
	str r4, [r0, #64]
	eors r4, r3
	str r4, [r0, #48]
	subs r0, #128
	str r6, [r0, #48]
	eors r6, r3
	str r6, [r0, #64]
	eors r6, r5
	str r6, [r0, #96]
	eors r6, r3
	str r6, [r0, #80]
	str r5, [r0, #16]
	eors r5, r3
	str r5, [r0, #32]
	str r3, [r0, #0]
	ldr r2, [r1, #24]
	lsls r4, r2, #6
	lsrs r5, r3, #26
	eors r4, r5
	str r4, [r0, #116]
	eors r4, r2
	adds r0, #132
	str r4, [r0, #0]
	lsls r5, r2, #4
	lsrs r6, r3, #28
	eors r5, r6
	eors r4, r5
	str r4, [r0, #32]
	eors r4, r2
	str r4, [r0, #16]
	lsls r6, r2, #2
	lsrs r3, r3, #30
	eors r6, r3
	eors r4, r6
	str r4, [r0, #80]
	eors r4, r2
	str r4, [r0, #96]
	eors r4, r5
	str r4, [r0, #64]
	eors r4, r2
	str r4, [r0, #48]
	subs r0, #128
	str r6, [r0, #48]
	eors r6, r2
	str r6, [r0, #64]
	eors r6, r5
	str r6, [r0, #96]
	eors r6, r2
	str r6, [r0, #80]
	str r5, [r0, #16]
	eors r5, r2
	str r5, [r0, #32]
	str r2, [r0, #0]
	ldr r1, [r1, #28]
	lsls r3, r1, #6
	lsrs r4, r2, #26
	eors r3, r4
	str r3, [r0, #116]
	eors r3, r1
	adds r0, #132
	str r3, [r0, #0]
	lsls r4, r1, #4
	lsrs r5, r2, #28
	eors r4, r5
	eors r3, r4
	str r3, [r0, #32]
	eors r3, r1
	str r3, [r0, #16]
	lsls r5, r1, #2
	lsrs r2, r2, #30
	eors r5, r2
	eors r3, r5
	str r3, [r0, #80]
	eors r3, r1
	str r3, [r0, #96]
	eors r3, r4
	str r3, [r0, #64]
	eors r3, r1
	str r3, [r0, #48]
	subs r0, #128
	str r5, [r0, #48]
	eors r5, r1
	str r5, [r0, #64]
	eors r5, r4
	str r5, [r0, #96]
	eors r5, r1
	str r5, [r0, #80]
	str r4, [r0, #16]
	eors r4, r1
	str r4, [r0, #32]
	str r1, [r0, #0]
	/* leave */
	pop {r4, r5, r6, r7}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	.cfi_same_value 5
	.cfi_same_value 6
	.cfi_same_value 7
	bx lr
	.cfi_endproc
	.size gf2_233_74_prepare, . - gf2_233_74_prepare

/*
 * void gf2_233_74_mul_prepared(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_prepared_t p);
 * r = a * b mod f, where p was prepared from b. r may be a.
 * Bounds: p has the form that prepare gives; r and a have a degree under 233.
 * strip-lopez-dahab: López-Dahab on 256-bit blocks, in strips, with every second bit in a digit; reduction by
 * shifts of 1-word blocks.
 * 2155 cycles by static count, 160 bytes of stack.
 * Registers: it takes r in r0, a in r1 and p in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.gf2_233_74_mul_prepared,"ax",%progbits
	.balign 4
	.global gf2_233_74_mul_prepared
	.type gf2_233_74_mul_prepared, %function
	.thumb_func
gf2_233_74_mul_prepared:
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
	sub sp, #124
	/* the digits of a[0..7], as offsets of rows */
	.cfi_def_cfa_offset 160
	ldm r1!, {r3, r4}
	lsls r5, r3, #3
	eors r5, r3
	ldr r6, .Lmul_prepared.literal0_0
	ands r5, r6
	lsls r7, r3, #4
	str r0, [sp, #64]
	ldr r0, .Lmul_prepared.literal0_1
	ands r7, r0
	mov lr, r2
	lsls r2, r5, #1
	eors r7, r2
	str r7, [sp, #32]
	ands r3, r0
	eors r3, r5
	str r3, [sp, #0]
	lsls r2, r4, #3
	eors r2, r4
	ands r2, r6
	lsls r3, r4, #4
	ands r3, r0
	lsls r5, r2, #1
	eors r3, r5
	str r3, [sp, #36]
	ands r4, r0
	eors r4, r2
	str r4, [sp, #4]
	ldm r1!, {r2, r3}
	lsls r4, r2, #3
	eors r4, r2
	ands r4, r6
	lsls r5, r2, #4
	ands r5, r0
	lsls r7, r4, #1
	eors r5, r7
	str r5, [sp, #40]
	ands r2, r0
	eors r2, r4
	str r2, [sp, #8]
	lsls r2, r3, #3
	eors r2, r3
	ands r2, r6
	lsls r4, r3, #4
	ands r4, r0
	lsls r5, r2, #1
	eors r4, r5
	str r4, [sp, #44]
	ands r3, r0
	eors r3, r2
	str r3, [sp, #12]
	ldm r1!, {r2, r3}
	lsls r4, r2, #3
	eors r4, r2
	ands r4, r6
	lsls r5, r2, #4
	ands r5, r0
	lsls r7, r4, #1
	eors r5, r7
	str r5, [sp, #48]
	ands r2, r0
	eors r2, r4
	str r2, [sp, #16]
	lsls r2, r3, #3
	eors r2, r3
	ands r2, r6
	lsls r4, r3, #4
	ands r4, r0
	lsls r5, r2, #1
	eors r4, r5
	str r4, [sp, #52]
	ands r3, r0
	eors r3, r2
	str r3, [sp, #20]
	ldm r1, {r1, r2}
	lsls r3, r1, #3
	eors r3, r1
	ands r3, r6
	lsls r4, r1, #4
	ands r4, r0
	lsls r5, r3, #1
	eors r4, r5
	str r4, [sp, #56]
	ands r1, r0
	eors r1, r3
	str r1, [sp, #24]
	lsls r1, r2, #3
	eors r1, r2
	ands r1, r6
	lsls r3, r2, #4
	ands r3, r0
	lsls r4, r1, #1
	eors r3, r4
	str r3, [sp, #60]
	ands r2, r0
	eors r2, r1
	str r2, [sp, #28]
	mov r0, lr
	mov r12, r0
	mov r1, lr
	adds r1, #255
	adds r1, #1
	mov r8, r1
	/* the digit at bit 25 of each word */
	add r2, sp, #0
	ldrb r3, [r2, #27]
	add r3, r8
	ldm r3, {r3, r4, r5, r6}
	ldrb r7, [r2, #23]
	add r7, r8
	str r6, [sp, #68]
	ldm r7, {r0, r2, r6, r7}
	eors r3, r2
	eors r4, r6
	eors r5, r7
	add r2, sp, #0
	ldrb r6, [r2, #19]
	add r6, r8
	str r5, [sp, #72]
	ldm r6, {r2, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r4, r7
	add r5, sp, #0
	ldrb r6, [r5, #15]
	add r6, r8
	str r4, [sp, #76]
	ldm r6, {r4, r5, r6, r7}
	eors r2, r5
	eors r0, r6
	eors r3, r7
	add r5, sp, #0
	ldrb r6, [r5, #27]
	add r6, r12
	str r3, [sp, #80]
	ldm r6, {r3, r5, r6, r7}
	eors r4, r5
	eors r2, r6
	eors r0, r7
	add r5, sp, #0
	ldrb r6, [r5, #11]
	add r6, r8
	ldm r6, {r1, r5, r6, r7}
	eors r3, r1
	eors r4, r5
	eors r2, r6
	eors r0, r7
	add r1, sp, #0
	ldrb r5, [r1, #23]
	add r5, r12
	str r0, [sp, #84]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r4, r6
	eors r2, r7
	ldrb r5, [r1, #7]
	add r5, r8
	ldm r5, {r1, r5, r6, r7}
	eors r0, r1
	eors r3, r5
	eors r4, r6
	eors r2, r7
	add r1, sp, #0
	ldrb r5, [r1, #19]
	add r5, r12
	str r2, [sp, #88]
	ldm r5, {r2, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r4, r7
	ldrb r5, [r1, #3]
	add r5, r8
	ldm r5, {r1, r5, r6, r7}
	eors r2, r1
	eors r0, r5
	eors r3, r6
	eors r4, r7
	add r1, sp, #0
	ldrb r5, [r1, #15]
	add r5, r12
	str r4, [sp, #92]
	ldm r5, {r4, r5, r6, r7}
	eors r2, r5
	eors r0, r6
	eors r3, r7
	ldrb r5, [r1, #11]
	add r5, r12
	mov r11, r3
	ldm r5, {r3, r5, r6, r7}
	eors r4, r5
	eors r2, r6
	eors r0, r7
	ldrb r5, [r1, #7]
	add r5, r12
	mov r10, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r4, r6
	eors r2, r7
	ldrb r5, [r1, #3]
	add r5, r12
	mov r9, r2
	ldm r5, {r2, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r4, r7
	/* the digit at bit 24 of each word */
	adds r2, r2, r2
	adcs r0, r0
	adcs r3, r3
	add r1, sp, #32
	ldrb r5, [r1, #3]
	add r5, r12
	mov lr, r4
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r0, r5
	eors r3, r6
	ldrb r4, [r1, #7]
	add r4, r12
	str r2, [sp, #96]
	ldm r4, {r2, r4, r5, r6}
	eors r0, r2
	eors r3, r4
	eors r7, r5
	ldrb r2, [r1, #11]
	add r2, r12
	str r0, [sp, #100]
	ldm r2, {r0, r2, r4, r5}
	eors r3, r0
	eors r7, r2
	eors r6, r4
	ldrb r0, [r1, #15]
	add r0, r12
	str r3, [sp, #104]
	ldm r0, {r0, r2, r3, r4}
	eors r7, r0
	eors r6, r2
	eors r5, r3
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r1, #3]
	add r0, r8
	str r7, [sp, #108]
	ldm r0, {r0, r2, r3, r7}
	eors r6, r0
	eors r5, r2
	eors r4, r3
	mov r0, r9
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r1, #19]
	add r0, r12
	ldm r0, {r0, r1, r2, r3}
	eors r6, r0
	eors r5, r1
	eors r4, r2
	eors r7, r3
	add r0, sp, #36
	ldrb r1, [r0, #3]
	add r1, r8
	str r6, [sp, #112]
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	mov r1, r10
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #19]
	add r1, r12
	ldm r1, {r0, r1, r2, r3}
	eors r5, r0
	eors r4, r1
	eors r7, r2
	eors r6, r3
	add r0, sp, #40
	ldrb r1, [r0, #3]
	add r1, r8
	str r5, [sp, #116]
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	mov r1, r11
	adcs r1, r1
	eors r4, r1
	ldrb r1, [r0, #19]
	add r1, r12
	ldm r1, {r0, r1, r2, r3}
	eors r4, r0
	eors r7, r1
	eors r6, r2
	eors r5, r3
	add r0, sp, #44
	ldrb r1, [r0, #3]
	add r1, r8
	mov r11, r4
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	ldr r1, [sp, #92]
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #7]
	add r1, r8
	mov r10, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #88]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #11]
	add r1, r8
	mov r9, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #84]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #15]
	add r1, r8
	mov lr, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #80]
	adcs r1, r1
	eors r4, r1
	ldr r1, [sp, #76]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #72]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #68]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 17 of each word */
	lsls r1, r5, #7
	lsrs r2, r6, #25
	eors r1, r2
	lsls r2, r6, #7
	lsrs r3, r7, #25
	eors r2, r3
	lsls r3, r7, #7
	subs r0, #44
	ldrb r5, [r0, #26]
	add r5, r8
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	lsrs r5, r4, #25
	eors r3, r5
	lsls r4, r4, #7
	eors r0, r4
	add r4, sp, #0
	ldrb r5, [r4, #22]
	add r5, r8
	str r1, [sp, #68]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #18]
	add r5, r8
	str r2, [sp, #72]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #14]
	add r5, r8
	str r3, [sp, #76]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #26]
	add r5, r12
	str r0, [sp, #80]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r11
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #10]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #0
	ldrb r5, [r4, #22]
	add r5, r12
	str r1, [sp, #84]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #116]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #6]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #0
	ldrb r5, [r4, #18]
	add r5, r12
	str r2, [sp, #88]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #112]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #2]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #0
	ldrb r5, [r4, #14]
	add r5, r12
	str r3, [sp, #92]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #108]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #10]
	add r5, r12
	mov r11, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #104]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #6]
	add r5, r12
	mov r10, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #100]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #2]
	add r5, r12
	mov r9, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	b .Lmul_prepared.past0
	.balign 4
.Lmul_prepared.literal0_0:
	.word 0x50505050
.Lmul_prepared.literal0_1:
	.word 0xf0f0f0f0
.Lmul_prepared.past0:
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #96]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	/* the digit at bit 16 of each word */
	adds r2, r2, r2
	adcs r1, r1
	adcs r0, r0
	add r4, sp, #32
	ldrb r5, [r4, #2]
	add r5, r12
	mov lr, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r3
	eors r1, r5
	eors r0, r6
	ldrb r3, [r4, #6]
	add r3, r12
	str r2, [sp, #96]
	ldm r3, {r2, r3, r5, r6}
	eors r1, r2
	eors r0, r3
	eors r7, r5
	ldrb r2, [r4, #10]
	add r2, r12
	str r1, [sp, #100]
	ldm r2, {r1, r2, r3, r5}
	eors r0, r1
	eors r7, r2
	eors r6, r3
	ldrb r1, [r4, #14]
	add r1, r12
	str r0, [sp, #104]
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #2]
	add r0, r8
	str r7, [sp, #108]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r9
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #18]
	add r0, r12
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #36
	ldrb r1, [r0, #2]
	add r1, r8
	str r6, [sp, #112]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r10
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #18]
	add r1, r12
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #40
	ldrb r1, [r0, #2]
	add r1, r8
	str r5, [sp, #116]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r11
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #18]
	add r1, r12
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #44
	ldrb r1, [r0, #2]
	add r1, r8
	mov r11, r3
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	ldr r1, [sp, #92]
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #6]
	add r1, r8
	mov r10, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #88]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #10]
	add r1, r8
	mov r9, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #84]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #14]
	add r1, r8
	mov lr, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #80]
	adcs r1, r1
	eors r4, r1
	ldr r1, [sp, #76]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #72]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #68]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 9 of each word */
	lsls r1, r5, #7
	lsrs r2, r6, #25
	eors r1, r2
	lsls r2, r6, #7
	lsrs r3, r7, #25
	eors r2, r3
	lsls r3, r7, #7
	subs r0, #44
	ldrb r5, [r0, #25]
	add r5, r8
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	lsrs r5, r4, #25
	eors r3, r5
	lsls r4, r4, #7
	eors r0, r4
	add r4, sp, #0
	ldrb r5, [r4, #21]
	add r5, r8
	str r1, [sp, #68]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #17]
	add r5, r8
	str r2, [sp, #72]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #13]
	add r5, r8
	str r3, [sp, #76]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #25]
	add r5, r12
	str r0, [sp, #80]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r11
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #9]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #0
	ldrb r5, [r4, #21]
	add r5, r12
	str r1, [sp, #84]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #116]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #5]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #0
	ldrb r5, [r4, #17]
	add r5, r12
	str r2, [sp, #88]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #112]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #1]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #0
	ldrb r5, [r4, #13]
	add r5, r12
	str r3, [sp, #92]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #108]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #9]
	add r5, r12
	mov r11, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #104]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #5]
	add r5, r12
	mov r10, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #100]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #1]
	add r5, r12
	mov r9, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #96]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	/* the digit at bit 8 of each word */
	adds r2, r2, r2
	adcs r1, r1
	adcs r0, r0
	add r4, sp, #32
	ldrb r5, [r4, #1]
	add r5, r12
	mov lr, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r3
	eors r1, r5
	eors r0, r6
	ldrb r3, [r4, #5]
	add r3, r12
	str r2, [sp, #96]
	ldm r3, {r2, r3, r5, r6}
	eors r1, r2
	eors r0, r3
	eors r7, r5
	ldrb r2, [r4, #9]
	add r2, r12
	str r1, [sp, #100]
	ldm r2, {r1, r2, r3, r5}
	eors r0, r1
	eors r7, r2
	eors r6, r3
	ldrb r1, [r4, #13]
	add r1, r12
	str r0, [sp, #104]
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #1]
	add r0, r8
	str r7, [sp, #108]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r9
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #17]
	add r0, r12
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #36
	ldrb r1, [r0, #1]
	add r1, r8
	str r6, [sp, #112]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r10
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #17]
	add r1, r12
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #40
	ldrb r1, [r0, #1]
	add r1, r8
	str r5, [sp, #116]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r11
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #17]
	add r1, r12
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #44
	ldrb r1, [r0, #1]
	add r1, r8
	str r3, [sp, #120]
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	ldr r1, [sp, #92]
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #17]
	add r1, r12
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	eors r4, r3
	add r0, sp, #48
	ldrb r1, [r0, #1]
	add r1, r8
	mov r11, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #88]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #5]
	add r1, r8
	mov r10, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #84]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #9]
	add r1, r8
	mov r9, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #80]
	adcs r1, r1
	eors r4, r1
	ldrb r1, [r0, #13]
	add r1, r8
	mov lr, r4
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	ldr r1, [sp, #76]
	adcs r1, r1
	eors r7, r1
	ldr r1, [sp, #72]
	adcs r1, r1
	eors r6, r1
	ldr r1, [sp, #68]
	adcs r1, r1
	eors r5, r1
	/* the digit at bit 1 of each word */
	lsls r1, r4, #7
	lsrs r2, r5, #25
	eors r1, r2
	lsls r2, r5, #7
	lsrs r3, r6, #25
	eors r2, r3
	lsls r3, r6, #7
	subs r0, #48
	ldrb r4, [r0, #28]
	add r4, r8
	ldm r4, {r0, r4, r5, r6}
	eors r3, r4
	eors r2, r5
	eors r1, r6
	lsrs r4, r7, #25
	eors r3, r4
	lsls r4, r7, #7
	eors r0, r4
	add r4, sp, #0
	ldrb r5, [r4, #24]
	add r5, r8
	str r1, [sp, #68]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	mov r5, lr
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #20]
	add r5, r8
	str r2, [sp, #72]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	mov r5, r9
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #16]
	add r5, r8
	str r3, [sp, #76]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	mov r5, r10
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #28]
	add r5, r12
	str r0, [sp, #80]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	mov r5, r11
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #12]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r0, r4
	eors r3, r5
	eors r2, r6
	eors r1, r7
	add r4, sp, #0
	ldrb r5, [r4, #24]
	add r5, r12
	str r1, [sp, #84]
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #120]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #8]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r1, r4
	eors r0, r5
	eors r3, r6
	eors r2, r7
	add r4, sp, #0
	ldrb r5, [r4, #20]
	add r5, r12
	str r2, [sp, #88]
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #116]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #4]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r2, r4
	eors r1, r5
	eors r0, r6
	eors r3, r7
	add r4, sp, #0
	ldrb r5, [r4, #16]
	add r5, r12
	str r3, [sp, #92]
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #112]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	ldrb r5, [r4, #0]
	add r5, r8
	ldm r5, {r4, r5, r6, r7}
	eors r3, r4
	eors r2, r5
	eors r1, r6
	eors r0, r7
	add r4, sp, #0
	ldrb r5, [r4, #12]
	add r5, r12
	str r0, [sp, #112]
	ldm r5, {r0, r5, r6, r7}
	eors r3, r5
	eors r2, r6
	eors r1, r7
	ldr r5, [sp, #108]
	lsrs r6, r5, #25
	eors r3, r6
	lsls r5, r5, #7
	eors r0, r5
	ldrb r5, [r4, #8]
	add r5, r12
	mov r11, r1
	ldm r5, {r1, r5, r6, r7}
	eors r0, r5
	eors r3, r6
	eors r2, r7
	ldr r5, [sp, #104]
	lsrs r6, r5, #25
	eors r0, r6
	lsls r5, r5, #7
	eors r1, r5
	ldrb r5, [r4, #4]
	add r5, r12
	mov r10, r2
	ldm r5, {r2, r5, r6, r7}
	eors r1, r5
	eors r0, r6
	eors r3, r7
	ldr r5, [sp, #100]
	lsrs r6, r5, #25
	eors r1, r6
	lsls r5, r5, #7
	eors r2, r5
	ldrb r5, [r4, #0]
	add r5, r12
	mov r9, r3
	ldm r5, {r3, r5, r6, r7}
	eors r2, r5
	eors r1, r6
	eors r0, r7
	ldr r5, [sp, #96]
	lsrs r6, r5, #25
	eors r2, r6
	lsls r5, r5, #7
	eors r3, r5
	/* the digit at bit 0 of each word */
	adds r3, r3, r3
	adcs r2, r2
	adcs r1, r1
	add r4, sp, #32
	ldrb r5, [r4, #0]
	add r5, r12
	mov lr, r0
	ldm r5, {r0, r5, r6, r7}
	eors r3, r0
	eors r2, r5
	eors r1, r6
	ldrb r0, [r4, #4]
	add r0, r12
	str r3, [sp, #96]
	ldm r0, {r0, r3, r5, r6}
	eors r2, r0
	eors r1, r3
	eors r7, r5
	ldrb r0, [r4, #8]
	add r0, r12
	str r2, [sp, #100]
	ldm r0, {r0, r2, r3, r5}
	eors r1, r0
	eors r7, r2
	eors r6, r3
	ldrb r0, [r4, #12]
	add r0, r12
	str r1, [sp, #104]
	ldm r0, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	mov r0, lr
	adcs r0, r0
	eors r7, r0
	ldrb r0, [r4, #0]
	add r0, r8
	str r7, [sp, #108]
	ldm r0, {r0, r1, r2, r7}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	mov r0, r9
	adcs r0, r0
	eors r6, r0
	ldrb r0, [r4, #16]
	add r0, r12
	ldm r0, {r0, r1, r2, r4}
	eors r6, r0
	eors r5, r1
	eors r3, r2
	eors r7, r4
	add r0, sp, #36
	ldrb r1, [r0, #0]
	add r1, r8
	str r6, [sp, #116]
	ldm r1, {r1, r2, r4, r6}
	eors r5, r1
	eors r3, r2
	eors r7, r4
	mov r1, r10
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #16]
	add r1, r12
	ldm r1, {r0, r1, r2, r4}
	eors r5, r0
	eors r3, r1
	eors r7, r2
	eors r6, r4
	add r0, sp, #40
	ldrb r1, [r0, #0]
	add r1, r8
	str r5, [sp, #120]
	ldm r1, {r1, r2, r4, r5}
	eors r3, r1
	eors r7, r2
	eors r6, r4
	mov r1, r11
	adcs r1, r1
	eors r3, r1
	ldrb r1, [r0, #16]
	add r1, r12
	ldm r1, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r5, r4
	add r0, sp, #44
	ldrb r1, [r0, #0]
	add r1, r8
	mov r9, r3
	ldm r1, {r1, r2, r3, r4}
	eors r7, r1
	eors r6, r2
	eors r5, r3
	ldr r1, [sp, #112]
	adcs r1, r1
	eors r7, r1
	ldrb r1, [r0, #16]
	add r1, r12
	ldm r1, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	eors r4, r3
	add r0, sp, #48
	ldrb r1, [r0, #0]
	add r1, r8
	mov r12, r7
	ldm r1, {r1, r2, r3, r7}
	eors r6, r1
	eors r5, r2
	eors r4, r3
	ldr r1, [sp, #92]
	adcs r1, r1
	eors r6, r1
	ldrb r1, [r0, #4]
	add r1, r8
	mov r10, r6
	ldm r1, {r1, r2, r3, r6}
	eors r5, r1
	eors r4, r2
	eors r7, r3
	ldr r1, [sp, #88]
	adcs r1, r1
	eors r5, r1
	ldrb r1, [r0, #8]
	add r1, r8
	mov lr, r5
	ldm r1, {r1, r2, r3, r5}
	eors r4, r1
	eors r7, r2
	eors r6, r3
	ldr r1, [sp, #84]
	adcs r1, r1
	eors r4, r1
	ldrb r0, [r0, #12]
	add r0, r8
	ldm r0, {r0, r1, r2, r3}
	eors r7, r0
	eors r6, r1
	eors r5, r2
	ldr r0, [sp, #80]
	adcs r0, r0
	eors r7, r0
	ldr r0, [sp, #76]
	adcs r0, r0
	eors r6, r0
	ldr r0, [sp, #72]
	adcs r0, r0
	eors r5, r0
	ldr r0, [sp, #68]
	adcs r0, r0
	eors r3, r0
	/* reduce: shifts of 1-word blocks */
	lsrs r0, r3, #9
	mov r1, r12
	eors r0, r1
	lsls r1, r3, #1
	mov r2, lr
	eors r1, r2
	lsls r2, r3, #23
	mov r3, r9
	eors r2, r3
	lsrs r3, r5, #31
	eors r1, r3
	lsrs r3, r5, #9
	eors r2, r3
	lsls r3, r5, #1
	mov r12, r1
	mov r1, r10
	eors r3, r1
	lsls r1, r5, #23
	ldr r5, [sp, #120]
	eors r1, r5
	lsrs r5, r6, #31
	eors r3, r5
	lsrs r5, r6, #9
	eors r1, r5
	lsls r5, r6, #1
	eors r0, r5
	lsls r5, r6, #23
	ldr r6, [sp, #116]
	eors r5, r6
	lsrs r6, r7, #31
	eors r0, r6
	lsrs r6, r7, #9
	eors r5, r6
	lsls r6, r7, #1
	eors r2, r6
	lsls r6, r7, #23
	ldr r7, [sp, #108]
	eors r6, r7
	lsrs r7, r4, #31
	eors r2, r7
	lsrs r7, r4, #9
	eors r6, r7
	lsls r7, r4, #1
	eors r1, r7
	lsls r4, r4, #23
	ldr r7, [sp, #104]
	eors r4, r7
	ldr r7, [sp, #64]
	str r2, [r7, #24]
	mov r2, r12
	mov r12, r0
	lsrs r0, r2, #31
	eors r1, r0
	lsrs r0, r2, #9
	eors r4, r0
	lsls r0, r2, #1
	eors r5, r0
	lsls r0, r2, #23
	ldr r2, [sp, #100]
	eors r0, r2
	str r1, [r7, #20]
	lsrs r1, r3, #31
	eors r5, r1
	lsrs r1, r3, #9
	eors r0, r1
	lsls r1, r3, #1
	eors r6, r1
	lsls r1, r3, #23
	ldr r2, [sp, #96]
	eors r1, r2
	str r5, [r7, #16]
	mov r2, r12
	lsrs r3, r2, #9
	lsls r3, r3, #9
	eors r2, r3
	lsrs r5, r3, #31
	eors r6, r5
	lsrs r5, r3, #9
	eors r1, r5
	lsls r3, r3, #1
	eors r4, r3
	/* store the result */
	str r1, [r7, #0]
	adds r7, #4
	stm r7!, {r0, r4, r6}
	str r2, [r7, #12]
	/* leave */
	add sp, #124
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
	.size gf2_233_74_mul_prepared, . - gf2_233_74_mul_prepared

/*
 * void gf2_233_74_to_bytes(uint8_t s[GF2_233_74_BYTES], const gf2_233_74_t a);
 * s = a, most significant byte first. s may be a.
 * Bounds: s has 30 bytes; a has a degree under 233.
 * wordwise: a loop.
 * 202 cycles by static count, 32 bytes of stack.
 * Registers: it takes s in r0 and a in r1. It may change r0-r3 and r12.
 */
	.section .text.gf2_233_74_to_bytes,"ax",%progbits
	.balign 2
	.global gf2_233_74_to_bytes
	.type gf2_233_74_to_bytes, %function
	.thumb_func
gf2_233_74_to_bytes:
	.cfi_startproc
	sub sp, #32
	/* s may be a, so work from a copy */
	.cfi_def_cfa_offset 32
	add r2, sp, #0
	movs r3, #8
	mov r12, r0
.Lto_bytes.copy1:
	ldm r1!, {r0}
	stm r2!, {r0}
	subs r3, #1
	bne .Lto_bytes.copy1
	ldr r0, [sp, #28]
	mov r1, r12
	strb r0, [r1, #1]
	lsrs r0, r0, #8
	strb r0, [r1, #0]
	add r2, sp, #24
	mov r0, r1
	movs r3, #7
	adds r0, #2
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
	add sp, #32
	.cfi_def_cfa_offset 0
	bx lr
	.cfi_endproc
	.size gf2_233_74_to_bytes, . - gf2_233_74_to_bytes

/*
 * int gf2_233_74_from_bytes(gf2_233_74_t r, const uint8_t s[GF2_233_74_BYTES]);
 * r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s.
 * Bounds: s has 30 bytes; r has a degree under 233.
 * wordwise: a loop.
 * 246 cycles by static count, 40 bytes of stack.
 * Registers: it takes r in r0 and s in r1. It may change r0-r3 and r12.
 */
	.section .text.gf2_233_74_from_bytes,"ax",%progbits
	.balign 2
	.global gf2_233_74_from_bytes
	.type gf2_233_74_from_bytes, %function
	.thumb_func
gf2_233_74_from_bytes:
	.cfi_startproc
	push {r4}
	.cfi_def_cfa_offset 4
	.cfi_offset 4, -4
	sub sp, #36
	/* r may be s, so gather the words in the frame */
	.cfi_def_cfa_offset 40
	ldrb r2, [r1, #1]
	ldrb r3, [r1, #0]
	lsls r3, r3, #8
	eors r2, r3
	str r2, [sp, #28]
	lsrs r2, r2, #9
	lsls r2, r2, #9
	negs r2, r2
	asrs r2, r2, #31
	mov r12, r2
	add r2, sp, #24
	movs r3, #7
	str r0, [sp, #32]
	adds r1, #2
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
	ldr r0, [sp, #32]
	movs r3, #8
.Lfrom_bytes.store2:
	ldm r2!, {r4}
	ands r4, r1
	stm r0!, {r4}
	subs r3, #1
	bne .Lfrom_bytes.store2
	mov r0, r1
	adds r0, #1
	/* leave */
	add sp, #36
	.cfi_def_cfa_offset 4
	pop {r4}
	.cfi_def_cfa_offset 0
	.cfi_same_value 4
	bx lr
	.cfi_endproc
	.size gf2_233_74_from_bytes, . - gf2_233_74_from_bytes

/*
 * int gf2_233_74_equal(const gf2_233_74_t a, const gf2_233_74_t b);
 * returns 1 if a = b, else 0.
 * Bounds: a and b have a degree under 233.
 * wordwise: a loop.
 * 88 cycles by static count, 8 bytes of stack.
 * Registers: it takes a in r0 and b in r1. It may change r0-r3.
 */
	.section .text.gf2_233_74_equal,"ax",%progbits
	.balign 2
	.global gf2_233_74_equal
	.type gf2_233_74_equal, %function
	.thumb_func
gf2_233_74_equal:
	.cfi_startproc
	push {r4, r5}
	.cfi_def_cfa_offset 8
	.cfi_offset 4, -8
	.cfi_offset 5, -4
	movs r2, #0
	movs r3, #8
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
	.size gf2_233_74_equal, . - gf2_233_74_equal

/*
 * void gf2_233_74_select(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b, int pick);
 * r = a if pick is 0, else b. r may be a or b.
 * Bounds: pick has any value; r, a and b have a degree under 233.
 * loops: a few words in each round.
 * 104 cycles by static count, 20 bytes of stack.
 * Registers: it takes r in r0, a in r1, b in r2 and pick in r3. It may change r0-r3, r12 and lr.
 */
	.section .text.gf2_233_74_select,"ax",%progbits
	.balign 2
	.global gf2_233_74_select
	.type gf2_233_74_select, %function
	.thumb_func
gf2_233_74_select:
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
	.size gf2_233_74_select, . - gf2_233_74_select

#endif
