/*
 * The elliptic curve K-163: y^2 + xy = x^3 + ax^2 + b over GF(2^163).
 * K-163: its order has 163 bits, which is too weak for new designs.
 * NIST has deprecated binary curves (SP 800-186): use them where a protocol or its peers demand it.
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen K-163 --target thumb
 *
 * Constant time: the instructions run depend on no secret, but for whether it is refused and how many nonces RFC 6979
 * passes over. A compiler can undo that: `ecckit verify` checks it with its own. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 2032 bytes of stack at most, and otherwise up to 2328.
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
 * void k163_support_sha256_compress(uint8_t *chain, const uint8_t *block);
 * chain = SHA-256's compression of chain and block.
 * Bounds: chain has 32 bytes and block 64, both big-endian.
 * Registers: it takes chain in r0 and block in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.k163_support_sha256_compress,"ax",%progbits
	.balign 4
	.global k163_support_sha256_compress
	.type k163_support_sha256_compress, %function
	.thumb_func
k163_support_sha256_compress:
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
	push {r4}
	.cfi_def_cfa_offset 24
	.cfi_offset 8, -24
	sub sp, #164
	/* the block starts the schedule, and the chaining value the variables a to h */
	.cfi_def_cfa_offset 188
	add r2, sp, #64
	movs r3, #16
	str r0, [sp, #160]
.Lsha256_compress.block1:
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
	stm r2!, {r0}
	adds r1, #4
	subs r3, #1
	bne .Lsha256_compress.block1
	ldr r0, [sp, #160]
	add r2, sp, #32
	movs r3, #8
.Lsha256_compress.chain2:
	ldrb r1, [r0, #3]
	ldrb r4, [r0, #2]
	lsls r4, r4, #8
	eors r1, r4
	ldrb r4, [r0, #1]
	lsls r4, r4, #16
	eors r1, r4
	ldrb r4, [r0, #0]
	lsls r4, r4, #24
	eors r1, r4
	stm r2!, {r1}
	adds r0, #4
	subs r3, #1
	bne .Lsha256_compress.chain2
	ldr r0, .Lsha256_compress.literal0_0
	mov lr, r0
	movs r1, #6
	mov r8, r1
	movs r1, #8
.Lsha256_compress.group8:
	/* 8 rounds, each of which moves the window of a to h one item down */
	add r2, sp, #32
	add r0, sp, #64
	mov r12, r0
	movs r3, #8
.Lsha256_compress.round3:
	mov r0, lr
	ldr r4, [r0, #0]
	mov r5, r12
	ldr r6, [r5, #0]
	adds r4, r4, r6
	adds r0, #4
	mov lr, r0
	adds r5, #4
	mov r12, r5
	ldr r0, [r2, #16]
	lsrs r5, r0, #6
	lsls r6, r0, #26
	orrs r5, r6
	lsrs r6, r0, #11
	lsls r7, r0, #21
	orrs r6, r7
	eors r5, r6
	lsrs r6, r0, #25
	lsls r7, r0, #7
	orrs r6, r7
	eors r5, r6
	adds r4, r4, r5
	adds r2, #20
	ldm r2!, {r5, r6}
	eors r5, r6
	ands r5, r0
	eors r5, r6
	adds r0, r4, r5
	ldr r4, [r2, #0]
	adds r0, r0, r4
	subs r2, #28
	ldr r4, [r2, #12]
	adds r4, r4, r0
	str r4, [r2, #12]
	ldr r4, [r2, #0]
	lsrs r5, r4, #2
	lsls r6, r4, #30
	orrs r5, r6
	lsrs r6, r4, #13
	lsls r7, r4, #19
	orrs r6, r7
	eors r5, r6
	lsrs r6, r4, #22
	lsls r7, r4, #10
	orrs r6, r7
	eors r5, r6
	adds r0, r0, r5
	ldr r5, [r2, #4]
	eors r4, r5
	ldr r6, [r2, #8]
	eors r6, r5
	ands r4, r6
	eors r4, r5
	adds r0, r0, r4
	subs r2, #4
	str r0, [r2, #0]
	subs r3, #1
	bne .Lsha256_compress.round3
	add r2, sp, #32
	add r3, sp, #0
	movs r0, #2
.Lsha256_compress.copy4:
	ldm r3!, {r4}
	ldm r3!, {r5, r6, r7}
	stm r2!, {r4, r5, r6, r7}
	subs r0, #1
	bne .Lsha256_compress.copy4
	/* the next 8 words of the schedule, as long as any will be needed */
	mov r0, r8
	cmp r0, #0
	beq .Lsha256_compress.more5
	subs r0, r0, #1
	mov r8, r0
	add r2, sp, #64
	movs r3, #8
.Lsha256_compress.extend6:
	ldm r2!, {r0, r4}
	lsrs r5, r4, #7
	lsls r6, r4, #25
	orrs r5, r6
	lsrs r6, r4, #18
	lsls r7, r4, #14
	orrs r6, r7
	eors r5, r6
	lsrs r4, r4, #3
	eors r5, r4
	adds r0, r0, r5
	ldr r4, [r2, #28]
	adds r0, r0, r4
	ldr r4, [r2, #48]
	lsrs r5, r4, #17
	lsls r6, r4, #15
	orrs r5, r6
	lsrs r6, r4, #19
	lsls r7, r4, #13
	orrs r6, r7
	eors r5, r6
	lsrs r4, r4, #10
	eors r5, r4
	adds r0, r0, r5
	str r0, [r2, #56]
	subs r2, #4
	subs r3, #1
	bne .Lsha256_compress.extend6
.Lsha256_compress.more5:
	add r2, sp, #64
	add r3, sp, #96
	movs r0, #4
.Lsha256_compress.copy7:
	ldm r3!, {r4}
	ldm r3!, {r5, r6, r7}
	stm r2!, {r4, r5, r6, r7}
	subs r0, #1
	bne .Lsha256_compress.copy7
	subs r1, #1
	bne .Lsha256_compress.group8
	/* add a to h to the chaining value */
	ldr r0, [sp, #160]
	add r2, sp, #32
	movs r3, #8
.Lsha256_compress.store9:
	ldrb r1, [r0, #3]
	ldrb r4, [r0, #2]
	lsls r4, r4, #8
	eors r1, r4
	ldrb r4, [r0, #1]
	lsls r4, r4, #16
	eors r1, r4
	ldrb r4, [r0, #0]
	lsls r4, r4, #24
	eors r1, r4
	ldm r2!, {r4}
	adds r1, r1, r4
	strb r1, [r0, #3]
	lsrs r1, r1, #8
	strb r1, [r0, #2]
	lsrs r1, r1, #8
	strb r1, [r0, #1]
	lsrs r1, r1, #8
	strb r1, [r0, #0]
	adds r0, #4
	subs r3, #1
	bne .Lsha256_compress.store9
	/* leave */
	add sp, #164
	.cfi_def_cfa_offset 24
	pop {r4}
	.cfi_def_cfa_offset 20
	.cfi_register 8, 4
	mov r8, r4
	.cfi_same_value 8
	pop {r4, r5, r6, r7, pc}
	.balign 4
.Lsha256_compress.literal0_0:
	.word k163_support_round_constants+0
	.cfi_endproc
	.size k163_support_sha256_compress, . - k163_support_sha256_compress

/*
 * The fractions of the cube roots of the first primes.
 */
	.section .rodata.k163_support_round_constants,"a",%progbits
	.balign 4
	.type k163_support_round_constants, %object
k163_support_round_constants:
	.byte 0x98,0x2f,0x8a,0x42,0x91,0x44,0x37,0x71,0xcf,0xfb,0xc0,0xb5,0xa5,0xdb,0xb5,0xe9
	.byte 0x5b,0xc2,0x56,0x39,0xf1,0x11,0xf1,0x59,0xa4,0x82,0x3f,0x92,0xd5,0x5e,0x1c,0xab
	.byte 0x98,0xaa,0x07,0xd8,0x01,0x5b,0x83,0x12,0xbe,0x85,0x31,0x24,0xc3,0x7d,0x0c,0x55
	.byte 0x74,0x5d,0xbe,0x72,0xfe,0xb1,0xde,0x80,0xa7,0x06,0xdc,0x9b,0x74,0xf1,0x9b,0xc1
	.byte 0xc1,0x69,0x9b,0xe4,0x86,0x47,0xbe,0xef,0xc6,0x9d,0xc1,0x0f,0xcc,0xa1,0x0c,0x24
	.byte 0x6f,0x2c,0xe9,0x2d,0xaa,0x84,0x74,0x4a,0xdc,0xa9,0xb0,0x5c,0xda,0x88,0xf9,0x76
	.byte 0x52,0x51,0x3e,0x98,0x6d,0xc6,0x31,0xa8,0xc8,0x27,0x03,0xb0,0xc7,0x7f,0x59,0xbf
	.byte 0xf3,0x0b,0xe0,0xc6,0x47,0x91,0xa7,0xd5,0x51,0x63,0xca,0x06,0x67,0x29,0x29,0x14
	.byte 0x85,0x0a,0xb7,0x27,0x38,0x21,0x1b,0x2e,0xfc,0x6d,0x2c,0x4d,0x13,0x0d,0x38,0x53
	.byte 0x54,0x73,0x0a,0x65,0xbb,0x0a,0x6a,0x76,0x2e,0xc9,0xc2,0x81,0x85,0x2c,0x72,0x92
	.byte 0xa1,0xe8,0xbf,0xa2,0x4b,0x66,0x1a,0xa8,0x70,0x8b,0x4b,0xc2,0xa3,0x51,0x6c,0xc7
	.byte 0x19,0xe8,0x92,0xd1,0x24,0x06,0x99,0xd6,0x85,0x35,0x0e,0xf4,0x70,0xa0,0x6a,0x10
	.byte 0x16,0xc1,0xa4,0x19,0x08,0x6c,0x37,0x1e,0x4c,0x77,0x48,0x27,0xb5,0xbc,0xb0,0x34
	.byte 0xb3,0x0c,0x1c,0x39,0x4a,0xaa,0xd8,0x4e,0x4f,0xca,0x9c,0x5b,0xf3,0x6f,0x2e,0x68
	.byte 0xee,0x82,0x8f,0x74,0x6f,0x63,0xa5,0x78,0x14,0x78,0xc8,0x84,0x08,0x02,0xc7,0x8c
	.byte 0xfa,0xff,0xbe,0x90,0xeb,0x6c,0x50,0xa4,0xf7,0xa3,0xf9,0xbe,0xf2,0x78,0x71,0xc6
	.size k163_support_round_constants, . - k163_support_round_constants

/*
 * void k163_support_mul_kernel(uint32_t *r, const uint32_t *a, const uint32_t *b);
 * Registers: it takes r in r0, a in r1 and b in r2. It may change r0-r3, r12 and lr.
 */
	.section .text.k163_support_mul_kernel,"ax",%progbits
	.balign 4
	.global k163_support_mul_kernel
	.type k163_support_mul_kernel, %function
	.thumb_func
k163_support_mul_kernel:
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
	sub sp, #108
	/* make up for the padding of the last word */
	.cfi_def_cfa_offset 144
	movs r3, #0
	mov r12, r3
	add r3, sp, #0
	movs r4, #3
	mov lr, r4
	str r0, [sp, #72]
	mov r8, r2
.Lmul_kernel.scale1:
	ldm r1!, {r0, r2}
	mov r4, r12
	uxth r5, r0
	lsrs r0, r0, #16
	movs r6, #1
	lsls r6, r6, #8
	muls r5, r6, r5
	muls r0, r6, r0
	lsls r7, r5, #16
	lsrs r5, r5, #16
	adds r0, r0, r5
	adds r4, r4, r7
	movs r5, #0
	adcs r0, r5
	uxth r7, r2
	lsrs r2, r2, #16
	muls r7, r6, r7
	muls r2, r6, r2
	lsls r6, r7, #16
	lsrs r7, r7, #16
	adds r2, r2, r7
	adds r0, r0, r6
	adcs r2, r5
	mov r12, r2
	stm r3!, {r4}
	stm r3!, {r0}
	mov r0, lr
	subs r0, #1
	mov lr, r0
	bne .Lmul_kernel.scale1
	/* T = a * b, a row at a time */
	add r3, sp, #24
	movs r0, #3
.Lmul_kernel.clear2:
	movs r1, #0
	stm r3!, {r1}
	stm r3!, {r1}
	subs r0, #1
	bne .Lmul_kernel.clear2
	add r3, sp, #24
	str r3, [sp, #76]
	mov r0, r8
	str r0, [sp, #80]
	movs r2, #3
	str r2, [sp, #84]
.Lmul_kernel.rows4:
	ldr r0, [sp, #80]
	ldm r0!, {r1, r2}
	str r0, [sp, #80]
	movs r0, #0
	mov r8, r0
	movs r3, #0
	mov r9, r3
	ldr r3, [sp, #76]
	add r0, sp, #0
	movs r4, #3
	mov r10, r4
	mov r11, r1
	str r2, [sp, #88]
.Lmul_kernel.row3:
	ldm r0!, {r1, r2}
	ldm r3!, {r4, r5}
	mov r6, r8
	mov r7, r9
	str r5, [sp, #92]
	uxth r5, r1
	str r4, [sp, #96]
	lsrs r4, r1, #16
	str r1, [sp, #100]
	mov r1, r11
	mov lr, r2
	uxth r2, r1
	lsrs r1, r1, #16
	mov r12, r7
	mov r7, r5
	muls r7, r2, r7
	muls r5, r1, r5
	muls r2, r4, r2
	muls r4, r1, r4
	lsls r1, r5, #16
	lsrs r5, r5, #16
	adds r1, r7, r1
	adcs r4, r5
	lsls r5, r2, #16
	lsrs r2, r2, #16
	adds r1, r1, r5
	adcs r4, r2
	adds r1, r6, r1
	movs r2, #0
	adcs r4, r2
	mov r5, r12
	adds r4, r4, r5
	movs r5, #0
	adcs r5, r5
	mov r6, lr
	uxth r7, r6
	lsrs r2, r6, #16
	str r1, [sp, #104]
	mov r1, r11
	uxth r6, r1
	lsrs r1, r1, #16
	mov r12, r5
	mov r5, r7
	muls r5, r6, r5
	muls r7, r1, r7
	muls r6, r2, r6
	muls r2, r1, r2
	lsls r1, r7, #16
	lsrs r7, r7, #16
	adds r1, r5, r1
	adcs r2, r7
	lsls r5, r6, #16
	lsrs r6, r6, #16
	adds r1, r1, r5
	adcs r2, r6
	adds r1, r4, r1
	mov r4, r12
	adcs r2, r4
	ldr r4, [sp, #100]
	uxth r5, r4
	lsrs r4, r4, #16
	ldr r6, [sp, #88]
	uxth r7, r6
	lsrs r6, r6, #16
	mov r12, r2
	mov r2, r5
	muls r2, r7, r2
	muls r5, r6, r5
	muls r7, r4, r7
	muls r4, r6, r4
	lsls r6, r5, #16
	lsrs r5, r5, #16
	adds r2, r2, r6
	adcs r4, r5
	lsls r5, r7, #16
	lsrs r6, r7, #16
	adds r2, r2, r5
	adcs r4, r6
	adds r1, r1, r2
	mov r2, r12
	adcs r4, r2
	movs r2, #0
	adcs r2, r2
	mov r5, lr
	uxth r6, r5
	lsrs r5, r5, #16
	ldr r7, [sp, #88]
	mov lr, r1
	uxth r1, r7
	lsrs r7, r7, #16
	mov r12, r2
	mov r2, r6
	muls r2, r1, r2
	muls r6, r7, r6
	muls r1, r5, r1
	muls r5, r7, r5
	lsls r7, r6, #16
	lsrs r6, r6, #16
	adds r2, r2, r7
	adcs r5, r6
	lsls r6, r1, #16
	lsrs r1, r1, #16
	adds r2, r2, r6
	adcs r5, r1
	adds r1, r4, r2
	mov r2, r12
	adcs r5, r2
	ldr r2, [sp, #104]
	ldr r4, [sp, #96]
	adds r2, r2, r4
	ldr r4, [sp, #92]
	mov r6, lr
	adcs r6, r4
	movs r4, #0
	adcs r1, r4
	mov r8, r1
	adcs r5, r4
	mov r9, r5
	subs r3, #8
	stm r3!, {r2, r6}
	mov r2, r10
	subs r2, #1
	mov r10, r2
	bne .Lmul_kernel.row3
	ldr r3, [sp, #76]
	adds r3, #24
	stm r3!, {r1, r5}
	subs r3, #24
	str r3, [sp, #76]
	ldr r0, [sp, #84]
	subs r0, #1
	str r0, [sp, #84]
	beq .Lmul_kernel.near404
	b .Lmul_kernel.rows4
.Lmul_kernel.near404:
	/* (T + q * p) / R, where each word of q clears the next of T */
	add r3, sp, #24
	mov r10, r3
	movs r0, #0
	mov r11, r0
	movs r1, #6
	str r1, [sp, #76]
.Lmul_kernel.clear6:
	mov r3, r10
	ldr r0, [r3, #0]
	ldr r1, .Lmul_kernel.literal0_0
	muls r0, r1, r0
	movs r1, #0
	mov r12, r1
	mov r9, r0
	ldr r0, .Lmul_kernel.literal0_1
	movs r2, #6
	mov lr, r2
.Lmul_kernel.row5:
	ldm r0!, {r1}
	ldr r2, [r3, #0]
	mov r4, r12
	uxth r5, r1
	lsrs r1, r1, #16
	mov r6, r9
	uxth r7, r6
	lsrs r6, r6, #16
	mov r8, r2
	mov r2, r5
	muls r2, r7, r2
	muls r5, r6, r5
	muls r7, r1, r7
	muls r1, r6, r1
	lsls r6, r5, #16
	lsrs r5, r5, #16
	adds r2, r2, r6
	adcs r1, r5
	lsls r5, r7, #16
	lsrs r6, r7, #16
	adds r2, r2, r5
	adcs r1, r6
	adds r2, r4, r2
	movs r4, #0
	adcs r1, r4
	mov r5, r8
	adds r2, r2, r5
	adcs r1, r4
	mov r12, r1
	stm r3!, {r2}
	mov r2, lr
	subs r2, #1
	mov lr, r2
	bne .Lmul_kernel.row5
	mov r3, r10
	ldr r0, [r3, #24]
	mov r2, r11
	movs r5, #0
	mvns r5, r5
	adds r2, r2, r5
	adcs r0, r1
	movs r1, #0
	adcs r1, r1
	mov r11, r1
	str r0, [r3, #24]
	adds r3, #4
	mov r10, r3
	ldr r0, [sp, #76]
	subs r0, #1
	str r0, [sp, #76]
	bne .Lmul_kernel.clear6
	ldr r0, [sp, #72]
	add r3, sp, #48
	movs r1, #3
	mov r12, r1
.Lmul_kernel.copy7:
	ldm r3!, {r1, r2}
	stm r0!, {r1, r2}
	mov r1, r12
	subs r1, #1
	mov r12, r1
	bne .Lmul_kernel.copy7
	/* take p, under a mask, while that is too long */
	ldr r0, [sp, #72]
	ldr r1, [r0, #20]
	lsls r1, r1, #28
	asrs r1, r1, #31
	movs r2, #0
	mov r12, r2
	ldr r3, .Lmul_kernel.literal0_1
	movs r4, #3
	mov lr, r4
	mov r8, r1
.Lmul_kernel.subtract8:
	ldm r0!, {r1, r2}
	ldm r3!, {r4, r5}
	mov r6, r8
	ands r4, r6
	ands r5, r6
	mov r6, r12
	negs r6, r6
	sbcs r1, r4
	sbcs r2, r5
	sbcs r4, r4
	mov r12, r4
	subs r0, #8
	stm r0!, {r1, r2}
	mov r1, lr
	subs r1, #1
	mov lr, r1
	bne .Lmul_kernel.subtract8
	/* leave */
	add sp, #108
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
	.balign 4
.Lmul_kernel.literal0_0:
	.word 0x972ad6f1
.Lmul_kernel.literal0_1:
	.word k163_support_prime+0
	.cfi_endproc
	.size k163_support_mul_kernel, . - k163_support_mul_kernel

/*
 * p. Its lowest word is first.
 */
	.section .rodata.k163_support_prime,"a",%progbits
	.balign 4
	.type k163_support_prime, %object
k163_support_prime:
	.byte 0xef,0xa5,0xf8,0x99,0x0d,0xcc,0xe0,0xa2,0x08,0x01,0x02,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x04,0x00,0x00,0x00
	.size k163_support_prime, . - k163_support_prime

/*
 * void k163_support_inv_kernel(uint32_t *r, const uint32_t *a);
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.k163_support_inv_kernel,"ax",%progbits
	.balign 2
	.global k163_support_inv_kernel
	.type k163_support_inv_kernel, %function
	.thumb_func
k163_support_inv_kernel:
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
	bl k163_support_division_steps
	ldr r0, [sp, #0]
	bl k163_support_last_product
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
	.size k163_support_inv_kernel, . - k163_support_inv_kernel

/*
 * r = 2^135 / a mod p, or 0 if a is 0, with both as plain numbers.
 * Bounds: each has at most as many bits as p.
 * Registers: it takes r in r0 and a in r1. It may change r0-r12 and lr.
 */
	.section .text.k163_support_division_steps,"ax",%progbits
	.balign 4
	.type k163_support_division_steps, %function
	.thumb_func
k163_support_division_steps:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #244
	/* f = p, g = a, d = 0, and e has its first value */
	.cfi_def_cfa_offset 248
	str r0, [sp, #216]
	bl k163_support_freeze
	ldr r2, .Ldivision_steps.literal0_0
	add r0, sp, #0
	add r3, sp, #96
	movs r1, #12
.Ldivision_steps.load1:
	ldm r2!, {r4, r5}
	stm r0!, {r4}
	movs r4, #0
	stm r3!, {r4}
	stm r3!, {r5}
	adds r0, #4
	subs r1, #1
	bne .Ldivision_steps.load1
	ldr r0, [sp, #216]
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
	add r1, sp, #168
	str r1, [sp, #220]
	movs r2, #0
	mvns r2, r2
	str r2, [sp, #224]
	movs r3, #26
	str r3, [sp, #228]
	movs r5, #11
	str r5, [sp, #232]
	movs r6, #2
	str r6, [sp, #236]
	movs r7, #26
	str r7, [sp, #240]
.Ldivision_steps.stage8:
	/* the lowest bits of f and g decide 15 steps, as a matrix */
	ldr r4, [sp, #0]
	ldr r3, [sp, #4]
	ldr r0, [sp, #224]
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
	str r0, [sp, #224]
	lsls r0, r2, #16
	asrs r0, r0, #16
	subs r2, r2, r0
	asrs r2, r2, #16
	lsls r3, r1, #16
	asrs r3, r3, #16
	subs r1, r1, r3
	asrs r1, r1, #16
	str r0, [sp, #192]
	str r2, [sp, #196]
	str r3, [sp, #204]
	str r1, [sp, #208]
	/* apply it to f and g, and to d and e */
	add r0, sp, #0
	add r1, sp, #192
	ldr r2, [sp, #232]
	bl k163_support_update
	ldr r2, [sp, #236]
	cmp r2, #12
	beq .Ldivision_steps.exact2
	ldr r0, [sp, #220]
	add r1, sp, #192
	bl k163_support_update
.Ldivision_steps.exact2:
	ldr r2, [sp, #236]
	cmp r2, #12
	bne .Ldivision_steps.modular3
	add r0, sp, #96
	add r1, sp, #192
	bl k163_support_update_2
.Ldivision_steps.modular3:
	/* move the windows */
	ldr r2, [sp, #236]
	cmp r2, #12
	beq .Ldivision_steps.growing4
	cmp r2, #11
	beq .Ldivision_steps.widen5
	ldr r0, [sp, #220]
	subs r0, #8
	str r0, [sp, #220]
.Ldivision_steps.widen5:
	ldr r2, [sp, #236]
	adds r2, r2, #1
	str r2, [sp, #236]
.Ldivision_steps.growing4:
	ldr r0, [sp, #228]
	ldr r2, [sp, #232]
	cmp r0, r2
	bne .Ldivision_steps.ending6
	cmp r2, #2
	beq .Ldivision_steps.narrow7
	subs r2, r2, #1
	str r2, [sp, #232]
.Ldivision_steps.narrow7:
.Ldivision_steps.ending6:
	ldr r0, [sp, #228]
	subs r0, r0, #1
	str r0, [sp, #228]
	ldr r0, [sp, #240]
	subs r0, #1
	str r0, [sp, #240]
	beq .Ldivision_steps.near884
	b .Ldivision_steps.stage8
.Ldivision_steps.near884:
	/* f is 1 or -1, and the inverse is f * d / 2^15 */
	ldr r0, [sp, #0]
	lsls r0, r0, #30
	asrs r0, r0, #31
	movs r1, #1
	orrs r0, r1
	str r0, [sp, #192]
	movs r3, #0
	str r3, [sp, #196]
	str r3, [sp, #200]
	str r3, [sp, #204]
	str r3, [sp, #208]
	add r0, sp, #96
	add r1, sp, #192
	bl k163_support_update_2
	ldr r0, [sp, #184]
	asrs r0, r0, #31
	lsls r0, r0, #17
	lsrs r0, r0, #17
	ldr r1, [sp, #96]
	ldr r2, [sp, #104]
	lsls r2, r2, #15
	ldr r3, [sp, #112]
	lsls r4, r3, #30
	orrs r1, r2
	orrs r1, r4
	lsrs r2, r3, #2
	ldr r3, [sp, #120]
	lsls r3, r3, #13
	ldr r4, [sp, #128]
	lsls r5, r4, #28
	orrs r2, r3
	orrs r2, r5
	ldr r3, [sp, #216]
	stm r3!, {r1, r2}
	lsrs r1, r4, #4
	ldr r2, [sp, #136]
	lsls r2, r2, #11
	ldr r4, [sp, #144]
	lsls r5, r4, #26
	orrs r1, r2
	orrs r1, r5
	lsrs r2, r4, #6
	ldr r4, [sp, #152]
	lsls r4, r4, #9
	ldr r5, [sp, #160]
	lsls r6, r5, #24
	orrs r2, r4
	orrs r2, r6
	stm r3!, {r1, r2}
	lsrs r1, r5, #8
	ldr r2, [sp, #168]
	lsls r2, r2, #7
	ldr r4, [sp, #176]
	lsls r5, r4, #22
	orrs r1, r2
	b .Ldivision_steps.past0
	.balign 4
.Ldivision_steps.literal0_0:
	.word k163_support_first_limbs+0
.Ldivision_steps.literal0_1:
	.word 0xffff0000
.Ldivision_steps.past0:
	orrs r1, r5
	lsrs r2, r4, #10
	ldr r4, [sp, #184]
	lsls r4, r4, #17
	lsrs r4, r4, #17
	lsls r4, r4, #5
	lsls r5, r0, #20
	orrs r2, r4
	orrs r2, r5
	stm r3!, {r1, r2}
	lsrs r1, r0, #12
	lsls r2, r0, #3
	lsls r0, r0, #18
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
	movs r1, #3
	subs r0, #24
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
	ldr r0, [sp, #216]
	ldr r1, [r0, #20]
	lsls r1, r1, #28
	asrs r1, r1, #31
	movs r3, #0
	ldr r2, .Ldivision_steps.literal1_0
	mov r8, r1
	movs r1, #3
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
	add sp, #244
	.cfi_def_cfa_offset 4
	pop {pc}
	.balign 4
.Ldivision_steps.literal1_0:
	.word k163_support_prime+0
	.cfi_endproc
	.size k163_support_division_steps, . - k163_support_division_steps

/*
 * r = a mod p. r may be a.
 * Bounds: a is under 2p, and r under p.
 * Registers: it takes r in r0 and a in r1. It may change r0-r3, r12 and lr.
 */
	.section .text.k163_support_freeze,"ax",%progbits
	.balign 4
	.type k163_support_freeze, %function
	.thumb_func
k163_support_freeze:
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
	movs r3, #0
	str r0, [sp, #0]
	ldr r2, .Lfreeze.literal0_0
	movs r4, #3
.Lfreeze.subtract1:
	ldm r1!, {r5, r6}
	mov lr, r6
	ldm r2!, {r6, r7}
	mov r12, r7
	negs r7, r3
	sbcs r5, r6
	mov r6, r12
	mov r7, lr
	sbcs r7, r6
	sbcs r3, r3
	stm r0!, {r5, r7}
	subs r4, #1
	bne .Lfreeze.subtract1
	/* add p, under a mask, while that is negative */
	mov r4, r3
	mov r0, r4
	movs r3, #0
	str r0, [sp, #4]
	ldr r0, [sp, #0]
	ldr r2, .Lfreeze.literal0_0
	movs r1, #3
.Lfreeze.add2:
	ldm r0!, {r5, r6}
	mov lr, r6
	ldm r2!, {r6, r7}
	mov r12, r5
	ldr r5, [sp, #4]
	ands r6, r5
	ands r7, r5
	movs r5, #0
	mvns r5, r5
	adds r5, r3, r5
	mov r5, r12
	adcs r6, r5
	mov r5, lr
	adcs r7, r5
	movs r3, #0
	adcs r3, r3
	subs r0, #8
	stm r0!, {r6, r7}
	subs r1, #1
	bne .Lfreeze.add2
	adds r4, r4, r3
	/* leave */
	add sp, #8
	.cfi_def_cfa_offset 20
	pop {r4, r5, r6, r7, pc}
	.balign 4
.Lfreeze.literal0_0:
	.word k163_support_prime+0
	.cfi_endproc
	.size k163_support_freeze, . - k163_support_freeze

/*
 * (x, y) = (matrix * (x, y)) / 2^15, where pair has the limbs of x and y in turn. Given only the lower part of
 * each number, it gets all but the top of that part right.
 * Bounds: each number has rounds + 1 limbs of 15 bits, the last one signed, and the sizes of a row add up to at
 * most 2^15.
 * Registers: it takes pair in r0, matrix in r1 and rounds in r2. It may change r0-r8, r12 and lr.
 */
	.section .text.k163_support_update,"ax",%progbits
	.balign 2
	.type k163_support_update, %function
	.thumb_func
k163_support_update:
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
	.size k163_support_update, . - k163_support_update

/*
 * (x, y) = (matrix * (x, y) + m * p) / 2^15, where pair has the limbs of x and y in turn. Each m is under 2^15,
 * and makes its division exact.
 * Bounds: each number has 12 limbs of 15 bits, the last one signed, and the sizes of a row add up to at most
 * 2^15.
 * Registers: it takes pair in r0 and matrix in r1. It may change r0-r12 and lr.
 */
	.section .text.k163_support_update_2,"ax",%progbits
	.balign 4
	.type k163_support_update_2, %function
	.thumb_func
k163_support_update_2:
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
	movs r4, #11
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
	.word 0x56f1
.Lupdate_2.literal0_1:
	.word 0x25ef
.Lupdate_2.literal0_2:
	.word k163_support_prime_limbs+0
	.cfi_endproc
	.size k163_support_update_2, . - k163_support_update_2

/*
 * p without its lowest limb, in limbs of 15 bits.
 */
	.section .rodata.k163_support_prime_limbs,"a",%progbits
	.balign 4
	.type k163_support_prime_limbs, %object
k163_support_prime_limbs:
	.byte 0xf1,0x33,0x00,0x00,0x36,0x30,0x00,0x00,0x06,0x17,0x00,0x00,0x8a,0x10,0x00,0x00
	.byte 0x40,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x10,0x00,0x00,0x00,0x00,0x00,0x00
	.size k163_support_prime_limbs, . - k163_support_prime_limbs

/*
 * p and the first value of e in the inversion, in alternating limbs of 15 bits.
 */
	.section .rodata.k163_support_first_limbs,"a",%progbits
	.balign 4
	.type k163_support_first_limbs, %object
k163_support_first_limbs:
	.byte 0xef,0x25,0x00,0x00,0x00,0x00,0x00,0x00,0xf1,0x33,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x36,0x30,0x00,0x00,0x00,0x00,0x00,0x00,0x06,0x17,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x8a,0x10,0x00,0x00,0x00,0x00,0x00,0x00,0x40,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x10,0x00,0x00,0x01,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.size k163_support_first_limbs, . - k163_support_first_limbs

/*
 * r = r * the constant that makes it the inverse.
 * Bounds: r is an element.
 * Registers: it takes r in r0. It may change r0-r3, r12 and lr.
 */
	.section .text.k163_support_last_product,"ax",%progbits
	.balign 4
	.type k163_support_last_product, %function
	.thumb_func
k163_support_last_product:
	.cfi_startproc
	push {lr}
	.cfi_def_cfa_offset 4
	.cfi_offset 14, -4
	sub sp, #24
	/* make up for the first value of e */
	.cfi_def_cfa_offset 28
	ldr r1, .Llast_product.literal0_0
	str r1, [sp, #0]
	ldr r1, .Llast_product.literal0_1
	str r1, [sp, #4]
	ldr r1, .Llast_product.literal0_2
	str r1, [sp, #8]
	ldr r1, .Llast_product.literal0_3
	str r1, [sp, #12]
	ldr r1, .Llast_product.literal0_4
	str r1, [sp, #16]
	movs r1, #3
	str r1, [sp, #20]
	mov r1, r0
	add r2, sp, #0
	bl k163_support_mul_kernel
	/* leave */
	add sp, #24
	.cfi_def_cfa_offset 4
	pop {pc}
	.balign 4
.Llast_product.literal0_0:
	.word 0x79fc1deb
.Llast_product.literal0_1:
	.word 0xe186cfbe
.Llast_product.literal0_2:
	.word 0xea0c3fca
.Llast_product.literal0_3:
	.word 0x41a2d469
.Llast_product.literal0_4:
	.word 0x9172e33c
	.cfi_endproc
	.size k163_support_last_product, . - k163_support_last_product

#endif
