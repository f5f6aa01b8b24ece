/*
 * Arithmetic in GF(2^283), modulo f =
 *   x^283 + x^12 + x^7 + x^5 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega128. To write it again, add --out DIR to:
 *   ecckit gen 'x^283+x^12+x^7+x^5+1' --target avr --optimize size
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#ifdef __AVR_DEVICE_NAME__
#include <avr/io.h>
#undef RAMPZ
#undef SPL
#undef SPH
#undef SREG
#endif
#if !defined(__AVR__)
#if defined(__MSP430__)
#error "gf2_283_12_7_5: this code is for AVR, and the compiler is for MSP430. Run: ecckit gen 'x^283+x^12+x^7+x^5+1' --target msp430 --mcu PART --optimize size --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "gf2_283_12_7_5: this code is for AVR, and the compiler is for Arm Cortex-M. Run: ecckit gen 'x^283+x^12+x^7+x^5+1' --target thumb --mcu PART --optimize size --out DIR"
#else
#error "gf2_283_12_7_5: this code is for AVR, and the compiler is for another architecture. Run: ecckit gen 'x^283+x^12+x^7+x^5+1' --target c --optimize size --out DIR"
#endif
#elif !defined(__AVR_HAVE_MUL__)
#error "gf2_283_12_7_5: this code needs an AVR with mul, and avr-gcc. Give -mmcu, or for another core run: ecckit gen 'x^283+x^12+x^7+x^5+1' --target c --optimize size --out DIR"
#elif defined(__AVR_XMEGA__)
#error "gf2_283_12_7_5: this code is for a classic ATmega, and the build is for an AVRxt or an XMEGA. Run: ecckit gen 'x^283+x^12+x^7+x^5+1' --target avr --mcu PART --optimize size --out DIR"
#elif !defined(__AVR_HAVE_JMP_CALL__)
#error "gf2_283_12_7_5: this code needs jmp and call, which a part with 8 KiB of flash or less lacks. Run: ecckit gen 'x^283+x^12+x^7+x^5+1' --target avr --mcu PART --optimize size --out DIR"
#elif defined(RAMSTART) && RAMEND - RAMSTART + 1 < 511 && !defined(GF2_283_12_7_5_MORE_RAM)
#error "gf2_283_12_7_5: its stack and operands take 511 bytes of RAM, and this part has less. With a PART of `ecckit list parts` that has no more RAM than this one, run: ecckit gen 'x^283+x^12+x^7+x^5+1' --target avr --mcu PART --optimize size --out DIR"
#else

/*
 * Registers. Arguments arrive in r25:r24, r23:r22 and r21:r20, as avr-gcc passes them. Public functions keep r2-r17
 * and Y, and return with r1 = 0; private routines may change any register. Unless a routine says otherwise, Y points
 * into its stack frame, X and Z at operands and tables, and the other registers hold whichever bytes are needed
 * soonest.
 */

#define RAMPZ 0x3b
#define SPL 0x3d
#define SPH 0x3e
#define SREG 0x3f

/* Tables may lie anywhere in flash. Lines marked FAR set the third address byte, and are comments on smaller parts. */
#ifdef __AVR_HAVE_ELPMX__
#define LPM elpm
#define FAR
#else
#define LPM lpm
#define FAR ;
#endif

/* The targets of computed jumps lie beside the vectors, in the segment that EIND selects. */
#ifdef __AVR_HAVE_EIJMP_EICALL__
#define IJMP eijmp
#define ICALL eicall
#else
#define IJMP ijmp
#define ICALL icall
#endif

/* The size of a return address, for the call frame information that debuggers read. */
#ifdef __AVR_3_BYTE_PC__
#define RETURN_BYTES 3
#else
#define RETURN_BYTES 2
#endif
	.cfi_sections .debug_frame

/*
 * void gf2_283_12_7_5_add(gf2_283_12_7_5_t r, const gf2_283_12_7_5_t a, const gf2_283_12_7_5_t b);
 * r = a + b. r may be a or b.
 * Bounds: r, a and b have a degree under 283.
 * bytewise: a loop over 1-byte runs.
 * 523 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r19, r26-r27 and
 * r30-r31.
 */
	.section .text.gf2_283_12_7_5_add,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_add
	.type gf2_283_12_7_5_add, @function
gf2_283_12_7_5_add:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	movw r28, r22
	movw r30, r20
	movw r26, r24
	ldi r18, 36
.Ladd.sum:
	ldd r0, Y+0
	ldd r19, Z+0
	eor r0, r19
	st X+, r0
	adiw r28, 1
	adiw r30, 1
	dec r18
	brne .Ladd.sum
	; leave
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_add, . - gf2_283_12_7_5_add

/*
 * void gf2_283_12_7_5_mul(gf2_283_12_7_5_t r, const gf2_283_12_7_5_t a, const gf2_283_12_7_5_t b);
 * r = a * b mod f. r may be a or b.
 * Bounds: r, a and b have a degree under 283.
 * looped-lopez-dahab: López-Dahab comb in loops, on 48-bit strips; reduction by shifts of 1-byte blocks, in a
 * loop.
 * 25647 cycles by static count, 353 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_mul,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_mul
	.type gf2_283_12_7_5_mul, @function
gf2_283_12_7_5_mul:
	.cfi_startproc
	; enter
	push r2
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 2, -(RETURN_BYTES + 0)
	push r3
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 3, -(RETURN_BYTES + 1)
	push r4
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 4, -(RETURN_BYTES + 2)
	push r5
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 5, -(RETURN_BYTES + 3)
	push r6
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 6, -(RETURN_BYTES + 4)
	push r7
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 7, -(RETURN_BYTES + 5)
	push r8
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_offset 8, -(RETURN_BYTES + 6)
	push r9
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_offset 9, -(RETURN_BYTES + 7)
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 16, -(RETURN_BYTES + 8)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 17, -(RETURN_BYTES + 9)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_offset 28, -(RETURN_BYTES + 10)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 12
	.cfi_offset 29, -(RETURN_BYTES + 11)
	in r28, SPL
	in r29, SPH
	subi r28, 73
	sbci r29, 0
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 85
	out SREG, r0
	out SPL, r28
	; multiply into the frame
	.cfi_def_cfa 32, RETURN_BYTES + 85
	movw r16, r24
	movw r24, r28
	adiw r24, 1
	call gf2_283_12_7_5_product36
	in r28, SPL
	in r29, SPH
	; reduce: shifts of 1-byte blocks, in a loop
	movw r24, r16
	movw r22, r28
	subi r22, 255
	sbci r23, 255
	call gf2_283_12_7_5_fold
	in r28, SPL
	in r29, SPH
	; leave
	subi r28, 183
	sbci r29, 255
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 12
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 3, -(RETURN_BYTES + 1)
	.cfi_offset 4, -(RETURN_BYTES + 2)
	.cfi_offset 5, -(RETURN_BYTES + 3)
	.cfi_offset 6, -(RETURN_BYTES + 4)
	.cfi_offset 7, -(RETURN_BYTES + 5)
	.cfi_offset 8, -(RETURN_BYTES + 6)
	.cfi_offset 9, -(RETURN_BYTES + 7)
	.cfi_offset 16, -(RETURN_BYTES + 8)
	.cfi_offset 17, -(RETURN_BYTES + 9)
	.cfi_offset 28, -(RETURN_BYTES + 10)
	.cfi_offset 29, -(RETURN_BYTES + 11)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 12
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_same_value 28
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_same_value 16
	pop r9
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_same_value 9
	pop r8
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_same_value 8
	pop r7
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 7
	pop r6
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 6
	pop r5
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 5
	pop r4
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 4
	pop r3
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 3
	pop r2
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 2
	clr r1
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_mul, . - gf2_283_12_7_5_mul

/*
 * r = a * b.
 * Bounds: a and b have 36 bytes, and r twice as many.
 * Registers: X a, Y r, Z the row, r3-r8 the sum, r18 b, r22 the table. It may change r0-r9 and r18-r31.
 */
	.section .text.gf2_283_12_7_5_product36,"ax",@progbits
	.balign 2
	.type gf2_283_12_7_5_product36, @function
gf2_283_12_7_5_product36:
	.cfi_startproc
	; enter
	in r28, SPL
	in r29, SPH
	subi r28, 6
	sbci r29, 1
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 262
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 262
	adiw r28, 1
	movw r30, r22
	movw r18, r20
	movw r22, r28
	movw r28, r24
	movw r26, r24
	clr r1
	ldi r24, 72
.Lproduct36.clear:
	st X+, r1
	dec r24
	brne .Lproduct36.clear
	movw r26, r30
	ldi r20, 6
.Lproduct36.strip:
	; the multiples of a strip of b
	movw r30, r18
	ld r2, Z+
	ld r3, Z+
	ld r4, Z+
	ld r5, Z+
	ld r6, Z+
	ld r7, Z+
	movw r18, r30
	push r26
	.cfi_def_cfa 32, RETURN_BYTES + 263
	push r27
	.cfi_def_cfa 32, RETURN_BYTES + 264
	movw r26, r22
	clr r8
	ldi r24, 16
.Lproduct36.zero:
	st X+, r8
	dec r24
	brne .Lproduct36.zero
	ldi r25, 1
.Lproduct36.power:
	movw r30, r22
	mov r24, r25
.Lproduct36.rows:
	ld r0, Z+
	eor r0, r2
	st X+, r0
	ld r0, Z+
	eor r0, r3
	st X+, r0
	ld r0, Z+
	eor r0, r4
	st X+, r0
	ld r0, Z+
	eor r0, r5
	st X+, r0
	ld r0, Z+
	eor r0, r6
	st X+, r0
	ld r0, Z+
	eor r0, r7
	st X+, r0
	ld r0, Z+
	eor r0, r8
	st X+, r0
	adiw r26, 9
	adiw r30, 9
	dec r24
	brne .Lproduct36.rows
	lsl r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	lsl r25
	andi r25, 0x0f
	brne .Lproduct36.power
	pop r27
	.cfi_def_cfa 32, RETURN_BYTES + 263
	pop r26
	; two passes: the high nibbles of a, and then the low
	.cfi_def_cfa 32, RETURN_BYTES + 262
	ldi r25, 16
.Lproduct36.pass:
	clr r21
	clr r2
	clr r3
	movw r4, r2
	movw r6, r2
	movw r8, r2
	ldi r24, 36
.Lproduct36.row:
	ld r30, X+
	sbrc r25, 0
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r22
	adc r31, r23
	ld r2, Z+
	eor r2, r3
	ld r3, Z+
	eor r3, r4
	ld r4, Z+
	eor r4, r5
	ld r5, Z+
	eor r5, r6
	ld r6, Z+
	eor r6, r7
	ld r7, Z+
	eor r7, r8
	ld r8, Z
	mul r2, r25
	eor r0, r21
	mov r21, r1
	ld r1, Y
	eor r0, r1
	st Y+, r0
	dec r24
	brne .Lproduct36.row
	; what is left of the sum goes through the room above the table
	movw r30, r22
	subi r31, 255
	std Z+0, r3
	std Z+1, r4
	std Z+2, r5
	std Z+3, r6
	std Z+4, r7
	std Z+5, r8
	ldi r24, 6
.Lproduct36.rest:
	ld r2, Z+
	mul r2, r25
	eor r0, r21
	mov r21, r1
	ld r1, Y
	eor r0, r1
	st Y+, r0
	dec r24
	brne .Lproduct36.rest
	sbiw r26, 36
	sbiw r28, 42
	swap r25
	cpi r25, 16
	brne .Lproduct36.pass
	adiw r28, 6
	dec r20
	breq .Lproduct36.strip_done8
	rjmp .Lproduct36.strip
.Lproduct36.strip_done8:
	in r28, SPL
	in r29, SPH
	; leave
	subi r28, 250
	sbci r29, 254
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 0
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_product36, . - gf2_283_12_7_5_product36

/*
 * r = t mod f, by shifts of 1-byte blocks, in a loop. It overwrites t.
 * Bounds: t has twice an element's words, and r is reduced.
 * Registers: it takes r in r25:r24 and t in r23:r22. It may change r0-r2, r16-r18 and r26-r29.
 */
	.section .text.gf2_283_12_7_5_fold,"ax",@progbits
	.balign 2
	.type gf2_283_12_7_5_fold, @function
gf2_283_12_7_5_fold:
	.cfi_startproc
	movw r28, r22
	clr r0
	adiw r28, 9
	std Y+63, r0
	ldi r16, 37
.Lfold.step:
	ldd r17, Y+62
	andi r17, 0xf8
	ldd r18, Y+63
	andi r18, 0x07
	lsl r17
	rol r18
	ldd r0, Y+28
	eor r0, r17
	ldd r1, Y+29
	eor r1, r18
	lsl r17
	rol r18
	ldd r2, Y+27
	eor r2, r17
	eor r0, r18
	lsl r17
	rol r18
	lsl r17
	rol r18
	eor r2, r17
	eor r0, r18
	lsl r17
	rol r18
	eor r2, r18
	std Y+29, r1
	std Y+28, r0
	std Y+27, r2
	sbiw r28, 1
	dec r16
	brne .Lfold.step
	; store the result
	movw r26, r24
	ldi r16, 35
.Lfold.copy:
	ldd r0, Y+28
	st X+, r0
	adiw r28, 1
	dec r16
	brne .Lfold.copy
	ldd r16, Y+28
	andi r16, 0x07
	st X, r16
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_fold, . - gf2_283_12_7_5_fold

/*
 * void gf2_283_12_7_5_sqr(gf2_283_12_7_5_t r, const gf2_283_12_7_5_t a);
 * r = a^2 mod f. r may be a.
 * Bounds: r and a have a degree under 283.
 * spread-square: a loop of shifts and masks, then shifts of 1-byte blocks, in a loop.
 * 3057 cycles by static count, 82 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r0, r18, r22-r23, r26-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_sqr,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_sqr
	.type gf2_283_12_7_5_sqr, @function
gf2_283_12_7_5_sqr:
	.cfi_startproc
	; enter
	push r2
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 2, -(RETURN_BYTES + 0)
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 16, -(RETURN_BYTES + 1)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 17, -(RETURN_BYTES + 2)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 28, -(RETURN_BYTES + 3)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 29, -(RETURN_BYTES + 4)
	in r28, SPL
	in r29, SPH
	subi r28, 73
	sbci r29, 0
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 78
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 78
	movw r30, r22
	movw r26, r28
	; put a zero after every bit
	adiw r26, 1
	ldi r16, 36
.Lsqr.spread:
	ldd r17, Z+0
	mov r18, r17
	swap r18
	andi r17, 0x0f
	mov r0, r17
	lsl r0
	lsl r0
	eor r17, r0
	andi r17, 0x33
	mov r0, r17
	lsl r0
	eor r17, r0
	andi r17, 0x55
	st X+, r17
	andi r18, 0x0f
	mov r0, r18
	lsl r0
	lsl r0
	eor r18, r0
	andi r18, 0x33
	mov r0, r18
	lsl r0
	eor r18, r0
	andi r18, 0x55
	st X+, r18
	adiw r30, 1
	dec r16
	brne .Lsqr.spread
	; reduce: shifts of 1-byte blocks, in a loop
	movw r22, r28
	subi r22, 255
	sbci r23, 255
	call gf2_283_12_7_5_fold
	in r28, SPL
	in r29, SPH
	; leave
	subi r28, 183
	sbci r29, 255
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 5
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 16, -(RETURN_BYTES + 1)
	.cfi_offset 17, -(RETURN_BYTES + 2)
	.cfi_offset 28, -(RETURN_BYTES + 3)
	.cfi_offset 29, -(RETURN_BYTES + 4)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 5
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 28
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 16
	pop r2
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 2
	clr r1
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_sqr, . - gf2_283_12_7_5_sqr

/*
 * void gf2_283_12_7_5_inv(gf2_283_12_7_5_t r, const gf2_283_12_7_5_t a);
 * r = 1 / a mod f, and 0 gives 0. r may be a.
 * Bounds: r and a have a degree under 283.
 * itoh-tsujii: a chain of sqr and mul.
 * 1145680 cycles by static count, 439 bytes of stack.
 * B(k) = a^(2^k - 1). Registers: r8 r, r10 a, r12 B(k), r14 its squares.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_inv,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_inv
	.type gf2_283_12_7_5_inv, @function
gf2_283_12_7_5_inv:
	.cfi_startproc
	; enter
	push r8
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 8, -(RETURN_BYTES + 0)
	push r9
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 9, -(RETURN_BYTES + 1)
	push r10
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 10, -(RETURN_BYTES + 2)
	push r11
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 11, -(RETURN_BYTES + 3)
	push r12
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 12, -(RETURN_BYTES + 4)
	push r13
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 13, -(RETURN_BYTES + 5)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_offset 14, -(RETURN_BYTES + 6)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_offset 15, -(RETURN_BYTES + 7)
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 16, -(RETURN_BYTES + 8)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 17, -(RETURN_BYTES + 9)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_offset 28, -(RETURN_BYTES + 10)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 12
	.cfi_offset 29, -(RETURN_BYTES + 11)
	in r28, SPL
	in r29, SPH
	subi r28, 72
	sbci r29, 0
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 84
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 84
	movw r8, r24
	movw r10, r22
	movw r24, r28
	adiw r24, 1
	movw r12, r24
	movw r24, r28
	adiw r24, 37
	movw r14, r24
	; B(2) = B(1)^(2^1) * B(1)
	movw r24, r14
	movw r22, r10
	call gf2_283_12_7_5_sqr
	movw r24, r12
	movw r22, r14
	movw r20, r10
	call gf2_283_12_7_5_mul
	; B(4) = B(2)^(2^2) * B(2)
	movw r24, r14
	movw r22, r12
	call gf2_283_12_7_5_sqr
	ldi r16, 1
.Linv.square:
	movw r24, r14
	movw r22, r14
	call gf2_283_12_7_5_sqr
	dec r16
	brne .Linv.square
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call gf2_283_12_7_5_mul
	; B(8) = B(4)^(2^4) * B(4)
	movw r24, r14
	movw r22, r12
	call gf2_283_12_7_5_sqr
	ldi r16, 3
.Linv.square1:
	movw r24, r14
	movw r22, r14
	call gf2_283_12_7_5_sqr
	dec r16
	brne .Linv.square1
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call gf2_283_12_7_5_mul
	; B(16) = B(8)^(2^8) * B(8)
	movw r24, r14
	movw r22, r12
	call gf2_283_12_7_5_sqr
	ldi r16, 7
.Linv.square2:
	movw r24, r14
	movw r22, r14
	call gf2_283_12_7_5_sqr
	dec r16
	brne .Linv.square2
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call gf2_283_12_7_5_mul
	; B(17) = B(16)^2 * a
	movw r24, r12
	movw r22, r12
	call gf2_283_12_7_5_sqr
	movw r24, r12
	movw r22, r12
	movw r20, r10
	call gf2_283_12_7_5_mul
	; B(34) = B(17)^(2^17) * B(17)
	movw r24, r14
	movw r22, r12
	call gf2_283_12_7_5_sqr
	ldi r16, 16
.Linv.square3:
	movw r24, r14
	movw r22, r14
	call gf2_283_12_7_5_sqr
	dec r16
	brne .Linv.square3
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call gf2_283_12_7_5_mul
	; B(35) = B(34)^2 * a
	movw r24, r12
	movw r22, r12
	call gf2_283_12_7_5_sqr
	movw r24, r12
	movw r22, r12
	movw r20, r10
	call gf2_283_12_7_5_mul
	; B(70) = B(35)^(2^35) * B(35)
	movw r24, r14
	movw r22, r12
	call gf2_283_12_7_5_sqr
	ldi r16, 34
.Linv.square4:
	movw r24, r14
	movw r22, r14
	call gf2_283_12_7_5_sqr
	dec r16
	brne .Linv.square4
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call gf2_283_12_7_5_mul
	; B(140) = B(70)^(2^70) * B(70)
	movw r24, r14
	movw r22, r12
	call gf2_283_12_7_5_sqr
	ldi r16, 69
.Linv.square5:
	movw r24, r14
	movw r22, r14
	call gf2_283_12_7_5_sqr
	dec r16
	brne .Linv.square5
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call gf2_283_12_7_5_mul
	; B(141) = B(140)^2 * a
	movw r24, r12
	movw r22, r12
	call gf2_283_12_7_5_sqr
	movw r24, r12
	movw r22, r12
	movw r20, r10
	call gf2_283_12_7_5_mul
	; B(282) = B(141)^(2^141) * B(141)
	movw r24, r14
	movw r22, r12
	call gf2_283_12_7_5_sqr
	ldi r16, 140
.Linv.square6:
	movw r24, r14
	movw r22, r14
	call gf2_283_12_7_5_sqr
	dec r16
	brne .Linv.square6
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call gf2_283_12_7_5_mul
	; r = B(282)^2
	movw r24, r8
	movw r22, r12
	call gf2_283_12_7_5_sqr
	; leave
	subi r28, 184
	sbci r29, 255
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 12
	.cfi_offset 8, -(RETURN_BYTES + 0)
	.cfi_offset 9, -(RETURN_BYTES + 1)
	.cfi_offset 10, -(RETURN_BYTES + 2)
	.cfi_offset 11, -(RETURN_BYTES + 3)
	.cfi_offset 12, -(RETURN_BYTES + 4)
	.cfi_offset 13, -(RETURN_BYTES + 5)
	.cfi_offset 14, -(RETURN_BYTES + 6)
	.cfi_offset 15, -(RETURN_BYTES + 7)
	.cfi_offset 16, -(RETURN_BYTES + 8)
	.cfi_offset 17, -(RETURN_BYTES + 9)
	.cfi_offset 28, -(RETURN_BYTES + 10)
	.cfi_offset 29, -(RETURN_BYTES + 11)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 12
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_same_value 28
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_same_value 16
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_same_value 14
	pop r13
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 13
	pop r12
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 12
	pop r11
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 11
	pop r10
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 10
	pop r9
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 9
	pop r8
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 8
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_inv, . - gf2_283_12_7_5_inv

/*
 * void gf2_283_12_7_5_mul_wide(gf2_283_12_7_5_wide_t r, const gf2_283_12_7_5_t a, const gf2_283_12_7_5_t b);
 * r = a * b, not reduced. r must not overlap an input.
 * Bounds: r has twice an element's words; a and b have a degree under 283.
 * looped-lopez-dahab: López-Dahab comb in loops, on 48-bit strips.
 * 23796 cycles by static count, 278 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_mul_wide,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_mul_wide
	.type gf2_283_12_7_5_mul_wide, @function
gf2_283_12_7_5_mul_wide:
	.cfi_startproc
	; enter
	push r2
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 2, -(RETURN_BYTES + 0)
	push r3
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 3, -(RETURN_BYTES + 1)
	push r4
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 4, -(RETURN_BYTES + 2)
	push r5
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 5, -(RETURN_BYTES + 3)
	push r6
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 6, -(RETURN_BYTES + 4)
	push r7
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 7, -(RETURN_BYTES + 5)
	push r8
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_offset 8, -(RETURN_BYTES + 6)
	push r9
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_offset 9, -(RETURN_BYTES + 7)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 28, -(RETURN_BYTES + 8)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 29, -(RETURN_BYTES + 9)
	call gf2_283_12_7_5_product36
	; leave
	pop r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 3, -(RETURN_BYTES + 1)
	.cfi_offset 4, -(RETURN_BYTES + 2)
	.cfi_offset 5, -(RETURN_BYTES + 3)
	.cfi_offset 6, -(RETURN_BYTES + 4)
	.cfi_offset 7, -(RETURN_BYTES + 5)
	.cfi_offset 8, -(RETURN_BYTES + 6)
	.cfi_offset 9, -(RETURN_BYTES + 7)
	.cfi_offset 28, -(RETURN_BYTES + 8)
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_same_value 28
	pop r9
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_same_value 9
	pop r8
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_same_value 8
	pop r7
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 7
	pop r6
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 6
	pop r5
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 5
	pop r4
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 4
	pop r3
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 3
	pop r2
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 2
	clr r1
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_mul_wide, . - gf2_283_12_7_5_mul_wide

/*
 * void gf2_283_12_7_5_add_wide(gf2_283_12_7_5_wide_t r, const gf2_283_12_7_5_wide_t a, const
 * gf2_283_12_7_5_wide_t b);
 * r = a + b, not reduced. r may be a or b.
 * Bounds: r, a and b have twice an element's words.
 * bytewise: a loop over 1-byte runs.
 * 1027 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r19, r26-r27 and
 * r30-r31.
 */
	.section .text.gf2_283_12_7_5_add_wide,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_add_wide
	.type gf2_283_12_7_5_add_wide, @function
gf2_283_12_7_5_add_wide:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	movw r28, r22
	movw r30, r20
	movw r26, r24
	ldi r18, 72
.Ladd_wide.sum:
	ldd r0, Y+0
	ldd r19, Z+0
	eor r0, r19
	st X+, r0
	adiw r28, 1
	adiw r30, 1
	dec r18
	brne .Ladd_wide.sum
	; leave
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_add_wide, . - gf2_283_12_7_5_add_wide

/*
 * void gf2_283_12_7_5_reduce(gf2_283_12_7_5_t r, const gf2_283_12_7_5_wide_t a);
 * r = a mod f, for any bits in a. r may be a.
 * Bounds: a has twice an element's words; r has a degree under 283.
 * fold: shifts of 1-byte blocks, in a loop.
 * 2517 cycles by static count, 82 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r0, r18, r22-r23, r26-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_reduce,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_reduce
	.type gf2_283_12_7_5_reduce, @function
gf2_283_12_7_5_reduce:
	.cfi_startproc
	; enter
	push r2
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 2, -(RETURN_BYTES + 0)
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 16, -(RETURN_BYTES + 1)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 17, -(RETURN_BYTES + 2)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 28, -(RETURN_BYTES + 3)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 29, -(RETURN_BYTES + 4)
	in r28, SPL
	in r29, SPH
	subi r28, 73
	sbci r29, 0
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 78
	out SREG, r0
	out SPL, r28
	; copy the operand, since the reduction works in place
	.cfi_def_cfa 32, RETURN_BYTES + 78
	movw r26, r28
	movw r30, r22
	adiw r26, 1
	ldi r16, 72
.Lreduce.copy:
	ldd r0, Z+0
	st X+, r0
	adiw r30, 1
	dec r16
	brne .Lreduce.copy
	; reduce: shifts of 1-byte blocks, in a loop
	movw r22, r28
	subi r22, 255
	sbci r23, 255
	call gf2_283_12_7_5_fold
	in r28, SPL
	in r29, SPH
	; leave
	subi r28, 183
	sbci r29, 255
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 5
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 16, -(RETURN_BYTES + 1)
	.cfi_offset 17, -(RETURN_BYTES + 2)
	.cfi_offset 28, -(RETURN_BYTES + 3)
	.cfi_offset 29, -(RETURN_BYTES + 4)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 5
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 28
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 16
	pop r2
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 2
	clr r1
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_reduce, . - gf2_283_12_7_5_reduce

/*
 * void gf2_283_12_7_5_prepare(gf2_283_12_7_5_prepared_t p, const gf2_283_12_7_5_t b);
 * p = b, in the form that mul_prepared takes. p must not overlap an input.
 * Bounds: p has the form that prepare gives; b has a degree under 283.
 * bytewise: mul, on a copy of the operand.
 * 262 cycles by static count, 2 bytes of stack.
 * Registers: it takes p in r25:r24 and b in r23:r22. It may change r0, r18, r26-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_prepare,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_prepare
	.type gf2_283_12_7_5_prepare, @function
gf2_283_12_7_5_prepare:
	.cfi_startproc
	movw r26, r24
	movw r30, r22
	ldi r18, 36
.Lprepare.copy:
	ld r0, Z+
	st X+, r0
	dec r18
	brne .Lprepare.copy
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_prepare, . - gf2_283_12_7_5_prepare

/*
 * void gf2_283_12_7_5_mul_prepared(gf2_283_12_7_5_t r, const gf2_283_12_7_5_t a, const gf2_283_12_7_5_prepared_t
 * p);
 * r = a * b mod f, where p was prepared from b. r may be a.
 * Bounds: p has the form that prepare gives; r and a have a degree under 283.
 * bytewise: mul, on a copy of the operand.
 * 25650 cycles by static count, 353 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and p in r21:r20. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_mul_prepared,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_mul_prepared
	.type gf2_283_12_7_5_mul_prepared, @function
gf2_283_12_7_5_mul_prepared:
	.cfi_startproc
	jmp gf2_283_12_7_5_mul
	.cfi_endproc
	.size gf2_283_12_7_5_mul_prepared, . - gf2_283_12_7_5_mul_prepared

/*
 * void gf2_283_12_7_5_to_bytes(uint8_t s[GF2_283_12_7_5_BYTES], const gf2_283_12_7_5_t a);
 * s = a, most significant byte first. s may be a.
 * Bounds: s has 36 bytes; a has a degree under 283.
 * bytewise: a loop.
 * 294 cycles by static count, 4 bytes of stack.
 * Registers: it takes s in r25:r24 and a in r23:r22. It may change r18-r22, r24-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_to_bytes,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_to_bytes
	.type gf2_283_12_7_5_to_bytes, @function
gf2_283_12_7_5_to_bytes:
	.cfi_startproc
	movw r20, r22
	subi r20, 220
	sbci r21, 255
	movw r18, r24
	subi r18, 220
	sbci r19, 255
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	movw r26, r22
	movw r28, r20
	ldi r22, 18
.Lto_bytes.swap:
	ld r20, X+
	ld r21, -Y
	movw r30, r24
	st Z+, r21
	movw r24, r30
	movw r30, r18
	st -Z, r20
	movw r18, r30
	dec r22
	brne .Lto_bytes.swap
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_to_bytes, . - gf2_283_12_7_5_to_bytes

/*
 * int gf2_283_12_7_5_from_bytes(gf2_283_12_7_5_t r, const uint8_t s[GF2_283_12_7_5_BYTES]);
 * r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s.
 * Bounds: s has 36 bytes; r has a degree under 283.
 * bytewise: a loop.
 * 339 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24 and s in r23:r22. It may change r0, r18-r22, r24-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_from_bytes,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_from_bytes
	.type gf2_283_12_7_5_from_bytes, @function
gf2_283_12_7_5_from_bytes:
	.cfi_startproc
	; r0 = 0xff if the value is reduced, and else 0
	movw r30, r22
	ld r18, Z
	andi r18, 0xf8
	subi r18, 1
	sbc r0, r0
	movw r20, r22
	subi r20, 220
	sbci r21, 255
	movw r18, r24
	subi r18, 220
	sbci r19, 255
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	movw r26, r22
	movw r28, r20
	ldi r22, 18
.Lfrom_bytes.swap:
	ld r20, X+
	ld r21, -Y
	and r20, r0
	and r21, r0
	movw r30, r24
	st Z+, r21
	movw r24, r30
	movw r30, r18
	st -Z, r20
	movw r18, r30
	dec r22
	brne .Lfrom_bytes.swap
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ldi r24, 1
	ldi r25, 0
	add r24, r0
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_from_bytes, . - gf2_283_12_7_5_from_bytes

/*
 * int gf2_283_12_7_5_equal(const gf2_283_12_7_5_t a, const gf2_283_12_7_5_t b);
 * returns 1 if a = b, else 0.
 * Bounds: a and b have a degree under 283.
 * bytewise: a loop.
 * 339 cycles by static count, 2 bytes of stack.
 * Registers: it takes a in r25:r24 and b in r23:r22. It may change r18-r21, r24-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_equal,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_equal
	.type gf2_283_12_7_5_equal, @function
gf2_283_12_7_5_equal:
	.cfi_startproc
	movw r26, r24
	movw r30, r22
	clr r19
	ldi r18, 36
.Lequal.compare:
	ld r20, X+
	ld r21, Z+
	eor r20, r21
	or r19, r20
	dec r18
	brne .Lequal.compare
	ldi r24, 0
	ldi r25, 0
	subi r19, 1
	rol r24
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_equal, . - gf2_283_12_7_5_equal

/*
 * void gf2_283_12_7_5_select(gf2_283_12_7_5_t r, const gf2_283_12_7_5_t a, const gf2_283_12_7_5_t b, int pick);
 * r = a if pick is 0, else b. r may be a or b.
 * Bounds: pick has any value; r, a and b have a degree under 283.
 * loops: a few words in each round.
 * 458 cycles by static count, 8 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22, b in r21:r20 and pick in r19:r18. Then X walks over each
 * number in turn, and r1 is 0. It may change r18-r27 and r30-r31.
 */
	.section .text.gf2_283_12_7_5_select,"ax",@progbits
	.balign 2
	.global gf2_283_12_7_5_select
	.type gf2_283_12_7_5_select, @function
gf2_283_12_7_5_select:
	.cfi_startproc
	; enter
	push r2
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 2, -(RETURN_BYTES + 0)
	push r3
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 3, -(RETURN_BYTES + 1)
	push r4
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 4, -(RETURN_BYTES + 2)
	push r5
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 5, -(RETURN_BYTES + 3)
	push r6
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 6, -(RETURN_BYTES + 4)
	push r7
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 7, -(RETURN_BYTES + 5)
	or r18, r19
	cp r1, r18
	sbc r18, r18
	; r = a + ((a + b) & mask), without carries
	ldi r19, 9
.Lselect.select:
	movw r26, r22
	ld r22, X+
	ld r23, X+
	ld r30, X+
	ld r31, X+
	movw r2, r26
	movw r26, r20
	ld r20, X+
	ld r21, X+
	ld r4, X+
	ld r5, X+
	movw r6, r26
	eor r20, r22
	and r20, r18
	eor r20, r22
	eor r21, r23
	and r21, r18
	eor r21, r23
	eor r4, r30
	and r4, r18
	eor r4, r30
	eor r5, r31
	and r5, r18
	eor r5, r31
	movw r26, r24
	st X+, r20
	st X+, r21
	st X+, r4
	st X+, r5
	movw r24, r26
	movw r22, r2
	movw r20, r6
	dec r19
	brne .Lselect.select
	; leave
	pop r7
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 7
	pop r6
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 6
	pop r5
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 5
	pop r4
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 4
	pop r3
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 3
	pop r2
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 2
	ret
	.cfi_endproc
	.size gf2_283_12_7_5_select, . - gf2_283_12_7_5_select

/*
 * The link fails if the program's globals leave less RAM than a linked function needs for its stack, its operands, a
 * small caller and an interrupt. Define GF2_283_12_7_5_OWN_STACK where the stack is not above the globals, as with an
 * RTOS or with external RAM, or where the operands are among the globals and you have counted the stack yourself.
 */
#if defined(RAMSTART) && RAMEND - RAMSTART < 8192 && !defined(GF2_283_12_7_5_OWN_STACK)
	.section .noinit,"aw",@nobits
	.balign 2
.Lglobals_end:

	.section .gf2_283_12_7_5_add_needs_173_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_add_check:
	.reloc gf2_283_12_7_5_add, R_AVR_NONE, .Lgf2_283_12_7_5_add_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 174 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_mul_needs_522_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_mul_check:
	.reloc gf2_283_12_7_5_mul, R_AVR_NONE, .Lgf2_283_12_7_5_mul_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 522 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_sqr_needs_215_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_sqr_check:
	.reloc gf2_283_12_7_5_sqr, R_AVR_NONE, .Lgf2_283_12_7_5_sqr_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 216 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_inv_needs_572_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_inv_check:
	.reloc gf2_283_12_7_5_inv, R_AVR_NONE, .Lgf2_283_12_7_5_inv_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 572 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_mul_wide_needs_483_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_mul_wide_check:
	.reloc gf2_283_12_7_5_mul_wide, R_AVR_NONE, .Lgf2_283_12_7_5_mul_wide_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 484 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_add_wide_needs_209_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_add_wide_check:
	.reloc gf2_283_12_7_5_add_wide, R_AVR_NONE, .Lgf2_283_12_7_5_add_wide_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 210 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_reduce_needs_251_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_reduce_check:
	.reloc gf2_283_12_7_5_reduce, R_AVR_NONE, .Lgf2_283_12_7_5_reduce_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 252 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_prepare_needs_135_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_prepare_check:
	.reloc gf2_283_12_7_5_prepare, R_AVR_NONE, .Lgf2_283_12_7_5_prepare_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 136 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_mul_prepared_needs_522_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_mul_prepared_check:
	.reloc gf2_283_12_7_5_mul_prepared, R_AVR_NONE, .Lgf2_283_12_7_5_mul_prepared_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 522 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_to_bytes_needs_137_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_to_bytes_check:
	.reloc gf2_283_12_7_5_to_bytes, R_AVR_NONE, .Lgf2_283_12_7_5_to_bytes_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 138 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_from_bytes_needs_137_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_from_bytes_check:
	.reloc gf2_283_12_7_5_from_bytes, R_AVR_NONE, .Lgf2_283_12_7_5_from_bytes_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 138 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_equal_needs_135_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_equal_check:
	.reloc gf2_283_12_7_5_equal, R_AVR_NONE, .Lgf2_283_12_7_5_equal_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 136 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_283_12_7_5_select_needs_177_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_283_12_7_5_OWN_STACK,"",@progbits
.Lgf2_283_12_7_5_select_check:
	.reloc gf2_283_12_7_5_select, R_AVR_NONE, .Lgf2_283_12_7_5_select_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 178 - (0x800000 + RAMEND + 1) + 4096
	.word 0
#endif

#endif
