/*
 * Arithmetic modulo a prime of 160 bits, with Montgomery's R = 2^160. p =
 *   65356*2^144 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega128. To write it again, add --out DIR to:
 *   ecckit gen '65356*2^144+1' --target avr --optimize size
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
#error "opf160: this code is for AVR, and the compiler is for MSP430. Run: ecckit gen '65356*2^144+1' --target msp430 --mcu PART --optimize size --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "opf160: this code is for AVR, and the compiler is for Arm Cortex-M. Run: ecckit gen '65356*2^144+1' --target thumb --mcu PART --optimize size --out DIR"
#else
#error "opf160: this code is for AVR, and the compiler is for another architecture. Run: ecckit gen '65356*2^144+1' --target c --optimize size --out DIR"
#endif
#elif !defined(__AVR_HAVE_MUL__)
#error "opf160: this code needs an AVR with mul, and avr-gcc. Give -mmcu, or for another core run: ecckit gen '65356*2^144+1' --target c --optimize size --out DIR"
#elif defined(__AVR_XMEGA__)
#error "opf160: this code is for a classic ATmega, and the build is for an AVRxt or an XMEGA. Run: ecckit gen '65356*2^144+1' --target avr --mcu PART --optimize size --out DIR"
#elif !defined(__AVR_HAVE_JMP_CALL__)
#error "opf160: this code needs jmp and call, which a part with 8 KiB of flash or less lacks. Run: ecckit gen '65356*2^144+1' --target avr --mcu PART --optimize size --out DIR"
#elif defined(RAMSTART) && RAMEND - RAMSTART + 1 < 268 && !defined(OPF160_MORE_RAM)
#error "opf160: its stack and operands take 268 bytes of RAM, and this part has less. With a PART of `ecckit list parts` that has no more RAM than this one, run: ecckit gen '65356*2^144+1' --target avr --mcu PART --optimize size --out DIR"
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
 * void opf160_add(opf160_t r, const opf160_t a, const opf160_t b);
 * r = a + b mod p. r may be a or b.
 * Bounds: r, a and b have at most 160 bits.
 * fips: the paper's loops, which take the length at run time.
 * 426 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r23, r26-r27 and
 * r30-r31.
 */
	.section .text.opf160_add,"ax",@progbits
	.balign 2
	.global opf160_add
	.type opf160_add, @function
opf160_add:
	.cfi_startproc
	ldi r18, 76
	ldi r19, 255
	ldi r30, 5
	jmp opf160_add_core
	.cfi_endproc
	.size opf160_add, . - opf160_add

/*
 * r = a + b mod p.
 * Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words).
 * Registers: r, a and b arrive as C passes them, u in r19:r18 and the words in r30. X is in a, Y in b and Z in
 * r; r22 is the mask, and r23 counts words. It may change r0, r20-r23 and r26-r31.
 */
	.section .text.opf160_add_core,"ax",@progbits
	.balign 2
	.type opf160_add_core, @function
opf160_add_core:
	.cfi_startproc
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	mov r0, r30
	movw r26, r22
	movw r28, r20
	movw r30, r24
	; a + b
	mov r23, r0
	sub r22, r22
.Ladd_core.word:
	ld r20, X+
	ld r21, Y+
	adc r20, r21
	st Z+, r20
	ld r20, X+
	ld r21, Y+
	adc r20, r21
	st Z+, r20
	ld r20, X+
	ld r21, Y+
	adc r20, r21
	st Z+, r20
	ld r20, X+
	ld r21, Y+
	adc r20, r21
	st Z+, r20
	dec r23
	brne .Ladd_core.word
	sbc r22, r22
	; two masked corrections; a carry out of the first clears the mask
	dec r0
	ldi r26, 2
.Ladd_core.twice:
	movw r30, r24
	movw r28, r18
	and r28, r22
	and r29, r22
	mov r23, r0
	cp r1, r22
.Ladd_core.low:
	ld r20, Z
	sbc r20, r1
	st Z+, r20
	ld r20, Z
	sbc r20, r1
	st Z+, r20
	ld r20, Z
	sbc r20, r1
	st Z+, r20
	ld r20, Z
	sbc r20, r1
	st Z+, r20
	dec r23
	brne .Ladd_core.low
	ld r20, Z
	sbc r20, r1
	st Z+, r20
	ld r20, Z
	sbc r20, r1
	st Z+, r20
	ld r20, Z
	sbc r20, r28
	st Z+, r20
	ld r20, Z
	sbc r20, r29
	st Z+, r20
	adc r22, r1
	dec r26
	brne .Ladd_core.twice
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_add_core, . - opf160_add_core

/*
 * void opf160_sub(opf160_t r, const opf160_t a, const opf160_t b);
 * r = a - b mod p. r may be a or b.
 * Bounds: r, a and b have at most 160 bits.
 * fips: the paper's loops, which take the length at run time.
 * 426 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r23, r26-r27 and
 * r30-r31.
 */
	.section .text.opf160_sub,"ax",@progbits
	.balign 2
	.global opf160_sub
	.type opf160_sub, @function
opf160_sub:
	.cfi_startproc
	ldi r18, 76
	ldi r19, 255
	ldi r30, 5
	jmp opf160_sub_core
	.cfi_endproc
	.size opf160_sub, . - opf160_sub

/*
 * r = a - b mod p.
 * Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words).
 * Registers: r, a and b arrive as C passes them, u in r19:r18 and the words in r30. X is in a, Y in b and Z in
 * r; r22 is the mask, and r23 counts words. It may change r0, r20-r23 and r26-r31.
 */
	.section .text.opf160_sub_core,"ax",@progbits
	.balign 2
	.type opf160_sub_core, @function
opf160_sub_core:
	.cfi_startproc
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	mov r0, r30
	movw r26, r22
	movw r28, r20
	movw r30, r24
	; a - b
	mov r23, r0
	sub r22, r22
.Lsub_core.word:
	ld r20, X+
	ld r21, Y+
	sbc r20, r21
	st Z+, r20
	ld r20, X+
	ld r21, Y+
	sbc r20, r21
	st Z+, r20
	ld r20, X+
	ld r21, Y+
	sbc r20, r21
	st Z+, r20
	ld r20, X+
	ld r21, Y+
	sbc r20, r21
	st Z+, r20
	dec r23
	brne .Lsub_core.word
	sbc r22, r22
	; two masked corrections; a carry out of the first clears the mask
	dec r0
	ldi r26, 2
.Lsub_core.twice:
	movw r30, r24
	movw r28, r18
	and r28, r22
	and r29, r22
	mov r23, r0
	cp r1, r22
.Lsub_core.low:
	ld r20, Z
	adc r20, r1
	st Z+, r20
	ld r20, Z
	adc r20, r1
	st Z+, r20
	ld r20, Z
	adc r20, r1
	st Z+, r20
	ld r20, Z
	adc r20, r1
	st Z+, r20
	dec r23
	brne .Lsub_core.low
	ld r20, Z
	adc r20, r1
	st Z+, r20
	ld r20, Z
	adc r20, r1
	st Z+, r20
	ld r20, Z
	adc r20, r28
	st Z+, r20
	ld r20, Z
	adc r20, r29
	st Z+, r20
	adc r22, r1
	dec r26
	brne .Lsub_core.twice
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_sub_core, . - opf160_sub_core

/*
 * void opf160_mul(opf160_t r, const opf160_t a, const opf160_t b);
 * r = a * b / R mod p: the product, in Montgomery form. r may be a or b.
 * Bounds: r, a and b have at most 160 bits.
 * fips: the paper's loops, which take the length at run time.
 * 3385 cycles by static count, 45 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_mul,"ax",@progbits
	.balign 2
	.global opf160_mul
	.type opf160_mul, @function
opf160_mul:
	.cfi_startproc
	ldi r18, 76
	ldi r19, 255
	ldi r30, 5
	jmp opf160_mul_core
	.cfi_endproc
	.size opf160_mul, . - opf160_mul

/*
 * r = a * b / R mod p, where b is a in a squaring.
 * Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words).
 * Registers: r, a and b arrive as C passes them, u in r19:r18 and the words in r30. Then r2-r9 the sum, r10-r16
 * the carries into bytes 2 to 8, r17 zero, r18-r21 a word of a, r22 a byte of b, r23 four times a column's
 * height less one. X is in a, Z in b and Y in the quotient. It may change r0-r31.
 */
	.section .text.opf160_mul_core,"ax",@progbits
	.balign 2
	.type opf160_mul_core, @function
opf160_mul_core:
	.cfi_startproc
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
	push r10
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 10, -(RETURN_BYTES + 8)
	push r11
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 11, -(RETURN_BYTES + 9)
	push r12
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_offset 12, -(RETURN_BYTES + 10)
	push r13
	.cfi_def_cfa 32, RETURN_BYTES + 12
	.cfi_offset 13, -(RETURN_BYTES + 11)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 13
	.cfi_offset 14, -(RETURN_BYTES + 12)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 14
	.cfi_offset 15, -(RETURN_BYTES + 13)
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 15
	.cfi_offset 16, -(RETURN_BYTES + 14)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 16
	.cfi_offset 17, -(RETURN_BYTES + 15)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 17
	.cfi_offset 28, -(RETURN_BYTES + 16)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 18
	.cfi_offset 29, -(RETURN_BYTES + 17)
	push r25
	.cfi_def_cfa 32, RETURN_BYTES + 19
	push r24
	.cfi_def_cfa 32, RETURN_BYTES + 20
	mov r25, r30
	dec r25
	lsl r25
	lsl r25
	clr r16
	clr r17
	in r28, SPL
	in r29, SPH
	sub r28, r25
	sbc r29, r17
	sbiw r28, 4
	in r0, SREG
	cli
	out SPH, r29
	.cfi_escape 0x0f, 0x1a, 0x92, 0x1d, 0x00, 0x08, 0xff, 0x1a, 0x38, 0x24, 0x92, 0x1c, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x92, 0x19, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 24) & 255, (RETURN_BYTES + 24) >> 8, 0x22
	out SREG, r0
	out SPL, r28
	.cfi_escape 0x0f, 0x0e, 0x92, 0x20, 0x00, 0x92, 0x19, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 24) & 255, (RETURN_BYTES + 24) >> 8, 0x22
	adiw r28, 1
	push r25
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 25) & 255, (RETURN_BYTES + 25) >> 8, 0x22
	push r18
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x02, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 26) & 255, (RETURN_BYTES + 26) >> 8, 0x22
	push r19
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x03, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 27) & 255, (RETURN_BYTES + 27) >> 8, 0x22
	movw r26, r22
	movw r30, r20
	adiw r30, 4
	mov r24, r26
	clr r23
	movw r2, r16
	movw r4, r16
	movw r6, r16
	movw r8, r16
	movw r10, r16
	movw r12, r16
	movw r14, r16
	; the lower columns, each of which gives a word of the quotient
.Lmul_core.rising:
	subi r24, 252
.Lmul_core.word:
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, -Z
	mul r18, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r19, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r20, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r21, r22
	add r8, r0
	adc r9, r1
	adc r16, r17
	ld r22, -Z
	mul r18, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r19, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r20, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r21, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	ld r22, -Z
	mul r18, r22
	add r3, r0
	adc r4, r1
	adc r11, r17
	mul r19, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r20, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r21, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	ld r22, -Z
	mul r18, r22
	add r2, r0
	adc r3, r1
	adc r10, r17
	mul r19, r22
	add r3, r0
	adc r4, r1
	adc r11, r17
	mul r20, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r21, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	adc r14, r17
	cpse r26, r24
	rjmp .Lmul_core.word
	cp r23, r25
	breq .Lmul_core.middle
	sub r26, r23
	sbc r27, r17
	sbiw r26, 4
	add r30, r23
	adc r31, r17
	adiw r30, 8
	subi r23, 252
	add r4, r10
	adc r5, r11
	adc r6, r12
	adc r7, r13
	adc r8, r14
	adc r9, r15
	adc r16, r17
	clr r18
	clr r19
	movw r20, r18
	sub r18, r2
	sbc r19, r3
	sbc r20, r4
	sbc r21, r5
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	movw r2, r6
	movw r4, r8
	mov r6, r16
	clr r16
	clr r7
	movw r8, r16
	movw r10, r16
	movw r12, r16
	movw r14, r16
	adc r2, r17
	adc r3, r17
	adc r10, r17
	rjmp .Lmul_core.rising
.Lmul_core.middle:
	; the highest column is the first that the quotient reaches
	pop r25
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x02, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 26) & 255, (RETURN_BYTES + 26) >> 8, 0x22
	sub r28, r23
	sbc r29, r17
	ldd r18, Y+0
	ldd r19, Y+1
	ldd r20, Y+2
	ldd r21, Y+3
	pop r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 25) & 255, (RETURN_BYTES + 25) >> 8, 0x22
	push r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x02, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 26) & 255, (RETURN_BYTES + 26) >> 8, 0x22
	mul r18, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r19, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	adc r14, r17
	mul r20, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r21, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r18, r25
	add r5, r0
	adc r6, r1
	adc r13, r17
	adc r14, r17
	mul r19, r25
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r20, r25
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r21, r25
	add r8, r0
	adc r9, r1
	adc r16, r17
	add r28, r23
	adc r29, r17
	add r4, r10
	adc r5, r11
	adc r6, r12
	adc r7, r13
	adc r8, r14
	adc r9, r15
	adc r16, r17
	clr r18
	clr r19
	movw r20, r18
	sub r18, r2
	sbc r19, r3
	sbc r20, r4
	sbc r21, r5
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	movw r2, r6
	movw r4, r8
	mov r6, r16
	clr r16
	clr r7
	movw r8, r16
	movw r10, r16
	movw r12, r16
	movw r14, r16
	adc r2, r17
	adc r3, r17
	adc r10, r17
	sub r28, r23
	sbc r29, r17
	sbiw r28, 4
	; the upper columns, each of which gives a word of the result
.Lmul_core.falling:
	sub r26, r23
	sbc r27, r17
	add r30, r23
	adc r31, r17
	adiw r30, 4
	subi r23, 4
.Lmul_core.word4:
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, -Z
	mul r18, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r19, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r20, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r21, r22
	add r8, r0
	adc r9, r1
	adc r16, r17
	ld r22, -Z
	mul r18, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r19, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r20, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r21, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	ld r22, -Z
	mul r18, r22
	add r3, r0
	adc r4, r1
	adc r11, r17
	mul r19, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r20, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r21, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	ld r22, -Z
	mul r18, r22
	add r2, r0
	adc r3, r1
	adc r10, r17
	mul r19, r22
	add r3, r0
	adc r4, r1
	adc r11, r17
	mul r20, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r21, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	adc r14, r17
	cpse r26, r24
	rjmp .Lmul_core.word4
	ldd r18, Y+4
	ldd r19, Y+5
	ldd r20, Y+6
	ldd r21, Y+7
	pop r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 25) & 255, (RETURN_BYTES + 25) >> 8, 0x22
	push r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x02, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 26) & 255, (RETURN_BYTES + 26) >> 8, 0x22
	mul r18, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r19, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r20, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r21, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r18, r25
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r19, r25
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r20, r25
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r21, r25
	add r8, r0
	adc r9, r1
	adc r16, r17
	add r4, r10
	adc r5, r11
	adc r6, r12
	adc r7, r13
	adc r8, r14
	adc r9, r15
	adc r16, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	movw r2, r6
	movw r4, r8
	mov r6, r16
	clr r16
	clr r7
	movw r8, r16
	movw r10, r16
	movw r12, r16
	movw r14, r16
	and r23, r23
	breq .Lmul_core.falling_done5
	rjmp .Lmul_core.falling
.Lmul_core.falling_done5:
	; one masked subtraction, on the way to r
	pop r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 25) & 255, (RETURN_BYTES + 25) >> 8, 0x22
	pop r23
	.cfi_escape 0x0f, 0x0e, 0x92, 0x20, 0x00, 0x92, 0x17, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 24) & 255, (RETURN_BYTES + 24) >> 8, 0x22
	ldd r30, Y+4
	ldd r31, Y+5
	mov r24, r28
	sub r28, r23
	sbc r29, r17
	neg r6
	and r22, r6
	and r25, r6
.Lmul_core.low:
	ld r0, Y+
	sbc r0, r17
	st Z+, r0
	ld r0, Y+
	sbc r0, r17
	st Z+, r0
	ld r0, Y+
	sbc r0, r17
	st Z+, r0
	ld r0, Y+
	sbc r0, r17
	st Z+, r0
	cpse r28, r24
	rjmp .Lmul_core.low
	sbc r2, r17
	sbc r3, r17
	sbc r4, r22
	sbc r5, r25
	st Z+, r2
	st Z+, r3
	st Z+, r4
	st Z+, r5
	; leave
	adiw r28, 5
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 18
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 18
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 17
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 16
	.cfi_same_value 28
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 15
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 14
	.cfi_same_value 16
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 13
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 12
	.cfi_same_value 14
	pop r13
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_same_value 13
	pop r12
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_same_value 12
	pop r11
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_same_value 11
	pop r10
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_same_value 10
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
	.size opf160_mul_core, . - opf160_mul_core

/*
 * void opf160_sqr(opf160_t r, const opf160_t a);
 * r = a * a / R mod p. r may be a.
 * Bounds: r and a have at most 160 bits.
 * fips: the paper's loops, which take the length at run time.
 * 2782 cycles by static count, 47 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_sqr,"ax",@progbits
	.balign 2
	.global opf160_sqr
	.type opf160_sqr, @function
opf160_sqr:
	.cfi_startproc
	ldi r18, 76
	ldi r19, 255
	ldi r30, 5
	jmp opf160_sqr_core
	.cfi_endproc
	.size opf160_sqr, . - opf160_sqr

/*
 * r = a * b / R mod p, where b is a in a squaring.
 * Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words).
 * Registers: r, a and b arrive as C passes them, u in r19:r18 and the words in r30. Then r2-r9 the sum, r10-r16
 * the carries into bytes 2 to 8, r17 zero, r18-r21 a word of a, r22 a byte of b, r23 four times a column's
 * height less one. X is in a, Z in b and Y in the quotient. It may change r0-r31.
 */
	.section .text.opf160_sqr_core,"ax",@progbits
	.balign 2
	.type opf160_sqr_core, @function
opf160_sqr_core:
	.cfi_startproc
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
	push r10
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 10, -(RETURN_BYTES + 8)
	push r11
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 11, -(RETURN_BYTES + 9)
	push r12
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_offset 12, -(RETURN_BYTES + 10)
	push r13
	.cfi_def_cfa 32, RETURN_BYTES + 12
	.cfi_offset 13, -(RETURN_BYTES + 11)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 13
	.cfi_offset 14, -(RETURN_BYTES + 12)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 14
	.cfi_offset 15, -(RETURN_BYTES + 13)
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 15
	.cfi_offset 16, -(RETURN_BYTES + 14)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 16
	.cfi_offset 17, -(RETURN_BYTES + 15)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 17
	.cfi_offset 28, -(RETURN_BYTES + 16)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 18
	.cfi_offset 29, -(RETURN_BYTES + 17)
	push r25
	.cfi_def_cfa 32, RETURN_BYTES + 19
	push r24
	.cfi_def_cfa 32, RETURN_BYTES + 20
	mov r25, r30
	dec r25
	lsl r25
	lsl r25
	clr r16
	clr r17
	in r28, SPL
	in r29, SPH
	sub r28, r25
	sbc r29, r17
	sbiw r28, 4
	in r0, SREG
	cli
	out SPH, r29
	.cfi_escape 0x0f, 0x1a, 0x92, 0x1d, 0x00, 0x08, 0xff, 0x1a, 0x38, 0x24, 0x92, 0x1c, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x92, 0x19, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 24) & 255, (RETURN_BYTES + 24) >> 8, 0x22
	out SREG, r0
	out SPL, r28
	.cfi_escape 0x0f, 0x0e, 0x92, 0x20, 0x00, 0x92, 0x19, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 24) & 255, (RETURN_BYTES + 24) >> 8, 0x22
	adiw r28, 1
	push r25
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 25) & 255, (RETURN_BYTES + 25) >> 8, 0x22
	push r18
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x02, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 26) & 255, (RETURN_BYTES + 26) >> 8, 0x22
	push r19
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x03, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 27) & 255, (RETURN_BYTES + 27) >> 8, 0x22
	movw r26, r22
	movw r30, r22
	adiw r30, 4
	mov r24, r26
	clr r23
	movw r2, r16
	movw r4, r16
	movw r6, r16
	movw r8, r16
	movw r10, r16
	movw r12, r16
	movw r14, r16
	; the lower columns, each of which gives a word of the quotient
.Lsqr_core.rising:
	and r23, r23
	breq .Lsqr_core.doubled5
	; the unequal pairs count twice: halve the sum, add them, and double it
	bst r2, 0
	lsr r6
	ror r5
	ror r4
	ror r3
	ror r2
	mov r24, r23
	lsr r24
	subi r24, 254
	andi r24, 0xfc
	add r24, r26
.Lsqr_core.pair:
	call opf160_word_product
	cpse r26, r24
	rjmp .Lsqr_core.pair
	add r4, r10
	adc r5, r11
	adc r6, r12
	adc r7, r13
	adc r8, r14
	adc r9, r15
	adc r16, r17
	lsl r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r16
	bld r2, 0
	clr r10
	clr r11
	movw r12, r10
	movw r14, r10
.Lsqr_core.doubled5:
	sbrs r23, 2
	call opf160_word_product
	cp r23, r25
	breq .Lsqr_core.middle
	mov r24, r23
	lsr r24
	andi r24, 0xfc
	sub r26, r24
	sbc r27, r17
	sbiw r26, 4
	add r30, r24
	adc r31, r17
	adiw r30, 8
	subi r23, 252
	add r4, r10
	adc r5, r11
	adc r6, r12
	adc r7, r13
	adc r8, r14
	adc r9, r15
	adc r16, r17
	clr r18
	clr r19
	movw r20, r18
	sub r18, r2
	sbc r19, r3
	sbc r20, r4
	sbc r21, r5
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	movw r2, r6
	movw r4, r8
	mov r6, r16
	clr r16
	clr r7
	movw r8, r16
	movw r10, r16
	movw r12, r16
	movw r14, r16
	adc r2, r17
	adc r3, r17
	adc r4, r17
	adc r5, r17
	adc r6, r17
	rjmp .Lsqr_core.rising
.Lsqr_core.middle:
	; the highest column is the first that the quotient reaches
	pop r25
	.cfi_endproc
	.cfi_startproc
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x02, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 26) & 255, (RETURN_BYTES + 26) >> 8, 0x22
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 3, -(RETURN_BYTES + 1)
	.cfi_offset 4, -(RETURN_BYTES + 2)
	.cfi_offset 5, -(RETURN_BYTES + 3)
	.cfi_offset 6, -(RETURN_BYTES + 4)
	.cfi_offset 7, -(RETURN_BYTES + 5)
	.cfi_offset 8, -(RETURN_BYTES + 6)
	.cfi_offset 9, -(RETURN_BYTES + 7)
	.cfi_offset 10, -(RETURN_BYTES + 8)
	.cfi_offset 11, -(RETURN_BYTES + 9)
	.cfi_offset 12, -(RETURN_BYTES + 10)
	.cfi_offset 13, -(RETURN_BYTES + 11)
	.cfi_offset 14, -(RETURN_BYTES + 12)
	.cfi_offset 15, -(RETURN_BYTES + 13)
	.cfi_offset 16, -(RETURN_BYTES + 14)
	.cfi_offset 17, -(RETURN_BYTES + 15)
	.cfi_offset 28, -(RETURN_BYTES + 16)
	.cfi_offset 29, -(RETURN_BYTES + 17)
	sub r28, r23
	sbc r29, r17
	ldd r18, Y+0
	ldd r19, Y+1
	ldd r20, Y+2
	ldd r21, Y+3
	pop r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 25) & 255, (RETURN_BYTES + 25) >> 8, 0x22
	push r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x02, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 26) & 255, (RETURN_BYTES + 26) >> 8, 0x22
	mul r18, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r19, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	adc r14, r17
	mul r20, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r21, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r18, r25
	add r5, r0
	adc r6, r1
	adc r13, r17
	adc r14, r17
	mul r19, r25
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r20, r25
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r21, r25
	add r8, r0
	adc r9, r1
	adc r16, r17
	add r28, r23
	adc r29, r17
	add r4, r10
	adc r5, r11
	adc r6, r12
	adc r7, r13
	adc r8, r14
	adc r9, r15
	adc r16, r17
	clr r18
	clr r19
	movw r20, r18
	sub r18, r2
	sbc r19, r3
	sbc r20, r4
	sbc r21, r5
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	movw r2, r6
	movw r4, r8
	mov r6, r16
	clr r16
	clr r7
	movw r8, r16
	movw r10, r16
	movw r12, r16
	movw r14, r16
	adc r2, r17
	adc r3, r17
	adc r4, r17
	adc r5, r17
	adc r6, r17
	sub r28, r23
	sbc r29, r17
	sbiw r28, 4
	; the upper columns, each of which gives a word of the result
.Lsqr_core.falling:
	mov r24, r23
	lsr r24
	andi r24, 0xfc
	sub r26, r24
	sbc r27, r17
	add r30, r24
	adc r31, r17
	adiw r30, 4
	subi r23, 4
	and r23, r23
	breq .Lsqr_core.doubled4
	; the unequal pairs count twice: halve the sum, add them, and double it
	bst r2, 0
	lsr r6
	ror r5
	ror r4
	ror r3
	ror r2
	mov r24, r23
	lsr r24
	subi r24, 254
	andi r24, 0xfc
	add r24, r26
.Lsqr_core.pair5:
	call opf160_word_product
	cpse r26, r24
	rjmp .Lsqr_core.pair5
	add r4, r10
	adc r5, r11
	adc r6, r12
	adc r7, r13
	adc r8, r14
	adc r9, r15
	adc r16, r17
	lsl r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r16
	bld r2, 0
	clr r10
	clr r11
	movw r12, r10
	movw r14, r10
.Lsqr_core.doubled4:
	sbrs r23, 2
	call opf160_word_product
	ldd r18, Y+4
	ldd r19, Y+5
	ldd r20, Y+6
	ldd r21, Y+7
	pop r22
	.cfi_endproc
	.cfi_startproc
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 25) & 255, (RETURN_BYTES + 25) >> 8, 0x22
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 3, -(RETURN_BYTES + 1)
	.cfi_offset 4, -(RETURN_BYTES + 2)
	.cfi_offset 5, -(RETURN_BYTES + 3)
	.cfi_offset 6, -(RETURN_BYTES + 4)
	.cfi_offset 7, -(RETURN_BYTES + 5)
	.cfi_offset 8, -(RETURN_BYTES + 6)
	.cfi_offset 9, -(RETURN_BYTES + 7)
	.cfi_offset 10, -(RETURN_BYTES + 8)
	.cfi_offset 11, -(RETURN_BYTES + 9)
	.cfi_offset 12, -(RETURN_BYTES + 10)
	.cfi_offset 13, -(RETURN_BYTES + 11)
	.cfi_offset 14, -(RETURN_BYTES + 12)
	.cfi_offset 15, -(RETURN_BYTES + 13)
	.cfi_offset 16, -(RETURN_BYTES + 14)
	.cfi_offset 17, -(RETURN_BYTES + 15)
	.cfi_offset 28, -(RETURN_BYTES + 16)
	.cfi_offset 29, -(RETURN_BYTES + 17)
	push r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x02, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 26) & 255, (RETURN_BYTES + 26) >> 8, 0x22
	mul r18, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r19, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r20, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r21, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r18, r25
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r19, r25
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r20, r25
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r21, r25
	add r8, r0
	adc r9, r1
	adc r16, r17
	add r4, r10
	adc r5, r11
	adc r6, r12
	adc r7, r13
	adc r8, r14
	adc r9, r15
	adc r16, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	movw r2, r6
	movw r4, r8
	mov r6, r16
	clr r16
	clr r7
	movw r8, r16
	movw r10, r16
	movw r12, r16
	movw r14, r16
	and r23, r23
	breq .Lsqr_core.falling_done7
	rjmp .Lsqr_core.falling
.Lsqr_core.falling_done7:
	; one masked subtraction, on the way to r
	pop r22
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 25) & 255, (RETURN_BYTES + 25) >> 8, 0x22
	pop r23
	.cfi_escape 0x0f, 0x0e, 0x92, 0x20, 0x00, 0x92, 0x17, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 24) & 255, (RETURN_BYTES + 24) >> 8, 0x22
	ldd r30, Y+4
	ldd r31, Y+5
	mov r24, r28
	sub r28, r23
	sbc r29, r17
	neg r6
	and r22, r6
	and r25, r6
.Lsqr_core.low:
	ld r0, Y+
	sbc r0, r17
	st Z+, r0
	ld r0, Y+
	sbc r0, r17
	st Z+, r0
	ld r0, Y+
	sbc r0, r17
	st Z+, r0
	ld r0, Y+
	sbc r0, r17
	st Z+, r0
	cpse r28, r24
	rjmp .Lsqr_core.low
	sbc r2, r17
	sbc r3, r17
	sbc r4, r22
	sbc r5, r25
	st Z+, r2
	st Z+, r3
	st Z+, r4
	st Z+, r5
	; leave
	adiw r28, 5
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 18
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 18
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 17
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 16
	.cfi_same_value 28
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 15
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 14
	.cfi_same_value 16
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 13
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 12
	.cfi_same_value 14
	pop r13
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_same_value 13
	pop r12
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_same_value 12
	pop r11
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_same_value 11
	pop r10
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_same_value 10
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
	.size opf160_sqr_core, . - opf160_sqr_core

/*
 * sum = sum + x * y, for the words x at X and y below Z.
 * Bounds: a word has 32 bits, and a column at most 64 products.
 * Registers: those of its caller. X goes up a word, and Z down. It may change r0-r16, r18-r22, r26-r27 and
 * r30-r31.
 */
	.section .text.opf160_word_product,"ax",@progbits
	.balign 2
	.type opf160_word_product, @function
opf160_word_product:
	.cfi_startproc
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, -Z
	mul r18, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r19, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r20, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	mul r21, r22
	add r8, r0
	adc r9, r1
	adc r16, r17
	ld r22, -Z
	mul r18, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r19, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r20, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	mul r21, r22
	add r7, r0
	adc r8, r1
	adc r15, r17
	ld r22, -Z
	mul r18, r22
	add r3, r0
	adc r4, r1
	adc r11, r17
	mul r19, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r20, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	mul r21, r22
	add r6, r0
	adc r7, r1
	adc r14, r17
	ld r22, -Z
	mul r18, r22
	add r2, r0
	adc r3, r1
	adc r10, r17
	mul r19, r22
	add r3, r0
	adc r4, r1
	adc r11, r17
	mul r20, r22
	add r4, r0
	adc r5, r1
	adc r12, r17
	mul r21, r22
	add r5, r0
	adc r6, r1
	adc r13, r17
	adc r14, r17
	ret
	.cfi_endproc
	.size opf160_word_product, . - opf160_word_product

/*
 * void opf160_mul_small(opf160_t r, const opf160_t a, uint16_t c);
 * r = a * c mod p, for an ordinary number c. r may be a.
 * Bounds: c has 16 bits; r and a have at most 160 bits.
 * loops: a few words in each round.
 * 637 cycles by static count, 11 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and c in r21:r20. Then X walks over each number in turn, and r2
 * is 0. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_mul_small,"ax",@progbits
	.balign 2
	.global opf160_mul_small
	.type opf160_mul_small, @function
opf160_mul_small:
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
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 16, -(RETURN_BYTES + 4)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 28, -(RETURN_BYTES + 5)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_offset 29, -(RETURN_BYTES + 6)
	in r28, SPL
	in r29, SPH
	sbiw r28, 2
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 9
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 9
	clr r2
	; a * c, which is under 2^(bits + 16)
	clr r18
	clr r19
	mov r30, r24
	mov r31, r25
	ldi r16, 5
	std Y+1, r24
	std Y+2, r25
.Lmul_small.scale:
	movw r26, r22
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	movw r4, r26
	mul r22, r20
	add r18, r0
	clr r3
	adc r3, r1
	add r3, r19
	clr r19
	adc r19, r19
	mul r23, r20
	add r3, r0
	adc r19, r1
	mul r22, r21
	add r3, r0
	adc r19, r1
	clr r22
	adc r22, r22
	mul r23, r21
	add r19, r0
	adc r22, r1
	mul r24, r20
	add r19, r0
	adc r22, r1
	clr r23
	adc r23, r23
	mul r25, r20
	add r22, r0
	adc r23, r1
	mul r24, r21
	add r22, r0
	adc r23, r1
	clr r24
	adc r24, r24
	mul r25, r21
	add r23, r0
	adc r24, r1
	movw r26, r30
	st X+, r18
	st X+, r3
	st X+, r19
	st X+, r22
	movw r30, r26
	mov r22, r4
	mov r18, r23
	mov r23, r5
	mov r19, r24
	dec r16
	brne .Lmul_small.scale
	ldd r26, Y+1
	ldd r27, Y+2
	adiw r26, 18
	ld r3, X+
	ld r4, X
	; divide the top by U, and take that many p
	ldi r16, 180
	ldi r20, 1
	mul r3, r16
	mov r5, r1
	mul r4, r16
	add r5, r0
	clr r5
	adc r5, r1
	mul r3, r20
	add r5, r0
	clr r21
	adc r21, r21
	mul r18, r16
	add r5, r0
	adc r21, r1
	mul r19, r16
	add r21, r0
	clr r5
	adc r5, r1
	mul r4, r20
	add r21, r0
	adc r5, r2
	mul r18, r20
	add r5, r0
	clr r16
	adc r16, r16
	mul r19, r20
	add r16, r0
	clr r19
	adc r19, r19
	ldi r20, 76
	ldi r21, 255
	mul r5, r20
	movw r22, r0
	mul r16, r20
	add r23, r0
	clr r24
	adc r24, r1
	mul r5, r21
	add r23, r0
	adc r24, r1
	mul r16, r21
	add r24, r0
	mul r19, r20
	add r24, r0
	sub r3, r22
	sbc r4, r23
	sbc r18, r24
	neg r18
	ldi r20, 76
	and r20, r18
	sub r3, r20
	sbc r4, r18
	neg r18
	add r5, r18
	adc r16, r2
	adc r19, r2
	st -X, r3
	adiw r26, 1
	st X, r4
	sbiw r26, 19
	ld r3, X+
	ld r4, X+
	ld r18, X
	sub r3, r5
	sbc r4, r16
	sbc r18, r19
	sbc r5, r5
	neg r5
	sbiw r26, 2
	st X+, r3
	st X+, r4
	st X+, r18
	movw r18, r26
	ldi r16, 4
.Lmul_small.adjust:
	movw r26, r18
	ld r3, X+
	ld r4, X+
	ld r18, X+
	ld r19, X
	sub r3, r5
	sbc r4, r2
	sbc r18, r2
	sbc r19, r2
	sbc r5, r5
	neg r5
	sbiw r26, 3
	st X+, r3
	st X+, r4
	st X+, r18
	st X+, r19
	movw r18, r26
	dec r16
	brne .Lmul_small.adjust
	movw r26, r18
	ld r3, X
	sub r3, r5
	st X, r3
	; leave
	adiw r28, 2
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 7
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 7
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 28
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 16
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
	.size opf160_mul_small, . - opf160_mul_small

/*
 * void opf160_inv(opf160_t r, const opf160_t a);
 * r = R * R / a mod p: the inverse, in Montgomery form. 0 gives 0. r may be a.
 * Bounds: r and a have at most 160 bits.
 * fermat: a loop over the exponent's bits.
 * 974254 cycles by static count, 104 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_inv,"ax",@progbits
	.balign 2
	.global opf160_inv
	.type opf160_inv, @function
opf160_inv:
	.cfi_startproc
	; enter
	push r2
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 2, -(RETURN_BYTES + 0)
	push r3
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 3, -(RETURN_BYTES + 1)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 28, -(RETURN_BYTES + 2)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 29, -(RETURN_BYTES + 3)
	in r28, SPL
	in r29, SPH
	sbiw r28, 51
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 55
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 55
	movw r26, r28
	adiw r26, 12
	movw r18, r26
	ldi r20, 5
	std Y+1, r24
	std Y+2, r25
.Linv.copy:
	movw r26, r22
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	movw r2, r26
	movw r26, r18
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	movw r18, r26
	movw r22, r2
	dec r20
	brne .Linv.copy
	ldd r2, Y+1
	ldd r3, Y+2
	movw r26, r28
	adiw r26, 12
	movw r18, r26
	ldi r20, 5
.Linv.copy1:
	movw r26, r18
	ld r18, X+
	ld r19, X+
	ld r21, X+
	ld r22, X+
	movw r24, r26
	movw r26, r2
	st X+, r18
	st X+, r19
	st X+, r21
	st X+, r22
	movw r2, r26
	movw r18, r24
	dec r20
	brne .Linv.copy1
	movw r26, r28
	adiw r26, 32
	movw r2, r26
	FAR ldi r31, hh8(opf160_exponent+0)
	FAR out RAMPZ, r31
	ldi r31, hi8(opf160_exponent+0)
	ldi r30, lo8(opf160_exponent+0)
	ldi r18, 5
.Linv.copy2:
	LPM r19, Z+
	LPM r20, Z+
	LPM r21, Z+
	LPM r22, Z+
	movw r26, r2
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	movw r2, r26
	dec r18
	brne .Linv.copy2
	; square for each bit of the exponent, and multiply by a if it is set
	movw r26, r28
	adiw r26, 32
	movw r2, r26
	ldi r18, 7
	ldi r19, 20
	std Y+3, r2
	std Y+4, r3
	std Y+5, r18
.Linv.word:
	ldd r26, Y+3
	ldd r27, Y+4
	ld r2, X+
	movw r20, r26
	ldd r3, Y+5
	std Y+6, r2
	std Y+7, r19
	std Y+8, r20
	std Y+9, r21
.Linv.bit:
	ldd r24, Y+1
	ldd r22, Y+1
	ldd r25, Y+2
	ldd r23, Y+2
	call opf160_sqr
	ldd r18, Y+6
	andi r18, 0x80
	std Y+10, r3
	std Y+11, r18
	cp r18, r1
	brne .Linv.set5
	rjmp .Linv.set_end5
.Linv.set5:
	ldd r24, Y+1
	ldd r22, Y+1
	ldd r25, Y+2
	ldd r23, Y+2
	movw r20, r28
	subi r20, 244
	sbci r21, 255
	call opf160_mul
.Linv.set_end5:
	ldd r2, Y+6
	add r2, r2
	std Y+6, r2
	ldd r3, Y+10
	dec r3
	brne .Linv.bit
	ldi r18, 8
	ldd r2, Y+8
	std Y+3, r2
	ldd r3, Y+9
	std Y+4, r3
	std Y+5, r18
	ldd r19, Y+7
	dec r19
	brne .Linv.word
	; leave
	adiw r28, 51
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 4
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 3, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 2)
	.cfi_offset 29, -(RETURN_BYTES + 3)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 28
	pop r3
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 3
	pop r2
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 2
	ret
	.cfi_endproc
	.size opf160_inv, . - opf160_inv

/*
 * The bits of an exponent after its first, from the top. The first word may have fewer than the others.
 */
	.section .text.opf160_exponent,"ax",@progbits
	.balign 2
	.type opf160_exponent, @object
opf160_exponent:
	.byte 0xfe,0x4b,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff
	.byte 0xff,0xff,0xff,0xff
	.size opf160_exponent, . - opf160_exponent

/*
 * void opf160_encode(opf160_t r, const opf160_t a);
 * r = a * R mod p: from an integer to Montgomery form. r may be a.
 * Bounds: r and a have at most 160 bits.
 * loops: a few words in each round.
 * 3569 cycles by static count, 73 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_encode,"ax",@progbits
	.balign 2
	.global opf160_encode
	.type opf160_encode, @function
opf160_encode:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r28, SPL
	in r29, SPH
	sbiw r28, 24
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 26
	out SREG, r0
	out SPL, r28
	; R^2 mod p
	.cfi_def_cfa 32, RETURN_BYTES + 26
	movw r26, r28
	adiw r26, 5
	movw r18, r26
	FAR ldi r31, hh8(opf160_r_squared+0)
	FAR out RAMPZ, r31
	ldi r31, hi8(opf160_r_squared+0)
	ldi r30, lo8(opf160_r_squared+0)
	ldi r20, 5
	std Y+1, r22
	std Y+2, r23
	std Y+3, r24
	std Y+4, r25
.Lencode.copy:
	LPM r21, Z+
	LPM r22, Z+
	LPM r23, Z+
	LPM r24, Z+
	movw r26, r18
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	movw r18, r26
	dec r20
	brne .Lencode.copy
	ldd r22, Y+1
	ldd r23, Y+2
	ldd r24, Y+3
	ldd r25, Y+4
	movw r20, r28
	subi r20, 251
	sbci r21, 255
	call opf160_mul
	; leave
	adiw r28, 24
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 2
	.cfi_offset 28, -(RETURN_BYTES + 0)
	.cfi_offset 29, -(RETURN_BYTES + 1)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_encode, . - opf160_encode

/*
 * R^2 mod p. Its lowest word is first.
 */
	.section .text.opf160_r_squared,"ax",@progbits
	.balign 2
	.type opf160_r_squared, @object
opf160_r_squared:
	.byte 0x84,0xf8,0xe9,0xc9,0x13,0x0b,0xaf,0xb4,0xbc,0xbc,0x06,0x26,0x47,0xd1,0x01,0xc4
	.byte 0x16,0x81,0x7b,0x42
	.size opf160_r_squared, . - opf160_r_squared

/*
 * void opf160_decode(opf160_t r, const opf160_t a);
 * r = a / R mod p, fully reduced: from Montgomery form to an integer. r may be a.
 * Bounds: r and a have at most 160 bits.
 * loops: a few words in each round.
 * 3862 cycles by static count, 73 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_decode,"ax",@progbits
	.balign 2
	.global opf160_decode
	.type opf160_decode, @function
opf160_decode:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r28, SPL
	in r29, SPH
	sbiw r28, 24
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 26
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 26
	movw r26, r28
	adiw r26, 5
	movw r18, r26
	ldi r20, 5
	std Y+1, r22
	std Y+2, r23
	std Y+3, r24
	std Y+4, r25
.Ldecode.clear:
	movw r26, r18
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	movw r18, r26
	dec r20
	brne .Ldecode.clear
	ldi r18, 1
	movw r26, r28
	adiw r26, 5
	st X, r18
	ldd r22, Y+1
	ldd r23, Y+2
	ldd r24, Y+3
	ldd r25, Y+4
	movw r20, r28
	subi r20, 251
	sbci r21, 255
	call opf160_mul
	ldd r24, Y+3
	ldd r22, Y+3
	ldd r25, Y+4
	ldd r23, Y+4
	call opf160_freeze
	; leave
	adiw r28, 24
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 2
	.cfi_offset 28, -(RETURN_BYTES + 0)
	.cfi_offset 29, -(RETURN_BYTES + 1)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_decode, . - opf160_decode

/*
 * r = a mod p. r may be a.
 * Bounds: a is under 2p, and r under p.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_freeze,"ax",@progbits
	.balign 2
	.type opf160_freeze, @function
opf160_freeze:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r28, SPL
	in r29, SPH
	sbiw r28, 4
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 6
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 6
	ldi r18, 1
	mov r19, r22
	mov r20, r23
	ldi r21, 4
	std Y+1, r22
	std Y+2, r23
	std Y+3, r24
	std Y+4, r25
.Lfreeze.adjust:
	mov r26, r19
	mov r27, r20
	ld r19, X+
	ld r20, X+
	ld r22, X+
	ld r23, X+
	movw r24, r26
	cp r19, r18
	cpc r20, r1
	cpc r22, r1
	cpc r23, r1
	sbc r18, r18
	neg r18
	mov r19, r24
	mov r20, r25
	dec r21
	brne .Lfreeze.adjust
	mov r26, r19
	mov r27, r20
	ld r19, X+
	ld r20, X
	cp r19, r18
	cpc r20, r1
	sbc r18, r18
	neg r18
	ldd r26, Y+1
	ldd r27, Y+2
	adiw r26, 18
	ld r19, X+
	ld r20, X
	ldi r21, 76
	ldi r22, 255
	cp r1, r18
	cpc r19, r21
	cpc r20, r22
	sbc r18, r18
	ldi r19, 255
	eor r18, r19
	mov r19, r18
	neg r19
	ldd r20, Y+3
	ldd r21, Y+4
	ldd r22, Y+1
	ldd r23, Y+2
	ldi r24, 5
	std Y+1, r18
.Lfreeze.adjust1:
	movw r26, r22
	ld r18, X+
	ld r22, X+
	ld r23, X+
	ld r25, X+
	movw r30, r26
	sub r18, r19
	sbc r22, r1
	sbc r23, r1
	sbc r25, r1
	sbc r19, r19
	neg r19
	movw r26, r20
	st X+, r18
	st X+, r22
	st X+, r23
	st X+, r25
	movw r20, r26
	movw r22, r30
	dec r24
	brne .Lfreeze.adjust1
	ldd r26, Y+3
	ldd r27, Y+4
	adiw r26, 18
	ld r18, X+
	ld r19, X
	ldi r20, 76
	ldd r21, Y+1
	and r20, r21
	sub r18, r20
	sbc r19, r21
	st -X, r18
	adiw r26, 1
	st X, r19
	; leave
	adiw r28, 4
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 2
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_freeze, . - opf160_freeze

/*
 * void opf160_to_bytes(uint8_t s[OPF160_BYTES], const opf160_t a);
 * s = a, fully reduced, most significant byte first. It doesn't decode. s may be a.
 * Bounds: s has 20 bytes; a has at most 160 bits.
 * loops: a few words in each round.
 * 666 cycles by static count, 34 bytes of stack.
 * Registers: it takes s in r25:r24 and a in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_to_bytes,"ax",@progbits
	.balign 2
	.global opf160_to_bytes
	.type opf160_to_bytes, @function
opf160_to_bytes:
	.cfi_startproc
	; enter
	push r2
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 2, -(RETURN_BYTES + 0)
	push r3
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 3, -(RETURN_BYTES + 1)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 28, -(RETURN_BYTES + 2)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 29, -(RETURN_BYTES + 3)
	in r28, SPL
	in r29, SPH
	sbiw r28, 20
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 24
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 24
	movw r2, r24
	movw r24, r28
	adiw r24, 1
	call opf160_freeze
	; the top word, which may be short, and then the others
	movw r26, r28
	adiw r26, 20
	ld r18, X
	movw r26, r2
	st X+, r18
	movw r2, r26
	movw r26, r28
	adiw r26, 19
	movw r18, r26
	ldi r20, 19
.Lto_bytes.store:
	movw r26, r18
	ld r18, X
	sbiw r26, 1
	movw r22, r26
	movw r26, r2
	st X+, r18
	movw r2, r26
	movw r18, r22
	dec r20
	brne .Lto_bytes.store
	; leave
	adiw r28, 20
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 4
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 3, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 2)
	.cfi_offset 29, -(RETURN_BYTES + 3)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 28
	pop r3
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 3
	pop r2
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 2
	ret
	.cfi_endproc
	.size opf160_to_bytes, . - opf160_to_bytes

/*
 * int opf160_from_bytes(opf160_t r, const uint8_t s[OPF160_BYTES]);
 * r = s and returns 0; if s is not under p, r = 0 and returns 1. It doesn't encode. r may be s.
 * Bounds: s has 20 bytes; r has at most 160 bits.
 * loops: a few words in each round.
 * 595 cycles by static count, 26 bytes of stack.
 * Registers: it takes r in r25:r24 and s in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_from_bytes,"ax",@progbits
	.balign 2
	.global opf160_from_bytes
	.type opf160_from_bytes, @function
opf160_from_bytes:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r28, SPL
	in r29, SPH
	sbiw r28, 22
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 24
	out SREG, r0
	out SPL, r28
	; r may be s, so gather the words in the frame
	.cfi_def_cfa 32, RETURN_BYTES + 24
	movw r26, r22
	ld r18, X
	movw r26, r28
	adiw r26, 22
	st X, r18
	movw r26, r22
	adiw r26, 1
	movw r18, r26
	movw r26, r28
	adiw r26, 21
	movw r20, r26
	ldi r22, 19
	std Y+1, r24
	std Y+2, r25
.Lfrom_bytes.load:
	movw r26, r18
	ld r18, X+
	movw r24, r26
	movw r26, r20
	st X, r18
	sbiw r26, 1
	movw r20, r26
	movw r18, r24
	dec r22
	brne .Lfrom_bytes.load
	; store them, or zeros if the number is not under p
	ldi r18, 1
	movw r26, r28
	adiw r26, 3
	movw r20, r26
	ldi r19, 4
.Lfrom_bytes.adjust:
	movw r26, r20
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	movw r24, r26
	cp r20, r18
	cpc r21, r1
	cpc r22, r1
	cpc r23, r1
	sbc r18, r18
	neg r18
	movw r20, r24
	dec r19
	brne .Lfrom_bytes.adjust
	movw r26, r20
	ld r19, X+
	ld r20, X
	cp r19, r18
	cpc r20, r1
	sbc r18, r18
	neg r18
	movw r26, r28
	adiw r26, 21
	ld r19, X+
	ld r20, X
	ldi r21, 76
	ldi r22, 255
	cp r1, r18
	cpc r19, r21
	cpc r20, r22
	sbc r18, r18
	ldd r19, Y+1
	ldd r20, Y+2
	sbiw r26, 19
	movw r22, r26
	ldi r21, 5
.Lfrom_bytes.keep:
	movw r26, r22
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	movw r30, r26
	and r22, r18
	and r23, r18
	and r24, r18
	and r25, r18
	mov r26, r19
	mov r27, r20
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	movw r22, r26
	mov r19, r22
	mov r22, r30
	mov r20, r23
	mov r23, r31
	dec r21
	brne .Lfrom_bytes.keep
	ldi r24, 1
	add r24, r18
	clr r25
	; leave
	adiw r28, 22
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 2
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_from_bytes, . - opf160_from_bytes

/*
 * int opf160_equal(const opf160_t a, const opf160_t b);
 * returns 1 if a = b mod p, else 0.
 * Bounds: a and b have at most 160 bits.
 * loops: a few words in each round.
 * 911 cycles by static count, 32 bytes of stack.
 * Registers: it takes a in r25:r24 and b in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_equal,"ax",@progbits
	.balign 2
	.global opf160_equal
	.type opf160_equal, @function
opf160_equal:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r28, SPL
	in r29, SPH
	sbiw r28, 20
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 22
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 22
	movw r20, r22
	movw r22, r24
	movw r24, r28
	adiw r24, 1
	call opf160_sub
	movw r24, r28
	adiw r24, 1
	movw r22, r28
	subi r22, 255
	sbci r23, 255
	call opf160_freeze
	clr r18
	movw r26, r28
	adiw r26, 1
	movw r20, r26
	ldi r19, 5
.Lequal.gather:
	movw r26, r20
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	movw r24, r26
	or r18, r20
	or r18, r21
	or r18, r22
	or r18, r23
	movw r20, r24
	dec r19
	brne .Lequal.gather
	ldi r24, 1
	cp r1, r18
	sbc r24, r1
	clr r25
	; leave
	adiw r28, 20
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 2
	.cfi_offset 28, -(RETURN_BYTES + 0)
	.cfi_offset 29, -(RETURN_BYTES + 1)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_equal, . - opf160_equal

/*
 * void opf160_neg(opf160_t r, const opf160_t a);
 * r = -a mod p. r may be a.
 * Bounds: r and a have at most 160 bits.
 * loops: a few words in each round.
 * 406 cycles by static count, 6 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_neg,"ax",@progbits
	.balign 2
	.global opf160_neg
	.type opf160_neg, @function
opf160_neg:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r28, SPL
	in r29, SPH
	sbiw r28, 2
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 4
	out SREG, r0
	out SPL, r28
	; a - b, which is over -2^bits
	.cfi_def_cfa 32, RETURN_BYTES + 4
	clr r18
	mov r19, r24
	mov r20, r25
	ldi r21, 5
	std Y+1, r24
	std Y+2, r25
.Lneg.subtract:
	movw r26, r22
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	movw r30, r26
	cp r1, r18
	clr r18
	sbc r18, r22
	clr r22
	sbc r22, r23
	clr r23
	sbc r23, r24
	clr r24
	sbc r24, r25
	sbc r25, r25
	mov r26, r19
	mov r27, r20
	st X+, r18
	st X+, r22
	st X+, r23
	st X+, r24
	movw r18, r26
	movw r22, r30
	mov r20, r19
	mov r19, r18
	mov r18, r25
	dec r21
	brne .Lneg.subtract
	; masked corrections bring the top into range, and their count goes through the rest
	ldd r26, Y+1
	ldd r27, Y+2
	adiw r26, 18
	ld r19, X+
	ld r20, X
	mov r21, r18
	neg r21
	ldi r22, 76
	and r22, r18
	add r19, r22
	adc r20, r18
	adc r18, r1
	sub r21, r18
	ldi r22, 76
	and r22, r18
	add r19, r22
	adc r20, r18
	st -X, r19
	adiw r26, 1
	st X, r20
	ldd r18, Y+1
	ldd r19, Y+2
	ldi r20, 5
.Lneg.adjust:
	movw r26, r18
	ld r18, X+
	ld r19, X+
	ld r22, X+
	ld r23, X
	add r18, r21
	adc r19, r1
	adc r22, r1
	adc r23, r1
	clr r21
	adc r21, r21
	sbiw r26, 3
	st X+, r18
	st X+, r19
	st X+, r22
	st X+, r23
	movw r18, r26
	dec r20
	brne .Lneg.adjust
	; leave
	adiw r28, 2
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 2
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_neg, . - opf160_neg

/*
 * void opf160_half(opf160_t r, const opf160_t a);
 * r = a / 2 mod p. r may be a.
 * Bounds: r and a have at most 160 bits.
 * loops: a few words in each round.
 * 506 cycles by static count, 15 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_half,"ax",@progbits
	.balign 2
	.global opf160_half
	.type opf160_half, @function
opf160_half:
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
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_offset 16, -(RETURN_BYTES + 6)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_offset 17, -(RETURN_BYTES + 7)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 28, -(RETURN_BYTES + 8)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 29, -(RETURN_BYTES + 9)
	in r28, SPL
	in r29, SPH
	sbiw r28, 3
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 13
	out SREG, r0
	out SPL, r28
	; a, plus p if a is odd
	.cfi_def_cfa 32, RETURN_BYTES + 13
	movw r26, r22
	ld r18, X
	andi r18, 0x01
	neg r18
	clr r19
	mov r20, r24
	mov r21, r25
	FAR ldi r31, hh8(opf160_prime+0)
	FAR out RAMPZ, r31
	ldi r31, hi8(opf160_prime+0)
	ldi r30, lo8(opf160_prime+0)
	ldi r16, 5
	std Y+1, r24
	std Y+2, r25
.Lhalf.add:
	movw r26, r22
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	movw r2, r26
	LPM r4, Z+
	LPM r5, Z+
	LPM r6, Z+
	LPM r7, Z+
	and r4, r18
	and r5, r18
	and r6, r18
	and r7, r18
	ldi r17, 255
	add r19, r17
	adc r22, r4
	adc r23, r5
	adc r24, r6
	adc r25, r7
	clr r19
	adc r19, r19
	movw r26, r20
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	movw r20, r26
	movw r22, r2
	dec r16
	brne .Lhalf.add
	; half of that
	ldd r2, Y+1
	ldd r3, Y+2
	ldd r26, Y+1
	ldd r27, Y+2
	adiw r26, 1
	movw r4, r26
	ldi r16, 4
	std Y+3, r19
.Lhalf.halve:
	movw r26, r2
	ld r6, X+
	ld r7, X+
	ld r17, X+
	ld r18, X
	movw r26, r4
	adiw r26, 3
	ld r4, X+
	movw r20, r26
	lsr r4
	ror r18
	ror r17
	ror r7
	ror r6
	movw r26, r2
	st X+, r6
	st X+, r7
	st X+, r17
	st X+, r18
	movw r2, r26
	movw r4, r20
	dec r16
	brne .Lhalf.halve
	movw r26, r2
	ld r6, X+
	ld r7, X+
	ld r16, X
	movw r26, r4
	adiw r26, 2
	ld r4, X
	lsr r4
	ror r16
	ror r7
	ror r6
	movw r26, r2
	st X+, r6
	st X+, r7
	st X, r16
	ldd r26, Y+1
	ldd r27, Y+2
	adiw r26, 19
	ld r2, X
	ldd r3, Y+3
	lsr r3
	ror r2
	st X, r2
	; leave
	adiw r28, 3
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 10
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 10
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_same_value 28
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_same_value 16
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
	.size opf160_half, . - opf160_half

/*
 * p. Its lowest word is first.
 */
	.section .text.opf160_prime,"ax",@progbits
	.balign 2
	.type opf160_prime, @object
opf160_prime:
	.byte 0x01,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00
	.byte 0x00,0x00,0x4c,0xff
	.size opf160_prime, . - opf160_prime

/*
 * int opf160_sqrt(opf160_t r, const opf160_t a);
 * r = a square root of a and returns 0; if a has none, r = 0 and returns 1. r may be a.
 * Bounds: r and a have at most 160 bits.
 * tonelli-shanks: a loop over the exponent's bits, then 145 step(s).
 * 7466785 cycles by static count, 228 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X walks over each number in turn, and r1 is 0. It may
 * change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_sqrt,"ax",@progbits
	.balign 2
	.global opf160_sqrt
	.type opf160_sqrt, @function
opf160_sqrt:
	.cfi_startproc
	; enter
	push r2
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 2, -(RETURN_BYTES + 0)
	push r3
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 3, -(RETURN_BYTES + 1)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 28, -(RETURN_BYTES + 2)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 29, -(RETURN_BYTES + 3)
	in r28, SPL
	in r29, SPH
	subi r28, 175
	sbci r29, 0
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 179
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 179
	movw r26, r28
	adiw r26, 54
	movw r18, r26
	std Y+1, r22
	std Y+2, r23
	ldi r20, 5
	std Y+3, r24
	std Y+4, r25
.Lsqrt.copy:
	movw r26, r22
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	movw r2, r26
	movw r26, r18
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	movw r18, r26
	movw r22, r2
	dec r20
	brne .Lsqrt.copy
	movw r26, r28
	adiw r26, 34
	movw r2, r26
	adiw r26, 20
	movw r18, r26
	ldi r20, 5
.Lsqrt.copy1:
	movw r26, r18
	ld r18, X+
	ld r19, X+
	ld r21, X+
	ld r22, X+
	movw r24, r26
	movw r26, r2
	st X+, r18
	st X+, r19
	st X+, r21
	st X+, r22
	movw r2, r26
	movw r18, r24
	dec r20
	brne .Lsqrt.copy1
	FAR ldi r31, hh8(opf160_exponent_2+0)
	FAR out RAMPZ, r31
	ldi r31, hi8(opf160_exponent_2+0)
	ldi r30, lo8(opf160_exponent_2+0)
	LPM r2, Z+
	LPM r3, Z+
	movw r26, r28
	subi r26, 182
	sbci r27, 255
	st X+, r2
	st X, r3
	; square for each bit of the exponent, and multiply by a if it is set
	sbiw r26, 1
	movw r2, r26
	ldi r18, 4
	ldi r19, 2
	std Y+5, r2
	std Y+6, r3
	std Y+7, r18
.Lsqrt.word:
	ldd r26, Y+5
	ldd r27, Y+6
	ld r2, X+
	movw r20, r26
	ldd r3, Y+7
	std Y+8, r2
	std Y+9, r19
	std Y+10, r20
	std Y+11, r21
.Lsqrt.bit:
	movw r24, r28
	adiw r24, 34
	movw r22, r28
	subi r22, 222
	sbci r23, 255
	call opf160_sqr
	ldd r18, Y+8
	andi r18, 0x80
	std Y+12, r3
	std Y+13, r18
	cp r18, r1
	brne .Lsqrt.set4
	rjmp .Lsqrt.set_end4
.Lsqrt.set4:
	movw r24, r28
	adiw r24, 34
	movw r22, r28
	subi r22, 222
	sbci r23, 255
	movw r20, r28
	subi r20, 202
	sbci r21, 255
	call opf160_mul
.Lsqrt.set_end4:
	ldd r2, Y+8
	add r2, r2
	std Y+8, r2
	ldd r3, Y+12
	dec r3
	brne .Lsqrt.bit
	ldi r18, 8
	ldd r2, Y+10
	std Y+5, r2
	ldd r3, Y+11
	std Y+6, r3
	std Y+7, r18
	ldd r19, Y+9
	dec r19
	brne .Lsqrt.word
	; x = a^((u + 1) / 2) and t = a^u
	ldd r20, Y+1
	ldd r21, Y+2
	movw r24, r28
	adiw r24, 14
	movw r22, r28
	subi r22, 222
	sbci r23, 255
	call opf160_mul
	movw r24, r28
	adiw r24, 34
	movw r22, r28
	subi r22, 222
	sbci r23, 255
	movw r20, r28
	subi r20, 242
	sbci r21, 255
	call opf160_mul
	; 145 step(s), in 13 block(s); within a block, near and unit stand for t and c^2
	movw r26, r28
	subi r26, 180
	sbci r27, 255
	movw r2, r26
	FAR ldi r31, hh8(opf160_unity+0)
	FAR out RAMPZ, r31
	ldi r31, hi8(opf160_unity+0)
	ldi r30, lo8(opf160_unity+0)
	ldi r18, 5
.Lsqrt.copy6:
	LPM r19, Z+
	LPM r20, Z+
	LPM r21, Z+
	LPM r22, Z+
	movw r26, r2
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	movw r2, r26
	dec r18
	brne .Lsqrt.copy6
	movw r26, r28
	subi r26, 140
	sbci r27, 255
	movw r2, r26
	FAR ldi r31, hh8(opf160_unity_2+0)
	FAR out RAMPZ, r31
	ldi r31, hi8(opf160_unity_2+0)
	ldi r30, lo8(opf160_unity_2+0)
	ldi r18, 5
.Lsqrt.copy7:
	LPM r19, Z+
	LPM r20, Z+
	LPM r21, Z+
	LPM r22, Z+
	movw r26, r2
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	movw r2, r26
	dec r18
	brne .Lsqrt.copy7
	ldi r18, 2
	movw r26, r28
	subi r26, 100
	sbci r27, 255
	st X+, r18
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	st X+, r1
	ldi r18, 152
	st X+, r18
	ldi r18, 254
	st X, r18
	ldi r18, 1
	ldi r19, 12
	ldi r20, 13
	std Y+5, r18
	std Y+6, r19
.Lsqrt.block:
	movw r26, r28
	subi r26, 120
	sbci r27, 255
	movw r2, r26
	subi r26, 102
	sbci r27, 0
	movw r18, r26
	ldi r21, 5
	std Y+7, r20
.Lsqrt.copy9:
	movw r26, r18
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r22, X+
	movw r24, r26
	movw r26, r2
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r22
	movw r2, r26
	movw r18, r24
	dec r21
	brne .Lsqrt.copy9
	ldd r2, Y+6
	cp r2, r1
	brne .Lsqrt.more10
	rjmp .Lsqrt.more_end10
.Lsqrt.more10:
	ldd r2, Y+6
.Lsqrt.later:
	ldi r18, 12
	std Y+8, r2
.Lsqrt.square:
	mov r2, r18
	movw r24, r28
	subi r24, 120
	sbci r25, 255
	movw r22, r28
	subi r22, 120
	sbci r23, 255
	call opf160_sqr
	mov r18, r2
	dec r18
	brne .Lsqrt.square
	ldd r2, Y+8
	dec r2
	brne .Lsqrt.later
.Lsqrt.more_end10:
	ldi r18, 1
	ldd r2, Y+6
	sub r2, r18
	ldd r3, Y+5
	std Y+8, r2
.Lsqrt.step:
	ldi r18, 1
	ldd r2, Y+5
	sub r2, r18
	movw r26, r28
	subi r26, 160
	sbci r27, 255
	movw r18, r26
	adiw r26, 40
	movw r20, r26
	ldi r22, 5
	std Y+9, r2
	std Y+10, r3
.Lsqrt.copy15:
	movw r26, r20
	ld r2, X+
	ld r3, X+
	ld r20, X+
	ld r21, X+
	movw r24, r26
	movw r26, r18
	st X+, r2
	st X+, r3
	st X+, r20
	st X+, r21
	movw r18, r26
	movw r20, r24
	dec r22
	brne .Lsqrt.copy15
	ldd r2, Y+9
	cp r2, r1
	brne .Lsqrt.further16
	rjmp .Lsqrt.further_end16
.Lsqrt.further16:
	ldd r2, Y+9
.Lsqrt.square17:
	movw r24, r28
	subi r24, 160
	sbci r25, 255
	movw r22, r28
	subi r22, 160
	sbci r23, 255
	call opf160_sqr
	dec r2
	brne .Lsqrt.square17
.Lsqrt.further_end16:
	movw r24, r28
	subi r24, 160
	sbci r25, 255
	movw r22, r28
	subi r22, 140
	sbci r23, 255
	call opf160_equal
	mov r2, r24
	movw r24, r28
	subi r24, 160
	sbci r25, 255
	movw r22, r28
	subi r22, 242
	sbci r23, 255
	movw r20, r28
	subi r20, 180
	sbci r21, 255
	call opf160_mul
	mov r18, r2
	clr r19
	movw r24, r28
	adiw r24, 14
	movw r22, r28
	subi r22, 160
	sbci r23, 255
	movw r20, r28
	subi r20, 242
	sbci r21, 255
	call opf160_select
	movw r24, r28
	subi r24, 180
	sbci r25, 255
	movw r22, r28
	subi r22, 180
	sbci r23, 255
	call opf160_sqr
	movw r24, r28
	subi r24, 160
	sbci r25, 255
	movw r22, r28
	subi r22, 222
	sbci r23, 255
	movw r20, r28
	subi r20, 180
	sbci r21, 255
	call opf160_mul
	mov r18, r2
	clr r19
	movw r24, r28
	adiw r24, 34
	movw r22, r28
	subi r22, 160
	sbci r23, 255
	movw r20, r28
	subi r20, 222
	sbci r21, 255
	call opf160_select
	movw r24, r28
	subi r24, 160
	sbci r25, 255
	movw r22, r28
	subi r22, 120
	sbci r23, 255
	movw r20, r28
	subi r20, 100
	sbci r21, 255
	call opf160_mul
	mov r18, r2
	clr r19
	movw r24, r28
	subi r24, 120
	sbci r25, 255
	movw r22, r28
	subi r22, 160
	sbci r23, 255
	movw r20, r28
	subi r20, 120
	sbci r21, 255
	call opf160_select
	movw r24, r28
	subi r24, 100
	sbci r25, 255
	movw r22, r28
	subi r22, 100
	sbci r23, 255
	call opf160_sqr
	ldd r2, Y+9
	std Y+5, r2
	ldd r3, Y+10
	dec r3
	breq .Lsqrt.step_done19
	rjmp .Lsqrt.step
.Lsqrt.step_done19:
	movw r26, r28
	subi r26, 100
	sbci r27, 255
	movw r2, r26
	FAR ldi r31, hh8(opf160_unity_3+0)
	FAR out RAMPZ, r31
	ldi r31, hi8(opf160_unity_3+0)
	ldi r30, lo8(opf160_unity_3+0)
	ldi r18, 5
.Lsqrt.copy20:
	LPM r19, Z+
	LPM r20, Z+
	LPM r21, Z+
	LPM r22, Z+
	movw r26, r2
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	movw r2, r26
	dec r18
	brne .Lsqrt.copy20
	ldi r18, 12
	ldd r2, Y+8
	std Y+6, r2
	std Y+5, r18
	ldd r20, Y+7
	dec r20
	breq .Lsqrt.block_done21
	rjmp .Lsqrt.block
.Lsqrt.block_done21:
	; keep x if its square is a, and else give zeros
	movw r24, r28
	adiw r24, 34
	movw r22, r28
	subi r22, 242
	sbci r23, 255
	call opf160_sqr
	ldd r22, Y+1
	ldd r23, Y+2
	movw r24, r28
	adiw r24, 34
	call opf160_equal
	mov r2, r24
	neg r2
	ldd r3, Y+3
	ldd r18, Y+4
	movw r26, r28
	adiw r26, 14
	movw r20, r26
	ldi r19, 5
	std Y+1, r24
.Lsqrt.keep:
	movw r26, r20
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	movw r24, r26
	and r20, r2
	and r21, r2
	and r22, r2
	and r23, r2
	mov r26, r3
	mov r27, r18
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	movw r20, r26
	mov r3, r20
	mov r20, r24
	mov r18, r21
	mov r21, r25
	dec r19
	brne .Lsqrt.keep
	ldi r18, 1
	ldd r24, Y+1
	eor r24, r18
	clr r25
	; leave
	subi r28, 81
	sbci r29, 255
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 4
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 3, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 2)
	.cfi_offset 29, -(RETURN_BYTES + 3)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 28
	pop r3
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 3
	pop r2
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 2
	ret
	.cfi_endproc
	.size opf160_sqrt, . - opf160_sqrt

/*
 * The bits of an exponent after its first, from the top. The first word may have fewer than the others.
 */
	.section .text.opf160_exponent_2,"ax",@progbits
	.balign 2
	.type opf160_exponent_2, @object
opf160_exponent_2:
	.byte 0xf0,0xe9
	.size opf160_exponent_2, . - opf160_exponent_2

/*
 * A root of unity of order 2^146. Its lowest word is first.
 */
	.section .text.opf160_unity,"ax",@progbits
	.balign 2
	.type opf160_unity, @object
opf160_unity:
	.byte 0x82,0x26,0xfe,0xd5,0x97,0x63,0x82,0xc1,0xcb,0xaa,0xed,0x26,0xcd,0xe0,0x76,0xd6
	.byte 0xa9,0x38,0x0e,0x55
	.size opf160_unity, . - opf160_unity

/*
 * A root of unity of order 2^0. Its lowest word is first.
 */
	.section .text.opf160_unity_2,"ax",@progbits
	.balign 2
	.type opf160_unity_2, @object
opf160_unity_2:
	.byte 0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff
	.byte 0xff,0xff,0xb3,0x00
	.size opf160_unity_2, . - opf160_unity_2

/*
 * A root of unity of order 2^12. Its lowest word is first.
 */
	.section .text.opf160_unity_3,"ax",@progbits
	.balign 2
	.type opf160_unity_3, @object
opf160_unity_3:
	.byte 0x7c,0xdc,0x7c,0xe6,0x7b,0x39,0x43,0x5a,0xa5,0xf7,0x7f,0x70,0x2b,0x7a,0xb3,0xc6
	.byte 0x25,0x83,0xa5,0x80
	.size opf160_unity_3, . - opf160_unity_3

/*
 * void opf160_select(opf160_t r, const opf160_t a, const opf160_t b, int pick);
 * r = a if pick is 0, else b. r may be a or b.
 * Bounds: pick has any value; r, a and b have at most 160 bits.
 * loops: a few words in each round.
 * 270 cycles by static count, 8 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22, b in r21:r20 and pick in r19:r18. Then X walks over each
 * number in turn, and r1 is 0. It may change r18-r27 and r30-r31.
 */
	.section .text.opf160_select,"ax",@progbits
	.balign 2
	.global opf160_select
	.type opf160_select, @function
opf160_select:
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
	ldi r19, 5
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
	.size opf160_select, . - opf160_select

/*
 * int opf160_is_zero(const opf160_t a);
 * returns 1 if a = 0 mod p, else 0.
 * Bounds: a has at most 160 bits.
 * loops: a few words in each round.
 * 478 cycles by static count, 32 bytes of stack.
 * Registers: it takes a in r25:r24. Then X walks over each number in turn, and r1 is 0. It may change r0,
 * r18-r27 and r30-r31.
 */
	.section .text.opf160_is_zero,"ax",@progbits
	.balign 2
	.global opf160_is_zero
	.type opf160_is_zero, @function
opf160_is_zero:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r28, SPL
	in r29, SPH
	sbiw r28, 20
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 22
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 22
	movw r22, r24
	movw r24, r28
	adiw r24, 1
	call opf160_freeze
	clr r18
	movw r26, r28
	adiw r26, 1
	movw r20, r26
	ldi r19, 5
.Lis_zero.gather:
	movw r26, r20
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	movw r24, r26
	or r18, r20
	or r18, r21
	or r18, r22
	or r18, r23
	movw r20, r24
	dec r19
	brne .Lis_zero.gather
	ldi r24, 1
	cp r1, r18
	sbc r24, r1
	clr r25
	; leave
	adiw r28, 20
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 2
	.cfi_offset 28, -(RETURN_BYTES + 0)
	.cfi_offset 29, -(RETURN_BYTES + 1)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size opf160_is_zero, . - opf160_is_zero

/*
 * void opf160_mul_any(uint8_t *r, const uint8_t *a, const uint8_t *b, uint16_t u, uint8_t words);
 * As mul, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words.
 * Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words).
 * Registers: its arguments arrive as C passes them. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_mul_any,"ax",@progbits
	.balign 2
	.global opf160_mul_any
	.type opf160_mul_any, @function
opf160_mul_any:
	.cfi_startproc
	mov r30, r16
	jmp opf160_mul_core
	.cfi_endproc
	.size opf160_mul_any, . - opf160_mul_any

/*
 * void opf160_sqr_any(uint8_t *r, const uint8_t *a, uint16_t u, uint8_t words);
 * As sqr, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words.
 * Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words).
 * Registers: its arguments arrive as C passes them. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.opf160_sqr_any,"ax",@progbits
	.balign 2
	.global opf160_sqr_any
	.type opf160_sqr_any, @function
opf160_sqr_any:
	.cfi_startproc
	mov r30, r18
	movw r18, r20
	jmp opf160_sqr_core
	.cfi_endproc
	.size opf160_sqr_any, . - opf160_sqr_any

/*
 * void opf160_add_any(uint8_t *r, const uint8_t *a, const uint8_t *b, uint16_t u, uint8_t words);
 * As add, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words.
 * Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words).
 * Registers: its arguments arrive as C passes them. It may change r0, r20-r23, r26-r27 and r30-r31.
 */
	.section .text.opf160_add_any,"ax",@progbits
	.balign 2
	.global opf160_add_any
	.type opf160_add_any, @function
opf160_add_any:
	.cfi_startproc
	mov r30, r16
	jmp opf160_add_core
	.cfi_endproc
	.size opf160_add_any, . - opf160_add_any

/*
 * void opf160_sub_any(uint8_t *r, const uint8_t *a, const uint8_t *b, uint16_t u, uint8_t words);
 * As sub, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words.
 * Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words).
 * Registers: its arguments arrive as C passes them. It may change r0, r20-r23, r26-r27 and r30-r31.
 */
	.section .text.opf160_sub_any,"ax",@progbits
	.balign 2
	.global opf160_sub_any
	.type opf160_sub_any, @function
opf160_sub_any:
	.cfi_startproc
	mov r30, r16
	jmp opf160_sub_core
	.cfi_endproc
	.size opf160_sub_any, . - opf160_sub_any

/*
 * The link fails if the program's globals leave less RAM than a linked function needs for its stack, its operands, a
 * small caller and an interrupt. Define OPF160_OWN_STACK where the stack is not above the globals, as with an
 * RTOS or with external RAM, or where the operands are among the globals and you have counted the stack yourself.
 */
#if defined(RAMSTART) && RAMEND - RAMSTART < 8192 && !defined(OPF160_OWN_STACK)
	.section .noinit,"aw",@nobits
	.balign 2
.Lglobals_end:

	.section .opf160_add_needs_125_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_add_check:
	.reloc opf160_add, R_AVR_NONE, .Lopf160_add_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 126 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_sub_needs_125_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_sub_check:
	.reloc opf160_sub, R_AVR_NONE, .Lopf160_sub_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 126 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_mul_needs_166_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_mul_check:
	.reloc opf160_mul, R_AVR_NONE, .Lopf160_mul_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 166 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_sqr_needs_148_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_sqr_check:
	.reloc opf160_sqr, R_AVR_NONE, .Lopf160_sqr_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 148 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_mul_small_needs_112_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_mul_small_check:
	.reloc opf160_mul_small, R_AVR_NONE, .Lopf160_mul_small_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 112 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_inv_needs_205_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_inv_check:
	.reloc opf160_inv, R_AVR_NONE, .Lopf160_inv_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 206 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_encode_needs_174_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_encode_check:
	.reloc opf160_encode, R_AVR_NONE, .Lopf160_encode_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 174 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_decode_needs_174_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_decode_check:
	.reloc opf160_decode, R_AVR_NONE, .Lopf160_decode_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 174 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_to_bytes_needs_135_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_to_bytes_check:
	.reloc opf160_to_bytes, R_AVR_NONE, .Lopf160_to_bytes_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 136 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_from_bytes_needs_127_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_from_bytes_check:
	.reloc opf160_from_bytes, R_AVR_NONE, .Lopf160_from_bytes_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 128 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_equal_needs_133_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_equal_check:
	.reloc opf160_equal, R_AVR_NONE, .Lopf160_equal_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 134 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_neg_needs_107_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_neg_check:
	.reloc opf160_neg, R_AVR_NONE, .Lopf160_neg_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 108 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_half_needs_116_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_half_check:
	.reloc opf160_half, R_AVR_NONE, .Lopf160_half_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 116 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_sqrt_needs_329_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_sqrt_check:
	.reloc opf160_sqrt, R_AVR_NONE, .Lopf160_sqrt_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 330 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_is_zero_needs_113_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_is_zero_check:
	.reloc opf160_is_zero, R_AVR_NONE, .Lopf160_is_zero_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 114 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .opf160_select_needs_129_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_OPF160_OWN_STACK,"",@progbits
.Lopf160_select_check:
	.reloc opf160_select, R_AVR_NONE, .Lopf160_select_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 130 - (0x800000 + RAMEND + 1) + 4096
	.word 0
#endif

#endif
