/*
 * Arithmetic in GF(2^233), modulo f =
 *   x^233 + x^74 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega328p. To write it again, add --out DIR to:
 *   ecckit gen K-233 --target avr --mcu atmega328p --max-flash 24000 --max-stack 1280 --only keygen,public_key,ecdh
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__AVR__)
#if defined(__MSP430__)
#error "k233: this code is for AVR, and the compiler is for MSP430. Run: ecckit gen K-233 --target msp430 --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "k233: this code is for AVR, and the compiler is for Arm Cortex-M. Run: ecckit gen K-233 --target thumb --mcu PART --only keygen,public_key,ecdh --out DIR"
#else
#error "k233: this code is for AVR, and the compiler is for another architecture. Run: ecckit gen K-233 --target c --only keygen,public_key,ecdh --out DIR"
#endif
#elif !defined(__AVR_HAVE_MUL__)
#error "k233: this code needs an AVR with mul, and avr-gcc. Give -mmcu, or for another core run: ecckit gen K-233 --target c --only keygen,public_key,ecdh --out DIR"
#elif defined(__AVR_XMEGA__)
#error "k233: this code is for a classic ATmega, and the build is for an AVRxt or an XMEGA. Run: ecckit gen K-233 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif !defined(__AVR_HAVE_JMP_CALL__)
#error "k233: this code needs jmp and call, which a part with 8 KiB of flash or less lacks. Run: ecckit gen K-233 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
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
 * void k233_fe_add(k233_fe_t r, const k233_fe_t a, const k233_fe_t b);
 * r = a + b. r may be a or b.
 * Bounds: r, a and b have a degree under 233.
 * bytewise: unrolled.
 * 229 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18, r26-r27 and r30-r31.
 */
	.section .text.k233_fe_add,"ax",@progbits
	.balign 2
	.global k233_fe_add
	.type k233_fe_add, @function
k233_fe_add:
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
	.size k233_fe_add, . - k233_fe_add

/*
 * void k233_fe_mul(k233_fe_t r, const k233_fe_t a, const k233_fe_t b);
 * r = a * b mod f. r may be a or b.
 * Bounds: r, a and b have a degree under 233.
 * zigzag-lopez-dahab: 2-way Karatsuba over 120-bit López-Dahab combs with a 4-bit window and an unaligned table;
 * reduction by shifts of 6-byte blocks.
 * 8395 cycles by static count, 331 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.k233_fe_mul,"ax",@progbits
	.balign 2
	.global k233_fe_mul
	.type k233_fe_mul, @function
k233_fe_mul:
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
	subi r28, 55
	sbci r29, 1
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 329
	out SREG, r0
	out SPL, r28
	; the multiples of b[0..14]
	.cfi_def_cfa 32, RETURN_BYTES + 329
	movw r30, r28
	movw r26, r20
	ld r18, X+
	ld r19, X+
	ld r0, X+
	ld r1, X+
	ld r2, X+
	ld r3, X+
	movw r4, r18
	movw r6, r0
	movw r8, r2
	lsl r4
	rol r5
	rol r6
	rol r7
	rol r8
	rol r9
	movw r10, r4
	movw r12, r6
	movw r14, r8
	lsl r10
	rol r11
	rol r12
	rol r13
	rol r14
	rol r15
	movw r16, r10
	std Y+1, r24
	std Y+2, r25
	movw r24, r12
	std Y+3, r20
	std Y+4, r21
	movw r20, r14
	lsl r16
	rol r17
	rol r24
	rol r25
	rol r20
	rol r21
	subi r30, 72
	sbci r31, 255
	std Z+0, r16
	std Z+1, r17
	std Z+2, r24
	std Z+3, r25
	std Z+4, r20
	std Z+5, r21
	eor r16, r18
	eor r17, r19
	eor r24, r0
	eor r25, r1
	eor r20, r2
	eor r21, r3
	std Z+16, r16
	std Z+17, r17
	std Z+18, r24
	std Z+19, r25
	std Z+20, r20
	std Z+21, r21
	eor r16, r4
	eor r17, r5
	eor r24, r6
	eor r25, r7
	eor r20, r8
	eor r21, r9
	std Z+48, r16
	std Z+49, r17
	std Z+50, r24
	std Z+51, r25
	std Z+52, r20
	std Z+53, r21
	eor r16, r18
	eor r17, r19
	eor r24, r0
	eor r25, r1
	eor r20, r2
	eor r21, r3
	std Z+32, r16
	std Z+33, r17
	std Z+34, r24
	std Z+35, r25
	std Z+36, r20
	std Z+37, r21
	eor r16, r10
	eor r17, r11
	eor r24, r12
	eor r25, r13
	eor r20, r14
	eor r21, r15
	adiw r30, 54
	std Z+42, r16
	std Z+43, r17
	std Z+44, r24
	std Z+45, r25
	std Z+46, r20
	std Z+47, r21
	eor r16, r18
	eor r17, r19
	eor r24, r0
	eor r25, r1
	eor r20, r2
	eor r21, r3
	std Z+58, r16
	std Z+59, r17
	std Z+60, r24
	std Z+61, r25
	std Z+62, r20
	std Z+63, r21
	eor r16, r4
	eor r17, r5
	eor r24, r6
	eor r25, r7
	eor r20, r8
	eor r21, r9
	std Z+26, r16
	std Z+27, r17
	std Z+28, r24
	std Z+29, r25
	std Z+30, r20
	std Z+31, r21
	eor r16, r18
	eor r17, r19
	eor r24, r0
	eor r25, r1
	eor r20, r2
	eor r21, r3
	std Z+10, r16
	std Z+11, r17
	std Z+12, r24
	std Z+13, r25
	std Z+14, r20
	std Z+15, r21
	subi r30, 118
	sbci r31, 0
	std Z+0, r10
	std Z+1, r11
	std Z+2, r12
	std Z+3, r13
	std Z+4, r14
	std Z+5, r15
	eor r10, r18
	eor r11, r19
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	std Z+16, r10
	std Z+17, r11
	std Z+18, r12
	std Z+19, r13
	std Z+20, r14
	std Z+21, r15
	eor r10, r4
	eor r11, r5
	eor r12, r6
	eor r13, r7
	eor r14, r8
	eor r15, r9
	std Z+48, r10
	std Z+49, r11
	std Z+50, r12
	std Z+51, r13
	std Z+52, r14
	std Z+53, r15
	eor r10, r18
	eor r11, r19
	eor r12, r0
	eor r13, r1
	eor r14, r2
	eor r15, r3
	std Z+32, r10
	std Z+33, r11
	std Z+34, r12
	std Z+35, r13
	std Z+36, r14
	std Z+37, r15
	subi r30, 64
	sbci r31, 0
	std Z+32, r4
	std Z+33, r5
	std Z+34, r6
	std Z+35, r7
	std Z+36, r8
	std Z+37, r9
	eor r4, r18
	eor r5, r19
	eor r6, r0
	eor r7, r1
	eor r8, r2
	eor r9, r3
	std Z+48, r4
	std Z+49, r5
	std Z+50, r6
	std Z+51, r7
	std Z+52, r8
	std Z+53, r9
	std Z+16, r18
	std Z+17, r19
	std Z+18, r0
	std Z+19, r1
	std Z+20, r2
	std Z+21, r3
	clr r0
	std Z+0, r0
	std Z+1, r0
	std Z+2, r0
	std Z+3, r0
	std Z+4, r0
	std Z+5, r0
	ld r0, X+
	ld r1, X+
	ld r4, X+
	ld r5, X+
	ld r6, X+
	ld r7, X+
	movw r8, r0
	movw r10, r4
	movw r12, r6
	lsl r3
	rol r8
	rol r9
	rol r10
	rol r11
	rol r12
	rol r13
	movw r14, r8
	movw r16, r10
	movw r18, r12
	lsl r3
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	movw r20, r14
	movw r24, r16
	std Y+5, r22
	std Y+6, r23
	movw r22, r18
	lsl r3
	rol r20
	rol r21
	rol r24
	rol r25
	rol r22
	rol r23
	subi r30, 122
	sbci r31, 255
	std Z+0, r20
	std Z+1, r21
	std Z+2, r24
	std Z+3, r25
	std Z+4, r22
	std Z+5, r23
	eor r20, r0
	eor r21, r1
	eor r24, r4
	eor r25, r5
	eor r22, r6
	eor r23, r7
	std Z+16, r20
	std Z+17, r21
	std Z+18, r24
	std Z+19, r25
	std Z+20, r22
	std Z+21, r23
	eor r20, r8
	eor r21, r9
	eor r24, r10
	eor r25, r11
	eor r22, r12
	eor r23, r13
	std Z+48, r20
	std Z+49, r21
	std Z+50, r24
	std Z+51, r25
	std Z+52, r22
	std Z+53, r23
	eor r20, r0
	eor r21, r1
	eor r24, r4
	eor r25, r5
	eor r22, r6
	eor r23, r7
	std Z+32, r20
	std Z+33, r21
	std Z+34, r24
	std Z+35, r25
	std Z+36, r22
	std Z+37, r23
	eor r20, r14
	eor r21, r15
	eor r24, r16
	eor r25, r17
	eor r22, r18
	eor r23, r19
	adiw r30, 54
	std Z+42, r20
	std Z+43, r21
	std Z+44, r24
	std Z+45, r25
	std Z+46, r22
	std Z+47, r23
	eor r20, r0
	eor r21, r1
	eor r24, r4
	eor r25, r5
	eor r22, r6
	eor r23, r7
	std Z+58, r20
	std Z+59, r21
	std Z+60, r24
	std Z+61, r25
	std Z+62, r22
	std Z+63, r23
	eor r20, r8
	eor r21, r9
	eor r24, r10
	eor r25, r11
	eor r22, r12
	eor r23, r13
	std Z+26, r20
	std Z+27, r21
	std Z+28, r24
	std Z+29, r25
	std Z+30, r22
	std Z+31, r23
	eor r20, r0
	eor r21, r1
	eor r24, r4
	eor r25, r5
	eor r22, r6
	eor r23, r7
	std Z+10, r20
	std Z+11, r21
	std Z+12, r24
	std Z+13, r25
	std Z+14, r22
	std Z+15, r23
	subi r30, 118
	sbci r31, 0
	std Z+0, r14
	std Z+1, r15
	std Z+2, r16
	std Z+3, r17
	std Z+4, r18
	std Z+5, r19
	eor r14, r0
	eor r15, r1
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	std Z+16, r14
	std Z+17, r15
	std Z+18, r16
	std Z+19, r17
	std Z+20, r18
	std Z+21, r19
	eor r14, r8
	eor r15, r9
	eor r16, r10
	eor r17, r11
	eor r18, r12
	eor r19, r13
	std Z+48, r14
	std Z+49, r15
	std Z+50, r16
	std Z+51, r17
	std Z+52, r18
	std Z+53, r19
	eor r14, r0
	eor r15, r1
	eor r16, r4
	eor r17, r5
	eor r18, r6
	eor r19, r7
	std Z+32, r14
	std Z+33, r15
	std Z+34, r16
	std Z+35, r17
	std Z+36, r18
	std Z+37, r19
	subi r30, 64
	sbci r31, 0
	std Z+32, r8
	std Z+33, r9
	std Z+34, r10
	std Z+35, r11
	std Z+36, r12
	std Z+37, r13
	eor r8, r0
	eor r9, r1
	eor r10, r4
	eor r11, r5
	eor r12, r6
	eor r13, r7
	std Z+48, r8
	std Z+49, r9
	std Z+50, r10
	std Z+51, r11
	std Z+52, r12
	std Z+53, r13
	std Z+16, r0
	std Z+17, r1
	std Z+18, r4
	std Z+19, r5
	std Z+20, r6
	std Z+21, r7
	clr r0
	std Z+0, r0
	std Z+1, r0
	std Z+2, r0
	std Z+3, r0
	std Z+4, r0
	std Z+5, r0
	ld r0, X+
	ld r1, X+
	ld r2, X
	clr r3
	movw r4, r0
	mov r6, r2
	lsl r7
	rol r4
	rol r5
	rol r6
	rol r3
	movw r8, r4
	mov r10, r6
	mov r11, r3
	lsl r7
	rol r8
	rol r9
	rol r10
	rol r11
	movw r12, r8
	movw r14, r10
	lsl r7
	rol r12
	rol r13
	rol r14
	rol r15
	subi r30, 122
	sbci r31, 255
	std Z+0, r12
	std Z+1, r13
	std Z+2, r14
	std Z+3, r15
	eor r12, r0
	eor r13, r1
	eor r14, r2
	std Z+16, r12
	std Z+17, r13
	std Z+18, r14
	std Z+19, r15
	eor r12, r4
	eor r13, r5
	eor r14, r6
	eor r15, r3
	std Z+48, r12
	std Z+49, r13
	std Z+50, r14
	std Z+51, r15
	eor r12, r0
	eor r13, r1
	eor r14, r2
	std Z+32, r12
	std Z+33, r13
	std Z+34, r14
	std Z+35, r15
	eor r12, r8
	eor r13, r9
	eor r14, r10
	eor r15, r11
	adiw r30, 52
	std Z+44, r12
	std Z+45, r13
	std Z+46, r14
	std Z+47, r15
	eor r12, r0
	eor r13, r1
	eor r14, r2
	std Z+60, r12
	std Z+61, r13
	std Z+62, r14
	std Z+63, r15
	eor r12, r4
	eor r13, r5
	eor r14, r6
	eor r15, r3
	std Z+28, r12
	std Z+29, r13
	std Z+30, r14
	std Z+31, r15
	eor r12, r0
	eor r13, r1
	eor r14, r2
	std Z+12, r12
	std Z+13, r13
	std Z+14, r14
	std Z+15, r15
	subi r30, 116
	sbci r31, 0
	std Z+0, r8
	std Z+1, r9
	std Z+2, r10
	std Z+3, r11
	eor r8, r0
	eor r9, r1
	eor r10, r2
	std Z+16, r8
	std Z+17, r9
	std Z+18, r10
	std Z+19, r11
	eor r8, r4
	eor r9, r5
	eor r10, r6
	eor r11, r3
	std Z+48, r8
	std Z+49, r9
	std Z+50, r10
	std Z+51, r11
	eor r8, r0
	eor r9, r1
	eor r10, r2
	std Z+32, r8
	std Z+33, r9
	std Z+34, r10
	std Z+35, r11
	subi r30, 76
	sbci r31, 0
	std Z+44, r4
	std Z+45, r5
	std Z+46, r6
	std Z+47, r3
	eor r4, r0
	eor r5, r1
	eor r6, r2
	std Z+60, r4
	std Z+61, r5
	std Z+62, r6
	std Z+63, r3
	std Z+28, r0
	std Z+29, r1
	std Z+30, r2
	clr r0
	std Z+31, r0
	std Z+12, r0
	std Z+13, r0
	std Z+14, r0
	std Z+15, r0
	ldd r26, Y+5
	ldd r27, Y+6
	; add a row for the digit at bit 4 of each byte of a[0..14]
	ld r16, X+
	andi r16, 0xf0
	clr r1
	add r16, r30
	adc r1, r31
	movw r2, r30
	mov r30, r16
	mov r31, r1
	ldd r1, Z+0
	ldd r4, Z+1
	ldd r5, Z+2
	ldd r6, Z+3
	ldd r7, Z+4
	ldd r8, Z+5
	ldd r9, Z+6
	ldd r10, Z+7
	ldd r11, Z+8
	ldd r12, Z+9
	ldd r13, Z+10
	ldd r14, Z+11
	ldd r15, Z+12
	ldd r0, Z+13
	ldd r16, Z+14
	ldd r17, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r18, Z+0
	eor r4, r18
	ldd r18, Z+1
	eor r5, r18
	ldd r18, Z+2
	eor r6, r18
	ldd r18, Z+3
	eor r7, r18
	ldd r18, Z+4
	eor r8, r18
	ldd r18, Z+5
	eor r9, r18
	ldd r18, Z+6
	eor r10, r18
	ldd r18, Z+7
	eor r11, r18
	ldd r18, Z+8
	eor r12, r18
	ldd r18, Z+9
	eor r13, r18
	ldd r18, Z+10
	eor r14, r18
	ldd r18, Z+11
	eor r15, r18
	ldd r18, Z+12
	eor r0, r18
	ldd r18, Z+13
	eor r16, r18
	ldd r18, Z+14
	eor r17, r18
	ldd r18, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r19, Z+0
	eor r5, r19
	ldd r19, Z+1
	eor r6, r19
	ldd r19, Z+2
	eor r7, r19
	ldd r19, Z+3
	eor r8, r19
	ldd r19, Z+4
	eor r9, r19
	ldd r19, Z+5
	eor r10, r19
	ldd r19, Z+6
	eor r11, r19
	ldd r19, Z+7
	eor r12, r19
	ldd r19, Z+8
	eor r13, r19
	ldd r19, Z+9
	eor r14, r19
	ldd r19, Z+10
	eor r15, r19
	ldd r19, Z+11
	eor r0, r19
	ldd r19, Z+12
	eor r16, r19
	ldd r19, Z+13
	eor r17, r19
	ldd r19, Z+14
	eor r18, r19
	ldd r19, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r20, Z+0
	eor r6, r20
	ldd r20, Z+1
	eor r7, r20
	ldd r20, Z+2
	eor r8, r20
	ldd r20, Z+3
	eor r9, r20
	ldd r20, Z+4
	eor r10, r20
	ldd r20, Z+5
	eor r11, r20
	ldd r20, Z+6
	eor r12, r20
	ldd r20, Z+7
	eor r13, r20
	ldd r20, Z+8
	eor r14, r20
	ldd r20, Z+9
	eor r15, r20
	ldd r20, Z+10
	eor r0, r20
	ldd r20, Z+11
	eor r16, r20
	ldd r20, Z+12
	eor r17, r20
	ldd r20, Z+13
	eor r18, r20
	ldd r20, Z+14
	eor r19, r20
	ldd r20, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r21, Z+0
	eor r7, r21
	ldd r21, Z+1
	eor r8, r21
	ldd r21, Z+2
	eor r9, r21
	ldd r21, Z+3
	eor r10, r21
	ldd r21, Z+4
	eor r11, r21
	ldd r21, Z+5
	eor r12, r21
	ldd r21, Z+6
	eor r13, r21
	ldd r21, Z+7
	eor r14, r21
	ldd r21, Z+8
	eor r15, r21
	ldd r21, Z+9
	eor r0, r21
	ldd r21, Z+10
	eor r16, r21
	ldd r21, Z+11
	eor r17, r21
	ldd r21, Z+12
	eor r18, r21
	ldd r21, Z+13
	eor r19, r21
	ldd r21, Z+14
	eor r20, r21
	ldd r21, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r22, Z+0
	eor r8, r22
	ldd r22, Z+1
	eor r9, r22
	ldd r22, Z+2
	eor r10, r22
	ldd r22, Z+3
	eor r11, r22
	ldd r22, Z+4
	eor r12, r22
	ldd r22, Z+5
	eor r13, r22
	ldd r22, Z+6
	eor r14, r22
	ldd r22, Z+7
	eor r15, r22
	ldd r22, Z+8
	eor r0, r22
	ldd r22, Z+9
	eor r16, r22
	ldd r22, Z+10
	eor r17, r22
	ldd r22, Z+11
	eor r18, r22
	ldd r22, Z+12
	eor r19, r22
	ldd r22, Z+13
	eor r20, r22
	ldd r22, Z+14
	eor r21, r22
	ldd r22, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r23, Z+0
	eor r9, r23
	ldd r23, Z+1
	eor r10, r23
	ldd r23, Z+2
	eor r11, r23
	ldd r23, Z+3
	eor r12, r23
	ldd r23, Z+4
	eor r13, r23
	ldd r23, Z+5
	eor r14, r23
	ldd r23, Z+6
	eor r15, r23
	ldd r23, Z+7
	eor r0, r23
	ldd r23, Z+8
	eor r16, r23
	ldd r23, Z+9
	eor r17, r23
	ldd r23, Z+10
	eor r18, r23
	ldd r23, Z+11
	eor r19, r23
	ldd r23, Z+12
	eor r20, r23
	ldd r23, Z+13
	eor r21, r23
	ldd r23, Z+14
	eor r22, r23
	ldd r23, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r24, Z+0
	eor r10, r24
	ldd r24, Z+1
	eor r11, r24
	ldd r24, Z+2
	eor r12, r24
	ldd r24, Z+3
	eor r13, r24
	ldd r24, Z+4
	eor r14, r24
	ldd r24, Z+5
	eor r15, r24
	ldd r24, Z+6
	eor r0, r24
	ldd r24, Z+7
	eor r16, r24
	ldd r24, Z+8
	eor r17, r24
	ldd r24, Z+9
	eor r18, r24
	ldd r24, Z+10
	eor r19, r24
	ldd r24, Z+11
	eor r20, r24
	ldd r24, Z+12
	eor r21, r24
	ldd r24, Z+13
	eor r22, r24
	ldd r24, Z+14
	eor r23, r24
	ldd r24, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r25, Z+0
	eor r11, r25
	ldd r25, Z+1
	eor r12, r25
	ldd r25, Z+2
	eor r13, r25
	ldd r25, Z+3
	eor r14, r25
	ldd r25, Z+4
	eor r15, r25
	ldd r25, Z+5
	eor r0, r25
	ldd r25, Z+6
	eor r16, r25
	ldd r25, Z+7
	eor r17, r25
	ldd r25, Z+8
	eor r18, r25
	ldd r25, Z+9
	eor r19, r25
	ldd r25, Z+10
	eor r20, r25
	ldd r25, Z+11
	eor r21, r25
	ldd r25, Z+12
	eor r22, r25
	ldd r25, Z+13
	eor r23, r25
	ldd r25, Z+14
	eor r24, r25
	ldd r25, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	std Y+7, r1
	ldd r1, Z+0
	eor r12, r1
	ldd r1, Z+1
	eor r13, r1
	ldd r1, Z+2
	eor r14, r1
	ldd r1, Z+3
	eor r15, r1
	ldd r1, Z+4
	eor r0, r1
	ldd r1, Z+5
	eor r16, r1
	ldd r1, Z+6
	eor r17, r1
	ldd r1, Z+7
	eor r18, r1
	ldd r1, Z+8
	eor r19, r1
	ldd r1, Z+9
	eor r20, r1
	ldd r1, Z+10
	eor r21, r1
	ldd r1, Z+11
	eor r22, r1
	ldd r1, Z+12
	eor r23, r1
	ldd r1, Z+13
	eor r24, r1
	ldd r1, Z+14
	eor r25, r1
	ldd r1, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	std Y+8, r4
	ldd r4, Z+0
	eor r13, r4
	ldd r4, Z+1
	eor r14, r4
	ldd r4, Z+2
	eor r15, r4
	ldd r4, Z+3
	eor r0, r4
	ldd r4, Z+4
	eor r16, r4
	ldd r4, Z+5
	eor r17, r4
	ldd r4, Z+6
	eor r18, r4
	ldd r4, Z+7
	eor r19, r4
	ldd r4, Z+8
	eor r20, r4
	ldd r4, Z+9
	eor r21, r4
	ldd r4, Z+10
	eor r22, r4
	ldd r4, Z+11
	eor r23, r4
	ldd r4, Z+12
	eor r24, r4
	ldd r4, Z+13
	eor r25, r4
	ldd r4, Z+14
	eor r1, r4
	ldd r4, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	std Y+9, r5
	ldd r5, Z+0
	eor r14, r5
	ldd r5, Z+1
	eor r15, r5
	ldd r5, Z+2
	eor r0, r5
	ldd r5, Z+3
	eor r16, r5
	ldd r5, Z+4
	eor r17, r5
	ldd r5, Z+5
	eor r18, r5
	ldd r5, Z+6
	eor r19, r5
	ldd r5, Z+7
	eor r20, r5
	ldd r5, Z+8
	eor r21, r5
	ldd r5, Z+9
	eor r22, r5
	ldd r5, Z+10
	eor r23, r5
	ldd r5, Z+11
	eor r24, r5
	ldd r5, Z+12
	eor r25, r5
	ldd r5, Z+13
	eor r1, r5
	ldd r5, Z+14
	eor r4, r5
	ldd r5, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	std Y+10, r6
	ldd r6, Z+0
	eor r15, r6
	ldd r6, Z+1
	eor r0, r6
	ldd r6, Z+2
	eor r16, r6
	ldd r6, Z+3
	eor r17, r6
	ldd r6, Z+4
	eor r18, r6
	ldd r6, Z+5
	eor r19, r6
	ldd r6, Z+6
	eor r20, r6
	ldd r6, Z+7
	eor r21, r6
	ldd r6, Z+8
	eor r22, r6
	ldd r6, Z+9
	eor r23, r6
	ldd r6, Z+10
	eor r24, r6
	ldd r6, Z+11
	eor r25, r6
	ldd r6, Z+12
	eor r1, r6
	ldd r6, Z+13
	eor r4, r6
	ldd r6, Z+14
	eor r5, r6
	ldd r6, Z+15
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	std Y+11, r7
	ldd r7, Z+0
	eor r0, r7
	ldd r7, Z+1
	eor r16, r7
	ldd r7, Z+2
	eor r17, r7
	ldd r7, Z+3
	eor r18, r7
	ldd r7, Z+4
	eor r19, r7
	ldd r7, Z+5
	eor r20, r7
	ldd r7, Z+6
	eor r21, r7
	ldd r7, Z+7
	eor r22, r7
	ldd r7, Z+8
	eor r23, r7
	ldd r7, Z+9
	eor r24, r7
	ldd r7, Z+10
	eor r25, r7
	ldd r7, Z+11
	eor r1, r7
	ldd r7, Z+12
	eor r4, r7
	ldd r7, Z+13
	eor r5, r7
	ldd r7, Z+14
	eor r6, r7
	ldd r7, Z+15
	ld r30, X
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	std Y+12, r8
	ldd r8, Z+0
	eor r16, r8
	ldd r8, Z+1
	eor r17, r8
	ldd r8, Z+2
	eor r18, r8
	ldd r8, Z+3
	eor r19, r8
	ldd r8, Z+4
	eor r20, r8
	ldd r8, Z+5
	eor r21, r8
	ldd r8, Z+6
	eor r22, r8
	ldd r8, Z+7
	eor r23, r8
	ldd r8, Z+8
	eor r24, r8
	ldd r8, Z+9
	eor r25, r8
	ldd r8, Z+10
	eor r1, r8
	ldd r8, Z+11
	eor r4, r8
	ldd r8, Z+12
	eor r5, r8
	ldd r8, Z+13
	eor r6, r8
	ldd r8, Z+14
	eor r7, r8
	ldd r8, Z+15
	; add a row for the digit at bit 0 of each byte of a[0..14]
	std Y+13, r0
	std Y+14, r1
	std Y+15, r16
	ldi r16, 16
	ld r30, X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	std Y+16, r9
	ldd r9, Z+15
	mul r8, r16
	eor r9, r0
	ldd r8, Z+14
	mul r7, r16
	eor r8, r0
	eor r9, r1
	ldd r7, Z+13
	mul r6, r16
	eor r7, r0
	eor r8, r1
	ldd r6, Z+12
	mul r5, r16
	eor r6, r0
	eor r7, r1
	ldd r5, Z+11
	mul r4, r16
	eor r5, r0
	eor r6, r1
	ldd r4, Z+10
	std Y+17, r9
	ldd r9, Y+14
	mul r9, r16
	eor r4, r0
	eor r5, r1
	ldd r9, Z+9
	mul r25, r16
	eor r9, r0
	eor r4, r1
	ldd r25, Z+8
	mul r24, r16
	eor r25, r0
	eor r9, r1
	ldd r24, Z+7
	mul r23, r16
	eor r24, r0
	eor r25, r1
	ldd r23, Z+6
	mul r22, r16
	eor r23, r0
	eor r24, r1
	ldd r22, Z+5
	mul r21, r16
	eor r22, r0
	eor r23, r1
	ldd r21, Z+4
	mul r20, r16
	eor r21, r0
	eor r22, r1
	ldd r20, Z+3
	mul r19, r16
	eor r20, r0
	eor r21, r1
	ldd r19, Z+2
	mul r18, r16
	eor r19, r0
	eor r20, r1
	ldd r18, Z+1
	mul r17, r16
	eor r18, r0
	eor r19, r1
	ldd r17, Z+0
	std Y+14, r10
	ldd r10, Y+15
	mul r10, r16
	eor r17, r0
	eor r18, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r10, Z+0
	std Y+15, r11
	ldd r11, Z+1
	eor r17, r11
	ldd r11, Z+2
	eor r18, r11
	ldd r11, Z+3
	eor r19, r11
	ldd r11, Z+4
	eor r20, r11
	ldd r11, Z+5
	eor r21, r11
	ldd r11, Z+6
	eor r22, r11
	ldd r11, Z+7
	eor r23, r11
	ldd r11, Z+8
	eor r24, r11
	ldd r11, Z+9
	eor r25, r11
	ldd r11, Z+10
	eor r9, r11
	ldd r11, Z+11
	eor r4, r11
	ldd r11, Z+12
	eor r5, r11
	ldd r11, Z+13
	eor r6, r11
	ldd r11, Z+14
	eor r7, r11
	ldd r11, Z+15
	eor r8, r11
	ldd r11, Y+13
	mul r11, r16
	eor r10, r0
	eor r17, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r11, Z+0
	std Y+13, r8
	ldd r8, Z+1
	eor r10, r8
	ldd r8, Z+2
	eor r17, r8
	ldd r8, Z+3
	eor r18, r8
	ldd r8, Z+4
	eor r19, r8
	ldd r8, Z+5
	eor r20, r8
	ldd r8, Z+6
	eor r21, r8
	ldd r8, Z+7
	eor r22, r8
	ldd r8, Z+8
	eor r23, r8
	ldd r8, Z+9
	eor r24, r8
	ldd r8, Z+10
	eor r25, r8
	ldd r8, Z+11
	eor r9, r8
	ldd r8, Z+12
	eor r4, r8
	ldd r8, Z+13
	eor r5, r8
	ldd r8, Z+14
	eor r6, r8
	ldd r8, Z+15
	eor r7, r8
	mul r15, r16
	eor r11, r0
	eor r10, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r8, Z+0
	ldd r15, Z+1
	eor r11, r15
	ldd r15, Z+2
	eor r10, r15
	ldd r15, Z+3
	eor r17, r15
	ldd r15, Z+4
	eor r18, r15
	ldd r15, Z+5
	eor r19, r15
	ldd r15, Z+6
	eor r20, r15
	ldd r15, Z+7
	eor r21, r15
	ldd r15, Z+8
	eor r22, r15
	ldd r15, Z+9
	eor r23, r15
	ldd r15, Z+10
	eor r24, r15
	ldd r15, Z+11
	eor r25, r15
	ldd r15, Z+12
	eor r9, r15
	ldd r15, Z+13
	eor r4, r15
	ldd r15, Z+14
	eor r5, r15
	ldd r15, Z+15
	eor r6, r15
	mul r14, r16
	eor r8, r0
	eor r11, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r14, Z+0
	ldd r15, Z+1
	eor r8, r15
	ldd r15, Z+2
	eor r11, r15
	ldd r15, Z+3
	eor r10, r15
	ldd r15, Z+4
	eor r17, r15
	ldd r15, Z+5
	eor r18, r15
	ldd r15, Z+6
	eor r19, r15
	ldd r15, Z+7
	eor r20, r15
	ldd r15, Z+8
	eor r21, r15
	ldd r15, Z+9
	eor r22, r15
	ldd r15, Z+10
	eor r23, r15
	ldd r15, Z+11
	eor r24, r15
	ldd r15, Z+12
	eor r25, r15
	ldd r15, Z+13
	eor r9, r15
	ldd r15, Z+14
	eor r4, r15
	ldd r15, Z+15
	eor r5, r15
	mul r13, r16
	eor r14, r0
	eor r8, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r13, Z+0
	ldd r15, Z+1
	eor r14, r15
	ldd r15, Z+2
	eor r8, r15
	ldd r15, Z+3
	eor r11, r15
	ldd r15, Z+4
	eor r10, r15
	ldd r15, Z+5
	eor r17, r15
	ldd r15, Z+6
	eor r18, r15
	ldd r15, Z+7
	eor r19, r15
	ldd r15, Z+8
	eor r20, r15
	ldd r15, Z+9
	eor r21, r15
	ldd r15, Z+10
	eor r22, r15
	ldd r15, Z+11
	eor r23, r15
	ldd r15, Z+12
	eor r24, r15
	ldd r15, Z+13
	eor r25, r15
	ldd r15, Z+14
	eor r9, r15
	ldd r15, Z+15
	eor r4, r15
	mul r12, r16
	eor r13, r0
	eor r14, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r12, Z+0
	ldd r15, Z+1
	eor r13, r15
	ldd r15, Z+2
	eor r14, r15
	ldd r15, Z+3
	eor r8, r15
	ldd r15, Z+4
	eor r11, r15
	ldd r15, Z+5
	eor r10, r15
	ldd r15, Z+6
	eor r17, r15
	ldd r15, Z+7
	eor r18, r15
	ldd r15, Z+8
	eor r19, r15
	ldd r15, Z+9
	eor r20, r15
	ldd r15, Z+10
	eor r21, r15
	ldd r15, Z+11
	eor r22, r15
	ldd r15, Z+12
	eor r23, r15
	ldd r15, Z+13
	eor r24, r15
	ldd r15, Z+14
	eor r25, r15
	ldd r15, Z+15
	eor r9, r15
	ldd r15, Y+15
	mul r15, r16
	eor r12, r0
	eor r13, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r15, Z+0
	std Y+15, r7
	ldd r7, Z+1
	eor r12, r7
	ldd r7, Z+2
	eor r13, r7
	ldd r7, Z+3
	eor r14, r7
	ldd r7, Z+4
	eor r8, r7
	ldd r7, Z+5
	eor r11, r7
	ldd r7, Z+6
	eor r10, r7
	ldd r7, Z+7
	eor r17, r7
	ldd r7, Z+8
	eor r18, r7
	ldd r7, Z+9
	eor r19, r7
	ldd r7, Z+10
	eor r20, r7
	ldd r7, Z+11
	eor r21, r7
	ldd r7, Z+12
	eor r22, r7
	ldd r7, Z+13
	eor r23, r7
	ldd r7, Z+14
	eor r24, r7
	ldd r7, Z+15
	eor r25, r7
	ldd r7, Y+14
	mul r7, r16
	eor r15, r0
	eor r12, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r7, Z+0
	std Y+14, r6
	ldd r6, Z+1
	eor r15, r6
	ldd r6, Z+2
	eor r12, r6
	ldd r6, Z+3
	eor r13, r6
	ldd r6, Z+4
	eor r14, r6
	ldd r6, Z+5
	eor r8, r6
	ldd r6, Z+6
	eor r11, r6
	ldd r6, Z+7
	eor r10, r6
	ldd r6, Z+8
	eor r17, r6
	ldd r6, Z+9
	eor r18, r6
	ldd r6, Z+10
	eor r19, r6
	ldd r6, Z+11
	eor r20, r6
	ldd r6, Z+12
	eor r21, r6
	ldd r6, Z+13
	eor r22, r6
	ldd r6, Z+14
	eor r23, r6
	ldd r6, Z+15
	eor r24, r6
	ldd r6, Y+16
	mul r6, r16
	eor r7, r0
	eor r15, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r6, Z+0
	std Y+16, r5
	ldd r5, Z+1
	eor r7, r5
	ldd r5, Z+2
	eor r15, r5
	ldd r5, Z+3
	eor r12, r5
	ldd r5, Z+4
	eor r13, r5
	ldd r5, Z+5
	eor r14, r5
	ldd r5, Z+6
	eor r8, r5
	ldd r5, Z+7
	eor r11, r5
	ldd r5, Z+8
	eor r10, r5
	ldd r5, Z+9
	eor r17, r5
	ldd r5, Z+10
	eor r18, r5
	ldd r5, Z+11
	eor r19, r5
	ldd r5, Z+12
	eor r20, r5
	ldd r5, Z+13
	eor r21, r5
	ldd r5, Z+14
	eor r22, r5
	ldd r5, Z+15
	eor r23, r5
	ldd r5, Y+12
	mul r5, r16
	eor r6, r0
	eor r7, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r5, Z+0
	std Y+12, r4
	ldd r4, Z+1
	eor r6, r4
	ldd r4, Z+2
	eor r7, r4
	ldd r4, Z+3
	eor r15, r4
	ldd r4, Z+4
	eor r12, r4
	ldd r4, Z+5
	eor r13, r4
	ldd r4, Z+6
	eor r14, r4
	ldd r4, Z+7
	eor r8, r4
	ldd r4, Z+8
	eor r11, r4
	ldd r4, Z+9
	eor r10, r4
	ldd r4, Z+10
	eor r17, r4
	ldd r4, Z+11
	eor r18, r4
	ldd r4, Z+12
	eor r19, r4
	ldd r4, Z+13
	eor r20, r4
	ldd r4, Z+14
	eor r21, r4
	ldd r4, Z+15
	eor r22, r4
	ldd r4, Y+11
	mul r4, r16
	eor r5, r0
	eor r6, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r4, Z+0
	std Y+11, r9
	ldd r9, Z+1
	eor r5, r9
	ldd r9, Z+2
	eor r6, r9
	ldd r9, Z+3
	eor r7, r9
	ldd r9, Z+4
	eor r15, r9
	ldd r9, Z+5
	eor r12, r9
	ldd r9, Z+6
	eor r13, r9
	ldd r9, Z+7
	eor r14, r9
	ldd r9, Z+8
	eor r8, r9
	ldd r9, Z+9
	eor r11, r9
	ldd r9, Z+10
	eor r10, r9
	ldd r9, Z+11
	eor r17, r9
	ldd r9, Z+12
	eor r18, r9
	ldd r9, Z+13
	eor r19, r9
	ldd r9, Z+14
	eor r20, r9
	ldd r9, Z+15
	eor r21, r9
	ldd r9, Y+10
	mul r9, r16
	eor r4, r0
	eor r5, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r9, Z+0
	std Y+10, r25
	ldd r25, Z+1
	eor r4, r25
	ldd r25, Z+2
	eor r5, r25
	ldd r25, Z+3
	eor r6, r25
	ldd r25, Z+4
	eor r7, r25
	ldd r25, Z+5
	eor r15, r25
	ldd r25, Z+6
	eor r12, r25
	ldd r25, Z+7
	eor r13, r25
	ldd r25, Z+8
	eor r14, r25
	ldd r25, Z+9
	eor r8, r25
	ldd r25, Z+10
	eor r11, r25
	ldd r25, Z+11
	eor r10, r25
	ldd r25, Z+12
	eor r17, r25
	ldd r25, Z+13
	eor r18, r25
	ldd r25, Z+14
	eor r19, r25
	ldd r25, Z+15
	eor r20, r25
	ldd r25, Y+9
	mul r25, r16
	eor r9, r0
	eor r4, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r25, Z+0
	std Y+9, r20
	ldd r20, Z+1
	eor r9, r20
	ldd r20, Z+2
	eor r4, r20
	ldd r20, Z+3
	eor r5, r20
	ldd r20, Z+4
	eor r6, r20
	ldd r20, Z+5
	eor r7, r20
	ldd r20, Z+6
	eor r15, r20
	ldd r20, Z+7
	eor r12, r20
	ldd r20, Z+8
	eor r13, r20
	ldd r20, Z+9
	eor r14, r20
	ldd r20, Z+10
	eor r8, r20
	ldd r20, Z+11
	eor r11, r20
	ldd r20, Z+12
	eor r10, r20
	ldd r20, Z+13
	eor r17, r20
	ldd r20, Z+14
	eor r18, r20
	ldd r20, Z+15
	eor r19, r20
	ldd r20, Y+8
	mul r20, r16
	eor r25, r0
	eor r9, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r2
	adc r31, r3
	ldd r2, Z+0
	ldd r3, Z+1
	eor r25, r3
	ldd r3, Z+2
	eor r9, r3
	ldd r3, Z+3
	eor r4, r3
	ldd r3, Z+4
	eor r5, r3
	ldd r3, Z+5
	eor r6, r3
	ldd r3, Z+6
	eor r7, r3
	ldd r3, Z+7
	eor r15, r3
	ldd r3, Z+8
	eor r12, r3
	ldd r3, Z+9
	eor r13, r3
	ldd r3, Z+10
	eor r14, r3
	ldd r3, Z+11
	eor r8, r3
	ldd r3, Z+12
	eor r11, r3
	ldd r3, Z+13
	eor r10, r3
	ldd r3, Z+14
	eor r17, r3
	ldd r3, Z+15
	eor r18, r3
	ldd r3, Y+7
	mul r3, r16
	eor r2, r0
	eor r25, r1
	; the multiples of b[15..29]
	movw r30, r28
	ldd r26, Y+3
	ldd r27, Y+4
	adiw r26, 15
	ld r0, X+
	ld r1, X+
	ld r3, X+
	ld r16, X+
	ld r20, X+
	std Y+7, r25
	ld r25, X+
	std Y+8, r18
	std Y+18, r19
	movw r18, r0
	std Y+19, r2
	mov r2, r3
	std Y+20, r17
	mov r17, r16
	std Y+21, r15
	mov r15, r20
	std Y+22, r7
	mov r7, r25
	lsl r18
	rol r19
	rol r2
	rol r17
	rol r15
	rol r7
	std Y+23, r4
	std Y+24, r5
	movw r4, r18
	std Y+25, r6
	mov r6, r2
	std Y+26, r9
	mov r9, r17
	std Y+27, r24
	mov r24, r15
	std Y+28, r23
	mov r23, r7
	lsl r4
	rol r5
	rol r6
	rol r9
	rol r24
	rol r23
	std Y+29, r22
	mov r22, r4
	std Y+30, r21
	mov r21, r5
	std Y+31, r10
	mov r10, r6
	std Y+32, r11
	mov r11, r9
	std Y+33, r8
	mov r8, r24
	std Y+34, r14
	mov r14, r23
	lsl r22
	rol r21
	rol r10
	rol r11
	rol r8
	rol r14
	subi r30, 72
	sbci r31, 255
	std Z+0, r22
	std Z+1, r21
	std Z+2, r10
	std Z+3, r11
	std Z+4, r8
	std Z+5, r14
	eor r22, r0
	eor r21, r1
	eor r10, r3
	eor r11, r16
	eor r8, r20
	eor r14, r25
	std Z+16, r22
	std Z+17, r21
	std Z+18, r10
	std Z+19, r11
	std Z+20, r8
	std Z+21, r14
	eor r22, r18
	eor r21, r19
	eor r10, r2
	eor r11, r17
	eor r8, r15
	eor r14, r7
	std Z+48, r22
	std Z+49, r21
	std Z+50, r10
	std Z+51, r11
	std Z+52, r8
	std Z+53, r14
	eor r22, r0
	eor r21, r1
	eor r10, r3
	eor r11, r16
	eor r8, r20
	eor r14, r25
	std Z+32, r22
	std Z+33, r21
	std Z+34, r10
	std Z+35, r11
	std Z+36, r8
	std Z+37, r14
	eor r22, r4
	eor r21, r5
	eor r10, r6
	eor r11, r9
	eor r8, r24
	eor r14, r23
	adiw r30, 54
	std Z+42, r22
	std Z+43, r21
	std Z+44, r10
	std Z+45, r11
	std Z+46, r8
	std Z+47, r14
	eor r22, r0
	eor r21, r1
	eor r10, r3
	eor r11, r16
	eor r8, r20
	eor r14, r25
	std Z+58, r22
	std Z+59, r21
	std Z+60, r10
	std Z+61, r11
	std Z+62, r8
	std Z+63, r14
	eor r22, r18
	eor r21, r19
	eor r10, r2
	eor r11, r17
	eor r8, r15
	eor r14, r7
	std Z+26, r22
	std Z+27, r21
	std Z+28, r10
	std Z+29, r11
	std Z+30, r8
	std Z+31, r14
	eor r22, r0
	eor r21, r1
	eor r10, r3
	eor r11, r16
	eor r8, r20
	eor r14, r25
	std Z+10, r22
	std Z+11, r21
	std Z+12, r10
	std Z+13, r11
	std Z+14, r8
	std Z+15, r14
	subi r30, 118
	sbci r31, 0
	std Z+0, r4
	std Z+1, r5
	std Z+2, r6
	std Z+3, r9
	std Z+4, r24
	std Z+5, r23
	eor r4, r0
	eor r5, r1
	eor r6, r3
	eor r9, r16
	eor r24, r20
	eor r23, r25
	std Z+16, r4
	std Z+17, r5
	std Z+18, r6
	std Z+19, r9
	std Z+20, r24
	std Z+21, r23
	eor r4, r18
	eor r5, r19
	eor r6, r2
	eor r9, r17
	eor r24, r15
	eor r23, r7
	std Z+48, r4
	std Z+49, r5
	std Z+50, r6
	std Z+51, r9
	std Z+52, r24
	std Z+53, r23
	eor r4, r0
	eor r5, r1
	eor r6, r3
	eor r9, r16
	eor r24, r20
	eor r23, r25
	std Z+32, r4
	std Z+33, r5
	std Z+34, r6
	std Z+35, r9
	std Z+36, r24
	std Z+37, r23
	sbiw r30, 48
	std Z+16, r18
	std Z+17, r19
	std Z+18, r2
	std Z+19, r17
	std Z+20, r15
	std Z+21, r7
	eor r18, r0
	eor r19, r1
	eor r2, r3
	eor r17, r16
	eor r15, r20
	eor r7, r25
	std Z+32, r18
	std Z+33, r19
	std Z+34, r2
	std Z+35, r17
	std Z+36, r15
	std Z+37, r7
	std Z+0, r0
	std Z+1, r1
	std Z+2, r3
	std Z+3, r16
	std Z+4, r20
	std Z+5, r25
	ld r0, X+
	ld r1, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	movw r6, r0
	movw r8, r2
	movw r10, r4
	lsl r25
	rol r6
	rol r7
	rol r8
	rol r9
	rol r10
	rol r11
	movw r14, r6
	movw r16, r8
	movw r18, r10
	lsl r25
	rol r14
	rol r15
	rol r16
	rol r17
	rol r18
	rol r19
	movw r20, r14
	movw r22, r16
	std Y+35, r12
	std Y+36, r13
	movw r12, r18
	lsl r25
	rol r20
	rol r21
	rol r22
	rol r23
	rol r12
	rol r13
	subi r30, 138
	sbci r31, 255
	std Z+0, r20
	std Z+1, r21
	std Z+2, r22
	std Z+3, r23
	std Z+4, r12
	std Z+5, r13
	eor r20, r0
	eor r21, r1
	eor r22, r2
	eor r23, r3
	eor r12, r4
	eor r13, r5
	std Z+16, r20
	std Z+17, r21
	std Z+18, r22
	std Z+19, r23
	std Z+20, r12
	std Z+21, r13
	eor r20, r6
	eor r21, r7
	eor r22, r8
	eor r23, r9
	eor r12, r10
	eor r13, r11
	std Z+48, r20
	std Z+49, r21
	std Z+50, r22
	std Z+51, r23
	std Z+52, r12
	std Z+53, r13
	eor r20, r0
	eor r21, r1
	eor r22, r2
	eor r23, r3
	eor r12, r4
	eor r13, r5
	std Z+32, r20
	std Z+33, r21
	std Z+34, r22
	std Z+35, r23
	std Z+36, r12
	std Z+37, r13
	eor r20, r14
	eor r21, r15
	eor r22, r16
	eor r23, r17
	eor r12, r18
	eor r13, r19
	adiw r30, 54
	std Z+42, r20
	std Z+43, r21
	std Z+44, r22
	std Z+45, r23
	std Z+46, r12
	std Z+47, r13
	eor r20, r0
	eor r21, r1
	eor r22, r2
	eor r23, r3
	eor r12, r4
	eor r13, r5
	std Z+58, r20
	std Z+59, r21
	std Z+60, r22
	std Z+61, r23
	std Z+62, r12
	std Z+63, r13
	eor r20, r6
	eor r21, r7
	eor r22, r8
	eor r23, r9
	eor r12, r10
	eor r13, r11
	std Z+26, r20
	std Z+27, r21
	std Z+28, r22
	std Z+29, r23
	std Z+30, r12
	std Z+31, r13
	eor r20, r0
	eor r21, r1
	eor r22, r2
	eor r23, r3
	eor r12, r4
	eor r13, r5
	std Z+10, r20
	std Z+11, r21
	std Z+12, r22
	std Z+13, r23
	std Z+14, r12
	std Z+15, r13
	subi r30, 118
	sbci r31, 0
	std Z+0, r14
	std Z+1, r15
	std Z+2, r16
	std Z+3, r17
	std Z+4, r18
	std Z+5, r19
	eor r14, r0
	eor r15, r1
	eor r16, r2
	eor r17, r3
	eor r18, r4
	eor r19, r5
	std Z+16, r14
	std Z+17, r15
	std Z+18, r16
	std Z+19, r17
	std Z+20, r18
	std Z+21, r19
	eor r14, r6
	eor r15, r7
	eor r16, r8
	eor r17, r9
	eor r18, r10
	eor r19, r11
	std Z+48, r14
	std Z+49, r15
	std Z+50, r16
	std Z+51, r17
	std Z+52, r18
	std Z+53, r19
	eor r14, r0
	eor r15, r1
	eor r16, r2
	eor r17, r3
	eor r18, r4
	eor r19, r5
	std Z+32, r14
	std Z+33, r15
	std Z+34, r16
	std Z+35, r17
	std Z+36, r18
	std Z+37, r19
	sbiw r30, 48
	std Z+16, r6
	std Z+17, r7
	std Z+18, r8
	std Z+19, r9
	std Z+20, r10
	std Z+21, r11
	eor r6, r0
	eor r7, r1
	eor r8, r2
	eor r9, r3
	eor r10, r4
	eor r11, r5
	std Z+32, r6
	std Z+33, r7
	std Z+34, r8
	std Z+35, r9
	std Z+36, r10
	std Z+37, r11
	std Z+0, r0
	std Z+1, r1
	std Z+2, r2
	std Z+3, r3
	std Z+4, r4
	std Z+5, r5
	ld r0, X+
	ld r1, X+
	ld r2, X
	movw r6, r0
	mov r3, r2
	lsl r5
	rol r6
	rol r7
	rol r3
	movw r8, r6
	mov r4, r3
	lsl r5
	rol r8
	rol r9
	rol r4
	movw r10, r8
	mov r12, r4
	lsl r5
	rol r10
	rol r11
	rol r12
	subi r30, 138
	sbci r31, 255
	std Z+0, r10
	std Z+1, r11
	std Z+2, r12
	eor r10, r0
	eor r11, r1
	eor r12, r2
	std Z+16, r10
	std Z+17, r11
	std Z+18, r12
	eor r10, r6
	eor r11, r7
	eor r12, r3
	std Z+48, r10
	std Z+49, r11
	std Z+50, r12
	eor r10, r0
	eor r11, r1
	eor r12, r2
	std Z+32, r10
	std Z+33, r11
	std Z+34, r12
	eor r10, r8
	eor r11, r9
	eor r12, r4
	adiw r30, 51
	std Z+45, r10
	std Z+46, r11
	std Z+47, r12
	eor r10, r0
	eor r11, r1
	eor r12, r2
	std Z+61, r10
	std Z+62, r11
	std Z+63, r12
	eor r10, r6
	eor r11, r7
	eor r12, r3
	std Z+29, r10
	std Z+30, r11
	std Z+31, r12
	eor r10, r0
	eor r11, r1
	eor r12, r2
	std Z+13, r10
	std Z+14, r11
	std Z+15, r12
	subi r30, 115
	sbci r31, 0
	std Z+0, r8
	std Z+1, r9
	std Z+2, r4
	eor r8, r0
	eor r9, r1
	eor r4, r2
	std Z+16, r8
	std Z+17, r9
	std Z+18, r4
	eor r8, r6
	eor r9, r7
	eor r4, r3
	std Z+48, r8
	std Z+49, r9
	std Z+50, r4
	eor r8, r0
	eor r9, r1
	eor r4, r2
	std Z+32, r8
	std Z+33, r9
	std Z+34, r4
	subi r30, 76
	sbci r31, 0
	std Z+44, r6
	std Z+45, r7
	std Z+46, r3
	eor r6, r0
	eor r7, r1
	eor r3, r2
	std Z+60, r6
	std Z+61, r7
	std Z+62, r3
	std Z+28, r0
	std Z+29, r1
	std Z+30, r2
	ldd r26, Y+5
	ldd r27, Y+6
	; add a row for the digit at bit 4 of each byte of a[15..29]
	adiw r26, 15
	ld r16, X+
	andi r16, 0xf0
	clr r0
	add r16, r30
	adc r0, r31
	mov r1, r30
	mov r30, r16
	mov r2, r31
	mov r31, r0
	ldd r0, Z+0
	ldd r3, Z+1
	ldd r4, Z+2
	ldd r5, Z+3
	ldd r6, Z+4
	ldd r7, Z+5
	ldd r8, Z+6
	ldd r9, Z+7
	ldd r10, Z+8
	ldd r11, Z+9
	ldd r12, Z+10
	ldd r13, Z+11
	ldd r14, Z+12
	ldd r15, Z+13
	ldd r16, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r17, Z+0
	eor r3, r17
	ldd r17, Z+1
	eor r4, r17
	ldd r17, Z+2
	eor r5, r17
	ldd r17, Z+3
	eor r6, r17
	ldd r17, Z+4
	eor r7, r17
	ldd r17, Z+5
	eor r8, r17
	ldd r17, Z+6
	eor r9, r17
	ldd r17, Z+7
	eor r10, r17
	ldd r17, Z+8
	eor r11, r17
	ldd r17, Z+9
	eor r12, r17
	ldd r17, Z+10
	eor r13, r17
	ldd r17, Z+11
	eor r14, r17
	ldd r17, Z+12
	eor r15, r17
	ldd r17, Z+13
	eor r16, r17
	ldd r17, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r18, Z+0
	eor r4, r18
	ldd r18, Z+1
	eor r5, r18
	ldd r18, Z+2
	eor r6, r18
	ldd r18, Z+3
	eor r7, r18
	ldd r18, Z+4
	eor r8, r18
	ldd r18, Z+5
	eor r9, r18
	ldd r18, Z+6
	eor r10, r18
	ldd r18, Z+7
	eor r11, r18
	ldd r18, Z+8
	eor r12, r18
	ldd r18, Z+9
	eor r13, r18
	ldd r18, Z+10
	eor r14, r18
	ldd r18, Z+11
	eor r15, r18
	ldd r18, Z+12
	eor r16, r18
	ldd r18, Z+13
	eor r17, r18
	ldd r18, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r19, Z+0
	eor r5, r19
	ldd r19, Z+1
	eor r6, r19
	ldd r19, Z+2
	eor r7, r19
	ldd r19, Z+3
	eor r8, r19
	ldd r19, Z+4
	eor r9, r19
	ldd r19, Z+5
	eor r10, r19
	ldd r19, Z+6
	eor r11, r19
	ldd r19, Z+7
	eor r12, r19
	ldd r19, Z+8
	eor r13, r19
	ldd r19, Z+9
	eor r14, r19
	ldd r19, Z+10
	eor r15, r19
	ldd r19, Z+11
	eor r16, r19
	ldd r19, Z+12
	eor r17, r19
	ldd r19, Z+13
	eor r18, r19
	ldd r19, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r20, Z+0
	eor r6, r20
	ldd r20, Z+1
	eor r7, r20
	ldd r20, Z+2
	eor r8, r20
	ldd r20, Z+3
	eor r9, r20
	ldd r20, Z+4
	eor r10, r20
	ldd r20, Z+5
	eor r11, r20
	ldd r20, Z+6
	eor r12, r20
	ldd r20, Z+7
	eor r13, r20
	ldd r20, Z+8
	eor r14, r20
	ldd r20, Z+9
	eor r15, r20
	ldd r20, Z+10
	eor r16, r20
	ldd r20, Z+11
	eor r17, r20
	ldd r20, Z+12
	eor r18, r20
	ldd r20, Z+13
	eor r19, r20
	ldd r20, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r21, Z+0
	eor r7, r21
	ldd r21, Z+1
	eor r8, r21
	ldd r21, Z+2
	eor r9, r21
	ldd r21, Z+3
	eor r10, r21
	ldd r21, Z+4
	eor r11, r21
	ldd r21, Z+5
	eor r12, r21
	ldd r21, Z+6
	eor r13, r21
	ldd r21, Z+7
	eor r14, r21
	ldd r21, Z+8
	eor r15, r21
	ldd r21, Z+9
	eor r16, r21
	ldd r21, Z+10
	eor r17, r21
	ldd r21, Z+11
	eor r18, r21
	ldd r21, Z+12
	eor r19, r21
	ldd r21, Z+13
	eor r20, r21
	ldd r21, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r22, Z+0
	eor r8, r22
	ldd r22, Z+1
	eor r9, r22
	ldd r22, Z+2
	eor r10, r22
	ldd r22, Z+3
	eor r11, r22
	ldd r22, Z+4
	eor r12, r22
	ldd r22, Z+5
	eor r13, r22
	ldd r22, Z+6
	eor r14, r22
	ldd r22, Z+7
	eor r15, r22
	ldd r22, Z+8
	eor r16, r22
	ldd r22, Z+9
	eor r17, r22
	ldd r22, Z+10
	eor r18, r22
	ldd r22, Z+11
	eor r19, r22
	ldd r22, Z+12
	eor r20, r22
	ldd r22, Z+13
	eor r21, r22
	ldd r22, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r23, Z+0
	eor r9, r23
	ldd r23, Z+1
	eor r10, r23
	ldd r23, Z+2
	eor r11, r23
	ldd r23, Z+3
	eor r12, r23
	ldd r23, Z+4
	eor r13, r23
	ldd r23, Z+5
	eor r14, r23
	ldd r23, Z+6
	eor r15, r23
	ldd r23, Z+7
	eor r16, r23
	ldd r23, Z+8
	eor r17, r23
	ldd r23, Z+9
	eor r18, r23
	ldd r23, Z+10
	eor r19, r23
	ldd r23, Z+11
	eor r20, r23
	ldd r23, Z+12
	eor r21, r23
	ldd r23, Z+13
	eor r22, r23
	ldd r23, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r24, Z+0
	eor r10, r24
	ldd r24, Z+1
	eor r11, r24
	ldd r24, Z+2
	eor r12, r24
	ldd r24, Z+3
	eor r13, r24
	ldd r24, Z+4
	eor r14, r24
	ldd r24, Z+5
	eor r15, r24
	ldd r24, Z+6
	eor r16, r24
	ldd r24, Z+7
	eor r17, r24
	ldd r24, Z+8
	eor r18, r24
	ldd r24, Z+9
	eor r19, r24
	ldd r24, Z+10
	eor r20, r24
	ldd r24, Z+11
	eor r21, r24
	ldd r24, Z+12
	eor r22, r24
	ldd r24, Z+13
	eor r23, r24
	ldd r24, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	ldd r25, Z+0
	eor r11, r25
	ldd r25, Z+1
	eor r12, r25
	ldd r25, Z+2
	eor r13, r25
	ldd r25, Z+3
	eor r14, r25
	ldd r25, Z+4
	eor r15, r25
	ldd r25, Z+5
	eor r16, r25
	ldd r25, Z+6
	eor r17, r25
	ldd r25, Z+7
	eor r18, r25
	ldd r25, Z+8
	eor r19, r25
	ldd r25, Z+9
	eor r20, r25
	ldd r25, Z+10
	eor r21, r25
	ldd r25, Z+11
	eor r22, r25
	ldd r25, Z+12
	eor r23, r25
	ldd r25, Z+13
	eor r24, r25
	ldd r25, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	std Y+37, r0
	ldd r0, Z+0
	eor r12, r0
	ldd r0, Z+1
	eor r13, r0
	ldd r0, Z+2
	eor r14, r0
	ldd r0, Z+3
	eor r15, r0
	ldd r0, Z+4
	eor r16, r0
	ldd r0, Z+5
	eor r17, r0
	ldd r0, Z+6
	eor r18, r0
	ldd r0, Z+7
	eor r19, r0
	ldd r0, Z+8
	eor r20, r0
	ldd r0, Z+9
	eor r21, r0
	ldd r0, Z+10
	eor r22, r0
	ldd r0, Z+11
	eor r23, r0
	ldd r0, Z+12
	eor r24, r0
	ldd r0, Z+13
	eor r25, r0
	ldd r0, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	std Y+38, r3
	ldd r3, Z+0
	eor r13, r3
	ldd r3, Z+1
	eor r14, r3
	ldd r3, Z+2
	eor r15, r3
	ldd r3, Z+3
	eor r16, r3
	ldd r3, Z+4
	eor r17, r3
	ldd r3, Z+5
	eor r18, r3
	ldd r3, Z+6
	eor r19, r3
	ldd r3, Z+7
	eor r20, r3
	ldd r3, Z+8
	eor r21, r3
	ldd r3, Z+9
	eor r22, r3
	ldd r3, Z+10
	eor r23, r3
	ldd r3, Z+11
	eor r24, r3
	ldd r3, Z+12
	eor r25, r3
	ldd r3, Z+13
	eor r0, r3
	ldd r3, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	std Y+39, r4
	ldd r4, Z+0
	eor r14, r4
	ldd r4, Z+1
	eor r15, r4
	ldd r4, Z+2
	eor r16, r4
	ldd r4, Z+3
	eor r17, r4
	ldd r4, Z+4
	eor r18, r4
	ldd r4, Z+5
	eor r19, r4
	ldd r4, Z+6
	eor r20, r4
	ldd r4, Z+7
	eor r21, r4
	ldd r4, Z+8
	eor r22, r4
	ldd r4, Z+9
	eor r23, r4
	ldd r4, Z+10
	eor r24, r4
	ldd r4, Z+11
	eor r25, r4
	ldd r4, Z+12
	eor r0, r4
	ldd r4, Z+13
	eor r3, r4
	ldd r4, Z+14
	ld r30, X+
	andi r30, 0xf0
	clr r31
	add r30, r1
	adc r31, r2
	std Y+40, r5
	ldd r5, Z+0
	eor r15, r5
	ldd r5, Z+1
	eor r16, r5
	ldd r5, Z+2
	eor r17, r5
	ldd r5, Z+3
	eor r18, r5
	ldd r5, Z+4
	eor r19, r5
	ldd r5, Z+5
	eor r20, r5
	ldd r5, Z+6
	eor r21, r5
	ldd r5, Z+7
	eor r22, r5
	ldd r5, Z+8
	eor r23, r5
	ldd r5, Z+9
	eor r24, r5
	ldd r5, Z+10
	eor r25, r5
	ldd r5, Z+11
	eor r0, r5
	ldd r5, Z+12
	eor r3, r5
	ldd r5, Z+13
	eor r4, r5
	ldd r5, Z+14
	; add a row for the digit at bit 0 of each byte of a[15..29]
	std Y+41, r0
	std Y+42, r1
	std Y+43, r16
	ldi r16, 16
	ld r30, X
	swap r30
	std Y+44, r6
	ldd r6, Y+42
	clr r31
	add r30, r6
	adc r31, r2
	std Y+45, r7
	ldd r7, Z+14
	std Y+46, r7
	ldd r7, Z+13
	mul r5, r16
	eor r7, r0
	ldd r5, Z+12
	mul r4, r16
	eor r5, r0
	eor r7, r1
	ldd r4, Z+11
	mul r3, r16
	eor r4, r0
	eor r5, r1
	ldd r3, Z+10
	std Y+47, r8
	ldd r8, Y+41
	mul r8, r16
	eor r3, r0
	eor r4, r1
	ldd r8, Z+9
	mul r25, r16
	eor r8, r0
	eor r3, r1
	ldd r25, Z+8
	mul r24, r16
	eor r25, r0
	eor r8, r1
	ldd r24, Z+7
	mul r23, r16
	eor r24, r0
	eor r25, r1
	ldd r23, Z+6
	mul r22, r16
	eor r23, r0
	eor r24, r1
	ldd r22, Z+5
	mul r21, r16
	eor r22, r0
	eor r23, r1
	ldd r21, Z+4
	mul r20, r16
	eor r21, r0
	eor r22, r1
	ldd r20, Z+3
	mul r19, r16
	eor r20, r0
	eor r21, r1
	ldd r19, Z+2
	mul r18, r16
	eor r19, r0
	eor r20, r1
	ldd r18, Z+1
	mul r17, r16
	eor r18, r0
	eor r19, r1
	ldd r17, Z+0
	std Y+41, r9
	ldd r9, Y+43
	mul r9, r16
	eor r17, r0
	eor r18, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r9, Z+0
	std Y+43, r10
	ldd r10, Z+1
	eor r17, r10
	ldd r10, Z+2
	eor r18, r10
	ldd r10, Z+3
	eor r19, r10
	ldd r10, Z+4
	eor r20, r10
	ldd r10, Z+5
	eor r21, r10
	ldd r10, Z+6
	eor r22, r10
	ldd r10, Z+7
	eor r23, r10
	ldd r10, Z+8
	eor r24, r10
	ldd r10, Z+9
	eor r25, r10
	ldd r10, Z+10
	eor r8, r10
	ldd r10, Z+11
	eor r3, r10
	ldd r10, Z+12
	eor r4, r10
	ldd r10, Z+13
	eor r5, r10
	ldd r10, Z+14
	eor r7, r10
	mul r15, r16
	eor r9, r0
	eor r17, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r10, Z+0
	ldd r15, Z+1
	eor r9, r15
	ldd r15, Z+2
	eor r17, r15
	ldd r15, Z+3
	eor r18, r15
	ldd r15, Z+4
	eor r19, r15
	ldd r15, Z+5
	eor r20, r15
	ldd r15, Z+6
	eor r21, r15
	ldd r15, Z+7
	eor r22, r15
	ldd r15, Z+8
	eor r23, r15
	ldd r15, Z+9
	eor r24, r15
	ldd r15, Z+10
	eor r25, r15
	ldd r15, Z+11
	eor r8, r15
	ldd r15, Z+12
	eor r3, r15
	ldd r15, Z+13
	eor r4, r15
	ldd r15, Z+14
	eor r5, r15
	mul r14, r16
	eor r10, r0
	eor r9, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r14, Z+0
	ldd r15, Z+1
	eor r10, r15
	ldd r15, Z+2
	eor r9, r15
	ldd r15, Z+3
	eor r17, r15
	ldd r15, Z+4
	eor r18, r15
	ldd r15, Z+5
	eor r19, r15
	ldd r15, Z+6
	eor r20, r15
	ldd r15, Z+7
	eor r21, r15
	ldd r15, Z+8
	eor r22, r15
	ldd r15, Z+9
	eor r23, r15
	ldd r15, Z+10
	eor r24, r15
	ldd r15, Z+11
	eor r25, r15
	ldd r15, Z+12
	eor r8, r15
	ldd r15, Z+13
	eor r3, r15
	ldd r15, Z+14
	eor r4, r15
	mul r13, r16
	eor r14, r0
	eor r10, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r13, Z+0
	ldd r15, Z+1
	eor r14, r15
	ldd r15, Z+2
	eor r10, r15
	ldd r15, Z+3
	eor r9, r15
	ldd r15, Z+4
	eor r17, r15
	ldd r15, Z+5
	eor r18, r15
	ldd r15, Z+6
	eor r19, r15
	ldd r15, Z+7
	eor r20, r15
	ldd r15, Z+8
	eor r21, r15
	ldd r15, Z+9
	eor r22, r15
	ldd r15, Z+10
	eor r23, r15
	ldd r15, Z+11
	eor r24, r15
	ldd r15, Z+12
	eor r25, r15
	ldd r15, Z+13
	eor r8, r15
	ldd r15, Z+14
	eor r3, r15
	mul r12, r16
	eor r13, r0
	eor r14, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r12, Z+0
	ldd r15, Z+1
	eor r13, r15
	ldd r15, Z+2
	eor r14, r15
	ldd r15, Z+3
	eor r10, r15
	ldd r15, Z+4
	eor r9, r15
	ldd r15, Z+5
	eor r17, r15
	ldd r15, Z+6
	eor r18, r15
	ldd r15, Z+7
	eor r19, r15
	ldd r15, Z+8
	eor r20, r15
	ldd r15, Z+9
	eor r21, r15
	ldd r15, Z+10
	eor r22, r15
	ldd r15, Z+11
	eor r23, r15
	ldd r15, Z+12
	eor r24, r15
	ldd r15, Z+13
	eor r25, r15
	ldd r15, Z+14
	eor r8, r15
	mul r11, r16
	eor r12, r0
	eor r13, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r11, Z+0
	ldd r15, Z+1
	eor r12, r15
	ldd r15, Z+2
	eor r13, r15
	ldd r15, Z+3
	eor r14, r15
	ldd r15, Z+4
	eor r10, r15
	ldd r15, Z+5
	eor r9, r15
	ldd r15, Z+6
	eor r17, r15
	ldd r15, Z+7
	eor r18, r15
	ldd r15, Z+8
	eor r19, r15
	ldd r15, Z+9
	eor r20, r15
	ldd r15, Z+10
	eor r21, r15
	ldd r15, Z+11
	eor r22, r15
	ldd r15, Z+12
	eor r23, r15
	ldd r15, Z+13
	eor r24, r15
	ldd r15, Z+14
	eor r25, r15
	ldd r15, Y+43
	mul r15, r16
	eor r11, r0
	eor r12, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r15, Z+0
	std Y+43, r25
	ldd r25, Z+1
	eor r11, r25
	ldd r25, Z+2
	eor r12, r25
	ldd r25, Z+3
	eor r13, r25
	ldd r25, Z+4
	eor r14, r25
	ldd r25, Z+5
	eor r10, r25
	ldd r25, Z+6
	eor r9, r25
	ldd r25, Z+7
	eor r17, r25
	ldd r25, Z+8
	eor r18, r25
	ldd r25, Z+9
	eor r19, r25
	ldd r25, Z+10
	eor r20, r25
	ldd r25, Z+11
	eor r21, r25
	ldd r25, Z+12
	eor r22, r25
	ldd r25, Z+13
	eor r23, r25
	ldd r25, Z+14
	eor r24, r25
	ldd r25, Y+41
	mul r25, r16
	eor r15, r0
	eor r11, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r25, Z+0
	std Y+41, r24
	ldd r24, Z+1
	eor r15, r24
	ldd r24, Z+2
	eor r11, r24
	ldd r24, Z+3
	eor r12, r24
	ldd r24, Z+4
	eor r13, r24
	ldd r24, Z+5
	eor r14, r24
	ldd r24, Z+6
	eor r10, r24
	ldd r24, Z+7
	eor r9, r24
	ldd r24, Z+8
	eor r17, r24
	ldd r24, Z+9
	eor r18, r24
	ldd r24, Z+10
	eor r19, r24
	ldd r24, Z+11
	eor r20, r24
	ldd r24, Z+12
	eor r21, r24
	ldd r24, Z+13
	eor r22, r24
	ldd r24, Z+14
	eor r23, r24
	ldd r24, Y+47
	mul r24, r16
	eor r25, r0
	eor r15, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r24, Z+0
	std Y+47, r23
	ldd r23, Z+1
	eor r25, r23
	ldd r23, Z+2
	eor r15, r23
	ldd r23, Z+3
	eor r11, r23
	ldd r23, Z+4
	eor r12, r23
	ldd r23, Z+5
	eor r13, r23
	ldd r23, Z+6
	eor r14, r23
	ldd r23, Z+7
	eor r10, r23
	ldd r23, Z+8
	eor r9, r23
	ldd r23, Z+9
	eor r17, r23
	ldd r23, Z+10
	eor r18, r23
	ldd r23, Z+11
	eor r19, r23
	ldd r23, Z+12
	eor r20, r23
	ldd r23, Z+13
	eor r21, r23
	ldd r23, Z+14
	eor r22, r23
	ldd r23, Y+45
	mul r23, r16
	eor r24, r0
	eor r25, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r23, Z+0
	std Y+45, r22
	ldd r22, Z+1
	eor r24, r22
	ldd r22, Z+2
	eor r25, r22
	ldd r22, Z+3
	eor r15, r22
	ldd r22, Z+4
	eor r11, r22
	ldd r22, Z+5
	eor r12, r22
	ldd r22, Z+6
	eor r13, r22
	ldd r22, Z+7
	eor r14, r22
	ldd r22, Z+8
	eor r10, r22
	ldd r22, Z+9
	eor r9, r22
	ldd r22, Z+10
	eor r17, r22
	ldd r22, Z+11
	eor r18, r22
	ldd r22, Z+12
	eor r19, r22
	ldd r22, Z+13
	eor r20, r22
	ldd r22, Z+14
	eor r21, r22
	ldd r22, Y+44
	mul r22, r16
	eor r23, r0
	eor r24, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r22, Z+0
	std Y+44, r21
	ldd r21, Z+1
	eor r23, r21
	ldd r21, Z+2
	eor r24, r21
	ldd r21, Z+3
	eor r25, r21
	ldd r21, Z+4
	eor r15, r21
	ldd r21, Z+5
	eor r11, r21
	ldd r21, Z+6
	eor r12, r21
	ldd r21, Z+7
	eor r13, r21
	ldd r21, Z+8
	eor r14, r21
	ldd r21, Z+9
	eor r10, r21
	ldd r21, Z+10
	eor r9, r21
	ldd r21, Z+11
	eor r17, r21
	ldd r21, Z+12
	eor r18, r21
	ldd r21, Z+13
	eor r19, r21
	ldd r21, Z+14
	eor r20, r21
	ldd r21, Y+40
	mul r21, r16
	eor r22, r0
	eor r23, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r21, Z+0
	std Y+40, r20
	ldd r20, Z+1
	eor r22, r20
	ldd r20, Z+2
	eor r23, r20
	ldd r20, Z+3
	eor r24, r20
	ldd r20, Z+4
	eor r25, r20
	ldd r20, Z+5
	eor r15, r20
	ldd r20, Z+6
	eor r11, r20
	ldd r20, Z+7
	eor r12, r20
	ldd r20, Z+8
	eor r13, r20
	ldd r20, Z+9
	eor r14, r20
	ldd r20, Z+10
	eor r10, r20
	ldd r20, Z+11
	eor r9, r20
	ldd r20, Z+12
	eor r17, r20
	ldd r20, Z+13
	eor r18, r20
	ldd r20, Z+14
	eor r19, r20
	ldd r20, Y+39
	mul r20, r16
	eor r21, r0
	eor r22, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r20, Z+0
	std Y+39, r19
	ldd r19, Z+1
	eor r21, r19
	ldd r19, Z+2
	eor r22, r19
	ldd r19, Z+3
	eor r23, r19
	ldd r19, Z+4
	eor r24, r19
	ldd r19, Z+5
	eor r25, r19
	ldd r19, Z+6
	eor r15, r19
	ldd r19, Z+7
	eor r11, r19
	ldd r19, Z+8
	eor r12, r19
	ldd r19, Z+9
	eor r13, r19
	ldd r19, Z+10
	eor r14, r19
	ldd r19, Z+11
	eor r10, r19
	ldd r19, Z+12
	eor r9, r19
	ldd r19, Z+13
	eor r17, r19
	ldd r19, Z+14
	eor r18, r19
	ldd r19, Y+38
	mul r19, r16
	eor r20, r0
	eor r21, r1
	ld r30, -X
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r6
	adc r31, r2
	ldd r2, Z+0
	ldd r6, Z+1
	eor r20, r6
	ldd r6, Z+2
	eor r21, r6
	ldd r6, Z+3
	eor r22, r6
	ldd r6, Z+4
	eor r23, r6
	ldd r6, Z+5
	eor r24, r6
	ldd r6, Z+6
	eor r25, r6
	ldd r6, Z+7
	eor r15, r6
	ldd r6, Z+8
	eor r11, r6
	ldd r6, Z+9
	eor r12, r6
	ldd r6, Z+10
	eor r13, r6
	ldd r6, Z+11
	eor r14, r6
	ldd r6, Z+12
	eor r10, r6
	ldd r6, Z+13
	eor r9, r6
	ldd r6, Z+14
	eor r17, r6
	ldd r6, Y+37
	mul r6, r16
	eor r2, r0
	eor r20, r1
	; reduce the sum of the diagonal products, which is used more than once
	ldd r0, Y+46
	clr r1
	mov r6, r7
	movw r26, r4
	mov r16, r3
	mov r19, r8
	lsr r0
	ror r6
	ror r27
	ror r26
	ror r16
	ror r19
	ror r1
	ldd r0, Y+35
	eor r1, r0
	ldd r0, Y+36
	eor r19, r0
	ldd r0, Y+34
	eor r16, r0
	ldd r0, Y+33
	eor r26, r0
	ldd r0, Y+32
	eor r27, r0
	ldd r0, Y+31
	eor r6, r0
	ldd r0, Y+46
	lsl r8
	rol r3
	rol r4
	rol r5
	rol r7
	rol r0
	ldd r30, Y+30
	eor r22, r30
	eor r22, r8
	ldd r8, Y+29
	eor r23, r8
	eor r23, r3
	ldd r3, Y+28
	eor r24, r3
	eor r24, r4
	ldd r3, Y+27
	eor r25, r3
	eor r25, r5
	ldd r3, Y+10
	eor r15, r3
	eor r15, r7
	ldd r3, Y+11
	eor r11, r3
	eor r11, r0
	ldd r0, Y+43
	ldd r3, Y+41
	ldd r4, Y+47
	ldd r5, Y+45
	ldd r7, Y+44
	ldd r8, Y+40
	clr r30
	lsr r0
	ror r3
	ror r4
	ror r5
	ror r7
	ror r8
	ror r30
	ldd r31, Y+26
	eor r30, r31
	ldd r31, Y+23
	eor r8, r31
	ldd r31, Y+24
	eor r7, r31
	ldd r31, Y+25
	eor r5, r31
	ldd r31, Y+22
	eor r4, r31
	ldd r31, Y+21
	eor r3, r31
	eor r1, r0
	ldd r0, Y+40
	ldd r31, Y+44
	std Y+10, r8
	ldd r8, Y+45
	std Y+11, r11
	ldd r11, Y+47
	std Y+21, r1
	ldd r1, Y+41
	std Y+22, r15
	ldd r15, Y+43
	std Y+23, r3
	clr r3
	lsl r0
	rol r31
	rol r8
	rol r11
	rol r1
	rol r15
	rol r3
	eor r27, r0
	eor r6, r31
	ldd r0, Y+20
	eor r8, r0
	ldd r0, Y+8
	eor r2, r0
	eor r2, r11
	ldd r0, Y+18
	eor r20, r0
	eor r20, r1
	ldd r0, Y+9
	eor r21, r0
	eor r21, r15
	eor r22, r3
	ldd r0, Y+39
	clr r1
	mov r3, r18
	lsr r0
	ror r3
	ror r1
	ldd r11, Y+19
	eor r1, r11
	ldd r11, Y+7
	eor r3, r11
	eor r30, r0
	ldd r0, Y+39
	clr r11
	lsl r18
	rol r0
	rol r11
	eor r16, r18
	eor r26, r0
	eor r27, r11
	; sum the diagonal products
	ldd r0, Y+12
	eor r12, r0
	ldd r0, Y+16
	eor r13, r0
	ldd r0, Y+14
	eor r14, r0
	ldd r0, Y+15
	eor r10, r0
	ldd r0, Y+13
	eor r9, r0
	ldd r0, Y+17
	eor r17, r0
	; the multiples of (b[0..14] + b[15..29])
	mov r0, r30
	movw r30, r28
	mov r11, r26
	mov r15, r27
	ldd r26, Y+3
	ldd r27, Y+4
	ld r18, X+
	std Y+3, r21
	ld r21, X+
	std Y+4, r0
	ld r0, X+
	std Y+7, r20
	ld r20, X+
	std Y+8, r3
	ld r3, X+
	std Y+9, r22
	ld r22, X+
	std Y+12, r25
	adiw r26, 9
	ld r25, X+
	eor r18, r25
	ld r25, X+
	eor r21, r25
	ld r25, X+
	eor r0, r25
	ld r25, X+
	eor r20, r25
	ld r25, X+
	eor r3, r25
	ld r25, X
	eor r22, r25
	mov r25, r18
	std Y+13, r4
	std Y+14, r5
	movw r4, r20
	std Y+15, r24
	mov r24, r0
	std Y+16, r23
	mov r23, r3
	std Y+17, r7
	mov r7, r22
	lsl r25
	rol r5
	rol r24
	rol r4
	rol r23
	rol r7
	std Y+18, r2
	mov r2, r25
	std Y+19, r1
	mov r1, r5
	std Y+20, r8
	mov r8, r24
	std Y+24, r16
	mov r16, r4
	std Y+25, r19
	mov r19, r23
	std Y+26, r17
	mov r17, r7
	lsl r2
	rol r1
	rol r8
	rol r16
	rol r19
	rol r17
	std Y+27, r13
	mov r13, r2
	std Y+28, r12
	mov r12, r1
	std Y+29, r11
	mov r11, r8
	std Y+30, r14
	std Y+31, r15
	movw r14, r16
	std Y+32, r10
	mov r10, r19
	lsl r13
	rol r12
	rol r11
	rol r14
	rol r10
	rol r15
	subi r30, 72
	sbci r31, 255
	std Z+0, r13
	std Z+1, r12
	std Z+2, r11
	std Z+3, r14
	std Z+4, r10
	std Z+5, r15
	eor r13, r18
	eor r12, r21
	eor r11, r0
	eor r14, r20
	eor r10, r3
	eor r15, r22
	std Z+16, r13
	std Z+17, r12
	std Z+18, r11
	std Z+19, r14
	std Z+20, r10
	std Z+21, r15
	eor r13, r25
	eor r12, r5
	eor r11, r24
	eor r14, r4
	eor r10, r23
	eor r15, r7
	std Z+48, r13
	std Z+49, r12
	std Z+50, r11
	std Z+51, r14
	std Z+52, r10
	std Z+53, r15
	eor r13, r18
	eor r12, r21
	eor r11, r0
	eor r14, r20
	eor r10, r3
	eor r15, r22
	std Z+32, r13
	std Z+33, r12
	std Z+34, r11
	std Z+35, r14
	std Z+36, r10
	std Z+37, r15
	eor r13, r2
	eor r12, r1
	eor r11, r8
	eor r14, r16
	eor r10, r19
	eor r15, r17
	adiw r30, 54
	std Z+42, r13
	std Z+43, r12
	std Z+44, r11
	std Z+45, r14
	std Z+46, r10
	std Z+47, r15
	eor r13, r18
	eor r12, r21
	eor r11, r0
	eor r14, r20
	eor r10, r3
	eor r15, r22
	std Z+58, r13
	std Z+59, r12
	std Z+60, r11
	std Z+61, r14
	std Z+62, r10
	std Z+63, r15
	eor r13, r25
	eor r12, r5
	eor r11, r24
	eor r14, r4
	eor r10, r23
	eor r15, r7
	std Z+26, r13
	std Z+27, r12
	std Z+28, r11
	std Z+29, r14
	std Z+30, r10
	std Z+31, r15
	eor r13, r18
	eor r12, r21
	eor r11, r0
	eor r14, r20
	eor r10, r3
	eor r15, r22
	std Z+10, r13
	std Z+11, r12
	std Z+12, r11
	std Z+13, r14
	std Z+14, r10
	std Z+15, r15
	subi r30, 118
	sbci r31, 0
	std Z+0, r2
	std Z+1, r1
	std Z+2, r8
	std Z+3, r16
	std Z+4, r19
	std Z+5, r17
	eor r2, r18
	eor r1, r21
	eor r8, r0
	eor r16, r20
	eor r19, r3
	eor r17, r22
	std Z+16, r2
	std Z+17, r1
	std Z+18, r8
	std Z+19, r16
	std Z+20, r19
	std Z+21, r17
	eor r2, r25
	eor r1, r5
	eor r8, r24
	eor r16, r4
	eor r19, r23
	eor r17, r7
	std Z+48, r2
	std Z+49, r1
	std Z+50, r8
	std Z+51, r16
	std Z+52, r19
	std Z+53, r17
	eor r2, r18
	eor r1, r21
	eor r8, r0
	eor r16, r20
	eor r19, r3
	eor r17, r22
	std Z+32, r2
	std Z+33, r1
	std Z+34, r8
	std Z+35, r16
	std Z+36, r19
	std Z+37, r17
	sbiw r30, 48
	std Z+16, r25
	std Z+17, r5
	std Z+18, r24
	std Z+19, r4
	std Z+20, r23
	std Z+21, r7
	eor r25, r18
	eor r5, r21
	eor r24, r0
	eor r4, r20
	eor r23, r3
	eor r7, r22
	std Z+32, r25
	std Z+33, r5
	std Z+34, r24
	std Z+35, r4
	std Z+36, r23
	std Z+37, r7
	std Z+0, r18
	std Z+1, r21
	std Z+2, r0
	std Z+3, r20
	std Z+4, r3
	std Z+5, r22
	sbiw r26, 14
	ld r0, X+
	ld r1, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	adiw r26, 9
	ld r7, X+
	eor r0, r7
	ld r7, X+
	eor r1, r7
	ld r7, X+
	eor r2, r7
	ld r7, X+
	eor r3, r7
	ld r7, X+
	eor r4, r7
	ld r7, X
	eor r5, r7
	movw r10, r0
	movw r12, r2
	movw r14, r4
	lsl r22
	rol r10
	rol r11
	rol r12
	rol r13
	rol r14
	rol r15
	movw r16, r10
	movw r18, r12
	movw r20, r14
	lsl r22
	rol r16
	rol r17
	rol r18
	rol r19
	rol r20
	rol r21
	movw r24, r16
	mov r7, r18
	mov r8, r19
	mov r23, r20
	std Y+33, r6
	mov r6, r21
	lsl r22
	rol r24
	rol r25
	rol r7
	rol r8
	rol r23
	rol r6
	subi r30, 138
	sbci r31, 255
	std Z+0, r24
	std Z+1, r25
	std Z+2, r7
	std Z+3, r8
	std Z+4, r23
	std Z+5, r6
	eor r24, r0
	eor r25, r1
	eor r7, r2
	eor r8, r3
	eor r23, r4
	eor r6, r5
	std Z+16, r24
	std Z+17, r25
	std Z+18, r7
	std Z+19, r8
	std Z+20, r23
	std Z+21, r6
	eor r24, r10
	eor r25, r11
	eor r7, r12
	eor r8, r13
	eor r23, r14
	eor r6, r15
	std Z+48, r24
	std Z+49, r25
	std Z+50, r7
	std Z+51, r8
	std Z+52, r23
	std Z+53, r6
	eor r24, r0
	eor r25, r1
	eor r7, r2
	eor r8, r3
	eor r23, r4
	eor r6, r5
	std Z+32, r24
	std Z+33, r25
	std Z+34, r7
	std Z+35, r8
	std Z+36, r23
	std Z+37, r6
	eor r24, r16
	eor r25, r17
	eor r7, r18
	eor r8, r19
	eor r23, r20
	eor r6, r21
	adiw r30, 54
	std Z+42, r24
	std Z+43, r25
	std Z+44, r7
	std Z+45, r8
	std Z+46, r23
	std Z+47, r6
	eor r24, r0
	eor r25, r1
	eor r7, r2
	eor r8, r3
	eor r23, r4
	eor r6, r5
	std Z+58, r24
	std Z+59, r25
	std Z+60, r7
	std Z+61, r8
	std Z+62, r23
	std Z+63, r6
	eor r24, r10
	eor r25, r11
	eor r7, r12
	eor r8, r13
	eor r23, r14
	eor r6, r15
	std Z+26, r24
	std Z+27, r25
	std Z+28, r7
	std Z+29, r8
	std Z+30, r23
	std Z+31, r6
	eor r24, r0
	eor r25, r1
	eor r7, r2
	eor r8, r3
	eor r23, r4
	eor r6, r5
	std Z+10, r24
	std Z+11, r25
	std Z+12, r7
	std Z+13, r8
	std Z+14, r23
	std Z+15, r6
	subi r30, 118
	sbci r31, 0
	std Z+0, r16
	std Z+1, r17
	std Z+2, r18
	std Z+3, r19
	std Z+4, r20
	std Z+5, r21
	eor r16, r0
	eor r17, r1
	eor r18, r2
	eor r19, r3
	eor r20, r4
	eor r21, r5
	std Z+16, r16
	std Z+17, r17
	std Z+18, r18
	std Z+19, r19
	std Z+20, r20
	std Z+21, r21
	eor r16, r10
	eor r17, r11
	eor r18, r12
	eor r19, r13
	eor r20, r14
	eor r21, r15
	std Z+48, r16
	std Z+49, r17
	std Z+50, r18
	std Z+51, r19
	std Z+52, r20
	std Z+53, r21
	eor r16, r0
	eor r17, r1
	eor r18, r2
	eor r19, r3
	eor r20, r4
	eor r21, r5
	std Z+32, r16
	std Z+33, r17
	std Z+34, r18
	std Z+35, r19
	std Z+36, r20
	std Z+37, r21
	sbiw r30, 48
	std Z+16, r10
	std Z+17, r11
	std Z+18, r12
	std Z+19, r13
	std Z+20, r14
	std Z+21, r15
	eor r10, r0
	eor r11, r1
	eor r12, r2
	eor r13, r3
	eor r14, r4
	eor r15, r5
	std Z+32, r10
	std Z+33, r11
	std Z+34, r12
	std Z+35, r13
	std Z+36, r14
	std Z+37, r15
	std Z+0, r0
	std Z+1, r1
	std Z+2, r2
	std Z+3, r3
	std Z+4, r4
	std Z+5, r5
	sbiw r26, 14
	ld r0, X+
	ld r1, X+
	ld r2, X+
	adiw r26, 12
	ld r3, X+
	eor r0, r3
	ld r3, X+
	eor r1, r3
	ld r3, X
	eor r2, r3
	clr r3
	movw r6, r0
	mov r4, r2
	lsl r5
	rol r6
	rol r7
	rol r4
	rol r3
	movw r10, r6
	mov r8, r4
	mov r12, r3
	lsl r5
	rol r10
	rol r11
	rol r8
	rol r12
	movw r14, r10
	mov r13, r8
	mov r16, r12
	lsl r5
	rol r14
	rol r15
	rol r13
	rol r16
	subi r30, 138
	sbci r31, 255
	std Z+0, r14
	std Z+1, r15
	std Z+2, r13
	std Z+3, r16
	eor r14, r0
	eor r15, r1
	eor r13, r2
	std Z+16, r14
	std Z+17, r15
	std Z+18, r13
	std Z+19, r16
	eor r14, r6
	eor r15, r7
	eor r13, r4
	eor r16, r3
	std Z+48, r14
	std Z+49, r15
	std Z+50, r13
	std Z+51, r16
	eor r14, r0
	eor r15, r1
	eor r13, r2
	std Z+32, r14
	std Z+33, r15
	std Z+34, r13
	std Z+35, r16
	eor r14, r10
	eor r15, r11
	eor r13, r8
	eor r16, r12
	adiw r30, 52
	std Z+44, r14
	std Z+45, r15
	std Z+46, r13
	std Z+47, r16
	eor r14, r0
	eor r15, r1
	eor r13, r2
	std Z+60, r14
	std Z+61, r15
	std Z+62, r13
	std Z+63, r16
	eor r14, r6
	eor r15, r7
	eor r13, r4
	eor r16, r3
	std Z+28, r14
	std Z+29, r15
	std Z+30, r13
	std Z+31, r16
	eor r14, r0
	eor r15, r1
	eor r13, r2
	std Z+12, r14
	std Z+13, r15
	std Z+14, r13
	std Z+15, r16
	subi r30, 116
	sbci r31, 0
	std Z+0, r10
	std Z+1, r11
	std Z+2, r8
	std Z+3, r12
	eor r10, r0
	eor r11, r1
	eor r8, r2
	std Z+16, r10
	std Z+17, r11
	std Z+18, r8
	std Z+19, r12
	eor r10, r6
	eor r11, r7
	eor r8, r4
	eor r12, r3
	std Z+48, r10
	std Z+49, r11
	std Z+50, r8
	std Z+51, r12
	eor r10, r0
	eor r11, r1
	eor r8, r2
	std Z+32, r10
	std Z+33, r11
	std Z+34, r8
	std Z+35, r12
	subi r30, 76
	sbci r31, 0
	std Z+44, r6
	std Z+45, r7
	std Z+46, r4
	std Z+47, r3
	eor r6, r0
	eor r7, r1
	eor r4, r2
	std Z+60, r6
	std Z+61, r7
	std Z+62, r4
	std Z+63, r3
	std Z+28, r0
	std Z+29, r1
	std Z+30, r2
	clr r0
	std Z+31, r0
	ldd r26, Y+5
	ldd r27, Y+6
	; (a[0..14] + a[15..29])
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	ld r1, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	ld r6, X+
	eor r16, r6
	ld r6, X+
	eor r17, r6
	ld r6, X+
	eor r18, r6
	ld r6, X+
	eor r19, r6
	ld r6, X+
	eor r20, r6
	ld r6, X+
	eor r21, r6
	ld r6, X+
	eor r22, r6
	ld r6, X+
	eor r23, r6
	ld r6, X+
	eor r24, r6
	ld r6, X+
	eor r25, r6
	ld r6, X+
	eor r1, r6
	ld r6, X+
	eor r2, r6
	ld r6, X+
	eor r3, r6
	ld r6, X+
	eor r4, r6
	ld r6, X
	eor r5, r6
	; add a row for the digit at bit 4 of each byte of (a[0..14] + a[15..29])
	mov r6, r16
	ldi r26, 240
	and r6, r26
	clr r7
	add r6, r30
	adc r7, r31
	mov r8, r30
	mov r30, r6
	mov r10, r31
	mov r31, r7
	ldd r6, Z+0
	ldd r7, Z+1
	ldd r11, Z+2
	ldd r12, Z+3
	ldd r13, Z+4
	ldd r14, Z+5
	ldd r15, Z+6
	ldd r0, Z+7
	ldd r27, Z+8
	ldd r26, Z+9
	std Y+5, r9
	ldd r9, Z+10
	std Y+6, r6
	ldd r6, Z+11
	std Y+34, r16
	ldd r16, Z+12
	std Y+35, r5
	ldd r5, Z+13
	std Y+36, r4
	ldd r4, Z+14
	std Y+37, r3
	ldd r3, Z+15
	std Y+38, r17
	andi r17, 0xf0
	clr r31
	add r17, r8
	adc r31, r10
	mov r30, r17
	ldd r17, Z+0
	eor r7, r17
	ldd r17, Z+1
	eor r11, r17
	ldd r17, Z+2
	eor r12, r17
	ldd r17, Z+3
	eor r13, r17
	ldd r17, Z+4
	eor r14, r17
	ldd r17, Z+5
	eor r15, r17
	ldd r17, Z+6
	eor r0, r17
	ldd r17, Z+7
	eor r27, r17
	ldd r17, Z+8
	eor r26, r17
	ldd r17, Z+9
	eor r9, r17
	ldd r17, Z+10
	eor r6, r17
	ldd r17, Z+11
	eor r16, r17
	ldd r17, Z+12
	eor r5, r17
	ldd r17, Z+13
	eor r4, r17
	ldd r17, Z+14
	eor r3, r17
	ldd r17, Z+15
	mov r30, r18
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+39, r7
	ldd r7, Z+0
	eor r11, r7
	ldd r7, Z+1
	eor r12, r7
	ldd r7, Z+2
	eor r13, r7
	ldd r7, Z+3
	eor r14, r7
	ldd r7, Z+4
	eor r15, r7
	ldd r7, Z+5
	eor r0, r7
	ldd r7, Z+6
	eor r27, r7
	ldd r7, Z+7
	eor r26, r7
	ldd r7, Z+8
	eor r9, r7
	ldd r7, Z+9
	eor r6, r7
	ldd r7, Z+10
	eor r16, r7
	ldd r7, Z+11
	eor r5, r7
	ldd r7, Z+12
	eor r4, r7
	ldd r7, Z+13
	eor r3, r7
	ldd r7, Z+14
	eor r17, r7
	ldd r7, Z+15
	mov r30, r19
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+40, r11
	ldd r11, Z+0
	eor r12, r11
	ldd r11, Z+1
	eor r13, r11
	ldd r11, Z+2
	eor r14, r11
	ldd r11, Z+3
	eor r15, r11
	ldd r11, Z+4
	eor r0, r11
	ldd r11, Z+5
	eor r27, r11
	ldd r11, Z+6
	eor r26, r11
	ldd r11, Z+7
	eor r9, r11
	ldd r11, Z+8
	eor r6, r11
	ldd r11, Z+9
	eor r16, r11
	ldd r11, Z+10
	eor r5, r11
	ldd r11, Z+11
	eor r4, r11
	ldd r11, Z+12
	eor r3, r11
	ldd r11, Z+13
	eor r17, r11
	ldd r11, Z+14
	eor r7, r11
	ldd r11, Z+15
	mov r30, r20
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+41, r18
	ldd r18, Z+0
	eor r13, r18
	ldd r18, Z+1
	eor r14, r18
	ldd r18, Z+2
	eor r15, r18
	ldd r18, Z+3
	eor r0, r18
	ldd r18, Z+4
	eor r27, r18
	ldd r18, Z+5
	eor r26, r18
	ldd r18, Z+6
	eor r9, r18
	ldd r18, Z+7
	eor r6, r18
	ldd r18, Z+8
	eor r16, r18
	ldd r18, Z+9
	eor r5, r18
	ldd r18, Z+10
	eor r4, r18
	ldd r18, Z+11
	eor r3, r18
	ldd r18, Z+12
	eor r17, r18
	ldd r18, Z+13
	eor r7, r18
	ldd r18, Z+14
	eor r11, r18
	ldd r18, Z+15
	mov r30, r21
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+42, r12
	ldd r12, Z+0
	eor r14, r12
	ldd r12, Z+1
	eor r15, r12
	ldd r12, Z+2
	eor r0, r12
	ldd r12, Z+3
	eor r27, r12
	ldd r12, Z+4
	eor r26, r12
	ldd r12, Z+5
	eor r9, r12
	ldd r12, Z+6
	eor r6, r12
	ldd r12, Z+7
	eor r16, r12
	ldd r12, Z+8
	eor r5, r12
	ldd r12, Z+9
	eor r4, r12
	ldd r12, Z+10
	eor r3, r12
	ldd r12, Z+11
	eor r17, r12
	ldd r12, Z+12
	eor r7, r12
	ldd r12, Z+13
	eor r11, r12
	ldd r12, Z+14
	eor r18, r12
	ldd r12, Z+15
	mov r30, r22
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+43, r19
	ldd r19, Z+0
	eor r15, r19
	ldd r19, Z+1
	eor r0, r19
	ldd r19, Z+2
	eor r27, r19
	ldd r19, Z+3
	eor r26, r19
	ldd r19, Z+4
	eor r9, r19
	ldd r19, Z+5
	eor r6, r19
	ldd r19, Z+6
	eor r16, r19
	ldd r19, Z+7
	eor r5, r19
	ldd r19, Z+8
	eor r4, r19
	ldd r19, Z+9
	eor r3, r19
	ldd r19, Z+10
	eor r17, r19
	ldd r19, Z+11
	eor r7, r19
	ldd r19, Z+12
	eor r11, r19
	ldd r19, Z+13
	eor r18, r19
	ldd r19, Z+14
	eor r12, r19
	ldd r19, Z+15
	mov r30, r23
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+44, r13
	ldd r13, Z+0
	eor r0, r13
	ldd r13, Z+1
	eor r27, r13
	ldd r13, Z+2
	eor r26, r13
	ldd r13, Z+3
	eor r9, r13
	ldd r13, Z+4
	eor r6, r13
	ldd r13, Z+5
	eor r16, r13
	ldd r13, Z+6
	eor r5, r13
	ldd r13, Z+7
	eor r4, r13
	ldd r13, Z+8
	eor r3, r13
	ldd r13, Z+9
	eor r17, r13
	ldd r13, Z+10
	eor r7, r13
	ldd r13, Z+11
	eor r11, r13
	ldd r13, Z+12
	eor r18, r13
	ldd r13, Z+13
	eor r12, r13
	ldd r13, Z+14
	eor r19, r13
	ldd r13, Z+15
	mov r30, r24
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+45, r20
	ldd r20, Z+0
	eor r27, r20
	ldd r20, Z+1
	eor r26, r20
	ldd r20, Z+2
	eor r9, r20
	ldd r20, Z+3
	eor r6, r20
	ldd r20, Z+4
	eor r16, r20
	ldd r20, Z+5
	eor r5, r20
	ldd r20, Z+6
	eor r4, r20
	ldd r20, Z+7
	eor r3, r20
	ldd r20, Z+8
	eor r17, r20
	ldd r20, Z+9
	eor r7, r20
	ldd r20, Z+10
	eor r11, r20
	ldd r20, Z+11
	eor r18, r20
	ldd r20, Z+12
	eor r12, r20
	ldd r20, Z+13
	eor r19, r20
	ldd r20, Z+14
	eor r13, r20
	ldd r20, Z+15
	mov r30, r25
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+46, r14
	ldd r14, Z+0
	eor r26, r14
	ldd r14, Z+1
	eor r9, r14
	ldd r14, Z+2
	eor r6, r14
	ldd r14, Z+3
	eor r16, r14
	ldd r14, Z+4
	eor r5, r14
	ldd r14, Z+5
	eor r4, r14
	ldd r14, Z+6
	eor r3, r14
	ldd r14, Z+7
	eor r17, r14
	ldd r14, Z+8
	eor r7, r14
	ldd r14, Z+9
	eor r11, r14
	ldd r14, Z+10
	eor r18, r14
	ldd r14, Z+11
	eor r12, r14
	ldd r14, Z+12
	eor r19, r14
	ldd r14, Z+13
	eor r13, r14
	ldd r14, Z+14
	eor r20, r14
	ldd r14, Z+15
	mov r30, r1
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+47, r21
	ldd r21, Z+0
	eor r9, r21
	ldd r21, Z+1
	eor r6, r21
	ldd r21, Z+2
	eor r16, r21
	ldd r21, Z+3
	eor r5, r21
	ldd r21, Z+4
	eor r4, r21
	ldd r21, Z+5
	eor r3, r21
	ldd r21, Z+6
	eor r17, r21
	ldd r21, Z+7
	eor r7, r21
	ldd r21, Z+8
	eor r11, r21
	ldd r21, Z+9
	eor r18, r21
	ldd r21, Z+10
	eor r12, r21
	ldd r21, Z+11
	eor r19, r21
	ldd r21, Z+12
	eor r13, r21
	ldd r21, Z+13
	eor r20, r21
	ldd r21, Z+14
	eor r14, r21
	ldd r21, Z+15
	mov r30, r2
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+48, r15
	ldd r15, Z+0
	eor r6, r15
	ldd r15, Z+1
	eor r16, r15
	ldd r15, Z+2
	eor r5, r15
	ldd r15, Z+3
	eor r4, r15
	ldd r15, Z+4
	eor r3, r15
	ldd r15, Z+5
	eor r17, r15
	ldd r15, Z+6
	eor r7, r15
	ldd r15, Z+7
	eor r11, r15
	ldd r15, Z+8
	eor r18, r15
	ldd r15, Z+9
	eor r12, r15
	ldd r15, Z+10
	eor r19, r15
	ldd r15, Z+11
	eor r13, r15
	ldd r15, Z+12
	eor r20, r15
	ldd r15, Z+13
	eor r14, r15
	ldd r15, Z+14
	eor r21, r15
	ldd r15, Z+15
	ldd r30, Y+37
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+49, r22
	ldd r22, Z+0
	eor r16, r22
	ldd r22, Z+1
	eor r5, r22
	ldd r22, Z+2
	eor r4, r22
	ldd r22, Z+3
	eor r3, r22
	ldd r22, Z+4
	eor r17, r22
	ldd r22, Z+5
	eor r7, r22
	ldd r22, Z+6
	eor r11, r22
	ldd r22, Z+7
	eor r18, r22
	ldd r22, Z+8
	eor r12, r22
	ldd r22, Z+9
	eor r19, r22
	ldd r22, Z+10
	eor r13, r22
	ldd r22, Z+11
	eor r20, r22
	ldd r22, Z+12
	eor r14, r22
	ldd r22, Z+13
	eor r21, r22
	ldd r22, Z+14
	eor r15, r22
	ldd r22, Z+15
	ldd r30, Y+36
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+50, r0
	ldd r0, Z+0
	eor r5, r0
	ldd r0, Z+1
	eor r4, r0
	ldd r0, Z+2
	eor r3, r0
	ldd r0, Z+3
	eor r17, r0
	ldd r0, Z+4
	eor r7, r0
	ldd r0, Z+5
	eor r11, r0
	ldd r0, Z+6
	eor r18, r0
	ldd r0, Z+7
	eor r12, r0
	ldd r0, Z+8
	eor r19, r0
	ldd r0, Z+9
	eor r13, r0
	ldd r0, Z+10
	eor r20, r0
	ldd r0, Z+11
	eor r14, r0
	ldd r0, Z+12
	eor r21, r0
	ldd r0, Z+13
	eor r15, r0
	ldd r0, Z+14
	eor r22, r0
	ldd r0, Z+15
	ldd r30, Y+35
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+51, r23
	ldd r23, Z+0
	eor r4, r23
	ldd r23, Z+1
	eor r3, r23
	ldd r23, Z+2
	eor r17, r23
	ldd r23, Z+3
	eor r7, r23
	ldd r23, Z+4
	eor r11, r23
	ldd r23, Z+5
	eor r18, r23
	ldd r23, Z+6
	eor r12, r23
	ldd r23, Z+7
	eor r19, r23
	ldd r23, Z+8
	eor r13, r23
	ldd r23, Z+9
	eor r20, r23
	ldd r23, Z+10
	eor r14, r23
	ldd r23, Z+11
	eor r21, r23
	ldd r23, Z+12
	eor r15, r23
	ldd r23, Z+13
	eor r22, r23
	ldd r23, Z+14
	eor r0, r23
	ldd r23, Z+15
	; add a row for the digit at bit 0 of each byte of (a[0..14] + a[15..29])
	std Y+52, r0
	std Y+53, r1
	std Y+54, r27
	ldi r27, 16
	ldd r30, Y+35
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	std Y+35, r24
	ldd r24, Z+15
	mul r23, r27
	eor r24, r0
	ldd r23, Z+14
	std Y+55, r26
	ldd r26, Y+52
	mul r26, r27
	eor r23, r0
	eor r24, r1
	ldd r26, Z+13
	mul r22, r27
	eor r26, r0
	eor r23, r1
	ldd r22, Z+12
	mul r15, r27
	eor r22, r0
	eor r26, r1
	ldd r15, Z+11
	mul r21, r27
	eor r15, r0
	eor r22, r1
	ldd r21, Z+10
	mul r14, r27
	eor r21, r0
	eor r15, r1
	ldd r14, Z+9
	mul r20, r27
	eor r14, r0
	eor r21, r1
	ldd r20, Z+8
	mul r13, r27
	eor r20, r0
	eor r14, r1
	ldd r13, Z+7
	mul r19, r27
	eor r13, r0
	eor r20, r1
	ldd r19, Z+6
	mul r12, r27
	eor r19, r0
	eor r13, r1
	ldd r12, Z+5
	mul r18, r27
	eor r12, r0
	eor r19, r1
	ldd r18, Z+4
	mul r11, r27
	eor r18, r0
	eor r12, r1
	ldd r11, Z+3
	mul r7, r27
	eor r11, r0
	eor r18, r1
	ldd r7, Z+2
	mul r17, r27
	eor r7, r0
	eor r11, r1
	ldd r17, Z+1
	mul r3, r27
	eor r17, r0
	eor r7, r1
	ldd r3, Z+0
	mul r4, r27
	eor r3, r0
	eor r17, r1
	ldd r30, Y+36
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r4, Z+0
	std Y+36, r24
	ldd r24, Z+1
	eor r3, r24
	ldd r24, Z+2
	eor r17, r24
	ldd r24, Z+3
	eor r7, r24
	ldd r24, Z+4
	eor r11, r24
	ldd r24, Z+5
	eor r18, r24
	ldd r24, Z+6
	eor r12, r24
	ldd r24, Z+7
	eor r19, r24
	ldd r24, Z+8
	eor r13, r24
	ldd r24, Z+9
	eor r20, r24
	ldd r24, Z+10
	eor r14, r24
	ldd r24, Z+11
	eor r21, r24
	ldd r24, Z+12
	eor r15, r24
	ldd r24, Z+13
	eor r22, r24
	ldd r24, Z+14
	eor r26, r24
	ldd r24, Z+15
	eor r23, r24
	mul r5, r27
	eor r4, r0
	eor r3, r1
	ldd r30, Y+37
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r5, Z+0
	ldd r24, Z+1
	eor r4, r24
	ldd r24, Z+2
	eor r3, r24
	ldd r24, Z+3
	eor r17, r24
	ldd r24, Z+4
	eor r7, r24
	ldd r24, Z+5
	eor r11, r24
	ldd r24, Z+6
	eor r18, r24
	ldd r24, Z+7
	eor r12, r24
	ldd r24, Z+8
	eor r19, r24
	ldd r24, Z+9
	eor r13, r24
	ldd r24, Z+10
	eor r20, r24
	ldd r24, Z+11
	eor r14, r24
	ldd r24, Z+12
	eor r21, r24
	ldd r24, Z+13
	eor r15, r24
	ldd r24, Z+14
	eor r22, r24
	ldd r24, Z+15
	eor r26, r24
	mul r16, r27
	eor r5, r0
	eor r4, r1
	swap r2
	ldi r30, 240
	and r2, r30
	clr r31
	add r2, r8
	adc r31, r10
	mov r30, r2
	ldd r2, Z+0
	ldd r16, Z+1
	eor r5, r16
	ldd r16, Z+2
	eor r4, r16
	ldd r16, Z+3
	eor r3, r16
	ldd r16, Z+4
	eor r17, r16
	ldd r16, Z+5
	eor r7, r16
	ldd r16, Z+6
	eor r11, r16
	ldd r16, Z+7
	eor r18, r16
	ldd r16, Z+8
	eor r12, r16
	ldd r16, Z+9
	eor r19, r16
	ldd r16, Z+10
	eor r13, r16
	ldd r16, Z+11
	eor r20, r16
	ldd r16, Z+12
	eor r14, r16
	ldd r16, Z+13
	eor r21, r16
	ldd r16, Z+14
	eor r15, r16
	ldd r16, Z+15
	eor r22, r16
	mul r6, r27
	eor r2, r0
	eor r5, r1
	ldd r30, Y+53
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r6, Z+0
	ldd r16, Z+1
	eor r2, r16
	ldd r16, Z+2
	eor r5, r16
	ldd r16, Z+3
	eor r4, r16
	ldd r16, Z+4
	eor r3, r16
	ldd r16, Z+5
	eor r17, r16
	ldd r16, Z+6
	eor r7, r16
	ldd r16, Z+7
	eor r11, r16
	ldd r16, Z+8
	eor r18, r16
	ldd r16, Z+9
	eor r12, r16
	ldd r16, Z+10
	eor r19, r16
	ldd r16, Z+11
	eor r13, r16
	ldd r16, Z+12
	eor r20, r16
	ldd r16, Z+13
	eor r14, r16
	ldd r16, Z+14
	eor r21, r16
	ldd r16, Z+15
	eor r15, r16
	mul r9, r27
	eor r6, r0
	eor r2, r1
	swap r25
	andi r25, 0xf0
	clr r31
	add r25, r8
	adc r31, r10
	mov r30, r25
	ldd r9, Z+0
	ldd r16, Z+1
	eor r6, r16
	ldd r16, Z+2
	eor r2, r16
	ldd r16, Z+3
	eor r5, r16
	ldd r16, Z+4
	eor r4, r16
	ldd r16, Z+5
	eor r3, r16
	ldd r16, Z+6
	eor r17, r16
	ldd r16, Z+7
	eor r7, r16
	ldd r16, Z+8
	eor r11, r16
	ldd r16, Z+9
	eor r18, r16
	ldd r16, Z+10
	eor r12, r16
	ldd r16, Z+11
	eor r19, r16
	ldd r16, Z+12
	eor r13, r16
	ldd r16, Z+13
	eor r20, r16
	ldd r16, Z+14
	eor r14, r16
	ldd r16, Z+15
	eor r21, r16
	ldd r16, Y+55
	mul r16, r27
	eor r9, r0
	eor r6, r1
	ldd r30, Y+35
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r16, Z+0
	ldd r24, Z+1
	eor r9, r24
	ldd r24, Z+2
	eor r6, r24
	ldd r24, Z+3
	eor r2, r24
	ldd r24, Z+4
	eor r5, r24
	ldd r24, Z+5
	eor r4, r24
	ldd r24, Z+6
	eor r3, r24
	ldd r24, Z+7
	eor r17, r24
	ldd r24, Z+8
	eor r7, r24
	ldd r24, Z+9
	eor r11, r24
	ldd r24, Z+10
	eor r18, r24
	ldd r24, Z+11
	eor r12, r24
	ldd r24, Z+12
	eor r19, r24
	ldd r24, Z+13
	eor r13, r24
	ldd r24, Z+14
	eor r20, r24
	ldd r24, Z+15
	eor r14, r24
	ldd r24, Y+54
	mul r24, r27
	eor r16, r0
	eor r9, r1
	ldd r30, Y+51
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r24, Z+0
	ldd r25, Z+1
	eor r16, r25
	ldd r25, Z+2
	eor r9, r25
	ldd r25, Z+3
	eor r6, r25
	ldd r25, Z+4
	eor r2, r25
	ldd r25, Z+5
	eor r5, r25
	ldd r25, Z+6
	eor r4, r25
	ldd r25, Z+7
	eor r3, r25
	ldd r25, Z+8
	eor r17, r25
	ldd r25, Z+9
	eor r7, r25
	ldd r25, Z+10
	eor r11, r25
	ldd r25, Z+11
	eor r18, r25
	ldd r25, Z+12
	eor r12, r25
	ldd r25, Z+13
	eor r19, r25
	ldd r25, Z+14
	eor r13, r25
	ldd r25, Z+15
	eor r20, r25
	ldd r25, Y+50
	mul r25, r27
	eor r24, r0
	eor r16, r1
	ldd r30, Y+49
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r25, Z+0
	std Y+35, r14
	ldd r14, Z+1
	eor r24, r14
	ldd r14, Z+2
	eor r16, r14
	ldd r14, Z+3
	eor r9, r14
	ldd r14, Z+4
	eor r6, r14
	ldd r14, Z+5
	eor r2, r14
	ldd r14, Z+6
	eor r5, r14
	ldd r14, Z+7
	eor r4, r14
	ldd r14, Z+8
	eor r3, r14
	ldd r14, Z+9
	eor r17, r14
	ldd r14, Z+10
	eor r7, r14
	ldd r14, Z+11
	eor r11, r14
	ldd r14, Z+12
	eor r18, r14
	ldd r14, Z+13
	eor r12, r14
	ldd r14, Z+14
	eor r19, r14
	ldd r14, Z+15
	eor r13, r14
	ldd r14, Y+48
	mul r14, r27
	eor r25, r0
	eor r24, r1
	ldd r30, Y+47
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r14, Z+0
	std Y+37, r20
	ldd r20, Z+1
	eor r25, r20
	ldd r20, Z+2
	eor r24, r20
	ldd r20, Z+3
	eor r16, r20
	ldd r20, Z+4
	eor r9, r20
	ldd r20, Z+5
	eor r6, r20
	ldd r20, Z+6
	eor r2, r20
	ldd r20, Z+7
	eor r5, r20
	ldd r20, Z+8
	eor r4, r20
	ldd r20, Z+9
	eor r3, r20
	ldd r20, Z+10
	eor r17, r20
	ldd r20, Z+11
	eor r7, r20
	ldd r20, Z+12
	eor r11, r20
	ldd r20, Z+13
	eor r18, r20
	ldd r20, Z+14
	eor r12, r20
	ldd r20, Z+15
	eor r19, r20
	ldd r20, Y+46
	mul r20, r27
	eor r14, r0
	eor r25, r1
	ldd r30, Y+45
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r20, Z+0
	std Y+45, r13
	ldd r13, Z+1
	eor r14, r13
	ldd r13, Z+2
	eor r25, r13
	ldd r13, Z+3
	eor r24, r13
	ldd r13, Z+4
	eor r16, r13
	ldd r13, Z+5
	eor r9, r13
	ldd r13, Z+6
	eor r6, r13
	ldd r13, Z+7
	eor r2, r13
	ldd r13, Z+8
	eor r5, r13
	ldd r13, Z+9
	eor r4, r13
	ldd r13, Z+10
	eor r3, r13
	ldd r13, Z+11
	eor r17, r13
	ldd r13, Z+12
	eor r7, r13
	ldd r13, Z+13
	eor r11, r13
	ldd r13, Z+14
	eor r18, r13
	ldd r13, Z+15
	eor r12, r13
	ldd r13, Y+44
	mul r13, r27
	eor r20, r0
	eor r14, r1
	ldd r30, Y+43
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r13, Z+0
	std Y+43, r19
	ldd r19, Z+1
	eor r20, r19
	ldd r19, Z+2
	eor r14, r19
	ldd r19, Z+3
	eor r25, r19
	ldd r19, Z+4
	eor r24, r19
	ldd r19, Z+5
	eor r16, r19
	ldd r19, Z+6
	eor r9, r19
	ldd r19, Z+7
	eor r6, r19
	ldd r19, Z+8
	eor r2, r19
	ldd r19, Z+9
	eor r5, r19
	ldd r19, Z+10
	eor r4, r19
	ldd r19, Z+11
	eor r3, r19
	ldd r19, Z+12
	eor r17, r19
	ldd r19, Z+13
	eor r7, r19
	ldd r19, Z+14
	eor r11, r19
	ldd r19, Z+15
	eor r18, r19
	ldd r19, Y+42
	mul r19, r27
	eor r13, r0
	eor r20, r1
	ldd r30, Y+41
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r19, Z+0
	std Y+41, r12
	ldd r12, Z+1
	eor r13, r12
	ldd r12, Z+2
	eor r20, r12
	ldd r12, Z+3
	eor r14, r12
	ldd r12, Z+4
	eor r25, r12
	ldd r12, Z+5
	eor r24, r12
	ldd r12, Z+6
	eor r16, r12
	ldd r12, Z+7
	eor r9, r12
	ldd r12, Z+8
	eor r6, r12
	ldd r12, Z+9
	eor r2, r12
	ldd r12, Z+10
	eor r5, r12
	ldd r12, Z+11
	eor r4, r12
	ldd r12, Z+12
	eor r3, r12
	ldd r12, Z+13
	eor r17, r12
	ldd r12, Z+14
	eor r7, r12
	ldd r12, Z+15
	eor r11, r12
	ldd r12, Y+40
	mul r12, r27
	eor r19, r0
	eor r13, r1
	ldd r30, Y+38
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r12, Z+0
	std Y+38, r11
	ldd r11, Z+1
	eor r19, r11
	ldd r11, Z+2
	eor r13, r11
	ldd r11, Z+3
	eor r20, r11
	ldd r11, Z+4
	eor r14, r11
	ldd r11, Z+5
	eor r25, r11
	ldd r11, Z+6
	eor r24, r11
	ldd r11, Z+7
	eor r16, r11
	ldd r11, Z+8
	eor r9, r11
	ldd r11, Z+9
	eor r6, r11
	ldd r11, Z+10
	eor r2, r11
	ldd r11, Z+11
	eor r5, r11
	ldd r11, Z+12
	eor r4, r11
	ldd r11, Z+13
	eor r3, r11
	ldd r11, Z+14
	eor r17, r11
	ldd r11, Z+15
	eor r7, r11
	ldd r11, Y+39
	mul r11, r27
	eor r12, r0
	eor r19, r1
	ldd r30, Y+34
	swap r30
	andi r30, 0xf0
	clr r31
	add r30, r8
	adc r31, r10
	ldd r8, Z+0
	ldd r10, Z+1
	eor r12, r10
	ldd r10, Z+2
	eor r19, r10
	ldd r10, Z+3
	eor r13, r10
	ldd r10, Z+4
	eor r20, r10
	ldd r10, Z+5
	eor r14, r10
	ldd r10, Z+6
	eor r25, r10
	ldd r10, Z+7
	eor r24, r10
	ldd r10, Z+8
	eor r16, r10
	ldd r10, Z+9
	eor r9, r10
	ldd r10, Z+10
	eor r6, r10
	ldd r10, Z+11
	eor r2, r10
	ldd r10, Z+12
	eor r5, r10
	ldd r10, Z+13
	eor r4, r10
	ldd r10, Z+14
	eor r3, r10
	ldd r10, Z+15
	eor r17, r10
	ldd r10, Y+6
	mul r10, r27
	eor r8, r0
	eor r12, r1
	; reduce: shifts of 6-byte blocks
	ldd r30, Y+1
	ldd r31, Y+2
	ldd r0, Y+5
	eor r4, r0
	ldd r1, Y+33
	eor r4, r1
	std Z+28, r4
	ldd r4, Y+32
	eor r5, r4
	ldd r10, Y+31
	eor r5, r10
	std Z+27, r5
	ldd r5, Y+30
	eor r2, r5
	ldd r11, Y+29
	eor r2, r11
	std Z+26, r2
	ldd r2, Y+28
	eor r21, r2
	ldd r27, Y+27
	eor r15, r27
	eor r22, r5
	eor r26, r4
	eor r23, r0
	ldd r0, Y+26
	ldd r4, Y+36
	eor r4, r0
	clr r5
	mov r0, r4
	std Y+1, r7
	mov r7, r23
	std Y+2, r17
	mov r17, r26
	std Y+5, r3
	mov r3, r22
	std Y+6, r13
	mov r13, r15
	std Y+30, r19
	mov r19, r21
	lsr r0
	ror r7
	ror r17
	ror r3
	ror r13
	ror r19
	ror r5
	std Y+32, r12
	ldd r12, Y+25
	eor r5, r12
	std Y+34, r5
	ldd r5, Y+24
	eor r19, r5
	eor r11, r13
	eor r10, r3
	eor r1, r17
	ldd r3, Y+20
	eor r7, r3
	ldd r13, Y+19
	eor r8, r13
	ldd r17, Y+18
	eor r8, r17
	eor r8, r0
	clr r0
	lsl r21
	rol r15
	rol r22
	rol r26
	rol r23
	rol r4
	rol r0
	std Y+29, r10
	ldd r10, Y+17
	eor r20, r10
	std Y+31, r11
	ldd r11, Y+16
	eor r20, r11
	eor r20, r21
	ldd r21, Y+14
	eor r14, r21
	std Y+33, r19
	ldd r19, Y+15
	eor r14, r19
	eor r14, r15
	ldd r15, Y+13
	eor r25, r15
	ldd r13, Y+12
	eor r25, r13
	eor r25, r22
	ldd r22, Y+23
	eor r24, r22
	ldd r3, Y+22
	eor r24, r3
	eor r24, r26
	ldd r26, Y+21
	eor r16, r26
	ldd r17, Y+11
	eor r16, r17
	eor r16, r23
	eor r9, r2
	eor r9, r12
	eor r9, r4
	eor r6, r27
	eor r6, r5
	eor r6, r0
	std Z+25, r6
	std Z+24, r9
	std Z+23, r16
	std Z+22, r24
	std Z+21, r25
	std Z+20, r14
	ldd r0, Y+9
	eor r18, r0
	ldd r4, Y+41
	eor r4, r11
	ldd r24, Y+43
	eor r24, r19
	ldd r25, Y+45
	eor r25, r13
	ldd r12, Y+37
	eor r12, r3
	ldd r13, Y+35
	eor r13, r17
	clr r2
	movw r16, r12
	mov r3, r25
	mov r5, r24
	mov r6, r4
	mov r9, r18
	lsr r17
	ror r16
	ror r3
	ror r5
	ror r6
	ror r9
	ror r2
	ldd r11, Y+10
	eor r2, r11
	eor r10, r9
	eor r21, r6
	eor r15, r5
	eor r22, r3
	eor r26, r16
	ldd r3, Y+34
	eor r17, r3
	clr r3
	lsl r18
	rol r4
	rol r24
	rol r25
	rol r12
	rol r13
	rol r3
	eor r1, r18
	eor r7, r4
	eor r8, r24
	ldd r4, Y+8
	ldd r5, Y+32
	eor r5, r4
	ldd r6, Y+7
	eor r5, r6
	eor r5, r25
	ldd r9, Y+4
	ldd r14, Y+30
	eor r14, r9
	ldd r16, Y+3
	eor r14, r16
	eor r14, r12
	ldd r12, Y+6
	eor r0, r12
	eor r0, r11
	eor r0, r13
	eor r20, r3
	std Z+19, r20
	std Z+18, r0
	std Z+17, r14
	std Z+16, r5
	std Z+15, r8
	std Z+14, r7
	ldd r0, Y+26
	ldd r3, Y+5
	eor r3, r0
	ldd r0, Y+18
	ldd r12, Y+2
	eor r12, r0
	ldd r18, Y+1
	eor r18, r6
	ldd r19, Y+38
	eor r19, r16
	ldd r0, Y+20
	eor r3, r0
	mov r13, r3
	ldi r16, 254
	and r13, r16
	eor r3, r13
	movw r6, r18
	movw r24, r12
	lsr r7
	ror r6
	ror r24
	ror r25
	ldd r0, Y+19
	eor r25, r0
	eor r4, r24
	eor r9, r6
	eor r2, r7
	clr r0
	lsl r13
	rol r12
	rol r18
	rol r19
	rol r0
	eor r17, r13
	ldd r5, Y+33
	eor r12, r5
	ldd r5, Y+31
	eor r18, r5
	ldd r5, Y+29
	eor r19, r5
	eor r1, r0
	; store the result
	std Z+0, r25
	std Z+1, r4
	std Z+2, r9
	std Z+3, r2
	std Z+4, r10
	std Z+5, r21
	std Z+6, r15
	std Z+7, r22
	std Z+8, r26
	std Z+9, r17
	std Z+10, r12
	std Z+11, r18
	std Z+12, r19
	std Z+13, r1
	std Z+29, r3
	; leave
	subi r28, 201
	sbci r29, 254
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
	.size k233_fe_mul, . - k233_fe_mul

/*
 * void k233_fe_sqr(k233_fe_t r, const k233_fe_t a);
 * r = a^2 mod f. r may be a.
 * Bounds: r and a have a degree under 233.
 * lane-square: two lanes, folded in 4-byte blocks.
 * 500 cycles by static count, 13 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. Then X r, Z the table, Y a. It may change r0, r18-r27 and
 * r30-r31.
 */
	.section .text.k233_fe_sqr,"ax",@progbits
	.balign 2
	.global k233_fe_sqr
	.type k233_fe_sqr, @function
k233_fe_sqr:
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
	FAR ldi r31, hh8(k233_fe_interleave)
	FAR out RAMPZ, r31
	ldi r31, hi8(k233_fe_interleave)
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
	.size k233_fe_sqr, . - k233_fe_sqr

/*
 * The high nibble on the even bits, and the other on the odd.
 */
	.section .text.k233_fe_interleave,"ax",@progbits
	.balign 256
	.type k233_fe_interleave, @object
k233_fe_interleave:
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
	.size k233_fe_interleave, . - k233_fe_interleave

/*
 * void k233_fe_inv(k233_fe_t r, const k233_fe_t a);
 * r = 1 / a mod f, and 0 gives 0. r may be a.
 * Bounds: r and a have a degree under 233.
 * itoh-tsujii: a chain of sqr and mul.
 * 201189 cycles by static count, 405 bytes of stack.
 * B(k) = a^(2^k - 1). Registers: r8 r, r10 a, r12 B(k), r14 its squares.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r0, r18-r27 and r30-r31.
 */
	.section .text.k233_fe_inv,"ax",@progbits
	.balign 2
	.global k233_fe_inv
	.type k233_fe_inv, @function
k233_fe_inv:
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
	sbiw r28, 60
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 72
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 72
	movw r8, r24
	movw r10, r22
	movw r24, r28
	adiw r24, 1
	movw r12, r24
	movw r24, r28
	adiw r24, 31
	movw r14, r24
	; B(2) = B(1)^(2^1) * B(1)
	movw r24, r14
	movw r22, r10
	call k233_fe_sqr
	movw r24, r12
	movw r22, r14
	movw r20, r10
	call k233_fe_mul
	; B(3) = B(2)^2 * a
	movw r24, r12
	movw r22, r12
	call k233_fe_sqr
	movw r24, r12
	movw r22, r12
	movw r20, r10
	call k233_fe_mul
	; B(6) = B(3)^(2^3) * B(3)
	movw r24, r14
	movw r22, r12
	call k233_fe_sqr
	ldi r16, 2
.Linv.square:
	movw r24, r14
	movw r22, r14
	call k233_fe_sqr
	dec r16
	brne .Linv.square
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call k233_fe_mul
	; B(7) = B(6)^2 * a
	movw r24, r12
	movw r22, r12
	call k233_fe_sqr
	movw r24, r12
	movw r22, r12
	movw r20, r10
	call k233_fe_mul
	; B(14) = B(7)^(2^7) * B(7)
	movw r24, r14
	movw r22, r12
	call k233_fe_sqr
	ldi r16, 6
.Linv.square1:
	movw r24, r14
	movw r22, r14
	call k233_fe_sqr
	dec r16
	brne .Linv.square1
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call k233_fe_mul
	; B(28) = B(14)^(2^14) * B(14)
	movw r24, r14
	movw r22, r12
	call k233_fe_sqr
	ldi r16, 13
.Linv.square2:
	movw r24, r14
	movw r22, r14
	call k233_fe_sqr
	dec r16
	brne .Linv.square2
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call k233_fe_mul
	; B(29) = B(28)^2 * a
	movw r24, r12
	movw r22, r12
	call k233_fe_sqr
	movw r24, r12
	movw r22, r12
	movw r20, r10
	call k233_fe_mul
	; B(58) = B(29)^(2^29) * B(29)
	movw r24, r14
	movw r22, r12
	call k233_fe_sqr
	ldi r16, 28
.Linv.square3:
	movw r24, r14
	movw r22, r14
	call k233_fe_sqr
	dec r16
	brne .Linv.square3
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call k233_fe_mul
	; B(116) = B(58)^(2^58) * B(58)
	movw r24, r14
	movw r22, r12
	call k233_fe_sqr
	ldi r16, 57
.Linv.square4:
	movw r24, r14
	movw r22, r14
	call k233_fe_sqr
	dec r16
	brne .Linv.square4
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call k233_fe_mul
	; B(232) = B(116)^(2^116) * B(116)
	movw r24, r14
	movw r22, r12
	call k233_fe_sqr
	ldi r16, 115
.Linv.square5:
	movw r24, r14
	movw r22, r14
	call k233_fe_sqr
	dec r16
	brne .Linv.square5
	movw r24, r12
	movw r22, r14
	movw r20, r12
	call k233_fe_mul
	; r = B(232)^2
	movw r24, r8
	movw r22, r12
	call k233_fe_sqr
	; leave
	adiw r28, 60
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
	.size k233_fe_inv, . - k233_fe_inv

/*
 * void k233_fe_to_bytes(uint8_t s[K233_FE_BYTES], const k233_fe_t a);
 * s = a, most significant byte first. s may be a.
 * Bounds: s has 30 bytes; a has a degree under 233.
 * bytewise: a loop.
 * 249 cycles by static count, 4 bytes of stack.
 * Registers: it takes s in r25:r24 and a in r23:r22. It may change r18-r22, r24-r27 and r30-r31.
 */
	.section .text.k233_fe_to_bytes,"ax",@progbits
	.balign 2
	.global k233_fe_to_bytes
	.type k233_fe_to_bytes, @function
k233_fe_to_bytes:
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
	.size k233_fe_to_bytes, . - k233_fe_to_bytes

/*
 * int k233_fe_from_bytes(k233_fe_t r, const uint8_t s[K233_FE_BYTES]);
 * r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s.
 * Bounds: s has 30 bytes; r has a degree under 233.
 * bytewise: a loop.
 * 288 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24 and s in r23:r22. It may change r0, r18-r22, r24-r27 and r30-r31.
 */
	.section .text.k233_fe_from_bytes,"ax",@progbits
	.balign 2
	.global k233_fe_from_bytes
	.type k233_fe_from_bytes, @function
k233_fe_from_bytes:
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
	.size k233_fe_from_bytes, . - k233_fe_from_bytes

#endif
