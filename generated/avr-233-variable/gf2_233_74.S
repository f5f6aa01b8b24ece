/*
 * Arithmetic in GF(2^233), modulo f =
 *   x^233 + x^74 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega128. To write it again, add --out DIR to:
 *   ecckit gen 'x^233+x^74+1' --target avr --timing variable
 *
 * VARIABLE TIME: the functions marked so leak their operands through their running time. Keep secrets out of them.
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
#error "gf2_233_74: this code is for AVR, and the compiler is for MSP430. Run: ecckit gen 'x^233+x^74+1' --target msp430 --mcu PART --timing variable --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "gf2_233_74: this code is for AVR, and the compiler is for Arm Cortex-M. Run: ecckit gen 'x^233+x^74+1' --target thumb --mcu PART --timing variable --out DIR"
#else
#error "gf2_233_74: this code is for AVR, and the compiler is for another architecture. Run: ecckit gen 'x^233+x^74+1' --target c --timing variable --out DIR"
#endif
#elif !defined(__AVR_HAVE_MUL__)
#error "gf2_233_74: this code needs an AVR with mul, and avr-gcc. Give -mmcu, or for another core run: ecckit gen 'x^233+x^74+1' --target c --timing variable --out DIR"
#elif defined(__AVR_XMEGA__)
#error "gf2_233_74: this code is for a classic ATmega, and the build is for an AVRxt or an XMEGA. Run: ecckit gen 'x^233+x^74+1' --target avr --mcu PART --timing variable --out DIR"
#elif !defined(__AVR_HAVE_JMP_CALL__)
#error "gf2_233_74: this code needs jmp and call, which a part with 8 KiB of flash or less lacks. Run: ecckit gen 'x^233+x^74+1' --target avr --mcu PART --timing variable --out DIR"
#elif defined(RAMSTART) && RAMEND - RAMSTART + 1 < 276 && !defined(GF2_233_74_MORE_RAM)
#error "gf2_233_74: its stack and operands take 276 bytes of RAM, and this part has less. With a PART of `ecckit list parts` that has no more RAM than this one, run: ecckit gen 'x^233+x^74+1' --target avr --mcu PART --timing variable --out DIR"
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
 * void gf2_233_74_add(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b);
 * r = a + b. r may be a or b.
 * Bounds: r, a and b have a degree under 233.
 * bytewise: unrolled.
 * 229 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18, r26-r27 and r30-r31.
 */
	.section .text.gf2_233_74_add,"ax",@progbits
	.balign 2
	.global gf2_233_74_add
	.type gf2_233_74_add, @function
gf2_233_74_add:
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
	ldd r0, Y+0
	ldd r18, Z+0
	eor r0, r18
	st X+, r0
	ldd r0, Y+1
	ldd r18, Z+1
	eor r0, r18
	st X+, r0
	ldd r0, Y+2
	ldd r18, Z+2
	eor r0, r18
	st X+, r0
	ldd r0, Y+3
	ldd r18, Z+3
	eor r0, r18
	st X+, r0
	ldd r0, Y+4
	ldd r18, Z+4
	eor r0, r18
	st X+, r0
	ldd r0, Y+5
	ldd r18, Z+5
	eor r0, r18
	st X+, r0
	ldd r0, Y+6
	ldd r18, Z+6
	eor r0, r18
	st X+, r0
	ldd r0, Y+7
	ldd r18, Z+7
	eor r0, r18
	st X+, r0
	ldd r0, Y+8
	ldd r18, Z+8
	eor r0, r18
	st X+, r0
	ldd r0, Y+9
	ldd r18, Z+9
	eor r0, r18
	st X+, r0
	ldd r0, Y+10
	ldd r18, Z+10
	eor r0, r18
	st X+, r0
	ldd r0, Y+11
	ldd r18, Z+11
	eor r0, r18
	st X+, r0
	ldd r0, Y+12
	ldd r18, Z+12
	eor r0, r18
	st X+, r0
	ldd r0, Y+13
	ldd r18, Z+13
	eor r0, r18
	st X+, r0
	ldd r0, Y+14
	ldd r18, Z+14
	eor r0, r18
	st X+, r0
	ldd r0, Y+15
	ldd r18, Z+15
	eor r0, r18
	st X+, r0
	ldd r0, Y+16
	ldd r18, Z+16
	eor r0, r18
	st X+, r0
	ldd r0, Y+17
	ldd r18, Z+17
	eor r0, r18
	st X+, r0
	ldd r0, Y+18
	ldd r18, Z+18
	eor r0, r18
	st X+, r0
	ldd r0, Y+19
	ldd r18, Z+19
	eor r0, r18
	st X+, r0
	ldd r0, Y+20
	ldd r18, Z+20
	eor r0, r18
	st X+, r0
	ldd r0, Y+21
	ldd r18, Z+21
	eor r0, r18
	st X+, r0
	ldd r0, Y+22
	ldd r18, Z+22
	eor r0, r18
	st X+, r0
	ldd r0, Y+23
	ldd r18, Z+23
	eor r0, r18
	st X+, r0
	ldd r0, Y+24
	ldd r18, Z+24
	eor r0, r18
	st X+, r0
	ldd r0, Y+25
	ldd r18, Z+25
	eor r0, r18
	st X+, r0
	ldd r0, Y+26
	ldd r18, Z+26
	eor r0, r18
	st X+, r0
	ldd r0, Y+27
	ldd r18, Z+27
	eor r0, r18
	st X+, r0
	ldd r0, Y+28
	ldd r18, Z+28
	eor r0, r18
	st X+, r0
	ldd r0, Y+29
	ldd r18, Z+29
	eor r0, r18
	st X, r0
	; leave
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size gf2_233_74_add, . - gf2_233_74_add

/*
 * void gf2_233_74_mul(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b);
 * r = a * b mod f. r may be a or b. VARIABLE TIME.
 * Bounds: r, a and b have a degree under 233.
 * dispatch-block-comb: 2x2-way Karatsuba over 64-bit encoded block combs with dispatch; reduction by shifts of
 * 8-byte blocks.
 * 5786 cycles by static count, 142 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_233_74_mul,"ax",@progbits
	.balign 2
	.global gf2_233_74_mul
	.type gf2_233_74_mul, @function
gf2_233_74_mul:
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
	in r28, SPL
	in r29, SPH
	subi r28, 120
	sbci r29, 0
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 138
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 138
	movw r26, r20
	; encode b[0..7], and the sums that it completes
	ld r0, X+
	ld r1, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	ld r6, X+
	ld r7, X+
	mov r16, r0
	lsr r16
	eor r16, r1
	andi r16, 0x55
	eor r1, r16
	lsl r16
	eor r0, r16
	mov r16, r2
	lsr r16
	eor r16, r3
	andi r16, 0x55
	eor r3, r16
	lsl r16
	eor r2, r16
	mov r16, r4
	lsr r16
	eor r16, r5
	andi r16, 0x55
	eor r5, r16
	lsl r16
	eor r4, r16
	mov r16, r6
	lsr r16
	eor r16, r7
	andi r16, 0x55
	eor r7, r16
	lsl r16
	eor r6, r16
	mov r16, r0
	lsr r16
	lsr r16
	eor r16, r2
	andi r16, 0x33
	eor r2, r16
	lsl r16
	lsl r16
	eor r0, r16
	mov r16, r1
	lsr r16
	lsr r16
	eor r16, r3
	andi r16, 0x33
	eor r3, r16
	lsl r16
	lsl r16
	eor r1, r16
	mov r16, r4
	lsr r16
	lsr r16
	eor r16, r6
	andi r16, 0x33
	eor r6, r16
	lsl r16
	lsl r16
	eor r4, r16
	mov r16, r5
	lsr r16
	lsr r16
	eor r16, r7
	andi r16, 0x33
	eor r7, r16
	lsl r16
	lsl r16
	eor r5, r16
	mov r16, r0
	swap r16
	eor r16, r4
	andi r16, 0x0f
	eor r4, r16
	swap r16
	eor r0, r16
	mov r16, r1
	swap r16
	eor r16, r5
	andi r16, 0x0f
	eor r5, r16
	swap r16
	eor r1, r16
	mov r16, r2
	swap r16
	eor r16, r6
	andi r16, 0x0f
	eor r6, r16
	swap r16
	eor r2, r16
	mov r16, r3
	swap r16
	eor r16, r7
	andi r16, 0x0f
	eor r7, r16
	swap r16
	eor r3, r16
	std Y+49, r0
	std Y+50, r1
	std Y+51, r2
	std Y+52, r3
	std Y+53, r4
	std Y+54, r5
	std Y+55, r6
	std Y+56, r7
	; encode b[8..14], and the sums that it completes
	ld r8, X+
	ld r9, X+
	ld r10, X+
	ld r11, X+
	ld r12, X+
	ld r13, X+
	ld r16, X+
	mov r17, r8
	lsr r17
	eor r17, r9
	andi r17, 0x55
	eor r9, r17
	lsl r17
	eor r8, r17
	mov r17, r10
	lsr r17
	eor r17, r11
	andi r17, 0x55
	eor r11, r17
	lsl r17
	eor r10, r17
	mov r17, r12
	lsr r17
	eor r17, r13
	andi r17, 0x55
	eor r13, r17
	lsl r17
	eor r12, r17
	mov r17, r16
	lsr r17
	andi r17, 0x55
	andi r16, 0x55
	mov r18, r8
	lsr r18
	lsr r18
	eor r18, r10
	andi r18, 0x33
	eor r10, r18
	lsl r18
	lsl r18
	eor r8, r18
	mov r18, r9
	lsr r18
	lsr r18
	eor r18, r11
	andi r18, 0x33
	eor r11, r18
	lsl r18
	lsl r18
	eor r9, r18
	mov r18, r12
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r12, r18
	mov r18, r13
	lsr r18
	lsr r18
	eor r18, r17
	andi r18, 0x33
	eor r17, r18
	lsl r18
	lsl r18
	eor r13, r18
	mov r18, r8
	swap r18
	eor r18, r12
	andi r18, 0x0f
	eor r12, r18
	swap r18
	eor r8, r18
	mov r18, r9
	swap r18
	eor r18, r13
	andi r18, 0x0f
	eor r13, r18
	swap r18
	eor r9, r18
	mov r18, r10
	swap r18
	eor r18, r16
	andi r18, 0x0f
	eor r16, r18
	swap r18
	eor r10, r18
	mov r18, r11
	swap r18
	eor r18, r17
	andi r18, 0x0f
	eor r17, r18
	swap r18
	eor r11, r18
	std Y+57, r8
	std Y+58, r9
	std Y+59, r10
	std Y+60, r11
	std Y+61, r12
	std Y+62, r13
	std Y+63, r16
	adiw r28, 9
	std Y+55, r17
	mov r14, r8
	eor r14, r0
	mov r15, r9
	eor r15, r1
	mov r18, r10
	eor r18, r2
	mov r19, r11
	eor r19, r3
	mov r20, r12
	eor r20, r4
	mov r21, r13
	eor r21, r5
	mov r30, r16
	eor r30, r6
	mov r31, r17
	eor r31, r7
	std Y+56, r14
	std Y+57, r15
	std Y+58, r18
	std Y+59, r19
	std Y+60, r20
	std Y+61, r21
	std Y+62, r30
	std Y+63, r31
	; encode b[15..22], and the sums that it completes
	ld r14, X+
	ld r15, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r30, X+
	ld r31, X+
	sbiw r28, 8
	std Y+0, r24
	mov r24, r14
	lsr r24
	eor r24, r15
	andi r24, 0x55
	eor r15, r24
	lsl r24
	eor r14, r24
	mov r24, r18
	lsr r24
	eor r24, r19
	andi r24, 0x55
	eor r19, r24
	lsl r24
	eor r18, r24
	mov r24, r20
	lsr r24
	eor r24, r21
	andi r24, 0x55
	eor r21, r24
	lsl r24
	eor r20, r24
	mov r24, r30
	lsr r24
	eor r24, r31
	andi r24, 0x55
	eor r31, r24
	lsl r24
	eor r30, r24
	mov r24, r14
	lsr r24
	lsr r24
	eor r24, r18
	andi r24, 0x33
	eor r18, r24
	lsl r24
	lsl r24
	eor r14, r24
	mov r24, r15
	lsr r24
	lsr r24
	eor r24, r19
	andi r24, 0x33
	eor r19, r24
	lsl r24
	lsl r24
	eor r15, r24
	mov r24, r20
	lsr r24
	lsr r24
	eor r24, r30
	andi r24, 0x33
	eor r30, r24
	lsl r24
	lsl r24
	eor r20, r24
	mov r24, r21
	lsr r24
	lsr r24
	eor r24, r31
	andi r24, 0x33
	eor r31, r24
	lsl r24
	lsl r24
	eor r21, r24
	mov r24, r14
	swap r24
	eor r24, r20
	andi r24, 0x0f
	eor r20, r24
	swap r24
	eor r14, r24
	mov r24, r15
	swap r24
	eor r24, r21
	andi r24, 0x0f
	eor r21, r24
	swap r24
	eor r15, r24
	mov r24, r18
	swap r24
	eor r24, r30
	andi r24, 0x0f
	eor r30, r24
	swap r24
	eor r18, r24
	mov r24, r19
	swap r24
	eor r24, r31
	andi r24, 0x0f
	eor r31, r24
	swap r24
	eor r19, r24
	adiw r28, 40
	std Y+32, r14
	std Y+33, r15
	std Y+34, r18
	std Y+35, r19
	std Y+36, r20
	std Y+37, r21
	std Y+38, r30
	std Y+39, r31
	eor r0, r14
	eor r1, r15
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r30
	eor r7, r31
	std Y+56, r0
	std Y+57, r1
	std Y+58, r2
	std Y+59, r3
	std Y+60, r4
	std Y+61, r5
	std Y+62, r6
	std Y+63, r7
	; encode b[23..29], and the sums that it completes
	ld r24, X+
	sbiw r28, 39
	std Y+0, r25
	ld r25, X+
	std Y+1, r22
	ld r22, X+
	std Y+2, r23
	ld r23, X+
	ld r7, X+
	ld r6, X+
	ld r5, X
	mov r4, r24
	lsr r4
	eor r4, r25
	ldi r17, 85
	and r4, r17
	eor r25, r4
	lsl r4
	eor r24, r4
	mov r17, r22
	lsr r17
	eor r17, r23
	andi r17, 0x55
	eor r23, r17
	lsl r17
	eor r22, r17
	mov r17, r7
	lsr r17
	eor r17, r6
	andi r17, 0x55
	eor r6, r17
	lsl r17
	eor r7, r17
	mov r17, r24
	lsr r17
	lsr r17
	eor r17, r22
	andi r17, 0x33
	eor r22, r17
	lsl r17
	lsl r17
	eor r24, r17
	mov r17, r25
	lsr r17
	lsr r17
	eor r17, r23
	andi r17, 0x33
	eor r23, r17
	lsl r17
	lsl r17
	eor r25, r17
	mov r17, r7
	lsr r17
	lsr r17
	eor r17, r5
	andi r17, 0x33
	eor r5, r17
	lsl r17
	lsl r17
	eor r7, r17
	mov r17, r6
	lsr r17
	lsr r17
	andi r17, 0x33
	mov r4, r16
	ldi r16, 51
	and r6, r16
	mov r16, r24
	swap r16
	eor r16, r7
	andi r16, 0x0f
	eor r7, r16
	swap r16
	eor r24, r16
	mov r16, r25
	swap r16
	eor r16, r6
	andi r16, 0x0f
	eor r6, r16
	swap r16
	eor r25, r16
	mov r16, r22
	swap r16
	eor r16, r5
	andi r16, 0x0f
	eor r5, r16
	swap r16
	eor r22, r16
	mov r16, r23
	swap r16
	eor r16, r17
	andi r16, 0x0f
	eor r17, r16
	swap r16
	eor r23, r16
	adiw r28, 55
	std Y+24, r24
	std Y+25, r25
	std Y+26, r22
	std Y+27, r23
	std Y+28, r7
	std Y+29, r6
	std Y+30, r5
	std Y+31, r17
	eor r14, r24
	eor r15, r25
	eor r18, r22
	eor r19, r23
	eor r20, r7
	eor r21, r6
	eor r30, r5
	eor r31, r17
	std Y+32, r14
	std Y+33, r15
	std Y+34, r18
	std Y+35, r19
	std Y+36, r20
	std Y+37, r21
	std Y+38, r30
	std Y+39, r31
	eor r24, r8
	eor r25, r9
	eor r22, r10
	eor r23, r11
	eor r7, r12
	eor r6, r13
	eor r5, r4
	ldd r4, Y+7
	eor r17, r4
	std Y+48, r24
	std Y+49, r25
	std Y+50, r22
	std Y+51, r23
	std Y+52, r7
	std Y+53, r6
	std Y+54, r5
	std Y+55, r17
	eor r24, r0
	eor r25, r1
	eor r22, r2
	eor r23, r3
	ldd r0, Y+44
	eor r7, r0
	ldd r0, Y+45
	eor r6, r0
	ldd r0, Y+46
	eor r5, r0
	ldd r0, Y+47
	eor r17, r0
	std Y+56, r24
	std Y+57, r25
	std Y+58, r22
	std Y+59, r23
	std Y+60, r7
	std Y+61, r6
	std Y+62, r5
	std Y+63, r17
	movw r26, r28
	; a[0..7] * b[0..7]
	sbiw r28, 56
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r20, Z+4
	ldd r21, Z+5
	ldd r22, Z+6
	ldd r23, Z+7
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	sbiw r26, 8
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[8..14] * b[8..14]
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+8
	ldd r17, Z+9
	ldd r18, Z+10
	ldd r19, Z+11
	ldd r20, Z+12
	ldd r21, Z+13
	ldd r22, Z+14
	std Y+4, r0
	std Y+5, r1
	std Y+6, r2
	std Y+7, r3
	std Y+8, r4
	std Y+9, r5
	std Y+10, r6
	std Y+11, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[0..7] + a[8..14]) * (b[0..7] + b[8..14])
	std Y+12, r8
	eor r8, r0
	std Y+13, r9
	eor r9, r1
	std Y+14, r10
	eor r10, r2
	std Y+15, r11
	eor r11, r3
	std Y+16, r12
	eor r12, r4
	std Y+17, r13
	eor r13, r5
	ldd r14, Y+4
	eor r0, r14
	ldd r15, Y+5
	eor r1, r15
	ldd r16, Y+6
	eor r2, r16
	ldd r17, Y+7
	eor r3, r17
	ldd r18, Y+8
	eor r4, r18
	ldd r19, Y+9
	eor r5, r19
	ldd r20, Y+10
	eor r20, r6
	ldd r21, Y+11
	eor r21, r7
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r22, Z+4
	ldd r23, Z+5
	ldd r24, Z+6
	ldd r25, Z+7
	ldd r15, Z+8
	eor r16, r15
	ldd r15, Z+9
	eor r17, r15
	ldd r15, Z+10
	eor r18, r15
	ldd r15, Z+11
	eor r19, r15
	ldd r15, Z+12
	eor r22, r15
	ldd r15, Z+13
	eor r23, r15
	ldd r15, Z+14
	eor r24, r15
	movw r14, r6
	movw r6, r20
	movw r20, r22
	movw r22, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[15..22] * b[15..22]
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+15
	ldd r17, Z+16
	ldd r18, Z+17
	ldd r19, Z+18
	ldd r20, Z+19
	ldd r21, Z+20
	ldd r22, Z+21
	ldd r23, Z+22
	std Y+18, r0
	std Y+19, r1
	std Y+20, r2
	std Y+21, r3
	std Y+22, r4
	std Y+23, r5
	std Y+24, r6
	std Y+25, r7
	std Y+26, r8
	std Y+27, r9
	std Y+28, r10
	std Y+29, r11
	std Y+30, r12
	std Y+31, r13
	std Y+32, r14
	std Y+33, r15
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[23..29] * b[23..29]
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+23
	ldd r17, Z+24
	ldd r18, Z+25
	ldd r19, Z+26
	ldd r20, Z+27
	ldd r21, Z+28
	ldd r22, Z+29
	std Y+34, r0
	std Y+35, r1
	std Y+36, r2
	std Y+37, r3
	std Y+38, r4
	std Y+39, r5
	std Y+40, r6
	std Y+41, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[15..22] + a[23..29]) * (b[15..22] + b[23..29])
	std Y+42, r8
	eor r8, r0
	std Y+43, r9
	eor r9, r1
	std Y+44, r10
	eor r10, r2
	std Y+45, r11
	eor r11, r3
	std Y+46, r12
	eor r12, r4
	ldd r13, Y+34
	eor r0, r13
	ldd r14, Y+35
	eor r1, r14
	ldd r15, Y+36
	eor r2, r15
	ldd r16, Y+37
	eor r3, r16
	ldd r17, Y+38
	eor r4, r17
	ldd r18, Y+39
	eor r18, r5
	ldd r19, Y+40
	eor r19, r6
	ldd r20, Y+41
	eor r20, r7
	ldd r21, Y+33
	eor r0, r21
	ldd r21, Y+12
	eor r1, r21
	ldd r21, Y+13
	eor r2, r21
	ldd r21, Y+14
	eor r3, r21
	ldd r21, Y+15
	eor r4, r21
	ldd r21, Y+16
	eor r21, r18
	ldd r18, Y+17
	eor r18, r19
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+15
	ldd r17, Z+16
	ldd r19, Z+17
	ldd r22, Z+18
	ldd r23, Z+19
	ldd r24, Z+20
	ldd r25, Z+21
	ldd r13, Z+22
	ldd r15, Z+23
	eor r16, r15
	ldd r15, Z+24
	eor r17, r15
	ldd r15, Z+25
	eor r19, r15
	ldd r15, Z+26
	eor r22, r15
	ldd r15, Z+27
	eor r23, r15
	ldd r15, Z+28
	eor r24, r15
	ldd r15, Z+29
	eor r25, r15
	movw r14, r6
	mov r6, r18
	mov r7, r20
	mov r18, r19
	mov r19, r22
	mov r20, r23
	mov r22, r25
	mov r23, r13
	mov r13, r5
	mov r5, r21
	mov r21, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; reduce the sum of the diagonal products, which is used more than once
	ldd r16, Y+46
	ldd r17, Y+45
	ldd r18, Y+44
	ldd r19, Y+43
	ldd r20, Y+42
	clr r21
	movw r22, r14
	mov r24, r13
	lsr r16
	ror r17
	ror r18
	ror r19
	ror r20
	ror r23
	ror r22
	ror r24
	ror r21
	ldd r16, Y+10
	eor r21, r16
	ldd r16, Y+11
	eor r24, r16
	ldd r16, Y+18
	eor r22, r16
	ldd r16, Y+19
	eor r23, r16
	ldd r16, Y+20
	eor r20, r16
	ldd r16, Y+21
	eor r19, r16
	ldd r16, Y+22
	eor r18, r16
	ldd r16, Y+23
	eor r17, r16
	ldd r16, Y+42
	ldd r25, Y+43
	ldd r30, Y+44
	ldd r31, Y+45
	std Y+10, r24
	ldd r24, Y+46
	lsl r13
	rol r14
	rol r15
	rol r16
	rol r25
	rol r30
	rol r31
	rol r24
	std Y+11, r6
	ldd r6, Y+26
	std Y+12, r5
	ldd r5, Y+35
	eor r5, r6
	eor r5, r13
	ldd r6, Y+27
	ldd r13, Y+36
	eor r13, r6
	eor r13, r14
	ldd r6, Y+28
	ldd r14, Y+37
	eor r14, r6
	eor r14, r15
	ldd r6, Y+29
	ldd r15, Y+38
	eor r15, r6
	eor r15, r16
	ldd r6, Y+30
	ldd r16, Y+39
	eor r16, r6
	eor r16, r25
	ldd r6, Y+31
	ldd r25, Y+40
	eor r25, r6
	eor r25, r30
	ldd r6, Y+32
	ldd r30, Y+41
	eor r30, r6
	eor r30, r31
	eor r0, r24
	clr r6
	mov r24, r12
	std Y+13, r2
	std Y+14, r3
	movw r2, r10
	mov r31, r9
	std Y+15, r4
	mov r4, r8
	std Y+16, r1
	mov r1, r7
	lsr r24
	ror r3
	ror r2
	ror r31
	ror r4
	ror r1
	ror r6
	std Y+17, r22
	ldd r22, Y+4
	eor r6, r22
	ldd r22, Y+5
	eor r1, r22
	ldd r22, Y+6
	eor r4, r22
	ldd r22, Y+7
	eor r31, r22
	ldd r22, Y+8
	eor r2, r22
	ldd r22, Y+9
	eor r3, r22
	eor r21, r24
	clr r22
	lsl r7
	rol r8
	rol r9
	rol r10
	rol r11
	rol r12
	rol r22
	eor r20, r7
	eor r19, r8
	eor r18, r9
	eor r17, r10
	ldd r7, Y+24
	eor r11, r7
	ldd r7, Y+25
	ldd r8, Y+34
	eor r8, r7
	eor r8, r12
	eor r5, r22
	; (a[0..7] + a[15..22]) * (b[0..7] + b[15..22])
	std Y+4, r30
	std Y+5, r31
	ldd r30, Y+2
	ldd r31, Y+3
	std Y+6, r16
	ldd r16, Z+0
	std Y+7, r17
	ldd r17, Z+1
	std Y+8, r18
	ldd r18, Z+2
	std Y+9, r19
	ldd r19, Z+3
	std Y+18, r20
	ldd r20, Z+4
	std Y+19, r21
	ldd r21, Z+5
	ldd r22, Z+6
	std Y+20, r23
	ldd r23, Z+7
	ldd r7, Z+15
	eor r16, r7
	ldd r7, Z+16
	eor r17, r7
	ldd r7, Z+17
	eor r18, r7
	ldd r7, Z+18
	eor r19, r7
	ldd r7, Z+19
	eor r20, r7
	ldd r7, Z+20
	eor r21, r7
	ldd r7, Z+21
	eor r22, r7
	ldd r7, Z+22
	eor r23, r7
	std Y+21, r0
	std Y+22, r1
	std Y+23, r2
	std Y+24, r3
	std Y+25, r4
	std Y+26, r5
	std Y+27, r6
	std Y+28, r8
	std Y+29, r11
	std Y+30, r13
	std Y+31, r14
	std Y+32, r15
	std Y+33, r25
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[8..14] + a[23..29]) * (b[8..14] + b[23..29])
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+8
	ldd r17, Z+9
	ldd r18, Z+10
	ldd r19, Z+11
	ldd r20, Z+12
	ldd r21, Z+13
	ldd r22, Z+14
	ldd r23, Z+23
	eor r16, r23
	ldd r23, Z+24
	eor r17, r23
	ldd r23, Z+25
	eor r18, r23
	ldd r23, Z+26
	eor r19, r23
	ldd r23, Z+27
	eor r20, r23
	ldd r23, Z+28
	eor r21, r23
	ldd r23, Z+29
	eor r22, r23
	std Y+34, r0
	std Y+35, r1
	std Y+36, r2
	std Y+37, r3
	std Y+38, r4
	std Y+39, r5
	std Y+40, r6
	std Y+41, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[0..7] + a[15..22] + a[8..14] + a[23..29]) * (b[0..7] + b[15..22] + b[8..14] + b[23..29])
	std Y+42, r8
	eor r8, r0
	std Y+43, r9
	eor r9, r1
	std Y+44, r10
	eor r10, r2
	std Y+45, r11
	eor r11, r3
	std Y+46, r12
	eor r12, r4
	std Y+47, r13
	eor r13, r5
	ldd r14, Y+4
	eor r14, r6
	ldd r15, Y+21
	eor r15, r7
	ldd r16, Y+26
	eor r8, r16
	ldd r17, Y+30
	eor r9, r17
	ldd r18, Y+31
	eor r10, r18
	ldd r19, Y+32
	eor r11, r19
	ldd r20, Y+6
	eor r12, r20
	ldd r21, Y+33
	eor r13, r21
	ldd r22, Y+34
	eor r0, r22
	ldd r23, Y+35
	eor r1, r23
	ldd r24, Y+36
	eor r2, r24
	ldd r25, Y+37
	eor r3, r25
	ldd r30, Y+38
	eor r4, r30
	ldd r31, Y+39
	eor r5, r31
	ldd r16, Y+40
	eor r6, r16
	ldd r23, Y+41
	eor r7, r23
	ldd r23, Y+21
	eor r0, r23
	ldd r23, Y+20
	eor r1, r23
	ldd r21, Y+18
	eor r2, r21
	ldd r16, Y+9
	eor r3, r16
	ldd r20, Y+8
	eor r4, r20
	ldd r31, Y+7
	eor r5, r31
	ldd r19, Y+29
	eor r6, r19
	ldd r30, Y+28
	eor r7, r30
	ldd r18, Y+17
	eor r0, r18
	ldd r25, Y+16
	eor r1, r25
	ldd r17, Y+13
	eor r2, r17
	ldd r24, Y+14
	eor r3, r24
	ldd r22, Y+15
	eor r4, r22
	ldd r30, Y+12
	eor r5, r30
	ldd r19, Y+11
	eor r6, r19
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r20, Z+4
	ldd r21, Z+5
	ldd r22, Z+6
	ldd r23, Z+7
	ldd r24, Z+15
	eor r16, r24
	ldd r24, Z+16
	eor r17, r24
	ldd r24, Z+17
	eor r18, r24
	ldd r24, Z+18
	eor r19, r24
	ldd r24, Z+19
	eor r20, r24
	ldd r24, Z+20
	eor r21, r24
	ldd r24, Z+21
	eor r22, r24
	ldd r24, Z+22
	eor r23, r24
	ldd r24, Z+8
	eor r16, r24
	ldd r24, Z+9
	eor r17, r24
	ldd r24, Z+10
	eor r18, r24
	ldd r24, Z+11
	eor r19, r24
	ldd r24, Z+12
	eor r20, r24
	ldd r24, Z+13
	eor r21, r24
	ldd r24, Z+14
	eor r22, r24
	ldd r24, Z+23
	eor r16, r24
	ldd r24, Z+24
	eor r17, r24
	ldd r24, Z+25
	eor r18, r24
	ldd r24, Z+26
	eor r19, r24
	ldd r24, Z+27
	eor r20, r24
	ldd r24, Z+28
	eor r21, r24
	ldd r24, Z+29
	eor r22, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; reduce: shifts of 8-byte blocks
	ldd r30, Y+0
	ldd r31, Y+1
	std Z+28, r5
	std Z+27, r4
	std Z+26, r3
	ldd r3, Y+16
	ldd r4, Y+42
	eor r4, r3
	ldd r3, Y+13
	ldd r5, Y+43
	eor r5, r3
	ldd r3, Y+14
	ldd r16, Y+44
	eor r16, r3
	ldd r3, Y+15
	ldd r17, Y+45
	eor r17, r3
	ldd r3, Y+12
	ldd r18, Y+46
	eor r18, r3
	ldd r3, Y+11
	ldd r19, Y+47
	eor r19, r3
	clr r3
	movw r20, r18
	movw r22, r16
	movw r24, r4
	movw r26, r14
	lsr r21
	ror r20
	ror r23
	ror r22
	ror r25
	ror r24
	ror r27
	ror r26
	ror r3
	std Y+0, r7
	ldd r7, Y+10
	eor r3, r7
	std Y+1, r3
	ldd r3, Y+17
	eor r26, r3
	ldd r3, Y+20
	eor r27, r3
	ldd r3, Y+18
	eor r24, r3
	ldd r3, Y+9
	eor r25, r3
	ldd r3, Y+8
	eor r22, r3
	ldd r3, Y+7
	eor r23, r3
	ldd r3, Y+29
	eor r20, r3
	ldd r3, Y+28
	std Y+2, r26
	ldd r26, Y+34
	eor r26, r3
	ldd r3, Y+27
	eor r26, r3
	eor r26, r21
	clr r21
	lsl r14
	rol r15
	rol r4
	rol r5
	rol r16
	rol r17
	rol r18
	rol r19
	rol r21
	std Y+3, r26
	ldd r26, Y+25
	std Y+7, r20
	ldd r20, Y+36
	eor r20, r26
	std Y+8, r23
	ldd r23, Y+30
	eor r20, r23
	eor r20, r14
	ldd r14, Y+5
	ldd r23, Y+37
	eor r23, r14
	std Y+9, r20
	ldd r20, Y+31
	eor r23, r20
	eor r23, r15
	ldd r15, Y+23
	ldd r20, Y+38
	eor r20, r15
	std Y+11, r22
	ldd r22, Y+32
	eor r20, r22
	eor r20, r4
	ldd r4, Y+24
	ldd r22, Y+39
	eor r22, r4
	std Y+12, r25
	ldd r25, Y+6
	eor r22, r25
	eor r22, r5
	ldd r5, Y+19
	ldd r25, Y+40
	eor r25, r5
	std Y+6, r24
	ldd r24, Y+33
	eor r25, r24
	eor r25, r16
	ldd r16, Y+4
	ldd r24, Y+41
	eor r24, r16
	eor r24, r7
	eor r24, r17
	eor r0, r18
	eor r1, r19
	eor r2, r21
	std Z+25, r2
	std Z+24, r1
	std Z+23, r0
	std Z+22, r24
	std Z+21, r25
	std Z+20, r22
	std Z+19, r20
	std Z+18, r23
	mov r0, r6
	ldi r16, 254
	and r0, r16
	eor r6, r0
	ldd r1, Y+0
	movw r16, r12
	movw r18, r10
	movw r20, r8
	mov r2, r0
	lsr r17
	ror r16
	ror r19
	ror r18
	ror r21
	ror r20
	ror r1
	ror r2
	eor r3, r2
	ldd r2, Y+22
	eor r1, r2
	eor r26, r20
	eor r14, r21
	eor r15, r18
	eor r4, r19
	eor r5, r16
	ldd r7, Y+1
	eor r17, r7
	ldd r7, Y+0
	clr r16
	lsl r0
	rol r7
	rol r8
	rol r9
	rol r10
	rol r11
	rol r12
	rol r13
	rol r16
	eor r27, r0
	ldd r0, Y+6
	eor r7, r0
	ldd r0, Y+12
	eor r8, r0
	ldd r0, Y+11
	eor r9, r0
	ldd r0, Y+8
	eor r10, r0
	ldd r0, Y+7
	eor r11, r0
	ldd r0, Y+3
	eor r12, r0
	ldd r0, Y+26
	ldd r18, Y+35
	eor r18, r0
	eor r18, r2
	eor r18, r13
	ldd r0, Y+9
	eor r16, r0
	; store the result
	std Z+0, r3
	std Z+1, r1
	std Z+2, r26
	std Z+3, r14
	std Z+4, r15
	std Z+5, r4
	std Z+6, r5
	std Z+7, r17
	ldd r0, Y+2
	std Z+8, r0
	std Z+9, r27
	std Z+10, r7
	std Z+11, r8
	std Z+12, r9
	std Z+13, r10
	std Z+14, r11
	std Z+15, r12
	std Z+16, r18
	std Z+17, r16
	std Z+29, r6
	; leave
	subi r28, 137
	sbci r29, 255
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
	.size gf2_233_74_mul, . - gf2_233_74_mul

/*
 * product = product + multiplicand * multiplier. This is one of the 64-bit encoded block combs with dispatch.
 * Bounds: each factor has 64 bits, and the product twice as many.
 * Registers: r0-r15 product, r16-r24 multiplicand, X the multiplier's planes, Z the table's entry, r25 rounds
 * left. It may change r0-r27 and r30.
 */
	.section .progmem.gcc_gf2_233_74_dispatch64,"ax",@progbits
	.balign 512
	.type gf2_233_74_dispatch64, @function
gf2_233_74_dispatch64:
	.cfi_startproc
	.skip 2
.Ldispatch64.11101000:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01101000
.Ldispatch64.11100010:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01100010
.Ldispatch64.11010100:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01010100
.Ldispatch64.11001100:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01001100
.Ldispatch64.10111000:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	rjmp .Ldispatch64.10011000
.Ldispatch64.10110010:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	rjmp .Ldispatch64.10010010
.Ldispatch64.10101010:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	rjmp .Ldispatch64.10001010
.Ldispatch64.11010011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.11010001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.11010000:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01010000
.Ldispatch64.11001101:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.11000101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.11000100:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01000100
.Ldispatch64.10110011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.10110001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10110000:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	rjmp .Ldispatch64.10100000
.Ldispatch64.10101101:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.10100101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10100100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10100100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10100100:
	ret
.Ldispatch64.10111001:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10011001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10011000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10011000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10011000:
	ret
.Ldispatch64.10110110:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10010110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.10010010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10010010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10010010:
	ret
.Ldispatch64.10111010:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10011010:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.10001010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10001010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10001010:
	ret
.Ldispatch64.11101001:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01101001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01101000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01101000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01101000:
	ret
.Ldispatch64.11100110:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01100110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.01100010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01100010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01100010:
	ret
.Ldispatch64.11010101:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01010101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01010100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01010100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01010100:
	ret
.Ldispatch64.11011100:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01011100:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.01001100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01001100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01001100:
	ret
.Ldispatch64.11111000:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01111000:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00111000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00111000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00111000:
	ret
.Ldispatch64.11110010:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01110010:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00110010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00110010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00110010:
	ret
.Ldispatch64.11101010:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01101010:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00101010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00101010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00101010:
	ret
.Ldispatch64.10101111:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.10100111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.10100011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.10100001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10100000:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10100000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10100000:
	ret
.Ldispatch64.10111011:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10011011:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.10001011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.10001001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10001000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10001000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10001000:
	ret
.Ldispatch64.10111110:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10011110:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.10001110:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.10000110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.10000010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10000010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10000010:
	ret
.Ldispatch64.11010111:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01010111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.01010011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.01010001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01010000:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01010000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01010000:
	ret
.Ldispatch64.11011101:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01011101:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.01001101:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.01000101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01000100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01000100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01000100:
	ret
.Ldispatch64.11110011:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01110011:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00110011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.00110001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00110000:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00110000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00110000:
	ret
.Ldispatch64.11101101:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01101101:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00101101:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.00100101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00100100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00100100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00100100:
	ret
.Ldispatch64.11111001:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01111001:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00111001:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00011001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00011000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	dec r25
	breq .Ldispatch64.done_00011000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00011000:
	ret
.Ldispatch64.11110110:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01110110:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00110110:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00010110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.00010010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	dec r25
	breq .Ldispatch64.done_00010010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00010010:
	ret
.Ldispatch64.11111010:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01111010:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00111010:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00011010:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.00001010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	dec r25
	breq .Ldispatch64.done_00001010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00001010:
	ret
.Ldispatch64.11011111:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01011111:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.01001111:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.01000111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.01000011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.01000001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01000000:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01000000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01000000:
	ret
.Ldispatch64.11110111:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01110111:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00110111:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00010111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.00010011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.00010001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00010000:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	dec r25
	breq .Ldispatch64.done_00010000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00010000:
	ret
.Ldispatch64.11111101:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01111101:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00111101:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00011101:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.00001101:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.00000101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00000100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	dec r25
	breq .Ldispatch64.done_00000100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00000100:
	ret
.Ldispatch64.11111110:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01111110:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00111110:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00011110:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.00001110:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.00000110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.00000010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	dec r25
	breq .Ldispatch64.done_00000010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00000010:
	ret
.Ldispatch64.table:
	rjmp .Ldispatch64.00000000
	rjmp .Ldispatch64.00000001
	rjmp .Ldispatch64.00000010
	rjmp .Ldispatch64.00000011
	rjmp .Ldispatch64.00000100
	rjmp .Ldispatch64.00000101
	rjmp .Ldispatch64.00000110
	rjmp .Ldispatch64.00000111
	rjmp .Ldispatch64.00001000
	rjmp .Ldispatch64.00001001
	rjmp .Ldispatch64.00001010
	rjmp .Ldispatch64.00001011
	rjmp .Ldispatch64.00001100
	rjmp .Ldispatch64.00001101
	rjmp .Ldispatch64.00001110
	rjmp .Ldispatch64.00001111
	rjmp .Ldispatch64.00010000
	rjmp .Ldispatch64.00010001
	rjmp .Ldispatch64.00010010
	rjmp .Ldispatch64.00010011
	rjmp .Ldispatch64.00010100
	rjmp .Ldispatch64.00010101
	rjmp .Ldispatch64.00010110
	rjmp .Ldispatch64.00010111
	rjmp .Ldispatch64.00011000
	rjmp .Ldispatch64.00011001
	rjmp .Ldispatch64.00011010
	rjmp .Ldispatch64.00011011
	rjmp .Ldispatch64.00011100
	rjmp .Ldispatch64.00011101
	rjmp .Ldispatch64.00011110
	rjmp .Ldispatch64.00011111
	rjmp .Ldispatch64.00100000
	rjmp .Ldispatch64.00100001
	rjmp .Ldispatch64.00100010
	rjmp .Ldispatch64.00100011
	rjmp .Ldispatch64.00100100
	rjmp .Ldispatch64.00100101
	rjmp .Ldispatch64.00100110
	rjmp .Ldispatch64.00100111
	rjmp .Ldispatch64.00101000
	rjmp .Ldispatch64.00101001
	rjmp .Ldispatch64.00101010
	rjmp .Ldispatch64.00101011
	rjmp .Ldispatch64.00101100
	rjmp .Ldispatch64.00101101
	rjmp .Ldispatch64.00101110
	rjmp .Ldispatch64.00101111
	rjmp .Ldispatch64.00110000
	rjmp .Ldispatch64.00110001
	rjmp .Ldispatch64.00110010
	rjmp .Ldispatch64.00110011
	rjmp .Ldispatch64.00110100
	rjmp .Ldispatch64.00110101
	rjmp .Ldispatch64.00110110
	rjmp .Ldispatch64.00110111
	rjmp .Ldispatch64.00111000
	rjmp .Ldispatch64.00111001
	rjmp .Ldispatch64.00111010
	rjmp .Ldispatch64.00111011
	rjmp .Ldispatch64.00111100
	rjmp .Ldispatch64.00111101
	rjmp .Ldispatch64.00111110
	rjmp .Ldispatch64.00111111
	rjmp .Ldispatch64.01000000
	rjmp .Ldispatch64.01000001
	rjmp .Ldispatch64.01000010
	rjmp .Ldispatch64.01000011
	rjmp .Ldispatch64.01000100
	rjmp .Ldispatch64.01000101
	rjmp .Ldispatch64.01000110
	rjmp .Ldispatch64.01000111
	rjmp .Ldispatch64.01001000
	rjmp .Ldispatch64.01001001
	rjmp .Ldispatch64.01001010
	rjmp .Ldispatch64.01001011
	rjmp .Ldispatch64.01001100
	rjmp .Ldispatch64.01001101
	rjmp .Ldispatch64.01001110
	rjmp .Ldispatch64.01001111
	rjmp .Ldispatch64.01010000
	rjmp .Ldispatch64.01010001
	rjmp .Ldispatch64.01010010
	rjmp .Ldispatch64.01010011
	rjmp .Ldispatch64.01010100
	rjmp .Ldispatch64.01010101
	rjmp .Ldispatch64.01010110
	rjmp .Ldispatch64.01010111
	rjmp .Ldispatch64.01011000
	rjmp .Ldispatch64.01011001
	rjmp .Ldispatch64.01011010
	rjmp .Ldispatch64.01011011
	rjmp .Ldispatch64.01011100
	rjmp .Ldispatch64.01011101
	rjmp .Ldispatch64.01011110
	rjmp .Ldispatch64.01011111
	rjmp .Ldispatch64.01100000
	rjmp .Ldispatch64.01100001
	rjmp .Ldispatch64.01100010
	rjmp .Ldispatch64.01100011
	rjmp .Ldispatch64.01100100
	rjmp .Ldispatch64.01100101
	rjmp .Ldispatch64.01100110
	rjmp .Ldispatch64.01100111
	rjmp .Ldispatch64.01101000
	rjmp .Ldispatch64.01101001
	rjmp .Ldispatch64.01101010
	rjmp .Ldispatch64.01101011
	rjmp .Ldispatch64.01101100
	rjmp .Ldispatch64.01101101
	rjmp .Ldispatch64.01101110
	rjmp .Ldispatch64.01101111
	rjmp .Ldispatch64.01110000
	rjmp .Ldispatch64.01110001
	rjmp .Ldispatch64.01110010
	rjmp .Ldispatch64.01110011
	rjmp .Ldispatch64.01110100
	rjmp .Ldispatch64.01110101
	rjmp .Ldispatch64.01110110
	rjmp .Ldispatch64.01110111
	rjmp .Ldispatch64.01111000
	rjmp .Ldispatch64.01111001
	rjmp .Ldispatch64.01111010
	rjmp .Ldispatch64.01111011
	rjmp .Ldispatch64.01111100
	rjmp .Ldispatch64.01111101
	rjmp .Ldispatch64.01111110
	rjmp .Ldispatch64.01111111
	rjmp .Ldispatch64.10000000
	rjmp .Ldispatch64.10000001
	rjmp .Ldispatch64.10000010
	rjmp .Ldispatch64.10000011
	rjmp .Ldispatch64.10000100
	rjmp .Ldispatch64.10000101
	rjmp .Ldispatch64.10000110
	rjmp .Ldispatch64.10000111
	rjmp .Ldispatch64.10001000
	rjmp .Ldispatch64.10001001
	rjmp .Ldispatch64.10001010
	rjmp .Ldispatch64.10001011
	rjmp .Ldispatch64.10001100
	rjmp .Ldispatch64.10001101
	rjmp .Ldispatch64.10001110
	rjmp .Ldispatch64.10001111
	rjmp .Ldispatch64.10010000
	rjmp .Ldispatch64.10010001
	rjmp .Ldispatch64.10010010
	rjmp .Ldispatch64.10010011
	rjmp .Ldispatch64.10010100
	rjmp .Ldispatch64.10010101
	rjmp .Ldispatch64.10010110
	rjmp .Ldispatch64.10010111
	rjmp .Ldispatch64.10011000
	rjmp .Ldispatch64.10011001
	rjmp .Ldispatch64.10011010
	rjmp .Ldispatch64.10011011
	rjmp .Ldispatch64.10011100
	rjmp .Ldispatch64.10011101
	rjmp .Ldispatch64.10011110
	rjmp .Ldispatch64.10011111
	rjmp .Ldispatch64.10100000
	rjmp .Ldispatch64.10100001
	rjmp .Ldispatch64.10100010
	rjmp .Ldispatch64.10100011
	rjmp .Ldispatch64.10100100
	rjmp .Ldispatch64.10100101
	rjmp .Ldispatch64.10100110
	rjmp .Ldispatch64.10100111
	rjmp .Ldispatch64.10101000
	rjmp .Ldispatch64.10101001
	rjmp .Ldispatch64.10101010
	rjmp .Ldispatch64.10101011
	rjmp .Ldispatch64.10101100
	rjmp .Ldispatch64.10101101
	rjmp .Ldispatch64.10101110
	rjmp .Ldispatch64.10101111
	rjmp .Ldispatch64.10110000
	rjmp .Ldispatch64.10110001
	rjmp .Ldispatch64.10110010
	rjmp .Ldispatch64.10110011
	rjmp .Ldispatch64.10110100
	rjmp .Ldispatch64.10110101
	rjmp .Ldispatch64.10110110
	rjmp .Ldispatch64.10110111
	rjmp .Ldispatch64.10111000
	rjmp .Ldispatch64.10111001
	rjmp .Ldispatch64.10111010
	rjmp .Ldispatch64.10111011
	rjmp .Ldispatch64.10111100
	rjmp .Ldispatch64.10111101
	rjmp .Ldispatch64.10111110
	rjmp .Ldispatch64.10111111
	rjmp .Ldispatch64.11000000
	rjmp .Ldispatch64.11000001
	rjmp .Ldispatch64.11000010
	rjmp .Ldispatch64.11000011
	rjmp .Ldispatch64.11000100
	rjmp .Ldispatch64.11000101
	rjmp .Ldispatch64.11000110
	rjmp .Ldispatch64.11000111
	rjmp .Ldispatch64.11001000
	rjmp .Ldispatch64.11001001
	rjmp .Ldispatch64.11001010
	rjmp .Ldispatch64.11001011
	rjmp .Ldispatch64.11001100
	rjmp .Ldispatch64.11001101
	rjmp .Ldispatch64.11001110
	rjmp .Ldispatch64.11001111
	rjmp .Ldispatch64.11010000
	rjmp .Ldispatch64.11010001
	rjmp .Ldispatch64.11010010
	rjmp .Ldispatch64.11010011
	rjmp .Ldispatch64.11010100
	rjmp .Ldispatch64.11010101
	rjmp .Ldispatch64.11010110
	rjmp .Ldispatch64.11010111
	rjmp .Ldispatch64.11011000
	rjmp .Ldispatch64.11011001
	rjmp .Ldispatch64.11011010
	rjmp .Ldispatch64.11011011
	rjmp .Ldispatch64.11011100
	rjmp .Ldispatch64.11011101
	rjmp .Ldispatch64.11011110
	rjmp .Ldispatch64.11011111
	rjmp .Ldispatch64.11100000
	rjmp .Ldispatch64.11100001
	rjmp .Ldispatch64.11100010
	rjmp .Ldispatch64.11100011
	rjmp .Ldispatch64.11100100
	rjmp .Ldispatch64.11100101
	rjmp .Ldispatch64.11100110
	rjmp .Ldispatch64.11100111
	rjmp .Ldispatch64.11101000
	rjmp .Ldispatch64.11101001
	rjmp .Ldispatch64.11101010
	rjmp .Ldispatch64.11101011
	rjmp .Ldispatch64.11101100
	rjmp .Ldispatch64.11101101
	rjmp .Ldispatch64.11101110
	rjmp .Ldispatch64.11101111
	rjmp .Ldispatch64.11110000
	rjmp .Ldispatch64.11110001
	rjmp .Ldispatch64.11110010
	rjmp .Ldispatch64.11110011
	rjmp .Ldispatch64.11110100
	rjmp .Ldispatch64.11110101
	rjmp .Ldispatch64.11110110
	rjmp .Ldispatch64.11110111
	rjmp .Ldispatch64.11111000
	rjmp .Ldispatch64.11111001
	rjmp .Ldispatch64.11111010
	rjmp .Ldispatch64.11111011
	rjmp .Ldispatch64.11111100
	rjmp .Ldispatch64.11111101
	rjmp .Ldispatch64.11111110
	rjmp .Ldispatch64.11111111
.Ldispatch64.11111111:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01111111:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00111111:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00011111:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.00001111:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.00000111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.00000011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.00000001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00000000:
	dec r25
	breq .Ldispatch64.done_00000000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00000000:
	ret
.Ldispatch64.11111011:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01111011:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00111011:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00011011:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.00001011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.00001001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00001000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	dec r25
	breq .Ldispatch64.done_00001000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00001000:
	ret
.Ldispatch64.11101111:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01101111:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00101111:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.00100111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.00100011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.00100001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00100000:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00100000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00100000:
	ret
.Ldispatch64.10111111:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10011111:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.10001111:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.10000111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.10000011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.10000001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10000000:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10000000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10000000:
	ret
.Ldispatch64.11111100:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01111100:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00111100:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00011100:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.00001100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	dec r25
	breq .Ldispatch64.done_00001100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00001100:
	ret
.Ldispatch64.11110101:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01110101:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00110101:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.00010101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00010100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	dec r25
	breq .Ldispatch64.done_00010100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00010100:
	ret
.Ldispatch64.11101110:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01101110:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00101110:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.00100110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.00100010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00100010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00100010:
	ret
.Ldispatch64.11101011:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01101011:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00101011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.00101001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.00101000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00101000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00101000:
	ret
.Ldispatch64.11011110:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01011110:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.01001110:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.01000110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.01000010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01000010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01000010:
	ret
.Ldispatch64.11011011:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01011011:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.01001011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.01001001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01001000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01001000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01001000:
	ret
.Ldispatch64.11100111:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01100111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.01100011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.01100001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01100000:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01100000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01100000:
	ret
.Ldispatch64.10111101:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10011101:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.10001101:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.10000101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10000100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10000100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10000100:
	ret
.Ldispatch64.10110111:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10010111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.10010011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.10010001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10010000:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10010000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10010000:
	ret
.Ldispatch64.11001111:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.11000111:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.11000011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.11000001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.11000000:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_11000000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_11000000:
	ret
.Ldispatch64.11101100:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01101100:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00101100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00101100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00101100:
	ret
.Ldispatch64.11110100:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01110100:
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
.Ldispatch64.00110100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	dec r25
	breq .Ldispatch64.done_00110100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_00110100:
	ret
.Ldispatch64.11011010:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01011010:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.01001010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01001010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01001010:
	ret
.Ldispatch64.11010110:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01010110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.01010010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01010010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01010010:
	ret
.Ldispatch64.11011001:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01011001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01011000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01011000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01011000:
	ret
.Ldispatch64.11100101:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01100101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01100100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01100100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01100100:
	ret
.Ldispatch64.11110001:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
.Ldispatch64.01110001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.01110000:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r6, r16
	eor r7, r17
	eor r8, r18
	eor r9, r19
	eor r10, r20
	eor r11, r21
	eor r12, r22
	eor r13, r23
	eor r14, r24
	dec r25
	breq .Ldispatch64.done_01110000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_01110000:
	ret
.Ldispatch64.10111100:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10011100:
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
.Ldispatch64.10001100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10001100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10001100:
	ret
.Ldispatch64.10110101:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
.Ldispatch64.10010101:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10010100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10010100
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10010100:
	ret
.Ldispatch64.10101110:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.10100110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.10100010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10100010
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10100010:
	ret
.Ldispatch64.10101011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.10101001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.10101000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	dec r25
	breq .Ldispatch64.done_10101000
	lsl r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r24
	ld r30, X+
	IJMP
.Ldispatch64.done_10101000:
	ret
.Ldispatch64.11001110:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
.Ldispatch64.11000110:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
.Ldispatch64.11000010:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
	rjmp .Ldispatch64.11000000
.Ldispatch64.11001011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.11001001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.11001000:
	eor r3, r16
	eor r4, r17
	eor r5, r18
	eor r6, r19
	eor r7, r20
	eor r8, r21
	eor r9, r22
	eor r10, r23
	eor r11, r24
	rjmp .Ldispatch64.11000000
.Ldispatch64.11100011:
	eor r1, r16
	eor r2, r17
	eor r3, r18
	eor r4, r19
	eor r5, r20
	eor r6, r21
	eor r7, r22
	eor r8, r23
	eor r9, r24
.Ldispatch64.11100001:
	eor r0, r16
	eor r1, r17
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r22
	eor r7, r23
	eor r8, r24
.Ldispatch64.11100000:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	rjmp .Ldispatch64.11000000
.Ldispatch64.10101100:
	eor r2, r16
	eor r3, r17
	eor r4, r18
	eor r5, r19
	eor r6, r20
	eor r7, r21
	eor r8, r22
	eor r9, r23
	eor r10, r24
	rjmp .Ldispatch64.10101000
.Ldispatch64.10110100:
	eor r5, r16
	eor r6, r17
	eor r7, r18
	eor r8, r19
	eor r9, r20
	eor r10, r21
	eor r11, r22
	eor r12, r23
	eor r13, r24
	rjmp .Ldispatch64.10010100
.Ldispatch64.11001010:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01001010
.Ldispatch64.11010010:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01010010
.Ldispatch64.11011000:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01011000
.Ldispatch64.11100100:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01100100
.Ldispatch64.11110000:
	eor r7, r16
	eor r8, r17
	eor r9, r18
	eor r10, r19
	eor r11, r20
	eor r12, r21
	eor r13, r22
	eor r14, r23
	eor r15, r24
	rjmp .Ldispatch64.01110000
	.cfi_endproc
	.size gf2_233_74_dispatch64, . - gf2_233_74_dispatch64

/*
 * void gf2_233_74_sqr(gf2_233_74_t r, const gf2_233_74_t a);
 * r = a^2 mod f. r may be a.
 * Bounds: r and a have a degree under 233.
 * lane-square: two lanes, folded in 4-byte blocks.
 * 502 cycles by static count, 13 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X r, Z the table, Y a. It may change r0, r18-r27 and
 * r30-r31.
 */
	.section .text.gf2_233_74_sqr,"ax",@progbits
	.balign 2
	.global gf2_233_74_sqr
	.type gf2_233_74_sqr, @function
gf2_233_74_sqr:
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
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 28, -(RETURN_BYTES + 9)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_offset 29, -(RETURN_BYTES + 10)
	movw r28, r22
	; fold the operand's top half into the two lanes
	movw r26, r24
	ldd r0, Y+22
	ldd r18, Y+23
	ldd r19, Y+24
	ldd r20, Y+25
	ldd r21, Y+26
	ldd r22, Y+27
	ldd r23, Y+28
	ldd r24, Y+29
	mov r25, r0
	movw r30, r18
	movw r2, r20
	movw r4, r22
	mov r1, r24
	lsl r25
	rol r30
	rol r31
	rol r2
	rol r3
	rol r4
	rol r5
	rol r1
	lsl r25
	rol r30
	rol r31
	rol r2
	rol r3
	rol r4
	rol r5
	rol r1
	lsl r25
	rol r30
	rol r31
	rol r2
	rol r3
	rol r4
	rol r5
	rol r1
	eor r0, r4
	eor r18, r5
	eor r19, r1
	ldd r1, Y+14
	mov r4, r1
	ldi r16, 224
	and r4, r16
	eor r1, r4
	mov r16, r19
	andi r16, 0xf0
	eor r19, r16
	mov r5, r30
	mov r6, r31
	FAR ldi r31, hh8(gf2_233_74_interleave)
	FAR out RAMPZ, r31
	ldi r31, hi8(gf2_233_74_interleave)
	; interleave byte 14 of the lanes
	swap r19
	eor r19, r1
	mov r30, r19
	andi r30, 0x0f
	eor r30, r1
	LPM r1, Z
	adiw r26, 29
	st X, r1
	eor r30, r19
	swap r30
	LPM r1, Z
	st -X, r1
	; interleave byte 13 of the lanes
	swap r18
	ldd r1, Y+13
	eor r18, r1
	mov r30, r18
	andi r30, 0x0f
	eor r30, r1
	LPM r1, Z
	st -X, r1
	eor r30, r18
	swap r30
	LPM r1, Z
	st -X, r1
	; interleave byte 12 of the lanes
	swap r0
	ldd r1, Y+12
	eor r0, r1
	mov r30, r0
	andi r30, 0x0f
	eor r30, r1
	LPM r1, Z
	st -X, r1
	eor r30, r0
	swap r30
	LPM r0, Z
	st -X, r0
	; fold
	ldd r0, Y+18
	eor r5, r0
	ldd r1, Y+19
	eor r6, r1
	ldd r18, Y+20
	eor r2, r18
	ldd r19, Y+21
	eor r3, r19
	clr r30
	lsl r0
	rol r1
	rol r18
	rol r19
	rol r30
	lsl r0
	rol r1
	rol r18
	rol r19
	rol r30
	lsl r0
	rol r1
	rol r18
	rol r19
	rol r30
	eor r25, r30
	lsl r23
	rol r24
	ldd r30, Y+8
	eor r30, r23
	ldd r7, Y+9
	eor r7, r24
	lsl r23
	rol r24
	lsl r23
	rol r24
	lsl r23
	rol r24
	ldd r8, Y+3
	eor r8, r23
	ldd r23, Y+4
	eor r23, r24
	mov r24, r30
	; interleave byte 11 of the lanes
	swap r3
	ldd r9, Y+11
	eor r3, r9
	mov r30, r3
	andi r30, 0x0f
	eor r30, r9
	LPM r9, Z
	st -X, r9
	eor r30, r3
	swap r30
	LPM r3, Z
	st -X, r3
	; interleave byte 10 of the lanes
	swap r2
	ldd r3, Y+10
	eor r2, r3
	mov r30, r2
	andi r30, 0x0f
	eor r30, r3
	LPM r3, Z
	st -X, r3
	eor r30, r2
	swap r30
	LPM r2, Z
	st -X, r2
	; interleave byte 9 of the lanes
	swap r6
	eor r6, r7
	mov r30, r6
	andi r30, 0x0f
	eor r30, r7
	LPM r2, Z
	st -X, r2
	eor r30, r6
	swap r30
	LPM r2, Z
	st -X, r2
	; fold
	eor r1, r4
	ldd r2, Y+15
	eor r18, r2
	ldd r3, Y+16
	eor r19, r3
	ldd r6, Y+17
	eor r25, r6
	clr r7
	lsl r4
	rol r2
	rol r3
	rol r6
	rol r7
	lsl r4
	rol r2
	rol r3
	rol r6
	rol r7
	lsl r4
	rol r2
	rol r3
	rol r6
	rol r7
	eor r0, r7
	clr r4
	lsl r16
	rol r20
	rol r21
	rol r22
	rol r4
	eor r23, r16
	ldd r7, Y+5
	eor r7, r20
	ldd r9, Y+6
	eor r9, r21
	ldd r30, Y+7
	eor r30, r22
	eor r24, r4
	lsl r16
	rol r20
	rol r21
	rol r22
	rol r4
	lsl r16
	rol r20
	rol r21
	rol r22
	rol r4
	lsl r16
	rol r20
	rol r21
	rol r22
	rol r4
	ldd r16, Y+0
	eor r16, r20
	ldd r20, Y+1
	eor r20, r21
	ldd r21, Y+2
	eor r21, r22
	eor r8, r4
	mov r4, r30
	; interleave byte 8 of the lanes
	swap r5
	eor r5, r24
	mov r30, r5
	andi r30, 0x0f
	eor r30, r24
	LPM r22, Z
	st -X, r22
	eor r30, r5
	swap r30
	LPM r5, Z
	st -X, r5
	; interleave byte 7 of the lanes
	swap r25
	eor r25, r4
	mov r30, r25
	andi r30, 0x0f
	eor r30, r4
	LPM r4, Z
	st -X, r4
	eor r30, r25
	swap r30
	LPM r4, Z
	st -X, r4
	; interleave byte 6 of the lanes
	swap r19
	eor r19, r9
	mov r30, r19
	andi r30, 0x0f
	eor r30, r9
	LPM r4, Z
	st -X, r4
	eor r30, r19
	swap r30
	LPM r4, Z
	st -X, r4
	; interleave byte 5 of the lanes
	swap r18
	eor r18, r7
	mov r30, r18
	andi r30, 0x0f
	eor r30, r7
	LPM r4, Z
	st -X, r4
	eor r30, r18
	swap r30
	LPM r4, Z
	st -X, r4
	; interleave byte 4 of the lanes
	swap r1
	eor r1, r23
	mov r30, r1
	andi r30, 0x0f
	eor r30, r23
	LPM r4, Z
	st -X, r4
	eor r30, r1
	swap r30
	LPM r1, Z
	st -X, r1
	; interleave byte 3 of the lanes
	swap r0
	eor r0, r8
	mov r30, r0
	andi r30, 0x0f
	eor r30, r8
	LPM r1, Z
	st -X, r1
	eor r30, r0
	swap r30
	LPM r0, Z
	st -X, r0
	; interleave byte 2 of the lanes
	swap r6
	eor r6, r21
	mov r30, r6
	andi r30, 0x0f
	eor r30, r21
	LPM r0, Z
	st -X, r0
	eor r30, r6
	swap r30
	LPM r0, Z
	st -X, r0
	; interleave byte 1 of the lanes
	swap r3
	eor r3, r20
	mov r30, r3
	andi r30, 0x0f
	eor r30, r20
	LPM r0, Z
	st -X, r0
	eor r30, r3
	swap r30
	LPM r0, Z
	st -X, r0
	; interleave byte 0 of the lanes
	swap r2
	eor r2, r16
	mov r30, r2
	andi r30, 0x0f
	eor r30, r16
	LPM r0, Z
	st -X, r0
	eor r30, r2
	swap r30
	LPM r0, Z
	st -X, r0
	; leave
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_same_value 28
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
	.size gf2_233_74_sqr, . - gf2_233_74_sqr

/*
 * The high nibble on the even bits, and the other on the odd.
 */
	.section .text.gf2_233_74_interleave,"ax",@progbits
	.balign 256
	.type gf2_233_74_interleave, @object
gf2_233_74_interleave:
	.byte 0x00,0x02,0x08,0x0a,0x20,0x22,0x28,0x2a,0x80,0x82,0x88,0x8a,0xa0,0xa2,0xa8,0xaa
	.byte 0x01,0x03,0x09,0x0b,0x21,0x23,0x29,0x2b,0x81,0x83,0x89,0x8b,0xa1,0xa3,0xa9,0xab
	.byte 0x04,0x06,0x0c,0x0e,0x24,0x26,0x2c,0x2e,0x84,0x86,0x8c,0x8e,0xa4,0xa6,0xac,0xae
	.byte 0x05,0x07,0x0d,0x0f,0x25,0x27,0x2d,0x2f,0x85,0x87,0x8d,0x8f,0xa5,0xa7,0xad,0xaf
	.byte 0x10,0x12,0x18,0x1a,0x30,0x32,0x38,0x3a,0x90,0x92,0x98,0x9a,0xb0,0xb2,0xb8,0xba
	.byte 0x11,0x13,0x19,0x1b,0x31,0x33,0x39,0x3b,0x91,0x93,0x99,0x9b,0xb1,0xb3,0xb9,0xbb
	.byte 0x14,0x16,0x1c,0x1e,0x34,0x36,0x3c,0x3e,0x94,0x96,0x9c,0x9e,0xb4,0xb6,0xbc,0xbe
	.byte 0x15,0x17,0x1d,0x1f,0x35,0x37,0x3d,0x3f,0x95,0x97,0x9d,0x9f,0xb5,0xb7,0xbd,0xbf
	.byte 0x40,0x42,0x48,0x4a,0x60,0x62,0x68,0x6a,0xc0,0xc2,0xc8,0xca,0xe0,0xe2,0xe8,0xea
	.byte 0x41,0x43,0x49,0x4b,0x61,0x63,0x69,0x6b,0xc1,0xc3,0xc9,0xcb,0xe1,0xe3,0xe9,0xeb
	.byte 0x44,0x46,0x4c,0x4e,0x64,0x66,0x6c,0x6e,0xc4,0xc6,0xcc,0xce,0xe4,0xe6,0xec,0xee
	.byte 0x45,0x47,0x4d,0x4f,0x65,0x67,0x6d,0x6f,0xc5,0xc7,0xcd,0xcf,0xe5,0xe7,0xed,0xef
	.byte 0x50,0x52,0x58,0x5a,0x70,0x72,0x78,0x7a,0xd0,0xd2,0xd8,0xda,0xf0,0xf2,0xf8,0xfa
	.byte 0x51,0x53,0x59,0x5b,0x71,0x73,0x79,0x7b,0xd1,0xd3,0xd9,0xdb,0xf1,0xf3,0xf9,0xfb
	.byte 0x54,0x56,0x5c,0x5e,0x74,0x76,0x7c,0x7e,0xd4,0xd6,0xdc,0xde,0xf4,0xf6,0xfc,0xfe
	.byte 0x55,0x57,0x5d,0x5f,0x75,0x77,0x7d,0x7f,0xd5,0xd7,0xdd,0xdf,0xf5,0xf7,0xfd,0xff
	.size gf2_233_74_interleave, . - gf2_233_74_interleave

/*
 * void gf2_233_74_inv(gf2_233_74_t r, const gf2_233_74_t a);
 * r = 1 / a mod f, and 0 gives 0. r may be a. VARIABLE TIME.
 * Bounds: r and a have a degree under 233.
 * euclid: division steps with branches on 10-byte blocks.
 * 80481 cycles by static count, 171 bytes of stack.
 * The frame holds r, -delta, the batches left, where each array is live from, V with R, and F with G.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_233_74_inv,"ax",@progbits
	.balign 2
	.global gf2_233_74_inv
	.type gf2_233_74_inv, @function
gf2_233_74_inv:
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
	push r10
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 10, -(RETURN_BYTES + 8)
	push r12
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 12, -(RETURN_BYTES + 9)
	push r13
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_offset 13, -(RETURN_BYTES + 10)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 12
	.cfi_offset 14, -(RETURN_BYTES + 11)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 13
	.cfi_offset 15, -(RETURN_BYTES + 12)
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 14
	.cfi_offset 16, -(RETURN_BYTES + 13)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 15
	.cfi_offset 17, -(RETURN_BYTES + 14)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 16
	.cfi_offset 28, -(RETURN_BYTES + 15)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 17
	.cfi_offset 29, -(RETURN_BYTES + 16)
	in r28, SPL
	in r29, SPH
	subi r28, 150
	sbci r29, 0
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 167
	out SREG, r0
	out SPL, r28
	; clear the frame; F = f, G = a, V = 0, R = 1
	.cfi_def_cfa 32, RETURN_BYTES + 167
	std Y+1, r24
	std Y+2, r25
	movw r30, r28
	adiw r30, 11
	ldi r24, 140
.Linv.clear:
	st Z+, r1
	dec r24
	brne .Linv.clear
	movw r26, r22
	movw r30, r28
	subi r30, 165
	sbci r31, 255
	ldi r24, 30
.Linv.load:
	ld r0, X+
	st Z+, r1
	st Z+, r0
	dec r24
	brne .Linv.load
	subi r30, 64
	sbci r31, 0
	ldi r24, 128
	std Z+62, r24
	ldi r24, 1
	std Z+24, r24
	ldi r24, 64
	std Z+4, r24
	subi r30, 79
	sbci r31, 0
	ldi r24, 2
	std Z+62, r24
	ldi r24, 6
	ldi r25, 0
	std Y+3, r24
	std Y+4, r25
	ldi r24, 59
	ldi r25, 0
	std Y+5, r24
	std Y+6, r25
	movw r24, r28
	subi r24, 165
	sbci r25, 255
	std Y+7, r24
	std Y+8, r25
	movw r24, r28
	subi r24, 187
	sbci r25, 255
	std Y+9, r24
	std Y+10, r25
.Linv.batch:
	; decide the batch's steps from the top bytes
	movw r30, r28
	subi r30, 107
	sbci r31, 255
	ldd r0, Z+0
	ldd r1, Z+1
	ldd r24, Y+3
	ldd r25, Y+4
	lsl r0
	ldi r20, 8
.Linv.decide:
	lsl r1
	sbc r21, r21
	rol r26
	mov r22, r25
	lsl r22
	sbc r22, r22
	and r22, r21
	mov r23, r0
	and r23, r21
	eor r1, r23
	mov r23, r1
	and r23, r22
	eor r0, r23
	eor r24, r22
	eor r25, r22
	com r22
	add r24, r22
	adc r25, r22
	lsl r22
	rol r27
	dec r20
	brne .Linv.decide
	std Y+3, r24
	std Y+4, r25
	; F and G, from the top down
	ldd r30, Y+7
	ldd r31, Y+8
	sbiw r30, 20
	subi r28, 127
	sbci r29, 255
	clt
	call gf2_233_74_replay
	in r28, SPL
	in r29, SPH
	; V and R, from the bottom up
	movw r30, r28
	subi r30, 187
	sbci r31, 255
	ldd r24, Y+9
	ldd r25, Y+10
	movw r28, r24
	sbiw r28, 2
	set
	call gf2_233_74_replay
	in r28, SPL
	in r29, SPH
	; V and R reach a byte lower, as far as the array does
	ldd r30, Y+9
	ldd r31, Y+10
	sbiw r30, 2
	ldd r0, Z+0
	ldd r1, Z+1
	or r0, r1
	breq .Linv.grown
	movw r24, r28
	adiw r24, 11
	cp r24, r30
	cpc r25, r31
	brcc .Linv.grown
	std Y+9, r30
	std Y+10, r31
.Linv.grown:
	; F and G drop their lowest byte once it is zero
	ldd r30, Y+7
	ldd r31, Y+8
	ldd r24, Y+5
	ldd r25, Y+6
	ldd r0, Z+0
	ldd r1, Z+1
	or r0, r1
	brne .Linv.shrunk
	adiw r30, 2
	std Y+7, r30
	std Y+8, r31
.Linv.shrunk:
	sbiw r24, 1
	std Y+5, r24
	std Y+6, r25
	breq .Linv.batch_done6
	rjmp .Linv.batch
.Linv.batch_done6:
	; r = V
	ldd r26, Y+1
	ldd r27, Y+2
	movw r30, r28
	adiw r30, 11
	ldi r24, 30
.Linv.store:
	ld r0, Z+
	ld r1, Z+
	st X+, r0
	dec r24
	brne .Linv.store
	; leave
	subi r28, 106
	sbci r29, 255
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 17
	.cfi_offset 2, -(RETURN_BYTES + 0)
	.cfi_offset 3, -(RETURN_BYTES + 1)
	.cfi_offset 4, -(RETURN_BYTES + 2)
	.cfi_offset 5, -(RETURN_BYTES + 3)
	.cfi_offset 6, -(RETURN_BYTES + 4)
	.cfi_offset 7, -(RETURN_BYTES + 5)
	.cfi_offset 8, -(RETURN_BYTES + 6)
	.cfi_offset 9, -(RETURN_BYTES + 7)
	.cfi_offset 10, -(RETURN_BYTES + 8)
	.cfi_offset 12, -(RETURN_BYTES + 9)
	.cfi_offset 13, -(RETURN_BYTES + 10)
	.cfi_offset 14, -(RETURN_BYTES + 11)
	.cfi_offset 15, -(RETURN_BYTES + 12)
	.cfi_offset 16, -(RETURN_BYTES + 13)
	.cfi_offset 17, -(RETURN_BYTES + 14)
	.cfi_offset 28, -(RETURN_BYTES + 15)
	.cfi_offset 29, -(RETURN_BYTES + 16)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 17
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 16
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 15
	.cfi_same_value 28
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 14
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 13
	.cfi_same_value 16
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 12
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 11
	.cfi_same_value 14
	pop r13
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_same_value 13
	pop r12
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_same_value 12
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
	.size gf2_233_74_inv, . - gf2_233_74_inv

/*
 * (F, G) = (F, G) after the batch's eight steps, and likewise for V and R.
 * Bounds: it takes the blocks from Y to Z. With T set it goes up and writes a byte lower; else it goes down.
 * Registers: r0-r10 and r12-r22 the blocks, r26 adds, r27 no-swaps. It may change r0-r10, r12-r22 and r28-r29.
 */
	.section .text.gf2_233_74_replay,"ax",@progbits
	.balign 2
	.type gf2_233_74_replay, @function
gf2_233_74_replay:
	.cfi_startproc
.Lreplay.block:
	ldd r0, Y+0
	ldd r12, Y+1
	ldd r1, Y+2
	ldd r13, Y+3
	ldd r2, Y+4
	ldd r14, Y+5
	ldd r3, Y+6
	ldd r15, Y+7
	ldd r4, Y+8
	ldd r16, Y+9
	ldd r5, Y+10
	ldd r17, Y+11
	ldd r6, Y+12
	ldd r18, Y+13
	ldd r7, Y+14
	ldd r19, Y+15
	ldd r8, Y+16
	ldd r20, Y+17
	ldd r9, Y+18
	ldd r21, Y+19
	ldd r10, Y+20
	ldd r22, Y+21
	sbrs r26, 7
	rjmp .Lreplay.shift0_r12
	sbrs r27, 7
	rjmp .Lreplay.add0_r0
.Lreplay.add0_r12:
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	eor r20, r8
	eor r21, r9
	eor r22, r10
.Lreplay.shift0_r12:
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	sbrs r26, 6
	rjmp .Lreplay.shift1_r12
	sbrs r27, 6
	rjmp .Lreplay.add1_r0
.Lreplay.add1_r12:
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	eor r20, r8
	eor r21, r9
	eor r22, r10
.Lreplay.shift1_r12:
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	sbrs r26, 5
	rjmp .Lreplay.shift2_r12
	sbrs r27, 5
	rjmp .Lreplay.add2_r0
.Lreplay.add2_r12:
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	eor r20, r8
	eor r21, r9
	eor r22, r10
.Lreplay.shift2_r12:
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	sbrs r26, 4
	rjmp .Lreplay.shift3_r12
	sbrs r27, 4
	rjmp .Lreplay.add3_r0
.Lreplay.add3_r12:
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	eor r20, r8
	eor r21, r9
	eor r22, r10
.Lreplay.shift3_r12:
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	sbrs r26, 3
	rjmp .Lreplay.shift4_r12
	sbrs r27, 3
	rjmp .Lreplay.add4_r0
.Lreplay.add4_r12:
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	eor r20, r8
	eor r21, r9
	eor r22, r10
.Lreplay.shift4_r12:
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	sbrs r26, 2
	rjmp .Lreplay.shift5_r12
	sbrs r27, 2
	rjmp .Lreplay.add5_r0
.Lreplay.add5_r12:
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	eor r20, r8
	eor r21, r9
	eor r22, r10
.Lreplay.shift5_r12:
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	sbrs r26, 1
	rjmp .Lreplay.shift6_r12
	sbrs r27, 1
	rjmp .Lreplay.add6_r0
.Lreplay.add6_r12:
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	eor r20, r8
	eor r21, r9
	eor r22, r10
.Lreplay.shift6_r12:
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	sbrs r26, 0
	rjmp .Lreplay.shift7_r12
	sbrs r27, 0
	rjmp .Lreplay.add7_r0
.Lreplay.add7_r12:
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	eor r20, r8
	eor r21, r9
	eor r22, r10
.Lreplay.shift7_r12:
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	rol r22
	brts .Lreplay.lower0
	adiw r28, 2
.Lreplay.lower0:
	std Y+0, r1
	std Y+1, r13
	std Y+2, r2
	std Y+3, r14
	std Y+4, r3
	std Y+5, r15
	std Y+6, r4
	std Y+7, r16
	std Y+8, r5
	std Y+9, r17
	std Y+10, r6
	std Y+11, r18
	std Y+12, r7
	std Y+13, r19
	std Y+14, r8
	std Y+15, r20
	std Y+16, r9
	std Y+17, r21
	std Y+18, r10
	std Y+19, r22
	rjmp .Lreplay.next
	sbrs r26, 7
	rjmp .Lreplay.shift0_r0
	sbrs r27, 7
	rjmp .Lreplay.add0_r12
.Lreplay.add0_r0:
	eor r0, r12
	eor r1, r13
	eor r2, r14
	eor r3, r15
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
.Lreplay.shift0_r0:
	lsl r0
	rol r1
	rol r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	sbrs r26, 6
	rjmp .Lreplay.shift1_r0
	sbrs r27, 6
	rjmp .Lreplay.add1_r12
.Lreplay.add1_r0:
	eor r0, r12
	eor r1, r13
	eor r2, r14
	eor r3, r15
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
.Lreplay.shift1_r0:
	lsl r0
	rol r1
	rol r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	sbrs r26, 5
	rjmp .Lreplay.shift2_r0
	sbrs r27, 5
	rjmp .Lreplay.add2_r12
.Lreplay.add2_r0:
	eor r0, r12
	eor r1, r13
	eor r2, r14
	eor r3, r15
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
.Lreplay.shift2_r0:
	lsl r0
	rol r1
	rol r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	sbrs r26, 4
	rjmp .Lreplay.shift3_r0
	sbrs r27, 4
	rjmp .Lreplay.add3_r12
.Lreplay.add3_r0:
	eor r0, r12
	eor r1, r13
	eor r2, r14
	eor r3, r15
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
.Lreplay.shift3_r0:
	lsl r0
	rol r1
	rol r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	sbrs r26, 3
	rjmp .Lreplay.shift4_r0
	sbrs r27, 3
	rjmp .Lreplay.add4_r12
.Lreplay.add4_r0:
	eor r0, r12
	eor r1, r13
	eor r2, r14
	eor r3, r15
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
.Lreplay.shift4_r0:
	lsl r0
	rol r1
	rol r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	sbrs r26, 2
	rjmp .Lreplay.shift5_r0
	sbrs r27, 2
	rjmp .Lreplay.add5_r12
.Lreplay.add5_r0:
	eor r0, r12
	eor r1, r13
	eor r2, r14
	eor r3, r15
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
.Lreplay.shift5_r0:
	lsl r0
	rol r1
	rol r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	sbrs r26, 1
	rjmp .Lreplay.shift6_r0
	sbrs r27, 1
	rjmp .Lreplay.add6_r12
.Lreplay.add6_r0:
	eor r0, r12
	eor r1, r13
	eor r2, r14
	eor r3, r15
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
.Lreplay.shift6_r0:
	lsl r0
	rol r1
	rol r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	sbrs r26, 0
	rjmp .Lreplay.shift7_r0
	sbrs r27, 0
	rjmp .Lreplay.add7_r12
.Lreplay.add7_r0:
	eor r0, r12
	eor r1, r13
	eor r2, r14
	eor r3, r15
	eor r4, r16
	eor r5, r17
	eor r6, r18
	eor r7, r19
	eor r8, r20
	eor r9, r21
	eor r10, r22
.Lreplay.shift7_r0:
	lsl r0
	rol r1
	rol r2
	rol r3
	rol r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	brts .Lreplay.lower12
	adiw r28, 2
.Lreplay.lower12:
	std Y+0, r13
	std Y+1, r1
	std Y+2, r14
	std Y+3, r2
	std Y+4, r15
	std Y+5, r3
	std Y+6, r16
	std Y+7, r4
	std Y+8, r17
	std Y+9, r5
	std Y+10, r18
	std Y+11, r6
	std Y+12, r19
	std Y+13, r7
	std Y+14, r20
	std Y+15, r8
	std Y+16, r21
	std Y+17, r9
	std Y+18, r22
	std Y+19, r10
.Lreplay.next:
	brts .Lreplay.up
	sbiw r28, 22
	cp r28, r30
	cpc r29, r31
	rjmp .Lreplay.more
.Lreplay.up:
	adiw r28, 20
	cp r30, r28
	cpc r31, r29
.Lreplay.more:
	brcs .Lreplay.done
	rjmp .Lreplay.block
.Lreplay.done:
	ret
	.cfi_endproc
	.size gf2_233_74_replay, . - gf2_233_74_replay

/*
 * void gf2_233_74_mul_wide(gf2_233_74_wide_t r, const gf2_233_74_t a, const gf2_233_74_t b);
 * r = a * b, not reduced. r must not overlap an input. VARIABLE TIME.
 * Bounds: r has twice an element's words; a and b have a degree under 233.
 * dispatch-block-comb: 2x2-way Karatsuba over 64-bit encoded block combs with dispatch.
 * 5645 cycles by static count, 156 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_233_74_mul_wide,"ax",@progbits
	.balign 2
	.global gf2_233_74_mul_wide
	.type gf2_233_74_mul_wide, @function
gf2_233_74_mul_wide:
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
	in r28, SPL
	in r29, SPH
	subi r28, 134
	sbci r29, 0
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 152
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 152
	movw r26, r20
	; encode b[0..7], and the sums that it completes
	ld r0, X+
	ld r1, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	ld r6, X+
	ld r7, X+
	mov r16, r0
	lsr r16
	eor r16, r1
	andi r16, 0x55
	eor r1, r16
	lsl r16
	eor r0, r16
	mov r16, r2
	lsr r16
	eor r16, r3
	andi r16, 0x55
	eor r3, r16
	lsl r16
	eor r2, r16
	mov r16, r4
	lsr r16
	eor r16, r5
	andi r16, 0x55
	eor r5, r16
	lsl r16
	eor r4, r16
	mov r16, r6
	lsr r16
	eor r16, r7
	andi r16, 0x55
	eor r7, r16
	lsl r16
	eor r6, r16
	mov r16, r0
	lsr r16
	lsr r16
	eor r16, r2
	andi r16, 0x33
	eor r2, r16
	lsl r16
	lsl r16
	eor r0, r16
	mov r16, r1
	lsr r16
	lsr r16
	eor r16, r3
	andi r16, 0x33
	eor r3, r16
	lsl r16
	lsl r16
	eor r1, r16
	mov r16, r4
	lsr r16
	lsr r16
	eor r16, r6
	andi r16, 0x33
	eor r6, r16
	lsl r16
	lsl r16
	eor r4, r16
	mov r16, r5
	lsr r16
	lsr r16
	eor r16, r7
	andi r16, 0x33
	eor r7, r16
	lsl r16
	lsl r16
	eor r5, r16
	mov r16, r0
	swap r16
	eor r16, r4
	andi r16, 0x0f
	eor r4, r16
	swap r16
	eor r0, r16
	mov r16, r1
	swap r16
	eor r16, r5
	andi r16, 0x0f
	eor r5, r16
	swap r16
	eor r1, r16
	mov r16, r2
	swap r16
	eor r16, r6
	andi r16, 0x0f
	eor r6, r16
	swap r16
	eor r2, r16
	mov r16, r3
	swap r16
	eor r16, r7
	andi r16, 0x0f
	eor r7, r16
	swap r16
	eor r3, r16
	std Y+63, r0
	adiw r28, 23
	std Y+41, r1
	std Y+42, r2
	std Y+43, r3
	std Y+44, r4
	std Y+45, r5
	std Y+46, r6
	std Y+47, r7
	; encode b[8..14], and the sums that it completes
	ld r8, X+
	ld r9, X+
	ld r10, X+
	ld r11, X+
	ld r12, X+
	ld r13, X+
	ld r16, X+
	mov r17, r8
	lsr r17
	eor r17, r9
	andi r17, 0x55
	eor r9, r17
	lsl r17
	eor r8, r17
	mov r17, r10
	lsr r17
	eor r17, r11
	andi r17, 0x55
	eor r11, r17
	lsl r17
	eor r10, r17
	mov r17, r12
	lsr r17
	eor r17, r13
	andi r17, 0x55
	eor r13, r17
	lsl r17
	eor r12, r17
	mov r17, r16
	lsr r17
	andi r17, 0x55
	andi r16, 0x55
	mov r18, r8
	lsr r18
	lsr r18
	eor r18, r10
	andi r18, 0x33
	eor r10, r18
	lsl r18
	lsl r18
	eor r8, r18
	mov r18, r9
	lsr r18
	lsr r18
	eor r18, r11
	andi r18, 0x33
	eor r11, r18
	lsl r18
	lsl r18
	eor r9, r18
	mov r18, r12
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r12, r18
	mov r18, r13
	lsr r18
	lsr r18
	eor r18, r17
	andi r18, 0x33
	eor r17, r18
	lsl r18
	lsl r18
	eor r13, r18
	mov r18, r8
	swap r18
	eor r18, r12
	andi r18, 0x0f
	eor r12, r18
	swap r18
	eor r8, r18
	mov r18, r9
	swap r18
	eor r18, r13
	andi r18, 0x0f
	eor r13, r18
	swap r18
	eor r9, r18
	mov r18, r10
	swap r18
	eor r18, r16
	andi r18, 0x0f
	eor r16, r18
	swap r18
	eor r10, r18
	mov r18, r11
	swap r18
	eor r18, r17
	andi r18, 0x0f
	eor r17, r18
	swap r18
	eor r11, r18
	std Y+48, r8
	std Y+49, r9
	std Y+50, r10
	std Y+51, r11
	std Y+52, r12
	std Y+53, r13
	std Y+54, r16
	std Y+55, r17
	mov r14, r8
	eor r14, r0
	mov r15, r9
	eor r15, r1
	mov r18, r10
	eor r18, r2
	mov r19, r11
	eor r19, r3
	mov r20, r12
	eor r20, r4
	mov r21, r13
	eor r21, r5
	mov r30, r16
	eor r30, r6
	mov r31, r17
	eor r31, r7
	std Y+56, r14
	std Y+57, r15
	std Y+58, r18
	std Y+59, r19
	std Y+60, r20
	std Y+61, r21
	std Y+62, r30
	std Y+63, r31
	; encode b[15..22], and the sums that it completes
	ld r14, X+
	ld r15, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r30, X+
	ld r31, X+
	sbiw r28, 22
	std Y+0, r24
	mov r24, r14
	lsr r24
	eor r24, r15
	andi r24, 0x55
	eor r15, r24
	lsl r24
	eor r14, r24
	mov r24, r18
	lsr r24
	eor r24, r19
	andi r24, 0x55
	eor r19, r24
	lsl r24
	eor r18, r24
	mov r24, r20
	lsr r24
	eor r24, r21
	andi r24, 0x55
	eor r21, r24
	lsl r24
	eor r20, r24
	mov r24, r30
	lsr r24
	eor r24, r31
	andi r24, 0x55
	eor r31, r24
	lsl r24
	eor r30, r24
	mov r24, r14
	lsr r24
	lsr r24
	eor r24, r18
	andi r24, 0x33
	eor r18, r24
	lsl r24
	lsl r24
	eor r14, r24
	mov r24, r15
	lsr r24
	lsr r24
	eor r24, r19
	andi r24, 0x33
	eor r19, r24
	lsl r24
	lsl r24
	eor r15, r24
	mov r24, r20
	lsr r24
	lsr r24
	eor r24, r30
	andi r24, 0x33
	eor r30, r24
	lsl r24
	lsl r24
	eor r20, r24
	mov r24, r21
	lsr r24
	lsr r24
	eor r24, r31
	andi r24, 0x33
	eor r31, r24
	lsl r24
	lsl r24
	eor r21, r24
	mov r24, r14
	swap r24
	eor r24, r20
	andi r24, 0x0f
	eor r20, r24
	swap r24
	eor r14, r24
	mov r24, r15
	swap r24
	eor r24, r21
	andi r24, 0x0f
	eor r21, r24
	swap r24
	eor r15, r24
	mov r24, r18
	swap r24
	eor r24, r30
	andi r24, 0x0f
	eor r30, r24
	swap r24
	eor r18, r24
	mov r24, r19
	swap r24
	eor r24, r31
	andi r24, 0x0f
	eor r31, r24
	swap r24
	eor r19, r24
	adiw r28, 54
	std Y+32, r14
	std Y+33, r15
	std Y+34, r18
	std Y+35, r19
	std Y+36, r20
	std Y+37, r21
	std Y+38, r30
	std Y+39, r31
	eor r0, r14
	eor r1, r15
	eor r2, r18
	eor r3, r19
	eor r4, r20
	eor r5, r21
	eor r6, r30
	eor r7, r31
	std Y+56, r0
	std Y+57, r1
	std Y+58, r2
	std Y+59, r3
	std Y+60, r4
	std Y+61, r5
	std Y+62, r6
	std Y+63, r7
	; encode b[23..29], and the sums that it completes
	ld r24, X+
	sbiw r28, 53
	std Y+0, r25
	ld r25, X+
	std Y+1, r22
	ld r22, X+
	std Y+2, r23
	ld r23, X+
	ld r7, X+
	ld r6, X+
	ld r5, X
	mov r4, r24
	lsr r4
	eor r4, r25
	ldi r17, 85
	and r4, r17
	eor r25, r4
	lsl r4
	eor r24, r4
	mov r17, r22
	lsr r17
	eor r17, r23
	andi r17, 0x55
	eor r23, r17
	lsl r17
	eor r22, r17
	mov r17, r7
	lsr r17
	eor r17, r6
	andi r17, 0x55
	eor r6, r17
	lsl r17
	eor r7, r17
	mov r17, r24
	lsr r17
	lsr r17
	eor r17, r22
	andi r17, 0x33
	eor r22, r17
	lsl r17
	lsl r17
	eor r24, r17
	mov r17, r25
	lsr r17
	lsr r17
	eor r17, r23
	andi r17, 0x33
	eor r23, r17
	lsl r17
	lsl r17
	eor r25, r17
	mov r17, r7
	lsr r17
	lsr r17
	eor r17, r5
	andi r17, 0x33
	eor r5, r17
	lsl r17
	lsl r17
	eor r7, r17
	mov r17, r6
	lsr r17
	lsr r17
	andi r17, 0x33
	mov r4, r16
	ldi r16, 51
	and r6, r16
	mov r16, r24
	swap r16
	eor r16, r7
	andi r16, 0x0f
	eor r7, r16
	swap r16
	eor r24, r16
	mov r16, r25
	swap r16
	eor r16, r6
	andi r16, 0x0f
	eor r6, r16
	swap r16
	eor r25, r16
	mov r16, r22
	swap r16
	eor r16, r5
	andi r16, 0x0f
	eor r5, r16
	swap r16
	eor r22, r16
	mov r16, r23
	swap r16
	eor r16, r17
	andi r16, 0x0f
	eor r17, r16
	swap r16
	eor r23, r16
	subi r28, 180
	sbci r29, 255
	std Y+17, r24
	std Y+18, r25
	std Y+19, r22
	std Y+20, r23
	std Y+21, r7
	std Y+22, r6
	std Y+23, r5
	std Y+24, r17
	eor r14, r24
	eor r15, r25
	eor r18, r22
	eor r19, r23
	eor r20, r7
	eor r21, r6
	eor r30, r5
	eor r31, r17
	std Y+25, r14
	std Y+26, r15
	std Y+27, r18
	std Y+28, r19
	std Y+29, r20
	std Y+30, r21
	std Y+31, r30
	std Y+32, r31
	eor r24, r8
	eor r25, r9
	eor r22, r10
	eor r23, r11
	eor r7, r12
	eor r6, r13
	eor r5, r4
	ldd r4, Y+0
	eor r17, r4
	std Y+41, r24
	std Y+42, r25
	std Y+43, r22
	std Y+44, r23
	std Y+45, r7
	std Y+46, r6
	std Y+47, r5
	std Y+48, r17
	eor r24, r0
	eor r25, r1
	eor r22, r2
	eor r23, r3
	ldd r0, Y+37
	eor r7, r0
	ldd r0, Y+38
	eor r6, r0
	ldd r0, Y+39
	eor r5, r0
	ldd r0, Y+40
	eor r17, r0
	std Y+49, r24
	std Y+50, r25
	std Y+51, r22
	std Y+52, r23
	std Y+53, r7
	std Y+54, r6
	std Y+55, r5
	std Y+56, r17
	movw r26, r28
	; a[0..7] * b[0..7]
	subi r28, 77
	sbci r29, 0
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r20, Z+4
	ldd r21, Z+5
	ldd r22, Z+6
	ldd r23, Z+7
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	sbiw r26, 15
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[8..14] * b[8..14]
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+8
	ldd r17, Z+9
	ldd r18, Z+10
	ldd r19, Z+11
	ldd r20, Z+12
	ldd r21, Z+13
	ldd r22, Z+14
	std Y+4, r0
	std Y+5, r1
	std Y+6, r2
	std Y+7, r3
	std Y+8, r4
	std Y+9, r5
	std Y+10, r6
	std Y+11, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[0..7] + a[8..14]) * (b[0..7] + b[8..14])
	std Y+12, r8
	eor r8, r0
	std Y+13, r9
	eor r9, r1
	std Y+14, r10
	eor r10, r2
	std Y+15, r11
	eor r11, r3
	std Y+16, r12
	eor r12, r4
	std Y+17, r13
	eor r13, r5
	ldd r14, Y+4
	eor r0, r14
	ldd r15, Y+5
	eor r1, r15
	ldd r16, Y+6
	eor r2, r16
	ldd r17, Y+7
	eor r3, r17
	ldd r18, Y+8
	eor r4, r18
	ldd r19, Y+9
	eor r5, r19
	ldd r20, Y+10
	eor r20, r6
	ldd r21, Y+11
	eor r21, r7
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r22, Z+4
	ldd r23, Z+5
	ldd r24, Z+6
	ldd r25, Z+7
	ldd r14, Z+8
	eor r16, r14
	ldd r14, Z+9
	eor r17, r14
	ldd r14, Z+10
	eor r18, r14
	ldd r14, Z+11
	eor r19, r14
	ldd r14, Z+12
	eor r22, r14
	ldd r14, Z+13
	eor r23, r14
	ldd r14, Z+14
	eor r24, r14
	movw r14, r6
	movw r6, r20
	movw r20, r22
	movw r22, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[15..22] * b[15..22]
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+15
	ldd r17, Z+16
	ldd r18, Z+17
	ldd r19, Z+18
	ldd r20, Z+19
	ldd r21, Z+20
	ldd r22, Z+21
	ldd r23, Z+22
	std Y+18, r0
	std Y+19, r1
	std Y+20, r2
	std Y+21, r3
	std Y+22, r4
	std Y+23, r5
	std Y+24, r6
	std Y+25, r7
	std Y+26, r8
	std Y+27, r9
	std Y+28, r10
	std Y+29, r11
	std Y+30, r12
	std Y+31, r13
	std Y+32, r14
	std Y+33, r15
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[23..29] * b[23..29]
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+23
	ldd r17, Z+24
	ldd r18, Z+25
	ldd r19, Z+26
	ldd r20, Z+27
	ldd r21, Z+28
	ldd r22, Z+29
	std Y+34, r0
	std Y+35, r1
	std Y+36, r2
	std Y+37, r3
	std Y+38, r4
	std Y+39, r5
	std Y+40, r6
	std Y+41, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[15..22] + a[23..29]) * (b[15..22] + b[23..29])
	std Y+42, r8
	eor r8, r0
	std Y+43, r9
	eor r9, r1
	std Y+44, r10
	eor r10, r2
	std Y+45, r11
	eor r11, r3
	std Y+46, r12
	eor r12, r4
	ldd r13, Y+34
	eor r0, r13
	ldd r14, Y+35
	eor r1, r14
	ldd r15, Y+36
	eor r2, r15
	ldd r16, Y+37
	eor r3, r16
	ldd r17, Y+38
	eor r4, r17
	ldd r18, Y+39
	eor r18, r5
	ldd r19, Y+40
	eor r19, r6
	ldd r20, Y+41
	eor r20, r7
	ldd r21, Y+33
	eor r0, r21
	ldd r21, Y+12
	eor r1, r21
	ldd r21, Y+13
	eor r2, r21
	ldd r21, Y+14
	eor r3, r21
	ldd r21, Y+15
	eor r4, r21
	ldd r21, Y+16
	eor r21, r18
	ldd r18, Y+17
	eor r18, r19
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+15
	ldd r17, Z+16
	ldd r19, Z+17
	ldd r22, Z+18
	ldd r23, Z+19
	ldd r24, Z+20
	ldd r25, Z+21
	ldd r13, Z+22
	ldd r15, Z+23
	eor r16, r15
	ldd r15, Z+24
	eor r17, r15
	ldd r15, Z+25
	eor r19, r15
	ldd r15, Z+26
	eor r22, r15
	ldd r15, Z+27
	eor r23, r15
	ldd r15, Z+28
	eor r24, r15
	ldd r15, Z+29
	eor r25, r15
	movw r14, r6
	mov r6, r18
	mov r7, r20
	mov r18, r19
	mov r19, r22
	mov r20, r23
	mov r22, r25
	mov r23, r13
	mov r13, r5
	mov r5, r21
	mov r21, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; sum the diagonal products
	ldd r16, Y+26
	ldd r17, Y+35
	eor r17, r16
	ldd r16, Y+27
	ldd r18, Y+36
	eor r18, r16
	ldd r16, Y+28
	ldd r19, Y+37
	eor r19, r16
	ldd r16, Y+29
	ldd r20, Y+38
	eor r20, r16
	ldd r16, Y+30
	ldd r21, Y+39
	eor r21, r16
	ldd r16, Y+31
	ldd r22, Y+40
	eor r22, r16
	ldd r16, Y+32
	ldd r23, Y+41
	eor r23, r16
	ldd r16, Y+25
	ldd r24, Y+34
	eor r24, r16
	; (a[0..7] + a[15..22]) * (b[0..7] + b[15..22])
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+0
	std Y+12, r17
	ldd r17, Z+1
	std Y+13, r18
	ldd r18, Z+2
	std Y+14, r19
	ldd r19, Z+3
	std Y+15, r20
	ldd r20, Z+4
	std Y+16, r21
	ldd r21, Z+5
	std Y+17, r22
	ldd r22, Z+6
	std Y+25, r23
	ldd r23, Z+7
	ldd r25, Z+15
	eor r16, r25
	ldd r25, Z+16
	eor r17, r25
	ldd r25, Z+17
	eor r18, r25
	ldd r25, Z+18
	eor r19, r25
	ldd r25, Z+19
	eor r20, r25
	ldd r25, Z+20
	eor r21, r25
	ldd r25, Z+21
	eor r22, r25
	ldd r25, Z+22
	eor r23, r25
	std Y+26, r0
	std Y+27, r1
	std Y+28, r2
	std Y+29, r3
	std Y+30, r4
	std Y+31, r5
	std Y+32, r6
	std Y+33, r7
	std Y+34, r8
	std Y+35, r9
	std Y+36, r10
	std Y+37, r11
	std Y+38, r12
	std Y+39, r13
	std Y+40, r14
	std Y+41, r15
	std Y+47, r24
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[8..14] + a[23..29]) * (b[8..14] + b[23..29])
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+8
	ldd r17, Z+9
	ldd r18, Z+10
	ldd r19, Z+11
	ldd r20, Z+12
	ldd r21, Z+13
	ldd r22, Z+14
	ldd r23, Z+23
	eor r16, r23
	ldd r23, Z+24
	eor r17, r23
	ldd r23, Z+25
	eor r18, r23
	ldd r23, Z+26
	eor r19, r23
	ldd r23, Z+27
	eor r20, r23
	ldd r23, Z+28
	eor r21, r23
	ldd r23, Z+29
	eor r22, r23
	std Y+48, r0
	std Y+49, r1
	std Y+50, r2
	std Y+51, r3
	std Y+52, r4
	std Y+53, r5
	std Y+54, r6
	std Y+55, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[0..7] + a[15..22] + a[8..14] + a[23..29]) * (b[0..7] + b[15..22] + b[8..14] + b[23..29])
	std Y+56, r8
	eor r8, r0
	std Y+57, r9
	eor r9, r1
	std Y+58, r10
	eor r10, r2
	std Y+59, r11
	eor r11, r3
	std Y+60, r12
	eor r12, r4
	std Y+61, r13
	eor r13, r5
	ldd r14, Y+25
	eor r14, r6
	ldd r15, Y+41
	eor r15, r7
	ldd r16, Y+12
	eor r8, r16
	ldd r17, Y+13
	eor r9, r17
	ldd r18, Y+14
	eor r10, r18
	ldd r19, Y+15
	eor r11, r19
	ldd r20, Y+16
	eor r12, r20
	ldd r21, Y+17
	eor r13, r21
	ldd r22, Y+40
	eor r14, r22
	ldd r23, Y+26
	eor r15, r23
	ldd r24, Y+34
	eor r8, r24
	ldd r25, Y+35
	eor r9, r25
	ldd r30, Y+36
	eor r10, r30
	ldd r31, Y+37
	eor r11, r31
	ldd r22, Y+38
	eor r12, r22
	ldd r22, Y+39
	eor r13, r22
	ldd r22, Y+48
	eor r0, r22
	ldd r31, Y+49
	eor r1, r31
	ldd r30, Y+50
	eor r2, r30
	ldd r22, Y+51
	eor r3, r22
	ldd r25, Y+52
	eor r4, r25
	ldd r24, Y+53
	eor r5, r24
	ldd r21, Y+54
	eor r6, r21
	ldd r21, Y+55
	eor r7, r21
	eor r0, r23
	ldd r23, Y+27
	eor r1, r23
	ldd r21, Y+28
	eor r2, r21
	ldd r21, Y+29
	eor r3, r21
	ldd r21, Y+30
	eor r4, r21
	ldd r21, Y+31
	eor r5, r21
	ldd r21, Y+32
	eor r6, r21
	ldd r21, Y+47
	eor r7, r21
	ldd r21, Y+18
	eor r0, r21
	ldd r21, Y+19
	eor r1, r21
	ldd r21, Y+20
	eor r2, r21
	ldd r21, Y+21
	eor r3, r21
	ldd r21, Y+22
	eor r4, r21
	ldd r21, Y+23
	eor r5, r21
	ldd r21, Y+24
	eor r6, r21
	ldd r21, Y+33
	eor r7, r21
	ldd r30, Y+2
	ldd r31, Y+3
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r20, Z+4
	ldd r21, Z+5
	ldd r22, Z+6
	ldd r23, Z+7
	ldd r24, Z+15
	eor r16, r24
	ldd r24, Z+16
	eor r17, r24
	ldd r24, Z+17
	eor r18, r24
	ldd r24, Z+18
	eor r19, r24
	ldd r24, Z+19
	eor r20, r24
	ldd r24, Z+20
	eor r21, r24
	ldd r24, Z+21
	eor r22, r24
	ldd r24, Z+22
	eor r23, r24
	ldd r24, Z+8
	eor r16, r24
	ldd r24, Z+9
	eor r17, r24
	ldd r24, Z+10
	eor r18, r24
	ldd r24, Z+11
	eor r19, r24
	ldd r24, Z+12
	eor r20, r24
	ldd r24, Z+13
	eor r21, r24
	ldd r24, Z+14
	eor r22, r24
	ldd r24, Z+23
	eor r16, r24
	ldd r24, Z+24
	eor r17, r24
	ldd r24, Z+25
	eor r18, r24
	ldd r24, Z+26
	eor r19, r24
	ldd r24, Z+27
	eor r20, r24
	ldd r24, Z+28
	eor r21, r24
	ldd r24, Z+29
	eor r22, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; store the product
	ldd r30, Y+0
	ldd r31, Y+1
	std Z+32, r9
	std Z+33, r10
	std Z+34, r11
	std Z+35, r12
	std Z+36, r13
	std Z+37, r14
	std Z+38, r15
	ldd r9, Y+27
	ldd r10, Y+56
	eor r10, r9
	ldd r9, Y+42
	eor r10, r9
	std Z+39, r10
	std Z+24, r1
	std Z+25, r2
	std Z+26, r3
	std Z+27, r4
	std Z+28, r5
	std Z+29, r6
	std Z+30, r7
	std Z+31, r8
	ldd r1, Y+12
	ldd r2, Y+49
	eor r2, r1
	ldd r1, Y+5
	eor r2, r1
	std Z+16, r2
	ldd r2, Y+13
	ldd r3, Y+50
	eor r3, r2
	ldd r2, Y+6
	eor r3, r2
	std Z+17, r3
	ldd r3, Y+14
	ldd r4, Y+51
	eor r4, r3
	ldd r3, Y+7
	eor r4, r3
	std Z+18, r4
	ldd r4, Y+15
	ldd r5, Y+52
	eor r5, r4
	ldd r4, Y+8
	eor r5, r4
	std Z+19, r5
	ldd r5, Y+16
	ldd r6, Y+53
	eor r6, r5
	ldd r5, Y+9
	eor r6, r5
	std Z+20, r6
	ldd r6, Y+17
	ldd r7, Y+54
	eor r7, r6
	ldd r6, Y+10
	eor r7, r6
	std Z+21, r7
	ldd r7, Y+25
	ldd r8, Y+55
	eor r8, r7
	ldd r7, Y+11
	eor r8, r7
	std Z+22, r8
	std Z+23, r0
	ldd r0, Y+28
	ldd r8, Y+57
	eor r8, r0
	ldd r0, Y+43
	eor r8, r0
	std Z+40, r8
	ldd r8, Y+29
	ldd r10, Y+58
	eor r10, r8
	ldd r8, Y+44
	eor r10, r8
	std Z+41, r10
	ldd r10, Y+30
	ldd r11, Y+59
	eor r11, r10
	ldd r10, Y+45
	eor r11, r10
	std Z+42, r11
	ldd r11, Y+31
	ldd r12, Y+60
	eor r12, r11
	ldd r11, Y+46
	eor r12, r11
	std Z+43, r12
	ldd r12, Y+32
	ldd r13, Y+61
	eor r13, r12
	std Z+44, r13
	ldd r12, Y+33
	std Z+45, r12
	ldd r12, Y+34
	std Z+46, r12
	ldd r12, Y+35
	std Z+47, r12
	ldd r12, Y+18
	std Z+8, r12
	ldd r12, Y+19
	std Z+9, r12
	ldd r12, Y+20
	std Z+10, r12
	ldd r12, Y+21
	std Z+11, r12
	ldd r12, Y+22
	std Z+12, r12
	ldd r12, Y+23
	std Z+13, r12
	ldd r12, Y+24
	std Z+14, r12
	ldd r12, Y+47
	ldd r13, Y+48
	eor r13, r12
	ldd r12, Y+4
	eor r13, r12
	std Z+15, r13
	ldd r13, Y+36
	std Z+48, r13
	ldd r13, Y+37
	std Z+49, r13
	ldd r13, Y+38
	std Z+50, r13
	ldd r13, Y+39
	std Z+51, r13
	ldd r13, Y+40
	std Z+52, r13
	ldd r13, Y+41
	std Z+53, r13
	std Z+54, r9
	std Z+55, r0
	std Z+56, r8
	std Z+57, r10
	std Z+58, r11
	clr r0
	std Z+59, r0
	std Z+0, r12
	std Z+1, r1
	std Z+2, r2
	std Z+3, r3
	std Z+4, r4
	std Z+5, r5
	std Z+6, r6
	std Z+7, r7
	; leave
	subi r28, 123
	sbci r29, 255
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
	.size gf2_233_74_mul_wide, . - gf2_233_74_mul_wide

/*
 * void gf2_233_74_add_wide(gf2_233_74_wide_t r, const gf2_233_74_wide_t a, const gf2_233_74_wide_t b);
 * r = a + b, not reduced. r may be a or b.
 * Bounds: r, a and b have twice an element's words.
 * bytewise: unrolled.
 * 439 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18, r26-r27 and r30-r31.
 */
	.section .text.gf2_233_74_add_wide,"ax",@progbits
	.balign 2
	.global gf2_233_74_add_wide
	.type gf2_233_74_add_wide, @function
gf2_233_74_add_wide:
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
	ldd r0, Y+0
	ldd r18, Z+0
	eor r0, r18
	st X+, r0
	ldd r0, Y+1
	ldd r18, Z+1
	eor r0, r18
	st X+, r0
	ldd r0, Y+2
	ldd r18, Z+2
	eor r0, r18
	st X+, r0
	ldd r0, Y+3
	ldd r18, Z+3
	eor r0, r18
	st X+, r0
	ldd r0, Y+4
	ldd r18, Z+4
	eor r0, r18
	st X+, r0
	ldd r0, Y+5
	ldd r18, Z+5
	eor r0, r18
	st X+, r0
	ldd r0, Y+6
	ldd r18, Z+6
	eor r0, r18
	st X+, r0
	ldd r0, Y+7
	ldd r18, Z+7
	eor r0, r18
	st X+, r0
	ldd r0, Y+8
	ldd r18, Z+8
	eor r0, r18
	st X+, r0
	ldd r0, Y+9
	ldd r18, Z+9
	eor r0, r18
	st X+, r0
	ldd r0, Y+10
	ldd r18, Z+10
	eor r0, r18
	st X+, r0
	ldd r0, Y+11
	ldd r18, Z+11
	eor r0, r18
	st X+, r0
	ldd r0, Y+12
	ldd r18, Z+12
	eor r0, r18
	st X+, r0
	ldd r0, Y+13
	ldd r18, Z+13
	eor r0, r18
	st X+, r0
	ldd r0, Y+14
	ldd r18, Z+14
	eor r0, r18
	st X+, r0
	ldd r0, Y+15
	ldd r18, Z+15
	eor r0, r18
	st X+, r0
	ldd r0, Y+16
	ldd r18, Z+16
	eor r0, r18
	st X+, r0
	ldd r0, Y+17
	ldd r18, Z+17
	eor r0, r18
	st X+, r0
	ldd r0, Y+18
	ldd r18, Z+18
	eor r0, r18
	st X+, r0
	ldd r0, Y+19
	ldd r18, Z+19
	eor r0, r18
	st X+, r0
	ldd r0, Y+20
	ldd r18, Z+20
	eor r0, r18
	st X+, r0
	ldd r0, Y+21
	ldd r18, Z+21
	eor r0, r18
	st X+, r0
	ldd r0, Y+22
	ldd r18, Z+22
	eor r0, r18
	st X+, r0
	ldd r0, Y+23
	ldd r18, Z+23
	eor r0, r18
	st X+, r0
	ldd r0, Y+24
	ldd r18, Z+24
	eor r0, r18
	st X+, r0
	ldd r0, Y+25
	ldd r18, Z+25
	eor r0, r18
	st X+, r0
	ldd r0, Y+26
	ldd r18, Z+26
	eor r0, r18
	st X+, r0
	ldd r0, Y+27
	ldd r18, Z+27
	eor r0, r18
	st X+, r0
	ldd r0, Y+28
	ldd r18, Z+28
	eor r0, r18
	st X+, r0
	ldd r0, Y+29
	ldd r18, Z+29
	eor r0, r18
	st X+, r0
	ldd r0, Y+30
	ldd r18, Z+30
	eor r0, r18
	st X+, r0
	ldd r0, Y+31
	ldd r18, Z+31
	eor r0, r18
	st X+, r0
	ldd r0, Y+32
	ldd r18, Z+32
	eor r0, r18
	st X+, r0
	ldd r0, Y+33
	ldd r18, Z+33
	eor r0, r18
	st X+, r0
	ldd r0, Y+34
	ldd r18, Z+34
	eor r0, r18
	st X+, r0
	ldd r0, Y+35
	ldd r18, Z+35
	eor r0, r18
	st X+, r0
	ldd r0, Y+36
	ldd r18, Z+36
	eor r0, r18
	st X+, r0
	ldd r0, Y+37
	ldd r18, Z+37
	eor r0, r18
	st X+, r0
	ldd r0, Y+38
	ldd r18, Z+38
	eor r0, r18
	st X+, r0
	ldd r0, Y+39
	ldd r18, Z+39
	eor r0, r18
	st X+, r0
	ldd r0, Y+40
	ldd r18, Z+40
	eor r0, r18
	st X+, r0
	ldd r0, Y+41
	ldd r18, Z+41
	eor r0, r18
	st X+, r0
	ldd r0, Y+42
	ldd r18, Z+42
	eor r0, r18
	st X+, r0
	ldd r0, Y+43
	ldd r18, Z+43
	eor r0, r18
	st X+, r0
	ldd r0, Y+44
	ldd r18, Z+44
	eor r0, r18
	st X+, r0
	ldd r0, Y+45
	ldd r18, Z+45
	eor r0, r18
	st X+, r0
	ldd r0, Y+46
	ldd r18, Z+46
	eor r0, r18
	st X+, r0
	ldd r0, Y+47
	ldd r18, Z+47
	eor r0, r18
	st X+, r0
	ldd r0, Y+48
	ldd r18, Z+48
	eor r0, r18
	st X+, r0
	ldd r0, Y+49
	ldd r18, Z+49
	eor r0, r18
	st X+, r0
	ldd r0, Y+50
	ldd r18, Z+50
	eor r0, r18
	st X+, r0
	ldd r0, Y+51
	ldd r18, Z+51
	eor r0, r18
	st X+, r0
	ldd r0, Y+52
	ldd r18, Z+52
	eor r0, r18
	st X+, r0
	ldd r0, Y+53
	ldd r18, Z+53
	eor r0, r18
	st X+, r0
	ldd r0, Y+54
	ldd r18, Z+54
	eor r0, r18
	st X+, r0
	ldd r0, Y+55
	ldd r18, Z+55
	eor r0, r18
	st X+, r0
	ldd r0, Y+56
	ldd r18, Z+56
	eor r0, r18
	st X+, r0
	ldd r0, Y+57
	ldd r18, Z+57
	eor r0, r18
	st X+, r0
	ldd r0, Y+58
	ldd r18, Z+58
	eor r0, r18
	st X+, r0
	ldd r0, Y+59
	ldd r18, Z+59
	eor r0, r18
	st X, r0
	; leave
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size gf2_233_74_add_wide, . - gf2_233_74_add_wide

/*
 * void gf2_233_74_reduce(gf2_233_74_t r, const gf2_233_74_wide_t a);
 * r = a mod f, for any bits in a. r may be a.
 * Bounds: a has twice an element's words; r has a degree under 233.
 * fold: shifts of 6-byte blocks.
 * 523 cycles by static count, 31 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r0, r18-r23, r26-r27 and r30-r31.
 */
	.section .text.gf2_233_74_reduce,"ax",@progbits
	.balign 2
	.global gf2_233_74_reduce
	.type gf2_233_74_reduce, @function
gf2_233_74_reduce:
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
	in r28, SPL
	in r29, SPH
	sbiw r28, 11
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 29
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 29
	movw r30, r22
	; reduce: shifts of 6-byte blocks
	ldd r18, Z+54
	ldd r19, Z+55
	ldd r20, Z+56
	ldd r21, Z+57
	ldd r22, Z+58
	ldd r23, Z+59
	clr r0
	movw r26, r22
	movw r2, r20
	movw r4, r18
	lsr r27
	ror r26
	ror r3
	ror r2
	ror r5
	ror r4
	ror r0
	ldd r1, Z+24
	eor r1, r0
	ldd r0, Z+25
	eor r0, r4
	ldd r4, Z+26
	eor r4, r5
	ldd r5, Z+27
	eor r5, r2
	ldd r2, Z+28
	eor r2, r3
	ldd r3, Z+29
	eor r3, r26
	ldd r6, Z+30
	eor r6, r27
	clr r26
	lsl r18
	rol r19
	rol r20
	rol r21
	rol r22
	rol r23
	rol r26
	ldd r8, Z+34
	eor r8, r18
	ldd r9, Z+35
	eor r9, r19
	ldd r18, Z+36
	eor r18, r20
	ldd r19, Z+37
	eor r19, r21
	ldd r20, Z+38
	eor r20, r22
	ldd r21, Z+39
	eor r21, r23
	ldd r22, Z+40
	eor r22, r26
	ldd r26, Z+48
	ldd r27, Z+49
	ldd r10, Z+50
	ldd r11, Z+51
	ldd r12, Z+52
	ldd r13, Z+53
	clr r23
	movw r14, r12
	movw r16, r10
	std Y+1, r18
	std Y+2, r19
	movw r18, r26
	lsr r15
	ror r14
	ror r17
	ror r16
	ror r19
	ror r18
	ror r23
	ldd r7, Z+18
	eor r7, r23
	ldd r23, Z+19
	eor r23, r18
	ldd r18, Z+20
	eor r18, r19
	ldd r19, Z+21
	eor r19, r16
	ldd r16, Z+22
	eor r16, r17
	ldd r17, Z+23
	eor r17, r14
	eor r1, r15
	clr r14
	lsl r26
	rol r27
	rol r10
	rol r11
	rol r12
	rol r13
	rol r14
	eor r2, r26
	eor r3, r27
	eor r6, r10
	ldd r10, Z+31
	eor r10, r11
	ldd r26, Z+32
	eor r26, r12
	ldd r27, Z+33
	eor r27, r13
	eor r8, r14
	ldd r12, Z+42
	ldd r13, Z+43
	ldd r14, Z+44
	ldd r15, Z+45
	ldd r11, Z+46
	std Y+3, r3
	ldd r3, Z+47
	std Y+4, r6
	clr r6
	std Y+5, r8
	mov r8, r3
	std Y+6, r9
	mov r9, r11
	std Y+7, r26
	std Y+8, r27
	movw r26, r14
	std Y+9, r18
	std Y+10, r19
	movw r18, r12
	lsr r8
	ror r9
	ror r27
	ror r26
	ror r19
	ror r18
	ror r6
	std Y+11, r10
	ldd r10, Z+12
	eor r10, r6
	ldd r6, Z+13
	eor r6, r18
	ldd r18, Z+14
	eor r18, r19
	ldd r19, Z+15
	eor r19, r26
	ldd r26, Z+16
	eor r26, r27
	ldd r27, Z+17
	eor r27, r9
	eor r7, r8
	clr r8
	lsl r12
	rol r13
	rol r14
	rol r15
	rol r11
	rol r3
	rol r8
	eor r16, r12
	eor r17, r13
	eor r1, r14
	eor r0, r15
	eor r4, r11
	eor r5, r3
	eor r2, r8
	mov r3, r26
	mov r26, r24
	mov r8, r27
	mov r27, r25
	adiw r26, 28
	st X, r2
	st -X, r5
	st -X, r4
	st -X, r0
	st -X, r1
	st -X, r17
	ldd r0, Z+41
	ldd r1, Y+2
	ldd r2, Y+1
	clr r4
	mov r5, r0
	mov r9, r22
	movw r12, r20
	lsr r5
	ror r9
	ror r13
	ror r12
	ror r1
	ror r2
	ror r4
	ldd r11, Z+6
	eor r11, r4
	ldd r4, Z+7
	eor r4, r2
	ldd r2, Z+8
	eor r2, r1
	ldd r1, Z+9
	eor r1, r12
	ldd r12, Z+10
	eor r12, r13
	ldd r13, Z+11
	eor r13, r9
	eor r10, r5
	ldd r5, Y+1
	ldd r9, Y+2
	clr r14
	lsl r5
	rol r9
	rol r20
	rol r21
	rol r22
	rol r0
	rol r14
	eor r3, r5
	eor r8, r9
	eor r7, r20
	eor r23, r21
	ldd r5, Y+9
	eor r22, r5
	ldd r5, Y+10
	eor r0, r5
	eor r16, r14
	st -X, r16
	st -X, r0
	st -X, r22
	st -X, r23
	st -X, r7
	st -X, r8
	ldd r0, Y+6
	ldd r5, Y+5
	ldd r7, Y+8
	ldd r8, Y+7
	ldd r9, Y+11
	ldd r14, Y+4
	clr r15
	lsr r0
	ror r5
	ror r7
	ror r8
	ror r9
	ror r14
	ror r15
	ldd r16, Z+0
	eor r16, r15
	ldd r15, Z+1
	eor r15, r14
	ldd r14, Z+2
	eor r14, r9
	ldd r9, Z+3
	eor r9, r8
	ldd r8, Z+4
	eor r8, r7
	ldd r7, Z+5
	eor r7, r5
	eor r11, r0
	ldd r0, Y+4
	ldd r5, Y+11
	ldd r17, Y+7
	ldd r20, Y+8
	ldd r21, Y+5
	ldd r22, Y+6
	clr r23
	lsl r0
	rol r5
	rol r17
	rol r20
	rol r21
	rol r22
	rol r23
	eor r12, r0
	eor r13, r5
	eor r10, r17
	eor r6, r20
	eor r18, r21
	eor r19, r22
	eor r3, r23
	ldd r17, Y+3
	andi r17, 0xfe
	ldd r0, Y+3
	eor r0, r17
	mov r5, r17
	lsr r5
	eor r16, r5
	clr r5
	lsl r17
	rol r5
	eor r1, r17
	eor r12, r5
	; store the result
	sbiw r26, 17
	st X+, r16
	st X+, r15
	st X+, r14
	st X+, r9
	st X+, r8
	st X+, r7
	st X+, r11
	st X+, r4
	st X+, r2
	st X+, r1
	st X+, r12
	st X+, r13
	st X+, r10
	st X+, r6
	st X+, r18
	st X+, r19
	st X+, r3
	adiw r26, 12
	st X, r0
	; leave
	adiw r28, 11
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
	.size gf2_233_74_reduce, . - gf2_233_74_reduce

/*
 * void gf2_233_74_prepare(gf2_233_74_prepared_t p, const gf2_233_74_t b);
 * p = b, in the form that mul_prepared takes. p must not overlap an input.
 * Bounds: p has the form that prepare gives; b has a degree under 233.
 * dispatch-block-comb: 2x2-way Karatsuba over 64-bit encoded block combs with dispatch; reduction by shifts of
 * 8-byte blocks.
 * 739 cycles by static count, 27 bytes of stack.
 * Registers: it takes p in r25:r24 and b in r23:r22. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_233_74_prepare,"ax",@progbits
	.balign 2
	.global gf2_233_74_prepare
	.type gf2_233_74_prepare, @function
gf2_233_74_prepare:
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
	in r28, SPL
	in r29, SPH
	sbiw r28, 7
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 25
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 25
	movw r30, r24
	movw r26, r22
	; encode b[0..7], and the sums that it completes
	ld r0, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	mov r25, r0
	lsr r25
	eor r25, r18
	andi r25, 0x55
	eor r18, r25
	lsl r25
	eor r0, r25
	mov r25, r19
	lsr r25
	eor r25, r20
	andi r25, 0x55
	eor r20, r25
	lsl r25
	eor r19, r25
	mov r25, r21
	lsr r25
	eor r25, r22
	andi r25, 0x55
	eor r22, r25
	lsl r25
	eor r21, r25
	mov r25, r23
	lsr r25
	eor r25, r24
	andi r25, 0x55
	eor r24, r25
	lsl r25
	eor r23, r25
	mov r25, r0
	lsr r25
	lsr r25
	eor r25, r19
	andi r25, 0x33
	eor r19, r25
	lsl r25
	lsl r25
	eor r0, r25
	mov r25, r18
	lsr r25
	lsr r25
	eor r25, r20
	andi r25, 0x33
	eor r20, r25
	lsl r25
	lsl r25
	eor r18, r25
	mov r25, r21
	lsr r25
	lsr r25
	eor r25, r23
	andi r25, 0x33
	eor r23, r25
	lsl r25
	lsl r25
	eor r21, r25
	mov r25, r22
	lsr r25
	lsr r25
	eor r25, r24
	andi r25, 0x33
	eor r24, r25
	lsl r25
	lsl r25
	eor r22, r25
	mov r25, r0
	swap r25
	eor r25, r21
	andi r25, 0x0f
	eor r21, r25
	swap r25
	eor r0, r25
	mov r25, r18
	swap r25
	eor r25, r22
	andi r25, 0x0f
	eor r22, r25
	swap r25
	eor r18, r25
	mov r25, r19
	swap r25
	eor r25, r23
	andi r25, 0x0f
	eor r23, r25
	swap r25
	eor r19, r25
	mov r25, r20
	swap r25
	eor r25, r24
	andi r25, 0x0f
	eor r24, r25
	swap r25
	eor r20, r25
	std Z+0, r0
	std Z+1, r18
	std Z+2, r19
	std Z+3, r20
	std Z+4, r21
	std Z+5, r22
	std Z+6, r23
	std Z+7, r24
	; encode b[8..14], and the sums that it completes
	ld r25, X+
	ld r1, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	ld r16, X+
	mov r17, r25
	lsr r17
	eor r17, r1
	andi r17, 0x55
	eor r1, r17
	lsl r17
	eor r25, r17
	mov r17, r2
	lsr r17
	eor r17, r3
	andi r17, 0x55
	eor r3, r17
	lsl r17
	eor r2, r17
	mov r17, r4
	lsr r17
	eor r17, r5
	andi r17, 0x55
	eor r5, r17
	lsl r17
	eor r4, r17
	mov r17, r16
	lsr r17
	andi r17, 0x55
	andi r16, 0x55
	mov r6, r25
	lsr r6
	lsr r6
	eor r6, r2
	mov r7, r24
	ldi r24, 51
	and r6, r24
	eor r2, r6
	lsl r6
	lsl r6
	eor r25, r6
	mov r24, r1
	lsr r24
	lsr r24
	eor r24, r3
	andi r24, 0x33
	eor r3, r24
	lsl r24
	lsl r24
	eor r1, r24
	mov r24, r4
	lsr r24
	lsr r24
	eor r24, r16
	andi r24, 0x33
	eor r16, r24
	lsl r24
	lsl r24
	eor r4, r24
	mov r24, r5
	lsr r24
	lsr r24
	eor r24, r17
	andi r24, 0x33
	eor r17, r24
	lsl r24
	lsl r24
	eor r5, r24
	mov r24, r25
	swap r24
	eor r24, r4
	andi r24, 0x0f
	eor r4, r24
	swap r24
	eor r25, r24
	mov r24, r1
	swap r24
	eor r24, r5
	andi r24, 0x0f
	eor r5, r24
	swap r24
	eor r1, r24
	mov r24, r2
	swap r24
	eor r24, r16
	andi r24, 0x0f
	eor r16, r24
	swap r24
	eor r2, r24
	mov r24, r3
	swap r24
	eor r24, r17
	andi r24, 0x0f
	eor r17, r24
	swap r24
	eor r3, r24
	std Z+8, r25
	std Z+9, r1
	std Z+10, r2
	std Z+11, r3
	std Z+12, r4
	std Z+13, r5
	std Z+14, r16
	std Z+15, r17
	mov r6, r25
	eor r6, r0
	mov r24, r1
	eor r24, r18
	mov r8, r2
	eor r8, r19
	mov r9, r3
	eor r9, r20
	mov r10, r4
	eor r10, r21
	mov r11, r5
	eor r11, r22
	mov r12, r16
	eor r12, r23
	mov r13, r17
	eor r13, r7
	std Z+16, r6
	std Z+17, r24
	std Z+18, r8
	std Z+19, r9
	std Z+20, r10
	std Z+21, r11
	std Z+22, r12
	std Z+23, r13
	; encode b[15..22], and the sums that it completes
	ld r6, X+
	ld r8, X+
	ld r9, X+
	ld r10, X+
	ld r11, X+
	ld r12, X+
	ld r13, X+
	ld r24, X+
	mov r14, r6
	lsr r14
	eor r14, r8
	mov r15, r17
	ldi r17, 85
	and r14, r17
	eor r8, r14
	lsl r14
	eor r6, r14
	mov r17, r9
	lsr r17
	eor r17, r10
	andi r17, 0x55
	eor r10, r17
	lsl r17
	eor r9, r17
	mov r17, r11
	lsr r17
	eor r17, r12
	andi r17, 0x55
	eor r12, r17
	lsl r17
	eor r11, r17
	mov r17, r13
	lsr r17
	eor r17, r24
	andi r17, 0x55
	eor r24, r17
	lsl r17
	eor r13, r17
	mov r17, r6
	lsr r17
	lsr r17
	eor r17, r9
	andi r17, 0x33
	eor r9, r17
	lsl r17
	lsl r17
	eor r6, r17
	mov r17, r8
	lsr r17
	lsr r17
	eor r17, r10
	andi r17, 0x33
	eor r10, r17
	lsl r17
	lsl r17
	eor r8, r17
	mov r17, r11
	lsr r17
	lsr r17
	eor r17, r13
	andi r17, 0x33
	eor r13, r17
	lsl r17
	lsl r17
	eor r11, r17
	mov r17, r12
	lsr r17
	lsr r17
	eor r17, r24
	andi r17, 0x33
	eor r24, r17
	lsl r17
	lsl r17
	eor r12, r17
	mov r17, r6
	swap r17
	eor r17, r11
	andi r17, 0x0f
	eor r11, r17
	swap r17
	eor r6, r17
	mov r17, r8
	swap r17
	eor r17, r12
	andi r17, 0x0f
	eor r12, r17
	swap r17
	eor r8, r17
	mov r17, r9
	swap r17
	eor r17, r13
	andi r17, 0x0f
	eor r13, r17
	swap r17
	eor r9, r17
	mov r17, r10
	swap r17
	eor r17, r24
	andi r17, 0x0f
	eor r24, r17
	swap r17
	eor r10, r17
	std Z+24, r6
	std Z+25, r8
	std Z+26, r9
	std Z+27, r10
	std Z+28, r11
	std Z+29, r12
	std Z+30, r13
	std Z+31, r24
	eor r0, r6
	eor r18, r8
	eor r19, r9
	eor r20, r10
	eor r21, r11
	eor r22, r12
	eor r23, r13
	eor r7, r24
	std Z+48, r0
	std Z+49, r18
	std Z+50, r19
	std Z+51, r20
	std Z+52, r21
	std Z+53, r22
	std Z+54, r23
	std Z+55, r7
	; encode b[23..29], and the sums that it completes
	ld r14, X+
	ld r17, X+
	std Y+1, r7
	ld r7, X+
	std Y+2, r23
	ld r23, X+
	std Y+3, r22
	ld r22, X+
	std Y+4, r21
	ld r21, X+
	std Y+5, r20
	ld r20, X
	std Y+6, r19
	mov r19, r14
	lsr r19
	eor r19, r17
	andi r19, 0x55
	eor r17, r19
	lsl r19
	eor r14, r19
	mov r19, r7
	lsr r19
	eor r19, r23
	andi r19, 0x55
	eor r23, r19
	lsl r19
	eor r7, r19
	mov r19, r22
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r22, r19
	mov r19, r14
	lsr r19
	lsr r19
	eor r19, r7
	andi r19, 0x33
	eor r7, r19
	lsl r19
	lsl r19
	eor r14, r19
	mov r19, r17
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0x33
	eor r23, r19
	lsl r19
	lsl r19
	eor r17, r19
	mov r19, r22
	lsr r19
	lsr r19
	eor r19, r20
	andi r19, 0x33
	eor r20, r19
	lsl r19
	lsl r19
	eor r22, r19
	mov r19, r21
	lsr r19
	lsr r19
	andi r19, 0x33
	andi r21, 0x33
	std Y+7, r18
	mov r18, r14
	swap r18
	eor r18, r22
	andi r18, 0x0f
	eor r22, r18
	swap r18
	eor r14, r18
	mov r18, r17
	swap r18
	eor r18, r21
	andi r18, 0x0f
	eor r21, r18
	swap r18
	eor r17, r18
	mov r18, r7
	swap r18
	eor r18, r20
	andi r18, 0x0f
	eor r20, r18
	swap r18
	eor r7, r18
	mov r18, r23
	swap r18
	eor r18, r19
	andi r18, 0x0f
	eor r19, r18
	swap r18
	eor r23, r18
	std Z+32, r14
	std Z+33, r17
	std Z+34, r7
	std Z+35, r23
	std Z+36, r22
	std Z+37, r21
	std Z+38, r20
	std Z+39, r19
	eor r6, r14
	eor r8, r17
	eor r9, r7
	eor r10, r23
	eor r11, r22
	eor r12, r21
	eor r13, r20
	eor r24, r19
	std Z+40, r6
	std Z+41, r8
	std Z+42, r9
	std Z+43, r10
	std Z+44, r11
	std Z+45, r12
	std Z+46, r13
	std Z+47, r24
	eor r14, r25
	eor r17, r1
	eor r7, r2
	eor r23, r3
	eor r22, r4
	eor r21, r5
	eor r20, r16
	eor r19, r15
	std Z+56, r14
	std Z+57, r17
	std Z+58, r7
	std Z+59, r23
	std Z+60, r22
	std Z+61, r21
	std Z+62, r20
	std Z+63, r19
	eor r14, r0
	ldd r0, Y+7
	eor r17, r0
	ldd r0, Y+6
	eor r7, r0
	ldd r0, Y+5
	eor r23, r0
	ldd r0, Y+4
	eor r22, r0
	ldd r0, Y+3
	eor r21, r0
	ldd r0, Y+2
	eor r20, r0
	ldd r0, Y+1
	eor r19, r0
	adiw r30, 8
	std Z+56, r14
	std Z+57, r17
	std Z+58, r7
	std Z+59, r23
	std Z+60, r22
	std Z+61, r21
	std Z+62, r20
	std Z+63, r19
	; leave
	adiw r28, 7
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
	.size gf2_233_74_prepare, . - gf2_233_74_prepare

/*
 * void gf2_233_74_mul_prepared(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_prepared_t p);
 * r = a * b mod f, where p was prepared from b. r may be a. VARIABLE TIME.
 * Bounds: p has the form that prepare gives; r and a have a degree under 233.
 * dispatch-block-comb: 2x2-way Karatsuba over 64-bit encoded block combs with dispatch; reduction by shifts of
 * 8-byte blocks.
 * 5149 cycles by static count, 70 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and p in r21:r20. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.gf2_233_74_mul_prepared,"ax",@progbits
	.balign 2
	.global gf2_233_74_mul_prepared
	.type gf2_233_74_mul_prepared, @function
gf2_233_74_mul_prepared:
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
	in r28, SPL
	in r29, SPH
	sbiw r28, 48
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 66
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 66
	movw r26, r20
	; a[0..7] * b[0..7]
	movw r30, r22
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r20, Z+4
	ldd r21, Z+5
	std Y+1, r22
	ldd r22, Z+6
	std Y+2, r23
	ldd r23, Z+7
	std Y+3, r24
	std Y+4, r25
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[8..14] * b[8..14]
	ldd r30, Y+1
	ldd r31, Y+2
	ldd r16, Z+8
	ldd r17, Z+9
	ldd r18, Z+10
	ldd r19, Z+11
	ldd r20, Z+12
	ldd r21, Z+13
	ldd r22, Z+14
	std Y+5, r0
	std Y+6, r1
	std Y+7, r2
	std Y+8, r3
	std Y+9, r4
	std Y+10, r5
	std Y+11, r6
	std Y+12, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[0..7] + a[8..14]) * (b[0..7] + b[8..14])
	std Y+13, r8
	eor r8, r0
	std Y+14, r9
	eor r9, r1
	std Y+15, r10
	eor r10, r2
	std Y+16, r11
	eor r11, r3
	std Y+17, r12
	eor r12, r4
	std Y+18, r13
	eor r13, r5
	ldd r14, Y+5
	eor r0, r14
	ldd r15, Y+6
	eor r1, r15
	ldd r16, Y+7
	eor r2, r16
	ldd r17, Y+8
	eor r3, r17
	ldd r18, Y+9
	eor r4, r18
	ldd r19, Y+10
	eor r5, r19
	ldd r20, Y+11
	eor r20, r6
	ldd r21, Y+12
	eor r21, r7
	ldd r30, Y+1
	ldd r31, Y+2
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r22, Z+4
	ldd r23, Z+5
	ldd r24, Z+6
	ldd r25, Z+7
	ldd r15, Z+8
	eor r16, r15
	ldd r15, Z+9
	eor r17, r15
	ldd r15, Z+10
	eor r18, r15
	ldd r15, Z+11
	eor r19, r15
	ldd r15, Z+12
	eor r22, r15
	ldd r15, Z+13
	eor r23, r15
	ldd r15, Z+14
	eor r24, r15
	movw r14, r6
	movw r6, r20
	movw r20, r22
	movw r22, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[15..22] * b[15..22]
	ldd r30, Y+1
	ldd r31, Y+2
	ldd r16, Z+15
	ldd r17, Z+16
	ldd r18, Z+17
	ldd r19, Z+18
	ldd r20, Z+19
	ldd r21, Z+20
	ldd r22, Z+21
	ldd r23, Z+22
	std Y+19, r0
	std Y+20, r1
	std Y+21, r2
	std Y+22, r3
	std Y+23, r4
	std Y+24, r5
	std Y+25, r6
	std Y+26, r7
	std Y+27, r8
	std Y+28, r9
	std Y+29, r10
	std Y+30, r11
	std Y+31, r12
	std Y+32, r13
	std Y+33, r14
	std Y+34, r15
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; a[23..29] * b[23..29]
	ldd r30, Y+1
	ldd r31, Y+2
	ldd r16, Z+23
	ldd r17, Z+24
	ldd r18, Z+25
	ldd r19, Z+26
	ldd r20, Z+27
	ldd r21, Z+28
	ldd r22, Z+29
	std Y+35, r0
	std Y+36, r1
	std Y+37, r2
	std Y+38, r3
	std Y+39, r4
	std Y+40, r5
	std Y+41, r6
	std Y+42, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[15..22] + a[23..29]) * (b[15..22] + b[23..29])
	std Y+43, r8
	eor r8, r0
	std Y+44, r9
	eor r9, r1
	std Y+45, r10
	eor r10, r2
	std Y+46, r11
	eor r11, r3
	std Y+47, r12
	eor r12, r4
	ldd r13, Y+35
	eor r0, r13
	ldd r14, Y+36
	eor r1, r14
	ldd r15, Y+37
	eor r2, r15
	ldd r16, Y+38
	eor r3, r16
	ldd r17, Y+39
	eor r4, r17
	ldd r18, Y+40
	eor r18, r5
	ldd r19, Y+41
	eor r19, r6
	ldd r20, Y+42
	eor r20, r7
	ldd r21, Y+34
	eor r0, r21
	ldd r21, Y+13
	eor r1, r21
	ldd r21, Y+14
	eor r2, r21
	ldd r21, Y+15
	eor r3, r21
	ldd r21, Y+16
	eor r4, r21
	ldd r21, Y+17
	eor r21, r18
	ldd r18, Y+18
	eor r18, r19
	ldd r30, Y+1
	ldd r31, Y+2
	ldd r16, Z+15
	ldd r17, Z+16
	ldd r19, Z+17
	ldd r22, Z+18
	ldd r23, Z+19
	ldd r24, Z+20
	ldd r25, Z+21
	ldd r13, Z+22
	ldd r15, Z+23
	eor r16, r15
	ldd r15, Z+24
	eor r17, r15
	ldd r15, Z+25
	eor r19, r15
	ldd r15, Z+26
	eor r22, r15
	ldd r15, Z+27
	eor r23, r15
	ldd r15, Z+28
	eor r24, r15
	ldd r15, Z+29
	eor r25, r15
	movw r14, r6
	mov r6, r18
	mov r7, r20
	mov r18, r19
	mov r19, r22
	mov r20, r23
	mov r22, r25
	mov r23, r13
	mov r13, r5
	mov r5, r21
	mov r21, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; reduce the sum of the diagonal products, which is used more than once
	ldd r16, Y+47
	ldd r17, Y+46
	ldd r18, Y+45
	ldd r19, Y+44
	ldd r20, Y+43
	clr r21
	movw r22, r14
	mov r24, r13
	lsr r16
	ror r17
	ror r18
	ror r19
	ror r20
	ror r23
	ror r22
	ror r24
	ror r21
	ldd r16, Y+11
	eor r21, r16
	ldd r16, Y+12
	eor r24, r16
	ldd r16, Y+19
	eor r22, r16
	ldd r16, Y+20
	eor r23, r16
	ldd r16, Y+21
	eor r20, r16
	ldd r16, Y+22
	eor r19, r16
	ldd r16, Y+23
	eor r18, r16
	ldd r16, Y+24
	eor r17, r16
	ldd r16, Y+43
	ldd r25, Y+44
	ldd r30, Y+45
	ldd r31, Y+46
	std Y+11, r24
	ldd r24, Y+47
	lsl r13
	rol r14
	rol r15
	rol r16
	rol r25
	rol r30
	rol r31
	rol r24
	std Y+12, r6
	ldd r6, Y+27
	std Y+13, r5
	ldd r5, Y+36
	eor r5, r6
	eor r5, r13
	ldd r6, Y+28
	ldd r13, Y+37
	eor r13, r6
	eor r13, r14
	ldd r6, Y+29
	ldd r14, Y+38
	eor r14, r6
	eor r14, r15
	ldd r6, Y+30
	ldd r15, Y+39
	eor r15, r6
	eor r15, r16
	ldd r6, Y+31
	ldd r16, Y+40
	eor r16, r6
	eor r16, r25
	ldd r6, Y+32
	ldd r25, Y+41
	eor r25, r6
	eor r25, r30
	ldd r6, Y+33
	ldd r30, Y+42
	eor r30, r6
	eor r30, r31
	eor r0, r24
	clr r6
	mov r24, r12
	std Y+14, r2
	std Y+15, r3
	movw r2, r10
	mov r31, r9
	std Y+16, r4
	mov r4, r8
	std Y+17, r1
	mov r1, r7
	lsr r24
	ror r3
	ror r2
	ror r31
	ror r4
	ror r1
	ror r6
	std Y+18, r22
	ldd r22, Y+5
	eor r6, r22
	ldd r22, Y+6
	eor r1, r22
	ldd r22, Y+7
	eor r4, r22
	ldd r22, Y+8
	eor r31, r22
	ldd r22, Y+9
	eor r2, r22
	ldd r22, Y+10
	eor r3, r22
	eor r21, r24
	clr r22
	lsl r7
	rol r8
	rol r9
	rol r10
	rol r11
	rol r12
	rol r22
	eor r20, r7
	eor r19, r8
	eor r18, r9
	eor r17, r10
	ldd r7, Y+25
	eor r11, r7
	ldd r7, Y+26
	ldd r8, Y+35
	eor r8, r7
	eor r8, r12
	eor r5, r22
	; (a[0..7] + a[15..22]) * (b[0..7] + b[15..22])
	std Y+5, r30
	std Y+6, r31
	ldd r30, Y+1
	ldd r31, Y+2
	std Y+7, r16
	ldd r16, Z+0
	std Y+8, r17
	ldd r17, Z+1
	std Y+9, r18
	ldd r18, Z+2
	std Y+10, r19
	ldd r19, Z+3
	std Y+19, r20
	ldd r20, Z+4
	std Y+20, r21
	ldd r21, Z+5
	ldd r22, Z+6
	std Y+21, r23
	ldd r23, Z+7
	ldd r7, Z+15
	eor r16, r7
	ldd r7, Z+16
	eor r17, r7
	ldd r7, Z+17
	eor r18, r7
	ldd r7, Z+18
	eor r19, r7
	ldd r7, Z+19
	eor r20, r7
	ldd r7, Z+20
	eor r21, r7
	ldd r7, Z+21
	eor r22, r7
	ldd r7, Z+22
	eor r23, r7
	std Y+22, r0
	std Y+23, r1
	std Y+24, r2
	std Y+25, r3
	std Y+26, r4
	std Y+27, r5
	std Y+28, r6
	std Y+29, r8
	std Y+30, r11
	std Y+31, r13
	std Y+32, r14
	std Y+33, r15
	std Y+34, r25
	clr r0
	clr r1
	movw r2, r0
	movw r4, r0
	movw r6, r0
	movw r8, r0
	movw r10, r0
	movw r12, r0
	movw r14, r0
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[8..14] + a[23..29]) * (b[8..14] + b[23..29])
	ldd r30, Y+1
	ldd r31, Y+2
	ldd r16, Z+8
	ldd r17, Z+9
	ldd r18, Z+10
	ldd r19, Z+11
	ldd r20, Z+12
	ldd r21, Z+13
	ldd r22, Z+14
	ldd r23, Z+23
	eor r16, r23
	ldd r23, Z+24
	eor r17, r23
	ldd r23, Z+25
	eor r18, r23
	ldd r23, Z+26
	eor r19, r23
	ldd r23, Z+27
	eor r20, r23
	ldd r23, Z+28
	eor r21, r23
	ldd r23, Z+29
	eor r22, r23
	std Y+35, r0
	std Y+36, r1
	std Y+37, r2
	std Y+38, r3
	std Y+39, r4
	std Y+40, r5
	std Y+41, r6
	std Y+42, r7
	movw r0, r8
	movw r2, r10
	movw r4, r12
	movw r6, r14
	clr r8
	clr r9
	movw r10, r8
	movw r12, r8
	movw r14, r8
	clr r23
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; (a[0..7] + a[15..22] + a[8..14] + a[23..29]) * (b[0..7] + b[15..22] + b[8..14] + b[23..29])
	std Y+43, r8
	eor r8, r0
	std Y+44, r9
	eor r9, r1
	std Y+45, r10
	eor r10, r2
	std Y+46, r11
	eor r11, r3
	std Y+47, r12
	eor r12, r4
	std Y+48, r13
	eor r13, r5
	ldd r14, Y+5
	eor r14, r6
	ldd r15, Y+22
	eor r15, r7
	ldd r16, Y+27
	eor r8, r16
	ldd r17, Y+31
	eor r9, r17
	ldd r18, Y+32
	eor r10, r18
	ldd r19, Y+33
	eor r11, r19
	ldd r20, Y+7
	eor r12, r20
	ldd r21, Y+34
	eor r13, r21
	ldd r22, Y+35
	eor r0, r22
	ldd r23, Y+36
	eor r1, r23
	ldd r24, Y+37
	eor r2, r24
	ldd r25, Y+38
	eor r3, r25
	ldd r30, Y+39
	eor r4, r30
	ldd r31, Y+40
	eor r5, r31
	ldd r16, Y+41
	eor r6, r16
	ldd r23, Y+42
	eor r7, r23
	ldd r23, Y+22
	eor r0, r23
	ldd r23, Y+21
	eor r1, r23
	ldd r21, Y+19
	eor r2, r21
	ldd r16, Y+10
	eor r3, r16
	ldd r20, Y+9
	eor r4, r20
	ldd r31, Y+8
	eor r5, r31
	ldd r19, Y+30
	eor r6, r19
	ldd r30, Y+29
	eor r7, r30
	ldd r18, Y+18
	eor r0, r18
	ldd r25, Y+17
	eor r1, r25
	ldd r17, Y+14
	eor r2, r17
	ldd r24, Y+15
	eor r3, r24
	ldd r22, Y+16
	eor r4, r22
	ldd r30, Y+13
	eor r5, r30
	ldd r19, Y+12
	eor r6, r19
	ldd r30, Y+1
	ldd r31, Y+2
	ldd r16, Z+0
	ldd r17, Z+1
	ldd r18, Z+2
	ldd r19, Z+3
	ldd r20, Z+4
	ldd r21, Z+5
	ldd r22, Z+6
	ldd r23, Z+7
	ldd r24, Z+15
	eor r16, r24
	ldd r24, Z+16
	eor r17, r24
	ldd r24, Z+17
	eor r18, r24
	ldd r24, Z+18
	eor r19, r24
	ldd r24, Z+19
	eor r20, r24
	ldd r24, Z+20
	eor r21, r24
	ldd r24, Z+21
	eor r22, r24
	ldd r24, Z+22
	eor r23, r24
	ldd r24, Z+8
	eor r16, r24
	ldd r24, Z+9
	eor r17, r24
	ldd r24, Z+10
	eor r18, r24
	ldd r24, Z+11
	eor r19, r24
	ldd r24, Z+12
	eor r20, r24
	ldd r24, Z+13
	eor r21, r24
	ldd r24, Z+14
	eor r22, r24
	ldd r24, Z+23
	eor r16, r24
	ldd r24, Z+24
	eor r17, r24
	ldd r24, Z+25
	eor r18, r24
	ldd r24, Z+26
	eor r19, r24
	ldd r24, Z+27
	eor r20, r24
	ldd r24, Z+28
	eor r21, r24
	ldd r24, Z+29
	eor r22, r24
	clr r24
	ldi r25, 8
	ldi r31, pm_hi8(.Ldispatch64.table)
	ld r30, X+
	ICALL
	; reduce: shifts of 8-byte blocks
	ldd r30, Y+3
	ldd r31, Y+4
	std Z+28, r5
	std Z+27, r4
	std Z+26, r3
	ldd r3, Y+17
	ldd r4, Y+43
	eor r4, r3
	ldd r3, Y+14
	ldd r5, Y+44
	eor r5, r3
	ldd r3, Y+15
	ldd r16, Y+45
	eor r16, r3
	ldd r3, Y+16
	ldd r17, Y+46
	eor r17, r3
	ldd r3, Y+13
	ldd r18, Y+47
	eor r18, r3
	ldd r3, Y+12
	ldd r19, Y+48
	eor r19, r3
	clr r3
	movw r20, r18
	movw r22, r16
	movw r24, r4
	movw r26, r14
	lsr r21
	ror r20
	ror r23
	ror r22
	ror r25
	ror r24
	ror r27
	ror r26
	ror r3
	std Y+1, r7
	ldd r7, Y+11
	eor r3, r7
	std Y+2, r3
	ldd r3, Y+18
	eor r26, r3
	ldd r3, Y+21
	eor r27, r3
	ldd r3, Y+19
	eor r24, r3
	ldd r3, Y+10
	eor r25, r3
	ldd r3, Y+9
	eor r22, r3
	ldd r3, Y+8
	eor r23, r3
	ldd r3, Y+30
	eor r20, r3
	ldd r3, Y+29
	std Y+3, r26
	ldd r26, Y+35
	eor r26, r3
	ldd r3, Y+28
	eor r26, r3
	eor r26, r21
	clr r21
	lsl r14
	rol r15
	rol r4
	rol r5
	rol r16
	rol r17
	rol r18
	rol r19
	rol r21
	std Y+4, r26
	ldd r26, Y+26
	std Y+8, r20
	ldd r20, Y+37
	eor r20, r26
	std Y+9, r23
	ldd r23, Y+31
	eor r20, r23
	eor r20, r14
	ldd r14, Y+6
	ldd r23, Y+38
	eor r23, r14
	std Y+10, r20
	ldd r20, Y+32
	eor r23, r20
	eor r23, r15
	ldd r15, Y+24
	ldd r20, Y+39
	eor r20, r15
	std Y+12, r22
	ldd r22, Y+33
	eor r20, r22
	eor r20, r4
	ldd r4, Y+25
	ldd r22, Y+40
	eor r22, r4
	std Y+13, r25
	ldd r25, Y+7
	eor r22, r25
	eor r22, r5
	ldd r5, Y+20
	ldd r25, Y+41
	eor r25, r5
	std Y+7, r24
	ldd r24, Y+34
	eor r25, r24
	eor r25, r16
	ldd r16, Y+5
	ldd r24, Y+42
	eor r24, r16
	eor r24, r7
	eor r24, r17
	eor r0, r18
	eor r1, r19
	eor r2, r21
	std Z+25, r2
	std Z+24, r1
	std Z+23, r0
	std Z+22, r24
	std Z+21, r25
	std Z+20, r22
	std Z+19, r20
	std Z+18, r23
	mov r0, r6
	ldi r16, 254
	and r0, r16
	eor r6, r0
	ldd r1, Y+1
	movw r16, r12
	movw r18, r10
	movw r20, r8
	mov r2, r0
	lsr r17
	ror r16
	ror r19
	ror r18
	ror r21
	ror r20
	ror r1
	ror r2
	eor r3, r2
	ldd r2, Y+23
	eor r1, r2
	eor r26, r20
	eor r14, r21
	eor r15, r18
	eor r4, r19
	eor r5, r16
	ldd r7, Y+2
	eor r17, r7
	ldd r7, Y+1
	clr r16
	lsl r0
	rol r7
	rol r8
	rol r9
	rol r10
	rol r11
	rol r12
	rol r13
	rol r16
	eor r27, r0
	ldd r0, Y+7
	eor r7, r0
	ldd r0, Y+13
	eor r8, r0
	ldd r0, Y+12
	eor r9, r0
	ldd r0, Y+9
	eor r10, r0
	ldd r0, Y+8
	eor r11, r0
	ldd r0, Y+4
	eor r12, r0
	ldd r0, Y+27
	ldd r18, Y+36
	eor r18, r0
	eor r18, r2
	eor r18, r13
	ldd r0, Y+10
	eor r16, r0
	; store the result
	std Z+0, r3
	std Z+1, r1
	std Z+2, r26
	std Z+3, r14
	std Z+4, r15
	std Z+5, r4
	std Z+6, r5
	std Z+7, r17
	ldd r0, Y+3
	std Z+8, r0
	std Z+9, r27
	std Z+10, r7
	std Z+11, r8
	std Z+12, r9
	std Z+13, r10
	std Z+14, r11
	std Z+15, r12
	std Z+16, r18
	std Z+17, r16
	std Z+29, r6
	; leave
	adiw r28, 48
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
	.size gf2_233_74_mul_prepared, . - gf2_233_74_mul_prepared

/*
 * void gf2_233_74_to_bytes(uint8_t s[GF2_233_74_BYTES], const gf2_233_74_t a);
 * s = a, most significant byte first. s may be a.
 * Bounds: s has 30 bytes; a has a degree under 233.
 * bytewise: a loop.
 * 249 cycles by static count, 4 bytes of stack.
 * Registers: it takes s in r25:r24 and a in r23:r22. It may change r18-r22, r24-r27 and r30-r31.
 */
	.section .text.gf2_233_74_to_bytes,"ax",@progbits
	.balign 2
	.global gf2_233_74_to_bytes
	.type gf2_233_74_to_bytes, @function
gf2_233_74_to_bytes:
	.cfi_startproc
	movw r20, r22
	subi r20, 226
	sbci r21, 255
	movw r18, r24
	subi r18, 226
	sbci r19, 255
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	movw r26, r22
	movw r28, r20
	ldi r22, 15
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
	.size gf2_233_74_to_bytes, . - gf2_233_74_to_bytes

/*
 * int gf2_233_74_from_bytes(gf2_233_74_t r, const uint8_t s[GF2_233_74_BYTES]);
 * r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s.
 * Bounds: s has 30 bytes; r has a degree under 233.
 * bytewise: a loop.
 * 288 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24 and s in r23:r22. It may change r0, r18-r22, r24-r27 and r30-r31.
 */
	.section .text.gf2_233_74_from_bytes,"ax",@progbits
	.balign 2
	.global gf2_233_74_from_bytes
	.type gf2_233_74_from_bytes, @function
gf2_233_74_from_bytes:
	.cfi_startproc
	; r0 = 0xff if the value is reduced, and else 0
	movw r30, r22
	ld r18, Z
	andi r18, 0xfe
	subi r18, 1
	sbc r0, r0
	movw r20, r22
	subi r20, 226
	sbci r21, 255
	movw r18, r24
	subi r18, 226
	sbci r19, 255
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	movw r26, r22
	movw r28, r20
	ldi r22, 15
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
	.size gf2_233_74_from_bytes, . - gf2_233_74_from_bytes

/*
 * int gf2_233_74_equal(const gf2_233_74_t a, const gf2_233_74_t b);
 * returns 1 if a = b, else 0.
 * Bounds: a and b have a degree under 233.
 * bytewise: a loop.
 * 285 cycles by static count, 2 bytes of stack.
 * Registers: it takes a in r25:r24 and b in r23:r22. It may change r18-r21, r24-r27 and r30-r31.
 */
	.section .text.gf2_233_74_equal,"ax",@progbits
	.balign 2
	.global gf2_233_74_equal
	.type gf2_233_74_equal, @function
gf2_233_74_equal:
	.cfi_startproc
	movw r26, r24
	movw r30, r22
	clr r19
	ldi r18, 30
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
	.size gf2_233_74_equal, . - gf2_233_74_equal

/*
 * void gf2_233_74_select(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b, int pick);
 * r = a if pick is 0, else b. r may be a or b.
 * Bounds: pick has any value; r, a and b have a degree under 233.
 * loops: a few words in each round.
 * 385 cycles by static count, 8 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22, b in r21:r20 and pick in r19:r18. Then X walks over each
 * number in turn, and r1 is 0. It may change r18-r27 and r30-r31.
 */
	.section .text.gf2_233_74_select,"ax",@progbits
	.balign 2
	.global gf2_233_74_select
	.type gf2_233_74_select, @function
gf2_233_74_select:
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
	ldi r19, 7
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
	movw r26, r22
	ld r2, X+
	ld r3, X
	movw r26, r20
	ld r4, X+
	ld r5, X
	eor r4, r2
	and r4, r18
	eor r4, r2
	eor r5, r3
	and r5, r18
	eor r5, r3
	movw r26, r24
	st X+, r4
	st X, r5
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
	.size gf2_233_74_select, . - gf2_233_74_select

/*
 * The link fails if the program's globals leave less RAM than a linked function needs for its stack, its operands, a
 * small caller and an interrupt. Define GF2_233_74_OWN_STACK where the stack is not above the globals, as with an
 * RTOS or with external RAM, or where the operands are among the globals and you have counted the stack yourself.
 */
#if defined(RAMSTART) && RAMEND - RAMSTART < 8192 && !defined(GF2_233_74_OWN_STACK)
	.section .noinit,"aw",@nobits
	.balign 2
.Lglobals_end:

	.section .gf2_233_74_add_needs_155_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_add_check:
	.reloc gf2_233_74_add, R_AVR_NONE, .Lgf2_233_74_add_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 156 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_mul_needs_293_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_mul_check:
	.reloc gf2_233_74_mul, R_AVR_NONE, .Lgf2_233_74_mul_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 294 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_sqr_needs_134_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_sqr_check:
	.reloc gf2_233_74_sqr, R_AVR_NONE, .Lgf2_233_74_sqr_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 134 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_inv_needs_292_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_inv_check:
	.reloc gf2_233_74_inv, R_AVR_NONE, .Lgf2_233_74_inv_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 292 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_mul_wide_needs_337_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_mul_wide_check:
	.reloc gf2_233_74_mul_wide, R_AVR_NONE, .Lgf2_233_74_mul_wide_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 338 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_add_wide_needs_185_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_add_wide_check:
	.reloc gf2_233_74_add_wide, R_AVR_NONE, .Lgf2_233_74_add_wide_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 186 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_reduce_needs_182_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_reduce_check:
	.reloc gf2_233_74_reduce, R_AVR_NONE, .Lgf2_233_74_reduce_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 182 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_prepare_needs_190_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_prepare_check:
	.reloc gf2_233_74_prepare, R_AVR_NONE, .Lgf2_233_74_prepare_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 190 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_mul_prepared_needs_263_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_mul_prepared_check:
	.reloc gf2_233_74_mul_prepared, R_AVR_NONE, .Lgf2_233_74_mul_prepared_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 264 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_to_bytes_needs_125_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_to_bytes_check:
	.reloc gf2_233_74_to_bytes, R_AVR_NONE, .Lgf2_233_74_to_bytes_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 126 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_from_bytes_needs_125_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_from_bytes_check:
	.reloc gf2_233_74_from_bytes, R_AVR_NONE, .Lgf2_233_74_from_bytes_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 126 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_equal_needs_123_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_equal_check:
	.reloc gf2_233_74_equal, R_AVR_NONE, .Lgf2_233_74_equal_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 124 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf2_233_74_select_needs_159_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF2_233_74_OWN_STACK,"",@progbits
.Lgf2_233_74_select_check:
	.reloc gf2_233_74_select, R_AVR_NONE, .Lgf2_233_74_select_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 160 - (0x800000 + RAMEND + 1) + 4096
	.word 0
#endif

#endif
