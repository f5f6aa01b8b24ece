/*
 * Arithmetic in GF(2^128), modulo f =
 *   x^128 + x^7 + x^2 + x + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the msp430g2553. To write it again, add --out DIR to:
 *   ecckit gen 'x^128+x^7+x^2+x+1' --target msp430 --mcu msp430g2553 --only update
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__MSP430__)
#if defined(__AVR__)
#error "ghash: this code is for MSP430, and the compiler is for AVR. Run: ecckit gen 'x^128+x^7+x^2+x+1' --target avr --mcu PART --only update --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "ghash: this code is for MSP430, and the compiler is for Arm Cortex-M. Run: ecckit gen 'x^128+x^7+x^2+x+1' --target thumb --mcu PART --only update --out DIR"
#else
#error "ghash: this code is for MSP430, and the compiler is for another architecture. Run: ecckit gen 'x^128+x^7+x^2+x+1' --target c --only update --out DIR"
#endif
#elif defined(__MSPGCC__) || (defined(__GNUC__) && !defined(__clang__) && __GNUC__ * 100 + __GNUC_MINOR__ < 408)
#error "ghash: MSPGCC has another calling convention. Build with TI's msp430-elf-gcc or clang, or run: ecckit gen 'x^128+x^7+x^2+x+1' --target c --only update --out DIR"
#elif defined(__MSP430X_LARGE__)
#error "ghash: this code needs the small memory model, with 16-bit pointers and return addresses. Build without -mlarge, or run: ecckit gen 'x^128+x^7+x^2+x+1' --target c --only update --out DIR"
#elif defined(__MSP430X__) && !defined(GHASH_UNCACHED_FLASH)
#error "ghash: this code indexes constant tables by secrets, which the cache of a part with FRAM would leak. Define GHASH_UNCACHED_FLASH if the part has flash, or FRAM with no wait states, or else run: ecckit gen 'x^128+x^7+x^2+x+1' --target msp430 --mcu PART --only update --out DIR"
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
 * void ghash_mul(ghash_t r, const ghash_t a, const ghash_t b);
 * r = a * b mod f. r may be a or b.
 * Bounds: r, a and b have a degree under 128.
 * paired-comb: a comb in loops, with a 2-bit window; reduction by shifts of 2-word blocks.
 * 5355 cycles by static count, 126 bytes of stack.
 * Registers: it takes r in r12, a in r13 and b in r14. It may change sp and r11-r15.
 */
	.section .text.ghash_mul,"ax",@progbits
	.balign 2
	.global ghash_mul
	.type ghash_mul, @function
ghash_mul:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r5
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_offset 5, -4)
	push r6
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_offset 6, -6)
	push r7
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_offset 7, -8)
	push r8
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_offset 8, -10)
	push r9
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_offset 9, -12)
	push r10
	/* multiply into the frame */
	CFI(.cfi_def_cfa_offset 14)
	CFI(.cfi_offset 10, -14)
	push r12
	CFI(.cfi_def_cfa_offset 16)
	mov sp, r12
	sub #32, r12
	sub #32, sp
	CFI(.cfi_def_cfa_offset 48)
	call #ghash_product8
	/* reduce: shifts of 2-word blocks */
	mov 14(sp), r12
	mov 30(sp), r13
	xor r13, r12
	mov 12(sp), r14
	mov 28(sp), r15
	xor r15, r14
	mov r15, r11
	rla r11
	mov r13, r10
	rlc r10
	xor r15, r11
	xor r13, r10
	rla r11
	rlc r10
	mov #0, r9
	rlc r9
	mov r13, r8
	swpb r8
	mov.b r8, r8
	xor.b r15, r13
	xor r15, r13
	swpb r13
	mov.b r15, r15
	swpb r15
	rra r8
	rrc r13
	rrc r15
	xor r8, r9
	xor r13, r10
	xor r15, r11
	xor 16(sp), r9
	xor r10, r12
	xor r11, r14
	mov 32(sp), r13
	mov r12, 14(r13)
	mov 10(sp), r12
	mov 26(sp), r15
	xor r15, r12
	mov 8(sp), r11
	mov 24(sp), r10
	xor r10, r11
	mov r10, r8
	rla r8
	mov r15, r7
	rlc r7
	mov #0, r6
	rlc r6
	xor r10, r8
	xor r15, r7
	rla r8
	rlc r7
	rlc r6
	mov r15, r5
	swpb r5
	mov.b r5, r5
	xor.b r10, r15
	xor r10, r15
	swpb r15
	mov.b r10, r10
	swpb r10
	rra r5
	rrc r15
	rrc r10
	xor r5, r6
	xor r15, r7
	xor r10, r8
	xor r6, r14
	xor r7, r12
	xor r8, r11
	mov r14, 12(r13)
	mov r12, 10(r13)
	mov 6(sp), r12
	mov 22(sp), r14
	xor r14, r12
	mov 4(sp), r15
	mov 20(sp), r10
	xor r10, r15
	mov r10, r8
	rla r8
	mov r14, r7
	rlc r7
	mov #0, r6
	rlc r6
	xor r10, r8
	xor r14, r7
	rla r8
	rlc r7
	rlc r6
	mov r14, r5
	swpb r5
	mov.b r5, r5
	xor.b r10, r14
	xor r10, r14
	swpb r14
	mov.b r10, r10
	swpb r10
	rra r5
	rrc r14
	rrc r10
	xor r5, r6
	xor r14, r7
	xor r10, r8
	xor r6, r11
	xor r7, r12
	xor r8, r15
	mov r11, 8(r13)
	mov r12, 6(r13)
	mov 2(sp), r12
	mov 18(sp), r14
	xor r14, r12
	mov r9, r11
	xor @sp, r11
	mov r9, r10
	rla r10
	mov r14, r8
	rlc r8
	mov #0, r7
	rlc r7
	xor r9, r10
	xor r14, r8
	rla r10
	rlc r8
	rlc r7
	mov r14, r6
	swpb r6
	mov.b r6, r6
	xor.b r9, r14
	xor r9, r14
	swpb r14
	mov.b r9, r9
	swpb r9
	rra r6
	rrc r14
	rrc r9
	xor r6, r7
	xor r14, r8
	xor r9, r10
	xor r7, r15
	xor r8, r12
	xor r10, r11
	/* store the result */
	mov r11, 0(r13)
	mov r12, 2(r13)
	mov r15, 4(r13)
	/* leave */
	add #34, sp
	CFI(.cfi_def_cfa_offset 14)
	pop r10
	CFI(.cfi_def_cfa_offset 12)
	CFI(.cfi_same_value 10)
	pop r9
	CFI(.cfi_def_cfa_offset 10)
	CFI(.cfi_same_value 9)
	pop r8
	CFI(.cfi_def_cfa_offset 8)
	CFI(.cfi_same_value 8)
	pop r7
	CFI(.cfi_def_cfa_offset 6)
	CFI(.cfi_same_value 7)
	pop r6
	CFI(.cfi_def_cfa_offset 4)
	CFI(.cfi_same_value 6)
	pop r5
	CFI(.cfi_def_cfa_offset 2)
	CFI(.cfi_same_value 5)
	ret
	CFI(.cfi_endproc)
	.size ghash_mul, . - ghash_mul

/*
 * r = a * b. The frame holds the table.
 * Bounds: a and b have 8 words, and r twice as many.
 * Registers: it takes r in r12, a in r13 and b in r14. It may change sp and r7-r15.
 */
	.section .text.ghash_product8,"ax",@progbits
	.balign 2
	.type ghash_product8, @function
ghash_product8:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	/* the multiples of b, a column at a time */
	push r12
	CFI(.cfi_def_cfa_offset 4)
	mov #0, r12
	mov sp, r15
	sub #74, r15
	push r13
	CFI(.cfi_def_cfa_offset 6)
	mov #8, r13
	sub #72, sp
.Lproduct8.column1:
	CFI(.cfi_def_cfa_offset 78)
	mov @r14+, r11
	mov #0, 0(r15)
	mov r12, r10
	rla r10
	mov r11, r10
	rlc r10
	mov r10, 36(r15)
	xor r11, r10
	mov r10, 54(r15)
	mov r11, 18(r15)
	mov r11, r12
	add #2, r15
	sub #1, r13
	jne .Lproduct8.column1
	mov #0, 16(sp)
	mov r12, r13
	rla r13
	mov #0, r13
	rlc r13
	mov r13, 52(sp)
	mov r13, 70(sp)
	mov #0, 34(sp)
	mov #0, r12
	/* clear the product */
	mov 74(sp), r12
	mov #8, r15
.Lproduct8.copy2:
	mov #0, 0(r12)
	mov #0, 2(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.copy2
	/* add a row for each word of a */
	mov 72(sp), r13
	mov 74(sp), r12
	mov #4, r15
.Lproduct8.row3:
	mov @r13+, r14
	swpb r14
	mov.b r14, r14
	rra r14
	rra r14
	rra r14
	rra r14
	rra r14
	rra r14
	mov r14, r11
	rla r11
	rla r11
	rla r11
	add r14, r11
	rla r11
	add sp, r11
	mov @r13+, r14
	swpb r14
	mov.b r14, r14
	rra r14
	rra r14
	rra r14
	rra r14
	rra r14
	rra r14
	mov r14, r10
	rla r10
	rla r10
	rla r10
	add r14, r10
	rla r10
	add sp, r10
	mov @r11+, r14
	xor r14, 0(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 2(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 4(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 6(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 8(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 10(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 12(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 14(r12)
	mov @r11, r14
	xor @r10+, r14
	xor r14, 16(r12)
	mov @r10, r14
	xor r14, 18(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.row3
	/* shift the product by a window */
	mov #0, r15
	mov 74(sp), r12
	mov #4, r13
.Lproduct8.shift4:
	mov @r12+, r14
	mov @r12+, r11
	mov @r12+, r10
	mov @r12+, r9
	mov r15, r8
	rla r8
	rlc r14
	rlc r11
	rlc r10
	mov r9, r7
	rlc r7
	rla r8
	rlc r14
	rlc r11
	rlc r10
	rlc r7
	mov r14, -8(r12)
	mov r11, -6(r12)
	mov r10, -4(r12)
	mov r7, -2(r12)
	mov r9, r15
	sub #1, r13
	jne .Lproduct8.shift4
	/* add a row for each word of a */
	mov 72(sp), r13
	mov 74(sp), r12
	mov #4, r15
.Lproduct8.row5:
	mov @r13+, r14
	swpb r14
	mov.b r14, r14
	rra r14
	rra r14
	rra r14
	rra r14
	and #3, r14
	mov r14, r11
	rla r11
	rla r11
	rla r11
	add r14, r11
	rla r11
	add sp, r11
	mov @r13+, r14
	swpb r14
	mov.b r14, r14
	rra r14
	rra r14
	rra r14
	rra r14
	and #3, r14
	mov r14, r10
	rla r10
	rla r10
	rla r10
	add r14, r10
	rla r10
	add sp, r10
	mov @r11+, r14
	xor r14, 0(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 2(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 4(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 6(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 8(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 10(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 12(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 14(r12)
	mov @r11, r14
	xor @r10+, r14
	xor r14, 16(r12)
	mov @r10, r14
	xor r14, 18(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.row5
	/* shift the product by a window */
	mov #0, r15
	mov 74(sp), r12
	mov #4, r13
.Lproduct8.shift6:
	mov @r12+, r14
	mov @r12+, r11
	mov @r12+, r10
	mov @r12+, r9
	mov r15, r8
	rla r8
	rlc r14
	rlc r11
	rlc r10
	mov r9, r7
	rlc r7
	rla r8
	rlc r14
	rlc r11
	rlc r10
	rlc r7
	mov r14, -8(r12)
	mov r11, -6(r12)
	mov r10, -4(r12)
	mov r7, -2(r12)
	mov r9, r15
	sub #1, r13
	jne .Lproduct8.shift6
	/* add a row for each word of a */
	mov 72(sp), r13
	mov 74(sp), r12
	mov #4, r15
.Lproduct8.row7:
	mov @r13+, r14
	swpb r14
	mov.b r14, r14
	rra r14
	rra r14
	and #3, r14
	mov r14, r11
	rla r11
	rla r11
	rla r11
	add r14, r11
	rla r11
	add sp, r11
	mov @r13+, r14
	swpb r14
	mov.b r14, r14
	rra r14
	rra r14
	and #3, r14
	mov r14, r10
	rla r10
	rla r10
	rla r10
	add r14, r10
	rla r10
	add sp, r10
	mov @r11+, r14
	xor r14, 0(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 2(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 4(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 6(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 8(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 10(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 12(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 14(r12)
	mov @r11, r14
	xor @r10+, r14
	xor r14, 16(r12)
	mov @r10, r14
	xor r14, 18(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.row7
	/* shift the product by a window */
	mov #0, r15
	mov 74(sp), r12
	mov #4, r13
.Lproduct8.shift8:
	mov @r12+, r14
	mov @r12+, r11
	mov @r12+, r10
	mov @r12+, r9
	mov r15, r8
	rla r8
	rlc r14
	rlc r11
	rlc r10
	mov r9, r7
	rlc r7
	rla r8
	rlc r14
	rlc r11
	rlc r10
	rlc r7
	mov r14, -8(r12)
	mov r11, -6(r12)
	mov r10, -4(r12)
	mov r7, -2(r12)
	mov r9, r15
	sub #1, r13
	jne .Lproduct8.shift8
	/* add a row for each word of a */
	mov 72(sp), r13
	mov 74(sp), r12
	mov #4, r15
.Lproduct8.row9:
	mov @r13+, r14
	swpb r14
	mov.b r14, r14
	and #3, r14
	mov r14, r11
	rla r11
	rla r11
	rla r11
	add r14, r11
	rla r11
	add sp, r11
	mov @r13+, r14
	swpb r14
	mov.b r14, r14
	and #3, r14
	mov r14, r10
	rla r10
	rla r10
	rla r10
	add r14, r10
	rla r10
	add sp, r10
	mov @r11+, r14
	xor r14, 0(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 2(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 4(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 6(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 8(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 10(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 12(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 14(r12)
	mov @r11, r14
	xor @r10+, r14
	xor r14, 16(r12)
	mov @r10, r14
	xor r14, 18(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.row9
	/* shift the product by a window */
	mov #0, r15
	mov 74(sp), r12
	mov #4, r13
.Lproduct8.shift10:
	mov @r12+, r14
	mov @r12+, r11
	mov @r12+, r10
	mov @r12+, r9
	mov r15, r8
	rla r8
	rlc r14
	rlc r11
	rlc r10
	mov r9, r7
	rlc r7
	rla r8
	rlc r14
	rlc r11
	rlc r10
	rlc r7
	mov r14, -8(r12)
	mov r11, -6(r12)
	mov r10, -4(r12)
	mov r7, -2(r12)
	mov r9, r15
	sub #1, r13
	jne .Lproduct8.shift10
	/* add a row for each word of a */
	mov 72(sp), r13
	mov 74(sp), r12
	mov #4, r15
.Lproduct8.row11:
	mov @r13+, r14
	clrc
	rrc r14
	rra r14
	rra r14
	rra r14
	rra r14
	rra r14
	and #3, r14
	mov r14, r11
	rla r11
	rla r11
	rla r11
	add r14, r11
	rla r11
	add sp, r11
	mov @r13+, r14
	clrc
	rrc r14
	rra r14
	rra r14
	rra r14
	rra r14
	rra r14
	and #3, r14
	mov r14, r10
	rla r10
	rla r10
	rla r10
	add r14, r10
	rla r10
	add sp, r10
	mov @r11+, r14
	xor r14, 0(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 2(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 4(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 6(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 8(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 10(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 12(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 14(r12)
	mov @r11, r14
	xor @r10+, r14
	xor r14, 16(r12)
	mov @r10, r14
	xor r14, 18(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.row11
	/* shift the product by a window */
	mov #0, r15
	mov 74(sp), r12
	mov #4, r13
.Lproduct8.shift12:
	mov @r12+, r14
	mov @r12+, r11
	mov @r12+, r10
	mov @r12+, r9
	mov r15, r8
	rla r8
	rlc r14
	rlc r11
	rlc r10
	mov r9, r7
	rlc r7
	rla r8
	rlc r14
	rlc r11
	rlc r10
	rlc r7
	mov r14, -8(r12)
	mov r11, -6(r12)
	mov r10, -4(r12)
	mov r7, -2(r12)
	mov r9, r15
	sub #1, r13
	jne .Lproduct8.shift12
	/* add a row for each word of a */
	mov 72(sp), r13
	mov 74(sp), r12
	mov #4, r15
.Lproduct8.row13:
	mov @r13+, r14
	clrc
	rrc r14
	rra r14
	rra r14
	rra r14
	and #3, r14
	mov r14, r11
	rla r11
	rla r11
	rla r11
	add r14, r11
	rla r11
	add sp, r11
	mov @r13+, r14
	clrc
	rrc r14
	rra r14
	rra r14
	rra r14
	and #3, r14
	mov r14, r10
	rla r10
	rla r10
	rla r10
	add r14, r10
	rla r10
	add sp, r10
	mov @r11+, r14
	xor r14, 0(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 2(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 4(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 6(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 8(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 10(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 12(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 14(r12)
	mov @r11, r14
	xor @r10+, r14
	xor r14, 16(r12)
	mov @r10, r14
	xor r14, 18(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.row13
	/* shift the product by a window */
	mov #0, r15
	mov 74(sp), r12
	mov #4, r13
.Lproduct8.shift14:
	mov @r12+, r14
	mov @r12+, r11
	mov @r12+, r10
	mov @r12+, r9
	mov r15, r8
	rla r8
	rlc r14
	rlc r11
	rlc r10
	mov r9, r7
	rlc r7
	rla r8
	rlc r14
	rlc r11
	rlc r10
	rlc r7
	mov r14, -8(r12)
	mov r11, -6(r12)
	mov r10, -4(r12)
	mov r7, -2(r12)
	mov r9, r15
	sub #1, r13
	jne .Lproduct8.shift14
	/* add a row for each word of a */
	mov 72(sp), r13
	mov 74(sp), r12
	mov #4, r15
.Lproduct8.row15:
	mov @r13+, r14
	clrc
	rrc r14
	rra r14
	and #3, r14
	mov r14, r11
	rla r11
	rla r11
	rla r11
	add r14, r11
	rla r11
	add sp, r11
	mov @r13+, r14
	clrc
	rrc r14
	rra r14
	and #3, r14
	mov r14, r10
	rla r10
	rla r10
	rla r10
	add r14, r10
	rla r10
	add sp, r10
	mov @r11+, r14
	xor r14, 0(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 2(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 4(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 6(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 8(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 10(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 12(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 14(r12)
	mov @r11, r14
	xor @r10+, r14
	xor r14, 16(r12)
	mov @r10, r14
	xor r14, 18(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.row15
	/* shift the product by a window */
	mov #0, r15
	mov 74(sp), r12
	mov #4, r13
.Lproduct8.shift16:
	mov @r12+, r14
	mov @r12+, r11
	mov @r12+, r10
	mov @r12+, r9
	mov r15, r8
	rla r8
	rlc r14
	rlc r11
	rlc r10
	mov r9, r7
	rlc r7
	rla r8
	rlc r14
	rlc r11
	rlc r10
	rlc r7
	mov r14, -8(r12)
	mov r11, -6(r12)
	mov r10, -4(r12)
	mov r7, -2(r12)
	mov r9, r15
	sub #1, r13
	jne .Lproduct8.shift16
	/* add a row for each word of a */
	mov 72(sp), r13
	mov 74(sp), r12
	mov #4, r15
.Lproduct8.row17:
	mov #3, r14
	and @r13+, r14
	mov r14, r11
	rla r11
	rla r11
	rla r11
	add r14, r11
	rla r11
	add sp, r11
	mov #3, r14
	and @r13+, r14
	mov r14, r10
	rla r10
	rla r10
	rla r10
	add r14, r10
	rla r10
	add sp, r10
	mov @r11+, r14
	xor r14, 0(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 2(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 4(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 6(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 8(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 10(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 12(r12)
	mov @r11+, r14
	xor @r10+, r14
	xor r14, 14(r12)
	mov @r11, r14
	xor @r10+, r14
	xor r14, 16(r12)
	mov @r10, r14
	xor r14, 18(r12)
	add #4, r12
	sub #1, r15
	jne .Lproduct8.row17
	/* leave */
	add #76, sp
	CFI(.cfi_def_cfa_offset 2)
	ret
	CFI(.cfi_endproc)
	.size ghash_product8, . - ghash_product8

/*
 * void ghash_prepare(ghash_prepared_t p, const ghash_t b);
 * p = b, in the form that mul_prepared takes. p must not overlap an input.
 * Bounds: p has the form that prepare gives; b has a degree under 128.
 * wordwise: mul, on a copy of the operand.
 * 89 cycles by static count, 2 bytes of stack.
 * Registers: it takes p in r12 and b in r13. It may change r12-r15.
 */
	.section .text.ghash_prepare,"ax",@progbits
	.balign 2
	.global ghash_prepare
	.type ghash_prepare, @function
ghash_prepare:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	mov #8, r14
.Lprepare.copy1:
	mov @r13+, r15
	mov r15, 0(r12)
	add #2, r12
	sub #1, r14
	jne .Lprepare.copy1
	ret
	CFI(.cfi_endproc)
	.size ghash_prepare, . - ghash_prepare

/*
 * void ghash_mul_prepared(ghash_t r, const ghash_t a, const ghash_prepared_t p);
 * r = a * b mod f, where p was prepared from b. r may be a.
 * Bounds: p has the form that prepare gives; r and a have a degree under 128.
 * wordwise: mul, on a copy of the operand.
 * 5363 cycles by static count, 128 bytes of stack.
 * Registers: it takes r in r12, a in r13 and p in r14. It may change sp and r11-r15.
 */
	.section .text.ghash_mul_prepared,"ax",@progbits
	.balign 2
	.global ghash_mul_prepared
	.type ghash_mul_prepared, @function
ghash_mul_prepared:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	call #ghash_mul
	ret
	CFI(.cfi_endproc)
	.size ghash_mul_prepared, . - ghash_mul_prepared

/*
 * void ghash_update(uint8_t y[16], const uint8_t h[16], const uint8_t *data, size_t len);
 * y = the hash y with data folded in under the key h, padding a short last block with zeros. y must not overlap
 * an input.
 * Bounds: y and h have 16 bytes; data has any length.
 * horner: prepares the key, calls mul_prepared for each block, with a table to reflect bytes, and wipes the
 * stack.
 * 355441 cycles for 1024 bytes by static count, 196 bytes of stack.
 * Nothing of the key or the data is left on the stack or in scratch registers.
 * Registers: it takes y in r12, h in r13, data in r14 and len in r15. It may change r11-r15.
 */
	.section .text.ghash_update,"ax",@progbits
	.balign 2
	.global ghash_update
	.type ghash_update, @function
ghash_update:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	call #ghash_hash
	/* zero the scratch registers and the stack */
	sub #2, sp
	CFI(.cfi_def_cfa_offset 4)
	mov #0, r14
	mov #0, r15
	mov #0, r11
	sub #192, sp
	CFI(.cfi_def_cfa_offset 196)
	mov sp, r13
	mov #24, r12
.Lupdate.wipe:
	mov #0, 0(r13)
	mov #0, 2(r13)
	mov #0, 4(r13)
	mov #0, 6(r13)
	add #8, r13
	sub #1, r12
	jne .Lupdate.wipe
	add #194, sp
	/* leave */
	CFI(.cfi_def_cfa_offset 2)
	ret
	CFI(.cfi_endproc)
	.size ghash_update, . - ghash_update

/*
 * y = (y + block) * h, for each block of the data. The frame holds the prepared key.
 * Bounds: y and h have 16 bytes, and the data any number.
 * Registers: it takes y in r12, h in r13, data in r14 and len in r15. It may change sp and r11-r15.
 */
	.section .text.ghash_hash,"ax",@progbits
	.balign 2
	.type ghash_hash, @function
ghash_hash:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	push r12
	CFI(.cfi_def_cfa_offset 4)
	push r14
	CFI(.cfi_def_cfa_offset 6)
	push r15
	CFI(.cfi_def_cfa_offset 8)
	mov sp, r12
	sub #16, r12
	sub #16, sp
	CFI(.cfi_def_cfa_offset 24)
	call #ghash_prepare_key
	mov 20(sp), r12
	mov sp, r13
	mov 18(sp), r14
	mov 16(sp), r15
	call #ghash_fold
	/* leave */
	add #22, sp
	CFI(.cfi_def_cfa_offset 2)
	ret
	CFI(.cfi_endproc)
	.size ghash_hash, . - ghash_hash

/*
 * key = h, in the form that the hash multiplies by.
 * Bounds: h has 16 bytes.
 * Registers: it takes key in r12 and h in r13. It may change sp and r12-r15.
 */
	.section .text.ghash_prepare_key,"ax",@progbits
	.balign 2
	.type ghash_prepare_key, @function
ghash_prepare_key:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	mov sp, r14
	sub #20, r14
	mov #8, r15
	push r12
	CFI(.cfi_def_cfa_offset 4)
	push r13
	CFI(.cfi_def_cfa_offset 6)
	sub #16, sp
.Lprepare_key.copy1:
	CFI(.cfi_def_cfa_offset 22)
	mov #0, 0(r14)
	add #2, r14
	sub #1, r15
	jne .Lprepare_key.copy1
	mov sp, r12
	mov 16(sp), r13
	call #ghash_absorb
	mov 18(sp), r12
	mov sp, r13
	call #ghash_prepare
	/* leave */
	add #20, sp
	CFI(.cfi_def_cfa_offset 2)
	ret
	CFI(.cfi_endproc)
	.size ghash_prepare_key, . - ghash_prepare_key

/*
 * r = r + data, each byte reflected.
 * Bounds: both have 16 bytes.
 * Registers: it takes r in r12 and data in r13. It may change r13-r15.
 */
	.section .text.ghash_absorb,"ax",@progbits
	.balign 2
	.type ghash_absorb, @function
ghash_absorb:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	mov.b @r13+, r14
	mov.b ghash_reflected(r14), r14
	mov.b @r13+, r15
	mov.b ghash_reflected(r15), r15
	swpb r15
	xor r15, r14
	xor r14, 0(r12)
	mov.b @r13+, r14
	mov.b ghash_reflected(r14), r14
	mov.b @r13+, r15
	mov.b ghash_reflected(r15), r15
	swpb r15
	xor r15, r14
	xor r14, 2(r12)
	mov.b @r13+, r14
	mov.b ghash_reflected(r14), r14
	mov.b @r13+, r15
	mov.b ghash_reflected(r15), r15
	swpb r15
	xor r15, r14
	xor r14, 4(r12)
	mov.b @r13+, r14
	mov.b ghash_reflected(r14), r14
	mov.b @r13+, r15
	mov.b ghash_reflected(r15), r15
	swpb r15
	xor r15, r14
	xor r14, 6(r12)
	mov.b @r13+, r14
	mov.b ghash_reflected(r14), r14
	mov.b @r13+, r15
	mov.b ghash_reflected(r15), r15
	swpb r15
	xor r15, r14
	xor r14, 8(r12)
	mov.b @r13+, r14
	mov.b ghash_reflected(r14), r14
	mov.b @r13+, r15
	mov.b ghash_reflected(r15), r15
	swpb r15
	xor r15, r14
	xor r14, 10(r12)
	mov.b @r13+, r14
	mov.b ghash_reflected(r14), r14
	mov.b @r13+, r15
	mov.b ghash_reflected(r15), r15
	swpb r15
	xor r15, r14
	xor r14, 12(r12)
	mov.b @r13+, r14
	mov.b ghash_reflected(r14), r14
	mov.b @r13, r13
	mov.b ghash_reflected(r13), r13
	swpb r13
	xor r13, r14
	xor r14, 14(r12)
	ret
	CFI(.cfi_endproc)
	.size ghash_absorb, . - ghash_absorb

/*
 * Each byte with its bits reversed.
 */
	.section .rodata.ghash_reflected,"a",@progbits
	.balign 2
	.type ghash_reflected, @object
ghash_reflected:
	.byte 0x00,0x80,0x40,0xc0,0x20,0xa0,0x60,0xe0,0x10,0x90,0x50,0xd0,0x30,0xb0,0x70,0xf0
	.byte 0x08,0x88,0x48,0xc8,0x28,0xa8,0x68,0xe8,0x18,0x98,0x58,0xd8,0x38,0xb8,0x78,0xf8
	.byte 0x04,0x84,0x44,0xc4,0x24,0xa4,0x64,0xe4,0x14,0x94,0x54,0xd4,0x34,0xb4,0x74,0xf4
	.byte 0x0c,0x8c,0x4c,0xcc,0x2c,0xac,0x6c,0xec,0x1c,0x9c,0x5c,0xdc,0x3c,0xbc,0x7c,0xfc
	.byte 0x02,0x82,0x42,0xc2,0x22,0xa2,0x62,0xe2,0x12,0x92,0x52,0xd2,0x32,0xb2,0x72,0xf2
	.byte 0x0a,0x8a,0x4a,0xca,0x2a,0xaa,0x6a,0xea,0x1a,0x9a,0x5a,0xda,0x3a,0xba,0x7a,0xfa
	.byte 0x06,0x86,0x46,0xc6,0x26,0xa6,0x66,0xe6,0x16,0x96,0x56,0xd6,0x36,0xb6,0x76,0xf6
	.byte 0x0e,0x8e,0x4e,0xce,0x2e,0xae,0x6e,0xee,0x1e,0x9e,0x5e,0xde,0x3e,0xbe,0x7e,0xfe
	.byte 0x01,0x81,0x41,0xc1,0x21,0xa1,0x61,0xe1,0x11,0x91,0x51,0xd1,0x31,0xb1,0x71,0xf1
	.byte 0x09,0x89,0x49,0xc9,0x29,0xa9,0x69,0xe9,0x19,0x99,0x59,0xd9,0x39,0xb9,0x79,0xf9
	.byte 0x05,0x85,0x45,0xc5,0x25,0xa5,0x65,0xe5,0x15,0x95,0x55,0xd5,0x35,0xb5,0x75,0xf5
	.byte 0x0d,0x8d,0x4d,0xcd,0x2d,0xad,0x6d,0xed,0x1d,0x9d,0x5d,0xdd,0x3d,0xbd,0x7d,0xfd
	.byte 0x03,0x83,0x43,0xc3,0x23,0xa3,0x63,0xe3,0x13,0x93,0x53,0xd3,0x33,0xb3,0x73,0xf3
	.byte 0x0b,0x8b,0x4b,0xcb,0x2b,0xab,0x6b,0xeb,0x1b,0x9b,0x5b,0xdb,0x3b,0xbb,0x7b,0xfb
	.byte 0x07,0x87,0x47,0xc7,0x27,0xa7,0x67,0xe7,0x17,0x97,0x57,0xd7,0x37,0xb7,0x77,0xf7
	.byte 0x0f,0x8f,0x4f,0xcf,0x2f,0xaf,0x6f,0xef,0x1f,0x9f,0x5f,0xdf,0x3f,0xbf,0x7f,0xff
	.size ghash_reflected, . - ghash_reflected

/*
 * y = (y + block) * key, for each block of the data.
 * Bounds: y has 16 bytes, and the data any number.
 * Registers: it takes y in r12, key in r13, data in r14 and len in r15. It may change sp and r11-r15.
 */
	.section .text.ghash_fold,"ax",@progbits
	.balign 2
	.type ghash_fold, @function
ghash_fold:
	CFI(.cfi_startproc)
	CFI(.cfi_def_cfa 1, 2)
	CFI(.cfi_offset 0, -2)
	/* state = y */
	push r12
	CFI(.cfi_def_cfa_offset 4)
	mov sp, r12
	sub #38, r12
	push r13
	CFI(.cfi_def_cfa_offset 6)
	mov #8, r13
	push r14
	CFI(.cfi_def_cfa_offset 8)
	push r15
	CFI(.cfi_def_cfa_offset 10)
	sub #32, sp
.Lfold.copy1:
	CFI(.cfi_def_cfa_offset 42)
	mov #0, 0(r12)
	add #2, r12
	sub #1, r13
	jne .Lfold.copy1
	mov sp, r12
	mov 38(sp), r13
	call #ghash_absorb
	/* for each whole block: state = (state + block) * key */
	mov 34(sp), r13
	mov r13, 34(sp)
	mov 32(sp), r12
	mov r12, 32(sp)
	cmp #16, r12
	jlo .Lfold.whole2
.Lfold.block3:
	mov sp, r12
	mov 34(sp), r13
	call #ghash_absorb
	mov sp, r12
	mov sp, r13
	mov 36(sp), r14
	call #ghash_mul_prepared
	mov 34(sp), r13
	add #16, r13
	mov r13, 34(sp)
	mov 32(sp), r12
	sub #16, r12
	mov r12, 32(sp)
	cmp #16, r12
	jhs .Lfold.block3
.Lfold.whole2:
	/* pad what is left with zeros */
	mov 32(sp), r13
	cmp #0, r13
	jeq .Lfold.short4
	mov sp, r12
	add #16, r12
	mov #8, r13
.Lfold.pad5:
	mov #0, r14
	mov.b r14, 0(r12)
	mov.b r14, 1(r12)
	add #2, r12
	sub #1, r13
	jne .Lfold.pad5
	mov sp, r12
	add #16, r12
	mov 32(sp), r13
.Lfold.copy6:
	mov 34(sp), r14
	mov.b @r14+, r15
	mov.b r15, 0(r12)
	mov r14, 34(sp)
	add #1, r12
	sub #1, r13
	jne .Lfold.copy6
	mov sp, r12
	mov sp, r13
	add #16, r13
	call #ghash_absorb
	mov sp, r12
	mov sp, r13
	mov 36(sp), r14
	call #ghash_mul_prepared
.Lfold.short4:
	/* y = state */
	mov sp, r13
	mov 38(sp), r12
	mov #8, r14
.Lfold.store7:
	mov @r13+, r15
	clrc
	mov r15, r11
	rrc r11
	rra r11
	rra r11
	rra r11
	and #0xf0f, r11
	and #0xf0f, r15
	rla r15
	rla r15
	rla r15
	rla r15
	xor r15, r11
	clrc
	mov r11, r15
	rrc r15
	rra r15
	and #0x3333, r15
	and #0x3333, r11
	rla r11
	rla r11
	xor r11, r15
	clrc
	mov r15, r11
	rrc r11
	and #0x5555, r11
	and #0x5555, r15
	rla r15
	xor r15, r11
	mov.b r11, 0(r12)
	swpb r11
	mov.b r11, r15
	mov.b r15, 1(r12)
	add #2, r12
	sub #1, r14
	jne .Lfold.store7
	/* leave */
	add #40, sp
	CFI(.cfi_def_cfa_offset 2)
	ret
	CFI(.cfi_endproc)
	.size ghash_fold, . - ghash_fold

/*
 * With lld, the link fails if the program's globals leave less RAM than the library needs for its stack, its operands, a
 * small caller and an interrupt. Define GHASH_OWN_STACK where the stack is not above the globals, as with an RTOS.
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
#if defined(RAM_END) && !defined(GHASH_OWN_STACK)
	.weak _end
	.section .ghash_needs_280_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GHASH_OWN_STACK,"",@progbits
	.word _end + 280 + 0xffff - RAM_END
#endif

#endif
